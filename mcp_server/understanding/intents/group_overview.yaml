label: Give an overview of the group
tool: describe_group
takes: [figures]

examples: |
  give me an overview of Engineering
  Sales summary
  tell me about the Dublin office
  how is Customer Support doing
  snapshot of Marketing please
  Summarise Priya Raman's org.
  what does Finance look like as a department
  Operations at a glance
  brief me on Product
  can I get a one-pager on the Austin office
  health check on my org
  what's the state of Human Resources these days
  key people stats for Denver
  big picture on Marcus Doyle's organisation
  rundown of the New York office
  whats the lowdown on sales
  profile of the Engineering department
  how are things in Owen's org overall
  scorecard for Customer Support
  dept overveiw finance
  I'm taking over Operations and know next to nothing about it, could you give me the general picture
  {I meet Sofia on Tuesday}, catch me up on Marketing
  {not Sales,} an overview of Product
  {Finance asked for} a summary of the Denver office
  {I'm flying in from Austin next week} so what should I know about the Dublin team as a whole
  {for the October board pack}, high level view of Engineering
  {don't need just attrition,} I want the whole picture for Support
  kindly provide a brief summary of Operations department
  please explain me the general situation of the Sales team
  hi! could you sum up my department for me? thanks
  the headline numbers for Jonas Weber's group
  dashboard for Product
  how's my team looking overall
  paint me a picture of our remote workforce
  give us the lay of the land in Finance
  tl;dr on Marketing
  overall people summary for the company
  Describe the Austin site in a few numbers.
  what shape is Engineering in
  all the main metrics for Human Resources in one go
  New York office fact sheet
  anything I should know about Customer Support before I start as their HR partner
  org summary under Tomas
  quick read on how Denver's getting on
  how's the Dublin crowd doing in general
  walk me through the Sales org
  I've a skip level coming and want a general briefing on the org that Priya leads
  vital signs for Operations
  bird's eye view of Product for this year
  exec summary, Engineering, people side
  state of the union for my organisation
  Give me a summary of the Sales department.
  Can you give me an overview of Marketing?
  Tell me about the Engineering team.
  What does the Finance department look like?
  Show me a snapshot of the Austin office.
  Overview of my team please.
  Summarize my org.
  I'm meeting the head of Product tomorrow. Can I get a quick summary of that department?
  How are things in Operations overall?
  sales overview
  Can I get the key stats for Dublin?
  What should I know about Priya's organization?
  Give me a rundown of the Denver office.
  I just joined as the HR partner for Engineering. Could you give me the big picture?
  Show me a dashboard for Human Resources.
  How is my department doing overall?
  High-level summary of Marcus Doyle's org
  Can you describe the New York office workforce?
  What's the current state of the Marketing team?
  Give me the main people metrics for Finance.
  Hi, could you put together a short profile of Customer Support? Thanks.
  I'm visiting Dublin soon. What does our team there look like?
  product department summary pls
  Brief me on Operations.
  I need a one-page overview of Sales {for Monday's meeting}.
  How's Jonas's org looking?
  Can you summarize our remote workforce?
  Give me a general picture of Engineering this year.
  What are the highlights for the Product org?
  We have our quarterly review coming up. Show me the overall numbers for my organization.
  Tell me more about the Finance department.
  Engineering at a glance
  Please provide a department report for Marketing.
  I'd like a workforce summary for Denver.
  Nothing specific, I just want to see how Sales is doing in general.
  Can I have a quick health check of Customer Support?
  summary of sofia's team
  What's going on in the Austin office, people-wise?
  Good morning. Could you give me an overview of the whole company?
  Can you sum up the Operations department for me?
counter_examples:
  figures: |
    how is Sales doing on attrition
    summary of exit reasons in Support
    overview of headcount by office
    how big is Marketing
    snapshot of engagement in Dublin
    How is attrition in Sales doing?
    Give me a summary of hires by month.
  profile: |
    tell me about Maya
    quick summary of Jonas Weber
    Tell me about Maya Rodriguez.
  policy: |
    give me an overview of the leave policy
    tell me about parking at the Denver office
    summarise the Dublin handbook
    Give me an overview of the parental leave policy.
  people_list: |
    who works in Finance
    overview of who is off in my team next week
  off_topic: |
    tell me about things to do in Dublin
