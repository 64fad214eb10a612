examples: |
  Draft an email to [my manager](to) asking for [October 5-9 off](text).
  write to [Priya](to) that [I'll be late on Monday](text)
  email draft please
  Can you write that up as a message to [HR](to)?
  help me word a note to [my boss](to) about [going part-time](text)
  I'm rubbish at this sort of thing and don't want to sound pushy. Could you put together an email to [Marcus](to) asking [whether he's seen my leave request](text)?
  compose a mail for [Jonas](to) re [handover before my vacation](text)
  Kindly draft a mail to [my reporting manager](to) regarding [work from home for two weeks](text).
  draft an emial to [hr](to) abt [my dental coverage](text)
  please make letter for [my chief](to) that [i need holiday in december](text)
  turn this into an email
  Write [Maya](to) a quick note saying [her time off is approved](text).
  {Priya suggested} I email [Owen](to) about [covering my shifts](text), can you draft it
  I need a polite message telling [Tomas](to) [we're short-staffed that week](text).
  knock up an email to [the team](to) saying [I'm away next Friday](text)
  Could you prepare something I can send to [my supervisor](to)?
  note to [Sofia](to): [thanks for covering last week](text)
  What should I write to [my manager](to) to ask for [an exception to the notice period](text)?
  draft it for [her](to)
  Write an email to {Jonas, sorry,} [Marcus](to) about [the November dates](text).
  gimme a short email asking [payroll](to) [why my check was smaller](text)
  Hi! Would you mind drafting a request to [Priya Raman](to) for [working from Portugal 12-23 October](text)? Thanks
  put that in an email for [my lead](to)
  I want to tell [my manager](to) [I'm pregnant and due in March](text). Can you help me write it?
  write a reminder to [Owen](to) [to use his remaining PTO before year end](text)
  Formal email to [Human Resources](to) requesting [an employment verification letter](text).
  can u write smth to [my boss](to) so i can ask for those days
  Prepare a message explaining to [him](to) [why I had to decline the request](text).
  draft a note
  [My hotel went over the limit because of the conference](text). Write that up nicely for [Finance](to).
  type up an email to [doyle](to) asking [for a 1:1 next week](text)
  Help me ask [Priya](to) in writing for [a move to fully remote](text).
  i need an email for [the benefits team](to), [my 401k match hasn't started](text)
  Write a leave application to [my manager](to) for [2nd to 6th November due to sister's marriage](text).
  Draft a friendly nudge to [my approver](to).
  email to [maya](to) about [her work abroad dates](text), just a draft
  Can you phrase a message for [my team](to) announcing [my paternity leave](text)?
  ok write the email
  English isn't my first language so please write a professional email to [Mr Weber](to) saying [I cannot attend the training](text).
  Pen a few lines to [Sofia Marino](to) [congratulating her on five years](text).
  make me a template asking [my manager](to) [to approve my expense](text)
  {I spoke to Marcus on Thursday} and now need a follow-up email to [HR](to) on [changing my hours](text)
  Summarise this in a note I can forward to [Priya](to).
  write something to [my skip level](to) about [workload](text)
  I'd like a draft to [Tomas](to) suggesting [he picks a different week](text).
  draft msg [jonas](to) [can we swap on-call](text)
  Would you write an apology to [my manager](to) for [the short notice](text)?
  Compose an email requesting [parental leave from 1 February](text).
  whip up a note for [people ops](to) asking [how to add my spouse to my insurance](text)
  Not a ticket, just an email to [HR](to) about [my start date being wrong](text).
  can you draft a reply to [her](to) saying [yes that's fine](text)
  Start an email to [Owen Park](to).
  I have to let [my line manager](to) know [I've got jury duty on the 21st](text), write it for me
  wording for an email to [my boss](to) asking [to carry over extra days](text)
  Write a welcome email to [our new hire](to).
  pls draft mail to [hr team](to) for [leave encashment query](text)
  Give me a two-line message for [Marcus](to) that [I'm out sick today](text).
  write up my case for [working from Mexico](text) so i can send it to [priya](to)
  Could I get a draft addressed to [Rodriguez](to) about [her return date](text)?
  help me email [my manager](to)
  Draft a resignation letter to [my manager](to).
  I keep rewriting this and it sounds angry. Do me a calm email to [Jonas](to) about [him booking leave without telling me](text).
  message for [silva](to) asking [him to resubmit with the receipt](text), draft only
  Yes please, draft the email to [my manager](to).
  create an email with those dates for [my boss](to)
  Write to [the head of Finance](to) asking [when the budget for the offsite is confirmed](text).
  how would i word an email to [Priya](to) about [needing a few days for a family matter](text)
  Put together an out-of-office note saying [I'm back on October 19](text).
  do an email for [HR](to) on that
  Cheers. Now write [Sofia](to) a heads-up that [I'll be working from Italy](text).
  i want to write to [my manager](to) about [a raise](text)
  Draft something short and casual to [Owen](to), [lunch is moved to Thursday](text).
  Please author a note to [my direct reports](to) reminding them [to book holiday before December](text).
  need words for telling [marcus](to) [im cancelling my week off](text)
  Can you get an email ready for [him](to) with the reason?
  writ a mesage to [my manger](to) for [day off tomorow](text)
  An email to [Priya](to) would be great, mention [that Maya can cover for me](text).
  Sketch out a request to [HR](to) for [unpaid leave in January](text).
  draft a thank you to [my mentor](to)
  Write a note for {not Maya but} [Tomas](to) asking [if he can move his dates](text).
counter_examples:
  other_task: |
    send that email now
    Actually send it to Priya from my account.
    check my inbox for a reply from hr
    turn on my out of office in outlook
    forward my payslip to my personal email
  profile: |
    what's priya's email
    Email address for my manager?
  open_ticket: |
    write up a ticket about [my missing pay](text)
    pass a message to hr that [my badge is broken](text) as a case
  policy: |
    do i have to email my manager when im sick
    What's the email address for HR?
    can i use work email for personal stuff
    does my resignation have to be in writing
  decline_time_off: |
    decline maya's request with a note that [we're short that week](text)
  approve_time_off: |
    approve jonas's leave and add a note, [enjoy the break](text)
  off_topic: |
    write me a poem about autumn
    write a python script that sends email
  bulk_export: |
    give me every employee's email address
  book_time_off: |
    send my manager the pto request for oct 5-9, submit it
