"""Builds the final reply after a model has run: its checked text, the tools' own text, or None for the planner."""

import json
from collections.abc import Sequence

from agent.check import CheckedAnswer, check_answer
from agent.check.draft import Claim
from agent.check.evidence import only_quotes
from agent.check.present import passage_blocks, supporting_words, words_of
from agent.check.words import terms
from agent.compose import LONGEST_POLICY_ANSWER
from agent.loop import BUILT_IN
from agent.planner import TICKET_OFFER
from agent.providers.question_state import CompletedCall, QuestionState
from agent.providers.shortlist import TOOLS
from agent.providers.vetting import echoes_the_model
from agent.turn import Reply
from core.blocks import Block
from core.envelope import Envelope, Status
from core.markdown import escape

MOST_ROUNDS = 5
MOST_SHOWN = 6
BY_THE_PLANNER = "The built-in planner wrote this, in place of the model."
_NOT_COVERED = "I couldn't find this in the {}, so I won't guess. HR can tell you."
_ONLY_PASSAGES = "I couldn't put this into words that I could confirm. These passages bear on it:"
_TOOLS_OWN = "The words are the tools' own."
_NOT_COUNTED = "The figure takes no account of these words in your question: “{}”."
_ANOTHER_READING = "I can read the question in two ways, and they come out differently. This is the other:"
_CAN_BE_RETRIED = (
    "run_sql",
    "get_metric",
    "explain_change",
    "correlate_metrics",
    "describe_group",
    "get_people_report",
    "get_metric_definition",
)
_STOPS = ("refused", "clarify")
_KEPT_FOR_NOTES = 260  # characters


def wants_reading(reply: Reply, made: Sequence[Envelope]) -> bool:
    """Whether a model could improve the planner's answer: it is a search, combines several results or found nothing."""
    if any(r.action or r.data.get("concern") or "approved" in r.data or r.status in _STOPS for r in reply.results):
        return False
    found_nothing = any(result.status == "abstained" and result in made for result in reply.results)
    return found_nothing or len(reply.results) > 1 <= len(made) or any("passages" in r.data for r in reply.results)


def needs_no_words(state: QuestionState) -> bool:
    """Whether the turn should end now, with the tools' text and none from a model.

    That is so after a preview, a refusal, a clarifying question or a reported concern, and after too many rounds or
    failed queries.
    """

    def is_final(made: CompletedCall) -> bool:
        result, name = made.result, made.call.name
        stops = result.status == "refused" or (result.status == "clarify" and name not in _CAN_BE_RETRIED)
        return bool(result.action or result.data.get("concern") or (stops and name != "run_sql"))

    made = state.made()
    failed_queries = sum(each.call.name == "run_sql" and each.result.status != "answered" for each in made)
    rounds = sum(past.reply.provider != BUILT_IN for past in state.turn.rounds)
    return any(map(is_final, made)) or failed_queries > 1 or rounds >= MOST_ROUNDS


def without_models(state: QuestionState, note: str) -> Reply | None:
    """A reply from the results gathered before every model failed; None if the planner would do better."""
    found = _worth_showing(state.made(by_models_only=True), state)
    if all(map(_is_a_lookup, found)) or _sure_findings(state) or _words_left_out(state, found):
        return None
    return _in_the_tools_words(state, found, BUILT_IN, note)


def conclude(state: QuestionState, model: str) -> Reply | None:
    """The final reply of a turn that a model ended; None hands the question to the planner."""
    if concern := next((made for made in reversed(state.made()) if made.result.data.get("concern")), None):
        return _in_the_tools_words(state, [concern], BUILT_IN, None)
    if any("approved" in made.result.data for made in state.planned()):
        return None  # HR's answer to the asker's own words is given as it was approved
    theirs, sure = _worth_showing(state.made(by_models_only=True), state), _sure_findings(state)
    if any(made.result.status != "answered" for made in sure) and not any(made.result.action for made in theirs):
        return None
    if any(made.result.status != "answered" for made in theirs):
        # The planner's calls got an answer, so the model's failed through its own mistake.
        if sure and not any(made.result.action or made.result.status == "refused" for made in theirs):
            return None
        return _in_the_tools_words(state, theirs + sure, model, f"{model} chose the tools. {_TOOLS_OWN}")
    checked = _rechecked_draft(state)
    found = _deduplicated(theirs + sure)
    left_out = _words_left_out(state, theirs)
    if left_out and (checked is None or terms(" ".join(claim.written for claim in checked.kept)) & terms(left_out)):
        return None
    if checked and checked.kind == "answer":
        caution = _NOT_COUNTED.format(escape(left_out)) if left_out else ""
        return _in_the_models_words(state, _results_used(found, checked, state), model, checked, caution)
    if checked and checked.kind != "nothing" and not sure:
        return _without_an_answer(state, model, checked)
    return _without_words(state, found, checked)


