# What headings and cells mean. Lower case and without accents.
abbreviations: {emp: employee, empl: employee, ee: employee, employees: employee, dept: department, dep: department,
  'no': number, num: number, nr: number, nbr: number, dt: date, term: termination, mgr: manager, loc: location,
  perf: performance, hrs: hours, orig: original, sal: salary, comp: compensation, amt: amount, supv: supervisor,
  titles: title, pct: percent, annualized: annual, annualised: annual, eff: effective, nm: name,
  pers: personnel, hrly: hourly}
noise: [of, the, for, 'on', or, and, is, d, de, s, desc, description, current, primary, most, recent, latest]

# With one of these, a longer heading is about something else: "Manager Hire Date", "Salary Band".
changes_meaning: [id, code, key, manager, supervisor, head, previous, prior, former, old, next, original, emergency,
  spouse, partner, dependent, personal, private, home, birth, probation, contract, benefit, benefits, review, position,
  job, visa, leave, training, band, grade, range, min, max, minimum, maximum, increase, change, hike, percent, type,
  date, year, years, month, quarter, count, expected, desired, target, planned, currency, hourly, reason, status,
  comment, comments, note, notes, phone, sick, rehire, since, bonus, number, level, group, flag, midpoint, frequency,
  cents, pence, lakh, lakhs, lpa]

# Parts of an address, which are taken for the home's when the file has one of `address_headers`.
address_headers: [address, street, zip, zipcode, postcode, postal]
address_parts: [city, town, county, city name]

blank: ['', '-', '--', '---', –, —, '?', ., n/a, '#n/a', 'null', (null), <na>, \n, (blank), (none), '#value!', '#ref!',
  '#div/0!', '#name?', '#num!', '#null!', undefined]
no_date: [na, n.a., nan, nat, none, nil, '0', 'no', 'false', active, current, present, ongoing, open, employed,
  still employed, still active, still working, to date, not applicable, not terminated, indefinite]
no_value: [na, n.a., nan, none, nil, unknown, unk, tbd, tbc, not applicable, not rated, unrated, too new, vacant,
  no manager, not available]
totals: [total, totals, grand total, subtotal, sum, count, average]

# The headings of a time-off file, apart from the names of kinds, which are in rules/leave_names.yaml.
leave:
  balance: [balance, balances, bal, remaining, remainder, available, avail, left, unused, outstanding, saldo, solde]
  opening: [opening, beginning, starting, begin, start, initial, previous, prior]
  carried: [carried, carry, carryover, brought forward, balance forward, rollover, rolled over]
  spent: [used, taken, scheduled, booked, pending, requested, planned, approved, availed, expired, forfeited]
  movement: [used, taken, scheduled, booked, pending, requested, planned, approved, availed, expired, forfeited, accrued,
    accrual, accruals, earned, granted, allocated, added, awarded, adjusted, adjustment, adjustments, entitlement,
    entitled, allowance, quota]
  only_a_name: [earned leave]  # not a movement
  never: [value, cost, liability, rate, salary, wage, usd, eur, gbp, percent, max, maximum, min, minimum, cap, limit,
    projected, forecast, future, next, date, unit, units, type, id, code, weekly, per, fte]
  totals: [total, totals, subtotal, subtotals]
  harmless: [closing, ending, end, net, year, ytd, period, today, employee, amount, number, quantity, hh, mm, h]
  after_a_kind: [leave, leaves, days, hours, time, balance, balances, plan, policy, accrual, accruals]
  other_units: [weeks, wks, months, minutes, mins, shifts]
  unlimited: [unlimited, no limit, flexible, discretionary, ∞]

months:
  - [january, januar, janvier, enero, janeiro, januari, jan, janv, ene]
  - [february, februar, fevrier, febrero, fevereiro, februari, feb, fevr, fev]
  - [march, marz, mars, marzo, marco, maart, mar, mrz, mrt]
  - [april, avril, abril, apr, avr, abr]
  - [may, mai, mayo, maio, mei]
  - [june, juni, juin, junio, junho, jun]
  - [july, juli, juillet, julio, julho, jul, juil]
  - [august, aout, agosto, augustus, aug, ago]
  - [september, septembre, septiembre, setembro, sep, sept, set]
  - [october, oktober, octobre, octubre, outubro, oct, okt, out]
  - [november, novembre, noviembre, novembro, nov]
  - [december, dezember, decembre, diciembre, dezembro, dec, dez, dic]

currency_signs: {US$: USD, CA$: CAD, C$: CAD, AU$: AUD, A$: AUD, NZ$: NZD, S$: SGD, HK$: HKD, R$: BRL, $: USD, €: EUR,
  £: GBP, ¥: JPY, ₹: INR, Rs: INR, zł: PLN, ₩: KRW, ₪: ILS, ₦: NGN, ₱: PHP}
