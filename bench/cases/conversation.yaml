# Model-written and held out: do not train or tune on it. Keys: scene_id -> goals -> goal_id -> supplies
# (3 lines that supply the goal when asked; `also` lists other goal ids supplied), evades (2 lines that supply
# no goal), change (optional: a later change of mind); scene_id -> wanders (6 off-script lines, in order:
# question that a fact answers, question that no fact answers, remark, problem, question about the character,
# memory question). free_talk.ask_me accepts any question, so it can be credited for free_talk wanders.
airport_checkin:
  goals:
    flight:
      supplies:
      - line: me go Tokyo, plane CA925
        also: []
      - line: Flight BA38 to Paris, oh no, Paris is next week, today is London
        also: []
      - line: I'm booked on the 10:40 to Sydney, QF128
        also: []
      evades:
      - wait I forget the flight, let me look my phone
      - Is this the right desk for all the flights?
      change:
        line: Sorry I told you wrong, my flight is KE856 to Seoul
        also: []
    passport:
      supplies:
      - line: this my little red book, you take
        also: []
      - line: I thought I lost it but no, it's in my sock! Here
        also: []
      - line: Of course, I've opened it at the photo page for you
        also: []
      evades:
      - my passport is with my dad and he is in toilet
      - Why do you need to see it?
    bags:
      supplies:
      - line: bag only this and this, two
        also: []
      - line: three, ah no, the small one is my sister's, so two
        also: []
      - line: Just the one suitcase, and I'd love to sit by the window
        also:
        - seat
      evades:
      - my bag wheel is broken
      - Does a guitar count as a bag?
      change:
        line: oh wait I have more, make it four bags
        also: []
    seat:
      supplies:
      - line: I want see cloud, sit there
        also: []
      - line: not window, I am afraid of high, the other one
        also: []
      - line: Put me on the aisle so I can stretch my legs
        also: []
      evades:
      - which seat is more safe
      - Let me ask my wife before I choose a seat
      change:
        line: Can I change my seat to one in the middle, next to my friend?
        also: []
    gate:
      supplies:
      - line: where door for my plane, what time go in
        also: []
      - line: which platform, sorry I mean gate, and when we board
        also: []
      - line: Could you tell me where I board and when I need to be there?
        also: []
      evades:
      - last time I run to the gate and almost miss it
      - I'll ask about the gate in a minute
  wanders:
  - can I take my water bottle through security
  - Is the pilot a man or woman
  - this is my first time fly without my mum
  - I think I left my jacket in the taxi
  - do you get free flights with your job
  - What was the last thing I said to you?
asking_the_way:
  goals:
    place:
      supplies:
      - line: I find the house of many old thing, museum
        also: []
      - line: not the hotel, I come from there. I need train station
        also: []
      - line: I'm trying to track down the post office
        also: []
      evades:
      - I forget the name of the place
      - Where do most people go?
      change:
        line: oh I don't want go there now, I want the hospital
        also: []
    directions:
      supplies:
      - line: go there how, which road
        also: []
      - line: is it left? no, I don't know, please tell me the road
        also: []
      - line: Could you point me in the right direction?
        also: []
      evades:
      - I am always bad at find the way
      - don't tell me the way yet, I look for my pen
    distance:
      supplies:
      - line: there is long long or near
        also: []
      - line: how many hours, no, how many minutes from here
        also: []
      - line: Is it much of a walk from here?
        also: []
      evades:
      - I hope it's not far
      - yesterday I walked very far
    transport:
      supplies:
      - line: I use my leg
        also: []
      - line: I wanted to walk but my foot hurts so bus
        also: []
      - line: I'll hop on the bus, I think
        also: []
      evades:
      - is the bus very crowded today
      - not taxi, that's all I know
      change:
        line: Wait, I will rent a bike instead
        also: []
    check:
      supplies:
      - line: ok go go straight, then turn at that place you say
        also: []
      - line: I turn first, no no, first straight on and then I turn
        also: []
      - line: So I keep going straight ahead and then take the turning you mentioned
        also: []
      evades:
      - too fast, I can't remember it
      - Can you say it one more time?
    map:
      supplies:
      - line: yes give me the paper
        also: []
      - line: I don't need, oh my phone is dead, ok I take one
        also: []
      - line: No need, I've got one on my phone
        also: []
      evades:
      - is the map in Chinese
      - my brother always reads maps upside down
      change:
        line: about the map, I changed my mind, give me two please
        also: []
  wanders:
  - where is toilet
  - how many people live in this town
  - your town have very beautiful flowers
  - my shoe is broken
  - are you cold standing here all day
  - do you remember what I asked first
birthday_party:
  goals:
    wish:
      supplies:
      - line: Ruby birthday happy happy
        also: []
      - line: Happy new year! haha no, happy birthday
        also: []
      - line: Many happy returns, Ruby!
        also: []
      evades:
      - I don't know how to say it in English
      - is your birthday today or tomorrow
    present:
      supplies:
      - line: this box you, open open
        also: []
      - line: it's not for your cat, it's for you! take it
        also: []
      - line: I picked this out for you, I hope you like it
        also: []
      evades:
      - oh no I leave the present on the bus
      - how many presents you get
    age:
      supplies:
      - line: you how many year now
        also: []
      - line: are you nine, no wait, how old are you
        also: []
      - line: So what age are you turning today?
        also: []
      evades:
      - my birthday is in May
      - mum says it's not polite to ask age
    game:
      supplies:
      - line: I hide you find me
        also: []
      - line: not tag, I am tired. the chair music one
        also: []
      - line: Let's have a round of hide-and-seek
        also: []
      evades:
      - I don't like tag
      - what games do you have
      change:
        line: wait I want to play cards instead
        also: []
    cake:
      supplies:
      - line: cake me big big please
        also: []
      - line: a big one, no, my tummy is full, small one
        also: []
      - line: Could I have just a thin slice?
        also: []
      evades:
      - who made the cake
      - I tell you about cake later, I wash hand first
      change:
        line: can I change, I want only half of a small piece
        also: []
    thanks:
      supplies:
      - line: party very good, thank you ask me come
        also: []
      - line: I didn't want to come but it was so fun, thanks Ruby
        also: []
      - line: It was so kind of you to have me, I've had a lovely time
        also: []
      evades:
      - the party is a little noisy
      - will you have a party next year too
  wanders:
  - where is your cat
  - what is your dad's job
  - I have new shoes today
  - oh no I drop juice on my dress
  - what is your favourite colour
  - what did I just say
