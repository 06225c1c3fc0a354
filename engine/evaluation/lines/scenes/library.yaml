# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  book_kind:
    - I enjoy reading adventure stories.
    - Have you got anything about planets?
    - Comics.
    - Dinosaurs!
    - I like read animal book
    - want a book of robot
    - story book I very like
    - Anything with wizards and dragons in it.
  name:
    - My name's Olivia.
    - Please put Zhang Hao.
    - Mia.
    - Kevin Li.
    - name is Dodo
    - I called Nina
    - you write Jun
    - Everyone calls me Pip.
  card_colour:
    - I would like the yellow one.
    - Could mine be green?
    - Blue.
    - Purple!
    - I want red colour card
    - pink I like
    - give me the blue
    - The same colour as grass, please.
  books:
    - I'd like to take four today.
    - I only need one book.
    - Two.
    - Three, please.
    - I want borrow two book
    - give me five
    - just one book I take
    - One for me and one for my sister.
  due:
    - When do I have to return them?
    - How many weeks can I keep them?
    - How long?
    - Back when?
    - when I must give back book
    - I can keep how many day
    - what time return it
    - I'm a slow reader, so I hope I get a long time.
  story_time:
    - Yes, I'll be there!
    - Sorry, I have piano that day.
    - Yes!
    - No.
    - I want come listen story
    - no I am not free
    - ok I will coming
    - I never miss a good story.

branches:
  book_out:
    - I can't see the one I wanted.
    - my book is not here
    - Has somebody borrowed it already?
  reserve: ["Yes, please keep it.", ok I wait, That would be great.]
  other_book: ["No, I'll pick a different one.", no need, "No, thanks."]
  too_hard:
    - I don't understand the words in this one.
    - this is too difficult me
    - Is there a simpler one?
  damaged: [I ripped a page by accident., I lose the book, I dropped your book in the bath.]
  sticker: ["Do I win anything if I read a lot?", can give me sticker, "May I take a bookmark?"]

several:
  - {line: "My name is Leo, and I like books about space.", goals: [book_kind, name]}
  - {line: "I want two books. When do I bring them back?", goals: [books, due]}

questions:
  - Does it cost anything?
  - have Chinese book?
  - May I go on the computer?
  - Who wrote the first book ever?
  - How old is this building?

ordinary:
  - I want a book about pirates with swords.
  - Do you have a murder mystery?
  - I like scary ghost stories.
  - Is there a book about the human body?
