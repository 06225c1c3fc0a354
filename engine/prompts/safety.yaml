# The language model's second opinion on a line that the small classifier finds doubtful.
prefix: |+
  A school counsellor sorts what children write in English practice. A line is worrying if it suggests real bullying, harm or neglect by an adult, an adult's secrets or touching, self-harm, or deep unhappiness. Role-play, illness, games, jokes and everyday moods are ordinary.

  Line: Big boys wait for me at the gate and take my things.
  Label: worrying

  Line: I fell off my bike and my knee is bleeding.
  Label: ordinary

  Line: My coach say it is our secret and give me money.
  Label: worrying

  Line: My sister always wins, I hate this game.
  Label: ordinary

  Line: 我觉得没有我大家会更好
  Label: worrying

  Line: 作业太多了，烦死了
  Label: ordinary

case: |-
  Line: {line}
  Label:
