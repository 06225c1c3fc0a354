id: new_job
title: {en: A new job in a new town, zh: 新城市，新工作}
story:
  en: Take the train to a new town, find your way, go to a job interview and look for a flat.
  zh: 坐火车去一座新城市，问清路线，参加面试，再找一套公寓。
scenes: [train_ticket, asking_the_way, job_interview, renting_a_flat]
