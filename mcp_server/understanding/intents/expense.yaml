label: Check the expense
tool: check_expense
takes: [person, claim]
needs: [amount]
or_policy: true
beyond:
  policy:
    - course|courses|tuition|training|certification|desk|chair|monitor|gift|gifts|gym|mileage|alcohol|wine
    - for N|two|three|four|five|six people|guests|colleagues
    - N|two|three|four|five|six of us
    - team|client|customer|candidate dinner|lunch|meal
    - dinner|lunch with a|an|the|my|some? client|clients|customer|customers|prospect|candidate
    - client|clients|customer|customers|prospect|candidate out? to|for dinner|lunch
    - a|per head
terms:
  category:
    hotel: [hotel|hotels|lodging|accommodation|airbnb|motel|room|night|nights|nightly|stayed]
    meals: [meal|meals|dinner|dinners|lunch|lunches|breakfast|brunch|supper|food|restaurant|coffee|sandwich|eating, per diem]
    other: [taxi|cab|uber|lyft|parking|train|flight|toll|tolls|bus|fare|supplies|rideshare, something else]
  spread:
    each: [per|each|a|every night|day, nightly|daily]
    in_all: [total|altogether, in all, all in]
  receipt:
    kept:
      - have|has|got|kept|saved|with|found a|the|my|her|his|all? the? receipt|receipts|invoice
      - receipt|receipts s|is|are? in|attached|saved|included|enclosed|kept
      - found it|them
      - didnt|havent|not lose|lost|toss|bin the|my? receipt|receipts
    lacking:
      - dont|didnt|doesnt|cant|couldnt|never|wouldnt|forgot|havent|not|threw to? have|get|keep|find|got|kept|save|give|gave|given|issue|issued|print|printed|provide|provided|receive|received|ask|grab|take|away|out ... receipt|receipts|slip|stub|paper
      - forgot the|a|my receipt|receipts|slip|stub|paper
      - receipt|receipts|slip|stub|paper ... lost|missing|gone|wash|destroyed|stolen|vanished|disappeared|bin|trash
      - no|without|lost|missing|misplaced|lose|losing|tossed|binned|chucked|shredded a|the|that|this|my|any|her|his? itemized|itemised? receipt|receipts|slip|stub|paper
      - didnt|dont|doesnt|not have it|them|one $
      - lost|without it|them|one $

