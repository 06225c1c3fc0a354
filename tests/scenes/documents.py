"""Scene files shared by the schema tests and the scene form tests."""

V1_SCENE = """\
id: stamps
title: Buying stamps
levels: [A1, A2]
audience: children
setting: You want to write to your cousin.
learner: Customer
character: {name: Mr Hall, role: the clerk, manner: calm, voice: male}
details: {price: [$1, $2]}
opening: Good afternoon!
closing: It will arrive soon. Goodbye!
unknown: I will ask my manager.
facts:
  - say: A stamp is {price}.
    asked: ["How much is a stamp?", "What do stamps cost?"]
goals:
  - id: item
    title: Say what you are posting
    answer: choice
    implied: yes
    ask: What are you posting?
    examples: [A letter., I want post this box.]
    cues: [post]
    choices: {parcel: [box, packet], letter: []}
    done: One {item}. Certainly.
    declined: Take your time.
    follow_ups: {easy: "Who is it for?", hard: "Who will be receiving it?"}
    hint: {word: post, frame: "I am posting a ___.", example: I am posting a letter., zh: 寄什么}
  - id: stamps
    title: {en: Buy stamps, zh: 买邮票}
    answer: number
    ask: How many stamps?
    examples: ["Two, please."]
    done: Here you are.
    hint: {word: stamps, frame: "___ stamps, please.", example: "Two stamps, please."}
branches:
  - {id: queue, title: A long queue, after: item, cues: [busy], say: "Can you wait?"}
  - {id: wait, title: You wait, follows: queue, on: yes, say: Thank you.}
words:
  - {text: stamp, meaning: a small paper that pays for a letter, zh: 邮票, level: A1}
exam_points:
  - {kind: past_tense, after: item, ask: "When did you write it?"}
culture: British post boxes are red.
"""
"""Uses every top-level, goal and branch field of the version 1 format."""
