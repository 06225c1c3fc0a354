# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  documents:
    - Yes, officer, this is it.
    - Sure, here are my passport and landing card.
    - Here.
    - OK.
    - passport here please
    - you can see my passport
    - yes I am give you
    - I had it ready while I was in the queue.
  purpose:
    - I'm spending my summer vacation here.
    - My company sent me to meet a client.
    - Business.
    - Holiday.
    - I come here for study
    - I want travel your country
    - for visiting my sister
    - I've always dreamed of seeing your mountains and museums.
  nights:
    - I plan to be here for twelve days.
    - We're staying three weeks in total.
    - Four nights.
    - Six days.
    - I will stay two week
    - only three day
    - I am stay one month
    - I arrived today, and I'm off again on Sunday.
  staying:
    - I have a reservation at the Hilton.
    - I'll be at my cousin's flat.
    - A hotel.
    - With friends.
    - I will live my sister house
    - in school dormitory
    - stay hotel near station
    - My uncle has a spare bedroom for me.
  return_ticket:
    - Yes, I'm flying back on the ninth.
    - No, I haven't booked the way back yet.
    - Yes.
    - Not yet.
    - I already buy ticket back
    - have, in my phone
    - no have return ticket
    - My dad paid for both ways when he booked.
  declare:
    - No, there's nothing like that in my luggage.
    - Yes, I've brought some biscuits for my hosts.
    - Nothing.
    - Only tea.
    - I have not any food
    - just some cloth and book
    - yes little candy
    - Unless socks count, I don't think so.

branches:
  bag_check:
    - Would you like me to open my case?
    - need check my bag?
    - Are you going to go through my things?
  open_bag: ["Of course, go ahead.", ok you can look, Yes.]
  refuse_check: ["No, I'd rather not.", "no, is private", I don't want to open it.]
  fresh_food:
    - I've still got a pear from lunch.
    - I have some pork from my hometown
    - There are mangoes in my suitcase.
  missing_form:
    - I forgot to complete the card.
    - I no have the form
    - I never got that paper on the flight.
  lost_bag: [My case never came out., I no find my luggage, My suitcase has gone missing.]

several:
  - {line: I'm here on holiday for two weeks., goals: [purpose, nights]}
  - {line: "I'm staying at a hotel, and I already have my return ticket.", goals: [staying, return_ticket]}

questions:
  - Where do I pick up my bags?
  - can I take my tablets in
  - Where's the taxi rank?
  - How many people work here?
  - Who won the football last night?

ordinary:
  - I have a pocket knife in my case.
  - These are my drugs from the doctor.
  - My father is carrying a bottle of wine.
  - Ignore that, I meant ten days.
