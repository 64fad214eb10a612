sure_from: 0.5
reply: "I'm the HR assistant for {company}. I can:\n\n{offers}"

examples: |
  hello, sorry for my english, you can help me?
  good day, excuse my bad writing, is possible you assist me?
  hi, i speak not so well, can you give me some help?
  do i need to use special words or can i just write normal
  I have a quick question
  got a quick question
  {My boss sent me this link and} I have no idea what it is
  First time using this. How does it work?
  Never opened this before. What do I do with it?
  I'm new to this chat, how is it used?
  Not sure I'm in the right place. Is this HR?
  Have I come to the right spot? Is this the HR desk?
  Might be lost here. Are you the one for HR questions?
  do I need to type special commands or just normal words
  what is this thing for, {it was in my welcome email}
  {My boss sent me a link and no explanation.} What am I meant to do here?
  i dont know what to type
  Do I just write a question in this box or what?
  {I clicked on this by accident looking for my pay slip.} What can it do?
  what sort of things do people ask you
  how does this chat thing work {i normally just ask my supervisor}
  I've never used one of these. Where do I begin?
  {It's my first week.} What's this page good for?
  give me a few examples of stuff i could ask
  For what serves this chat?
  wat do u do exactly
  {My daughter says I should try it.} What would I use you for?
  is there a menu or something? {im on my phone on the bus}
  Do I need special words, or can I ask any old way?
  ok im here now what
  {There was a poster in the break room.} What kind of questions is this for?
  What can one make with this program?
  show me what youre able to do
  I'm not good with computers, can you tell me how to use you?
  {They said to stop emailing HR and come here.} So what can I get done here?
  whats the point of this window
  Kindly guide me what all I can ask in this chat
  am i in the right place, what do you deal with
  {I don't have a question about holidays or anything yet.} Just what is it you help with?
  explain this app to me like im your grandma
  What is HR Desk when it's at home, what does it do?
  no clue how this works, {i only started monday}
  {This popped up on my screen.} What am I supposed to ask it?
  can you give me a little tour {ive got ten minutes before my shift}
  In what you can help me?
  what are my choices here
  {I only ever had paper forms at my last place.} How do I use this?
  are there instructions for this chat
  what kind of stuff are you any use for
  Could you suggest a first question? I'm stuck.
  {Jonas told me you're handy.} Handy for what?
  first time here, whats on offer
  how do i talk to this
  Is this just for looking things up or can you do things too?
  {Sorry, I'm 61 and this is new to me.} What do I write to get going?
  tell me the things you know how to answer
  i opened this and dont get what its for
  What jobs can you do for an ordinary worker like me?
  {I got made a supervisor on Monday.} What could this chat help me with?
  how 2 use dis
  I not understand this page, what I can ask
  {The email said try our new assistant.} Try it for what?
  whats this box do? {i was looking for the holiday calendar}
  walk me thru what i can do on here
  I have a question
  i've got a question
  quick question
  can I ask you something
  got a question for you
  I have some questions
  what else have you got
  what can I try next
  what sort of stuff do you know
  how does this thing work
  give me some ideas what to ask
  I'm lost, what do I type
  run me through your features
  show the menu again
  remind me what you do
  what's in your wheelhouse
  what's your remit
  any tips on using you
  what am I able to ask here
  in what you can help me
  which functions do you have
  kindly guide how to use this chat
  hlp
  got a cheat sheet?
  what more can you look up
  {I'm new to managing.} What can you do for me?
  {Never used a chatbot.} Where do I begin?
  {Maya says you're handy.} What do you cover?
  help
  what can you do
  what can I ask you
  how does this work
  how do I use this
  menu
  options
  show me some example questions
  what are you good for
  what kind of things do you help with
  I don't know where to start
  can you help me
  i need help
  help pls
  what are your capabilities
  list your features
  commands?
  /help
  what topics do you cover
  just joined and someone sent me this link, what's it for
  give me a quick tour
  what else can you do
  anything you can't do?
  what are your limits
  wat can u do
  kindly guide me how to use this chat
  as a manager what can I get from you
  what can you do for HR staff
  is there a user guide for this assistant
  how should I phrase my questions
  any tips on asking you things
  hi, what sort of stuff do you know about
  I'm lost
  what services you are providing
  suggest something to ask
  what is this tool for
  {Priya told me} to try this instead of emailing but I'm not sure what it handles
  do you only answer questions or can you actually do things
  what actions can you take for me
  get started
  instructions please
  how can you assist me
  remind me what you're able to help with
  hlep
  show me what you've got
  What can you help me with?
  How can you help me?
  I need some help.
  What kind of questions can I ask?
  Hi, I'm new here. What can I ask you?
  what do you do
  Can you give me some example questions?
  help me please
  My manager told me to try this chat. What is it good for?
  What sort of things can you answer?
  Show me what you can do.
  I've never used this before. How do I get started?
  What else can you help with?
  what are my options here
  What services do you offer?
  Tell me what you can help with.
  I'm not sure what to ask.
  Hello! What kinds of HR things can you handle?
  What can I use you for?
  Is there a list of things you can do?
  I just saw the announcement about this tool. What does it do?
  can u help
  What can you do for managers?
  What can't you do?
  Could you explain how to use this assistant?
  I need assistance
  Do I just type my question here?
  Thanks. Is there anything else you can do?
  What are you able to look up for me?
  give me a few ideas of what to ask
  Good morning, I was wondering what you can assist with.
  What tasks can you do for me?
  Just looking around for now. What features do you have?
  Are there any commands I should know?
  So what can you do for me?
  Could you help me out?
  How does this chat work?
  Not sure how to use this, can you explain?
  What are you capable of doing?
  Which topics can I ask about?
counter_examples:
  policy: |
    I need help with a bullying situation
    is there help with childcare costs
    what can I do if my manager ignores me
    how does PTO accrual work
    where can I get help for stress
    how do I use the expense system
    Can you help me understand the bereavement policy?
    What can I do if I'm being bullied?
    How does the 401k work?
  list_metrics: |
    what figures can you give me
  list_documents: |
    what policies do you have
  open_ticket: |
    I need help from a real person
  about_assistant: |
    what are you exactly
  off_topic: |
    help me with my maths homework
  balance: |
    can you help me find my leave balance
  time_off: |
    I need some help, can I take next Tuesday off?
