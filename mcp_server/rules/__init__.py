"""Deciding a request against the policy."""

from mcp_server.rules.answers.context import home_country
from mcp_server.rules.answers.leave import leave_kind_names
from mcp_server.rules.answers.time_off import time_off_verdict
from mcp_server.rules.rulebook import benefit_names, rule_problems

__all__ = ["benefit_names", "home_country", "leave_kind_names", "rule_problems", "time_off_verdict"]
