"""The examples from which the two models that choose among options are fitted: conversations, and divided messages."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, combinations

from evaluation.understanding.examples import conversations, divided, unmarked
from mcp_server.call import Call
from mcp_server.tools.session import caller_info
from mcp_server.understanding.catalog import examples, intents
from mcp_server.understanding.context import Move, chances_alone, possible_moves
from mcp_server.understanding.mentions.finding import message_of
from mcp_server.understanding.models import Features
from mcp_server.understanding.splitting import possible_cuts
from mcp_server.understanding.thread import MOST_OPEN

CUT = "|| "


@dataclass(frozen=True)
class Decision:
    source: int  # the number of its conversation or message, which is left out as a whole when accuracy is measured
    options: list[Features]
    is_meant: list[bool]


def moves(call: Call) -> Iterator[Decision]:
    """Each turn that has a request before it."""
    caller = caller_info(call)
    for number, turns in enumerate(conversations()):
        open_intents, before = list[str](), ""
        for label, text in turns:
            intent = intents()[label.removeprefix("+")]
            if open_intents:
                message = message_of(call, caller, text)
                found = possible_moves(message, chances_alone(message, call.company.encoder), open_intents, before)
                meant = Move(intent.name, label[0] == "+" and intent.name in open_intents)
                yield Decision(number, [*found.values()], [move == meant for move in found])
            if intent.leaves_open:
                open_intents, before = [*dict.fromkeys([intent.leaves_open, *open_intents])][:MOST_OPEN], text


def cuts(call: Call) -> Iterator[Decision]:
    """Each divided message, and each of its questions alone. Every other example is one question."""
    caller = caller_info(call)
    lines = [*divided(), *(text for turns in conversations() for _, text in turns[:2])]
    lines += [unmarked(line.partition(" ==> ")[0])[0] for line, _ in examples()]
    for number, line in enumerate(lines):
        questions = line.split(CUT)
        text, edges = "".join(questions), [0, *accumulate(map(len, questions))]
        whole = message_of(call, caller, text)
        for first, last in combinations(range(len(edges)), 2):
            if found := possible_cuts(whole.part(edges[first], edges[last])):
                meant = edges[first + 1 : last]
                yield Decision(number, [{}, *found.values()], [not meant, *(at in meant for at in found)])
