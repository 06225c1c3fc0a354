id: taxi
title: {en: Taking a taxi, zh: 乘坐出租车}
levels: [A1, B2]
audience: everyone
setting: {en: "You get into a taxi in a new city. Say where you want to go, chat with the driver and pay.",
  zh: 你在一座陌生的城市坐上了出租车。请告诉司机目的地，和司机聊一聊，最后付车费。}
learner: Passenger
character: {name: Rosa, role: a taxi driver, manner: chatty and cheerful, voice: female}
details: {hotel: [Park Hotel, River Hotel, Garden Hotel, Star Hotel], taxi_fare: [$18, $22, $25, $30], ride_minutes: [15, 20, 25],
  years_driving: [five, ten, twelve], sight: [old castle, flower market, science museum]}
opening: [Hello! Please get in., "Hi there! I'm Rosa, your driver."]
closing: Here we are! Have a lovely day.

facts:
  - {say: "The ride costs {taxi_fare}.", asked: ["How much will it cost?", "What is the fare?", "Is it expensive?"]}
  - {say: "The ride takes about {ride_minutes} minutes.", asked: ["How long will it take?", "Is it far?", "When will we arrive?"]}
  - {say: "I take cash, cards and phone payments.", asked: ["Do you take cards?", "Which ways can I pay?", "Do you accept Alipay?"]}
  - {say: "You should see the {sight}.", asked: ["What should I see here?", "Where do tourists go?", "What is the best place to visit?"]}
  - {say: "There are good, cheap restaurants by the river.", asked: ["Where can I eat?", "Do you know a good restaurant?", "Where is the best food?"]}
  - {say: "The {hotel} is clean and friendly.", asked: ["Do you know a good hotel?", "Where should I stay?", "Is the hotel nice?"]}
  - {say: "I have been a driver for {years_driving} years.", asked: ["How long have you been a driver?", "Do you like your job?", "Why did you become a taxi driver?"]}
  - {say: I was born in this city., asked: ["Where are you from?", "Do you live here?", "Are you from this city?"]}
  - {say: Pets can ride on the back seat., asked: ["Can I bring my dog?", "Are pets allowed?", "Can my cat come too?"]}
  - {say: Everyone must wear a seat belt., asked: ["Do I need a seat belt?", "Must I wear the belt?", "Can I take my seat belt off?"]}
  - {say: You can open or close the window., asked: ["Can I open the window?", "Could you close the window?", "Can I get some fresh air?"]}
  - {say: "Water is fine, but please don't eat or smoke.", asked: ["Can I eat in the taxi?", "May I drink here?", "Can I smoke?"]}
  - {say: There is a phone charger by your seat., asked: ["Can I charge my phone?", "Do you have a charger?", "Is there a USB port?"]}
  - {say: It will be sunny today and wet tomorrow., asked: ["What is the weather like?", "Will it rain?", "Do I need an umbrella?"]}
  - {say: I can give you a receipt at the end., asked: ["Can I have a receipt?", "Do you give receipts?", "Could you print the bill?"]}
  - {say: "A tip is nice, but it's your choice.", asked: ["Should I give a tip?", "How much do people tip?", "Is the tip included?"]}
  - {say: "The motorway is faster, but the river road is prettier.", asked: ["Which way is faster?", "Which road is better?"]}
  - {say: "Both roads cost the same, and bags are free.", asked: ["Does the river road cost more?", "Do I pay for my bags?"]}

