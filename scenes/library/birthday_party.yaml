id: birthday_party
title: {en: A birthday party, zh: 生日聚会}
levels: [A1, A2]
audience: children
setting: {en: "Your friend Ruby is having a birthday party. Say happy birthday, give her a present and join the fun.",
  zh: 你的朋友露比正在办生日聚会。祝她生日快乐，送上礼物，一起开心地玩吧。}
learner: Guest
character: {name: Ruby, role: "your friend, who is having her birthday party", manner: excited and friendly, voice: female}
details: {ruby_age: [eight, nine, ten], party_cake: [chocolate, strawberry, lemon], best_gift: [bike, kite, guitar], party_ends: [five, six]}
opening: [Hi! You came to my party!, "Hello! Come in, the party is starting!"]
closing: Thank you for coming. This is the best birthday!

facts:
  - {say: "I'm {ruby_age} today!", asked: ["How old are you?", "How many candles are there?", "What age are you now?"]}
  - {say: "My dad made me a {party_cake} cake.", asked: ["What kind of cake is it?", "Who made the cake?", "Is there a cake?"]}
  - {say: "Mum and Dad gave me a {best_gift}.", asked: ["What presents did you get?", "What did your parents give you?", "What is your best present?"]}
  - {say: "The party ends at {party_ends}.", asked: ["When does the party finish?", "How long is the party?", "What time do I go home?"]}
  - {say: Six friends from our class are here., asked: ["Who is here?", "How many people are coming?", "Who did you invite?"]}
  - {say: "We have pizza, sandwiches, fruit and cake.", asked: ["What food is there?", "What can we eat?", "Is there any pizza?"]}
  - {say: "We have juice, milk and water.", asked: ["What can I drink?", "Is there any juice?", "What drinks do you have?"]}
  - {say: "We can play hide-and-seek, tag or musical chairs.", asked: ["What games can we play?", "Are there any games?", "What will we do at the party?"]}
  - {say: "In musical chairs, you sit when the music stops.", asked: ["How do you play musical chairs?", "What is musical chairs?", "What are the rules?"]}
  - {say: The toilet is next to the kitchen., asked: ["Where is the toilet?", "Where can I wash my hands?", "Can I use the bathroom?"]}
  - {say: Coats and shoes go by the door., asked: ["Where can I put my coat?", "Where do my shoes go?", "Where can I leave my bag?"]}
  - {say: My cat Milo is hiding under the bed., asked: ["Do you have a pet?", "Where is your cat?", "What is your cat's name?"]}
  - {say: My favourite colour is purple., asked: ["What is your favourite colour?", "Which colour do you like?", "Why are the balloons purple?"]}
  - {say: My birthday wish is a secret., asked: ["What is your wish?", "What did you wish for?", "Will you make a wish?"]}
  - {say: Everyone can take a balloon home., asked: ["Can I have a balloon?", "Can I take one home?", "Are the balloons for us?"]}
  - {say: "The cake has eggs and milk in it, but no nuts.", asked: ["Are there nuts in the cake?", "What is in the cake?", I can't eat eggs.]}
  - {say: "The pizza and the sandwiches have cheese, but no meat.", asked: ["Is there meat on the pizza?", I don't eat meat.]}

goals:
  - id: wish
    title: {en: Say happy birthday to Ruby, zh: 祝露比生日快乐}
    ask: {easy: ["Do you know what day it is?", "Do you know why today is special?"], medium: "Can you guess why today is special?",
      hard: "Have you remembered what day it is?"}
    examples: ["Happy birthday, Ruby!", Happy birthday to you!]
    hint: {word: birthday, frame: "Happy ___, Ruby!", example: "Happy birthday, Ruby!", zh: 对露比说“生日快乐”。}
  - id: present
    title: {en: Give Ruby her present, zh: 把礼物送给露比}
    answer: offer
    ask: {easy: ["Is that present for me?", "Do you have something for me?"], medium: "Have you brought something for me?",
      hard: "Is that a present you're hiding?"}
    examples: [This present is for you., "Yes, here you are."]
    hint: {word: present, frame: This ___ is for you., example: This present is for you., zh: 把礼物递给露比，说“这是给你的”。}
  - id: age
    title: {en: Ask Ruby how old she is, zh: 问问露比几岁了}
    answer: question
    ask: {easy: ["Do you know how old I am?", "Any questions for the birthday girl?"], medium: "Do you know how old I am today?",
      hard: "Aren't you curious about how old I am?"}
    examples: ["How old are you?", "How old are you today?"]
    done: I'm {ruby_age} today!
    hint: {word: old, frame: "How ___ are you?", example: "How old are you?", zh: 问问露比今天几岁了。}
  - id: game
    title: {en: Choose a game, zh: 选一个游戏}
    answer: choice
    ask: {easy: ["What game do you want to play?", "Shall we play hide-and-seek or musical chairs?"], medium: "Which game shall we play?",
      hard: "Which game do you feel like playing?"}
    examples: [Let's play hide-and-seek., I want to play musical chairs.]
    choices: {hide-and-seek: [hide-and-seek, hide and seek, hide], musical chairs: [musical chairs, chair, chairs], tag: [tag, run, running],
      a dancing game: [dance, dancing], a singing game: [sing, singing, songs], a ball game: [ball, football, basketball],
      a card game: [card, cards, board game], a video game: [video, computer]}
    hint: {word: play, frame: Let's play ___., example: Let's play hide-and-seek., zh: 选一个游戏，比如捉迷藏（hide-and-seek）。}
  - id: cake
    title: {en: Ask for some cake, zh: 要一块蛋糕}
    answer: choice
    ask: {easy: ["Would you like some cake?", "Do you want a big or small piece?"], medium: "How big a piece of cake would you like?",
      hard: "How big a slice of cake can you manage?"}
    examples: ["A big piece, please.", "Just a small piece, thank you."]
    choices: {big: [big, large, lots], small: [small, little, tiny], medium: [medium, middle, normal], none: [no cake, none, no thanks]}
    hint: {word: piece, frame: "A ___ piece, please.", example: "A small piece, please.", zh: 说说你想要大块（big）还是小块（small）的蛋糕。}
  - id: thanks
    title: {en: Thank Ruby for the party, zh: 感谢露比的招待}
    ask: {easy: ["Are you happy that I invited you?", "Did you have fun at my party?"], medium: "Are you glad that I invited you?",
      hard: "Have you enjoyed the party I put on for you?"}
    examples: [Thank you for inviting me., It's a great party!]
    hint: {word: thank you, frame: Thank you for ___ me., example: Thank you for inviting me., zh: 说说你觉得聚会怎么样，并谢谢她的邀请。}

branches:
  - {id: candles, title: {en: Help with the candles, zh: 帮忙吹蜡烛}, after: age,
     say: "Will you help me blow out the candles?", examples: ["Can I blow out the candles?", Let's light the candles.]}
  - {id: blow, title: {en: You blow them out together, zh: 你们一起吹蜡烛}, follows: candles, on: yes,
     say: "One, two, three, blow! We did it!", examples: [I'd love to help., Let's do it together.]}
  - {id: watch, title: {en: You watch Ruby, zh: 你看着露比吹}, follows: candles, on: no,
     say: Watch me blow them all out!, examples: ["You do it, it's your birthday.", I'll just watch.]}
  - {id: balloon, title: {en: A balloon pops, zh: 气球爆了}, after: game,
     say: "A balloon just popped, but we have lots more!", examples: [The balloon popped!, "What was that bang?"]}
  - {id: no_present, title: {en: You forgot the present, zh: 你忘了带礼物},
     say: I don't need a present. I'm happy that you are here., examples: [I forgot your present., "Sorry, I don't have a gift."]}
  - {id: allergy, title: {en: Some food makes you ill, zh: 你对某些食物过敏},
     say: Let's ask my mum what you can eat., examples: [I can't eat eggs., I'm allergic to nuts.]}

exam_points:
  - {kind: past_tense, after: age, ask: "What did you do on your last birthday?"}
  - {kind: future, after: game, ask: "What will we play after that?"}
  - {kind: plural, after: cake, ask: "How many sandwiches do you want?"}

words:
  - {text: birthday, meaning: the day of the year when you were born, zh: 生日, level: A1, example: My birthday is in May.}
  - {text: present, meaning: something that you give to someone, zh: 礼物, level: A1, example: This present is for you.}
  - {text: candle, meaning: a stick of wax with a small flame on top, zh: 蜡烛, level: B1, example: There are ten candles on the cake.}
  - {text: balloon, meaning: "a light, round toy full of air", zh: 气球, level: A2, example: I have a big red balloon.}
  - {text: piece, meaning: one part of something, zh: 一块, level: A2, example: "Can I have a piece of cake?"}
  - {text: wish, meaning: something that you hope for, zh: 愿望, level: B1, example: Close your eyes and make a wish.}
  - {text: invite, meaning: to ask someone to come, zh: 邀请, level: A2, example: I want to invite you to my party.}
  - {text: blow out, meaning: to stop a small fire with air from your mouth, zh: 吹灭, level: B1, example: Now blow out the candles!}
  - {text: hide-and-seek, meaning: a game where one child looks for the others, zh: 捉迷藏, level: B1, example: Let's play hide-and-seek in the garden.}

culture: {en: "In Britain and America, people often open a present in front of the person who gave it, and say thank you right away.",
  zh: 在英国和美国，人们常常当着送礼人的面拆开礼物，并马上道谢。}
