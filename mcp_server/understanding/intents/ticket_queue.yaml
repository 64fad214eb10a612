label: Show HR's tickets
offer: list the tickets in HR's queue
tool: list_hr_tickets
takes: [queue]
sure_from: 0.4
instead: list_tickets

examples: |
  has anyone written in to us that we havent dealt with yet
  did any staff message HR and not hear back from our side
  what have employees sent our team that's still sitting unanswered
  what's in the HR ticket queue
  show the ticket queue
  how many open tickets are there
  how many tickets are waiting for HR
  list all open HR tickets
  which tickets are still unanswered
  oldest open ticket in the queue
  which tickets have been open for more than a week
  any tickets older than 14 days
  tickets from Engineering
  open cases raised by people in Sales
  who has an open ticket
  which employees have raised tickets
  what are employees asking HR about in their tickets
  show everyone's tickets
  the HR case backlog
  how big is our ticket backlog
  tickets that need a reply from us
  which tickets are in progress
  list the closed tickets for Finance
  newest tickets first
  any new tickets come in
  what tickets do we have to deal with
  are there unresolved employee tickets
  hr inbox, whats outstanding
  tikets waiting in teh queue
  Kindly share all pending tickets of the employees.
  which ticket has waited the longest
  {I'm back from a week off.} What tickets have piled up?
  {We have our HR stand-up in ten minutes}, give me the open tickets
  tickets assigned to HR that nobody has answered
  how many cases has the HR team closed
  staff queries still open with HR
  show all tickets in the company
  which tickets are [about payroll](unknown)
  list the [urgent](unknown) tickets in the queue
  open tickets [assigned to Dana](unknown)
  tickets in the queue [with attachments](unknown)

counter_examples:
  list_tickets: |
    is my ticket still in the queue
    which tickets have I opened
  policy: |
    how quickly does HR answer tickets
    can I expense train tickets
