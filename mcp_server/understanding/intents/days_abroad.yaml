examples: |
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
counter_examples:
  policy: |
    what's the annual limit on working abroad
    Do weekends count towards days abroad?
    do unused abroad days roll over
    How many days can employees work from another country?
    what happens if someone exceeds the overseas limit
  work_abroad: |
    can i work 10 more days from spain in november
    Do I have enough days left to work from France Oct 5-16?
    Could Maya work abroad for 5 days next month?
    is 15 days working from japan ok for him
  balance: |
    how many days do i have left for holidays
    Vacation days Jonas has used this year?
    not abroad days, my pto, whats left
  balance_after: |
    how much pto will i have left after that trip
    After those days off, what's her vacation balance?
  people_list: |
    who has used the most days abroad
    work abroad days for everyone on my team
    Which of my reports are near the overseas cap?
  list_time_off: |
    which days was i on holiday this year
    when was sofia last off
  figures: |
    average [days worked abroad](unknown) by department
  floating_holidays: |
    how many floater days have i got remaining
