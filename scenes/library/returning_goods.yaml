id: returning_goods
title: {en: Returning something to a shop, zh: 退换货}
levels: [A2, B2]
audience: everyone
setting: {en: "You bought something, and there is a problem with it. Take it back to the shop and get the problem solved.",
  zh: 你买的东西出了问题。请把它带回商店，把问题解决好。}
learner: Customer
character: {name: Ben, role: an assistant at the returns desk of a big shop, manner: polite and practical, voice: male}
details: {store: [City Store, Bright's, Home and More], refund_days: [three, five, seven], repair_time: [one week, ten days, two weeks],
  desk_closes: [six, seven, eight]}
opening: ["Hello! This is the returns desk at {store}.", "Good morning. I'm Ben, from customer service."]
closing: That's all done. Sorry for the trouble!

facts:
  - {say: "We offer a refund, an exchange, a repair or a gift card.", asked: ["What are my options?", "What can you do for me?", "What is your returns policy?"]}
  - {say: "A refund takes {refund_days} days.", asked: ["When will I get my money?", "How long does a refund take?", "Will I get the money today?"]}
  - {say: "A repair is free and takes {repair_time}.", asked: ["How long does a repair take?", "How much is a repair?", "When will it be fixed?"]}
  - {say: "With an exchange, you can take a new one home today.", asked: ["When can I get a new one?", "Is a new one in stock?", "How long does an exchange take?"]}
  - {say: Returns are free., asked: ["Do I have to pay anything?", "Is there a charge?", "Will it cost me money?"]}
  - {say: Everything we sell has a one-year guarantee., asked: ["Is there a guarantee?", "How long is the warranty?", "Is it too late to return it?"]}
  - {say: You don't need the box., asked: ["Do I need the box?", "Is it OK without the packaging?", "Does it matter that I opened it?"]}
  - {say: We can find your order without a receipt., asked: ["Do I need a receipt?", "What happens without a receipt?", "Is a photo of the receipt OK?"]}
  - {say: Money goes back the same way you paid., asked: ["Will the refund be in cash?", "Will it go back on my card?", "How do I get the money?"]}
  - {say: Online orders can come back to this desk too., asked: ["Can I return an online order here?", "What about things from your website?", "Can I return it to a different shop?"]}
  - {say: A gift card lasts for two years., asked: ["How long does a gift card last?", "Where can I use a voucher?", "Does the gift card expire?"]}
  - {say: "This desk is open every day until {desk_closes}.", asked: ["What time do you close?", "Are you open tomorrow?", "When can I come back?"]}
  - {say: We send broken things back to the factory., asked: ["What happens to the old one?", "Why did it break?", "What do you do with broken things?"]}
  - {say: The toilets are on the second floor., asked: ["Where are the toilets?", "Is there a restroom?", "Can I use the bathroom?"]}

goals:
  - id: product
    title: {en: Say what you are returning, zh: 说明要退换什么}
    ask: {easy: ["What do you want to return?", "What are you bringing back today?"], medium: "What would you like to return today?",
      hard: "Could you tell me which item this is about?"}
    examples: [I'd like to return these headphones., I bought this jacket here.]
    hint: {word: return, frame: I'd like to return this ___., example: I'd like to return this jacket., zh: 说出你要退的东西。}
  - id: fault
    title: {en: Explain what is wrong, zh: 说明有什么问题}
    ask: {easy: ["What is wrong with it?", "What is the problem?"], medium: "What seems to be the problem with it?",
      hard: "Could you describe exactly what's wrong with it?"}
    examples: [It doesn't work., It's the wrong size.]
    hint: {word: doesn't work, frame: The problem is that it ___., example: The problem is that it doesn't work., zh: 说说东西哪里不好，比如坏了或尺码不对。}
  - id: bought
    title: {en: Say when you bought it, zh: 说明购买时间}
    answer: date
    ask: {easy: ["When did you buy it?", "Which day did you buy it?"], medium: "Do you remember when you bought it?",
      hard: "Roughly when did you make the purchase?"}
    examples: [I bought it last week., Yesterday.]
    hint: {word: last week, frame: I bought it ___., example: I bought it last week., zh: 说说你是什么时候买的。}
  - id: receipt
    title: {en: Say if you have the receipt, zh: 说明有没有收据}
    answer: yes_no
    ask: {easy: ["Do you have the receipt?", "Have you got your receipt?"], medium: "Do you still have the receipt?",
      hard: "Do you have any proof of purchase?"}
    examples: ["Yes, here is the receipt.", "No, I lost it."]
    done: We can find your order with or without a receipt.
    hint: {word: receipt, frame: "Yes, here is the ___.", example: "Yes, here is the receipt.", zh: 说说你有没有带收据。}
  - id: remedy
    title: {en: Say what you want the shop to do, zh: 说明你希望怎么解决}
    answer: choice
    ask: {easy: ["What would you like us to do?", "Would you like your money back?"], medium: "Would you like a refund, an exchange or a repair?",
      hard: "What would you consider a fair solution?"}
    examples: ["I'd like a refund, please.", "Can I exchange it for a new one?"]
    choices: {a refund: [refund, money], an exchange: [exchange, new one, another], a repair: [repair, fix, mend],
      a gift card: [gift card, voucher, credit]}
    hint: {word: refund, frame: "I'd like a ___, please.", example: "I'd like a refund, please.", zh: 说说你想退款（refund）还是换货（exchange）。}
  - id: sign
    title: {en: Sign the form, zh: 在表格上签字}
    answer: offer
    ask: {easy: ["Can you sign here, please?", "Can you write your name here, please?"], medium: "Could you sign this form for me?",
      hard: "Would you mind signing this returns form?"}
    examples: ["Of course, I'll sign it.", Sure. Here you are.]
    hint: {word: sign, frame: "Of course, I'll ___ it.", example: "Of course, I'll sign it.", zh: 表示同意签字。}

branches:
  - {id: gift_card, title: {en: The shop offers a gift card, zh: 商店提出给礼品卡}, after: remedy,
     say: "Would you like a gift card with $5 extra on it?", examples: ["Do you give gift cards?", "What about a voucher?"]}
  - {id: take_card, title: {en: You like the offer, zh: 你对礼品卡感兴趣}, follows: gift_card, on: yes,
     say: I will get your gift card ready., examples: [I'll take it., Five dollars more sounds good.]}
  - {id: refuse_card, title: {en: You turn down the offer, zh: 你拒绝了礼品卡}, follows: gift_card, on: no,
     say: We will do what you asked for first., examples: [I don't want a gift card., A voucher is no use to me.]}
  - {id: blame, title: {en: The shop asks if you damaged it, zh: 店员问是不是你弄坏的}, after: fault,
     say: "I must write down what happened. What did you do with it?", examples: [It wasn't my fault., I didn't drop it.]}
  - {id: manager, title: {en: You ask for the manager, zh: 你要求见经理},
     say: "My manager is out today, but I can help you.", examples: [I want to speak to the manager., "Can I talk to your boss?"]}
  - {id: upset, title: {en: You are unhappy, zh: 你很不满意},
     say: I will put this right for you today., examples: [I'm really disappointed., This is the second time this has happened.]}

exam_points:
  - {kind: past_tense, after: fault, ask: "When did you first see the problem?"}
  - {kind: irregular_past, after: bought, ask: "How did you pay for it?"}
  - {kind: present_perfect, after: receipt, ask: {medium: "How many times have you used it?"}}

words:
  - {text: return, meaning: to take something back to a shop, zh: 退货, level: A2, example: I want to return this jacket.}
  - {text: refund, meaning: money that a shop gives back to you, zh: 退款, level: B1, example: "Can I have a refund, please?"}
  - {text: exchange, meaning: to change one thing for another, zh: 换货, level: B1, example: "Can I exchange this shirt for a bigger one?"}
  - {text: receipt, meaning: a paper that shows you have paid, zh: 收据, level: A2, example: Here is my receipt.}
  - {text: repair, meaning: to make a broken thing work again, zh: 修理, level: A2, example: "Can you repair my watch?"}
  - {text: faulty, meaning: not working as it should, zh: 有故障的, level: B2, example: This lamp is faulty. It won't turn on.}
  - {text: guarantee, meaning: a promise to repair or change something that breaks, zh: 保修, level: B2, example: The phone has a one-year guarantee.}
  - {text: sign, meaning: to write your name on a form, zh: 签字, level: B1, example: Please sign this form.}
  - {text: proof of purchase, meaning: something that shows you bought a thing, zh: 购买凭证, level: C1, example: Keep your receipt as proof of purchase.}

culture: {en: "In Britain, you usually have 30 days to get a refund for something faulty. If you only change your mind about something you bought in a shop, the shop can choose whether to take it back.",
  zh: 在英国，商品有质量问题时，通常可以在 30 天内要求退款。如果是在实体店买的，只是自己改了主意，商店可以自行决定是否退货。}
