id: train_ticket
title: {en: Buying a train ticket, zh: 买火车票}
levels: [A1, B1]
audience: everyone
setting: {en: "You are at the station. Buy a ticket, and find out where your train leaves from.",
  zh: 你在火车站。请买一张车票，并问清楚在哪个站台上车。}
learner: Passenger
character: {name: Tom, role: a clerk at a station ticket office, manner: quick and friendly, voice: male}
details: {single_fare: [$12, $15, $18], return_fare: [$20, $22, $24], platform_number: [2, 4, 7, 9], minutes_past: [ten, twenty, a quarter],
  trip_time: [one hour, 90 minutes, two hours]}
opening: [Hello! This is the ticket office., "Good morning! Next, please."]
closing: Here is your ticket. Have a good trip!

facts:
  - {say: "A single is {single_fare}, and a return is {return_fare}.", asked: ["How much is a ticket?", "What does a return cost?", "What is the fare?"]}
  - {say: "Trains leave every hour, at {minutes_past} past.", asked: ["When is the next train?", "How often do the trains go?", "What time does the train leave?"]}
  - {say: "Your train leaves from platform {platform_number}.", asked: ["Which platform is it?", "Where is my train?", "How do I get to the platform?"]}
  - {say: "The trip takes {trip_time}.", asked: ["How long is the journey?", "How long does it take?", "When will I arrive?"]}
  - {say: You don't need to change trains., asked: ["Do I have to change trains?", "Is it a direct train?", "Where do I change?"]}
  - {say: "First class is $10 more, with bigger seats.", asked: ["How much is first class?", "What is the difference in first class?", "Is first class better?"]}
  - {say: There is a cafe on the train., asked: ["Can I buy food on the train?", "Is there a dining car?", "Where can I get a drink?"]}
  - {say: Dogs and bikes travel free., asked: ["Can I bring my dog?", "Can I take my bike?", "Are pets allowed?"]}
  - {say: The train has free Wi-Fi., asked: ["Is there Wi-Fi on the train?", "Can I charge my phone?", "Can I use the internet?"]}
  - {say: There are toilets here and on the train., asked: ["Where are the toilets?", "Is there a toilet on the train?", "Where is the restroom?"]}
  - {say: The last train is after ten at night., asked: ["When is the last train?", "Are there trains at night?", "How late do the trains run?"]}
  - {say: You can change your ticket for free., asked: ["Can I change my ticket?", "What if I miss the train?", "Can I get a refund?"]}
  - {say: You can take two big bags., asked: ["How much luggage can I take?", "Can I bring a big suitcase?", "Do I pay for my bags?"]}
  - {say: The waiting room is on platform 1., asked: ["Where can I wait?", "Is there a waiting room?", "Where can I sit down?"]}
  - {say: "You can pay by card, by phone or in cash.", asked: ["How can I pay?", My card doesn't work., "Do you take cash?"]}
  - {say: Students and children pay half price., asked: ["Is there a student discount?", "How much is a child's ticket?"]}

goals:
  - id: destination
    title: {en: Say where you are going, zh: 说明目的地}
    answer: place
    ask: {easy: ["Where do you want to go?", "Where are you going today?"], medium: "Where would you like to travel to?",
      hard: "Where are you heading today?"}
    examples: [I'd like a ticket to London., I'm going to Oxford.]
    hint: {word: ticket, frame: I'd like a ticket to ___., example: I'd like a ticket to London., zh: 说出你要去哪个城市。}
  - id: day
    title: {en: Say when you want to travel, zh: 说明出发时间}
    answer: date
    ask: {easy: ["Which day do you want to travel?", "When do you want to go?"], medium: "When would you like to travel?",
      hard: "When were you thinking of travelling?"}
    examples: [I want to go today., "Tomorrow morning, please."]
    hint: {word: tomorrow, frame: I want to go ___., example: I want to go tomorrow., zh: 说说你哪天出发。}
  - id: ticket_type
    title: {en: Choose a single or a return, zh: 选择单程票或往返票}
    answer: choice
    ask: {easy: ["Do you want a single or a return?", "One way, or there and back?"], medium: "Would you like a single or a return ticket?",
      hard: "Will that be a single or a return?"}
    examples: ["A return, please.", Just a single.]
    choices: {single: [single, one way, one-way], return: [return, round trip, round-trip]}
    done: A single is {single_fare}, and a return is {return_fare}.
    hint: {word: single / return, frame: I'd like a ___ ticket., example: I'd like a return ticket., zh: 选择单程票（single）或往返票（return）。}
  - id: travel_class
    title: {en: Choose first or standard class, zh: 选择座位等级}
    answer: choice
    ask: {easy: ["First class or standard class?", "Do you want to go first class?"], medium: "Would you like to travel in first class or standard?",
      hard: "Would you prefer first class or standard?"}
    examples: ["Standard class, please.", I'd like first class.]
    choices: {standard: [standard, second, economy], first: [first, first-class, business]}
    hint: {word: standard, frame: "___ class, please.", example: "Standard class, please.", zh: 选择普通座（standard）或一等座（first）。}
  - id: pay_ticket
    title: {en: Say how you will pay, zh: 说明付款方式}
    answer: choice
    ask: {easy: ["Will you pay by card or in cash?", "How do you want to pay?"], medium: "How would you like to pay?",
      hard: "How would you prefer to pay?"}
    examples: ["By card, please.", I'll pay in cash.]
    choices: {by card: [card, visa, mastercard], in cash: [cash, notes, coins], by phone: [phone, alipay, wechat]}
    hint: {word: card / cash, frame: I'll pay by ___., example: I'll pay by card., zh: 说明你用银行卡（card）还是现金（cash）付款。}
  - id: platform
    title: {en: Ask which platform, zh: 询问在哪个站台上车}
    answer: question
    ask: {easy: ["Any questions about finding your train?", "Do you know where your train is?"],
      medium: "Is there anything you'd like to know about finding your train?",
      hard: "Is there anything you'd like to check before you look for your train?"}
    examples: ["Which platform is it?", "Where does the train leave from?"]
    done: Your train leaves from platform {platform_number}, over the bridge.
    hint: {word: platform, frame: "Which ___ is it?", example: "Which platform is it?", zh: 问一问火车从哪个站台出发。}

branches:
  - {id: train_full, title: {en: That train is full, zh: 那趟车没座了}, after: day,
     say: "That train is nearly full. Can you go one hour later?", examples: ["Is the train full?", "Are there any seats left?"]}
  - {id: later_train, title: {en: You take a later train, zh: 你改坐下一趟}, follows: train_full, on: yes,
     say: The later train is much quieter., examples: [An hour later is fine., I'll take the next one.]}
  - {id: same_train, title: {en: You need that train, zh: 你必须坐那一趟}, follows: train_full, on: no,
     say: I have found one last seat on that train., examples: [I have to be on that one., I'd miss my meeting.]}
  - {id: delay, title: {en: The trains are running late, zh: 列车晚点}, after: pay_ticket,
     say: Your train may be ten minutes late., examples: ["Is the train on time?", "Will the train be late?"]}
  - {id: discount, title: {en: A cheaper ticket, zh: 优惠票},
     say: Students and children pay half price., examples: ["Is there a student discount?", I'm a student.]}
  - {id: missed_train, title: {en: You missed a train, zh: 你没赶上火车},
     say: I can get you a new ticket., examples: [I missed my train., My train has already left.]}

exam_points:
  - {kind: future, after: day, ask: "What time will you travel?"}
  - {kind: plural, after: ticket_type, ask: "How many bags are you taking?"}
  - {kind: present_perfect, after: travel_class, ask: {medium: "Have you travelled on this line before?"}}

words:
  - {text: single, meaning: a ticket to go one way, zh: 单程票, level: B1, example: "A single to Oxford, please."}
  - {text: return, meaning: a ticket to go and come back, zh: 往返票, level: A2, example: "I'm coming back tonight, so I need a return."}
  - {text: platform, meaning: the place where you get on a train, zh: 站台, level: A2, example: The train leaves from platform 4.}
  - {text: ticket, meaning: a paper that shows you have paid to travel, zh: 车票, level: A1, example: I need a ticket to London.}
  - {text: first class, meaning: the best and most expensive seats, zh: 一等座, level: B1, example: The seats are bigger in first class.}
  - {text: standard, meaning: "usual, not special", zh: 普通的, level: B2, example: A standard ticket is cheaper than first class.}
  - {text: direct, meaning: "going all the way, with no change of train", zh: 直达的, level: B1, example: "Is there a direct train to York?"}
  - {text: fare, meaning: the money that you pay for a ride, zh: 票价, level: B1, example: The train fare is $20.}
  - {text: delay, meaning: a time when something is late, zh: 晚点, level: B1, example: Our train has a short delay.}

culture: {en: In Britain you buy a "single" or a "return". In America the same tickets are "one-way" and "round-trip".,
  zh: 单程票和往返票在英国叫 single 和 return，在美国叫 one-way 和 round-trip。}