currency_codes: [USD, EUR, GBP, CAD, AUD, NZD, CHF, JPY, CNY, INR, SGD, HKD, SEK, NOK, DKK, PLN, CZK, HUF, RON, BRL, MXN,
  ARS, CLP, COP, ZAR, NGN, KES, EGP, AED, SAR, ILS, TRY, KRW, PHP, IDR, MYR, THB, VND, PKR, UAH]

# Each meaning with the phrases that give it away. The first meaning with a phrase in the cell wins.
# A phrase that starts with = must be the whole cell.
# Under `values`, "not" stands for each of these, and a phrase that follows one does not match.
negations: [no longer, non, not, 'no', never, without]
after_a_negation: [a, an, the, in, 'on', for, yet, be, been, currently, fully]  # "not in office" negates "office"
negation_is_ignored: [exit_cause, time_unit]  # these name a topic: "No career growth", "Non-working days"

values:
  yes_no:
    'yes': ['=yes', =y, '=true', '=1', =1 0, =t, =x, =ja]
    'no': ['=no', =n, '=false', '=0', =0 0, =f, =nein]
  exit_type:
    involuntary: [involuntary, involuntarily, not voluntary, invol, =i, for cause, dismissed, dismissal,
      fired, discharged, layoff, laid off, lay off, redundancy, redundant, reduction in force, rif, restructuring,
      restructure, reorganization, reorganisation, eliminated, elimination, downsizing, by employer, employer initiated]
    voluntary: [voluntary, voluntarily, vol, =v, resigned, resignation, resignaton, resign, quit, retired, retirement,
      retiring, by employee, employee initiated]
  regretted:
    'no': ['=no', =n, '=false', '=0', =0 0, not regretted, unregretted, not regrettable, not regret, nonregrettable]
    'yes': ['=yes', =y, '=true', '=1', =1 0, =x, regretted, regrettable, regret]
  exit_cause:  # tried on a reason, when nothing names the type
    involuntary: [performance, misconduct, attendance, not call, violation, disciplinary, probation, end of contract,
      contract ended, contract end, contract expired, death, deceased]
    voluntary: [another position, another job, new job, other job, other employment, better, opportunity, career,
      more money, compensation, salary, pay, relocation, relocated, moved, school, education, study, studies, personal,
      family, unhappy, dissatisfied, dissatisfaction, work life, commute, hours, did not return, competitor, manager,
      management, culture, burnout]
  status:
    employed: [leave of absence, on leave, =leave, loa, future start, pending, notice, onboarding, =a, =l]
    left: [terminated, termination, termed, inactive, not active, left, leaver, former, ex, resigned, retired, separated,
      exited, departed, dismissed, fired, quit, deceased, laid off, voluntary, involuntary, not voluntary, offboarded, =t,
      not employed, not currently employed, not currently active]
    active: [active, current, employed, working, probation, suspended, furlough, hired, not terminated]
  employment_type:
    contractor: [contractor, contractors, =contract, contingent, freelance, freelancer, consultant, external, agency, '1099']
    intern: [intern, interns, internship, praktikant]
    part-time: [part time, parttime, pt, =p, teilzeit, temps partiel]
    full-time: [full time, fulltime, ft, =f, =fte, vollzeit, temps plein]
    other: [permanent, regular, temporary, temp, fixed term, seasonal, casual, internal, employee, apprentice, trainee,
      salaried, hourly, zero hours, contract]
  work_mode:
    hybrid: [hybrid, flexible]
    remote: [remote, home, wfh, telework]
    on-site: [on site, onsite, office, in person, not remote]
  visa:  # tried on each part of a label such as "Citizen (no visa required)"
    none: [=none, '=no', =n, '=false', '=0', =na, =n a, =nil, =not applicable, =not required, =not needed, =not sponsored,
      =not visa, =not visa required, =not visa needed, =visa not required, =visa not needed, =not sponsorship,
      =not sponsorship required, =not sponsorship needed, =sponsorship not required]
    held: [not, 'no', visa, permit, sponsored, sponsorship, foreign, alien, pending, applied, applicant, worker, student,
      tn, opt, ead, blue card]
    citizen: [citizen, citizens, citizenship, uscitizen]
  pay_unit:
    fortnight: [biweekly, bi weekly, fortnight, fortnightly, every other week, two weeks, 2 weeks]
    half-month: [semimonthly, semi monthly, twice a month, twice monthly]
    hour: [hour, hourly, hr, ph, =h, stunde]
    day: [day, daily]
    week: [week, weekly, wk]
    month: [month, monthly, mo, pm, pcm, =m, monat, monatlich]
    quarter: [quarter, quarterly]
    year: [year, yearly, annual, annually, annualized, annualised, annum, yr, pa, p a, =y, =a, ctc, jahr, jahresgehalt]
    salaried: [salary, salaried, =s]
  time_unit:
    hours: [hours, hour, hrs, hr, =h]
    days: [days, day, =d]
  rating:
    '1': [pip, unsatisfactory, unacceptable, poor, not meet, not meets, not meeting, not met, not satisfactory]
    '2': [needs improvement, below, partially, partly, developing, meets some, inconsistent, =fair, =low]
    '5': [outstanding, exceptional, excellent, far exceeds, greatly exceeds, significantly exceeds, strongly exceeds]
    '4': [exceeds, exceeded, exceeding, above, very good, =high]
    '3': [meets, met, meeting, satisfactory, successful, good, average, solid, =medium]
  request_status:
    void: [rejected, declined, denied, cancelled, canceled, withdrawn, deleted, draft, waived, waive, not approved,
      not enrolled, opted out, superseded]
    pending: [pending, requested, submitted, awaiting, waiting, open, in review, not yet approved]
    approved: [approved, taken, booked, confirmed, scheduled, completed, accepted, used, enrolled, active, elected]
    ended: [terminated, ended, inactive, expired]
  benefit:
    dental: [=dental, =dental insurance]
    vision: [=vision, =vision insurance]
    medical: [=medical, =medical insurance, =health, =health insurance]
    401(k): [=401k, =401 k]
  gender:
    Female: [=f, =female, =woman, =w]
    Male: [=m, =male, =man]

