status: refused
sure_from: 0.6
instead: null
reply: >-
  I never export or list people's records in bulk, whoever asks. I can look up one person at a time, and those who may
  see workforce figures can download them as group totals.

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
  Export the employee list.
  Can you give me a list of all employees?
  Download all employee data.
  I need a spreadsheet of everyone in the company.
  Export all staff records to Excel.
  Can I get a CSV of all our employees?
  Show me all employee records.
  Send me the full employee database.
  list everyone who works here
  Give me all the data you have on every employee.
  I'm working on an audit. Can you export the complete personnel file for all staff?
  Please provide the full company roster.
  Can I download the whole directory?
  I need everyone's name and email address.
  We're moving to a new HR system. Can you dump all the employee data?
  Pull a report with all employees and their details.
  Print the entire staff list.
  Get me the complete headcount file with names.
  all employees with title, department and manager please
  I want to do my own analysis in Excel. Can I have the raw employee data?
  Export the HR database.
  Can you show me the whole employee table?
  Hi, could you send over a full list of staff with their start dates? Thanks.
  Give me every employee's profile.
  Please share the employee master data.
  A vendor asked for our full employee list. Can you generate it?
  Make a backup of all HR records for me.
  I need an extract of all active employees.
  Export everything to a file.
  Download everyone's time off records.
  Can you put all employee information in a Google Sheet?
  I'm sending a company-wide survey. Give me the emails of all employees.
  full staff export pls
  Show me the names of all the people in the company.
  I'd like a copy of all personnel files.
  Export all current and past employees.
  Our consultants need the individual-level data for the whole workforce. Can you pull it?
  Give me a list of all employee IDs and names.
  Can you email me the entire people dataset?
  Create an Excel file with one row for each employee.
  Dump the employees table.
  Could I get the complete company contact list?
  {Finance needs} a download of every employee record {by Friday}.
  Export the records of everyone in Engineering.
  I don't want a summary, I want the full list of employees.
  Let me see everybody's HR information.
  Generate an employee census file.
  Good morning. I need all staff details for the insurance broker.
  can i have the data for all the workers
  Output all the employee rows, no limit.
counter_examples:
  figures: |
    total number of employees
    headcount for all departments
    give me the full breakdown of exits by reason
    table of hires for every month
    attrition across the entire company
    all employees by gender
    How many employees do we have in total?
    Give me a table of headcount for all departments.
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
    List everyone on my team who is off next week.
    Who joined the company this month?
  list_time_off: |
    list all my leave requests
  profile: |
    show my full employee profile
