label: Find whom to contact
offer: tell you whom to contact
tool: find_contact
takes: [query]
or_policy: true
with_policy: true
sure_from: 0.5

examples: |
  who do I write to for that review?
  who should I email to get that check done?
  where do i send a message about that approval
  who do i go to for that
  who do i email when im locked out
  My landlord needs proof that I work here, who do I ask?
  who do i email when mine acts up
  where do i write if the laptop stops working
  who should i message about a computer thats playing up
  who do I write to if I can't log in
  who do I contact about payroll
  Who do I talk to about my benefits?
  my paycheck is wrong, who should I email
  how do I contact HR
  what's the email for the IT help desk
  who handles visas
  payroll contact
  who can help with an expense claim that's stuck
  who do i ask about maternity leave
  Is there a phone number for HR?
  my laptop won't turn on, who do I call
  point of contact for immigration
  which team deals with the 401k
  Kindly let me know whom I should approach regarding my payslip.
  who's the right person for questions on health insurance
  where do I send questions about tuition
  how do i reach IT
  who looks after training
  hr email address
  I'm new and a bit lost. Who should I go to about direct deposit?
  who do i speak to re: pension
  who deals with parking permits
  best contact for travel bookings
  whom to contact for reimbursement
  I forgot my password, who can help
  got a weird phishing email, who do I tell
  who should I reach out to about working abroad
  is there someone I can ask about dental claims
  which inbox do I use for leave questions
  how can I get in touch with the benefits team
  who do i go to with a question about my W-2
  contact details for employee relations
  the VPN is down who do I ping
  who is responsible for expenses
  what department handles employment letters
  who takes care of office badges
  need the number for the help desk
  Who can I write to about a conflict of interest?
  my corporate card was declined {on Monday}, who do I contact
  who to ask abt insurance
  is there a mailbox for payroll queries
  who's my go-to for questions about parental leave
  who would know about relocation
  who do I chase about a late reimbursement
  how do I get hold of someone in payroll
  who can answer questions about stock options
  where can I get help with my green card
  I've read the policy and still don't follow it. Who can I ask about tax withholding?
  who owns the learning budget process, I have a question for them
  email for security team
  who do I call about a broken monitor
  which person should I see about an accommodation
  do we have a benefits helpline
  who should my doctor send the leave forms to
  who do I get in touch with about mentoring
  contact for health and safety
  who supports software licences
  who can sort out a mistake on my payslip
  what's the best way to reach HR
  who do I contact
  I'm not sure who to ask about overtime pay
  hi, who's the contact for bereavement leave pls
  can you point me to the team that handles equipment
  who should new starters contact with onboarding questions

counter_examples:
  policy: |
    who is eligible for dental
    who approves my expenses
    who can waive a blackout
    who pays for my visa
    who is our health insurance provider
    are contact lenses covered
    can my manager contact me on vacation
    who counts as immediate family
    who decides on promotions
    can I talk to the press
    can I use my work email for personal things
    who can see my personnel file
    does the company pay for my phone
    what happens after I contact employee relations
  profile: |
    who is my manager
    what's Priya Raman's email
    who does Jonas Weber report to
  find_people: |
    who is the [head of engineering](text)
  personal_details: |
    what is Marcus Doyle's home phone number
  other_task: |
    change my emergency contact
  open_ticket: |
    ask HR to contact me about [my payslip](text)
  draft_email: |
    write an email to [HR](to) about [my missing bonus](text)