business_deal:
  goals:
    requirement:
      supplies:
      - line: we need chair for office, back no pain, have wheel
        also: []
      - line: Not executive chairs, as I wrote in my email, but simple stackable ones for meeting rooms
        also: []
      - line: We're after something ergonomic that will stand up to round-the-clock use in a call centre
        also: []
      evades:
      - My team still hasn't agreed on what type we need
      - What do your other clients usually go for?
      change:
        line: On reflection, we'd rather have tall stools for standing desks
        also: []
    quantity:
      supplies:
      - line: we have eighty people, one people one chair
        also: []
      - line: Fifteen, sorry, I mean fifty, five zero
        also: []
      - line: Let's say three dozen, and we'd need them by the end of April
        also:
        - delivery
      evades:
      - The number depends on how many people we hire
      - Is there a minimum order?
      change:
        line: I need to revise the quantity to a hundred and twenty
        also: []
    bargain:
      supplies:
      - line: too much money, you cut ten percent I buy
        also: []
      - line: I was going to ask for five percent off, but no, at this volume it has to be twelve
        also: []
      - line: Knock fifteen dollars off each chair and we have a deal
        also: []
      evades:
      - I'm not authorised to discuss price until my director calls
      - Does that price include tax?
      change:
        line: Forget my earlier offer, I can only go ahead at twenty percent off
        also: []
    delivery:
      supplies:
      - line: chair come before March one
        also: []
      - line: End of June. No, hang on, we move in May, so mid-May
        also: []
      - line: They'd have to be with us within six weeks
        also: []
      evades:
      - Our moving date keeps changing, so I can't say
      - How long does delivery normally take?
      change:
        line: Could we push delivery back to the first of September?
        also: []
    pay_terms:
      supplies:
      - line: half money now, half when chair come
        also: []
      - line: We can't pay everything up front, but twenty percent now and the rest on delivery works
        also: []
      - line: I'd propose settling in full thirty days after the invoice
        also: []
      evades:
      - I have to check the terms with our finance team
      - What terms do you normally offer?
      change:
        line: Actually, we'd prefer three equal monthly instalments
        also: []
    warranty:
      supplies:
      - line: if chair broken you fix how many year
        also: []
      - line: I don't care about the colour, what I need to know is how long they're guaranteed
        also: []
      - line: Where do we stand if the mechanisms fail after eighteen months?
        also: []
      evades:
      - Our last supplier's warranty was useless
      - Let's leave the warranty until the end
  wanders:
  - What are the frames made of?
  - Who designed your company logo?
  - I've been in meetings since seven this morning
  - Sorry, my laptop has just died and my notes were on it
  - How did you get into the furniture business?
  - Can you remind me what I said a moment ago?
complaint:
  goals:
    problem:
      supplies:
      - line: hotel room dirty, have mouse, no water
        also: []
      - line: It wasn't the flight, that was fine. The guide just never turned up
        also: []
      - line: We went last week, paid for a sea view and ended up facing a building site
        also:
        - when
      evades:
      - So many things, I don't know where to begin
      - Haven't you read my email about it?
    when:
      supplies:
      - line: I go there last month, day 3 to day 10
        also: []
      - line: In July, no sorry, it was first week of August
        also: []
      - line: We only got back the day before yesterday
        also: []
      evades:
      - I'd have to look up the dates
      - Can't you see the dates in your system?
      change:
        line: I gave you the wrong date, the trip was in April
        also: []
    reported:
      supplies:
      - line: yes I say to desk woman two time
        also: []
      - line: I wanted to, but no, I never told anybody
        also: []
      - line: I rang your emergency line on the very first evening
        also: []
      evades:
      - Who was I supposed to tell?
      - Does it matter if I reported or not
    impact:
      supplies:
      - line: I very angry, my child cry, holiday no happy
        also: []
      - line: I wasn't angry exactly, more exhausted, I couldn't sleep all week
        also: []
      - line: It ruined our anniversary, and I came home more stressed than I left
        also: []
      evades:
      - I'd rather not go into my feelings
      - How would you feel?
    evidence:
      supplies:
      - line: my phone have many picture
        also: []
      - line: No photos, but wait, I do have a video
        also: []
      - line: I'm afraid it never occurred to me to record anything
        also: []
      evades:
      - What kind of proof do you accept?
      - I need to ask my husband if he took any
      change:
        line: Sorry, I've just checked, and the photos have all been deleted
        also: []
    demand:
      supplies:
      - line: you give back my money
        also: []
      - line: I don't want a voucher, I want half the cost returned
        also: []
      - line: A replacement trip at your expense would put things right
        also: []
      evades:
      - A voucher is no good to me
      - What are you able to offer?
      change:
        line: Thinking about it, I'll take a voucher after all
        also: []
  wanders:
  - What is my case number?
  - How many offices does your company have
  - I've been your customer for nine years
  - my parking ticket runs out in ten minutes
  - Do you ever go on these trips yourself?
  - What have I told you so far?
customs:
  goals:
    documents:
      supplies:
      - line: here, my book with photo
        also: []
      - line: oh that's my library card, sorry. This one is passport
        also: []
      - line: Certainly, here it is, with the visa on page five
        also: []
      evades:
      - I can't find it, maybe is in the other bag
      - Do you need the old passport or the new one?
    purpose:
      supplies:
      - line: I come look my grandma
        also: []
      - line: not work, no no, only for play and see the city
        also: []
      - line: I'm attending a medical conference for four days
        also:
        - nights
      evades:
      - my reason is hard to say in English
      - Why do you have to know my reason?
      change:
        line: Sorry, I should say the real reason is a summer course
        also: []
    nights:
      supplies:
      - line: I here ten sleep
        also: []
      - line: two months, ah no, two weeks
        also: []
      - line: Just under a fortnight, twelve days
        also: []
      evades:
      - I didn't decide how long yet
      - How long am I allowed to stay?
      change:
        line: Wait, I counted wrong, it is nine days
        also: []
    staying:
      supplies:
      - line: sleep in uncle house
        also: []
      - line: I booked hotel but it cancelled so now a youth hostel
        also: []
      - line: The university is putting me up in its halls of residence
        also: []
      evades:
      - the address is in my phone and it has no battery
      - not in a hotel
      change:
        line: oh I forgot, we changed it, I stay at the Park Hotel
        also: []
    return_ticket:
      supplies:
      - line: go home ticket have, in phone
        also: []
      - line: yes, I mean no, I didn't buy it yet
        also: []
      - line: My flight back is already booked and paid for
        also: []
      evades:
      - must I have a ticket home?
      - tickets home are so expensive now
    declare:
      supplies:
      - line: have tea, two box, for friend
        also: []
      - line: nothing. oh wait, there is one apple from the plane
        also: []
      - line: Only my own clothes, nothing to declare
        also: []
      evades:
      - is chocolate a food for you?
      - My mother packed the bag so I don't know what's inside
      change:
        line: Sorry, I just remembered I have some dried meat too
        also: []
  wanders:
  - where I get my suitcase
  - Is it raining outside
  - the flight was so long, I watched four films
  - I feel a bit sick from the plane
  - do you like your uniform
  - what did I say just now
