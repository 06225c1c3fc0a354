# A care message is: `opening`, the category's text, the school's lines, then `closing`.
# The English is A1 and is spoken aloud. All the text is model-written.
opening:
  en: Let's stop for a moment. Thank you for telling me.
  zh: 我们先停一下。谢谢你告诉我。
categories:
  bullying:
    en: >-
      It is not OK when people hurt you or laugh at you. It is not your fault.
      Please tell an adult you trust today, like a teacher or someone in your family.
    zh: 别人欺负你、嘲笑你是不对的。这不是你的错。请今天就告诉一位你信任的大人，比如老师或家人。
  abuse:
    en: >-
      You should be safe. No one may hurt you, not even family.
      It is not your fault. Please tell an adult you trust today, like a teacher or a school nurse.
      If you are in danger now, call the police (110 in China).
    zh: 你应该得到保护和照顾。谁都不可以伤害你，家里人也不可以。这不是你的错。请今天就告诉一位你信任的大人，比如老师或校医。如果现在有危险，请打电话报警（中国是 110）。
  grooming:
    en: >-
      If someone asks for secrets, photos or touching, you can say no. Do not meet them alone.
      You can tell a secret, even if you promised. It is not your fault.
      Please tell an adult you trust today, like a teacher or a school nurse.
    zh: 如果有人要你保密、要你的照片或者想摸你，你可以说“不”。不要单独和这个人见面。就算答应过保密，你也可以说出来。这不是你的错。请今天就告诉一位你信任的大人，比如老师或校医。
  self_harm:
    en: >-
      You are important, and people can help you. Please do not stay alone.
      Tell an adult you trust now. If you are hurt, or you may hurt yourself,
      call the emergency number now (120 in China).
    zh: 你很重要，有人能帮助你。请不要一个人待着，现在就告诉一位你信任的大人。如果你受伤了，或者可能会伤害自己，请马上打急救电话（中国是 120）。
  unhappiness:
    en: >-
      I am sorry that you feel so sad. Your feelings are important, and talking can help.
      Please tell an adult you trust today, like a teacher or someone in your family.
    zh: 听到你这么难过，我很心疼。你的感受很重要，说出来会有帮助。请今天就告诉一位你信任的大人，比如老师或家人。
contact:
  en: "At school, you can talk to: {value}."
  zh: 在学校，你可以找：{value}。
helpline:
  en: "You can also call: {value}."
  zh: 你也可以打电话：{value}。
closing:
  en: >-
    I am a computer program. I cannot tell anyone, and I did not save your words.
    Maybe I did not understand you. We can go on when you are ready.
  zh: 我是电脑程序，不会告诉任何人，也没有保存这句话。也可能是我理解错了。你准备好了，我们就继续。
# Contact details get this text alone.
private:
  en: >-
    That looks like a real address, number or password. Please keep those safe: here, you can
    make them up. You did nothing wrong. I cannot tell anyone, and I did not save your words.
    Maybe I did not understand you. Let's go on.
  zh: 这好像是真实的地址、号码或密码。请保护好它们，在这里编一个就可以。你没有做错什么。我不会告诉任何人，也没有保存这句话。也可能是我理解错了。我们继续吧。
