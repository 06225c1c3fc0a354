id: library
title: {en: At the library, zh: 在图书馆}
levels: [A1, A2]
audience: children
setting: {en: "You are at the library. Get a library card, and find a good book to take home.",
  zh: 你在图书馆。办一张借书卡，再找一本好书带回家吧。}
learner: Reader
character: {name: Mr Wood, role: a librarian in the children's library, manner: gentle and encouraging, voice: male}
details: {loan_time: [two weeks, three weeks, four weeks], book_limit: [five, six, eight], story_day: [Wednesday, Friday, Saturday],
  good_book: [The Flying Cat, The Moon Robot, The Little Dragon]}
opening: [Hello! Welcome to the library., Good afternoon. I'm Mr Wood.]
closing: Here is your card. Happy reading!

facts:
  - {say: "You can keep books for {loan_time}.", asked: ["How long can I keep the book?", "When do I bring it back?", "When is it due?"]}
  - {say: "You can borrow up to {book_limit} books.", asked: ["How many books can I borrow?", "Is there a limit?", "Can I take lots of books?"]}
  - {say: The card and the books are free., asked: ["How much is the card?", "Do I have to pay?", "Is it free?"]}
  - {say: "Children love a book called {good_book}.", asked: ["What is a good book?", "What is your favourite book?", "What should I read?"]}
  - {say: "Story time is every {story_day} at four.", asked: ["When is story time?", "Do you have a book club?", "Can I come and hear a story?"]}
  - {say: The library is open from nine to six., asked: ["When do you close?", "Are you open on Sunday?", "What time do you open?"]}
  - {say: Children's books and comics are by the window., asked: ["Where are the comics?", "Where are the children's books?", "Where can I find the picture books?"]}
  - {say: We have books in Chinese and many other languages., asked: ["Do you have Chinese books?", "Are all the books in English?", "Do you have books in my language?"]}
  - {say: You can use a computer for one hour., asked: ["Can I use a computer?", "Is there internet here?", "Can I play on the computer?"]}
  - {say: "Water is fine, but please don't eat here.", asked: ["Can I eat here?", "Can I have a snack?", "Can I drink my water?"]}
  - {say: You can read or study at the round tables., asked: ["Where can I sit?", "Can I do my homework here?", "Can I read here?"]}
  - {say: Children don't pay for late books., asked: ["What if I bring it back late?", "Is there a fine?", "What if I forget to return it?"]}
  - {say: The toilets are next to the front door., asked: ["Where are the toilets?", "Can I use the bathroom?", "Where can I wash my hands?"]}
  - {say: We have about ten thousand books., asked: ["How many books are there?", "Is it a big library?", "How many books do you have?"]}
  - {say: Pets must wait outside., asked: ["Can I bring my dog?", "Are pets allowed?", "Can my cat come in?"]}
  - {say: "We have stories, comics and books about animals, space, dinosaurs, sport and history.", asked: ["What books do you have?", "Do you have books about space?"]}
  - {say: Library cards come in every colour., asked: ["What colours do you have?", "Can I have a purple card?"]}

goals:
  - id: book_kind
    title: {en: Say what books you like, zh: 说说你喜欢什么书}
    answer: choice
    ask: {easy: ["What books do you like?", "What do you like to read about?"], medium: "What kind of books do you enjoy?",
      hard: "What sort of books are you interested in?"}
    examples: [I like books about animals., "I want a comic, please."]
    choices: {animal books: [animal, animals, dog], space books: [space, stars, planets], comics: [comic, comics, cartoon],
      stories: [story, stories, magic], dinosaur books: [dinosaur, dinosaurs], sports books: [sport, sports, football],
      science books: [science, robot, robots], history books: [history], picture books: [picture, pictures]}
    hint: {word: animals, frame: I like books about ___., example: I like books about animals., zh: 说说你喜欢哪一类书。}
  - id: name
    title: {en: Give a name for your card, zh: 说出借书卡上要写的名字}
    answer: name
    ask: {easy: ["What name shall I write on your card?", "What is your name, please?"], medium: "Could I have your name for the card?",
      hard: "What name would you like on your card?"}
    examples: [My name is Ming., I'm Anna Lee.]
    hint: {word: name, frame: My name is ___., example: My name is Ming., zh: 说出你的名字，编一个也可以。}
  - id: card_colour
    title: {en: Choose a colour for your card, zh: 选择借书卡的颜色}
    answer: choice
    ask: {easy: ["What colour card do you want?", "Would you like a red or blue card?"], medium: "Which colour would you like for your card?",
      hard: "Which colour would you prefer for your card?"}
    examples: [I'd like a blue card., "Red, please."]
    choices: {blue: [blue], red: [red], green: [green], yellow: [yellow], purple: [purple], pink: [pink], orange: [orange], black: [black],
      white: [white]}
    hint: {word: blue, frame: I'd like a ___ card., example: I'd like a blue card., zh: 说出你想要的颜色。}
  - id: books
    title: {en: Say how many books you want, zh: 说说你想借几本书}
    answer: number
    ask: {easy: ["How many books do you want?", "How many books will you take home?"], medium: "How many books would you like to borrow?",
      hard: "How many books were you thinking of borrowing?"}
    examples: [I want two books., "Just one, please."]
    done: You can borrow up to {book_limit} books.
    hint: {word: two, frame: "I want ___ books, please.", example: "I want two books, please.", zh: 说说你想借几本书。}
  - id: due
    title: {en: Ask when to bring them back, zh: 询问什么时候还书}
    answer: question
    ask: {easy: ["Any questions about bringing books back?", "Do you know when to bring books back?"],
      medium: "Is there anything you'd like to know about returning books?", hard: "Is there anything you'd like to check about returning books?"}
    examples: ["When do I bring them back?", "How long can I keep the books?"]
    done: You can keep books for {loan_time}.
    hint: {word: bring back, frame: "When do I ___ them back?", example: "When do I bring them back?", zh: 问一问书可以借多久。}
  - id: story_time
    title: {en: Say if you will come to story time, zh: 说说来不来参加故事会}
    answer: yes_no
    ask: {easy: ["Do you want to come to story time?", "Will you come to story time on {story_day}?"],
      medium: "Would you like to come to story time on {story_day}?", hard: "Would you be interested in story time on {story_day}?"}
    examples: ["Yes, I want to come.", I'd love to hear a story.]
    hint: {word: come, frame: "Yes, I want to ___.", example: "Yes, I want to come.", zh: 说说你想不想来听故事。}

branches:
  - {id: book_out, title: {en: The best book is out, zh: 最想看的书被借走了}, after: book_kind,
     say: "Another child has our best book. Shall I save it for you?", examples: [The book I want isn't here., I can't find my book on the shelf.]}
  - {id: reserve, title: {en: You will wait for it, zh: 你愿意等}, follows: book_out, on: yes,
     say: I will keep it at my desk for you., examples: [Please save it for me., I can wait a week.]}
  - {id: other_book, title: {en: You choose another book, zh: 你另选一本}, follows: book_out, on: no,
     say: We have lots of other good books., examples: [I'll pick something else., Don't bother.]}
  - {id: too_hard, title: {en: The book is too hard, zh: 书太难了},
     say: Let's find an easier book with more pictures., examples: [This book is too hard., There are too many words.]}
  - {id: damaged, title: {en: A book is lost or torn, zh: 书丢了或弄坏了},
     say: We can fix it or get a new one. You don't pay anything., examples: [I lost a library book., My little brother tore a page.]}
  - {id: sticker, title: {en: A reading game, zh: 阅读小游戏}, after: books,
     say: You get a sticker for every book you finish., examples: ["Can I have a sticker?", "What are those stars for?"]}

exam_points:
  - {kind: past_tense, after: book_kind, ask: "What was the last book you read?"}
  - {kind: future, after: due, ask: "When will you come to the library again?"}
  - {kind: third_person, after: books, ask: "Who reads with you at home?"}

words:
  - {text: library, meaning: a place where you can borrow books, zh: 图书馆, level: A1, example: I read books at the library.}
  - {text: librarian, meaning: a person who works in a library, zh: 图书管理员, level: B1, example: The librarian helped me find a book.}
  - {text: borrow, meaning: to take something and bring it back later, zh: 借入, level: A2, example: "Can I borrow this book?"}
  - {text: bring back, meaning: to return something, zh: 归还, level: A2, example: Please bring back the book on Friday.}
  - {text: card, meaning: a small piece of plastic with your name on it, zh: 卡, level: A2, example: Here is my library card.}
  - {text: shelf, meaning: a flat place where books stand, zh: 书架, level: A2, example: The book is on the top shelf.}
  - {text: comic, meaning: a book that tells a story in pictures, zh: 漫画, level: A2, example: I am reading a funny comic.}
  - {text: story, meaning: words that tell what happened to someone, zh: 故事, level: A1, example: Please tell me a story.}
  - {text: quiet, meaning: with no noise, zh: 安静的, level: A2, example: The library is a quiet place.}

culture: {en: "You \"borrow\" a book from the library, and the library \"lends\" it to you. In Britain and America, it is free to borrow books from your public library.",
  zh: 你从图书馆“借来”书用 borrow，图书馆把书“借给”你用 lend。在英国和美国，从当地的公共图书馆借书是免费的。}
