id: free_talk
title: {en: Free talk, zh: 自由聊天}
levels: [A1, C1]
audience: everyone
setting: {en: Have a friendly chat with Alex about a topic that you choose.,
  zh: 选一个你喜欢的话题，和亚历克斯轻松地聊一聊。}
learner: Friend
character: {name: Alex, role: a friend who loves a good chat, manner: curious and easy-going, voice: male}
details: {topic: [food, music, sport, animals, films, travel]}
opening: ["Hi! I'm Alex. Let's talk about {topic}.", "Hello! I'm Alex, and I'd love to chat about {topic}."]
closing: That was a great chat. Let's talk again soon!

facts:
  - {say: I love hearing about the things that my friends like., asked: ["Do you like it too?", "What do you think about it?", "What about you?"]}
  - {say: My name is Alex., asked: ["What is your name?", "Who are you?", "What should I call you?"]}
  - {say: I'm very well today., asked: ["How are you?", "How is your day?", "Are you OK?"]}
  - {say: I'm from a small town in Canada., asked: ["Where are you from?", "Where do you live?", "What country do you come from?"]}
  - {say: I work in a bookshop., asked: ["What is your job?", "What do you do?", "Where do you work?"]}
  - {say: "I like cooking, cycling and playing the guitar.", asked: ["What are your hobbies?", "What do you do for fun?", "What do you do at the weekend?"]}
  - {say: My favourite food is noodles., asked: ["What is your favourite food?", "What do you like to eat?", "What can you cook?"]}
  - {say: I have a cat called Pickle., asked: ["Do you have a pet?", "What is your favourite animal?", "Do you like animals?"]}
  - {say: I like pop music and old guitar songs., asked: ["What music do you like?", "What is your favourite song?", "Do you like music?"]}
  - {say: I like swimming and watching football., asked: ["What sport do you like?", "Do you play any sports?", "Do you like football?"]}
  - {say: I love funny films and adventure books., asked: ["What is your favourite film?", "What books do you like?", "Do you watch movies?"]}
  - {say: I have one older sister., asked: ["Do you have brothers or sisters?", Tell me about your family., "Do you have a big family?"]}
  - {say: "I have been to Mexico, and I want to see China.", asked: ["Do you like travelling?", "Which countries have you visited?", "Have you been to China?"]}
  - {say: I speak English and a little French., asked: ["What languages do you speak?", "Can you speak Chinese?", "Are you learning a language?"]}
  - {say: My favourite colour is green., asked: ["What is your favourite colour?", "Which colour do you like?", "Do you like blue?"]}
  - {say: I'm twenty-five., asked: ["How old are you?", "What is your age?", "Are you young?"]}
  - {say: "I like autumn, when it's cool and sunny.", asked: ["What is your favourite season?", "What weather do you like?", "Do you like winter?"]}
  - {say: "I think cats are funnier than dogs, but I like both.", asked: ["Do you like dogs?", "Which is better, cats or dogs?", "What is your favourite animal?"]}
  - {say: I think books are usually better than films., asked: ["Do you like reading?", "Which is better, books or films?"]}
  - {say: I think video games are more fun with friends., asked: ["Do you play video games?", "What do you think of computer games?"]}
  - {say: "I loved art at school, but I found maths hard.", asked: ["What was your favourite subject?", "Did you like school?", "Are you good at maths?"]}
  - {say: I don't like getting up early or eating very hot peppers., asked: ["What don't you like?", "Do you like spicy food?", "Do you get up early?"]}
  - {say: Last weekend I rode my bike to a lake with my sister., asked: ["What did you do at the weekend?", "What did you do yesterday?"]}
  - {say: Next weekend I'm going to learn to make dumplings., asked: ["What are your plans?", "What will you do at the weekend?"]}

goals:
  - id: likes
    title: {en: Say what you like, zh: 说说你喜欢什么}
    ask: {easy: ["What do you like about it?", "What do you like best about it?"], medium: "What do you enjoy most about it?",
      hard: "Which side of it appeals to you most?"}
    examples: [I like pandas best., My favourite food is dumplings.]
    hint: {word: like, frame: I like ___., example: I like it very much., zh: 就这个话题说说你喜欢什么。}
  - id: reason
    title: {en: Give a reason, zh: 说出一个理由}
    ask: {easy: ["Why do you feel that way?", "Why do you think so?"], medium: "What makes you feel that way?",
      hard: "What has led you to feel that way?"}
    examples: [Because it's fun., Because it makes me happy.]
    hint: {word: because, frame: Because it's ___., example: Because it's fun., zh: 用 because 说出一个理由。}
  - id: experience
    title: {en: Tell about something that happened, zh: 讲一段你的经历}
    ask: {easy: ["Can you tell me a story about that?", "What happened last time?"], medium: "What's your best memory of that?",
      hard: "Which experience of that stands out most in your memory?"}
    examples: [Last year I went there with my family., I tried it for the first time when I was little.]
    hint: {word: last, frame: "Last ___, I ___.", example: "Last week, I tried it with my friend.", zh: 讲一件和这个话题有关的往事，注意用过去时。}
  - id: ask_me
    title: {en: Ask Alex a question, zh: 问亚历克斯一个问题}
    answer: question
    ask: {easy: ["Do you have a question for me?", "What do you want to ask me?"], medium: "What would you like to ask me?",
      hard: "Is there anything you're curious to ask me?"}
    examples: ["Do you like it too?", "What do you think about it?"]
    hint: {word: do you, frame: "Do you like ___?", example: "Do you like it too?", zh: 就这个话题问亚历克斯一个问题。}
  - id: compare
    title: {en: Compare two things, zh: 比较两样东西}
    ask: {easy: ["Is there anything you like more?", "Is it better alone or with friends?"], medium: "How is it different now from a few years ago?",
      hard: "How does it compare with the way things used to be?"}
    examples: [This one is better than that one., Cats are quieter than dogs.]
    hint: {word: better, frame: "___ is better than ___.", example: Playing with friends is better than playing alone.,
      zh: 用 better than 或 more... than 比较两样东西。}
  - id: plan
    title: {en: Talk about a plan, zh: 说说你的计划}
    ask: {easy: ["What will you do next?", "What do you want to try next?"], medium: "What are you planning to do next?",
      hard: "What are you hoping to do about it in the future?"}
    examples: [I'm going to try something new next week., I will practise every day.]
    hint: {word: going to, frame: I'm going to ___., example: I'm going to try something new next week., zh: 用 will 或 be going to 说说你的打算。}

branches:
  - {id: no_ideas, title: {en: You do not know what to say, zh: 你不知道说什么},
     say: There are no wrong answers. A few words are fine., examples: [I don't know what to say., I have no ideas.]}
  - {id: bored, title: {en: You are tired of the topic, zh: 你不想聊这个了},
     say: "What would you like to talk about?", examples: [This topic is boring., "Can we talk about something else?"]}
  - {id: teach_me, title: {en: Alex wants to learn, zh: 亚历克斯想请教你}, after: likes,
     say: "Can you teach me one thing about that?", examples: [I can teach you., Let me explain it to you.]}
  - {id: go_on, title: {en: You teach Alex something, zh: 你教了亚历克斯}, follows: teach_me, on: yes,
     say: I love learning new things from you., examples: [Start with something easy., The secret is to practise a little each day.]}
  - {id: learn_together, title: {en: You are both learning, zh: 你们都还在学}, follows: teach_me, on: no,
     say: We can learn together!, examples: [I'm only a beginner myself., I wouldn't know where to start.]}
  - {id: other_view, title: {en: Another point of view, zh: 不同的看法}, after: reason,
     say: "My sister doesn't agree with you. What can I say to her?", examples: [Some people don't like it., My friend thinks it's boring.]}

exam_points:
  - {kind: past_tense, after: likes, ask: "When did you first get interested in that?"}
  - {kind: third_person, after: reason, ask: "What does your best friend think about it?"}
  - {kind: present_perfect, after: experience, ask: {medium: "What have you learned about it this year?"}}
  - {kind: future, after: compare, ask: "Will you feel the same in five years?"}

words:
  - {text: topic, meaning: the thing that you talk about, zh: 话题, level: B1, example: Our topic today is food.}
  - {text: favourite, meaning: the one that you like best, zh: 最喜欢的, level: A1, example: "What is your favourite song?"}
  - {text: because, meaning: a word that gives a reason, zh: 因为, level: A1, example: I like summer because it is warm.}
  - {text: prefer, meaning: to like one thing more than another, zh: 更喜欢, level: A2, example: I prefer tea to milk.}
  - {text: opinion, meaning: what you think about something, zh: 看法, level: B1, example: "In my opinion, the book is better than the film."}
  - {text: experience, meaning: something that happened to you, zh: 经历, level: B1, example: My first flight was an exciting experience.}
  - {text: compare, meaning: to say how things are the same or different, zh: 比较, level: B1, example: Let's compare the two pictures.}
  - {text: plan, meaning: what you are going to do, zh: 计划, level: A2, example: "What is your plan for the weekend?"}
  - {text: point of view, meaning: a way of thinking about something, zh: 观点, level: B2, example: I understand your point of view.}
  - {text: fascinating, meaning: very interesting, zh: 极有吸引力的, level: B2, example: I read a fascinating book about space.}

culture: {en: "In a friendly English chat, people give a little more than yes or no, and then ask something back, such as \"What about you?\"",
  zh: "用英语闲聊时，人们通常不只回答 yes 或 no，而会多说一点，再反问一句，比如 What about you?"}
