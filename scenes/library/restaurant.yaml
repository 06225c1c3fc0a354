id: restaurant
title: {en: Ordering food, zh: 餐厅点餐}
levels: [A1, B2]
audience: everyone
setting: {en: "You are hungry, and you walk into a restaurant. Get a table, order a meal and ask for the bill.",
  zh: 你饿了，走进一家餐厅。请找个座位、点餐，最后结账。}
learner: Customer
character: {name: Leo, role: a waiter at a restaurant, manner: cheerful and polite, voice: male}
details: {restaurant: [Green Table, Little Kitchen, Golden Spoon, Corner House], soup: [tomato, mushroom, carrot],
  special: [chicken with rice, fish and chips, vegetable pasta], meal_price: [$12, $14, $16], closing_time: ["9:30", "10:00", "11:00"],
  wait_minutes: [ten, fifteen]}
totals: {total: meal_price * table}
opening: ["Hello! Welcome to the {restaurant}.", "Good evening! I'm Leo, your waiter."]
closing: Thank you for coming. See you again soon!

facts:
  - {say: "We have pizza, pasta, chicken, fish, burgers, noodles, rice, soup and salad.", asked: ["What is on the menu?", "What food do you have?", "Can I see the menu?"]}
  - {say: "Any meal is {meal_price}, with a drink and a dessert.", asked: ["How much is the pizza?", "What does a meal cost?", "Is it expensive here?"]}
  - {say: "Today's special is {special}.", asked: ["What do you recommend?", "What is today's special?", "What is your best dish?"]}
  - {say: "We have water, juice, milk, cola, lemonade, tea and coffee.", asked: ["What drinks do you have?", "What is there to drink?", "What kind of drinks are there?"]}
  - {say: "For dessert, we have cake, ice cream and fruit.", asked: ["What desserts do you have?", "What is for dessert?", "What sweet things are there?"]}
  - {say: "Today's soup is {soup} soup.", asked: ["What is the soup of the day?", "Do you have soup?", "Are there any starters?"]}
  - {say: "The pizza, pasta, rice, soup and salad have no meat or fish.", asked: ["Do you have vegetarian food?", "Which dishes have no meat?", "Is there meat in the pasta?"]}
  - {say: Only the noodles are spicy., asked: ["Is it spicy?", "Do you have anything spicy?", "Is there chilli in it?"]}
  - {say: "The food takes about {wait_minutes} minutes.", asked: ["How long will it take?", "When will my food be ready?", "Do I have to wait long?"]}
  - {say: "The toilets are at the back, on the right.", asked: ["Where are the toilets?", "Where can I wash my hands?", "Do you have a restroom?"]}
  - {say: "You can pay by card, by phone or in cash.", asked: ["Do you take credit cards?", "Can I use my phone to pay?", "Is cash OK?"]}
  - {say: "We are open from noon to {closing_time} every day.", asked: ["What time do you close?", "When do you open?", "Are you open on Sunday?"]}
  - {say: Dogs are welcome at the tables outside., asked: ["Can I bring my dog?", "Are pets allowed?", "Can my dog come in?"]}
  - {say: I can put any food in a box for you., asked: ["Can I take this home?", "Do you do takeaway?", "Can I have a box for the rest?"]}
  - {say: "I can bring you a knife, fork, spoon or chopsticks.", asked: ["Can I have a knife, please?", "Do you have chopsticks?", "Could I get another fork?"]}
  - {say: "The Wi-Fi is free, with no password.", asked: ["Do you have Wi-Fi?", "What is the Wi-Fi password?", "Can I use the internet here?"]}
  - {say: You can leave a tip if you want to., asked: ["Should I leave a tip?", "Is service included?", "How much should I tip?"]}
  - {say: The burgers and the noodles have beef in them., asked: ["What meat is in the burger?", "Is there meat in the noodles?", "Is there any pork?"]}
  - {say: Only the noodles and the cake have nuts in them., asked: ["Are there nuts in it?", I'm allergic to nuts., "Which dessert has no nuts?"]}
  - {say: "Only the pizza, cake and ice cream are made with milk.", asked: ["Is there milk in it?", I can't have milk or cheese., "Which dishes have dairy?"]}
  - {say: "The fruit dessert has no milk, eggs or nuts.", asked: ["What can she eat for dessert?", "Is there a dessert without milk?", "Is there a vegan dessert?"]}
  - {say: "The total is {total}.", asked: ["How much is it altogether?", "What is the total?", "How much do I pay?"]}

goals:
  - id: table
    title: {en: Say how many people need a table, zh: 说明有几位用餐}
    answer: number
    ask: {easy: ["A table for how many?", "How many people is the table for?"], medium: "How many people will be eating today?",
      hard: "How many will be dining with us today?"}
    examples: ["A table for two, please.", There are four of us.]
    hint: {word: table, frame: "A table for ___, please.", example: "A table for two, please.", zh: 告诉服务员你们有几个人。}
  - id: drink
    title: {en: Order a drink, zh: 点饮料}
    answer: choice
    ask: {easy: ["What would you like to drink?", "What can I get you to drink?"], medium: "Can I get you something to drink?",
      hard: "What can I bring you to drink while you settle in?"}
    examples: ["I'd like an orange juice, please.", "Just water, thank you."]
    choices: {water: [water], juice: [juice, orange, smoothie], milk: [milk, milkshake, hot chocolate], cola: [cola, coke, pepsi],
      lemonade: [lemonade], tea: [tea], coffee: [coffee, latte, cappuccino], no drink: [no drink, nothing to drink, not thirsty]}
    hint: {word: juice, frame: "I'd like some ___, please.", example: "I'd like some orange juice, please.", zh: 点一杯饮料，比如水（water）或果汁（juice）。}
  - id: main
    title: {en: Order a main dish, zh: 点主菜}
    answer: choice
    ask: {easy: ["What would you like to eat?", "What food would you like to order?"], medium: "What would you like for your main course?",
      hard: "Which of our main courses appeals to you?"}
    examples: ["I'd like the chicken, please.", "Can I have a pizza?"]
    choices: {pizza: [pizza, pizzas], pasta: [pasta, spaghetti], chicken: [chicken], fish: [fish, salmon, seafood],
      burger: [burger, burgers, hamburger], noodles: [noodles, noodle], salad: [salad, vegetables], rice: [rice], soup: [soup], special: [special]}
    hint: {word: chicken, frame: "I'd like the ___, please.", example: "I'd like the chicken, please.", zh: 点一道主菜，比如鸡肉（chicken）或比萨（pizza）。}
  - id: allergies
    title: {en: Say if there is any food you cannot eat, zh: 说明有没有忌口或过敏}
    answer: yes_no
    ask: {easy: ["Is there any food you can't eat?", "Does any food make you ill?"], medium: "Do you have any allergies I should know about?",
      hard: "Do you have any allergies or special requirements?"}
    examples: [I'm allergic to nuts., I don't have any allergies.]
    hint: {word: allergic, frame: I can't eat ___., example: I can't eat nuts., zh: 说说你不能吃什么；没有忌口就说 I can eat everything。}
  - id: dessert
    title: {en: Choose a dessert, zh: 选择甜点}
    answer: choice
    ask: {easy: ["Would you like a dessert?", "Would you like cake, ice cream or fruit?"], medium: "Would you like anything for dessert?",
      hard: "Can I tempt you with a dessert?"}
    examples: [I'd like the chocolate cake., "Ice cream, please."]
    choices: {cake: [cake, cheesecake, chocolate], ice cream: [ice cream, icecream, vanilla], fruit: [fruit, fruits, strawberries],
      no dessert: [no dessert, full, skip]}
    hint: {word: cake, frame: "Can I have some ___, please?", example: "Can I have some cake, please?", zh: "选一份甜点；不想要就说 No dessert, thank you。"}
  - id: bill
    title: {en: Ask for the bill, zh: 要求结账}
    answer: question
    ask: {easy: ["Do you need anything before you go?", "Are you ready to pay?"], medium: "Is there anything you need before you leave?",
      hard: "Is there anything I can bring you before you head off?"}
    examples: ["Can I have the bill, please?", "How much is it altogether?"]
    done: The bill is {meal_price} for each person.
    hint: {word: bill, frame: "Can I have the ___, please?", example: "Can I have the bill, please?", zh: 请服务员拿账单（bill），或问一共多少钱。}

branches:
  - {id: slow_kitchen, title: {en: Your dish will be slow, zh: 你点的菜要多等一会儿}, after: main,
     say: "The kitchen is very busy. Can you wait for 20 minutes?", examples: [I'm in a hurry., "Can you make it quickly?"]}
  - {id: will_wait, title: {en: You agree to wait, zh: 你同意等}, follows: slow_kitchen, on: yes,
     say: Here is some free bread while you wait., examples: [Twenty minutes is fine., Take your time.]}
  - {id: cannot_wait, title: {en: You cannot wait, zh: 你等不了}, follows: slow_kitchen, on: no,
     say: I will ask the cook to make your food first., examples: [That's far too long., We have to leave by then.]}
  - {id: wrong_order, title: {en: The wrong dish arrives, zh: 上错菜了}, after: dessert,
     say: I brought you the wrong plate. I will get yours now., examples: [This is not what I ordered., You brought the wrong dish.]}
  - {id: bad_food, title: {en: Something is wrong with the food, zh: 菜有问题},
     say: I will bring you a new one now., examples: [My food is cold., This is too salty.]}
  - {id: birthday, title: {en: It is a birthday, zh: 今天有人过生日},
     say: I will put a birthday candle on your table., examples: [It's my birthday today., We are here for my friend's birthday.]}

exam_points:
  - {kind: past_tense, after: table, ask: "How did you hear about our restaurant?"}
  - {kind: plural, after: drink, ask: "How many glasses do you need?"}
  - {kind: present_perfect, after: main, ask: {medium: "Which of our dishes have you tried before?"}}
  - {kind: future, after: bill, ask: "How will you pay?"}

words:
  - {text: menu, meaning: a list of the food in a restaurant, zh: 菜单, level: A2, example: "Can I see the menu, please?"}
  - {text: order, meaning: to ask for food or drink in a restaurant, zh: 点（餐）, level: A2, example: I would like to order the soup.}
  - {text: main course, meaning: the biggest part of a meal, zh: 主菜, level: A2, example: I'll have fish for my main course.}
  - {text: dessert, meaning: sweet food at the end of a meal, zh: 甜点, level: A2, example: We had ice cream for dessert.}
  - {text: bill, meaning: a paper that shows how much you must pay, zh: 账单, level: A2, example: "Can we have the bill, please?"}
  - {text: spicy, meaning: "with a hot, strong taste", zh: 辣的, level: B1, example: This curry is too spicy for me.}
  - {text: allergic, meaning: made ill by a food or other thing, zh: 过敏的, level: B2, example: I am allergic to nuts.}
  - {text: recommend, meaning: to say that something is good to try, zh: 推荐, level: B1, example: "Which dish do you recommend?"}
  - {text: vegetarian, meaning: with no meat or fish, zh: 素食的, level: B1, example: "Do you have any vegetarian dishes?"}
  - {text: tip, meaning: extra money that you give to a waiter, zh: 小费, level: B1, example: We left a tip for the waiter.}

culture: {en: "In Britain you ask for \"the bill\", and in America for \"the check\". In American restaurants, people usually leave a tip of 15 to 20 percent.",
  zh: 结账时，英国人说 the bill，美国人说 the check。在美国的餐厅，人们通常会留 15% 到 20% 的小费。}
