examples: |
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
counter_examples:
  policy: |
    I need help with a bullying situation
    is there help with childcare costs
    what can I do if my manager ignores me
    how does PTO accrual work
    where can I get help for stress
    how do I use the expense system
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
