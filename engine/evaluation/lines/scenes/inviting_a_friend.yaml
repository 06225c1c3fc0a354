# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  activity:
    - Would you like to fly kites with me?
    - Why don't we go skating?
    - Football!
    - A film.
    - you want play game with me
    - we go to swim together
    - I want invite you my party
    - There's a new cartoon on, and I don't want to see it alone.
  day:
    - Sunday would be best for me.
    - Can you come on Friday?
    - Saturday.
    - Tomorrow.
    - in this weekend
    - we go next Sunday ok
    - Wednesday I am free time
    - The first day that there's no school.
  time:
    - Let's say half past two.
    - Can you be there at nine?
    - Ten.
    - Three o'clock.
    - at afternoon four
    - we meet on 11
    - two clock is good
    - Straight after we've had lunch.
  meeting_place:
    - I'll see you by the playground.
    - Let's meet outside the supermarket.
    - The park.
    - At school.
    - we meet at my home
    - in the gate of zoo
    - you wait me at station
    - You know that big tree by the lake?
  bring:
    - Could you bring your football?
    - You won't need anything at all.
    - Some snacks.
    - Water.
    - you bring a kite please
    - take you bike
    - no need bring thing
    - It'll be hot, so a cap would be clever.
  grown_up:
    - My grandpa is going to take us.
    - Mum says she will stay with us.
    - My dad.
    - Grandma.
    - my mother go together
    - father will coming
    - my aunt she look us
    - Dad has the day off, so he won't miss it.

branches:
  sister:
    - Would Amy like to join us?
    - you can take your sister
    - Shall we invite someone else too?
  sister_yes: [Of course she can., yes ok, "Sure, that's great."]
  sister_no: ["No, just us this time.", no I don't want, "Sorry, not this time."]
  rain: ["What will we do if the weather's bad?", tomorrow maybe rain, I hope it doesn't rain.]
  no_money:
    - I haven't got enough pocket money.
    - I have no money for ticket
    - That's too expensive for me.
  ask_parents:
    - I'd better ask Mum if I can.
    - I need ask my father first
    - I don't know if my parents will let me.

several:
  - {line: Let's go swimming on Saturday., goals: [activity, day]}
  - {line: Let's meet at the park at ten o'clock., goals: [time, meeting_place]}

questions:
  - Have you got a pet?
  - you can swim?
  - What time must you be home?
  - What's your teacher's car like?
  - How far away is the moon?

ordinary:
  - Let's have a water gun fight.
  - Do you want to come to my house?
  - I'll beat you at table tennis.
  - Let's kill the monsters in my new game.
