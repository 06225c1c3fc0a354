# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  name:
    - Hi, my name is Daniel.
    - I'm called Mei.
    - Jack.
    - Xiao Yu.
    - name is Coco
    - me is Tim
    - I name Lele
    - Everybody just says Bobo.
  feeling:
    - I'm feeling great today.
    - I am a little bit worried.
    - Happy.
    - Fine.
    - I am scare
    - I feel very well happy
    - little nervous me
    - My tummy is full of butterflies.
  subject:
    - I really enjoy science lessons.
    - I think music is the best.
    - Art.
    - Maths.
    - I like is English
    - my favourite PE
    - Chinese I very like
    - I love anything with numbers.
  hobby:
    - I enjoy playing table tennis.
    - I like building things with Lego.
    - Football.
    - Drawing.
    - I like to swimming
    - I play game in home
    - watch TV is I like
    - You can always find me on my skateboard.
  lunch:
    - What time do we have lunch?
    - Where can I get my lunch?
    - Lunch when?
    - What food?
    - when we eat lunch
    - lunch is in where
    - today lunch is what
    - My tummy is rumbling, so I hope we eat soon.
  sit:
    - Yes, I'd like that a lot.
    - No thanks, I like this seat.
    - OK!
    - Yes.
    - I want sit you next
    - yes we can together
    - good I sit here with you
    - I was hoping you'd ask.

branches:
  pencil: ["Would you like to use my pencil?", "you need pen?", I've got a spare pencil for you.]
  lend: ["Sure, here you are.", ok give you, "Yes, take this one."]
  no_pencil: ["Sorry, I only have one.", no I don't have, "No, I can't."]
  meet_friend: ["Who's that over there?", I want know your friend, I haven't met anybody yet.]
  forgot_book: [I didn't bring my pencil case., I forget my book, "Could I borrow a rubber?"]
  english_hard: [I'm not very good at English., English too difficult, I can't speak English well.]

several:
  - {line: "I'm Ben, and I feel a bit nervous.", goals: [name, feeling]}
  - {line: "My favourite subject is art, and I like playing football after school.", goals: [subject, hobby]}

questions:
  - What's our teacher called?
  - you have pet?
  - When do we go home?
  - How old is the school?
  - Who is the tallest teacher?

ordinary:
  - Can I borrow your rubber?
  - I hate maths.
  - I fell over and hurt my knee.
  - I like shooting hoops.
