# Seven patterns planted in the simulation. `planted` drives the simulator; `finds` is the group that the
# question should single out. tests/mock_data/test_patterns.py holds each answer to the generated data.
attrition_spike:
  question: What was attrition in Engineering by team in 2024?
  answer: Data Platform lost people at more than twice the rate of any other Engineering team.
  finds: Data Platform
  planted: {year: 2024, times_as_many_quits: 4.5}
referrals_convert:
  question: What is funnel conversion by source?
  answer: A referral is more than twice as likely to be hired as an applicant from any other source.
  finds: Referral
  planted: {times_as_likely: 4}
slow_hiring:
  question: What is time to fill by office?
  answer: Dublin takes three to four weeks longer to fill an opening than the other offices.
  finds: Dublin
  planted: {extra_days: 22}
declined_offers:
  question: What was offer acceptance by department in 2023?
  answer: Sales had fewer than two thirds of its offers accepted, the lowest of all departments.
  finds: Sales
  planted: {year: 2023, declined: 0.45}
paid_below_band:
  question: What is the compa-ratio by department?
  answer: Customer Support is paid about 8% below its band midpoints; the others are near 1.
  finds: Customer Support
  planted: {compa_ratio: 0.92}
engagement_fades:
  question: What is the correlation between tenure and engagement?
  answer: Engagement falls with tenure, with a coefficient of about -0.3.
  planted: {points_a_year: -0.065}
behind_plan:
  question: What is headcount against plan by department?
  answer: Product is more than 10% short of its plan; the others are within 5% of theirs.
  finds: Product
  planted: {from_year: 2026, plan_raised_by: 0.16}