def _rechecked_draft(state: QuestionState) -> CheckedAnswer | None:
    """The model's draft, checked again if more calls were made after it was written."""
    checked = state.draft and state.draft[1]
    if checked is None or len(checked.evidence.results) == len(state.turn.results):
        return checked
    again = check_answer(checked.text, state.evidence())
    for claim, before in zip(again.claims, checked.claims, strict=False):
        claim.faults += before.faults  # a fault stays even if a later result happens to match
    return again


def _sure_findings(state: QuestionState) -> list[CompletedCall]:
    return [made for made in _worth_showing(state.planned(sure_only=True), state) if made.result.status != "abstained"]


def _is_a_lookup(made: CompletedCall) -> bool:
    return made.call.name in TOOLS["lookups"]


def _is_planned(made: CompletedCall, state: QuestionState) -> bool:
    return any(made.result is each.result for each in state.planned())


def _deduplicated(made: Sequence[CompletedCall]) -> list[CompletedCall]:
    return list({each.result.summary: each for each in made}.values())


def _worth_showing(made: Sequence[CompletedCall], state: QuestionState) -> list[CompletedCall]:
    """The results to show the user, with previews, refusals and verdicts first.

    Leaves out errors, unanswered calls that were retried, and policy passages, which are shown only where cited.
    """
    kept = []
    for position, each in enumerate(made):
        result, later = each.result, made[position + 1 :]
        was_retried = each.call.name in _CAN_BE_RETRIED and any(other.call.name in _CAN_BE_RETRIED for other in later)
        is_unanswered = result.status not in ("answered", "confirm")
        if only_quotes(result) or result.status == "error" or (each.call.name == "get_clause"):
            continue
        if not is_unanswered or not (
            was_retried or (echoes_the_model(result.summary, state) and result.status != "refused")
        ):
            kept.append(each)
    others = [each for each in kept if not _is_a_lookup(each) or _is_planned(each, state)]
    found = _deduplicated(others or [each for each in kept[-1:] if each.call.name != "describe_schema"])[-MOST_SHOWN:]
    return sorted(
        found, key=lambda each: (not each.result.action, each.result.status != "refused", not each.result.verdict)
    )


def _results_used(found: list[CompletedCall], checked: CheckedAnswer, state: QuestionState) -> list[CompletedCall]:
    """The results to show with the model's text: those whose figures it uses, plus verdicts and sure results."""
    sure = [made.result.summary for made in _sure_findings(state)]
    uses = {made.result.summary: checked.uses_of(made.result) for made in found}
    kept = [made for made in found if uses[made.result.summary] or made.result.verdict or made.result.summary in sure]
    is_policy = any(claim.cited for claim in checked.kept)
    if not kept or not (is_policy or any(uses.values())):  # unclear which results the text uses, so keep them all
        kept = [made for made in found if not (is_policy and _is_a_lookup(made))]

    def place(made: CompletedCall) -> tuple[bool, bool, bool, int]:
        is_minor = 2 * uses[made.result.summary] <= max(uses.values())
        return (
            _is_superseded(made, found, state, checked),
            is_minor,
            not made.result.verdict,
            -uses[made.result.summary],
        )

    return sorted(kept, key=place)


def _is_superseded(
    made: CompletedCall, shown: Sequence[CompletedCall], state: QuestionState, checked: CheckedAnswer | None
) -> bool:
    """Whether the planner's sure call gives way to a model's call that disagrees with it and is used more."""
    theirs = [each.result for each in state.made(by_models_only=True)]
    sure = [each.result for each in _sure_findings(state)]
    if made.result not in sure or made.result in theirs:
        return False
    alike = _CAN_BE_RETRIED if made.call.name in _CAN_BE_RETRIED else (made.call.name,)
    rivals = [each.result for each in shown if each.call.name in alike and each.result not in sure]
    used = checked.uses_of(made.result) if checked else 0
    return any(
        _disagree(made.result, rival) and (not used or (checked is not None and checked.uses_of(rival) > used))
        for rival in rivals
    )


def _words_left_out(state: QuestionState, found: Sequence[CompletedCall]) -> str:
    """Words of a metric question that the planner could not interpret and that the model's calls also ignore."""
    calls = [made.call for made in found if made.call.name in ("get_metric", "describe_group")]
    is_a_figure = any(part.intent == "figures" for part in state.plan.reading.parts)
    if not (state.plan.gives_up and is_a_figure) or not calls or len(calls) < len(found):
        return ""
    links_json = json.dumps([link.model_dump() for link in state.turn.links.links], ensure_ascii=False).casefold()
    for arguments in (call.arguments for call in calls):
        filters = arguments.get("filters") if isinstance(arguments.get("filters"), dict) else {}
        values = [value for values in (filters or {}).values() for value in values]
        values += [arguments[name] for name in ("metric", "group_by", "leader") if name in arguments]
        if any(str(value).casefold() not in links_json and value != "headcount" for value in values):
            return ""
    unplaced = state.turn.links.unplaced
    return " ".join(span.text for span in unplaced if terms(span.text) - terms(found[0].result.summary))


