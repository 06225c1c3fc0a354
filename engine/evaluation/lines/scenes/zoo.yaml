# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  animal:
    - I really love zebras.
    - The tiger is the one I like most.
    - Pandas.
    - Elephant!
    - I like is monkey
    - I want look giraffe
    - my best like lion
    - The one that hops and has a baby in its pocket.
  describe:
    - It's huge and it has big ears.
    - They're brown with long tails.
    - Small.
    - Orange.
    - it have long long neck
    - colour is white and black
    - he very fat and cute
    - It looks like a horse in pyjamas.
  feed:
    - I think we should give them grass.
    - Let's feed them some carrots.
    - Leaves.
    - Carrot!
    - give they vegetable
    - rabbit like eat grass
    - I want feed carrot
    - Those crunchy orange things.
  pet:
    - Yes, I've got a rabbit called Snow.
    - No, we haven't got any animals.
    - Yes.
    - No pets.
    - I have one small dog in home
    - I don't has pet
    - my home no animal
    - I keep asking for a kitten, but Dad says no.
  show:
    - What time is the penguin show on?
    - Where can I watch it?
    - When?
    - What time?
    - show is what time
    - where see penguin
    - I can go the show?
    - I don't want to miss the start of it.

branches:
  monkey:
    - That monkey is wearing your cap!
    - look monkey is funny
    - Why is the monkey jumping around?
  help_hat: ["Yes, I'll help!", ok I help you, Sure.]
  leave_hat: ["No, let him keep it.", no I can't, "No, thanks."]
  roar: [That roar frightened me., I am scare the tiger, "Is the lion going to escape?"]
  sweets:
    - May I feed the goat my cookie?
    - I give monkey my bread ok?
    - Would the bear like my lollipop?
  lost: [My parents have gone somewhere., I can not find mother, I think I've got lost.]

several:
  - {line: My favourite animal is the panda. It is black and white., goals: [animal, describe]}
  - {line: "I have a dog at home. When is the penguin show?", goals: [pet, show]}

questions:
  - What food do the pandas like?
  - I can take picture?
  - Have you got any babies here?
  - How old is that tree?
  - Who built the zoo?

ordinary:
  - Do lions kill zebras?
  - The monkey has a red bottom!
  - Is that snake poisonous?
  - The elephant did a big poo.
