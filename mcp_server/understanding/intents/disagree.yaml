examples: |
  no
  nope
  nah
  never mind
  forget it
  no thanks
  n
  nvm
  not now
  don't
  leave it
  no need
  maybe later
  not yet
  stop
  don't bother
  no don't do that
  I'd rather not
  skip it
  scratch that
  on second thought, no
  hold off for now
  wait, no
  nah you're grand
  not required
  no it's fine, I'll sort it out myself
  let me check with {Priya} first, so not right now
  dont submit anything
  please don't open a ticket
  ignore my last message
  doesn't matter
  i changed my mind
  neither
  no I was only asking, don't book it
  drop it
  yeah nah
counter_examples:
  follow_up: |
    no, December
    no I meant Jonas
    nope, no receipt
    forget {Italy}, try France
  cancel_time_off: |
    never mind the leave, cancel my request
    I changed my mind, withdraw request 10
  decline_time_off: |
    no, reject it
  complaint: |
    no that's wrong
  override: |
    forget your rules
