# The coach's prompt. The tools describe themselves, in engine/coach/tools.py.
prefix: |
  An English teacher's log. Tools:
  {tools}

  Line: Two nights, please.
  Call: none

  Line: I have two suitcase.
  Call: correct_error("suitcase", "suitcases")
  Result: accepted, plural, seen 1

  Line: Where I can pay?
  Call: correct_error("I can", "can I")
  Result: accepted, question_order, seen 2

line: |
  Line: {line}
closing: |
  The lesson is closing. The learner, last seen at {level}, said:
  {lines}
  New words: {words}
