"""Answering from the documents that apply to whom a question is about, and saying whose policy each answer gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from core.audience import Audience
from core.blocks import Block
from core.envelope import Envelope
from core.markdown import escape
from core.wording import listed
from mcp_server.audience import targets
from mcp_server.audience.people import people_meant, without_people
from mcp_server.audience.targets import Target
from mcp_server.audience.wording import applies_to
from mcp_server.call import Call
from mcp_server.early_exits import Unclear
from mcp_server.policy_presenter import answer_envelope
from rag.answers import PolicyAnswer
from rag.documents import Document
from rag.handbook import Handbook
from rag.references import find_reference
from rag.table_bands import Asker
from rag.words import terms

MOST_PARTS = 4
_NO_SUBJECT = frozenset(terms("policy policies handbook rules"))
_CONTENDERS = 3  # the best passages, whose documents get a search of their own


@dataclass(frozen=True)
class AudienceAnswer:
    answer: PolicyAnswer
    whom: str | None  # completes "For ..."


def search_for(call: Call, handbook: Handbook, query: str, previous: str | None, answer_from: float | None) -> Envelope:
    search = _Search(call, handbook, query, previous, answer_from)
    if not any(map(_whom, search.documents)) or search.names_a_document():
        envelope = answer_envelope(search.among(search.documents), handbook.notice)
    else:
        envelope = search.envelope()
    if call.about and call.about.ref not in envelope.people:
        envelope.people.append(call.about.ref)
    return envelope


def surely_applies(call: Call, query: str, document: Document) -> bool:
    """Whether the document is known to apply to everyone whom the question is about.

    It is for whatever answers in place of search, and must not give one country's answer to another.
    """
    if not _whom(document):
        return True
    asked_about = _Search(call, call.company.handbook(), query, None, None).targets()
    return all(target.is_in(document.audience) for target in asked_about)


class _Search:
    def __init__(
        self, call: Call, handbook: Handbook, query: str, previous: str | None, answer_from: float | None
    ) -> None:
        self.call, self.handbook, self.answer_from = call, handbook, answer_from
        self.asked = self.subject = (query, previous)
        self.documents = handbook.library.in_force(call.today)
        self.asker = _asker(call)
        self._answers: dict[object, PolicyAnswer] = {}

    def among(self, documents: Sequence[Document], words: tuple[str, str | None] | None = None) -> PolicyAnswer:
        """The answer from these documents alone. One question may need the same search several times."""
        query, previous = words or self.asked
        key = (query, previous, frozenset(one.source for one in documents))
        if key not in self._answers:
            today = self.call.today
            self._answers[key] = self.handbook.answer(query, today, previous, self.answer_from, documents, self.asker)
        return self._answers[key]

    def names_a_document(self) -> bool:
        """Whether the question names a document or clause.

        Any that is open may be read by its name, and the line under a quote says whom it is for.
        """
        reference = find_reference(self.asked[0], self.documents)
        return bool(reference.documents or reference.clauses)

    def targets(self) -> list[Target]:
        """The places named, if any has documents of its own; otherwise the people. It also sets the subject."""
        people, offices = self._people(), targets.offices_of(self.call, self.documents)
        query, previous = self.asked[0], self.asked[1] or ""
        now, before = targets.places_in(query, offices), targets.places_in(previous, offices)
        named = targets.place_targets(*((query, now) if now else (previous, before)), offices)
        if not any(place.is_in(one.audience) is not False for place in named for one in self._local_documents()):
            return people
        subject, earlier = targets.without_places(query, now), targets.without_places(previous, before)
        self.subject = (subject, earlier or None) if terms(subject) or not earlier else (earlier, None)
        if len(named) == 1 and now and targets.compares(query) and people[0].facts:
            return [people[0], *named]
        return named[:MOST_PARTS]

    def _people(self) -> list[Target]:
        """Those whom the question names, or else the one whom the tool was asked about, or the caller."""
        call, (query, previous) = self.call, self.asked
        meant = people_meant(call, query, previous or "")
        own = targets.person_target(call, call.about or call.caller.person)
        if not meant.groups:
            return [own]
        others = [targets.group_target(call, group) for group in meant.groups]
        is_managed = all(call.rights.may_see("record", group[0]) for group in meant.groups)
        if not is_managed and all(self._applying(each) == self._applying(own) for each in others):
            return [own]  # nothing turns on who it is
        query, earlier = (without_people(call, text, meant) for text in (query, previous or ""))
        self.asked = self.subject = (query, earlier or None) if terms(query) or not earlier else (earlier, None)
        self.asker = None
        people = [own] if call.about else [*others, *[own] * meant.with_asker]
        return people[: MOST_PARTS if len(set(map(self._applying, people))) > 1 else 1]

    def _applying(self, target: Target) -> tuple[bool | None, ...]:
        return tuple(target.is_in(document.audience) for document in self.documents)

    def _local_documents(self) -> list[Document]:
        return [one for one in self.documents if one.audience and (one.audience.countries or one.audience.offices)]

    def envelope(self) -> Envelope:
        asked_about = self.targets()
        envelope = self._envelope_for(asked_about)
        if envelope.status == "answered" and not all(each.is_person or not each.facts for each in asked_about):
            own = targets.person_target(self.call, self.call.caller.person)
            cited = {citation.source for citation in envelope.citations[: len(asked_about)]}
            others = {one.source for one in self.documents if not own.is_in(one.audience)}
            envelope.data["elsewhere"] = not cited.isdisjoint(others)  # a named place's policy, and not the caller's
        return envelope

    def _envelope_for(self, asked_about: list[Target]) -> Envelope:
        if len(asked_about) > 1 and not set(terms(self.subject[0])) - _NO_SUBJECT:
            raise self._on_what(asked_about)
        found = [[_named(part, target) for part in self._parts_for(target)] for target in asked_about]
        if len(found) > 1:
            parts = [
                AudienceAnswer(part.answer, part.whom or each.name)
                for each, own in zip(asked_about, found, strict=True)
                for part in (own if None in self._applying(each) and each.is_person else own[:1])
            ]
            return _joined(_merged(parts), self.handbook.notice)
        envelope = _joined(found[0], self.handbook.notice)
        return envelope if envelope.status == "answered" else self._with_pointer(envelope, asked_about[0])

    def _on_what(self, compared: Sequence[Target]) -> Unclear:
        """Offers the headings that the policies of each of them have."""
        own = [[one for one in self.documents if _whom(one) and each.is_in(one.audience)] for each in compared]
        first, *others = ([c.headings[0] for one in theirs for c in one.clauses if c.headings] for theirs in own)
        shared = [heading for heading in dict.fromkeys(first) if all(heading in theirs for theirs in others)]
        names = listed([each.name for each in compared])
        offered = [f"Compare {heading.lower()} for {names}" for heading in shared[:MOST_PARTS]]
        return Unclear(f"On which subject shall I compare {escape(names)}?", offered, choices=offered)

    def _parts_for(self, target: Target) -> list[AudienceAnswer]:
        """A supplement that answers comes before the general policy. Where it is not known which of several
        audiences the target is in, each has its part."""
        possible = [one for one in self.documents if target.is_in(one.audience) is not False]
        general = [one for one in possible if not _whom(one)]
        best = self.among(possible, self.subject)
        if self.subject != self.asked and not _whose(best):
            # A policy for everyone can have a clause for the place.
            as_asked = self.among(possible)
            is_better = as_asked.status == "answered" or best.status != "answered" or self._is_local(as_asked, best)
            best = as_asked if is_better else best
            contenders = [*self.among(possible, self.subject).passages[:_CONTENDERS], *best.passages[:_CONTENDERS]]
        else:
            contenders = list(best.passages[:_CONTENDERS])
        audiences = dict.fromkeys(_limits(each.document) for each in contenders if _whom(each.document))
        if best.concern or not audiences:
            return [AudienceAnswer(best, _whose(best))]
        if any(target.is_in(audience) is None for audience in audiences):
            audiences |= dict.fromkeys(_limits(one) for one in possible if target.is_in(one.audience) is None)
        elif _whose(best):
            return [AudienceAnswer(best, _whose(best))]
        parts = []
        for audience in audiences:
            own = [one for one in possible if _limits(one) == audience]
            answer = self.among([*own, *general], self.subject)
            if not _whose(answer) and any(each.document in own for each in answer.passages[:_CONTENDERS]):
                alone = self.among(own, self.subject)
                answer = alone if alone.status == "answered" else answer
            if _whose(answer):
                parts.append(AudienceAnswer(answer, _whose(answer)))
        if not parts:
            return [AudienceAnswer(best, _whose(best))]
        for_all = self.among(general, self.subject) if _whose(best) else best
        if for_all.status == "answered" and not _whose(for_all):
            parts.append(AudienceAnswer(for_all, None))
        answered = [part for part in parts if part.answer.status == "answered"]
        return (parts if answered != parts[-1:] or parts[-1].whom else answered)[:MOST_PARTS]

    def _is_local(self, as_asked: PolicyAnswer, general: PolicyAnswer) -> bool:
        """The same policy has a section that is headed with the place, so its general clause may not hold there."""
        place = set(terms(self.asked[0])) - set(terms(self.subject[0]))
        lead = as_asked.shown[:1]
        return any(one.document is general.shown[0].document and place & set(terms(one.clause.section)) for one in lead)

    def _with_pointer(self, envelope: Envelope, target: Target) -> Envelope:
        """Names a policy for other people that answers, and quotes none of its figures."""
        if envelope.data["concern"] or all(target.is_in(one.audience) is not False for one in self.documents):
            return envelope
        elsewhere = self.among(self.documents, self.subject)
        if (
            elsewhere.status != "answered"
            or target.is_in((document := elsewhere.shown[0].document).audience) is not False
        ):
            return envelope
        envelope = envelope.with_note(
            f"“{document.title}” covers this, but it is for {_whom(document)} and does not apply to {target.name}."
        )
        envelope.suggestions = [*envelope.suggestions, f"Show {elsewhere.shown[0].clause.id}"]
        return envelope


def _named(part: AudienceAnswer, target: Target) -> AudienceAnswer:
    """As in "For Ann Lee (Ireland)", when the policy is known to be hers."""
    is_theirs = part.whom and target.is_person and target.is_in(part.answer.shown[0].document.audience)
    return replace(part, whom=f"{target.name} ({part.whom})") if is_theirs and target.name != "you" else part


def _asker(call: Call) -> Asker | None:
    person = call.caller.person
    if person is None or call.about not in (None, person) or not call.rights.may_see("record", person):
        return None
    start, today = person.service_start, call.today
    months = (today.year - start.year) * 12 + today.month - start.month - (today.day < start.day)
    labels = tuple(filter(None, [person.job_title, person.office, person.department]))
    return Asker(
        months / 12, person.weekly_hours, labels, is_part_time="part" in (person.employment_type or "").lower()
    )


def _whom(document: Document) -> str | None:
    return applies_to(document.audience)


def _whose(answer: PolicyAnswer) -> str | None:
    return _whom(answer.shown[0].document) if answer.shown else None


def _limits(document: Document) -> Audience:
    return replace(document.audience or Audience(), readers=None)


def _merged(parts: Sequence[AudienceAnswer]) -> list[AudienceAnswer]:
    """Places that have the same answer share a part."""
    merged: dict[object, AudienceAnswer] = {}
    for part in parts:
        first = merged.setdefault(key := tuple(each.clause.id for each in part.answer.shown[:1]), part)
        if part.whom != first.whom:
            merged[key] = replace(first, whom=f"{first.whom} and {part.whom}")
    return list(merged.values())


def _joined(parts: Sequence[AudienceAnswer], notice: str | None) -> Envelope:
    if len(parts) == 1:
        envelope = answer_envelope(parts[0].answer, notice)
        if parts[0].whom and envelope.status == "answered" and not parts[0].answer.concern:
            return envelope.with_blocks([_heading(parts[0]), *envelope.blocks])
        return envelope
    each = [
        answer_envelope(replace(part.answer, shown=part.answer.shown[:1]), notice if part is parts[-1] else None)
        for part in parts
    ]
    statuses = {envelope.status for envelope in each}
    in_turn = zip_longest(*(envelope.data["passages"] for envelope in each))  # so that a cut list has some of each
    passages = {(one["id"], one["quote"]): one for rank in in_turn for one in rank if one}
    return each[0].with_blocks(
        [block for part, envelope in zip(parts, each, strict=True) for block in (_heading(part), *envelope.blocks)],
        status=statuses.pop() if len(statuses) == 1 else "related",
        citations=[citation for envelope in each for citation in envelope.citations],
        data={**each[0].data, "passages": list(passages.values())[:10], "notice": notice},
    )


def _heading(part: AudienceAnswer) -> Block:
    return Block("details", f"**For {escape(part.whom)}:**" if part.whom else "**The general policy:**")
