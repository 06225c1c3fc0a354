id: shopping
title: {en: Shopping for clothes, zh: 买衣服}
levels: [A1, B1]
audience: everyone
setting: {en: "You are in a clothes shop. Find something you like, try it on and buy it.",
  zh: 你在一家服装店。请挑一件喜欢的衣服，试穿并买下来。}
learner: Customer
character: {name: Mia, role: an assistant in a clothes shop, manner: bright and helpful, voice: female}
details: {shop: [Rainbow Clothes, Top Style, Blue Door], item_price: [$15, $20, $25, $30], return_days: [14, 28, 30],
  shop_closes: [six, seven, eight]}
opening: ["Hello! Welcome to {shop}.", Good morning! I'm Mia.]
closing: Here is your bag. Thank you, and goodbye!

facts:
  - {say: "Everything in the shop is {item_price} in today's sale.", asked: ["How much is this?", "What does it cost?", "Is it on sale?"]}
  - {say: "We sell T-shirts, shirts, sweaters, jackets, coats, jeans, trousers, dresses and skirts.", asked: ["What do you sell?", "What clothes do you have?", "What is new in the shop?"]}
  - {say: "We have small, medium, large and extra large.", asked: ["What sizes do you have?", "What is the biggest size?", "Which sizes does it come in?"]}
  - {say: We have all the colours. Blue is very popular., asked: ["What colours do you have?", "Are there other colours?", "Which colour is popular?"]}
  - {say: The fitting rooms are at the back., asked: ["Where is the fitting room?", "Where can I change?", "Is there a mirror?"]}
  - {say: "You can bring things back within {return_days} days.", asked: ["Can I return it?", "What if it doesn't fit?", "Can I change it later?"]}
  - {say: "We take cash, cards and phone payments.", asked: ["Do you take cards?", "Which ways can I pay?", "Do you accept Alipay?"]}
  - {say: Most of our clothes are made of cotton., asked: ["What is it made of?", "Is this cotton?", "What material is it?"]}
  - {say: You can wash our clothes in a machine., asked: ["Can I wash it in the machine?", "How do I wash it?", "Will it shrink?"]}
  - {say: "We are open from nine to {shop_closes} every day.", asked: ["What time do you close?", "Are you open on Sunday?", "When do you open?"]}
  - {say: Paper bags and gift wrapping are free., asked: ["Can I have a bag?", "Can you wrap it as a gift?", "Do I pay for a bag?"]}
  - {say: Children's clothes are upstairs., asked: ["Do you have children's clothes?", "Where is the kids' section?", "Do you sell baby clothes?"]}
  - {say: I think it looks great on you., asked: ["How do I look?", "Does it suit me?", "What do you think of this one?"]}
  - {say: The toilets are next to the stairs., asked: ["Where are the toilets?", "Is there a restroom?", "Can I use the bathroom?"]}
  - {say: Only guide dogs can come in., asked: ["Can I bring my dog in?", "Are pets allowed?", "Can my dog come with me?"]}
  - {say: "We also sell shoes, socks, hats and scarves.", asked: ["Do you sell shoes?", "Do you have hats?", "Where are the socks?"]}

goals:
  - id: item
    title: {en: Say what you want to buy, zh: 说出你想买什么}
    answer: choice
    ask: {easy: ["What are you looking for?", "What would you like to buy?"], medium: "What can I help you find today?",
      hard: "Is there anything in particular you're looking for?"}
    examples: [I'm looking for a jacket., I'd like to buy a T-shirt.]
    choices: {T-shirts: [t-shirt, t-shirts, tshirt], shirts: [shirt, shirts, blouse], jackets: [jacket, jackets], coats: [coat, coats, raincoat],
      jeans: [jeans], trousers: [trousers, trouser, pants], dresses: [dress, dresses], skirts: [skirt, skirts], sweaters: [sweater, jumper, hoodie],
      shoes: [shoes, shoe, trainers], hats: [hat, hats, cap], scarves: [scarf], socks: [socks]}
    hint: {word: jacket, frame: I'm looking for a ___., example: I'm looking for a jacket., zh: 说出你想买的衣服，比如夹克（jacket）。}
  - id: colour
    title: {en: Choose a colour, zh: 选择颜色}
    answer: choice
    ask: {easy: ["What colour do you want?", "Which colour do you like?"], medium: "Which colour would you like?",
      hard: "Which colour did you have in mind?"}
    examples: ["I'd like blue, please.", "Do you have it in black?"]
    choices: {blue: [blue, navy], red: [red], green: [green], black: [black], white: [white, cream], yellow: [yellow, gold], pink: [pink],
      purple: [purple], orange: [orange], grey: [grey, gray, silver], brown: [brown, beige], any colour: [any colour, any color, don't mind]}
    hint: {word: blue, frame: I'd like it in ___., example: I'd like it in blue., zh: 说出你想要的颜色。}
  - id: size
    title: {en: Give your size, zh: 说明尺码}
    answer: choice
    ask: {easy: ["What size do you need?", "Small, medium or large?"], medium: "What size do you usually take?",
      hard: "Which size do you normally go for?"}
    examples: [I need a medium., "Small, please."]
    choices: {small: [small, size s, xs], medium: [medium, middle, size m], large: [large, big, size l], extra large: [extra large, xl, xxl],
      your size: [size, not sure, don't know]}
    hint: {word: medium, frame: "I need a ___, please.", example: "I need a medium, please.", zh: 说出尺码：小号（small）、中号（medium）或大号（large）。}
  - id: try_on
    title: {en: Say if you want to try it on, zh: 说明要不要试穿}
    answer: yes_no
    ask: {easy: ["Do you want to try it on?", "Would you like to try it on?"], medium: "Would you like to see if it fits?",
      hard: "Would you care to try it on for size?"}
    examples: ["Can I try it on?", "Yes, I'd like to try it on."]
    hint: {word: try on, frame: "Can I ___ it on?", example: "Can I try it on?", zh: 问一问能不能试穿。}
  - id: cost
    title: {en: Ask the price, zh: 询问价格}
    answer: question
    ask: {easy: ["Any questions before you buy it?", "Do you know the price?"], medium: "Is there anything you'd like to know before you buy it?",
      hard: "Is there anything you'd like to check before you decide?"}
    examples: ["How much is it?", "How much does this cost?"]
    done: It's {item_price} in the sale.
    hint: {word: how much, frame: "How ___ is it?", example: "How much is it?", zh: 问一问这件多少钱。}
  - id: pay
    title: {en: Say how you will pay, zh: 说明付款方式}
    answer: choice
    ask: {easy: ["Will you pay by card or in cash?", "How do you want to pay?"], medium: "How would you like to pay?",
      hard: "How would you prefer to pay?"}
    examples: [I'll pay by card., "In cash, please."]
    choices: {by card: [card, visa, mastercard], in cash: [cash, notes, coins], by phone: [phone, alipay, wechat]}
    hint: {word: card / cash, frame: I'll pay by ___., example: I'll pay by card., zh: 说明你用银行卡（card）还是现金（cash）付款。}

branches:
  - {id: last_one, title: {en: Only the one in the window is left, zh: 只剩橱窗里那一件了}, after: size,
     say: "The last one is in the shop window. Is that one OK?", examples: ["Can I have the one in the window?", "Is this the last one?"]}
  - {id: take_display, title: {en: You take that one, zh: 你要了那一件}, follows: last_one, on: yes,
     say: I will get it from the window for you., examples: [I'll take it., That one will do.]}
  - {id: want_new, title: {en: You want a new one, zh: 你想要一件全新的}, follows: last_one, on: no,
     say: I have found a new one for you in this box., examples: [I'd prefer one that's still in its packet., It might be dusty.]}
  - {id: wrong_size, title: {en: It does not fit, zh: 尺码不合适},
     say: I will get you another size., examples: [It's too small., This is too big for me.]}
  - {id: too_expensive, title: {en: It costs too much, zh: 太贵了},
     say: "I can't change the price, but I can give you free socks.", examples: [That's too expensive., "Can you give me a discount?"]}
  - {id: special_offer, title: {en: A special offer, zh: 优惠活动}, after: colour,
     say: Today you get a free cap with anything you buy., examples: ["Are there any special offers?", "What if I buy two?"]}

exam_points:
  - {kind: future, after: item, ask: "When will you wear it?"}
  - {kind: comparative, after: colour, ask: "Do you want a lighter or a darker colour?"}
  - {kind: past_tense, after: size, ask: "What size did you buy last time?"}

words:
  - {text: size, meaning: how big or small something is, zh: 尺码, level: A2, example: "What size are your shoes?"}
  - {text: try on, meaning: to put on clothes to see if they fit, zh: 试穿, level: A2, example: "Can I try on this coat?"}
  - {text: fitting room, meaning: a small room where you try on clothes, zh: 试衣间, level: B1, example: You can try it on in the fitting room.}
  - {text: fit, meaning: to be the right size, zh: 合身, level: A2, example: These jeans fit me well.}
  - {text: sale, meaning: a time when a shop's prices are lower, zh: 减价促销, level: A2, example: I bought this hat in the sale.}
  - {text: medium, meaning: between small and large, zh: 中号, level: B1, example: "The small is too tight, so I need a medium."}
  - {text: receipt, meaning: a paper that shows you have paid, zh: 收据, level: A2, example: Keep the receipt in your bag.}
  - {text: suit, meaning: to look good on someone, zh: 适合, level: B1, example: That colour really suits you.}
  - {text: cotton, meaning: soft cloth that is made from a plant, zh: 棉, level: B1, example: This T-shirt is made of cotton.}

culture: {en: "Clothes words differ between countries. British \"trousers\" are American \"pants\", and a British \"jumper\" is an American \"sweater\". In most shops in both countries, people do not bargain.",
  zh: 英美两国的服装用词不同：裤子在英国叫 trousers，在美国叫 pants；毛衣在英国常叫 jumper，在美国叫 sweater。这两个国家的大多数商店都不讲价。}
