# What the Data page calls each role. One that is not here is called by its own name, such as "Hire date".
id: Employee id
employee: Employee (id, e-mail or name)
name: Full name
email: E-mail address
exit_date: Exit date (last day)
exit_type: Exit type (voluntary or not)
fte: Share of full time (FTE)
work_pattern: Working days
work_mode: On-site, hybrid or remote
pay_unit: Period of the pay
pay_frequency: How often pay is paid
band_midpoint: Midpoint of the pay band
compa_ratio: Compa-ratio
rating: Performance rating
engagement: Engagement score
effective_date: Date of a change of job or pay
unit: Unit (hours or days)
as_of: Date of the balance
amount: Length of the absence
leave_type: Kind of leave
attribute: A group to filter by
sensitive attribute: A sensitive group, shown only when large
ignore: Never stored
unused: Not stored
