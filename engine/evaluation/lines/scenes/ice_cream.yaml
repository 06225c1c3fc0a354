# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  flavour:
    - Could I get the lemon one?
    - I would love some vanilla.
    - Strawberry.
    - Mint!
    - I want eat chocolate
    - I like mango flavour give me
    - banana one please I want
    - The one that's the same colour as my pink hat.
  scoops:
    - I'll have three, please.
    - Two scoops would be great.
    - One.
    - Two!
    - I want three ball
    - give me two scoop
    - only one is enough me
    - I'm really hungry, so make it a double.
  holder:
    - I'd like mine in a cup.
    - Could I have a cone, please?
    - Cup.
    - Cone.
    - I want the cone one
    - put in cup
    - cup I like
    - The crunchy thing that you can eat.
  topping:
    - I'd love some sprinkles on it.
    - I don't want anything on it, thanks.
    - Fruit.
    - Sauce!
    - I want many sprinkle
    - put the sauce please
    - top is nothing
    - Those tiny rainbow things look nice.
  cost:
    - How much do I need to give you?
    - What does my ice cream cost?
    - How much?
    - Price?
    - how many money
    - this is how much dollar
    - I need pay how much
    - I hope I've got enough coins for it.
  pay:
    - Yes, here's two dollars.
    - Of course, here are my coins.
    - Here.
    - OK.
    - give you money
    - yes this my money
    - money here you
    - Grandma gave me this note to spend.

branches:
  taste:
    - Could I have a little taste?
    - I want try the new one first
    - Can I test one before I choose?
  taste_yes: ["Yes, please!", ok I try, I'd love to.]
  taste_no: ["No, thank you.", no I don't like, Not today.]
  dropped: ["Oops, it's fallen off!", I drop my ice cream, It's dripping all over my hand!]
  allergy: [Nuts make me sick., I am allergy milk, I'm not allowed to eat peanuts.]
  for_friend:
    - Can I get one for my dad as well?
    - my sister want one too
    - I need another for my cousin.

several:
  - {line: "Two scoops of chocolate, please.", goals: [flavour, scoops]}
  - {line: "In a cone, with sprinkles, please.", goals: [holder, topping]}

questions:
  - Which flavour do you like most?
  - you have water?
  - Do you come here every day?
  - How old is your van?
  - What's the name of that bird?

ordinary:
  - Can I lick it now?
  - I'm dying of heat.
  - My teeth hurt when it's cold.
  - Forget the chocolate, I want lemon.
