format: 1
calendars:
  main: {country: GB, subdivision: ENG}
time_off:
  allowance: {days: 24, clause: HB#1, quote: 24 days of annual leave a year}
  accrual: {schedule: monthly, clause: HB#1, quote: earned at the end of each month}
  balance: {clause: HB#1, quote: You may not take leave that you have not earned}
  notice: {days: 14, waived_by: the manager, clause: HB#2, quote: at least 14 days ahead}
work_abroad:
  limit: {days: 30, in_months: 12, clause: HB#3, quote: at most 30 days in any 12 months}
benefits:
  pension:
    label: the pension scheme
    eligible: {not_for: [contractor], clause: HB#4, quote: All employees join the pension scheme}
