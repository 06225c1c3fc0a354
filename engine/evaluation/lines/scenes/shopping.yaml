# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  item:
    - I'm hoping to find a winter coat.
    - I'd like a new pair of trainers.
    - A hat.
    - Jeans.
    - I want to buying dress
    - need one T-shirt
    - you have sweater?
    - It's getting cold and I've nothing warm to wear.
  colour:
    - I'd love it in dark green.
    - I think black would be best.
    - Red.
    - The white one.
    - I like colour blue
    - give me pink please
    - yellow is my like
    - The same shade as the sky on a sunny day.
  size:
    - I normally take a small.
    - Could I have it in large?
    - Medium.
    - XL.
    - I wear middle size
    - I am size 40
    - need the big one
    - I'm neither big nor small, somewhere in between.
  try_on:
    - Yes, I'd better check that it fits.
    - No, there's no need for that.
    - Yes, please.
    - No.
    - I want try
    - yes where I can try
    - no need try it
    - I never buy anything before seeing it in the mirror.
  cost:
    - What does this one cost?
    - Can you tell me how much it is?
    - How much?
    - Price?
    - how many money this
    - it is how much
    - what is price of this
    - I can't see a price tag anywhere.
  pay:
    - I'm going to use my debit card.
    - I'd prefer to pay cash.
    - Card.
    - Cash.
    - I can use Alipay?
    - I paying by the card
    - with cash I pay
    - I've been saving my coins for this.

branches:
  last_one:
    - Could I buy the one that's on the model?
    - this is last one?
    - Have you got any others in the back?
  take_display: ["Yes, that'll do.", ok I take, That's fine with me.]
  want_new: ["No, I want a fresh one.", no I don't like that, I'd rather not.]
  wrong_size:
    - I can't do up the buttons, it's so tight.
    - this too large for me
    - I need a smaller one.
  too_expensive:
    - That's more than I can afford.
    - so expensive, cheap a little
    - Could you take something off the price?
  special_offer:
    - Have you got any deals on?
    - if I buy two have gift?
    - Is there an offer this week?

several:
  - {line: I'm looking for a blue jacket., goals: [item, colour]}
  - {line: "I need a large. Can I try it on?", goals: [size, try_on]}

questions:
  - Could I bring it back if I change my mind?
  - this is what material
  - When does the shop shut?
  - Who designed this?
  - How many shops do you have?

ordinary:
  - I need some underwear too.
  - It's too tight across the chest.
  - Can I take my jumper off here?
  - Ignore that, I want the red one.
