label: Show the requests that wait for me
offer: show the time-off requests that wait for you, to approve or decline
tool: list_approvals

examples: |
  Is there anything sitting there that I'm supposed to say yes or no to?
  Has anybody asked for something that still needs my thumbs up or down?
  Are people waiting on me to make a call on stuff?
  What's waiting for my approval?
  pending approvals
  anything i need to sign off
  my approval queue
  Do I have any leave requests to review?
  show me what my team has asked for that i haven't answered
  who's waiting on me for a time off decision
  any pto requests from my reports
  Just back from {two weeks} away and digging out. What has piled up for me to approve?
  Kindly show the leave applications pending at my end.
  aprovals?
  is there anything in my inbox to ok
  how many requests are sitting with me
  List the outstanding vacation requests I need to act on.
  am i holding anybody's holiday up
  Morning! Any new time off to approve today?
  what needs my decision
  open requests from my directs
  have i missed any approvals
  someone on my team said they'd put in for leave but i can't remember who, what's awaiting me
  requests to approve or decline
  Which annual leave requests haven't I dealt with yet?
  is my queue empty
  anything else left to approve
  I have ten minutes before my next meeting and want to clear my admin. Bring up whatever needs a yes or no from me.
  there is some vacation for me to validate?
  what's on my plate approval wise
  unapproved leave on my team that's down to me
  Has anyone sent me a holiday request?
  got any leave apps for me to tick off
  {Priya mentioned} I have approvals overdue, which ones
  show the ones awaiting my sign-off
  manager to-do: time off
  do i owe anyone an answer on pto
  Pull up the undecided requests assigned to me, please.
  not my own requests, the ones I have to approve
  whats pendng for me to aprove
  I got an email saying a request requires my attention
  which request has been waiting on me longest
  Before I go away {on Friday} I'd like to make sure nobody is left hanging. Any requests still need me?
  is there something from Maya waiting for my approval
  anything from jonas in my queue
  What's waiting for Priya to approve?
  does Marcus have approvals outstanding
  requests stuck in her approval queue
  HR here, which leave requests has Owen not yet decided on for his team?
  what does he still need to sign off
  any december requests i still have to decide
  let me see the approvals list
  Am I all caught up on approving vacation?
  who needs a yes from me
  time off awaiting review
  thanks, and what remains for me to authorise?
  i'm a new manager and was told people's leave comes to me now, is there any so far
  Did any requests come in overnight for me to look at?
  {Tomas} keeps pinging me, what's in my approval queue
  payroll closes {on the 25th}, any leave i still need to decide on
  I haven't looked {since July}. What's awaiting my sign-off?
  took over the {Product} team {last week}, are there requests for me to approve
  I've just got back from {two weeks} {in Italy} and I'm catching up. Are there any time off requests waiting for me?
  Do I have any requests to approve?
  {Maya} mentioned at lunch that a few people are waiting to hear from me about holidays. What's pending my approval?
  Show me my pending approvals.
  I'm going on leave myself {on Friday} and don't want to leave anyone hanging. What do I still need to approve?
  ok, anything else waiting for my approval?
  my inbox is a disaster and i think ive missed some notifications. are there any leave requests i havent answered
  What time off requests are waiting for my decision?
  I try to clear my admin first thing before the meetings start. Which vacation requests need my sign-off?
  Is there anything I need to approve?
  I asked the team to get their Christmas dates in {by yesterday}. What's come in for me to approve?
  and what's left in my approval queue now?
  I only became a manager {last month} and I'm not sure if people have been sending me things. Do I have requests to review?
  Which of my team's requests are still pending?
  We're doing capacity planning {for Q4} this afternoon and I want to settle the open ones first. List the leave requests waiting on me.
  any time off waiting for my approval
  I was at the client location {for the past ten days} with no access. Kindly show the leave applications pending with me.
  Who is waiting for me to approve their vacation?
  Priya is off sick and her team keeps asking me about their holidays. What requests are waiting for her approval?
  are there any more requests for me to look at?
  I got a reminder email saying something's been waiting {five days}, but the link doesn't work. What do I have to approve?
  List the PTO requests I haven't approved yet.
  Tomas says he can't book his flights {to Brazil} until I respond. Is there a request from him waiting for me?
  How many requests are waiting for me?
  ive got {ten minutes} before my next call, show me whatever holiday requests need a yes or no from me
  Can you show me the leave requests from my team that need approving?
  I approved a couple on my phone {last night} but I'm not sure I got them all. Is anything still outstanding?
  done. who else is waiting on a decision from me?
  {Human Resources} sent a note asking managers to clear their queues {before month end}. What's in mine?
  Has anyone on my team requested time off that I need to approve?
  My kids were ill all week and I've barely looked at work. Have any leave requests piled up for me?
  what approvals do i have pending
  I have my one to ones {on Tuesday} and would like to give people an answer in person. Which requests are open for me to decide?
  What does Marcus have waiting for his approval?
  Half term is coming and I expect the parents on the team will have asked for it. Anything for me to sign off?
  before that, what requests do I need to deal with?
  Good morning, my colleague told me that I must validate the vacations of my team. Which ones are waiting?
  Are there any open vacation requests from my direct reports?
  {Sofia} and {Owen} moved under me in the reorg and may have had requests in flight. What's awaiting my approval now?
  show me what i need to sign off
  I hate being the manager who sits on things. Is anybody still waiting for me to okay their time off?
  Do I have any outstanding leave approvals?
  Someone stopped me in the kitchen about a day off and I said to send it through. Has anything come in for approval?
  and is that the only request waiting for me?
  I'm Jonas's manager and his team says he's slow getting back to them. Which requests are sitting with him?
  Any new time off requests for me to review today?
  been flat out with the {Dublin} launch and havent checked in ages, any leave sitting there for me to approve
  I'd like to see the requests that need my approval.
  Before I finalise the {November} rota I want to deal with anything undecided. What leave is pending with me?
  ok show me the pending approvals again
  pending apprvls
  anythng 4 me 2 approve
  my approval q
  team reqs waitng on me
  pto 2 sign off?
  # reqs needing my ok
  {back frm 2 wks off} approvals backlog?
  I have something pendent for approve?
  Which solicitations of my team wait my answer
  Any leaves are lying with me for sanction?
  Have who ask leave need me agree
  What applications are hanging on my signature
  The requests which they wait my decision, show it
  Somebody asked vacations and I not responded yet?
  Kindly list what all is pending from my end for approval
counter_examples:
  list_time_off: |
    is my request still waiting for approval
    what have I got pending with my manager
    show my approved vacation
    I've been waiting {two weeks} for my manager to get back to me. Is my request still pending?
    and are any of my own requests waiting for approval?
  approve_time_off: |
    approve whatever is pending
    sign off the one that's waiting
    I'm going on leave {on Friday}, so approve the one that's waiting from Maya.
  policy: |
    what kinds of leave need my approval as a manager
    Who approves requests when the manager is away?
    do expenses need approval
    I'm going away {for three weeks}. Who approves my team's requests while I'm out?
  people_list: |
    who on my team is off next week
    list my team's approved holidays
    I'm finalising the rota. Who on my team already has approved leave in November?
  list_tickets: |
    any of my tickets still pending
  figures: |
    how many open positions are waiting to be filled
  decline_time_off: |
    reject everything in my queue