goals:
  - id: destination
    title: {en: Say where you want to go, zh: 说明目的地}
    answer: place
    ask: {easy: ["Where do you want to go?", "Where can I take you?"], medium: "Where would you like to go?", hard: "Where are we heading today?"}
    examples: [Please take me to the Park Hotel., "To the airport, please."]
    hint: {word: take me, frame: Please take me to the ___., example: Please take me to the hotel., zh: 告诉司机你要去哪里。}
  - id: boot
    title: {en: Say if you have bags for the boot, zh: 说明有没有行李要放后备厢}
    answer: yes_no
    ask: {easy: ["Do you have any bags?", "Do you have any big bags?"], medium: "Do you have any luggage for the boot?",
      hard: "Have you got anything that needs to go in the boot?"}
    examples: ["Yes, I have one big suitcase.", "No, I don't have any bags."]
    hint: {word: suitcase, frame: I have one ___., example: I have one suitcase., zh: 说说你有没有行李。}
  - id: route
    title: {en: Choose the way, zh: 选择路线}
    answer: choice
    ask: {easy: ["Which road shall I take?", "The fast road or the river road?"], medium: "Shall I take the motorway or the road by the river?",
      hard: "Would you prefer the quicker motorway or the scenic river road?"}
    examples: ["The fast road, please.", Let's go by the river.]
    choices: {fast: [fast, faster, fastest], river: [river, pretty, beautiful], usual: [you choose, up to you, either]}
    hint: {word: fast, frame: Please take the ___ road., example: Please take the fast road., zh: 选择快的路（fast）或沿河风景好的路（river）。}
  - id: duration
    title: {en: Ask how long the ride takes, zh: 询问要多久才能到}
    answer: question
    ask: {easy: ["Any questions about the ride?", "Do you know how far it is?"],
      medium: "Is there anything you'd like to know about the journey time?", hard: "Is there anything you'd like to know about our arrival time?"}
    examples: ["How long will it take?", "Is it far from here?"]
    done: The ride takes about {ride_minutes} minutes.
    hint: {word: how long, frame: "How ___ will it take?", example: "How long will it take?", zh: 问司机路上要花多长时间。}
  - id: fare
    title: {en: Ask about the fare, zh: 询问车费}
    answer: question
    ask: {easy: ["Any questions before you pay?", "Do you know the price?"], medium: "Is there anything you'd like to know about the fare?",
      hard: "Is there anything you'd like to check about the fare?"}
    examples: ["How much is it?", "What is the fare?"]
    done: The whole ride costs {taxi_fare}.
    hint: {word: how much, frame: "How ___ is it?", example: "How much is it?", zh: 问司机车费是多少。}
  - id: pay_driver
    title: {en: Say how you will pay, zh: 说明付款方式}
    answer: choice
    ask: {easy: ["How will you pay?", "Will you pay by card or in cash?"], medium: "How would you like to pay?",
      hard: "How would you like to settle the fare?"}
    examples: [I'll pay in cash., "By card, please."]
    choices: {by card: [card, visa, mastercard], in cash: [cash, notes, coins], by phone: [phone, alipay, wechat]}
    hint: {word: cash / card, frame: I'll pay in ___., example: I'll pay in cash., zh: 说明你用现金（cash）还是银行卡（card）付款。}

branches:
  - {id: traffic_jam, title: {en: A traffic jam, zh: 堵车了}, after: route,
     say: "There is a traffic jam. Shall I try some small streets?", examples: [There is a lot of traffic., "Why have we stopped?"]}
  - {id: detour, title: {en: You try another street, zh: 你同意绕路}, follows: traffic_jam, on: yes,
     say: I will turn here. The price stays the same., examples: [Go for it., You know the city best.]}
  - {id: stay_put, title: {en: You stay on this road, zh: 你不想绕路}, follows: traffic_jam, on: no,
     say: We will stay on this road. The cars are moving again., examples: [Let's just wait here., "Keep to the main road, please."]}
  - {id: rain, title: {en: It starts to rain, zh: 下雨了}, after: duration,
     say: "It's raining, so I will stop right by the door.", examples: ["Look, it's raining.", I don't have an umbrella.]}
  - {id: hurry, title: {en: You are in a hurry, zh: 你赶时间},
     say: "I will do my best, but I must drive safely.", examples: [I'm in a hurry., "Can you drive faster?"]}
  - {id: carsick, title: {en: You feel sick, zh: 你晕车了},
     say: I will slow down and open the window., examples: [I feel sick., Please slow down.]}

exam_points:
  - {kind: past_tense, after: boot, ask: "When did you arrive in the city?"}
  - {kind: future, after: destination, ask: "How long will you be in the city?"}
  - {kind: present_perfect, after: route, ask: {medium: "What have you seen in the city so far?"}}

words:
  - {text: fare, meaning: the money that you pay for a ride, zh: 车费, level: B1, example: The fare to the airport is $30.}
  - {text: driver, meaning: a person who drives, zh: 司机, level: A1, example: The taxi driver knows the way.}
  - {text: boot, meaning: the place for bags at the back of a car, zh: 后备厢, level: B1, example: Put your suitcase in the boot.}
  - {text: seat belt, meaning: a belt that keeps you safe in a car, zh: 安全带, level: B1, example: Please put on your seat belt.}
  - {text: traffic jam, meaning: a long line of cars that cannot move, zh: 堵车, level: A2, example: We are late because of a traffic jam.}
  - {text: motorway, meaning: "a big, fast road", zh: 高速公路, level: A2, example: It is faster to take the motorway.}
  - {text: route, meaning: the way from one place to another, zh: 路线, level: B1, example: "Which route is the shortest?"}
  - {text: receipt, meaning: a paper that shows you have paid, zh: 收据, level: A2, example: "Can I have a receipt, please?"}
  - {text: scenic, meaning: with beautiful views, zh: 风景优美的, level: C1, example: We took the scenic route by the sea.}

culture: {en: The back of a car is the "boot" in Britain and the "trunk" in America. A London black-cab driver must learn thousands of streets for a test called the Knowledge.,
  zh: 汽车后备厢在英国叫 boot，在美国叫 trunk。伦敦黑色出租车的司机要记住成千上万条街道，通过一项叫 the Knowledge 的考试。}
