# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  place:
    - I'd like to find the art gallery.
    - Could you help me find the post office?
    - The station.
    - City Hall.
    - I am look for a bank
    - I want to going museum
    - where the swimming pool
    - My train leaves at four and I've no idea where from.
  directions:
    - Could you explain how to get there?
    - Which direction do I need to take?
    - Which way?
    - Left or right?
    - how can go there
    - you can tell me road
    - what way I walk
    - I haven't a clue where to head from here.
  distance:
    - Is it a long way from here?
    - How long will I need to walk?
    - Far?
    - How long?
    - it is near or far
    - how many meter
    - need how much time
    - I hope it isn't miles away.
  transport:
    - I think I'll catch the bus.
    - I'd rather walk, since it's sunny.
    - Bus.
    - Walk.
    - I will by taxi
    - I go with my foot
    - I want ride bike
    - My legs could do with some exercise.
  check:
    - I keep going straight and then turn right at the church.
    - So I turn left when I reach the bank.
    - Straight, then left.
    - Right at the clock.
    - I go go straight and left
    - turn the right in post office
    - first walk straight after turn
    - When I see the church, that's where I change direction.
  map:
    - Yes please, that would be really useful.
    - No thank you, I've already got one.
    - Yes, please.
    - No, thanks.
    - ok I want map
    - I no need it
    - yes you give me
    - I'd probably get lost again without one.

branches:
  road_closed:
    - They've shut that street.
    - the road is block
    - I tried that way, but there's a fence.
  through_park: ["Yes, I like parks.", ok can, "Sure, that's fine."]
  around_park: ["No, I don't want to go through there.", "no, other way please", I'd rather not.]
  rain: [I think I felt a drop of rain., it will raining, I forgot my umbrella.]
  lost_family:
    - I got separated from my dad.
    - where is my mother I can't see her
    - My class walked off without me.
  dead_phone:
    - My mobile has just run out of battery.
    - phone is no electric
    - I can't get any signal.

several:
  - {line: "I'm looking for the museum. How far is it?", goals: [place, distance]}
  - {line: "I'll go on foot, and I'd like a map, please.", goals: [transport, map]}

questions:
  - What number bus goes there?
  - what is this street name
  - Can I hire a bicycle?
  - How many people live in this town?
  - Who built the bridge?

ordinary:
  - I'm lost and I'm a bit scared.
  - My phone died.
  - Where is the police station?
  - My feet hurt from walking.
