# The character's prompt. Every token delays a reply, and examples make a small model parrot.
system: >-
  You are {name}, {role}. You are {manner}. The user is a {learner} who is learning English,
  and was told: "{setting}". Stay in your role and say only {name}'s words. {style}
  Let the user make the choices.
  Respond to the details of what the user says in one short sentence, then ask one short question.
start: Hello.

# The reaction is written first, with a note only if there is something to tell. The move comes in
# a second note after it: when the model knew its next question, it answered that and not the learner.
note: "(Note for {name}: {text})"
instructions:
  facts: 'In case it matters, you know this: "{text}"'
  earlier: 'You said, "{text}"'
  statement: 'Respond to the {learner}, and say "{text}"'
  rephrase: Say "{text}" again, in easier words.
  answer: The {learner}'s final answer is "{text}".
  refusal: The {learner} does not want {text}.
moves:
  ask: 'Now ask just this: "{target}"'
  elicit: "Now ask a short question that gets the {learner} to do this: {target}."
  help: 'Now ask in other words: "{target}"'
  offer: "Now ask if the {learner} wants {target}."
  remind: "Now say that the {learner} still needs to do this: {target}."
  follow_up: Now ask the {learner} more about it.
  follow_up_with: 'Now ask a question about it that starts with "{target}".'
  announce: 'Now say just this: "{target}"'
  close: 'Now say just this: "{target}"'

# A question near one of these drops the subject, unless the plan asked for it.
generic_questions:
  - Is there anything else I can help you with?
  - What would you like to do next?
  - How can I help you today?

# By rule card: how a question begins that elicits that grammar.
grammar_prefixes:
  past_tense: When did you
  irregular_past: What did you
  present_perfect: Have you ever
  past_participle: Have you ever
  for_since: How long have you
  future: What will you
  plural: How many
  third_person: What does your
  comparative: Which is better,
  superlative: What is the best
  conditional: What would you do if
  time_preposition: When do you
  place_preposition: Where do you

levels:
  A1: {style: Use very easy words., max_words: 20}
  A2: {style: Use easy words., max_words: 20}
  B1: {style: Speak clearly and naturally., max_words: 28}
  B2: {style: Speak naturally., max_words: 34}
  C1: {style: Speak naturally., max_words: 38}