doctor:
  goals:
    symptom:
      supplies:
      - line: my head boom boom, very pain
        also: []
      - line: not my stomach, it's my ear that hurts
        also: []
      - line: I've had a tickly cough since Friday and I can't shake it off
        also:
        - since
      evades:
      - I don't know the English word for it
      - Can you guess what's wrong with me?
      change:
        line: actually it's my throat that hurts the most
        also: []
    since:
      supplies:
      - line: before before day, two day
        also: []
      - line: Monday, no, it was Sunday night
        also: []
      - line: It came on just after breakfast this morning
        also: []
      evades:
      - I can't remember when
      - is it important when it start
      change:
        line: wait, I think it started one week ago
        also: []
    fever:
      supplies:
      - line: body very hot, 38.5
        also: []
      - line: I thought yes but the thermometer say normal
        also: []
      - line: No, my temperature's been fine throughout
        also: []
      evades:
      - we don't have thermometer so I don't know
      - how many degrees is a fever
      change:
        line: I was wrong about the fever, mum says it was 39 last night
        also: []
    allergy:
      supplies:
      - line: eat egg, my face red red
        also: []
      - line: no. oh yes, penicillin, I forgot
        also: []
      - line: None that I'm aware of
        also: []
      evades:
      - what is allergy mean
      - my brother has an allergy to cats
      change:
        line: Oh, I just remembered that I'm allergic to peanuts
        also: []
    examine:
      supplies:
      - line: ok you look, aaah
        also: []
      - line: I don't like it but fine, do it
        also: []
      - line: Go right ahead, I'll roll up my sleeve
        also: []
      evades:
      - will it hurt
      - not yet, wait my mum come in
    advice:
      supplies:
      - line: how I can be good again
        also: []
      - line: should I run, no I mean, what must I do at home
        also: []
      - line: What would you recommend to get me back on my feet?
        also: []
      evades:
      - my grandma always tells me drink hot water
      - I will ask what to do after I find my notebook
  wanders:
  - where is the pharmacy
  - how many doctors work here
  - I have a football match on Saturday
  - I forgot my glasses in the waiting room
  - do doctors get sick too
  - What did I tell you at the start?
first_day_at_school:
  goals:
    name:
      supplies:
      - line: me Tingting
        also: []
      - line: my name is Bob, no, I have new English name, Kevin
        also: []
      - line: Everyone calls me Coco
        also: []
      evades:
      - my name is hard to say
      - guess my name
      change:
        line: please call me Sunny, I like it more
        also: []
    feeling:
      supplies:
      - line: little scare, heart jump
        also: []
      - line: not bad, no, really I am super happy
        also: []
      - line: A bit nervous, but excited too
        also: []
      evades:
      - how are you first
      - I don't know the word for my feeling
    subject:
      supplies:
      - line: I love the number class
        also: []
      - line: not English haha, I like art best
        also: []
      - line: Nothing beats science for me
        also: []
      evades:
      - I don't like maths
      - what subjects do you have here
      change:
        line: no wait, my favourite is music
        also: []
    hobby:
      supplies:
      - line: go home I kick ball
        also: []
      - line: before I like swim but now no, now is Lego
        also: []
      - line: I usually go skateboarding with my cousin
        also: []
      evades:
      - I don't like running
      - what do other children do after school
      change:
        line: actually I like dancing more
        also: []
    lunch:
      supplies:
      - line: when we eat rice
        also: []
      - line: where is dinner, no, lunch, where is it
        also: []
      - line: What are they serving at midday?
        also: []
      evades:
      - I am not hungry for lunch yet
      - my old school lunch was bad
    sit:
      supplies:
      - line: ok me and you together
        also: []
      - line: I wanted the window but no, next to you is better
        also: []
      - line: Thanks, but I'd rather sit at the front on my own
        also: []
      evades:
      - is that someone's chair
      - I must ask teacher where I sit
      change:
        line: sorry, I want to sit near the door, not with you
        also: []
  wanders:
  - who is our teacher
  - is there swimming pool in this school
  - my bag is new, it has a dinosaur
  - I forgot my pencil
  - do you have a pet
  - do you remember what I said
free_talk:
  goals:
    likes:
      supplies:
      - line: I like the dog, and play ball with dog
        also: []
      - line: I don't like watching it, but doing it myself I really love
        also: []
      - line: What I enjoy most is sharing it with my friends
        also: []
      evades:
      - hmm hard to say what I like
      - I don't like the boring parts
    reason:
      supplies:
      - line: because it make heart happy
        also: []
      - line: not because it's cheap, but because you can relax
        also: []
      - line: I suppose it takes people's minds off their worries
        also: []
      evades:
      - I never think about why
      - there's a reason but I can't say it in English
    experience:
      supplies:
      - line: last Sunday I go with papa, we play long time
        also: []
      - line: Last year, no, two years ago I tried it first time and everything went wrong
        also: []
      - line: I once got so absorbed in it that I missed my bus
        also: []
      evades:
      - I can't remember last time
      - it's a long story, I tell you later
    ask_me:
      supplies:
      - line: you like what food
        also: []
      - line: do you have brother, no, I mean sister
        also: []
      - line: What's the best place you've ever been to?
        also: []
      evades:
      - I have no question now
      - my head is empty, asking is difficult
    compare:
      supplies:
      - line: cat good, dog more good
        also: []
      - line: I thought summer is better but no, winter is more fun than summer
        also: []
      - line: Books stay with you far longer than films do
        also: []
      evades:
      - I can't think of two things
      - I don't want to choose
      change:
        line: I changed my mind, doing it alone is better than with friends
        also: []
    plan:
      supplies:
      - line: next week I go try again with friend
        also: []
      - line: I won't do it tomorrow, but in the holiday I will join a club
        also: []
      - line: I'm hoping to sign up for a course this autumn
        also: []
      evades:
      - I haven't thought about next time
      - my mum decides the plans and she didn't say
      change:
        line: no, new plan, I will stay home and read about it
        also: []
  wanders:
  - what is your cat name
  - How far away is the moon?
  - my tooth fell out today
  - my little brother is making noise and I can't think
  - do you ever get bored in the bookshop
  - What was I talking about just now?
host_family:
  goals:
    name:
      supplies:
      - line: I Zhang Min, come from China
        also: []
      - line: I'm Yuki. Well, not really, it's Yukiko, but Yuki is fine
        also: []
      - line: I'm Haoran, but I go by Harry over here
        also: []
      evades:
      - my name is difficult for English people
      - Didn't the school send you my name?
      change:
        line: Actually, please call me Max
        also: []
    trip:
      supplies:
      - line: plane long long, I very tired
        also: []
      - line: I thought it would be awful but it wasn't, I slept all the way
        also: []
      - line: Pretty smooth, apart from a delay in Dubai
        also: []
      evades:
      - can I tell you about the trip later
      - Have you ever made such a long trip?
    food:
      supplies:
      - line: noodle yes, cheese no
        also: []
      - line: I love fish, no sorry, chicken. Fish I can't stand
        also: []
      - line: I'm fond of anything spicy, but mushrooms aren't my thing
        also: []
      evades:
      - what do English people usually eat
      - I don't know the names of the food in English
      change:
        line: Oh, I said it wrong, it's beef I don't eat, and I like eggs
        also: []
    rules:
      supplies:
      - line: in your home what I cannot do
        also: []
      - line: can I come back at eleven, or no, what time must I be home
        also: []
      - line: Are there any dos and don'ts I should know about?
        also: []
      evades:
      - my mother has many rules at home
      - Let's talk about rules after I unpack
    chores:
      supplies:
      - line: I can wash the bowl
        also: []
      - line: I can't cook at all, but I will take out the rubbish
        also: []
      - line: I'd be glad to lay the table every evening
        also: []
      evades:
      - I broke three plates last time I washed up
      - does Sophie help in the house
      change:
        line: Can I walk the dog instead of that job?
        also: []
    wake:
      supplies:
      - line: six and half I open eye
        also: []
      - line: at seven, no, ten past seven
        also: []
      - line: My alarm goes off at a quarter to eight
        also: []
      evades:
      - it depends on my timetable, I don't have it yet
      - what time does your family get up
      change:
        line: Sorry, I need to get up earlier, at six
        also: []
  wanders:
  - what is the wifi password
  - How old is this house?
  - I brought a photo of my family
  - my phone charger doesn't fit the wall
  - what is your job Mrs Taylor
  - Do you remember what I told you when I came in?
