examples: |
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
counter_examples:
  time_off: |
    could i book nov 9-13 or would it be refused
    Don't submit it, just tell me if Oct 22 is OK.
    am I allowed to put in for next week
    if I requested Dec 1-4 would it go through
    is Maya able to book the 16th off
  policy: |
    how do i book time off
    Where do I submit a vacation request?
    how far ahead do requests have to be put in
    can managers book leave on behalf of staff
  list_time_off: |
    did you book it
    what have i booked so far
    Has Jonas put in his request for November?
  other_task: |
    book a meeting room for friday
    Submit my expense claim for the hotel.
    book me a flight to Denver on oct 5
    set my out of office for next week
    put in an order for a new monitor
  open_ticket: |
    go ahead and put in a ticket
    submit a request to HR about [my missing payslip](text)
  approve_time_off: |
    go ahead and approve it
    sign off the days Tomas submitted
  cancel_time_off: |
    unbook next friday
    don't want that booking after all, take it out
  change_time_off: |
    rebook my october week for nov 2-6
  agree: |
    yes please
    ok sounds good
  draft_email: |
    write a note to [my manager](to) asking for [Nov 2-6 off](text)
