"""Questions for a list. A condition that cannot be applied stops the list, and any other spare word is named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from dateutil.relativedelta import relativedelta

from core.links import CallerInfo
from core.markdown import escape
from core.reading import PlannedCall, planned
from core.text.grammar import any_of, spans_of
from core.text.words import STOP_WORDS, Stretch, meets
from core.wording import listed
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Refusal, Unclear
from mcp_server.lists.facts.declared import FACTS
from mcp_server.lists.query import Asked
from mcp_server.understanding.catalog import FIGURES, LIST, intents
from mcp_server.understanding.figures.positions import A_VERB, touches
from mcp_server.understanding.lists.facts import StatedFact, read_fact
from mcp_server.understanding.lists.groups import set_group
from mcp_server.understanding.lists.request import ListRequest
from mcp_server.understanding.lists.timing import periods_of
from mcp_server.understanding.lists.wording import ListWording
from mcp_server.understanding.message import Message
from mcp_server.understanding.models import Chances, likeliest, shipped_models
from mcp_server.understanding.roles import Roles
from mcp_server.understanding.thread import Days, Request, Thread

NAMES, SAME, NOT_HELD, PRIVATE = "names", "same", "none", "private"
_NO_FACT = (NAMES, SAME, NOT_HELD, PRIVATE)
_JOINT = re.compile(r" (?=(?:and|but|who|that|with|has|have|is|are|will|can|hasn'?t|haven'?t|aren'?t|isn'?t) )")
_WHO = re.compile(r"\b(?:whos?|anyone|anybody)\b.*\btheir\b")  # "who used their days?" is not about the last list
_SURE_OF_A_PIECE, _SURE_ENOUGH, _A_RIVAL = 0.6, 0.3, 0.1
_UNEXPLAINED = 0.4  # what is left of a subject's chance for each word that its examples lack
_MOST_JOINTS, _MOST_LISTS = 6, 4
_AMOUNTS = ("<years>", "<months>", "<hours>")
_PROTECTED = ("pay", "rating", "engagement", "compa")


class AsksForThePolicy(Exception):
    """The question sounds like one for a list, but only the policies answer it."""


@dataclass
class _Attempt:
    request: ListRequest
    said: list[StatedFact]
    narrowing: list[Stretch]
    others: list[Stretch]
    spare: int  # how ill the words fit


def list_calls(call: Call, request: Request, roles: Roles, thread: Thread) -> list[PlannedCall]:
    """Leaves in `request` what a follow-up can change, and the words that were not used."""
    try:
        return _calls(call, request, roles, thread)
    except NotCovered as cannot:
        if not roles.message.caller.sees_others:
            raise Refusal(intents()[LIST].refusal or "") from cannot
        raise


def _calls(call: Call, request: Request, roles: Roles, thread: Thread) -> list[PlannedCall]:
    message, whole = roles.message, ListWording(roles, 0, len(roles.message.text))
    said = [token for token in message.tokens if token.word.isalpha() and token.word not in STOP_WORDS]
    only_mentions = all(meets(t, [*spans_of("takes_back", message.plain), *message.terms("step")]) for t in said)
    asks = whole.cues("absent", "present") or (whole.cues("asks") and not whole.amounts()) or message.of("benefit")
    is_bare = only_mentions and request.listing and not asks  # "August?", "who has under 50?"
    chances = {SAME: 1.0} if is_bare else _subjects(call, whole)
    subject, chance = likeliest(chances)
    _refuse_what_no_list_holds(whole, subject)
    earlier = _earlier(request, whole, subject, thread)
    if earlier is None and chance < _SURE_ENOUGH and message.of("metric"):  # it has a subject, and no list has that
        raise AsksForThePolicy
    if earlier is None and thread.last.intent == LIST and not thread.calls and (subject == SAME or _narrows(whole)):
        raise NotCovered("I couldn't give the last list, so I can't narrow it. Please ask again in full.")
    if earlier is None and (subject == SAME or chance < _SURE_ENOUGH):
        roster = _attempt(call, [(ListWording(roles, 0, whole.end), NAMES)], None, thread)
        if roster.spare or roster.narrowing or roster.request == ListRequest():
            raise Unclear(f"Which list do you mean? I can {intents()[LIST].offer}.")
        subject = NAMES  # it says whom it is about, and nothing else
    best = _attempt(call, [(ListWording(roles, 0, whole.end), subject)], earlier, thread)
    rivals = [name for name, each in chances.items() if each >= _A_RIVAL and name not in _NO_FACT]
    rivals *= bool(subject == SAME and best.narrowing)  # what cannot change the last fact may be another
    others = [[(ListWording(roles, 0, whole.end), name)] for name in rivals]
    for pieces in (*others, *_in_two(call, roles)) if best.spare else ():
        if (other := _attempt(call, pieces, earlier, thread)).spare < best.spare:
            best = other
    if earlier is None and _asks_for_the_rule(message.caller, subject, best):
        raise AsksForThePolicy
    if best.narrowing:
        words = listed([f"“{escape(each)}”" for each in _as_typed(message, best.narrowing)])
        raise NotCovered(f"I can't apply {words} to that list, and a list without it would answer another question.")
    mentions: list[Stretch] = [*message.of("group"), *message.people]
    asides = [each for each in mentions if not whole.asked([each])]
    unused = [*_as_typed(message, [*best.others, *asides]), *(each for said in best.said for each in said.unused)]
    request.typed, kept = {"aside": unused}, best.request.facts
    lists = [[*kept, *facts] for facts in product(*(said.variants for said in best.said))]
    if [fact.fact for fact in lists[0][len(kept) :]] in (
        ["started", "left"],
        ["left", "started"],
    ) and not whole.all_cues("asks")[1:]:
        dated = max(lists[0], key=lambda fact: fact.end is not None)  # "starters and leavers in May" are two lists
        lists = [[dated.model_copy(update={"fact": fact.fact})] for fact in lists[0][len(kept) :]]
    if len(lists) > _MOST_LISTS or len(lists[0]) > _MOST_LISTS:
        raise Unclear("That is too much for one list. Which part shall I take first?")
    requests = [best.request.model_copy(update={"facts": facts}) for facts in lists]
    request.listing, request.people = requests[-1], best.request.people
    request.periods = [Days(first=f.start, last=f.end, shape="range") for f in lists[-1][-1:] if f.start and f.end]
    return [planned("list_people", **each.model_dump(exclude_defaults=True)) for each in requests]


def _refuse_what_no_list_holds(whole: ListWording, subject: str) -> None:
    message = whole.roles.message
    protected = [link for link in whole.asked(message.of("metric")) if any(word in link.value for word in _PROTECTED)]
    protected = [link for link in protected if link.start < len(message.focus.text)]  # what follows only says why
    is_private = subject == PRIVATE or (subject == NOT_HELD and protected)
    if is_private or not all(whole.is_usual(link, subject) for link in protected if link.score > A_VERB):
        raise Refusal(
            "A list never holds pay, ratings, survey answers, improvement plans or personal traits, "
            "nor picks people by them."
        )
    if subject == NOT_HELD:
        raise NotCovered(f"I have no list of that. I can {intents()[LIST].offer}.")


def _narrows(words: ListWording) -> bool:
    points = [cue for cue in words.cues("those") if cue.text.lower() not in ("their", "they")]
    return bool(points) or bool(re.match(rf"\W*{any_of('narrows')}", words.roles.message.plain))


def _asks_for_the_rule(caller: CallerInfo, subject: str, attempt: _Attempt) -> bool:
    """Whether a question that names no group is about the policy, as "who is eligible for dental?" is."""
    if subject not in ("eligible", "allowance") or attempt.request != ListRequest():
        return False
    asked = attempt.said[0].variants[0]
    return not caller.sees_others or (subject == "eligible" and not (asked.negate or asked.end))


def _subjects(call: Call, words: ListWording) -> Chances:
    """The chance of each subject of a list.

    The message is scored with and without its story, which may tell the subject or pull away from it. A subject that
    explains more of the words gains.
    """
    message, model = words.roles.message, shipped_models().subjects
    whole, alone = (model.chances(each, call.company.encoder) for each in (message, message.focus))
    odds = {name: whole[name] + alone[name] for name in whole}
    odds = {name: each * _UNEXPLAINED ** sum(map(len, words.left_over([name]))) for name, each in odds.items()}
    return {name: each / (sum(odds.values()) or 1) for name, each in odds.items()}


def _earlier(request: Request, words: ListWording, subject: str, thread: Thread) -> ListRequest | None:
    """The list that the message changes or narrows. After a figure, it is that of the people who were counted."""
    last, points_back = thread.last, subject == SAME or bool(words.cues("those", "that_team"))
    if last.intent == FIGURES and last.figures and points_back:
        today = words.roles.message.caller.today
        dates = {"start": today - relativedelta(years=1, days=-1), "end": today}
        dates |= {
            name: value for name, value in (thread.calls[0].arguments if thread.calls else {}).items() if name in dates
        }
        if behind := ListRequest.behind(last.figures, dates):
            return behind
        raise NotCovered("I can't name the people behind that figure. I can list today's people, starters or leavers.")
    if last.intent == "profile" and not last.people[1:] and words.cues("those"):  # an entry names their reports
        return ListRequest(leader=next(iter(last.people), "me"), direct_only=True)
    if last.people and last.intent != LIST and points_back:
        return ListRequest(people=last.people) if last.people[1:] else None
    return request.listing or ((thread.latest(LIST) or last).listing if points_back else None)


def _attempt(
    call: Call, pieces: list[tuple[ListWording, str]], earlier: ListRequest | None, thread: Thread
) -> _Attempt:
    roles = pieces[0][0].roles
    whole = ListWording(roles, 0, len(roles.message.text))
    request = earlier.model_copy(deep=True) if earlier else ListRequest()
    last = request.facts.pop() if request.facts else None
    subjects = [subject for _, subject in pieces]
    managers = [
        cue
        for cue in whole.cues("managers")
        if not touches(cue, [g for g in roles.message.of("group") if len(g.text) > len(cue.text)])
    ]
    managers = [cue for cue in whole.place(managers) if not whole.before(cue, ["theirs"])]
    newcomers = whole.take("newcomers")
    said = []
    for words, subject in pieces:
        words.placed = whole.placed
        if subject not in _NO_FACT or (last and (subject == SAME or not whole.cues("asks"))):
            _place_exclusions(words)
            said.append(read_fact(words, None if subject in _NO_FACT else subject, last, thread))
            whole.placed = words.placed
    facts = [each.variants[0].fact for each in said]
    asks_afresh = [cue.text for cue in whole.cues("those")] == ["their"] and _WHO.search(roles.message.plain)
    if last and last.fact not in facts and whole.cues("those") and not asks_afresh:
        request.facts.append(last)
    elif last and last.fact not in facts:
        request.facts = []
    if managers and "reports" not in [*facts, *(each.fact for each in request.facts)]:
        request.facts.insert(0, Asked(fact="reports"))
    if newcomers and not {"started", "service", "becomes_eligible"} & {*facts}:
        request.facts.insert(0, Asked(fact="started"))
    if ordered := [each for each in said if each.order or each.limit]:
        request.order, request.limit = ordered[0].order or request.order, ordered[0].limit
        said.sort(key=lambda each: each is ordered[0])
    elif not (last and last.fact in facts) or any(each.variants[0].bounds for each in said):
        request.order = request.limit = None
    whole.placed = [each for each in whole.placed if each not in whole.all_cues("excluding")]
    several = len(roles.message.people) > 1 or (earlier is not None and subjects[0] == SAME)
    set_group(call, request, whole, thread, names_people=several, counts_reports="reports" in facts)
    narrowing, others = whole.left_over([*subjects, last.fact] if last else subjects)
    stray = whole.cues("than", "at_least", "at_most") + whole.cues("negation", "highest", "lowest") * (not said)
    stray = [cue for cue in stray if cue.value != "at_most" or whole.amounts()]  # "max out" limits nothing
    lacks_its_object = any(each.variants[0].fact == "eligible" and not each.variants[0].of for each in said)
    if lacks_its_object or (not said and request == ListRequest()):  # the spare words were what it was about
        narrowing, others = narrowing + others, []
    if not (said or request.facts):  # "They need six years with us. Who fits?"
        narrowing += [token for token in roles.message.tokens if token.word in _AMOUNTS and token not in narrowing]
    if any("period" in FACTS[each.variants[0].fact].takes and not each.variants[0].end for each in said):
        stray += [cue for cue in whole.cues("a_time") if not touches(cue, whole.all_cues("then"))]
    spare = 2 * len(narrowing) + len(whole.left_over(subjects, strictly=True)[1])
    return _Attempt(request, said, [*narrowing, *stray], list(others), spare)


def _place_exclusions(words: ListWording) -> None:
    """Mark as used each negation that excludes a group, as in "not in Dublin".

    The "not" of "not remote-eligible" is left for the fact.
    """
    for group in words.asked([*words.roles.message.of("group", "country")]):
        if cue := words.before(group, ["excluding"], "in|of|the|from|at|based|located|a|an"):
            words.place([cue])


def _in_two(call: Call, roles: Roles) -> Iterator[list[tuple[ListWording, str]]]:
    """Yield each way to read the message as two facts: "who joined this year and has more than 80 hours"."""
    message, model = roles.message, shipped_models().subjects
    first = message.focus.tokens[0].start if message.focus.tokens else 0
    for joint in list(_JOINT.finditer(message.plain, first))[:_MOST_JOINTS]:
        edges = ((first, joint.start()), (joint.end(), len(message.text)))
        found = [likeliest(model.chances(message.part(*each), call.company.encoder)) for each in edges]
        (one, _), (other, _) = found
        if one != other and all(name not in _NO_FACT and chance >= _SURE_OF_A_PIECE for name, chance in found):
            yield [(ListWording(roles, *edge), name) for edge, (name, _) in zip(edges, found, strict=True)]


def _as_typed(message: Message, stretches: list[Stretch]) -> list[str]:
    """The text of the stretches as it was typed, with neighbouring ones joined."""
    runs: list[list[int]] = []
    for each in sorted(stretches, key=lambda stretch: stretch.start):
        if runs and each.start - runs[-1][1] <= 1:
            runs[-1][1] = max(each.end, runs[-1][1])
        else:
            runs.append([each.start, each.end])
    return [message.text[start:end][:80] for start, end in runs]


def ticket_calls(call: Call, request: Request, roles: Roles, thread: Thread) -> list[PlannedCall]:
    words, group = ListWording(roles, 0, len(roles.message.text)), ListRequest()
    given: dict[str, Any] = (
        dict(thread.calls[0].arguments) if request.question != roles.message.asked and thread.calls else {}
    )
    for cue in words.take("closed", "in_progress", "any"):
        given["status"] = cue.value
    for cue in words.take("newest", "oldest", "highest"):
        given["order"] = "lowest" if cue.value == "newest" else "highest"
    bounds = words.bounds(takes_a_plain_amount=False)
    days = {"days": 1, "weeks": 7, "months": 30}.get(bounds.pop("unit", ""))
    is_applied = bool(days) and bounds.keys() <= {"more_than", "at_least"}
    if bounds and days:
        given["older_than_days"] = max(bounds.values()) * days
    set_group(call, group, words, thread)
    if "department" in group.filters:
        given["departments"] = group.filters.pop("department")
    narrowing, _ = words.left_over([])
    if narrowing or group.filters or group.without or group.leader not in (None, "me") or (bounds and not is_applied):
        raise NotCovered("I can narrow the tickets by status, by department and by a least age, and by nothing else.")
    request.typed = {}
    return [planned("list_hr_tickets", **given)]


def set_window(request: Request, roles: Roles) -> None:
    """The stretch of the calendar in which dates are sought."""
    found = roles.asked(periods_of(roles.message, "ahead"))
    if (
        request.length
        and not ListWording(roles, 0, len(roles.message.text), list(found)).amounts()
        and roles.message.lengths
    ):
        request.length = None  # "in the next few weeks"
    margin = relativedelta(days=7)
    found = [
        replace(p, first=p.first - margin, last=p.last + margin) if p.shape in ("feast", "day") else p for p in found
    ]
    request.periods = [Days(first=each.first, last=each.last, shape="month") for each in found] or request.periods
