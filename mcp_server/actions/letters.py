"""The text of an e-mail about a request, which depends on the recipient: the requester, an approver or a colleague."""

from dataclasses import dataclass
from typing import Literal

from core.envelope import Envelope
from mcp_server.actions.grantors import grantor_of
from mcp_server.actions.time_off import Request
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.abroad import veiled_check

Reader = Literal["themselves", "decider", "colleague"]

_FINDINGS = {
    "not_allowed": "the policy does not allow this request",
    "needs_approval": "the policy allows this request only if an exception is approved",
}


@dataclass(frozen=True)
class Matter:
    person: Person
    title: str  # as a subject line
    wish: str  # completes "I would like to"
    check: Envelope
    request: Request | None  # if it has been submitted

    @property
    def status(self) -> str | None:
        return self.request.status if self.request else None

    @property
    def finding(self) -> str | None:
        """The rules' objection to the request, or None if there is none or the request is approved."""
        return None if self.status == "approved" else _FINDINGS.get(self.check.verdict or "")


def letter(call: Call, matter: Matter, reader: Reader, reason: str | None) -> list[str]:
    opening = _to_themselves(call, matter) if reader == "themselves" else _to_others(call, matter, reader)
    reason = reason or (matter.request.note if matter.request and reader != "colleague" else None)
    paragraphs = [opening, reason and f"The reason: {reason.rstrip('.')}."]
    if reader == "colleague":
        return list(filter(None, paragraphs))
    paragraphs += grounds(matter, reader, "As things stand, ")
    if reader == "decider" and matter.status == "pending":
        paragraphs.append("Could you take a look at it?")
    elif reader == "decider" and matter.status is None:
        has_options = bool(matter.finding and matter.check.alternatives)
        paragraphs.append(
            {
                "not_allowed": "Would one of these be all right?" if has_options else "Could we talk about it?",
                "needs_approval": "Could the exception be approved" + ", or would one of these do" * has_options + "?",
            }.get(matter.check.verdict or "", "Would that be all right?")
        )
    return list(filter(None, paragraphs))


def grounds(matter: Matter, reader: Reader, lead: str) -> list[str]:
    """Paragraphs on why the rules object, and what would work instead.

    Colleagues get only the verdict, and only the requester gets visa details.
    """
    if matter.finding is None:
        return []
    if reader == "colleague":
        return [f"{lead}{matter.finding}."]
    checks = [each if reader == "themselves" else veiled_check(each) for each in matter.check.checks]
    lines = [
        f"- {each.detail}{f' ({each.clause})' if each.clause else ''}"
        + (f" It needs approval from {each.waived_by}." if each.waived_by and each.clause else "")
        for each in checks
        if each.outcome in ("failed", "waivable")
    ]
    options = [
        f"- {each.description.partition(', with approval from')[0]}"
        + ("." if each.verdict == "allowed" else ", with an exception.")
        for each in matter.check.alternatives
    ]
    found = "\n".join([f"{lead}{matter.finding}:", *lines])
    return [found, "\n".join(["What would work:", *options])] if options else [found]


def _to_themselves(call: Call, matter: Matter) -> str:
    if matter.request is None:
        fits = " It fits the policy, so you can submit the request." * (matter.check.verdict == "allowed")
        return f"This is about your plan to {matter.wish}.{fits}"
    sorry = "I am sorry: your" if matter.status == "declined" else "Your"
    return f"{sorry} request to {matter.wish} {_status_in_words(call, matter, matter.request)}."


def _to_others(call: Call, matter: Matter, reader: Reader) -> str:
    is_own, name = matter.person.id == call.caller.key, matter.person.name
    if matter.request and (reader == "decider" or matter.status in ("approved", "cancelled", "declined")):
        whose = "My" if is_own else f"{name}'s"
        return f"{whose} request to {matter.wish} {_status_in_words(call, matter, matter.request)}."
    if reader == "decider":
        return f"{'I' if is_own else name} would like to {matter.wish}."
    doubt = " It may not be possible on those dates." if matter.check.verdict == "not_allowed" else ""
    return (
        f"So that you know: {'I plan' if is_own else f'{name} plans'} to {matter.wish}. It is not approved yet.{doubt}"
    )


def _status_in_words(call: Call, matter: Matter, request: Request) -> str:
    if request.status == "pending":
        waits = f"waits for {grantor_of(call, matter.person, request.waits_for).name}" if request.waits_for else ""
        return f"(request {request.id} in HR Desk) {waits or 'has not been decided yet'}"
    return "is approved" if request.status == "approved" else f"was {request.status}"
