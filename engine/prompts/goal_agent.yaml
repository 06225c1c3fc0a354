# Slot extraction for the cases in which the goal classifier is uncertain.
prefix: |+
  For each goal, copy the learner's words that do it. Write none if the learner did not do it.

  Question: What colour do you want?
  Learner: I don't like red.
  Goal: Choose a colour
  Words: none

  Question: When will you come?
  Learner: Monday, oh no, Friday is more good.
  Goal: Say when you will come
  Words: Friday

  Question: What is your job?
  Learner: My mother is a nurse.
  Goal: Say what your job is
  Words: none

  Question: Any questions?
  Learner: This one how much money?
  Goal: Ask the price
  Words: how much money?

case: |-
  Question: {question}
  Learner: {utterance}
  Goal: {title}
  Words:
