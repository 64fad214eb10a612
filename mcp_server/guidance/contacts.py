"""The contacts that workspace.toml states, and which of them fits a question."""

import re
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from core.errors import UserError
from core.markdown import escape
from core.settings_file import editing_settings
from core.wording import listed
from core.workspace import SETTINGS_FILE, Workspace
from rag.thesaurus import Thesaurus, as_term
from rag.words import phrase

MOST_CONTACTS = 100
_Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Contact(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: _Line
    email: _Line | None = None
    phone: _Line | None = None
    note: _Line | None = None  # such as opening hours, or a channel
    topics: Annotated[list[_Line], Field(max_length=60)] = []  # empty: the fallback contact for any other topic

    @model_validator(mode="after")
    def _can_be_reached(self) -> Self:
        if not (self.email or self.phone or self.note):
            raise ValueError("give an e-mail address, a phone number or a note on how to reach them")
        if self.email and not re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s]+", self.email):
            raise ValueError(f"“{self.email}” is not an e-mail address")
        return self

    @property
    def reached_at(self) -> str:
        ways = listed([escape(way) for way in (self.email, self.phone) if way], "or")
        note = escape(self.note or "").rstrip(".")
        return f"{ways} ({note})" if ways and note else ways or note


def checked(fields: object, place: str) -> Contact:
    try:
        return Contact.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise UserError(": ".join([place, *map(str, fault["loc"][:1]), cause]) + ".") from error


def stated_contacts(workspace: Workspace) -> list[Contact]:
    """The contacts in workspace.toml, read on each call because a page or another replica may have changed it."""
    written = Workspace.open(workspace.root).settings.get("contacts", [])
    if not isinstance(written, list):
        raise UserError(f"In {SETTINGS_FILE}, each contact starts with [[contacts]].")
    return [checked(each, f"In {SETTINGS_FILE}, contact {number}") for number, each in enumerate(written, 1)]


def general_contact(workspace: Workspace, contacts: Sequence[Contact]) -> Contact | None:
    stated = next((contact for contact in contacts if not contact.topics), None)
    address = workspace.settings.get("hr_email")
    return stated or (checked({"name": "HR", "email": address}, f"In {SETTINGS_FILE}, hr_email") if address else None)


def fitting(contacts: Sequence[Contact], question: str, thesaurus: Thesaurus) -> list[tuple[Contact, str]]:
    """The contacts whose topic matches the most words of the question, each with that topic."""
    stems, mentions = f" {' '.join(phrase(question))} ", thesaurus.mentions(question)

    def fit(topic: str) -> float:
        if topic.isupper() and len(topic) <= 2:  # "IT" is not "it"
            return 0.5 * bool(re.search(rf"\b{re.escape(topic)}\b", question))
        term = as_term(topic)
        reworded = [len(each.term.split()) - 0.25 for each in mentions if term in map(as_term, each.formal)]
        return max([len(term.split()) * (f" {term} " in stems), *reworded])

    scored = [
        (*max((fit(topic), topic) for topic in [*each.topics, each.name]), each) for each in contacts if each.topics
    ]
    best = max((score for score, *_ in scored), default=0)
    return [(contact, topic) for score, topic, contact in scored if score == best > 0]


def change_contact(workspace: Workspace, name: str | None, contact: Contact | None) -> None:
    """Add a contact (`name` is None), remove one (`contact` is None), or replace the one called `name`."""
    import tomlkit

    with editing_settings(workspace) as settings:
        names = [each.name.casefold() for each in stated_contacts(workspace)]
        _check_change(names, name, contact)
        written = settings.setdefault("contacts", tomlkit.aot())
        if contact is None:
            del written[names.index((name or "").casefold())]
        elif name is None:
            written.append(contact.model_dump(exclude_defaults=True))
        else:
            table, fields = written[names.index(name.casefold())], contact.model_dump(exclude_defaults=True)
            for key in set(table) - set(fields):
                del table[key]
            table.update(fields)


def _check_change(names: list[str], name: str | None, contact: Contact | None) -> None:
    if name is not None and name.casefold() not in names:
        raise UserError(f"There is no contact called “{name}”. Someone may have just changed it.")
    if contact and contact.name.casefold() in set(names) - {(name or "").casefold()}:
        raise UserError(f"There is already a contact called “{contact.name}”.")
    if name is None and len(names) >= MOST_CONTACTS:
        raise UserError(f"There are {MOST_CONTACTS} contacts, which is the limit.")
