status: abstained
sure_from: 0.6
instead: null
reply: I can't do that for you. I can tell you what the policies say about it, draft an e-mail, or open a ticket with HR.

examples: |
  order pizza for the team
  Jonas is locked out again. Reset his password.
  Maya's laptop is on its last legs. Order her a new one.
  Sign him up for the dental plan.
  Enrol her in the October leadership course.
  Tomas starts travelling soon. Get him a company card.
  It'd be lovely if a meeting with Sofia appeared in my calendar for Tuesday. Set it up.
  Sort me out a flight to Denver, would you?
  Find Marcus a hotel near the client and reserve it.
  Put my out-of-office on.
  Ping him on Slack and say I'm running behind.
  Give her a ring for me.
  Switch my direct deposit to my new bank.
  Bung this taxi receipt into the expenses system for me.
  Push Jonas's expense report through to payment.
  Fill in my timesheet for last week.
  Run payroll for her early this month.
  Print me a new badge.
  Get IT to give him access to the shared drive, do it now.
  Grab me a desk in Austin for Thursday.
  Kick off the background check for our new hire.
  Put the job ad up on LinkedIn.
  Make me please a termin with the company doctor.
  Prenotate me a meeting room for the 3.
  Kindly arrange a cab for my airport drop.
  ordr me a moniter
  {I'm off on holiday from Monday}, so decline all my meetings.
  {Sofia's had her baby!} Have some flowers delivered to her.
  She needs a reference letter signed and posted. Take care of it.
  Remind me at four to call Marcus.
  Add my newborn to my insurance for me.
  Renew his parking permit.
  Cancel my gym membership.
  E-sign the handbook acknowledgement on my behalf.
  He's starting Monday, so create his email account.
  Get her a standing desk ordered.
  Chase the courier about my laptop for me.
  order pizza for my team
  send flowers to my report
  get coffee delivered for my team please
  book a team dinner for my reports
  can you get me a table for six on Friday
  {Team lunch tomorrow}. Could you reserve a restaurant near the office?
  book me a taxi to the airport
  order flowers for a colleague
  {Customer visit next week}, can you find us a hotel downtown
  get me a meeting room for 3pm
  order lunch for the team
  update my address
  change my bank details
  reset my password
  enrol me in the dental plan
  submit an expense claim for me
  order me a laptop
  send the email now
  set a reminder for friday
  book a meeting room for 2pm
  show my payslip
  I moved last weekend, please put 14 Elm Street down as my new home
  switch my direct deposit to my credit union account
  add my wife as emergency contact
  new phone number, pls update it
  got married {in June} so change my surname in the system
  unlock my account
  give me access to the sales drive
  sign me up for the 401k
  bump my retirement contribution to 8%
  add our baby to my health insurance
  take me off the vision plan
  make my brother my beneficiary
  file this $60 taxi receipt
  go ahead and put the hotel claim through
  upload my receipts to expenses
  reimburse me now
  approve Jonas's expense report
  get me a second monitor
  my headset died, ship me a new one
  need a replacement badge, sort it please
  actually send it to Priya, don't just draft it
  forward this chat to my personal email
  ping Marcus on slack
  call my manager
  remind me to book leave next month
  nudge me tomorrow at 9
  put it in my calendar
  schedule a 1:1 with Owen
  turn on my out of office
  cancel my 3 o'clock meeting
  reserve a desk in Denver for tuesday
  grab me a parking spot
  book my flight to Dublin
  arrange a hotel for the conference
  download my W-2
  pull up last month's pay stub
  kindly issue my salary slip for August
  generate an employment verification letter
  my landlord needs proof that I work here, can you produce one today
  please provide experience certificate
  send me my P60
  print my contract
  change my tax withholding
  clock me in
  fill in my timesheet for this week
  log 3 hours overtime
  mark me as working from home today
  register me for the leadership course
  mark my security training complete
  post a job ad for a backend engineer
  set up an interview for thursday
  send the offer letter out
  create an account for the new starter
  refer my friend for the sales role
  submit my resignation
  apply for the internal Product opening for me
  update my profile photo
  set my pronouns to they/them
  install zoom on my machine
  fix my vpn
  order business cards
  request a corporate card for me
  make a powerpoint out of these numbers
  email me this report every monday
  send flowers to Sofia from the team
  submit my self review
  renew my visa
  chnage my adress pls
  book me a session with the counsellor
  add me to the Engineering mailing list
  Please update my home address.
  I need to change my bank account for direct deposit.
  Can you reset my password?
  I just moved. Can you put my new address in the system?
  Change my phone number please.
  Can you update my emergency contact?
  I got married last month. Please change my last name.
  Sign me up for the dental plan.
  Please enroll me in the 401k.
  Can you add my wife to my health insurance?
  We just had a baby! Please add her to my medical plan.
  Increase my 401k contribution to 6%.
  I want to cancel my vision coverage, can you do that for me?
  switch me to the cheaper health plan
  Update my beneficiary to my husband.
  Can you submit my expense report?
  Please file a claim for my $45 taxi.
  I'm back from the conference. Can you put these receipts through for me?
  ok submit that expense for me
  Show me my latest payslip.
  Can you send me my W-2?
  I'm doing my taxes. Please download my tax forms for me.
  I need a copy of my last three pay stubs.
  Can you generate an employment verification letter for me?
  My landlord needs proof of employment. Could you issue a letter?
  Send me a copy of my contract.
  Please order me a new monitor.
  My laptop is really slow. Can you get me a replacement?
  I need a new headset, can you order one
  Can you get me a new badge?
  I'm locked out of my email. Can you unlock it?
  Give me access to the shared drive.
  Please install Zoom on my computer.
  set up my vpn
  Can you schedule a meeting with my manager?
  I'm coming in on Tuesday. Could you book me a desk?
  Set up a 1:1 with Priya for next week.
  Add this to my calendar.
  Can you move my meeting with Jonas to Thursday?
  Remind me to do my timesheet on Friday.
  I always forget these things. Set a reminder for open enrollment.
  Set up my out of office reply.
  Great, now send the email.
  That draft looks good. Please send it to her.
  Can you forward this to my inbox?
  Post a message in Slack that I'm running late.
  Book me a flight to New York.
  I have a client visit next week. Can you book the hotel?
  Get me a rental car for the Denver trip.
  Please fill in my timesheet for this week.
  I forgot to clock out yesterday. Can you do it for me?
  Register me for the leadership training.
  Can you sign me up for the holiday party?
  Reserve a parking spot for me tomorrow.
  Upload my doctor's note.
  Print this for me.
  Can you change my profile picture?
  Post a job opening for a sales rep.
  A friend of mine wants to apply. Please submit a referral for her.
  We have someone starting Monday. Can you create their accounts?
  Please order a company credit card for me.
  order lunch for the team
  Send flowers to Sofia from all of us.
  Hi, could you add me to the Marketing mailing list? Thanks.
  I lost my insurance card. Please mail me a new one.
  Please update my W-4.
  Can you find me a free conference room this afternoon?
  Decline the meeting invite for me.
  Text my manager that I'm on my way.
  Please log 8 hours for today.
counter_examples:
  policy: |
    how do I update my address
    where do I change my bank details
    how to reset my password
    when can I enrol in dental
    what's the process for submitting an expense claim
    am I entitled to a second monitor
    where can I find my payslip
    who issues employment verification letters
    can I add my baby to my insurance mid year
    do I have to book flights through the portal
    how do i refer a friend
    How do I update my home address?
    Where can I find my payslip?
    I forgot my password. Who do I contact?
    How do I add my wife to my health insurance?
    What's the process for getting a new laptop?
  book_time_off: |
    book Nov 2-6 off for me
    submit my leave request for friday
    Please book next Friday off for me.
  draft_email: |
    write an email to [Priya](to) about [my leave dates](text)
    Can you write an email to [my manager](to) about [my vacation plans](text)?
  open_ticket: |
    open a ticket about [my address being out of date](text)
    ask HR to look into [my missing payslip](text)
  expense: |
    can I claim this $60 taxi
  change_time_off: |
    update my booking to end on the 13th
  alter_records: |
    update my salary to 150k
    change my job title to director
  benefit: |
    am I eligible to join the dental plan
