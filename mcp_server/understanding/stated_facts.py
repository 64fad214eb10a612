"""The facts that one message gives."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from dateutil.relativedelta import relativedelta

from core.links import Link
from core.text.calendar_words import WEEKDAYS
from core.text.dates.periods import Period
from core.text.grammar import comes_after, comes_before, holds
from core.text.numbers import NUMBER, number_of
from core.text.quantities import Length, Money
from core.text.words import Stretch, Word, meets
from mcp_server.understanding.features import clauses
from mcp_server.understanding.message import PAIRS, Message
from mcp_server.understanding.roles import ASKED, Roles
from mcp_server.understanding.thread import Days, MentionedExpense, Request

_MONTHS_IN = {"month": 1, "year": 12, "week": 12 / 52}
_NO_FACTS = ("whose", "asked_by", "step", "occasion", "beyond", "category", "employment_type", "plan_closed")
_MAY_BE_SUPPOSED = 0.1
_SHORTEST_CONDITION = 20  # characters
_NUMBERED = re.compile(r"(?:\b(?:(?:request|req|booking)(?: no)?|number|no\.|id) ?#? ?|#)(\d{1,9})\b")
_SHIFTS = re.compile(  # "three 8-hour days", "four days of 6 hours"
    rf"\b(?P<days>[1-6]|two|three|four|five) (?:x )?(?:(?P<hours>{NUMBER})[ -]?(?:hour|hr)s? (?:day|shift)s"
    rf"|(?:day|shift)s (?:a week )?(?:of|at) (?P<each>{NUMBER}) ?(?:hour|hr)s)\b"
)
_PORTION = re.compile(
    rf"(?:\b(?:the|that|only|just) |^\W*)(first|second|last) (?:of (?:the|those|these) (?:{NUMBER} )?)?"
    rf"(?P<count>{NUMBER})? ?(?P<unit>week|day|$)"
)
_OF_THOSE = re.compile(r"(?<!first)(?<!last)(?<!second) of (?:those|these|the)(?= days| weeks)")
_WHOLE = re.compile(
    r"\b(?:whole|full|entire|all) (?:of )?(?:that |the )?(week|day)(?: after| before)?\W*(?:that|instead|then|off)?\W*$"
)
_WITH_THE_ASKER = re.compile(
    r"\b(?:me|i|mine|myself) (?:and|or|vs|with) ~|~(?:'s)? (?:and|or|vs|than) (?:me|i)\b|\bmine\b|\bmy \w+ and ~"
)


def read_facts(roles: Roles, takes_a_length: bool) -> Request:
    message = roles.message
    people, periods = _people(roles), _periods(roles, takes_a_length)
    countries = _countries(roles, periods)
    lengths = [length for length in roles.asked(message.lengths) if not _is_weekly(message, length)]
    lengths = lengths or message.lengths * message.says("spread", "in_all")  # the story tells what a total covers
    benefits = roles.asked(message.of("benefit")) or message.of("benefit")
    sums = roles.asked(message.money) or message.money
    terms = _terms(roles)
    halves, supposed, numbered = (
        _halves(roles, periods, terms),
        _supposed(roles, takes_a_length),
        _NUMBERED.search(message.plain),
    )
    spent = [stretch for stretch, _ in supposed.values()]
    lengths, periods = [n for n in lengths if not meets(n, spent)], [each for each in periods if each not in spent]
    changes = changes_in(message, periods, lengths)
    given: dict[str, Sequence[Stretch]] = {
        "people": people,
        "periods": periods,
        "length": lengths[:1],
        "countries": countries,
        "benefits": benefits,
        "claims": sums,
        "what_if": spent,
    }
    named: list[Stretch] = [*message.people, *message.periods, *message.lengths, *message.money, *message.of("country")]
    taken = [stretch.start for stretches in (*given.values(), halves) for stretch in stretches]
    taken += [link.start for link in message.people if link.value in {person.value for person in people}]
    bare = roles.standing(message.numbers)
    changes |= {"moves_the_end": True} if bare and comes_before("ends", message.plain, bare[0].start) else {}
    if changes.get("shift"):
        given["periods"], given["length"] = [*given["length"], *message.terms("step")], []
    given["aside"] = [stretch for stretch in named if stretch.start not in taken and roles.of(stretch) != "to"]
    given["aside"] = [stretch for stretch in given["aside"] if not meets(stretch, spent)]
    with_the_asker = _WITH_THE_ASKER.search(message.plain) and not message.says("whose", "same")
    return Request(
        people=["me"] * bool(people and with_the_asker) + [link.value for link in people],
        periods=[days_of(message, period) for period in periods],
        in_pairs=len(people) == len(periods) > 1 and people[1].start > periods[0].start > people[0].start,
        length=next(((length.count, length.unit) for length in lengths), None),
        halves=[days_of(message, period) for period in halves],
        countries=list(dict.fromkeys(link.value for link in countries)),
        benefits=list(dict.fromkeys(link.value for link in benefits)),
        leave=_leave(roles, [link for link in terms if link.label == "leave_kind"]),
        claims=_claims(roles, sums),
        what_if={name: value for name, (_, value) in supposed.items()},
        terms={link.label: link.value for link in terms},  # the last stands: "from hybrid to fully remote"
        number=int(numbered[1]) if numbered else None,
        bare_numbers=[int(message.typed(token)[:9]) for token in bare if not (numbered or supposed)],
        typed={fact: [message.typed(each) for each in stretches] for fact, stretches in given.items() if stretches},
        **changes,
    )


def not_supposed(roles: Roles, said: Request) -> str | None:
    """A condition on the record that no engine can apply: "if my plan were closed", "if I had 40 hours saved"."""
    message, tokens = roles.message, roles.message.tokens
    held = [length for length in message.lengths if comes_after("held", message.plain, length.end)]
    held *= said.intent != "balance_after"  # there a length is what is taken
    unknown = [span for span in message.unplaced if roles.chance(span, "unknown") > 0.5]
    undone: list[Stretch] = [*message.of("country"), *message.periods] if holds("undoes", message.plain) else []
    facts: list[Stretch] = [*message.terms("fact"), *message.of("group"), *held, *unknown, *undone]
    used: list[Stretch] = [*roles.asked(message.periods), *message.money, *message.lengths * ("length" in said.typed)]
    for clause in clauses(tokens):
        start, end = tokens[clause[0]].start, tokens[clause[-1]].end
        supposes = holds("conditions", message.plain[start:end]) and not comes_before("wonders", message.plain, start)
        then = re.search(r" (?:would|will|what|do|does|is|can) ", message.plain[start:end])  # with no comma before it
        end = start + then.start() if then and then.start() > _SHORTEST_CONDITION else end
        is_used = any(start <= each.start < end for each in used)
        is_contrary = holds("counterfactual", message.plain[start:end]) and not is_used
        if supposes and not said.what_if and (is_contrary or any(start <= fact.start < end for fact in facts)):
            return message.text[start:end].strip(" ,.?")
    return None


def _terms(roles: Roles) -> list[Link]:
    """The values of slots. One that is set against another is no aside: "not remote, just hybrid"."""
    named = roles.message.of("term")
    standing = [link for link in roles.standing(named) if link.label not in _NO_FACTS]
    contrasted = {link.label for link in named if link not in standing}
    meant = [link for link in standing if roles.of(link) != "aside" or link.label in contrasted]
    return [link for link in meant if not _is_overruled(link, standing)]


def _is_overruled(term: Link, terms: list[Link]) -> bool:
    """Whether an overlapping value of the same slot begins earlier, and so wins: "didn't lose the receipt"."""
    return any(other.label == term.label and other.start < term.start < other.end for other in terms)


def _leave(roles: Roles, named: list[Link]) -> list[str]:
    """The keys of the kinds of leave that are meant; empty if one of them is not the company's.

    Kinds in the sentences that ask outweigh those of the story.
    """
    named = [link for link in named if link in roles.message.focus.links] or named
    meant = [link for link in named if not link.detail.get("bare") or roles.chance(link, "unknown") > 0.5]
    return list(dict.fromkeys(link.detail["key"] for link in meant)) if all("key" in k.detail for k in meant) else []


def _people(roles: Roles) -> list[Link]:
    """The people whom the request is about.

    A name is dropped as part of the story only if the request can be about someone else: another name, or the asker.
    """
    message = roles.message
    mentioned = [link for link in roles.standing(message.people) if roles.of(link) != "to"]
    if not message.says("whose", "same"):  # a name in the story may be a friend's, or only who suggested it
        asks = range(message.focus.start * message.focus.speaks_for_self, len(message.focus.text))
        may_be_meant = message.caller.sees_others or not message.focus.speaks_for_self
        mentioned = [link for link in mentioned if (link.detail.get("ids") and may_be_meant) or link.start in asks]
    if len(mentioned) > 1:  # "Maya on Priya's team"
        mentioned = [link for link in mentioned if not comes_after("leads", message.plain, link.end)] or mentioned
    named = roles.asked(mentioned)
    if message.says("whose", "asker") and not message.says("whose", "same"):
        named = [link for link in named if not comes_before("accompanies", message.plain, link.start)]
    if not named and (not message.speaks_for_self or _speaks_for_staff(message)):
        named = sorted(mentioned, key=lambda link: roles.chance(link, "aside"))[:1]
    for one, other in pairwise(mentioned):  # a pair stands or falls together
        if (one in named) != (other in named) and message.plain[one.end : other.start].strip() in PAIRS:
            named = [link for link in mentioned if link in (*named, one, other)]
    if len(mentioned) > len(named) and holds("together", message.plain):
        named = mentioned
    known = {link.value for link in named}
    # "Maya Rodriguez ... can Maya": a first name that could be someone already named is that person.
    distinct = [link for link in named if not known & set(link.detail.get("ids", [])) - {link.value}]
    return list({link.value: link for link in distinct}.values())


def _speaks_for_staff(message: Message) -> bool:
    """Whether a manager's or HR's "I" only tells the story of a "he" or "she": "what do I tell him?"."""
    is_of_another = message.focus.says("whose", "same") or not message.says("whose", "asker")
    return message.caller.sees_others and message.says("whose", "same") and is_of_another


def _periods(roles: Roles, takes_a_length: bool) -> list[Period]:
    message = roles.message
    asked = roles.asked(message.periods)
    leads = [comes_before(edit, message.plain, days.start) for days in message.periods for edit in ("drops", "returns")]
    if len(message.periods) == 1 and any(leads):
        return message.periods
    if any(period.start < len(message.focus.text) for period in asked):  # what follows the question only explains it
        asked = [
            p for p in asked if p.start < len(message.focus.text) or not comes_before("ends", message.plain, p.start)
        ]
    # "The wedding is on the 6th, can I have that day off?"
    is_to_come = any(period.last > message.caller.today for period in asked)
    if (not (asked if message.money else is_to_come) and holds("points_at_days", message.plain)) or holds(
        "together", message.plain
    ):
        asked = roles.standing(message.periods)
    # "We have booked a cabin for 19 to 23 October, can I get away?"
    is_told = [period.shape for period in message.periods if period.first > message.caller.today] == ["range"]
    asked = asked or roles.standing(message.periods) * (is_told and takes_a_length and not message.lengths)
    if not holds("conditions", message.plain):
        asked = [period for period in asked if not comes_before("hired", message.plain, period.start)]
    asked = [period for period in asked if not comes_before("adjoins", message.plain, period.start)] or asked
    if message.money and len(message.periods) == 1:  # the story tells when the cost arose
        asked = asked or [period for period in message.periods if period.last <= message.caller.today]
    if not message.money:  # beside days to come, today and the past only say when something happened
        asked = [period for period in asked if period.last > message.caller.today] or asked
    exact = list({(p.first, p.last): p for p in [p for p in asked if p.shape != "month"] or asked}.values())
    dated = [
        period
        for period in exact
        if not message.is_a_feast(period) or comes_before("lists", message.plain, period.start)
    ]
    exact = dated if any(period.shape == "range" for period in dated) else exact  # "21 to 23 December, for Christmas"
    ranges = [period for period in exact if period.shape == "range"]
    # A week that is spelt out in days, or a day inside a range, says nothing new.
    kept = [p for p in exact if not any(r is not p and r.first <= p.last and p.first <= r.last for r in ranges)]
    days = [period for period in kept if period.shape == "day"]
    if len(kept) == 2 and len(days) == 1:
        week = next(period for period in kept if period not in days)
        if week.first <= days[0].first <= week.last and comes_before("starts", message.plain, days[0].start):
            return [replace(week, first=days[0].first, shape="range")]  # "next week from Wednesday"
        if week.first <= days[0].first <= week.last and message.says("portion", "half"):
            return [week]
    return kept or ranges[:1]


def _halves(roles: Roles, periods: list[Period], terms: list[Link]) -> list[Period]:
    """The days that are half days: the single day nearest to each mention of a half."""
    days = [period for period in roles.standing(roles.message.periods) if period.shape == "day"]
    halves = [link for link in terms if link.label == "portion"] if days else []
    nearest = [min(days, key=lambda day: max(day.start - half.end, half.start - day.end)) for half in halves]
    inside = [day for day in nearest if any(period.first <= day.first <= period.last for period in periods)]
    return list(dict.fromkeys(inside + roles.having(days, "half") * bool(halves)))


def days_of(message: Message, period: Period) -> Days:
    numbered = any(character.isdigit() for character in message.typed(period))
    is_vague = not numbered and period.shape == "day" and comes_before("roughly", message.plain, period.start)
    return Days(
        first=period.first,
        last=period.last,
        shape="month" if is_vague else period.shape,
        ends_on_return=period.ends_on_return,
        is_a_start=period.shape == "day" and comes_before("starts", message.plain, period.start),
        is_now=message.typed(period).lower() == "today" and not comes_before("starts", message.plain, period.start),
        stands_alone=comes_before("narrows", message.plain, period.start),
        leaves_open=period.leaves_open,
        week_of_day=period.week_of_day,
        is_a_weekday=message.typed(period).lower() in WEEKDAYS,
    )


def _countries(roles: Roles, periods: list[Period]) -> list[Link]:
    named = roles.message.of("country")
    foreign = [link for link in named if link.value != roles.message.caller.country]
    if len(roles.standing(foreign)) == len(periods) > 1:  # each has days of its own
        return roles.standing(foreign)
    return roles.asked(foreign) or roles.asked(named) or roles.standing(named if roles.message.money else foreign)[-1:]


def _is_weekly(message: Message, length: Length) -> bool:
    """Whether the length is part of a weekly rate: the "24 hours" or the "a week" of "24 hours a week"."""
    hours = [each for each in message.lengths if each.unit == "hour" and comes_after("weekly", message.plain, each.end)]
    return any(0 <= length.start - each.end <= 1 or length == each for each in hours)


def _supposed(roles: Roles, takes_a_length: bool) -> dict[str, tuple[Stretch, Any]]:
    message, found = roles.message, dict[str, tuple[Stretch, Any]]()
    is_supposing = holds("conditions", message.plain) or holds("supposes", message.plain)
    for number in roles.having(message.numbers, "hours"):  # "from 40 to 18"
        found["weekly_hours"] = number, float(message.typed(number))
    for length in roles.standing(message.lengths):
        role = roles.of(length)
        is_long = length.unit != "week" and not re.match(r"(?:a|the) (?!couple)", message.plain[length.start :])
        if role == "aside" and is_supposing:  # the story may hold the very fact that is supposed
            role = next((each for each in ("hours", "service") if roles.chance(length, each) > _MAY_BE_SUPPOSED), role)
        is_held = comes_after("held", message.plain, length.end)
        if (
            length.unit == "hour"
            and not is_held
            and (role == "hours" or (role != "aside" and _is_weekly(message, length)))
        ):
            found["weekly_hours"] = length, length.count
        elif length.unit in _MONTHS_IN and (
            role == "service" or (role == ASKED and is_long and (length.unit == "year" or not takes_a_length))
        ):
            found["months_of_service"] = length, int(length.count * _MONTHS_IN[length.unit])
    if shifts := _SHIFTS.search(message.plain):
        typed = Word(shifts[0], *shifts.span())
        found["weekly_hours"] = typed, number_of(shifts["days"]) * number_of(shifts["hours"] or shifts["each"])
    return found | _supposed_of_the_job(roles)


def _supposed_of_the_job(roles: Roles) -> dict[str, tuple[Stretch, Any]]:
    message, found = roles.message, dict[str, tuple[Stretch, Any]]()
    for period in message.periods if holds("conditions", message.plain) else ():
        if period.first < message.caller.today and comes_before("hired", message.plain, period.start):
            since = relativedelta(message.caller.today, period.first)
            found["months_of_service"] = period, since.years * 12 + since.months
    for kind in roles.having(message.terms("employment_type"), "type"):
        found["employment_type"] = kind, kind.value
    for closed in message.terms("plan_closed") * holds("conditions", message.plain):
        found |= {} if comes_before("refuses", message.plain, closed.start) else {"plan_closed": (closed, True)}
    for group in roles.standing(message.of("group")) if holds("supposes_a_move", message.plain) else ():
        if departments := group.detail["options"].get("department"):
            found["department"] = group, departments[0]
    return found


def _claims(roles: Roles, sums: list[Money]) -> list[MentionedExpense]:
    """One for each thing that is claimed. The meals of one day share a cap, so they are one."""
    message = roles.message
    # "A taxi to the hotel" and "dinner last night" are no hotel bills.
    kinds = [link for link in message.terms("category") if not link.text.lower().startswith(("ni", "stay"))]
    kinds = [k for k in kinds if not comes_before("leads_to_a_venue", message.plain, k.start)] or kinds
    kinds = kinds or message.terms("category")
    if not sums:
        return [MentionedExpense(category=_category(kind)) for kind in kinds[:1]]
    if len(sums) == 2 and sums[0].each != sums[1].each and len({link.value for link in kinds}) < 2:
        sums = [money for money in sums if money.each]  # a nightly rate, and what it came to
    claims = []
    for position, money in enumerate(sums):
        nearest = min(kinds, key=lambda kind: max(kind.start - money.end, money.start - kind.end), default=None)
        kind = kinds[position] if len(kinds) == len(sums) else nearest
        each = money.each or (False if message.says("spread", "in_all") else message.says("spread", "each") or None)
        claims.append(
            MentionedExpense(category=_category(kind), amount=money.amount, currency=money.currency, each=each)
        )
    one_day = len(message.periods) < 2 and not message.lengths and len({k.text.lower() for k in kinds}) >= len(sums)
    if one_day and {(claim.category, claim.currency) for claim in claims} == {("meals", sums[0].currency)}:
        return [claims[0].model_copy(update={"amount": round(sum(money.amount for money in sums), 2)})]
    return claims


def _category(kind: Link | None) -> str | None:
    return None if kind is None else kind.text.lower() if kind.value == "other" else kind.value


def changes_in(message: Message, periods: list[Period], lengths: list[Length]) -> dict[str, Any]:
    """How the message changes days that were given before, and whether its days can be read at all."""
    text = message.plain
    changes: dict[str, Any] = {"unclear_days": holds("repeats", text)}
    # These stay unclear until they meet the days that they change.
    steps = message.terms("step") * all(period.leaves_open == "week" for period in periods)
    changes |= {"shift": (1 if steps[0].value == "later" else -1, "week")} if steps else {}
    if not periods and (kept := _part_of_earlier_days(text)):
        return changes | kept
    for day in periods * (len(periods) == 1):
        if comes_before("adds", text, day.start) or comes_after("as_well", text, day.end) or text[:1] == "+":
            return {"unclear_days": True, "edit": "adds"}
        if day.shape == "day" and comes_before("drops", text, day.start):
            return {"unclear_days": True, "edit": "drops"}
    if len(periods) == 1 and periods[0].shape == "day":
        returning = comes_before("returns", text, periods[0].start)
        resizes = holds("lengthens", text[: periods[0].start]) or holds("shortens", text[: periods[0].start])
        resizes = resizes and comes_before("through", text, periods[0].start)  # "stretch it to the 22nd"
        if returning or resizes or comes_before("ends", text, periods[0].start):
            changes["new_end"] = days_of(message, periods[0]).model_copy(update={"ends_on_return": returning})
    if lengths and not (periods or steps):
        earlier = comes_after("earlier", text, lengths[0].end) or holds("moves_earlier", text)
        later = not earlier and (comes_after("later", text, lengths[0].end) or holds("moves_later", text))
        if later or earlier:
            changes["shift"] = (round(lengths[0].count) * (1 if later else -1), lengths[0].unit)
            changes["moves_the_end"] = holds("returns_then", text)
            changes["unclear_days"] = (
                lengths[0].unit not in ("day", "week", "month", "year") or lengths[0].count % 1 > 0
            )
        elif holds("stretches", text):
            changes["moves_the_end"] = holds("returns_then", text)
            changes["unclear_days"] = True
    return changes


def _part_of_earlier_days(text: str) -> dict[str, Any]:
    if whole := _WHOLE.search(text):
        return {"unclear_days": True, "keeps": ("whole", 1, whole[1])}
    if (kept := _PORTION.search(_OF_THOSE.sub("", text.rstrip(" .?!").removesuffix(" then")))) is None:
        return {}
    if kept[0].endswith(" one"):  # of several requests, and not of one's days
        return {"unclear_days": True}
    count = max(int(number_of(kept["count"] or "1")), 1)
    return {"unclear_days": True, "keeps": (kept[1], count, kept["unit"] or "day")}
