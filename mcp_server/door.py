"""The one door: resolve the caller, check their rights, run the tool, apply disclosure control, write the audit row."""

import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from core.disk import fault_behind
from core.envelope import Envelope
from core.errors import UserError
from core.identity import Identity
from core.markdown import escape
from mcp_server.access.caller import resolve_caller
from mcp_server.access.rights import Rights
from mcp_server.access.stored import rights_used
from mcp_server.call import Call
from mcp_server.company import Company
from mcp_server.early_exits import Refusal, Stop
from mcp_server.tools.registry import RECORDS_SHOWN, RegisteredTool, all_tools
from mcp_server.warehouse.engines import UnusableWarehouseError
from state.faults import StorageFaultError
from state.tables.base import now
from state.tables.door import audit

LONGEST_AUDITED_VALUE = 300
# What people asked in their own words belongs to their history, which they can delete; the log outlives that.
_FREE_TEXT = {
    "question",
    "questions",
    "query",
    "previous_question",
    "earlier",
    "details",
    "body",
    "subject",
    "note",
    "reason",
    "reply",
    "text",
    "content",
    "contents",
    "drafts",
    "suggested",
    "words",
}
_NAME_DOCUMENTS = {"chosen", "clause_id", "document", "document_id", "name", "new", "old", "replaces", "source"}
_OF_RECORDS = ("record", "approvals", "whereabouts")
_NEED_NO_RECORDS = ("policy", "coverage_gaps", "operations")
# They read no company data, and a load balancer or a page asks all the time. A refusal or a failure is logged.
ROUTINE_TOOLS = ("get_health", "describe_caller")
WITHHELD = "(withheld)"
_POLICIES_ALONE = (
    "The employee records cannot be read just now, so this is from the policies alone, "
    "and takes no account of who or where you are."
)

log = logging.getLogger(__name__)


@dataclass
class _Visit:
    """Facts for the audit row, filled in as the call proceeds, so that a failed call is logged too."""

    caller: str
    subject: str | None = None
    roles: Sequence[str] = ()


