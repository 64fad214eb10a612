"""How a turn that a model took part in ends: with its words, with the tools' own, or back with the planner."""

import json
from collections.abc import Sequence
from dataclasses import replace

from agent.check import Checked, check_answer, present
from agent.check.evidence import only_quotes, passages_of
from agent.check.words import terms
from agent.loop import BUILT_IN
from agent.planner import TICKET_OFFER
from agent.providers.memory import remember
from agent.providers.shortlist import TOOLS
from agent.providers.vetting import echoes_the_model
from agent.providers.work import Made, Work
from agent.turn import Reply, ToolCall
from core.blocks import Block
from core.envelope import Envelope, Status
from core.markdown import escape

MOST_ROUNDS = 5
MOST_SHOWN = 6
BY_THE_PLANNER = "The built-in planner wrote this, in place of the model."
_NOT_COVERED = "I couldn't find this in the {}, so I won't guess. HR can tell you."
_TOOLS_OWN = "The words are the tools' own."
_NOT_COUNTED = "The figure takes no account of these words in your question: “{}”."
_NOT_MENTIONED = "The quoted text does not itself say “{}”: that it applies is the model's reading."
_TWO_READINGS = "I can read the question in two ways, and they come out differently."
_CAN_BE_RETRIED = ("run_sql", "get_metric", "correlate_metrics", "describe_group", "get_metric_definition")


def needs_no_words(work: Work) -> bool:
    """A preview, a refusal, a question back or a route to help is shown as the tool wrote it, and ends the turn."""

    def is_final(made: Made) -> bool:
        result, name = made.result, made.call.name
        stops = result.status == "refused" or (result.status == "clarify" and name not in _CAN_BE_RETRIED)
        return bool(result.action or result.data.get("concern") or (stops and name != "run_sql"))

    made = work.made()
    failed_queries = sum(each.call.name == "run_sql" and each.result.status != "answered" for each in made)
    return any(map(is_final, made)) or failed_queries > 1 or len(work.turn.rounds) >= MOST_ROUNDS


def second_opinion(work: Work) -> tuple[ToolCall, ...]:
    """The planner's calls that the model did not make. They cost no tokens, and show what it missed or misread."""
    if any(past.reply.provider == BUILT_IN for past in work.turn.rounds):
        return ()
    previewed = any(result.action for result in work.turn.results)
    writes = {spec.name for spec in work.turn.tools if spec.writes}
    return tuple(
        call for call in work.plan.calls if not work.result_of(call) and not (previewed and call.name in writes)
    )


def without_models(work: Work, note: str) -> Reply | None:
    """What was gathered before the last model failed, if the planner has no reading of its own."""
    shown = _worth_showing(work.made(), work)
    if all(map(_is_a_lookup, shown)) or _has_a_reading(work) or _words_left_out(work, shown):
        return None
    return _in_the_tools_words(work, shown, BUILT_IN, note)


def conclude(work: Work, model: str, checked: Checked | None) -> Reply | None:
    """`checked` are the model's words, if it wrote any that passed. None hands the question to the planner."""
    if concern := next((made for made in reversed(work.made()) if made.result.data.get("concern")), None):
        return _in_the_tools_words(work, [concern], BUILT_IN, None)
    found = _worth_showing(work.made(by_models_only=True), work)
    planned = work.planned()
    missed = [made for made in _worth_showing(planned, work) if not _is_covered(made, found)]
    if not _all_answered(found):  # a stop that the planner gets past is of the model's own making
        gets_past = missed or (planned and _all_answered(planned) and not any(made.result.action for made in found))
        return None if gets_past else _as_the_tools_wrote(work, found, model)
    if not _all_answered(missed):
        return None
    if {made.call.name for made in missed} & {made.call.name for made in found}:
        return _with_both_readings(work, missed + found)
    if missed and checked:  # the words have to hold against these results too
        again = check_answer(checked.text, work.evidence())
        checked = again if checked.kind == "answer" and not again.faults else None
    return _with_findings(work, missed + found, model, checked)


