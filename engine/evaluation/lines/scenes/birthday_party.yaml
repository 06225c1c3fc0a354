# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  wish:
    - A very happy birthday to you, Ruby!
    - I wish you a lovely birthday.
    - Happy birthday!
    - Your birthday!
    - today you birthday
    - happy birth day for you
    - I wish you birthday is happy
    - You're a whole year older today, hooray!
  present:
    - Yes, I chose it specially for you.
    - Here's a little something for you.
    - For you!
    - Yes.
    - this gift give you
    - yes you can open
    - I bring present to you
    - I wrapped it myself, so look inside.
  age:
    - How old are you now, Ruby?
    - What age are you today?
    - How old?
    - Your age?
    - how many years old you
    - you are how old
    - what is you age
    - I wonder if you're older than me now.
  game:
    - I'd like to play tag in the garden.
    - Shall we do musical chairs?
    - Tag!
    - Hide and seek.
    - I want to dancing
    - play the chairs game
    - I like play ball
    - The one where you count and we all disappear.
  cake:
    - I'd love a really big slice.
    - Only a little piece for me, please.
    - Big!
    - Small, please.
    - I want eat big one
    - give me little cake
    - small small piece
    - I'm so hungry I could eat half of it.
  thanks:
    - I'm having a wonderful time, thank you.
    - Thanks so much for asking me to come.
    - It's great!
    - Fun!
    - I very like your party
    - thank you let me come
    - party is so good
    - I wish it could go on all night.

branches:
  candles:
    - Are you going to blow the candles now?
    - we sing birthday song and candle?
    - May I help with the candles?
  blow: ["Yes, let's do it!", ok together, Sure!]
  watch: ["No, you do it.", "no, is your birthday", "No, thanks."]
  balloon: ["Oops, I burst one!", balloon is broken, That pop was so loud!]
  no_present:
    - I'm sorry, I didn't get you anything.
    - I forget the gift in home
    - Your present is still on my bed.
  allergy: [Peanuts make me sick., I am allergy egg, I mustn't eat anything with milk in it.]

several:
  - {line: Happy birthday! This present is for you., goals: [wish, present]}
  - {line: "A small piece, please. Thank you for inviting me!", goals: [cake, thanks]}

questions:
  - Who baked the cake?
  - where is toilet
  - What did your mum and dad get you?
  - What's your neighbour called?
  - How tall is your grandma?

ordinary:
  - Can I cut the cake with the knife?
  - Let's blow up the balloons.
  - I ate so much that my tummy hurts.
  - Can I hit the piñata?
