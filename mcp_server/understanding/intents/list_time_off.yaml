examples: |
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
counter_examples:
  list_approvals: |
    which requests are waiting on me
    show pending requests from my reports
  people_list: |
    who has time off booked in October
    show my team's upcoming vacations
    is anybody in Engineering out today
  balance: |
    how many days have i taken so far
    what time off do I have left
    how much has Maya got available
  list_tickets: |
    status of my ticket
    has HR replied to the case I raised
  policy: |
    what are the upcoming company holidays
    how long does approval of a request usually take
    when is the next public holiday
  time_off: |
    can I be off on 2 November
    is Jonas allowed friday off
  days_abroad: |
    which dates did I work from abroad this year
  figures: |
    how many people are on leave right now
