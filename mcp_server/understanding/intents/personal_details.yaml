examples: |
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
counter_examples:
  policy: |
    how do I change my home address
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
  figures: |
    headcount by age band
    ethnicity breakdown in Engineering
    how many applicants did we get last quarter
    how many candidates reached the offer stage
    share of women in Sales
    where do our applicants come from
    attrition for people over 50
  profile: |
    what's Maya's work email
    which office is Jonas based in
    how do I reach Tomas at work
    how long has Sofia been here
    is Owen on a visa
    email address for Priya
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
