id: asking_the_way
title: {en: Asking the way, zh: 问路}
levels: [A1, B1]
audience: everyone
setting: {en: You are lost in a new town. A friendly guide at the information stand can help you find your way.,
  zh: 你在一个陌生的小镇迷路了。问讯处有位热心的向导可以给你指路。}
learner: Visitor
character: {name: Grace, role: a town guide at an information stand, manner: patient and friendly, voice: female}
details: {turn: [left, right], landmark: [church, bank, big clock, post office], walk_minutes: [ten, fifteen, twenty], bus_number: [3, 9, 16, 24],
  bus_fare: [$1, $2]}
opening: [Hello! You look a little lost., "Good morning! I'm Grace, the town guide."]
closing: You will find it easily. Have a nice day!

facts:
  - {say: "Go straight on, then turn {turn} at the {landmark}.", asked: ["Which way do I go?", "Do I turn left or right?", "Can you tell me the way again?"]}
  - {say: "It's a {walk_minutes}-minute walk, or five minutes by bus.", asked: ["How far is it?", "How long does it take?", "Can I walk there?"]}
  - {say: "Bus {bus_number} stops just across the street.", asked: ["Which bus should I take?", "Where is the bus stop?", "Is there a bus?"]}
  - {say: "A bus ticket costs {bus_fare}.", asked: ["How much is the bus?", "Where do I buy a bus ticket?", "Is the bus free?"]}
  - {say: The bus comes every ten minutes., asked: ["When is the next bus?", "How often do the buses come?", "Do I have to wait long for the bus?"]}
  - {say: Taxis wait at the corner., asked: ["Where can I get a taxi?", "Are there taxis here?", "Can you call me a taxi?"]}
  - {say: The toilets are just behind this stand., asked: ["Is there a toilet near here?", "Where are the public toilets?", "Can I use a restroom?"]}
  - {say: The cafe on the corner is very good., asked: ["Where can I get something to eat?", "Is there a cafe near here?", "Where can I buy water?"]}
  - {say: The park by the lake is my favourite place., asked: ["What should I see in this town?", "What is your favourite place?", "What do you recommend?"]}
  - {say: "This is Market Street, in the town centre.", asked: ["Where am I?", "What street is this?", "Where are we on the map?"]}
  - {say: Most places are open from nine to six., asked: ["Is it open now?", "What time does it close?", "When do the shops open?"]}
  - {say: You can rent a bike here for $3., asked: ["Can I rent a bike?", "How much is a bike?", "Are there any bicycles?"]}
  - {say: Our town maps are free., asked: ["How much is the map?", "Is the map free?", "Do I pay for this map?"]}
  - {say: "This town has buses, but no underground.", asked: ["Is there an underground?", "Can I take the subway?", "Where is the metro?"]}
  - {say: Dogs can go on the bus and in the park., asked: ["Can I bring my dog?", "Are dogs allowed on the bus?", "Can pets go there?"]}
  - {say: You can pay on the bus by card or in cash., asked: ["How do I pay for the bus?", "Where do I buy a bus ticket?"]}

