id: university_tutor
title: {en: Meeting your university tutor, zh: 与大学导师面谈}
levels: [B2, C1]
audience: adults
setting: {en: "You are writing an essay on how technology is changing our lives. Discuss your ideas with your tutor, defend them, and ask for more time.",
  zh: 你正在写一篇关于科技如何改变生活的论文。请和导师讨论你的想法，为自己的观点辩护，并申请延期。}
learner: Student
character: {name: Dr Evans, role: your tutor at university, manner: thoughtful and gently challenging, voice: female}
details: {essay_words: ["2,000", "2,500", "3,000"], due_day: [Monday, Wednesday, Friday], office_day: [Tuesday, Thursday],
  source_count: [eight, ten, twelve], extension_time: [five days, seven days]}
opening: ["Come in, and move those books off the chair.", "Ah, good to see you. Let's talk about your essay."]
closing: You have the makings of a good essay. Happy writing!

facts:
  - {say: "The essay should be about {essay_words} words.", asked: ["How long should the essay be?", "What is the word limit?", "Can I write more?"]}
  - {say: "The essay is due next {due_day} at noon.", asked: ["When is the essay due?", "What is the deadline?", "When do I hand it in?"]}
  - {say: "Use at least {source_count} academic sources.", asked: ["How many sources do I need?", "How much should I read?", "How many references do you expect?"]}
  - {say: We use the Harvard style for references., asked: ["Which referencing style should I use?", "How do I cite sources?", "Do you want footnotes?"]}
  - {say: A clear argument and good evidence earn top marks., asked: ["How is it marked?", "How can I get a high grade?", "What are you looking for?"]}
  - {say: "My office hours are on {office_day} afternoons.", asked: ["When are your office hours?", "Can I see you again?", "When are you available?"]}
  - {say: I can comment on a one-page outline., asked: ["Can you read my draft?", "Could you check it first?", "Can I send you my plan?"]}
  - {say: Late work loses five marks a day., asked: ["What if I hand it in late?", "Is there a late penalty?", "Will I lose marks for lateness?"]}
  - {say: The essay is forty percent of your grade., asked: ["How much does it count?", "What percentage is the essay?", "Is there an exam too?"]}
  - {say: "Wikipedia is a starting point, not a source.", asked: ["Can I use Wikipedia?", "Are websites acceptable?", "Can I cite a blog?"]}
  - {say: The writing centre gives free help with English., asked: ["Where can I get help with writing?", "Can someone check my English?", "Is there language support?"]}
  - {say: You may write "I" when you state your view., asked: ["Can I use the first person?", "Should I give my own opinion?", "Is it OK to write \"I think\"?"]}
  - {say: Submit the essay online through the course page., asked: ["How do I submit it?", "Do you need a printed copy?", "When will I get my mark?"]}
  - {say: I study how technology changes the way we work., asked: ["What do you research?", "What is your field?", "What are you working on?"]}
  - {say: "With a good reason, you can have up to {extension_time} more.", asked: ["Can I have an extension?", "How much extra time can I have?"]}

