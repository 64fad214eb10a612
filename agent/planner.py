"""The built-in planner: the last provider in every chain, and the only one when there is no key.

The server has read the message. This makes the calls that the reading names, and ends with their results.
"""

from agent.loop import BUILT_IN, MAX_CALLS_PER_STEP
from agent.turn import Reply, ToolCall, Turn
from core.envelope import Envelope
from core.reading import PlannedCall, ReadQuestion
from core.wording import listed

TICKET_OFFER = "Open a ticket about this"


class Planner:
    async def next_step(self, turn: Turn) -> Reply:
        parts = turn.links.reading.parts
        if not parts:
            text = "The tool server is an older release that cannot read messages for me. Please upgrade it."
            return Reply(BUILT_IN, text=text, status="error")
        # A model that failed halfway may already have made some of these calls.
        if missing := [call for part in parts for call in _wanted(part, turn) if turn.result_of(call) is None]:
            calls = [ToolCall(call.name, call.arguments) for n, call in enumerate(missing) if call not in missing[:n]]
            return Reply(BUILT_IN, calls=tuple(calls[:MAX_CALLS_PER_STEP]))
        answers = [_results(part, turn) for part in parts]
        answers = [results for n, results in enumerate(answers) if results not in answers[:n]]
        offers = [offer for part in parts for offer in part.suggestions]
        if any(
            results[0].status in ("abstained", "related") and part.calls and part.intent != "figures"
            for part, results in zip(parts[-1:], answers[-1:], strict=True)
        ):
            offers.append(TICKET_OFFER)
        return Reply(BUILT_IN, parts=tuple(answers), suggestions=tuple(offers))


def _wanted(part: ReadQuestion, turn: Turn) -> list[PlannedCall]:
    second_try = [part.otherwise] if part.otherwise and (part.unused or _found_nothing(part, turn)) else []
    return part.calls + second_try + [call for call in (part.before, part.beside) if call]


def _found_nothing(part: ReadQuestion, turn: Turn) -> bool:
    results = [turn.result_of(call) for call in part.calls]
    return all(r and (r.status in ("abstained", "related") or r.data.get("calculated") is False) for r in results)


def _for_another_place(part: ReadQuestion, turn: Turn) -> Envelope | None:
    """The policy of a place that the question names, where a tool can speak only of the person's own."""
    found = (turn.result_of(call) for call in (part.otherwise, part.beside) if call)
    has_verdict = any(result and result.verdict for result in map(turn.result_of, part.calls))
    return next((one for one in found if one and one.data.get("elsewhere") and not has_verdict), None)


def _results(part: ReadQuestion, turn: Turn) -> tuple[Envelope, ...]:
    results = [part.reply] if part.reply else [result for call in part.calls if (result := turn.result_of(call))]
    second_try = turn.result_of(part.otherwise) if part.otherwise and _found_nothing(part, turn) else None
    if second_try and second_try.status != "abstained" and results[0].status != second_try.status:
        return (second_try,)
    beside = turn.result_of(part.beside) if part.beside else None
    if part.unused and (of_a_place := _for_another_place(part, turn)):
        return (of_a_place,) if _found_nothing(part, turn) else (*results, of_a_place)
    if beside and beside.status == "clarify" and (part.unused or results[0].status == "abstained"):
        return (beside,)
    if beside and beside.status == "answered":
        if part.reply or results[0].status in ("clarify", "abstained", "refused"):
            return (beside,)
        cited = {citation.id for result in results for citation in result.citations}
        results += [beside] * (beside.citations[0].id not in cited or not results[0].verdict)
    before = turn.result_of(part.before) if part.before else None
    if before and before.status == results[0].status == "answered" and not (part.not_supposed or part.unused):
        return (before, *results)
    if part.not_supposed and results[0].status == "answered":
        lead = f"I can't work out “{part.not_supposed}”. This is how things stand on the record:"
        return (results[0].model_copy(update={"status": "related"}).with_note(lead, first=True), *results[1:])
    if part.unused and results[-1].status not in ("refused", "error", "clarify"):
        unused = listed([f"“{words}”" for words in dict.fromkeys(part.unused)])
        if part.intent == "policy":
            note = f"I can't check {unused} against a record, so I can only go by the policy text."
            results[0] = results[0].with_note(note, first=True)
        else:
            results[-1] = results[-1].with_note(f"Not used for this answer: {unused}.")
    return tuple(results)
