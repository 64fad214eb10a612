"""A firm in London and Boston, with the ids that the demo's personas have, and papers that few may read."""

import base64
import shutil
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from tests.support.company import hrdesk

ROLES = {"employee": "E-1041", "manager": "E-1007", "analyst": "E-1011", "admin": "E-1012", "hr": "E-1010"}
PEOPLE = """Employee ID,Name,Department,Office,Hire Date,Employment Type,Weekly Hours,Manager ID
E-1002,Ingrid Valdane,Sales,Boston,2018-02-05,full-time,40,
E-1007,Priya Raman,Sales,Boston,2019-02-04,full-time,40,E-1002
E-1041,Oswin Threlkeld,Sales,London,2021-06-07,full-time,40,E-1007
E-1120,Calla Brightwater,Sales,Boston,2021-06-07,part-time,20,E-1007
E-1121,Remy Okonjo,Support,Remote,2021-06-07,full-time,40,E-1007
E-1010,Hana Quill,People,Boston,2020-01-06,full-time,40,E-1002
E-1011,Anders Lomax,People,Boston,2020-01-06,full-time,40,E-1002
E-1012,Adaeze Tarn,Support,Boston,2020-01-06,full-time,40,E-1002
"""
SETTINGS = """format = 1
name = "Firm"
today = 2026-09-12
grants = [
  {holder = "E-1010", role = "hr"}, {holder = "E-1011", role = "analyst"}, {holder = "E-1012", role = "admin"},
]

[search]
embedder = "none"

[offices]
London = "GB"  # the first office
Boston = "US"

[[documents]]
match = "uk/*"
countries = ["GB"]

[[documents]]
match = "us/*"
countries = ["US"]

[[documents]]
match = "*kestrel*"
readers = ["hr"]
"""
LEAVE = """# {place} Leave Policy

## 1. Annual leave

Employees receive {days} days of paid annual leave a year.

## 2. Parental leave

Employees receive {weeks} weeks of paid parental leave.
"""
OPEN = {
    "uk/leave.md": LEAVE.format(place="UK", days=27, weeks=26) + "\n## 3. Bicycles\n\nWe lend £900 to buy a bicycle.\n",
    "us/leave.md": LEAVE.format(place="US", days=17, weeks=12),
    "conduct.md": "# Conduct\n\n## 1. Resigning\n\nGive 4 weeks of notice to resign.\n\n"
    "## 2. Pay\n\nSalary is paid on the last working day of the month. A final pay includes unused leave.\n",
}
PLAN = """# Reorganisation

Document ID: KESTREL
Version: {version}

## 1. Layoffs

Eleven roles will close in the layoffs in Support.

## 2. Severance pay

Severance pay is {weeks} weeks of salary and a gardening stipend.

## 3. Parental leave

Those affected keep 41 weeks of parental leave.
"""
RESTRICTED = {
    "kestrel.md": PLAN.format(version=2, weeks="nine"),
    "archive/kestrel.md": PLAN.format(version=1, weeks="seven"),
    "kestrel-ombudsman.doc": "a file that cannot be read",
}
RESTRICTED_PDF = "kestrel-terms.pdf"
# Words that only the restricted files hold, and that no question uses.
SECRETS = ("Reorganisation", "Eleven roles", "gardening stipend", "41 weeks", "ombudsman", "Outplacement", "JVBERi0")
RULES = """format: 1
calendars:
  all: {country: US}
parental_leave:
  paid_weeks: {clause: KESTREL#3, rows: [{from_months: 0, weeks: 41, quote: keep 41 weeks of parental leave}]}
"""


def write_policies(root: Path, files: dict[str, str]) -> None:
    for source, text in files.items():
        (root / "policies" / source).parent.mkdir(parents=True, exist_ok=True)
        (root / "policies" / source).write_text(text, encoding="utf-8")


def make_firm(root: Path) -> Path:
    (export := root.with_name("people.csv")).write_text(PEOPLE)
    ran = hrdesk("init", root, "--people", export)
    assert ran.code == 0, ran.err
    (root / "workspace.toml").write_text(SETTINGS)
    write_policies(root, OPEN)
    return root


def add_restricted(root: Path) -> None:
    write_policies(root, RESTRICTED)
    page = Canvas(str(root / "policies" / RESTRICTED_PDF), invariant=True)
    page.drawString(72, 720, "Outplacement support after the layoffs lasts for six months.")
    page.save()


def remove_restricted(root: Path) -> None:
    for source in (*RESTRICTED, RESTRICTED_PDF):
        (root / "policies" / source).unlink(missing_ok=True)


def set_readers(root: Path, role: str) -> None:
    before, found, after = (root / "workspace.toml").read_text().partition('match = "*kestrel*"\n')
    (root / "workspace.toml").write_text(f'{before}{found}readers = ["{role}"]\n' + after.partition("\n")[2])


def copy_of(root: Path, folder: Path) -> Path:
    return shutil.copytree(root, folder, ignore=shutil.ignore_patterns("state.sqlite*", "uploads"))


def encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
