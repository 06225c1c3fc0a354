id: business_deal
title: {en: Negotiating a deal, zh: 商务谈判}
levels: [B2, C1]
audience: adults
setting: {en: "Your company needs new office chairs. Meet a supplier, and negotiate the price, the delivery and the terms.",
  zh: 你的公司需要采购一批办公椅。请与供应商会面，商谈价格、交货时间和付款条件。}
learner: Buyer
character: {name: Victor, role: the sales director of a furniture maker, manner: charming and shrewd, voice: male}
details: {supplier: [Oakline Furniture, Northstar Seating, Forma Office], list_price: [$180, $200, $240], best_discount: [ten, twelve, fifteen],
  lead_time: [four weeks, five weeks, six weeks], warranty_years: [three, five]}
totals: {total: list_price * quantity}
opening: ["Welcome to {supplier}. I'm Victor.", "Good to meet you at last. Please, try one of our chairs."]
closing: I think we can do business. I'll send the contract tomorrow.

facts:
  - {say: "The list price is {list_price} a chair.", asked: ["How much is one chair?", "What is the unit price?", "What is your list price?"]}
  - {say: "Large orders get up to {best_discount} percent off.", asked: ["Do you offer bulk discounts?", "What is your best price?", "Is it cheaper if we buy more?"]}
  - {say: "Delivery normally takes {lead_time}.", asked: ["How long does delivery take?", "What is the lead time?", "How soon can you ship?"]}
  - {say: Delivery and assembly are free., asked: ["Is shipping included?", "Who assembles the chairs?", "Do you charge for delivery?"]}
  - {say: "Every chair has a {warranty_years}-year warranty.", asked: ["Is there a warranty?", "What if a chair breaks?", "How long is the guarantee?"]}
  - {say: We usually ask for thirty percent in advance., asked: ["What are your payment terms?", "Do you need a deposit?", "When do we have to pay?"]}
  - {say: The minimum order is ten chairs., asked: ["What is the minimum order?", "Can we order just a few?", "Is there a minimum quantity?"]}
  - {say: "The chairs come in black, grey, blue or green.", asked: ["What colours are available?", "Do they come in other colours?", "Can we choose the colour?"]}
  - {say: "The frames are steel, and the fabric is recycled.", asked: ["What are they made of?", "Are they environmentally friendly?", "What materials do you use?"]}
  - {say: We make everything in our own factory., asked: ["Where are they made?", "Can we visit the factory?", "Do you make them yourselves?"]}
  - {say: You can try two chairs free for a week., asked: ["Can we have a sample?", "Could we test them first?", "Do you offer a trial?"]}
  - {say: "We supply banks, schools and hospitals.", asked: ["Who are your other customers?", "How long have you been in business?", "Can you give references?"]}
  - {say: We also make desks and cupboards., asked: ["Do you sell desks?", "What else do you make?", "Can you supply other furniture?"]}
  - {say: We recycle your old chairs for free., asked: ["Can you take our old chairs?", "What happens to the old furniture?", "Do you recycle?"]}
  - {say: Our prices include tax., asked: ["Is tax included?", "Does that include VAT?", "Are there any extra charges?"]}
  - {say: We accept payment by bank transfer or company card., asked: ["How can we pay?", "Do you accept bank transfers?"]}
  - {say: "At the list price, your order comes to {total}.", asked: ["How much is it altogether?", "What is the total?", "How much do we pay?"]}

