label: Show my tickets
tool: list_tickets
wider: ticket_queue

examples: |
  Show my tickets.
  my open cases
  any update on my ticket
  What's the status of the HR case I raised last week?
  has hr got back to me yet
  I logged something about my payslip ages ago and haven't heard a peep. Is it still open?
  ticket status
  do i have any tickets
  Kindly update me on the status of my raised query.
  list everything ive raised with hr
  Is ticket 12 resolved?
  were is my tiket
  Did that ticket actually get created?
  how many hr requests do i have outstanding
  Hi, just chasing my case about the dental card. Any movement?
  what was my ticket number again
  Which of my tickets are closed?
  is anyone looking at my complaint yet
  {Priya asked} whether my HR ticket has been answered, has it?
  support history
  Can I see the cases I've opened so far?
  i made ticket before, what happen with it
  Where are we with the thing I escalated?
  check on my hr query
  Have I already opened a ticket about this?
  anything still pending with the hr desk for me
  Pull up my most recent ticket, please.
  has my case been picked up
  I'd like to track my helpdesk requests.
  whats the go with my ticket
  Remind me what I've got open with HR.
  did they close my payroll ticket
  Still waiting to hear on the issue I reported, what does it show?
  all my tickets and where they stand
  Thanks. Any news on my earlier cases?
  I raised something with HR {two weeks ago} and haven't heard a word. What's the status of my ticket?
  I've just got back {from Spain} and I'm catching up on everything. Do I have any open tickets?
  {Priya} keeps asking whether my payroll problem is sorted. Can you check my ticket?
  my browser crashed right as i was submitting it. can you see if my ticket went through
  The bank needs my letter {by Friday} and I'm getting nervous. Has there been any update on my HR ticket?
  I'm still {$300} short from that paycheck. Where is the ticket I opened about it?
  I've reported a few things over the year and lost track of them all. Could you list my tickets?
  I deleted the confirmation email by mistake and now they want the reference. What's my ticket number?
  Dear team, I had raised one ticket regarding my {medical insurance} and still waiting. Kindly share the status.
  I don't want to create a duplicate and annoy everyone. Can you show what I've already raised with HR?
  I have a call with HR {on Tuesday} and want to go through everything outstanding. Which of my tickets are still open?
  someone from hr left me a voicemail {yesterday} saying it was fixed. is my ticket closed now
  {Jonas} opened his after mine and he's already had an answer. Is anything happening with my case?
  I was off sick {for a week} and may have missed a reply. Have any of my tickets been updated?
  I'm leaving the company {at the end of October} and want to tie up loose ends. Do I have unresolved HR cases?
  Logged a query about my tax a good while back and it's gone very quiet. Any news on it?
  We talked about my visa in this chat {last month} and you made a ticket. How is that going?
  My wife keeps asking when her {dental} will be sorted out. Can you look up the ticket I filed?
  i moved desks, changed laptops and lost all my notes. what tickets do i have with hr
  Sorry to chase, I know everyone's busy with the audit. Has my ticket been picked up yet?
  What tickets do I have open?
  can i see my hr tickets
  What's the status of my ticket?
  Any updates on my HR case?
  list all the tickets i've raised
  Has HR responded to my ticket?
  Check my open support requests, please.
  How many tickets have I submitted?
  is my tikcet resolved
  Show me my ticket history.
  is that ticket still open
  And what other tickets do I have?
  ok show me my tickets now
  Can you check the status of the one you just opened?
  what was the number of that ticket again
  Has anyone looked at that ticket yet?
  Thanks. Are my older tickets closed?
  so is it showing in my tickets
  What about my payroll ticket, is that done?
counter_examples:
  open_ticket: |
    i need a new ticket
    Open a case about [my last ticket being ignored](text).
    My last ticket was closed but nothing changed. Please open a new one about [my missing overtime](text).
  list_time_off: |
    what's the status of my vacation request
    has my leave been approved yet
    show my pto requests
    I put in for some vacation {two weeks ago} and haven't heard. What's the status of my request?
  list_approvals: |
    anything waiting for my sign off
    I've been away {for a week}. Are there any requests waiting on me?
  policy: |
    how quickly are hr cases normally resolved
    where do i go to raise an IT ticket
  other_task: |
    close my IT ticket
  off_topic: |
    where are my concert tickets
