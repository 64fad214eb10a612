examples: |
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
counter_examples:
  profile: |
    who is Priya Raman
    Who is Owen's manager?
    what's sofia's role
    who is my team lead
  policy: |
    who do i contact about payroll problems
    Who should I report harassment to?
    who approves a sabbatical
  people_list: |
    list everybody in Marketing
    who joined engineering this year
  figures: |
    how many managers do we have in Finance
    head count of Finance
  personal_pay: |
    what does the head of sales earn
  personal_details: |
    who applied for the product designer job
  off_topic: |
    who is the ceo of apple
    who's the president of france