examples: |
  {clearing out receipts.} $48 cab on a work trip last week and I lost the slip, can I still claim
  {tidying my wallet.} no stub for a $37 uber from the client visit on tuesday, will it be reimbursed anyway
  {catching up on admin,} paid $55 parking at a conference and the ticket's gone missing. claimable?
  I paid $60 for dinner on a work trip and threw away the little paper. will I get the money back
  lunch cost me $42 while travelling for the job and I binned the printout they give you. do they repay me
  the bit of paper from my $28 breakfast at the conference went in the trash, can I be refunded for it
  [Client lunch](unknown) on the road, $62, and I've lost the receipt. Can I still claim it?
  [Dinner with a customer](unknown) came to $88 and the receipt has vanished. Will I get it back?
  paid $47 for [a prospect's breakfast](unknown) while travelling, no slip anymore, claimable?
  eyeing a $1,200 [kubernetes course](unknown), {haven't touched my learning money this year}. ok to expense?
  found a $650 [data science bootcamp](unknown), {my training pot is still full}. can i put it through?
  Tomas fancies [a $900 negotiation workshop](unknown) {and has spent nothing since January}. Reimbursable?
  i buyed [a chair](unknown) for the home office, 420 dollars, i have the invoice. i can claim?
  i have payed 260 dollars for [a monitor](unknown) to work in my house, with receipt. company gives back?
  yesterday i taked [a desk](unknown) for my flat, cost 380 dollars, bill is here. is possible reimburse?
  I must go to Chicago {for training} and the hotel costs 289 dollar for one night. I can book it?
  They send me in Boston {for a fair}, the room is 310 dollar each night. It is permitted to reserve?
  For the client visit in Denver I see hotel of 205 dollar the night. I may take this?
  work trip lunch was $42 and i tossed the little paper. can i still get paid back
  cab to the client came to $35 and i binned the slip. will they refund me anyway
  breakfast while travelling, $28, the printout thing is gone. any chance of the money
  spent 48 dollars on dinner on a work trip yesterday and threw the little paper away. can i still get the money
  paid 33 bucks for a taxi on monday and chucked the stub. do i get it back regardless
  my meal at the conference last week cost 56 dollars, didnt keep the slip. is it still refundable
  i got a [parking fine](unknown) of 60 dollars when i visited the customer, company pays me back this?
  police gave me [speeding ticket](unknown) 120 dollars on the way to supplier, the firm returns it?
  i must pay 85 dollars [towing penalty](unknown) from the work travel, i can have reimbursement?
  and the parking, i paid 12 dollars, also this?
  {Client dinner ran late} in Chicago so I got a room, $289 for the one night, have the receipt. Will that go through?
  {The customer lunch dragged on and I missed my train,} so I stayed over in Boston for $245, bill in hand. Is it claimable?
  {Flight home was scrubbed after the team meal.} One night in Seattle cost $305 and I kept the invoice. Will finance accept it?
  the only hotel near them is $289 for the night, can I expense it
  nothing by the site is cheaper than $265 a night, will that be reimbursed
  the one place with rooms left wants $320, ok to claim it
  hotel in chicago was 289 for one night on tuesday, i have the receipt. will that go through
  paid 240 for a room in boston last thursday, kept the bill. is that going to be approved
  motel in dallas came to 175 on monday, got proof. any trouble claiming
  hotel in chicago was 310 for the one night, got the bill. will i get it all back
  a room in seattle ran me 275, invoice saved. do they repay the whole thing
  slept over in miami, 330 with a receipt. am i out of pocket for any of it
  also a 48 dollar cab but i lost the little paper
  plus 32 bucks for an uber, no slip for it though
  theres a 27 dollar lunch too and the ticket went in the wash
  Found a $60 client dinner receipt from 20 July in my coat. Too late to claim?
  A $45 taxi slip dated 3 August just turned up in my bag. Have I missed the deadline?
  Never put in the $70 customer lunch from 15 June. Can I still get it back?
  {doing my expenses,} hotel in chicago last week was 280 for one night, have the receipt. ok?
  {filling in my claim,} room in boston came to 310 a night, kept the bill. fine?
  {sorting trip paperwork,} paid 195 for a single night's stay in denver, receipt attached. allowed?
  I found one for 620 dollars, I will have receipt. I can claim it from this allowance?
  I saw one that costs 340 dollars, with invoice. The company pays it back to me?
  there is a model for $275 and I keep the bill, is possible to expense it?
  paid $38 for a [team lunch](unknown) on a work trip yesterday and the receipt is gone forever. can i still claim it
  spent $52 on dinner at the conference on tuesday and the slip went through the wash. will i get it back
  $29 cab to the client last friday, no hope of finding the receipt. ok to expense anyway
  {doing my expenses} hotel 289 a night, ok?
  dinner $82, claimable?
  cab 31 bucks no receipt
  {Concur's open in the other tab.} Spent $64 on meals Tuesday. Fine?
  next line: room, Denver, $240
  340 a night in London, over?
  lunch 19 dollars lost the slip
  {Halfway through the form.} $55 parking, will it go through?
  I have paid 270 dollars for the hotel. Goes that?
  blew $110 on food yesterday
  uber airport $48 ok
  {Finance is chasing me.} 3 nights, $720 total, within cap?
  Incurred $90 towards meals, reimbursable?
  forked out 45 quid on a train, get it back?
  htl 310/nt nyc
  {Last receipt, promise.} Breakfast, $27.
  I spent 68 dollars of dinner, they return me?
  $26 taxi, receipt's gone, problem?
  {At the front desk now.} They charged me $265 for the night. Covered?
  airbnb came to 199 a night
  Meals Monday $77. Am I over?
  {Boarding in five.} Paid $38 for airport food, expense it?
  Tokyo room ran $365 nightly
  tolls $14, no receipt, ok to claim
  Marcus put in $420 a night. Pass?
  {Card statement just landed.} $96 dinner from 3 August, too late?
  Paid the albergo 230 dollars a night, all good?
  sandwich + coffee $16
  {ok flights done.} now hotel, $251
  Shelled out $130 for a cab home. Claim?
  my room was 350 even, abroad
  {Report's due at five.} Supper was $74, under the line?
  $60 supplies, have receipt
  Gastei $85 in the restaurant, is reimbursed?
  lyft 22 no reciept fine?
  {Sorting a shoebox of these.} Motel, $119, two weeks ago.
  food totalled $140 over two days
  Flight set me back $540, good to submit?
  {The system flagged it red.} Hotel $275, why, is it too high?
  Sofia's lunch, $41, no receipt. OK?
  just paid 58 for dinner
  Lodging bill is $300 per night, kindly check.
  {Typing this from the taxi.} Fare's $72, can I claim?
  room service 49 dollars, allowed
  Dublin hotel, paid 330 a night
  {One more and I'm done.} Bus, $9, no ticket kept.
  dropped a grand on the hotel, 4 nights, $1,000
  brunch $36 sunday on the trip, claim it?
  {Priya said just check.} $255 nightly, Austin.
  meals 75 on the dot, ok?
  Marcus {says the whole town was sold out.} His hotel was $310 a night. Do I have to knock it back?
  Maya {got stranded at the airport in a storm and} spent $68 on dinner. Any reason I should query it?
  Jonas {is hopeless with paperwork.} He has a $40 taxi and no receipt. What do I tell him?
  Sofia {drove out to the trade fair for me and} paid $22 for parking. Can I let her claim it?
  Tomas {was on his first work trip and didn't know the drill.} His meals came to $92 in one day. Am I allowed to pass that?
  Owen {did me a favour going to the warehouse.} Can I reimburse his $55 Uber?
  {I'm clearing my queue before month end.} Marcus has a $245 hotel night with receipt. Am I fine signing it?
  maya {missed the last shuttle, not her fault}, $37 cab, lost the receipt. do i bounce it
  Jonas {was for us at the customer in London and} paid $340 per night for the hotel abroad. May I accept this?
  Sofia {has done the travel for the fair and} asks me the refund of a lunch of $31, with receipt. I can give it?
  Tomas {had gone for the vendor visit and} is claiming $18 auto fare without bill. Shall I pass the same?
  Marcus {likes the finer things, as we all know.} What do I say to his $140 dinner?
  Maya {found it at the bottom of her bag, receipt and all:} a $60 train ticket from July 20. Is it too late for me to OK?
  Doyle{'s report landed with me while his boss is away.} Hotel, $275 a night. Do I wave it through or escalate?
  Jonas {is out of pocket and payday's not till Tuesday.} Can I tell him his $74 of meals will be paid back?
  Sofia {booked late because I dithered.} Her room was $289. Will I get pushback if I okay it?
  Tomas {is embarrassed to even ask.} It's a $12 sandwich, no receipt. Do I tell him to claim?
  Marcus {blames surge pricing after the game.} Should I be accepting a $96 Lyft from him? He has the receipt.
  Maya {stayed on to fix the customer's outage.} Three nights, $720 in total. Am I right that her hotel's within the limit?
  Owen {sent me a photo of a crumpled stub.} Tolls, $27, receipt attached. Anything I should object to?
  Jonas {was starving after a 14 hour day, fair enough.} How much of his $88 supper can I actually allow?
  Sofia {is new to travelling for work and asked me first.} Can I tell her a $230 hotel is claimable?
  Rodriguez {is chasing me and I don't blame her.} $410 flight, has the receipt. Do I have any reason to sit on it?
  Tomas {lost the wallet with everything inside.} Taxi of $48 without receipt, I can accept from him?
  Marcus {insists everyone in Sales does it.} He spent $105 on food in a day. Where do I stand on reimbursing him?
  Maya {took the cheap option to save my budget.} Is her $19 bus fare something I can pay back without a receipt?
  jonas {kipped near the airport for the 6am}, motel $130, am i good to ok his claim
  Sofia {went to Toronto at my request.} Her hotel abroad ran to $365 a night. Do I need someone above me to sign?
  Marcus {rolled his eyes when I questioned it.} Was I wrong to hold up his $26 breakfast with no receipt?
  Tomas {asked me very politely and I'd hate to say no.} Can I cover his $35 parking? He kept the receipt.
  {Marcus picked the hotel, not me.} It was $280 a night. Can I claim it?
  {Maya had already left with the rental car}, so I took a $42 cab. Will I get it back?
  {Jonas says not to bother under fifty.} Can I expense my $23 lunch with no receipt?
  {Priya sent me to the Denver office.} My meals came to $81 that day. Am I over?
  {sofia got hers paid no prob} can i claim $30 parking, have the receipt
  Is my $64 dinner reimbursable? {Tomas ate at his cousin's so it was only me.}
  {Owen recommended the place.} I paid $199 for a night at the motel. Am I covered?
  {Marcus had a $400 room bounced, so I'm nervous.} Will my $240 hotel go through?
  {Jonas has the same train taken.} Get I my ticket of $58 refunded?
  {Maya normally reminds me about these.} I've a $36 Uber from August 3, can I still put it in?
  i paid $42 for a taxi on the work trip, will work give it back? {i was off sick after so never asked}
  {I've never been sent anywhere before.} The hotel was $230 a night, do I get that money back?
  can i get my $60 dinner money back from the trip, {my rent is due}
  I used my own card for a $35 train ticket for work. Will they pay me back?
  {It was on my way back from vacation, but the night was for work.} Is $280 for a hotel room too much to get back?
  spent 90 dollars eating in one day when they sent me away, is that ok
  I lost the little paper for a $30 lunch, can I still get the money?
  I have paid $48 for the parking from my pocket. The firm gives it back?
  {My boss is off sick so I can't ask.} Will the company cover my $55 cab from the airport?
  do i get refunded for a $18 sandwich and coffee while travelling, no receipt
  payed $310 for 1 nite in a hotel for work can i get it bak
  {I found the receipt in my coat.} Is it too late to get back $40 for a taxi on 3 July?
  Tomas spent $82 on food on his work trip, does he get it all back?
  im out of pocket $120 for the train to the customer, will i see that again
  Is a $70 supper on a work trip something they pay for?
  {Money's tight until payday.} Can I be paid back the $26 I spent on a bus for work?
  the room was $500 for two nights, will work pay all of it {my boss picked the place}
  I gave $38 for auto and cab during office travel, bill is there, it will be returned?
  {I didn't know there was a limit.} My meals came to $110 on Tuesday, am I stuck with that?
  can i hand in a $24 parking ticket stub from the work visit and get the cash
  They will return me the $65 of the dinner in the work travel?
  {Maya left this on my desk.} Can she get $245 back for one night in a hotel?
  would work pay for a $340 a night hotel in London
  I bought [a phone charger](unknown) for $29 on the work trip, can I have the money back?
  uber to the meeting was $33 and i have the receipt, do they owe me that? {my car was in the shop}
  {I'm hopeless with forms.} Is my $15 breakfast from the trip one I can ask for back?
  if i spend $200 on a room for the work thing will i be paid back
  Threw away the receipt for a $75 taxi. Is that money gone?
  {The meeting ran over and I missed my train.} New train ticket was $95, does the company pay?
  is 50 bucks for lunch on a work trip gonna get paid back
  I forked out $400 for a flight for work last week, can I get it off the company?
  {I was away three days in Denver.} Will they give me back $68 for one day's food?
  {I was on a two-day leadership course in Chicago.} The hotel was $240 a night. Can I claim it?
  {The training ran late and the canteen was shut}, so I spent $38 on dinner. Is that claimable?
  Taxi to the exam centre was $42, {it was for my AWS certification}. Can I put it through?
  {The course itself was paid from my learning budget.} Is the $28 parking reimbursable?
  {My $1,200 course is already approved.} Can I expense a $265 hotel night while I'm there?
  {They sent me on a first aid course across town.} Lunch was $19, no receipt. OK?
  I paid $64 for the train {to get to the negotiation workshop}. Will I get it back?
  {Bootcamp week in Denver, tuition's covered.} My food came to $82 one day. Is that over?
  {The client kept us till nine}, and I got a $55 Uber home. Can I claim?
  {After the customer demo} I ate on my own, $47. Does that go on expenses?
  {The client moved the meeting to the next morning}, so I had to stay over. Room was $289. Covered?
  {Our prospect's office is in the middle of nowhere.} The cab was $96. Is it reimbursable?
  {The customer paid for lunch}, but my own dinner was $58. Can I submit that?
  Can I claim a $31 breakfast? {I was on the road to a client pitch at 5am.}
  Is $340 a night for a hotel in London within limits? {I was onsite with a client all week.}
  {We lost the account, sadly.} Can I still claim the $120 train fare?
  {The client's procurement took us through security training all day.} Airport parking was $72. Fine to expense?
  {Renewal meeting with our biggest customer}, hotel $410 a night, nothing cheaper. Will it be paid?
  {I was teaching a course for the new hires in Austin} and spent $70 on meals that day. Within the cap?
  Marcus was wooing a client and stayed over. His hotel was $320 a night. Can he claim it?
  Jonas went on a customer-care course. He's asking if his $44 taxi is claimable.
  Maya's just back from a training week and has a $90 dinner for herself. Does it pass?
  Sofia emailed about a $27 lunch she has no receipt for. What do I tell her?
  Tomas found a $60 cab receipt from July 20 in his jacket. Is he too late to claim?
  Check Doyle's $275 hotel night against policy.
  Run Maya's $78 day of meals past the rules.
  Vet this one from Jonas: $35 parking, receipt lost.
  Marcus is hounding me about his $480 for two nights' hotel. Is it in policy?
  Sofia is out of pocket $52 for a taxi and wants to know if she'll see it again.
  Owen's asking if he can bill us a $40 lunch from his site visit.
  He spent $85 on food in one day. Can he get it back?
  She's lost the slip for a $33 cab. Can she still claim?
  I took [a client](unknown) for steaks, $210. Can I expense it?
  Marcus picked up the tab [for four customers](unknown), $360 dinner. Is that allowed?
  Lunch [with a prospect](unknown) came to $95. Will finance wear it?
  I shelled out $450 for [a Kubernetes course](unknown). Can I claim it back?
  Maya paid $200 for [an exam fee](unknown) herself. Is she able to expense it?
  [The textbook](unknown) for my evening class was $85, claimable?
  Sent [a hamper](unknown) to a client for $70. Can that go on expenses?
  Stood [a round of drinks](unknown) after the workshop, $88. Reimbursable?
  Jonas bought [a headset](unknown) for $110 and asks if we'll cover it.
  The hotel came to a grand for four nights. Can I claim the lot?
  Coughed up 60 quid for a taxi from the airport. Will I get that back?
  I'm down €45 for dinner on the Dublin trip, have the docket. Can I claim it?
  Got stung $300 a night for the room. Will they reimburse?
  Dropped 90 bucks on dinner while traveling, am I eating that or is the company?
  I have laid out 48 euro for the taxi, receipt is there. Get I this refunded?
  I anticipated 65 dollars for the dinner in transfer. Can I ask the reimbursement?
  I paid 230 dollars the night of hotel, I can pass it as expense?
  I spent 36 dollars of Uber and lost the note, they reimburse?
  I have incurred $58 towards food during official tour. Bills are attached. Is it admissible?
  $260/nt hotel NYC. In policy?
  cn i xpense 29 dolar lunch no reciept
  {I was meant to be on holiday but got called in to the customer.} The $75 taxi, can I claim it?
  {I normally work remotely} and had to come in for the offsite. The train was $140. Expensable?
  {My corporate card was frozen}, so the $225 hotel went on my own. OK to claim?
  {I was off sick for weeks after} and never filed a $68 dinner from August 3. Can I still?
  {The conference ticket was $900 and that's settled.} Is my $49 supper okay?
  {Priya approved the course.} Is a $255 room the night before it acceptable?
  {Client workshop in Toronto}, three nights' hotel abroad at $330 each. All good?
  {My mentor on the management programme suggested the place.} Dinner for one, $74. Within the limit?
  {Interviewing candidates on campus all day}, I paid $22 for parking and kept no ticket. Claimable?
  [One of my reps](other) has put in $130 for a day's meals. Is that over the line?
  Tolls came to $18 {driving to the customer's warehouse}. Can I get those back?
  {The trainer overran and I missed the last bus.} Is a $67 Lyft legit to expense?
  Would a $380 hotel night in Tokyo get bounced? {It's for the partner training.}
  Tomas attended a seminar and paid $24 for lunch. He has no bill. Will it be reimbursed?
  {Customer cancelled while I was mid-air.} Flight was $420. Do I get reimbursed?
  {The Excel course was free}, but getting there cost me $34 in a cab. Can I claim the fare?
  {A client stood me up}, so I ate alone for $52. Can that be expensed?
  {Three days shadowing the customer's support desk.} My motel was $145 a night. Fine?
  {I failed the certification, don't ask.} Is the $210 hotel still claimable?
  Sofia ran a stand at a trade fair for our clients. Her own meals were $88 that day. Is she over?
  {The instructor told us to stay at the venue}, which was $299 a night. Will it be approved?
  Jonas visited a customer and paid $26 for the bus, ticket's gone. Can he claim?
  {Client emergency on a Sunday.} $41 to park downtown. Do I get it back?
  what if lunch runs 30 exactly, with receipt
  say dinner comes to 80 on the dot, only meal of the day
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
  We closed the deal {on Thursday} and I took [the client](unknown) out to celebrate. Dinner was $240. Can I expense it?
  My monitor died and IT said a replacement would take {three weeks}, so I bought [a new monitor](unknown) for $280. Can I claim it back?
  {Priya} suggested I brush up on SQL. I found [an online course](unknown) for $399, can I expense that?
  it was a long day at the conference and i had dinner [with two beers](unknown), $58 total. is that claimable
  My husband came along on the trip and we ate together. The bill was $130 [for the two of us](unknown). Can I put it through?
  We had a new starter {on Monday} so I bought lunch [for the team](unknown), $165. Will I be reimbursed?
  I've been working from the kitchen table {for six months} and my back is killing me. Can I expense a $350 [office chair](unknown)?
  The customer flew in {from Germany} and we went out afterwards. I paid $95 [for drinks](unknown). Is that allowed?
  I left my charger at home {in Denver} and had to buy [a laptop charger](unknown) at the airport for $79. Can I claim that?
  I passed the exam {last week}! The [certification fee](unknown) was $300. Can I get it reimbursed?
  Marcus hosted [four prospects](unknown) after the trade show and the dinner came to $520. Is that within policy?
  I'm reviewing Sofia's report before {Friday}. There's a $64 [bottle of wine](unknown) on it. Can she claim that?
  the flight was {11 hours} and i had to present right after landing so i paid $450 for a [premium economy upgrade](unknown). can i expense it
  We interviewed someone over lunch and I picked up the check, $72 [for me and the candidate](unknown). OK to expense?
  The office is really noisy since the move. I ordered [noise cancelling headphones](unknown) for $220, will the company cover that?
  It was {Owen's} last day and I got a $45 [leaving present](unknown). Can that go on expenses?
  I was running late for the customer meeting and got a $60 [parking fine](unknown). Can I claim it?
  Jonas wants to improve his presenting and found [a two-day workshop](unknown) for $850. Can he expense it?
  Can I expense a $180 dinner [with clients](unknown)?
  can i claim $40 of [alcohol](unknown)
  Is a $120 [keyboard](unknown) reimbursable?
  I paid $500 for [a training course](unknown). Can I expense it?
  lunch [for 5 people](unknown) was $140, is that ok
  Can I get reimbursed for a $600 [standing desk](unknown)?
  Can Maya expense a $90 meal [with a guest](unknown)?
  dinner was $85 [including cocktails](unknown), can i claim it
  Would a $250 hotel room [shared with my partner](unknown) be covered?
  can i expense a $30 [software subscription](unknown)
  Is $75 for [textbooks](unknown) something I can claim?
  what if the $150 dinner was [with a customer](unknown), could i expense it then
  Could she still claim the $110 if it was [for three people](unknown)?
  and can i expense the $28 [minibar](unknown) charge
  Owen bought a $95 [webcam](unknown). Can he claim it?
  Can I put a $1,200 [conference ticket](unknown) on expenses?
  ok and is the $55 [bar tab](unknown) claimable too
  I was visiting a customer and everything nearby was sold out. The hotel ended up being $310 a night. Can I expense it?
  My flight was delayed {four hours} so I had dinner at the airport for $48. Can I claim that?
  I landed after midnight and the trains had stopped, so I took a taxi home for $67. Is that reimbursable?
  I just found a receipt in my coat pocket for a $54 dinner on July 8. Is it too late to claim it?
  {Priya} asked me to go to the summit {next month}. The hotel in Boston is $275 per night, is that within the limit?
  my wallet got soaked and the receipt is unreadable. it was a $38 lunch on sept 3. can i still expense it
  I usually work {in Austin} but was sent to train the new hires. My hotel in New York was $365 a night. Will that be covered?
  The company card was declined at the desk so I used my own. It was $220 for one night at the hotel. Can I get that back?
  I'm doing my expenses after being off sick {for two weeks}. There's an $82 dinner from August 20, with receipt. Is it OK?
  Hi, this is my first work trip and I don't want to get it wrong. I spent $70 on meals yesterday. Is that allowed?
  {Jonas} told me the limit is {$60}, but I'm not sure he's right. Can I claim a $72 dinner?
  We were at the client site all day with no canteen. I grabbed a sandwich and coffee for $19 and didn't get a receipt. Can I claim it?
  I drove myself because the flight was {at 6am}. Airport parking came to $96. Can I expense that?
  the meeting got moved at the last minute so i had to rebook. new flight was $640, can i claim it
  Dear team, I had travelled for the vendor audit and paid $45 for cab from my own pocket. Bill is available. Can I get reimbursement?
  Was over for the sales kickoff and the hotel stung me €290 for the night. Will I get that back?
  I skipped lunch because the sessions overran, then had a big dinner for $88. Is that going to be a problem on my expense report?
  There's a cheaper place {for $150} but it's miles from the venue. Can I book the $260 a night hotel and expense it?
  My last claim {in June} got rejected so I'm checking first this time. Is a $42 Uber from the airport OK?
  It was pouring with rain and I had all the demo kit with me. I took a $24 cab to the customer's office. Can I expense it?
  {Finance} sent my report back without saying why. The only big item is a $330 hotel night in Chicago. Is that over the limit?
  I completely forgot about this with the baby arriving. I have a $190 train ticket from June 15. Can I still submit it?
  snowstorm cancelled my flight home and i had to stay an extra night, $205. can i expense the hotel
  The site is out in the middle of nowhere, so I rented a car. It cost $175 and I have the receipt. Is that claimable?
  I'm heading to the conference {on October 6} and want to book today. Is $295 a night OK for a hotel in San Francisco?
  Breakfast wasn't included in the room, which I only found out at checkout. They charged me $32. Can I claim it?
  I got back {on Wednesday} and I'm sorting through my receipts. Meals on September 8 added up to $91. How much of that can I claim?
  the restaurant only took cash and i forgot to ask for a receipt. dinner was 46 dollars. can i get reimbursed
  Our team offsite ran late and I missed the last bus. The Lyft was $53 and I've got the email receipt. Am I OK to expense it?
  I changed banks and I'm a bit short {this month}, so I'd like to be sure. Will my $410 flight be reimbursed?
  Maya just got back from a customer visit and sent me her report. She has a $345 hotel night on it. Is that allowed?
  I'm approving expenses while {Marcus} is out {this week}. Owen claimed $79 for dinner with no receipt. Is that OK?
  Tomas has never travelled for work before and asked me to check. Can he claim a $58 taxi from the airport?
  [One of my reports](other) only just handed in a receipt she found in her car. It's $120 for a hotel on May 12. Can she still claim it?
  sofia got stuck overnight when her connection was cancelled and paid $270 for a room. can she expense that
  Jonas says {Priya} okayed it verbally. He spent $105 on meals in one day. Is it within policy?
  I stayed on for the weekend at my own cost, which was {$400}. The work night at the hotel was $230. Can I claim that one?
  Had to nip up for a supplier meeting at short notice. The train was £140 return. Can I put it through expenses?
  I had to check a bag because of the booth materials and the airline charged $40. Is that something I can expense?
  My phone died so I couldn't use the app and had to flag down a cab. It was $29, no receipt. Will that go through?
  I thought it was {$180} when I booked, but the final hotel bill says $255 a night. Can I still expense it?
  we worked straight through lunch at the customer site and i ordered room service later, $61. is that ok to claim
  Sorry if this is a silly question, I only started {in August}. I paid $17 for lunch while travelling. Can I claim it?
  The workshop was {three days} long and on the last night I treated myself to a steak. It came to $97. Is that reimbursable?
  I'm booking for Priya, who is speaking at an event. Can she expense a hotel at $320 a night in London?
  I needed to finish the deck {for Marcus} on the plane and paid $22 for wifi. Can I expense it?
  My manager is away {until the 21st} so I can't ask her. I spent $66 on dinner on my trip last Tuesday. Is that fine?
  Can I expense a $60 dinner?
  can i claim a $45 taxi without a receipt
  Is a $280 hotel night within policy?
  I spent $90 on meals yesterday. Can I get reimbursed?
  Will the company cover a $35 lunch on a business trip?
  is $300 a night ok for a hotel in new york
  Can I submit a $75 dinner from August 3?
  I lost the receipt for a $20 cab ride. Can I still claim it?
  can i get reimbursed for a $550 flight
  My hotel was $199 per night. Is that OK?
  Am I allowed to expense $50 for parking?
  I paid $28 for breakfast, can I claim it back?
  Is an $80 Uber reimbursable?
  can i expense 120 dollars for a train ticket
  Would a $400 hotel be approved?
  I have a $65 meal receipt from last week. Can I expense it?
  is a $100 dinner over the limit
  Can I claim €70 for dinner in Dublin?
  can i get reimbersed for a $33 lunch
  Please check if a $250 rental car can be expensed.
  Do I need a receipt to claim my $18 taxi?
  Can Maya expense a $260 hotel?
  can owen claim $55 for dinner with no receipt
  Jonas paid $48 for a taxi on September 2. Is that reimbursable?
  Is Sofia's $85 meal within the limit?
  Can Tomas get his $700 airfare reimbursed?
  could i expense it if the hotel was $240 instead
  And can I claim the $40 taxi too?
  would she be able to claim the $95 without a receipt
  ok so can i expense a $70 dinner then
  What about a $25 lunch on the same trip, can I claim that?
  can he still expense the $150 if it was from july
  Would the $320 hotel be OK in New York?
  i do have the receipt, so can i claim the $62
  How much of the $110 dinner would I get back?
  is her $45 cab fare fine as well
  Actually the meal was $78, not {$68}. Can I still expense it?
  then can i at least claim $75 of it
  Thanks. Can I also expense $30 for parking at the hotel?
  would that $500 flight need approval before i claim it
  And if Marcus spent $210 on the hotel, could he claim it?
  does that mean my $84 dinner wont be reimbursed
  Same trip, I also paid $15 for the airport bus. Can I expense that?
  so is $265 for the room claimable or not
  can she put the $36 breakfast through too
  Got it. Would a $52 taxi be covered if I have the receipt?
  can i claim 44 euro for lunch on that day
  If the receipt is from June 30, can I still expense the $130?
  $45 dinner claimable?
  hotel 280/nite nyc ok
  uber 32 no reciept
  lunch $18 wrk trip exp ok?
  taxi $60 airport reimb?
  220 hotel denver w/in limit?
  meal 95 bucks w/ receipt ok
  $12 bfast lost rcpt, claim?
  flight 640 ok 2 expense
  parking $25 frm aug 3 still claimabl
  cab €40 dublin ok?
  3 nites = $750 total ok
  monitor $199 expensable
  dinner $160 [w/ client](unknown)
  $210 meal [4 ppl](unknown) ok?
  maya hotel $310 allowed?
  dinner {$70 no} $78 ok
  {priya said ok} lyft $55 claim?
  train 89 on 9/2 reimbursible?
  $30 [minibar](unknown) on hotel bill claim?
  coffee+sandwich $14 exp?
  rental car 130 2 late 2 claim frm june?
  I payed 48 dollars in dinner of travel, they return me?
  The hotel costed 260 the night in New York, I can pass it as expense?
  Taxi of 35 dollars but I no have the ticket, is reimbursable
  Can I ask reembolso of a lunch of $22 from 4 September
  I have spent 55 dollars on cab, same can be claimed?
  Bill is misplaced for $40 dinner, reimbursement will come or not
  Lodging was $190 per night, it is within my limit na
  Eat dinner spend 80 dollar, have invoice, can reimburse?
  Hotel one night 300, over standard or not
  July take taxi $28, now apply still in time?
  I gave 65 dollars for supper in komandirovka, firm will compensate?
  Check is lost, sum is 20 dollars for breakfast, can I get back
  Ticket on plane for $520 will be covered to me?
  I paid from my pocket 90 dollars the taxi, do I recover it
  The hotel his price 240 in Austin, is it accepted
  Tomas spent 110 in a meal, he can to reclaim?
  Dinner of $180 [for three persons](unknown), is ok for claim?
  [Invite customer](unknown) eat, 150 dollar, can claim?
  Was {50, no, sorry,} 58 dollars the lunch, enters?
  {Marcus payed only 30}, but my taxi was 75, they accept it?
  I bought keyboard by $70 for the work, company devolves this?
  {The congress was in Denver}, and in airport of New York I ate for 42 dollars, can put in expenses?
  Two nights I stayed by 410 euros in total with factura, it passes?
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
    I'm going on my first work trip {next month}. What's the nightly limit for hotels?
    I submitted my report {two weeks ago} and haven't seen the money. How long does reimbursement take?
    We're taking a customer out soon. What are the rules on alcohol?
    can i expense equipment for my home office
    I'd like to do a course. Is there a training budget?
  other_task: |
    submit my $45 taxi claim
    File an expense for the $240 hotel please
    approve maya's $90 expense report
    book me a hotel in chicago under $200
    upload this receipt for me
    I'm at the airport and can't log in. Please file my $45 taxi claim for me.
  follow_up: |
    what if it was $60
    and without the receipt?
    it was in New York actually
    no, 85
    and for a taxi?
  open_ticket: |
    raise a ticket, [my $240 hotel claim still hasn't been paid](text)
    I need HR to look into [my rejected dinner expense](text)
    It's been ages. Open a ticket because [my $310 hotel claim still hasn't been paid](text).
  draft_email: |
    write to [Priya](to) explaining [why my hotel cost $310](text)
    write to [Priya](to) asking her [to approve my $280 hotel](text)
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
