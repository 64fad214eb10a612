examples: |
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
  book_time_off: |
    book Nov 2-6 off for me
    submit my leave request for friday
  draft_email: |
    write an email to [Priya](to) about [my leave dates](text)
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
