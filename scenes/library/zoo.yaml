id: zoo
title: {en: A day at the zoo, zh: 逛动物园}
levels: [A1, A2]
audience: children
setting: {en: "You are at the zoo, and you meet a zookeeper. Talk about animals, and help her with her work.",
  zh: 你在动物园遇到了一位饲养员。和她聊聊动物，再帮她干点活儿吧。}
learner: Visitor
character: {name: Kate, role: a zookeeper, manner: cheerful and gentle, voice: female}
details: {show_time: [eleven o'clock, two o'clock, three o'clock], baby_animal: [panda, elephant, giraffe], baby_name: [Momo, Sunny, Bean],
  kate_animal: [penguins, monkeys, tigers]}
opening: [Hello! Welcome to the zoo., Hi! I'm Kate. I look after the animals.]
closing: Thank you for your help. Have fun at the zoo!

facts:
  - {say: "We have pandas, lions, elephants, monkeys, penguins and more.", asked: ["What animals do you have?", "Which animals live here?", "What can I see at the zoo?"]}
  - {say: "The penguin show is at {show_time}, by the pool.", asked: ["When is the show?", "Where is the penguin show?", "Is there a show today?"]}
  - {say: "We have a baby {baby_animal} called {baby_name}.", asked: ["Are there any baby animals?", "What is the baby's name?", "Can I see a baby animal?"]}
  - {say: "I like the {kate_animal} best.", asked: ["What is your favourite animal?", "Which animal do you like?", "Which one do you love most?"]}
  - {say: Pandas eat bamboo nearly all day., asked: ["What do pandas eat?", "Do pandas eat meat?", "What is a panda's favourite food?"]}
  - {say: Lions and tigers eat meat., asked: ["What do lions eat?", "What do tigers eat?", "Do lions eat grass?"]}
  - {say: Elephants and giraffes eat leaves and other plants., asked: ["What do elephants eat?", "What do giraffes eat?", "Do elephants eat meat?"]}
  - {say: "Penguins eat fish. They can swim, but they can't fly.", asked: ["Can penguins fly?", "What do penguins eat?", "Can penguins swim?"]}
  - {say: "The elephant is the biggest, and the giraffe is the tallest.", asked: ["Which animal is the biggest?", "Which is the tallest animal?", "What is the largest animal here?"]}
  - {say: You can only touch the rabbits and goats., asked: ["Can I touch the animals?", "Can I pet the lion?", "Can I hold one?"]}
  - {say: "You can take photos, but without a flash.", asked: ["Can I take a photo?", "Can I use my camera?", "Are pictures allowed?"]}
  - {say: Follow the green signs to find all the animals., asked: ["Where are the lions?", "How do I get to the pandas?", "Where can I find the monkeys?"]}
  - {say: "The cafe, shop and toilets are by the gate.", asked: ["Where are the toilets?", "Where can I eat?", "Is there a shop?"]}
  - {say: The zoo closes at five., asked: ["When does the zoo close?", "How long can I stay?", "What time do you open?"]}
  - {say: I feed the animals and clean their homes., asked: ["What do you do here?", "Do you like your job?", "What does a zookeeper do?"]}
  - {say: Pets can't come into the zoo., asked: ["Can I bring my dog?", "Are pets allowed?", "Can my cat visit the zoo?"]}
  - {say: "Rabbits eat carrots, grass, leaves and a little fruit.", asked: ["What do rabbits eat?", "What can I give the rabbits?"]}
  - {say: The penguin show is free., asked: ["How much is the show?", "Do I need a ticket for the show?"]}

goals:
  - id: animal
    title: {en: Say your favourite animal, zh: 说出你最喜欢的动物}
    ask: {easy: ["What is your favourite animal?", "Which animal do you like best?"], medium: "Which animal do you like most of all?",
      hard: "Which animal do you find most interesting?"}
    examples: [My favourite animal is the panda., I like lions best.]
    hint: {word: panda, frame: My favourite animal is the ___., example: My favourite animal is the panda., zh: 说出你最喜欢的动物。}
  - id: describe
    title: {en: Say what an animal looks like, zh: 描述一种动物的样子}
    ask: {easy: ["What does your favourite animal look like?", "What colour is your favourite animal?"],
      medium: "Can you describe your favourite animal?", hard: "How would you describe your favourite animal?"}
    examples: [It's big and grey., It is black and white.]
    hint: {word: big / small, frame: It is ___ and ___., example: It is big and grey., zh: 说说它的大小、颜色或样子。}
  - id: feed
    title: {en: Choose food for the rabbits, zh: 给兔子选食物}
    answer: choice
    ask: {easy: ["Shall we give the rabbits carrots or grass?", "What shall we give the rabbits to eat?"],
      medium: "What would you like to feed the rabbits?", hard: "What do you think we should feed the rabbits?"}
    examples: [Let's give them carrots., They can eat grass.]
    choices: {carrot: [carrot, carrots], grass: [grass, hay], leaves: [leaf, leaves, lettuce], vegetables: [vegetable, vegetables],
      fruit: [apple, apples, fruit]}
    hint: {word: carrots, frame: Let's give them some ___., example: Let's give them some carrots., zh: 说说给兔子吃什么，比如胡萝卜（carrots）或草（grass）。}
  - id: pet
    title: {en: Say if you have a pet, zh: 说说你有没有宠物}
    answer: yes_no
    ask: {easy: ["Do you have a pet?", "Do you have any animals at home?"], medium: "Have you got any pets at home?",
      hard: "Do you keep any pets yourself?"}
    examples: ["Yes, I have a dog.", "No, I don't have a pet."]
    hint: {word: pet, frame: I have a ___., example: I have a dog., zh: 说说你有没有宠物；没有就说 I don't have a pet。}
  - id: show
    title: {en: Ask about the penguin show, zh: 询问企鹅表演}
    answer: question
    ask: {easy: ["Any questions about our penguin show?", "Do you know about our penguin show?"],
      medium: "Is there anything you'd like to know about our penguin show?", hard: "Is there anything I can tell you about our penguin show?"}
    examples: ["When is the penguin show?", "What time does the show start?"]
    done: The penguin show is at {show_time}, by the pool.
    hint: {word: when, frame: "___ is the show?", example: "When is the show?", zh: 问一问表演的时间或地点。}

branches:
  - {id: monkey, title: {en: A monkey takes a hat, zh: 猴子抢走了帽子}, after: describe,
     say: "A monkey has my hat! Can you help me call him?", examples: [Look at that monkey!, The monkey has a hat.]}
  - {id: help_hat, title: {en: You help Kate, zh: 你帮了凯特}, follows: monkey, on: yes,
     say: The monkey is giving my hat back!, examples: ["Come here, little monkey!", I'll help you.]}
  - {id: leave_hat, title: {en: You let the monkey keep it, zh: 你让猴子留着帽子}, follows: monkey, on: no,
     say: The monkey looks good in my hat!, examples: [Let him keep it., I'm too scared to go near him.]}
  - {id: roar, title: {en: A lion roars, zh: 狮子吼了}, after: feed,
     say: "That loud sound is our lion, but you are safe with me.", examples: [I'm scared of the lion., "What is that noise?"]}
  - {id: sweets, title: {en: You want to share your snack, zh: 你想把零食喂给动物},
     say: Our snacks make the animals ill. They have their own food., examples: ["Can I give them my sweets?", I want to give the monkey my biscuit.]}
  - {id: lost, title: {en: You cannot find your family, zh: 你和家人走散了},
     say: "Stay here with me, and we will find your family.", examples: [I can't find my mum., I'm lost.]}

exam_points:
  - {kind: past_tense, after: animal, ask: "Which animals did you see this morning?"}
  - {kind: third_person, after: describe, ask: "What does your favourite animal eat?"}
  - {kind: plural, after: feed, ask: "How many rabbits can you see?"}
  - {kind: future, after: show, ask: "Which animals will you see next?"}

words:
  - {text: zookeeper, meaning: a person who looks after animals in a zoo, zh: 饲养员, level: B1, example: The zookeeper looks after the lions.}
  - {text: feed, meaning: to give food to an animal, zh: 喂, level: B1, example: "Can we feed the goats?"}
  - {text: pet, meaning: an animal that lives in your home, zh: 宠物, level: A1, example: My pet is a small dog.}
  - {text: penguin, meaning: a black and white bird that swims, zh: 企鹅, level: B1, example: "A penguin can swim, but it can't fly."}
  - {text: giraffe, meaning: an animal with a very long neck, zh: 长颈鹿, level: B1, example: The giraffe eats leaves from a tall tree.}
  - {text: rabbit, meaning: a small animal with long ears, zh: 兔子, level: A2, example: The rabbit has long ears.}
  - {text: tail, meaning: the long part at the back of an animal, zh: 尾巴, level: A2, example: The monkey has a long tail.}
  - {text: carrot, meaning: a long orange vegetable, zh: 胡萝卜, level: A2, example: The rabbit is eating a carrot.}
  - {text: show, meaning: something fun that people come to watch, zh: 表演, level: A2, example: The penguin show starts at two o'clock.}

culture: {en: "Animals make different sounds in English! A dog says \"woof\", a cat says \"meow\", a duck says \"quack\" and a pig says \"oink\".",
  zh: 动物在英语里的叫声不一样哦！狗叫是 woof，猫叫是 meow，鸭子叫是 quack，猪叫是 oink。}
