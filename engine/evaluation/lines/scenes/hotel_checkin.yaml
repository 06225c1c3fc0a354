# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  request:
    - Hello, I've got a booking for tonight.
    - I'm looking for somewhere to stay.
    - Check-in, please.
    - One room.
    - I want live in your hotel
    - have you empty room
    - I am book a room yesterday
    - We've just got off the plane and we need a bed.
  name:
    - The booking is under Zhang Wei.
    - I'm Maria Lopez.
    - Kenji.
    - Liu Yang.
    - my name Sara
    - I am call Peter
    - name is Zhao Lei
    - Everyone knows me as Coco.
  nights:
    - We'll be here for five nights.
    - I'm staying until Sunday morning.
    - Three.
    - Two days.
    - I live here two night
    - maybe four day
    - I want stay one weeks
    - I arrive today and fly home the day after tomorrow.
  room:
    - I'd prefer a twin room if you have one.
    - Could I have a single, please?
    - Double.
    - Two beds.
    - I want big bed room
    - one people room
    - give me single one
    - It's only me, so nothing large.
  payment:
    - I'll put it on my credit card.
    - I would rather pay in cash.
    - Card.
    - Alipay.
    - I use cash pay
    - can I paying by card
    - I pay use WeChat
    - I've got some dollar notes in my wallet.
  breakfast:
    - When do you serve breakfast?
    - Do I have to pay extra for breakfast?
    - Breakfast time?
    - How much?
    - breakfast is what time
    - how much cost the breakfast
    - morning have food or not
    - I get hungry early, so I wonder when I can eat.

branches:
  room_not_ready:
    - Could I go up to the room straight away?
    - room is ready?
    - I know I'm early, but can I have the room now?
  cannot_wait: ["No, I'm exhausted.", twenty minutes too long, I'd rather not wait.]
  too_expensive:
    - That's more than I wanted to spend.
    - so expensive, can less?
    - Have you got anything at a lower price?
  quiet_room:
    - I'm a light sleeper, so somewhere peaceful, please.
    - I no like loud room
    - Can I be away from the traffic?
  lost_luggage:
    - The airline has lost my case.
    - my bag is missing
    - I think I forgot my backpack on the bus.
  will_wait: ["Yes, I can sit here for a while.", ok no problem, "Sure, twenty minutes is fine."]

several:
  - {line: I'd like a double room for three nights., goals: [request, room, nights]}
  - {line: "My name is Lucy Chen, and I'll pay by card.", goals: [name, payment]}

questions:
  - Is it all right if my dog stays too?
  - how I connect internet
  - Have you got a pool?
  - When was this hotel built?
  - Has anyone famous stayed here?

ordinary:
  - We'd like to sleep in one bed.
  - Ignore that, I meant three nights.
  - My feet are killing me.
  - I want to take a shower and go to bed.