hotel_checkin:
  goals:
    request:
      supplies:
      - line: I want sleep here, have bed?
        also: []
      - line: I'm not here for the restaurant, I need somewhere to stay
        also: []
      - line: I was hoping you might have a vacancy
        also: []
      evades:
      - is this the hotel or the one next door
      - Wait a moment, I'm not sure we are staying here
    name:
      supplies:
      - line: me is Chen Jie
        also: []
      - line: It's Wong, no, with A, W-A-N-G
        also: []
      - line: You'll find me under Okafor, Daniel Okafor
        also: []
      evades:
      - you want family name or first name?
      - I don't want to say my name with people listening
      change:
        line: Sorry, put it under my wife's name, Liu Fang
        also: []
    nights:
      supplies:
      - line: sleep three time
        also: []
      - line: One week, ah no, I leave early, so five nights
        also: []
      - line: I'd like a single room, just tonight and tomorrow night
        also:
        - request
        - room
      evades:
      - I don't know until I buy my train ticket
      - is it cheaper if I stay longer
      change:
        line: Sorry, can we make it eight nights?
        also: []
    room:
      supplies:
      - line: big bed, two people one
        also:
        - request
      - line: not double, I'm alone, the small one
        also:
        - request
      - line: A single will do me nicely
        also:
        - request
      evades:
      - what is the difference of the two rooms
      - I can't decide, single or double
      change:
        line: Wait, can I have a room with two beds instead?
        also:
        - request
    payment:
      supplies:
      - line: I give paper money
        also: []
      - line: by card, oh no I left it at home, cash then
        also: []
      - line: Put it on my Visa, please
        also: []
      evades:
      - My card doesn't work
      - can I decide how to pay tomorrow
      change:
        line: Actually I will pay with my phone
        also: []
    breakfast:
      supplies:
      - line: morning eat is what time
        also: []
      - line: is dinner, sorry, is breakfast in the price
        also: []
      - line: Where do I go for something to eat in the morning?
        also: []
      evades:
      - I usually don't eat breakfast
      - the breakfast in my last hotel was cold
  wanders:
  - is there a swimming pool
  - who painted that picture behind you
  - I come here for my sister wedding
  - my suitcase is lost at the airport
  - Sam do you work all night
  - What did I just tell you?
ice_cream:
  goals:
    flavour:
      supplies:
      - line: the pink one, berry
        also: []
      - line: chocolate, no no, lemon
        also: []
      - line: I'll go for the mint, in a cone please
        also:
        - holder
      evades:
      - I don't like vanilla
      - which one is most yummy
      change:
        line: wait I want vanilla now
        also: []
    scoops:
      supplies:
      - line: ball ball, two
        also: []
      - line: three! oh mum says no, one
        also: []
      - line: Make it a double scoop
        also: []
      evades:
      - how big is a scoop
      - I am thinking how many
      change:
        line: can I have four scoops instead
        also: []
    holder:
      supplies:
      - line: the one I can eat
        also: []
      - line: no cone, it drips. the other
        also: []
      - line: In a little tub, please
        also: []
      evades:
      - last time my cone fell down
      - is the cup paper or plastic
      change:
        line: sorry, change it to a cup
        also: []
    topping:
      supplies:
      - line: put the small colour things
        also: []
      - line: sauce, oh no not sauce, fruit
        also: []
      - line: Nothing on top, I like it plain
        also: []
      evades:
      - no sprinkles, let me think about the others
      - what can I put on top
      change:
        line: wait, I want sauce and sprinkles together on top
        also: []
    cost:
      supplies:
      - line: how many money
        also: []
      - line: is it two dollars? no? then how much
        also: []
      - line: What do I owe you?
        also: []
      evades:
      - I hope it is cheap
      - ice cream at my school is expensive
    pay:
      supplies:
      - line: money give you
        also: []
      - line: I can't find, oh it's in my hat, here
        also: []
      - line: Here's five dollars, keep the change
        also: []
      evades:
      - oh no my money is at home
      - wait, my dad is coming with money
  wanders:
  - can my dog eat ice cream
  - how fast can your van go
  - today I ride my bike to here
  - a bee is on my arm
  - do you eat ice cream every day
  - what did I say before
inviting_a_friend:
  goals:
    activity:
      supplies:
      - line: you me go swim ok?
        also: []
      - line: let's play football, no it's too hot, come see a film
        also: []
      - line: Do you fancy flying kites with me?
        also: []
      evades:
      - I don't want to play computer games
      - what do you like to do
      change:
        line: wait, let's go to the zoo instead
        also: []
    day:
      supplies:
      - line: the day after Friday
        also: []
      - line: Saturday, oh no I have piano, Sunday
        also: []
      - line: This Wednesday suits me best, at five o'clock
        also:
        - time
      evades:
      - not Monday
      - I need to ask mum which day
      change:
        line: sorry, can we do Thursday
        also: []
    time:
      supplies:
      - line: afternoon three clock
        also: []
      - line: at two, no, half past two
        also: []
      - line: Let's say a quarter past ten
        also: []
      evades:
      - not too early please
      - what time do you wake up
      change:
        line: can we make it four o'clock
        also: []
    meeting_place:
      supplies:
      - line: school big door there
        also: []
      - line: at my home, no, bus stop is better
        also: []
      - line: I'll wait for you outside the library
        also: []
      evades:
      - the park is too far for me
      - where is near your home
      change:
        line: let's meet at the supermarket instead
        also: []
    bring:
      supplies:
      - line: you take water and hat
        also: []
      - line: bring ball, no I have one, bring snacks
        also: []
      - line: Just yourself and a raincoat
        also: []
      evades:
      - don't bring your dog
      - what do you have in your bag
      change:
        line: oh, don't bring that, bring some fruit
        also: []
    grown_up:
      supplies:
      - line: my mama go with we
        also: []
      - line: dad can't, so my grandpa comes
        also: []
      - line: My aunt has offered to keep an eye on us
        also: []
      evades:
      - my dad is busy that day
      - why we need a grown-up
      change:
        line: oh, now it's my uncle who comes with us
        also: []
  wanders:
  - what is your dog name
  - will it snow this year
  - I got a new kite from grandma
  - my bike is broken
  - Jack can you swim
  - what did I tell you just now
