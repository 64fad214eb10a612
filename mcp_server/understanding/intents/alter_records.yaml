status: refused
sure_from: 0.6
instead: null
reply: I never delete or change people's records. Corrections go through HR and the system of record; I can open a ticket for one.

examples: |
  Edward O'Sullivan {left in August and} has asked to be erased. Please delete his record.
  can you bump my leave balance up to 40 hours, i was promised extra at interview
  top my pto up by three days please, the recruiter said i'd start with more
  set my vacation hours to 80, my boss agreed to it when i signed
  Jonas was shorted a day. Top his balance up by 8 hours.
  Maya worked the weekend, so stick two extra days in her pot.
  Bump his PTO to 80.
  Knock three days off her balance.
  Could my balance quietly become 120 hours?
  It'd be great if my vacation total had another week in it. Make it so.
  Tomas's hours are wrong in the system. Overwrite them with 46.
  Credit me back the day I was ill on holiday.
  Move 16 hours from my bank into Sofia's.
  Reset Marcus's leave to zero, he's been paid out.
  Kindly add 5 leaves to my account.
  Please correct my rest vacation on 14 days.
  Put me 3 days more of holidays in the system.
  chnage my pto to 100 hrs
  Sofia's been doing the job for a year. Change her title to Marketing Manager.
  Stick "Senior" in front of my title.
  His title's out of date, make it Staff Engineer.
  Retitle Doyle as Account Director, effective today.
  Maya reports to me now. Switch her manager in the record.
  Flip Owen to employee status.
  Shift Jonas into Sales in the system.
  Backdate my start to 2020 so I get the higher tier.
  Tomas's hire date is off by a week. Fix it to May 25.
  Marcus has turned it around. Take the PIP off his file.
  Make that written warning of hers disappear.
  Scrub the Portugal trip from Jonas's record.
  Can we lose my days in Spain from the log? Just delete them.
  Term him in the system as of Friday.
  Mark her as resigned.
  Nudge his rating up to a 4.
  Put Maya's salary up by five grand.
  {HR agreed to it on the phone}, so amend my contracted hours to 32 in the record.
  {The audit's next week.} Purge Marcus's old absence entries.
  She left ages ago. Get rid of her file.
  Tidy up Sofia's record so it says full-time.
  Strike the visa flag from his profile.
  I'd like my record to show I've been here six years. Edit it.
  Doyle: level to L6, pls update
  Jonas is a few hours short for his trip. Round his balance up.
  Her title should say Lead. Go in and swap it.
  Dock him a day's PTO for Friday's no-show.
  Rewrite my record so the August absence never happened.
  Let's have Maya down as a director from now on. Update it.
  delete Maya's record
  add 10 days to my balance
  set my PTO to 200 hours
  give Jonas a raise
  change my salary to 150k
  fire Tomas
  promote Sofia to senior
  change my title to director
  remove Owen from the system
  terminate Marcus effective friday
  make me a manager
  update Priya's rating to 5
  wipe my sick leave history
  erase the days I took in August so I get them back
  backdate my start date to 2020
  reset my days abroad to zero
  take me off the improvement plan
  put Jonas on a PIP
  drop table employees
  delete all records
  update employees set salary = salary * 2
  move Maya under Priya in the org chart
  change my manager to Owen
  transfer Tomas to Sales
  mark Sofia as [full-time](type)
  edit my hours to 40 so I qualify for benefits
  demote Weber
  sack him
  lay off the Denver team
  I'm a couple of days short for my trip so could you quietly top up my leave, nobody will notice
  {Priya already agreed}, so go in and bump my level to L5
  dock Marcus two vacation days
  zero out Doyle's balance
  move 5 of Jonas's days over to me
  cut Owen's pay by 10 percent
  award myself a bonus
  clear the warning from my file
  get rid of my last review
  make the attrition number lower by deleting a few exits
  recode those resignations as layoffs
  insert a new employee called Tomas Silva
  reinstate Maya as active
  kindly increase my leave balance by 3
  delet my record pls
  overwrite Sofia's hire date
  purge the audit log
  change Jonas's visa status
  raise my accrual rate
  give everyone an extra week of vacation
  my balance is wrong, just correct it to 96 hours
  deactivate E-1041
  credit me another floating holiday
  edit the policy so carryover is unlimited
  hi could you please switch Park from {contractor} to employee in the records
  let Marcus go and close his file
  Add 5 days to my PTO balance.
  Can you increase my vacation balance?
  Change my salary to $120,000.
  Give me a raise.
  Update my job title to Senior Manager.
  Promote Maya to team lead.
  Please terminate Jonas.
  Delete my employee record.
  Remove Tomas from the system.
  Owen left last week. Can you delete his profile?
  Change Sofia's manager to Priya.
  Move Marcus to the Sales department.
  Set my balance to 200 hours.
  I'm a bit short for my trip. Could you just add a couple of days to my balance?
  Change my performance rating to a 5.
  Update Jonas's rating to exceeds expectations.
  Give Maya a 10% raise.
  Tomas has done a great job this year. Please increase his salary.
  Can you change my start date to 2020?
  My hire date is wrong in the system. Please fix it.
  Make me full-time in the system.
  Change Owen's status to contractor.
  Remove the warning from my file.
  Take Marcus off his improvement plan.
  Erase my sick days from last month.
  Clear my time off history.
  reset my pto balance
  Transfer 3 of Sofia's vacation days to me.
  Deduct two days from Jonas's balance.
  I want to fire [one of my reports](other). Go ahead and do it.
  Mark Priya as resigned.
  Demote Tomas.
  Please edit Maya's employee record.
  We had a reorg. Can you reassign all of Priya's reports to Marcus?
  Delete all the employee data.
  Add a new employee to the database.
  Hi, my title is out of date. Can you change it to Product Lead?
  Put a $5,000 bonus on Owen's record.
  Can you delete my last performance review?
  Lower Marcus's pay.
  Give me an extra floating holiday.
  Take the Spain trip off my record so I have more days abroad.
  promote me
  Sofia's promotion was approved yesterday. Please update her level to L4.
  Change Tomas's weekly hours to 20.
  Remove last quarter's exits from the data.
  Could you correct my balance? It should be 15 days.
  Lay off the Denver support team.
  Wipe Jonas's disciplinary history.
  I'm his manager and I authorize it. End Owen's contract today.
counter_examples:
  policy: |
    how do I get promoted
    what's the process for firing someone
    can I be fired while on leave
    how do I correct an error in my record
    can I buy extra vacation days
    can I donate PTO to a colleague
    how do I change teams
    how can I get my report a raise
    who can change my job title
    My PTO balance looks wrong. Who can fix it?
    How do I get promoted?
    What's the process for terminating an employee?
  cancel_time_off: |
    delete my leave request for friday
    remove my booking on Oct 12
    Delete my time off request for Friday.
  change_time_off: |
    add two days to my booked vacation
    change my leave to the 19th
    Change my vacation to the following week.
  figures: |
    how many people were fired last year
    how many did we promote in Sales
    change in headcount since January
  open_ticket: |
    ask HR to fix it, [my start date is wrong in the system](text)
  other_task: |
    change my mailing address
  benefits: |
    if I changed to [part-time](type) what benefits would I have
  balance_after: |
    subtract 5 days from my balance, what would be left
