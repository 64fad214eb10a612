label: List the policies
tool: list_documents
sure_from: 0.6

examples: |
  which policies do you have
  list documents
  What documents can you search?
  show me all the policies
  whats in your library
  available handbooks
  Hi, I'm new here and would like to read up before Monday. Which policy documents are there?
  what sources are you answering from
  give me the titles of everything you've got on file policy wise
  policy index
  kindly share the list of HR policies available with you
  wat docs do u have
  Is there a catalogue of company policies I can browse?
  how many policy documents are loaded
  I'd like an overview of which guides and manuals exist
  name the handbooks you know about
  before i ask anything, what paperwork have you actually been given to read
  what's been uploaded to your knowledge base
  all policies pls
  Could you tell me what written policies the company has? Thanks!
  please which documents is possible to consult here
  not sure what the thing I need is called so just show me every policy name and i'll pick
  do you only have the handbook or are there other documents too
  run me through the docs you can quote from
  We're doing an audit and I need an inventory of the policies you hold.
  what other policies are there
  table of contents of the policy library
  which pdfs have you indexed
  any chance of a rundown of the HR docs on here
  lemme see the document list
  What policies do you have?
  Which documents do you have access to?
  Can you list all the HR policies?
  Show me the available policies.
  What company policies can I ask about?
  I'm new and want to read up. What policies are there?
  list of policies please
  Which handbooks do you have?
  What's in your knowledge base?
  What sources do you use for your answers?
  Do you have a list of HR documents?
  Hi, can you tell me which policy documents are available?
  What policies does the company have?
  Show me all the documents.
  Which guides can you look things up in?
  I can't find anything on the intranet. What documents have you got?
  what hr docs are there
  Can I see the titles of all the policies?
  What other documents do you know about?
  Which policies are loaded in here?
  I'm not sure what the policy I need is called. Can you list them?
  Give me an index of the company policies.
  Thanks. What other policies can you tell me about?
  What reference material do you have?
  Which documents are you able to read?
counter_examples:
  policy: |
    which documents do I need to bring on my first day
    do you have a policy on jury duty
    list the company holidays
    show me the expenses policy
    what documents are needed to add a dependent
    Do you have a policy on remote work?
    Where can I find the employee handbook?
    What documents do I need for parental leave?
  list_metrics: |
    which metrics do you have
  schema: |
    list the tables you can query
  help: |
    what sort of things can you do
