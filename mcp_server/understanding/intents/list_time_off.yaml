label: Show the time off that is booked
tool: list_time_off_requests
takes: [person]

examples: |
  anything booked for me at the moment?
  do I have any time off requests in at the moment?
  do i have any days off already in the system
  is there any vacation of mine entered yet
  have i got leave sitting on the calendar at the moment
  when's she back
  what day does he return
  and she's in again when?
  what's she got booked
  his upcoming leave
  her booked dates
  the days Jonas has put in for
  Maya's pending requests
  plus his approved holidays
  the status of her leave request
  what he's already requested off
  any leave on her calendar
  when's he next off
  when is she back from leave
  has he put anything in for Christmas
  did her October request go through
  was his day off approved
  is Sofia's holiday still pending
  has Marcus anything in the diary, leave-wise
  which dates did she take in August
  when was he last on vacation
  did Tomas ever submit that leave
  is she down as off next week
  has he any hols lined up
  her leave history
  the dates I've got booked
  where my request stands
  a list of his absences booked
  is his leave sanctioned yet
  which holidays has she already reserved
  when goes Jonas in vacation
  he has some vacation marked?
  maya bookd days
  his pto reqs
  did she withdraw her November leave
  {I'm setting the rota.} When's she off?
  {He says he applied.} Is there a leave request?
  {I'm scheduling her review.} What leave has Maya booked?
  {Her balance dropped.} Which days did she book?
  {Jonas isn't answering.} Has he got leave booked today?
  {Before we pick a launch date}, his booked time off
  Jonas is asking whether his leave request ever got signed off. Did it?
  Maya can't remember what she put in for. What's she got on the books?
  Pull Marcus's upcoming PTO dates.
  Pull up every leave request Sofia has filed.
  I'm scheduling Tomas's review. When is he out?
  Sofia rang HR to chase her holiday request. Where has it got to?
  A customer wants Marcus on site. Has he any vacation lined up?
  Bring up her booked days.
  Has he got anything in the diary, leave-wise?
  Rodriguez OOO dates?
  What hols have I got in the diary?
  Did my leave get the nod?
  Is my PTO request still sitting in limbo?
  Which vacations have I already entered?
  My request of holidays has been accepted or is still in wait?
  Which days I have solicited until now?
  Has my leave application been sanctioned, please revert.
  did my vacaton req go thru
  {I'm about to pay $800 for flights to Italy.} Are my days off actually approved?
  {The dentist wants to book me in.} Which dates am I already off?
  Remind me what leave I've lined up. {My balance looks lower than I expected.}
  {Priya's been at a conference.} Is my time-off request still waiting?
  Jonas says he filed something for Thanksgiving. Is there a request from him?
  I need to plan cover for Maya. List her approved absences.
  [One of my reports](other) says her vacation was approved. Is it in the system?
  Tomas thinks his request was knocked back. Was it?
  Show me what I've put in for, approved or not.
  When am I next off?
  Marcus is being handed a big account. Read me his scheduled time off.
  Have I anything booked over the Christmas?
  Sofia wants a list of the dates she was on leave this year.
  {Expense audit wants to cross-check.} On which days was Marcus on PTO?
  Maya's asked me to check her dates went in right. What's recorded for her?
  {I'm booking a course and don't want a clash.} What leave have I got coming up?
  Is anything of Marcus's still awaiting a decision, time off I mean?
  What time off do I have booked?
  my requests
  show my upcoming vacation
  has my leave been approved yet
  status of request 10
  did my pto for oct 16 go through
  When is my next day off?
  list all the holidays i've put in this year
  Am I down as off on 2 November?
  anything of mine still pending?
  remind me which dates i booked in december
  I sent a request in a while ago and haven't heard a peep, and I really need to buy the tickets. Where has it got to?
  Kindly share the status of my leave application.
  wat days did i request
  my leave history
  is my christmas week confirmed
  did {Priya} approve my vacation
  Have I got any annual leave in the diary for October?
  which days was i off in august
  was my friday request rejected
  can't for the life of me remember if i actually submitted thanksgiving or just thought about it
  Hi! Could you pull up my time off requests? Thanks
  booked pto
  my wife is asking when exactly i'm off so she can sort the dog sitter, what dates do you have for me
  any word on my holiday request
  when did I last take a vacation
  show my approved leave, not the balance
  who is my request waiting on
  What's the number of the request I made for November?
  i want see my vacations registered
  did that booking get saved
  {the conference is Oct 20} and I want to be sure I've nothing booked around then, what leave do I have coming up
  have any of my requests been cancelled
  Still waiting to hear about my days off
  what've I got lined up hols-wise
  list my [sick](unknown) days this year
  do i already have something in for next week
  Give me a rundown of my past and future PTO bookings.
  has my manager responded to the leave i applied for
  check on my vacation request pls
  what did i schedule for {november, no,} january
  where do things stand with my time off request
  when does my booked holiday end
  is #12 still pending
  time off ive requested so far
  What has Maya got booked?
  jonas upcoming leave
  When is Tomas next on vacation?
  is sofia off on friday
  show Owen Park's time off requests
  Has Marcus put anything in for December?
  what's she got coming up
  did his request get approved
  I'm trying to schedule a workshop and Priya has to be there, so which dates is she on leave in October?
  E-1041 pto history
  when is weber back from holiday
  Kindly list the leaves applied by Sofia Marino this year.
  {not mine,} Tomas's bookings
  does he have any pending vacation requests
  which days did maya take off in july
  {Finance is asking} what dates Owen was on PTO last month
  is [my boss](other) on leave next week
  status of Doyle's november request
  Is Jonas out today?
  has silva got any annual leave scheduled before year end
  Before I plan the sprint, remind me what holiday Marcus has approved.
  did she ever submit that week she was talking about
  what leave do Maya and Owen have booked
  rodriguez vacation dates pls
  I thought I'd signed off Sofia's October days but she says she heard nothing. What does her request show?
  {Marcus} reckons I'm off sometime in November, am I?
  i asked {three weeks ago} and still nothing, is my december leave approved
  The {Sales} team wants to meet Tomas. What days off has he got booked?
  dentist offered me {the 14th}, what vacation do i have coming up
  {Maya} needs a handover from Jonas, when does his leave start
  My wife is trying to plan a visit to her parents and keeps asking when I'm off. What time off do I have booked?
  What time off do I have coming up?
  I put in a request {two weeks ago} for my brother's wedding and I need to book the hotel. Has it been approved yet?
  Show me my time off requests.
  I'm setting up a customer visit {in Austin} and need Tomas there. What vacation does he have booked in October?
  and what does she have booked already?
  i think i booked some days around christmas {back in the summer} but i cant remember which ones, can you check
  Has my vacation request been approved?
  {Priya} said she'd look at my request {on Thursday} but I never got an email. Is it still pending?
  What days off has Maya booked?
  The dentist has offered me a slot and I think I'm off that day anyway. Do I have leave booked on October 16?
  ok and which of my requests are still pending?
  I'm filling in the family calendar for the rest of the year. Can you list all the days I've booked off?
  what's the status of my pto request
  Jonas mentioned something about going {to Germany} but I didn't write it down. When is his next time off?
  When is my next vacation?
  Flights are {$450} right now and going up every day. Can you tell me if my November leave has been signed off?
  did that request go through?
  I'm taking over as Sofia's manager {from Monday} and want to know what's been agreed. What leave does she have scheduled?
  List my approved leave for this year.
  I had applied leave for my cousin's marriage {last week} itself. Kindly let me know whether it is approved or still pending.
  Do I have any time off booked in December?
  My timesheet doesn't match what I remember and I want to check it. Which days did I take off in August?
  and has he got any other time off coming up?
  We're picking a date for the team dinner and I don't want Owen to miss it. Which days is he off in November?
  can i see my booked holidays
  I've been asked to speak at a meetup {in Denver} and I have a feeling it clashes. What dates is my October vacation?
  Can you check whether request 10 has been approved yet?
  my manager has been out {for a week} and im worried nobody saw my request. can you tell me where its at
  What vacation has Marcus requested?
  I changed my plans so many times that I've lost track of what's actually in the system. What requests do I have?
  so what do I have booked now?
  Maya says she sent in her Christmas dates {a while back}, but I don't remember seeing them. What has she requested?
  Have I already booked Thanksgiving week off?
  The kennel needs exact dates for the dog {by tomorrow}. When does my approved holiday start and end?
  show tomas's upcoming pto
  I'm writing my handover for {Sofia} and want to get it right. What day does my booked leave finish?
  Which days have I taken off so far this year?
  My mum wants to come and stay when I'm not working. Have I got any annual leave booked for November?
  right, and when is her vacation exactly?
  I cancelled a day off after my appointment was moved and want to be sure it worked. Can you show my requests?
  Is my leave for next Friday confirmed?
  We're planning the next {two sprints} and Jonas is the only one who knows that code. Does he have any time off planned?
  what pto do i have scheduled
  I sent the request from my phone on the train and the signal dropped. Is there a request from me for October 5-9?
  Does Priya have any leave booked next month?
  Hello, I asked vacation for go to see my family {in Brazil} and I don't receive answer. It is accepted?
  thanks, can you show me all my requests again?
  Owen's upset because he thinks his holiday was turned down. What's the status of his request?
  I want to check the status of my leave application.
  My balance dropped by {three days} and I don't remember why. What time off is recorded for me in July?
  Did my manager approve my day off?
  {Marcus} asked if I can swap on-call with him, and I need to see when I'm away first. What have I got booked?
  and what time off did he take earlier this year, which dates?
  school just sent the term dates and i want to see if they line up. show me my time off for the rest of the year
  What are the dates of my booked leave?
  I'm trying to find a slot for Sofia's review and she said she's away at some point. When is she on vacation?
  any update on my holiday request?
  I've just come back from {six weeks} on a client site and my calendar's a mess. Remind me what leave I've got coming up.
  Show me Jonas Weber's time off history.
  My partner has had her holiday approved and now we're only waiting on mine. Has there been a decision?
  ok is the December one approved yet?
  I was ill a few times over the winter and my doctor asked for the dates. Can you list the [sick](unknown) days I took?
  Do I have any pending vacation requests?
  Tomas didn't show up to standup and I wondered if I'd forgotten something. Does he have leave booked for Monday?
  what leave have i applied for
  The travel insurance people want proof that I was on holiday. Which dates was I on leave in June?
  Can you pull up Maya's requests and their status?
  I don't want to request the same days twice. What have I already put in for January?
  and mine? what days off do I have booked?
  my reqs
  pto booked so far?
  req status
  oct req approvd yet?
  upcomng days off mine
  maya booked dates
  req 10 stil pending?
  wat hols do i hv in dec
  mgr ok'd my fri or no
  tomas nxt pto when
  all my leave bookings pls
  {sent it mon} any news on my pto req
  Which vacations I have marked?
  My solicitation of November already was approved?
  Show me the petitions of days that I made
  What is status of leave which I had applied
  My ask for leave, boss agree or not yet
  In which dates stands my vacation
  Did they signed my application on day off
  Jonas he reserved which days
  Sofia later have what leave arrange
  I forgot what days I asked, remember me please
  Where reached my request of the leave
  {Priya told she will see it Friday}, my leave is sanctioned or still pending
  List of leaves applied by Owen kindly show
counter_examples:
  list_approvals: |
    which requests are waiting on me
    show pending requests from my reports
    Maya says she sent me her Christmas dates. Is there anything waiting for my approval?
  people_list: |
    who has time off booked in October
    show my team's upcoming vacations
    is anybody in Engineering out today
    We're picking a date for the team dinner. Who on my team is off in November?
    and who else has leave booked that week?
  balance: |
    how many days have i taken so far
    what time off do I have left
    how much has Maya got available
    My wife is trying to plan a visit to her parents. How many days off do I still have?
    I've had a few long weekends this year. How many days have I used in total?
    and how much leave does she have available?
  list_tickets: |
    status of my ticket
    has HR replied to the case I raised
  policy: |
    what are the upcoming company holidays
    how long does approval of a request usually take
    when is the next public holiday
    I sent a request {two weeks ago}. How long do managers have to respond?
    Where in the HR system can people see their own requests?
    What does pending mean on a leave request?
    My wife is planning a trip. Which days is the company closed over Christmas?
    Can my coworkers see what time off I've booked?
  time_off: |
    can I be off on 2 November
    is Jonas allowed friday off
  days_abroad: |
    which dates did I work from abroad this year
  figures: |
    how many people are on leave right now
  balance_after: |
    I've got a few things booked and I'm thinking of adding October 16. What would I have left then?
  allowance: |
    I'm filling in the family calendar for next year. How many days off do I get in a year?
  carry_over: |
    With what I've got booked, am I still going to lose days in January?
