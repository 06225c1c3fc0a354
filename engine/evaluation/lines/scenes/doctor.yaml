# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  symptom:
    - I've got a terrible earache.
    - My throat is really sore and I keep sneezing.
    - My leg.
    - Stomach pain.
    - I am very cough
    - my tooth is pain
    - I have hurt in my foot
    - Every time I eat, my tummy feels awful.
  since:
    - It came on two nights ago.
    - I've been like this since Friday.
    - Yesterday.
    - Three days.
    - it is begin last week
    - from this morning start
    - already four day
    - I was fine until the weekend.
  fever:
    - Yes, it was 39 last night.
    - No, my temperature has been fine.
    - Yes.
    - No fever.
    - my body very hot
    - I no have fever
    - a little bit fever have
    - Mum felt my forehead and said I was burning up.
  allergy:
    - No, I'm not allergic to anything.
    - Yes, antibiotics make me itch.
    - None.
    - Only pollen.
    - I am allergy to milk
    - no have any allergy
    - all medicine is ok for me
    - I've always taken everything without any trouble.
  examine:
    - Certainly, please do.
    - Yes, that's all right.
    - OK.
    - Sure.
    - yes you can listen
    - ok I open
    - is ok doctor check
    - Do whatever you need to do.
  advice:
    - What do I need to do to feel better?
    - How many times a day do I take it?
    - Any medicine?
    - What now?
    - how to eat this medicine
    - what I should do
    - I need rest or not
    - I'd really like to know how to get rid of this.

branches:
  stay_home:
    - I've got an important test on Friday.
    - I must stay home?
    - But my football final is tomorrow.
  will_rest: ["Yes, I can do that.", ok I stay home, "Sure, doctor."]
  cannot_rest: ["No, I have too much work.", "can not, I am busy", "That's impossible, I'm afraid."]
  tablets:
    - Pills always get stuck in my throat.
    - I no like tablet
    - Do you have it as a drink instead?
  worried: ["Is it dangerous?", I very worry, I'm frightened that it's something serious.]
  sick_note:
    - Could I get a letter for my teacher?
    - I need paper for my boss
    - Can you sign me off work?

several:
  - {line: "I have a headache, and it started yesterday.", goals: [symptom, since]}
  - {line: "I don't have a fever, and I have no allergies.", goals: [fever, allergy]}

questions:
  - Am I allowed to play basketball?
  - where I buy medicine
  - Is it going to make me sleepy?
  - Where did you study?
  - How many patients did you see today?

ordinary:
  - My arm hurts.
  - I cut my finger with a knife while cooking.
  - My chest hurts when I cough.
  - A ball hit me, and my nose was bleeding.
