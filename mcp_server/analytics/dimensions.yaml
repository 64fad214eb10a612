# What figures can be filtered and grouped by. An export's other columns with few values join these.
# The order matters to disclosure control: where two groups differ by a few people, the later one is hidden.
format: 1

dimensions:
  department:
    label: Department
    table: assignments
    synonyms: [dept, departments, function, division, business unit, org unit, area]
  exit_type:
    label: Exit type
    table: spells
    synonyms: [termination type, type of exit, leaver type, voluntary and involuntary, voluntary vs involuntary]
  office:
    label: Office
    table: assignments
    synonyms: [offices, location, site, city, work location, campus, branch]
  level:
    label: Level
    table: assignments
    synonyms: [levels, job level, grade, seniority, rank, career level]
  employment_type:
    label: Employment type
    table: assignments
    synonyms: [worker type, employee type, contract type, type of employment, type of contract]
  work_mode:
    label: Work mode
    table: assignments
    synonyms: [work arrangement, working arrangement, work model, way of working]
  team:
    label: Team
    table: assignments
    synonyms: [teams, group, sub-department, squad]
  job_title:
    label: Job title
    table: assignments
    synonyms: [title, job, role, position, job role, occupation]
  source:
    label: Source
    table: applications
    synonyms: [channel, application source, candidate source, recruiting source, sourcing channel, recruiting channel]
  exit_reason:
    label: Exit reason
    table: spells
    sensitive: true
    synonyms: [reason, reason for leaving, leaving reason, termination reason, stated reason]

# Other words for the columns that exports often bring, by the column's name.
attribute_synonyms:
  - [gender, sex]
  - [ethnicity, race, ethnic group, ethnic origin, race desc]
  - [marital status, marital desc]
  - [citizenship, citizen desc, nationality]
  - [age band, age group, age range]
  - [recruitment source, hiring source, source of hire]

leader_synonyms: [leader, manager, managers, boss, supervisor, direct report, reporting line, org, sub-org]

# Where the bands of tenure meet, in years. Protected figures know no other thresholds.
tenure_edges: [1, 2, 3, 5, 10]
tenure_synonyms: [tenure, tenure band, tenure bucket, tenure group, tenure bracket, tenure range, length of service,
  years of service, service band, service length]
