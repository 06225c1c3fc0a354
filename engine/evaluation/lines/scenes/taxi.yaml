# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  destination:
    - Could you get me to the Grand Theatre?
    - I'm going to the Star Hotel, please.
    - Central Station.
    - The zoo.
    - I want to going airport
    - please go River Hotel
    - you take me city library
    - I've got a table booked at a place in Chinatown.
  boot:
    - Yes, there are two cases to go in the back.
    - No thanks, I only have my handbag.
    - Yes, one.
    - No.
    - I have big bag very heavy
    - no have luggages
    - yes please help my box
    - Everything I own is in this rucksack on my knee.
  route:
    - I'd rather go along the river.
    - Take whichever way is fastest, please.
    - The quick one.
    - Pretty road.
    - I like go fast road
    - river is more beautiful
    - use highway please
    - I've got plenty of time and I'd love some nice views.
  duration:
    - How long does it take to get there?
    - Will we be there soon?
    - How long?
    - Far away?
    - how many minute to there
    - it need how long
    - when we can arrive
    - I was wondering if we'll make it before six.
  fare:
    - How much is this trip going to be?
    - What's the price to get there?
    - How much?
    - The price?
    - how much it cost
    - I need pay how many
    - is how much money
    - I hope twenty dollars is enough for this.
  pay_driver:
    - I'd like to use my Visa card.
    - I'm going to give you cash.
    - Card.
    - Cash.
    - I am pay by phone
    - can use WeChat
    - I paying with the cash
    - I've got a few notes that I'd like to use up.

branches:
  traffic_jam:
    - The traffic is terrible today.
    - why car no moving
    - We've been sitting in this queue for ages.
  detour: ["Yes, good idea.", ok try, "Sure, go for it."]
  stay_put: ["No, let's keep to this road.", no need change, I'd rather you didn't.]
  rain: [It's pouring out there!, "is raining, I no umbrella", I wish I had brought my raincoat.]
  hurry: ["Could you speed up a bit? I'm late.", please quick quick, My flight leaves very soon.]
  carsick:
    - I think I'm going to be sick.
    - too fast, I am dizzy
    - Could you go a bit more slowly?

several:
  - {line: "Take me to the station, please. How much will it be?", goals: [destination, fare]}
  - {line: "Let's take the fast road. How long will it take?", goals: [route, duration]}

questions:
  - Is there anywhere good for dinner?
  - you drive taxi how many years
  - Is it OK if I charge my mobile?
  - How tall is that tower?
  - Who is the mayor here?

ordinary:
  - Just drop me at the bridge.
  - This traffic is killing me.
  - I feel like throwing up.
  - Forget what I said, take me to the station.
