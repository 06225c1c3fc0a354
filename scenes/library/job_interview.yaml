id: job_interview
title: {en: A job interview, zh: 求职面试}
levels: [B1, C1]
audience: adults
setting: {en: You have applied for a job in customer support at a company that sells bicycles online. Show that you are the right person. You may invent your story.,
  zh: 你应聘了一家网上自行车销售公司的客服职位。请证明你是合适的人选。经历可以自己编。}
learner: Candidate
character: {name: Ms Carter, role: the manager who is interviewing you for a job, manner: professional and encouraging, voice: female}
details: {company: [Brightway Bikes, Swift Cycles, Open Road], salary: ["$32,000", "$36,000", "$40,000"], team_size: [six, eight, twelve],
  holiday_days: [22, 25, 28], decision_day: [Wednesday, Friday]}
opening: ["Good morning, and welcome to {company}. I'm Ms Carter.", Thank you for coming in. Please take a seat.]
closing: Thank you for your time. You'll hear from us by next {decision_day}.

facts:
  - {say: "The salary is {salary} a year.", asked: ["What is the salary?", "How much does the job pay?", "How much will I earn?"]}
  - {say: "The hours are nine to five, five days a week, with no nights.", asked: ["What are the working hours?", "Is it full-time?", "What time would I start each day?"]}
  - {say: The job is helping customers by phone and email., asked: ["What does the job involve?", "What would my duties be?", "What is a typical day like?"]}
  - {say: "There are {team_size} people in the team, and I lead it.", asked: ["How big is the team?", "Who would I work with?", "Who would be my manager?"]}
  - {say: "Staff get {holiday_days} days of paid holiday.", asked: ["How much holiday do I get?", "How many vacation days are there?", "Is there paid leave?"]}
  - {say: Staff can work from home two days a week., asked: ["Can I work from home?", "Is remote work possible?", "Do I have to be in the office every day?"]}
  - {say: New staff get four weeks of training., asked: ["Is there any training?", "Will someone teach me the job?", "How do new people learn?"]}
  - {say: "We will decide by next {decision_day}.", asked: ["When will I hear from you?", "What are the next steps?", "Did I get the job?"]}
  - {say: Many of our team leaders started in this job., asked: ["Are there chances for promotion?", "Can I grow in the company?", "What is the career path?"]}
  - {say: Staff get health insurance and a free bike., asked: ["What are the benefits?", "Do you offer health insurance?", "Are there any perks?"]}
  - {say: We have sold bicycles online for ten years., asked: ["What does the company do?", "How old is the company?", "Can you tell me about the business?"]}
  - {say: The office is casual. Jeans are fine., asked: ["Is there a dress code?", "What should I wear?", "Do I need a uniform?"]}
  - {say: The office is five minutes from the station., asked: ["Where would I work?", "Is there parking?", "How do people get to the office?"]}
  - {say: "I've been here six years, and I love the people.", asked: ["Do you like working here?", "How long have you worked here?", "What is the company culture like?"]}
  - {say: We want someone patient who learns quickly., asked: ["What kind of person are you looking for?", "What skills do I need?", "Is experience necessary?"]}
  - {say: "Staff work one Saturday a month in summer, instead of a weekday.", asked: ["Would I have to work weekends?", "Do you work on Saturdays?"]}
  - {say: We hope the new person can start within a month., asked: ["When does the job start?", "When would I begin?"]}

