id: host_family
title: {en: Meeting your host family, zh: 初到寄宿家庭}
levels: [A2, B2]
audience: everyone
setting: {en: "You are studying abroad, and you have just arrived at your host family's house. Get to know your host and the rules of the house.",
  zh: 你出国学习，刚到寄宿家庭。请和房东互相认识一下，并了解家里的规矩。}
learner: Student
character: {name: Mrs Taylor, role: the host who is welcoming you to her home, manner: warm and chatty, voice: female}
details: {dinner_time: [six, half past six, seven], home_by: [eight, half past eight, nine], host_pet: [dog, cat], school_bus: [5, 11, 42],
  tonight_meal: [vegetable pie, roast chicken, tomato pasta]}
opening: [Hello! You must be our new student. Come in!, Welcome! I'm Mrs Taylor.]
closing: Now go and unpack. Make yourself at home!

facts:
  - {say: "Dinner is at {dinner_time}, and breakfast is at 7:30.", asked: ["What time is dinner?", "When is breakfast?", "When do we eat?"]}
  - {say: "We're having {tonight_meal} tonight.", asked: ["What is for dinner?", "What are we eating tonight?", "What are you cooking?"]}
  - {say: "Your room is upstairs, next to the bathroom.", asked: ["Where is my room?", "Where is the bathroom?", "Where will I sleep?"]}
  - {say: "Bus {school_bus} gets to the school in fifteen minutes.", asked: ["How do I get to school?", "Which bus do I take?", "Is the school far?"]}
  - {say: The Wi-Fi password is on the fridge., asked: ["What is the Wi-Fi password?", "Do you have internet?", "Can I use the Wi-Fi?"]}
  - {say: I do the washing on Saturdays., asked: ["Where can I wash my clothes?", "Can I use the washing machine?", "Who does the laundry?"]}
  - {say: "I live with my husband and our daughter, Sophie.", asked: ["Who lives here?", "Do you have children?", "How many people are in your family?"]}
  - {say: "We have a friendly old {host_pet} called Biscuit.", asked: ["Do you have any pets?", "What is your pet's name?", "Are there animals in the house?"]}
  - {say: You can shower at any time before ten., asked: ["When can I take a shower?", "Is there hot water?", "Where are the towels?"]}
  - {say: Help yourself to snacks and drinks in the kitchen., asked: ["Can I use the kitchen?", "Can I have a snack?", "May I cook?"]}
  - {say: Friends can visit if you ask me first., asked: ["Can I invite friends?", "Can my friend come for dinner?", "Are visitors allowed?"]}
  - {say: The tap water is safe to drink., asked: ["Can I drink the tap water?", "Where can I get hot water to drink?", "Is the water safe?"]}
  - {say: "I'm a nurse, and I love gardening.", asked: ["What is your job?", "What are your hobbies?", "What do you do?"]}
  - {say: There is a supermarket at the end of the road., asked: ["Is there a shop nearby?", "Where can I buy things?", "Where is the supermarket?"]}
  - {say: You can call me Mrs Taylor or Jane., asked: ["What should I call you?", "What is your first name?", "Can I use your first name?"]}
  - {say: "I can easily cook without meat, nuts or milk.", asked: [I don't eat meat., "Can you cook vegetarian food?", I have an allergy.]}
  - {say: "Our rules are shoes off, home by {home_by} and quiet after ten.", asked: ["What are the house rules?", "What time must I be home?"]}
  - {say: "You could help with the dishes, the cooking or the shopping.", asked: ["How can I help?", "What jobs can I do?"]}

goals:
  - id: name
    title: {en: Introduce yourself, zh: 介绍自己}
    answer: name
    ask: {easy: ["What is your name, dear?", "What shall I call you?"], medium: "What would you like us to call you?",
      hard: "What do you like to be called?"}
    examples: [My name is Li Na., Please call me Kevin.]
    hint: {word: call me, frame: Please call me ___., example: Please call me Kevin., zh: 告诉房东怎么称呼你，名字可以编一个。}
  - id: trip
    title: {en: Say how your journey was, zh: 说说旅途怎么样}
    ask: {easy: ["How was your trip?", "Did you have a good trip?"], medium: "How was your journey?", hard: "How did your journey go?"}
    examples: ["It was long, but it was fine.", The flight was very good.]
    hint: {word: long, frame: "It was ___, but it was fine.", example: "It was long, but it was fine.", zh: 说说路上顺不顺利、累不累。}
  - id: food
    title: {en: Say what you like and do not like to eat, zh: 说说你爱吃和不吃的东西}
    ask: {easy: ["What food do you like?", "Is there any food you don't like?"], medium: "What kind of food do you enjoy?",
      hard: "What should I bear in mind when I'm cooking for you?"}
    examples: [I like rice and chicken., I don't eat pork.]
    hint: {word: like, frame: "I like ___, but I don't like ___.", example: "I like rice, but I don't like cheese.", zh: 说说你喜欢吃什么、不吃什么。}
  - id: rules
    title: {en: Ask about the house rules, zh: 询问家里的规矩}
    answer: question
    ask: {easy: ["Any questions about the house rules?", "Any questions about living with us?"],
      medium: "Is there anything you'd like to know about the house rules?", hard: "Is there anything you'd like to ask about how we do things here?"}
    examples: ["What are the house rules?", "What time do I have to be home?"]
    done: Our rules are shoes off, home by {home_by} and quiet after ten.
    hint: {word: rules, frame: "What are the house ___?", example: "What are the house rules?", zh: 问一问家里有什么规矩，比如几点前要回家。}
  - id: chores
    title: {en: Offer to help in the house, zh: 主动提出帮忙做家务}
    answer: choice
    ask: {easy: ["Which job can you help with at home?", "How can you help around the house?"], medium: "Which job around the house would you like?",
      hard: "Which bit of the housework would you be happy to take on?"}
    examples: [I can wash the dishes., I'd like to help with the cooking.]
    choices: {the dishes: [dishes, dish, wash up], the cooking: [cook, cooking, dinner], the cleaning: [clean, cleaning, tidy],
      the rubbish: [rubbish, trash, garbage], the table: [table], the garden: [garden, flowers, plants], our pet: [pet, dog, cat],
      the shopping: [shopping], the washing: [laundry, clothes]}
    hint: {word: wash, frame: I can ___ the dishes., example: I can wash the dishes., zh: 说说你愿意帮忙做什么家务。}
  - id: wake
    title: {en: Say when you get up, zh: 说说你几点起床}
    answer: time
    ask: {easy: ["What time do you get up?", "When will you get up tomorrow?"], medium: "What time do you usually get up?",
      hard: "What time are you likely to be up and about?"}
    examples: [I get up at seven., Please wake me at half past six.]
    hint: {word: get up, frame: I get up at ___., example: I get up at seven., zh: 说说你早上几点起床。}

branches:
  - {id: outing, title: {en: A family trip, zh: 全家出游}, after: chores,
     say: "We're going to the seaside on Sunday. Would you like to come?", examples: ["What do you do at the weekend?", "Do you have plans for Sunday?"]}
  - {id: join, title: {en: You will join them, zh: 你愿意一起去}, follows: outing, on: yes,
     say: I'll make an extra sandwich for you., examples: [I'd love to., That sounds wonderful.]}
  - {id: stay_in, title: {en: You would rather not go, zh: 你不想去}, follows: outing, on: no,
     say: You can come with us another weekend., examples: [I think I'll stay at home and rest., I have to study that day.]}
  - {id: cold_room, title: {en: Your room is cold, zh: 房间有点冷}, after: rules,
     say: "Your room is cold tonight, so I'll bring you a warm blanket.", examples: [My room is cold., "Can I have another blanket?"]}
  - {id: homesick, title: {en: You miss home, zh: 你想家了},
     say: You can call home whenever you like., examples: [I miss my family., I feel homesick.]}
  - {id: gift, title: {en: You have brought a gift, zh: 你带了礼物},
     say: I will keep your present in a special place., examples: [I brought you a present., This is a gift from my country.]}

exam_points:
  - {kind: past_tense, after: trip, ask: "When did you leave home?"}
  - {kind: third_person, after: food, ask: "Who cooks in your family?"}
  - {kind: present_perfect, after: name, ask: {medium: "How long have you been learning English?"}}
  - {kind: future, after: wake, ask: "What will you need for school tomorrow?"}

words:
  - {text: host, meaning: a person who has a guest in their home, zh: 主人，房东, level: B2, example: Our host showed us the bedroom.}
  - {text: rule, meaning: something that you must or must not do, zh: 规矩, level: B1, example: "We have one rule in this house: no shoes indoors."}
  - {text: housework, meaning: jobs like cleaning and washing, zh: 家务, level: B1, example: We all help with the housework.}
  - {text: wash up, meaning: to wash plates and cups, zh: 洗碗, level: A2, example: I will wash up after dinner.}
  - {text: homesick, meaning: sad because you are away from home, zh: 想家的, level: B2, example: I felt homesick in my first week.}
  - {text: unpack, meaning: to take things out of your bags, zh: 打开行李, level: B1, example: I need to unpack my suitcase.}
  - {text: blanket, meaning: a warm cover for a bed, zh: 毯子, level: A2, example: "Can I have another blanket? I'm cold."}
  - {text: make yourself at home, meaning: "relax, as if this were your own home", zh: 别拘束，就像在自己家一样, level: B2, example: Come in and make yourself at home.}
  - {text: help yourself, meaning: take what you want, zh: 请自便, level: B1, example: Help yourself to some fruit.}

culture: {en: "In some parts of Britain, \"tea\" can mean the evening meal. If your host asks \"What would you like for tea?\", she may be asking about dinner.",
  zh: "在英国的一些地区，tea 也可以指晚饭。如果房东问 What would you like for tea?，她可能是在问你晚饭想吃什么。"}