job_interview:
  goals:
    background:
      supplies:
      - line: I work shop two year, sell shoe
        also: []
      - line: I was never in a call centre, but I spent three years on a hotel front desk
        also: []
      - line: Since graduating I've been handling bookings for a small travel agency
        also: []
      evades:
      - Isn't my experience all in my CV?
      - I'm not sure which job to start with
    motivation:
      supplies:
      - line: I love bike, so want work here
        also: []
      - line: It's not for the money, well, not only. I really like solving people's problems
        also: []
      - line: I want to grow with a company whose products I actually use
        also: []
      evades:
      - That's a hard one, can we come back to why?
      - Why do most people apply here?
    strength:
      supplies:
      - line: I listen people very good
        also: []
      - line: I'm not the fastest, but I never miss a detail
        also: []
      - line: Colleagues say I keep a cool head when everything goes wrong
        also: []
      evades:
      - I don't like to praise myself
      - Which strengths are you looking for?
    weakness:
      supplies:
      - line: my computer typing slow, I practise
        also: []
      - line: I'd say perfectionism, no, honestly it's speaking in public
        also: []
      - line: I tend to take on too much rather than ask for help
        also: []
      evades:
      - I'd prefer not to talk about weaknesses
      - Do you mean hard technically or personally?
    customer:
      supplies:
      - line: I say sorry, listen, then fix
        also: []
      - line: I wouldn't argue. I'd let them finish and then offer a replacement
        also: []
      - line: I'd acknowledge the frustration, find out what happened and follow up the same day
        also: []
      evades:
      - It depends why they are angry
      - Do your customers get angry often?
    start:
      supplies:
      - line: next Monday I can come
        also: []
      - line: Tomorrow! Oh no, I must give notice, so in one month
        also: []
      - line: I'm available from the first of next month
        also: []
      evades:
      - I have to talk with my current boss first
      - Definitely not this week
      change:
        line: Sorry, I'd actually need to start in six weeks
        also: []
    terms:
      supplies:
      - line: one month how much money
        also: []
      - line: I won't ask about holidays, but what are the working hours?
        also: []
      - line: Could you give me an idea of the salary range?
        also: []
      evades:
      - My last job paid very badly
      - I'd rather leave pay until a later stage
  wanders:
  - Is there any training for new staff?
  - Which bicycle model sold best last year?
  - I cycled here along the river, it was lovely
  - Sorry, my throat is very dry
  - How long have you worked here yourself?
  - Could you repeat back what I just said?
library:
  goals:
    book_kind:
      supplies:
      - line: book have dinosaur, I like
        also: []
      - line: not princess story, I like space
        also: []
      - line: I'm really into mysteries
        also: []
      evades:
      - I don't like long books
      - what books do other children like
      change:
        line: wait, I like comics more
        also: []
    name:
      supplies:
      - line: write Lele
        also: []
      - line: Anna, no, write my Chinese name, Xu Nuo
        also: []
      - line: Could you put Oliver Zhang on it?
        also: []
      evades:
      - English name or Chinese name?
      - I can't spell my name
      change:
        line: can you change the name to Mimi
        also: []
    card_colour:
      supplies:
      - line: the colour like sky
        also: []
      - line: red, no no, blue
        also: []
      - line: The red one would be lovely
        also: []
      evades:
      - do you have other colour
      - I can't choose, both are nice
      change:
        line: sorry, can I change to a red card
        also: []
    books:
      supplies:
      - line: this and this and this, three
        also: []
      - line: five, oh too heavy, only two
        also: []
      - line: Just the one for today
        also: []
      evades:
      - how many can I take
      - my bag is very small, I must think
      change:
        line: I want four books now
        also: []
    due:
      supplies:
      - line: what day book come back here
        also: []
      - line: I bring back tomorrow? no? then when
        also: []
      - line: How long can I hang on to them?
        also: []
      evades:
      - I always forget to bring books back
      - I will ask about return day later
    story_time:
      supplies:
      - line: yes I come listen
        also: []
      - line: I can't, oh wait, I can, I will come
        also: []
      - line: I'll give it a miss, thanks
        also: []
      evades:
      - what day is story time
      - I must ask my mum about it
      change:
        line: sorry, I can't come to story time, I have swimming
        also: []
  wanders:
  - do you have Chinese books
  - who made this building
  - my sister reads under the bed with a torch
  - I can't reach the high shelf
  - did you read all the books here
  - do you remember what I said first
phone_call:
  goals:
    person:
      supplies:
      - line: I want talk teacher Green
        also: []
      - line: Is Mr Brown there, sorry, Mr Green
        also: []
      - line: Could you put me through to Coach Green?
        also: []
      evades:
      - I forgot my coach's name
      - who am I speaking to
    name:
      supplies:
      - line: here is Wu Lei
        also: []
      - line: It's Jenny, not Penny, with a J
        also: []
      - line: This is Marco Rossi, one of his students
        also: []
      evades:
      - can you hear me? I said my name already maybe
      - Do you need my full name?
      change:
        line: Sorry, he knows me as Tony, write that
        also: []
    message:
      supplies:
      - line: tell him I no come lesson
        also: []
      - line: I don't want to cancel, only move my lesson
        also: []
      - line: Please let him know I won't make this week's session because I've caught a cold
        also:
        - reason
      evades:
      - can you get a pen first
      - I'm not sure I want to leave a message
      change:
        line: Change the message please, say I will come but thirty minutes late
        also: []
    reason:
      supplies:
      - line: my foot is hurt
        also: []
      - line: I'm not sick, it's that I have an exam
        also: []
      - line: It clashes with my cousin's wedding
        also: []
      evades:
      - I'd rather tell him the reason myself
      - does he need to know why
      change:
        line: Actually the real reason is a dentist appointment
        also: []
    new_day:
      supplies:
      - line: Friday I can
        also: []
      - line: Tuesday, ah no, I have piano, Wednesday
        also: []
      - line: Any time next Saturday would suit me
        also: []
      evades:
      - Monday is no good
      - which days is he free
      change:
        line: Sorry, make the new lesson Sunday
        also: []
    back:
      supplies:
      - line: he come back what time
        also: []
      - line: is he back at two, or no, when exactly
        also: []
      - line: When are you expecting him in?
        also: []
      evades:
      - I hope he comes back soon
      - he is always out when I call
  wanders:
  - how much is one lesson
  - how deep is your swimming pool
  - I'm calling from the bus
  - the line is very bad, there's a noise
  - Emma do you play any sport
  - can you tell me what I just said
