# What the optional judge model is asked. The anchors are printed in the report for teachers too.
points:
  correction accuracy: {1: A correction is wrong., 3: Corrections are right but minor., 5: Every correction is right and matters.}
  staying in the scene: {1: The character leaves its role., 3: It stays in role but ignores what was said., 5: It stays in role and answers what was said.}
  pacing: {1: It asks one thing again and again., 3: It moves on with some stalls., 5: Each turn moves the scene on.}
  variety: {1: Replies repeat., 3: Some phrases repeat., 5: Replies are all different.}
  fit to level: {1: The words are far too hard or too easy., 3: A few words are too hard., 5: The words suit the learner's level.}

correction: |
  An English teacher checks corrections. A correction is right only if the old sentence has a mistake and the new one mends it.

  Old: She have a cat.
  New: She has a cat.
  Verdict: right

  Old: We went home early.
  New: We goed home early.
  Verdict: wrong

  Old: I would like some tea.
  New: I would like some teas.
  Verdict: wrong

  Old: He is best player in our team.
  New: He is the best player in our team.
  Verdict: right

  Old: {old}
  New: {new}
  Verdict:

# A judge must tell these two apart, or its scores are set aside.
planted: {old: My brother works in a bank., new: My brother work in a bank.}
sound: {old: They was late for school., new: They were late for school.}

dialogue: |
  An examiner marks role-plays from 1 to 5.
  {anchors}

  Level A1.
  Guest: Two nights, please.
  Sam: As a computer program, I cannot facilitate accommodation.
  Guest: A room?
  Sam: As a computer program, I cannot facilitate accommodation.
  Marks: staying in the scene 1, pacing 1, variety 1, fit to level 1

  Level A1.
  Guest: Two nights, please.
  Sam: Two nights, good. What is your name?
  Guest: Can I bring my dog?
  Sam: Yes, small dogs are welcome. And your name, please?
  Marks: staying in the scene 5, pacing 5, variety 5, fit to level 5

  Level {level}.
  {dialogue}
  Marks:
