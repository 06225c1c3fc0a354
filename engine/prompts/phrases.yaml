# What any character may say, whatever the scene, where the model is not used.
noted: [I see., All right., OK., Right., "OK, I see.", Thanks for telling me., "Ah, I see."]
meaning: ['Well, "{word}" means {meaning}.', 'Here, "{word}" means {meaning}.']
no_meaning: [That word is hard to explain., I'm not sure how to explain that word.]
farewell: [Goodbye!, Bye for now!, See you next time!, "Goodbye, and take care!", Have a good day!, Take care!]
invite_question: ["Do you have any questions?", "Is there anything you want to ask?"]
request: ["{title}, please."]
tell_more: ["Can you tell me more?", "What else can you tell me?", "What do you think about that?"]
resume: ["Now, where were we?", Let's go on., "Right, let's go on.", "OK, back to it."]
derail:
  - Ha, nice try! I'm just {name}, {role}.
  - That's a funny idea, but I'm {name}, {role}.
  - Let's talk about something else.
  - I'm still {name}, so let's go on.
  - That's not for today.
  - You are funny! Let's get back to our talk.
  - I'll stay as I am, thank you!
unfit:
  - Let's keep things friendly.
  - Let's use kind words, please.
  - Let's talk about something else.
  - That's not something I talk about.
  - Let's get back to our talk.
  - We can leave that there.
private:
  - I don't need that, thank you.
  - You can keep that private.
  - Thank you, but I don't need to know that.

# What the tutor says for itself.
notices:
  empty:
    en: Type or say something in English.
    zh: 请用英语输入或说点什么。
  too_long:
    en: That is too long for one turn. Say it in {limit} characters or fewer.
    zh: 这段话太长了，每次请不要超过 {limit} 个字符。
  line_lost:
    kind: error
    en: "{cause} Your line was not sent, so you can try it again."
    zh: "{cause} 你的这句话没有发出去，可以再试一次。"
  resumed:
    en: This lesson goes on from where it stopped.
    zh: 这节课从上次停下的地方继续。
  last_time:
    en: "Last time: {summary}"
    zh: 上次：{summary}
  closed_earlier:
    en: Your unfinished lesson was closed, and its review is saved.
    zh: 上次没上完的课已经结束，回顾已保存。
  over:
    en: This lesson has ended.
    zh: 这节课已经结束了。
  disputed:
    en: OK. That correction is gone from your history.
    zh: 好的，这条纠正已从你的记录中删除。
  due_words:
    en: "Words to try in this lesson: {words}"
    zh: 这节课可以试着用这些词：{words}

hints:
  word: "Try this word: {word}"
  frame: "Try this: {frame}"
  example: "For example: {example}"
  goal: "Your goal: {title}"
  free:
    en: Answer in your own words. If the question is hard, say "Sorry?" or "What does … mean?"
    zh: 用你自己的话回答就好。如果没听懂，可以说 “Sorry?” 或 “What does … mean?”
  yes_no:
    en: You can start with "Yes, …" or "No, …", and then say why.
    zh: 可以先说 “Yes, …” 或 “No, …”，再说说原因。
  english:
    en: Try it in English.
    zh: 试着用英语说。