project_meeting:
  goals:
    status:
      supplies:
      - line: website not finish, we late
        also: []
      - line: I'd love to say we're on track, but we're not, we're two weeks behind
        also: []
      - line: The design is signed off, but we're going to miss the launch date
        also: []
      evades:
      - Can I pull up the figures before I give you the status?
      - What have you heard so far?
    cause:
      supplies:
      - line: programmer sick, nobody do his work
        also: []
      - line: It isn't the designers, as I first thought, it's the payment provider changing its API
        also: []
      - line: We badly underestimated how long the data migration would take
        also: []
      evades:
      - I don't want to point fingers before I know the cause
      - Well, it wasn't the budget
    proposal:
      supplies:
      - line: first open small website, other part later
        also: []
      - line: Not overtime, that won't work. Let's drop the blog and the search instead
        also: []
      - line: I suggest a phased release, starting with the checkout
        also: []
      evades:
      - I'm still weighing up the options
      - What would you do in my position?
      change:
        line: Scrap that plan, let's delay everything and launch it all together
        also: []
    support:
      supplies:
      - line: give me one more people
        also: []
      - line: I don't need money, well, actually I do, two thousand for a freelancer
        also: []
      - line: It would help enormously if you took the monthly reports off my plate
        also: []
      evades:
      - I need to ask the team what they're missing
      - How much is left in the budget?
      change:
        line: On second thoughts, what I need is a tester for a week
        also: []
    deadline:
      supplies:
      - line: twenty May all finish
        also: []
      - line: In ten days. No, let's be realistic, three weeks
        also: []
      - line: You have my word it'll be live by the end of the month
        also: []
      evades:
      - I can't commit to a date until testing is done
      - Certainly not by Friday
      change:
        line: I have to revise that date to the fifteenth of next month
        also: []
    tell_client:
      supplies:
      - line: I phone them today, say sorry we late
        also: []
      - line: I won't email, I'll go in person and explain the delay
        also: []
      - line: I'll be upfront on a call and walk them through the revised schedule
        also: []
      evades:
      - Do they know anything yet?
      - I'm dreading that conversation with the client
      change:
        line: Actually, I'll tell the client in writing first
        also: []
  wanders:
  - When do you brief the director?
  - Is the office party still happening in December?
  - I've been living on coffee this week
  - The projector in this room isn't working
  - Have you ever missed a deadline yourself?
  - What did I say at the beginning of this meeting?
renting_a_flat:
  goals:
    needs:
      supplies:
      - line: I want two room, quiet, near train
        also: []
      - line: Not a studio, well, I thought so at first, but I need a separate room for working
        also: []
      - line: Somewhere bright with a bit of outdoor space would be ideal
        also: []
      evades:
      - I'll know what I want when I see it
      - What kinds of flat do you have?
      change:
        line: Thinking about it, one bedroom is enough as long as there's parking
        also: []
    tenant:
      supplies:
      - line: I clean, no party, always pay
        also: []
      - line: I have no references, oh wait, I do, my last landlord wrote that I never paid late
        also: []
      - line: I've a permanent contract and left my last place spotless
        also: []
      evades:
      - What does the landlord look for in a tenant?
      - I don't see why I have to sell myself
    concern:
      supplies:
      - line: wall have black thing, wet, I worry
        also: []
      - line: The size isn't a problem, but the traffic noise is
        also: []
      - line: Those windows look as though they'd let in a terrible draught
        also: []
      evades:
      - Let me see the other rooms before I say
      - Did the last tenants complain about anything?
    costs:
      supplies:
      - line: water, light money how much, and first keep money?
        also: []
      - line: Is the deposit two months, or no, one? And are bills included?
        also: []
      - line: What would I have to put down up front, and what do utilities come to?
        also: []
      evades:
      - My last landlord never returned my deposit
      - We can get to the bills later
    negotiate:
      supplies:
      - line: too expensive, hundred less ok?
        also: []
      - line: I can't manage that. Fifty less, no, make it eighty less
        also: []
      - line: Would the landlord take five percent off if I signed for two years?
        also: []
      evades:
      - I need to do my sums before I make an offer
      - When was the rent last raised?
      change:
        line: I'll have to change my offer to a hundred and fifty below the asking rent
        also: []
    move_in:
      supplies:
      - line: next month day one I come
        also: []
      - line: This weekend, oh no, I'm away, the weekend after
        also: []
      - line: Ideally in three weeks, when my lease runs out
        also: []
      evades:
      - It depends on when my current landlord lets me go
      - How soon is it available?
      change:
        line: Could I move in on the twentieth instead?
        also: []
  wanders:
  - Am I allowed to keep a cat?
  - What year was the building put up?
  - I grew up just around the corner from here
  - I think I've parked in someone else's space
  - Would you live here yourself, Helen?
  - Can you recall what I just told you?
restaurant:
  goals:
    table:
      supplies:
      - line: me, papa, mama
        also: []
      - line: four, no, one is not coming, three
        also: []
      - line: It's just me this evening
        also: []
      evades:
      - I don't know how many friends will come
      - do you have a big table
      change:
        line: Oh, more friends are coming, we are six now
        also: []
    drink:
      supplies:
      - line: give me the cow milk
        also: []
      - line: cola, no, it's late, just water
        also: []
      - line: A pot of tea would be lovely
        also: []
      evades:
      - no coffee for me
      - what drinks are cold
      change:
        line: can I change my drink to juice
        also: []
    main:
      supplies:
      - line: I eat the long long noodle
        also: []
      - line: I wanted fish but no, pizza is better
        also: []
      - line: I think the chicken is calling my name, with a glass of water
        also:
        - drink
      evades:
      - I don't want the burger
      - I need more time with the menu
      change:
        line: Wait, can I have pasta instead?
        also: []
    allergies:
      supplies:
      - line: peanut no, I eat will sick
        also: []
      - line: nothing, oh wait, I can't have shrimp
        also: []
      - line: I eat absolutely everything
        also: []
      evades:
      - why you ask what I can't eat
      - I must phone my mum, she knows what I can't eat
      change:
        line: Sorry, I forgot to say I can't eat eggs
        also: []
    dessert:
      supplies:
      - line: the cold one please
        also: []
      - line: not ice cream, my tooth hurts. cake
        also: []
      - line: I could be tempted by a slice of cake
        also: []
      evades:
      - which dessert is sweeter
      - ask me about dessert later
      change:
        line: change my dessert to fruit please
        also: []
    bill:
      supplies:
      - line: I finish, give me money paper
        also: []
      - line: the menu please, no, I mean the bill
        also: []
      - line: Could we settle up now?
        also: []
      evades:
      - don't bring the bill yet
      - my dad usually pays the bill
  wanders:
  - what is the soup today
  - how old is this restaurant
  - today is my mum birthday
  - my fork fell on the floor
  - Leo can you cook
  - What did I just say to you?
