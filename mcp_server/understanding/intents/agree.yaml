sure_from: 0.4
reply: All right. What else can I help with?

examples: |
  hang on, let me check my notes
  Hold on, someone's at my door.
  sorry for my english, i am still learning
  hang on, someone's at my door
  hang on, customer calling
  lol ok
  bear with me, just finding the spreadsheet
  right you are
  okey doke
  yep, makes sense to me
  sounds about right
  that tracks
  gotcha, fine
  roger that
  copy that, ok
  aye, fair enough
  grand, so
  sure thing, go on
  mm-hm
  yeah ok then
  alrighty
  fine, so be it
  no objection here
  suits me
  ah right, ok
  I can go with that
  exactly so
  yes, is correct
  ok, is clear for me
  agreed, no problem from my side
  ya ya, fine
  okk
  yeh thats rite
  indeed it is
  {That matches my spreadsheet.} Ok.
  {Priya said much the same.} Fair enough.
  {I'd guessed as much.} Right.
  {Rules are rules.} Fine.
  hang on a sec
  Hang on, my manager's at my desk.
  back in five
  brb, fire drill
  One mo, grabbing my payslip.
  Give me a minute, I'm looking for the receipt.
  Bear with me while I open my calendar.
  Two ticks, someone's at the door.
  Hold that thought, payroll's ringing me.
  Just a sec, finding the dates.
  Stepping away for lunch, back shortly.
  Gimme a sec, laptop's about to die
  Wait there, I'll fetch my contract.
  One moment please, I must shortly in a meeting.
  A little moment, I come back now.
  Give me two minutes, I will check and revert.
  sec, on a call
  afk 5 min, coffee
  Stay put, nipping to the loo
  Let me have a quick read of that.
  Still here, just thinking.
  Right you are.
  Grand so.
  Fair enough, policy's policy.
  Okay, rules are rules.
  On balance, yes.
  Sound, that'll do.
  Roger that.
  Yep, you have my blessing.
  Fine by me, boss.
  Aye, crack on.
  Understood, duly noted.
  Okey dokey
  In order, we make it so.
  Ok, it goes well for me.
  Yes, can be.
  Yes yes, please proceed with the same.
  k makes sense
  Sure, no harm in it.
  Yeah, I can live with that.
  Alright, I'll take your word for it.
  Hold on, the school's calling, back in a bit
  Mm-hm, following so far.
  back in ten, school run
  Hang about, I'm just pulling up my email.
  One tick, my badge has fallen under the desk
  yes
  ok
  sure
  yep
  yeah
  yes please
  y
  okay
  k
  yup
  sounds good
  that's right
  correct
  go ahead
  please do
  go on then
  alright
  fine by me
  absolutely
  confirm
  confirmed, proceed
  yes that's what I meant
  aye
  👍
  sure, why not
  works for me
  yes kindly do the needful
  ok do it
  exactly
  yeh go for it
  of course
  that would be great, yes
  yse
  looks good to me
  i agree
  yes thank you
  Yes, please do.
  Yeah, sure.
  ok sounds good
  Yes, that's right.
  That's correct.
  Yep, go ahead.
  Sure, that would be great.
  Yes, that would be helpful.
  Alright then
  Yes, that's fine.
  ok please
  Yeah that's what I meant
  Sure thing
  Yes, I'd like that.
  That's fine with me.
  Okay, let's do that.
  yes exactly
  I've read it over and it looks right. Yes.
  Yes please, if it's not too much trouble.
  Good idea, yes.
  Sorry, I was on a call. Yes, go ahead.
  yup thats the one
  Yes, I'm sure.
  Oh, that would save me some time. Yes please.
  Yes, that works for me.
  Sure, please go ahead.
  Okay, yes.
  Yes, if you could.
  That all looks fine, yes.
  Yeah, I think so.
  yh
  kk
  ya pls
  yup sure
  okie
  sry, english then
  k in eng frm now
  Sorry, I will write in English
  Ok I try in English, is not so good
  Excuse me, I forgot, now only English
  Yes, of accord
  Can can
  Yes yes, is correct
  Ok no problem I translate it
  Good, let it be so
counter_examples:
  book_time_off: |
    yes book it
    ok go ahead and submit the request
    Yes, please submit the request.
  approve_time_off: |
    yes approve it
  open_ticket: |
    sure, open a ticket
  follow_up: |
    ok and Maya?
    yes but in November
    is that ok
    yeah I have the receipt
    Yes, but for the following week.
  thanks: |
    ok cheers bye
