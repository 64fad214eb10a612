"""The demo company: a seeded event log, projected into the tables that an import fills."""

from mock_data.build import build_company

__all__ = ["build_company"]
