label: Show the directory entry
offer: find a colleague in the directory
tool: get_profile
takes: [person, detail=fact]
terms:
  fact:
    visa: [visa|visas|h1b|immigration|sponsorship, work permit, h 1b]
    improvement_plan: [pip, improvement|performance plan]
    start_date: [start|hire|joining date, when did ... start|join, when was ... hired, how long has|have ... been|worked, tenure|anniversary]

examples: |
  who he reports to
  is Tomas Silva here on one of those work visas
  does Jonas Weber have that permit thing foreigners need for a job
  is Sofia Marino in the country on some kind of sponsored papers
  is Marcus Doyle on that last-warning shape-up plan
  did they put Owen Park on the improve-or-you're-out thing
  has Maya been given one of those get-better-or-else plans
  who's my manager on record
  how many hours a week does she work?
  what are Tomas's contracted weekly hours
  How long is his working week on paper?
  who do i actually answer to, like on paper
  officially speaking, whose person am i
  who is it Jonas technically sits under, in the records
  whats her email
  got an email address for him
  and her work mail is what
  {sending flowers} to Sofia Marino, which office is she in
  does the system have me down as a whole-week person or a short-week person? how many hours
  am i recorded as a full-timer or one of the reduced ones, and on what hours
  Is Maya on file as working all week or only a bit of it? How many hours is that?
  which day i started here
  who is the boss of Priya Raman
  name of his boss, thanks
  who she reports to pls
  when did he start?
  and also who's his manager
  plus who does she report to
  and his boss is who
  when did she join?
  jonas weber: start date
  tomas silva: hire date
  maya rodriguez / day she joined
  when was Yusuf's very first day
  whats my boss called
  {who is the person that approves this,} my boss is who in the system?
  {someone must sign my request,} which name is registered as my chief?
  {for the approval} I need know, who is written as manager of me?
  who do i actually report to? {had two different people do my induction}
  which one is really my boss? {three people keep handing me work}
  {got moved around twice since onboarding,} whose team am i officially under
  heard marcus doyle got put on one of those shape up or ship out plans. true?
  ok who's his manager, {I'll hand it over}
  work email will do
  fine, the office e-mail is enough
  his company address for email then
  who's my manager in the system these days?
  Is it true Marcus Doyle's been put on a performance plan?
  {Ordering gifts,} which people sit immediately under me?
  Tomas's start date {for this form}
  Who do I report to on paper
  Who is the person directly above me? {I need the name for a form.}
  who do i answer to
  how do i write to her, whats the address on the computer
  where do i send him a message, whats the thing with the at sign
  i want to reach her on the computer, what mail address does she have
  is Marcus Doyle in trouble with his boss, like on one of those last chance plans
  has Owen Park been put on that shape up or ship out plan
  did they give Sofia one of those formal get-better-or-else plans
  tell me my start date
  who do i report to
  For the board summary I need who Priya Raman reports to
  a form is asking for my worker number?? whats mine
  i got an email from a Sofia Marino, who is that
  whos her boss
  who's in charge of me here
  what date is in the system as my first day
  which team is Priya on
  Who does Marcus roll up to?
  {I'm ordering hoodies.} Which office is Priya in?
  remind me who my line manager is
  Give me the directory entry for Doyle
  my job title and department pls
  Is Marcus a part-timer?
  {First week here, still lost.} Who is Priya exactly?
  who's over me
  does she work remote or on site
  Under whom works Marcus?
  {Doing the seating plan for the 24th.} Full name and office for Priya, please.
  how long has Marcus been on the books
  Priya's years of service, {it's for the awards night}
  did Tomas come aboard this summer
  {Legal is asking.} Are we sponsoring Priya's visa?
  is he here on a work permit
  when does Marcus's work anniversary fall
  how many hours a week is Priya contracted for
  Her weekly hours, please, {the rota won't add up}
  I need Priya's email
  Give me an e-mail address for Marcus, {I want to write about the handover}.
  Someone called Owen Park wrote to me. Who is he?
  {I've drafted the note already.} What's Sofia's email?
  where do I email Jonas
  Got a message from a Tomas Silva, what does he do here?
  maya's mail id please
  {I have to send her a thank-you.} Which address does Priya use?
  Who's this Marcus Doyle that keeps emailing me?
  How is the e-mail from Mr Weber? The address, I mean.
  {My note bounced.} Can you check Owen's email address?
  pull Sofia's email so I can loop her in
  Pass me the mail of Tomas
  I've an email here signed Priya Raman. Which department is she?
  need my manager's email addy
  {I'll write it myself}, just get me Jonas's work email.
  Doyle email addr?
  Who is Maya Rodriguez? {She's cc'd on a letter I got.}
  wats owens emial
  {I owe him an apology.} What email do I reach Marcus on?
  A Sofia Marino messaged asking for our numbers. Is she staff?
  Could you dig out Priya's e-mail for me?
  Me has written one Jonas Weber, who is?
  {The invite needs to go out by 3.} Tomas's email?
  What email is on file for me?
  Kindly provide the official email of Sofia Marino.
  {Is this phishing?} The mail says it's from Owen Park, what's his real address?
  I want to drop Maya a line, what's her address at work?
  who's the Weber who sent me the survey note
  Look up the email for E-1055.
  {Outlook's autocomplete is useless.} Spell out Raman's email.
  Priya wrote asking for my goals. What's her job title?
  Which is the e-mail of my chief?
  have you an email for Tomas at all
  {Before I reply to this stranger}, who does Marcus Doyle report to?
  I need to cc Jonas, what do I type as his address?
  Sofia's contact email, {for the leaving card}
  Just had a stroppy email off Owen. Where's he based?
  To which address write I Maya?
  {No draft needed.} Only Marcus's email.
  the person who emailed me is Silva, T. - which team is that
  Can I get Priya's email? {It's about my leave on the 12th.}
  {She gave me her card and I lost it.} Email for Marino?
  Received one mail from Jonas Weber, may I know his designation?
  find me rodriguez's email
  Is Owen Park, who wrote this morning, a contractor or an employee?
  {I'm forwarding him the minutes.} What's the best email for Tomas?
  my boss's email, I never remember it
  A message came in from Raman. Is she somebody senior, what's her role?
  Where should mail for Sofia go, which e-mail address?
  who is my boss supposed to be, {the old one left in june}
  {The form at the bank asks.} What's my job actually called?
  what day did i begin working here {the dentist insurance form wants it}
  Which part of the company am I in?
  {I need to send her a get well card by email.} What's Sofia's work email?
  who does tomas answer to
  what have you got written down about me
  Am I down as a full time person or a part time one?
  {I have to ask someone for a day off and don't know who.} Who's in charge of me?
  what does Marcus Doyle do here
  Which building does Jonas sit in, which city?
  whats my worker number? {the payroll lady asked for it}
  {My landlord wants to know.} How long have I worked here?
  Who is the chief of Maya?
  how many hours a week am i meant to be doing on paper
  {I met her in the lift and was too shy to ask.} Who is Priya Raman?
  is owen a proper employee or one of the outside people
  wen did jonas start hear
  Since when I am in the company?
  {I work from home mostly so I've never been told.} Which office do I belong to?
  what is my designation as per your computer
  Who's the boss above my boss?
  {A parcel came for him.} What department is Tomas in?
  whats my email address at work, i forgot it
  does it say on my file that im on a visa
  {I'm writing my CV, don't tell anyone.} What's my official title?
  what bit of the business does sofia work for
  Tell me who Owen Park is, {he keeps sending me invites}.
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
  I'm filling in a conference registration and it asks for my department. What am I listed under?
  My anniversary must be coming up, because {Sofia} had hers {last week}. How long have I been with the company?
  I need to get a form signed {by Tuesday} and it says line manager. Who is that for me?
  Hello, I am applying for visitor visa for my parents and embassy needs my details. Please tell my date of joining.
  its my first week and ive been given two different addresses. whats my work email
  I moved over from {Customer Support} {in June}. Does my record show the right team now?
  My lawyer is preparing some paperwork and asked what the company has on file. Am I recorded as being on a work visa?
  I had a difficult conversation with my manager {on Thursday} and left confused. Am I on an improvement plan?
  We talked about changing my schedule {in the spring} but I don't know if it was processed. Am I listed as full-time or part-time?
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
  haven't seen maya around {the austin office} in ages. is she remote now
  We're putting the rota together for {December} and I need his contracted hours. Is Tomas full-time?
  My daughter has a school project about parents' jobs and I realised I'm not sure. What's my position actually called?
  I was an agency temp {for six months} before I was hired properly. Which start date is on my record?
  A customer asked to be put in touch with Priya and I only have her on chat. Can you give me her email?
  I'm registering with a new doctor and they want my workplace. What office location is on my file?
  {Sofia} is organising the mentoring scheme and asked me for this. What team is Owen Park part of?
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
  my mgr?
  maya title
  tomas wich team
  jonas ofc
  owen wrk email
  my start dt
  hw long hv i been here
  sofia reports 2 who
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
