id: inviting_a_friend
title: {en: Inviting a friend, zh: 邀请朋友}
levels: [A1, A2]
audience: children
setting: {en: "You want to do something fun with your friend Jack. Invite him, and make a plan together.",
  zh: 你想和朋友杰克一起玩。邀请他，并一起商量好计划。}
learner: Friend
character: {name: Jack, role: your friend from school, manner: funny and keen, voice: male}
details: {jack_snack: [cookies, popcorn, grapes], jack_sport: [football, basketball, table tennis], home_time: [dinner, dark],
  jack_dog: [Buddy, Lucky, Pepper]}
opening: [Hi! It's good to see you!, Hey! I want to do something fun.]
closing: It's a plan! I can't wait. See you!

facts:
  - {say: "I love {jack_sport} and funny films.", asked: ["What do you like to do?", "What is your favourite sport?", "What films do you like?"]}
  - {say: I have lots of free time this week., asked: ["Are you free?", "Are you busy this week?", "When do you have time?"]}
  - {say: My dad can take me there in his car., asked: ["How will you get there?", "Will you come by bus?", "Who will take you?"]}
  - {say: "I must be home before {home_time}.", asked: ["When do you have to go home?", "How long can you stay?", "Can you stay late?"]}
  - {say: "My favourite snack is {jack_snack}.", asked: ["What is your favourite food?", "What snacks do you like?", "What do you want to eat?"]}
  - {say: I can't eat nuts., asked: ["Is there anything you can't eat?", "Do you have any allergies?", "Can you eat nuts?"]}
  - {say: "I have a dog called {jack_dog}.", asked: ["Do you have a pet?", "What is your dog's name?", "Do you like dogs?"]}
  - {say: I have a big sister called Amy., asked: ["Do you have a sister?", "Do you have any brothers?", "Who is in your family?"]}
  - {say: I have $5 of pocket money., asked: ["Do you have any money?", "How much money do you have?", "Can you pay for your ticket?"]}
  - {say: I have a red bike., asked: ["Do you have a bike?", "Can you ride a bike?", "What colour is your bike?"]}
  - {say: "I can swim, but not very fast.", asked: ["Can you swim?", "Do you like swimming?", "Are you a good swimmer?"]}
  - {say: My homework is all finished., asked: ["Do you have homework?", "Did you finish your homework?", "Do you need to study?"]}
  - {say: My mum likes to know the plan first., asked: ["Do you need to ask your mum?", "Will your parents say yes?", "Is your mum OK with it?"]}
  - {say: I'm very well today., asked: ["How are you?", "Are you OK?", "How is it going?"]}

goals:
  - id: activity
    title: {en: Invite Jack to do something, zh: 邀请杰克一起做件事}
    ask: {easy: ["What do you want to do together?", "What shall we do together?"], medium: "What would you like to do together?",
      hard: "What do you feel like doing together?"}
    examples: ["Do you want to play football with me?", Let's go to the cinema.]
    hint: {word: let's, frame: "Do you want to ___ with me?", example: "Do you want to play football with me?", zh: 邀请杰克和你一起做一件好玩的事。}
  - id: day
    title: {en: Say which day, zh: 说说哪一天}
    answer: date
    ask: {easy: ["Which day is good for you?", "Which day shall we meet?"], medium: "Which day would be best for you?",
      hard: "Which day would suit you best?"}
    examples: [On Saturday., Let's go on Sunday.]
    hint: {word: Saturday, frame: Let's go on ___., example: Let's go on Saturday., zh: 说说你们哪天去。}
  - id: time
    title: {en: Say what time, zh: 说说几点}
    answer: time
    ask: {easy: ["What time shall we meet?", "What time is good for you?"], medium: "What time would you like to meet?",
      hard: "What time did you have in mind?"}
    examples: [At ten o'clock., Let's meet at two.]
    hint: {word: o'clock, frame: Let's meet at ___ o'clock., example: Let's meet at ten o'clock., zh: 说说你们几点见面。}
  - id: meeting_place
    title: {en: Say where to meet, zh: 说说在哪里见面}
    answer: place
    ask: {easy: ["Where shall we meet?", "Where do you want to meet?"], medium: "Where would you like to meet?",
      hard: "Where would be the best place to meet up?"}
    examples: [Let's meet at the park., At the school gate.]
    hint: {word: meet, frame: Let's meet at the ___., example: Let's meet at the park., zh: 说一个见面的地方，比如公园，不用说真实地址。}
  - id: bring
    title: {en: Tell Jack what to bring, zh: 告诉杰克要带什么}
    ask: {easy: ["What shall I bring?", "Do I need to bring anything?"], medium: "What should I bring with me?",
      hard: "Is there anything I ought to bring along?"}
    examples: [Please bring a ball., Bring some water and a snack.]
    hint: {word: bring, frame: Please bring ___., example: Please bring some water., zh: 告诉杰克要带什么东西。}
  - id: grown_up
    title: {en: Say which grown-up will be there, zh: 说说哪位大人会陪你们}
    ask: {easy: ["Which grown-up will be with us?", "Which adult will come with us?"], medium: "Which grown-up is going to come with us?",
      hard: "Which grown-up will be keeping an eye on us?"}
    examples: [My mum will come with us., My dad is coming.]
    hint: {word: mum / dad, frame: My ___ will come with us., example: My mum will come with us., zh: 说说哪位大人会陪你们一起去。}

branches:
  - {id: sister, title: {en: Jack's sister wants to come, zh: 杰克的姐姐也想来}, after: meeting_place,
     say: "My sister Amy wants to come too. Is that OK?", examples: ["Does your sister want to come?", You can bring a friend.]}
  - {id: sister_yes, title: {en: Amy can come, zh: 艾米可以来}, follows: sister, on: yes,
     say: Amy will be so happy., examples: [She's very welcome., The more the merrier!]}
  - {id: sister_no, title: {en: Just the two of you, zh: 只有你们两个}, follows: sister, on: no,
     say: Amy can come next time., examples: [I'd rather it was just us., I only have two tickets.]}
  - {id: rain, title: {en: It may rain, zh: 可能会下雨}, after: day,
     say: "It may rain that day. What can we do inside?", examples: ["What if it rains?", I think it will rain.]}
  - {id: no_money, title: {en: You have no money, zh: 你没有零花钱},
     say: We can have fun without money!, examples: [I don't have any money., It costs too much.]}
  - {id: ask_parents, title: {en: You need to ask first, zh: 你得先问问家长},
     say: I will ask my mum too., examples: [I have to ask my mum first., I need to ask my parents.]}

exam_points:
  - {kind: past_tense, after: activity, ask: "When did you last do that?"}
  - {kind: future, after: meeting_place, ask: "How will you get there?"}
  - {kind: plural, after: bring, ask: "What things will you bring?"}
  - {kind: third_person, after: grown_up, ask: "What time does your family want you home?"}

words:
  - {text: invite, meaning: to ask someone to come and do something, zh: 邀请, level: A2, example: "Can I invite Jack to our house?"}
  - {text: free, meaning: not busy, zh: 有空的, level: A2, example: "Are you free on Saturday?"}
  - {text: meet, meaning: to come together in one place, zh: 见面, level: A1, example: Let's meet at the park.}
  - {text: bring, meaning: to take something with you, zh: 带来, level: A2, example: Please bring your ball.}
  - {text: weekend, meaning: Saturday and Sunday, zh: 周末, level: A1, example: I play tennis at the weekend.}
  - {text: plan, meaning: what you are going to do, zh: 计划, level: A2, example: We have a plan for Sunday.}
  - {text: snack, meaning: a little food between meals, zh: 零食, level: A2, example: I have an apple for a snack.}
  - {text: grown-up, meaning: a person who is not a child, zh: 大人, level: B2, example: A grown-up must come with us.}
  - {text: together, meaning: with each other, zh: 一起, level: A1, example: We walk to school together.}

culture: {en: "To say no to an invitation kindly, English speakers often say \"I'd love to, but...\" and give a reason.",
  zh: "想礼貌地拒绝邀请时，说英语的人常用 I'd love to, but... 开头，再说明理由。"}
