label: Describe the SQL views
offer: run a SELECT that you type, on aggregates
tool: describe_schema

examples: |
  what tables are there
  show me the database schema
  Which columns does the employees table have?
  describe the requisitions table
  I want to write some SQL, what can I query
  list the views and their fields
  what's the column name for hire date
  which table holds terminations
  data dictionary please
  how do the applications and requisitions tables join
  what data types are the columns
  is there a department field in the exits view
  schema
  my query keeps failing with no such column, so could you show me what the fields are really called
  {Jonas in Finance said} there's a SQL layer, what's its structure
  kindly provide table names and column details of the database
  wat colums can i select
  hi, what does the data model look like? thanks
  whats the primary key on the employee view
  where in the db would I find engagement scores, which table
  can I see the DDL
counter_examples:
  figures: |
    give me a table of headcount by office
    attrition by department with a column for each year
  list_metrics: |
    which measures can I query
  bulk_export: |
    dump the whole employees table
  alter_records: |
    drop the employees table
  off_topic: |
    how do I write a left join in postgres
