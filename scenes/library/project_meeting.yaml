id: project_meeting
title: {en: A project is running late, zh: 项目延期汇报}
levels: [B2, C1]
audience: adults
setting: {en: "You are in charge of your company's new website, and it will not be ready on time. Tell your manager, and agree on a new plan.",
  zh: 你负责公司的新网站项目，但它无法按时完成。请向经理汇报，并商定新的计划。}
learner: Project leader
character: {name: Marcus, role: your manager at work, manner: direct but fair, voice: male}
details: {client: [Northfield Foods, Harbour Books, Greenline Travel], spare_budget: ["$3,000", "$5,000", "$8,000"], helper: [Priya, Carlos, Nina],
  launch_day: [Monday, Wednesday, Friday]}
opening: [Come in. I hear you wanted a word about the website., "Morning. I've got twenty minutes, so let's get started."]
closing: Good. Put that in an email, and let's get on with it.

facts:
  - {say: "The launch is planned for next {launch_day}.", asked: ["When is the deadline?", "What date did we promise?", "When is the launch?"]}
  - {say: "The client is {client}, our biggest customer.", asked: ["Who is the client?", "How important is this client?", "What is the client like?"]}
  - {say: "There is {spare_budget} left in the budget.", asked: ["How much budget is left?", "Is there any extra money?", "What can we spend?"]}
  - {say: "{helper} is free to help from tomorrow.", asked: ["Is anyone available to help?", "Who could join the team?", "Is anybody free?"]}
  - {say: The client cares most about online payments., asked: ["What is the top priority?", "Which features matter most?", "What does the client care about?"]}
  - {say: We lose five percent of our fee if we are two weeks late., asked: ["Is there a penalty?", "What does the contract say?", "What happens if we are late?"]}
  - {say: The client doesn't know about the delay yet., asked: ["Does the client know?", "Have you told them?", "Has the client heard anything?"]}
  - {say: "Overtime is paid, but nobody has to do it.", asked: ["Is overtime paid?", "Do we have to work weekends?", "Will the team get extra pay?"]}
  - {say: Nobody's job is at risk over this., asked: ["Am I in trouble?", "Will I lose my job?", "Are you angry with me?"]}
  - {say: I brief the director every Thursday., asked: ["Does the director know?", "Who else needs to know?", "When do you report to the board?"]}
  - {say: Your other work can wait until after the launch., asked: ["What about my other projects?", "Can I drop my other tasks?", "Should I focus only on this?"]}
  - {say: A short update every two days is enough., asked: ["How often should I report?", "Do you want daily updates?", "How shall I keep you informed?"]}
  - {say: I would launch the basics first., asked: ["What would you do?", "What is your advice?", "What do you suggest?"]}
  - {say: A freelancer costs about $400 a day., asked: ["Can we hire a freelancer?", "How much is a contractor?", "Could we outsource it?"]}

goals:
  - id: status
    title: {en: Say where the project stands, zh: 汇报项目进展}
    ask: {easy: ["How is the project going?", "Is the website on time or late?"], medium: "How is the website coming along?",
      hard: "Where do things stand with the website?"}
    examples: [I'm afraid we're behind schedule., We've finished about seventy percent of the work.]
    hint: {word: behind schedule, frame: I'm afraid we're ___., example: I'm afraid we're behind schedule., zh: 如实说明进度，可以用 I'm afraid 引出坏消息。}
  - id: cause
    title: {en: Explain the cause, zh: 解释延期的原因}
    ask: {easy: ["Why is the website late?", "What went wrong?"], medium: "What has caused the delay?", hard: "What's at the root of the delay?"}
    examples: [The client kept changing the requirements., Two of our developers were off sick.]
    hint: {word: due to, frame: The delay is due to ___., example: The delay is due to a technical problem., zh: 解释原因，比如需求变更或人手不足。}
  - id: proposal
    title: {en: Propose a solution, zh: 提出解决方案}
    ask: {easy: ["What is your plan now?", "How can we fix this?"], medium: "What do you suggest we do?", hard: "What do you propose we do about it?"}
    examples: [I suggest we launch a simpler version first., We could drop the less important features.]
    hint: {word: suggest, frame: I suggest we ___., example: I suggest we launch a simpler version first., zh: 提出你的建议，并说明好处。}
  - id: support
    title: {en: Ask for what you need, zh: 说明你需要什么支持}
    ask: {easy: ["What do you need from me?", "How can I help?"], medium: "What support do you need from me?",
      hard: "What do you need from me to make this happen?"}
    examples: [I need one more developer., "Could you approve some extra budget?"]
    hint: {word: need, frame: What I need is ___., example: What I need is one more developer., zh: 说明你需要的人手、预算或其他支持。}
  - id: deadline
    title: {en: Commit to a new deadline, zh: 给出新的完成日期}
    answer: date
    ask: {easy: ["When will it be ready?", "What is the new date?"], medium: "When can you have it ready?",
      hard: "What date can you realistically commit to?"}
    examples: [We can finish by the end of the month., It will be ready in two weeks.]
    hint: {word: by, frame: We can finish by ___., example: We can finish by the end of the month., zh: 给出一个切实可行的新日期。}
  - id: tell_client
    title: {en: Say how you will tell the client, zh: 说明你将如何告知客户}
    ask: {easy: ["What will you tell the client?", "How will you tell the client?"], medium: "How are you going to tell the client?",
      hard: "How do you intend to break this to the client?"}
    examples: [I'll call them today and apologise., I'd be honest with the client and explain the new plan.]
    hint: {word: explain, frame: I'll call them and ___., example: I'll call them and explain the new plan., zh: 说说你会用什么方式、怎样向客户解释。}

branches:
  - {id: sooner, title: {en: Marcus wants it sooner, zh: 经理希望再提前}, after: deadline,
     say: "The director will want it sooner. Could you take three days off that?", examples: ["Do you need it sooner?", "Is that date acceptable?"]}
  - {id: agree_sooner, title: {en: You agree to an earlier date, zh: 你同意提前}, follows: sooner, on: yes,
     say: Please make sure that you still test everything., examples: [We'll make it happen., "It'll be tight, but we can do it."]}
  - {id: hold_firm, title: {en: You stand by your date, zh: 你坚持原定日期}, follows: sooner, on: no,
     say: "We'll keep your date, and I'll explain it to the director.", examples: [I can't promise anything earlier., Rushing would put the quality at risk.]}
  - {id: new_request, title: {en: The client wants something extra, zh: 客户又提了新要求}, after: proposal,
     say: "The client now wants a mobile app as well. How should we respond?", examples: ["Has the client asked for anything else?", "Are there any new requirements?"]}
  - {id: burnout, title: {en: The team is exhausted, zh: 团队太累了},
     say: Everyone will get two days off after the launch., examples: [The team is exhausted., People are working until midnight.]}
  - {id: blame, title: {en: You blame a colleague, zh: 你把责任推给同事},
     say: I'm more interested in what we do next than in blaming anyone., examples: [It's all the designer's fault., "Don't blame me, blame the sales team."]}

exam_points:
  - {kind: past_tense, after: cause, ask: "What did you do when you first noticed the problem?"}
  - {kind: present_perfect, after: status, ask: {medium: "What has the team finished so far?"}}
  - {kind: future, after: proposal, ask: "What will you do first?"}
  - {kind: comparative, after: support, ask: "Which is more urgent, the design or the payments?"}

words:
  - {text: deadline, meaning: the time by which work must be finished, zh: 截止日期, level: B1, example: The deadline for the report is Friday.}
  - {text: behind schedule, meaning: later than planned, zh: 进度落后, level: B2, example: The project is two weeks behind schedule.}
  - {text: launch, meaning: to make a new product available, zh: 上线，发布, level: B2, example: We plan to launch the app in June.}
  - {text: budget, meaning: the money that you can spend, zh: 预算, level: B2, example: "We have a budget of $5,000."}
  - {text: underestimate, meaning: to think something is smaller or easier than it is, zh: 低估, level: B2, example: Don't underestimate how long testing takes.}
  - {text: priority, meaning: the thing that matters most, zh: 优先事项, level: B2, example: Safety is our top priority.}
  - {text: commit to, meaning: to promise firmly, zh: 承诺, level: C1, example: I can't commit to a date yet.}
  - {text: back on track, meaning: going as planned again, zh: 回到正轨, level: C1, example: "With extra help, we will soon be back on track."}
  - {text: cut corners, meaning: to save time by doing something badly, zh: 偷工减料，图省事, level: C1, example: We must not cut corners on testing.}
  - {text: fallback, meaning: a second plan in case the first fails, zh: 备用方案, level: C1, example: We need a fallback in case the delivery is late.}

culture: {en: "In many English-speaking workplaces, managers expect to hear bad news early, together with a plan. \"I'm afraid...\" is a polite way to begin.",
  zh: 在许多英语国家的职场，经理希望尽早听到坏消息，同时也听到应对方案。用 I'm afraid... 开头比较得体。}