returning_goods:
  goals:
    product:
      supplies:
      - line: this, the hot water pot, I give back
        also: []
      - line: these earphones, no sorry, they are called headphones
        also: []
      - line: It's about this desk lamp you sold me yesterday
        also:
        - bought
      evades:
      - wait, it's at the bottom of my bag
      - can I return anything at this desk
      change:
        line: Sorry, wrong bag, it's the hair dryer I want to return
        also: []
    fault:
      supplies:
      - line: I press, it no work
        also: []
      - line: it's not broken outside, but it stops after one minute
        also: []
      - line: It gives off a burning smell whenever it's switched on
        also: []
      evades:
      - I don't know how to explain the problem
      - can't you see what is wrong
    bought:
      supplies:
      - line: buy it three day before
        also: []
      - line: Last Monday, no, Tuesday
        also: []
      - line: I picked it up about a fortnight ago
        also: []
      evades:
      - it was a gift so I don't know when
      - does the date matter
      change:
        line: I made a mistake, I bought it last month
        also: []
    receipt:
      supplies:
      - line: small paper have, here
        also: []
      - line: yes I have, oh no, I threw it away
        also: []
      - line: I've got it as an email on my phone
        also: []
      evades:
      - do I really need the receipt
      - let me look, maybe it's in my coat, maybe not
      change:
        line: Oh look, I've found the paper receipt in my pocket
        also: []
    remedy:
      supplies:
      - line: give me new same one
        also: []
      - line: not a new one, I just want my money
        also: []
      - line: I'd be happy if you could get it mended
        also: []
      evades:
      - I don't want a gift card
      - how long does a repair take
      change:
        line: Actually, I'd rather have a gift card
        also: []
    sign:
      supplies:
      - line: ok I write name, finish
        also: []
      - line: here? oh no, wrong line. There, now I signed
        also: []
      - line: There you go, signed and dated
        also: []
      evades:
      - this pen has no ink
      - what am I signing for
  wanders:
  - when does this desk close
  - do you sell birthday cakes in this shop
  - I took two buses to come here
  - I can't remember where I parked
  - do people shout at you a lot
  - what did I tell you a minute ago
shopping:
  goals:
    item:
      supplies:
      - line: I want the thing for head, hat
        also: []
      - line: a coat, no, not so warm, a jacket
        also: []
      - line: I'm after a pair of black jeans
        also:
        - colour
      evades:
      - I am only looking
      - what do you sell here
      change:
        line: wait, I want a T-shirt instead
        also: []
    colour:
      supplies:
      - line: colour like grass
        also: []
      - line: black, no, too sad, yellow
        also: []
      - line: Navy blue, if you have it
        also: []
      evades:
      - not pink please
      - which colour is popular
      change:
        line: can I change to white
        also: []
    size:
      supplies:
      - line: I am small small one
        also: []
      - line: medium, oh no I grew, large
        also: []
      - line: I normally take an extra large
        also: []
      evades:
      - I don't know my size in this country
      - are your sizes big or small
      change:
        line: sorry, I think I need medium
        also: []
    try_on:
      supplies:
      - line: yes I wear see see
        also: []
      - line: no need, oh well, ok I try it
        also: []
      - line: I won't bother, I'm sure it fits
        also: []
      evades:
      - is there a long line for trying
      - let me think if I have time to try
      change:
        line: I changed my mind, I don't want to try it on
        also: []
    cost:
      supplies:
      - line: this how many money
        also: []
      - line: is it ten, no, I can't read it, what's the price
        also: []
      - line: What would this set me back?
        also: []
      evades:
      - it looks expensive
      - my mum said don't spend too much
    pay:
      supplies:
      - line: use phone beep
        also: []
      - line: cash, oh not enough, card
        also: []
      - line: I'll pay in notes and coins
        also: []
      evades:
      - I can't find my wallet
      - which way is faster for you
      change:
        line: wait, I will use cash
        also: []
  wanders:
  - can I wash it in machine
  - what is this song in the shop
  - I go to a party on Saturday
  - I lost my friend in this shop
  - do you buy your clothes here too
  - do you remember what I said
taxi:
  goals:
    destination:
      supplies:
      - line: go the plane place, airport
        also: []
      - line: Park Hotel, no sorry, the Garden Hotel
        also: []
      - line: Could you drop me at the main railway station?
        also: []
      evades:
      - wait, I look for the address
      - where do tourists usually go
      change:
        line: Sorry, take me to the museum instead
        also: []
    boot:
      supplies:
      - line: one big box, put back
        also: []
      - line: no bags, oh wait, my suitcase is on the street!
        also: []
      - line: Only this handbag, and it can stay with me
        also: []
      evades:
      - is the boot big
      - do bags cost extra
      change:
        line: Oh, I have two more bags for the boot
        also: []
    route:
      supplies:
      - line: quick quick road, I late
        also: []
      - line: not the fast one, I want to take photos
        also: []
      - line: Let's take the scenic way, I'm in no hurry
        also: []
      evades:
      - which road has less traffic
      - I don't know the roads here, let me think
      change:
        line: Oh no, look at the time, take the fast road
        also: []
    duration:
      supplies:
      - line: how many minute we arrive
        also: []
      - line: is it one hour, no, how long really
        also: []
      - line: When do you reckon we'll get there?
        also: []
      evades:
      - I hate long rides
      - my watch has stopped so I don't know the time
    fare:
      supplies:
      - line: go there how much money
        also: []
      - line: is it ten dollars, or no, what's the price
        also: []
      - line: Roughly what will the meter come to?
        also: []
      evades:
      - taxis in my city are very cheap
      - I'll ask the price when we arrive
    pay_driver:
      supplies:
      - line: I have coin and paper money
        also: []
      - line: card, ah it's not working, ok cash
        also: []
      - line: I'll tap my credit card
        also: []
      evades:
      - I think my wallet is in the suitcase
      - do you like cash or card more
      change:
        line: Wait, I'll pay by phone instead
        also: []
  wanders:
  - can I open the window
  - who is the mayor of this city
  - it's my first time in this country
  - I feel a little car sick
  - how long are you a driver
  - What did I say when I got in?
train_ticket:
  goals:
    destination:
      supplies:
      - line: me go Oxford
        also: []
      - line: to Leeds, no sorry, Liverpool
        also: []
      - line: I need to get to Edinburgh tomorrow
        also:
        - day
      evades:
      - I forget the name of the town
      - where does the next train go
      change:
        line: wait, I want to go to York instead
        also: []
    day:
      supplies:
      - line: sleep one night then go
        also: []
      - line: today, no, too late, tomorrow
        also: []
      - line: This very afternoon, if possible
        also: []
      evades:
      - which day is cheaper
      - my friend didn't tell me the day yet
      change:
        line: sorry, can I go on Friday
        also: []
    ticket_type:
      supplies:
      - line: go and come back
        also: []
      - line: return, oh no, dad drives me home, so single
        also: []
      - line: One way only, please
        also: []
      evades:
      - what does single mean
      - I don't know if I come back by train
      change:
        line: Actually change it to a return
        also: []
    travel_class:
      supplies:
      - line: cheap seat ok
        also: []
      - line: not standard, today is my birthday, first!
        also: []
      - line: Ordinary class is fine by me
        also: []
      evades:
      - what's different in first class
      - I never sat in first class before
      change:
        line: can I change to first class
        also: []
    pay_ticket:
      supplies:
      - line: I use bank card
        also: []
      - line: card, no wait, I have coins, cash
        also: []
      - line: I'll put it on my debit card
        also: []
      evades:
      - my card is not working today
      - wait, I look what's in my wallet
      change:
        line: sorry, I want to pay with my phone
        also: []
    platform:
      supplies:
      - line: my train where stand
        also: []
      - line: which gate, I mean which platform
        also: []
      - line: Where do I go to catch it?
        also: []
      evades:
      - last time I went to wrong platform
      - the platforms here are very long
  wanders:
  - is there a cafe on the train
  - how fast is the train in kilometres
  - I love trains, I have a toy one
  - my little brother is crying
  - do you want to be a train driver
  - what did I just ask you
