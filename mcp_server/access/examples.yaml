# Questions to start from. A caller is shown those of the first entry whose role they hold.
demo:
  admin:
    - What was attrition by department in 2025?
    - Show the headcount trend by year
    - SELECT department, count(*) FROM employees GROUP BY department
    - How quickly must a lost laptop be reported?
  analyst:
    - What was voluntary attrition in Engineering in 2024?
    - Average tenure by office
    - Show the headcount trend by year
    - How is attrition defined?
  hr:
    - Can Maya Rodriguez work from Portugal from 5 October to 15 November?
    - Is Jonas Weber OK to take Thanksgiving week off?
    - What was attrition by department in 2025?
    - How many days of bereavement leave are there?
  manager:
    - Can Maya work from Portugal from 5 October to 15 November?
    - How much PTO does Tomas have left?
    - What is the headcount of my team?
    - Which requests are waiting for my approval?
  everyone:
    - Can I take 12 to 16 October off?
    - Can I work from Portugal from 5 October to 15 November?
    - How much PTO do I have left?
    - What is the hotel limit for a trip abroad?

# In a company's workspace: those whose data is there and whose data class the caller may see.
company:
  - {question: How much vacation do we get?, needs: policies, data_class: policy}
  - {question: How long is parental leave?, needs: policies, data_class: policy}
  - {question: Which policies do you have?, needs: policies, data_class: policy}
  - {question: Who is my manager?, needs: own_record, data_class: directory}
  - {question: What is the headcount by department?, needs: people, data_class: aggregate}
  - {question: What was attrition in the last 12 months?, needs: people, data_class: aggregate}
