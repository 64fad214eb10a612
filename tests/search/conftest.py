from datetime import date

import pytest

from rag.handbook import Handbook

POLICIES = {
    "leave.md": """# Leave Policy

Document ID: POL-7

Effective date: 2025-01-01

## 1. Time away

### 1.1 Annual leave

Employees receive 26 days of annual leave a year. Up to 5 unused days carry over into the next year.

### 1.2 Bereavement

Paid bereavement leave of 4 days is granted on the death of a family member.

### 1.3 Returning to work

Before you return from a long absence, send us:

- a fit note from your doctor
- your preferred start date
- any adjustment that you need
""",
    "travel.html": """<h1>Travel Policy</h1><h2>Hotel caps</h2><table>
<tr><th>Country</th><th>Nightly hotel cap</th></tr>
<tr><td>United Kingdom</td><td rowspan="2">£140</td></tr><tr><td>Ireland</td></tr>
<tr><td>France</td><td>£155</td></tr><tr><td>Norway</td><td>£190</td></tr><tr><td>Poland</td><td>£90</td></tr>
<tr><td>Brazil</td><td>£110</td></tr><tr><td>Kenya</td><td>£120</td></tr></table>
<h2>Claims</h2><p>Submit expense claims within 45 days of the purchase.</p>""",
    "conduct.md": """# Conduct

## What harassment is

Harassment is unwelcome behaviour that offends or humiliates someone.

## Reporting harassment

To report harassment or discrimination, contact the People team at speakup@example.org.

## Grievances

To raise a formal complaint or grievance, write to the head of the People team.
""",
}


def write_policies(folder):
    folder.mkdir()
    for name, text in POLICIES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def policies(tmp_path):
    return write_policies(tmp_path / "policies")


@pytest.fixture(scope="session")
def today():
    return date(2026, 9, 12)


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    """The small handbook above, with the real embedder."""
    root = tmp_path_factory.mktemp("handbook")
    handbook = Handbook(write_policies(root / "policies"), root / "index")
    handbook.refresh()
    assert handbook.notice is None
    return handbook


@pytest.fixture(scope="session")
def ask(embedded, today):
    return lambda question, previous=None: embedded.answer(question, today, previous)
