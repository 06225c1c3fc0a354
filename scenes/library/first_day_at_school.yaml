id: first_day_at_school
title: {en: First day at school, zh: 上学第一天}
levels: [A1, A2]
audience: children
setting: {en: It is your first day at a new school. A friendly classmate says hello. Make a new friend!,
  zh: 今天是你到新学校的第一天。一位友好的同学来和你打招呼。交个新朋友吧！}
learner: New pupil
character: {name: Lily, role: a friendly pupil in your new class, manner: kind and lively, voice: female}
details: {teacher: [Miss Brown, Mr Hill, Mrs King], lunch_time: [twelve o'clock, half past twelve], school_lunch: [pizza, noodles, chicken and rice],
  lily_subject: [art, science, music], lily_pet: [rabbit, cat, little dog]}
opening: [Hi! I'm Lily. You are new here!, Hello! Welcome to our class. I'm Lily.]
closing: Here comes the teacher. I'm happy you are here!

facts:
  - {say: "Our teacher is {teacher}, who is very kind.", asked: ["Who is our teacher?", "Is the teacher nice?", "What is the teacher's name?"]}
  - {say: "Lunch is at {lunch_time}, in the big hall.", asked: ["When is lunch?", "Where do we eat?", "What time is lunch?"]}
  - {say: "Today's lunch is {school_lunch}.", asked: ["What is for lunch?", "Is the food good?", "What do we eat today?"]}
  - {say: "My favourite subject is {lily_subject}.", asked: ["What is your favourite subject?", "Which lesson do you like?", "What class do you like best?"]}
  - {say: "I have a {lily_pet} called Coco.", asked: ["Do you have a pet?", "What is your pet's name?", "Do you like animals?"]}
  - {say: I like drawing and playing football., asked: ["What do you like to do?", "What are your hobbies?", "Do you like sport?"]}
  - {say: I have one little brother., asked: ["Do you have brothers or sisters?", "Who is in your family?", "Do you have a brother?"]}
  - {say: The toilets are next to our classroom., asked: ["Where are the toilets?", "Where can I wash my hands?", "Where is the bathroom?"]}
  - {say: School starts at nine and ends at three., asked: ["When does school finish?", "What time do we go home?", "When does school start?"]}
  - {say: Our first lesson is English., asked: ["What is the first lesson?", "What class do we have now?", "What lessons do we have today?"]}
  - {say: We only get a little homework., asked: ["Do we get homework?", "Is there a lot of homework?", "Is the homework hard?"]}
  - {say: There are 24 children in our class., asked: ["How many children are in the class?", "Is it a big class?", "Are the other children nice?"]}
  - {say: The playground and the library are behind the hall., asked: ["Where is the playground?", "Where is the library?", "Where do we play?"]}
  - {say: We have an art club and a football club., asked: ["Are there any clubs?", "What can I do after school?", "Can I join a team?"]}
  - {say: I'm the same age as you., asked: ["How old are you?", "What is your age?", "Are you older than me?"]}
  - {say: I walk to school with my dad., asked: ["How do you come to school?", "Do you take the bus?", "Do you live near here?"]}
  - {say: "There is always a lunch with no meat or nuts, too.", asked: [I don't eat meat., "Can I have something else for lunch?"]}

goals:
  - id: name
    title: {en: Say your name, zh: 说出你的名字}
    answer: name
    ask: {easy: ["What is your name?", "What can I call you?"], medium: "Can you tell me your name?", hard: "What do your friends call you?"}
    examples: [My name is Ming., I'm Anna.]
    hint: {word: name, frame: My name is ___., example: My name is Ming., zh: 说出你的名字，编一个也可以。}
  - id: feeling
    title: {en: Say how you feel, zh: 说说你的心情}
    ask: {easy: ["How are you today?", "How do you feel today?"], medium: "How are you feeling on your first day?",
      hard: "How are you finding your first day so far?"}
    examples: ["I'm fine, thank you.", I'm very happy.]
    hint: {word: happy, frame: I feel ___., example: I feel happy., zh: 说说你的心情，比如开心（happy）或紧张（nervous）。}
  - id: subject
    title: {en: Say your favourite subject, zh: 说出你最喜欢的科目}
    answer: choice
    ask: {easy: ["What is your favourite subject?", "Which lesson do you like best?"], medium: "Which subject do you enjoy most?",
      hard: "Which subject do you look forward to most?"}
    examples: [My favourite subject is maths., I like English best.]
    choices: {maths: [maths, math, numbers], English: [english], art: [art], science: [science, biology, physics], music: [music],
      PE: [pe, p.e., sport], history: [history], Chinese: [chinese], geography: [geography], computing: [computer, computers, computing],
      every lesson: [all, everything]}
    hint: {word: subject, frame: My favourite subject is ___., example: My favourite subject is art., zh: 说出你最喜欢的科目，比如美术（art）。}
  - id: hobby
    title: {en: Say what you like to do, zh: 说说你的爱好}
    ask: {easy: ["What do you like doing after school?", "What do you do for fun?"], medium: "What do you like doing in your free time?",
      hard: "How do you like to spend your free time?"}
    examples: [I like playing football., I love drawing pictures.]
    hint: {word: like, frame: I like ___., example: I like playing football., zh: 说说你放学后喜欢做什么。}
  - id: lunch
    title: {en: Ask about lunch, zh: 问问午餐的事}
    answer: question
    ask: {easy: ["Any questions about lunch?", "Do you know about lunch here?"], medium: "Is there anything you'd like to know about lunch?",
      hard: "Is there anything I can tell you about lunch?"}
    examples: ["When is lunch?", "Where do we eat lunch?"]
    done: Lunch is {school_lunch}, at {lunch_time} in the big hall.
    hint: {word: lunch, frame: "When is ___?", example: "When is lunch?", zh: 问一问什么时候、在哪里吃午饭。}
  - id: sit
    title: {en: Say if you want to sit together, zh: 说说要不要坐在一起}
    answer: yes_no
    ask: {easy: ["Do you want to sit with me?", "Will you sit next to me?"], medium: "Would you like to sit next to me?",
      hard: "Do you feel like sitting with me?"}
    examples: ["Yes, I want to sit with you.", "Can I sit next to you?"]
    hint: {word: sit, frame: "Yes, I want to ___ with you.", example: "Yes, I want to sit with you.", zh: 说说你想不想和莉莉坐在一起。}

branches:
  - {id: pencil, title: {en: Lily needs a pencil, zh: 莉莉想借铅笔}, after: subject,
     say: "I can't find my pencil. Can I use one of yours?", examples: ["Do you need a pencil?", You can use my pen.]}
  - {id: lend, title: {en: You lend a pencil, zh: 你借给她一支铅笔}, follows: pencil, on: yes,
     say: I will give it back after the lesson., examples: [Here you are., Take this blue one.]}
  - {id: no_pencil, title: {en: You have no pencil to lend, zh: 你没有铅笔可借}, follows: pencil, on: no,
     say: The teacher has a box of pencils., examples: ["Sorry, I only have one.", I need it myself.]}
  - {id: meet_friend, title: {en: You meet another classmate, zh: 认识另一位同学}, after: hobby,
     say: That's my friend Max. He wants to play with us later!, examples: ["Who is that boy?", "Who are your friends?"]}
  - {id: forgot_book, title: {en: You forgot something, zh: 你忘带东西了},
     say: You can share mine!, examples: [I forgot my book., I don't have a ruler.]}
  - {id: english_hard, title: {en: English is hard, zh: 觉得英语很难},
     say: I can help you with your English., examples: [My English is not good., English is hard for me.]}

exam_points:
  - {kind: past_tense, after: feeling, ask: "How did you come to school today?"}
  - {kind: plural, after: subject, ask: "How many books do you have today?"}
  - {kind: comparative, after: hobby, ask: "Is this school bigger than your old school?"}
  - {kind: future, after: lunch, ask: "What will you do after school today?"}

words:
  - {text: subject, meaning: "something that you learn at school, like maths", zh: 科目, level: A1, example: Art is my favourite subject.}
  - {text: favourite, meaning: the one that you like best, zh: 最喜欢的, level: A1, example: Blue is my favourite colour.}
  - {text: classroom, meaning: a room where you have lessons, zh: 教室, level: A1, example: Our classroom is next to the library.}
  - {text: classmate, meaning: a child in your class, zh: 同学, level: A2, example: Lily is my new classmate.}
  - {text: break, meaning: a short time to play between lessons, zh: 课间休息, level: A2, example: We play football at break.}
  - {text: playground, meaning: a place to play at school, zh: 操场, level: A2, example: The children are running in the playground.}
  - {text: nervous, meaning: a little afraid of something new, zh: 紧张的, level: B1, example: I feel nervous on my first day.}
  - {text: lend, meaning: to give something for a short time, zh: 借给, level: A2, example: "Can you lend me a pencil?"}
  - {text: hobby, meaning: something that you like to do for fun, zh: 爱好, level: A2, example: My hobby is drawing.}

culture: {en: "In Britain, children usually call teachers Mr, Mrs, Miss or Ms with their family name, like \"Miss Brown\". They do not say \"Teacher Brown\".",
  zh: 在英国，孩子们通常用 Mr、Mrs、Miss 或 Ms 加姓氏来称呼老师，比如 Miss Brown，而不说 Teacher Brown。}
