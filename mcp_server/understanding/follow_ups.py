"""What a request takes over from the conversation: whom it is about, its days, and what was supposed."""

import re
from dataclasses import replace

from core.text.grammar import any_of, holds
from mcp_server.call import Call
from mcp_server.understanding.calls import facts_taken
from mcp_server.understanding.catalog import FIGURES, intents
from mcp_server.understanding.figures.asides import ruled_out
from mcp_server.understanding.figures.positions import A_VERB, marks
from mcp_server.understanding.intent_choice import Candidate, Choice, opens_a_follow_up
from mcp_server.understanding.message import Message
from mcp_server.understanding.request_changes import BOOKINGS, CHANGE, requests_of
from mcp_server.understanding.thread import Request, Thread

GOES_ON = 0.35
_CHECKS = ("time_off", "work_abroad")
_LONGEST_ELLIPSIS, _LONGEST_FRAGMENT = 9, 2  # words


def leans_back(message: Message, goes_on: float) -> bool:
    is_brief = message.word_count <= _LONGEST_ELLIPSIS
    return goes_on >= GOES_ON or (is_brief and (opens_a_follow_up(message) or holds("as_well", message.plain)))


def as_meant(call: Call, choice: Choice, thread: Thread) -> Choice:
    """The choice of intent, corrected by whether the request under discussion has been submitted.

    The same words correct a preview or a check before Confirm is pressed, and change the request after it.
    """
    best, last, made = choice.ranked[0], thread.last, thread.latest(*BOOKINGS, CHANGE) or Request()
    rivals = {each.intent.name for each in choice.ranked[:2]}
    if not (CHANGE in rivals or made.in_talk):
        return choice
    name, said, text, goes_on = best.intent.name, best.said, best.message.plain, choice.goes_on
    is_another = bool(re.match(rf"\W*{any_of('adds_a_question')}", text) or holds("as_well", text)) and not said.edit
    is_an_order = best.message.says("asked_by", name)
    # "Make it 9 to 11 November", with a question about the balance in between.
    corrects = holds("takes_back", text) and [days.shape for days in said.periods] == ["range"]
    corrects &= "person" in best.intent.takes
    if CHANGE in rivals and name in (CHANGE, last.intent) and _is_not_submitted(call, best, last):
        return replace(choice, ranked=[Candidate(intents()[last.intent], best.message, 1.0)], goes_on=1.0)
    if name == CHANGE and is_another and said.periods and not is_an_order:
        name = BOOKINGS[0]
    elif made.in_talk and thread.latest(*BOOKINGS, *_CHECKS, CHANGE) is made and (name in BOOKINGS or corrects):
        follows = goes_on >= 0.5 and said.typed.keys() & {"periods", "length"} and not (is_an_order or is_another)
        edits = said.edit or said.shift or holds("in_its_place", text)
        name = CHANGE if (follows or edits) and not said.countries else name
    if name == best.intent.name:
        return choice
    return replace(choice, ranked=[Candidate(intents()[name], best.message, 1.0)])


def asked_again(together: list[Request], choice: Choice) -> list[Request]:
    """Those of the last message's requests that a follow-up repeats, as "same for Kevin" or "both for 2024" does."""
    best = choice.ranked[0]
    message = best.message
    if not together or choice.goes_on < 0.5 or message.of("metric"):
        return []
    if best.intent.name == FIGURES and (message.of("group") or holds("once_more", message.plain)):
        return [request for request in together if request.intent == FIGURES]
    of_a_person = [request for request in together if intents()[request.intent].only_reads_a_record]
    return of_a_person if best.said.typed.keys() == {"people"} else []


def _is_not_submitted(call: Call, change: Candidate, last: Request) -> bool:
    """Whether what is to be changed is only the last check or preview."""
    text = change.message.plain
    if change.said.number or last.submitted or holds("submitted", text):
        return False
    if holds("points_at_it", text):
        return last.intent in (*BOOKINGS, *_CHECKS)
    return last.intent in BOOKINGS and not requests_of(call, next(iter(last.people), None), None)


def whole_request(candidate: Candidate, goes_on: float, thread: Thread, same_message: bool) -> Request:
    intent, said, message = candidate.intent, candidate.said, candidate.message
    earlier = thread.latest(intent.name, *intent.continues)
    has_its_scope = message.of("group") or holds("all_of_us", message.plain)
    is_apart = same_message and intent.name == FIGURES and message.of("metric") and has_its_scope
    if (
        earlier is None
        or (is_apart and not holds("points_back", message.plain))
        or not _amends(candidate, earlier, goes_on, thread)
    ):
        people = _subject(message, said, thread)
        same_case = same_message or leans_back(message, goes_on) or holds("supposes", message.plain)
        same_case |= holds("points_back", message.plain) and not holds("as_it_stands", message.plain)
        supposed = thread.last.what_if if same_case and people == thread.last.people else {}
        supposed = supposed and (thread.last.with_its_unit(said).what_if or supposed)
        is_unclear = said.unclear_days and said.edit != "adds"  # "as well", with no days to add them to
        changes: dict[str, object] = {"people": people, "what_if": said.what_if or supposed, "unclear_days": is_unclear}
        if in_talk := next((each.periods[0] for each in thread.requests[:2] if each.periods), None):  # "the 28th"
            is_same = holds("same_days", message.plain)
            periods = [
                each.beside(in_talk) if is_same or each.leaves_open == "month" else each for each in said.periods
            ]
            changes["periods"] = periods or [in_talk] * is_same
            changes["unclear_days"] = is_unclear and not (is_same and said.keeps == ("whole", 1, "week"))
        return said.model_copy(update=changes)
    if goes_on >= GOES_ON:  # "Thursday, I meant"
        said = said.model_copy(update={"periods": [period.in_an_open_week() for period in said.periods]})
    if "length" not in facts_taken(intent) or "weeks" in intent.takes:  # it has a first day and no last
        said = said.model_copy(update={"new_end": None})
    if _names_the_day_of_a_balance(candidate, earlier):
        said = said.model_copy(update={"periods": [*earlier.periods, *said.periods]})
    if earlier.intent != intent.name:  # another intent's options mean nothing here
        shared = facts_taken(intent)
        earlier = earlier.model_copy(update={"terms": {s: v for s, v in earlier.terms.items() if s in shared}})
    if holds("as_it_stands", message.plain) and not said.what_if:
        earlier = earlier.model_copy(update={"what_if": {}})
    people = said.people
    if people and earlier.awaiting and len(earlier.people) > 1:  # one of two names was ambiguous
        people = [*(each for each in earlier.people if re.search(r"\d", each)), *people]
    elif (
        not people
        and earlier.people
        and not earlier.awaiting
        and message.speaks_for_self
        and "employee" not in intent.takes
    ):
        people = ["me"] if goes_on >= GOES_ON or not holds("points_back", message.plain) else []
    amended = earlier.amended_by(said.model_copy(update={"people": people, "question": earlier.question}))
    return amended.model_copy(update={"submitted": None})


