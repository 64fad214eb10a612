examples: |
  How much PTO do I have?
  pto balance
  days left?
  how many vacation days have i got left
  What's my annual leave balance?
  Kindly let me know my leave balance as on date.
  hols remaining
  how much time off is in my bank
  check my balance
  Have I any holidays left at all?
  how many hours of pto are available to me right now
  whats my vacaton balnce
  Am I out of vacation days?
  how much leave have I used this year
  days taken so far
  What will my balance be on December 31?
  how much will i have saved up by march 1
  projected pto at end of november
  Hi there, could you tell me how many days I still have? Thanks!
  I've completely lost track of what I've taken, what with the move and everything, and the portal won't load. Where do I stand on holiday?
  how many days of holidays it remains to me
  gimme my pto number
  how much leave have i got up my sleeve
  Do I still have any paid time off?
  is my balance negative
  i think i'm running low on vacation
  Tell me my remaining entitlement.
  unused leave
  how much have i accrued so far
  What have I built up as of today?
  show me my time off in hours
  what's that balance in days
  how many leaves are pending in my account
  {Priya told me} to look at my balance before planning anything, so what is it
  the payslip says {62 hours} but that looks off, what's my actual pto balance
  I took {a week in July} and {two days in August}. How many are left?
  not {Maya's}, my balance
  balance on {oct 1, sorry} nov 1
  we're dreaming about {Japan} and i want to know what i have to play with, how many days are in my account
  My partner has {15 days} left and wants to know how many I've got.
  how many [sick](unknown) days do i have left
  what's my [comp time](unknown) balance
  how much is my pto balance [worth in dollars](unknown)
  remaining [volunteer](unknown) hours for me
  what would my balance be on dec 31 if i dropped to [24 hours](hours) a week
  If I were [part-time](type), how much would I have banked by January?
  say i go from {full-time} to [20 hrs a week](hours), what will i have by june 1
  with [5 years](service) of service what would my balance be at year end
  supposing I worked [32 hours](hours), how many days would be sitting there on 1 March
  I'm on [30 hours a week](hours), how much leave do I have now
  i've been here [8 months](service), how much pto have i piled up
  as an [intern](type) do i have any days in my balance
  if i became [full-time](type) how much would be in my bank by christmas
  been with the company [three years](service) and never checked, whats my vacation total right now
  I'm a [part-time](type) employee, what's left of my holiday?
  at [28 hours](hours) weekly what does my balance reach by april
  how many days will i have by christmas
  What did my balance stand at on 1 January?
  how much pto did i have at the end of june
  vacation available next month?
  By the time February comes round, how much will I have accumulated?
  how many days have i burned through
  Total PTO used year to date, please.
  what's left once my booked days are counted
  does my balance include the pending request, what's really free
  available vs booked pto for me
  AL balance pls
  how's my leave looking
  where am i at with vacation
  Could I get a summary of my paid time off: earned, used, remaining?
  i havent had a day off in ages so there must be loads in there, how much exactly
  Sorry if this is a silly question, I'm quite new, but have I earned any days yet?
  yo how much pto i got
  my time off
  current leave credit
  I need to know my number of remaining vacation days.
  any days in the tank?
  how many more days can i take this year
  Have I used up all my holiday?
  do i have at least 5 days left
  is it true i only have {2 days} remaining
  good morning, leave balance please
  thanks. and how much vacation is left for me?
  My manager keeps nagging everyone to take a break and I honestly couldn't tell her how much I have. Can you look?
  pto as of 10/15
  How many weeks of vacation do I have stored up?
  i want to consult my vacation saldo
  How much annual leave is owing to me?
  what am i sitting on pto wise
  remaining paid days off for this year
  look up how much time i have
  Earned leave balance?
  how mnay days do i hav left
  wondering what my holiday pot is at
  I'd like to see my PTO.
  Can you confirm the hours in my vacation account?
  the kids are off {for two weeks in December} and before i even think about dates i need to know how many days i have today
  After the last pay period, what's my PTO up to?
  if i don't take anything, what will i have on jan 31
  How many days did I use in 2025?
  how much vacation did i take last quarter
  I moved over from {Marketing} {in May} and want to make sure my days came with me. What's the balance showing?
  just transferred to {the Denver office}, how much pto is on my record
  {Jonas says he has 20 days}, lucky him. what about mine, how many left
  not asking about {dental} anymore, how many vacation days remain for me
  whats left in the holiday kitty
  My balance, if you would.
  Please do the needful and share how many paid leaves I have availed till now.
  how much time off can i still use
  got any pto?
  I was wondering whether there's much left of my annual leave
  what'll be in my leave account come the new year
  nearly at zero on days off, right?
  hours banked
  How much holiday will I have accrued by 30 June 2027?
  every time i open the hr portal it logs me out, so im asking here instead, vacation days remaining
  Is there any leave still to my name?
  how many days off have i had this year
  pto check
  Remind me what I've got left to take.
  i need my exact balance for a spreadsheet im making
  how much paid leave is there for me on the first of december
  What is Maya's PTO balance?
  jonas days left
  How much leave does Tomas have?
  how many vacation days has sofia used this year
  Owen Park balance
  check pto for E-1041
  how much does she have left
  what's his balance
  Has Marcus got any holiday remaining?
  What will Priya have accrued by December 1?
  Kindly provide the leave balance of Mr Weber.
  is doyle in the negative on pto
  I've a one-to-one with Sofia shortly and I suspect she hasn't had a proper break in ages. How many days is she sitting on?
  how many hours has he got banked
  her remaining annual leave please
  tomas's vacaton balance
  Compare Maya's and Jonas's balances.
  who has more pto left, Owen or Marcus
  sofia vs tomas days remaining
  Does Priya have more vacation saved than me?
  balances for Weber and Silva
  what's the gap between my balance and Maya's
  {not Jonas,} Marcus. how many days has he left
  {Payroll in Finance needs} Owen's PTO balance as of September 30
  {Priya asked me} to find out how much leave Tomas has
  Maya thinks she has {11 days}, what does the system say
  rodriguez was out {for most of August}, how much is left for her
  how much pto does [my coworker](other) have
  balance of [one of my reports](other)
  How many days has [my manager](other) got left?
  how many [sick](unknown) days has jonas taken
  what's Sofia's [time in lieu](unknown) balance
  If Marcus went down to [20 hours](hours), what would he have by year end?
  what would maya's balance be in march as a [part-time](type) employee
  Owen will have [2 years](service) in by then, what's his balance on 1 February
  if she moved to [full-time](type) how many days would she have banked by june
  Tomas does [25 hours a week](hours). How much holiday has he built up?
  assume jonas had [6 years](service) with us, what would be in his account on dec 31
  were he on [16 hrs](hours), his balance at the end of january?
  HR query: current accrued and used PTO for Sofia Marino.
  has she used any vacation at all
  how much time off has Marcus taken since january
  is Owen running low on days
  pull up priya's leave numbers
  how many holidays remains to Jonas
  Hey, what's Silva's leave sitting at?
  what did Maya have on june 30
  He's talking about a long break in the spring and I'd like to know what he'll have to work with. Balance on 1 April?
  marino pto left
  Could you tell me how many days Tomas still has available? Thanks very much.
  did Owen exhaust his leave
  unused vacation for Marcus Doyle
  will she have 10 days by november
  How much has he earned to date in PTO?
  jonas is transferring to {Product} and his new lead wants to know how many days he has in the bank
  I need Priya Raman's time off balance in hours.
  what's left for Maya after what she's already booked
  sofia's projected balance end of year
  Between Jonas and Sofia, who's used more days?
  and how many vacation days does he have at the moment
  leave credit of E-1041 as on 31st October
  any pto left for park?
  Where does Marcus stand on annual leave?
  how much holiday is tomas still owed
  got back {from Italy on Tuesday}, how many days do i have now
  {Sofia} and I were chatting and I realised I've no idea what my balance is
  reunion's {in April} and i'm saving up, how much pto do i have today
  That {3 day} break really ate into it I bet. What's my leave balance?
  done with the {$180 hotel} question, now how much vacation have i got
  I've got {Owen's} already, just need Sofia's balance
  {Human Resources} flagged Marcus {last week}, how much unused leave does he have
  my review with Jonas is {on Monday}, how many days has he got left
  someone in {Finance} said i'm overdrawn on holiday, what's my balance
  her spreadsheet shows {48 hours}, what's Maya's real pto figure
  {I'm off Friday} so doing my admin now, pull up tomas's remaining days
  used to have {25 days} at one point, what am i down to these days
counter_examples:
  allowance: |
    how many vacation days do i get a year
    What's my annual entitlement?
    how much pto does Maya earn each month
    how high can my balance go
    how fast does my balance grow
    how many days is Jonas given per year
  balance_after: |
    what's my balance if i take next week off
    How many days would be left after Nov 2-6?
    how much would Tomas have once he takes those 3 days
    and my balance after that?
  carry_over: |
    how much of my balance will i lose in december
    How many of my days roll into next year?
    does Sofia have days she needs to use up
    will my remaining leave expire
  floating_holidays: |
    how many floating holidays do i have left
    floater balance for Owen
    have I used my floating days
  days_abroad: |
    how many days abroad do i have left
    How many work-from-abroad days has Maya used?
    remaining overseas working days
  people_list: |
    show my team's balances
    who has the most PTO left
    Which of my reports haven't used any vacation?
    leave balance of everyone in Sales
    who is in the negative
  policy: |
    is unused pto paid out when you leave
    Can a balance go negative?
    where in the portal do i see my balance
    how many sick days do employees get
    how many company holidays are left this year
    can i donate my days to a colleague
  list_time_off: |
    which days have I taken this year
    what pto does Marcus have booked
  time_off: |
    do i have enough days for oct 19-30
    is Owen's balance enough for two weeks in december
  parental_leave: |
    how much maternity leave do I have
    how many weeks of paternity leave has Jonas got
  figures: |
    average [pto balance](unknown) in Engineering
    how many people have left this year
    gender balance in Product
  alter_records: |
    add 5 days to my balance
    reset Tomas's pto to zero
  other_task: |
    show my 401k account balance
  open_ticket: |
    raise a ticket, [my pto balance is wrong](text)
  follow_up: |
    and Jonas's?
    by december?
  off_topic: |
    how many days left until christmas
