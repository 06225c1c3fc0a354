# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  person:
    - Hello, may I talk with Mr Green?
    - I was hoping to catch my swimming coach.
    - Mr Green.
    - My coach.
    - I want to speaking Mr Green
    - Mr Green is in there?
    - please give phone to coach Green
    - I have lessons with a Mr Green, if he's around.
  name:
    - This is Wang Fang calling.
    - My name's Oliver Smith.
    - Hana.
    - It's Leo.
    - I am Chen Jie student
    - here is Amy
    - name is Pedro
    - He knows me as Jojo.
  message:
    - Could you tell him I have to cancel tomorrow?
    - I'd like to move my lesson to a different time.
    - Cancel, please.
    - Change it.
    - I can not come the class
    - tell he I will late
    - I want change my lesson day
    - It looks like he won't be seeing me this week.
  reason:
    - I've got to go to my cousin's wedding.
    - It's because I've caught the flu.
    - I'm ill.
    - School trip.
    - because I have many homework
    - my leg is hurt
    - I must to work
    - Let's just say my exams are taking over my life.
  new_day:
    - Next Thursday would be perfect.
    - I could come on Sunday afternoon.
    - Monday.
    - Next week.
    - I am free in Friday
    - Saturday I can coming
    - maybe tomorrow is ok
    - Once the weekend comes, I'm all his.
  back:
    - What time do you expect him?
    - When is he going to be in?
    - What time?
    - Back when?
    - when he will back
    - he come what time
    - I can call him when
    - I wonder if I'd catch him later this afternoon.

branches:
  bad_line:
    - Sorry, you keep cutting out.
    - I can not hear clear
    - There's a lot of crackling on the line.
  line_clear: ["Yes, that's much clearer.", yes I hear, Perfectly.]
  line_still_bad: ["No, it's still bad.", no can't, Not really.]
  hold:
    - I'll stay on the line if you're busy.
    - I can wait you
    - Do you need to answer that other phone?
  urgent:
    - He needs to know this immediately.
    - is very important thing
    - It's quite urgent, actually.
  call_back: ["Would you ask him to phone me?", "he can call me?", "I'd like a call back, please."]

several:
  - {line: "This is Anna. Can I speak to Mr Green?", goals: [person, name]}
  - {line: I can't come to my lesson because I have a cold., goals: [message, reason]}

questions:
  - What's the price of one class?
  - my friend can come also?
  - What time do you shut tonight?
  - How old is Mr Green?
  - Who won the match?

ordinary:
  - I broke my arm playing football.
  - Can he call me back?
  - I left my swimsuit in the changing room.
  - Ignore my last message.
