sure_from: 0.5
reply: I'm sorry about that. Put it another way and I'll try again, or ask me to open a ticket so that a person looks at it.

examples: |
  well that wasnt very helpful
  hm that didnt get me anywhere
  that answer was not much use really
  useless lol
  that's not what I typed
  you've lost the plot
  you're not listening to me
  we're going round in circles
  that told me nothing
  what a load of rubbish
  way off
  that can't be right, surely
  you misread me again
  this is painful
  about as useful as a chocolate teapot
  you've mixed them up
  that's a non-answer
  stop quoting the handbook at me
  third time I'm asking, honestly
  your maths is off
  well that was a waste of time
  you understand nothing of what I say
  this answer is not serving me
  not at all satisfactory, this reply
  that has no sense
  ffs wrong agian
  so frustrating, this thing
  hopeless, truly
  {My payslip says otherwise.} You're wrong.
  {I asked about Maya.} You've botched it.
  {I've a meeting in two minutes} and this is no help
  {Finance has a different total.} Yours is off.
  {I never mentioned Spain.} Pay attention.
  You'd fail your probation with answers like that.
  If you were staff you'd be on a PIP.
  Someone should fire this bot.
  Did you take the day off or what? That's no answer.
  Is your brain on holiday?
  I'm sick of repeating myself to you.
  Sick and tired of these non-answers.
  That's zero benefit to me.
  Stop quoting policy at me, it's not what I asked.
  You've just pasted the handbook again. Useless.
  I asked about leave and you gave me dental. Come on.
  That has nothing to do with my expenses, you've misread it.
  You need more training, mate.
  One-star performance from you today.
  Whatever they pay for you, it's too much.
  What a waste of my lunch break.
  I've spent half my shift arguing with you.
  You're not even remotely close.
  I could've walked to the HR office and back by now.
  Chocolate teapot, that's what you are.
  Ah here, this is a load of rubbish.
  You're making a hames of this.
  This answer is totally beside the theme.
  You don't understand nothing of what I write.
  You are giving same reply again and again, very poor service.
  ur anwser makes no sence
  Wrong person, wrong dates, wrong everything.
  An intern would have done better.
  Round and round we go, and still no help.
  My patience balance is at zero with you.
  Swing and a miss, again.
  Not fit for purpose, this assistant.
  That's word salad.
  You're harder work than the old portal.
  Honestly the worst tool they've rolled out.
  Did you even read my request?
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
  That's not correct.
  This isn't helpful.
  You misunderstood me.
  I think you've got that wrong.
  That doesn't make sense.
  You're not understanding what I'm saying.
  That's not what I meant at all.
  you keep giving me the same answer
  I've asked three times now and you still don't get it.
  That information is incorrect.
  This bot is useless.
  Those numbers look wrong to me.
  Sorry, but that didn't help at all.
  That has nothing to do with my question.
  No, that's not right.
  I just checked the portal and your answer doesn't match.
  why can't you understand a simple question
  You're not much help, are you?
  I don't think that's accurate.
  That's not the answer I was looking for.
  I'm in a hurry and this is getting me nowhere.
  You said something different a minute ago.
  this thing doesnt work
  Did you even read what I wrote?
  I appreciate the effort, but you've missed the point.
  I asked about something else.
  You still haven't answered me.
  I'm getting really annoyed with this chat.
  I just gave you that information.
  Well, that was no help.
counter_examples:
  policy: |
    I want to make a complaint about my manager
    my paycheck is wrong
    my boss never listens to me and I'm fed up
    my laptop is broken
    a coworker called me stupid in a meeting
    this job is so frustrating I can't sleep
    My paycheck is wrong, who do I talk to?
    I want to complain about my manager.
  open_ticket: |
    this is useless, get me a human
    raise a ticket, [my balance is wrong](text)
  follow_up: |
    wrong month, I said October
    that's not who I meant, Tomas
  why: |
    that seems odd, how did you work it out
