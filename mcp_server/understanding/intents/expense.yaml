examples: |
  Can I expense a $240 hotel night in Chicago?
  $62 dinner ok?
  taxi 45 dollars no receipt
  I spent $18 on lunch while travelling, can I claim it back?
  My flight got in at midnight and the only room left near the venue was $310. Will I be reimbursed for that?
  is 85 bucks for a meal within the limit
  can i expence a $35 uber to the airport
  Kindly confirm if cab fare of $28 is reimbursable, I am having the bill.
  i pay 190 euro for hotel, company give back?
  Dinner came to $260 [for 4 people](unknown). Claimable?
  lunch [with a client](unknown) was $110, can i put it through
  {Priya said} I could claim my $70 dinner, is that right?
  hotel was {$220, sorry,} $280 a night, is that ok
  Lost the receipt for a $22 breakfast. Can I still get it back?
  I've just found a $54 taxi receipt from July 3 in my coat. Too late to claim?
  would a $450 flight to denver get approved
  Hi, is €40 for an evening meal in Dublin alright to expense? Thanks
  parking $32, claimable?
  Forked out 95 quid for a train ticket, will work cover it?
  3 nights at $205 each in New York, within policy?
  Am I going to be out of pocket on a $130 steak dinner?
  bought a $150 monitor for my home office can i get reimbursed
  Does a $600 expense need my manager's approval?
  will finance reject a $90 meal
  The conference hotel is $349 per night. Am I allowed to book it?
  coffee and a bagel at the airport, $14, worth claiming or not allowed
  I paid $75 for a Lyft on August 20 and have the receipt.
  can i put a $48 bar tab on expenses
  {Marcus claimed $300 for his room}, so is my $275 hotel fine?
  reimbursable? rental car, $180
  Food for the whole day added up to $82. Is that over?
  Shouted myself a $38 brekkie on the work trip, can I claim that
  do i need a receipt for a $19 cab
  Is it OK to charge a $25 in-flight wifi pass to the company?
  hotel 500 total for 2 nights
  I know the cap is {$75} but dinner was $79, can I claim it anyway?
  We were stuck at the office until ten finishing the release and I ordered $31 of takeaway. Can that go on expenses?
  checked bag fee 40 usd can i claim
  Would the company pay for a $1,200 conference ticket?
  got a $65 parking fine while visiting a customer, expensable?
  check expense: meal, $58, receipt yes, Sept 8
  How much of a $320 hotel bill would I get back?
  can i claim 60 dollars
  My taxi was $52 [including tip](unknown). All good?
  airbnb for $170 a night instead of a hotel, will that be reimbursed
  Please advise whether a hotel charge of $265 incurred on 1 September can be claimed.
  spent like 44 on food yesterday on the road, good to submit?
  {not the hotel,} the dinner. $88. can I expense it
  Is a $900 [business class](unknown) upgrade claimable?
  Team pizza cost me $140 [for the whole squad](unknown), can I get that back
  i have only the card statement for a 67 dollar dinner, is it enough to claim
  Room service, $46. Allowed?
  can i get my $12 bus fare back
  Thinking of booking a place at $230 a night in Austin for next week. Would that pass?
  I'm {based in Denver} but the hotel was in New York, $340 a night. OK?
  headset for 89.99, can work pay
  The meal was two months ago and cost $41, can I still put in for it?
  is $27 for lunch to much to claim
  Paid $55 for petrol driving to the customer site, is that covered?
  hey so i grabbed a $100 uber black because nothing else was around, am i screwed or can i expense it
  Could I be reimbursed for $36 of hotel laundry?
  dinner $72 [with wine](unknown), receipt attached, fine?
  Just making sure a $199 room is under the limit before I hit book.
  £30 cab from Heathrow, no receipt, last Tuesday
  I'd like to claim $250 for an online course.
  are they gonna pay me back for a 15 dollar sandwich
  {I was at the Sales offsite Sept 1-3} and paid $64 for dinner on the 2nd. Can I claim it?
  Who has to sign off on my $2,400 flight?
  Internet bill of $60, can I claim the same?
  can i expense $80 [for my wife's](unknown) dinner
  Minibar came to $23, does the company pick that up?
  meal 120 no reciept
  Sorry to be a pain, but the cab driver only took cash and gave me nothing in writing. It was $33. Any hope of claiming?
  will a hotel at 410 a night in san francisco get flagged
  I put a $57 lunch on my own card by mistake, can I be paid back?
  tolls were $16.50 ok to claim?
  Is 6000 yen for dinner in Tokyo within what I can expense?
  my {$200 hotel} already went through, what about the $49 taxi, can i claim that
  Gift [for a customer](unknown), $75. Am I allowed to expense it?
  would i get the full amount on a $96 dinner
  Can I write off a $300 standing desk as a work expense?
  Good evening, I incurred $42 on meals on 10 September; is this eligible for reimbursement?
  train to the client 118 return, can i claim
  I went a bit over and spent $105 on food in one day.
  gym day pass at the hotel $20 expensable
  Is it too late for a $230 hotel stay from June 15?
  Thanks! And a $26 taxi with a receipt, that's claimable too?
  can the company cover 35 dollars of roaming charges
  Had a $68 {lunch, well actually} dinner on the trip, okay to claim?
  i want refund for 50 dollar taxi to office of client is possible
  Does $245 a night [before tax](unknown) fit the hotel allowance?
  Bought a $29 charger at the airport because I'd left mine at home. Can I claim for it?
  $1500 laptop on expenses, would that fly
  Will my claim for a $74 meal be accepted without an itemised bill?
  lodging $160/night x4 ok
  {The trip is on Oct 12} and I paid $380 for the flight yesterday, can I expense it already?
  Splashed out €120 on dinner in Paris, how much of that can I recover?
  can i expense a 9 dollar coffee
  Is a $40 book for work something I can be reimbursed for?
  Snowstorm cancelled my flight and I had to get an extra night at $215. Surely that's claimable?
  visa fee for the business trip was $185, do i get it back
  Any issue with submitting $66 for dinner, 20 days after the fact?
  breakfast 15 lunch 25 dinner 50, am i within the daily limit
  I've a receipt for a €24 taxi, am I grand to claim it?
  would 275 for a hotel need pre approval
  Software subscription, $49 a month, paid it myself. Reimbursable?
  so i can claim the $83 meal right
  Can Maya expense a $260 hotel night?
  jonas spent $95 on dinner, is that allowed
  Tomas has sent me a $48 taxi claim with no receipt. Should it go through?
  can she claim 70 dollars for lunch
  owen hotel $330 new york ok?
  He paid $58 for a meal on July 10 and is only submitting now. Still valid?
  Is Sofia's $420 flight within policy?
  Marcus took [three customers](unknown) to dinner for $380. Can he claim it?
  E-1041 meal $77 receipt yes
  would priya get reimbursed for a $150 keyboard
  I'm going through Owen's expense report and there's a $112 dinner on it that looks steep to me. Is it OK?
  {not Jonas,} Tomas had the $290 hotel. can he claim it
  Can [my colleague](other) expense a $40 cab?
  does her $800 claim need anything beyond my approval
  Weber lost the receipt for a $21 lunch. Can he be paid anyway?
  pls check if Silva can claim 210 euro hotel in Dublin
  {Finance is querying} Doyle's $135 meal. Was it within the rules?
  is he allowed to put $55 of drinks on expenses
  [One of my reports](other) wants to book a $360 room in Boston, can they?
  Sofia Marino, airport parking, $64, claimable?
  how much of maya's $99 dinner can we reimburse
  She booked a suite at $520 a night without asking. Is any of it covered?
  Rodriguez's Uber was {$34, no,} $43. Fine to claim?
  can marcus get his $17 breakfast back
  Before I sign it off, is Jonas's $245 per night stay in Denver under the cap?
  his train ticket was 140, ok to reimburse?
  Owen asked me if a $200 office chair is something he can expense.
  Can Priya claim $180 for a lunch [for 6](unknown)?
  tomas has a 3 month old taxi receipt for $39, can he still submit
  Would a $61 dinner be over the limit for her?
  {Maya's was $50} but Sofia's meal was $91, is Sofia's claimable
  Hi, Marcus paid $700 for a training course out of his own pocket. Can he get it refunded?
  does owen need a receipt for his $24 cab
  Is Park OK to expense $30 of wifi?
  she spent 88 on food tuesday, within the allowance?
  Jonas is asking about a $275 car hire. Will the company pay?
  can he expence a $310 hotell
  Priya Raman submitted $1,100 for airfare on September 4. Does that comply?
  Tomas stayed two nights for $390 altogether and has the invoice, all fine?
  should i push back on marino's $150 taxi or is it allowed
  My report Maya bought a $45 webcam, is that reimbursable?
  he's claiming $73 for dinner without any proof, can he
  Kindly verify Owen's lodging expense of $225 for 8 September.
  Is it alright for Sofia to claim a €35 lunch from last Friday?
  doyle, $52 meal, lost receipt
  {Priya wants me to check} whether Jonas can claim a $66 cab ride
  Could she expense a $28 dinner if she was only working late?
  Marcus's room in London works out at £240 a night. Too much?
  will maya be paid back the $20 she spent on parking
  Can [my boss](other) really claim a $400 dinner?
counter_examples:
  policy: |
    what's the hotel limit per night
    How much can I spend on meals when travelling?
    do i need receipts for everything
    how long do i have to submit expenses
    Is alcohol reimbursable?
    what is the mileage rate
    When will my expenses be paid out?
    how do i submit an expense report
    Can I expense taxis?
    is the meal limit still $75
    who approves expenses over $500
    How do I get a corporate card?
    can i accept a $100 gift from a vendor
    is the home office stipend $500 or more
    whats the per diem in new york
  other_task: |
    submit my $45 taxi claim
    File an expense for the $240 hotel please
    approve maya's $90 expense report
    book me a hotel in chicago under $200
    upload this receipt for me
  follow_up: |
    what if it was $60
    and without the receipt?
    it was in New York actually
    no, 85
    and for a taxi?
  open_ticket: |
    raise a ticket, [my $240 hotel claim still hasn't been paid](text)
    I need HR to look into [my rejected dinner expense](text)
  draft_email: |
    write to [Priya](to) explaining [why my hotel cost $310](text)
  off_topic: |
    whats a 20% tip on $85
    find a good dinner in austin under $40
    convert 190 euros to dollars
  figures: |
    total [travel spend](unknown) by department
    average [expense claim](unknown) in Sales
  personal_pay: |
    did jonas get a $5000 bonus
    is maya paid more than $90,000
  people_list: |
    who on my team has claimed over $500
  benefit: |
    {the dentist quoted $400}, am i eligible for dental
  work_abroad: |
    can i work from a hotel in spain next week
