"""A small company of its own, with two editions of one policy."""

import pytest

from core.workspace import Workspace
from tests.conftest import _door_to

SETTINGS = """\
format = 1
name = "Brill"  # keep this comment
today = 2026-09-12
hr_email = "people@brill.example"

[[contacts]]
name = "Payroll"  # and this one
email = "pay@brill.example"
topics = ["payslip", "pension"]

[search]
embedder = "none"

[history]
keep_days = 30
"""
LEAVE = """\
Document ID: LV

Version: {version}

Effective date: 1 January {year}

# Leave Policy

## 1 Allowance

You get {days} days of vacation a year.

{more}

## {last} Notice

Give your manager two weeks of notice.
"""


@pytest.fixture
def brill(tmp_path):
    root = tmp_path / "brill"
    (root / "policies").mkdir(parents=True)
    (root / "workspace.toml").write_text(SETTINGS)
    moving = "## 2 Moving house\n\nYou get one paid day when you relocate."
    (root / "policies/leave-old.md").write_text(LEAVE.format(version="1.0", year=2024, days=20, more="", last=2))
    (root / "policies/leave.md").write_text(LEAVE.format(version="2.0", year=2026, days=25, more=moving, last=3))
    return Workspace.open(root)


@pytest.fixture
def at_brill(brill):
    yield from _door_to(brill)
