# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  destination:
    - Could I have a ticket for Liverpool?
    - I need to travel to Chicago.
    - York.
    - To Bristol.
    - I want going Nanjing
    - one ticket go Paris
    - I will to Brighton
    - My cousin is waiting for me in Leeds.
  day:
    - I'd like to leave on Saturday.
    - I'm hoping to go later today.
    - Tomorrow.
    - Today, please.
    - I go next Tuesday morning
    - at tonight
    - day after tomorrow I want
    - The sooner the better, really.
  ticket_type:
    - I'll need a return, please.
    - One way is enough, thanks.
    - Return.
    - Single.
    - I need come back also
    - only go no back
    - give me round ticket
    - My dad's driving me home, so just the way there.
  travel_class:
    - Standard will be fine, thank you.
    - I'd like to treat myself to first class.
    - First.
    - Standard.
    - normal seat is ok
    - I want the cheaper
    - give me second class
    - I'm trying to save money, so nothing fancy.
  pay_ticket:
    - I'll use my bank card.
    - I'd like to pay with cash.
    - Card.
    - Cash.
    - I paying by phone
    - use the credit card can?
    - I give you money cash
    - Let me just find some notes in my purse.
  platform:
    - Which platform does it go from?
    - Where do I get on?
    - Platform?
    - Which platform?
    - where is the train wait
    - what number platform I go
    - train is in where
    - I've no idea where to find my train.

branches:
  train_full: ["Is there still room on that train?", train is full or not, "Will I get a seat?"]
  later_train: ["Yes, an hour later is fine.", ok later no problem, Sure.]
  same_train: ["No, I must be on that one.", no can not later, "Sorry, that's too late for me."]
  delay: ["Is it running late?", "the train will on time?", "Should I expect any delays?"]
  discount: ["Do students get money off?", too expensive for me, "Is there a child's fare?"]
  missed_train:
    - I just missed the nine o'clock.
    - I am late, train gone
    - My train left without me.

several:
  - {line: "A return ticket to Oxford, please.", goals: [destination, ticket_type]}
  - {line: "Standard class, and I'll pay by card.", goals: [travel_class, pay_ticket]}

questions:
  - How many hours is the trip?
  - my bicycle can go on train?
  - Is it direct?
  - How fast does the train go?
  - When was this station built?

ordinary:
  - I need to kill an hour before the train.
  - I'm travelling alone.
  - Ignore that, I want a return.
  - Can I sleep on the train?