goals:
  - id: requirement
    title: {en: Explain what your company needs, zh: 说明公司的需求}
    ask: {easy: ["What kind of chairs do you need?", "What are the chairs for?"], medium: "What sort of chairs are you looking for?",
      hard: "What exactly does your company need from a chair?"}
    examples: [We need comfortable chairs for our new office., "Our staff sit all day, so back support is essential."]
    hint: {word: looking for, frame: We're looking for chairs that ___., example: We're looking for chairs that are comfortable and durable.,
      zh: 说明你们需要什么样的椅子、用在哪里。}
  - id: quantity
    title: {en: Say how many you want, zh: 说明订购数量}
    answer: number
    ask: {easy: ["How many chairs do you need?", "How big is your order?"], medium: "How many chairs are you thinking of ordering?",
      hard: "What sort of quantity are we talking about?"}
    examples: [We need a hundred chairs., About fifty to start with.]
    hint: {word: need, frame: We need about ___ chairs., example: We need about a hundred chairs., zh: 说出你们要订多少把。}
  - id: bargain
    title: {en: Negotiate the price, zh: 商谈价格}
    ask: {easy: ["Is {list_price} a chair OK for you?", "What price can you pay?"], medium: "How does {list_price} a chair sound?",
      hard: "What figure did you have in mind, given our list price of {list_price}?"}
    examples: ["Could you give us a fifteen percent discount?", That's more than our budget allows.]
    done: I can take {best_discount} percent off the list price.
    hint: {word: discount, frame: "If we order more, could you ___?", example: "If we order more, could you give us a discount?", zh: 还个价，最好同时提出交换条件。}
  - id: delivery
    title: {en: Say when you need delivery, zh: 说明交货时间}
    answer: date
    ask: {easy: ["When do you need the chairs?", "Do you need them this month or next?"], medium: "When would you like the chairs delivered?",
      hard: "How soon would you need the chairs delivered?"}
    examples: [We need them by the end of next month., Within three weeks.]
    hint: {word: by, frame: We need them by ___., example: We need them by the end of next month., zh: 说明最晚什么时候要到货。}
  - id: pay_terms
    title: {en: Propose payment terms, zh: 提出付款条件}
    ask: {easy: ["When would you like to pay?", "Will you pay now or later?"], medium: "What payment terms would you like?",
      hard: "What payment terms would you propose?"}
    examples: [We'd like to pay thirty days after delivery., We can pay twenty percent up front and the rest later.]
    hint: {word: up front, frame: We can pay ___ percent up front., example: We can pay twenty percent up front., zh: 说说预付多少、尾款什么时候付。}
  - id: warranty
    title: {en: Ask about the warranty, zh: 询问保修条款}
    answer: question
    ask: {easy: ["Any questions about repairs?", "Any questions about broken chairs?"],
      medium: "Is there anything you'd like to know about the warranty?", hard: "Is there anything you'd like to ask about after-sales service?"}
    examples: ["How long is the warranty?", "What happens if a chair breaks?"]
    done: We repair or replace faulty chairs for free for {warranty_years} years.
    hint: {word: warranty, frame: "What does the ___ cover?", example: "What does the warranty cover?", zh: 问一问保修多久、保修哪些内容。}

branches:
  - {id: exclusive, title: {en: An exclusive contract, zh: 独家供货协议}, after: bargain,
     say: "For another three percent off, would you buy only from us for two years?", examples: [We're looking for a long-term partner., We could order from you every year.]}
  - {id: accept_exclusive, title: {en: You accept the condition, zh: 你接受了条件}, follows: exclusive, on: yes,
     say: I'll add the extra three percent off to the contract., examples: [You've got yourself a deal., Two years is fine by us.]}
  - {id: decline_exclusive, title: {en: You keep your options open, zh: 你不想被绑定}, follows: exclusive, on: no,
     say: We'll just have to earn your next order., examples: [We'd rather keep our options open., Two years is too long to be tied down.]}
  - {id: shortage, title: {en: A problem at the factory, zh: 工厂出了状况}, after: delivery,
     say: "Half of the chairs may arrive a week late. How could we manage that?", examples: ["Do you have them in stock?", "Could there be any delays?"]}
  - {id: competitor, title: {en: You have another offer, zh: 你手上有别家的报价},
     say: "Our price includes delivery and a {warranty_years}-year warranty.", examples: [Your competitor offered us a lower price., We have a cheaper quote from another company.]}
  - {id: approval, title: {en: You need approval, zh: 你需要请示上级},
     say: My offer will stand for two weeks., examples: [I need to check with my boss., I can't sign anything today.]}

exam_points:
  - {kind: past_tense, after: requirement, ask: "How did you hear about us?"}
  - {kind: present_perfect, after: quantity, ask: {medium: "Which other suppliers have you spoken to?"}}
  - {kind: third_person, after: pay_terms, ask: "Who signs the contracts at your company?"}
  - {kind: comparative, after: bargain, ask: "Which is more important to you, price or quality?"}

words:
  - {text: supplier, meaning: a company that sells goods to other companies, zh: 供应商, level: B2, example: We buy our paper from a local supplier.}
  - {text: quote, meaning: a statement of what something will cost, zh: 报价, level: C1, example: "Could you send me a quote for 500 chairs?"}
  - {text: discount, meaning: money taken off the usual price, zh: 折扣, level: B1, example: We offer a discount on large orders.}
  - {text: in bulk, meaning: in large amounts, zh: 大批量地, level: C1, example: It is cheaper to buy in bulk.}
  - {text: lead time, meaning: the time between an order and its delivery, zh: 交货周期, level: C1, example: The lead time is about six weeks.}
  - {text: warranty, meaning: a written promise to repair or replace a product, zh: 保修, level: C1, example: The machine comes with a two-year warranty.}
  - {text: up front, meaning: paid at the start, zh: 预先（支付）, level: C1, example: We ask for half of the money up front.}
  - {text: instalment, meaning: one of several payments, zh: 分期付款中的一期, level: C1, example: You can pay in three instalments.}
  - {text: compromise, meaning: an agreement in which both sides give something up, zh: 折中，妥协, level: B2, example: "After a long talk, we reached a compromise."}
  - {text: drive a hard bargain, meaning: to be firm in getting a good deal, zh: 很会讨价还价, level: C1, example: "You drive a hard bargain, but I accept."}

culture: {en: "In British business talk, \"That might be difficult\" often means no, and \"I'll bear it in mind\" may mean that nothing will happen. Confirm what you have agreed in writing.",
  zh: 在英国的商务交流中，That might be difficult 往往就是“不行”，I'll bear it in mind 也可能意味着不会有下文。谈妥的内容最好用书面形式确认。}
