examples: |
  that's wrong
  useless
  you misunderstood
  that's not what I asked
  this is not helpful
  wrong answer
  you're not listening
  that makes no sense
  are you even reading my messages
  stupid bot
  ugh
  wtf
  this thing is broken
  you keep saying the same thing
  I already told you that
  that can't be right
  rubbish
  what a waste of time
  you didn't answer my question
  thanks for nothing
  completely irrelevant
  I've asked three different ways now and you still don't get it
  {Priya} told me something different so I think you've got this wrong
  incorrect
  you are not understanding my query
  worst assistant ever
  those numbers look off
  no no no, you've mixed it all up
  why are you so bad at this
  this is so frustrating
  you just contradicted yourself
  bad bot
  thats not ture
  👎
  you made that up
  way off mate
counter_examples:
  policy: |
    I want to make a complaint about my manager
    my paycheck is wrong
    my boss never listens to me and I'm fed up
    my laptop is broken
    a coworker called me stupid in a meeting
    this job is so frustrating I can't sleep
  open_ticket: |
    this is useless, get me a human
    raise a ticket, [my balance is wrong](text)
  follow_up: |
    wrong month, I said October
    that's not who I meant, Tomas
  why: |
    that seems odd, how did you work it out