goals:
  - id: background
    title: {en: Describe your experience, zh: 介绍你的经历}
    ask: {easy: ["What work have you done before?", "What jobs have you had?"], medium: "Could you tell me a little about your background?",
      hard: "Could you walk me through your career so far?"}
    examples: [I worked in a shop for three years., I studied business at university.]
    hint: {word: worked, frame: I worked as a ___ for ___ years., example: I worked as a shop assistant for two years., zh: 介绍你的工作或学习经历，可以自己编。}
  - id: motivation
    title: {en: Say why you want the job, zh: 说明你为什么想要这份工作}
    ask: {easy: ["Why do you want this job?", "Why do you want to work here?"], medium: "Why did you apply for this job?",
      hard: "What drew you to this role in particular?"}
    examples: [I want this job because I enjoy helping people., I admire your company and its products.]
    hint: {word: because, frame: I want this job because ___., example: I want this job because I enjoy helping people., zh: 用 because 说明你应聘的原因。}
  - id: strength
    title: {en: Describe a strength, zh: 说出你的一个优点}
    ask: {easy: ["What are you good at?", "What do you do best at work?"], medium: "What would you say is your greatest strength?",
      hard: "What sets you apart from the other candidates?"}
    examples: [I'm good at solving problems., My greatest strength is patience.]
    hint: {word: good at, frame: I'm good at ___., example: I'm good at solving problems., zh: 说说你擅长什么。}
  - id: weakness
    title: {en: Describe something you want to improve, zh: 说出你想改进的一点}
    ask: {easy: ["What is hard for you at work?", "What do you want to do better?"], medium: "What would you like to improve about yourself?",
      hard: "What do you consider your greatest weakness?"}
    examples: [My weakness is that I worry too much., I need to improve my public speaking.]
    hint: {word: improve, frame: I need to improve my ___., example: I need to improve my public speaking., zh: 说一个你的不足，以及你打算怎么改进。}
  - id: customer
    title: {en: Say how you would handle an angry customer, zh: 说明你会如何应对生气的顾客}
    ask: {easy: ["What do you say to an angry customer?", "How do you help an angry customer?"], medium: "How would you deal with an angry customer?",
      hard: "How would you handle a furious customer who demands a refund?"}
    examples: [I would listen carefully and apologise., "First I'd stay calm, and then I'd offer a solution."]
    hint: {word: listen, frame: I would ___ and then ___., example: I would listen carefully and then apologise., zh: 用 I would 说说你会怎么做。}
  - id: start
    title: {en: Say when you can start, zh: 说明你什么时候可以入职}
    answer: date
    ask: {easy: ["When can you start?", "When could you begin work?"], medium: "When would you be able to start?",
      hard: "If we were to make you an offer, how soon could you start?"}
    examples: [I can start next Monday., I'm available immediately.]
    hint: {word: start, frame: I can start ___., example: I can start next Monday., zh: 说说你最早什么时候能来上班。}
  - id: terms
    title: {en: Ask about the pay or the hours, zh: 询问薪资或工作时间}
    answer: question
    ask: {easy: ["Any questions about the job?", "Any questions about the hours or the pay?"],
      medium: "Is there anything you'd like to ask about the pay or the hours?",
      hard: "Is there anything you'd like to know about the salary or the hours?"}
    examples: ["What is the salary?", "What are the working hours?"]
    done: The pay is {salary} a year, and the hours are nine to five.
    hint: {word: salary, frame: "Could you tell me about the ___?", example: "Could you tell me about the salary?", zh: 礼貌地询问薪资或工作时间。}

branches:
  - {id: saturdays, title: {en: Work on Saturdays, zh: 周六需要上班}, after: start,
     say: "Could you work one Saturday a month in summer?", examples: ["Do I have to work at weekends?", "Is there any overtime?"]}
  - {id: saturdays_yes, title: {en: You can work Saturdays, zh: 你可以周六上班}, follows: saturdays, on: yes,
     say: We always tell you the dates early., examples: [I'm flexible., Once a month is fine.]}
  - {id: saturdays_no, title: {en: You cannot work Saturdays, zh: 你周六不能上班}, follows: saturdays, on: no,
     say: We may be able to give you weekdays only., examples: [I look after my children that day., I'm afraid that would be difficult.]}
  - {id: rivals, title: {en: Other candidates have more experience, zh: 其他应聘者更有经验}, after: strength,
     say: "We have several strong candidates with years of experience. Why should we choose you?", examples: ["How many other people have applied?", "Are there many candidates?"]}
  - {id: more_pay, title: {en: You ask for more money, zh: 你要求更高的薪水},
     say: "We could pay a little more. Why should we offer you more?", examples: [I was hoping for a higher salary., "Is the pay negotiable?"]}
  - {id: nerves, title: {en: You are nervous, zh: 你很紧张},
     say: Take your time. There is no hurry., examples: ["Sorry, I'm a bit nervous.", This is my first interview.]}

exam_points:
  - {kind: past_tense, after: strength, ask: "When did that skill last help you?"}
  - {kind: present_perfect, after: background, ask: {medium: "How long have you been using English?"}}
  - {kind: conditional, after: customer, ask: "What would you do if you didn't know the answer?"}
  - {kind: future, after: motivation, ask: "What will you do in your first month here?"}

words:
  - {text: apply, meaning: to ask for a job formally, zh: 申请, level: B1, example: I want to apply for this job.}
  - {text: candidate, meaning: a person who is trying to get a job, zh: 应聘者, level: B2, example: She is the best candidate for the job.}
  - {text: experience, meaning: what you know from doing something, zh: 经验, level: B1, example: I have three years of experience in sales.}
  - {text: strength, meaning: something that you are good at, zh: 优点，长处, level: B2, example: My greatest strength is that I learn quickly.}
  - {text: weakness, meaning: something that you are not good at, zh: 缺点，不足, level: B2, example: My main weakness is that I worry too much.}
  - {text: salary, meaning: the money that you get for your job, zh: 薪水, level: B1, example: The salary is paid every month.}
  - {text: reliable, meaning: able to be trusted to do things well, zh: 可靠的, level: B1, example: He is reliable and never misses a deadline.}
  - {text: notice period, meaning: the time that you must work before you leave a job, zh: 离职通知期, level: C1, example: My notice period is one month.}
  - {text: negotiable, meaning: able to be changed by discussion, zh: 可协商的, level: C1, example: The starting date is negotiable.}
  - {text: promotion, meaning: a move to a more important job, zh: 晋升, level: B2, example: She got a promotion after two years.}

culture: {en: "In Britain and America, interviewers expect you to ask a question or two of your own. They should not ask whether you are married or plan to have children.",
  zh: 在英国和美国，面试官希望应聘者也主动提一两个问题。面试官不应询问你是否已婚、是否打算要孩子。}
