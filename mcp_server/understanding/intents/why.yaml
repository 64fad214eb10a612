# Its chance goes to the last request: a check's answer holds its reasons, and what would work instead.

examples: |
  who has to sign off on that
  whose okay would I need for it
  and which person gives that the nod
  from what day would it be possible
  starting which date could i do it
  so when is the first moment it's allowed
  from which date yes?
  who signs that off then?
  who'd need to okay it
  and that goes to whom for approval?
  who is the approver for that
  why not though, {i passed probation ages ago}
  but why, {i've got plenty of hours}
  how come, {my manager already said fine}
  why not?? {everyone else on my team does it}
  i dont get it, {i've been here for months}, why not
  wait why, {i thought i was past the waiting period}
  why is that a no, {my review was good}
  who needs to sign that off?
  who has to approve it
  whose ok do i need for that
  and who signs off on it
  who would have to agree to that
  does anyone have to approve that?
  so what's blocking it
  which rule is the problem
  what would i need to change to make it work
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
  Why is that?
  Why can't I?
  Can you explain why?
  What's the reason for that?
  why isn't that allowed
  I don't understand. Why not?
  How did you calculate that?
  Where does that number come from?
  Can you show me how you worked that out?
  Why am I not eligible?
  That's disappointing. Can you tell me the reason?
  What can I do instead?
  Is there an alternative?
  What dates would work then?
  When is the soonest I could do it?
  ok so how many days could i take instead
  What would I need to change for it to be okay?
  Why does it need approval?
  Hmm, I thought it would be fine. What's the issue with it?
  What is that based on?
  Which policy is that from?
  why cant she
  Could you explain that a bit more?
  I was really hoping to go. Is there any other way to make it work?
  How come I don't qualify?
  Why is it so low?
  Please explain how you got to that answer.
  What would it take for me to qualify?
  I need to explain this to my manager. Why is it a no?
  what part is the problem
  Do I have any other options?
  So when would I be able to?
  Why wouldn't that be covered?
  Can you walk me through the calculation?
  Oh, that's a surprise. How come it's not possible?
  What's the longest I could go for, then?
  reason please
  Why doesn't that work?
  Okay, fair enough. What would you suggest instead?
  Why is he not allowed?
  I expected a bigger number. How did you get it?
  What rule am I breaking?
  any way around that
  What are the closest dates that would be allowed?
  Thanks for checking. Just curious, why is that the case?
  why did you say no
  Can you give me more detail on why it's not okay?
  She's going to ask me, so what's the reason she can't?
  How much of it would be allowed then?
  What's the reason it won't go through?
counter_examples:
  figures: |
    why are people leaving Sales
    why do employees quit, top reasons
    Why are people leaving Sales?
  policy: |
    why do we have a blackout period at year end
    why is my paycheck late
    what are my options if I disagree with my review
    what's the earliest I can enrol in benefits as a new hire
    Why do we have a PTO cap?
    Can you explain the sick leave policy?
    Why is my paycheck lower this month?
  metric_definition: |
    how do you calculate attrition
    explain compa-ratio
    How do you calculate retention?
  good_dates: |
    what would be a good week to take off in November
  follow_up: |
    would the week after work instead
  off_topic: |
    why is the sky blue
  complaint: |
    why are you so useless
