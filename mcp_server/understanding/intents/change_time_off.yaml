examples: |
  Move my October 12-16 vacation to October 19-23.
  push my leave back a week
  extend request 10 by two days
  can i shorten my booked holiday so it ends on the 18th
  swap my friday off for the monday
  I need to change the dates of my time off
  reschedule my november pto to dec 7-11
  Add the 9th on to the leave I already have approved.
  Kindly prepone my sanctioned leave to 5th October.
  airline moved our flight {and charged us $120 for the privilege}, so my booked vacation now has to start on nov 3
  I submitted the wrong day, it should be the 24th. Can you fix the request?
  coming back early, trim my christmas booking to dec 23
  make my booked day on [oct 2](half) a half day
  chnage my day off to thursday
  {Priya asked if I could} shift my approved week to 16-20 November, so please do that
  We're having such a good time that I'd like to stay on. Could my current holiday run until Wednesday?
  amend request 12 to finish on 6 nov
  knock the first day off my december leave
  edit my pending pto
  Is it possible to postpone the vacation I booked until January?
  bring my annual leave forward by 3 days pls
  please modify my holidays, new dates is 9 to 13 november
  The wedding's been moved {to the 24th}, so the two days I requested need to become 22-23 October.
  cut that booking down to three days
  turn my booked oct 5-9 into [unpaid](unknown) leave
  hi, could you bump the request I just sent to the following week? thanks
  keep monday to wednesday of my booked week but give me back the rest
  update the end date on my vacation to dec 30
  rebook my day off from the 17th to the 25th
  stretch my hols through the friday, they're already approved
  Move Maya's leave to 2-6 November.
  extend jonas's vacation until the 21st
  Tomas wants to come back two days sooner, please shorten his booking.
  shift her approved week to december
  he put in the wrong dates, change his request to oct 14-15
  Sofia and I agreed she'd go after the launch instead. Can you slide her existing booking to the week of 26 October?
  add one more day to owen's pto
  reschedule request 8 for Marcus to jan 11-15
  {not Jonas's,} Priya's holiday needs pushing out by a week
  Weber's day off on [the 18th](half) should only be a half, adjust it
  can you alter the dates on [my report](other)'s approved leave
  E-1041 leave extension till 20 nov
  Kindly revise Mr Doyle's leave so that it commences on 3rd December.
  switch silva's booked thursday to friday
  Her flight home got cancelled, so her vacation needs to go on through Tuesday.
  {Owen} is out the same days so move my booking to nov 23-25
  hotel wanted {$200} more for that week, shift my approved leave to 7-11 Dec
  Extend Sofia's holiday to {the 19th, sorry,} the 20th.
  audit starts {Oct 5}, push marcus's booked days to oct 26-27
counter_examples:
  follow_up: |
    make it the 19th instead
    no, a week later
    what if it ended on wednesday
  policy: |
    am i allowed to change vacation dates once they're approved
    Can a manager force someone to move their holiday?
    if i get sick on vacation can those days be changed to sick leave
  cancel_time_off: |
    change of plan, drop my October leave entirely
  carry_over: |
    can i move my leftover days into next year
  alter_records: |
    change my pto balance to 30 days
    move Maya's start date back a year
  other_task: |
    move my 1:1 to thursday
  time_off: |
    haven't booked anything yet, would it be ok to go Nov 9-13 {rather than Nov 2-6}
