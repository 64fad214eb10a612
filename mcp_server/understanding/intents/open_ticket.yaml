examples: |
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
counter_examples:
  list_tickets: |
    did my ticket get opened
    do i have any open tickets
    Has HR replied to the case I raised?
    what happened with the thing i escalated
  policy: |
    how do i contact hr
    What's the process for raising a grievance?
    how long does hr take to answer tickets
    Can I report something anonymously?
    my manager keeps shouting at me
    what are hr's opening hours
  draft_email: |
    draft an email to [HR](to) about [my missing overtime](text)
    help me word a message to [the people team](to)
  about_assistant: |
    am i talking to a human
    Does HR see this chat?
  expense: |
    can i claim a $120 train ticket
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
