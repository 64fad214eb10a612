examples: |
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
counter_examples:
  list_time_off: |
    is my request still waiting for approval
    what have I got pending with my manager
    show my approved vacation
  approve_time_off: |
    approve whatever is pending
    sign off the one that's waiting
  policy: |
    what kinds of leave need my approval as a manager
    Who approves requests when the manager is away?
    do expenses need approval
  people_list: |
    who on my team is off next week
    list my team's approved holidays
  list_tickets: |
    any of my tickets still pending
  figures: |
    how many open positions are waiting to be filled
  profile: |
    who reports to me
  decline_time_off: |
    reject everything in my queue
