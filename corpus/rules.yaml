# The figures of Alderwick's policies, each with its clause and the words that state it.
# If a document changes and a quote is gone, that rule gives no verdict until this file is brought in line.
# `hrdesk rules check` tests every quote, and docs/rules.md describes every field.
format: 1

calendars:
  us:
    country: US
    public_holidays:
      [New Year's Day, Martin Luther King, Memorial Day, Juneteenth, Independence Day, Labor Day, Thanksgiving]
    company_days:
      - {name: the day after Thanksgiving, day_after: Thanksgiving}
      - {name: Christmas Eve, every_year: 24 December}
      - {name: Christmas Day, every_year: 25 December}
    on_a_weekend: nearest-free-weekday
    clause: HR-HOL#2.1
    quote:
      - The company observes 10 paid holidays a year in the United States
      - New Year's Day | 1 January
      - Martin Luther King Day | Third Monday in January
      - Memorial Day | Last Monday in May
      - Juneteenth | 19 June
      - Independence Day | 4 July
      - Labor Day | First Monday in September
      - Thanksgiving | Fourth Thursday in November
      - Day after Thanksgiving | Friday after Thanksgiving
      - Christmas Eve | 24 December
      - Christmas Day | 25 December
  ireland:
    country: IE
    offices: [Dublin]
    clause: HR-HOL#3.1
    quote: The Dublin office follows Ireland's public holidays

time_off:
  unit: hours
  eligible:
    types: [full-time, part-time]
    clause: HR-PTO#1.2
    quote: Full-time and part-time employees earn PTO from their hire date. Contractors and interns do not earn PTO.
  full_time:
    min_weekly_hours: 30
    clause: HR-PTO#1.3
    quote: A full-time employee is scheduled to work 30 hours a week or more
  allowance:
    clause: HR-PTO#2.1
    rows:
      - {from_years: 0, days: 15, quote: Fewer than 3 years | 15 days}
      - {from_years: 3, days: 20, quote: From 3 years | 20 days}
      - {from_years: 6, days: 25, quote: From 6 years | 25 days}
  part_time:
    percent: 50
    clause: HR-PTO#2.2
    quote: Part-time employees earn half (50%) as many days
  day_length:
    hours: 8
    part_time_divisor: 5
    clause: HR-PTO#2.3
    quote: A full-time day is 8 hours. A part-time day is one fifth (1/5) of the employee's weekly hours.
  accrual:
    schedule: twice-monthly
    clause: HR-PTO#3.1
    quote: accrue in 24 equal parts a year, on the 15th and the last day of each month
  accrual_cap:
    times_allowance: 1.5
    clause: HR-PTO#3.2
    quote: Your balance can grow to 1.5 times your yearly allowance
  carry_over:
    days: 10
    clause: HR-PTO#3.3
    quote: Up to 10 days of unused PTO carry over into a new year
  balance:
    tested: first-day
    clause: HR-PTO#3.7
    quote: Your PTO balance may not go below 0 hours
  floating_holidays:
    clause: HR-PTO#3.8
    quote: you may use an unused floating holiday instead
  notice:
    counted_in: business-days
    waived_by: the manager
    clause: HR-PTO#4.2
    rows:
      - {up_to_days: 2, days: 3, quote: 1 to 2 days | 3 business days}
      - {up_to_days: 5, days: 10, quote: 3 to 5 days | 10 business days}
      - {up_to_days: 10, days: 20, quote: 6 to 10 days | 20 business days}
      - {days: 30, quote: More than 10 days | 30 business days}
  blackouts_apply:
    min_working_days: 3
    clause: HR-PTO#5.1
    quote: A blackout applies to an absence of 3 or more working days that touches a blackout period
  blackouts:
    quarter close:
      quarter_last_business_days: 5
      quarter_first_business_days: 3
      waived_by: the department head
      clause: HR-PTO#5.2
      quote: The last 5 business days and the first 3 business days of each calendar quarter
    customer conference:
      start: 2026-09-14
      end: 2026-09-18
      waived_by: the department head
      clause: HR-PTO#5.3
      quote: from 14 September 2026 to 18 September 2026, is a blackout period for all departments
    Customer Support peak season:
      departments: [Customer Support]
      every_year: [15 November, 5 January]
      waived_by: the department head
      clause: HR-PTO#5.4
      quote: For Customer Support only, 15 November to 5 January is a blackout period every year
  coverage:
    percent: 25
    people: 1
    waived_by: the manager
    clause: HR-PTO#6.1
    quote: At most 25% of a team may be away at once, and at least 1 person may always be away

leave_kinds:
  sick: &sick_leave
    label: Sick leave
    unit: days
    allowance:
      days: 10
      clause: HR-LEAVE#3.1
      quote: Employees receive 10 paid sick days each calendar year
    eligible:
      not_for: [contractor]
      clause: HR-LEAVE#3.1
      quote: Employees receive 10 paid sick days each calendar year, available from their first day
    carry_over:
      days: 0
      clause: HR-LEAVE#3.1
      quote: Unused sick days do not carry over

work_abroad:
  scope:
    clause: HR-ABR#1.2
    quote: from outside the country in which you are employed
  eligible:
    not_for: [contractor]
    clause: HR-ABR#2.1
    quote: Only employees may work abroad under this policy. Contractors are not eligible.
  service:
    months: 6
    clause: HR-ABR#2.2
    quote: You must have 6 months of service on the first day of the trip
  visa_review:
    waived_by: the Immigration Counsel
    clause: HR-ABR#2.3
    quote: need an immigration review before they work abroad
  limit:
    days: 30
    in_months: 12
    clause: HR-ABR#3.1
    quote: at most 30 calendar days in any rolling 12 months
  stays:
    clause: HR-ABR#4.1
    rows:
      - {country: Portugal, days: 30, quote: Portugal | 30 days}
      - {country: Ireland, days: 30, quote: Ireland | 30 days}
      - {country: United Kingdom, days: 30, quote: United Kingdom | 30 days}
      - {country: Canada, days: 30, quote: Canada | 30 days}
      - {country: Singapore, days: 30, quote: Singapore | 30 days}
      - {country: Spain, days: 21, quote: Spain | 21 days}
      - {country: Italy, days: 21, quote: Italy | 21 days}
      - {country: Germany, days: 21, quote: Germany | 21 days}
      - {country: Netherlands, days: 21, quote: Netherlands | 21 days}
      - {country: Mexico, days: 14, quote: Mexico | 14 days}
      - {country: Japan, days: 14, quote: Japan | 14 days}
  other_countries:
    waived_by: the Head of Global Mobility
    clause: HR-ABR#4.2
    quote: Any country that is not listed in 4.1 needs an assessment
  notice:
    days: 10
    counted_in: business-days
    waived_by: the Head of Global Mobility
    clause: HR-ABR#5.1
    quote: at least 10 business days before the trip starts

remote_work:
  remote:
    eligible:
      not_for: [contractor]
      clause: HR-REM#3.1
      quote: Fully remote work is for employees only
    service:
      months: 6
      clause: HR-REM#3.2
      quote: You need 6 months of service to work fully remotely
    no_improvement_plan:
      clause: HR-REM#3.3
      quote: You cannot move to fully remote work while you have an active performance improvement plan
  hybrid:
    eligible:
      not_for: [contractor]
      clause: HR-REM#2.2
      quote: Hybrid work is open to every employee
    office_days:
      days: 3
      clause: HR-REM#2.2
      quote: Hybrid work means 3 office days a week

benefits:
  medical: &medical
    label: medical coverage
    synonyms: [health, health insurance, health plan, health care, health coverage, medical insurance, insurance, PPO, HDHP]
    eligible: &health_eligibility
      not_for: [contractor]
      min_weekly_hours: 20
      clause: HR-BEN#2.1
      quote: Employees who work 20 hours a week or more are eligible for medical, dental and vision coverage
    service: &health_waiting_period
      days: 30
      clause: HR-BEN#2.1
      quote: after 30 days of employment
  dental: &dental
    label: dental coverage
    synonyms: [dental insurance, dental plan, dentist, insurance]
    eligible: *health_eligibility
    service: *health_waiting_period
  vision: &vision
    label: vision coverage
    synonyms: [vision insurance, vision plan, eye care, insurance]
    eligible: *health_eligibility
    service: *health_waiting_period
  short_term_disability: &short_term_disability
    label: short-term disability
    synonyms: [STD, disability, disability insurance]
    eligible: &disability_eligibility
      types: [full-time]
      min_weekly_hours: 30
      clause: HR-BEN#3.1
      quote: disability coverage is for full-time employees only. Full-time means 30 hours a week or more.
  long_term_disability: &long_term_disability
    label: long-term disability
    synonyms: [LTD, disability, disability insurance]
    eligible: *disability_eligibility
  401k:
    label: the 401(k) match
    synonyms: [401(k), 401k match, retirement, retirement plan, retirement match, company match, employer match, pension]
    eligible:
      not_for: [contractor]
      clause: HR-BEN#4.1
      quote: Employees are eligible for the 401(k) match
    service:
      days: 90
      clause: HR-BEN#4.1
      quote: after 90 days of employment
  life_insurance: &life_insurance
    label: life insurance
    eligible:
      not_for: [contractor]
      clause: HR-BEN#1.3
      quote: Life insurance | All employees | None
  employee_assistance: &employee_assistance
    label: the Employee Assistance Program
    synonyms: [EAP, employee assistance program]
    eligible:
      not_for: [contractor]
      clause: HR-BEN#1.3
      quote: Employee Assistance Program | All employees | None

parental_leave:
  eligible:
    not_for: [contractor]
    clause: HR-LEAVE#2.1
    quote: [Parental leave is open to every employee, Contractors are not eligible for parental leave]
  paid_weeks:
    clause: HR-LEAVE#2.2
    rows:
      - {weeks: 8, quote: less than 12 months of service when the leave starts receive 8 weeks}
      - {from_months: 12, weeks: 16, quote: with 12 months of service when the leave starts receive 16 weeks}

expenses:
  currency: USD
  categories:
    hotel:
      synonyms: [lodging, accommodation, room, motel, airbnb]
      cap:
        per: night
        waived_by: the department head
        clause: HR-EXP#2.1
        rows:
          - {where: home, amount: 250, quote: Domestic (in your home country) | $250 a night}
          - {where: abroad, amount: 350, quote: International (abroad) | $350 a night}
    meals:
      synonyms: [food, breakfast, lunch, dinner, restaurant]
      cap:
        per: day
        waived_by: the department head
        clause: HR-EXP#2.2
        rows:
          - {amount: 75, quote: Meals on business travel are reimbursed up to $75 a day}
    home office:
      synonyms: [desk, standing desk, chair, office chair, monitor, keyboard, mouse, webcam, router]
      cap:
        per: person
        clause: HR-EQP#3.1
        rows:
          - {amount: 750, quote: a one-time home-office allowance of $750}
    learning:
      synonyms: [course, training, workshop, book, certification, exam, conference ticket]
      cap:
        per: year
        clause: HR-LRN#2.1
        rows:
          - {amount: 1500, quote: "a learning budget of $1,500 a year"}
    wellness:
      synonyms: [gym, gym membership, fitness, fitness class]
      cap:
        per: month
        clause: HR-BEN#6.2
        rows:
          - {amount: 40, quote: up to $40 a month for a gym membership or fitness classes}
    business class:
      synonyms: [business class flight, business class ticket]
      not_paid:
        waived_by: the Chief Financial Officer
        clause: HR-EXP#3.2
        quote: Business class needs the approval of the Chief Financial Officer
    fines:
      synonyms: [traffic ticket, speeding ticket, parking ticket, parking fine]
      not_paid: {clause: HR-EXP#5.3, quote: "The company does not pay for: traffic tickets and parking fines"}
    personal entertainment:
      synonyms: [minibar, movie, spa, spa visit, massage]
      not_paid: {clause: HR-EXP#5.3, quote: "minibar items, movies, spa visits and other personal entertainment"}
    upgrades:
      synonyms: [lounge, lounge membership, seat upgrade]
      not_paid: {clause: HR-EXP#5.3, quote: airline lounge memberships and personal upgrades}
    personal items:
      synonyms: [clothing, clothes, luggage, suitcase, toiletries]
      not_paid: {clause: HR-EXP#5.3, quote: "clothing, luggage and toiletries"}
  receipts:
    above: 25
    clause: HR-EXP#4.1
    quote: No claim above $25 is paid without a receipt
  deadline:
    days: 30
    waived_by: the Finance Controller
    clause: HR-EXP#4.2
    quote: Submit each claim within 30 days of the date of the expense

# For the people of a region, each section that it names replaces the one above.
regions:
  ireland:
    offices: [Dublin]
    leave_kinds:
      sick: *sick_leave
      marriage:
        label: Marriage leave
        unit: days
        allowance:
          days: 3
          per: event
          clause: HR-IRL#5.2
          quote: You receive 3 extra paid days when you marry
    benefits:
      medical: *medical
      dental: *dental
      vision: *vision
      short_term_disability: *short_term_disability
      long_term_disability: *long_term_disability
      life_insurance: *life_insurance
      employee_assistance: *employee_assistance
      pension:
        label: the Dublin pension scheme
        synonyms: [pension scheme, retirement, retirement plan, retirement match, company match, employer match]
        eligible:
          not_for: [contractor]
          clause: HR-BEN#1.2
          quote: Contractors are not eligible for any company benefits
        service:
          days: 90
          clause: HR-IRL#4.1
          quote: You may join after 90 days of service
