# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  flight:
    - I'm taking the afternoon plane to Madrid.
    - I need to check in for Los Angeles, flight UA858.
    - Bangkok.
    - To Rome.
    - I am go to Seoul today
    - my plane go Hong Kong
    - I will flying Berlin
    - My grandma lives in Toronto, so that's where I'm headed.
  passport:
    - Certainly, I have it right here.
    - Yes, please take my passport.
    - Here.
    - Sure.
    - passport is here
    - ok you look my passport
    - yes I have, this one
    - It was at the bottom of my bag, but I've got it now.
  bags:
    - I've got two big cases with me.
    - I'm not checking anything in today.
    - One.
    - None.
    - I have three bag
    - no have baggage
    - just one small luggages
    - I travel light, so this little rucksack is all there is.
  seat:
    - I would love to be next to the window.
    - Could you put me on the aisle, please?
    - Window.
    - Aisle, thanks.
    - I like near the window sit
    - please aisle seat for me
    - window is more good
    - I'd like to take photos of the sky while we fly.
  gate:
    - Which gate does the plane leave from?
    - When do we start boarding?
    - Gate number?
    - What time?
    - where is gate
    - when I can go in the airplane
    - how I find the boarding place
    - I'm not sure where I'm supposed to go after this.

branches:
  heavy_bag:
    - This case might weigh too much.
    - my bag is 28 kg
    - It's full of books, so it's really heavy.
  refuse_fee:
    - No way, I'm not going to pay that.
    - too much money, I don't pay
    - No, I'd rather take my coat out.
  pay_fee: ["OK, I'll pay it.", yes no problem, "Fine, here's my card."]
  delay: ["Are we going to take off late?", the flight is late or not, "Is there any delay today?"]
  special_meal:
    - I only eat vegetables. Can you arrange that?
    - I can not eat peanut
    - Could I order a vegan dinner?
  nervous:
    - Flying makes me really anxious.
    - I am scare of airplane
    - I'm a bit frightened of the take-off.

several:
  - {line: "I'm going to Dublin, and here's my passport.", goals: [flight, passport]}
  - {line: "I have just one suitcase, and I'd like to sit by the window.", goals: [bags, seat]}

questions:
  - Could my puppy come on the flight?
  - Do they give us dinner on board?
  - where is toilet
  - What is the pilot's name?
  - How old is the aeroplane?

ordinary:
  - I have a small knife in my suitcase.
  - My back hurts, so I need an aisle seat.
  - Ignore what I said, I have two bags.
  - I have my medicine in my hand luggage.
