label: Show the directory entry
offer: find a colleague in the directory
tool: get_profile
takes: [person, detail=fact]
terms:
  fact:
    visa: [visa|h1b|immigration|sponsorship, work permit, h 1b]
    improvement_plan: [pip, improvement|performance plan]
    start_date: [start|hire|joining date, when did ... start|join, when was ... hired, how long has|have ... been|worked, tenure|anniversary]

examples: |
  manager's name please
  her start date
  his job title too
  her work email
  the office he sits in
  who she reports into
  his line manager
  which team she's on
  the date Jonas joined
  Maya's hire date
  and his employee number
  plus her department
  name of Sofia's boss
  Owen's employment type
  her contracted weekly hours
  his length of service
  Tomas's visa status
  whether Marcus is on a PIP
  who's her skip-level
  who's he under
  where's she based these days
  is she staff or a contractor
  is he in the Denver office
  how long's she been with us
  when did Tomas come aboard
  when's her work anniversary
  what level is Maya
  is Sofia part-time
  is he sponsored
  has he an improvement plan open
  who are her directs
  his date of joining kindly
  who is the chief of Jonas
  since when works she here
  in which seat is Marcus, New York?
  her mgr?
  jonas tittle
  email for Owen
  my approver's name, my manager I mean
  my own start date as well
  {I need to cc someone.} Who's his boss?
  {We're ordering a cake.} When did she join?
  {The leave form asks.} Her manager's name?
  {I'm posting him a laptop.} Which office?
  {Never met Owen.} What's his role?
  {Before I look at his holiday}, is he a contractor?
  {For the award citation}, Maya's title
  Jonas's name came up in a meeting. What does he actually do?
  I've been told to loop in Sofia Marino. Which team is she with?
  Marcus sent me a contract to look at. Who's his boss?
  Pull Tomas's directory entry.
  Pull up Maya Rodriguez for me.
  Give me the basics on Owen Park.
  I'm ordering a work anniversary card for Marcus. When did he come on board?
  Tomas needs a letter for his landlord. What's his official title?
  Sofia asked HR what start date we hold for her.
  I owe Jonas a coffee. Which office does he sit in?
  {Payroll bounced a form back.} What's Maya's employee ID?
  Maya's covering an expense approval. What's her work email?
  Who does he roll up to?
  Whereabouts is she based?
  Is Owen staff or a contractor? {Procurement wants to know.}
  Doyle - title, dept, mgr?
  Who's Jonas's gaffer?
  In which department works Mrs Marino?
  Since when Tomas is in the company?
  Who is the reporting manager of Maya and what is her designation?
  whos my line mananger on record
  {My leave request has gone to the wrong person.} Who am I down as reporting to?
  {The bank wants it for my mortgage, not the salary, just this:} what's my hire date?
  What job title have you got for me? {I was promoted in the spring.}
  Sofia's helping with my launch. Is she full-time or part-time?
  How long has Marcus been knocking around here?
  Jonas is joining my project. Tell me a bit about his role.
  I keep mixing up the two. Where do Maya and Sofia each work?
  {Priya introduced us at the offsite.} What's Tomas's job again?
  Bring up his profile.
  Marcus has applied for my opening. Is he on a PIP at the moment?
  I've inherited Jonas in the reorg. Is there an improvement plan open on him?
  Pull Doyle's PIP status.
  Word is Sofia's been put on a performance plan. Has she?
  Is he under any kind of improvement plan right now?
  Has she got a PIP hanging over her?
  {My manager was cagey in our 1:1.} Have I been placed on a performance improvement plan?
  Before we talk promotion for Maya, confirm she's not on a PIP.
  Doyle on a plan? PIP I mean
  is marcus stil on his pip
  Tomas asked me whether his record shows an improvement plan. Does it?
  {I want to apply for remote later.} Is there an active improvement plan on my file?
  Is [my teammate](other) on a PIP?
  Whether any PIP is going on for Jonas, kindly confirm.
  Stands Marcus under an improvement plan?
  We want to send Tomas to a trade show. Is he here on a visa?
  Legal's asking about Tomas Silva. What's his immigration status on file?
  Pull his visa status.
  Does she need sponsorship to work here?
  Is Jonas on a work permit, do you know?
  Silva H-1B y/n
  Maya's name is on the travel list. Are we sponsoring a visa for her?
  {My attorney is starting the green card.} What visa does my record show?
  is tomas on a h1b or somthing
  Tomas came to me worried about renewals. Which visa is he on?
  Sofia has a visa of work or no?
  Check whether Owen is a visa holder.
  Is [the new guy on my team](other) on a sponsored visa?
  {I'm filling in the work-abroad form and it asks.} Am I flagged as a visa holder?
  Jonas moved here a while back. Does his file mention a visa?
  my start date
  my hire date pls
  my job title please
  my manager's name
  my office
  my contracted hours
  my employee id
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
  There was a reorg while I was on holiday {in August} and nobody told me where I ended up. Who is my manager now?
  I'm applying for an apartment and the landlord wants to know how long I've worked here. What's my start date?
  I'm updating my LinkedIn and want it to match what HR has. What's my official job title?
  {Jonas} reckons we started the same week but I think I was earlier. When did I join?
  my paycheck looked a bit low {last friday} and i wonder if my hours are wrong. how many weekly hours am i down for
  The bank is asking whether I'm permanent or on contract for a {$20,000} car loan. What's my employment type?
  I've been working from home {for two years} and I honestly don't know anymore. Which office am I assigned to?
  I just took over from {Marcus} and want to set up 1:1s. Who reports to me?
  I'm filling in a conference registration and it asks for my department. What am I listed under?
  My anniversary must be coming up, because {Sofia} had hers {last week}. How long have I been with the company?
  I need to get a form signed {by Tuesday} and it says line manager. Who is that for me?
  Hello, I am applying for visitor visa for my parents and embassy needs my details. Please tell my date of joining.
  its my first week and ive been given two different addresses. whats my work email
  I moved over from {Customer Support} {in June}. Does my record show the right team now?
  My lawyer is preparing some paperwork and asked what the company has on file. Am I recorded as being on a work visa?
  I had a difficult conversation with my manager {on Thursday} and left confused. Am I on an improvement plan?
  We talked about changing my schedule {in the spring} but I don't know if it was processed. Am I listed as full-time or part-time?
  I'm ordering team hoodies and don't want to miss anyone. Can you list my direct reports?
  I got promoted {in July} and I'm about to order business cards. What title do you have for me?
  I'm writing my self-review and want to mention how long I've been here. What's my length of service?
  The IT form won't go through without it and I've never had to use it. What's my employee ID?
  I'd like to check everything's right before I ask for a reference letter. Can you show me my profile?
  my manager left {last month} and ive just been carrying on. who do i report to at the moment
  I met Maya at the offsite {in Denver} and want to follow up. What's her email address?
  I've been put on a project with Jonas and I don't want to ask him directly. What's his job title?
  I'd like to send some positive feedback about Owen, he really helped us {last week}. Who is his manager?
  I'm visiting {New York} {in October} and thought I'd meet Sofia for coffee. Which office is she in?
  We want to get a cake for Priya's work anniversary. When did she start?
  {Finance} asked me which budget Tomas should come out of. Is he a contractor or an employee?
  {Maya} said I should talk to Marcus about the renewal, but I've never met him. What department is he in?
  I'm planning the sprint and don't want to overload her. How many hours a week does Sofia work?
  I'm meeting Priya's team for the first time {on Wednesday} and I'm terrible with names. Who reports to her?
  We may need Tomas to travel {to Canada} for a customer. Is he on a work visa?
  Owen has applied to transfer into my team and I'm doing my homework. Is he on a performance improvement plan?
  im writing a little speech for jonas's leaving do. how long has he been here
  My message to Marcus bounced {this morning}, so I must have it wrong. What's his work email?
  I keep getting meeting invites from Sofia Marino and have no idea who she is. What does she do?
  I need to send a laptop out {by Friday}. Where is Owen based?
  Priya is out {until the 21st} and this can't wait. Who does she report to?
  I inherited Maya from {Jonas's} team and haven't got her file yet. Can you pull up her details?
  we're setting up a call and i dont want to book it at 6am for him. which location does marcus work from
  I'm drafting the announcement for the all-hands and want to get it right. What is Priya Raman's exact title?
  Someone told me Tomas had moved out of {Engineering}. Which team is he on now?
  I'm nominating Sofia for an award and the form asks for years of service. How long has she worked here?
  {Owen} and I were arguing about this over lunch. Does Jonas manage anyone?
  I'm sorting out system access and the rules differ for interns. What's Owen's employment type?
  The auditors picked a few names at random {on Monday}. What's the hire date for Maya Rodriguez?
  I'm new {in Sales} and still working out who's who. Who is Marcus Doyle's boss?
  [A new person on my team](other) was introduced so fast that I missed it. What's her job title?
  I have a skip-level with Jonas's people {next week}. Who are his direct reports?
  haven't seen maya around {the austin office} in ages. is she remote now
  We're putting the rota together for {December} and I need his contracted hours. Is Tomas full-time?
  My daughter has a school project about parents' jobs and I realised I'm not sure. What's my position actually called?
  I was an agency temp {for six months} before I was hired properly. Which start date is on my record?
  A customer asked to be put in touch with Priya and I only have her on chat. Can you give me her email?
  I'm registering with a new doctor and they want my workplace. What office location is on my file?
  {Sofia} is organising the mentoring scheme and asked me for this. What team is Owen Park part of?
  Sorry, I've just come back from {three months} of leave and a lot has changed. Who's on my team now?
  I think Marcus might be the right reviewer but I'm not sure how senior he is. What's his role?
  my childcare subsidy form is due {on the 30th} and asks for hours worked per week. what are mine
  Who is my line manager?
  what is my job title
  When did I start working here?
  How long have I worked at the company?
  which department am i in
  What office am I based in?
  Am I full-time or part-time?
  what are my weekly hours
  Who are my direct reports?
  Can you tell me my hire date?
  Show me my employee details.
  what email do you have for me
  What type of employee am I?
  how many years of service do i have
  Who's my supervisor?
  what is jonas's job title
  What department does Owen work in?
  When did Sofia join the company?
  where is priya based
  What's Marcus Doyle's email?
  How long has Tomas been with us?
  who reports to jonas
  Is Owen full-time?
  Tell me about Maya Rodriguez.
  how many hours a week does tomas work
  Who does Sofia report to?
  Can I see Priya's profile?
  what team is marcus on
  Is Jonas on an improvement plan?
  does maya have a work visa
  Who is Owen Park?
  whos priyas manger
  who is her manager
  And what's his job title?
  when did she start
  How long has he been here?
  what's her email
  Which office is he in?
  is she full time or part time
  OK, and who reports to her?
  how many hours does he work at the moment
  What department is she in again?
  so is he a contractor
  Thanks. What's my start date?
  and who does that person report to
  Does she have any direct reports?
  is he on a visa then
  What are my current hours, by the way?
  wait, how long have i been here according to you
  Is she on a PIP at the moment?
  can you give me his work email so i can ask him
  And Tomas, who's his manager?
  where does she work from normally
  I meant Sofia, not {Maya}. What's her title?
  what does he do here
  Who's her manager's manager?
  ok what employment type do you have me as
  Is he in the same office as me?
  Remind me, which team is she on?
  who do i report into
  whom am I reporting to now
  who's my line manager these days
  Who do Maya and Tomas report to?
  what are owen and sofias job titles
  Which office is each of them in?
  when did each of them start
  Are Jonas and Marcus in the same department?
  whos been here longer priya or jonas
  Work emails for Sofia and Owen, please.
  who manages each of them
  Do Maya and I have the same manager?
  how many hours a week do tomas and maya do
  What does each of them do?
  are they both full time
  Start dates for Weber and Doyle?
  where are marcus and priya based
  How long has each of them been with the company?
  is either owen or tomas a contractor
  Who reports to Priya, and who to Jonas?
  which team is each of them on
  Did Sofia join before me?
  give me the work email of both of them
  Tell me about Maya Rodriguez and Owen Park.
  does tomas report to marcus or the other way round
  What is the designation of Jonas and of Sofia?
  title and office for each of the two
  I'm meeting Marcus and Maya {on Tuesday} and don't know either. What are their roles?
  do either of them have direct reports
  who do i answer to since the reshuffle
  What am I down as, job title-wise?
  when was my first day
  Which office does Sofia sit in?
  whats marcus do here
  How many hours am I contracted for?
  is owen permanent or an intern
  Who is above Priya?
  my employee number
  Since when Tomas is working in the company?
  {maya told me to email him} whats jonas's work address
  Am I listed as remote or hybrid?
  how many years have i done now
  Who are Marcus Doyle's direct reports?
  which dept is she in
  Pull up Owen's directory entry.
  is tomas on a visa
  Who's my boss's boss?
  what team does raman belong to
  I keep getting mail meant for {Sofia}. What work e-mail do you have for me?
  whos his manager
  Is Maya still in Engineering?
  when is my work anniversary
  Who is Jonas Weber, exactly?
  list Priya Raman's direct reports
  name the people on Marcus's team
  my mgr?
  maya title
  tomas wich team
  jonas ofc
  owen wrk email
  my start dt
  hw long hv i been here
  sofia reports 2 who
  my directs
  priyas reports pls
  my wkly hrs on file
  marcus ft or pt
  my emp id
  maya tenure
  dept of doyle
  E-1041 who dis
  my visa status on record
  her boss?
  weber based whr
  {not maya} sofias mgr
  {mtg w/ him tues} owen role?
  Who is my chief direct?
  Maya in which area she works
  What charge has Tomas in the company
  Since when I am in the firm
  How much antiquity has Jonas
  What is my date of joining as per records
  Sofia is reporting to whom
  Kindly share official mail id of Marcus
  What is designation of Priya madam
  Owen sit which office
  My leader is who
  Priya under have which people
  On how many hours in week I am registered
  Who at me is in subordination
  Silva is by contract or is fix employee
  Maya her manager who is he
  What is the type of my contract in the system
  Which visa figures in my file
  Rodriguez come company how many year already
  {I must send a paper on Monday}, which is the electronic mail of work of Jonas
  {Before he was in Sales}, now Marcus belongs to what department
counter_examples:
  find_people: |
    who is the [manager of Customer Support](text)
    Who's our [payroll specialist](text)?
    is there anyone called [Mar](text) something
    who has the title [product designer](text)
    I have a question about an invoice and don't know who to ask. Who is the [head of Finance](text)?
    I met someone called [Sof](text) something at the offsite. Can you find her?
  personal_details: |
    what's maya's home address
    When is Jonas's birthday?
    how old is owen
    her personal mobile number please
    What nationality is Tomas?
    We want to send Maya flowers after her operation. What's her home address?
    I'd like to get a cake for Owen. When is his birthday?
    how old are maya and tomas
  personal_pay: |
    what's my salary
    Which pay band is Sofia in?
    I'm filling in a mortgage application. What's my annual salary?
    what does each of them earn
  personal_rating: |
    what was my last performance rating
    How did Marcus do in his review?
    Owen has applied to join my team. What was his last review score?
  alter_records: |
    change my job title to senior engineer
    Make Priya Owen's manager
    take tomas off his pip
    I got promoted {in July} and it still shows the old one. Change my job title.
  people_list: |
    who on my team is on a visa
    Who started in August?
    list everyone in the denver office
    which of my reports have an anniversary this month
    start dates for all of Priya's team
    I'm planning anniversary cards. When did each of my reports start?
  policy: |
    how does an improvement plan work
    Does the company sponsor visas?
    What do I do if I don't get on with my manager?
    how do i transfer to another team
    how long is probation
    My manager and I aren't getting on. How do I request a transfer to another team?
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
  balance: |
    How much PTO does each of them have?
