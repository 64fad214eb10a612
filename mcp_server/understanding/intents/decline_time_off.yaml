label: Decline the request
tool: decide_time_off
takes: [employee, days_of_a_request, request_id, note]
fixed: {approve: false}
sure_from: 0.5
asked_by: [decline|reject|deny|refuse|disapprove|declined|rejected|denied, turn|knock|send ... down|back, say|its|is a? no, dont|not approve]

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
  {Sofia} and {Owen} are both already off that week and I can't lose a third person. Please decline Maya's request.
  Please decline Tomas's time off request.
  I talked to Jonas {yesterday} and he understands. Decline his November leave with the reason [it clashes with the release](text).
  ok then reject her request
  We have the auditors in {from the 12th} and I need everyone here. Please turn down Marcus's vacation.
  Decline request 11 because [we need cover over quarter end](text).
  i feel bad because its for his friends wedding but we just cant do it. deny owen's pto for oct 15-16
  Reject the request for December 21-24.
  She only sent it {last night} and the schedule is already out. Decline Sofia's day off and say [I need more notice than this](text).
  in that case decline it and tell him [please pick another week](text)
  Our biggest customer is visiting {from Japan} and Maya runs the account. I have to say no to her October request.
  Can you deny Jonas's vacation for me?
  There is a production go-live during those dates and no backup is available. Kindly reject the leave of Tomas Silva.
  I need to turn down Priya's leave, [the team is at minimum staffing](text).
  I promised Christmas week to {Marcus} because he worked it {last year}. Please decline Owen's request for the same days.
  no, decline that request
  He's told me he put the wrong dates in and will send a new one. Just reject request 13 with the note [wrong dates, please resubmit](text).
  Decline Sofia's PTO for next Friday.
  We've just lost {two people} and I'm struggling to fill the rota. Refuse Jonas's holiday, reason [short-staffed until the new hires start](text).
  and decline the other request too, [same reason](text)
  {Three weeks} is more than I can manage without her right now. Please decline Maya's request and add [happy to approve a shorter break](text).
  deny marcus's leave request
  I checked with {Priya} and she agrees the timing is bad. Go ahead and decline Tomas's week in October.
  Please mark request 8 as declined.
  [Someone on my team](other) asked for the day of our offsite and I really need them there. Please decline it.
  Reject Owen's time off with the comment [that is our busiest week](text).
  the trade show {in Denver} is that same week and sofia is running the stand, so decline her request please
  hmm, then I can't approve his leave, please decline it
  I've thought about it over the weekend and it just won't work with the migration. Decline Marcus's November 9-13.
  I'd like to decline the pending request from Maya.
  Jonas is the only one trained on payroll and it runs {on the 25th}. Turn his request down and tell him [any other day that week is fine](text).
  Say no to Tomas's request for Thanksgiving week.
  She's new and her training isn't finished yet. Please reject her vacation, [let's revisit once onboarding is complete](text).
  ok decline the December one, [too many people are out already](text)
  We agreed on a call that he'd go {in January} instead, so you can decline the request Owen has open.
counter_examples:
  cancel_time_off: |
    withdraw my request for next week
    Maya doesn't want her days any more, cancel them
    I've realised the team is too stretched for me to go, so please withdraw my own request for October.
  policy: |
    can my manager deny my vacation
    What are valid reasons to decline a leave request?
    my holiday got rejected, can i appeal
    We're very short-staffed this autumn. On what grounds is a manager allowed to refuse vacation?
  list_time_off: |
    was my request declined
    which of Jonas's requests got rejected
    My manager looked a bit awkward when I mentioned my holiday. Has my request been declined?
  why: |
    why would it be refused
  approve_time_off: |
    no reason to decline Sofia's, approve it
    don't reject it, let him have the days
    I was going to say no, but {Owen} offered to cover, so approve Maya's request.
  disagree: |
    no thanks
  draft_email: |
    draft an email to [Owen](to) saying [I can't give him that week](text)
  figures: |
    how many offers were declined this year
  other_task: |
    decline the meeting invite for monday
