# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  status:
    - Unfortunately, we've slipped by about ten days.
    - Roughly two thirds of the site is built.
    - Badly delayed.
    - About half done.
    - we can not finish in time
    - website is still not complete
    - progress is more slow than plan
    - I wouldn't order the launch cake just yet.
  cause:
    - Our lead programmer resigned in the middle of it.
    - The old data turned out to be a complete mess.
    - Staff shortages.
    - Technical issues.
    - because the client always add new thing
    - server have big problem
    - we estimate time is wrong
    - Every time we finished a page, they wanted it different.
  proposal:
    - I think we should go live with the core pages only.
    - We could push the blog and search to a second phase.
    - A phased launch.
    - Cut features.
    - I suggest to do simple one first
    - we can delete some function
    - my plan is work in two group
    - Better a small site that works than a big one that doesn't.
  support:
    - I could really use an extra designer.
    - I need you to sign off on two thousand dollars more.
    - More staff.
    - A tester.
    - I want you give me one people
    - we need budget for outsource
    - please help me stop other work
    - Another pair of hands wouldn't hurt.
  deadline:
    - We'll have it live by the fifteenth.
    - I'd say three weeks from today.
    - Next Thursday.
    - Two weeks.
    - we can done in end of month
    - maybe need ten day more
    - finish on May 5 is possible
    - Before you go on holiday in August, I promise.
  tell_client:
    - I'll phone them this morning and be completely open.
    - I plan to write to them with an apology and a new timeline.
    - By phone.
    - An honest email.
    - I will explain they the reason
    - I go their office say sorry
    - tell customer truth and give discount
    - They deserve to hear it from me over a coffee.

branches:
  sooner:
    - Would you want it any earlier than that?
    - this date you can accept?
    - Is that soon enough?
  agree_sooner: ["Yes, I think we can manage that.", ok we try, "All right, three days earlier."]
  hold_firm:
    - No, not without risking serious bugs.
    - can not more early
    - I'm afraid that's not possible.
  new_request:
    - Have they sent any more requests?
    - client have new requirement?
    - Please tell me they haven't added anything.
  burnout:
    - My people are worn out.
    - team is very very tired
    - We've all been doing twelve-hour days.
  blame:
    - Frankly, marketing is to blame.
    - this is Tom fault not me
    - It's the other team that messed up.

several:
  - {line: We're two weeks behind because the client changed the design., goals: [status, cause]}
  - {line: "I need one more developer, and then we can finish by Friday.", goals: [support, deadline]}

questions:
  - How much money have we got left?
  - if late we have penalty?
  - Has anyone told the client yet?
  - What is the share price today?
  - Where is the summer party?

ordinary:
  - We need to kill that feature.
  - The server died last night.
  - The developers ignored the instructions.
  - Hackers attacked the test system.
