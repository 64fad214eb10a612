label: Open a ticket
offer: open a ticket with HR or draft an e-mail, once you confirm it
tool: open_ticket
takes: [ticket]
sure_from: 0.65
asked_by: [log|raise|file it|that|this|one, open one, tix|tkt|ticket|case|escalate|human|query|complaint|issue, real|actual|live person, raise|take|flag|pass|send|forward|ask|tell|contact|report ... hr, hr ... contact|call|look|help, talk|speak|chat to|with]

examples: |
  [My last paycheck is missing 6 hours overtime](text). Please open a ticket to HR for this
  [My August payslip has no pay for 2 Saturday shifts](text). Kindly raise a case with HR about it
  [I was paid 4 hours short on Friday](text). Can you make a ticket for that
  open one please, [my badge stopped working](text)
  can you raise one, [my payslip shows the wrong tax code](text)
  open one for me: [I never got my insurance card](text)
  raise one then, [my dental claim was rejected twice](text)
  ok open one. [The gym refund never came](text)
  please log one, [vision enrolment is missing from the portal](text)
  [My start date is wrong in the system](text). Could you raise a ticket to get that fixed?
  [I was paid twice this month](text). Please open a ticket so someone sorts it out.
  [My surname changed and the portal still has the old one](text), can you open a ticket to have it corrected
  [Nobody has answered my mail about the relocation](text). Can you log a ticket for that?
  bonus not in my pay, need a tkt opened
  overtime missing frm payslip, pls get a ticket going w payroll
  need a tix raised, badge dead
  wrong tax code again, need case opened
  Open a ticket about [my missing overtime pay](text).
  i want to talk to a human
  raise this with HR
  ticket please
  Can you log a case saying [my PTO balance looks 16 hours short](text)?
  [My payslip has had the wrong tax code for two months](text) and nobody answers my emails, please raise a ticket
  get me a real person
  Please escalate this.
  Kindly raise a request with HR team regarding [my employment verification letter](text).
  opne a tiket for [dental card never arrived](text)
  yes open a ticket for that
  I'd like someone from HR to contact me about [a problem with my manager](text).
  new ticket: [can't access the benefits portal](text)
  can i speak to somebody in hr
  This isn't something a bot can sort out, pass it to the people team.
  file a case, [my start date is wrong in the system](text)
  i need help from person of HR because [my visa is expire soon](text)
  {Priya told me} to open a ticket about [my parental leave dates](text)
  Could you flag to HR that [I was charged twice for medical in August](text)? Thanks a million
  agent
  put in a ticket asking [whether I can get an exception to the carry-over cap](text)
  Hand this over to a human, please.
  I've read the policy three times and it doesn't cover my situation, so can you create a ticket for someone to look at it?
  log it with hr
  Submit an HR query on [relocation support](text).
  have someone call me about [my 401k match not showing up](text)
  I want to make a formal complaint to HR about [comments made in our team meeting](text), please open a case.
  chuck in a ticket for [my broken badge](text) would ya
  Make a ticket out of my last question.
  connect me with an hr rep
  Can HR look into [why my expense claim from July is unpaid](text)? Please raise it.
  ok lets do the ticket
  Create a support request: [need a copy of my contract](text)
  is there a live person i can chat to
  [Jonas's leave balance didn't update after his cancellation](text). Can you ticket that?
  please forward my question to the hr team
  Hello, I'd be grateful if you could open a case concerning [an ergonomic assessment for my desk](text).
  escalate to hr, [need to work from Spain longer than the limit for family reasons](text)
  I'd rather discuss this with an actual human being.
  start a ticket
  Report to HR that [the holiday calendar for Dublin is out of date](text).
  can u raise one for [name change after marriage](text)
  Ask HR for me [whether jury duty is paid for contractors](text).
  {I already asked Marcus on Monday} and got nowhere. Open a ticket: [my title is still wrong after my promotion](text)
  urgent ticket [i have not been paid](text)
  Send this to HR so that somebody can check it.
  need hr to get back to me re [sabbatical options](text)
  Lodge a ticket about [my super contributions](text), ta.
  human please
  Would you mind opening a confidential case? It's about [feeling bullied by a colleague](text).
  i'd like to appeal that, can you raise it with someone
  Get HR involved, [one of my reports hasn't shown up for three days](text).
  open another ticket, this time for [my W-2](text)
  Let the HR desk know [my insurance card has the wrong name](text) and give me a reference number.
  transfer me to someone who can actually help
  I need a ticket raised for Maya, [her medical enrolment didn't go through](text).
  please do the needful and log a ticket for [leave balance mismatch](text)
  Go ahead and raise it.
  Could a person review this? I think my case is an exception.
  hr ticket - [question about stock options](text)
  Since you can't answer that, file it with HR.
  can you open a case so hr can sort out [Tomas's contractor end date](text)
  I'd like to request a chat with HR about [reducing my hours](text).
  talk to hr
  Put a note in the HR queue that [the parental leave form link is broken](text).
  ive been going round in circles on [my sick pay](text) for weeks, just open a ticket
  Can I get a case opened?
  Flag this for the benefits team please.
  create ticket [laptop stolen from car last night](text)
  Take it up with HR on my behalf.
  someone needs to fix [my manager being listed wrong](text), raise a ticket
  Thanks, that's useful, but I'd still like a ticket opened about [working from Brazil in December](text).
  put me through to people ops
  I wish to raise a grievance regarding [my shift allocation](text).
  Not an email, a ticket. [My floating holidays have vanished](text).
  can we get a human to double check that
  Register a complaint that [my reimbursement is pending since 45 days](text).
  I need to reach HR about something personal, can you set that up?
  open a helpdesk request for [a salary certificate for my landlord](text)
  yeah pass it on to them
  Ticket this: [Owen needs a workplace accommodation](text).
  hey could you ping hr with a ticket that [i cant see my payslips](text)
  I want this on record with HR.
  speak to an advisor
  Please open a query with payroll as [my bonus was taxed oddly](text).
  I've emailed payroll twice {since August} and heard nothing. Please open a ticket about [my missing commission payment](text).
  {Priya} said this is one for HR rather than her. Can you raise a ticket that [my PTO balance is 16 hours short](text)?
  I was at the pharmacy {this morning} and it was really embarrassing. Open a ticket saying [my insurance card was declined](text).
  We're closing on a house {on October 2} and the lender is chasing. Could you open a ticket for [an employment verification letter](text)?
  ive tried three browsers and restarted twice. please log a ticket, [i cant get into the payroll portal](text)
  I got married {last month} and I'm working through the admin. Can you create a ticket to [update my last name](text)?
  My situation is a bit complicated and I don't think a chat can sort it out. Can I speak to someone in HR?
  I moved {from Austin} a while ago and only just noticed. Please raise with HR that [the wrong state tax is being withheld](text).
  This has been going on {for three weeks} and I'm losing sleep over it. I'd like to open a case about [how my manager speaks to me](text).
  Our baby arrived {on September 1} and I don't want to miss the window. Open a ticket about [adding my son to my medical plan](text).
  {Jonas} had the same problem and said a ticket fixed it. Can you open one for [my 401k contributions not showing up](text)?
  Dear team, I have followed up many times but no response is received. Kindly raise a ticket for [my pending relocation reimbursement](text).
  My physio says my setup is making things worse. Please put in a ticket asking for [a standing desk accommodation](text).
  I read the policy you showed me, but my case is different because of my dad's illness. Can you pass this to HR?
  my lawyer needs an answer {by the 25th}. can you open a ticket asking [when my visa renewal will be filed](text)
  I worked the whole weekend for the launch and it's not on my payslip. Raise a ticket about [unpaid overtime for Sept 5-6](text), please.
  I'm doing my taxes late and can't find it anywhere. Could you log a request with HR for [a copy of my W-2](text)?
  I was promoted {in July} and everyone's been told. Please open a ticket because [my title still hasn't been updated](text).
  One of my team came to me upset {on Friday} and I'm out of my depth. I need to talk to a person in HR.
  The flights are already booked and cost me {$900}. Can you open a ticket asking for [an exception to the notice period](text)?
  My manager is away {until October} and nobody else can see it. Create a ticket that [my leave request is stuck waiting for approval](text).
  been going round in circles on this all morning and im getting nowhere. just get someone from hr to contact me
  I got a letter in the post {yesterday} and I'm not sure what to do. Can you file a ticket about [time off for jury duty](text)?
  My mum's been taken into hospital {in Manchester} and I may need a good while. Please ask HR to get in touch about [a leave of absence](text).
  I'm raising this as his manager, since he can't log in. Open a ticket: [Owen has not been paid for August](text).
  I changed banks and thought I'd done everything right. Can you report to HR that [my salary went to my old account](text)?
  I don't want to go through {Marcus} on this one. Please open a confidential ticket about [a conflict with a teammate](text).
  I was sick in bed for the whole thing and have a doctor's note. Submit a ticket to [change my August vacation to sick leave](text).
  I've been here {five years} and never had an issue until now. I want to raise a ticket about [an unexplained deduction on my paycheck](text).
  sorry to bother you again but its still not fixed and rent is due {on the 1st}. can you escalate this to hr
  We have someone starting {on Monday} and I'm getting nervous. Log a ticket that [the new hire's paperwork hasn't arrived](text).
  I slipped on the stairs {in the Denver office} and my wrist is still sore. Please open a ticket to [report a workplace injury](text).
  The dentist's office called me about it {on Tuesday}. Can you open an HR case saying [my dental coverage shows as inactive](text)?
  I understand the answer is no, but there are special circumstances with my family. Could you open a ticket so someone can review it?
  I was travelling during enrollment and never saw the emails. Please create a ticket asking [if I can still enroll in benefits](text).
  I spoke with {Sofia} and she can't change it from her side. Raise a request with HR to [correct my start date](text).
  My wife's been offered a job {in Dublin} and we have to decide soon. Open a ticket so I can [discuss an office transfer](text).
  It's a personal matter and I'd prefer not to type it all here. Could someone from HR give me a call?
  I am new and my English is not so good for explain. Please make ticket, [I did not receive first salary](text).
  {Finance} told me it's an HR thing and HR's inbox just auto-replies. Can you put a ticket in about [my tuition reimbursement](text)?
  Can you open a ticket with HR?
  i want to raise a ticket
  Please create a ticket about [my paycheck being wrong](text).
  I need to talk to someone in HR.
  open a ticket for [a benefits question](text)
  Can I speak to a human?
  Raise a ticket saying [my vacation balance is incorrect](text).
  I'd like to submit a ticket about [my parental leave dates](text).
  can you log a ticket, [my manager is wrong in the system](text)
  Please contact HR for me about [my health insurance](text).
  File a ticket regarding [a late expense reimbursement](text).
  i need help from hr with [my tax forms](text), please open a ticket
  Could you start a ticket asking [how to apply for a sabbatical](text)?
  Create an HR ticket for [a reference letter](text).
  Send this question to HR: [can I be paid out for unused PTO](text)
  opne a tiket about [my missing payslip](text)
  I want to report a problem with [my timesheet](text) to HR.
  Make a ticket for [changing my working hours](text).
  Connect me with an HR representative, please.
  pls raise ticket for [id badge replacement](text)
  yes please open a ticket
  Can you open a ticket about that?
  ok raise it with hr then
  That doesn't look right. Please create a ticket for it.
  go ahead and log a ticket for this
  Could you send that to HR for me?
  open a ticket asking [if they can make an exception](text)
  I'd like a person to look at this, please.
  Then please put in a ticket to get it corrected.
  can you open one for her about [the missing days](text)
  Fine, let's do the ticket.
  Open another ticket, this time about [my dental coverage](text).
  please escalate that
  Yes, raise a ticket and say [I need an answer before Friday](text).
  can hr confirm that? open a ticket please
  Thanks. Can you also file a ticket about [the carry-over](text)?
  make a ticket with what i just told you
  In that case I'd like to take it up with HR.
  ask hr to double check it for me
  Sure, create the ticket about [working from Spain](text).
  tkt pls
  human pls
  opn ticket re [payslip wrong](text)
  raise w/ hr: [badge not workng](text)
  hr case abt [missing ot pay](text)
  escalate ths
  new tix -> [pto bal off by 8 hrs](text)
  real person plz
  log it w hr thx
  ticket 4 [no insurnce card yet](text)
  Please open one incidence because [my salary arrived incomplete](text)
  I want speak with person of flesh and bone
  Kindly raise a ticket as [my reimbursement is not yet credited](text)
  Help me find manual service
  Create please appeal to HR about [error in my start date](text)
  Open for me a complaint that [the insurance refused my card](text)
  Pass this my case to Human Resources
  Can you open a chamado, [I no can enter in portal of benefits](text)
  Help me build one ticket, [tax form name write wrong](text)
  Connect me with alive specialist
counter_examples:
  list_tickets: |
    did my ticket get opened
    do i have any open tickets
    Has HR replied to the case I raised?
    what happened with the thing i escalated
    I raised a ticket {two weeks ago} and haven't heard a thing. Is it still open?
    did you open that ticket
  policy: |
    how do i contact hr
    What's the process for raising a grievance?
    how long does hr take to answer tickets
    Can I report something anonymously?
    my manager keeps shouting at me
    what are hr's opening hours
    I've never had to do this before. How do I report harassment?
    how long does hr usually take to answer a ticket
    My paycheck looks lower than usual. Who should I talk to?
  draft_email: |
    draft an email to [HR](to) about [my missing overtime](text)
    help me word a message to [the people team](to)
    I'd rather write to them myself. Draft an email to [HR](to) about [my missing overtime](text).
  about_assistant: |
    am i talking to a human
    Does HR see this chat?
  expense: |
    can i claim a $120 train ticket
    I had to buy a train ticket for $85 to get to the client. Can I claim it?
  book_time_off: |
    raise a leave request for oct 5-9
    put in a request for next friday off
  complaint: |
    you're no help at all
  find_people: |
    who is the [HR manager](text)
  off_topic: |
    get me tickets for the game on sunday
  figures: |
    how many open positions are in Human Resources
