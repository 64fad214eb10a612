"""E-mail drafts. They are handed to the user as a file, and never sent."""

import re
from datetime import date
from email.message import EmailMessage
from email.policy import SMTP
from typing import ClassVar, Literal

from core.blocks import Block
from core.envelope import Attachment, Envelope
from core.markdown import escape
from mcp_server.actions import time_off
from mcp_server.actions.letters import Matter, Reader, grounds, letter
from mcp_server.actions.time_off import AskedAbsence, Request
from mcp_server.actions.write import Prepared, Write
from mcp_server.call import Call
from mcp_server.early_exits import Unclear
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import country_meant
from mcp_server.rules.answers.leave import kind_label, leave_named
from mcp_server.rules.answers.time_off import last_day_and_halves
from mcp_server.rules.answers.verdict import from_to
from mcp_server.rules.countries import country_name
from state.tables.time_off import OPEN_STATUSES, time_off_requests

_CLAIMS_APPROVAL = re.compile(
    r"\b(?:approved|allowed|authori[sz]ed|cleared|granted|signed off|confirmed|ok(?:ay)?(?:ed|'d)?|fine|permitted"
    r"|all set|good to go|go[- ]ahead|green light)\b",
    re.I,
)
_NOTE = "Note from HR Desk: "
_UNCHECKED = f"{_NOTE}no approval mentioned here was checked against the policy or the records."


class DraftEmail(Write):
    kind: ClassVar[str] = "draft_email"
    topic: ClassVar[str] = "draft"

    to: str
    subject: str | None = None
    body: str | None = None
    about: Literal["time_off", "work_abroad"] | None = None
    whose: str | None = None
    start: date | None = None
    end: date | None = None
    working_days: float | None = None
    country: str | None = None
    leave: str | None = None  # the kind of leave
    request_id: int | None = None
    reason: str | None = None

    def prepare(self, call: Call) -> Prepared:
        matter = self._matter(call)
        recipient, address = self._recipient(call, matter)
        reader = self._reader(call, matter.person, recipient) if matter else "colleague"
        if self.body:  # a draft in the user's own words still gets the rule check's result as a note
            said, notes = [self.body], grounds(matter, reader, _NOTE) if matter else []
        elif matter:
            said, notes = letter(call, matter, reader, self.reason), []
        else:
            raise Unclear("What should the e-mail say?")
        if _CLAIMS_APPROVAL.search(f"{self.subject or ''} {self.body or ''}"):
            if matter and matter.status in ("pending", "declined", "cancelled"):
                notes.append(f"{_NOTE}the request for these dates is {matter.status}.")
            elif not (matter and (matter.status or matter.check.verdict)):
                notes.append(_UNCHECKED)

        greeting = f"Hello {recipient.name.split()[0]}," if recipient else "Hello,"
        has_greeting = re.match(r"\s*(?:hi|hello|dear)\b", said[0], re.I)
        body = "\n\n".join([*(said if has_greeting else [greeting, *said, f"Thank you,\n{call.caller.name}"]), *notes])
        subject = " ".join((self.subject or (matter.title if matter else "A question")).split())
        file = Attachment(name="draft.eml", media_type="message/rfc822", content=_eml(call, address, subject, body))
        done = Envelope(status="answered", summary="Here is the draft. It has not been sent.", attachments=[file])

        is_open = matter and matter.status != "approved"
        basis = matter.check if matter and is_open else Envelope(status="confirm", summary="")
        basis.people += [each.ref for each in (recipient, call.caller.person, matter and matter.person) if each]
        head = f"- To: {escape(address or 'left blank for you to fill in')}\n- Subject: {escape(subject)}"
        quoted = "\n".join(f"> {escape(line)}  " if line.strip() else ">" for line in body.splitlines())
        question = "**Save this draft?** You get a file to open in your mail program; I never send it."
        shown = basis.with_blocks([Block("details", head), Block("details", quoted)])
        return Prepared(question, "Save the draft", lambda _connection: done, shown)

    def _recipient(self, call: Call, matter: Matter | None) -> tuple[Person | None, str | None]:
        to = self.to.strip().lower()
        if to == "hr":
            return None, call.company.workspace.settings.get("hr_email")
        if to in ("manager", "my manager", "their manager"):
            below = call.caller.person
            if to == "their manager":
                below = matter.person if matter else call.find_person(self.whose)
            manager = call.company.people().approver_of(below, call.today) if below else None
            return manager, manager.email if manager else None
        person = call.find_person(self.to)
        return person, person.email

    def _reader(self, call: Call, person: Person, recipient: Person | None) -> Reader:
        if recipient and recipient.id == person.id:
            return "themselves"
        leaders = call.company.people().leaders_of(person, call.today)
        is_own_manager = recipient is None and person.id == call.caller.key
        return "decider" if recipient in leaders or is_own_manager or self.to.strip().lower() == "hr" else "colleague"

    def _matter(self, call: Call) -> Matter | None:
        if self.request_id:
            request, person = time_off.request_numbered(call, self.request_id, "record")
            return _matter_of_request(call, person, request)
        if self.about is None or self.start is None:
            return None
        person = call.find_person(self.whose)
        call.rights.require("record", person)
        asked = self._asked(call, person, self.start)
        same = [
            request
            for request in time_off.find_requests(call, time_off_requests.c.person_id == person.id)
            if (AskedAbsence.of(request).dates, request.country) == (asked.dates, asked.country)
            # Ignore the caller's own declined request: a draft for those dates asks for them again.
            and (request.status in OPEN_STATUSES or (request.status == "declined" and person.id != call.caller.key))
        ]
        if same:
            return _matter_of_request(call, person, same[-1])
        from mcp_server.tools import checks

        if asked.country:
            check = checks.check_work_abroad(call, person, asked.country, asked.start_date, asked.end_date)
        else:
            days = asked.start_date, asked.end_date, None, asked.half_days
            check = checks.check_time_off(call, person, *days, kind=self.leave)
        return Matter(person, *_title_and_wish(call, asked, check.data.get("kind") or self.leave), check, None)

    def _asked(self, call: Call, person: Person, start: date) -> AskedAbsence:
        if self.about == "time_off":
            time = leave_named(call, person, self.leave).time
            end, halves = last_day_and_halves(call, time, start, self.end, self.working_days, ())
            return AskedAbsence(start_date=start, end_date=end, half_days=sorted(halves))
        if not self.country:
            raise Unclear("Which country would the work be done from?")
        if self.end is None:
            raise Unclear("When would the trip end?")
        return AskedAbsence(start_date=start, end_date=self.end, country=country_meant(self.country))


