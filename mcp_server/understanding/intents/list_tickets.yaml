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
counter_examples:
  open_ticket: |
    i need a new ticket
    Open a case about [my last ticket being ignored](text).
  list_time_off: |
    what's the status of my vacation request
    has my leave been approved yet
    show my pto requests
  list_approvals: |
    anything waiting for my sign off
  policy: |
    how quickly are hr cases normally resolved
  other_task: |
    close my IT ticket
  off_topic: |
    where are my concert tickets
