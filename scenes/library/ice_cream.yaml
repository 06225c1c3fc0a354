id: ice_cream
title: {en: At the ice cream van, zh: 买冰淇淋}
levels: [A1, A2]
audience: children
setting: {en: "It is a hot day in the park, and here is the ice cream van! Choose your ice cream and pay for it.",
  zh: 公园里天气很热，冰淇淋车来啦！选一个你喜欢的冰淇淋，然后付钱。}
learner: Child
character: {name: Joe, role: the man who sells ice cream in the park, manner: jolly and kind, voice: male}
details: {scoop_price: [$1, $2], new_flavour: [mango, banana, peach], joe_flavour: [chocolate, lemon, mint], van_leaves: [five, six]}
totals: {total: scoop_price * (scoops + for_friend)}
opening: ["Hello! Ice cream, lovely ice cream!", Hi there! What a hot day!]
closing: Here is your ice cream. Enjoy it!

facts:
  - {say: "One scoop is {scoop_price}.", asked: ["How much is an ice cream?", "What does it cost?", "Is it expensive?"]}
  - {say: "I have chocolate, vanilla, strawberry, lemon, mint and {new_flavour}.", asked: ["What flavours do you have?", "What kinds are there?", "What ice cream do you sell?"]}
  - {say: "My favourite flavour is {joe_flavour}.", asked: ["What is your favourite?", "Which one is the best?", "What do you like?"]}
  - {say: "Sprinkles, chocolate sauce and fruit on top are free.", asked: ["What toppings do you have?", "Are the sprinkles free?", "What can I put on top?"]}
  - {say: Cones and cups are the same price., asked: ["Does the cone cost more?", "Is the cup free?", "Which is cheaper?"]}
  - {say: I have cold water and juice for $1., asked: ["Do you have drinks?", "Can I buy some water?", "Do you sell juice?"]}
  - {say: Only the lemon ice cream has no milk., asked: ["Is there milk in it?", "Which one has no milk?", "Do you have one without milk?"]}
  - {say: I make the ice cream every morning., asked: ["Do you make the ice cream?", "Who makes it?", "Is it fresh?"]}
  - {say: "I'm here every day until {van_leaves}.", asked: ["Are you here every day?", "When do you go home?", "Will you come tomorrow?"]}
  - {say: Ice cream is not good for dogs., asked: ["Can my dog have some?", "Do you have ice cream for dogs?", "Can dogs eat ice cream?"]}
  - {say: Spoons and napkins are in this box., asked: ["Can I have a spoon?", "Do you have a napkin?", "Can I get a tissue?"]}
  - {say: There are seats under the big tree., asked: ["Where can I sit?", "Is there a seat?", "Where can I eat it?"]}
  - {say: The toilets are next to the playground., asked: ["Where are the toilets?", "Where can I wash my hands?", "Is there a bathroom?"]}
  - {say: I love my job. I eat ice cream every day!, asked: ["Do you like your job?", "Do you eat ice cream every day?", "Is it fun to sell ice cream?"]}
  - {say: There are no nuts in any of my ice cream., asked: ["Are there nuts in it?", I can't eat nuts.]}
  - {say: "You can pay by card, by phone or in cash.", asked: ["How can I pay?", "Do you take cards?", "Can I pay by phone?"]}
  - {say: "The total is {total}.", asked: ["How much is it altogether?", "What is the total?", "How much do I pay?"]}

goals:
  - id: flavour
    title: {en: Choose a flavour, zh: 选择口味}
    answer: choice
    ask: {easy: ["Which ice cream do you want?", "Which ice cream would you like?"], medium: "Which flavour would you like?",
      hard: "Which flavour can I tempt you with?"}
    examples: ["I'd like chocolate, please.", "Can I have a strawberry ice cream?"]
    choices: {chocolate: [chocolate, choc, brown], vanilla: [vanilla, white, milk], strawberry: [strawberry, strawberries, pink],
      lemon: [lemon, yellow], mint: [mint, green], mango: [mango], banana: [banana], peach: [peach]}
    hint: {word: chocolate, frame: "I'd like ___, please.", example: "I'd like chocolate, please.", zh: 说出你想要的口味，比如巧克力（chocolate）。}
  - id: scoops
    title: {en: Say how many scoops, zh: 说说要几个球}
    answer: number
    ask: {easy: ["How many scoops do you want?", "One scoop or two?"], medium: "How many scoops would you like?",
      hard: "How many scoops can you manage?"}
    examples: ["Two scoops, please.", Just one.]
    hint: {word: scoops, frame: "___ scoops, please.", example: "Two scoops, please.", zh: 说说你要几个冰淇淋球。}
  - id: holder
    title: {en: Choose a cone or a cup, zh: 选择蛋筒或杯子}
    answer: choice
    ask: {easy: ["A cone or a cup?", "Do you want a cup or a cone?"], medium: "Would you like it in a cone or a cup?",
      hard: "Would you rather have a cone or a cup?"}
    examples: ["A cone, please.", "In a cup, please."]
    choices: {cone: [cone, cones, corn], cup: [cup, cups, bowl]}
    hint: {word: cone / cup, frame: "A ___, please.", example: "A cone, please.", zh: 选择蛋筒（cone）或杯子（cup）。}
  - id: topping
    title: {en: Choose what goes on top, zh: 选择配料}
    answer: choice
    ask: {easy: ["What do you want on top?", "Would you like anything on top?"], medium: "Would you like sprinkles, sauce or fruit on top?",
      hard: "Which topping do you fancy?"}
    examples: ["Sprinkles, please.", I'd like some sauce on top.]
    choices: {sprinkles: [sprinkles, sprinkle, candy], sauce: [sauce, syrup], fruit: [fruit, fruits, cherry], nothing: [nothing, plain, no topping]}
    hint: {word: sprinkles, frame: "Can I have some ___, please?", example: "Can I have some sprinkles, please?",
      zh: 选择彩色糖粒（sprinkles）、酱（sauce）或水果（fruit）。}
  - id: cost
    title: {en: Ask the price, zh: 询问价格}
    answer: question
    ask: {easy: ["Any questions before you pay?", "Do you know the price?"], medium: "Is there anything you'd like to know before you pay?",
      hard: "Is there anything you'd like to check before paying?"}
    examples: ["How much is it?", "How much does it cost?"]
    done: Each scoop is {scoop_price}.
    hint: {word: how much, frame: "How ___ is it?", example: "How much is it?", zh: 问一问多少钱。}
  - id: pay
    title: {en: Pay for your ice cream, zh: 付钱}
    answer: offer
    ask: {easy: ["Can I have the money, please?", "Can you pay now, please?"], medium: "Could you pay now, please?",
      hard: "Would you mind paying now?"}
    examples: [Here you are., Here is the money.]
    hint: {word: here, frame: "___ you are.", example: Here you are., zh: 把钱递过去，说 Here you are。}

branches:
  - {id: taste, title: {en: Try a new flavour, zh: 试吃新口味}, after: flavour,
     say: "Do you want a free taste of my new {new_flavour} ice cream?", examples: ["Can I taste it first?", "Can I try a little?"]}
  - {id: taste_yes, title: {en: You try it, zh: 你尝了一口}, follows: taste, on: yes,
     say: Here is a little spoon of it for you., examples: [I'd love some., "Ooh, that sounds yummy."]}
  - {id: taste_no, title: {en: You do not try it, zh: 你不想尝}, follows: taste, on: no,
     say: You can try it next time., examples: [I'll stick with mine., I don't like that fruit.]}
  - {id: dropped, title: {en: The ice cream falls, zh: 冰淇淋掉了}, after: topping,
     say: Your ice cream fell! I will make a new one for free., examples: ["Oh no, I dropped it!", My ice cream fell on the ground.]}
  - {id: allergy, title: {en: Some food makes you ill, zh: 你对某些食物过敏},
     say: Let's check with your grown-up before you eat., examples: [I can't eat nuts., I'm allergic to milk.]}
  - {id: for_friend, title: {en: One more for someone else, zh: 再给别人买一个},
     say: "I will make one more, with one scoop, for {scoop_price}.", examples: [I want one for my sister too., "Can I buy another one for my friend?"]}

exam_points:
  - {kind: past_tense, after: flavour, ask: "Which ice cream did you have last time?"}
  - {kind: future, after: holder, ask: "Where will you eat your ice cream?"}
  - {kind: plural, after: topping, ask: "How many spoons do you need?"}

words:
  - {text: flavour, meaning: "the taste of a food, like chocolate or lemon", zh: 口味, level: B1, example: "Which flavour do you like best?"}
  - {text: scoop, meaning: one ball of ice cream, zh: 一球（冰淇淋）, level: B2, example: "One scoop of chocolate, please."}
  - {text: cone, meaning: a thin biscuit that holds ice cream, zh: 蛋筒, level: B1, example: I want my ice cream in a cone.}
  - {text: cup, meaning: a small thing that holds a drink or ice cream, zh: 杯子, level: A1, example: "Can I have it in a cup?"}
  - {text: sprinkles, meaning: very small sweets that go on top, zh: 彩色糖粒, level: B2, example: I like sprinkles on my ice cream.}
  - {text: vanilla, meaning: the sweet flavour of plain white ice cream, zh: 香草, level: B1, example: Vanilla is my favourite flavour.}
  - {text: strawberry, meaning: "a small, soft, red fruit", zh: 草莓, level: A2, example: There is a strawberry on top.}
  - {text: sauce, meaning: something thick and wet that you put on food, zh: 酱, level: A2, example: "Do you want chocolate sauce?"}
  - {text: melt, meaning: to get warm and turn soft like water, zh: 融化, level: B2, example: Ice cream melts in the sun.}

culture: {en: "In Britain, ice cream vans play music so that children know they are coming. Americans call them \"ice cream trucks\".",
  zh: 在英国，冰淇淋车会播放音乐，孩子们一听就知道它来了。美国人把它叫作 ice cream truck。}