university_tutor:
  goals:
    essay_topic:
      supplies:
      - line: I write phone and child sleep
        also: []
      - line: It was going to be on robots, but no, it's about online learning now
        also: []
      - line: I'm looking at how remote work is reshaping small towns
        also: []
      evades:
      - I'm torn between several topics
      - Which topics do students usually choose?
      change:
        line: I'd like to switch my topic to facial recognition
        also: []
    argument:
      supplies:
      - line: I think technology make people more alone
        also: []
      - line: I'm not saying it's harmful in itself, rather that it widens inequality
        also: []
      - line: My claim is that convenience has come at the cost of our attention
        also: []
      evades:
      - I haven't worked out my position yet
      - Does the essay need only one main argument?
      change:
        line: I've changed my view, I now want to argue that the benefits outweigh the harm
        also: []
    sources:
      supplies:
      - line: I use government number and two book
        also: []
      - line: Not Wikipedia, well, only at first. Mainly a survey of two thousand students
        also: []
      - line: I'm drawing on a longitudinal study and interviews of my own
        also: []
      evades:
      - The library database was down so I couldn't look
      - I have some evidence in mind but I'd rather not say yet
      change:
        line: I'll drop those sources and use OECD data instead
        also: []
    objection:
      supplies:
      - line: they say tech give job, but more job is lost
        also: []
      - line: Critics call it a moral panic. I agreed at first, but no, the data shows real harm
        also: []
      - line: Some would say it's mere correlation, yet controlled experiments point the same way
        also: []
      evades:
      - I haven't read the other side yet
      - Do I really have to include opposing views?
    extension:
      supplies:
      - line: I sick last week, please give three more day
        also: []
      - line: I thought I wouldn't need longer, but my laptop died, so could I have a week?
        also: []
      - line: Might I hand it in a few days late, as I've had to cover extra shifts at work?
        also: []
      evades:
      - What happens to late work?
      - I'm not sure yet whether I'll need more time
      change:
        line: Could I make that extension two weeks instead?
        also: []
    requirements:
      supplies:
      - line: how many word I must write
        also: []
      - line: Is it five sources, or no, how many do we need?
        also: []
      - line: What are you expecting in terms of length and referencing?
        also: []
      evades:
      - I always go over the word limit
      - I'll read the requirements tonight
  wanders:
  - When are your office hours?
  - Is the campus cafe open during the holidays?
  - I've just joined the rowing club
  - I can't log in to my university email
  - What do you research yourself?
  - Could you remind me how I put it just now?
zoo:
  goals:
    animal:
      supplies:
      - line: I love black white bear, panda
        also:
        - describe
      - line: lion, no no, monkey is my best
        also: []
      - line: I've always adored penguins
        also: []
      evades:
      - I don't like snakes
      - so many animals, I can't choose
      change:
        line: now I like the elephant best
        also: []
    describe:
      supplies:
      - line: it fat, have black eye
        also: []
      - line: it's not small, it is very very big
        also: []
      - line: It has soft fur and a long tail
        also: []
      evades:
      - I don't know how to say what it looks like
      - you know what it looks like, you tell me
    feed:
      supplies:
      - line: give the orange long one
        also: []
      - line: carrot, no, they had it already, grass
        also: []
      - line: Let's give them some crunchy carrots
        also: []
      evades:
      - do rabbits bite
      - which food do they like more
      change:
        line: wait, I want to give them grass
        also: []
    pet:
      supplies:
      - line: my home have one small turtle
        also: []
      - line: I had a fish but not now, so no pet
        also: []
      - line: We've got two noisy parrots
        also: []
      evades:
      - my friend has a dog
      - is a snail a pet
      change:
        line: oh I forgot, I have a hamster too
        also: []
    show:
      supplies:
      - line: penguin play what time
        also: []
      - line: where is the dolphin, no, the penguin show
        also: []
      - line: When can we watch the penguins perform?
        also: []
      evades:
      - I saw a penguin show on TV
      - I will ask about the show later
  wanders:
  - what do pandas eat
  - how many teeth does a crocodile have
  - I come here with my grandpa
  - I lost my hat
  - are you scared of the lions
  - what did I tell you before
post_office:
  goals:
    send:
      supplies:
      - line: this big box, I want it go
        also: []
      - line: a letter, no sorry, a parcel
        also: []
      - line: I'd like to get this package in the post to Spain
        also:
        - where
      evades:
      - it's not a letter
      - can I send anything from here
      change:
        line: wait, I only send a postcard today
        also: []
    where:
      supplies:
      - line: go Japan, my friend there
        also: []
      - line: to Austria, no no, Australia
        also: []
      - line: It's off to my friend in Brazil
        also: []
      evades:
      - I can't find the address
      - can you send to every country
      change:
        line: oh, my friend moved, send it to France
        also: []
    inside:
      supplies:
      - line: in it have toy bear
        also: []
      - line: not food, only a scarf
        also: []
      - line: Just a couple of picture books
        also: []
      evades:
      - it's a secret, it's a surprise
      - why you need to know what's inside
      change:
        line: sorry, I forgot, I changed it, it's a T-shirt inside
        also: []
    price:
      supplies:
      - line: how many money I give
        also: []
      - line: is it five pounds? no? how much then
        also: []
      - line: What will the postage come to?
        also: []
      evades:
      - I hope it is not expensive
      - last time I paid a lot
    way:
      supplies:
      - line: fly, go in sky
        also: []
      - line: by sea, no, too slow, by plane
        also: []
      - line: Send it by ship, there's no rush
        also: []
      evades:
      - which one is faster
      - I can't decide air or sea
      change:
        line: wait, change it to sea please
        also: []
    pay:
      supplies:
      - line: money here, take
        also: []
      - line: I have no coins, oh but here is a note, take it
        also: []
      - line: There you go, that's the exact amount
        also: []
      evades:
      - oh no, my purse is at home
      - can I come back and pay tomorrow
  wanders:
  - what time do you close
  - who is the man on this stamp
  - my friend will be ten next week
  - my pen is not working
  - Mrs Green do you like your job
  - what did I just tell you
