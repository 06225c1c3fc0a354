id: doctor
title: {en: At the doctor's, zh: 看医生}
levels: [A1, B2]
audience: everyone
setting: {en: "Pretend that you feel ill. Tell the doctor what is wrong, and find out how to get better. This is a role-play, not real medical advice.",
  zh: 假装你身体不舒服。请告诉医生你的症状，并问问怎样才能好起来。这只是角色扮演，不是真正的医疗建议。}
learner: Patient
character: {name: Dr Patel, role: a family doctor, manner: gentle and reassuring, voice: female}
details: {rest_days: [two, three, four], medicine_times: [twice a day, three times a day], flavour: [orange, strawberry, lemon],
  clinic_closes: [five, six, seven]}
opening: ["Hello, I'm Dr Patel. Please sit down.", Good morning. Come in and take a seat.]
closing: Rest well, and come back if you feel worse. Goodbye!

facts:
  - {say: "Rest for {rest_days} days and drink lots of water.", asked: ["What should I do?", "How can I get better?", "Do I need to stay in bed?"]}
  - {say: "Take the medicine {medicine_times}, after food.", asked: ["How often do I take the medicine?", "When should I take it?", "Do I take it before or after meals?"]}
  - {say: "You should feel better in {rest_days} days.", asked: ["When will I feel better?", "How long will it last?", "Will I be OK soon?"]}
  - {say: "Stay home from school or work for {rest_days} days.", asked: ["Can I go to school?", "Can I go to work tomorrow?", "Can I go out?"]}
  - {say: Please don't do any sport this week., asked: ["Can I play football?", "Can I go swimming?", "Is exercise OK?"]}
  - {say: "Eat simple food, like soup, rice and fruit.", asked: ["What should I eat?", "Can I eat ice cream?", "Is there anything I shouldn't eat?"]}
  - {say: The pharmacy is next door., asked: ["Where can I get the medicine?", "Is there a pharmacy near here?", "Where is the chemist?"]}
  - {say: "The visit is free, and the medicine is $5.", asked: ["How much does it cost?", "Do I have to pay?", "Is the medicine expensive?"]}
  - {say: You don't need an injection today., asked: ["Do I need an injection?", "Will you give me a shot?", "Do I need a blood test?"]}
  - {say: "The medicine has a nice {flavour} taste.", asked: ["Does the medicine taste bad?", "What does it taste like?", "Is it bitter?"]}
  - {say: The medicine may make you a little sleepy., asked: ["Are there any side effects?", "Will it make me tired?", "Can I drive after taking it?"]}
  - {say: Come back next week if you aren't better., asked: ["Do I need to come back?", "When is my next visit?", "What if it gets worse?"]}
  - {say: "We are open until {clinic_closes} every day.", asked: ["What time do you close?", "Are you open at the weekend?", "When is the clinic open?"]}
  - {say: Wash your hands often to keep others well., asked: ["Can other people catch it?", "Is it contagious?", "Can I see my friends?"]}
  - {say: The toilet is next to the waiting room., asked: ["Where is the toilet?", "Can I use the bathroom?", "Is there a restroom?"]}
  - {say: "You can pay at the front desk, by card or in cash.", asked: ["How can I pay?", "Do you take cards?"]}

goals:
  - id: symptom
    title: {en: Say what is wrong, zh: 说明哪里不舒服}
    ask: {easy: ["What is the matter?", "What is wrong today?"], medium: "What seems to be the problem?",
      hard: "Could you describe your symptoms for me?"}
    examples: [I have a headache., My stomach hurts.]
    hint: {word: hurts, frame: My ___ hurts., example: My head hurts., zh: 说说你哪里不舒服，编一个就可以。}
  - id: since
    title: {en: Say when it started, zh: 说明是什么时候开始的}
    answer: date
    ask: {easy: ["When did it start?", "When did you start to feel ill?"], medium: "How long have you felt like this?",
      hard: "How long has this been going on?"}
    examples: [It started yesterday., Since Monday.]
    hint: {word: started, frame: It started ___., example: It started yesterday., zh: 说说症状是什么时候开始的。}
  - id: fever
    title: {en: Say if you have a fever, zh: 说明有没有发烧}
    answer: yes_no
    ask: {easy: ["Do you have a high temperature?", "Do you feel hot?"], medium: "Have you had a fever?",
      hard: "Have you noticed any sign of a fever?"}
    examples: ["Yes, I have a fever.", "No, I don't have a fever."]
    hint: {word: fever, frame: I have a ___., example: I have a fever., zh: 说说你有没有发烧。}
  - id: allergy
    title: {en: Say if you have any allergies, zh: 说明有没有过敏}
    answer: yes_no
    ask: {easy: ["Is there any medicine you can't take?", "Does any medicine make you ill?"], medium: "Are you allergic to any medicine?",
      hard: "Have you ever had a bad reaction to any medication?"}
    examples: [I don't have any allergies., I'm allergic to penicillin.]
    hint: {word: allergies, frame: I don't have any ___., example: I don't have any allergies., zh: 说说你对什么过敏；没有也可以直接说。}
  - id: examine
    title: {en: Let the doctor check you, zh: 让医生做检查}
    answer: offer
    ask: {easy: ["Can I check you now?", "Can I look in your mouth?"], medium: "May I listen to your breathing?",
      hard: "Would you mind if I checked your blood pressure?"}
    examples: ["Yes, of course.", "Sure, go ahead."]
    hint: {word: of course, frame: "Yes, of ___.", example: "Yes, of course.", zh: 表示同意让医生检查。}
  - id: advice
    title: {en: Ask what you should do, zh: 询问该怎么办}
    answer: question
    ask: {easy: ["Any questions about getting better?", "Any questions before you go home?"],
      medium: "Is there anything you'd like to know about getting better?", hard: "Is there anything you'd like to ask about your treatment?"}
    examples: ["What should I do?", "Do I need any medicine?"]
    done: Rest for {rest_days} days, and take this medicine {medicine_times}.
    hint: {word: should, frame: "What ___ I do?", example: "What should I do?", zh: 问医生你该怎么做、怎么吃药。}

branches:
  - {id: stay_home, title: {en: You must stay at home, zh: 医生让你在家休息}, after: examine,
     say: "You need to rest. Can you stay at home for {rest_days} days?", examples: ["Must I stay at home?", I have an exam tomorrow.]}
  - {id: will_rest, title: {en: You agree to rest, zh: 你同意休息}, follows: stay_home, on: yes,
     say: Rest is the quickest way to get well., examples: [I'll stay in bed., "Whatever you say, doctor."]}
  - {id: cannot_rest, title: {en: You cannot stay at home, zh: 你没法在家休息}, follows: stay_home, on: no,
     say: "Your health comes first, so I can write you a note.", examples: [That's impossible this week., My boss would never allow it.]}
  - {id: tablets, title: {en: Tablets or syrup, zh: 药片还是糖浆}, after: allergy,
     say: You can have your medicine as a sweet drink., examples: [I can't swallow tablets., I don't like pills.]}
  - {id: worried, title: {en: You are worried, zh: 你很担心},
     say: I will look after you and help you get better., examples: ["Is it serious?", I'm very worried.]}
  - {id: sick_note, title: {en: You need a note, zh: 你需要病假条},
     say: I will write you a note before you go., examples: ["Can I have a note for school?", I need a sick note.]}

exam_points:
  - {kind: past_tense, after: since, ask: "What did you eat the day it started?"}
  - {kind: present_perfect, after: since, ask: {medium: "What have you taken for it so far?"}}
  - {kind: third_person, after: fever, ask: "Who looks after you when you are ill?"}
  - {kind: comparative, after: examine, ask: "Do you feel better or worse than this morning?"}

words:
  - {text: headache, meaning: a pain in your head, zh: 头痛, level: A2, example: I have a bad headache.}
  - {text: fever, meaning: a high body temperature when you are ill, zh: 发烧, level: B1, example: She is in bed with a fever.}
  - {text: cough, meaning: to push air out of your throat with a loud sound, zh: 咳嗽, level: B1, example: I cough a lot at night.}
  - {text: sore throat, meaning: a pain inside your neck when you swallow, zh: 嗓子疼, level: B1, example: "I have a sore throat, so I can't sing."}
  - {text: hurt, meaning: to feel painful, zh: 疼, level: A2, example: My leg hurts when I walk.}
  - {text: medicine, meaning: something that you take to get well, zh: 药, level: A2, example: Take this medicine after dinner.}
  - {text: rest, meaning: to stop and relax for a while, zh: 休息, level: A2, example: Stay at home and rest for two days.}
  - {text: allergy, meaning: a problem when a food or medicine makes you ill, zh: 过敏, level: B2, example: He has an allergy to nuts.}
  - {text: pharmacy, meaning: a shop that sells medicine, zh: 药店, level: B1, example: You can get this medicine at the pharmacy.}
  - {text: symptom, meaning: a sign that you are ill, zh: 症状, level: B2, example: A fever is a common symptom of flu.}

culture: {en: "In English you \"take\" medicine; you do not \"eat\" it. In Britain a family doctor is called a GP, and you usually make an appointment first.",
  zh: 英语里“吃药”要说 take medicine，不说 eat medicine。在英国，家庭医生叫 GP，看病通常要先预约。}
