examples: |
  Approve Maya's request.
  approve it
  approve request 10
  ok jonas's time off
  sign off on Tomas's November vacation
  Yes, she can have those days, mark it approved.
  grant sofia's leave for oct 12-16
  green light owen's pto
  accept #14
  Go ahead and approve Marcus for next Friday.
  aprove the one from weber
  Approve it with a note: [enjoy the break, you've earned it](text)
  approve maya's week and tell her [please hand over the on-call rota first](text)
  Kindly sanction the leave applied by Priya Raman for 9th November.
  that's fine by me, approve
  give Jonas the thumbs up on his december request
  I've checked the cover and we're fine that week, so please put my approval on Sofia's 19-23 October.
  {Owen is back by then} so Tomas's request can be approved
  approve {Maya's, sorry,} Marcus's
  leave {Jonas's} for now, just approve Sofia's
  approve the first one
  Authorise his holiday please
  request 12 approved
  lgtm, approve her pto
  can you approve the pending request from Silva for me
  Happy for Owen to take that, wave it through.
  say yes to doyle's leave request
  approve all of them
  Approve everything waiting on me
  Sorry, this has been sitting in my queue {since August} and he's chased me twice. Please approve Jonas's vacation right away.
  approve 9, comment [have a great wedding](text)
  I approve the time off for E-1041.
  pls approve oct 5-9
  let her have it, approved
  confirm tomas's leave as approved, note that [Owen will cover his accounts](text)
  Good morning, please accept the vacation request of Marcus, thank you
  no worries with Sofia's annual leave, tick it off as approved
  okay the christmas one
  approve [my report](other)'s request for monday
  rubber stamp request 7
  I know it's short notice but I'm fine with it, approve Maya's day
  Approve Priya's leave and add [next time give me a bit more warning](text)
  mark owen park's pto as approved
  approve both
  He only has {3 days} left after this but that's his call. Approve.
  sign that off
  please give approval for the holidays of Jonas in november
  {Finance confirmed} there's no clash with close, so grant request 11
  approve [only the first two days](unknown) of Tomas's request
  allow Rodriguez's time off on the 25th
  yep approve the latest one with message [safe travels](text)
  My decision on Marcus's October leave is yes. Record it.
  clear sofia's pending vacation, she's good to go
  I'd like to approve a time off request
  approve my own request for friday
  {Sofia} is covering, approve maya's leave
  release moved {to December}, so Jonas's October request is fine, approve it
  I'm out {from Monday}, so sign off Owen's vacation now please
  approve request {6, oops,} 8
counter_examples:
  list_approvals: |
    anything for me to approve
    what do i still have to sign off
    Show the requests awaiting my approval.
  list_time_off: |
    has my request been approved
    did I approve Maya's october week already
    is request 10 approved
  time_off: |
    would Jonas's Nov 2-6 be ok to approve under the rules
    can Sofia have next friday off
  policy: |
    who approves vacation longer than two weeks
    How long do I have to approve a request?
  decline_time_off: |
    do not approve Owen's request
    I can't approve that one, send it back as a no
  other_task: |
    approve Tomas's expense report
  alter_records: |
    approve a promotion for Marcus
