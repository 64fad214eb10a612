label: Check it as time off
offer: check whether some days can be taken off, and book them
tool: check_time_off
takes: [person, absence, what_if, kind]
covers: [balance_after]
continues: [book_time_off, balance_after, draft_email]
beyond:
  parental_leave: [take|taking|start|have ... parental|maternity|paternity|adoption leave]
or_policy: true

examples: |
  Any chance of having the 21st and 22nd of October off? {Mate's stag do.}
  {Cousin's hen weekend.} Could I wangle the 12th and 13th of November as leave?
  What are the odds I can be away on the 3rd and 4th of December? {Old pal's fortieth.}
  If I would work [in Marketing](unknown) {and not in Support}, could I then take 7 to 9 December free?
  Supposed I would belong [to Finance](unknown) {instead of Sales}, is 16 to 18 November as holiday then possible?
  When my job would be [in Product](unknown), {not Operations}, may I have vacation from 28 until 30 October?
  ok check nov 9 to 13 for me
  He asked me about being gone October 12 to 23. Am I supposed to say yes?
  She mentioned wanting to be away November 2 to 13. Is that something I ought to agree to?
  Owen came to me about disappearing from December 7 to 11. Should my answer be a yes?
  and then take Nov 9-13 off?
  and afterwards take 23 to 27 November off
  then have the 19th to the 23rd of October off
  {dentist} on [the afternoon of 7 oct](half), id rather use half a day of hols than sick. ok?
  dentist on [oct 8](half), can i do a half day of pto
  Trying to lock in a golf trip with my college buddies, Oct 19-23. Any issue?
  if i would be [in Marketing](unknown) {and not in support}, i could take 7 to 9 december free?
  suppose i am working [in Product](unknown) {instead of Sales}, 16 to 18 november off is possible?
  Were Jonas [in Operations](unknown) {rather than Engineering}, would he get October 26-28 as leave?
  If I would be [in Finance](unknown) {and not in Support}, could I take 7 to 9 December?
  Say I belonged [to Engineering](unknown), {not Finance}. Is vacation from 28 to 30 September allowed then?
  if Maya moved [to Marketing](unknown) {out of Sales}, can she have dec 21-23 off
  can I take Oct 26-27 off
  School's closed [Oct 9 in the afternoon](half), can I do a half day?
  The nursery shuts at noon on [November 13](half), is half a day off okay?
  boiler man is coming [the morning of dec 3](half), could i take just half of it
  can i be off oct 13 and 14
  ok if im out nov 17 and 18
  could Owen have december 2 and 3 free
  Mate's got a spare ticket for the golf, Oct 21 and 22. Any reason I can't be off?
  ok then as normal vacation, only 9 and 10 november
  and if I just took those days as holiday instead?
  what if I simply used PTO for that stretch
  suppose she makes the same week plain annual leave rather than working
  {ok forget working,} same dates as vacation
  {scrap the laptop idea,} those days as PTO
  {fine, no remote then,} that same fortnight as holiday
  can i leave at lunch on [october 9](half) and only use up half a day
  Kevin is hoping for the two weeks from October 12 to 23 {for his honeymoon and I'd love to say yes}. Does his balance stretch that far?
  Sofia has her heart set on November 9 to 20 {for a trek, and I'd hate to refuse}. Has she enough hours to cover it?
  Owen asked for December 7-18 {to see his new grandchild}. Will his PTO run to that?
  {ski trip} Jan 13-15, does that work
  If I would have 60 hours in my balance, then I could take free 19 to 23 October?
  Supposing on my account are 48 hours, is possible to be off 2 to 6 November?
  When I had 90 hours saved, would 7 until 11 December be allowed as holiday?
  We close on the house Nov 9 and I need that day and the next two for the move. Can I have them?
  My sister graduates on Dec 2 and I want that day plus the following one. Is that OK?
  The builders start Oct 20, so I'd be out then and for two days after. Would that be allowed?
  if jonas weber sat in marketing instead of support would dec 8-10 off go through
  say owen park belonged to finance rather than sales, could he be out nov 17-19
  were maya in product and not engineering, is oct 27-29 as pto ok
  he wants oct 20 and 21
  so could Marcus Doyle have that week?
  then is Sofia Marino clear to take those same days?
  in that case would the week work for Owen Park to be off?
  in case i would have 60 hours on my account, could i take 12 to 16 october free?
  assumed my saldo is 35 hours, goes it to stay home 9 to 12 november?
  if there were 100 hours for me, i can make vacation from 14 to 18 december?
  Can I take Nov 9-13 off
  There's an opening in Customer Support I might go for. If I were over there, could I still take Dec 7-11 off?
  Say I transferred to Finance. Would January 4-8 as vacation be allowed?
  Sales wants to poach me. Once I'm in that department, is Sept 28-30 off still OK?
  Good morning, {my parents come from Germany and I want show them the mountains,} 7 until 11 December. I can?
  Hello, {my cousin arrives from Brazil and I like to take her to the sea,} 19 until 23 October. Is possible?
  {Friends from Italy visit me and we make tour of the city,} from 2 to 4 November. It is allowed?
  Can I take the three days before Thanksgiving off?
  Would the two days after Christmas be OK as PTO?
  Could Maya have the four days leading up to New Year's?
  need to not come in oct 8, {car thing}. is that ok
  gotta stay away nov 17, {plumber's coming}. that alright
  wont be able to show up dec 3, {court stuff}. any problem
  can i skip work this monday
  ok if i dont turn up next wednesday
  could i give friday a miss
  {My sister marries in Hamburg and} I would need free from 7 to 11 December. Does it go?
  {My nephew has baptism in Krakow,} so I want have free 16 until 18 November. Goes that?
  {My father makes his 70th in Vienna and} I must have free 21 to 23 October. Is it in order?
  {wedding invite says} nov 2 to 13, have i got enough saved to take all of it
  {the cruise runs} dec 7 to 18, will my hours stretch to the whole thing
  {family reunion is} oct 19 thru 28, is there enough in my bank to be off for it
  Zoe's asked for the week of 9 November, Monday to Friday. Any reason to say no?
  Tomas wants 7 to 11 December, all five days. Anything that should stop me agreeing?
  Maya has put in for the week beginning 19 October. Grounds to refuse, or is it fine?
  can i be away nov 9 to 13
  cool, can i take the mon to wed of that week
  grand. the kids are on midterm 26th to 30th October, could I take that week? {the Monday's the bank holiday here}
  Fancy a fortnight in the sun, laptop staying at home. {Spain}, starting Monday 12 October. Doable?
  Ten days on a beach {in Greece} from 2 November, and the computer isn't coming. Any chance?
  Dreaming of a week's skiing {in Austria}, work phone switched off, from Monday 18 January. Feasible?
  wife booked a cabin oct 19-23 without asking me lol can i get out of work
  my brother surprised me with festival tickets for nov 5-6 haha any way i can skip work
  husband went and paid for a cruise dec 7-11, can i escape the office for it
  Cabin's on hold {until tonight}: Feb 8 to 12, am I clear to take it off?
  The fare is only good {till tomorrow}: March 15 to 19, would I be fine to be away?
  Hotel wants an answer {by Friday}. Is Nov 9 to 13 safe for me as vacation?
  good morning, i would like to be at home from 7 until 9 of december, my parents come {from Germany}. it is allowed?
  good morning, i would like to be free from 7 until 9 december, my parents come {from germany}. it is ok?
  can jonas weber have {the friday before thanksgiving week,} 20 nov, or does the support freeze catch it
  could sofia marino take {the monday ahead of christmas week,} 14 dec, or is that inside the blackout
  is owen ok for a day off on 30 sept or will the quarter-end freeze block it
  Then can I have that whole week?
  can he have wed to fri of that week
  Could I use two days of PTO on October 8 and 9?
  Would it be OK to put me down for 6 November off?
  am i able to log next friday as vacation
  If I told them I'm out Oct 26-27, would that fly?
  Before I make it official, is 9-13 November off allowed?
  Is it worth sending in a request for Dec 7-11, or would it bounce?
  {The boiler man's coming.} Can I have the 22nd off?
  Any snag with a fortnight's hols from 2 November?
  May I avail leave on 20th and 21st October?
  Is it possible that I take me the 16 October free?
  can i burn a floater on nov 20
  {Priya's already nodded.} Do the rules let me take October 14-15?
  Would [the afternoon of 23 October](half) off be a problem?
  I can take vacations from 9 to 11 of November?
  OOO Nov 5-6, doable?
  {Don't file anything yet.} Am I clear for Thanksgiving week?
  cn i hav oct 30 off
  Is Maya OK to use three days from 17 November?
  Would they let me be out the first week of December?
  {Tickets go on sale at noon.} Would 12 November off get through?
  Do I have the green light to take Monday the 28th?
  What would happen if I put in for 19-21 January?
  Could I make the bridge on 27 November and 30 November with holidays?
  {I'm running on fumes.} Any chance of tomorrow week off?
  Can I spend 16 hours of vacation on Oct 15 and 16?
  Is 4 December still open for me to take off?
  Am I too late to put down 24 September as leave?
  just checking whether Feb 8-12 off would be allowed
  {My balance is healthy enough.} Is there anything against 10 November off?
  Would Jonas be allowed October 22 as PTO?
  Shall I be permitted one day leave on coming Thursday?
  supposing I logged 2-4 December as holiday, would it pass
  {School's shut on 12 October.} Could I be off that day?
  Does a long weekend Nov 13-16 work, leave-wise?
  Are we allowed to be out Oct 29? Me, I mean.
  Goes it in order if I take holiday from 11 to 15 January?
  Can I cash in a vacation day to be off Wednesday?
  {Hotel's refundable till Friday.} Would 16-20 November off be approved?
  thinking of using a day on oct 7, ok?
  Have I enough notice to be off on 2 October?
  Could I pencil in March 15-19 without hitting a blackout?
  Is it on for me to skive off [Friday morning](half) as leave?
  {Marcus is covering my accounts.} Can I disappear 3-6 November?
  I would like to know if I can ask the day 18 December.
  wd next tues off be ok
  Is there any rule stopping me using PTO on 25 November?
  {I haven't told anyone yet.} May I take 26-30 October?
  Can Sofia be put down for Nov 18 off, or is that a no?
  Would a request for 8 January stand a chance?
  {Moving flat, God help me.} Am I grand to take the 9th and 10th of November?
  {My parents are flying in from India.} Can I be home with them October 12-16, off work?
  {The in-laws land from Italy on the 5th.} Could I take 6-9 October to show them round?
  {My sister's over from Spain.} I'd like Nov 2-6 off, OK?
  I want to lie on a beach {in Mexico} Dec 7-11. Can I get the week off?
  {Comes my mother from Brazil.} I can stay at home of vacation 19 to 23 October?
  {Friends from Germany are crashing at mine.} Any chance of Thursday and Friday off?
  {Just back from Japan and jet-lagged to bits.} Can I take Monday?
  Could I be away 9-20 November, laptop shut? {It's a wedding in Portugal.}
  {My husband's in Canada for work}, so I need to be home with the kids Oct 26-28. Is leave OK?
  {cousins visitin frm ireland} can i hav nov 12-13 off
  {Relatives are coming from Singapore for Diwali.} May I take leave 9th to 11th November?
  {We get an exchange pupil from France.} Can I have 5 to 7 October free?
  Jonas {has family arriving from Portugal.} Can he be out October 20-22?
  {The England match is on at dawn.} Could I have 17 November at home as holiday?
  {Our au pair's gone back to the Netherlands.} Am I OK to be off next Wednesday?
  Two weeks totally unplugged {in Thailand} from 11 January, allowed?
  {Nonna arrives from Sicily.} I can remain at home in ferie from 2 to 4 December?
  {I'm picking Dad up off the London flight.} Is [the morning of 15 October](half) off all right?
  {I worked from Spain last summer and never rested.} Can I take Oct 12-23 as proper vacation?
  Sofia {has guests from Argentina.} Is she fine to take 3-5 November?
  {My visa appointment for China is that day.} Could I be away on 21 October?
  {Brother's home from Australia, first time in years.} Can I grab the week of 16 November?
  {Half the team is working from Lisbon}, and I just want my sofa. Dec 3-4 off OK?
  {My girlfriend from Colombia visits me.} Is possible be absent the 8 and 9 of October?
  Skiing {in Switzerland} Feb 1-5, no email. PTO good?
  {A container of our stuff is coming from Poland.} May I stay home on leave on 27 October?
  {Hosting my folks from Korea.} Would being out Nov 23-25 be a problem?
  Can Maya have 14-16 October off? {Her gran's over from Mexico.}
  {Wife's away in Dubai and the dog's had surgery.} Can I take tomorrow and Monday off?
  I'd be away from my desk altogether 7-18 December, {trekking in Nepal}. Can I?
  {My parents-in-law from Austria stand before the door.} Goes holiday from 28 to 30 October?
  {mates over from scotland for a stag} fri 6 nov off ok?
  Tomas {has his mom visiting from Brazil.} Can he take a few days, Nov 9-11?
  {I was up all night on calls with Singapore.} Could I take Tuesday to recover?
  {We're adopting a dog from Romania.} Is a week at home on annual leave from 19 October OK?
  {Daughter's back from her year in Japan.} I want to be around 10-11 December, not working. Allowed?
  {My native place is in India but I am not travelling.} Can I get leave 2nd to 6th November?
  {Old roommate's in town from Toronto.} Cool if I'm out Oct 2?
  Is 25-29 January OK as hols? {Could be Tenerife, could be the garden.}
  {The German consulate only had one slot.} Can I be off 4 November?
  Doyle out Nov 16-18, {family in from Ireland}. Permitted?
  {My sons come from Venezuela after two years.} Can I rest the week of 7 December?
  {No, I won't be working from Greece.} I want 5-9 October off, is that possible?
  {Cooking for twelve, the French side's coming.} Could I have 24 November?
  Marcus {has a pal over from New Zealand.} Is he good for vacation on 5-6 November?
  {Passport's expired so Canada is off.} Can I still take Oct 13-16 and potter at home?
  {I need to be by the phone, my dad's having an op in Turkey.} Can I be on leave 29 September?
  {visitors from the philippines all month} could i get just the 18th of nov off
  A break from work 1-5 March, {visitors from Sweden}: would it pass?
  {Everyone's flying in from Nigeria for the christening.} May I be away 12-13 October?
  Maya {caught me by the lifts, all excited about a pottery retreat.} She wants October 13-15 off. What do I tell her?
  Jonas {has been carrying the night queue since July and} is after 2-4 November. Any reason I should say no?
  {I'm new to managing and don't want to get this wrong.} Marcus asked for Oct 20-22 off. Am I OK to say yes?
  Sofia {has a hen do in Galway and} needs the 9th of October off. Can I let her go?
  Tomas {left a sticky note on my monitor} asking for Nov 9-13 as PTO. Do I have grounds to refuse?
  {My inbox is a disaster and I only just saw this.} Owen would like Dec 3 and 4 off, what should my answer be
  Maya{'s parents are flying in from Spain and she's the only driver.} Could I give her 26 to 28 October?
  Marcus {closed a $90,000 deal on Friday and reckons he's earned a breather}, 16-20 November. Would I be breaking a rule by agreeing?
  Jonas {must help his brother with the removal and} wishes free from 5 to 7 October. May I allow him this?
  Sofia {is having her sister's marriage function and} has requested leave from 10th to 12th November. Kindly advise whether I can sanction.
  tomas {pinged me at midnight lol}, wants oct 29-30 off, do i say yes
  {HR here, the line manager is out until Tuesday.} Marcus Doyle wants Dec 7-11 off. What do I go back to him with?
  Maya {has never asked me for a thing in four years.} Now she'd like 1-11 December off. Is there anything stopping me?
  Jonas {got tickets for the Broncos and is begging me} for Monday 19 October. Can I give him the nod?
  Sofia {says her childminder has quit.} She needs next Thursday and Friday off. Am I allowed to agree at this notice?
  Tomas {will do the proof for his driving licence and} asked me the day 6 of October free. I can say yes?
  Marcus {is best man at a wedding in Italy, no laptop}, and wants 4-6 Nov as holiday. Where do I stand if I OK it?
  {Quick one before my 1:1.} Rodriguez, PTO Jan 11-15. Do I green-light?
  Weber {has already paid $700 for a cabin, which puts me on the spot.} Must I turn down his Nov 23-25 off?
  Maya {looks wrecked after the release.} I'd like to offer her Oct 8 and 9 off. Can I?
  Sofia {cornered me in the canteen} about a fortnight's hols from 2 November. What'll I say to her?
  Tomas {only joined in June, so I'm wary.} He's put his hand up for 14-18 December off. Should I be pushing back?
  Jonas {is moving flat and the van's paid for.} Will I get in trouble if I let him have 30 September off?
  {We're short-handed as it is, but} Marcus wants the week of October 19 off. Do I have to disappoint him?
  Maya {qualified for a marathon in Chicago and} needs Oct 9-12 away. Tell me if I can sign off on that.
  Sofia {has the thesis defence of her daughter and} asks me holidays from 17 to 19 November. What I answer to her?
  {I promised an answer by Monday.} Tomas is hoping for Thanksgiving week off. Can I give him good news?
  jonas {has a thing w his landlord} needs 21-22 sept off, am i ok lettin him
  Marcus {went over my head last time, so I want chapter and verse.} He's asking for 28-30 September off. Am I right to refuse?
  Maya {wants to see the northern lights and found cheap flights.} Is there a catch if I give her February 8-12?
  Owen {has been a rock all summer.} He mentioned taking 12-13 November off. What am I supposed to tell him?
  Sofia{'s little boy is getting his tonsils out.} She'd use vacation for October 14-16. I assume I can say yes?
  {My own boss will ask, so:} if I let Tomas have 3-5 November off, am I inside the rules?
  Jonas {swapped shifts twice for other people and now} wants December 21-23 for himself. Are my hands tied?
  Marcus {has jury duty behind him and a golf trip ahead.} Can I spare him, policy-wise, for PTO on Oct 27-29?
  Maya {messaged from the dentist's waiting room.} She wants a half day on [October 2](half). Any reason for me to object?
  Sofia {is going to her native place for a housewarming.} Shall I be in order to grant her leave on 22nd and 23rd October?
  Tomas {told me his mum turns 60 and the whole family's gathering.} He'd be out Jan 19-22. Do I need to find a reason against, or is it fine?
  {I hate being the bad guy.} Jonas put out feelers about Nov 16-27 off. Will I have to be?
  Marcus {says his old manager always waved these through.} Should I be saying yes to Dec 28-31 off for him?
  Maya {is fostering a puppy and} fancies next Friday off. Grand if I tell her go ahead?
  Marino {rang the HR line in a flap} about taking 5-9 October as annual leave. How do I reply, yes or no?
  Tomas {has a citizenship class and a plumber coming} and wants [the afternoon of Oct 7](half) off. Can I just agree?
  Jonas {gave me the puppy eyes at standup.} Three days off from October 27, can I do that for him?
  {Covering for Priya this week.} Maya has come to me for 18-20 November off. What's my line?
  Sofia {won a spa weekend in a raffle and} wants to tack on Monday 26 October. Would I be wrong to allow it?
  Marcus {is threatening to walk if he doesn't get a break.} What's to stop me giving him Nov 2-13?
  Maya {has a class meeting with her old school.} She'd be off 15-16 October. Speaks something against that I agree?
  Tomas {asked twice now and I keep forgetting.} Vacation 30 Nov to 2 Dec for him: am I clear to confirm?
  Jonas {is doing a sponsored cycle for the hospice.} I want to give him 1 and 2 October off, is that within my gift?
  {Maya says she'll cover my on-call.} Can I take October 13-15 off?
  {Jonas got his week approved in about five minutes.} Any reason I'd be told no for 2-4 November?
  {Marcus is dragging me to a golf thing.} Am I OK to be off on Oct 23?
  Could I have 9-11 November as holiday? {Sofia's back by then.}
  {Tomas reckons I've left it too late.} Is 28-29 September off still possible for me?
  {Priya told me to check here before asking her.} Would Dec 7-11 off pass for me?
  {owen is gettin married n im invited} can i get oct 30 off
  {Maya has already the first November week.} Can I the second one free take, 9 to 13 November?
  {Sofia has kindly agreed to handle my tickets.} May I avail leave from 14th to 16th October?
  {I've just signed off Tomas's vacation and now I'm jealous.} Can I have January 11-15 myself?
  {Marcus was refused for the same week}, so will I be too if I ask for Oct 19-23 off?
  {Jonas and his wife lent us their cabin.} Is there anything to stop me being away Nov 18-20?
  Is Friday 2 October off doable for me? {I'm helping Maya move house.}
  {Sofia wants me at her book launch.} What would I be told if I asked for 5 November off?
  {Tomas said me that December is complicated.} I can take vacation from 1 to 4 December?
  {My sister's wedding is on 17 October.} Can I take the 14th to the 16th of October off?
  {Diwali falls on 8 November this year.} May I avail leave from 4th to 6th November?
  I want to get the shopping done {before Christmas}. Is December 10 off OK?
  {The report is due on October 30}, so could I have November 2-4 to recover?
  {Our lease ends 30 November.} Would Nov 19 and 20 off be allowed?
  {I'm hosting Thanksgiving for fourteen.} Any problem with taking November 17-18?
  can i hav oct 27 off, {gotta make costumes for halloween}
  {My exam is on the 11th of December.} Am I able to be off 7-9 December to cram?
  {Hanukkah starts on December 4.} Could I be out December 2 and 3?
  {The offer on the flights runs out on Tuesday.} Is 18-22 January fine as holiday?
  {I have to tell the venue by 25 September.} Can I be off on 13 November?
  {On 3 October is our silver wedding.} Can I from 5 to 9 October vacation take?
  {For the Immacolata, 8 December, arrive my parents.} I can take holidays the 10 and 11 December?
  {Carnival is on February 9 and I want to arrive rested.} Can I take off February 1-4?
  {I'm working right through Christmas and New Year}, so is January 11-15 off a runner?
  {Code freeze is Nov 13.} PTO Nov 16-20, any blockers?
  Would 15-16 March off be alright? {We're in the parade on St Patrick's Day.}
  {Mum's 70th is on Sunday 25 October.} Could I take Monday 26 October to travel back?
  Can Maya have October 6-8 off? {Her deadline isn't until the 20th.}
  {My passport expires on 1 December}, so I want to go first. Is Nov 9-13 OK as vacation?
  {Ramadan begins around 8 February.} Am I allowed January 25-29 off?
  {We close on the house October 15.} Is it OK to be out October 21-23?
  {Easter's too dear for flights.} Could I do 12-16 April as annual leave?
  Jonas wants Oct 28-29 off {to get ready for Day of the Dead}. Does that pass?
  {Reviews have to be in by 6 November.} Can I skip out Nov 10-12?
  {The Three Kings, 6 January, I pass here.} I can take free from 13 to 15 January?
  {Lunar New Year is February 6} and I need to sort things out beforehand. Is Jan 28-29 off permitted?
  is dec 3 ok for a day off? {tax thing has to be filed by the 15th}
  {My daughter's due date is 20 November.} Would I be allowed 30 November to 4 December off to help?
  {Black Friday nearly killed me last year.} May I have November 5 and 6 off?
  {I didn't get a break on Labor Day.} Can I take September 25?
  {Kickoff is Monday 5 October}, so is a half day on [October 2](half) alright?
  {The marathon's on November 1.} Any objection to me being off November 3?
  {Our anniversary is Valentine's Day but everything's booked out.} Could I take February 18-19?
  Is Sofia OK to be off 1-3 December? {The campaign goes live on the 9th.}
  {Durga Puja is from 17th October.} Can I take leave on 13th and 14th October for the preparations?
  If I were doing [20 hours](hours) or so, would I have enough for November 9-13 off?
  Say I had [three years](service) in, give or take. Could I take 1-18 December?
  {I may be cutting back soon.} On something like [28 hours](hours) a week, can I still take October 26-30?
  supposin id been here [6 yrs](service) wd jan 11-29 off go thru
  If Sofia were up around [35 hours](hours), could she have 2-13 November off?
  With a measly [two months](service) on the job, would I be allowed October 14-16 off?
  would it be alright if i didnt come in on october 9, {im getting new glasses fitted}
  {My niece is getting christened.} Could I stay away from work 22 and 23 October?
  Would anyone mind if I was gone the week of November 9?
  is it ok to skip work next friday and use a vacation day
  {I've never asked for a day off before.} Is 6 November a day I could have?
  Can I be not here from 12 to 16 October?
  {The flights are only $180 right now.} Would they let me go away Dec 7 to 11?
  do i have enough days to disappear for two weeks from november 2 {my sister is having a baby}
  Am I let have the Monday and Tuesday, 26 and 27 October?
  can i stay home on oct 2 {the plumber is coming}
  It is possible that I make free from 16 to 20 November?
  {I won't be bringing the laptop, it's a proper rest.} Is 5-9 October OK to be off?
  would i get in trouble for being away 28 to 31 december? {my family is flying in from Mexico}
  Could I knock off for [the afternoon of 8 October](half)?
  {Don't send anything to my boss yet.} Would 19-21 October be a yes or a no?
  is there anything stopping me having nov 23 to 25 to myself, {i worked every weekend in august}
  cn i hav tmrw week off, i mean the 21st sept
  I want to go to my village from 2nd to 13th November, will leave be given?
  {Tomas came to my desk and I didn't know what to say.} Is he allowed to be away October 14 to 16?
  Can Maya have a long weekend, Friday 6 and Monday 9 November?
  have i left it too late to get this thursday off {the landlord only just told me about the boiler}
  {My dad's having his hip done and his insurance is a nightmare.} Could I use vacation days for 3-5 November?
  Is the first week in December a week I'm allowed to go on holiday?
  what would they say if i wanted oct 29 and 30 off? {the concert tickets cost $150}
  {School's shut.} Any chance of me having 12 October at home with the kids, as a day off?
  I can to rest the days 10, 11 and 12 of November?
  would a fortnight away from 11 January be too cheeky
  Could I come in late and have [the morning of October 20](half) off?
  {I worked from Portugal in July, this is different.} Can I have a real vacation Nov 16-20?
  is oct 1 a bad day to be off or is it allowed, {its my mums retirement do}
  We're moving house on 13 November, can I have that day?
  Will the rules let me put my feet up from 7 to 9 October?
  {I only started in June so maybe not.} May I be away on 27 October?
  if jonas isnt here dec 1 to 4 is that allowed
  can i do the bridge, 23 to 25 november, with my vacation days
  {My hotel's booked already, silly me.} Am I actually OK to be off 14-18 December?
  just wondering if the 30th of october could be a no work day for me
  Is it fine for Sofia to go on her holidays from the 9th to the 13th of November?
  {The car has its test that day.} Can I miss work on 24 September and take it from my holidays?
  would 3 days away starting november 17 be ok with the rules {my husband gets way more holiday than me}
  Can I have next Wednesday [without pay](unknown)?
  {I don't know how many days I've got}, but could I be off October 5, 6 and 7?
  id like to not work the week of jan 18, is that doable
  [A woman in my group](other) wants to be away 2 to 6 November, can she?
  Does it work out if I go fishing Oct 15-16 and don't come in?
  {My friend's wedding is on 10 October.} Would I be allowed the 8th and 9th of October off?
  am i good to be gone all of thanksgiving week? {im the one cooking this year}
  see if i could get away with being off on 4 december
  can I use a sick day on 3 November for a hospital appointment
  could I take sick leave on Friday for the optician
  am I able to take Nov 5 as sick leave {for a root canal}
  can I take 20 Oct as a sick day, {I have a scan}
  is it ok to take sick leave on the 14th of October {for a doctor's visit}
  can Sofia have the 20th as well?
  can Maya have the 16th off too?
  could he take Friday off
  is she ok to be off Monday
  may Jonas have 5-7 October
  can she be away the 22nd and 23rd
  is Tomas clear for leave on the 9th
  would Marcus get 19 October off
  he wants next Wednesday off, ok?
  she's after a week's holiday from 2 Nov
  any snag with him taking 12 Nov off
  can I let her have Thursday off
  can I spare Maya on the 30th for PTO
  is he good for PTO Dec 14-16
  could she take [Friday afternoon](half) off
  can Jonas have [the morning of the 8th](half)
  does her week off from 9 November pass
  is 1 December doable as leave for him
  Sofia off the 27th, allowed?
  Tomas, two days off from 6 Oct?
  can he bridge 23 December with a vacation day
  would a fortnight's hols in February work for her
  whether she can have the 13th off
  whether Marcus can take Christmas week
  if he's allowed Monday off
  a check on Maya's leave for 3-5 November
  and whether I can be off the 2nd
  if 26 October works as a day off for her
  can he avail leave on 10th November
  she can make holidays from 16 to 20 November?
  Jonas may take free on Friday?
  he can stay off tomorrow?
  cn she hv 21 oct off
  maya pto 4 nov ok
  can he take Tuesday as [unpaid](unknown)
  could Sofia do a long weekend, 23 to 26 October
  is it too late for him to take Thursday off
  has she given enough notice for 28 Sept off
  would he clash with anyone taking 20 Oct off
  can Owen take the 18th off at all
  {Her boiler's being fitted.} Can she have the 24th off?
  {He's best man.} Is 6 November off ok for him?
  {Maya worked the weekend.} Can she take Monday?
  {Jonas is moving flat.} 15-16 October off for him?
  {She's got plenty banked.} Could she take 7-11 December?
  {His parents land on the 3rd.} Can he have the 4th off?
  {I've said yes in principle.} Is Tomas fine for 29 October off?
  {It's her graduation.} Can Sofia be off 13 November?
  Jonas caught me after standup about Oct 8-9. Can he have them?
  Maya has written to HR asking if 16-20 November is doable as vacation.
  Marcus is angling for the week of October 19 off. Would it fly?
  Sofia sounded me out about 2 to 4 December. Any reason she couldn't take them?
  Tomas floated taking Nov 23-25. Is he good for it?
  I've Jonas in front of me asking for Christmas week. What's the verdict?
  Passing on a question from Marcus: is he clear to be out 11/9 to 11/13?
  Maya's mum is having a hip done. She'd need 26-30 October off. Does that stack up?
  Sofia's graduation is coming up. Can she be spared on 20 November?
  Tomas only joined recently and is shy about asking. Could he have 15 and 16 October?
  Run Oct 26-30 off for Jonas against the rules.
  Vet Marcus's dates for me: PTO Dec 7-11.
  Sanity check Maya taking 9 to 20 November.
  Check whether Sofia's okay to be off next Thursday and Friday.
  See if Tomas has the hours for Jan 11-15.
  Before I say yes to Jonas, does Nov 16-18 off break any rule?
  Marcus wants to tack two days onto Thanksgiving, Nov 24 and 25. Kosher?
  The colleague Marino wishes vacation from 12. until 16. October. Goes that?
  Jonas has requested me for leave on 5th and 6th November. Is the same permissible?
  Doyle PTO 10/20-10/22. Go/no-go?
  He's after the first week of December off. Can he have it?
  She wants to bunk off for a fortnight from 2 Nov, officially I mean. Allowed?
  Is he in the clear for Oct 13 off?
  Can I take 12-16 October off? {We're going to lie on a beach in Crete.}
  {The in-laws have a place in the Algarve.} Could I have 2 to 13 November as hols?
  {My best mate's stag is in Prague.} Any bother with me taking 22 and 23 October off?
  {Honeymoon in Bali, phone switched off.} Is Nov 9-20 okay as PTO?
  I'm after a fortnight's holiday {in Lanzarote} from 9 November. Is that grand?
  Pure vacation, zero work: {Japan}, Oct 19-30. Can I take it?
  {Cancun with the girls}, Dec 2-4, out of office on. Can I get those days off?
  I want to make holidays {in Italy} from 26. to 30. October, without working. Is it possible?
  {I return to Naples for the baptism of my niece.} Can I take holidays from 4 to 6 November?
  {My grandmother makes 90 years in Sevilla.} I can take free the 19 and 20 of November?
  I want to take vacation of 7 to 18 December {for visit my parents in São Paulo}. Can be?
  {I am going to my native place in India for Diwali.} Can I avail leave from 5th to 13th November?
  {Oktoberfest is over by then but Munich's still nice.} Okay to use PTO Oct 14-16?
  Could I have 16-20 November off? {Hiking in Patagonia, no signal at all.}
  annual leave 9-13 nov ok? {goin to morocco}
  vacay {in portugal} oct 26-30, not bringin the laptop, can i
  {Cruise round the Greek islands}, leave from 12 to 23 October. Do I have the days for it?
  {My cousin is flying in from Canada} and I'd like Oct 22-23 off to show her round. OK?
  {Our au pair goes home to France that week.} Can I take 26-28 October to mind the kids?
  {I worked from Spain last year, this is different.} Can I have 2-6 November as proper holiday?
  {The Germany launch wraps on the 6th.} Could I take 9-11 November to recover?
  {My client in Singapore is closed anyway}, so can I be off Nov 9 and 10?
  {Ireland are playing on the Thursday night.} Can I take Friday 13 November off?
  {My husband's posted to Japan till spring} and I'm on my own with the twins. Is Oct 29-30 off possible?
  {I have to be at the Mexican consulate for my passport.} Is a day's leave on 21 October alright?
  {Just back from a work trip to the Netherlands and wrecked.} Can I have next Friday off?
  {Our Portugal vendor is on strike, so it's quiet.} Any objection to PTO Oct 13-15?
  Maya's off on safari {in Kenya}, strictly holiday. Can she take 2-13 November?
  Tomas wants to see his family {in Brazil} and won't be logging on. Is Dec 14-18 OK as vacation?
  Jonas has a wedding {in Germany}. He asks for 15-16 October as leave. Fine?
  Marcus has a golf holiday {in Scotland} lined up. Can he use PTO for Oct 26-28?
  Sofia's parents are over {from Italy} and she wants Nov 4-6 off with them. Possible?
  Maya told me she'll be sightseeing {in London}, not working, 7-11 December. Does the leave pass?
  I'll be completely unplugged {in Costa Rica} Jan 11-22. Can I take that as vacation?
  No emails, no Slack, just {Thailand}. Two weeks' leave from 18 January, yes or no?
  {Pilgrimage to Fatima in Portugal with my mother.} May I have leave on 12 and 13 October?
  {Running the Dublin marathon}, so can I have Oct 26 and 27 off to hobble about?
  Skiing holiday {in Switzerland} 25-29 January. Will the rules let me have the week?
  {Christmas markets in Vienna!} Can I swing Dec 3-4 off?
  {Not a workation.} Leave, 16 to 27 November, {Vietnam}. Doable?
  City break {in Amsterdam}, I'd need Friday 6 Nov off. Alright?
  If I move to Customer Support, could I still take 7-11 December off?
  Suppose Maya transfers to Customer Support. Would Nov 16-20 off be allowed?
  Jonas is asking: if he moved to Sales, could he have Dec 1-3 off?
  Were I in Finance, would 23-25 November off be a problem?
  If I switch to Operations, does a week off from 14 December pass?
  Say Sofia joins Engineering. Can she take 9-11 December?
  If I were on [24 hours](hours), would I have enough for 9-20 November?
  As a [part-time](type) employee could I still take Dec 7-11?
  If Owen became [full-time](type), could he take Jan 18-19 off?
  Sofia may go up to [32 hours](hours). Would she then be able to take 11-22 January?
  Could I slope off at lunchtime on [16 October](half) as a half day?
  Jonas wants [the morning of Nov 3](half) off for the DMV. OK?
  Maya asks about Oct 28-30, with [the 28th](half) only a half. Does it work?
  Tomas has asked to use [sick](unknown) leave for Oct 6-7. Can he?
  Marcus wants Nov 2-6 [unpaid](unknown). Is that on?
  Can Sofia take [every Monday](unknown) off in November? She asked me today.
  [One of my folks](other) is asking for Oct 27-29 off. Any red flags?
  [A woman on my team](other) wants a fortnight's leave from 9 November, can she
  {My expenses are in, my reviews are written.} Am I good to take Oct 14-16?
  {I'm normally remote on Fridays but} this time I want Oct 23 properly off. Can I?
  {My wife's maternity leave ends that week} and I'd like 9-11 November as holiday for the crèche settling-in. OK?
  Can I be out Nov 5-6? {Dental implant, insurance finally approved it.}
  {I'd lose days at carry-over otherwise.} Is 7-11 December okay to take?
  {We hit quota early and attrition's been brutal, I need a breather.} Oct 13-16 off, feasible?
  {Marcus got his week approved.} Would mine go through for 26-30 October?
  Any chance of the 30th of October off?
  Would I get away with taking next Wednesday off at this notice?
  Is it too late in the day to ask for Sept 24-25 off?
  Am I pushing my luck with three weeks off from 2 November?
  Can I duck out Oct 21-22 on PTO?
  Would anything stop me taking the back end of next week, Thursday and Friday?
  Can I prepone my break and take 13th to 15th October instead?
  cn i hav nov 19 n 20 off
  OOO 11/2-11/4 viable?
  Have I enough in the pot to cover 9 to 20 November?
  Will Jonas's hours stretch to Oct 19-21? He's asking.
  Does Maya run into a blackout if she takes 28 September to 2 October? She's keen.
  Is Tomas giving enough notice for Sept 28-30 off? He only told me {yesterday}.
  How many days would 21 to 31 December cost me?
  Can I do the bridge and stay home on leave 23 to 25 November?
  Sofia's childminder has let her down. Can she have Tuesday off?
  I'd love to put my feet up 16-18 November. Is the leave allowed?
  Marcus has been flat out and his wife has booked {Barbados} as a surprise. Could he get Nov 16-20 off?
  {Visa appointment at the Indian embassy}, so I need Oct 20 off. Permitted?
  Jonas is moving flat. He's put Oct 29-30 to me informally. Would that be within policy?
  {My brother's ordination is in Poland.} Can I be on leave 4-6 November?
  {We won a week in Dubai in a raffle!} Could I take 9-13 November off?
  {Scattering my dad's ashes in Ireland.} I'd like to use vacation for Oct 21-23, is that okay?
  {Our exchange student from Spain arrives.} May I have 13 October off?
  Diving trip {in Egypt}, annual leave, 16-25 November. Any obstacles?
  I'll be on a sun lounger {in Turkey} with the work phone in a drawer. Is Oct 12-16 fine as holiday?
  Jonas is backpacking round {Peru} and won't be reachable. Can he take Jan 11-15 as PTO?
  Sofia has tickets for the opera {in Milan, Italy}. She asked for 12-13 November off. Does it check out?
  Marcus's daughter is studying {in France}. He wants Nov 4-6 as vacation to visit. Alright?
  {I handle the UK accounts and they're quiet then.} Can I take Dec 9-11?
  {My passport for Canada finally came.} Would 26-30 October work as time off?
  hols in {cyprus} 2-6 nov, def not workin, ok to take?
  Maya's manager is away so it's landed with me. She'd like Oct 14-16. Is the leave within the rules?
  Tomas asked his buddy, who asked me. Can he be off on 6 November?
  I've a transfer to Customer Support on the cards. If I move, can I take Nov 23-25 off?
  If Marcus moved to Product, would Oct 19-23 off be OK?
  I quite fancy the week of 19 October, 19th to 23rd. How does that look?
  Thinking of 14 to 18 December for a break. How's that looking?
  {Half term is coming up}, so 26 to 30 October. Would anything stop me?
  if I were to take 2 to 6 November, would anything get in the way
  Were I to have a fortnight from 12 October, is there any snag?
  Say I had ten days from 9 November, any obstacles?
  {Jonas caught me in the kitchen} about a week's holiday, 16th to 20th November. Has he enough leave for it?
  Maya's after 5 to 9 October. Has she got the days for that?
  has Marcus got sufficient holiday for 7 to 11 December
  Would 28 to 30 October be any good for a few days' leave?
  I've my eye on the first week of December. Reckon that'll fly?
  Any reason I couldn't have 3 and 4 November?
  Jonas asked for 10/5 through 10/7, {he mentioned it on the 2nd but hasn't filed}. does it pass?
  Maya wants nov 16-18, {she told me last week}. would that go through?
  Marcus is after dec 7 to dec 9, {nothing submitted yet}. does that clear the rules?
  Tomas put in for the 28th, {only verbally so far}. is it within policy?
  Sofia requested oct 19 to 21 over slack, any reason it wouldn't pass
  {kids are off school} christmas week, what would mon-wed cost me
  Can I take November 2-6 off?
  next friday off ok?
  pto dec 21-24 possible?
  would it be alright if i was out the week of october 19
  Am I allowed to take two weeks of vacation starting 9 November?
  thinking of taking the 5th and 6th of oct, any issues
  I'd like to be off from 14 to 18 December. Does that work?
  is there anything stopping me having monday off
  Hiya, just wondering if I'd be grand to take the last week of October?
  any chance of a day off tomorrow
  can i take a week off?
  I want some time off
  need 3 days in november, doable?
  Kindly confirm whether I can avail leave from 12th Oct to 16th Oct.
  keen to take annual leave 16-27 nov, reckon that's allowed
  my sister's wedding is {on Oct 10}, would the 8th and 9th be fine to take
  {Priya said} to check with you first, are Nov 23-25 ok for vacation
  do i have enough to take dec 7 through dec 18
  Will my balance cover a holiday from 2 to 13 November?
  have I got enough days for a fortnight in December
  cna i tkae off sept 24
  vacation oct 26-30, yes or no
  is it too late to ask for next tuesday off
  Have I left enough notice for leave on 21-25 September?
  does a blackout hit me if i take sept 28 to oct 2
  It is possible for me to make holidays from 3 until 10 November?
  Good morning! Could you check if 19 October works as a day's leave for me? Thanks
  hoping to get the week of thanksgiving off
  what if i took the days between christmas and new year
  long weekend oct 16 to 19, am i good
  The kids are on half term and we've got no childcare sorted, so I was hoping to stay home and not work 26-30 October. Is that going to be a problem?
  honestly im fried after this launch and just want to sleep for a bit, could i get away with being out all of next week
  I have {40 hours} saved, can I take next friday
  {I was off in August for 2 weeks}. ok to take dec 3 too?
  can I be off {Nov 3, sorry,} Nov 4
  is {the 12th, no wait} the 19th of october available as pto
  half day on [friday](half) ok?
  Could I take [the afternoon of 8 October](half) off?
  oct 7-9 with [the 9th](half) as a half day, allowed?
  would a half day [Nov 10](half) and then all of Nov 11-13 pass
  can i take [every other Friday](unknown) off in november
  Is it OK to take Dec 1-11 [unpaid](unknown)?
  could i have [mondays only](unknown) off through october
  may I take [2 hours](unknown) of pto on thursday for an errand
  can I take oct 2 off [in lieu of the weekend I worked](unknown)
  is nov 9-20 possible if i [borrow from next year](unknown)
  I'd love to take Dec 14-18 [using days donated by a teammate](unknown), is that ok
  check pto for 10/14-10/16
  Check whether 2026-11-16 to 2026-11-20 is within the rules for me
  before i ask my boss, would a request for nov 30 - dec 4 even go through
  Don't book anything yet, I only want to know if 5-9 Oct is allowed.
  just checking not submitting: vacation on the 23rd
  if I put in for 15 working days from January 4 would it be accepted
  Would three straight weeks in February need extra sign-off for me?
  who would have to approve it if i take nov 2 to nov 20 off
  how many days would it cost me to take 21 Dec to 1 Jan
  how much pto do i need for nov 23-27
  looking at being OOO oct 13 and 14
  planning a staycation the second week of november, all clear?
  yo can i dip next thurs and fri
  wanna take the 30th off
  Any objections to me using some holiday on 1 and 2 October?
  Is 6 November free for me to take as leave?
  We're moving house and the removal firm can only do a weekday, so I'd need 22 and 23 October away from work. Would that be permitted?
  my parents are flying in {from India on the 1st} and i'd like to spend time with them, can i use vacation nov 3-10
  Sorry to bother you, but might I be able to take Wednesday as holiday?
  day off 9/25?
  5 days from oct 12 allowed?
  am i eligible to take vacation in october, i only just started
  I'm new here and still finding my feet. Am I able to take 28-29 September off already?
  does taking dec 28-31 break any rule
  Would I go negative if I took all of 7-23 December?
  can i swing ten days off starting nov 9
  is it realistic for me to take the whole of january off
  I was wondering about taking leave sometime next month, is that possible
  could I have a couple of days off
  can i go on vacation
  Please advise if I may proceed on leave for 4 days from 3rd November for a family function.
  one day leave on monday is possible or not
  me want holiday 20 december to 28 december is ok?
  mate am I right to take the Friday after next off
  Would it be cheeky to take the 17th and 18th off at this short notice?
  tickets for the festival go on sale {tomorrow} and before I spend {$400} I want to know whether I can actually be off Oct 22-26
  {Jonas is out in October} so I'd go later, is 9-13 Nov alright for my leave
  {the Sales kickoff is Jan 12}, can i take jan 14-15 off after it
  my partner has {three weeks} off but i only want one, would dec 7-11 be ok
  not {next week}, the week of Oct 5. can i have it off
  I'm supposed to be best man {on Saturday the 17th} and there's a rehearsal, so can I get Friday 16 October
  {last year I got refused for Christmas week}, what are my chances for Dec 21-24 this time
  Can I use PTO on my birthday, November 18?
  is the day after thanksgiving something i can take off
  christmas eve off?
  Could I tack Tuesday 1 December on as a vacation day?
  would i be able to stay off until the 6th of jan starting dec 23
  taking off today, is that allowed
  something came up and i need to be out monday, can i use a vacation day with so little warning
  Do the rules let me be away on holiday 2 Nov for 12 working days?
  I intend to take leave between 11 and 15 January. Please check it against the policy.
  run the check on a vacation from march 1 to march 12
  see if oct 29 and 30 work for time off
  tell me if i can be off on the 2nd
  Is my plan to take Sept 21-22 off compliant?
  any red flags with pto the first week of december
  would a week off at the end of the quarter be a problem for me
  is there a clash if I take 12-14 October
  Can I afford to take 8 days in November?
  enough hours for a week off from oct 19?
  can i use 24 hours of pto starting oct 7
  OK for me to burn a few vacation days Nov 16-18?
  what about taking off the last two days of september, would the company let me
  The builders are finally coming to do the kitchen and someone has to be in, which apparently means me. 5th to 7th October as annual leave, feasible?
  hi there hope youre well, quick one, is leave on 27/11 fine
  thanks! also can i take oct 1 off
  Dog's having an operation and I'd rather be at home with him than pretending to work. Could I use a holiday day on the 24th?
  i've been putting off a proper break all year and my wife finally found a cabin, it would be nov 14 to nov 22, does that fly
  Suppose I asked for 4-8 January. Would that be within policy?
  hypothetically could i take a month off from feb 1
  vaction nov 5 to 9 alowed?
  timeoff next wed posible
  hols 19-23 oct alright?
  AL on 2nd Oct ok?
  Am I OK to take both Oct 9 and Oct 12?
  can i do nov 2-3 and also nov 19-20 as vacation
  I'd like a Friday off soon, can I?
  is two weeks in one go ok for me in november
  May I be absent on paid leave the 15th of October?
  will hr have a problem with me being gone dec 10 thru 22
  Is it still possible to get New Year's Eve off?
  i need next week off
  I would like to take vacation from October 5 to October 9
  really need a breather, this coming thursday maybe?
  Can I book 9-11 December or is that period blocked?
  would i be allowed to request sep 30
  Exams run {all through November} and I want a few days to revise beforehand. Is 28-30 October OK as ordinary holiday?
  flight lands late {sunday} night so i'd want monday the 19th off, is that cool
  can't tell from the handbook whether i'm ok to take oct 20-27, can you work it out
  leaving at lunch on [dec 18](half) and off through dec 23, does that work
  just [the morning of the 22nd](half), can i take that as leave
  I work in {Finance} and I know close is a thing, so is 29 Sept to 2 Oct off the table for me?
  How about I take off Nov 12 and come back Nov 17, permitted?
  {Dental} appointment plus errands, so I figured I'd use a full vacation day on Oct 6. Any issue?
  what would happen if i asked for 3 weeks off starting monday
  do I qualify for paid time off on 14-15 Sept
  Can Maya take October 12-16 off?
  is jonas ok to be out next friday
  Tomas pto nov 2-6 ok?
  Sofia has asked me for the week of 19 October. Is that within the rules?
  does marcus have enough days for dec 14-23
  Would Owen be allowed two weeks from 9 November?
  can she take the 25th off
  could he have monday and tuesday
  Is she able to go on vacation Dec 1-4?
  check E-1041 for leave 5 to 9 october
  Priya Raman wants Thanksgiving week. Any policy problems?
  Before I say yes to Marcus, does his plan for Sept 28-Oct 2 run into a blackout?
  Jonas caught me in the corridor and mentioned he's hoping to disappear for three weeks from 2 November. Nothing's been filed. Could he actually do that?
  weber off oct 8?
  Has Tomas given enough notice for a holiday starting on the 21st, five days?
  would his balance cover nov 16-27
  may Ms Rodriguez avail annual leave on 3rd and 4th December
  Can Owen take a week off?
  sofia wants some vacation, is she allowed
  {not Maya,} Tomas. can he be off oct 15-16
  {Priya asked me} whether Jonas can take Dec 7-11
  I'm covering for {Marcus} while he's away and Sofia is asking about 22-23 October. Is she OK to take them?
  can maya do a half day on [oct 2](half)
  Is Doyle fine for 4-6 Nov, with [the 4th](half) only a half?
  could Tomas take [every Wednesday](unknown) off in December
  can owen have nov 9-13 [without pay](unknown)
  [one of my reports](other) wants oct 19-23 off, can they
  Can [my coworker](other) take next week off?
  [a new hire on my team](other) is asking for 3 days in october, allowed?
  HR here, verifying that Sofia Marino may take 11-22 January as PTO.
  pls validate leave dates for Owen Park: 26 oct - 30 oct
  any reason Jonas couldn't take christmas week
  He'd like to be away from the 5th to the 14th of October, does that pass?
  she's thinking about 10 days starting dec 9, feasible?
  Would it put Maya in the red to take all of 2-20 November?
  how many days would tomas need to cover dec 21 to jan 4
  Who has to sign off if Marcus takes 15 days from Oct 12?
  Silva only joined recently. Is he permitted to take 1-2 October yet?
  Maya's been working flat out on the migration and I told her to take a break. Would this Thursday and Friday be acceptable under the policy?
  hey quick q can priya be ooo on the 18th
  is it alright for Owen to take leave tomorrow
  Marcus was out {for a week in July} and now wants Nov 23-25 as well, is that ok
  jonas asked for {oct 5, actually no,} oct 6, can he have it
  Can I let Sofia have the first week of December?
  am i ok to give tomas friday off
  Rodriguez, vacation, 16-20 Nov: compliant?
  does she have the hours for a week from october 26
  Her brother graduates {on the 20th} and she wants 18-19 November off to travel. Can she?
  can marcus tkae of dec 28-31
  Is there a rule against Owen being on holiday 28-30 September?
  reckon Jonas can get a fortnight off in Feb?
  Good afternoon, could you tell me if Mr Weber is entitled to take 13 November as a leave day? Many thanks.
  can Maya and Tomas both take oct 23 off
  Are Sofia and Owen each allowed Dec 14-18?
  what if priya took nov 30 to dec 11 off, would that be allowed
  Tomas says he's already paid {$900} for the cabin, so I hope the answer is yes: can he be off 8-13 October?
  Not approving yet, just want to see whether Maya's idea of Oct 27-29 meets the rules.
  he need leave 3 days from 21 september, it is possible?
  Owen is hoping for New Year's week off
  will she be able to use pto on nov 25
  {Operations} is quiet then so I don't mind, but does policy let Marcus take 4-15 January?
  is it too short notice for sofia to be off this wednesday
  Would a request from Jonas for Oct 1-9 get through?
  deadline's {on the 15th} so i'd go right after, 16-20 nov off ok?
  Originally I wanted {ten days} but I'll settle for four from 3 November. Allowed?
  {Owen} and {Sofia} both say it should be fine, but can I really take Oct 29-30
  school starts back {jan 5}, could i be off dec 28 to jan 4
  Having worked {the last three weekends}, I'd quite like Monday off. May I?
  forget {october}, is the week of nov 30 open for my pto
  cousin's over {from Canada for a month}, any chance i can have the 24th and 25th off
  Our lease ends {31 October}, which makes the 30th moving day. Can that be a vacation day?
  {Marketing} has its launch {next week} but i'm not involved, so am i ok to take wednesday off
  deposit of {$300} is due {friday}, need to know first if 7-11 dec is allowed as leave
  Since I'm back at my desk {on the 12th} anyway, is 5-9 October acceptable as holiday?
  i said {tuesday} earlier but i meant thursday, can i have it off
  Marathon is {Sunday 8 Nov} and I won't be able to walk. Monday 9th off possible?
  with {6 days} in the bank could i manage oct 14-16
  the {Dublin} office is shut {on the 26th} apparently, can i take 27-30 oct as leave
  my manager {Priya} is away till {the 21st}, is sept 24-25 still ok for me to take
  {Tomas} will hold the fort, so is Maya clear to take 2-4 December?
  Jonas gets married {on 14 November} and wants the following week off. Permitted?
  {I'm back on Oct 5}, can sofia be out oct 6-9
  Instead of {Christmas week}, Owen is now asking about 11-15 January. Can he?
  marcus has {about 30 hours} i think, enough for him to take nov 12-13?
  {Customer Support} is busy {in December}, so could Tomas take 16-18 November
  her {two weeks in June} got cancelled, can she have oct 19-30 off
  Sorry, I typed {Jonas} but it's Priya who wants 1 October off. OK for her?
  My parents are coming over {from Ireland} {for a month} and I'd like to spend some proper time with them. Can I take October 19 to 23 off?
  Can I take next week off?
  my daughter starts at a new school {on the 21st} and i want to be around for pickup, could i have the 21st and 22nd off
  ok then can she have the week after?
  Hi, my brother is getting married {in Chicago on November 7}. Would I be able to take the 5th and 6th off to help set up?
  Is it okay if I take Friday off?
  We've just exchanged on a house and get the keys {on 2 October}. I'd like to take 5 to 9 October to paint before the furniture arrives, is that allowed?
  can i take pto from oct 12 to oct 16
  I haven't had a break {since April} and I'm starting to feel it. Could I take a week off starting September 28?
  Could I take three days off starting November 16?
  my husband is having knee surgery {on the 13th} and ill need to drive him around for a bit. can i use vacation days oct 13-15
  alright, and can I take the Monday off as well?
  A friend from college is in town {for four days} and I'd love to show her around. Is it OK to take Thursday and Friday off?
  I'd like to take December 14-18 off. Is that possible?
  We're looking at a family holiday {in Portugal} over half term. Before I pay for anything, can I have 26 to 30 October as annual leave?
  am i allowed to take two weeks off in november
  I have a dentist appointment that morning and the car is going in for service after lunch, so can I just take all of September 24 as PTO?
  Can Tomas take a week off from November 9?
  Our daycare is closed {for the whole of Thanksgiving week} and my wife can only cover {Monday}. Can I take November 24 and 25 off?
  so can he take those days off or not
  It's my mum's 70th {on 18 October} and we're all going home for it. Would 16 to 20 October be OK as leave?
  Would I be able to take vacation the first week of December?
  {Marcus} said he's happy to cover my accounts while I'm away. Can I take Oct 26 through Nov 3 off?
  is it possible to take leave on 9 october
  I'm running a marathon {on Sunday the 11th} and I doubt I'll be able to walk afterwards. Can I have Monday the 12th off?
  in that case could I take just the Thursday and Friday off?
  Hello, there is a puja at my native place and all relatives are coming. Can I take leave from 6th November to 11th November?
  Can I have the 2nd of October off please?
  We found a cabin {in Colorado} for {$140 a night} and it's only free one week. Would I be allowed to take January 11-15 off?
  Do I have enough PTO to take October 5-16 off?
  my son has a tournament {in Dallas} and i volunteered to drive, am i ok to take oct 22 and 23 off
  I want to take 10 days off in January, can I?
  Maya came to me this morning because her sister is visiting {from Mexico}. She'd like October 19-21 off. Is that OK?
  ok what about taking the week before off instead, is that allowed
  The builders are starting on the kitchen and someone has to be in. They say it'll take {three weeks} but I only need the first two days, 28 and 29 September. Can I take those?
  Is Jonas allowed to take December 21 to January 1 off?
  I know it's short notice but my flatmate has a spare festival ticket. Any way I can take this Friday off?
  can i get monday and tuesday off
  My wife and I have our tenth anniversary {on December 4} and I want to surprise her. Could I be off December 3 to 7?
  Would it be a problem if I took October 30 off?
  Owen has been on call {for six weeks} straight and asked about a breather. Could he take September 28 to October 2 as vacation?
  and can Sofia take the same days off?
  i was supposed to go away {in july} but the project overran and i never did. can i take 2 weeks from oct 12 now
  Can I use my vacation days for November 23-25?
  My best friend is due {in the middle of November} and I promised to help out. Am I able to take five days off from November 16?
  I need next Wednesday off, is that okay?
  We're going on a cruise that leaves {from Miami on Saturday Feb 6}. I'd be out February 8 to 12. Does that work with my PTO?
  can maya take off thanksgiving week
  I've got my driving test coming up, third attempt, and I'd like the whole day so I'm not rushing. Is 7 October alright to take as holiday?
  fine, can I take one week off rather than {two}?
  Tomas mentioned in our one to one that his family is planning a reunion {in Brazil}. He'd need December 7-18 off. Would that be allowed?
  Am I able to take annual leave from 2 to 6 November?
  The kids are off school {for two weeks} at Christmas and we have no childcare. Could I take 21 to 24 December?
  is it ok to take a vacation day tomorrow
  I talked to {Priya} {yesterday} and she had no objection, but told me to check the rules. Can I take November 9-20 off?
  Could Marcus have next Friday off?
  my landlord is selling so i have to be out {by the 1st}. could i take the 29th and 30th of september off to pack
  ok so is it fine if I take that week off then?
  Good morning. My son graduates {on 11 December} and the ceremony is {five hours} away. May I take 10 and 11 December off?
  I was hoping to take some time off in October
  We have a release going out {on the 15th} and I'd like to get away right after. Can I take October 19-23?
  Can I take a half day on [Friday](half)?
  Sofia's parents are visiting {for ten days} and she asked me if she can be off November 2-4. Can she?
  would it be ok for me to be off from the 14th to the 18th of december
  My partner has a conference {in Barcelona} and I thought I'd tag along as a holiday, no laptop. Can I take Oct 13-16 off?
  Can I take 4 days of PTO next month?
  I only joined {in July} so I'm not sure what I'm allowed yet. Could I take a long weekend, October 9 to 12?
  then could he take three days off the following week?
  we're picking up a puppy {on saturday} and i dont want to leave her alone straight away, can i take the week of the 21st off
  Is it too late to take September 17 and 18 off?
  I've got tickets to a show {in New York} and the train back gets in really late. Would it be OK to take November 13 off?
  I'm planning to take vacation from Dec 28 to Dec 31. Is that fine?
  Jonas has his citizenship ceremony and wants to make a day of it with his family. Is he okay to take October 8 off?
  can she take a week off in december
  My grandmother turns 90 this year and the whole family is getting together {in Ohio}. Can I get October 1 and 2 off?
  Can you check if I can take November 30 to December 4 off?
  I had {a week} off {in June} and nothing since. I'm wondering if I could take another week from 16 November.
  okay and if I start on the Wednesday, can I take the five days?
  Hey! My sister just had twins and I want to go and give her a hand. Could I use PTO for September 23 through 29?
  could i take off oct 15 and 16
  There's a parents' meeting at school after lunch. Can I take [Thursday afternoon](half) off and then all of Friday?
  Is Priya able to take leave from 4 to 15 January?
  Flights home are {$600} cheaper if I leave early, so I'd like to be off from December 16 to 23. Is that within the rules?
  I'd like to go on vacation for a week starting October 26, is that alright?
  [Someone on my team](other) is getting married {in the spring} and wants March 8-19 off for the honeymoon. Is that allowed?
  got it. can I still take the 23rd off though?
  my dad is moving into a care home and i need to help clear the house. its going to take a few days. can i take holiday 5-8 october
  May I take a day off on November 11?
  We usually go skiing with friends every winter and they want to put the deposit down {this week}. Can I take February 15-19 off?
  does owen have enough vacation to take nov 16-27
  I'm sitting an accounting exam {on December 3} and want time to study. Would I be allowed to use vacation for November 30 to December 2?
  Can I take the day after Thanksgiving and the following Monday off?
  Marcus is closing a big deal {at the end of the month} and wants to get away afterwards. Would October 5-9 off be OK for him?
  right, so would Maya be allowed to take it off in January instead?
  Hi there, I am going to my hometown {in Poland} for see my family, only holiday. It is ok to take 14 to 23 December free?
  I want to take Monday off. Can I?
  Our office {in Denver} is being repainted that week anyway, so I figured it's a good excuse. Can I take October 12-14 as vacation?
  can i take 3 weeks off in march
  My mate's stag do is {in Prague} and we fly out {Thursday morning}. Am I alright to take 15 and 16 October as holiday?
  Would Sofia be able to take October 27 off?
  I've been putting off a load of life admin and just need one weekday to get it all done. Could I take next Tuesday?
  ok, can I take the first three of those days off at least?
  {Tomas} is already off {the week of the 9th}, so I thought I'd go the week after. Can I take November 16-20?
  Is there any problem with me taking leave on 22 and 23 October?
  my cousin is getting married abroad and with the travel it comes to eight working days from nov 4. can i take that much off
  Can I be off work from October 7 until October 13?
  I manage Owen and he's asked about going to see his grandparents. He's thinking two weeks from January 18. Does he have enough leave for that?
  i need a few days off next week is that possible
  It's been a rough couple of months at home and I could do with a rest. Is it possible to take the last week of September off?
  And could I take Christmas week off too?
  We booked a campsite {back in May} and I totally forgot to sort it out with work. Can I still take September 21-23 off?
  Could I take Nov 2-4 off plus a half day on [Nov 5](half)?
  My in-laws are flying in {on the 19th} and staying {till New Year}. I'd like December 21, 22 and 23 off if that's possible.
  is tomas ok to take friday off
  I was told by {Sofia} that {Sales} gets busy near year end. Would I still be able to take December 7-9 off?
  Am I allowed to take 15 days off in a row from February 1?
  my car has to go in for its MOT and the garage is miles away, is it ok if i take wednesday as annual leave
  thanks. can he also take the 30th off?
  I'm helping chaperone my daughter's class trip {to Washington}. That means being out October 20-22. Can I use PTO for it?
  Can I go on leave from next Monday for five days?
  Maya has {about 12 days} saved and wants to go hiking with her dad. Can she take October 5 to 14?
  would i be allowed to take new years week off
  We're having a small wedding {on November 14}, nothing fancy, and I'd like the week before off to get ready. Is November 9-13 OK?
  I'm thinking about taking October 19-30 off. Would that get approved?
  Sorry, me again. My sister changed her flight to {the 8th}, so would taking October 9 off work instead?
  can i take time off over christmas
  I'm moving apartments and the elevator can only be reserved on a weekday. It costs {$50} to change so I want to be sure. Can I take October 2 off?
  Is it fine for Jonas to be on vacation November 2 to 13?
  I look after my mother on Fridays now that my brother has moved away. Could I take [every Friday](unknown) off in October and November?
  hmm ok, can I take two days off that week then
  My visa appointment is at the consulate {in Houston}, which is {three hours} each way. Can I take September 30 as a vacation day?
  Please check whether I can take leave on 12 and 13 November.
  Priya's son is starting university and she wants to drive him up and get him settled. Would September 24-28 be OK for her to take?
  can i have a day off next week
  I've used most of my days on the summer holiday but my brother's only back {for a fortnight}. Could I take 9-13 November [unpaid](unknown)?
  Can I take my vacation from 11 January to 22 January?
  got a mate coming over {from Sydney} and we want to do a road trip, reckon i could take 19 to 27 oct off?
  so she can't do that week. can she take the one before it?
  My team just shipped and things are quiet {until November}. I'd love to take a week off. Is that possible?
  Would I have enough days to take the last two weeks of December off?
  It's Diwali {on the 8th} and we are hosting this year. Could I please take 9 and 10 November off?
  Is it alright if I'm out on Thursday?
  {Owen} and I are swapping on-call so that's sorted. Am I good to take October 14-16 off?
  i would like to know if i can take vacation on november 20
  [My colleague](other) doesn't have access to this chat and asked me to check. Can she take December 1-4 off?
  What if I took October 26-28 off, would that be OK?
  My wife is travelling for work {from the 5th to the 16th} and I can manage most of it, but I'd need the 12th and 13th off. Is that doable?
  can marcus take 5 days off starting oct 19
  The boiler's being replaced and they've given me a window of {8 to 1}. Can I take [the morning of 29 September](half) off?
  and is she allowed to take two weeks off in one go in February?
  I'd originally planned on {the first week of October} but the hotel was full. Can I take the second week of October off instead?
  Can I take tomorrow off?
  Tomas only started {four months ago} and is nervous about asking. He'd like three days from November 18 to visit family. Is he allowed?
  Is December 24 okay to take as PTO?
  we finally saved up {$4000} for the big family trip {to Florida}. the dates would be march 15 to 26. can i take that off
  I'd like a week off in November, would that be possible?
  My niece is being christened {on the Sunday} and I'm godmother. I'd want Friday 23 October off to travel down. Would that be alright?
  ok forget {Friday}, can I take Monday off
  Hope you're well. I have some personal matters to attend to at home and would need leave on 28th and 29th September. Is it permissible?
  Can Sofia take some time off next month?
  I have the plumber coming and it shouldn't be long. Could I take just [two hours](unknown) off on Monday?
  could i take the rest of next week off from wednesday
  {Jonas} took {three weeks} {last year} and nobody minded, so I'm wondering if I can do the same from January 4.
  Will I be able to take 5 days off in the middle of October?
  Our boy is having his tonsils out and the doctor said to keep him home. I'd rather use vacation for it. Can I take October 6-9?
  and me, can I take those same dates off?
  Sofia worked through the whole summer while {Marcus} was away. She's now asking for November 16 to 27. Is there any reason she can't take it?
  Is it possible for Owen to take a day off on October 16?
  I'm volunteering at my church's fall fair and setup is on the Friday. Can I use a regular vacation day on October 23?
  i want to take off dec 21 and 22, is that allowed
  We're driving {to Montreal} to see the leaves and I won't be working at all. Is it OK to take October 8-13 as vacation?
  good, and can I take another two days off in December?
  I've just come off {a month} of late nights for the audit. Would anybody mind if I took 21 to 25 September off?
  Can I take eight days of holiday starting on 3 December?
  {Jonas and I} are going climbing, can I have Oct 22-23
  off to Italy on vacation 9-20 Nov, no laptop, fine?
  holiday in Mexico Dec 7-11, I won't be working. allowed?
  Tomas wants Nov 9-10 and Sofia wants Nov 16-17, do they work
  Owen messaged {on Friday} asking for Dec 3-4 off, fine?
  Marcus wrote {on 8 September} to ask about taking 2-6 November
  Can Sofia have Oct 14-16? {Jonas will cover}.
  is Maya ok for Dec 1-3 off, {Tomas is in that week}
  Can I take 5-16 October off for a holiday {in Greece}? I won't be working.
  going {to japan} nov 9-20 purely vacation no laptop is that ok
  Two weeks {in Mexico} from 7 December, holiday not work. Allowed?
  im off {to portugal} 19-23 oct and not working from there can i have the leave
  It's not a workation, just a proper break {in Italy}: could I have November 2 to 6?
  pto for {thailand} jan 11-22 fully offline
  I will visit my parents {in India} from 14 to 24 December, only for vacation, no working. It is possible?
  not work abroad just annual leave {in spain} 26-30 october
  Honeymoon {in Bali}, 1-12 March, and I've no intention of opening my email. Can I take it?
  can maya have oct 12-16 for a trip {to brazil} shes not working there
  To be clear I'd be on leave the whole time {in Canada}. Is 16-20 November fine?
  skiing {in france} feb 8-12 strictly holiday
  No work involved, I just want 28 September to 2 October off to see {Iceland}.
  a week on a beach {in turkey} from 5 oct zero work am i good
  Would Tomas be able to take December 1-4 as vacation {in Germany}? He's leaving his laptop at home.
  i dont want to work from {morocco} i want time off there nov 23-25
  Personal travel {to Vietnam}, not business, 18 to 29 January. Do the rules allow it?
  sightseeing {in peru} oct 19 to 28 using my vacation days
  Can I use a floating holiday on October 9?
  floater on nov 27 ok
  I'd like to take 2 November as a floating holiday.
  could i put my floating day on christmas eve
  Is next Friday all right for one of my floating holidays?
  can owen use a floating holiday on the 21st of october
  Diwali's {on a Sunday}, so may I take a floating holiday on 9 November?
  use both floaters on dec 28 and 29 is that allowed
  Would a floating holiday work for my birthday, 14 October?
  floating holiday 21 sept for yom kippur
  Instead of PTO, can I spend a floating day on 30 October?
  is it too late to take a floating holiday this tuesday
  Sofia asked to have 13 November as her floating holiday. Can she?
  i want to use floating holiday in 4 december it is ok
  Any problem with a floater on New Year's Eve?
  thinking of burning my last floating day on oct 16
  {Maya is off the week before}, so can I take 19-23 October?
  {jonas said hed cover for me} can i have nov 5 and 6
  I'm going to {Sofia's} wedding. Could I get 9 October off?
  {tomas got his christmas week approved} can i take dec 21-23 too
  {Priya} thinks I need a break. Would 28-30 September be OK?
  swapping with {owen} so id be off 12-13 nov is that fine
  Once {Marcus is back on the 2nd}, am I able to take 3 to 6 November?
  {maya and tomas are both in that week} ok for me to take oct 26-30
  My manager, {Priya Raman}, told me to ask here whether I can have December 14-18.
  helping {jonas} move house can i take next thursday
  {Owen couldn't get October 12 off}, but can I get October 14?
  since {sofia cancelled her leave} could i do 16-18 november
  {Marcus Doyle is running the release}, which frees me up. Is 1-2 October possible for me?
  unlike {tomas} i havent had any holiday yet can i go 7-11 dec
  {I'm away on the 5th myself}, but can Maya take October 7-9?
  {ill be covering for him} can tomas have nov 16-20
  {I've just got back from two weeks off} and found a note from Owen. Can he take 24-25 September?
  {my own leave is in december} this is about sofia can she take oct 19-21
  {Not for me}, for Jonas: is 2-6 November allowed?
  {priya asked me} whether marcus can take the 15th and 16th of october
  {I told Maya I'd check}: could Tomas be off on 30 October?
  {im in dublin that week} is owen ok to take 9-11 nov
  {While Jonas is at the conference}, Sofia would like 12-14 October off. Is she allowed?
  {i already took mine in august} can maya do a week from dec 7
  Can Maya take October 5-7 and Tomas October 12-14?
  owen wants nov 2-4 and sofia nov 9-13 are both ok
  I'd take 14-16 December and Jonas 21-23 December. Does that work?
  marcus oct 19 priya oct 23 can they
  Is it fine if Sofia is off next Monday and Owen next Friday?
  can i have the 8th of october and maya the 9th
  Two to check: Tomas for 16-20 November, Marcus for 23-25 November.
  jonas from 1 to 4 dec and me from 7 to 11 dec allowed or not
  Priya is hoping for the first week of November, Maya for the second. Can they each go?
  would 28 sept work for owen and 2 oct for tomas
  Weber asks leave 11-15 January and Silva 18-22 January, it is OK for both?
  sofia off oct 26-27 then me off oct 28-30 any issue
  could I approve Tomas's leave for Nov 9-13?
  am I able to approve Sofia being off 2-4 December
  Can Jonas have Oct 26-28? {Maya will be in}.
  may Owen take the 5th off? {Priya is covering}
  Is Sofia OK for Nov 12? {Marcus will be at his desk}.
  off fri ok?
  pto oct 12-16 poss?
  nov 3 off y/n
  cn i tke nxt mon
  2 wks dec ok?
  tmrw off?
  vacay 21->25 sept doable
  wk off b4 xmas?
  thurs+fri nxt wk ok 2 take
  3 days frm oct 7 any issue
  dec 28-31 allowed 4 me?
  day off 10/30 alright?
  maya off nov 9-13 ok?
  tomas pto nxt wk poss
  jonas 5 days in oct, w/in rules?
  [fri](half) half day ok
  [oct 2](half) pm only off?
  14-16 oct w/ [16th](half) half, ok?
  a wk off?
  few days off soon poss?
  hols jan 4-15 ok??
  thx giving wk off any chance
  long wknd 25-28 sep?
  enuf notice 4 sept 17 off?
  chk pto nov 23-25 pls dont book
  a/l 19 oct ok
  24 hrs pto frm tues ok?
  3 wks straight feb, allowd?
  any blocker dec 14-18 off
  mon aftr nxt off ok w/ policy
  {bros wedding oct 10}, 8+9 off?
  {40 hrs in bal} nxt fri ok?
  {nov 5 no} nov 6 off poss
  {priya ok w/ it} 12-14 oct off?
  {off 2 wks in aug alrdy}, dec 3 too?
  kids off skool 26-30 oct, me too?
  movers on 1st oct need day off ok?
  [every fri](unknown) off in nov?
  [unpaid](unknown) wk oct 19 ok
  [sick](unknown) day mon ok?
  [my report](other) wants 2-6 nov off, ok?
  sofia + owen both off oct 9 ok
  cld i do last wk of sept off
  nye off?
  pto 2moro short notice ik
  dayoff wed posible
  rest of nxt wk off frm weds?
  10 days startng nov 16 feasable?
  am i gd for oct 22 23 off
  marcus ooo dec 21-jan 1 allowed?
  1st wk jan = ok for leave?
  need brk. oct 5-9?
  no work nov 20, pto, ok?
  blackout prob if im off 28-30 sep?
  {flight 18th nite} so off 19-23 oct ok
  I can to take vacations from 5 until 9 of October?
  Is possible I ask free the Friday
  I would like catch one week in November, there is problem?
  Can I make bridge the day 27 of November
  Have some impediment for I take holidays 14 to 18 December
  I am wanting to take off on coming Monday, is it fine
  Whether I can avail leave from 19th to 23rd October
  Kindly confirm if 3 days leave is possible from Wednesday onwards
  Going to native for function, 9 to 13 Nov leave will be allowed?
  Today evening I am asking, tomorrow off is possible or not
  Next Friday I want rest one day, can or cannot
  October 1 to 7 ask for leave, okay ma
  I December want take two week annual leave, rule allow?
  Tomorrow home have thing, not come work use PTO can?
  Can I go in vacation from 2 November on ten days
  Is it real to take free day in this Thursday
  tell please, may I rest from 21 by 25 September
  I plan otpusk on last week of October, nothing is disturbing?
  Me is needed three free days in January, it is allowed?
  Is it possible a vacation for me from the Sunday 4 October for a week
  I want take permission the day of Tuesday all of it, possible?
  My brother his wedding is near, can I leave from 12 to 15 October as annual
  If God wills I rest the first week from December, is there objection
  Maya she can take the vacations in 16-20 November?
  For Tomas is permitted be absent next week with his PTO
  Jonas want leave five day from Oct 26, can approve or rule not allow
  [One my subordinate](other) asks rest on 8 and 9 October, he can?
  Owen is asking leave for 24th, as per rules it is okay?
  I can take only the morning of [Friday](half)?
  [October 6](half) afternoon ask half day leave, can?
  From 10 to 12 November but [the 12](half) half journey, is ok?
  I can take some days of vacation?
  want to rest one week, is possible
  Still I am in time for ask the 18 of September?
  It reaches my days for be out from 7 to 18 December?
  Only for know, no reserve: 3 and 4 of December I could?
  {My mother arrives from Peru the 10}, I could take 11 until 13 November?
  {In July I already rested 5 days}, can again on October 15
  I want free {Monday, no sorry,} Tuesday, can be?
  {Priya ma'am told} to check here, 29th leave I can take?
  {I have 60 hour}, next week whole week rest okay?
  {Exam is on 20 October} so two days before it, 18 and 19, I may be free?
  Can I take [all the Mondays](unknown) of October
  Is possible one month [without salary](unknown) in January
  can I take [medical](unknown) leave on Thursday and Friday
  Between Christmas and New Year I can to stay in home with vacations?
  they will let me three weeks followed in March?
  Hello good day, the 30 October I need not work, this can
  Nothing happens if I miss Friday 2 using one vacation day?
  Sofia has right for go on holiday 23 November for 4 days?
  After tomorrow I can have day of rest?
  Leave for a fortnight from 1st Feb is permissible for me?
  My child have holiday so I also want Nov 25 not work, OK or not
  I am very tired, would be possible disconnect next week entire
  One day off on 22nd I can take no?
  Can I take [sick](unknown) leave on 14 October for a hospital appointment?
  could I use [sick](unknown) days for Nov 2-4, {I'm having a wisdom tooth out}
  Can Jonas take [sick](unknown) leave from 5 to 9 October?
  am I ok to use a [volunteer](unknown) day next Friday
  may I take 3 November as [study](unknown) leave
  is it possible to have [bereavement](unknown) leave from Monday to Wednesday
  can i take thursday as [toil](unknown)
  do I have enough [sick](unknown) leave for 19 to 30 October
  {My surgery is booked.} Can I be off [sick](unknown) the week of November 9?
  Can I have half a day of [sick](unknown) leave on Tuesday?
  can I take tomorrow off [sick](unknown)
  would a [sabbatical](unknown) from 1 February to 30 April be allowed for me
  Can I avail [sick](unknown) leave on 21st and 22nd September
  {My dog is sick} and has to see the vet. Can I take Friday off?
  {my manager is off sick}, can I still take Oct 5-7 off
  {I used up my sick days in the spring.} Can I take 12 October off?
  can I have Nov 16-20 off, {my gran has been sick} and I want to visit
  {I'm volunteering at a festival}, could I take 8 and 9 October off?
  can I take 2 days of [sick](unknown) leave starting Monday
  can I use [comp time](unknown) for Oct 30
counter_examples:
  book_time_off: |
    put in for November 9-13 off for me
    Submit a vacation request for next Friday.
    i'm taking oct 22 off, please file it
    can you book dec 1-3 off for me
    Get the week of 26 October requested, thanks
    My parents are visiting {for a fortnight}, so please book 19 to 21 October off for me.
    ok then put her down for the week after
    I've cleared it with {Priya}. Please submit November 9-13 as vacation.
  trip: |
    can i go to Portugal oct 12-23
    Is it OK if I'm in Mexico the first week of December?
    could Maya head to Canada Nov 9-13
    thinking of two weeks in Thailand from jan 4, allowed?
    I'll be in Germany 5-9 October, any issues?
    My parents have been asking me to visit for ages. Can I go to India from December 7 to 23?
    ok then can she go to Spain the week after?
    Can I go to Mexico 7-18 December?
  work_abroad: |
    can i work from Spain nov 2-6
    I don't want to take time off, I'd be working from Italy Oct 19-23. OK?
    Is Jonas allowed to log in from France the week of Dec 14?
    could I do my job from Brazil for a week
    My dad's not well and I'd like to be near him without using up my leave. Can I work from Ireland October 12-23?
    not a holiday id be working from greece 5-16 october
  policy: |
    how much notice do i need to give for a week off
    Can I take time off for jury duty?
    when are the blackout periods
    can i take a sick day without a doctor's note
    Are new hires allowed to take vacation in their first month?
    my grandad passed away, can I take a few days for the funeral
    Can I take a sabbatical?
    what's the longest vacation someone can take in one go
    are half days allowed
    Is the office closed on Christmas Eve?
    can i get time off to vote
    I'm planning a holiday with my family next year. How far ahead do people have to ask for time off?
    My uncle died at the weekend and the funeral is out of state. Do I get bereavement leave for that?
    i woke up with a fever and dont think i can work, how do i take a sick day
    I got a jury summons in the mail. Do I have to use my PTO for it?
    We're thinking of a long trip one day. Is there a limit on how many weeks you can take in a row?
    A new starter asked me and I wasn't sure. Can employees take vacation during probation?
    My kids are off school that day and I wondered whether the day after Thanksgiving is a company holiday.
    is it possible to take pto in half days here
    If two people on a team want the same week off, who gets it?
  good_dates: |
    when could I take a week off in November
    Which days in December would be best to take off?
    find me some dates for a break that won't get refused
    when would Tomas be able to fit in five days
    I haven't had a break {since April} and I'm flexible on dates. Which week should I take off?
  balance_after: |
    if I take Nov 2-6 off how many days will I have left
    What would Maya be down to after a week in October?
    whats remaining if i take friday
    My brother's getting married and I'd be off November 5 and 6. How many days would I have after that?
    and if she takes the week after, how much has she got left?
  people_list: |
    who is off November 2-6
    Is anyone on my team taking next Friday off?
    how many of my reports are out thanksgiving week
    who else in Sales has leave on oct 19
  list_time_off: |
    am i off on november 2
    Did I already request next Friday?
    is Maya on vacation oct 12-16
    has my week in december been okayed
    My sister's asking if I can come to lunch. Did I take October 9 off or not?
  parental_leave: |
    how long can i take off when the baby comes
    Can Owen take paternity leave, and for how many weeks?
  change_time_off: |
    can I move my booked week to Nov 16-20
    could i add a day to my approved october vacation
    My flight moved, so can you make my booked week start on the Tuesday instead?
  follow_up: |
    and the week after?
    what about the 9th instead
    would that be ok?
    make it three days
    and if it's Sofia?
  why: |
    why can't I take those days
    what's the soonest I could go then
  remote_work: |
    can i work from home on fridays
    Could Marcus go fully remote from November?
  approve_time_off: |
    Maya can have her October days, approve them
  balance: |
    I'd like to get away at some point this autumn. How many days do I have available to take?
  allowance: |
    How many days off can I take per year?
  floating_holidays: |
    have i got any floaters left