attributes:
  # Never stored: what identifies a person, free text, and whatever stands for pay, a rating or an exit.
  never:
    private: [birth, birthday, birthdate, dob, born, address, street, zip, zipcode, postcode, postal, home, residence,
      phone, mobile, telephone, fax, email, ssn, social security, national insurance, passport, licence, license, tax,
      iban, bank, account, password, emergency, spouse, kin, photo, url, middle name, nickname, preferred name,
      maiden name, initial, initials, diagnosis, geburtsdatum]
    free text: [note, notes, comment, comments, remark, remarks, feedback, bio, summary]
    about pay: [pay, paid, payroll, salary, salaries, wage, wages, income, earnings, compensation, compa, bonus, commission,
      stock, equity, rate, ctc, hike, raise, merit, increment, allowance, quartile, band, gehalt]
    about ratings or surveys: [rating, performance, performer, score, potential, review, appraisal, evaluation, pip, talent,
      nine box, 9 box, satisfaction, engagement, involvement, survey, enps, work life, risk, disciplinary, warning]
    about exits: [termination, terminated, termd, exit, leaver, leaving, separation, attrition, reason, regrettable,
      regretted, rehire, resignation, turnover]
    about a manager: [manager, supervisor, reports to]
    about immigration: [visa, work permit, immigration, sponsorship]
  # Stored under these names, and shown only for groups large enough.
  sensitive:
    gender: [gender, sex, geschlecht, genre, sexe, genero, sexo]
    ethnicity: [race, ethnicity, ethnic]
    marital_status: [marital, married, civil status]
    age_group: [age, generation]
    citizenship: [citizen, citizenship, nationality]
    disability: [disability, disabled]
    veteran_status: [veteran, military]
    religion: [religion, faith, belief]
    '': [hispanic, latino, pronoun, pronouns, orientation, lgbt, lgbtq, transgender, union, pregnant, pregnancy, health,
      medical, smoker, blood, caste, indigenous, minority, diversity, eeo, children, dependents, dependants, parent,
      political, criminal, language, leave, absence, salutation, prefix, title]
  sensitive_values: [male, female, man, woman, non binary, nonbinary, mr, mrs, ms, white, black, asian, hispanic, latino,
    caucasian, african american, married, single, divorced, widowed, christian, muslim, jewish, hindu, catholic,
    buddhist, heterosexual, gay, lesbian, bisexual, veteran, disabled, citizen, =m, =f]
  # Words of other headings, so that those written as one word can be taken apart.
  other_words: [recruitment, source, state, country, region, business, travel, education, field, overtime, shift, zone]

# What follows a name after a comma, and is not a first name.
after_a_name:
  generations: [jr, sr, ii, iii, iv]
  letters: [phd, md, mba, msc, bsc, beng, meng, ceng, dphil, edd, psyd, pharmd, dds, dvm, esq, jd, llb, llm, ba, bs, ma,
    ms, mph, rn, bsn, msn, lpn, np, pe, cpa, cfa, cfp, cma, aca, acca, pmp, phr, sphr, cipd, shrm-cp, shrm-scp, lcsw]
