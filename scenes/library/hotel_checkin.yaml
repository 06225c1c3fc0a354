id: hotel_checkin
title: {en: Hotel check-in, zh: 酒店入住}
levels: [A1, B2]
audience: everyone
setting: {en: "You arrive at a hotel. Get a room, and find out what you need to know.",
  zh: 你到了一家酒店。请办理入住，并问清楚你需要知道的事。}
learner: Guest
character: {name: Sam, role: the receptionist at a hotel, manner: warm and helpful, voice: male}
details: {hotel: [Park Hotel, River Hotel, Garden Hotel, Star Hotel], price: [$70, $80, $95, $110], breakfast_price: [$8, $10, $12],
  breakfast_time: ["6:30 to 9:30", "7:00 to 10:00", "7:30 to 10:30"], checkout: ["10:30", "11:00", "12:00"], room_number: [204, 312, 408, 517],
  password: [sunshine, welcome, blue sky]}
totals: {nightly_price: price - 10 * too_expensive, total: "(price - 10 * too_expensive) * nights"}
opening: ["Hello! Welcome to the {hotel}.", "Good afternoon, and welcome to the {hotel}."]
closing: Here is your key to room {room_number}. Enjoy your stay!

facts:
  - {say: "Any room is {nightly_price} a night.", asked: ["How much is the room?", "What is the price for one night?", "Is it expensive?"]}
  - {say: "Breakfast costs {breakfast_price} extra.", asked: ["How much is breakfast?", "Is breakfast included?", "Is the breakfast free?"]}
  - {say: "Breakfast is from {breakfast_time}, in the cafe downstairs.", asked: ["What time is breakfast?", "Where can I have breakfast?", "When does breakfast start?"]}
  - {say: "Check-out is at {checkout}.", asked: ["What time is check-out?", "When do I have to leave the room?", "Can I check out late?"]}
  - {say: "The Wi-Fi is free, and the password is {password}.", asked: ["Do you have Wi-Fi?", "What is the Wi-Fi password?", "Can I use the internet?"]}
  - {say: Small dogs and cats are welcome., asked: ["Can I bring my dog?", "Are pets allowed?", "Is my cat OK in the room?"]}
  - {say: "We have a small gym, but no swimming pool.", asked: ["Is there a swimming pool?", "Do you have a gym?", "Where can I swim?"]}
  - {say: "Parking is free, behind the hotel.", asked: ["Where can I park my car?", "Do you have parking?", "Is parking free?"]}
  - {say: The lift is on your left., asked: ["Where is the lift?", "Is there an elevator?", "How do I get to my room?"]}
  - {say: There is a good restaurant next door., asked: ["Where can I eat dinner?", "Is there a restaurant near here?", "Can you recommend a restaurant?"]}
  - {say: The station and the shops are five minutes away on foot., asked: ["How far is the station?", "Is there a supermarket nearby?", "How do I get to the city centre?"]}
  - {say: "Every room has a shower, towels, a TV and air conditioning.", asked: ["Does the room have a TV?", "Is there a bathroom in the room?", "Is there air conditioning?"]}
  - {say: I can call a taxi for you at any time., asked: ["Can you call a taxi for me?", "How can I get to the airport?", "Where can I find a taxi?"]}
  - {say: You cannot smoke in the hotel., asked: ["Can I smoke in the room?", "Do you have a smoking room?", "Is smoking allowed?"]}
  - {say: We can keep your bags here for free., asked: ["Can I leave my bags here?", "Can you keep my luggage?", "Do you have a luggage room?"]}
  - {say: Someone is at this desk all day and all night., asked: ["Is reception open at night?", "Can I come back late?", "Who can I call if I need help?"]}
  - {say: The old town and the park are lovely., asked: ["What can I see near here?", "Where should I visit?", "What is there to do in this city?"]}
  - {say: "We have single, double, twin and family rooms.", asked: ["What kinds of room do you have?", "Do you have a room with two beds?", My son is with us.]}
  - {say: "You can pay by card, by phone or in cash.", asked: ["How can I pay?", My card doesn't work., "Do you take cash?"]}
  - {say: "Breakfast is eggs, bread, fruit, tea and coffee.", asked: ["What is for breakfast?", "Is there a vegetarian breakfast?"]}
  - {say: "The total is {total}.", asked: ["How much is it altogether?", "What is the total?", "How much do I pay?"]}

goals:
  - id: request
    title: {en: Say that you want a room, zh: 说明你要入住}
    implied: true
    ask: {easy: ["How can I help you?", "What can I do for you?"], medium: "How can I help you today?", hard: "How may I help you today?"}
    examples: ["I'd like a room, please.", I have a reservation.]
    hint: {word: room, frame: "I'd like a ___, please.", example: "I'd like a room, please.", zh: 告诉前台你想要一个房间。}
  - id: name
    title: {en: Give your name, zh: 告诉对方你的名字}
    answer: name
    ask: {easy: ["What is your name, please?", "Can I have your name, please?"], medium: "Could I have your name, please?",
      hard: "Could you tell me what name the booking should be under?"}
    examples: [My name is Li Ming., I'm Anna Smith.]
    hint: {word: name, frame: My name is ___., example: My name is Li Ming., zh: 说出你的名字，编一个也可以。}
  - id: nights
    title: {en: Say how long you will stay, zh: 说明要住几晚}
    answer: number
    ask: {easy: ["How many nights will you stay?", "How long will you stay?"], medium: "How many nights will you be staying?",
      hard: "How long were you thinking of staying with us?"}
    examples: ["Two nights, please.", I will stay for three days.]
    done: Any room is {nightly_price} a night.
    hint: {word: nights, frame: "For ___ nights, please.", example: "For two nights, please.", zh: 说出你要住几晚。}
  - id: room
    title: {en: Choose a room, zh: 选择房型}
    answer: choice
    ask: {easy: ["What kind of room would you like?", "Do you want one bed or two beds?"],
      medium: "Would you like a single, double, twin or family room?", hard: "What sort of room would suit you best?"}
    examples: ["A single room, please.", I'd like a double.]
    choices: {single: [single, one bed, one person], double: [double, big bed, large bed], twin: [twin, two beds, two bed],
      family: [family room, for my family, suite]}
    hint: {word: single / double, frame: I'd like a ___ room., example: I'd like a double room., zh: 选择单人间（single）或双人间（double）。}
  - id: payment
    title: {en: Say how you will pay, zh: 说明付款方式}
    answer: choice
    ask: {easy: ["How will you pay?", "Will you pay by card or in cash?"], medium: "How would you like to pay?",
      hard: "How would you prefer to settle the bill?"}
    examples: [I will pay by card., "Cash, please."]
    choices: {by card: [card, visa, mastercard], in cash: [cash, notes, coins], by phone: [with my phone, by phone, alipay]}
    hint: {word: card / cash, frame: I'll pay by ___., example: I'll pay by card., zh: 说明你用银行卡（card）还是现金（cash）付款。}
  - id: breakfast
    title: {en: Ask about breakfast, zh: 询问早餐的情况}
    answer: question
    ask: {easy: ["Any questions about breakfast?", "Do you have any questions about breakfast?"],
      medium: "Is there anything you'd like to know about breakfast?", hard: "Is there anything I can tell you about breakfast?"}
    examples: ["What time is breakfast?", "How much is breakfast?"]
    done: Breakfast is in the cafe from {breakfast_time}, and it costs {breakfast_price}.
    hint: {word: breakfast, frame: "What time is ___?", example: "What time is breakfast?", zh: 问一问早餐的时间或价格。}

branches:
  - {id: room_not_ready, title: {en: The room is not ready, zh: 房间还没准备好}, after: room,
     say: "Your room is not ready yet. Can you wait for 20 minutes?", examples: ["Is my room ready now?", "Can I go to my room right away?"]}
  - {id: will_wait, title: {en: You agree to wait, zh: 你同意等}, follows: room_not_ready, on: yes,
     say: Please have a free drink while you wait., examples: [I'll sit in the lobby., Twenty minutes is fine.]}
  - {id: cannot_wait, title: {en: You cannot wait, zh: 你不想等}, follows: room_not_ready, on: no,
     say: "I will give you another room now, for the same price.", examples: [I can't wait. I am very tired., That is too long to wait.]}
  - {id: too_expensive, title: {en: The price is too high, zh: 价格太高},
     say: "I can take $10 off the usual {price} a night.", examples: [That is too expensive., "Do you have a cheaper room?"]}
  - {id: quiet_room, title: {en: A quiet room, zh: 想要安静的房间}, after: nights,
     say: "I will give you a quiet room, away from the street.", examples: [I need a quiet room., I don't like noise.]}
  - {id: lost_luggage, title: {en: Your bag is lost, zh: 行李丢了},
     say: "I will help you find your bag. What does it look like?", examples: [I lost my suitcase., My bag did not arrive.]}

exam_points:
  - {kind: past_tense, after: name, ask: "How did you hear about our hotel?"}
  - {kind: future, after: nights, ask: "What time will you leave on your last day?"}
  - {kind: plural, after: room, ask: "How many bags do you have?"}
  - {kind: present_perfect, after: payment, ask: {medium: "Have you stayed with us before?"}}

words:
  - {text: reservation, meaning: a room or table that is kept for you, zh: 预订, level: B1, example: I have a reservation for two nights.}
  - {text: check in, meaning: to say you have arrived and get your key, zh: 办理入住, level: A2, example: We can check in at three o'clock.}
  - {text: check-out, meaning: the time when you leave a hotel, zh: 退房, level: B1, example: Check-out is at eleven.}
  - {text: single room, meaning: a room for one person, zh: 单人间, level: A2, example: "I am travelling alone, so I need a single room."}
  - {text: double room, meaning: a room with one big bed for two people, zh: 双人间（大床房）, level: A2, example: My parents have booked a double room.}
  - {text: twin room, meaning: a room with two beds, zh: 双床房, level: B1, example: My friend and I would like a twin room.}
  - {text: included, meaning: already part of the price, zh: 包含在内, level: B1, example: Breakfast is included in the price.}
  - {text: lift, meaning: a machine that takes you up and down in a building, zh: 电梯, level: A2, example: Take the lift to the third floor.}
  - {text: discount, meaning: money taken off the usual price, zh: 折扣, level: B1, example: Students get a ten percent discount.}
  - {text: settle the bill, meaning: to pay what you owe, zh: 结账, level: B2, example: I would like to settle the bill before I leave.}

culture: {en: "In Britain the floor at street level is the ground floor, and the first floor is above it. In America the first floor is at street level.",
  zh: 在英国，和街道齐平的那层叫 ground floor，它上面一层才是 first floor；在美国，first floor 就是一楼。}
