examples: |
  why not?
  why
  how come
  what would work instead
  how did you get that
  what's the earliest I could
  y not
  whats the reason
  but why is it a no
  can you explain that answer
  which rule says so
  what's blocking it
  I don't get why that wouldn't be allowed
  show your working
  walk me through how you worked that out
  so what are my options
  is there any way to make it work
  what would I need to change
  any alternatives?
  ok so when could I then
  whats the most i could take then
  how long could I stay at most, in that case
  what would it take for her to qualify
  based on what
  where does that come from
  says who
  on what grounds
  kindly tell the reason for the same
  hmm {Priya thought it would be fine}, so why is it coming back as no
  thats a shame, I've pretty much promised the family already. is there a way round it that's within the rules
  why doesnt he qualify
  what am I missing here
  which check failed
  wy cant i
  explain
  how'd you land on that number
  why does it need extra approval
  nearest dates that would pass?
  what do you suggest I do instead
  sorry, I'm not following, what exactly is the problem with it
  why only that much
  how far short am I
  what made you say yes
  is there a plan b
  reason pls
  and why's that then
  what's the closest thing that would be allowed
counter_examples:
  figures: |
    why are people leaving Sales
    why do employees quit, top reasons
  policy: |
    why do we have a blackout period at year end
    why is my paycheck late
    what are my options if I disagree with my review
    what's the earliest I can enrol in benefits as a new hire
  metric_definition: |
    how do you calculate attrition
    explain compa-ratio
  good_dates: |
    what would be a good week to take off in November
  follow_up: |
    would the week after work instead
  off_topic: |
    why is the sky blue
  complaint: |
    why are you so useless