def _matter_of_request(call: Call, person: Person, request: Request) -> Matter:
    asked, check = AskedAbsence.of(request), Envelope(status="answered", summary="")
    if request.status in ("pending", "declined"):
        check = time_off.checked(call, person, asked, request).check
    return Matter(person, *_title_and_wish(call, asked, asked.kind), check, request)


def _title_and_wish(call: Call, asked: AskedAbsence, kind: str | None) -> tuple[str, str]:
    """Describe an absence twice: as a subject line ("Time off, ...") and as a wish ("take time off from ...")."""
    is_half = asked.half_days == [asked.start_date] == [asked.end_date]
    title, wish = "Time off", "take half a day off" if is_half else "take time off"
    if asked.country:
        title, wish = f"Working from {country_name(asked.country)}", f"work from {country_name(asked.country)}"
    elif label := kind_label(call, kind):
        title, wish = label[:1].upper() + label[1:], f"take {'half a day of ' * is_half}{label}"
    return f"{title}, {asked.dates}", f"{wish} {from_to(asked.dates)}"


def _eml(call: Call, address: str | None, subject: str, body: str) -> str:
    message = EmailMessage(policy=SMTP)
    sender = call.caller.person.email if call.caller.person else None
    for header, value in {"From": sender, "To": address, "Subject": subject, "X-Unsent": "1"}.items():
        if value:
            message[header] = " ".join(value.split())
    message.set_content(body, cte="quoted-printable")
    return message.as_string()
