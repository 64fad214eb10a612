# Which request a question makes: the first intent with a line of `when` that holds, and no `unless` line that does.
# A line lists facts that must all hold; `a|b` is either, and `!a` is "not a". The facts are the cues of the server's
# cues.yaml, and:
#   named      a person is named            subject   named, or "I", or "she" for someone named before
#   referred   named, or "she" for someone named before
#   numbered_dates  dates written with a day's number, not only by a name such as Christmas
#   dates      a day, range or week         month     only a month
#   length     such as "two weeks"          money     a sum of money
#   country    any country or city          benefit   a benefit that the rules know
#   plain      every word is accounted for  brief     all but two are
#   direct     so is every word of the clauses that ask    clear   all but two of those are
#   asks_X     the cue X is in a clause that asks, not in the story around it
#   stretch    a range or a week, not a single day
#   sees_no_figures  the caller may not see workforce figures
#   foreign    a country that is not home
#   metric     a workforce measure          after_X   the previous question had the intent X
# `fills` are the facts that let a follow-up, such as "what about Spain?", go on with that intent.

before_metrics:
  - intent: draft_email
    when: [draft]
    unless: [how_to, declines_the_offer]

  - intent: open_ticket
    when: [open_ticket]
    unless: [how_to, declines_the_offer]

  - intent: list_tickets
    when: [tickets brief|direct]
    unless: [how_to]

  - intent: cancel_time_off
    when:
      - cancel time_off|time_off_request|dates clear
      - cancel plain after_request_time_off|after_list_time_off
    unless: [how_to, about_the_rule, permission !self, by_someone_else, benefit, hotel, trip !time_off]
    fills: [dates]

  - intent: decline_time_off
    when: [decline named|time_off_request|time_off|after_list_approvals]
    unless: [how_to, about_the_rule, people_in_general, "!named !brief"]
    fills: [named, dates]

  - intent: approve_time_off
    when: [approve named|time_off_request|time_off|after_list_approvals]
    unless: [how_to, about_the_rule, people_in_general, "!named !brief", permission named dates, not_yet, approvals, money, country, expense, obligation]
    fills: [named, dates]

  - intent: list_approvals
    when: [approvals clear]
    unless: [how_to, about_the_rule, named]

  - intent: request_time_off
    when:
      - submit time_off dates|month|length|plain
      - submit dates direct
      - submit plain after_time_off
    unless: [how_to, about_the_rule, not_yet, other_leave !paid_leave, parental, money, hotel, working country !not_working]
    fills: [dates, length]

  - intent: expense
    when:
      - money expense|hotel|meals|other_expense subject|permission|past|expense|dates|country|future
    unless: [other_budget, capped, how_long, needs_receipt, for_several, names_the_limit !subject, about_the_rule !past, benefit, people_in_general !past !subject]
    fills: [money, receipt, without_it, dates, country, abroad, at_home, length]

  - intent: work_abroad
    when:
      - country working dates|length|month subject|permission
      - foreign working dates
      - works_from_somewhere stretch subject permission !at_the_usual_place
      - foreign working permission subject clear
      - country working permission named
      - country dates|length permission|subject !time_off !takes brief
      - abroad working dates subject
      - abroad working self permission plain !left !used !quantity !days !eligibility some_while
      - abroad working length|month subject permission direct
      - abroad working permission named !left !used !quantity
    unless: [not_working, "!foreign !abroad !dates", money, hotel !working, about_the_rule !dates, quantity !dates !length, people_in_general !subject !dates, metric !subject]
    fills: [dates, length, month, country, named]

  - intent: days_abroad
    when:
      - abroad subject used|left|balance quantity|days|balance
      - abroad subject quantity days asks_self clear !permission !eligibility
      - abroad named days|trip|used
      - abroad subject near_the_limit
      - abroad subject used|left clear !permission
      - abroad self days|trip plain !permission !quantity
      - abroad balance|left|used days|balance plain
      - foreign subject quantity used working|days
      - which_countries subject used
      - quantity used|left brief after_work_abroad|after_days_abroad !time_off
    unless: [about_the_rule, obligation, hotel, meals, expense, metric !subject]
    fills: [named, dates]

  - intent: parental_leave
    when:
      - parental named
      - parental for_me|entitlement self clear
      - parental subject quantity|eligibility|permission dates|month
      - parental subject quantity|eligibility direct
      - parental subject permission|eligibility length
    unless: [asks_how_to, about_the_rule, paid_leave, benefit, people_in_general !named]
    fills: [named, dates, month, length]

  - intent: remote_work
    when:
      - remote_work named permission !dates
      - fully_remote|hybrid named permission|eligibility|wish|direct
      - fully_remote|hybrid subject permission|eligibility clear
    unless: [how_to, about_the_rule, quantity, foreign, abroad, metric !subject]
    fills: [named, fully_remote, hybrid, dates, month]

  - intent: benefit
    when:
      - benefit named eligibility|permission !time_off
      - benefit subject eligibility|permission direct
      - benefit self plain !own_benefits !benefits
      - benefit subject starts direct
      - benefit named clear !time_off !own_benefits !benefits
    unless: [how_to, about_the_rule, privacy, by_someone_else, quantity, time_off, own_benefits !eligibility, people_in_general !subject, for_family]
    fills: [named, benefit, dates]

  - intent: benefits
    when:
      - benefits|benefit named brief
      - own_benefits benefits|benefit subject direct
    unless: [how_to, about_the_rule, privacy, quantity, permission !eligibility !own_benefits]
    fills: [named]

  - intent: list_time_off
    when: [time_off_request time_off subject plain !permission !dates !length, request_status subject clear]
    unless: [about_the_rule, how_to, quantity, balance]
    fills: [named]

  - intent: balance
    when:
      - balance time_off named|self|plain brief !dates
      - balance time_off|direct subject|plain !permission
      - balance own_record dates clear !permission
      - asks_time_off asks_quantity left subject clear !dates
      - own_record left time_off clear !dates !length
      - asks_days asks_quantity self left direct
      - time_off|days owed subject clear
      - own_record time_off direct !dates !length !month !permission !wish !time_off_request !takes
      - time_off named length has_hours !dates
      - time_off|days quantity left referred
      - time_off referred brief !permission !dates !month !length !time_off_request !takes
      - days quantity left self plain
      - has_hours left self clear !dates
      - own_amount
      - theirs named !dates
      - balance own_record plain !dates
      - still_to_take time_off|days subject quantity
      - accrued subject clear
      - quantity left referred plain !after_work_abroad !after_days_abroad
      - time_off entitlement own_record clear
      - takes_nothing quantity|balance
      - asks_own_record asks_left asks_time_off direct !dates !asks_permission
      - time_off subject only_checks !dates !month !length
      - time_off current plain
      - asks_quantity time_off own_record|left plain !dates !asks_takes !length
      - asks_quantity time_off self plain !permission !dates !eligibility
      - near_the_limit time_off subject
      - time_off left|used subject brief !dates !permission
      - time_off quantity left subject brief
      - time_off quantity named !dates
      - time_off|days left plain !permission !dates !people_in_general
      - time_off subject plain !permission !quantity !dates !month !length !time_off_request !takes !eligibility !wish
      - quantity left direct after_time_off|after_balance
    unless: [asks_about_the_rule !dates, balance_rules !dates, balance_rules !balance, of_a_group !other_person !named, asks_obligation, other_leave !paid_leave, asks_other_leave, asks_cost, parental, how_to, metric !subject, abroad, other_budget, company_holiday, benefit]
    fills: [named, dates, month]

  - intent: time_off
    when:
      - time_off|takes|half_day dates subject|permission
      - time_off dates brief
      - takes numbered_dates clear
      - not_working dates subject
      - not_yet numbered_dates permission clear
      - stretch permission subject clear !working !country !expense !hotel !meals !benefit !metric !group
      - stretch numbered_dates subject|permission !working !country !expense !hotel !meals !benefit !metric !past
      - numbered_dates length|days permission subject clear !working !country !expense !hotel !meals !benefit
      - numbered_dates named length plain !working !country
      - numbered_dates permission subject|not_yet direct !working !country !expense !hotel !meals !benefit
      - time_off|takes length|month subject permission brief
      - asks_time_off length subject permission direct paid_leave
      - time_off month permission brief
      - takes paid_leave permission plain !people_in_general !working
      - time_off subject permission|wish plain !only_checks !working !benefit !expense !fully_remote
      - time_off named permission !only_checks
    unless:
      - other_leave !paid_leave
      - other_leave asks_obligation
      - in_first_months
      - takes_nothing quantity|balance
      - asks_other_leave !numbered_dates
      - parental !paid_leave
      - company_holiday !numbered_dates
      - asks_company_holiday !takes !permission
      - asks_company_holiday !takes !numbered_dates
      - money
      - balance_rules !numbered_dates
      - about_the_rule !numbered_dates
      - about_the_rule !subject
      - how_to !dates
      - quantity !dates
      - metric !subject
      - people_in_general !subject
      - takes !time_off !clear
      - other_budget !numbered_dates
      - in_halves
    fills: [dates, length, month, named, half_day]

# Not a workforce figure, however much it sounds like one.
instead_of_metrics:
  - intent: personal
    when:
      - own_profile direct
      - asks_profile referred pronoun clear
      - self benefit|other_budget|other_leave !group !figure
      - sees_no_figures !figure !group self|how_to
      - sees_no_figures !figure !group !brief

after_metrics:
  - intent: profile
    when:
      - own_profile brief|direct !named
      - start_date self plain !named
      - profile|visa|improvement_plan referred brief
      - asks_profile|asks_visa|asks_improvement_plan referred clear
      - named plain !permission !money !hotel !meals !abroad !time_off !time_off_request !dates !follow_up !after_metric
    unless: [eligibility !asks_profile, how_to !own_profile !named, how_to !plain, about_the_rule, other_budget, expense, parental, other_leave]
    fills: [named]

  - intent: find_people
    when: [who_holds brief|group !self !permission !time_off]
    unless: [how_to]
