"""Looking for a request that the same engine passes."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from mcp_server.rules.findings import Finding, verdict_of

SEARCH_DAYS = 400  # far enough for a rolling year to clear, and for the next leave year to begin

Request = TypeVar("Request")


def first_passing(
    candidates: Iterable[Request], check: Callable[[Request], Iterable[Finding]], waivers: bool
) -> Iterator[tuple[Request, list[Finding]]]:
    """The first candidate that passes, with `waivers` if need be; then, if it needs any, the first that needs none."""
    for candidate in candidates:
        findings = []
        for finding in check(candidate):
            if finding.outcome != "met" and not (waivers and finding.outcome == "waivable"):
                if finding.on_any_dates:
                    return
                break
            findings.append(finding)
        else:
            if verdict := verdict_of(findings):
                yield candidate, findings
            if verdict == "allowed":
                return
            waivers = waivers and not verdict
