id: new_friends
title: {en: "New school, new friends", zh: 新学校，新朋友}
story:
  en: Start at a new school, join the library, make a plan with a friend and go to a party.
  zh: 来到新学校，办一张借书卡，约朋友一起玩，再去参加生日聚会。
scenes: [first_day_at_school, library, inviting_a_friend, birthday_party]
