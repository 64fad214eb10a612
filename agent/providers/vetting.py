"""Which of a model's tool calls may run. The server checks rights; this checks that the user asked for them."""

import json
import re
from dataclasses import replace

from agent.check.evidence import told_by
from agent.check.statement import Statement
from agent.check.words import normalised
from agent.providers.failures import Cause, ModelError
from agent.providers.question_state import QuestionState
from agent.providers.shortlist import TOOLS, signalled, usable
from agent.turn import ToolCall, ToolSpec
from core.text.words import plain_words

_ANYONE_MAY_BE_CALLED = {"", "me", "i", "myself", "self", "manager", "hr"}
_A_CONDITION = re.compile(r"(?:[<>=]|\bbetween\s+[\d.]+\s+and\b)\s*[\d.]+|'[^']*'", re.I)
_CONSTANTS_OF_ARITHMETIC = {2, 12, 100}  # decimal places, months and percent
_FREE_TEXT_IN_SQL = re.compile(r"--|/\*|`|\bas\s+[\"']|\bas\s+\w{31}|(?:\bselect|,)\s*'[^']*'\s*(?:as|from)\b", re.I)
_SHOWN_AS_WRITTEN = ("subject", "details", "body", "note")


class BadCallError(ModelError):
    def __init__(self, detail: str, advice: str) -> None:
        super().__init__(Cause.BAD_CALL, detail)
        self.advice = advice  # may quote the model, so it is only sent back to it, never shown


def vetted(calls: tuple[ToolCall, ...], state: QuestionState) -> tuple[ToolCall, ...]:
    """Validate a model's calls and return them with real names restored and valid ids. Raises BadCallError."""
    placeholders, specs = state.placeholders(), usable(state.turn)
    taken = {made.call.id for made in state.made()}
    ready = []
    for call in calls:
        if call.name not in specs:
            raise BadCallError("no such tool", f"There is no tool called {call.name[:60]}.")
        given = {name: value for name, value in call.arguments.items() if value not in (None, "")}
        has_valid_id = re.fullmatch(r"[\w-]{1,40}", call.id, re.ASCII) and call.id not in taken
        call = replace(
            call,
            arguments=placeholders.restore_arguments(given),
            id=call.id if has_valid_id else f"call{len(taken):05}",
        )
        taken.add(call.id)
        _require_valid_arguments(call, specs[call.name])
        _require_known_people(call, state)
        if call.name == "run_sql" and not any(call.arguments == each.arguments for each in state.plan.calls):
            _require_plain_query(str(call.arguments["sql"]))
        if specs[call.name].writes:
            _require_asked_for(call, state)
        ready.append(call)
    if all(state.turn.result_of(call) for call in ready):
        raise BadCallError("the same call again", "You have that result already. Answer from it.")
    return tuple(ready)


def _require_valid_arguments(call: ToolCall, spec: ToolSpec) -> None:
    try:
        json.dumps(call.arguments, allow_nan=False, ensure_ascii=False).encode()
    except ValueError as error:  # NaN, or half of a surrogate pair
        raise BadCallError("its arguments are not JSON", "Its arguments were not valid JSON.") from error
    fields, required = spec.parameters.get("properties", {}), spec.parameters.get("required", [])
    if not set(required) <= set(call.arguments) <= set(fields):
        advice = (
            f"{call.name} takes {', '.join(fields) or 'nothing'}, and needs {', '.join(required) or 'none'} of them."
        )
        raise BadCallError("wrong arguments", advice)


def _require_plain_query(sql: str) -> None:
    """Reject SQL with constants, quoted labels or comments, which would let made-up content pass as query results."""
    selected = re.split(r"\bfrom\b(?![^(]*\))", _A_CONDITION.sub("", sql), maxsplit=1, flags=re.I)[0]
    constants = {float(number) for number in re.findall(r"(?<![\w.])\d+(?:\.\d+)?", selected)}
    if any(number > 1 for number in constants - _CONSTANTS_OF_ARITHMETIC) or _FREE_TEXT_IN_SQL.search(sql):
        advice = "Select only aggregates and columns, with short unquoted aliases, and no constants or comments."
        raise BadCallError("a query with content of its own", advice)


def _conversation(state: QuestionState) -> str:
    return "\n".join([*(past.exchange.question for past in state.earlier), state.turn.question])


def _require_known_people(call: ToolCall, state: QuestionState) -> None:
    """Reject a call about a person whom neither the user nor a tool named.

    This stops text in a document from triggering a lookup, even one that the caller has the right to make.
    """
    typed = set(re.findall(r"\w+", _conversation(state).casefold()))
    given = [call.arguments[name] for name in TOOLS["people"] if name in call.arguments]
    for reference in (str(each) for value in given for each in (value if isinstance(value, list) else [value])):
        is_typed = set(re.findall(r"\w+", reference.casefold())) <= typed
        if not (is_typed or reference.casefold() in _ANYONE_MAY_BE_CALLED or state.placeholders().knows(reference)):
            raise BadCallError("a person whom nobody named", "Nobody has named that person. Leave the argument out.")


def _require_asked_for(call: ToolCall, state: QuestionState) -> None:
    """Raise BadCallError for a write that the user did not ask for, or whose message has facts of its own.

    Once a document or record has been read, only the user's own words can lead to a write.
    """
    has_read = bool(state.turn.rounds or state.earlier)
    last_offer = state.turn.history[-1].answer.action if state.turn.history else None
    redone = last_offer and any(made.call.name == call.name for past in state.earlier[-1:] for made in past.made)
    if has_read and call.name not in signalled(state.plan) and not redone:
        raise BadCallError(
            "a write that the user did not ask for", "The user did not ask for that. Answer the question."
        )

    planned = [str(value) for each in state.plan.calls for value in each.arguments.values()]
    evidence = state.evidence()
    results = [told_by(result) for result in [*evidence.findings, *evidence.earlier]]
    dates = [str(call.arguments[name]) for name in ("start", "end") if name in call.arguments]
    source = Statement(normalised("\n".join([_conversation(state), *planned, *results, *dates])))
    for text in (Statement(normalised(str(call.arguments[n]))) for n in _SHOWN_AS_WRITTEN if n in call.arguments):
        if not _adds_no_facts(text, source):
            raise BadCallError("a message with facts of its own", "Use only the user's own facts in the message.")


def _adds_no_facts(text: Statement, source: Statement) -> bool:
    return (
        text.codes <= source.codes
        and all(any(map(figure.follows_from, source.figures)) for figure in text.figures)
        and all(any(map(when.follows_from, source.dates)) for when in text.dates)
    )


def echoes_the_model(summary: str, state: QuestionState) -> bool:
    """Whether a tool's summary quotes words that the user never typed.

    A tool that cannot find something quotes its argument, which is unchecked model text.
    """
    quoted = " ".join(re.findall(r"“(.*)”", summary.partition("\n")[0]))
    return not set(plain_words(quoted)) <= set(plain_words(_conversation(state)))
