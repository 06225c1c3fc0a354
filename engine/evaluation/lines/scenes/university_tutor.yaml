# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  essay_topic:
    - I'm looking at how delivery apps have changed restaurants.
    - It deals with video games and attention.
    - Online dating.
    - Mobile payments.
    - I want write about short video
    - my essay talk the robot in hospital
    - topic is internet and old people
    - I got curious about why nobody uses cash any more.
  argument:
    - My position is that it weakens real communities.
    - I'm going to say that the advantages are overstated.
    - It's mostly harmful.
    - We need regulation.
    - I think it make life more better
    - my view is people lose the privacy
    - it have more bad than good
    - We've traded depth for convenience, and it's a poor bargain.
  sources:
    - I've collected figures from two national reports.
    - I'm drawing on a long-term study from Sweden.
    - Journal articles.
    - Mainly interviews.
    - I have find many research
    - I use data from government website
    - I ask 100 people question
    - I've been living in the library's database all week.
  objection:
    - Others would say it connects people, but those ties are shallow.
    - A sceptic might point to the cost, though prices are falling.
    - They'd say it's cheaper.
    - Critics cite freedom.
    - somebody think it is useful but I think no
    - opposite people say it give job, however is few
    - maybe they say not true, but I have reason
    - I can see why you'd doubt it, yet the trend is hard to deny.
  extension:
    - Might I submit it a week later? I've had the flu.
    - I'd like a little longer, as my interviews were postponed.
    - One more week.
    - An extension, please.
    - I can not finish because my computer broke
    - can you give me more three day
    - I need late submit, family problem
    - Friday is looking less and less realistic, I'm afraid.
  requirements:
    - What length are you expecting?
    - Do you want APA or Harvard citations?
    - Word count?
    - How many references?
    - essay need how long
    - I must use how many source
    - what is format require
    - I'm not sure how much I'm supposed to write.

branches:
  present:
    - Would there be a chance to talk about it in a seminar?
    - I want present to classmate
    - Can I try the idea out on the class?
  will_present: [I'd be delighted to., ok I can try, "Yes, why not?"]
  decline_talk: ["I'd rather not, if you don't mind.", no I am too shy, "No, I haven't got time."]
  causation:
    - Do you find that evidence convincing?
    - my data is enough?
    - Surely the numbers prove it.
  copying:
    - Am I allowed to paste in bits from articles?
    - my friend help write is ok?
    - Would that be seen as plagiarism?
  overwhelmed:
    - I'm drowning in coursework.
    - I feel so much stress
    - I don't feel clever enough to be here.

several:
  - {line: "I'm writing about remote work, and I argue that it makes people lonely.", goals: [essay_topic, argument]}
  - {line: "Could I have an extension? And what is the word limit?", goals: [extension, requirements]}

questions:
  - Would you look over a draft for me?
  - Wikipedia I can use?
  - What share of my final mark is it?
  - Who is the head of the university?
  - Where can I park on campus?

ordinary:
  - My essay is about how AI will change work.
  - I'm writing about online bullying.
  - This deadline is killing me.
  - I misread the instructions.
