label: Count the days of work abroad
tool: get_days_abroad
takes: [person, on_or_after_trip]
continues: [work_abroad]
or_policy: true
beyond:
  policy: [longest, in a row, at a time|stretch, one|single|per trip|go|stay]

examples: |
  {after my Portugal in july,} how many days remain me for working in other country
  {I was already in Spain in may with laptop,} what rests me of the days to work outside
  {since my Italy of the spring,} how much I have still for making my job from foreign land
  how many abroad days do i have left
  How many more days is she allowed?
  how many abroad days do I have left?
  what remains of my days for working overseas
  How much of his foreign working allowance has Tomas still got?
  How many days I have still for working in foreign country after my {Portugal} travel?
  Since I came back from {Spain}, what rests of my days for work outside?
  After the stay in {Mexico}, how much remains me to work from other country?
  I heard Jonas Weber in support did, how long was he there
  how many of my 30 days are still free
  what's unspent of my thirty overseas days
  how much of the 30 day abroad limit have i not touched
  if i did canada oct 5 to 14 with my laptop how many foreign days would i have left after
  {i did my job from portugal in the summer.} how many more days am i allowed to do that kind of thing
  abroad days left for me?
  days i can still work from overseas?
  how many work-from-abroad days have I got left
  what remains of my work-from-overseas days
  any work-from-another-country days still unspent for me?
  How many days abroad have I got left?
  how much of my overseas allowance is gone
  Which countries have I logged work days in?
  {Lisbon was lovely in July.} How many work-abroad days did I burn?
  what's my tally for working overseas
  Am I near my limit for days abroad?
  How many foreign workdays stand me still open?
  {Mam's not well, back in Cork.} Have I any abroad days in hand?
  Jonas's days abroad, used and remaining
  how many wfa days hav i used
  Kindly tell my balance of work-from-abroad days.
  {I know Spain caps a stay at 21.} How many days have I left overall? Working abroad, I mean.
  Has Maya used up her workation days?
  How many days of work in the exterior I already spent?
  When do my days abroad free up again?
  {Tax adviser wants a number.} How many days did I work outside the US?
  what's left on my abroad clock
  Is there anything left of Sofia's thirty days overseas?
  Count up my days working out of the country
  {The notice bit I understand.} How many abroad days remain for me?
  Have I blown through my international days?
  Weber, overseas days consumed?
  How many days me remain for smart working from abroad?
  {Partner's been posted to Toronto.} How many work-abroad days can I still draw on?
  bring up my work abroad day count
  Did my spring stint leave me any days abroad?
  where am I at with the overseas quota
  Tomas {is homesick.} How many days abroad has he clocked?
  Do I still have a fortnight of abroad days?
  my remaining days for working from another country
  {Planning next summer early.} How many abroad days will I have on 1 June?
  How many of the 30 have I eaten into by working overseas?
  am i out of abroad days
  How many days have I racked up working from Spain?
  {Priya says I'm cutting it fine.} What's my count of days abroad?
  Has Marcus touched his work-abroad days?
  I lost the overview, how many abroad days have I consumed?
  nomad days left 4 me
  {Two trips already this year.} What have I left for working abroad?
  How many overseas working days are lying unutilised with me?
  tot up her days worked abroad
  {Not asking about PTO.} My balance of days abroad?
  What's the damage so far on my work-from-abroad days?
  How many days outside the country do I have on record?
  {Flights to Rome are dirt cheap.} Any abroad days left in my tank?
  Rodriguez: how close to the abroad cap?
  Is my allowance for working abroad spent?
  How many days I have worked from other country in last twelve months?
  {My request got bounced for short notice.} How many abroad days do I still hold?
  give me my used figure for overseas work
  how many days have i done my job from another country so far
  {I was at my mum's in Spain with the laptop last year.} How many of those out-of-country work days have I used?
  how many more days am i allowed to work from outside the country? {my holidays are all gone}
  Have I used up my working-from-other-countries days?
  {I don't mean vacation.} The days where I work but in a foreign country, how many are left for me?
  what does the computer say about my days working in other countries, {my boss thinks ive done too many}
  How many days I have already worked in the exterior?
  {Jonas keeps going off with his laptop.} How many days has he worked from other countries?
  any of my laptop-in-another-country days still going
  hw many days hav i workd outside the US
  When did I last do my job from a different country?
  {Someone said there's a limit of 30.} How close am I with my days working overseas?
  count up the times i worked from outside america {im filling in a visa form}
  How many days are still open to me for working in the Ausland?
  {No trip planned yet.} How much working-from-abroad time do I have to spare?
  which countries have you got me down as working from
  Has Maya any days left for working outside the country?
  if i work from Canada oct 5 to 9 how many foreign work days will i have left
  {My tax man is asking.} How many days did I work from another country in the last twelve months?
  out of country working, how many days I have finished till now
  am i near the top of my days for working from far away countries
  {I've plenty of holiday, that's not it.} How many work-in-another-country days have I got?
  whats left of my days for taking the job overseas
  Did my two weeks working in Ireland get counted, what's my total abroad now?
  {Sofia's family is in Italy.} How many days can she still spend working outside the country?
  tell me how many of the foreign working days are gone for me
  how many of the 30 days abroad remain after that
  how much of her 30 abroad is left
  his overseas days so far
  her days worked abroad
  the abroad days Maya has left
  what's left of his overseas quota
  plus my remaining days abroad
  how many abroad days that would leave her
  what that trip leaves of my overseas allowance
  the tally of Jonas's foreign working days
  has he any abroad days spare
  is she out of workation days
  has Jonas maxed out working abroad
  how close is he to the abroad cap
  where has Maya worked overseas
  when did he last work abroad
  when do her overseas days come back
  how many did his Portugal stint use
  has Tomas ever worked from another country
  would she have any abroad days after
  does that wipe out his days abroad
  abroad days left once she's home
  her work-from-abroad count today
  his abroad days as of 1 March
  the countries she's worked from
  how many foreign days has he consumed
  how many days in the exterior she has still
  his outland working days, how many left
  jonas abrod days
  maya overseas used?
  what remains of my thirty overseas
  days abroad in hand afterwards
  {She's eyeing Italy next.} Abroad days left for her?
  {Tax wants to know.} His days worked overseas?
  {He's always in Lisbon.} How many abroad days has he used?
  {I'd like a second trip.} How many days abroad remain after?
  {Never mind her PTO}, her overseas days
  Jonas is asking how much of his overseas working quota he's eaten up.
  Maya wants to plan next year. How many work-abroad days has she still got?
  Pull Marcus's days worked outside the country.
  Pull up where Jonas has worked from overseas and for how long.
  {Tax needs it by Friday.} Give me Maya's foreign workday tally.
  Sofia emailed HR to ask if she's used any of her work-from-abroad days.
  Tomas is anxious about immigration. Has he logged any days working abroad?
  I've Maya on a call. She wants to know when her abroad days free up again.
  Jonas did a stint {in Portugal} over the summer. How much headroom does he have for working abroad?
  How close is he to the overseas working ceiling?
  dig out her workation days
  Weber intl remote days used?
  How many workation days are left in my pot?
  Have I maxed out my working-from-abroad days?
  What's my running total of days worked overseas?
  How many foreign working days have I still open?
  How many days of smart working from abroad remain to me?
  How many days I already consumed of work from the exterior?
  Kindly share how many work from abroad days are balance for me.
  hw many abroad wrk days hav i used
  {My PTO's fine, I checked.} How am I doing on the work-abroad count?
  {My accountant is doing my return and asking about residency.} How many days did I work outside the US?
  How many days of working abroad do I have in hand? {My dad's care home is in Cork.}
  {I expensed nothing and took no leave for it}, but how many days did my overseas working add up to?
  Say I work from Italy 2-6 November. What does that leave of my abroad days?
  Maya would work from Canada Oct 19-23. How many overseas days would she have after?
  Suppose Jonas does five more days working from Spain in November. What's left of his abroad quota?
  What will my work-abroad count be on 1 April?
  Maya's asking how many abroad days she'll have available on March 15.
  [Someone on my team](other) wants to know his remaining work-abroad days.
  Compare Maya's and Jonas's days worked overseas.
  {Marcus claims he's used none.} What about me, how many nomad days have I clocked?
  Any wiggle room left in my 12-month allowance for working abroad?
  Show me the log of my stints working in other countries.
  Marcus travels a lot for fun. Does the record show him working abroad at all this year?
  Tot up my overseas working days, would you?
  Jonas wants another go next summer. How much of his work-abroad allowance is spent?
  {Mobility team's asking.} Pull Sofia's count of days worked from other countries.
  What's left on my meter for working overseas?
  Maya thinks her Spain stint has dropped off by now. How many work-abroad days count against her?
  How many work-abroad days do I have left?
  abroad days remaining
  how much of my overseas working allowance have i used
  Which countries have I worked from this year?
  my days abroad
  I did a stint {in Portugal in the spring} and honestly lost track. What's left of my international remote days?
  have i maxed out working from other countries
  Where do I stand against the work from abroad cap?
  how many more days can i work outside the us
  Kindly share the count of days I have worked from foreign location.
  work from anywhere balance pls
  how many abraod days hav i got
  After that trip, how many days abroad would I have left?
  Did my week working in Spain get counted?
  show my work abroad history
  when did i last work from another country
  Any workation days still in the bank?
  {Priya thinks} I'm close to the limit for working overseas, am I?
  how much days i already worked in other country
  Hi there, could you tell me my running total of days worked internationally? Cheers
  not my pto, the days for working abroad, how many left
  I'd like to know what remains of my quota for working out of the country before I start looking at flights.
  tally of my overseas remote days in 2026
  how long was i working from mexico
  Have I worked abroad at all in the last 12 months?
  if i do that stint how much of the abroad allowance is used up
  days used working overseas?
  What have you got on record for me working outside Ireland?
  my partner keeps asking if we can do another working trip and i have no clue how many of those days i have left
  Is there anything left on my international work counter?
  remind me where ive worked from abroad
  How close am I to running out of abroad days?
  {Jonas has 5 left}, how many work abroad days do I have
  I think I've used {about 12 days} working overseas but can you check the real number
  remaining foreign work days this year
  List my past remote stints in other countries.
  and how many days abroad does that leave me
  whats my nomad day count
  Do I still have days to work from overseas or did I burn through them all?
  For my tax return I need the dates and countries I worked from abroad.
  how many days did i work abroad last year
  am i over on my out of country working days
  Morning! Just after my work-from-abroad usage so far, thanks
  how many days have i got left to work from outside the country before december 31
  Pending balance of my overseas WFH days?
  ive been working from my parents place overseas on and off, whats it add up to
  wfa days left
  Would I have any abroad days spare once I'm back from that one?
  total time i spent working internationally
  Can you pull up how many of my days abroad are already approved or taken?
  how many days in canada are logged as me working
  I can't remember if I have any of my remote-abroad allocation left.
  check my overseas days
  {Finance asked me} how many days I've worked outside the country this year
  used vs remaining, work abroad
  How many days has Maya worked abroad this year?
  jonas abroad days left
  Has Tomas used up his work-from-abroad allowance?
  where has she worked from overseas
  How many more days can he work from another country?
  Sofia keeps popping up on calls from different countries. How many days is she at now?
  owen's international remote day count
  What's left of Priya Raman's overseas working quota?
  did marcus work from abroad in 2026
  {not Jonas,} Owen, how many days abroad has he used
  Is she near the cap for working outside the US?
  E-1041 days worked abroad
  After that stay, how many would he have left for working overseas?
  Payroll needs to know which countries Silva has worked in and for how long.
  how many days did maya work from spain
  Compare Maya's and Jonas's days abroad.
  how many abroad days does [my colleague](other) have left
  Before I answer her request I'd like to see how much overseas work she has already done.
  has weber gone over his abroad limit
  pls tell how many day Sofia was working in foreign country
  When was Doyle last working out of the country?
  his work abroad record please
  {Priya wants to know} how many workation days Tomas has remaining
  does she have any overseas days left
  I need Owen Park's work-abroad usage {for the Finance audit}.
  how many days has [one of my reports](other) spent working overseas
  marino days overseas used so far
  Would Maya have any abroad allowance left after that?
  Thanks. And what's Marcus's total for working internationally?
  show me the stints jonas did abroad
  I spent some time working {from Portugal in the spring} and didn't keep track. How many work-abroad days do I have left?
  My parents want me to visit again {at Christmas}. Before I promise anything, how many days abroad have I used?
  I'm doing my taxes and the accountant needs to know how many days I worked outside the country. Can you tell me?
  {Priya} thinks I'm close to the limit but I'm not so sure. How many days have I worked abroad?
  we're starting to plan a long visit to my wife's family. how many days of working abroad do i still have available
  I just got back {from Mexico on Tuesday}. What's my remaining allowance for working abroad?
  I've done a couple of short stints overseas and honestly they've blurred together. Which countries do you have me down as working from?
  My immigration lawyer asked for a list {by Friday}. Where have I worked abroad and on what dates?
  there's a flight sale on {until monday} and i need to know how many abroad days i have to play with
  I cut my last stay short by {three days} because my son got sick. How many work-abroad days does the system show as used?
  Hello, I was working from my home country for some time for my mother's treatment. Kindly tell how many days are balance for working abroad.
  {Jonas} said he's nearly used all of his and it got me wondering. How many overseas working days have I got left?
  I know I have {12 days of PTO}, that's not what I'm after. How many days can I still work from abroad?
  My partner is moving {to Berlin} {in January} so I'll be going back and forth. How much of my work abroad allowance is left?
  I only joined {in 2025} and I don't think I've ever used it, but can you check my days worked abroad?
  been a mad year with weddings all over the place and i worked through most of them. how many days abroad am i on now
  I'm filling in the request form and it asks for days already worked in another country. What should I put?
  Sorry to ask again, I lost the note I made {last week}. How many international remote days do I have remaining?
  my grandad isnt doing well and i might have to fly home at short notice. have i got any work abroad days left
  I thought I'd used {about 10 days} but my manager has a different number. What's my actual work-abroad total?
  The tax office sent me a letter about residency. I need the total number of days I've worked from other countries.
  Maya has asked me about another stint overseas. Before we talk {on Monday}, how many days abroad has she used?
  I took over this team from {Marcus} {in July} and don't have the history. How many days has Owen worked abroad?
  {Finance} is doing a tax review and asked me where Jonas has worked from outside the country. Can you pull that up?
  Sofia was {in Italy} for a good part of the summer. Does she have any work-abroad days remaining?
  tomas keeps mentioning going home {in december} so i want to be ready. how many abroad days does he have left
  I'm preparing for a 1:1 with Priya {tomorrow}. How much of her work-abroad allowance has she used so far?
  [One of my reports](other) travels a lot to see family and I'm worried about the cap. How many days has she worked abroad?
  We had a compliance reminder go round {on Wednesday}. Is Marcus anywhere near his limit for days worked abroad?
  he told me it was only {a week} but it felt longer. how many days did he actually work from abroad
  I'd like to keep some back for my sister's wedding {next June}. How many abroad days would I have left after this trip?
  That sounds good, but I also want to see my parents {in the spring}. How many work-abroad days would that use up?
  She's hoping to go again {around Easter}. If this one goes ahead, how many days abroad will she have remaining?
  My friends are renting a place {in Lisbon} and asked how long I could stay. How many days of remote work abroad do I have left?
  i switched from {Sales} to {Product} a while back and not sure my record came with me, how many days abroad have i logged
  How many days have I worked abroad this year?
  how many abroad days would that leave me
  How many more days can I work from another country?
  what's my work abroad balance
  Do I have any days left for working abroad?
  how many of my work from abroad days have i used
  Can you check my remaining days abroad?
  Show me my work-abroad history.
  how many days do i have left to work overseas
  Am I close to the limit for working abroad?
  Where have I worked from abroad so far?
  have i used any of my abroad days
  I'd like to know how many days of international remote work I have remaining.
  how many work abroad days does jonas have left
  Has Owen used up his days abroad?
  Which countries has Tomas worked from this year?
  check sofia's remaining days for working abroad
  how many has she used of her abroad days
  And how many days abroad would he have after that?
  would that use all my work abroad days
  so how many days abroad have i got left now
  How many abroad days does that trip count as?
  ok and how many overseas days has he already done
  Would I have any work-abroad days left afterwards?
  if i did that what would my days abroad total be
  What would that bring her days abroad up to?
  does she still have days abroad to use
  And Marcus, how many days has he worked abroad?
  how many abroad days are left once i come back
  Where did he work for those days abroad?
  thanks, and what's left of my work abroad allowance
  Including that one, how many days will I have worked outside the country?
  how many days abraod do i have remaning
  How many of my work-abroad days are gone?
  overseas working days left
  Have I got any workation allowance remaining?
  how many days have i clocked up working outside the country
  Where has Maya worked from abroad this year?
  am i near the cap for working abroad
  What's Tomas's tally of days worked overseas?
  did my time working in spain get counted and for how many days
  Remind me which countries I've logged in from for work so far.
  how much days i have still for work from other country
  I've a feeling I used most of it {in the spring}. What's my work-abroad balance?
  has owen used any of his abroad days
  Days worked abroad, Sofia Marino, 2026?
  {jonas has 10 left} how many abroad days do i have
  When did I last work from another country?
  have i maxed out my international remote days
  Kindly confirm my utilised days under work from abroad.
  who has more work abroad days left me or maya
  {The tax people are asking} how many days I've worked outside the country.
  whats left on her work from abroad counter
  If I worked from Portugal 5-16 October, how many abroad days would I have left?
  say i do two weeks working in italy whats left of the allowance
  After that stint, how many work-abroad days remain?
  would i have any overseas days left after 10 in mexico
  Suppose Maya works from Spain for a week in November. What's her remaining allowance abroad?
  abroad days remaining if i do nov 2-6 from france
  What would my days-abroad total be once I've worked from Canada 7-11 December?
  and how many days abroad would that leave him
  Assuming the Germany workation goes ahead, what have I got left for working abroad?
  if i spend 8 working days in ireland where does that put my abroad count
  Would three weeks working from India use up all my overseas days?
  take off five days for lisbon and how many work abroad days are there
  I'd like to keep some {for Christmas}. After working 19-23 October in Poland, how many abroad days would be left?
  whats tomas down to on abroad days if he works from brazil dec 1-12
  In case I work 15 days from Turkey, how many days of abroad will remain to me?
  once im back from working in japan for a week how much of the limit is left
  How much of my work-abroad quota would that trip eat?
  leftover workation days after a fortnight in greece
  Were Owen to work from the UK next week, how many foreign working days would he still have?
  if i cut it to 4 days in spain how many abroad days do i keep
  abroad days left
  intl wfh days used ytd
  my overseas wrk bal
  hw mny abrd days remaning
  maya days abroad used
  workation quota left 4 me
  abroad days left aftr tht trip
  countries i wrked frm this yr
  tomas abroad tally
  hit my abroad limit yet?
  days wrkd outside us so far
  jonas intl days remaining pls
  remote abrd count mine
  {spain was 8 days} abroad days left?
  {not pto, 40 hrs ik} overseas days left
  whr did sofia wrk abroad
  any foreign wfh days 2 spare
  How many days of work in the exterior remain me
  I already spent how many days working from outside the country
  From which countries I worked in this year
  My abroad work quota still have how many
  How much days behind border I already worked
  Overseas working days how many are pending for me
  How much remains to me from days of the work outside
  Maya how many days she has consumed of telework in the foreign
  After that travel, how many days of abroad will rest me
  Tomas this year in foreign country work how many day already
  I have exhausted my work from abroad limit or what
  Is left at Jonas some days for work from other country
  Count me please my days laborated abroad
  {In April I was in Portugal}, now how many abroad days I still dispose
  Owen in where he worked outside and how many days
  I passed already the maximum of days in other countries?
  {Priya wants to know} my used days of foreign working
  Kindly tell count of days I have worked from out of country
counter_examples:
  policy: |
    what's the annual limit on working abroad
    Do weekends count towards days abroad?
    do unused abroad days roll over
    How many days can employees work from another country?
    what happens if someone exceeds the overseas limit
    I heard the rules changed. What's the yearly limit on working abroad?
    do weekends count as days worked abroad
    how are days abroad counted when you fly midweek
  work_abroad: |
    can i work 10 more days from spain in november
    Do I have enough days left to work from France Oct 5-16?
    Could Maya work abroad for 5 days next month?
    is 15 days working from japan ok for him
    I think I still have {about 12 days} left. Can I work from Spain October 5-9?
    could she work another five days from italy in november
    Am I allowed to work from Portugal 5-16 October?
  balance: |
    how many days do i have left for holidays
    Vacation days Jonas has used this year?
    not abroad days, my pto, whats left
    I just got back {from Portugal} and lost count. How many vacation days do I have left?
  balance_after: |
    how much pto will i have left after that trip
    After those days off, what's her vacation balance?
    how many vacation days would that leave me
    How much PTO would she have after that trip?
    after a weeks holiday {in italy} how much pto is left
  people_list: |
    who has used the most days abroad
    work abroad days for everyone on my team
    Which of my reports are near the overseas cap?
    how many abroad days has each of my reports used
  list_time_off: |
    which days was i on holiday this year
    when was sofia last off
  figures: |
    average [days worked abroad](unknown) by department
  floating_holidays: |
    how many floater days have i got remaining
