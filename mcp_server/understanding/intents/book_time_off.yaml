label: Book the time off
tool: request_time_off
takes: [person, absence, kind]
continues: [time_off, balance_after]
after: {work_abroad: book_work_abroad, expense: other_task}
sure_from: 0.5
instead: time_off
asked_by:
  - book|submit|request|file|log|enter|apply|schedule|reserve|send|lodge|raise|record|register|mark|block|proceed|lock|create
  - ^ please|ok? use
  - put|pop|stick|pencil|sign|slot|get|chuck ... in|through|down|up|on|booked|submitted
  - go ahead|for
  - do it|that
  - make it happen|so|official
  - ill take it|them|those|that

examples: |
  how do i do this... ok. I would like to reserve November 5 as a day off please
  not sure how this works... right. Please book me October 27 as vacation
  um, where do i start... okay so, kindly put in December 3 as leave for me
  nvm, request the 27th-29th for me
  use one on nov 9, {it's my birthday}
  use a floater for october 30, {we're moving house}
  ok use one of them on 4 December, {my son has his school play}
  tell work im taking friday oct 23 as vacation
  let the company know i'll be on holiday monday nov 16, put it in
  tell the office I'm having December 4 as PTO
  ok back to the {nashville} days, go ahead and request them
  right, about those {Chicago} days off again, please submit them
  anyway, the {wedding} dates from earlier, go on and put them in
  book the first one
  put in the second of those
  go ahead and submit the earlier week
  use one on oct 16 please
  please use a floater for nov 6
  ok use the other on december 4
  Go on, book that one.
  grand so, put those days through
  smashing, go and submit it
  so please make the request for this two days
  good. how do I make that official, can you send it to [my boss](to) for me
  nice. whats the next step, could you put the request in with [my manager](to)
  ok i want those days for real, can you submit them to [my supervisor](to)
  ok sold, send that to [priya](to) as a request
  fair. just put mine in then
  i want to be off the 20th and 21st of october can u put that thru
  need the 5th and 6th of november as leave, pls pop it thru for me
  id like dec 3 and 4 off work can u get that put in
  Can you tell them I won't be in on October 22nd? It's a vacation day
  Please let work know I'm away on November 13th, put it down as PTO
  Could you tell the office I'm not coming in December 4th? Mark it as annual leave
  Use two days of my PTO on October 8 and 9.
  Put me down for 6 November off.
  log next friday as vacation for me
  Tell them I'm out Oct 26-27 and put it in the system.
  Right, make it official, 9-13 November off.
  Send in the request for Dec 7-11, I'll risk a bounce.
  {The boiler man's coming.} Stick the 22nd in as a day off.
  Bang in a fortnight's hols from 2 November.
  Please apply my leave on 20th and 21st October and do the needful.
  Please enter me the 16 October as free.
  burn a floater on nov 20, go ahead
  {Priya's already nodded.} Put October 14-15 through for me.
  Mark [the afternoon of 23 October](half) as off, no problem if it needs sign-off.
  Register my vacations from 9 to 11 of November.
  OOO Nov 5-6, file it.
  {I've dithered long enough.} File me for Thanksgiving week.
  pt me down for oct 30 off, book it
  Use three of Maya's days from 17 November and submit it.
  Let them know I'm out the first week of December, submit the PTO.
  {Got the tickets!} Get 12 November off put through.
  I have the green light, so log Monday the 28th.
  I'm putting in for 19-21 January, send it.
  Make me the request for the bridge, 27 November and 30 November as holidays.
  {I'm running on fumes.} Lock in tomorrow week as a day off.
  Take 16 hours out of my vacation for Oct 15 and 16 and record it.
  4 December, I'm taking it off, get it on the calendar.
  Better late than never, put down 24 September as leave.
  done checking, Feb 8-12 off, send it in
  {My balance is healthy enough.} Go on and use a day for 10 November.
  Enter October 22 as PTO for Jonas.
  Kindly mark one day leave on coming Thursday.
  get 2-4 December logged as holiday, ta
  {School's shut.} Put me as off on 12 October.
  Long weekend Nov 13-16, make it official please.
  Tell the system I'm out Oct 29. PTO, I mean.
  It goes in order, so submit holiday from 11 to 15 January.
  Cash in a vacation day for Wednesday, book it.
  {Hotel's paid for now.} Send 16-20 November off for approval.
  using a day on oct 7, pls put it in
  Here's my notice that I'm off on 2 October, please log it.
  Pencil in March 15-19 as vacation, blackout or not.
  Pop [Friday morning](half) down as leave for me.
  {Marcus is covering my accounts.} Block me out 3-6 November.
  I would like that you send the request for the day 18 December.
  next tues off, submit pls
  Nothing's stopping me, so use my PTO on 25 November.
  {I've told everyone already.} Now make 26-30 October official.
  Have Sofia put down for Nov 18 off, it's a yes from me.
  Shoot over a request for 8 January off, put it in today.
  {Moving flat, God help me.} Throw me down for the 9th and 10th of November off.
  Send [Priya](to) a request for October 13-15 off.
  Please submit 2-6 November as vacation to [Priya Raman](to).
  put in oct 30 off and route it to [priya](to)
  Book me off Dec 7-11 and send it to [Marcus](to) for approval.
  File my PTO for Nov 23-25 with [Priya](to), please.
  {We've finally found a kennel for the dog.} Send my holiday request for 19-23 October over to [Priya](to).
  Kindly submit my leave application for 9th to 11th November to [Priya Raman](to) for sanction.
  Can you put a request through to [Sofia](to) for me to be off on 16 October?
  req pto jan 11-15, approver [Raman](to)
  Lodge a fortnight's annual leave from 2 November with [Priya](to).
  Please send to [Jonas](to) my vacation request from 5 to 9 October.
  {My brother's over from Sydney.} Stick in 26-28 October for me and send it up to [Priya](to).
  Submit next Friday as a day off, for [Marcus](to) to sign.
  Go ahead and send [Priya](to) the time-off request for Thanksgiving week.
  Request a half day on [October 9](half) from [Priya](to) for me.
  {Tomas is covering.} Book Nov 12 and 13 off and let it go to [Priya](to).
  I want the holidays from 14 to 18 December, send the request at [Maya](to) please.
  snd [priya](to) my leave req for 3-4 dec
  Raise a PTO request to [Marcus Doyle](to) for February 8-12.
  {She's expecting it, we spoke on Thursday.} Submit my Oct 20-22 vacation to [Priya](to).
  Log 1 October as holiday and send it [Priya](to)'s way.
  Put my request for Dec 21-23 off in front of [Priya](to).
  Enter three days of PTO from November 17 and have [Sofia](to) approve.
  Could you file October 6 off for me? It goes to [Jonas Weber](to).
  {The flights were only $180 so I jumped.} Send [Priya](to) my booking for leave on 18-22 January.
  Apply to [Priya](to) for leave on my behalf, 27th and 28th October.
  Submit to [Ms Raman](to) my vacation from 30 November to 4 December.
  Book the week of November 9 off for me, sign-off from [Marcus](to).
  Pop a holiday request in to [Priya](to) for Monday 12 October, ta.
  Send the vacation request for March 1-5 to my manager [Priya](to).
  {I've checked and I have the days.} Put 4-6 November through to [Maya](to) as PTO.
  Please register my free day of 23 October and send to [Priya](to) for she approve.
  Create a time-off request for Oct 14 and 15, addressed to [Priya](to).
  ok submit those days off to [Priya](to)
  Book Tomas off on November 5 and send the request to [Priya](to).
  {The christening is on Sunday 18 October.} Book me off Friday 16 October.
  {Requests have to be in by 30 September}, so please submit December 14-18 as PTO.
  Put in November 19-20 for me, {I want the house ready for Thanksgiving}.
  {Diwali is on the 8th.} Kindly apply leave for me on 5th and 6th November.
  {My thesis is due 1 December.} Book 23-25 November as annual leave.
  book oct 29 off pls {halloween party is on the sat}
  {I'm on call over Christmas}, so put me down for January 12-15 off.
  {The movers come on October 24.} File PTO for October 26 and 27.
  Please enter 10 and 11 December as vacation, {before the Advent stress really begins}.
  {Board meets Nov 5.} Book me out Nov 9-13.
  {My visa appointment got moved from 2 October.} Request 14 October off for me.
  {Yom Kippur is on the 21st and I'm already covered for that.} Submit October 8 as a vacation day.
  {It's the wife's birthday on 3 November.} Stick 4-6 November in as hols.
  {The early-bird price ends Friday}, so go ahead and book February 15-19 off.
  {For Ferragosto I worked}, so now register my holidays from 12 to 16 October.
  Log a half day for [December 4](half), {the nativity play is on the 7th and I've a costume to sew}.
  {We ship on October 20.} Submit Oct 22-23 off for me.
  {The Réveillon I will pass working.} Please book my vacation from 18 to 22 January.
  Schedule PTO for March 22-24, {ahead of Easter}.
  {Grandad's memorial is 14 November.} Please put 12-13 November through as leave.
  {I promised my partner I'd do this by Monday.} Book December 1-3 off.
  {School breaks up on 18 December} and I want one quiet day first. Book me 15 December.
  put in nov 2 off {my lease starts on the 1st}
  {Tickets go on sale on September 18.} Reserve April 5-9 as vacation for me.
  {Eid should be around 10 March.} Submit leave for 11 and 12 March, please.
  Book Maya off October 7-9, {her handover is done as of the 2nd}.
  {My probation review is 1 October.} Request October 13 and 14 as PTO.
  {Bonfire Night's at ours this year.} Pop 3 November in as a day's holiday.
  put me down as not coming in on october 9, {its my grandsons graduation}
  {I've never done this before so bear with me.} Please book 22 and 23 October as my days off.
  can you put my name down for being away nov 9 to 13 {i already checked i have enough}
  Mark me as on holiday for 6 November, please.
  {The hotel was $300 and I can't get it back}, so send in my days off for Dec 7-9
  do the form for me and send it, i want 16 october off
  Please put it in the computer that I'm off 26 to 28 October.
  {My boss said yes in the hallway.} Make it official, October 2 off.
  sign me up for a week of vacation starting november 2? {my doctor says i need a rest}
  pls book me of on fri 30 oct
  I want to register my free days from 16 to 20 November.
  {I don't know where the form lives.} Can you send in a day off for me for 12 October?
  stick me down for hols 7 to 11 december, {we found a hotel for $90 a night}
  Kindly apply my leave for 10th and 11th November, {there is a function at home}.
  Yes those days, please send it to whoever has to say yes.
  {Tomas can't get into the computer.} Put him down as away on October 15.
  block out 4 december for me as a stay at home day off
  Go ahead and ask for 19 to 21 January off for me.
  {I'd lose them at New Year otherwise.} Book me off 14 to 18 December.
  put in the paper for my vacation, oct 5 thru 9 {jonas says he will cover}
  Reserve for me the rest days 23 and 24 November, please.
  {My son has the dentist.} Put me down for [the afternoon of 8 October](half) off.
  ok im sure now, send the days off thing in
  Pop me in as away next Friday, would you love?
  enter that i wont be at work nov 17 and 18, vacation? {were painting the baby room}
  {No need to tell me how many I have left.} Just book the 27th of October off.
  Please mark my vacations for 11 to 15 January.
  could you file the asking-for-time-off thing for october 29
  Put Maya down for her holidays, 2 to 4 December, {she asked me on the stairs}.
  lock in oct 13 as my day off before i change my mind
  {We're going to my in-laws in Mexico, no work involved.} Submit Nov 23-25 as vacation.
  send my boss the proper request for me being off on 20 november
  I've made my mind up, book the week of 12 October as time away.
  log me as off on sept 24 please and thank you, {the insurance man is coming about the roof}
  {First holiday in two years!} Put 9 to 20 November through for me.
  schedule me a day of no work on 1 december
  do it
  do it please
  ok do it
  yes do that
  great, do it
  go for it
  fine, do it then
  lovely, book that
  grand, put that in
  perfect, send that off
  make it happen
  lock it in
  yep put it through
  sounds good, request it
  Book November 2-6 off for me.
  go ahead and book it
  submit it
  ok do it, put it in
  please request pto for oct 19-21
  Put me down for next Friday off
  file a vacation request dec 14 to dec 18
  Yes, send the request to my manager.
  lock those dates in
  book 9/25
  Kindly apply leave for me from 12th to 14th October.
  can you submit the week of nov 16 for me
  Could you put through 3 days' annual leave starting 5 October, please?
  sounds good, request those days
  great lets book that
  I'd like to formally request 21-24 December as holiday. Please submit.
  log a vacation day for monday
  enter pto 10/8 and 10/9
  chuck in a leave request for the 30th would ya
  Stick me in for the last week of October, cheers
  bok nov 12 off pls
  sumbit my time off for dec 3-4
  Right, I've talked it over at home and we're definitely going, so please get the request in for 9 to 20 November before I change my mind.
  {Priya already said yes on Thursday} so just put oct 26-27 in the system
  the concert is {on the 14th}, book me off the 15th of october
  book {nov 5, sorry} nov 6
  Not {the December dates}, submit the November ones.
  book a half day for [friday](half)
  Request Oct 13-15, with [the 15th](half) as a half day.
  put in [the morning of 2 Oct](half) as leave
  book [every friday](unknown) in october off
  submit dec 7-11 as [unpaid](unknown) leave
  put me down as [sick](unknown) today
  Book [3 hours](unknown) off on Tuesday
  raise a leave application for 23 and 24 nov
  create a PTO request for Jan 4-8
  new time off request: 28 sep - 29 sep
  Make it official.
  perfect, file that one
  reserve christmas week as vacation for me
  Schedule my vacation for February 8 through 12.
  mark me as on holiday 1 october
  i want to book time off
  Book me some leave please
  start a vacation request
  I need you to submit a week off for me
  send it off for approval
  yep that works, get it booked
  alright pull the trigger on those dates
  Take the first option and book it.
  go with the second week you suggested and submit
  please to register my holidays from 7 december until 15 december
  do the needful and apply 2 days leave from tomorrow
  hi! could you pop 16 October in as a day off for me? ta
  Thanks for checking. Please go on and request it.
  my landlord is doing the floors and i have to clear out anyway so i might as well take a break, sign me up for pto nov 9-11
  Flights are bought, {$650} gone, no going back now. Put in my request for 30 Nov to 4 Dec.
  i've got {12 days} sitting there, use five of them for oct 5-9 and submit
  {Jonas is covering for me}, so you can book the 22nd and 23rd
  request tomorrow off
  add a vacation day on nov 25
  Set up time off for me from Wednesday to Friday next week.
  I know it's short notice but submit it anyway
  book it even though it needs the extra approval
  ok ok just put the request through
  Would you mind lodging my annual leave for 11-22 January?
  apply for leave oct 30
  pto request nov 18-20, submit
  Let's do Dec 9-11. Send it in.
  record 40 hours of pto starting october 12
  I've decided on the week of the 19th, please file
  yes please book those days off
  get me thanksgiving week booked
  I keep forgetting to do this and my manager has reminded me twice now, so can you just enter 2 October as vacation for me
  place the request
  Confirm the booking for those dates.
  block off dec 28-31 as pto and send it to my boss for signoff
  fire off that leave request
  i'll take them, book
  Book Maya off for October 12-16.
  submit nov 2-4 for jonas
  Put in a vacation request on behalf of Tomas Silva for next Thursday.
  go ahead and book it for her
  file those dates for him please
  Sofia's laptop is dead and she rang to ask me to enter her holiday, so please put her down for 21-25 September.
  log pto for E-1041 on 10/2
  Owen needs Dec 14-18 entered as annual leave, can you do that
  request friday off for marcus
  kindly apply leave for Priya Raman on 9th and 10th November
  book her in for the week of oct 26
  He's confirmed the dates, submit the request for him.
  {not for me,} for Maya: book nov 19-20
  {Priya asked me} to put in Oct 7 for Owen, please do
  enter a half day on [sept 18](half) for Weber
  book tomas off [each monday](unknown) until december
  put [one of my reports](other) down for leave on oct 5
  Create a time off entry for Marcus Doyle, 4 to 8 January.
  pls add 3 vacation days for sofia from nov 11
  Since it passes, get Jonas's week submitted.
  mark Rodriguez as on pto tomorrow
  Morning! Please lodge 23-27 Nov for Owen, he's out on site with no access. Thanks a mil
  she wants the 16th, send the request in for her
  maya forgot to file her day off for monday can u put it in
  Book {Marcus, I mean} Tomas for 1-2 December
  register vacation of Jonas from 19 to 23 october
  submit his christmas leave, dec 21 to 24
  put that through for Sofia
  Tomas was off {in August} already but that's fine, book him Oct 29-30
  make a leave request for priya
  Get her booked off next Wednesday.
  exam's {on the 20th}, put in nov 18-19 for me
  {Sofia} has agreed to swap, so submit my leave for 3-4 December.
  skip {the monday}, just book oct 13-16
  I was going to do {two weeks} but file only 9-13 Nov.
  in-laws arrive {from Mexico on Saturday}, request sept 21 off for me
  {Operations} signed off on cover, please enter Marcus's holiday for 26-28 Oct
  owen's back {on the 9th} and wants one more break, book him nov 25
  {Jonas reminded me} I never filed it. Put 2 October in.
  My sister's wedding is {on October 17} and I'm a bridesmaid. Please book October 15 and 16 off for me.
  Please book next Friday off for me.
  I spoke to {Priya} {this morning} and she's fine with it, so go ahead and submit November 2-6.
  great, please submit that request
  We've paid for the flights {to Lisbon} now so there's no going back. Can you put in my vacation for October 19-23?
  Submit a PTO request for December 14-18.
  the movers are confirmed for {8am} so i definitely need the day. book sept 30 off please
  ok book those days for me then
  My parents land {on the 20th} and are staying {three weeks}. Put in a request for December 21-24, please.
  I'd like to book annual leave from 9 to 13 November.
  Tomas is out at a customer site {all week} and asked me to do this for him. Please book him off October 26-28.
  Can you put in a time off request for October 8?
  My daughter's school play is in the afternoon and I promised I'd be there. Book me a half day on [December 10](half).
  perfect, go ahead and request the week after
  Hi, I've been meaning to do this {since August} and keep forgetting. Please submit my holiday request for 28 to 31 December.
  request pto for nov 23 to nov 25
  {Marcus} has agreed to cover my tickets while I'm gone, so please go ahead and book the 12th to the 16th of October.
  Yes please, book it for her.
  My cousin's engagement is {in Pune} and I have to travel. Kindly apply leave for me from 18th to 20th November.
  Put me down for vacation on the 2nd and 5th of October.
  I checked with my husband and those dates work for him as well. Please send the request in.
  Book three days off starting October 21.
  got the dentist and then the vet on the same day so im just going to take it off. put in pto for thursday
  that works, send the request to my manager
  Maya's phone broke while she was travelling and she messaged me from her sister's. Can you submit September 21 and 22 as vacation for her?
  Please enter a vacation day for me on Monday.
  We got the cottage for {£450}, which is a steal. Book me off 26 to 30 October please.
  ok let's go with the second option, book that week
  I was going to wait {until October} to decide but I really need the break. Submit a request for the week of September 28.
  I want to submit a leave request for January 4 to 8.
  My son has his graduation {in Boston on the 12th}. Could you book December 10 and 11 as PTO for me? Thanks!
  book off christmas eve for me
  Jonas and I went over the schedule and agreed on his dates. Please put in November 16-20 for him.
  alright, submit the shorter one then
  I've got a friend's fortieth {on the Saturday} and I know I won't be fit for much. Book Monday 19 October as holiday.
  Could you request October 13-15 off for me?
  our nanny is away {for two weeks} and my wife is taking {the first}, so please book me off nov 9-13
  Go ahead and book the time off.
  Thanks for checking all that. I've told the team I'll be away, so please make the request official.
  Please file a vacation request for Sofia for December 3 and 4.
  I have {14 days} left and I don't want them going to waste. Please book December 14 to 23.
  sounds good, can you book the Friday too
  My mother is coming {from Vietnam} first time and I want show her the city. Please make request for 5 to 7 October.
  Schedule PTO for me from February 8 to February 12.
  The launch got pushed {to November}, which frees me up. Put in October 5-9 as vacation for me.
  yes submit it with those dates
  We're driving up to my in-laws' and want to beat the traffic. Book [the afternoon of November 24](half) and all of the 25th.
  I need to put in for a day off on the 29th.
  Owen told me at standup he forgot to log his trip {to Seattle}. Please enter October 1-2 as PTO for him.
  ok put in the request for him please
  I'm having the windows replaced and have to be home for the fitters. Can you book 6 October as annual leave?
  Book my vacation for the first week of March.
  I know it needs an extra sign-off because it's long, but it's our honeymoon. Please submit January 11 to 29 anyway.
  cool, book the November dates
  heading down the coast with the kids for the school hols, can you pop in a leave request for 28 sept to 2 oct
  Please apply for two days' leave for me, 15 and 16 October.
  I first thought of {the 9th} but {Sofia} is out that day. Book the 16th of October for me instead.
  then just book the three days I can have
  My evening course has its exams soon and I want a clear run at it. Submit PTO for November 30 through December 2.
  Can you book me a week off from October 26?
  I'm starting physio and it's always the same slot. Please book [every Tuesday morning](unknown) off in October.
  fine, request the earlier week for her
  It's our anniversary {on the 7th} and I've booked a hotel {in San Antonio}. Please put November 6 in as a vacation day.
  add pto for 10/22 and 10/23
  My manager {Priya} said to get Christmas requests in {by Friday}. Mine is December 21 to January 1, please submit it.
  I'm happy with that, please book the leave.
  I've finally talked my dad into a fishing trip and I'd like to get the days in before he changes his mind. Can you book some time off for me?
  Send in a holiday request for me for tomorrow.
  [One of my reports](other) is stuck at the airport and asked me to log Monday as vacation for him. Please put it in.
  and book the 27th off as well please
  put in a floater for Nov 13
  submit my floating day for the 4th of December
  bk it
  book fri off
  pls submit oct 12-16
  put in pto nov 3
  k send req
  yep bok those
  pto req 21->23 sept, submit
  log nxt mon as pto
  go ahd n file it
  lock in dec 28-31
  sbmit 2 days frm oct 8
  put me dwn 4 tmrw off
  book [fri](half) half day
  req wk of nov 16 off thx
  enter vacay jan 4-8
  gr8 put it thru
  book {13th no} 14th oct
  {priya ok'd it} submit 5-7 oct
  add pto 10/30 asap
  new req: nov 23-25
  send 2 mgr 4 approval
  same dates, book
  mark me off thurs pto
  {dentist on 2nd} bk oct 1 off
  do the req now pls
  Please reserve me the vacations from 5 to 9 October
  Make the solicitation for those days
  Yes, send the petition to my chief
  Put me free the Friday 25
  Kindly apply leave for me on 19th and 20th October
  Please do the needful and submit the same
  Raise one leave request for coming Monday
  Help me apply November 2 to 6 annual leave
  Can, you directly submit
  just now that dates, help me book
  Make please application on vacation from 14 December on five days
  Write me down day off on Thursday
  Good, formalize it
  Register for me a vacation the day 8 October
  I want you present the request now, 16 until 18 November
  Mark my ferias for 21 to 31 December please
  Is perfect, you can to launch in the system
  Annotate [the 23](half) as half day of vacation
  Book for me {the 10, pardon,} the 11 of November
  {Already I spoke with Priya}, so introduce the request for next Friday
  Go ahead and apply it itself
  I am decided, ask these days for me
  Raise the demand of leave for tomorrow, and thank you
  {My sister comes 3 October}, put vacation 5 and 6 October
  Tramit my days off of 26 to 28 October
  back to the trip, go ahead and request those days
  great, send it to my manager
  ok now put the request in for those november days
  Book [sick](unknown) leave for 14 October
  please log a [sick](unknown) day for today
  request [sick](unknown) leave from Nov 2 to Nov 4 {for my operation}
  book Friday as a [volunteer](unknown) day
  put 3 November in as [study](unknown) leave
  submit [bereavement](unknown) leave for Monday to Wednesday
  book thursday off as [toil](unknown)
  Apply [sick](unknown) leave for tomorrow
  mark me off [sick](unknown) on Monday
  book it as [sick](unknown) leave instead
  {my cat is sick}, book Friday off for me
  {I'm volunteering at the school fair}, so please book 23 October off
counter_examples:
  time_off: |
    could i book nov 9-13 or would it be refused
    Don't submit it, just tell me if Oct 22 is OK.
    am I allowed to put in for next week
    if I requested Dec 1-4 would it go through
    is Maya able to book the 16th off
    I'm about to book flights {to Lisbon}. Would October 19-23 be OK to take off?
    Don't submit anything yet, I still need to talk to my wife. Is the week of November 9 possible?
  policy: |
    how do i book time off
    Where do I submit a vacation request?
    how far ahead do requests have to be put in
    can managers book leave on behalf of staff
    I'm new and haven't done this before. Where do I submit a vacation request?
    My manager is on leave herself. Who does a request go to in that case?
  list_time_off: |
    did you book it
    what have i booked so far
    Has Jonas put in his request for November?
    I was sure I'd booked the 16th for my sister's wedding. Did I actually submit it?
    ok and is it booked now?
  other_task: |
    book a meeting room for friday
    Submit my expense claim for the hotel.
    book me a flight to Denver on oct 5
    set my out of office for next week
    put in an order for a new monitor
    I'm visiting the {Dublin} office {next month}, please book me a hotel.
  open_ticket: |
    go ahead and put in a ticket
    submit a request to HR about [my missing payslip](text)
  approve_time_off: |
    go ahead and approve it
    sign off the days Tomas submitted
    Tomas has already put his request in and I'm happy with it, so go ahead and sign it off.
  cancel_time_off: |
    unbook next friday
    don't want that booking after all, take it out
  change_time_off: |
    rebook my october week for nov 2-6
    I booked October 15 but the wedding rehearsal is a day later, please switch it to the 16th.
  agree: |
    yes please
    ok sounds good
  draft_email: |
    write a note to [my manager](to) asking for [Nov 2-6 off](text)