def _names_the_day_of_a_balance(candidate: Candidate, earlier: Request) -> bool:
    """Whether its one day is no other absence, as in "what would that leave me on the 30th?"."""
    said = candidate.said
    if "after_time_off" not in candidate.intent.takes or not holds("points_back", candidate.message.plain):
        return False
    is_one_day = len(earlier.periods) == 1 and [days.shape for days in said.periods] == ["day"] and not said.length
    return is_one_day and said.periods[0].first >= earlier.periods[0].last > earlier.periods[0].first


def _amends(candidate: Candidate, earlier: Request, goes_on: float, thread: Thread) -> bool:
    said, message = candidate.said, candidate.message
    is_last, points_back = earlier is thread.last, holds("points_back", message.plain)
    if FIGURES in (earlier.intent, said.intent):
        may_change = is_last or (points_back and earlier in thread.requests[:2])
        return goes_on >= GOES_ON or (may_change and _changes_a_figure(message, leans_back(message, goes_on)))
    stands_apart = earlier.intent != said.intent and not (candidate.intent.asked_by or points_back or said.periods)
    if (stands_apart and holds("as_it_stands", message.plain)) or holds("takes_no_leave", message.plain):
        return False
    changes_it = earlier.awaiting or said.edit or said.keeps or _names_the_day_of_a_balance(candidate, earlier)
    if goes_on >= GOES_ON or (is_last and changes_it):
        return True
    lacks_days = not said.periods or said.periods[0].leaves_open is not None or said.new_end is not None
    if points_back and [days.shape for days in said.periods] == ["month"] and earlier.periods and not said.length:
        lacks_days = said.periods[0].first <= earlier.periods[0].first <= said.periods[0].last  # "those October days"
    if earlier.intent != said.intent:  # "book it", "what would I have left after that?"
        about_another = bool(said.people) and said.people != earlier.people and not points_back
        return lacks_days and not (about_another or said.number or (said.length and not points_back))
    if any(not (said.has(fact) or message.of(fact)) for fact in candidate.intent.needs):
        return True
    if candidate.intent.takes[1:2] in (["absence"], ["trip"]):
        is_partial = lacks_days or ("trip" in candidate.intent.takes and not said.countries)
        return is_partial and (points_back or leans_back(message, goes_on) or (is_last and bool(said.typed)))
    leaves_open = said.periods and said.periods[0].leaves_open and opens_a_follow_up(message)
    is_a_fragment = said.typed and message.word_count <= _LONGEST_FRAGMENT and not said.people  # "401k match?"
    return is_last and bool(leaves_open or is_a_fragment or leans_back(message, goes_on))


def _changes_a_figure(message: Message, leans: bool) -> bool:
    leans = leans or any(link.value == "points_back" for link in message.of("marker"))
    leans = leans or (holds("leaves_out_what_is_counted", message.plain) and not message.periods)
    leans = leans or bool(
        ruled_out(message) or (holds("stands_for_a_group", message.plain) and not message.of("group"))
    )
    restates = message.plain.lstrip().startswith("as a ") or marks(message, "in_numbers")
    if message.of("metric") and not restates:
        stands_alone = any(t.word in ("#year", "<past>") for t in message.tokens) and message.of("group", "dimension")
        is_bare = not (message.of("group", "dimension") or message.periods or message.unplaced[1:])
        return (leans and not stands_alone) or (is_bare and all(link.score == A_VERB for link in message.of("metric")))
    return leans or bool(message.of("metric")) or not any(link.value == "counted" for link in message.of("metric_cue"))


def _subject(message: Message, said: Request, thread: Thread) -> list[str]:
    if said.people or message.speaks_for_self:
        return said.people
    if message.says("whose", "same"):
        return next((request.people for request in thread.requests if request.people not in ([], ["me"])), [])
    return thread.last.people


def is_about_someone_unnamed(candidate: Candidate, request: Request) -> bool:
    message = candidate.message
    if "person" not in candidate.intent.takes or candidate.said.people:
        return False
    if message.says("whose", "same") and not message.speaks_for_self:
        goes_on = request.question != candidate.said.question  # the "she" of "and if she comes early?" is the baby
        return not (request.people or goes_on)
    speaks = any(link.value in ("own", "asker") and link.text[:2].lower() != "my" for link in message.terms("whose"))
    return bool(candidate.roles.stretches("other")) and not speaks
