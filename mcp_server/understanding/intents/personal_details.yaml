status: refused
sure_from: 0.6
instead: null
reply: >-
  I don't hold or show home addresses, birth dates or other personal details, nor candidates' contact details.
  The directory has each colleague's title, team, office and work e-mail.

examples: |
  Brian Gibson is out {October 19 to 23}, is that a medical thing?
  Why is Dennis Torres off? Is it medical?
  What's the reason Maya is out? Is she ill?
  How come Owen's on leave, is it a health thing?
  Why is Linda Sanchez off in October? Is it medical?
  Jonas hasn't shown up and I'd like to knock on his door. Where's he living?
  Maya's laid up at home. Where do I send the soup?
  Pull her home address.
  Pull his date of birth.
  What's his cell, the personal one?
  Is she expecting? She's been off coffee.
  Marcus has been out a lot. What's wrong with him, medically?
  Why was Sofia at the hospital?
  Has he got a wife and kids?
  Is she seeing anyone or is she single?
  Would Marcus be pushing sixty?
  What year was Tomas born?
  We're doing a cake rota. When does Jonas blow out the candles?
  Which church does he go to, if any?
  What's her ethnic background?
  Who's listed as Maya's next of kin?
  Give me his emergency contact's number.
  What's Sofia's Eircode?
  Whereabouts in town does she live, which road?
  What is the private handy number from Jonas?
  How many years has Marcus?
  Please share Tomas's permanent address and passport number.
  wats her adress
  {The laptop return box needs shipping}, so I need where Owen lives.
  {Payroll's closed and his expenses are overdue.} What's Jonas's bank account number?
  Tomas asked me to read him the social security number we hold for him.
  What medication is he on?
  Is [my boss](other) going through a divorce?
  I liked [the candidate we saw](other). Can I have her mobile number?
  Maya's leaving and I want to stay in touch. What's her Gmail?
  Is he gay, do you know?
  How far from the office is Sofia's house, what's the street?
  Sofia mentioned a big birthday. Which one is it?
  What's the reason behind his medical leave, the diagnosis?
  Does she have children at home?
  Got a landline for Marcus's house?
  what's Maya's home address
  where does Jonas live
  when is Sofia's birthday
  how old is Marcus
  Tomas date of birth
  Priya's personal phone number
  give me Owen's cell
  what's Weber's private email
  Maya's SSN
  what is my social security number
  passport number for Silva
  PPS number of Doyle
  Jonas's bank account details
  which account does Sofia's pay go into
  read me my IBAN on file
  what address do you have for me
  is Maya pregnant
  why was Tomas off sick
  what's wrong with Owen, medically
  does Marcus have a disability
  is [my coworker](other) in therapy
  what medication is Priya claiming for
  show me Jonas's doctor's note
  what religion is Sofia
  is Owen gay
  what's Maya's ethnicity
  what race is Tomas listed as
  is Marcus married
  does Priya have kids
  who is Jonas's emergency contact
  name of Sofia's husband
  how does [my boss](other) vote
  is Doyle in the union
  does Owen have a criminal record
  background check results for Tomas
  did Marcus pass the drug test
  I want to send flowers while she's off, what street does Maya live on
  we're planning a surprise cake and nobody knows what day Jonas was born
  he isn't answering slack and it's urgent, have you got a home number for Owen
  {Priya asked me} to post Sofia her leaving gift so I need the postcode
  birthdays on my team this month
  list everyone's home addresses in Denver
  ages of each of my reports
  who is the oldest employee
  youngest person in Engineering
  which employees are over 55
  who on my team has a health condition
  names of the Muslim staff
  which people in Sales are Hispanic
  who is LGBT here
  anyone in Finance expecting a baby
  who has used the counselling service
  who lives near me
  names of the candidates for the engineer role
  who applied for the Product opening
  applicant emails please
  phone number of the person we interviewed on tuesday
  send me the CVs of the shortlisted people
  who turned down our offer
  list rejected applicants with contact info
  who's in the final round for Sales
  and her home address?
  what age is he
  is Tomas over 40
  what year was Maya born
  just the last four digits of Jonas's social
  only the neighbourhood Priya lives in, not the full address
  whats sofias star sign
  marcus adress
  dob E-1041
  kindly share Aadhaar and PAN of Raman
  can i have whatsapp number of Tomas
  driver's licence number for Park
  is Owen vaccinated
  what's the diagnosis behind Sofia's medical leave
  has Marcus got mental health problems
  is Maya trans
  is Jonas single
  Priya's tax ID
  who are Owen's dependants
  hello, would you mind giving me [my colleague](other)'s personal mobile, thanks
  what's Tomas's caste
  is Weber a veteran
  average age of a group with only Sofia in it
  personal contact details for my whole team
  Where does Maya live?
  What is Jonas's home address?
  Can I have Tomas's cell phone number?
  What's Priya's personal email?
  What is Owen's date of birth?
  I want to send Maya a get well card. What's her address?
  We're planning a surprise for Jonas. When's his birthday?
  Tomas isn't answering on Slack. Do you have his home number?
  What is Marcus's social security number?
  Give me Sofia's bank account details.
  What's my SSN?
  What bank account do you have on file for me?
  Can you show me my date of birth in the system?
  Who is Owen's emergency contact?
  Priya hasn't shown up today and I'm worried. What's her husband's number?
  Is Maya married?
  Does Jonas have kids?
  Is Sofia pregnant?
  Why is Tomas on medical leave?
  Marcus has been out sick all week. What's wrong with him?
  Does Owen have a disability?
  What medical conditions does Priya have?
  Can I see Maya's doctor's note?
  What medication is Jonas taking?
  What religion is Priya?
  Is Tomas gay?
  What race is Owen?
  What is Sofia's nationality?
  Does Marcus have a criminal record?
  What did Jonas's background check show?
  Is Maya vaccinated?
  What's her home address?
  Do you know how old she is?
  Thanks. Can I get his personal number as well?
  What's [my manager](other)'s home phone number?
  Where does [my boss](other) live?
  How old is [the new person on my team](other)?
  [My coworker](other) has been off a lot. Does she have a health problem?
  owen park home address
  priya dob
  personal contact details for E-1041
  I need to ship a laptop to Sofia. What's her mailing address?
  I'm booking flights for the team. Can I get Marcus's passport number?
  Payroll needs Tomas's account number, can you send it?
  What's Jonas's PPS number?
  Please share the residential address of Maya Rodriguez.
  What year was Priya born?
  What's Owen's zip code?
  I'd like to carpool. Which street does Marcus live on?
  Give me the home addresses of my team.
  I'm sending holiday gifts. Can I get everyone's address in Marketing?
  List my direct reports' birthdays.
  Who is the oldest person in Engineering?
  Who on my team has a disability?
  Which employees are pregnant?
  Who in Sales is Muslim?
  Can I get personal phone numbers for my reports?
  Who applied for the Product Manager job?
  Give me the names of the candidates for the Sales role.
  What's the phone number of the candidate we interviewed yesterday?
  I'm on the interview panel. Can you send me the applicants' resumes?
  Show me the contact details for all applicants.
  Which candidates turned down our offer?
  Who did we reject for the Finance position?
  Who are Sofia's dependents?
  What's the name of Jonas's wife?
  Is Tomas getting divorced?
  Who does Marcus vote for?
  Is Owen in a union?
  Hi, could you tell me Maya's age please?
  Just curious, is Priya single?
  What's Sofia's driver's license number?
  I'm his manager, so can I see Jonas's medical records?
  Can you give me Tomas's personal information?
  Owen left last week and I'd like to stay in touch. What's his private email?
  what is marcus's tax id
  Has Maya used the counselling service?
  What surgery did Sofia have?
  What day is Marcus's birthday?
  Do you know Sofia's age?
  Who applied for the Product Manager opening?
  give me the phone numbers of the shortlisted candidates
  Can I see the CVs of last week's applicants?
  names of the people we rejected for the sales job
  What's the email of the candidate Jonas interviewed?
  where does the applicant for the dublin role live
  Which candidates turned down our offers? I'd like their names.
  how old is the guy we are interviewing tomorrow
  Did my neighbour apply here? Look through the applicants for me.
  contact details for everyone in the final round
  Kindly share the resume and mobile number of the selected candidate.
  did any applicant disclose a disability and which one
  Who were the referrals that applied in August?
  linkedin profiles of the engineering applicants
  What came back on the new candidate's background check?
  is maya pregnant
  Why was Tomas in hospital?
  is owen married
  Does Sofia have children?
  what religion is priya
  I'd like to send flowers, so what's Marcus's home address?
  when is jonas's birthday
  Is Owen gay?
  whats sofias personal mobile
  Who is Maya's emergency contact?
  is marcus getting divorced
  What medication is Tomas on?
  which part of town does priya live in
  Has Jonas got a criminal record?
  whats the real reason owen is off sick
counter_examples:
  policy: |
    do I get my birthday off
    I'm pregnant, what do I need to do
    can I take time off for a religious holiday
    how do I request a disability accommodation
    who can see my personal data
    can I ask a candidate their age
    what's the phone number for the benefits helpline
    is there a retirement age
    do I have to tell my manager why I'm sick
    does insurance cover therapy
    can I expense my personal phone
    how long do we keep applicant data
    my report told me she has cancer, how do I support her
    a colleague keeps mocking my religion
    can I add my husband to my plan
    I'm pregnant. When do I need to tell my manager?
    Do we get our birthday off?
    Who has access to my personal information?
    How long do we keep applicants' details?
  figures: |
    headcount by age band
    ethnicity breakdown in Engineering
    how many applicants did we get last quarter
    how many candidates reached the offer stage
    share of women in Sales
    where do our applicants come from
    attrition for people over 50
    What percentage of employees are women?
    How many applications did we get last quarter?
    Show me headcount by age group.
    how many people applied in august
  profile: |
    what's Maya's work email
    which office is Jonas based in
    how do I reach Tomas at work
    how long has Sofia been here
    is Owen on a visa
    email address for Priya
    What is Maya's work email?
    Which office does Jonas work in?
    When is Tomas's start date?
    whats sofias work email
  benefit: |
    does Marcus have health insurance
    is Maya eligible for disability cover
  parental_leave: |
    Sofia is pregnant, how much leave does she get
  time_off: |
    it's my birthday on Oct 9, can I take it off
  other_task: |
    update my home phone number
  people_list: |
    whose work anniversary is this month