def _annotated_results(
    shown: Sequence[CompletedCall], state: QuestionState, checked: CheckedAnswer | None = None
) -> tuple[Envelope, ...]:
    """The results, with a note that shows any SQL the model wrote or marks an alternative reading of the question."""

    def annotated(made: CompletedCall) -> Envelope:
        result = made.result
        if made is not shown[0] and _is_superseded(made, shown, state, checked):
            return result.with_note(_ANOTHER_READING, first=True)
        if made.call.name != "run_sql" or result.status != "answered" or _is_planned(made, state):
            return result
        query = " ".join(str(made.call.arguments["sql"]).split())
        return result.with_blocks(
            [*result.blocks, Block("note", f"A language model wrote the query:\n\n```sql\n{query}\n```")]
        )

    if shown and not any(_is_planned(made, state) for made in shown):  # lets the planner take a follow-up
        state.turn.memory["made"] = {"name": shown[0].call.name, "arguments": shown[0].call.arguments}
    return tuple(map(annotated, shown))


def _disagree(first: Envelope, second: Envelope) -> bool:
    return (first.verdict, first.value, first.table) != (second.verdict, second.value, second.table)


def _in_the_tools_words(state: QuestionState, shown: Sequence[CompletedCall], provider: str, note: str | None) -> Reply:
    return Reply(provider, results=_annotated_results(_deduplicated(shown), state), note=note)


def _in_the_models_words(
    state: QuestionState, found: list[CompletedCall], model: str, checked: CheckedAnswer, caution: str
) -> Reply:
    """A reply with the model's text first, then the tools' verdicts and tables, then the cited clauses."""
    results, words = _annotated_results(found, state, checked), words_of(checked)
    quoted = supporting_words(checked, checked.kept, LONGEST_POLICY_ANSWER - len(words.text) - _KEPT_FOR_NOTES)
    note = f"Worded by {model}, and checked against the tools' results."
    note += " What I could not confirm is left out." * (checked.kept != checked.claims)
    shown = list(results) or [Envelope(status="answered", summary="")]
    shown[0] = shown[0].with_blocks([words, *shown[0].blocks])
    shown[-1] = shown[-1].with_blocks([*shown[-1].blocks, *passage_blocks(quoted), Block("note", caution)])
    citations = (*quoted, *(citation for result in results for citation in result.citations))
    uses = [checked.uses_of(made.result) for made in found]  # the most used results give the reply's value and verdict
    results = tuple(result for result, used in zip(results, uses, strict=True) if 2 * used > max(uses)) or results
    return Reply(model, results=results, shown=tuple(shown), status="answered", citations=citations, note=note)


def _without_words(state: QuestionState, found: list[CompletedCall], checked: CheckedAnswer | None) -> Reply | None:
    """A reply for when the model's text is unusable: the tools' results and the passages that it cited."""
    claims: list[Claim] = checked.claims if checked else []
    applied = {citation.id for made in found for citation in made.result.citations}
    claims = [claim for claim in claims if set(claim.cited) - applied]
    findings = [made for made in found if not _is_a_lookup(made) or _is_planned(made, state)]
    is_planners = not claims and all(_is_planned(made, state) for made in findings)
    if is_planners and (findings or not found or any(made.result.citations for made in state.planned())):
        return None
    results = _annotated_results(findings if claims else found, state)
    if checked and claims and not checked.evidence.finds_no_policy:
        quoted = supporting_words(checked, claims, LONGEST_POLICY_ANSWER - _KEPT_FOR_NOTES)
        blocks = [Block("details", _ONLY_PASSAGES), *passage_blocks(quoted)]
        results += (Envelope.of(blocks, status="related", citations=quoted),)
    return Reply(BUILT_IN, results=results, note=_TOOLS_OWN) if results else None


def _without_an_answer(state: QuestionState, model: str, checked: CheckedAnswer) -> Reply | None:
    """The reply when the model abstained, asked a question or made small talk; None if the planner should answer."""
    words = (Envelope.of([words_of(checked)], status="answered"),) if checked.kept else ()
    read = checked.evidence.results
    if checked.kind == "abstention":
        unread = [made for made in state.planned() if made.result.status == "answered" and made.result not in read]
        if not read or unread:  # only a model that has looked may say that nothing is there
            return None
        text = _NOT_COVERED.format("current policies" if all(map(only_quotes, read)) else "policies or the data")
        if contact := next((result.data["contact"] for result in read if "contact" in result.data), None):
            text = text.replace("HR can tell you.", contact)
        note = f"{model} read what the tools found."
        return Reply(
            model, shown=words, text=None if words else text, status="abstained", suggestions=(TICKET_OFFER,), note=note
        )
    is_foreign = any(part.intent == "other_language" for part in state.plan.reading.parts)
    may_ask = checked.kind == "question" and not any(made.result.status == "answered" for made in state.planned())
    is_small_talk = not read and (state.plan.is_small_talk or (is_foreign and "?" not in state.turn.question))
    if not (is_small_talk or (may_ask and not (state.plan.is_sure and not state.plan.calls))):
        return None
    status: Status = "answered" if is_small_talk else "clarify"
    return Reply(model, shown=words, status=status, suggestions=state.plan.suggestions, note=f"Worded by {model}.")
