"""E-mail drafts. They are handed to the user as a file, and never sent."""

import re
from datetime import date
from email.message import EmailMessage
from email.policy import SMTP
from typing import ClassVar, Literal

from core.blocks import Block
from core.envelope import Attachment, Envelope
from core.markdown import escape
from core.wording import days_between
from mcp_server.actions.write import Prepared, Write
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.abroad import HR_REVIEW
from mcp_server.rules.answers.leave import kind_label
from mcp_server.rules.countries import country_code, country_name
from mcp_server.rules.engines.abroad import VISA_REVIEW
from mcp_server.stops import Unclear

_CLAIMS_APPROVAL = re.compile(
    r"\b(?:approved|allowed|authori[sz]ed|cleared|granted|signed off|confirmed|ok(?:ay)?(?:ed|'d)?|fine|permitted"
    r"|all set|good to go|go[- ]ahead|green light)\b",
    re.I,
)
_NOTES = {
    "not_allowed": "Note from HR Desk: the policy does not allow this request.",
    "needs_approval": "Note from HR Desk: the policy allows this request only if an exception is approved.",
}
_UNCHECKED = "Note from HR Desk: no approval mentioned here was checked against the policy or the records."


class DraftEmail(Write):
    kind: ClassVar[str] = "draft_email"

    to: str
    subject: str | None = None
    body: str | None = None
    about: Literal["time_off", "work_abroad"] | None = None
    whose: str | None = None
    start: date | None = None
    end: date | None = None
    working_days: float | None = None
    country: str | None = None
    leave: str | None = None  # the kind

    def prepare(self, call: Call) -> Prepared:
        recipient, address = self._recipient(call)
        check, request, asking = self._checked(call)
        said = self.body or asking
        if not said:
            raise Unclear("What should the e-mail say?")
        # Whatever the words, a draft about a request carries the rules' finding on it.
        note = _NOTES.get(check.verdict or "") if check else None
        if note and check:
            broken = [each for each in check.checks if each.outcome in ("failed", "waivable")]
            # The draft's reader may not be allowed to know of a visa.
            note = " ".join([note, *(HR_REVIEW if each.rule == VISA_REVIEW else each.detail for each in broken)])
        elif not (check and check.verdict) and _CLAIMS_APPROVAL.search(f"{self.subject} {said}"):
            note = _UNCHECKED

        greeting = f"Hello {recipient.name.split()[0]}," if recipient else "Hello,"
        whole_letter = re.match(r"\s*(?:hi|hello|dear)\b", said, re.I)
        paragraphs = [said] if whole_letter else [greeting, said, f"Thank you,\n{call.caller.name}"]
        body = "\n\n".join([*paragraphs, *filter(None, [note])])
        subject = " ".join((self.subject or request or "A question").split())
        file = Attachment(name="draft.eml", media_type="message/rfc822", content=_eml(call, address, subject, body))
        done = Envelope(status="answered", summary="Here is the draft. It has not been sent.", attachments=[file])

        basis = check or Envelope(status="confirm", summary="")
        basis.people += [person.ref for person in (recipient, call.caller.person) if person]
        head = f"- To: {escape(address or 'left blank for you to fill in')}\n- Subject: {escape(subject)}"
        quoted = "\n".join(f"> {escape(line)}  " if line.strip() else ">" for line in body.splitlines())
        question = "**Save this draft?** You get a file to open in your mail program; I never send it."
        letter = basis.with_blocks([Block("details", head), Block("details", quoted)])
        return Prepared(question, "Save the draft", lambda _connection: done, letter)

    def _recipient(self, call: Call) -> tuple[Person | None, str | None]:
        to, me = self.to.strip(), call.caller.person
        if to.lower() == "hr":
            return None, call.company.workspace.settings.get("hr_email")
        if to.lower() in ("manager", "my manager"):
            manager = call.company.people().get(me.manager_id, call.today) if me and me.manager_id else None
            return manager, manager.email if manager else None
        person = call.find_person(to)
        return person, person.email

    def _checked(self, call: Call) -> tuple[Envelope | None, str | None, str | None]:
        """The rule check, the request as a subject line, and as a sentence."""
        from mcp_server.tools import checks

        if self.about is None or self.start is None:
            return None, None, None
        person = call.find_person(self.whose)
        call.rights.require("record", person)
        who = "I would" if person.id == call.caller.key else f"{person.name} would"
        if self.about == "time_off":
            check = checks.check_time_off(call, person, self.start, self.end, self.working_days, kind=self.leave)
            last = date.fromisoformat(str(check.data.get("end") or self.end or self.start))
            request, wish = "Time off", "take half a day off" if self.working_days == 0.5 else "take time off"
            if label := kind_label(call, check.data.get("kind") or self.leave):
                request = label[:1].upper() + label[1:]
                wish = f"take {'half a day of ' * (self.working_days == 0.5)}{label}"
        else:
            if not self.country:
                raise Unclear("Which country would the work be done from?")
            if self.end is None:
                raise Unclear("When would the trip end?")
            last = self.end
            check = checks.check_work_abroad(call, person, self.country, self.start, last)
            place = country_name(country_code(self.country) or self.country)
            request, wish = f"Working from {place}", f"work from {place}"
        days = days_between(self.start, last)
        check.people.append(person.ref)
        asking = f"{who} like to {wish} {'on' if last == self.start else 'from'} {days}. Would that be all right?"
        return check, f"{request}, {days}", asking


def _eml(call: Call, address: str | None, subject: str, body: str) -> str:
    message = EmailMessage(policy=SMTP)
    sender = call.caller.person.email if call.caller.person else None
    for header, value in {"From": sender, "To": address, "Subject": subject, "X-Unsent": "1"}.items():
        if value:
            message[header] = " ".join(value.split())
    message.set_content(body, cte="quoted-printable")
    return message.as_string()
