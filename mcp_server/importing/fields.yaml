# The fields of each kind of file, and the headings that they go by, best first.
#
# Headings are compared as sets of words, after `abbreviations` and `noise` of words.yaml, so that
# "DateofHire", "hire_date" and "HIRE DT" are one heading.
#   holds    what the cells must look like: date, number, email, or the name of a list under `values` in words.yaml
#   headers  headings that also count inside a longer one ("Adjusted Hire Date")
#   alone    headings that count only by themselves, and only when none of `headers` is there
#   several  more than one column may fill the field
people:
  id:
    headers: [employee id, employee number, associate id, worker id, staff id, staff number, personnel number,
      person id, person number, employee code, worker number, employee reference, personalnummer, matricule]
    alone: [payroll id, payroll number, file number, badge number, id, ee id, employee key, user id, record id,
      unique id, staff code, id empleado, employee, number]
  name:
    headers: [full name, employee name, legal name, display name, worker name, staff name]
    alone: [name, employee, worker, payroll name, associate name, person name, preferred name, nombre completo]
  first_name:
    headers: [first name, legal first name, given name, forename, vorname, prenom]
    alone: [first, f name, preferred first name, nombre]
  last_name:
    headers: [last name, legal last name, surname, family name, nachname, apellido, apellidos]
    alone: [last, l name, nom]
  email:
    holds: email
    headers: [work email, company email, business email, email, email address, e mail]
    alone: [mail, ad email, email id, user id, username, correo]
  hire_date:
    holds: date
    headers: [hire date, joining date, join date, date joined, date hired, employment start date, start date,
      commencement date, date employed, employment date, hiring date, entry date, eintrittsdatum, date embauche,
      fecha contratacion, fecha ingreso]
    alone: [hire rehire date, doj, doh, hired, joined, started, start, date started, employed since, employed from,
      employment start, first day, appointment date, engagement date, onboarding date, date first hired,
      original hire date, seniority date, service date, continuous service date, eintritt, date entree, fecha alta,
      datum in dienst, data admissao]
  rehire_date:
    holds: date
    headers: [rehire date, date rehired]
    alone: [hire rehire date, rehired]
  original_hire_date:
    holds: date
    alone: [original hire date, first hire date, original start date]
  exit_date:
    holds: date
    headers: [termination date, exit date, leaving date, separation date, date terminated, employment end date,
      relieving date, date left, departure date, termination effective date, austrittsdatum, date sortie, fecha baja]
    alone: [end employment, end date, leave date, leaver date, last working day, last day, last day work,
      last day worked, last working date, last date, lwd, dot, dol, resignation date,
      dismissal date, release date, attrition date, quit date,
      offboarding date, finish date, cessation date, employed until, employed to, terminated, termination, left, exit,
      end, ended, austritt, fecha salida, date depart, datum uit dienst, data demissao, data desligamento]
  exit_type:
    holds: exit_type
    headers: [termination type, exit type, termination category, separation type, leaver type, attrition type,
      voluntary involuntary, turnover type, departure type, leaving type]
    alone: [voluntary, voluntary termination, voluntary exit, involuntary]
  exit_reason:
    headers: [termination reason, exit reason, leaving reason, separation reason, leaver reason, attrition reason,
      departure reason, resignation reason, austrittsgrund]
    alone: [reason, leave reason, reason left, motivo baja]
  regretted:
    holds: regretted
    headers: [regretted, regrettable, regret]
    alone: [regretted termination, regrettable termination, regretted exit, regrettable exit, regretted attrition,
      regrettable attrition, regretted leaver, regretted flag, regrettable flag, regretted status]
  status:
    holds: status
    headers: [employment status, employee status, worker status, position status]
    alone: [status, active status, active, terminated, termd, attrition, left, leaver]
  department:
    headers: [department, department name, home department, abteilung, departement, departamento, afdeling]
    alone: [department type, function, job function, division, business unit, org unit, organizational unit,
      organisational unit, supervisory organization, organization, organisation, team, team name, cost center,
      cost centre, unit, area, agency, agency name, department code, department id]
  team:
    alone: [team, team name, sub department, squad]
  office:
    headers: [work location, office location, location name]
    alone: [office, location, site, site name, branch name, work site, branch, office name, workplace, job location, standort, oficina,
      work city, office city, location city, campus, store, store name, city, city name]
  level:
    headers: [job level, management level, career level, job grade, seniority level]
    alone: [level, grade, employee level, seniority, rank, career band]
  job_title:
    headers: [job title, position title, business title, designation, job role]
    alone: [position, title, role, job, job name, position name, job profile, occupation, employee title, poste, puesto,
      cargo, stellenbezeichnung]
  employment_type:
    holds: employment_type
    several: true
    headers: [employment type, employee type, worker type, worker category, contract type, time type, full part time,
      employment category, employee classification]
    alone: [employment status, employee status, employment history status, full time part time, ft pt, type, job type,
      work type, staff type, classification, contract, status, assignment category]
  manager:
    several: true
    headers: [manager id, manager employee id, manager number, manager employee number, supervisor id,
      supervisor number, reports to id, manager email, supervisor email, reports to email, manager name,
      supervisor name, reports to name, reports to, line manager, reporting manager]
    alone: [manager, supervisor, direct manager, direct supervisor, reporting to, boss, team lead,
      parent employee key, vorgesetzter]
  weekly_hours:
    holds: number
    headers: [weekly hours, hours per week, wochenstunden]
    alone: [hours week, standard hours, contracted hours, contract hours, scheduled hours, typical hours,
      working hours, hours]
  fte:
    holds: number
    alone: [fte, fte percent, full time equivalent]
  work_pattern:
    alone: [work pattern, working pattern, working days, work days, days worked]
  work_mode:
    holds: work_mode
    alone: [work mode, work arrangement, working arrangement, work model, workplace type, location type, remote status,
      work type]
  visa_class:
    alone: [visa, visa class, visa type, visa status]
  pay:
    holds: number
    headers: [annual salary, annual base salary, annual base pay, annual pay, yearly salary, base salary, base pay,
      salary, basic salary, fix salary, cost to company, annual ctc, ctc, annual base, jahresgehalt]
    alone: [annual compensation, annual income, annual rate, pay rate, regular pay rate, rate, pay,
      salary amount, gross pay, basic pay, compensation, compensation amount, base compensation, base rate,
      salaries base value, wage, monthly income, monthly pay, income, total compensation, gehalt, salaire, salario,
      salaris]
  hourly_pay:
    holds: number
    headers: [hourly rate, hourly pay, hourly wage, hourly salary]
  pay_unit:
    holds: pay_unit
    alone: [pay per, paid per, pay unit, payment unit, rate unit, salary unit, salary interval, salary period,
      salaries pay period, pay rate unit, pay basis, salary basis, rate type, pay rate type, pay type, salary type,
      compensation type, salary hourly, per, unit]
  pay_frequency:
    holds: pay_unit
    alone: [pay frequency, pay period, pay schedule, pay cycle, salary frequency, compensation frequency, frequency]
  currency:
    headers: [currency, currency code]
  band_midpoint:
    holds: number
    headers: [midpoint, band midpoint, range midpoint, salary midpoint, salary range midpoint, pay band midpoint]
    alone: [band mid, range mid]
  compa_ratio:
    holds: number
    alone: [compa ratio, compa]
  rating:
    holds: rating
    headers: [performance rating, performance score, employee rating, review rating, review score, appraisal rating]
    alone: [rating, last rating, overall rating, annual rating, quarterly rating, performance, last evaluation, appraisal score]
  rating_date:
    holds: date
    alone: [last performance review date, performance review date, last review date, review date, rating date]
  engagement:
    holds: number
    headers: [engagement score, engagement survey]
    alone: [engagement, employee engagement, engagement index]
  promotion_date:
    holds: date
    headers: [last promotion date, promotion date, date promoted, last promoted date]
    alone: [last promotion, last promoted, promoted, last promo date, promo date]
  effective_date:
    holds: date
    alone: [effective date, effective from, valid from, job effective date, effective start date, change date,
      record date, snapshot date, as of date]

