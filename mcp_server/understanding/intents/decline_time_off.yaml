examples: |
  Decline Maya's request.
  reject it
  deny request 10
  turn down jonas's time off, [we're short-staffed that week](text)
  Say no to Tomas's November vacation because [it overlaps with the release](text).
  decline #14 reason: [not enough notice](text)
  I can't let Sofia go that week, please refuse the request.
  knock back owen's leave
  don't approve Marcus's friday, reject it
  declien the one from weber
  Kindly reject the leave application of Priya Raman as [the audit is scheduled on those dates](text).
  that's a no from me, decline
  Refuse her holiday and tell her [any week after the 20th would be fine](text)
  request 12 denied
  nope, reject his pto
  I hate doing this since he hardly ever asks, but I have to turn down Jonas's 19-23 October. Put [two people are already out](text) as the reason.
  decline {Maya's, I mean} Sofia's
  {Owen's is fine as it is}, it's Tomas's I want rejected
  deny the second one
  mark doyle's vacation as declined
  can you reject the pending request from Silva for me
  not approved, [quarter end is all hands on deck](text)
  Send Marcus's request back as refused with the note [please pick dates in January](text).
  reject oct 5-9
  decline all of them
  thumbs down on sofia's december leave
  please not accept the holidays of Jonas, [we have too much work](text)
  Unfortunately I need to decline E-1041's time off.
  veto request 7
  deny [my report](other)'s request for monday since [nobody else can run payroll](text)
  {Priya says} we can't spare anyone, so decline Owen's week
  I'd like to reject a leave request
  disapprove tomas pto
  Hi, please turn that one down, [let's talk about it in our 1:1](text). Thanks
  reject maya nov 2-6 [customer go-live](text)
  My answer on Rodriguez's Christmas request is no. Record that.
  he was just off {for two weeks in August} and the backlog is awful, decline this one
  shoot down request 9
  Decline it and explain that [Sofia asked for the same days first](text)
  cant approve owen's thanksgiving days, mark them rejected
  decline [just the last day](unknown) of marcus's request
  deny both, [blackout period](text)
  I won't be signing off Priya's leave. Decline please.
  refuse the latest request
  reject her vacation w/ comment [balance too low, resubmit for fewer days](text)
  Sorry Jonas, not this time. Deny it.
  The {Sales} offsite has landed on the same dates so Tomas's request has to be a no
  no can do on Park's annual leave, decline it
  decline the one for next week
  turn him down, [I need him at the Denver onsite on Oct 14](text)
  Request 11 should be rejected on the grounds that [cover hasn't been arranged](text).
  pls deny sofias day off tmrw
  give marcus a no on his time off and say [sorry, try me again after launch](text)
  reject without a reason
  Having looked at the rota again I'm going to have to refuse the October one.
  I already okayed {Maya} for those days, so reject Marcus's request
  deny {number 5, no wait} number 6
  {Jonas's} can stay pending, decline Sofia's with [clashes with training](text)
  we spoke {on Thursday} and owen knows it's coming, refuse his leave
counter_examples:
  cancel_time_off: |
    withdraw my request for next week
    Maya doesn't want her days any more, cancel them
  policy: |
    can my manager deny my vacation
    What are valid reasons to decline a leave request?
    my holiday got rejected, can i appeal
  list_time_off: |
    was my request declined
    which of Jonas's requests got rejected
  why: |
    why would it be refused
  approve_time_off: |
    no reason to decline Sofia's, approve it
    don't reject it, let him have the days
  disagree: |
    no thanks
  draft_email: |
    draft an email to [Owen](to) saying [I can't give him that week](text)
  figures: |
    how many offers were declined this year
  other_task: |
    decline the meeting invite for monday
