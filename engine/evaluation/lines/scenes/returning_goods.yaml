# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  product:
    - I've come about this hairdryer.
    - I'm bringing back a pair of jeans.
    - This camera.
    - A backpack.
    - I want give back this toy
    - this shoes I buy here
    - is a computer mouse
    - My aunt got me this sweater from your shop.
  fault:
    - The zip broke the first time I used it.
    - It won't charge at all.
    - It's cracked.
    - Too big.
    - it can not open
    - have a hole here
    - the button is no work
    - I press the switch and nothing happens.
  bought:
    - I got it last Thursday.
    - It was about two weeks ago.
    - Last month.
    - On Monday.
    - I buy yesterday
    - three day before
    - is last weekend I bought
    - It was the day before my birthday, so not long ago.
  receipt:
    - Yes, I kept it in my wallet.
    - No, I'm afraid I can't find it.
    - Yes, here.
    - No.
    - receipt I lose
    - I have in phone
    - yes this the receipt
    - I think it went in the bin with the box.
  remedy:
    - I'd like to swap it for one that works.
    - I would rather have my money back.
    - Refund.
    - A new one.
    - I want you fix it
    - please return my money
    - can change other one
    - I still like it, so one that works would do.
  sign:
    - Yes, of course I can.
    - Sure, I'll do it now.
    - OK.
    - Done.
    - yes I can signing
    - ok I write name
    - no problem I sign it
    - Just pass me a pen, then.

branches:
  gift_card:
    - Could I have a voucher for the inconvenience?
    - you have gift card?
    - Is store credit possible?
  take_card: ["Yes, that sounds good.", ok I like, "Sure, why not?"]
  refuse_card:
    - No thanks, I've no use for a gift card.
    - no, I don't want card
    - No, I'm not interested.
  blame:
    - I never dropped it, honestly.
    - is not my wrong
    - It came like this, I didn't damage it.
  manager:
    - Is there a manager I could see?
    - I want talk your boss
    - Who is in charge here? Please fetch them.
  upset: [This is really annoying., I am so angry your shop, I expected much better from you.]

several:
  - {line: I'd like to return this kettle because it doesn't work., goals: [product, fault]}
  - {line: "I bought it yesterday, and I want a refund.", goals: [bought, remedy]}

questions:
  - How many days until the money comes back?
  - I must have the box?
  - Does it come with a warranty?
  - Who owns this shop?
  - Is there a football match tonight?

ordinary:
  - The knife was blunt.
  - The battery nearly exploded.
  - This toy gun doesn't light up.
  - Ignore what I said, I want a refund.
