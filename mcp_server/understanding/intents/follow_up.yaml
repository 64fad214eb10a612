examples: |
  and Tomas?
  no, November
  what about Spain
  make it through the friday
  what if only two weeks
  till the 13th
  how about the week after
  or the week before that
  ok then the 19th to the 23rd
  sorry I meant october
  {not the 5th,} the 6th
  hmm, try Dec 14-18 instead
  and if I came back a day earlier
  suppose I left on the wednesday
  just the monday then
  add the friday on as well
  drop the last day
  one more day?
  a week later?
  push it by two weeks
  same dates but in january
  same week next year
  2027 i mean
  only mon to wed
  with [the 10th](half) as a half day
  and if [friday](half) is only the morning
  just the afternoon
  half day only
  what if its 3 days rather than {5}
  lets say ten days
  shorter, like 4 days
  starting the 9th instead
  ending on the 20th
  actually {the wedding got moved from Oct 10} so it would be the 22nd and 23rd now
  oh wait {my sister lands on the 3rd}, so from the 4th instead
  ugh ok. flights are cheaper later anyway, how about 16-20 november
  my bad, typo, i ment the 12th {not the 21st}
  alright {since October is out}, early december?
  fine, first week of feb then
  kindly check same for 5th to 9th October
  could you try it again with the following monday
  and over thanksgiving week?
  wat about xmas week
  a fortnight instead?
  and the tuesday too
  without the thursday
  say I tack on another two days at the end
  bring it forward a week
  and if it were [unpaid](unknown)?
  what about as [sick](unknown) days
  or [every other friday](unknown)
  thanks! and the 27th?
  cheers, what about the one after
  Nov 2-6
  october 12 to 16
  from the 3rd until the 7th of december
  next friday
  tomorrow
  it would be 21-25 sept
  the dates are 11/9 - 11/13
  I was thinking the last week of October
  probably around March 8 for a week
  starting monday, for 3 days
  two weeks from oct 5
  14th dec
  oh sorry forgot to say, jan 4 through jan 8
  leaving on the 17th and back at my desk on the 24th
  5 days
  about three weeks
  not fixed yet but lets go with 19 oct to 30 oct
  2026-11-16 to 2026-11-20
  thurs and fri next week
  Portugal
  it's Italy
  in Canada
  from Mexico City
  I'd be in Lisbon
  at my parents place in India
  germany, 2-13 nov
  the country is Brazil
  france for 10 days
  and overseas?
  back to the {Spain} thing, what about December
  Japan instead?
  ok forget {Thailand}, how about Vietnam
  {not Austria,} Australia
  and if it's the UK
  same trip but Greece
  what if i went to Poland rather than {Turkey}
  hows about Ireland
  and from Canada, same dates
  plans changed, my partner's family is now meeting in Croatia so there instead
  somewhere in the EU then?
  keep the dates, swap the country for Netherlands
  Colombia any different?
  would Argentina be any better
  only one week there then
  if I stayed until the 27th?
  and a month?
  cut it to 15 working days
  I'd be working
  working, not holiday
  as vacation
  no it's a holiday, i wont be working
  remote work i mean
  the first one
  second option
  the latter
  no receipt though
  I do have the receipt
  and without a receipt?
  what if I lost the reciept
  what about $95
  it was actually 210
  sorry {not 80,} 180 dollars
  and if it was $60
  €140
  the amount was 320 usd
  45 bucks
  250 a night
  thats for two nights
  per night, not total
  it was a dinner
  for a hotel
  taxi
  and a $30 lunch?
  same but in New York
  what if it was from back in June
  it was on august 3rd
  about 50 days ago
  just dug out the bill and it says $78.50 {rather than 70}
  even if it's [for 4 people](unknown)?
  it was [with a client](unknown) though
  [including wine](unknown)?
  and with the tip it comes to 88
  if i keep it under 75?
  receipt is there, only it is from last month
  and Maya's?
  same for me
  what about mine
  and me?
  now Jonas
  Owen too please
  how about Sofia Marino
  {not Maya,} Tomas
  no i meant Marcus
  do the same for Priya
  E-1041
  Weber
  its for Sofia
  for myself
  I was asking about me {not Jonas}
  ok thats {Owen} sorted, next one is Marcus Doyle
  and for him?
  her as well?
  is it the same for Tomas
  ditto Silva
  and [my manager](other)?
  what about [my coworker](other)
  same question for [one of my reports](other)
  sorry wrong person, I keep mixing her up with {Sofia}, I wanted Maya
  in days?
  in hours pls
  and by december 31
  as of end of march?
  and at the end of the year
  what about on 1 nov
  and next year?
  how about by christmas
  dental?
  and vision
  what about the 401k match
  medical too?
  same for long-term disability
  short term one i meant
  {not dental,} vision
  ok {medical} is clear, and disability?
  health insurance
  and if I went down to [18 hours](hours)?
  at [32 hours](hours)?
  what if [part-time](type)
  say i was a [contractor](type)
  and as an [intern](type)?
  once I hit [3 years](service)?
  after [five years](service) here?
  and with only [6 months](service) in
  if she goes [full-time](type)?
  suppose he drops from {40} to [24 hours](hours) a week
  we've been talking at home about me doing [25 hrs](hours), does that change it
  even on [20 hours](hours)?
  and if i switch from {full-time} to [part time](type) in january
  hybrid then?
  and fully remote
  for adoption?
  as the non-birthing parent
  and for dads
  and his?
  and Tomas's?
  hers?
  what about for Owen, same thing
  and for part-timers?
  contractors too?
  does that go for interns as well
  same in Dublin?
  and in the Denver office
  what about in Ireland
  even during probation?
  and for a grandparent?
  what if it's an in-law
  and for international trips
  for managers as well?
  is it different for new hires
  and in 2027
  how about for remote staff
  and on weekends?
  by office
  just the voluntary part
  the year before?
  by department
  split by gender
  break that down by level
  now per team
  can you cut it by age band
  and by ethnicity pls
  per job title
  slice it by work mode
  employment type instead
  group by location rather than {department}
  by office and gender
  monthly
  quarterly please
  show it month by month
  as a trend
  over time?
  year on year
  can i get that per quarter going back to 2024
  same thing for 2025
  last quarter?
  Q2
  and q1?
  year to date
  trailing 12 months instead
  for the first half only
  since January
  how about the last three years
  just August
  {not this year,} last year
  sorry i should have said, {the board pack covers Q3 but} i need it for Q2
  as of June 30
  and a year ago?
  at the start of the year
  vs last year
  compared with the previous quarter?
  how does that stack up against Sales
  versus the whole company
  next to Marketing
  against plan?
  and Engineering?
  only Finance
  what about customer support
  now do Product
  ops?
  same numbers for HR
  narrow it to Austin
  Dublin only
  just remote folks
  and in new york
  company-wide
  overall, no breakdown
  everyone, not just {Sales}
  remove the {Denver} filter
  for my team
  and in Priya's org
  under Marcus only
  women only
  and for men?
  just the [full-time](type) staff
  among managers
  for L4
  only the under 30s
  software engineers specifically
  Sales and Marketing side by side
  {Engineering} looks fine, what about Operations
  interesting. {Finance will ask} so can I see the same for Denver too
  thanks thats useful, could you redo it for Product in 2025
  hmm that seems high, is it the same in Dublin
  involuntary?
  and voluntary only
  annualised
  annualized version pls
  median instead
  mean rather than the {median}
  as a percentage
  raw counts please
  the rate not the number
  and hires?
  what about exits
  same for promotions
  now tenure
  and engagement for the same group
  compa-ratio too
  retention instead of {attrition}
  and headcount for those
  by reason
  by source?
  top 3
  only the top five
  bottom two
  highest first
  sort it ascending
  flip the order
  which is the highest?
  and the lowest
  which one's worst
  biggest mover?
  show all of them not just {the top 5}
  drill into Engineering
  zoom in on Q4
  go one level deeper, by team
  within that, by level
  of those how many in Austin
  how many of them were women
  and what share is remote
  whats the change from 2024
  the difference between the two?
  go back another year
  extend it to 24 months
  roll it up by year
  Customer Support
  for Sales
  2025
  last 6 months
  the whole company please
  attrition, i mean
  the voluntary one
  calendar year
  back to the {attrition} numbers, by office this time
  going back to that earlier table, only Marketing
  pls do same but department wise
  location wise also
  brekdown by ofice
  and teh previous yr
  my VP is going to want this per quarter so could you rerun it that way
  sorry to be a pain, one more cut, by level this time
  only [night shift](unknown)
  just the [regretted](unknown) ones
  by [cost center](unknown)
  and for [Legal](unknown)?
  what about the [London](unknown) office
  [excluding](unknown) interns
  [without](unknown) Sales
  split by [nationality](unknown)
  only people with [under a year](unknown) here
  and the [forecast](unknown) for next year
  versus the [industry benchmark](unknown)
  [weekly](unknown)?
  for [high performers](unknown) only
  in [FTE](unknown) terms
  among [parents](unknown)
  could we look at it across the offices
  departments rather than {teams}
  any different for hybrid staff?
  what did it look like in 2024
  and the month before that
  so far this quarter?
  between March and June
  this time last year
  rewind to Q4
  give me that for each of the last 8 quarters
  lump them all together
  now the same split for leavers
  swap {pay} for rating
  plus time to fill
  can you add Finance to that
  put Denver beside it
  and the rest of the departments?
  largest to smallest
  limit it to ten
  who comes second, which department
  what's that in people
  referrals only
  how about at director level
  for Owen's group as well
  men vs women
  does it hold for [contractors](type)
  right, {Austin} I expected. and New York?
  that's more than I thought, {Priya} will want to see how it moved through the year so by month please
  ok good. leadership only cares about the people who chose to go, so voluntary
  same again [minus](unknown) the managers
  by [tenure band](unknown) if you can
  would that be ok
  is that ok?
  any problem with that?
  can she?
  can I?
  could he though
  is that allowed
  would that work
  does that work?
  doable?
  is it possible
  will that fly
  am I good?
  ok or not
  any issues?
  would that be alright do you think
  is that within the rules
  so can i or not
  that fine?
  allowed?
  would I be able to
  is this permitted
  reckon that's alright?
  would that be grand
  anything stopping me
  do you see a problem there
  will it be fine
  is there any objection for the same
  possible or no
  so is that a yes
  would it go through
  any chance?
  is he allowed to
  does she qualify then
  would i still
  are we good with that
  is that gonna be an issue
  hope thats ok?
  let me know if that works
  just want to check that's acceptable
