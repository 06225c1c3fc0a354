# The rule cards. docs/cards.md explains each field.
language: en
cards:
  past_tense:
    title: Talking about the past
    level: A1
    seriousness: 3
    reason: This is about the past, so use the past form “{right}”.
    cases:
      time: “{cue}” is in the past, so use the past form “{right}”.
      asked: The question is about the past, so answer with the past form “{right}”.
      finished: With a finished time like “{cue}”, use the simple past “{right}”, without “have”.
    pattern: yesterday, last week, two days ago + walked, went, was
    examples:
      - I walked to school yesterday.
      - We went to the beach last summer.
    drills:
      easy:
        - Yesterday I [played] football. (play / played)
        - She [was] sick last week. (is / was)
      medium:
        - Last night we [watched | were watching] a film. (watch)
        - He [bought] a new bike two days ago. (buy)
      hard:
        - I see my grandma last Sunday. -> I saw my grandma last Sunday.
        - We eat noodles yesterday. -> We ate noodles yesterday.

  irregular_past:
    title: Verbs with a special past form
    level: A1
    seriousness: 2
    reason: "This verb has a special form: “{right}”."
    cases:
      past: “{word}” does not take -ed. Its past form is “{right}”.
      participle: “{word}” does not take -ed. Its third form (the past participle) is “{right}”.
    pattern: go → went, buy → bought, eat → ate, take → took
    examples:
      - I bought a ticket.
      - She took the bus home.
    drills:
      easy:
        - We [went] to the zoo last week. (goed / went)
        - I [ate] an egg this morning. (eated / ate)
      medium:
        - Yesterday he [caught] a big fish. (catch)
        - She [wrote] to me last month. (write)
      hard:
        - My aunt teached me to swim. -> My aunt taught me to swim.

  present_simple:
    title: Habits and facts
    level: A1
    seriousness: 2
    reason: "For now, or for what is usually true, use the present: “{phrase}”."
    cases:
      habit: "“{cue}” tells us it is a habit, so use the simple present: “{phrase}”."
      state: We do not usually use “{word}” with -ing. Say “{phrase}”.
      ing_alone: An -ing word cannot be the verb on its own. Say “{phrase}”.
    pattern: I walk to school every day. I like it.
    examples:
      - I get up at seven every day.
      - We know the answer.
    drills:
      easy:
        - I [know] your brother. (know / am knowing)
        - We [have] lunch at school every day. (have / having)
      medium:
        - These days I usually [walk] to work. (walking)
        - Fish [live] in water. (living)
      hard:
        - This bag is belonging to me. -> This bag belongs to me.

  present_perfect:
    title: "Up to now: have done"
    level: A2
    seriousness: 2
    reason: "For something before now that still matters, use “have” or “has”: “{phrase}”."
    cases:
      until_now: It started in the past and is still true (“{cue}”), so say “{phrase}”.
      experience: "For your life up to now, use “have” or “has”: “{phrase}”."
      ever: "We use “ever” in questions. In a plain answer, leave it out: “{phrase}”."
    pattern: have / has + lived, been, seen
    examples:
      - I have lived here since 2020.
      - She has never been to Paris.
    drills:
      easy:
        - I [have known] her since May. (know / have known)
        - He [has been] here since Monday. (is / has been)
      medium:
        - We live in Rome. We [have lived | have been living] here since 2021. (live)
        - This is her bike. She [has had] it since June. (have)
      hard:
        - I am here since Friday. -> I have been here since Friday.

  past_participle:
    title: The verb after “have”
    level: A2
    seriousness: 2
    reason: "After “have”, use the third form of the verb: “{right}”."
    cases:
      after_have: "After “{word}”, use the third form of the verb (the past participle): “{phrase}”."
    pattern: have + gone, seen, eaten, finished
    examples:
      - I have seen that film.
      - She has finished her homework.
    drills:
      easy:
        - I have [eaten] my lunch. (ate / eaten)
        - He has [gone] home. (went / gone)
      medium:
        - Have you ever [ridden] a horse? (ride)
        - She has [broken] her glasses. (break)
      hard:
        - I have never saw snow. -> I have never seen snow.

  past_perfect:
    title: "Before another past time: had done"
    level: B1
    seriousness: 1
    reason: "For something before another time in the past, use “had”: “{phrase}”."
    pattern: had + left, finished, been
    examples:
      - The train had left when we arrived.
    drills:
      easy:
        - When we arrived, the film [had] already started. (has / had)
        - I was hungry because I [had] not eaten. (have / had)
      medium:
        - By the time she came, we had [eaten] everything. (eat)
      hard:
        - When I got there, the bus has already left. -> When I got there, the bus had already left.

  future:
    title: Talking about the future
    level: A2
    seriousness: 2
    reason: This is about the future, so say “{phrase}”.
    cases:
      time: “{cue}” is in the future, so say “{phrase}”.
      plan: "For a plan, use “am”, “is” or “are” with -ing: “{phrase}”."
      in_past: "For something still to come at a time in the past, use “would”: “{phrase}”."
    pattern: will + verb; am / is / are going to + verb
    examples:
      - I will call you tomorrow.
      - We are going to visit Rome next year.
    drills:
      easy:
        - I think it [will rain] tomorrow. (rained / will rain)
        - She [is going] to visit us next week. (going / is going)
      medium:
        - Don't worry. I [will help | can help | am going to help | shall help] you tomorrow. (help)
        - We are [going] to buy a car next year. (go)
      hard:
        - I think it snows tomorrow. -> I think it will snow tomorrow. | I think it is going to snow tomorrow.

  continuous:
    title: "Happening now: be + -ing"
    level: A1
    seriousness: 2
    reason: "For something going on now, use “am”, “is” or “are” with -ing: “{phrase}”."
    cases:
      ing: "For an action that is going on, the verb after “{word}” ends in -ing: “{phrase}”."
      past: "For something that was going on at that time, use “was” or “were” with -ing: “{phrase}”."
    pattern: am / is / are + verb-ing
    examples:
      - I am waiting for the bus.
      - Look! It is snowing.
    drills:
      easy:
        - She is [reading] a book now. (read / reading)
        - Listen! The baby [is crying]. (cry / is crying)
      medium:
        - We are [looking] for the station. (look)
        - They were [sleeping] when I called. (sleep)
      hard:
        - He is watch TV now. -> He is watching TV now.

  third_person:
    title: He, she, it + -s
    level: A1
    seriousness: 2
    reason: "For one person or thing (he, she, it), the verb ends in -s: “{right}”."
    cases:
      subject: "With “{word}”, the verb ends in -s: “{phrase}”."
      helper: "With “{word}”, use “{right}”: “{phrase}”."
      everyone: "“{word}” works like “he” or “she”, so use “{right}”: “{phrase}”."
      no_s: "With “{word}”, the verb has no -s: “{phrase}”."
      not_one: The -s is only for he, she, it, or one person or thing. Here, use “{right}”.
    pattern: I / you / we / they like; he / she / it likes
    examples:
      - My sister likes music.
      - He doesn't eat meat.
    drills:
      easy:
        - She [likes] apples. (like / likes)
        - My parents [work] in a shop. (work / works)
        - He [doesn't] have a car. (don't / doesn't)
      medium:
        - These days my brother [goes] to school by bus. (go)
        - "[Does] she live here now? (do)"
      hard:
        - My dad have a blue car. -> My dad has a blue car.
        - She don't like milk. -> She doesn't like milk.

  be_agreement:
    title: Am, is, are, was, were
    level: A1
    seriousness: 2
    reason: The verb “be” changes with who or what you talk about. Here it is “{right}”.
    cases:
      subject: "With “{word}”, use “{right}”: “{phrase}”."
    pattern: I am / was; he, she, it is / was; you, we, they are / were
    examples:
      - My shoes are new.
      - We were late.
    drills:
      easy:
        - My friends [are] here. (is / are)
        - I [am] hungry. (am / is)
      medium:
        - The children [were] at home yesterday. (be)
        - Her bag [is] on the table now. (be)
      hard:
        - The rooms is very clean. -> The rooms are very clean.

  missing_be:
    title: Don't forget “be”
    level: A1
    seriousness: 3
    reason: "This needs a form of “be”: “{phrase}”."
    cases:
      adjective: "Put “{word}” before the describing word: “{phrase}”."
      link: "The sentence needs the verb “{word}”: “{phrase}”."
      ing: "“{cue}” needs “{word}” before it: “{phrase}”."
      not_do: "Here the verb is “be”, so use “{word}”, not “{cue}”: “{phrase}”."
    pattern: I am happy. She is a nurse. They are at home.
    examples:
      - The soup is hot.
      - We are from China.
    drills:
      easy:
        - My room [is] very small. (is / does)
        - "[Are] you tired? (Do / Are)"
      medium:
        - I [am] hungry now. (be)
        - It will [be] cold tomorrow. (is)
      hard:
        - My sister very tall. -> My sister is very tall.
        - We from Beijing. -> We are from Beijing.

  extra_be:
    title: One verb is enough
    level: A1
    seriousness: 2
    reason: "You do not need “be” here: “{phrase}”."
    cases:
      verb: "“{word}” is already a verb, so you do not need “{cue}”: “{phrase}”."
    pattern: I agree. She likes it. They live here.
    examples:
      - I agree with you.
      - We live near the park.
    drills:
      easy:
        - I [agree] with her. (agree / am agree)
        - They [live] in London. (live / are live)
      medium:
        - My dad [works] in a shop. (works / is work / is works)
      hard:
        - I am come from China. -> I come from China. | I am from China.
        - We are want two tickets. -> We want two tickets.

  do_base:
    title: The verb after “do” and “did”
    level: A1
    seriousness: 2
    reason: "After “do”, “does” or “did”, use the plain verb: “{right}”."
    cases:
      after_do: "With “{word}” before it, the verb stays plain: “{phrase}”."
    pattern: Did you see? She doesn't like. I didn't go.
    examples:
      - Did you see my bag?
      - He doesn't like fish.
    drills:
      easy:
        - I didn't [go] to school. (go / went)
        - Does she [like] tea? (like / likes)
      medium:
        - Where did you [buy] it? (bought)
      hard:
        - We didn't saw the sign. -> We didn't see the sign.

  modal:
    title: The verb after “can”, “will” and “must”
    level: A1
    seriousness: 2
    reason: "After words like “can” and “will”, use the plain verb: “{right}”."
    cases:
      base: "After “{word}”, use the plain verb: “{phrase}”."
      no_to: "After “{word}”, use the plain verb without “to”: “{phrase}”."
      no_s: “{word}” never takes -s, even after “he” or “she”.
      perfect: "For the past, put “have” and the third form after “{word}”: “{phrase}”."
    pattern: can / will / must / should + plain verb
    examples:
      - She can swim.
      - You should take a taxi.
    drills:
      easy:
        - He can [play] the piano. (play / plays)
        - I must [go] now. (go / to go)
      medium:
        - She will [come] later. (comes)
        - Could you [help] me? (helping)
      hard:
        - You should to see a doctor. -> You should see a doctor.

  to_infinitive:
    title: Verb + “to”
    level: A1
    seriousness: 2
    reason: "Here the verb needs “to” before it: “{phrase}”."
    cases:
      verb: "Here, after “{word}”, use “to” and the plain verb: “{phrase}”."
      object: "After “{word}” and the person, use “to” and the plain verb: “{phrase}”."
      purpose: "To say why you go or come, use “to” and the plain verb: “{phrase}”."
      list: "Keep the same form as “{word}”: “{right}”."
      base: "After this “to”, the verb stays plain: “{phrase}”."
    pattern: want / need / decide / would like + to + plain verb
    examples:
      - I want to book a table.
      - She asked me to wait.
    drills:
      easy:
        - I want [to go] home. (go / to go)
        - We need [to buy] some milk. (buy / to buy)
      medium:
        - They decided [to stay] one more night. (stay)
        - I would like [to pay] now. (pay)
      hard:
        - I hope see you soon. -> I hope to see you soon.
        - He told me wait here. -> He told me to wait here.

  gerund:
    title: Verb + -ing
    level: A2
    seriousness: 2
    reason: "Here the verb takes -ing: “{right}”."
    cases:
      verb: "Here, after “{word}”, use the -ing form: “{phrase}”."
      doing: "To say what someone or something is doing, use -ing: “{phrase}”."
      preposition: "After “{word}”, a verb takes -ing: “{phrase}”."
      to: "After “{word}”, a verb takes -ing: “{phrase}”."
      go: "For sports and free-time activities, use “go” with -ing: “{phrase}”."
      subject: "When an action is what the sentence is about, it takes -ing: “{right}”."
      activity: "To name an activity, use the -ing form: “{right}”."
      list: "Keep the same form as “{word}”: “{right}”."
      spend: "After “spend time”, a verb takes -ing: “{right}”."
    pattern: enjoy / finish / good at / thank you for + verb-ing
    examples:
      - I enjoy reading.
      - Thank you for helping me.
    drills:
      easy:
        - I enjoy [swimming]. (to swim / swimming)
        - She is good at [drawing]. (draw / drawing)
      medium:
        - Do you mind [waiting] a minute? (wait)
        - I look forward to [seeing] you. (see)
      hard:
        - Thank you for invite me. -> Thank you for inviting me.

  bare_infinitive:
    title: Let me go, make me laugh
    level: A2
    seriousness: 2
    reason: "Here the verb stays plain, without “to”: “{phrase}”."
    cases:
      cause: "After “{word}” and the person or thing, use the plain verb without “to”: “{phrase}”."
    pattern: let / make + someone + plain verb
    examples:
      - Let me help you.
      - The film made me cry.
    drills:
      easy:
        - Let me [see]. (see / to see)
        - He makes us [laugh]. (laugh / to laugh)
      medium:
        - My parents let me [stay] up late. (stay)
      hard:
        - Please let me to try. -> Please let me try.

  passive:
    title: When something is done to you
    level: B1
    seriousness: 2
    reason: "When something is done to a person or thing, use “be” and the third form: “{phrase}”."
    cases:
      be: "When something is done to a person or thing, use “be” and the third form: “{phrase}”."
      form: "To say what is done to a person or thing, use the third form after “{word}”: “{phrase}”."
      born: "“Born” needs a form of “be” before it: “{phrase}”."
      describes: "To describe a thing by what is done to it, use the third form: “{phrase}”."
      never: "“{word}” has no passive form, so leave out “be”: “{phrase}”."
    pattern: is / was + made, built, stolen
    examples:
      - My bike was stolen.
      - Breakfast is included.
    drills:
      easy:
        - This phone is [made] in China. (make / made)
        - I [was born] in May. (born / was born)
      medium:
        - The bridge was [built] in 1990. (build)
        - English is [spoken] here. (speak)
      hard:
        - The accident was happened last night. -> The accident happened last night.

  conditional:
    title: Sentences with “if”
    level: B1
    seriousness: 2
    reason: In this “if” sentence, say “{right}”.
    cases:
      no_will: "After “{word}”, use the present for the future, without “will”: “{phrase}”."
      no_would: "Keep “would” out of the “if” part: “{phrase}”."
      would: "You are only imagining it, so use “would”: “{phrase}”."
      unreal: For something you only imagine or wish, use the past form “{right}”.
    pattern: If it rains, I will stay. If I had time, I would go.
    examples:
      - If it rains, we will stay at home.
      - If I had more money, I would travel.
    drills:
      easy:
        - If it [rains] tomorrow, we will stay in. (rains / will rain)
        - If I were you, I [would] ask. (will / would)
      medium:
        - If I [had] wings, I would fly to school. (have)
      hard:
        - If it will snow, we will go skiing. -> If it snows, we will go skiing.

  time_clause:
    title: No “will” after “when”
    level: B1
    seriousness: 2
    reason: "In the time part of the sentence, use the present for the future: “{phrase}”."
    cases:
      no_will: "After “{word}”, use the present for the future, without “will”: “{phrase}”."
    pattern: I will call you when I arrive.
    examples:
      - I will text you as soon as I land.
    drills:
      easy:
        - I will call you when I [get] home. (get / will get)
        - Wait here until she [comes]. (comes / will come)
      medium:
        - We will eat when Dad [arrives | has arrived]. (arrive)
      hard:
        - I will tell him when I will see him. -> I will tell him when I see him.

  negation:
    title: Saying “not”
    level: A1
    seriousness: 3
    reason: To say “not” here, use “{right}”.
    cases:
      do: "To say “not” with this verb, use “don't”, “doesn't” or “didn't”: “{phrase}”."
      not_be: "This verb makes its negative with “do”, not “{cue}”: “{phrase}”."
      not: "Put “not” straight after “{word}”: “{phrase}”."
      double: One “no” word is enough in a sentence, so use “{right}” here.
      no_any: "“No” already means “not any”, so do not use both: “{phrase}”."
      be: "Here, say “not” after “{word}”: “{phrase}”."
      no_not: "Here the word is “not”, not “no”: “{phrase}”."
      do_or_no: "“No” goes before the noun, not before the verb: “{phrase}”."
      to: "With “to” and a verb, put “not” before “to”: “{phrase}”."
    pattern: don't / doesn't / didn't + plain verb; is not; cannot
    examples:
      - I don't like onions.
      - She didn't say anything.
    drills:
      easy:
        - I [don't] like coffee. (no / don't)
        - We [don't] know the way. (aren't / don't)
      medium:
        - I didn't buy [anything]. (nothing / anything)
        - He [doesn't] eat meat. (isn't / doesn't / not)
      hard:
        - I not understand. -> I don't understand. | I can't understand. | I didn't understand.

  question_order:
    title: Word order in questions
    level: A1
    seriousness: 3
    reason: In a question, the order is “{phrase}”.
    cases:
      swap: "In a question, “{word}” comes before “{cue}”: “{phrase}”."
      question_word: "Start the question with “{word}”: “{phrase}”."
    pattern: Where + can / is / are + you …?
    examples:
      - Where can I buy a ticket?
      - What is your name?
    drills:
      easy:
        - Where [can I] sit? (I can / can I)
        - Why [are you] late? (you are / are you)
      medium:
        - What time [will you] arrive? (you, will)
      hard:
        - When I can see the doctor? -> When can I see the doctor?
        - Where you are going? -> Where are you going?

  question_do:
    title: Questions with “do”
    level: A1
    seriousness: 3
    reason: "This question needs “do”, “does” or “did”: “{phrase}”."
    cases:
      missing: "This question needs the helping word “{word}”: “{phrase}”."
      not_be: "With this verb, ask with “{word}”, not “{cue}”: “{phrase}”."
      how_to: “{word} to” is not a whole question. Ask “{phrase}”.
    pattern: What / Where + do / does / did + you + plain verb?
    examples:
      - Where do you live?
      - How much does it cost?
    drills:
      easy:
        - Where [do] you work? (are / do)
        - What [does] this word mean? (is / does)
      medium:
        - What time [did] you get up yesterday? (do)
        - "[Do] you like music? (Are / Do / Does)"
      hard:
        - How much costs this hat? -> How much does this hat cost? | How much is this hat?
        - Where you went yesterday? -> Where did you go yesterday?

  indirect_question:
    title: A question inside a sentence
    level: B1
    seriousness: 2
    reason: "Inside another sentence, a question has normal word order: “{phrase}”."
    cases:
      order: "Inside another sentence, a question has normal word order: “{phrase}”."
      no_do: "Inside another sentence, a question needs no “do”, “does” or “did”: “{phrase}”."
    pattern: Where is it? → Do you know where it is?
    examples:
      - Could you tell me where the bank is?
      - I don't know what he wants.
    drills:
      easy:
        - Do you know where [she is]? (is she / she is)
        - Tell me what [you want]. (do you want / you want)
      medium:
        - Can you tell me what time [it is]? (is, it)
      hard:
        - I don't know where does he live. -> I don't know where he lives.

  question_word:
    title: “What” or “how”?
    level: A2
    seriousness: 2
    reason: Here English asks with “{right}”, not “{wrong}”.
    cases:
      swap: "Here English uses “{right}”, not “{wrong}”: “{phrase}”."
    pattern: What do you think? What is it called? How do you say it?
    examples:
      - What do you think of it?
      - How do you spell your name?
    drills:
      easy:
        - "[What] do you think of my idea? (How / What)"
        - "[How] do you spell that? (How / What)"
      medium:
        - "[What] does she look like? (How / What)"
      hard:
        - How is this called in English? -> What is this called in English?

  short_answer:
    title: Short answers
    level: A1
    seriousness: 1
    reason: "A short answer repeats the helping verb of the question: “{right}”."
    cases:
      helper: "A short answer uses the helping verb that fits the question: “{phrase}”."
    pattern: Do you …? Yes, I do. Are you …? Yes, I am.
    examples:
      - Do you like tea? Yes, I do.
      - Is she here? No, she isn't.
    drills:
      easy:
        - Do you like cats? Yes, I [do]. (am / do)
        - Are you ready? Yes, I [am]. (am / do)
      medium:
        - Can he swim? No, he [can't]. (can't / doesn't / isn't)
      hard:
        - Do you play tennis? Yes, I am. -> Do you play tennis? Yes, I do.

  question_tag:
    title: Little questions at the end
    level: B1
    seriousness: 1
    reason: "The little question at the end must match the sentence: “{right}”."
    cases:
      tag: "The little question at the end must match the first verb and its subject: “{phrase}”."
    pattern: You are ready, aren't you? She likes it, doesn't she?
    examples:
      - It's cold, isn't it?
      - You live here, don't you?
    drills:
      easy:
        - You like fish, [don't you]? (isn't it / don't you)
        - She is your sister, [isn't she]? (isn't she / doesn't she)
      medium:
        - They can swim, [can't they]? (can't they / don't they / isn't it)
      hard:
        - You are a student, isn't it? -> You are a student, aren't you?

  there_is:
    title: There is, there are
    level: A1
    seriousness: 3
    reason: "To say that something is in a place, use “there is” or “there are”: “{phrase}”."
    cases:
      have: "To say that something is there, use “there” with “be”, not “have”: “{phrase}”."
      many: For more than one thing, “there” goes with “{right}”.
      one: Before one thing, or something you cannot count, “there” goes with “{right}”.
      it: "To say what something is like, use “it”, not “there”: “{phrase}”."
    pattern: There is a bank. There are two banks.
    examples:
      - There is a park near my home.
      - Are there any shops here?
    drills:
      easy:
        - There [is] a cat in the garden. (has / is)
        - There [are] three beds in the room. (is / are)
      medium:
        - "[Is] there a bank near here? (Is / Are / Has)"
      hard:
        - There have many people here. -> There are many people here.

  age:
    title: Saying your age
    level: A1
    seriousness: 3
    reason: For age, say “{right}”.
    cases:
      be: "For age, English uses “be”, not “have”: “{phrase}”."
      old: "If you say “years” for an age, add “old”: “{phrase}”."
    pattern: I am ten. I am ten years old.
    examples:
      - My brother is six years old.
    drills:
      easy:
        - I [am] nine years old. (am / have)
        - She [is] twenty. (has / is)
      medium:
        - My cat is three years [old]. (age / old)
      hard:
        - He has fifteen years old. -> He is fifteen years old. | He is fifteen.

  double_link:
    title: One joining word is enough
    level: A2
    seriousness: 2
    reason: One joining word is enough here.
    cases:
      both: Use “{word}” or “{cue}”, but not both in one sentence.
    pattern: Although it rained, we went. It rained, but we went.
    examples:
      - Because I was tired, I went to bed.
      - I was tired, so I went to bed.
    drills:
      easy:
        - Although he is old, [he] runs fast. (he / but he)
        - Because it was late, [we] took a taxi. (we / so we)
      medium:
        - Although I was ill, [I went] to school. (I went / but I went)
      hard:
        - Because it was hot, so we went swimming. -> Because it was hot, we went swimming. | It was hot, so we went swimming.

  relative:
    title: Who, which, that
    level: B1
    seriousness: 2
    reason: "Join the extra information like this: “{phrase}”."
    cases:
      plain: "Join the extra information with “{word}”: “{phrase}”."
      who: "To say more about a person, use “who”: “{phrase}”."
      which: "To say more about a thing, use “which” or “that”: “{phrase}”."
      again: “Who” or “which” already stands for it, so leave out “{cue}”.
    pattern: a person who …; a thing which / that …
    examples:
      - I have a friend who lives in Canada.
      - This is the book that I wanted.
    drills:
      easy:
        - She is the girl [who] won. (who / which)
        - It is the bus [which] goes to the zoo. (who / which)
      medium:
        - This is all [that] I have. (what / that)
      hard:
        - I know a man which speaks Thai. -> I know a man who speaks Thai. | I know a man that speaks Thai.

  very_verb:
    title: “Very” and verbs
    level: A1
    seriousness: 2
    reason: “Very” cannot go before a verb. Say “{phrase}”.
    cases:
      verb: “Very” cannot go before the verb “{word}”. Say “{phrase}”.
      much: "With a verb, “very” needs “much” after it: “very much”."
    pattern: I really like it. I like it very much.
    examples:
      - I really want to go.
      - She likes music very much.
    drills:
      easy:
        - I [really] like pandas. (very / really)
        - We enjoyed it [very much]. (very / very much)
      medium:
        - I [really] miss my family. (very / really / much)
      hard:
        - I very love this song. -> I really love this song. | I love this song very much. | I love this song a lot. | I love this song so much.

  adverb_place:
    title: Where “always” and “often” go
    level: A2
    seriousness: 1
    reason: "This word goes in another place: “{phrase}”."
    cases:
      before: "“{word}” goes before the main verb “{cue}”: “{phrase}”."
      after: "“{word}” usually goes after “{cue}”: “{phrase}”."
    pattern: I always walk. I am always late.
    examples:
      - We often play chess.
      - She is never late.
    drills:
      easy:
        - I [always drink] tea. (always drink / drink always)
        - He [never eats] meat. (eats never / never eats)
      medium:
        - We [usually have] rice for dinner. (have, usually)
      hard:
        - I forget always my keys. -> I always forget my keys.

  adjective_order:
    title: Describing words and nouns
    level: A1
    seriousness: 2
    reason: "The describing word goes in another place: “{phrase}”."
    cases:
      noun: "The describing word “{word}” goes before “{cue}”: “{phrase}”."
      no_s: "A describing word never takes -s: “{phrase}”."
      something: "The describing word “{word}” goes after “{cue}”: “{phrase}”."
    pattern: a red car; something hot
    examples:
      - I have a black cat.
      - I want something cold.
    drills:
      easy:
        - She has a [blue bag]. (blue bag / bag blue)
        - I want [something sweet]. (sweet something / something sweet)
      medium:
        - We live in a [small house]. (house, small)
      hard:
        - He bought a car expensive. -> He bought an expensive car.

  word_order:
    title: Word order
    level: A2
    seriousness: 2
    reason: "The words go in this order: “{phrase}”."
    cases:
      verb_first: "Say the action first, then where, when or who with: “{phrase}”."
      enough: "“Enough” goes after a describing word: “{phrase}”."
      very_much: "“Very much” goes after the verb and its object: “{phrase}”."
      particle: "“{word}” goes in the middle of a two-word verb: “{phrase}”."
    pattern: who + action + what + where + when
    examples:
      - I play football in the park on Sundays.
      - Please pick me up at six.
    drills:
      easy:
        - I [study at home]. (at home study / study at home)
        - The room is [big enough]. (enough big / big enough)
      medium:
        - Can I try [it on]? (on, it)
      hard:
        - I with my friends play basketball. -> I play basketball with my friends.

  would_like:
    title: “Like” or “would like”?
    level: A1
    seriousness: 2
    reason: "To say what you want, use “would like”: “{phrase}”."
    cases:
      wish: “Like” is for what you enjoy. For what you want, say “{phrase}”.
    pattern: I like tea. I would like a tea, please.
    examples:
      - I'd like a ticket, please.
      - Would you like some water?
    drills:
      easy:
        - I [would like] two tickets, please. (like / would like)
        - "[Would] you like a drink now? (Are / Would)"
      medium:
        - We [would like] to pay now, please. (like)
      hard:
        - I like a table for two, please. -> I would like a table for two, please.

  be_have:
    title: “Be” or “have”?
    level: A1
    seriousness: 3
    reason: Here we say “{phrase}”.
    cases:
      be: "To say how someone or something is, use “be”, not “have”: “{phrase}”."
      have: "Here the verb is “have”, not “be”: “{phrase}”."
    pattern: I am cold. I have a cold.
    examples:
      - She is hungry.
      - He has a headache.
    drills:
      easy:
        - I [am] thirsty. (am / have)
        - She [has] a fever. (is / has)
      medium:
        - He [has] long hair. (is / has)
      hard:
        - My cat has sick. -> My cat is sick.

  missing_verb:
    title: Don't forget the verb
    level: A1
    seriousness: 3
    reason: "A verb is missing here: “{phrase}”."
    cases:
      verb: "The verb “{word}” is missing: “{phrase}”."
    pattern: I want to have a cat. Can I have the menu?
    examples:
      - Can I have some water?
      - I want to go to the park.
    drills:
      easy:
        - Can I [have the bill]? (the bill / have the bill)
        - I want to [buy a ticket]. (a ticket / buy a ticket)
      medium:
        - We must [go to] school now. (to / go to)
      hard:
        - I can English. -> I can speak English.

  missing_link:
    title: Joining words
    level: B1
    seriousness: 2
    reason: "A joining word is missing here: “{phrase}”."
    cases:
      link: "Join the two parts of the sentence with “{word}”: “{phrase}”."
    pattern: I don't know if she is here. Call me when you arrive.
    examples:
      - I wonder whether it will rain.
      - When I was six, we moved.
    drills:
      easy:
        - She asked me [if I] was hungry. (I / if I)
        - I got a bike [when I] was six. (I / when I)
      medium:
        - I stayed at home [because I] was ill. (I / because I)
      hard:
        - He asked me I could swim. -> He asked me if I could swim. | He asked me whether I could swim.

  missing_article:
    title: Don't forget “a” or “the”
    level: A1
    seriousness: 2
    reason: "A small word is missing here: “{phrase}”."
    cases:
      one: "When there is one and you can count it, use “{word}”: “{phrase}”."
      job: "To say what someone is or does, use “{word}”: “{phrase}”."
      fixed: "This phrase needs “{word}”: “{phrase}”."
      the: "Use “the” when it is clear which you mean: “{phrase}”."
      only_one: "“{word}” tells us which one, so use “the”: “{phrase}”."
      unique: There is only one “{word}” here, so say “{phrase}”.
      name: "Here the name goes with “the”: “{phrase}”."
      phrase: "We use “the” in this phrase: “{phrase}”."
    pattern: a + any one thing; the + the one we both know
    examples:
      - I have a dog.
      - Please close the door.
    drills:
      easy:
        - My mother is [a nurse]. (nurse / a nurse)
        - Look at [the moon]! (moon / the moon)
      medium:
        - Do you have [a pen]? (pen / a pen)
        - We are in [the same] class. (same / a same / the same)
      hard:
        - She is teacher. -> She is a teacher. | She is the teacher.
        - Can I have glass of water? -> Can I have a glass of water?

  a_an:
    title: “A” or “an”?
    level: A1
    seriousness: 1
    reason: "Use “an” before a vowel sound, and “a” before other sounds: “{phrase}”."
    cases:
      an: "“{word}” starts with a vowel sound, so use “an”: “{phrase}”."
      a: "“{word}” does not start with a vowel sound, so use “a”: “{phrase}”."
    pattern: a book, a university; an egg, an hour
    examples:
      - I'd like an apple.
      - She goes to a university.
    drills:
      easy:
        - I want [an] egg. (a / an)
        - He has [a] bike. (a / an)
      medium:
        - We waited for [an] hour. (a / an)
        - It is [a] useful word. (a / an)
      hard:
        - She has a umbrella. -> She has an umbrella.

  article_choice:
    title: “A” or “the”?
    level: A2
    seriousness: 1
    reason: "Here we use “{right}”: “{phrase}”."
    cases:
      a: "Use “{word}” for any one, or one that is new to the listener: “{phrase}”."
      the: "Use “the” when it is clear which one you mean: “{phrase}”."
      only_one: "“{word}” tells us which one, so use “the”: “{phrase}”."
      unique: There is only one “{word}” here, so say “{phrase}”.
      name: "Here the name goes with “the”: “{phrase}”."
      phrase: "We use “the” in this phrase: “{phrase}”."
    pattern: I saw a dog. The dog was black.
    examples:
      - There is a café near here.
      - Beijing is the capital of China.
    drills:
      easy:
        - Paris is [the] capital of France. (a / the)
        - What [a] lovely day! (a / the)
      medium:
        - We go to [the] same school. (a / the)
      hard:
        - Rome is a capital of Italy. -> Rome is the capital of Italy.

  extra_article:
    title: No “a” or “the” here
    level: A2
    seriousness: 1
    reason: "You do not need “a” or “the” here: “{phrase}”."
    cases:
      plain: "You do not need “{word}” here: “{phrase}”."
      general: "When you mean something in general, leave out “the”: “{phrase}”."
      plural: “{word}” means one, so it cannot go with “{cue}”.
      adjective: "A describing word with no noun after it needs no “{word}”: “{phrase}”."
      two: You already have “{cue}”, so you do not need “{word}”.
      meal: "Meals usually have no “{word}”: “{phrase}”."
      game: "Sports and games have no “{word}”: “{phrase}”."
      subject: "Languages and school subjects have no “{word}”: “{phrase}”."
      by: "After “by”, a way to travel has no “{word}”: “{phrase}”."
      name: "This name has no “{word}” before it: “{phrase}”."
      routine: "This everyday phrase has no “{word}”: “{phrase}”."
    pattern: play tennis, have lunch, go to bed, by bus
    examples:
      - We play basketball after school.
      - I go to bed at nine.
    drills:
      easy:
        - I often play [tennis]. (tennis / the tennis)
        - We went there by [train]. (train / a train)
      medium:
        - She lives in [China]. (China / the China)
      hard:
        - He is a very tall. -> He is very tall.

  plural:
    title: "Plurals: more than one"
    level: A1
    seriousness: 2
    reason: "For more than one, or for things in general, use the plural: “{phrase}”."
    cases:
      count: "“{cue}” means more than one, so use the plural: “{phrase}”."
      several: "You mean more than one, so use the plural: “{phrase}”."
      one_of: "“One of” picks one from many, so use the plural: “{phrase}”."
      general: "For things in general, use the plural: “{phrase}”."
      always: With this meaning, “{right}” is always plural.
    pattern: one bag, two bags; one box, many boxes
    examples:
      - I have two brothers.
      - She likes cats.
    drills:
      easy:
        - I need three [tickets]. (ticket / tickets)
        - There are many [shops] here. (shop / shops)
      medium:
        - We stayed for five [days]. (day)
        - She is one of my best [friends]. (friend)
      hard:
        - I bought two sandwich. -> I bought two sandwiches.

  singular:
    title: Just one
    level: A1
    seriousness: 2
    reason: "Here the word is not plural: “{phrase}”."
    cases:
      one: "“{cue}” is for one, so do not use the plural: “{phrase}”."
      every: "After “{cue}”, do not use the plural: “{phrase}”."
      number: "After a number, “{word}” has no -s: “{phrase}”."
      describes: "Here the word describes another noun, so it has no -s: “{phrase}”."
    pattern: a book, one night, every day
    examples:
      - I run every day.
      - She is a kind woman.
    drills:
      easy:
        - I read every [day]. (day / days)
        - Just one [night], please. (night / nights)
      medium:
        - Each [child] gets a gift. (children)
      hard:
        - He is a good students. -> He is a good student.

  irregular_plural:
    title: Special plurals
    level: A1
    seriousness: 2
    reason: "This word has a special plural: “{right}”."
    cases:
      form: "The plural of “{word}” is special: “{right}”."
    pattern: child → children, man → men, foot → feet, sheep → sheep
    examples:
      - They have three children.
      - My feet hurt.
    drills:
      easy:
        - I saw two [men]. (mans / men)
        - Brush your [teeth]. (tooths / teeth)
      medium:
        - Four [children] are playing. (child)
      hard:
        - There are three womans here. -> There are three women here.

  uncountable:
    title: Things we do not count
    level: A2
    seriousness: 2
    reason: "We do not count this word here: “{right}”."
    cases:
      no_s: We do not count “{word}” here, so it has no -s.
      no_a: We do not count “{word}” here, so it has no “a” or “an”.
    pattern: some advice, a lot of homework, a piece of luggage
    examples:
      - I need some information.
      - We have a lot of homework.
    drills:
      easy:
        - Thank you for your [advice]. (advice / advices)
        - I have [some] good news. (a / some)
      medium:
        - We bought new [furniture]. (furniture / furnitures)
      hard:
        - I have a lot of homeworks. -> I have a lot of homework.

  much_many:
    title: “Much” or “many”?
    level: A1
    seriousness: 2
    reason: Use “many” and “few” with plurals, and “much” and “little” in other places. Here it is “{right}”.
    cases:
      countable: You can count “{word}”, so say “{phrase}”.
      uncountable: We do not count “{word}” here, so say “{phrase}”.
    pattern: many / a few + books; much / a little + water
    examples:
      - How many bags do you have?
      - I don't have much time.
    drills:
      easy:
        - How [much] water do you drink? (much / many)
        - How [many] people are coming? (much / many)
      medium:
        - I have a [little] money left. (few / little)
      hard:
        - There are too much cars. -> There are too many cars.

  this_these:
    title: This and these, that and those
    level: A1
    seriousness: 2
    reason: Here we use “{right}”.
    cases:
      many: For more than one, use “{right}”.
      one: For one thing, or something we do not count, use “{right}”.
    pattern: this / that book; these / those books
    examples:
      - These shoes are too small.
      - That bag is mine.
    drills:
      easy:
        - I like [these] shoes. (this / these)
        - Who is [that] man? (that / those)
      medium:
        - How much are [those] apples? (that / those)
      hard:
        - This books are mine. -> These books are mine.

  some_any:
    title: “Some” or “any”?
    level: A2
    seriousness: 1
    reason: Here we use “{right}”.
    cases:
      negative: In a sentence with “not” or “never”, we usually use “{right}”.
      positive: In a sentence without “not”, we usually use “{right}”.
    pattern: I have some. I don't have any.
    examples:
      - I need some help.
      - We don't have any eggs.
    drills:
      easy:
        - I don't have [any] money at all. (some / any)
        - I bought [some] bread. (some / any)
      medium:
        - There is [someone] at the door. (someone / anyone)
      hard:
        - I don't know something at all about it. -> I don't know anything at all about it.

  other_another:
    title: Other, another, others
    level: A2
    seriousness: 1
    reason: Here we use “{right}”.
    cases:
      another: "For one more, or a different one, use “another”: “{phrase}”."
      other: "Here the word is “other”, with no “an” and no -s: “{phrase}”."
      others: With no noun after it, the plural is “others”.
    pattern: another cup; other cups; the others
    examples:
      - Can I have another cup?
      - Do you have other colours?
    drills:
      easy:
        - Can I have [another] towel? (other / another)
        - I like meeting [other] people. (other / others)
      medium:
        - Some like tea, and [others] like coffee. (other / others)
      hard:
        - Do you have another sizes? -> Do you have other sizes? | Do you have another size? | Do you have any other sizes?

  most_of:
    title: Most, most of, almost
    level: B1
    seriousness: 1
    reason: Here we say “{phrase}”.
    cases:
      no_of: "Straight before a noun, “{word}” has no “of”: “{phrase}”."
      of: "Before “{cue}”, “{word}” needs “of”: “{phrase}”."
      almost: “Almost” cannot go straight before a noun. Say “{phrase}”.
    pattern: most people; most of my friends; almost all students
    examples:
      - Most children like games.
      - Some of my friends live here.
    drills:
      easy:
        - "[Most] people like music. (Most / Most of)"
        - "[Most of] my friends can swim. (Most / Most of)"
      medium:
        - "[Most] students have a phone. (Almost / Most)"
      hard:
        - Some of people came late. -> Some people came late. | Some of the people came late.

  pronoun_form:
    title: I, me, my, mine
    level: A1
    seriousness: 2
    reason: The form you need here is “{right}”.
    cases:
      subject: For who does or is something, use “{right}”.
      object: After a verb, or a word like “to” or “with”, use “{right}”.
      before_noun: To say whose it is, use “{right}” before the noun.
      alone: To say whose it is with no noun after it, use “{right}”.
      self: When it is the same person again, use “{right}”.
    pattern: I see him. He sees me. It is my bag. It is mine.
    examples:
      - Please help me.
      - This seat is mine.
    drills:
      easy:
        - Come with [me]. (I / me)
        - This is [her] book. (she / her)
      medium:
        - That pen is [mine]. (my / mine)
        - "[They] are my friends. (Them / They)"
      hard:
        - I gave it to he. -> I gave it to him.

  he_she:
    title: “He” or “she”?
    level: A1
    seriousness: 2
    reason: Here the word is “{right}”.
    cases:
      she: For a woman or a girl, use “{right}”.
      he: For a man or a boy, use “{right}”.
    pattern: "a man: he, him, his; a woman: she, her"
    examples:
      - This is my mother. She is a doctor.
    drills:
      easy:
        - This is my sister. [She] is ten. (He / She)
        - That is my uncle. [He] is a cook. (He / She)
      medium:
        - I have a brother. [His] name is Tom. (His / Her)
      hard:
        - I love my grandma. He is kind. -> I love my grandma. She is kind.

  it_they:
    title: “It” or “they”?
    level: A2
    seriousness: 1
    reason: Here the word is “{right}”.
    cases:
      many: For more than one thing, use “{right}”.
      one: For one thing, or something we do not count, use “{right}”.
    pattern: "one thing: it; more things: they, them"
    examples:
      - I like these shoes. I'll take them.
    drills:
      easy:
        - Where are my keys? I can't find [them]. (it / them)
        - This is my bag. [It] is new. (It / They)
      medium:
        - I love pandas because [they are] cute. (it is / they are)
      hard:
        - Here are your socks. Put it on. -> Here are your socks. Put them on.

  possessive:
    title: Saying whose it is
    level: A1
    seriousness: 2
    reason: "Say whose it is: “{phrase}”."
    cases:
      owner: "To show who or what it belongs to, add 's: “{phrase}”."
      whose: "Here English says whose it is: “{phrase}”."
      describes: "Here “{word}” only says what kind, so it has no 's: “{phrase}”."
    pattern: my sister's room; wash your hands
    examples:
      - This is my friend's bike.
      - I brush my teeth.
    drills:
      easy:
        - This is my [father's] car. (father / father's)
        - I wash [my face] every morning. (face / my face)
      medium:
        - My [sister's] name is Anna. (sister)
      hard:
        - I went to my friend house. -> I went to my friend's house.

  missing_subject:
    title: Who or what does it?
    level: A1
    seriousness: 2
    reason: "The verb needs a subject: “{phrase}”."
    cases:
      verb: "In English the verb needs a subject. Add “{word}”: “{phrase}”."
      with_be: "This part needs a subject and a verb. Add “{word}”: “{phrase}”."
    pattern: It is cold. I think it is good.
    examples:
      - It is raining.
      - I like it because it is fun.
    drills:
      easy:
        - Take a coat. [It is] cold today. (Is / It is)
        - I think [it is] too big. (is / it is)
      medium:
        - I like summer because [it] is warm. (it / there)
      hard:
        - I stayed home because was raining. -> I stayed home because it was raining.

  missing_object:
    title: Like what? Take what?
    level: A2
    seriousness: 1
    reason: "Say who or what: “{phrase}”."
    cases:
      verb: "After “{word}”, say who or what: “{phrase}”."
    pattern: I like it. I'll take them.
    examples:
      - This is nice. I'll take it.
    drills:
      easy:
        - This soup is good. I [like it]. (like / like it)
        - Where is my pen? I can't [find it]. (find / find it)
      medium:
        - The party was great. We [enjoyed it]. (enjoyed / enjoyed it)
      hard:
        - The hat is nice, so I will buy. -> The hat is nice, so I will buy it.

  double_subject:
    title: Say the subject once
    level: A2
    seriousness: 1
    reason: Say the subject only once.
    cases:
      subject: “{word}” is already the subject, so you do not need “{cue}”.
    pattern: My brother likes football.
    examples:
      - My school is very big.
    drills:
      easy:
        - My mother [is] a nurse. (is / she is)
        - This room [has] a nice view. (has / it has)
      medium:
        - The people here [are] friendly. (are / they are)
      hard:
        - My father he works in a bank. -> My father works in a bank.

  time_preposition:
    title: In, on and at for time
    level: A1
    seriousness: 2
    reason: With this time, say “{phrase}”.
    cases:
      plain: "With this time, use “{word}”: “{phrase}”."
      day: "Use “on” with days and dates: “{phrase}”."
      clock: "Use “at” with a time on the clock, or an age: “{phrase}”."
      night: We say “{phrase}”, but “in the morning”.
      long: "Use “in” with months, seasons and years: “{phrase}”."
      day_part: "Use “in” with the morning, afternoon and evening: “{phrase}”."
      from_now: "To count time from now, use “in”: “{phrase}”."
      by: "“By” means not later than: “{phrase}”."
      until: "“Until” means all the time up to then: “{phrase}”."
      ago: "To count back from now, use “ago”: “{phrase}”."
    pattern: at 7:00; on Monday; in May
    examples:
      - The lesson starts at nine.
      - My birthday is in June.
    drills:
      easy:
        - See you [on] Friday. (in / on / at)
        - I get up [at] seven o'clock. (in / on / at)
      medium:
        - She was born [in] 2015. (in / on / at)
        - We leave [on] Monday morning. (in / on / at)
      hard:
        - My birthday is on July. -> My birthday is in July.

  for_since:
    title: “For” or “since”?
    level: A2
    seriousness: 2
    reason: Here we say “{phrase}”.
    cases:
      for: "Use “for” to say how long: “{phrase}”."
      since: "Use “since” to say when it started: “{phrase}”."
    pattern: for two years; since 2020
    examples:
      - I have lived here for two years.
      - She has been ill since Monday.
    drills:
      easy:
        - I have been here [for] three days. (for / since)
        - We have been friends [since] 2019. (for / since)
      medium:
        - We stayed [for] two weeks. (during / for / since)
      hard:
        - I have studied English since five years. -> I have studied English for five years.

  place_preposition:
    title: In, on, at and to for places
    level: A1
    seriousness: 2
    reason: With this place, say “{phrase}”.
    cases:
      plain: "With this place, use “{word}”: “{phrase}”."
      to: "Use “to” for the place where someone goes: “{phrase}”."
      arrive_in: "We arrive “in” a city or country: “{phrase}”."
      arrive_at: "We arrive “at” a place like a station or a building: “{phrase}”."
      in: "Use “in” for inside a space, a town or a country: “{phrase}”."
      "on": "Use “on” when something touches the top or side of a thing: “{phrase}”."
      at: "Use “at” for the place or event where someone is: “{phrase}”."
      floor: "Use “on” with the floors of a building: “{phrase}”."
      media: "Use “on” with TV, phones and the internet: “{phrase}”."
      aboard: "Use “on” with a bus, train, plane or ship: “{phrase}”."
      side: "Use “on” to say which side: “{phrase}”."
      picture: "For what a picture shows, use “in”: “{phrase}”."
    pattern: in a room; on a table; at the station; go to school
    examples:
      - I live in Shanghai.
      - The keys are on the table.
    drills:
      easy:
        - She lives [in] Canada. (in / on / at)
        - We go [to] school at eight. (at / to)
      medium:
        - My room is [on] the third floor. (in / on / to)
        - They arrived [at] the airport early. (at / to)
      hard:
        - I saw it in TV. -> I saw it on TV.

  verb_preposition:
    title: Verbs with a small word
    level: A2
    seriousness: 2
    reason: "This verb needs a small word after it: “{phrase}”."
    cases:
      pair: "Here “{word}” goes with “{cue}”: “{phrase}”."
    pattern: listen to, wait for, look at, depend on
    examples:
      - I am waiting for my friend.
      - We listen to music.
    drills:
      easy:
        - I like to listen [to] music. (at / to)
        - Please wait [for] me. (for / to)
      medium:
        - It depends [on] the weather. (of / on / from)
        - Look [at] this photo! (at / of)
      hard:
        - She is listening the radio. -> She is listening to the radio.

  adjective_preposition:
    title: Describing words with a small word
    level: A2
    seriousness: 2
    reason: "This word needs a small word after it: “{phrase}”."
    cases:
      pair: "Here “{word}” goes with “{cue}”: “{phrase}”."
    pattern: good at, interested in, afraid of, famous for
    examples:
      - I am interested in art.
      - He is afraid of dogs.
    drills:
      easy:
        - She is good [at] swimming. (at / on)
        - I am afraid [of] spiders. (from / of)
      medium:
        - The city is famous [for] its food. (of / for / with)
      hard:
        - I am interested about history. -> I am interested in history.

  extra_preposition:
    title: No small word here
    level: A2
    seriousness: 2
    reason: You do not need a small word here. Say “{right}”.
    cases:
      plain: "You do not need “{cue}” here: “{phrase}”."
      place: "“{word}” needs no “{cue}” before it: “{phrase}”."
      time: Do not put “{cue}” before “{phrase}”.
      verb: "Here “{word}” needs no “{cue}” after it: “{phrase}”."
    pattern: go home, next week, discuss it, call me
    examples:
      - I go home at five.
      - We discussed the plan.
    drills:
      easy:
        - Let's go [home]. (home / to home)
        - See you [next week]. (next week / in next week)
      medium:
        - We need to [discuss] the price. (discuss / discuss about)
      hard:
        - I want to go to there. -> I want to go there.

  transport:
    title: By bus, on foot
    level: A1
    seriousness: 2
    reason: To say how you travel, say “{phrase}”.
    cases:
      by: "Use “by” to say how you travel: “{phrase}”."
      foot: When you walk, you go “on foot”.
    pattern: by bus, by train, by bike; on foot
    examples:
      - I go to school by bike.
    drills:
      easy:
        - We came [by] train. (by / with)
        - I go there [on] foot. (on / with)
      medium:
        - She travels to work [by] bus. (in / by / with)
      hard:
        - They went there with plane. -> They went there by plane.

  preposition:
    title: "Small words: of, for, with"
    level: A2
    seriousness: 1
    reason: Here we say “{phrase}”.
    cases:
      plain: "The small word you need here is “{word}”: “{phrase}”."
    pattern: a cup of tea; a gift for you; come with me
    examples:
      - This is a present for you.
      - I live with my parents.
    drills:
      easy:
        - I'd like a cup [of] tea. (of / for)
        - Can I pay [by] card? (at / by)
      medium:
        - How do you say it [in] English? (by / in / with)
      hard:
        - I had eggs to breakfast. -> I had eggs for breakfast.

  comparative:
    title: Comparing two things
    level: A2
    seriousness: 2
    reason: To compare things, use “{right}”.
    cases:
      double: “{word}” already means “more”, so do not add “more”.
      short: "“{word}” is a short word, so it takes -er: “{right}”."
      long: "To compare with this word, put “more” before it: “{phrase}”."
      irregular: To compare with “{word}”, use its special form “{right}”.
      than: After a comparing word like “bigger” or “more”, use “than”.
      as: To say if two things are equal, use “as”, the plain word, then “as”.
      much: "Before a comparing word, use “much”, not “very”: “{phrase}”."
    pattern: taller than; more expensive than; better than
    examples:
      - My brother is taller than me.
      - This one is more comfortable.
    drills:
      easy:
        - A plane is [faster] than a train. (faster / more faster)
        - This book is [better] than that one. (gooder / better)
      medium:
        - My bag is [heavier] than yours. (heavy)
        - Gold is [more expensive] than silver. (expensive)
      hard:
        - Today is more hotter than yesterday. -> Today is hotter than yesterday.

  superlative:
    title: The biggest, the best
    level: A2
    seriousness: 2
    reason: For number one in a group, use “{right}”.
    cases:
      double: “{word}” already means “most”, so do not add “most”.
      short: "“{word}” is a short word, so it takes -est: “{right}”."
      long: "For number one in a group, put “most” before this word: “{phrase}”."
      irregular: For number one in a group, “{word}” has the special form “{right}”.
      the: "For number one in a group, use “the”: “{phrase}”."
    pattern: the tallest; the most beautiful; the best
    examples:
      - It is the biggest city in China.
      - She is the best player.
    drills:
      easy:
        - He is the [tallest] boy in the class. (tallest / most tall)
        - It was the [best] day of my life. (goodest / best)
      medium:
        - This is the [cheapest] room of all. (cheap)
      hard:
        - It is the most biggest park here. -> It is the biggest park here.

  ed_ing:
    title: Bored or boring?
    level: A2
    seriousness: 2
    reason: Here the word you need is “{right}”.
    cases:
      ed: "To say how someone feels, use the -ed word: “{right}”."
      ing: "For what gives you the feeling, use the -ing word: “{right}”."
    pattern: The film is boring, so I am bored.
    examples:
      - I am excited about the trip.
      - The story was interesting.
    drills:
      easy:
        - I am [interested] in music. (interested / interesting)
        - The game was very [exciting]. (excited / exciting)
      medium:
        - The news was [surprising]. (surprise)
        - We felt [tired] after the walk. (tire)
      hard:
        - This book is very bored. -> This book is very boring.

  adverb:
    title: Quick or quickly?
    level: A2
    seriousness: 1
    reason: Here you need the adverb “{right}”.
    cases:
      how: To say how something is done, use “{right}”.
      adjective: To describe a person or thing, use “{right}”.
      no_ly: "With this meaning, the word has no -ly: “{right}”."
    pattern: a careful driver; drive carefully
    examples:
      - She speaks English well.
      - Please listen carefully.
    drills:
      easy:
        - He sings [beautifully]. (beautiful / beautifully)
        - You look [happy]. (happy / happily)
      medium:
        - Please read it [carefully]. (careful)
      hard:
        - She speaks French fluent. -> She speaks French fluently. | She speaks fluent French.

  word_form:
    title: Words from one family
    level: B1
    seriousness: 2
    reason: "You need another word from the same family: “{right}”."
    cases:
      adjective: "Here you need a describing word (an adjective): “{right}”."
      noun: "Here you need a naming word (a noun): “{right}”."
      verb: "Here you need an action word (a verb): “{right}”."
    pattern: safe → safety; healthy → health; choose → choice
    examples:
      - This city is safe.
      - Fruit is good for your health.
    drills:
      easy:
        - This street is very [safe]. (safe / safety)
        - Vegetables are [healthy]. (health / healthy)
      medium:
        - What is the [difference] between them? (different)
      hard:
        - English is very importance. -> English is very important.

  so_such:
    title: So, such, too
    level: B1
    seriousness: 1
    reason: Here we say “{phrase}”.
    cases:
      such: "When a noun follows, use “such”: “{phrase}”."
      so: "Before a describing word alone, use “so”: “{phrase}”."
      no_much: "Before a describing word, use “{word}” without “much”: “{phrase}”."
    pattern: so kind; such a kind person; too big
    examples:
      - It was such a good day.
      - This coat is too big.
    drills:
      easy:
        - It is [such] a nice room. (so / such)
        - You are [so] kind. (so / such)
      medium:
        - The soup is [too] hot. (too / too much)
      hard:
        - These shoes are too much small. -> These shoes are too small. | These shoes are much too small.

  too_very:
    title: “Too” or “very”?
    level: A2
    seriousness: 1
    reason: Here we say “{phrase}”.
    cases:
      very: “Too” means more than you want. If there is no problem, say “{phrase}”.
    pattern: very good; too hot to drink
    examples:
      - The cake is very good.
      - The tea is too hot to drink.
    drills:
      easy:
        - Your English is [very] good. Well done! (too / very)
        - Thank you [very] much. (too / very)
      medium:
        - I am [very] pleased to meet you. (too / very)
      hard:
        - Thank you too much. -> Thank you very much. | Thank you so much.

  too_either:
    title: “Too” or “either”?
    level: A2
    seriousness: 1
    reason: Here we say “{right}”.
    cases:
      negative: After “not”, use “either” in place of “{wrong}”.
      positive: In a sentence without “not”, use “too” in place of “either”.
    pattern: I like it too. I don't like it either.
    examples:
      - I can't swim either.
    drills:
      easy:
        - She can't come, and I can't come [either]. (too / either)
        - I like tea, and I like coffee [too]. (too / either)
      medium:
        - He isn't hungry, and I'm not [either]. (also / either)
      hard:
        - You don't know, and I don't know too. -> You don't know, and I don't know either.

  make_do:
    title: Make, do, take or have?
    level: A2
    seriousness: 2
    reason: We say “{phrase}”, not “{mistake}”.
    pattern: make a mistake; do homework; take a photo; have a party
    examples:
      - I made a mistake.
      - She is doing her homework.
    drills:
      easy:
        - I always [do] my homework. (do / make)
        - Don't worry if you [make] a mistake. (do / make)
      medium:
        - Can you [take] a photo of us? (make / take)
      hard:
        - He did a big mistake. -> He made a big mistake.
    matches:
      - do ... mistake -> make ... mistake
      - make ... homework -> do ... homework
      - write ... homework -> do ... homework
      - make ... housework -> do ... housework
      - make ... exercise -> do ... exercise
      - make ... sport -> do ... sport | play ... sport
      - make ... shopping -> do ... shopping
      - make ... favour -> do ... favour
      - make ... favor -> do ... favor
      - make ... best -> do ... best
      - make ... research -> do ... research
      - make business -> do business
      - do ... decision -> make ... decision
      - do ... reservation -> make ... reservation
      - do ... appointment -> make ... appointment
      - do ... call -> make ... call
      - do ... noise -> make ... noise
      - do ... friends -> make ... friends
      - do ... cake -> make ... cake
      - do ... progress -> make ... progress
      - do ... effort -> make ... effort
      - do ... speech -> make ... speech | give ... speech
      - make ... photo -> take ... photo
      - do ... photo -> take ... photo
      - make ... party -> have ... party
      - do ... party -> have ... party
      - make ... question -> ask ... question
      - do ... question -> ask ... question
      - make ... exam -> take ... exam
      - make ... walk -> take ... walk
      - make ... dream -> have ... dream
      - do ... dream -> have ... dream
      - see ... dream -> have ... dream

  say_tell:
    title: Say, tell, speak or talk?
    level: A2
    seriousness: 2
    reason: We say “{phrase}”, not “{mistake}”.
    pattern: say something; tell someone; speak English; talk about something
    examples:
      - Please tell me your name.
      - She speaks Chinese.
    drills:
      easy:
        - Can you [tell] me the way? (say / tell)
        - I can [speak] English. (say / speak)
      medium:
        - How do you [say] this word? (say / tell / talk)
      hard:
        - He said me a story. -> He told me a story.
    matches:
      - say me -> tell me
      - say him -> tell him
      - say her -> tell her
      - say us -> tell us
      - say them -> tell them
      - say ... story -> tell ... story
      - speak ... story -> tell ... story
      - say ... truth -> tell ... truth
      - say ... lie -> tell ... lie
      - say ... joke -> tell ... joke
      - say English -> speak English
      - say Chinese -> speak Chinese
      - talk English -> speak English
      - talk Chinese -> speak Chinese
      - tell hello -> say hello
      - tell goodbye -> say goodbye
      - tell sorry -> say sorry
      - speak this -> say this
      - say about -> talk about

  lend_borrow:
    title: “Lend” or “borrow”?
    level: A2
    seriousness: 2
    reason: You borrow from someone, and you lend to someone. Here it is “{right}”.
    pattern: Can I borrow your pen? Can you lend me your pen?
    examples:
      - I borrowed a book from the library.
      - She lent me her bike.
    drills:
      easy:
        - Can I [borrow] your pen? (borrow / lend)
        - Can you [lend] me five dollars? (borrow / lend)
      medium:
        - I [borrowed] this book from Tom. (borrowed / lent)
      hard:
        - Please borrow me your ruler. -> Please lend me your ruler.
    matches:
      - borrow -> lend
      - lend -> borrow

  look_watch:
    title: Look, see, watch or read?
    level: A2
    seriousness: 2
    reason: We say “{phrase}” here, not “{mistake}”.
    pattern: watch TV; read a book; see a doctor; listen to music
    examples:
      - We watch TV in the evening.
      - I am reading a book.
    drills:
      easy:
        - I [watch] TV after dinner. (look / watch)
        - You should [see] a doctor. (look / see)
      medium:
        - She likes to [read] books. (look / read / watch)
      hard:
        - We looked a film last night. -> We watched a film last night. | We saw a film last night.
    matches:
      - look ... TV -> watch ... TV
      - look at ... TV -> watch ... TV
      - see TV -> watch TV
      - look ... television -> watch ... television
      - look ... film -> watch ... film | see ... film
      - look ... movie -> watch ... movie | see ... movie
      - look at ... movie -> watch ... movie | see ... movie
      - look ... video -> watch ... video
      - look ... game -> watch ... game
      - look ... book -> read ... book
      - watch ... book -> read ... book
      - look ... newspaper -> read ... newspaper
      - watch ... newspaper -> read ... newspaper
      - look ... doctor -> see ... doctor

  turn_on:
    title: Turn on, turn off
    level: A1
    seriousness: 2
    reason: For lights and machines, say “{phrase}”, not “{mistake}”.
    pattern: open / close a door; turn on / turn off a light
    examples:
      - Please turn on the light.
      - I turned off the TV.
    drills:
      easy:
        - Please [turn on] the TV. (open / turn on)
        - "[Turn off] the light, please. (Close / Turn off)"
      medium:
        - Can you [turn on] the air conditioner? It's hot. (open / turn on)
      hard:
        - Please close the TV. -> Please turn off the TV. | Please turn the TV off. | Please switch off the TV. | Please switch the TV off.
    matches:
      - open ... light -> turn on ... light | switch on ... light
      - close ... light -> turn off ... light | switch off ... light
      - open ... lamp -> turn on ... lamp | switch on ... lamp
      - close ... lamp -> turn off ... lamp | switch off ... lamp
      - open ... TV -> turn on ... TV | switch on ... TV
      - close ... TV -> turn off ... TV | switch off ... TV
      - open ... television -> turn on ... television | switch on ... television
      - close ... television -> turn off ... television | switch off ... television
      - open ... radio -> turn on ... radio | switch on ... radio
      - close ... radio -> turn off ... radio | switch off ... radio
      - open ... computer -> turn on ... computer | switch on ... computer
      - close ... computer -> turn off ... computer | switch off ... computer
      - open ... phone -> turn on ... phone | switch on ... phone
      - close ... phone -> turn off ... phone | switch off ... phone
      - open ... fan -> turn on ... fan | switch on ... fan
      - close ... fan -> turn off ... fan | switch off ... fan
      - open ... heater -> turn on ... heater | switch on ... heater
      - close ... heater -> turn off ... heater | switch off ... heater
      - open ... heating -> turn on ... heating | switch on ... heating
      - close ... heating -> turn off ... heating | switch off ... heating
      - open ... air conditioner -> turn on ... air conditioner | switch on ... air conditioner
      - close ... air conditioner -> turn off ... air conditioner | switch off ... air conditioner
      - open ... air conditioning -> turn on ... air conditioning | switch on ... air conditioning
      - close ... air conditioning -> turn off ... air conditioning | switch off ... air conditioning

  collocation:
    title: Words that go together
    level: A2
    seriousness: 2
    reason: In English we say “{phrase}”, not “{mistake}”.
    pattern: take medicine; heavy rain; a high price
    examples:
      - Take this medicine twice a day.
      - The traffic is heavy.
    drills:
      easy:
        - You must [take] this medicine. (eat / take)
        - The price is too [high]. (tall / high)
      medium:
        - There was [heavy] rain last night. (big / heavy)
      hard:
        - I eat medicine every morning. -> I take medicine every morning.
    matches:
      - eat ... medicine -> take ... medicine
      - drink ... medicine -> take ... medicine
      - eat ... pill -> take ... pill
      - big rain -> heavy rain
      - strong rain -> heavy rain
      - rain ... big -> rain ... heavy
      - big snow -> heavy snow
      - big wind -> strong wind
      - wind ... big -> wind ... strong
      - big traffic -> heavy traffic
      - crowded traffic -> heavy traffic
      - traffic ... crowded -> traffic ... heavy
      - price ... tall -> price ... high
      - price ... expensive -> price ... high
      - expensive price -> high price
      - price ... cheap -> price ... low
      - cheap price -> low price
      - learn knowledge -> gain knowledge
      - play ... phone -> use ... phone | play with ... phone | play on ... phone
      - play ... computer -> use ... computer | play on ... computer
      - play yoga -> do yoga
      - play karate -> do karate
      - play swimming -> go swimming
      - play skiing -> go skiing
      - drive ... bike -> ride ... bike
      - drive ... bicycle -> ride ... bicycle
      - sit ... bus -> take ... bus
      - sit ... taxi -> take ... taxi
      - sit ... train -> take ... train
      - sit ... plane -> take ... plane
      - lose ... bus -> miss ... bus
      - lose ... train -> miss ... train
      - lose ... flight -> miss ... flight
      - get off ... car -> get out of ... car
      - get off ... taxi -> get out of ... taxi
      - learn me -> teach me
      - learn us -> teach us
      - cost me ... hour -> take me ... hour
      - cost ... minutes -> take ... minutes
      - cost ... hours -> take ... hours
      - forget ... at home -> leave ... at home
      - join ... exam -> take ... exam
      - wash ... teeth -> brush ... teeth
      - you have reason -> you are right
      - high man -> tall man
      - high boy -> tall boy
      - high girl -> tall girl
      - good cooker -> good cook
      - wish you can -> hope you can
      - wish you will -> hope you will

  spelling:
    title: Spelling
    level: A1
    seriousness: 1
    reason: "Check the spelling: “{right}”."

  other:
    title: Other corrections
    level: B1
    seriousness: 1
