id: phone_call
title: {en: A phone call, zh: 打电话}
levels: [A2, B2]
audience: everyone
setting: {en: "You phone the sports centre to talk to your coach, Mr Green, about your lesson. He is out, so leave a message.",
  zh: 你打电话到体育中心，想和教练格林先生谈谈上课的事。他不在，请给他留个口信。}
learner: Caller
character: {name: Emma, role: the receptionist who answers the phone at a sports centre, manner: clear and polite, voice: female}
details: {centre: [Riverside Sports Centre, Hilltop Sports Centre, Oak Park Sports Centre], back_time: [two o'clock, half past three, four o'clock],
  lesson_price: [$15, $20, $25], centre_closes: [eight, nine, ten]}
opening: ["Hello, {centre}. Emma speaking.", "Good morning, this is the {centre}."]
closing: I will give him your message. Thanks for calling. Goodbye!

facts:
  - {say: "Mr Green is out until {back_time}.", asked: ["When will he be back?", "What time can I reach him?", "When should I call again?"]}
  - {say: Mr Green is at a match with his team., asked: ["Where is Mr Green?", "Why is he out?", "What is he doing?"]}
  - {say: "A lesson costs {lesson_price} and lasts one hour.", asked: ["How much is a lesson?", "How long is a lesson?", "What do you charge?"]}
  - {say: It's free to change or cancel a lesson., asked: ["Is there a charge for cancelling?", "Do I pay to change the day?", "Will I lose my money?"]}
  - {say: "We are open from seven to {centre_closes} every day.", asked: ["What time do you open?", "When do you close?", "Are you open on Sunday?"]}
  - {say: "We teach swimming, tennis, football and basketball.", asked: ["What sports do you have?", "Do you teach tennis?", "Is there a swimming pool?"]}
  - {say: "Bring sports clothes, a towel and some water.", asked: ["What should I bring?", "What do I need to wear?", "Can I borrow a racket?"]}
  - {say: We are next to the library. Bus 8 stops here., asked: ["Where is the sports centre?", "How do I get there?", "Which bus goes there?"]}
  - {say: Parking is free., asked: ["Is there a car park?", "Where can we park?", "Do I pay for parking?"]}
  - {say: Friends can try one lesson for free., asked: ["Can I bring a friend?", "Can my brother come too?", "Is there a free trial?"]}
  - {say: I can't give out Mr Green's personal number., asked: ["Can I have his mobile number?", "What is his email?", "Can I contact him directly?"]}
  - {say: "Our other coach, Ms Lee, is teaching now.", asked: ["Is there another coach?", "Can someone else teach me?", "Who else works there?"]}
  - {say: "We have lockers, showers and a small cafe.", asked: ["Are there showers?", "Do you have lockers?", "Is there a cafe?"]}
  - {say: Lessons move indoors when it rains., asked: ["What happens if it rains?", "Are the lessons outside?", "Is the lesson on in bad weather?"]}
  - {say: Mr Green teaches every afternoon from Monday to Saturday., asked: ["Which days is he free?", "Can I have a lesson on Sunday?", "When does he teach?"]}
  - {say: "You can pay at the desk, by card or in cash.", asked: ["How can I pay?", "Do you take cards?"]}

goals:
  - id: person
    title: {en: Ask to speak to Mr Green, zh: 说明你要找格林先生}
    ask: {easy: ["Who do you want to speak to?", "Who would you like to talk to?"], medium: "Who would you like to speak to?",
      hard: "Who were you hoping to speak to?"}
    examples: ["Can I speak to Mr Green, please?", I'd like to talk to my coach.]
    done: Mr Green is out just now, but I can take a message.
    hint: {word: speak, frame: "Can I ___ to Mr Green, please?", example: "Can I speak to Mr Green, please?", zh: 说你想和格林先生通话。}
  - id: name
    title: {en: Say who is calling, zh: 说明你是谁}
    answer: name
    ask: {easy: ["Who is calling, please?", "What is your name, please?"], medium: "May I ask who's calling?", hard: "May I ask who I'm speaking to?"}
    examples: [This is Li Ming., My name is Anna.]
    hint: {word: this is, frame: This is ___., example: This is Li Ming., zh: 打电话时用 This is 介绍自己，名字可以编一个。}
  - id: message
    title: {en: Leave a message about your lesson, zh: 留言说明上课的事}
    answer: choice
    ask: {easy: ["What is your message for him?", "What shall I tell him?"], medium: "What message would you like to leave?",
      hard: "What would you like me to pass on to him?"}
    examples: [Please tell him I can't come to my lesson., I'd like to change my lesson.]
    choices: {changing a lesson: [change, move, reschedule], missing a lesson: [cancel, can't come, cannot come], being late: [late],
      booking a lesson: [book, extra, more lessons]}
    hint: {word: tell him, frame: Please tell him I can't ___., example: Please tell him I can't come to my lesson., zh: 留言说你不能来上课，或想改时间。}
  - id: reason
    title: {en: Give the reason, zh: 说明原因}
    ask: {easy: ["Can you tell me why?", "What is the reason?"], medium: "May I tell him the reason?", hard: "What reason shall I give him?"}
    examples: [Because I have a cold., I have an exam that day.]
    hint: {word: because, frame: Because I have ___., example: Because I have an exam., zh: 用 because 说明原因。}
  - id: new_day
    title: {en: Suggest a day for your next lesson, zh: 提出下次上课的时间}
    answer: date
    ask: {easy: ["Which day is good for your next lesson?", "When can you come for your next lesson?"],
      medium: "Which day would suit you for your next lesson?", hard: "When would be most convenient for your next lesson?"}
    examples: [Friday is good for me., I can come next Monday.]
    hint: {word: Friday, frame: "___ is good for me.", example: Friday is good for me., zh: 说出你哪天方便上课。}
  - id: back
    title: {en: Ask when he will be back, zh: 询问他什么时候回来}
    answer: question
    ask: {easy: ["Any questions about Mr Green?", "Do you know when to call him again?"],
      medium: "Is there anything you'd like to know before you call again?",
      hard: "Is there anything you'd like to ask in case you want to try again?"}
    examples: ["When will he be back?", "What time is he coming back?"]
    done: Mr Green will be back at {back_time} today.
    hint: {word: back, frame: "When will he be ___?", example: "When will he be back?", zh: 问一问他什么时候回来。}

branches:
  - {id: bad_line, title: {en: The line is bad, zh: 信号不好}, after: name,
     say: "The line is not very good. Can you hear me now?", examples: [I can't hear you well., The line is very bad.]}
  - {id: line_clear, title: {en: You can hear again, zh: 又能听清了}, follows: bad_line, on: yes,
     say: I can hear you well now too., examples: [Loud and clear., That's much better.]}
  - {id: line_still_bad, title: {en: You still cannot hear, zh: 还是听不清}, follows: bad_line, on: no,
     say: I will use the other phone., examples: [It's just the same., You're still very faint.]}
  - {id: hold, title: {en: Please hold, zh: 请稍等}, after: message,
     say: Please wait a moment. Someone is at the desk., examples: ["Do you need a moment?", I can hold.]}
  - {id: urgent, title: {en: It is urgent, zh: 事情很急},
     say: I will send him a text right now., examples: [It's urgent., I really need to reach him now.]}
  - {id: call_back, title: {en: You want him to call you, zh: 你想请他回电},
     say: I will ask him to call you. We already have your number., examples: ["Can he call me back?", Please ask him to ring me.]}

exam_points:
  - {kind: past_tense, after: name, ask: "When did you last see Mr Green?"}
  - {kind: future, after: new_day, ask: "What time will you come that day?"}
  - {kind: present_perfect, after: reason, ask: {medium: "How many lessons have you had with him?"}}

words:
  - {text: message, meaning: words that you leave for someone, zh: 留言, level: A2, example: "Can I leave a message for Mr Green?"}
  - {text: call back, meaning: "to phone someone again, or to return a call", zh: 回电话, level: A2, example: I will call back after lunch.}
  - {text: hold, meaning: to wait on the phone, zh: "（电话中）稍等", level: B1, example: Please hold while I look for him.}
  - {text: cancel, meaning: to say that something will not happen, zh: 取消, level: B1, example: I need to cancel my lesson.}
  - {text: coach, meaning: a person who teaches a sport, zh: 教练, level: B1, example: Our coach teaches us to swim.}
  - {text: line, meaning: the connection between two phones, zh: 电话线路, level: B2, example: "The line is bad, so I can't hear you."}
  - {text: put through, meaning: to connect someone on the phone, zh: 转接电话, level: B1, example: Please put through any calls for me.}
  - {text: urgent, meaning: needing to be done very soon, zh: 紧急的, level: B1, example: Please call me now. It is urgent.}
  - {text: convenient, meaning: easy and good for you, zh: 方便的, level: B1, example: "Is four o'clock a convenient time for you?"}

culture: {en: "On the phone, English speakers say \"This is Anna\" or \"It's Anna\", not \"I am Anna\", to people who know them. \"Hold on\" means \"please wait\".",
  zh: 给认识的人打电话时，英语里说 This is Anna 或 It's Anna，一般不说 I am Anna。Hold on 的意思是“请稍等”。}