def _with_findings(work: Work, found: list[Made], model: str, checked: Checked | None) -> Reply | None:
    left_out = _words_left_out(work, found)
    if left_out and (checked is None or terms(checked.text) & terms(left_out)):
        return None
    if checked and checked.kind == "answer":
        borrowed = _words_borrowed(work, checked)
        if borrowed and not found and any(made.result.status == "abstained" for made in work.planned()):
            return None  # the policies never mention the topic, and a clause about something else does not cover it
        cautions = [_NOT_COUNTED.format(escape(left_out))] * bool(left_out)
        cautions += [_NOT_MENTIONED.format(escape(borrowed))] * bool(borrowed)
        return _in_the_models_words(work, found, model, checked, "".join(f"\n\n{each}" for each in cautions))
    if checked and not (found and _has_a_reading(work)):
        return _without_an_answer(work, model, checked)
    if checked is None and _is_beside_the_point(work, found):
        return None
    quoted = [made for made in work.made(by_models_only=True) if only_quotes(made.result) and made.result.citations]
    shown = found + [made for made in quoted if made.result.status == "answered"][-1:]
    return _in_the_tools_words(work, shown, BUILT_IN, _TOOLS_OWN) if found else None


def _is_beside_the_point(work: Work, found: list[Made]) -> bool:
    """With no words to tie it to the question, a record is a worse answer than the passages that search found."""
    if _has_a_reading(work) or any(made.result.verdict or made.result.value is not None for made in found):
        return False
    searched = {made.result.status for made in work.planned()}
    return "answered" in searched or ("related" in searched and all(map(_is_a_lookup, found)))


def _as_the_tools_wrote(work: Work, found: list[Made], model: str) -> Reply:
    return _in_the_tools_words(work, found, model, f"{model} chose the tools. {_TOOLS_OWN}")


def _all_answered(made: Sequence[Made]) -> bool:
    return all(each.result.status == "answered" for each in made)


def _has_a_reading(work: Work) -> bool:
    return any(call.name not in TOOLS["always"] for call in work.plan.calls)


def _is_a_lookup(made: Made) -> bool:
    return made.call.name in TOOLS["lookups"]


def _is_planned(made: Made, work: Work) -> bool:
    return any(call.name == made.call.name for call in work.plan.calls)


def _worth_showing(made: Sequence[Made], work: Work) -> list[Made]:
    """Findings, and the stops that nothing later got past. Passages are shown only where they are cited."""
    kept = []
    for position, each in enumerate(made):
        result, later = each.result, made[position + 1 :]
        got_past = any(other.call.name == each.call.name for other in later) and each.call.name in _CAN_BE_RETRIED
        is_a_stop = result.status not in ("answered", "confirm")
        if only_quotes(result) or result.status == "error" or (each.call.name == "get_clause"):
            continue
        if not is_a_stop or not (got_past or (echoes_the_model(result.summary, work) and result.status != "refused")):
            kept.append(each)
    others = [each for each in kept if not _is_a_lookup(each) or _is_planned(each, work)]
    found = others or [each for each in kept[-1:] if each.call.name != "describe_schema"]
    found = list({each.result.summary: each for each in found}.values())[-MOST_SHOWN:]
    return sorted(
        found, key=lambda each: (not each.result.action, each.result.status != "refused", not each.result.verdict)
    )


def _is_covered(planned: Made, found: Sequence[Made]) -> bool:
    """Whether the model's results say what the planner's does, or go further on the same ground."""
    ours = planned.result
    same_tool = [made.result for made in found if made.call.name == planned.call.name]
    if any(result.summary == ours.summary for result in same_tool) or any(made.result.action for made in found):
        return True
    if ours.status not in ("answered", "confirm", "refused") or _is_a_lookup(planned):
        return bool(found)
    if ours.verdict:
        return any(result.headline == ours.headline for result in same_tool)
    return ours.status == "answered" and (len(same_tool) > 1 or any(r.value in (None, ours.value) for r in same_tool))


def _with_both_readings(work: Work, shown: list[Made]) -> Reply:
    reply = _in_the_tools_words(work, shown, BUILT_IN, _TOOLS_OWN)
    first, *others = reply.results
    return replace(reply, shown=(first.with_note(_TWO_READINGS, first=True), *others))


