# Alderwick Systems. The company and everyone in it are fictional.
seed: 20210104
history_start: 2021-01-01
data_date: 2026-09-12
currency: USD
email_domain: alderwick.example

offices:  # share of hires, and pay against the national band
  Austin: {share: 0.32, pay: 1.0}
  Denver: {share: 0.20, pay: 0.98}
  New York: {share: 0.19, pay: 1.14}
  Dublin: {share: 0.13, pay: 0.9}
  Remote: {share: 0.16, pay: 0.96}

employment_types: {full-time: 0.905, part-time: 0.05, contractor: 0.035, intern: 0.01}

ceo: {id: E-1001, name: Ingrid Halvorsen, gender: Female, department: Operations, title: Chief Executive Officer}

# pay is the 2021 band midpoint of a mid-career individual contributor; quits is the share who resign in a year.
# A team is [its size in January 2021, its size on the data date, its main job].
departments:
  Engineering:
    head: {id: E-1002, name: Adaeze Nwosu, gender: Female}
    pay: 128000
    quits: 0.085
    teams:
      Core Services: [230, 340, Software Engineer]
      Data Platform: [170, 250, Data Engineer]
      Cloud Infrastructure: [170, 260, Site Reliability Engineer]
      Web Applications: [190, 290, Software Engineer]
      Mobile Apps: [110, 180, Software Engineer]
      Test Automation: [90, 130, Test Engineer]
  Sales:
    head: {id: E-1003, name: Garrett Lindqvist, gender: Male}
    pay: 92000
    quits: 0.135
    teams:
      Enterprise Accounts: [210, 320, Account Executive]
      Mid-Market: [230, 340, Account Executive]
      Channel Partners: [100, 160, Solutions Consultant]
      Deal Desk: [45, 70, Pricing Analyst]
  Marketing:
    head: {id: E-1004, name: Celeste Abernathy, gender: Female}
    pay: 88000
    quits: 0.105
    teams:
      Demand Generation: [110, 160, Campaign Specialist]
      Brand Studio: [90, 130, Content Strategist]
  Customer Support:
    head: {id: E-1005, name: Rafael Quintero, gender: Male}
    pay: 58000
    quits: 0.15
    teams:
      Frontline Care: [290, 430, Support Specialist]
      Technical Escalations: [170, 260, Support Engineer]
  Finance:
    head: {id: E-1006, name: Winifred Oyelaran, gender: Female}
    pay: 90000
    quits: 0.07
    teams:
      General Ledger: [100, 140, Accountant]
      Corporate Planning: [65, 95, Financial Analyst]
  Human Resources:
    head: {id: E-1008, name: Desmond Achterberg, gender: Male}
    pay: 82000
    quits: 0.08
    teams:
      Talent Acquisition: [50, 70, Recruiter]
      People Services: [60, 85, HR Specialist]
  Product:
    head: {id: E-1009, name: Noor Siddiqui, gender: Female}
    pay: 122000
    quits: 0.085
    teams:
      Roadmap Strategy: [110, 175, Product Owner]
      User Research: [85, 135, UX Designer]
      Design Systems: [50, 80, Interface Developer]
  Operations:
    head: {id: E-1013, name: Leopold Tremblay, gender: Male}
    pay: 74000
    quits: 0.095
    teams:
      Business Systems: [130, 190, IT Specialist]
      Workplace Services: [130, 190, Facilities Coordinator]

reorganisations:
  - {day: 2022-07-01, team: Design Systems, to: Engineering}
  - {day: 2025-02-03, team: Deal Desk, to: Operations}

exit_reasons:
  voluntary: {Better offer: 30, Career growth: 24, Compensation: 15, Relationship with manager: 10, Relocation: 8,
    Family reasons: 8, Retirement: 5}
  involuntary: {Performance: 62, Role eliminated: 26, Misconduct: 12}

application_sources: {Job board: 0.44, Careers site: 0.27, Referral: 0.11, Outreach: 0.11, Agency: 0.07}

# The teams that the demo's questions are about. Their members stay, and nobody else joins them.
# `others` is how many generated colleagues share the manager; `away` of them are off on the dates given.
fixed_teams:
  - team: Core Services
    office: Austin
    manager: {id: E-1007, name: Priya Raman, gender: Female, pto: 112}
    others: 6
    members:
      - {id: E-1041, name: Maya Rodriguez, gender: Female, hired: 2022-03-14, pto: 96, sick_days: 7,
         trips: [[ES, 2025-08-04, 2025-08-18], [IE, 2026-03-02, 2026-03-13]]}
      - {id: E-1120, name: Tomas Silva, gender: Male, hired: 2026-06-01, pto: 30, visa: H-1B}
  - team: Frontline Care
    office: Denver
    others: 7
    members:
      - {id: E-1088, name: Jonas Weber, gender: Male, hired: 2025-11-03, pto: 13,
         trips: [[PT, 2026-07-06, 2026-07-24]]}
  - team: Enterprise Accounts
    office: New York
    others: 7
    away: {people: 2, start: 2026-10-19, end: 2026-10-23}
    members:
      - {id: E-1055, name: Marcus Doyle, gender: Male, hired: 2019-05-06, pto: 140, mode: on-site,
         improvement_plan: 2026-08-03}
  - team: Demand Generation
    office: Denver
    others: 6
    members:
      - {id: E-1099, name: Sofia Marino, gender: Female, hired: 2024-02-05, pto: 40, type: part-time, hours: 24}
  - team: Business Systems
    office: Remote
    others: 5
    members:
      - {id: C-2003, name: Owen Park, gender: Male, hired: 2026-01-12, type: contractor}
      - {id: E-1012, name: Ximena Valdivia, gender: Female, hired: 2020-02-10, pto: 88, title: Systems Administrator}
  - team: People Services
    office: Austin
    others: 5
    members:
      - {id: E-1010, name: Harriet Okonkwo, gender: Female, hired: 2019-09-16, pto: 120, title: HR Partner}
      - {id: E-1011, name: Anselm Kowalczyk, gender: Male, hired: 2021-08-02, pto: 72, title: People Analyst}

benefits:
  medical: [PPO, HDHP]
  dental: [Standard]
  vision: [Standard]
coverage_tiers: [Employee only, Employee and partner, Employee and children, Family]
trip_countries: [PT, IE, GB, CA, ES, IT, DE, NL, MX, JP, SG]