class Door:
    def __init__(self, company: Company) -> None:
        self.company = company

    def call(self, name: str, arguments: Mapping[str, Any], identity: Identity, from_app: bool = False) -> Envelope:
        started, visit = time.perf_counter(), _Visit(identity.who)
        try:
            envelope = self._run_despite_damage(name, arguments, identity, from_app, visit)
        except Stop as stop:
            envelope = stop.envelope
        except UserError as error:
            envelope = Envelope(status="error", summary=escape(fault_behind(error) or error))
        except Exception as error:
            log.exception("The tool %s failed", name)
            summary = fault_behind(error) or "Something went wrong on my side. The server's log says what."
            envelope = Envelope(status="error", summary=summary)
        if name in ROUTINE_TOOLS and envelope.status == "answered":
            return envelope
        is_secret = self._names_a_closed_document(arguments, envelope, visit.roles)
        row = {
            "at": now(),
            "visitor": identity.visitor,
            "caller": _loggable(visit.caller),
            "tool": _loggable(name),
            "arguments": {
                _loggable(key): WITHHELD if is_secret else _audited(name, key, value)
                for key, value in arguments.items()
            },
            "subject": visit.subject,
            "status": envelope.status,
            "reason": _loggable(envelope.summary)
            if envelope.status in ("refused", "error") and not is_secret
            else None,
            "elapsed_ms": (time.perf_counter() - started) * 1000,
        }
        try:
            self.company.state.append(audit, **row)
        except UserError as error:  # what cannot be audited is not shown, unless everyone may see it
            if not (isinstance(error, StorageFaultError) and self._is_open_to_all(name, visit.roles)):
                return Envelope(status="error", summary=escape(error))
            log.warning("Not in the audit log: %r called %s (%s). %s", row["caller"], name, envelope.status, error)
        return envelope

    def _is_open_to_all(self, name: str, roles: Sequence[str]) -> bool:
        """Whether the tool only reads policies, and these roles open no restricted one."""
        tool = all_tools().get(name)
        if tool is None or tool.needs != "policy" or tool.writes:
            return False
        try:
            return not self.company.workspace.document_settings().lets_in(roles)
        except UserError:
            return False

    def _run_despite_damage(
        self, name: str, given: Mapping[str, Any], identity: Identity, from_app: bool, visit: _Visit
    ) -> Envelope:
        try:
            return self._run(self.company, name, given, identity, from_app, visit)
        except UnusableWarehouseError as error:
            tool = all_tools().get(name)
            if tool is None or tool.needs not in _NEED_NO_RECORDS or tool.writes:
                raise
            try:
                envelope = self._run(self.company.without_records(str(error)), name, given, identity, from_app, visit)
            except Refusal:  # for want of a role that could not be checked
                raise error from None
        return envelope.with_note(_POLICIES_ALONE) if name == "search_policies" else envelope

    def _names_a_closed_document(self, arguments: Mapping[str, Any], envelope: Envelope, roles: Sequence[str]) -> bool:
        """Whether the arguments name a restricted document, which the audit log's readers may not be allowed to see.

        Only documents that the caller may read count. Otherwise an administrator could guess a name, and learn from
        the log whether such a document exists.
        """
        names = [str(value).strip(" [") for key, value in arguments.items() if key in _NAME_DOCUMENTS and value]
        is_waiting = "upload" in arguments and "source" not in envelope.data  # and not yet said to be for everyone
        if is_waiting or arguments.get("readers"):
            return True
        try:
            settings = self.company.workspace.document_settings()
            if not names or not roles or not settings.shut_out(()):
                return False
            documents = self.company.seen_by(roles).handbook().library.documents
        except UserError:
            return bool(names)
        closed = [one for one in documents if one.audience and one.audience.readers is not None]
        starts = tuple(name.casefold() for one in closed for name in (one.id, one.title))
        sources = [*names, str(envelope.data.get("source", "")), *(citation.source for citation in envelope.citations)]
        audiences = [settings.audience_of(source) for source in sources if source]
        return any(name.casefold().startswith(starts) for name in names) or any(
            audience.readers is not None and audience.is_open_to(roles) for audience in audiences
        )

    def _run(
        self, company: Company, name: str, given: Mapping[str, Any], identity: Identity, from_app: bool, visit: _Visit
    ) -> Envelope:
        today = identity.today or company.workspace.today()
        tool = all_tools().get(name)
        if tool and not tool.writes:
            company = company.looking_once()
        caller = resolve_caller(company, identity, today)
        visit.caller, visit.roles = caller.key, caller.roles
        if tool is None or (tool.audience == "app" and not from_app):
            raise UserError(f"There is no tool called “{name[:80]}”.")

        rights = Rights(caller, company.people_if_any(), today)
        rights.require(tool.needs)
        call = Call(company.seen_by(caller.roles), rights, today, identity.visitor)
        arguments = _validated(tool, given)
        subjects = []
        if tool.takes_person:
            arguments["person"] = call.find_person(arguments["person"])
            subjects.append(arguments["person"])
            call = replace(call, about=arguments["person"])
        if tool.takes_people:
            arguments["people"] = [call.find_person(reference) for reference in arguments["people"]]
            subjects += arguments["people"]
        visit.subject = ", ".join(person.id for person in subjects) or None
        for person in subjects:
            rights.require(tool.needs, person)

        try:
            result = tool.function(call, **arguments)
            envelope = result if isinstance(result, Envelope) else result.disclose(rights)
        except Stop as stop:  # a request that the rules deny ends with the whole check
            return _marked(call, tool, stop.envelope) if from_app else stop.envelope
        if shown := envelope.data.get(RECORDS_SHOWN):
            visit.subject = ", ".join(shown)
        envelope.people += [person.ref for person in dict.fromkeys(subjects) if person.ref not in envelope.people]
        return _marked(call, tool, envelope) if from_app else envelope


def _marked(call: Call, tool: RegisteredTool, envelope: Envelope) -> Envelope:
    """The result, marked with the rights that it used.

    A refusal holds nothing and is not marked. Of the app's own tools, only a confirmation ends up in an answer.
    """
    if envelope.status == "refused" or (tool.audience == "app" and tool.needs != "own_requests"):
        return envelope
    return envelope.model_copy(update={"rights_used": rights_used(call, envelope)})


def _validated(tool: RegisteredTool, given: Mapping[str, Any]) -> dict[str, Any]:
    try:
        # Models often send null for an argument that they mean to leave out.
        return dict(tool.arguments.model_validate({key: value for key, value in given.items() if value is not None}))
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
        raise UserError(f"Bad arguments for {tool.name}. {'; '.join(faults[:5])}.") from error


def _audited(tool: str, key: str, value: object) -> object:
    # The log's readers may not see records, and the dates of a leave or the place of a trip are part of one.
    needs = all_tools()[tool].needs if tool in all_tools() else None
    if key not in ("person", "people", "employee") and (needs in _OF_RECORDS or tool == "draft_email"):
        return WITHHELD
    if key == "password" or (key in _FREE_TEXT and value is not None):
        return WITHHELD  # even a question's length would tie a report that has no name to its caller
    return value if value is None or isinstance(value, int) else _loggable(value)


def _loggable(value: object) -> str:
    return str(value)[:LONGEST_AUDITED_VALUE].replace("\0", "").encode(errors="replace").decode()
