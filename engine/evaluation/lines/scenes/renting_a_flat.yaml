# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  needs:
    - I'm after a bright place within walking distance of the metro.
    - We need two bedrooms and some outdoor space.
    - Peace and quiet.
    - Good location.
    - I want a flat have big kitchen
    - most important is near subway
    - I am need two room
    - Anywhere I can hear myself think and grow a few tomatoes.
  tenant:
    - I'm a nurse on a permanent contract and I've never missed a payment.
    - I'm very tidy and I keep to myself.
    - Quiet, reliable.
    - Good references.
    - I always paying rent in time
    - I am teacher, no smoke no party
    - I will keep house very clean
    - My last landlady cried when I left.
  concern:
    - I noticed a water stain on the ceiling.
    - I'm not sure the heating is good enough for winter.
    - The noise.
    - Tiny bathroom.
    - the kitchen is too much old
    - I am worry about window broken
    - bedroom have bad smell
    - I can't help noticing that black patch behind the sofa.
  costs:
    - Do I pay separately for gas and electricity?
    - What size of deposit is required?
    - Bills included?
    - The deposit?
    - how much for water and electric
    - have other fee or not
    - deposit is how many month
    - I'd hate to get any nasty surprises on top of the rent.
  negotiate:
    - Could we agree on a hundred dollars less per month?
    - I'd sign for two years if the rent came down.
    - One thousand.
    - Too high.
    - can you make more cheap
    - I want pay 950 only
    - price is little expensive, discount please
    - The flat downstairs went for quite a bit less, I hear.
  move_in:
    - I was hoping for the beginning of April.
    - I could take it from next Saturday.
    - Immediately.
    - Next month.
    - I want moving in two week
    - on July first I come
    - more early more good
    - My landlord wants me out by the thirtieth.

branches:
  pressure:
    - Has anybody else put in an offer?
    - many people see this flat?
    - Could you reserve it for me?
  decide_now: ["Yes, I can tell you by tonight.", ok today, Certainly.]
  need_time:
    - No, I'd like to think about it.
    - I need more time consider
    - I won't be pushed into it.
  guarantor:
    - Will I need someone to guarantee the rent?
    - I am new here, no reference
    - I haven't got a credit record in this country.
  short_let:
    - Would a half-year lease be possible?
    - I only stay four month
    - Twelve months is more than I need.
  sharing:
    - Could my colleague take the other room?
    - I want find roommate
    - I'm planning to split it with a friend.

several:
  - {line: "I need a quiet place near the station, and I'd like to move in next month.", goals: [needs, move_in]}
  - {line: "I'm worried about the damp, so would the landlord take a hundred less?", goals: [concern, negotiate]}

questions:
  - Does it come with furniture?
  - I can have cat?
  - Is there somewhere to leave my car?
  - Who was the architect?
  - What does the landlord do for a living?

ordinary:
  - The last place was a death trap.
  - Is there a gas leak?
  - My partner and I would share the bedroom.
  - Where is the fire escape?
