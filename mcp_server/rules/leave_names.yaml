# What kinds of leave are commonly called. A company's own names, in rules.yaml, come before these.
# Lower case and without accents. The first name of each kind is its label.
main: [time off, pto, paid time off, vacation, vac, annual, holiday, holidays, paid leave, earned, privilege, privileged,
  recreation, urlaub, jahresurlaub, conges payes, vacaciones, ferie, ferias, vakantie]
kinds:
  sick: [sick leave, sick, sickness, illness, sick days, krank, krankheit, maladie]
  personal: [personal leave, personal, personal days, personal time off]
  casual: [casual leave, casual]
  volunteer: [volunteer leave, volunteer, volunteering, vto, volunteer days, community service]
  bereavement: [bereavement leave, bereavement, compassionate, funeral]
  unpaid: [unpaid leave, unpaid, without pay, loss of pay, lwop, lwp, lop]
  sabbatical: [sabbatical leave, sabbatical, career break]
  lieu: [time in lieu, lieu, toil, comp time, comp off, compensatory]
  study: [study leave, study, exam, training, education]
  jury: [jury duty, jury]
  military: [military leave, military, reservist]
  medical: [medical leave, medical, fmla]
  carer: [carer's leave, carer, carers, caregiver, dependants, dependents]
  parental: [parental leave, parental]
  maternity: [maternity leave, maternity]
  paternity: [paternity leave, paternity]
  adoption: [adoption leave, adoption]
  marriage: [marriage leave, marriage, wedding]
  long service: [long service leave, long service, lsl]
  birthday: [birthday leave, birthday]
  wellness: [wellness leave, wellness, wellbeing, mental health]
  floating: [floating holidays, floating, floater, floaters]

# Exports list these among absences, but nobody is on leave.
not_leave: [public holiday, public holidays, bank holiday, bank holidays, company holiday, statutory holiday, remote,
  work from home, working from home, home office, wfh, business trip, business travel]

# Words that say nothing about which kind it is.
filler: [leave, leaves, time, 'off', day, days, hour, hours, paid, plan, policy, type, balance, balances, allowance,
  entitlement, report, export, summary, absence, absences, my, our, the, of, a, s, as, at, for, to, in]
