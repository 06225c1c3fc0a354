# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  likes:
    - I really love listening to jazz in the evening.
    - What I enjoy most is trying new dishes.
    - Dumplings.
    - The action.
    - I like play with cat
    - my best like is swimming
    - I am enjoy the funny movie
    - Give me a beach and a book and I'm happy.
  reason:
    - It's because it takes my mind off school.
    - People love it since it's exciting.
    - It's relaxing.
    - For fun.
    - because can make friend
    - it let me happy
    - because is good for body
    - Life would be pretty grey without it.
  experience:
    - Two summers ago I went to a huge concert.
    - I once cooked dinner for my whole family and burned it.
    - A school trip.
    - Yesterday's match.
    - last month I go to Beijing
    - I see panda when I am small
    - before I have win a game
    - There was this one time with my cousin and a goat.
  ask_me:
    - Which kind do you enjoy most?
    - Have you done it yourself?
    - And you?
    - Your favourite?
    - you like what
    - do you can play it
    - what is you think
    - I'd love to hear your side of it.
  compare:
    - Trains are much more comfortable than planes.
    - It's nicer with other people than on your own.
    - With friends.
    - Sleep is better.
    - dog is more cute than cat
    - now is more easy than before
    - I think together is more good
    - Next to the book, the film was a let-down.
  plan:
    - I'm planning to take a course this winter.
    - I'll try making it myself next weekend.
    - Learn guitar.
    - Visit Japan.
    - I will to practice more
    - next time I want try new one
    - I am going buy a dog
    - There's a marathon in spring with my name on it.

branches:
  no_ideas:
    - Nothing comes to mind.
    - I don't know how to say
    - I haven't got anything to say about it.
  bored: ["Could we pick a different topic?", this is so boring, I'm fed up with this subject.]
  teach_me:
    - I could tell you all about it.
    - I can teach to you
    - Want to know something cool about it?
  go_on: ["Sure, always start slowly.", yes I can, Of course!]
  learn_together: ["No, I don't know enough.", sorry I can not, Not really.]
  other_view: [My brother says it's silly., many people not like it, Lots of people would disagree.]

several:
  - {line: I love football because it's exciting., goals: [likes, reason]}
  - {line: "Last year I went to Japan, and next year I'm going to visit Korea.", goals: [experience, plan]}

questions:
  - Have you got any pets?
  - you come from where
  - What do you do for a living?
  - What's the tallest mountain in Peru?
  - What's your neighbour's name?

ordinary:
  - I love shooting games.
  - That film scared me to death.
  - My grandpa died last year, and he loved fishing.
  - We killed them five-nil.