def _words_left_out(work: Work, found: Sequence[Made]) -> str:
    """The words over which the planner gave up on a figure, if the model's calls add nothing that stands for them."""
    calls = [made.call for made in found if made.call.name in ("get_metric", "describe_group")]
    if work.plan.status != "abstained" or not calls or len(calls) < len(found):
        return ""
    linked = json.dumps([link.model_dump() for link in work.turn.links.links], ensure_ascii=False).casefold()
    for arguments in (call.arguments for call in calls):
        filters = arguments.get("filters") if isinstance(arguments.get("filters"), dict) else {}
        values = [value for values in (filters or {}).values() for value in values]
        values += [arguments[name] for name in ("metric", "group_by", "leader") if name in arguments]
        if any(str(value).casefold() not in linked and value != "headcount" for value in values):
            return ""
    unplaced = work.turn.links.unplaced
    return " ".join(span.text for span in unplaced if terms(span.text) - terms(found[0].result.summary))


def _words_borrowed(work: Work, checked: Checked) -> str:
    """Words of the question that the model puts into a statement of policy, and that its clauses do not hold."""
    evidence = work.evidence()
    sources = evidence.facts + [quote for quote in evidence.quotes if quote.clause_ids & set(checked.draft.cited)]
    said = terms(" ".join(claim.written for claim in checked.draft.claims if claim.rests_on))
    borrowed = said.difference(*(source.terms for source in sources))
    return ", ".join(dict.fromkeys(span.text for span in work.turn.links.unplaced if terms(span.text) & borrowed))


def _results(shown: Sequence[Made], work: Work) -> tuple[Envelope, ...]:
    """A query that a model wrote is shown with its result: nothing else says what was counted."""

    def with_query(made: Made) -> Envelope:
        if made.call.name != "run_sql" or made.result.status != "answered" or _is_planned(made, work):
            return made.result
        query = " ".join(str(made.call.arguments["sql"]).split())
        written = Block("note", f"A language model wrote the query:\n\n```sql\n{query}\n```")
        return made.result.with_blocks([*made.result.blocks, written])

    return tuple(map(with_query, shown))


def _in_the_tools_words(work: Work, shown: Sequence[Made], provider: str, note: str | None) -> Reply:
    remember(work, shown)
    return Reply(provider, results=_results(shown, work), note=note)


def _in_the_models_words(work: Work, found: list[Made], model: str, checked: Checked, cautions: str) -> Reply:
    results = _results(found, work)
    note = f"Worded by {model}, and checked against the tools' results."
    shown, citations = present(checked.draft, results, work.evidence(), spare=len(cautions + escape(note)) + 4)
    shown[-1] = shown[-1].with_blocks([*shown[-1].blocks, Block("note", cautions.strip())])
    remember(work, found)
    return Reply(model, results=results, shown=tuple(shown), status="answered", citations=tuple(citations), note=note)


def _without_an_answer(work: Work, model: str, checked: Checked) -> Reply | None:
    """The model abstained, asked something back or made small talk. It may not stand in the way of a real answer."""
    read = {passage.id for made in work.made(by_models_only=True) for passage in passages_of(made.result)}
    if any(_answers_unread(made.result, read) for made in work.planned()):
        return None
    if checked.kind == "abstention":
        return _abstention(work, model)
    is_small_talk = work.plan.status == "answered"
    may_ask = bool(work.plan.calls) and not _has_a_reading(work)  # otherwise the planner knows what is missing
    if not (is_small_talk or (checked.kind == "question" and may_ask)):
        return None
    shown, _ = present(checked.draft, [], work.evidence(), spare=0)
    status: Status = "answered" if is_small_talk else "clarify"
    return Reply(
        model, shown=tuple(shown), status=status, suggestions=work.plan.suggestions, note=f"Worded by {model}."
    )


def _answers_unread(result: Envelope, read: set[str]) -> bool:
    return result.status == "answered" and not (result.citations and result.citations[0].id in read)


def _abstention(work: Work, model: str) -> Reply | None:
    """Only a model that has looked may say that nothing is there."""
    looked = work.made(by_models_only=True)
    if not looked or not work.plan.calls:
        return None
    where = "current policies" if all(only_quotes(made.result) for made in looked) else "policies or the data"
    note = f"{model} read what the tools found."
    return Reply(model, text=_NOT_COVERED.format(where), status="abstained", suggestions=(TICKET_OFFER,), note=note)
