review: "Your review: {title}"
overall: Overall
grammar: Grammar
vocabulary: Vocabulary
fluency: Fluency
communication: Communication
goals: Goals
praise: What went well
errors: Worth another look
expressions: Words to keep
next: Next

too_little: There is too little to judge. Next time, try some full sentences.
overall_4: A strong lesson.
overall_3: A good lesson.
overall_2: You are on your way.
overall_1: This scene was hard. It will be easier next time.
grammar_unconfirmed: Grammar is judged only on words that you typed or confirmed, and there were too few.
grammar_4: Few or no errors were found in your sentences.
grammar_3: Most of your sentences were fine as far as we could tell.
grammar_2: Several of your sentences had an error.
grammar_1: Most of your sentences had an error. Work on one kind at a time.
grammar_basis: "Words checked: {words}."
vocabulary_4: The words and patterns that you used were above this scene's starting level.
vocabulary_3: The words and patterns that you used were at about this scene's level.
vocabulary_2: You got by with simple words. Try the words to keep next time.
vocabulary_1: You used only a few words. The hints can give you more.
fluency_typed: This lesson was typed, so there is no speaking pace.
fluency_short: You spoke too little for a pace to be measured.
fluency_4: You spoke at an easy pace, with few stops.
fluency_3: You kept going, with some stops.
fluency_2: You spoke slowly, or stopped often. That is normal while you learn.
fluency_1: You needed a lot of time to find words. Saying the scene again helps.
fluency_basis: "Speaking time: {seconds} seconds. Words a minute: {pace}. Pauses: {pauses}."
communication_4: You did what you came to do, in full answers.
communication_all: You did what you came to do.
communication_3: You did most of what you came to do.
communication_2: You did part of what you came to do.
communication_1: Most of the goals are still waiting for you.
communication_brief: Longer answers would raise this score.

summary: "{title}: you reached {met} of {goals} goals. Your turns: {lines}."
summary_no_goals: "{title}. Your turns: {lines}."
summary_missed: "Still to try: {goal}."
summary_focus: "The rule to practise next: {kind}."
errors_some: These are the errors that were found. There may be others.
errors_none: No errors were found this time, but Greenroom can miss some.
errors_unchecked: There was nothing to check for errors. Only words that you type or confirm are checked.

praise_kind: "You got this rule right: {kind}."
praise_recovered: "You are working on this rule, and here you got it right: {kind}."
praise_word: A good word to use.
praise_goals: You reached every goal.

level: Your practice level is {level}. It is a guide for choosing scenes, not a grade.
suggestion: "For a teacher: the coach would guess {level}, from “{quote}”."
suggestion_unquoted: "For a teacher: the coach would guess {level}."

next_journey: "It is the next stop of your journey: {journey}."
next_weak: "It gives you chances to practise this rule: {kind}."
next_words: "It uses words that are due for you, such as “{word}”."
next_again: Try it again to reach the goals that you missed.
next_new: It suits your level, and you have not tried it yet.
next_rested: It suits your level, and its details change each time.
next_nearest: It is the nearest to your level.
