id: customs
title: {en: Passport control and customs, zh: 入境与海关}
levels: [A2, B2]
audience: everyone
setting: {en: Your plane has landed in another country. Answer the officer's questions so that you can go in.,
  zh: 你乘坐的飞机降落在另一个国家。请回答入境官员的问题，顺利入境。}
learner: Traveller
character: {name: Officer Grant, role: a border officer at an airport, manner: serious but kind, voice: male}
details: {hotel: [Park Hotel, River Hotel, Garden Hotel, Star Hotel], visit_limit: [30 days, 60 days, 90 days], belt: [2, 5, 8],
  gift_limit: [$300, $500, $800]}
opening: [Hello. Please come up to the desk., Good afternoon. I have a few questions for you.]
closing: That's all. Welcome, and enjoy your stay!

facts:
  - {say: "Visitors can stay for up to {visit_limit}.", asked: ["How long can I stay?", "What is the longest I can stay?", "When must I leave the country?"]}
  - {say: "You can't bring in fresh fruit, meat, plants or seeds.", asked: ["What can't I bring in?", "Is fruit allowed?", "Which things are forbidden?"]}
  - {say: "Tea, sweets and biscuits in closed packets are fine.", asked: ["Can I bring tea?", "Is chocolate OK?", "Are snacks allowed?"]}
  - {say: "There is no tax on gifts under {gift_limit}.", asked: ["Do I have to pay tax?", "How many gifts can I bring?", "Is there a limit for presents?"]}
  - {say: "You must tell us about cash over $10,000.", asked: ["How much money can I bring?", "Is there a limit on cash?", "Do I have to tell you about my money?"]}
  - {say: Your own medicine is fine in its box., asked: ["Can I bring my medicine?", "Are my pills allowed?", "Do I need a letter from my doctor?"]}
  - {say: "Bags from your flight are at belt {belt}.", asked: ["Where can I get my luggage?", "Where is baggage claim?", "Which belt is my suitcase on?"]}
  - {say: Taxis and buses are just outside the main door., asked: ["Where can I get a taxi?", "How do I get to the city?", "Is there a bus to town?"]}
  - {say: "The toilets are after this desk, on the right.", asked: ["Where are the toilets?", "Can I use the bathroom?", "Is there a restroom here?"]}
  - {say: There is a bank in the main hall., asked: ["Where can I change money?", "Is there a cash machine?", "Where is the bank?"]}
  - {say: Pets need papers from a vet., asked: ["Can I bring my dog?", "Are animals allowed?", "What about my cat?"]}
  - {say: You need a special visa to take a job here., asked: ["Can I get a job here?", "Am I allowed to work?", "Do I need a work visa?"]}
  - {say: We ask every visitor the same questions., asked: ["Why are you asking me this?", "Is there a problem?", "Did I do something wrong?"]}
  - {say: You can't take photos or make calls here., asked: ["Can I take a photo?", "May I use my phone?", "Can I call my family?"]}
  - {say: Families can come to the desk together., asked: ["Can my family come with me?", "Can my mother stand here too?", "Do we go through together?"]}

goals:
  - id: documents
    title: {en: Hand over your passport, zh: 递上护照}
    answer: offer
    ask: {easy: ["Do you have your passport?", "Can I see your passport?"], medium: "May I see your passport and arrival card?",
      hard: "Would you pass me your passport and arrival card, please?"}
    examples: [Here is my passport., "Here you are, officer."]
    hint: {word: passport, frame: Here is my ___., example: Here is my passport., zh: 把护照交给官员，可以说 Here you are。}
  - id: purpose
    title: {en: Say why you have come, zh: 说明来访目的}
    answer: choice
    ask: {easy: ["Are you here for work or a holiday?", "Why are you visiting our country?"], medium: "What is the purpose of your visit?",
      hard: "Could you explain the purpose of your visit?"}
    examples: [I'm here on holiday., I've come for a business meeting.]
    choices: {a holiday: [holiday, holidays, vacation], work: [work, business, meeting], study: [study, studying, student],
      a visit: [visit my, visiting my, see my]}
    hint: {word: holiday, frame: I'm here on ___., example: I'm here on holiday., zh: 说明你是来度假、学习、工作还是探亲的。}
  - id: nights
    title: {en: Say how long you will stay, zh: 说明停留多久}
    answer: number
    ask: {easy: ["How long will you stay?", "How many nights will you be here?"], medium: "How long are you planning to stay?",
      hard: "How long do you intend to remain in the country?"}
    examples: [I'm staying for five nights., Two weeks.]
    done: Visitors can stay for up to {visit_limit}.
    hint: {word: nights, frame: I'm staying for ___ nights., example: I'm staying for five nights., zh: 说出你要待几晚或几周。}
  - id: staying
    title: {en: Say where you will stay, zh: 说明住在哪里}
    ask: {easy: ["Where will you stay?", "Where will you sleep tonight?"], medium: "Where will you be staying?",
      hard: "What arrangements have you made for accommodation?"}
    examples: [I'm staying at a hotel., I'll stay at my aunt's house.]
    hint: {word: hotel, frame: I'm staying at a ___., example: I'm staying at a hotel., zh: 说说你住酒店还是住亲友家，不用说真实地址。}
  - id: return_ticket
    title: {en: Say if you have a ticket home, zh: 说明有没有返程票}
    answer: yes_no
    ask: {easy: ["Do you have a ticket home?", "Do you have a return ticket?"], medium: "Have you booked your flight home?",
      hard: "Have you made arrangements for your return journey?"}
    examples: ["Yes, I have a return ticket.", My flight home is booked.]
    hint: {word: return ticket, frame: "Yes, I have a ___.", example: "Yes, I have a return ticket.", zh: 告诉官员你有没有买好回程的机票。}
  - id: declare
    title: {en: Say if you have anything to declare, zh: 说明有没有需要申报的物品}
    answer: yes_no
    ask: {easy: ["Do you have any food or gifts?", "Is there any food in your bags?"], medium: "Have you got anything to declare?",
      hard: "Are you carrying anything that needs to be declared?"}
    examples: [I have nothing to declare., "No, only my clothes."]
    hint: {word: declare, frame: I have nothing to ___., example: I have nothing to declare., zh: 说说你带了什么食品或礼物；没有就说 nothing to declare。}

branches:
  - {id: bag_check, title: {en: The officer checks your bag, zh: 官员要开包检查}, after: staying,
     say: "We are checking some bags today. Can I look inside yours?", examples: ["Do you want to look in my bag?", "Should I open my suitcase?"]}
  - {id: open_bag, title: {en: You open your bag, zh: 你打开了行李}, follows: bag_check, on: yes,
     say: "The check is finished, so you can close your bag.", examples: [Go ahead., Let me unzip it for you.]}
  - {id: refuse_check, title: {en: You do not want to open it, zh: 你不想开包}, follows: bag_check, on: no,
     say: "I have to check it, but I can use the X-ray machine.", examples: [I'd rather you didn't., Those are my private things.]}
  - {id: fresh_food, title: {en: You have fresh food, zh: 你带了生鲜食品},
     say: Fresh food can't come into the country. Please put it in this bin., examples: [I have an apple in my bag., I brought some sausages.]}
  - {id: missing_form, title: {en: Your arrival card needs attention, zh: 入境卡没填好}, after: documents,
     say: You need a new arrival card. We can fill it in together., examples: [I didn't fill in the form., I don't have an arrival card.]}
  - {id: lost_bag, title: {en: Your bag is missing, zh: 行李不见了},
     say: "The help desk next to belt {belt} will look for your bag.", examples: [I can't find my suitcase., My bag didn't arrive.]}

exam_points:
  - {kind: past_tense, after: documents, ask: "Where did you fly from?"}
  - {kind: future, after: nights, ask: "What will you do during your stay?"}
  - {kind: present_perfect, after: return_ticket, ask: {medium: "Which other countries have you visited this year?"}}
  - {kind: plural, after: declare, ask: "How many bags do you have?"}

words:
  - {text: customs, meaning: the place where bags are checked when you enter a country, zh: 海关, level: B1, example: They opened my bag at customs.}
  - {text: declare, meaning: to tell an officer what you are bringing in, zh: 申报, level: B2, example: I have nothing to declare.}
  - {text: purpose, meaning: the reason why you do something, zh: 目的, level: B1, example: "What is the purpose of your visit?"}
  - {text: visa, meaning: a paper or stamp that lets you enter a country, zh: 签证, level: B1, example: You need a visa to study here.}
  - {text: return ticket, meaning: a ticket to go somewhere and come back, zh: 往返票, level: A2, example: I have a return ticket for next Friday.}
  - {text: sightseeing, meaning: visiting interesting places, zh: 观光, level: A2, example: We are going sightseeing in the old town.}
  - {text: officer, meaning: a person who works for the police or the government, zh: 官员, level: B1, example: The officer looked at my passport.}
  - {text: accommodation, meaning: a place to stay, zh: 住处, level: B1, example: My school has found accommodation for me.}
  - {text: arrival card, meaning: a form that you fill in when you enter a country, zh: 入境卡, level: B1, example: Please write your address on the arrival card.}

culture: {en: "Australia and New Zealand have very strict rules about food, plants and seeds. If you are not sure about something, declare it: you can be fined for one forgotten apple.",
  zh: 澳大利亚和新西兰对食品、植物和种子的入境管理非常严格。拿不准就申报，哪怕忘了申报一个苹果也可能被罚款。}
