# The figures of your policies, each with its clause and the words that state it. Checks are calculated from this
# file alone. A question that it has no section for is answered from the policy text, with nothing calculated.
#
# 1. Remove the "# " in front of a section that you need, and delete the rules that you do not have.
# 2. Replace the example's figures, `clause` and `quote` with your own. Every figure must stand in its quote.
# 3. Run `hrdesk rules check`.
#
# Add `waived_by: the manager` to a rule, and breaking it means "needs approval" instead of "no".
# To amend a rule, make it a list of wordings and give each later one a date: `from: 2027-01-01`.
# Put a quote in double quotes if it holds a colon, a comma or a # sign. docs/rules.md describes every field.
format: 1

# calendars:
#   main:                           # with no `offices`, it serves every office that no other calendar names
#     country: GB                   # its public holidays, and the country that is not "abroad"
#     subdivision: ENG
#     company_days:
#       - {name: Christmas Eve, every_year: 24 December}

# time_off:
#   unit: days                      # or hours, with `day_length`
#   eligible:
#     types: [full-time, part-time]
#     clause: handbook#2.1
#     quote: Full-time and part-time employees earn annual leave
#   allowance:
#     days: 24
#     clause: handbook#2.2
#     quote: 24 days of annual leave a year
#   part_time:
#     full_week_days: 5             # or `full_week_hours`, or a flat `percent`
#     clause: handbook#2.2
#     quote: in proportion to a 5-day week
#   accrual:
#     schedule: monthly             # weekly, every-two-weeks, twice-monthly, monthly, quarterly or yearly
#     prorate_first: true
#     clause: handbook#2.3
#     quote: earned at the end of each month
#   carry_over:
#     days: 5
#     lapses_after: 31 March
#     clause: handbook#2.4
#     quote: Up to 5 days carry over and lapse after 31 March
#   balance:
#     tested: each-day              # or first-day: all of it must be there on the first day away
#     clause: handbook#2.5
#     quote: You may not take leave that you have not earned
#   notice:
#     days: 14
#     counted_in: calendar-days     # or business-days
#     waived_by: the manager
#     clause: handbook#2.6
#     quote: at least two weeks ahead
#   blackouts:
#     stocktaking:
#       departments: [Warehouse]
#       every_year: [2 January, 15 January]
#       waived_by: the site director
#       clause: handbook#2.7
#       quote: no leave from 2 January to 15 January
#   coverage:
#     percent: 50
#     waived_by: the manager
#     clause: handbook#2.8
#     quote: no more than half of a team

# leave_kinds:                      # each takes the same rules as `time_off`
#   sick:
#     label: Sick leave
#     allowance:                    # with no `accrual`, it is granted whole each year; or add `per: event`
#       days: 10
#       clause: handbook#2.9
#       quote: 10 days of sick leave a year

# work_abroad:
#   service:
#     months: 3
#     clause: handbook#3.1
#     quote: after 3 months of service
#   limit:
#     days: 90
#     in_days: 180                  # or `in_months: 12`, or `in_year_from: 1 January`
#     clause: handbook#3.2
#     quote: at most 90 days in any 180 days
#   stays:
#     clause: handbook#3.3
#     rows:
#       - {country: [France, Spain], days: 60, quote: up to 60 days at a time in France or Spain}
#   other_countries:
#     waived_by: the People team
#     clause: handbook#3.3
#     quote: Any other country needs approval

# remote_work:
#   remote:                         # `hybrid` takes the same rules
#     service:
#       months: 6
#       clause: handbook#4.1
#       quote: once you have been here for six months

# benefits:
#   pension:
#     label: the pension scheme
#     synonyms: [retirement]
#     eligible:
#       not_for: [contractor]
#       clause: handbook#5.1
#       quote: All employees join the pension scheme
#     service:
#       days: 90
#       clause: handbook#5.1
#       quote: after 90 days

# parental_leave:
#   paid_weeks:
#     clause: handbook#6.1
#     rows:
#       - {weeks: 6, quote: 6 weeks on full pay}
#       - {from_months: 12, weeks: 18, quote: 18 weeks after a year of service}

# expenses:
#   currency: GBP
#   categories:
#     hotel:
#       synonyms: [lodging]
#       cap:
#         per: night
#         waived_by: the finance director
#         clause: handbook#7.1
#         rows:
#           - {where: anywhere, amount: 140, quote: up to £140 a night}    # or one row for home and one for abroad
#   receipts:
#     above: 10
#     clause: handbook#7.2
#     quote: a receipt for anything over £10
#   deadline:
#     days: 60
#     clause: handbook#7.2
#     quote: within 60 days

# regions:                          # each section that a region names replaces the one above, for its people
#   ireland:
#     offices: [Galway]             # or `countries: [IE]`
#     calendars:
#       dublin:
#         country: IE
