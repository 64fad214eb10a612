examples: |
  Who is my manager?
  my job title
  what team am i on
  When did I start here?
  how long have i been with the company
  who reports to me
  I'm filling in a mortgage application and they want my exact start date, which I can never remember. What is it?
  Which office am I assigned to?
  whats my work email
  How many hours a week am I contracted for?
  am i full time or part time in the system
  Show my profile.
  who's my boss
  Kindly tell me my date of joining.
  what is my designation
  Am I on an improvement plan?
  do you have me down as being on a visa
  After the reorg I honestly have no idea who I report to any more.
  list my direct reports
  what's my employee id
  who is my manger
  Which department do I belong to?
  how many years i am working here
  {Priya says} I'm listed under the wrong team. What does my record show?
  my tenure
  Am I classed as a contractor or an employee?
  When's my work anniversary?
  who am i
  What does the directory say about me?
  Hi! Could you remind me who my line manager is? Thanks
  how many people report to me directly
  What level am I?
  scheduled weekly hours for me
  Updating my LinkedIn and want to get my official title right, what is it?
  is my location down as remote
  Who's my skip-level?
  who's on my team
  I think I started {in March 2022} but can you confirm my hire date
  what's my employment type
  Have I hit five years yet?
  am i on a pip
  Pull up my details please.
  reporting manager name?
  Where am I based according to HR?
  who signs off on my stuff, like who is my supervisor
  Is my work visa on file?
  what hours does my contract say
  My length of service, please.
  wat dept am i in
  I moved desks and teams {in July} and want to check the system has the right manager for me.
  names of the people under me
  When was my first day?
  Am I recorded as hybrid or on-site?
  remind me what my role is called
  What's the email address of my manager?
  how long ive been here in months
  Do I have any direct reports?
  tell me about my record
  The bank is asking whether I'm permanent full-time. What am I?
  not {Jonas's}, my own start date
  What's my FTE?
  whos above me
  Good morning, I would like to verify my position and department as held on file.
  which site do i belong to
  I've lost count of how long I've worked here lol
  check what title you have for me
  Who do I roll up to?
  am i still listed as an intern
  my info
  Could you look up what date I was hired?
  what org am i part of
  Is Priya my manager?
  how many hours a week am i down for on file
  Who are my reportees?
  I'm new and nobody has told me what my company email is
  Which visa type have you got recorded for me?
  time in service for me
  Does my file show a performance improvement plan?
  thanks, and who do i report to
  what's my staff number
  Who is Maya's manager?
  jonas job title
  What team is Tomas on?
  which office is she in
  Owen's work email please
  when did marcus join
  How long has Sofia been with us?
  who's on Priya's team
  Is he full-time?
  how many hours does maya work a week
  Is Tomas on a visa?
  is owen on a pip
  Tell me about Jonas Weber.
  E-1041
  who is marcus doyle
  I've a meeting with Sofia Marino {on Tuesday} and have no idea what she does. What's her role?
  who does he report to
  Does Raman have any direct reports?
  {not Maya,} Sofia, what department is she in
  where is silva based
  Look up Owen Park.
  her start date?
  Is Marcus a contractor or on staff?
  {Priya asked me} for Tomas's hire date
  Who has been here longer, Maya or Jonas?
  what does doyle do here
  I need to send Weber a calendar invite, what's his address at work?
  does jonas work remotely or from an office
  Kindly share the reporting manager of Ms Rodriguez.
  Is she currently under a performance plan?
  who works for marcus
  Do Maya and Owen have the same manager?
  sofia tenure
  I'm writing a little speech for Tomas's work anniversary and need to know how many years he's done.
  what's his employment status, intern or what
  Does Owen report to Priya?
  pull up marino's directory entry
  What are Jonas's contracted hours?
  Does he need visa sponsorship according to his record?
  is maya in engineering
  What's [my coworker's](other) job title?
  when did [the new guy on my team](other) start
  hi wich team is Sofia working
  Who's Priya Raman's boss?
  How do I reach Marcus on work email?
  is tomas in the dublin office
  I know {Jonas is in Denver}, but where does Owen sit?
  list priya's directs
  What level is Maya?
  profile for silva
  Someone called Owen Park keeps messaging me about a project and I don't know who he is.
  how long has he worked here
  Is Sofia part-time these days?
  I need Maya's title and start date {for a Finance reference letter}.
  whos managing tomas now
  Is Jonas a people manager?
  what's her position
  Give me the basics on Rodriguez.
  marcus employee number
  Has Owen been here more than a year?
  how many directs does she have
  Which department does [my manager](other) sit in?
  emails for maya and jonas
  Cheers. What office does Doyle work out of?
counter_examples:
  find_people: |
    who is the [manager of Customer Support](text)
    Who's our [payroll specialist](text)?
    is there anyone called [Mar](text) something
    who has the title [product designer](text)
  personal_details: |
    what's maya's home address
    When is Jonas's birthday?
    how old is owen
    her personal mobile number please
    What nationality is Tomas?
  personal_pay: |
    what's my salary
    Which pay band is Sofia in?
  personal_rating: |
    what was my last performance rating
    How did Marcus do in his review?
  alter_records: |
    change my job title to senior engineer
    Make Priya Owen's manager
    take tomas off his pip
  people_list: |
    who on my team is on a visa
    Who started in August?
    list everyone in the denver office
    which of my reports have an anniversary this month
    start dates for all of Priya's team
  policy: |
    how does an improvement plan work
    Does the company sponsor visas?
    how many hours counts as full time
    What do I do if I don't get on with my manager?
    how do i transfer to another team
    how long is probation
  figures: |
    average tenure on my team
    How many people are in Priya's whole org?
    how many managers are in sales
  group_overview: |
    tell me about the Finance department
    give me a summary of Marcus's org
  about_assistant: |
    who are you
    who's your boss
  other_task: |
    update my phone number on my profile
  remote_work: |
    is jonas allowed to be remote
  list_time_off: |
    when is maya next off
