# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  background:
    - I spent four years as an accountant at a small firm.
    - I finished my degree in design last summer.
    - Mostly retail.
    - Two years teaching.
    - I was work in factory office
    - I have do sales job three year
    - I am graduate from university, no job before
    - My path has gone from cafes to call centres.
  motivation:
    - I'm keen to join a company that's growing fast.
    - I applied since I really believe in green transport.
    - Career growth.
    - I love bikes.
    - because your company is very good
    - I want learn new thing in here
    - this job is interest for me
    - I've been a happy customer for years and I'd like to be on the other side.
  strength:
    - I think I'm an excellent listener.
    - My main strong point is attention to detail.
    - Teamwork.
    - I'm patient.
    - I am good for talk with people
    - my advantage is work hard
    - I can fast learn
    - When everything goes wrong, I'm the one people come to.
  weakness:
    - I sometimes take on too much at once.
    - I struggle with delegating tasks.
    - Public speaking.
    - Impatience.
    - I am not good in planning
    - my shortcoming is shy
    - I too easy nervous
    - Let's say that deadlines and I haven't always been friends.
  customer:
    - I'd hear them out and then suggest a way to fix it.
    - I would keep calm and apologise for the trouble.
    - Listen first.
    - Say sorry.
    - I will let he calm down
    - I give customer new one and sorry
    - first I asking what is problem
    - People mostly want to feel heard, so I'd start there.
  start:
    - I could begin on the first of next month.
    - I'm free to join you straight away.
    - Next week.
    - In June.
    - I can starting Monday
    - after two week is ok
    - any time I can come
    - Once I've worked my thirty days at my current place.
  terms:
    - May I ask what the annual pay is?
    - What hours would I be expected to work?
    - The salary?
    - And the hours?
    - how much is salary for this
    - I need work how many hour
    - one year have how many holiday
    - I was curious about the financial side of things.

branches:
  saturdays:
    - Would I be needed at the weekend?
    - I must work Saturday?
    - Does the role include overtime?
  saturdays_yes: ["Yes, that wouldn't be a problem.", ok I can, Of course.]
  saturdays_no: [I'm afraid I couldn't., "no, Saturday I am busy", "No, sorry."]
  rivals:
    - How many people are you interviewing?
    - other candidate is many?
    - What are my chances?
  more_pay:
    - I had a higher figure in mind.
    - can give more salary
    - Is there any flexibility on the pay?
  nerves:
    - Forgive me, my nerves are getting to me.
    - sorry I so nervous
    - I need a second to collect my thoughts.

several:
  - {line: "I worked in a hotel for two years, and I'm good at dealing with people.", goals: [background, strength]}
  - {line: "I can start next week. What is the salary?", goals: [start, terms]}

questions:
  - Would I be able to work remotely?
  - company give training?
  - When will you let me know?
  - Who designed your logo?
  - What was last year's profit?

ordinary:
  - I was fired from my last job.
  - My old boss was a nightmare.
  - I'd kill for a job like this.
  - I always follow instructions carefully.