time-off:
  employee: &employee
    several: true
    headers: [employee id, employee number, associate id, worker id, staff id, staff number, personnel number,
      person id, employee code, work email, email, email address, employee name, full name]
    alone: [employee, worker, person, name, traveller, traveler, id]
  first_name: &first_name
    headers: [first name, given name, forename]
  last_name: &last_name
    headers: [last name, surname, family name]
  balance:  # these find the heading row; `leave` in words.yaml then settles which columns are balances
    holds: number
    several: true
    headers: [closing balance, ending balance, available balance, remaining balance, balance, pto balance,
      vacation balance, leave balance, holiday balance, remaining, available]
    alone: [opening balance, days left, hours left, pto hours, pto days, vacation hours, vacation days, pto,
      vacation, annual leave, sick, sick leave, sick days, sick hours, sick balance]
  unit:
    holds: time_unit
    alone: [unit, units, balance unit, time unit, unit time, uom]
  as_of:
    holds: date
    headers: [as of, as of date, balance as of, balance date, as at]
    alone: [effective date, report date, date]
  carried_over:
    holds: number
    several: true
    headers: [carried over, carry over, carried forward, carry forward, brought forward]
  floating_days:
    holds: number
    headers: [floating days, floating holidays, floating]
  start_date:
    holds: date
    headers: [start date, from date, first day]
    alone: [start, from, begin, begin date, leave start, leave from]
  end_date:
    holds: date
    headers: [end date, to date, last day]
    alone: [end, to, until, through, leave end, leave to]
  amount:
    holds: number
    alone: [amount, hours, days, duration, hours requested, days requested, total hours, total days, number days,
      working days, quantity]
  status:
    alone: [status, request status, approval status, state]
  leave_type:
    headers: [leave type, time off type, absence type]
    alone: [time off plan, leave plan, absence plan, accrual plan, time off policy, leave policy, accrual policy, plan name,
      policy name, leave name, leave code, accrual code, accrual type, balance type, leave category, kind, type, policy,
      category, plan]

travel:
  employee: *employee
  first_name: *first_name
  last_name: *last_name
  country:
    headers: [destination country, host country, country, country code]
    alone: [destination, location, where]
  start_date:
    holds: date
    headers: [start date, from date, first day, departure date, arrival date]
    alone: [start, from, begin, trip start, departure, depart, arrival, entry date, outbound]
  end_date:
    holds: date
    headers: [end date, to date, last day, return date]
    alone: [end, to, until, through, trip end, return, exit date]
  status:
    alone: [status, trip status, approval status]

benefits:
  employee: *employee
  first_name: *first_name
  last_name: *last_name
  benefit:
    headers: [benefit type, benefit name, plan type, benefit category, coverage type]
    alone: [benefit, type, category, benefit plan, plan, plan name]
  plan:
    alone: [plan, plan name, benefit plan, option]
  coverage:
    headers: [coverage level, coverage tier]
    alone: [coverage, tier, cover, level]
  start_date:
    holds: date
    headers: [start date, effective date, enrolment date, enrollment date, coverage start, valid from]
    alone: [start, from, since, enrolled, begin date]
  end_date:
    holds: date
    headers: [end date, coverage end, valid to, termination date]
    alone: [end, to, until]
  status:
    alone: [status, enrolment status, enrollment status, election]
