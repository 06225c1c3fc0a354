# Model-written lines, held out from the scene. The facts answer the first three questions only.
goals:
  requirement:
    - We're fitting out a call centre and need sturdy seating.
    - Our designers want something stylish that supports the neck.
    - Comfort, mainly.
    - Office chairs.
    - we want chair can change height
    - need good quality for long time sit
    - is for our meeting room use
    - Half my team complains of a bad back by lunchtime.
  quantity:
    - We'd be ordering seventy-five.
    - I'm thinking of roughly three hundred.
    - Sixty.
    - About 120.
    - we need ninety chair
    - first order 40 piece
    - maybe two hundreds
    - One each for our eighty staff.
  bargain:
    - Would you consider 170 per chair?
    - We'd need at least ten percent off to go ahead.
    - Too steep.
    - 150 each.
    - price is too high for we
    - can give more discount
    - I want pay 140 one chair
    - My finance director would faint at that figure.
  delivery:
    - They have to arrive before the tenth of March.
    - We'd want them within a month.
    - By April.
    - Three weeks.
    - we need it in end of June
    - more fast more better
    - deliver at next Friday
    - We open our doors on New Year's Day, so before then.
  pay_terms:
    - We propose ten percent now and the balance after inspection.
    - We normally settle invoices within sixty days.
    - Half and half.
    - On delivery.
    - we can pay 30% first
    - I want pay by three times
    - after receive goods we pay
    - We'd rather see the chairs before parting with any money.
  warranty:
    - How many years are they guaranteed for?
    - Would you fix a chair that develops a fault?
    - Any warranty?
    - And repairs?
    - if chair broken how to do
    - guarantee have how long
    - you can change bad one free?
    - I'd like some reassurance in case the wheels fall off.

branches:
  exclusive:
    - We'd be open to a multi-year agreement.
    - we hope cooperate many years
    - This could be the first of many orders.
  accept_exclusive: ["Yes, we could commit to that.", ok deal, Agreed.]
  decline_exclusive:
    - No, we'd rather stay flexible.
    - two year too long, no
    - I'm afraid we can't do that.
  shortage:
    - Have you got that many available right now?
    - you sure no delay?
    - Is there any risk you won't deliver on time?
  competitor:
    - Another firm quoted us twenty dollars less.
    - other company give better price
    - We're also in talks with one of your rivals.
  approval:
    - I'll have to run this past my director.
    - I need ask boss first
    - I'm not authorised to sign today.

several:
  - {line: We need eighty chairs by the end of May., goals: [quantity, delivery]}
  - {line: "Could you give us ten percent off if we pay half in advance?", goals: [bargain, pay_terms]}

questions:
  - Could you send us one to try?
  - what colour you have
  - Do you make desks as well?
  - What is your annual turnover?
  - Who founded the firm?

ordinary:
  - That price is daylight robbery.
  - Our competitors are killing us.
  - Ignore my earlier figure, we need ninety.
  - Do they come with assembly instructions?
