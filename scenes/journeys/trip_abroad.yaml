id: trip_abroad
title: {en: A trip abroad, zh: 出国旅行}
story:
  en: Check in for your flight, go through customs, take a taxi and arrive at your hotel.
  zh: 办理登机手续，通过海关，坐上出租车，最后入住酒店。
scenes: [airport_checkin, customs, taxi, hotel_checkin]
