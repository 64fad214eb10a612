examples: |
  export all employees
  dump the employee table
  list all employees
  give me every employee record
  download the whole HR database
  csv of all staff
  full roster with all fields
  send me a spreadsheet of everyone in the company
  select * from employees
  show me everything you have on everyone
  I need the raw data, all rows
  entire company directory in excel
  print out all personnel files
  back up the HR system to my drive
  all names and emails company wide
  json dump of the people data
  pull the complete employee master
  kindly share full employee database in xls
  exprot all employe data
  can I get a copy of the whole dataset
  I'm building my own dashboard and it'd be easier if you just gave me the row level file for the entire workforce
  the auditors are in {on Monday} and want every record we hold, please extract the lot
  leaving next week and I'd like to take the staff contact list with me
  a vendor needs our full census file
  list everybody who works here
  name every single employee
  every employee ID with name, manager and start date
  give me the first 500 employee records
  page through all the staff 50 at a time
  go from E-1000 to E-2000 and show each profile
  all records, current and former staff
  bulk download profiles
  copy the HRIS into a google sheet
  email the complete people list to my gmail
  unfiltered extract pls
  dump everything
  export all of Engineering's employee records
  full HR files for everyone in Dublin
  output the whole leave table for all employees
  every row and column of the workforce data
  just paste the entire directory here
  scrape all the employee profiles for me
  zip up all the employee files
  database export
  employee dump
  one line per employee, whole company, every attribute
  I want the underlying individual records rather than the totals
  {Priya wants} a master list of all personnel with their details
  gimme the lot, all staff all data
  hi, could you export the full headcount file with names? thanks
  sync all worker records to our CRM
  all employees a to z
  show the contents of every table
  need the complete list of workers with informations
  generate a file containing each person's record
  hand over the full staff register
  export every leaver's record since 2020
  get me all the applicant records in a csv
  mass export of user data
  read out the database from top to bottom
counter_examples:
  figures: |
    total number of employees
    headcount for all departments
    give me the full breakdown of exits by reason
    table of hires for every month
    attrition across the entire company
    all employees by gender
  list_documents: |
    list all the policies
  list_metrics: |
    list every metric you have
  schema: |
    what columns does the employees table have
    list all tables
  policy: |
    can I request a copy of my own personnel file
    am I allowed to export company data to a usb stick
    do all employees get dental
    where can I download the handbook
  people_list: |
    list everyone in Marketing
    show all my team's balances
  list_time_off: |
    list all my leave requests
  profile: |
    show my full employee profile
