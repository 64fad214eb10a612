sure_from: 0.5
reply: "I'm the HR assistant for {company}. I can:\n\n{offers}"

examples: |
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
