id: complaint
title: {en: Making a complaint, zh: 投诉}
levels: [B1, C1]
audience: adults
setting: {en: "You booked a holiday with a travel company, and it went badly. Complain to the manager, politely but firmly, and get a fair result.",
  zh: 你通过一家旅行社订了度假行程，结果体验很糟。请礼貌而坚定地向经理投诉，争取一个合理的结果。}
learner: Customer
character: {name: Daniel, role: the customer service manager of a travel company, manner: courteous but careful with money, voice: male}
details: {agency: [Sunway Travel, Blue Coast Holidays, Happy Trails], trip_cost: [$800, "$1,000", "$1,200"], first_offer: [$50, $80, $100],
  best_offer: [$250, $300], reply_days: [five, seven, ten], case_number: [418, 562, 735]}
opening: ["Good morning. I'm Daniel, the manager here at {agency}.", Hello. I hear you weren't happy with your holiday.]
closing: Your case number is {case_number}. Thank you for telling us.

facts:
  - {say: "You paid {trip_cost} for your holiday.", asked: ["How much did I pay?", "What was the total cost?", "What does my booking say?"]}
  - {say: "We can offer money back, a voucher or another trip.", asked: ["What can you offer me?", "What are my options?", "What will you do about it?"]}
  - {say: "We answer every complaint in writing within {reply_days} days.", asked: ["When will I hear from you?", "How long will this take?", "Will I get it in writing?"]}
  - {say: Refunds go back to your card within two weeks., asked: ["When will I get the money?", "How is the refund paid?", "Can I have it in cash?"]}
  - {say: "Vouchers last for two years, on any trip.", asked: ["How long is the voucher valid?", "Where can I use the voucher?", "Does the voucher expire?"]}
  - {say: "Your case number is {case_number}.", asked: ["Is there a reference number?", "What is my case number?", "How can I track my complaint?"]}
  - {say: "Head office must agree to anything over {best_offer}.", asked: ["What is the most you can offer?", "Who makes the decision?", "Can you approve it yourself?"]}
  - {say: We check our hotels and guides once a year., asked: ["Do you check your hotels?", "Has anyone inspected the place?", "How do you choose your partners?"]}
  - {say: Two other customers have complained about that trip., asked: ["Have other people complained?", "Has this happened before?", "Am I the only one?"]}
  - {say: I will investigate your complaint myself this week., asked: ["Why did this happen?", "Who is responsible?", "How will you stop it happening again?"]}
  - {say: We repay extra costs if you have receipts., asked: ["Will you cover my expenses?", "What about the extra money I spent?", "Can I claim for the taxi?"]}
  - {say: An independent travel body can review our decision., asked: ["What if I don't agree?", "Can I appeal?", "Who else can I complain to?"]}
  - {say: You have 28 days after a trip to complain., asked: ["Is there a deadline for complaints?", "Is it too late to complain?", "How long do I have to claim?"]}
  - {say: I'm in this office every weekday., asked: ["Who should I contact?", "When is the office open?", "Can I speak to you again?"]}

goals:
  - id: problem
    title: {en: Explain what went wrong, zh: 说明出了什么问题}
    ask: {easy: ["What was the problem?", "What went wrong on your holiday?"], medium: "Can you tell me what went wrong?",
      hard: "Could you take me through exactly what went wrong?"}
    examples: [The hotel room was dirty and noisy., I want to complain about the tour guide.]
    hint: {word: complain, frame: I want to complain about ___., example: I want to complain about the hotel room., zh: 说清楚哪里出了问题，比如房间很脏或导游没来。}
  - id: when
    title: {en: Say when you travelled, zh: 说明出行时间}
    answer: date
    ask: {easy: ["When was your holiday?", "When did you travel?"], medium: "When did you take the trip?",
      hard: "Could you remind me when you travelled?"}
    examples: [It was last week., We came back on Sunday.]
    hint: {word: last week, frame: We came back ___., example: We came back last week., zh: 说说你是什么时候去的、什么时候回来的。}
  - id: reported
    title: {en: Say if you reported it at the time, zh: 说明当时有没有反映过}
    answer: yes_no
    ask: {easy: ["Did you tell anyone there?", "Did you tell us at the time?"], medium: "Did you report it at the time?",
      hard: "Did you raise this with anyone at the time?"}
    examples: ["Yes, I told the receptionist twice.", "I called your office, but nobody answered."]
    hint: {word: told, frame: "Yes, I told the ___.", example: "Yes, I told the receptionist.", zh: 说说你当时有没有向工作人员反映。}
  - id: impact
    title: {en: Explain how it affected you, zh: 说明这件事对你的影响}
    ask: {easy: ["How did you feel about it?", "How did it change your holiday?"], medium: "How did this affect your holiday?",
      hard: "What impact did all this have on you?"}
    examples: [It ruined our whole holiday., We couldn't sleep for three nights.]
    hint: {word: ruined, frame: It ruined ___., example: It ruined our holiday., zh: 说说这件事给你带来了什么损失或感受。}
  - id: evidence
    title: {en: Say if you have any proof, zh: 说明有没有证据}
    answer: yes_no
    ask: {easy: ["Do you have any photos?", "Did you take any pictures?"], medium: "Do you have any photos or other proof?",
      hard: "Do you have any evidence that I could pass to head office?"}
    examples: ["Yes, I took some photos.", I have a video on my phone.]
    hint: {word: photos, frame: "Yes, I took some ___.", example: "Yes, I took some photos.", zh: 说说你有没有照片、邮件或收据。}
  - id: demand
    title: {en: Say what you want the company to do, zh: 提出你的要求}
    answer: choice
    ask: {easy: ["What do you want us to do?", "How can we make this right?"], medium: "What would you like us to do about it?",
      hard: "What would you regard as fair compensation?"}
    examples: [I'd like a full refund., I think you should give me half of my money back.]
    choices: {a refund: [refund, money, compensation], a voucher: [voucher, discount, coupon],
      another trip: [another trip, another holiday, new trip], an apology: [apology, apologise, apologize]}
    hint: {word: refund, frame: I'd like a ___., example: I'd like a refund., zh: 明确说出你想要什么，比如退款（refund）。}

branches:
  - {id: low_offer, title: {en: A low offer, zh: 对方开出很低的补偿}, after: impact,
     say: "I can offer you {first_offer} today. Would you accept that?", examples: [Make me an offer., "How much are you willing to pay?"]}
  - {id: accept_offer, title: {en: You accept the offer, zh: 你接受了补偿}, follows: low_offer, on: yes,
     say: "I'll send you the {first_offer} today.", examples: [I'll take it., That seems reasonable.]}
  - {id: reject_offer, title: {en: You reject the offer, zh: 你拒绝了补偿}, follows: low_offer, on: no,
     say: "I can go up to {best_offer}, but no higher.", examples: [That's not enough., I can't accept such a small amount.]}
  - {id: small_print, title: {en: The small print, zh: 对方搬出合同条款}, after: problem,
     say: "Our terms say that details may change. Why is this case different?", examples: ["What does the contract say?", It was promised in your brochure.]}
  - {id: bad_review, title: {en: You mention a bad review, zh: 你表示要写差评},
     say: I hope you'll let me try to put things right first., examples: [I'll write a bad review online., I'm going to tell everyone about this.]}
  - {id: escalate, title: {en: You ask for someone senior, zh: 你要求见上级},
     say: "Our director is away today, but I'll send her your complaint.", examples: [I want to speak to your boss., Get me someone more senior.]}

exam_points:
  - {kind: past_tense, after: when, ask: "What happened on your first day there?"}
  - {kind: passive, after: reported, ask: "What were you told when you booked?"}
  - {kind: comparative, after: impact, ask: "How did it compare with your other holidays?"}
  - {kind: present_perfect, after: evidence, ask: {medium: "What extra costs have you had because of this?"}}

words:
  - {text: complain, meaning: to say that you are not happy with something, zh: 投诉, level: B1, example: I want to complain about my room.}
  - {text: refund, meaning: money that is given back to you, zh: 退款, level: B1, example: The company gave me a full refund.}
  - {text: compensation, meaning: money that you get because of a problem or loss, zh: 赔偿, level: B2, example: We asked for compensation for the lost day.}
  - {text: voucher, meaning: a paper or code that you can use instead of money, zh: 代金券, level: B2, example: You can use this voucher in any of our shops.}
  - {text: apology, meaning: words that say you are sorry, zh: 道歉, level: B1, example: Please accept my apology.}
  - {text: unacceptable, meaning: too bad to be allowed, zh: 不可接受的, level: B2, example: A wait of five hours is unacceptable.}
  - {text: evidence, meaning: something that shows that a thing is true, zh: 证据, level: B2, example: I took some photos as evidence.}
  - {text: ruin, meaning: to spoil completely, zh: 毁掉, level: B2, example: The noise ruined our holiday.}
  - {text: gesture of goodwill, meaning: something given to show that you care, zh: 善意的表示, level: C1, example: We will pay for your dinner as a gesture of goodwill.}
  - {text: fall short, meaning: to be less good than expected, zh: 未达到（期望）, level: C1, example: I am sorry if our service falls short of what you expect.}

culture: {en: "British speakers often soften a complaint: \"I'm afraid there's a problem\" or \"I wasn't very happy with it\" can mean that they are really angry.",
  zh: 英国人投诉时常常说得很委婉：I'm afraid there's a problem 或 I wasn't very happy with it 的背后，可能是真的很生气。}
