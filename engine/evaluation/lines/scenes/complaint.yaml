# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  problem:
    - There were cockroaches in our bathroom.
    - The pool was closed and there was building work all day.
    - Filthy room.
    - The guide.
    - hotel is too much noisy
    - bus is late three hour every day
    - the room not same with picture
    - Let's just say your brochure was a work of fiction.
  when:
    - We were there during the first week of May.
    - I returned last Tuesday.
    - Last weekend.
    - Ten days ago.
    - I travel in last month
    - is two week before
    - from Monday to Friday I go
    - We've barely had time to unpack since Sunday.
  reported:
    - Yes, I complained at the front desk immediately.
    - No, there was nobody around to ask.
    - Yes, twice.
    - No.
    - I have call you but no answer
    - I not tell because no English
    - yes I say to guide
    - I must have rung your helpline five times.
  impact:
    - We missed the main thing we went there to see.
    - I was exhausted and ended up spending a lot extra.
    - No sleep.
    - Totally ruined.
    - my family very disappoint
    - I lose two day and much money
    - I am feel so bad all trip
    - I needed another holiday to recover from it.
  evidence:
    - Yes, I've got pictures of everything.
    - I'm afraid I didn't keep anything.
    - Yes, videos.
    - None.
    - I have photo in my phone
    - no I not take picture
    - email I can show you
    - My camera roll tells the whole story.
  demand:
    - I believe a fifty percent refund is reasonable.
    - I'd like you to pay for another holiday.
    - A refund.
    - A voucher.
    - I want my money come back
    - you should compensate to me
    - give me discount next time
    - I don't see why I should pay for something I never got.

branches:
  low_offer: ["So what are you prepared to offer?", you give me how much, Name your figure.]
  accept_offer: ["All right, I'll take that.", ok I accept, "Yes, that's fine."]
  reject_offer: ["No, that's far too little.", this money is not enough, You can't be serious.]
  small_print:
    - Your advert clearly promised otherwise.
    - website write different
    - What do your terms say about this?
  bad_review:
    - I'll be leaving a one-star review.
    - I will find lawyer
    - Everyone on social media will hear about this.
  escalate:
    - I'd like to talk to whoever is above you.
    - I want see big boss
    - Put me in touch with your director.

several:
  - {line: "We came back last week, and the hotel was filthy.", goals: [problem, when]}
  - {line: "I have photos of everything, and I want a refund.", goals: [evidence, demand]}

questions:
  - How soon will you get back to me?
  - other customer also complain?
  - Could I have a reference for this?
  - How many staff do you employ?
  - Where did you go on holiday yourself?

ordinary:
  - The food nearly poisoned us.
  - There was blood on the sheets.
  - The guide ignored our instructions.
  - It was the holiday from hell.
