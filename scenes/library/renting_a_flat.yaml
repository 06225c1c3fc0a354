id: renting_a_flat
title: {en: Renting a flat, zh: 租房}
levels: [B2, C1]
audience: adults
setting: {en: "You are viewing a flat with a letting agent. Explain what you need, raise your concerns and negotiate the rent. You may invent your story.",
  zh: 你正跟着中介看一套公寓。请说明你的需求，提出顾虑，并商谈租金。个人情况可以自己编。}
learner: Tenant
character: {name: Helen, role: a letting agent who is showing a flat, manner: brisk and persuasive, voice: female}
details: {rent: ["$1,100", "$1,250", "$1,400"], bills_cost: [$120, $150, $180], rent_cut: [$40, $50, $75], flat_floor: [second, third, fourth],
  station_walk: [five, eight, ten]}
totals: {total: rent + bills_cost}
opening: ["Hello, I'm Helen. Come in and have a look around.", "Good afternoon. Here we are, on the {flat_floor} floor."]
closing: I'll put all that to the landlord and let you know tomorrow.

facts:
  - {say: "The rent is {rent} a month.", asked: ["How much is the rent?", "What does it cost per month?", "What is the asking price?"]}
  - {say: "Bills are extra, about {bills_cost} a month.", asked: ["Are bills included?", "How much are the utilities?", "Who pays for electricity?"]}
  - {say: The deposit is one month's rent., asked: ["How much is the deposit?", "Do I get my deposit back?", "What do I pay up front?"]}
  - {say: The flat has two bedrooms and a balcony., asked: ["How many bedrooms are there?", "How big is the flat?", "Is there a balcony?"]}
  - {say: The flat comes with furniture and a washing machine., asked: ["Is it furnished?", "Is there a washing machine?", "What comes with the flat?"]}
  - {say: "The station and shops are {station_walk} minutes away.", asked: ["How far is the station?", "Are there shops nearby?", "What is the transport like?"]}
  - {say: One cat or small dog is allowed., asked: ["Are pets allowed?", "Can I bring my dog?", "Could I keep a cat?"]}
  - {say: "The neighbours are quiet, and the area is safe.", asked: ["What are the neighbours like?", "Is the area safe?", "Who lives next door?"]}
  - {say: There is one free parking space., asked: ["Is there parking?", "Where can I keep my bike?", "Does it have a garage?"]}
  - {say: The landlord pays for repairs., asked: ["Who pays for repairs?", "What if something breaks?", "Who looks after maintenance?"]}
  - {say: "The usual contract is one year, with two months' notice.", asked: ["How long is the contract?", "What is the notice period?", "Can I leave early?"]}
  - {say: The flat is empty and ready now., asked: ["When is it available?", "Is anyone living here now?", "How soon could I have the keys?"]}
  - {say: You can paint if the landlord agrees., asked: ["Can I decorate?", "Could I paint the walls?", "May I put up shelves?"]}
  - {say: The building has a lift., asked: ["Is there a lift?", "Which floor is it on?", "Does the building have an elevator?"]}
  - {say: The last tenants left to buy a house., asked: ["Why did the last tenants leave?", "Who lived here before?", "Why is it empty?"]}
  - {say: Rent is paid by bank transfer on the first of each month., asked: ["How do I pay the rent?", "When is the rent due?"]}
  - {say: "At the asking rent, rent and bills come to about {total} a month.", asked: ["How much is it altogether?", "What is the total?", "How much would I pay each month?"]}

goals:
  - id: needs
    title: {en: Say what you are looking for, zh: 说明你想找什么样的房子}
    ask: {easy: ["What kind of flat do you want?", "What do you need in a flat?"], medium: "What are you looking for in a flat?",
      hard: "What exactly are you looking for in a place?"}
    examples: [I'm looking for a quiet two-bedroom flat., I need somewhere close to the station.]
    hint: {word: looking for, frame: I'm looking for somewhere that ___., example: I'm looking for somewhere that is quiet and bright.,
      zh: 说说你对房子的要求，比如位置、大小、采光。}
  - id: tenant
    title: {en: Show that you would be a good tenant, zh: 说明你会是个好租客}
    ask: {easy: ["What can you tell me about yourself?", "Why should we choose you?"], medium: "Why would you be a good tenant?",
      hard: "How would you describe yourself as a tenant?"}
    examples: [I have a steady job and always pay on time., "I'm clean, quiet and responsible."]
    hint: {word: reliable, frame: I'm a reliable tenant because ___., example: I'm a reliable tenant because I always pay on time.,
      zh: 说说你为什么可靠，比如工作稳定、按时交租。}
  - id: concern
    title: {en: Raise a concern about the flat, zh: 提出你对房子的顾虑}
    ask: {easy: ["Is there anything you don't like here?", "Do you see any problems in the flat?"], medium: "Does anything about the flat worry you?",
      hard: "Is there anything about the flat that concerns you?"}
    examples: [I'm worried about the damp on that wall., The kitchen seems rather small.]
    hint: {word: concerned, frame: I'm a bit concerned about ___., example: I'm a bit concerned about the damp., zh: 委婉地指出一个问题，比如潮湿或噪音。}
  - id: costs
    title: {en: Ask about the deposit and bills, zh: 询问押金和杂费}
    answer: question
    ask: {easy: ["Any questions about the bills?", "Any questions about the other costs?"],
      medium: "Do you have any questions about the deposit or the bills?",
      hard: "Is there anything you'd like to know about costs on top of the rent?"}
    examples: ["Are the bills included?", "How much is the deposit?"]
    done: The deposit is one month's rent, and bills are about {bills_cost} a month.
    hint: {word: included, frame: "Are the ___ included?", example: "Are the bills included?", zh: 问一问押金多少、水电费是否包含在内。}
  - id: negotiate
    title: {en: Negotiate the rent, zh: 商谈租金}
    ask: {easy: ["Is {rent} a month OK for you?", "How much can you pay each month?"], medium: "How does {rent} a month sound?",
      hard: "What would you be prepared to offer, given the asking rent of {rent}?"}
    examples: ["Would the landlord accept a thousand a month?", "That's a bit over my budget. Could you lower it?"]
    done: I may be able to get {rent_cut} a month off the rent.
    hint: {word: accept, frame: "Would the landlord accept ___?", example: "Would the landlord accept a thousand a month?", zh: 提出你的价格，并给出理由。}
  - id: move_in
    title: {en: Say when you want to move in, zh: 说明想什么时候入住}
    answer: date
    ask: {easy: ["When do you want to move in?", "When can you move in?"], medium: "When would you like to move in?",
      hard: "When would you be looking to move in?"}
    examples: [I'd like to move in next month., As soon as possible.]
    hint: {word: move in, frame: I'd like to move in ___., example: I'd like to move in next month., zh: 说说你打算什么时候搬进来。}

branches:
  - {id: pressure, title: {en: Someone else wants the flat, zh: 还有别人想租}, after: concern,
     say: "Another couple will see the flat at five. Can you decide today?", examples: ["Is anyone else interested?", "Have you had other offers?"]}
  - {id: decide_now, title: {en: You will decide today, zh: 你今天就能决定}, follows: pressure, on: yes,
     say: I'll hold the flat for you until this evening., examples: [I'll take it., You'll have my answer by five.]}
  - {id: need_time, title: {en: You need more time, zh: 你需要时间考虑}, follows: pressure, on: no,
     say: "I can hold the flat until noon tomorrow, but no longer.", examples: [I need time to think it over., I don't like being rushed.]}
  - {id: guarantor, title: {en: The landlord wants a guarantee, zh: 房东要求担保}, after: tenant,
     say: "The landlord wants a guarantor or three months' rent first. Which suits you?", examples: ["Do I need a guarantor?", I don't have any references.]}
  - {id: short_let, title: {en: You want a short contract, zh: 你想短租},
     say: "The landlord prefers a year, but I can ask about six months.", examples: [I only need it for six months., "Could I have a shorter contract?"]}
  - {id: sharing, title: {en: You want to share, zh: 你想合租},
     say: You can share if every adult is named on the contract., examples: ["Can I share with a friend?", I'd like to sublet the second bedroom.]}

exam_points:
  - {kind: past_tense, after: needs, ask: "Why did you decide to move?"}
  - {kind: present_perfect, after: tenant, ask: {medium: "How long have you lived at your current address?"}}
  - {kind: comparative, after: concern, ask: "How does this flat compare with your current home?"}
  - {kind: future, after: move_in, ask: "How long will you stay?"}

words:
  - {text: tenant, meaning: a person who pays to live in a place, zh: 租客, level: B2, example: The tenant pays the rent every month.}
  - {text: landlord, meaning: a person who owns a home and rents it out, zh: 房东, level: B2, example: The landlord will repair the window.}
  - {text: deposit, meaning: money that you pay first and get back later, zh: 押金, level: B2, example: You get your deposit back when you move out.}
  - {text: furnished, meaning: with furniture already in it, zh: 带家具的, level: B2, example: "The flat is furnished, so you don't need to buy a bed."}
  - {text: utilities, meaning: "services such as water, gas and electricity", zh: 水电燃气等, level: C1, example: The rent does not include utilities.}
  - {text: lease, meaning: a contract to rent a home, zh: 租约, level: C1, example: We signed a one-year lease.}
  - {text: damp, meaning: wetness in the walls of a building, zh: 潮湿, level: B2, example: There is some damp on the bathroom wall.}
  - {text: guarantor, meaning: a person who promises to pay if you cannot, zh: 担保人, level: C1, example: My aunt has agreed to be my guarantor.}
  - {text: break clause, meaning: a part of a contract that lets you end it early, zh: 提前解约条款, level: C1, example: The break clause lets you leave after six months.}
  - {text: up front, meaning: paid at the start, zh: 预先（支付）, level: C1, example: You must pay one month's rent up front.}

culture: {en: "A British \"flat\" is an American \"apartment\". In England, a landlord must keep your deposit in a protection scheme that the government has approved.",
  zh: 公寓在英国叫 flat，在美国叫 apartment。在英格兰，房东必须把押金存入政府认可的押金保护计划。}
