# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  table:
    - We'd like somewhere to sit for six people.
    - There will be three of us tonight.
    - Two.
    - Just one.
    - we have four people
    - me and my mother, two person
    - only I eat
    - My parents are parking the car, and they'll join me.
  drink:
    - Could you bring me a glass of sparkling water?
    - I think I'll go for green tea.
    - Coke.
    - Milk, please.
    - I like drink coffee
    - one juice of orange
    - I am want lemon tea
    - Something cold and fizzy would be great.
  main:
    - I'm going to have the spaghetti.
    - Could I get the grilled fish, please?
    - Pizza.
    - The burger.
    - I want eating chicken
    - please give me noodle
    - I choose a salad big
    - Whatever the cook is proudest of today will do.
  allergies:
    - Yes, I mustn't have any dairy.
    - No, there's nothing I need to avoid.
    - No.
    - Only peanuts.
    - I am allergy to fish
    - all food I can eat
    - egg I cannot
    - Last time I had prawns, my face went red.
  dessert:
    - I'd love a slice of cake to finish.
    - I won't have dessert, thanks.
    - Fruit.
    - Ice cream!
    - I want eat the cake
    - give me strawberry ice cream
    - no need, I am full
    - Something cold and sweet in a cone would be perfect.
  bill:
    - Could you bring us the bill when you have a moment?
    - How much do I need to pay?
    - Bill, please.
    - How much?
    - I want to paying now
    - how many money all
    - please give me check
    - I think we're done, so let's settle up.

branches:
  slow_kitchen:
    - I have to leave soon, so please be quick.
    - why so long time
    - My train goes in half an hour.
  will_wait: ["Sure, I don't mind waiting.", ok I wait, "Yes, that's fine."]
  cannot_wait: ["No, that's too long.", I can not wait so long, "Sorry, no."]
  wrong_order:
    - Excuse me, I asked for something else.
    - this is wrong food
    - That isn't the dish I wanted.
  bad_food: [My chicken is still raw inside., soup too much salt, This has gone cold.]
  birthday:
    - It's my dad's birthday tonight.
    - today is my birthday
    - We're here to celebrate my exam results.

several:
  - {line: "A table for three, please, and I'd like some apple juice.", goals: [table, drink]}
  - {line: "I'll have the pizza, and then ice cream.", goals: [main, dessert]}

questions:
  - Which dish would you suggest?
  - where I can wash hand
  - Until what time are you open?
  - Who painted that picture?
  - How long has the cook worked here?

ordinary:
  - A knife, please.
  - Ignore my last order.
  - I'm dying for a pizza.
  - I'd like the chicken breast.