counter_examples:
  time_off: |
    can I take Nov 2-6 off
    what about taking a week off in december, am i allowed
    is it ok if I'm off next friday
    and can Tomas take vacation on the 19th
    day off tomorrow possible?
    would it be ok to use pto oct 12 to 16
    pto dec 21-24?
    any problem with me taking annual leave the first week of feb
  work_abroad: |
    can i work from Spain in December
    what about working from Portugal for two weeks, is that allowed
    working remotely from Canada 2-13 nov ok?
    is Maya allowed to work from Italy
  balance: |
    my pto balance
    and how much vacation does Tomas have left
    Maya's balance?
    leave balance as of dec 31
    days left?
  balance_after: |
    and what would that leave me with
    how many would i have left after that
    balance afterwards?
    what's remaining if I take those
  book_time_off: |
    ok book it
    go ahead and put that in
    submit those dates
    great, request it for me
  change_time_off: |
    move my booked leave to the week after
    extend request 10 till the 13th
    shorten my approved october holiday by a day
  cancel_time_off: |
    cancel that
    actually withdraw it
  benefit: |
    do I get dental?
    am i covered for vision
    would I keep medical at [18 hours](hours)
    is Jonas eligible for the 401k match
  expense: |
    can I claim a $95 dinner with no receipt
    hotel was 250 a night, can i expense it
    $40 taxi reimbursable?
  days_abroad: |
    how many days abroad would I have left after that
    and how many overseas days have I used
  profile: |
    and who is her manager
    what's his title
    which office is she in
    when did he start
    her email?
  figures: |
    headcount by office
    voluntary attrition last year
    what about attrition in Sales this year, how bad is it
    hires by month 2025
    median pay by level
    top 3 exit reasons
    engagement in Dublin
    now show me time to fill by department
    promotions q2
    Engineering headcount vs plan
    tenure by gender
    how many people are in Finance
    open positions?
    offer acceptance rate year to date
  policy: |
    what about jury duty, do we get paid for it
    do part-timers get PTO
    bereavement leave?
    sick days
    hotel limit in New York
    can contractors work abroad
    what does dental cover
    dress code?
    is it ok to bring my dog to the office
    and when is payday
  why: |
    why not?
    what would work instead
    how come
    so what's the earliest I could
  metric_definition: |
    how is that rate defined
    does that measure include interns
    what does annualised mean
  people_list: |
    who are they
    which people are those, by name
    who else is off that week
  personal_pay: |
    and her salary?
    what about his pay
    and what does Tomas make
  personal_rating: |
    and his rating?
    what about her last review
  personal_details: |
    and her home address?
    how old is he
  agree: |
    that would be ok
    yes that works
  disagree: |
    no, leave it
    not that, never mind
  open_ticket: |
    ok raise it with HR then
  draft_email: |
    put that in an email to [my manager](to)
  off_topic: |
    what about the weather in Spain
    and who won the game
  group_overview: |
    tell me about Marketing
    overview of the Denver office
