"""An invented company in Leeds and Denver, with policies and people and no rules."""

from pathlib import Path

from tests.support.company import hrdesk

UK = """Document ID: UK

# Time off in the UK

## 1. Holiday
You have 26 days of holiday a year. You may carry over up to 4 days, which must be used by 31 March.

## 2. Booking
Request holiday at least two weeks in advance.

## 3. Sickness
You get 9 days of paid sick leave a year.

## 4. Compassionate leave
We give up to 5 days of paid compassionate leave when a close relative dies.

## 5. Hotels
We pay up to £140 a night for a hotel.
"""
US = """Document ID: US

# Time off in the US

## 1. Vacation
Employees receive 14 days of vacation per year. Submit requests 3 business days in advance.

## 2. Sick time
Employees receive 4 sick days per year.

## 3. Hotels
Hotels are reimbursed up to $210 per night.
"""
ALL = """Document ID: ALL

# Staff guide

## 1. Volunteering
Everyone gets 2 days of paid volunteer leave a year.

## 2. Health insurance
Full-time employees are eligible for health insurance after 60 days of employment.
"""
SECRET = "Document ID: PLAN\n\n# Retention plan\n\n## 1. Sabbatical\nDirectors get 77 days of sabbatical leave.\n"
PEOPLE = """Employee ID,Name,Department,Office,Hire Date,Employment Type,Weekly Hours,Manager ID
1,Nell Arkwright,Sales,Leeds,2019-04-01,full-time,40,
2,Tom Ferrier,Sales,Leeds,2022-05-09,full-time,40,1
3,Rosa Quill,Sales,Denver,2022-05-09,full-time,40,1
"""
SETTINGS = """format = 1
name = "Acme"
today = 2027-03-01

[offices]
Leeds = "GB"
Denver = "US"

[[documents]]
match = "uk.md"
countries = ["GB"]

[[documents]]
match = "us.md"
countries = ["US"]

[[documents]]
match = "plan.md"
readers = ["hr"]
"""


def two_countries(folder: Path) -> Path:
    (folder / "policies").mkdir(parents=True)
    for name, text in {"uk": UK, "us": US, "all": ALL, "plan": SECRET}.items():
        (folder / "policies" / f"{name}.md").write_text(text, encoding="utf-8")
    (folder / "workspace.toml").write_text(SETTINGS, encoding="utf-8")
    (people := folder.with_name("people.csv")).write_text(PEOPLE, encoding="utf-8")
    ran = hrdesk("import", "people", people, "--workspace", folder)
    assert ran.code == 0, ran.err
    return folder
