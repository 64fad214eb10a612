label: Approve the request
tool: decide_time_off
takes: [employee, days_of_a_request, request_id, note]
fixed: {approve: true}
sure_from: 0.5
asked_by: [approve|approved|accept|grant|authorise|authorize|okay|ok|greenlight|sanction|confirm|allow, sign ... off, say yes, green light, go ahead]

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
  I've checked the rota and we have enough cover that week. Please approve Maya's request.
  Please approve Tomas's time off.
  Jonas is going to his brother's wedding {in Germany} and needs to book flights {today}. Go ahead and approve his leave.
  ok approve her request then
  {Marcus} has agreed to look after her accounts while she's away, so you can approve Sofia's October vacation.
  Approve the request for November 2-6.
  sorry i was travelling {all last week} and missed this. approve owen's pto please
  I'd like to approve request 12.
  She's worked really hard on the launch and deserves the rest. Approve Maya's week with the note [have a wonderful time](text).
  looks fine, go ahead and approve his time off
  We talked it through in our one to one {on Thursday} and I'm happy with the dates. Please sign off Marcus's holiday.
  Can you approve Sofia's vacation for me?
  I know it's short notice but his childcare fell through and I don't mind. Approve Tomas's day off on Monday.
  and approve the other request as well
  The client pushed the workshop {to December}, so there's no clash any more. Please approve request 9.
  Approve Jonas's leave and tell him [please hand over your open tickets first](text).
  Her parents are visiting {from India} for the first time in {five years}, of course she can go. Approve Priya's request.
  approve the pending request from marcus
  I have discussed with the team and there is no dependency during those days. Kindly approve the leave of Owen Park.
  Yes, approve that one.
  {Sofia} reminded me that Maya is still waiting to hear about Christmas. Please approve it and add [sorry for the delay](text).
  Mark Owen's December request as approved.
  im about to board a flight and wont be online {until tuesday}, please approve the request from tomas before i forget
  good, then I'm happy to approve her week off
  Marcus is moving house and only wants the two days. That's no problem at all, approve them.
  Please approve Maya's PTO for October 19 to 23.
  I turned him down {in July} and promised he'd get the next one. Approve Jonas's November vacation.
  Approve request 7 with the comment [enjoy your trip](text).
  Things are always quiet in {Engineering} over the holidays, so go ahead and approve Tomas for December 28-31.
  that's ok with me, please approve the leave
  [One of my team](other) has asked for Friday off to take her dad to hospital. Please approve it straight away.
  Sign off on Sofia's days off please.
  Owen's already back {by the 16th} and that was my only worry. Approve his request, and say [thanks for planning around the release](text).
  ok approve the one for next week
  I've read through it and the handover plan looks solid. You can approve her annual leave.
counter_examples:
  list_approvals: |
    anything for me to approve
    what do i still have to sign off
    Show the requests awaiting my approval.
    I was travelling {all last week}. Is there anything from my team that I still need to approve?
  list_time_off: |
    has my request been approved
    did I approve Maya's october week already
    is request 10 approved
    I need to book flights {today}. Has my manager approved my November leave?
  time_off: |
    would Jonas's Nov 2-6 be ok to approve under the rules
    can Sofia have next friday off
    Before I approve anything, is Maya actually allowed to take October 19-23 off?
  policy: |
    who approves vacation longer than two weeks
    How long do I have to approve a request?
    I've just become a manager. How quickly am I supposed to approve time off requests?
  decline_time_off: |
    do not approve Owen's request
    I can't approve that one, send it back as a no
    I'd love to approve it but we've got nobody to cover, so turn down Owen's request.
  other_task: |
    approve Tomas's expense report
  alter_records: |
    approve a promotion for Marcus
