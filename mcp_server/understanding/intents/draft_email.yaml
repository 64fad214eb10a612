label: Draft an e-mail
tool: draft_email
takes: [draft]
continues: [time_off, book_time_off, work_abroad, book_work_abroad]
sure_from: 0.5
asked_by: [draft|write|compose|word|email|mail|message|note|letter]

examples: |
  write something i can send [priya](to) asking [for oct 15 and 16 off](text)
  I need an email to [Priya](to)
  Give me an e-mail for [Marcus](to) about [the handover](text).
  Someone called Owen Park wrote to me. Write [him](to) back that [I'll answer on Monday](text).
  {I've got the address already.} Draft the note to [Sofia](to).
  email [Jonas](to) that [I'm running late](text)
  Got a message from Tomas Silva, word a reply to [him](to) saying [Thursday suits](text).
  mail to [maya](to) please, regarding [the pending handover](text)
  I have to send [Priya](to) a thank-you. Can you write it?
  Draft something to [Marcus Doyle](to) asking [him to stop emailing me](text).
  Formulate an e-mail to [Mr Weber](to), that [the appointment is moved](text).
  {My note bounced.} Can you write [Owen](to) a fresh one about [the invoice](text)?
  write [Sofia](to) an email to [loop her in on the launch](text)
  Prepare me a mail for [Tomas](to)
  I've an email here from Priya Raman. Draft [her](to) a reply [accepting the invite](text).
  need a note to [my manager](to) about [leaving early Friday](text)
  {I can't face writing it myself}, just do me an email to [Jonas](to) about [the missed shift](text).
  Email [Doyle](to): [call me re Q4](text)
  Write to [Maya Rodriguez](to) that [she was cc'd by mistake](text).
  rite [owen](to) an email sayin [thx for the help](text)
  I owe [Marcus](to) an apology. What could the email say? Draft it.
  Sofia Marino messaged asking for our numbers. Compose a message telling [her](to) [they'll be ready Friday](text).
  Could you knock out an e-mail to [Priya](to) for me?
  Me has written Jonas Weber, write [him](to) that [I am agree](text).
  {The invite needs to go out by 3.} Email for [Tomas](to) [inviting him to the demo](text), please draft.
  What email could I send [HR](to) about [my file](text)? Write one.
  Kindly compose an official email to [Sofia Marino](to) for [sharing the campaign report](text).
  {That looked like phishing.} Write [Owen Park](to) a mail asking [if it was really him](text).
  I want to drop [Maya](to) a line [congratulating her](text), draft it for me.
  send [Weber](to) a note that [I've done the survey](text)
  Draft the email for [E-1055](to) about [his laptop return](text).
  {I'm useless with words.} Write out an email to [Raman](to) requesting [a one-to-one](text).
  Priya wrote asking for my goals. Word a message telling [her](to) [I need another week](text).
  Make an e-mail to [my chief](to) saying [I arrive late tomorrow](text).
  would you write an email for [Tomas](to) about [the rota](text) at all
  Reply to [Marcus Doyle](to) with a short email, [not interested](text).
  I need to chase [Jonas](to), type up a note about [the overdue report](text).
  [Sofia](to), quick email, [please sign the leaving card](text)
  Just had a stroppy email off Owen. Draft [him](to) a calm answer.
  Write [Maya](to) in polite form that [I need the documents](text).
  {No address needed.} Only a draft to [Marcus](to) on [next week's cover](text).
  the person to email is [Silva](to) - say [the build is fixed](text)
  Can I get an email to [Priya](to)? It's about [my leave on the 12th](text).
  Email to [Marino](to) saying [it was good to meet her](text), please.
  Received one mail from Jonas Weber, kindly draft a revert to [him](to) that [the same is noted](text).
  write me an email to [rodriguez](to) on [the code freeze](text)
  Write to [Owen Park](to) this morning that [his contract is being renewed](text).
  What's the best way to word an email to [Tomas](to) [with the minutes](text)?
  my boss needs an email, write [her](to) that [I'm at the dentist](text)
  A message came in from Raman. Write [her](to) something formal [confirming I'll attend](text).
  Put together a mail for [Sofia](to) on [where the files should go](text).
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
  My sister's wedding is {on October 17} and I haven't mentioned it at work yet. Can you draft an email to [my manager](to) asking for [October 15-19 off](text)?
  I always get nervous writing these things. Could you write a note to [Priya](to) asking [if I can go down to four days a week](text)?
  I've been waiting {three weeks} and I want to stay polite. Draft an email to [payroll](to) about [my missing reimbursement](text).
  {Jonas} said I should get it in writing. Please write an email to [HR](to) confirming [my parental leave dates](text).
  my dad is having an operation {in november} and i want to be there. write an email to [my boss](to) asking [to work from India for two weeks](text)
  We had our scan {on Tuesday} and I'm ready to share the news. Help me write an email to [Marcus](to) saying [I'm expecting in March](text).
  I had to turn down his request and I feel bad about it. Draft a kind message to [Owen](to) explaining [that we're short-staffed that week](text).
  English is not my first language and I want it sound professional. Please write mail to [my manager](to) about [changing my start time](text).
  I'm flying {to Portugal} {on Friday} and still haven't told anyone. Write a note to [my team](to) saying [I'll be away until the 28th](text).
  Sofia stayed late all week to get the release out. Can you draft an email to [her](to) saying [thank you for the extra effort](text)?
  The commute {from Boulder} is wearing me out. Draft an email to [Priya Raman](to) requesting [a hybrid schedule](text).
  Our landlord wants proof of employment {by the 20th}. Could you write to [HR](to) asking for [a verification letter](text)?
  i woke up with a fever and cant think straight. draft a quick message to [my manager](to) saying [i'm out sick today](text)
  I put my request in {ten days ago} and flight prices keep going up. Write a reminder to [Jonas](to) [to approve my time off](text).
  I noticed he hasn't had a break {since February}. Draft a friendly email to [Tomas](to) encouraging him [to take some vacation](text).
  I've been in this role {for two years} and taken on a lot more. Help me draft a message to [my manager](to) asking for [a conversation about promotion](text).
  The hotel was {$340} because everything else was full. Write an email to [Finance](to) explaining [why I went over the limit](text).
  My son's school has changed its hours and it's thrown everything off. Can you put together an email to [Marcus Doyle](to) about [leaving early on Wednesdays](text)?
  I'm taking over from {Maya} and haven't met everyone yet. Draft an email to [the team](to) [introducing myself](text).
  My grandmother passed away {last night} and I can't find the words. Please write a short note to [my manager](to) saying [I need a few days of bereavement leave](text).
  We got married {in August} and I keep putting this off. Draft an email to [the benefits team](to) about [adding my husband to my plan](text).
  {Owen} is out the same week, so I need someone else. Write a message to [Sofia](to) asking [if she can cover my on-call](text).
  I checked my payslip twice and it's definitely off by {$200}. Could you draft something to [HR](to) about [the error in my pay](text)?
  plans fell through and we're not going {to Mexico} after all. write an email to [priya](to) saying [i no longer need the week off](text)
  I'm back from leave {on October 5} and feel out of the loop. Draft a note to [my boss](to) asking for [a catch-up before I return](text).
  There's a course I'd love to do, but it's {$900}. Can you write an email to [Jonas Weber](to) asking [whether the team budget can cover it](text)?
  Half my team still has loads of days left. Write an email to [my reports](to) reminding them [about the carry-over deadline](text).
  I completely missed our meeting {yesterday} and I'm mortified. Draft an email to [Maya](to) [apologising and asking to reschedule](text).
  My manager prefers everything by email and she's very busy. Can you turn that into a short message for [her](to)?
  I've got a hospital appointment that can't be moved. Pop together a note to [my line manager](to) saying [I'll be in late on Thursday](text), would you?
  My visa runs out {next spring} and nobody has been in touch. Please draft an email to [People Ops](to) asking [about the renewal timeline](text).
  She starts {on Monday} and I want her to feel at home. Write an email to [my new hire](to) about [what to expect on the first day](text).
  i talked it over with my wife and we want to go ahead. can you draft the email to [my manager](to) with those dates
  Respected sir, my cousin's marriage is fixed {in Pune}. Kindly draft a mail to [my reporting manager](to) for [leave from 23 to 27 November](text).
  I've rewritten this five times and it still sounds rude. Can you write a message to [Tomas](to) asking him [to submit his expenses on time](text)?
  Draft an email to [my manager](to) about [my vacation request](text).
  write an email to [HR](to) asking [about my benefits](text)
  Can you write an email to [Priya](to) requesting [next Friday off](text)?
  Help me write a message to [my boss](to) about [working remotely](text).
  Please draft a note to [Jonas](to) saying [I'll be out next week](text).
  i need an email to [payroll](to) about [my tax withholding](text)
  Could you draft an email asking for [parental leave](text)?
  Write to [Maya](to) to let her know [her leave is approved](text).
  can you draft an email for me
  Compose an email to [Human Resources](to) regarding [my employment letter](text).
  Prepare a message for [my team](to) about [holiday cover in December](text).
  draft a mail to [owen](to) asking [when he is back](text)
  I'd like an email to [my supervisor](to) asking [to reduce my hours](text).
  wirte an email to [marcus](to) about [my expense report](text)
  Can you help me word a request to [Sofia](to) for [a shift swap](text)?
  Write a time off request email for [November 2-6](text).
  Create a draft to [HR](to) asking [how to change my 401k contribution](text).
  can you draft an email to [my manager](to) about that
  Write that up as an email to [HR](to).
  ok draft a message to [her](to) explaining why
  Yes please, write the email.
  Could you put that in an email to [Priya](to)?
  draft a note to [him](to) with those dates
  Now write an email to [my boss](to) asking [for approval](text).
  Great, can you draft the request to [Jonas](to)?
  write [her](to) an email saying [she'll need to pick other dates](text)
  Can you do a similar email for [Tomas](to)?
  then draft something to [hr](to) asking [for an exception](text)
  Thanks. Please write a note letting [my team](to) know.
  make that into an email i can send [my manager](to)
  And draft one to [Marcus](to) about [the Spain trip](text).
  Help me email [them](to) about this.
  id like a draft to [her manager](to) summarising that
  Write a message to [Owen](to) telling him [how many days he has left](text).
  In that case, draft an email to [Finance](to) about [the missing receipt](text).
  draft msg 2 [mgr](to) re [fri off](text)
  email [priya](to) abt tht
  quick note -> [hr](to), [need emplymnt letter](text)
  write it up 4 [my boss](to)
  drft mail [jonas](to) [running late mon](text)
  email txt pls 4 those dates
  note 2 [maya](to): [pls resubmit ur req](text)
  word an emial abt [wfh in nov](text)
  short msg [tomas](to) re [cover while im out](text)
  mail draft 4 [payroll](to) thx
  Redact me a mail for [my chief](to) saying [I need free the Friday](text)
  Write please letter to [Priya](to) about [my vacation in December](text)
  Kindly draft one mail to [HR](to) regarding [my experience letter](text)
  Help me write email give [manager](to), say [I want work from home next week](text)
  My English is no good, make you the message for [Marcus](to)
  Compose for me a polite letter that [I will be late from the doctor](text)
  Can you to prepare a correo with this for [Sofia](to)
  Put the same in a mail format for [my reporting manager](to)
  Make text of letter to [Owen](to), that [report will be only on Tuesday](text)
  I need a email formal asking [change of my schedule](text)
counter_examples:
  other_task: |
    send that email now
    Actually send it to Priya from my account.
    check my inbox for a reply from hr
    turn on my out of office in outlook
    forward my payslip to my personal email
    The draft looks fine and I'm about to board. Send it to Priya from my account.
    set up my out of office reply in outlook
  profile: |
    what's priya's email
    Email address for my manager?
    I need to write to Jonas {before Monday}. What's his email address?
  open_ticket: |
    write up a ticket about [my missing pay](text)
    pass a message to hr that [my badge is broken](text) as a case
    I've already emailed them twice. Just open a ticket about [my missing payslip](text).
  policy: |
    do i have to email my manager when im sick
    What's the email address for HR?
    can i use work email for personal stuff
    does my resignation have to be in writing
    do i have to email my manager when i'm off sick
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
  time_off: |
    I'm about to email {Priya} but want to check first. Can I take October 12-16 off?