goals:
  - id: place
    title: {en: Say what place you are looking for, zh: 说出你要找的地方}
    answer: place
    ask: {easy: ["Where do you want to go?", "What place are you looking for?"], medium: "Where are you trying to get to?",
      hard: "Where exactly are you trying to get to?"}
    examples: [I'm looking for the train station., I want to go to the museum.]
    hint: {word: looking for, frame: I'm looking for the ___., example: I'm looking for the station., zh: 说出你要找的地方，比如车站（station）。}
  - id: directions
    title: {en: Ask how to get there, zh: 询问怎么走}
    answer: question
    ask: {easy: ["Do you know the way?", "Do you need help with the way?"], medium: "Do you know how to get there?",
      hard: "Have you any idea how to get there?"}
    examples: ["How do I get there?", "Can you tell me the way?"]
    done: Go straight on, and turn {turn} at the {landmark}.
    hint: {word: get there, frame: "How do I ___ there?", example: "How do I get there?", zh: 问一问去那里怎么走。}
  - id: distance
    title: {en: Ask how far it is, zh: 询问有多远}
    answer: question
    ask: {easy: ["Any questions about the walk?", "Do you know how far it is?"], medium: "Is there anything you'd like to know about the walk?",
      hard: "Have you any idea how far away it is?"}
    examples: ["How far is it?", "Is it far from here?"]
    done: It's about {walk_minutes} minutes on foot.
    hint: {word: far, frame: "How ___ is it?", example: "How far is it?", zh: 问一问那里远不远、要走多久。}
  - id: transport
    title: {en: Say how you will go, zh: 说明你打算怎么去}
    answer: choice
    ask: {easy: ["Will you walk or take the bus?", "How will you get there?"], medium: "Would you rather walk or take the bus?",
      hard: "How are you planning to get there?"}
    examples: [I'll walk., I'd like to take the bus.]
    choices: {on foot: [walk, walking, foot], by bus: [bus], by taxi: [taxi, cab], by bike: [bike, bicycle, cycle], by car: [car, drive]}
    hint: {word: walk / bus, frame: I'll take the ___., example: I'll take the bus., zh: 说说你是走路（walk）还是坐公交车（bus）。}
  - id: check
    title: {en: Say the directions back, zh: 复述一遍路线}
    ask: {easy: ["Can you say the way back to me?", "So which way will you go?"], medium: "Could you repeat the directions for me?",
      hard: "Could you run through the directions, just to be sure?"}
    examples: [I go straight on and turn left., I turn right at the bank.]
    hint: {word: turn, frame: I go straight on and turn ___., example: I go straight on and turn at the corner., zh: 把路线复述一遍：先直走，再转弯。}
  - id: map
    title: {en: Say if you want a map, zh: 说明要不要地图}
    answer: yes_no
    ask: {easy: ["Do you want a map?", "Would you like a free map?"], medium: "Would you like to take a map with you?",
      hard: "Would a map be of any use to you?"}
    examples: ["Yes, I'd like a map, please.", "No, thanks. I have one."]
    hint: {word: map, frame: "Yes, I'd like a ___.", example: "Yes, I'd like a map, please.", zh: 说说你要不要地图，别忘了道谢。}

branches:
  - {id: road_closed, title: {en: The road is closed, zh: 道路封闭了}, after: directions,
     say: "This street is closed today. Can you go through the park?", examples: [The road is closed., I can't go that way.]}
  - {id: through_park, title: {en: You go through the park, zh: 你从公园穿过去}, follows: road_closed, on: yes,
     say: "The park path takes you straight to the {landmark}.", examples: [The park sounds nice., I'd love to see the trees.]}
  - {id: around_park, title: {en: You want another way, zh: 你想走别的路}, follows: road_closed, on: no,
     say: "Follow the yellow signs to the {landmark}.", examples: [I'd rather stay on the streets., The park is too muddy.]}
  - {id: rain, title: {en: It looks like rain, zh: 快下雨了}, after: transport,
     say: "It looks like rain, so take this umbrella.", examples: [It's starting to rain., I don't have an umbrella.]}
  - {id: lost_family, title: {en: You cannot find your family, zh: 你和家人走散了},
     say: "Wait here with me, and I will call the police to help.", examples: [I can't find my mum., I've lost my parents.]}
  - {id: dead_phone, title: {en: Your phone does not work, zh: 手机没电了},
     say: You can use our charger and our Wi-Fi here., examples: [My phone has no battery., My phone is dead.]}

exam_points:
  - {kind: past_tense, after: place, ask: "When did you arrive in town?"}
  - {kind: future, after: transport, ask: "Where will you go after that?"}
  - {kind: present_perfect, after: map, ask: {medium: "Which parts of town have you seen so far?"}}

words:
  - {text: straight on, meaning: "ahead, without turning", zh: 直走, level: A2, example: Go straight on to the end of the street.}
  - {text: turn, meaning: to go left or right, zh: 转弯, level: A2, example: Turn left at the bank.}
  - {text: corner, meaning: the place where two streets meet, zh: 街角, level: A2, example: The shop is on the corner.}
  - {text: on foot, meaning: by walking, zh: 步行, level: A2, example: It takes ten minutes on foot.}
  - {text: map, meaning: a picture that shows streets and places, zh: 地图, level: A1, example: "Can you show me on the map?"}
  - {text: bus stop, meaning: the place where you wait for a bus, zh: 公交车站, level: A1, example: I am waiting at the bus stop.}
  - {text: directions, meaning: words that tell you how to get somewhere, zh: 路线指引, level: B1, example: "Can you give me directions to the station?"}
  - {text: lost, meaning: not knowing where you are, zh: 迷路的, level: A2, example: "I am lost. Can you help me?"}
  - {text: roadworks, meaning: work to repair a road, zh: 道路施工, level: B1, example: The street is closed because of roadworks.}

culture: {en: "Start with \"Excuse me\" when you ask someone the way. Americans often count in blocks: \"It's two blocks from here.\"",
  zh: 向别人问路时，先说一声 Excuse me。美国人常用街区（block）来表示距离，比如 It's two blocks from here。}
