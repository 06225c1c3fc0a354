id: airport_checkin
title: {en: Airport check-in, zh: 机场值机}
levels: [A1, B2]
audience: everyone
setting: {en: "You are at the airport. Check in for your flight, and find out where to go next.",
  zh: 你在机场。请办理登机手续，并问清楚接下来该去哪里。}
learner: Passenger
character: {name: Maria, role: the check-in agent at an airport, manner: calm and friendly, voice: female}
details: {airline: [Blue Sky Air, Sunbird Air, Silver Wings], gate_number: [7, 12, 23, 31], boarding_time: ["10:15", "11:40", "2:20", "4:45"],
  weight_limit: [20, 23], bag_fee: [$30, $40, $50]}
opening: ["Hello! Welcome to {airline}.", "Hello there. This is the {airline} desk."]
closing: Here is your boarding pass. Have a good flight!

facts:
  - {say: "One bag of up to {weight_limit} kilos is free.", asked: ["How heavy can my bag be?", "What is the weight limit?", "How many bags can I take?"]}
  - {say: "A heavy bag or an extra bag costs {bag_fee}.", asked: ["How much is an extra bag?", "What is the fee for a heavy bag?", "How much do I have to pay?"]}
  - {say: "Your flight boards at gate {gate_number} at {boarding_time}.", asked: ["Which gate is it?", "What time is boarding?", "When do I get on the plane?"]}
  - {say: You can take one small bag on the plane., asked: ["Can I take my backpack on the plane?", "Is hand luggage allowed?", "Can I keep this small bag with me?"]}
  - {say: Small pets can fly in a pet box., asked: ["Can I bring my dog?", "Are pets allowed on the plane?", "Can my cat fly with me?"]}
  - {say: Meals and drinks are free on the plane., asked: ["Is there food on the plane?", "Do I have to pay for drinks?", "Will we get lunch?"]}
  - {say: "Security is straight ahead, and it takes about 15 minutes.", asked: ["Where is security?", "How long does security take?", "Is there a long queue at security?"]}
  - {say: "The toilets are behind you, on the left.", asked: ["Where are the toilets?", "Is there a restroom near here?", "Where is the bathroom?"]}
  - {say: There are shops and cafes after security., asked: ["Where can I get a coffee?", "Is there a duty-free shop?", "Where can I buy something to eat?"]}
  - {say: "Only small bottles, up to 100 millilitres, can go through security.", asked: ["Can I take my water?", "Can I bring liquids?", "Is this bottle OK?"]}
  - {say: Keep laptops and batteries with you on the plane., asked: ["Can I take my laptop?", "Where should I put my power bank?", "Are batteries allowed?"]}
  - {say: Knives and big scissors can't go in hand luggage., asked: ["Can I bring scissors?", "Can I take a knife on the plane?", "What can't I take in my hand luggage?"]}
  - {say: "The airport has free Wi-Fi, but the plane has none.", asked: ["Is there Wi-Fi?", "Can I use the internet on the plane?", "Does the airport have free internet?"]}
  - {say: Every seat has a screen with films and games., asked: ["Can I watch a film on the plane?", "Is there a TV?", "What can I do during the flight?"]}
  - {say: You can change money at the bank next to security., asked: ["Where can I change money?", "Is there a cash machine?", "Is there a bank here?"]}
  - {say: Business class is full today., asked: ["Can I get an upgrade?", "Can I sit in business class?", "How much is a better seat?"]}
  - {say: "We have window, middle and aisle seats, all at no extra cost.", asked: ["Which seats do you have?", "Does a window seat cost more?", "Can we sit together?"]}
  - {say: "You can pay by card, by phone or in cash.", asked: ["How can I pay the fee?", "Do you take cash?", My card doesn't work.]}
  - {say: "I can order a meal with no meat, nuts or milk.", asked: ["Is there vegetarian food?", "Can I have a special meal?"]}

goals:
  - id: flight
    title: {en: Give your flight and destination, zh: 说明航班和目的地}
    answer: place
    ask: {easy: ["Where are you flying today?", "Where are you going today?"], medium: "Where are you flying to today?",
      hard: "Could you tell me where you're heading today?"}
    examples: [I'm flying to London., I'd like to check in for my flight to New York.]
    hint: {word: flying, frame: I'm flying to ___., example: I'm flying to London., zh: 说出你要飞往哪里，也可以加上航班号。}
  - id: passport
    title: {en: Show your passport, zh: 出示护照}
    answer: offer
    ask: {easy: ["Can I see your passport, please?", "Do you have your passport?"], medium: "Could I see your passport, please?",
      hard: "Would you mind showing me your passport?"}
    examples: [Here is my passport., Here you are.]
    hint: {word: passport, frame: Here is my ___., example: Here is my passport., zh: 把护照递给对方，可以说 Here you are。}
  - id: bags
    title: {en: Say how many bags you have, zh: 说明有几件行李}
    answer: number
    ask: {easy: ["How many bags do you have?", "How many bags are you taking?"], medium: "How many bags are you checking in?",
      hard: "How many pieces of luggage will you be checking in?"}
    examples: [I have one suitcase., "Two bags, please."]
    hint: {word: bag, frame: I have ___ bags., example: I have two bags., zh: 说出你有几件行李；没有的话也可以直接说。}
  - id: seat
    title: {en: Choose a seat, zh: 选择座位}
    answer: choice
    ask: {easy: ["Where would you like to sit?", "Would you like a window seat?"], medium: "Would you prefer a window seat or an aisle seat?",
      hard: "Which seat would suit you best?"}
    examples: ["A window seat, please.", I'd like an aisle seat.]
    choices: {window: [window, look outside, see outside], aisle: [aisle, isle, corridor], middle: [middle, centre, center],
      standard: [any seat, anywhere, don't mind]}
    hint: {word: window / aisle, frame: "I'd like a ___ seat, please.", example: "I'd like a window seat, please.", zh: 选择靠窗（window）或靠过道（aisle）的座位。}
  - id: gate
    title: {en: Ask about the gate and boarding time, zh: 询问登机口和登机时间}
    answer: question
    ask: {easy: ["Any questions about your gate?", "Do you know where to go next?"], medium: "Is there anything you'd like to know about boarding?",
      hard: "Is there anything you'd like to check about boarding before you go?"}
    examples: ["Which gate do I go to?", "What time does boarding start?"]
    done: Go to gate {gate_number}. Boarding starts at {boarding_time}.
    hint: {word: gate, frame: "Which ___ do I go to?", example: "Which gate do I go to?", zh: 问一问登机口在哪里、几点登机。}

branches:
  - {id: heavy_bag, title: {en: Your bag is too heavy, zh: 行李超重了}, after: bags,
     say: "Your bag is too heavy. Can you pay {bag_fee} for it?", examples: [My bag is very heavy., I think my suitcase is overweight.]}
  - {id: refuse_fee, title: {en: You refuse the fee, zh: 你拒绝付超重费}, follows: heavy_bag, on: no,
     say: "Take a few things out of the bag, and there is no fee.", examples: [I don't want to pay the fee., That fee is too expensive.]}
  - {id: pay_fee, title: {en: You pay the fee, zh: 你支付超重费}, follows: heavy_bag, on: yes,
     say: "That's {bag_fee}, and here is your receipt.", examples: ["Fine, I'll pay it.", Here's my card.]}
  - {id: delay, title: {en: The flight is late, zh: 航班延误}, after: seat,
     say: "Your flight may be a little late, so here is a free drink.", examples: ["Is my flight on time?", "Is the plane late?"]}
  - {id: special_meal, title: {en: A special meal, zh: 需要特殊餐食},
     say: I will order a special meal for you., examples: [I don't eat meat., "Can I have a vegetarian meal?"]}
  - {id: nervous, title: {en: You are afraid of flying, zh: 你害怕坐飞机},
     say: "Flying is very safe, and we will look after you.", examples: [I'm afraid of flying., I feel nervous about the flight.]}

exam_points:
  - {kind: past_tense, after: passport, ask: "When did you book your flight?"}
  - {kind: future, after: flight, ask: "When will you fly back?"}
  - {kind: plural, after: bags, ask: "What things are you taking on the plane?"}
  - {kind: present_perfect, after: seat, ask: {medium: "Where have you flown with us before?"}}

words:
  - {text: passport, meaning: a small book that says who you are when you travel, zh: 护照, level: A2, example: Show your passport at the desk.}
  - {text: flight, meaning: a trip in a plane, zh: 航班, level: A2, example: My flight to Paris leaves at ten.}
  - {text: luggage, meaning: the bags that you travel with, zh: 行李, level: A2, example: I have two pieces of luggage.}
  - {text: boarding pass, meaning: the card that lets you get on a plane, zh: 登机牌, level: B1, example: Your seat number is on your boarding pass.}
  - {text: boarding, meaning: getting on a plane, zh: 登机, level: B1, example: Boarding starts at nine o'clock.}
  - {text: gate, meaning: the door where you get on a plane, zh: 登机口, level: A2, example: Our plane leaves from gate 12.}
  - {text: aisle, meaning: the space where you walk between seats, zh: 过道, level: B2, example: Please keep your bags out of the aisle.}
  - {text: fee, meaning: money that you pay for a service, zh: 费用, level: B1, example: There is a fee for a second bag.}
  - {text: security, meaning: the place where people and bags are checked, zh: 安检, level: B1, example: We went through security in ten minutes.}
  - {text: destination, meaning: the place that you are going to, zh: 目的地, level: B1, example: Our destination is Sydney.}
  - {text: delay, meaning: a time when something is late, zh: 延误, level: B1, example: There is a delay of one hour.}

culture: {en: "An airport gate usually closes 15 to 20 minutes before the plane leaves, so go by the boarding time. The s in \"aisle\" is silent, and the word sounds like \"I'll\".",
  zh: 登机口通常在起飞前 15 到 20 分钟关闭，所以要以登机时间为准。aisle 里的 s 不发音，读起来和 I'll 一样。}