goals:
  - id: essay_topic
    title: {en: Say what your essay is about, zh: 说明论文的主题}
    ask: {easy: ["What is your essay about?", "What are you writing about?"], medium: "Which topic have you chosen for your essay?",
      hard: "Which aspect of technology have you decided to focus on?"}
    examples: [My essay is about social media and teenagers., I'm writing about remote work.]
    hint: {word: focus on, frame: I've decided to focus on ___., example: I've decided to focus on online education., zh: 说出你要写的具体话题。}
  - id: argument
    title: {en: State your main argument, zh: 陈述你的核心论点}
    ask: {easy: ["What is your main idea?", "What do you want to say in it?"], medium: "What is your main argument?",
      hard: "How would you sum up your central argument?"}
    examples: [I argue that it does more harm than good., My main point is that the benefits outweigh the risks.]
    hint: {word: argue, frame: I argue that ___., example: I argue that it does more harm than good., zh: 用一两句话说清楚你的立场。}
  - id: sources
    title: {en: Describe your evidence, zh: 说明你的论据}
    ask: {easy: ["What facts will you use?", "What have you read?"], medium: "What evidence are you going to use?",
      hard: "What evidence do you have to back up your case?"}
    examples: [I found several studies in academic journals., I'm using government statistics.]
    hint: {word: evidence, frame: My evidence comes from ___., example: My evidence comes from several recent studies., zh: 说说你的资料来源，比如研究、数据或调查。}
  - id: objection
    title: {en: Answer an objection, zh: 回应反方观点}
    ask: {easy: ["What do you tell people who don't agree?", "Why might some people not agree?"],
      medium: "How would you answer someone who disagrees?", hard: "How would you answer the strongest objection to your view?"}
    examples: ["Critics say it saves time, but I think the cost is too high.", "Some people would argue the opposite, but their evidence is weak."]
    hint: {word: however, frame: "Some people say ___. However, ___.", example: "Some people say it saves time. However, it also creates stress.",
      zh: 先说出反方的观点，再进行反驳。}
  - id: extension
    title: {en: "Ask for more time, with a reason", zh: 说明理由并申请延期}
    ask: {easy: ["Do you need more time?", "Can you finish on time?"], medium: "Are you going to manage the deadline?",
      hard: "Was there something you wanted to ask about the deadline?"}
    examples: ["Could I have an extension? I've been ill.", I was wondering if I could have a few more days.]
    done: You can have up to {extension_time} more.
    hint: {word: extension, frame: "Could I have an extension? I've been ___.", example: "Could I have an extension? I've been ill.",
      zh: 礼貌地请求延期，并说明原因。}
  - id: requirements
    title: {en: Ask about the requirements, zh: 询问论文的要求}
    answer: question
    ask: {easy: ["Any questions about the essay rules?", "Any questions before you start writing?"],
      medium: "Do you have any questions about the length or the sources?",
      hard: "Is there anything you'd like to check about length or referencing?"}
    examples: ["How long should the essay be?", "How many sources do I need?"]
    done: Write about {essay_words} words, with at least {source_count} sources in Harvard style.
    hint: {word: word limit, frame: "Could you tell me what the ___ is?", example: "Could you tell me what the word limit is?", zh: 问一问字数、参考文献或格式要求。}

branches:
  - {id: present, title: {en: An invitation to present, zh: 导师邀请你做报告}, after: argument,
     say: "Would you present your essay at next month's student seminar?", examples: ["Could I present this in class?", "Is there a student seminar?"]}
  - {id: will_present, title: {en: You agree to present, zh: 你同意做报告}, follows: present, on: yes,
     say: I'll add your name to the list of speakers., examples: [I'd be honoured., Sign me up.]}
  - {id: decline_talk, title: {en: You politely decline, zh: 你婉拒了}, follows: present, on: no,
     say: The offer stands if you change your mind., examples: [I'd rather not., Public speaking terrifies me.]}
  - {id: causation, title: {en: Your evidence is challenged, zh: 导师质疑你的论据}, after: sources,
     say: "How do you know that one thing really causes the other?", examples: ["Is my evidence strong enough?", "Do you think my sources are reliable?"]}
  - {id: copying, title: {en: Using other people's words, zh: 引用他人的文字},
     say: "Use your own words, and say where each idea came from.", examples: ["Can I copy a paragraph from a book?", "What counts as plagiarism?"]}
  - {id: overwhelmed, title: {en: You feel overwhelmed, zh: 你觉得压力太大},
     say: "Start with one paragraph, and do talk to student support too.", examples: [I feel overwhelmed by the workload., I don't think I'm good enough for this course.]}

exam_points:
  - {kind: past_tense, after: essay_topic, ask: "Why did you choose that topic?"}
  - {kind: present_perfect, after: argument, ask: {medium: "How much have you written so far?"}}
  - {kind: comparative, after: sources, ask: "Which of your sources is more reliable than the others?"}
  - {kind: future, after: extension, ask: "What will you work on first?"}

words:
  - {text: argument, meaning: a set of reasons for an opinion, zh: 论点, level: B2, example: Your main argument is clear.}
  - {text: evidence, meaning: facts that show that something is true, zh: 论据，证据, level: B2, example: There is strong evidence for this idea.}
  - {text: source, meaning: a book or study that you take information from, zh: 资料来源, level: B2, example: This website is not a reliable source.}
  - {text: extension, meaning: extra time to finish work, zh: 延期, level: B2, example: "Could I have an extension until Monday?"}
  - {text: cite, meaning: to say where an idea or quotation came from, zh: 引用, level: C1, example: You must cite every book that you use.}
  - {text: objection, meaning: a reason for disagreeing, zh: 反对意见, level: B2, example: One objection to the plan is its cost.}
  - {text: outweigh, meaning: to be more important than, zh: 比……更重要, level: C1, example: The benefits outweigh the risks.}
  - {text: plagiarism, meaning: using another person's work as if it were yours, zh: 抄袭, level: C1, example: Copying from a website without saying so is plagiarism.}
  - {text: draft, meaning: an early version of a piece of writing, zh: 草稿, level: B2, example: I have written the first draft of my essay.}
  - {text: narrow down, meaning: to make a topic or list smaller, zh: 缩小范围, level: C1, example: You need to narrow down your topic.}

culture: {en: "At British and American universities, tutors expect you to question ideas, including their own. Disagreeing politely, with reasons, is seen as a sign of good thinking.",
  zh: 在英美大学里，导师希望学生敢于质疑，包括质疑导师本人的观点。有理有据、礼貌地表达不同意见，会被看作善于思考的表现。}
