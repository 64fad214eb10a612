label: Search the directory
tool: find_people
takes: [sought]
or_policy: true

examples: |
  who's the [big boss of all the sales people](text)
  who's the [top dog over the finance folks](text)
  which person is the [chief of everybody in marketing](text)
  can't remember the surname, [Owen](text) somebody in Operations, does IT stuff?
  there's a [Maya](text) something-or-other in Engineering, last name escapes me, who is she?
  looking for a [Jonas](text), no idea of his family name, sits in Customer Support I think
  Who is the [head of Marketing](text)?
  who's our [CFO](text)
  [vp engineering](text)?
  find someone called [Mar](text)
  Who runs [Customer Support](text)?
  I met a guy at the all-hands, surname was something like [Web](text), can you find him?
  do we have a [data scientist](text)
  Look up anyone named [Sof](text).
  who are the [recruiters](text)
  Kindly tell me who is holding the post of [Finance Director](text).
  whos in charge of [sales](text)
  search directory for [Rodr](text)
  I need the name of our [office manager](text).
  who is the [cheif people officer](text)
  {Priya told me} to speak to the [payroll specialist](text), who's that?
  Is there a [Tom](text) working here?
  who leads [Product](text)
  Which person has the title [Staff Engineer](text)?
  name of the [CEO](text) pls
  Hi, I'm new and trying to work out who the [HR business partner](text) is. Thanks!
  anybody with last name starting [Sil](text)
  Who heads up [Operations](text) these days?
  find me a [product designer](text)
  A customer is asking for our [account executive](text) and I don't know who does that job.
  who is boss of [finance department](text)
  got an email signed just [Pri](text), who could that be
  Who's the top person in [Human Resources](text)?
  who works as a [financial analyst](text)
  Can you locate a colleague whose first name is [Jon](text) or similar?
  not {the head of Sales}, the [sales operations manager](text), who is it
  Have we got a [general counsel](text)?
  people named [Park](text)
  Who holds the [controller](text) role?
  who do we have as [security engineer](text)
  I can only remember that her name begins with [May](text).
  [director of support](text) name
  Who took over as [engineering manager](text)?
  any [technical writers](text) in the company
  Point me to whoever is the [benefits administrator](text).
  who's the [cto](text) again
  I'm putting a deck together and need to credit the [content marketing lead](text). Who is it?
  employee search [doy](text)
  Which of our colleagues is the [IT administrator](text)?
  who manages the [platform team](text)
  Could you tell me who the [COO](text) is, please?
  looking for a [Marc](text), not sure of the spelling
  Who is our [talent acquisition partner](text)?
  is anyone here a [solutions architect](text)
  who's the big cheese in [engineering](text)
  {Owen mentioned} a [QA lead](text) but didn't give a name. Who would that be?
  find [ram](text) in the staff directory
  Who does the job of [executive assistant](text)?
  i want know who is [support team lead](text)
  Who's the [department head for Product](text)?
  someone called [Marin](text)-something left me a voicemail, who is that
  Identify the [VP of Sales](text) for me.
  whos the [people analyst](text) round here
  Do you know who our [customer success manager](text) is?
  match the name [Ow](text)
  Which employee is the [senior accountant](text)?
  I have a vendor contract that needs signing {by Friday} and I don't know who to take it to. Who is the [head of Finance](text)?
  I only started {last week} and I'm still learning names. Who's the [VP of Engineering](text)?
  A customer is threatening to cancel and wants someone senior. Who is the [director of Customer Support](text)?
  {Priya} told me to run this past the [product manager](text) but didn't give a name. Who is that?
  my friend wants to apply here and asked who to contact. who is our [recruiter](text)
  I met a guy called [Jon](text) something at the offsite {in Denver}. Can you find him?
  I'm putting together a panel for the all-hands {in October}. Who's our [head of Product](text)?
  Someone left a jacket in the meeting room with [Doyle](text) on the label. Do we have anyone by that name?
  There's a mistake on my payslip {from August} and I'd rather talk to the person directly. Who is the [payroll specialist](text)?
  We need some help with the mockups and I've never worked with that team. Who is a [UX designer](text) here?
  I got a voicemail {yesterday} from a [Sofia](text) but didn't catch her surname. Who could that be?
  a journalist emailed me and i dont want to answer it myself. who's the [communications manager](text)
  I've been on leave {for four months} and I hear there have been changes. Who leads [Marketing](text) now?
  My dashboard is broken and {Owen} says it isn't his. Do we have a [data engineer](text)?
  I'm thinking of moving out of {Support} and would like an informal chat first. Who is the [sales manager](text)?
  The auditors arrive {on Monday} and asked for a contact. Who's the [financial controller](text)?
  Hello, I have to submit some original documents and was told to hand them to the [HR business partner](text). May I know who it is?
  I'm trying to add someone to an invite and I only remember that the surname starts with [Rod](text). Can you look it up?
  The heating has been off {for three days} and we're freezing. Who is the [facilities manager](text)?
  I have an idea that could save us {$10,000} a year and I want to pitch it. Who runs [Operations](text)?
  got a weird phishing email and want to tell the right person. who is our [security engineer](text)
  A supplier says he spoke to a Mr [Weber](text) {in July}. Is there anyone here with that name?
  I'm writing the newsletter and need a quote from the top. What's the name of our [chief operating officer](text)?
  {Marcus} used to handle this but he's changed roles. Who's the [account executive](text) these days?
  I'm looking for a mentor who's further along than me. Is there a [staff engineer](text) I could talk to?
  There was a really helpful woman on my onboarding call, [Pri](text)-something. Can you search for her?
  We're kicking off hiring {next quarter} and I need to agree a plan. Who heads [talent acquisition](text)?
  my client is asking for a discount i cant approve. who is the [VP of Sales](text)
  A parcel came to reception {in Dublin} addressed only to [Park](text). Who might that be?
  I was told my forecast has to be reviewed before it goes out. Who is our [financial analyst](text)?
  Who is the [head of HR](text)?
  who's the [CFO](text)
  Who is in charge of [Sales](text)?
  Can you find someone named [Owen](text)?
  look up [Silva](text)
  Who is our [marketing director](text)?
  is there anyone called [Marcus](text) here
  Who works as a [business analyst](text)?
  I'm looking for the [operations manager](text).
  who leads the [product team](text)
  Do we have a [technical writer](text)?
  Search the directory for [Raman](text).
  What's the name of the [CTO](text)?
  find employees with the last name [Marino](text)
  Can you tell me who the [HR manager](text) is?
  who is the [benifits administrator](text)
  Who holds the [support team lead](text) role?
  and who is the [head of Engineering](text)
  OK, so who's the [HR director](text) I should ask?
  who runs [that department](text)
  Is there another [Maya](text)?
  then who is the [payroll manager](text)
  Thanks. Who's in charge of [Finance](text)?
  try searching for [Tom](text) instead
  Who else has the title [senior engineer](text)?
  not {Sales}, who heads [Marketing](text)
  Do we have anyone else called [Weber](text)?
  so who is the [people partner](text) it mentions
  And who's the [VP of Product](text) now?
counter_examples:
  profile: |
    who is Priya Raman
    Who is Owen's manager?
    what's sofia's role
    who is my team lead
    I met Jonas Weber at the offsite and forgot to ask. What's his role?
    who is in charge of maya
  policy: |
    who do i contact about payroll problems
    Who should I report harassment to?
    who approves a sabbatical
    My paycheck was short {last month}. Who do I contact about payroll errors?
    who do i tell if i'm off sick
  people_list: |
    list everybody in Marketing
    who joined engineering this year
    I'm organising a lunch. Who works in the Denver office?
  figures: |
    how many managers do we have in Finance
    head count of Finance
    how many managers do we have in Sales
  personal_pay: |
    what does the head of sales earn
  personal_details: |
    who applied for the product designer job
  off_topic: |
    who is the ceo of apple
    who's the president of france
