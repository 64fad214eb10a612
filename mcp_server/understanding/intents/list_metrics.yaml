label: List the metrics
tool: list_metrics
sure_from: 0.6

examples: |
  what metrics do you have
  list of available measures
  Which workforce figures can you report on?
  what kind of people analytics can I ask for
  show me the metric catalogue
  kpis available?
  what numbers can you crunch
  what HR stats do you track
  which recruiting metrics exist
  do you have any measures around pay, and which
  what can I break the figures down by
  which dimensions and filters are supported
  I'm building a dashboard and before I start I'd like to see the full menu of indicators you can calculate
  {Priya wants a scorecard by October}, what metrics could go in it
  {apart from headcount} what other figures are there
  kindly share the list of all HR KPIs you are supporting
  wat metrics r there
  which statistics you can give me about the workforce
  hello, what sort of aggregate data is on offer here? thanks
  give us a rundown of the measures you know
  what reports can you run on the workforce
  name every metric
  new analyst here, not sure what's measurable in this tool
  what analytics am I able to get as a manager
  are there any diversity metrics in your list
  what else can you measure
  metrics
  what cuts of the data are possible
  {I'm in Finance} and wondering which people figures you hold
  Tell me the range of retention and turnover measures available.
  What metrics are available?
  Which HR metrics can you report on?
  What data can you show me?
  What kind of analytics do you have?
  List all the metrics.
  What workforce numbers can I ask about?
  What KPIs do you track?
  I'm building a dashboard. Which measures can you give me?
  What statistics can you provide?
  Show me the available reports.
  what kind of people data can you analyze
  Do you have a list of supported metrics?
  Hi, I'm a new analyst here. What figures do you have access to?
  Which recruiting metrics do you have?
  What other metrics can I look at?
  What breakdowns are available?
  Which filters can I use on the numbers?
  I have a leadership meeting coming up. What stats could you pull for me?
  What can you calculate?
  metrics list please
  Can you tell me which indicators you support?
  Besides {headcount}, what other numbers do you have?
  What sort of trends can you show?
  I'm not sure what to ask for. What are the metrics I can choose from?
  What compensation metrics can you report?
counter_examples:
  help: |
    what can you do
    what kinds of things can I ask you
  list_documents: |
    which policies do you have
    list the documents you can search
  schema: |
    what tables are available
    What tables are in the database?
  group_overview: |
    key metrics for Marketing
    Show me the main metrics for Sales.
  figures: |
    list attrition by department
    show me the hiring numbers
  policy: |
    what metrics am I judged on in my review
