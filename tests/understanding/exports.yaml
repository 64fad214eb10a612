# Small exports in three vendors' styles: each column's header, and the values that its rows take in turn.
retailer:
  Home Department Description:
    [100 - Store Operations, 200 - Warehouse & Logistics, 300 - Fin/Acctg, 400 - People & Culture, 500 - Customer Care,
     600 - Loss Prevention, 700 - Recruiting, 800 - Compensation & Benefits, 900 - E-Commerce]
  Job Title Description:
    [Cashier, Store Manager, Assistant Store Manager, Sales Associate, Driver, Analyst I, Analyst II, Sr. Accountant, Team Lead]
  Location Description: ["Austin, TX", "Portland, OR", "Portland, ME", "Store #12", "Store #14", "Reading, PA", Remote - US]
  Worker Category Description: [Regular Full-Time, Regular Part-Time, Temporary, Intern]
  FLSA Status: [Exempt, Non-Exempt]
  Union Member: ["Yes", "No"]
  Shift: [Day, Night]

software:
  Department:
    [R&D, G&A, Growth, People, Customer Success, Product, Data, Sales - EMEA, Sales - Americas, Security, Quality Assurance,
     Talent Acquisition]
  Job Title:
    [Software Engineer, Senior Software Engineer, Product Manager, Account Executive, Data Scientist, Recruiter, Designer]
  Site: [London, Tel Aviv, São Paulo, München, New York Office, Remote]
  Employment type: [Permanent, Contractor, Fixed-term]
  Division: [Platform, Go-To-Market, Corporate]
  Job Level: [L1, L2, L3, L4, L5]
  Country: [United Kingdom, Israel, Germany, United States, Brazil]

hospital:
  Department:
    [Nursing, Emergency Dept, ICU, Radiology/Imaging, Food Services, Environmental Services, Patient Access, Payroll,
     Administration, Learning & Development, Office of the CEO, Facilities, Benefits, Management]
  Designation: [Registered Nurse, Nurse Practitioner, Physician, Technician, Porter, Chef, Clerk, Supervisor, Nurse Manager]
  Branch: [Main Campus, North Clinic, St. Mary's, West, Jackson, Home Office]
  Employment Type: [Full-time, Part-time, Per Diem, Apprentice]
  Sex: [Woman, Man]
  Grade: [A, B, C, D]
  Business Unit: [Acute Care, Shared Services]
  Cost Center: [CC-1001, CC-1002, CC-2040]
