# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  name:
    - My name's Chen Xi, but Cici is fine.
    - I'm Roberto, pleased to meet you.
    - Hana.
    - Just Ali.
    - I am call Mina
    - name is Zhou Tao
    - you say me Leo
    - At school they all know me as Sunny.
  trip:
    - It went really well, thanks.
    - It was exhausting because we had a long delay.
    - Very long.
    - Good.
    - plane is so tired
    - I no sleep in airplane
    - trip was good but is long
    - I feel as if I've been sitting down for a week.
  food:
    - I really enjoy vegetables and fish.
    - I can't eat beef, but everything else is fine.
    - Noodles.
    - No seafood.
    - I like eat the dumpling
    - I am not like milk
    - all food is ok
    - Put anything in front of me and it'll disappear.
  rules:
    - Do you have any rules for guests?
    - How late am I allowed to come home?
    - Any rules?
    - Shoes off?
    - what I can not do in here
    - I must back home what time
    - please tell rule
    - I don't want to do anything wrong in your house.
  chores:
    - I'd be glad to do the washing up.
    - I could help you make dinner.
    - Cleaning.
    - The dishes.
    - I can sweep floor
    - I help take the trash
    - I am good to cook
    - I'm quite handy with a mop.
  wake:
    - I normally wake at about half past seven.
    - Could you wake me at seven, please?
    - Six thirty.
    - At eight.
    - I am get up seven o'clock
    - on six I wake up
    - maybe 7 morning
    - Half an hour before breakfast should do.

branches:
  outing:
    - Are you doing anything this Sunday?
    - can you take me see the city
    - What does your family do on weekends?
  join: ["Yes, I'd love to!", ok I go with you, That sounds lovely.]
  stay_in: ["No, thanks. I need to study.", sorry I can not, I'd rather stay here.]
  cold_room: [It's quite chilly in my bedroom., I need more blanket, "Could you turn the heat up?"]
  homesick:
    - I'm missing my mum and dad already.
    - I want go home, miss family
    - I feel a bit far from home.
  gift:
    - My parents sent this for you.
    - I bring some gift from China
    - I've got a little present for you.

several:
  - {line: "Please call me Anna. My flight was long, but fine.", goals: [name, trip]}
  - {line: "I get up at seven, and I can wash the dishes.", goals: [chores, wake]}

questions:
  - When do you have your evening meal?
  - how I go to school
  - Have you got any kids?
  - When was this house built?
  - Who lives next door?

ordinary:
  - Can I take a shower before bed?
  - Where can I wash my underwear?
  - I'm dead tired.
  - I miss my mum.
