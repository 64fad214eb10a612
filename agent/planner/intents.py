"""Which request a question makes, by intents.yaml."""

from collections.abc import Set
from dataclasses import dataclass, field
from pathlib import Path

from agent.planner.focus import Focus
from agent.planner.slots import Slots
from core.datafile import load_yaml

BRIEF = 2  # words that may be left unplaced


@dataclass(frozen=True)
class Intent:
    intent: str
    when: list[str]
    unless: list[str] = field(default_factory=list)
    fills: list[str] = field(default_factory=list)

    def holds(self, facts: Set[str]) -> bool:
        return any(_holds(line, facts) for line in self.when) and not self.is_ruled_out(facts)

    def is_ruled_out(self, facts: Set[str]) -> bool:
        return any(_holds(line, facts) for line in self.unless)


def _holds(line: str, facts: Set[str]) -> bool:
    return all(
        term[1:] not in facts if term[0] == "!" else not facts.isdisjoint(term.split("|")) for term in line.split()
    )


_STAGES = {
    stage: [Intent(**entry) for entry in entries]
    for stage, entries in load_yaml(Path(__file__).with_name("intents.yaml")).items()
}
INTENTS = {intent.intent: intent for intents in _STAGES.values() for intent in intents}


def intent_of(facts: Set[str], stage: str) -> str | None:
    return next((intent.intent for intent in _STAGES[stage] if intent.holds(facts)), None)


def facts_of(focus: Focus, said: Slots, before: Slots) -> frozenset[str]:
    question = focus.question
    shapes = {period.shape for period in said.periods}
    referred = bool(said.people or ("pronoun" in question.cues and before.people))
    derived = {
        "named": bool(said.people),
        "referred": referred,
        "subject": referred or "self" in question.cues,
        "numbered_dates": any(period.numbered for period in said.periods),
        "stretch": bool(shapes & {"range", "week"}),
        "dates": bool(shapes - {"month"}),
        "month": shapes == {"month"},
        "length": said.length is not None,
        "money": said.amount is not None,
        "country": bool(said.countries),
        "foreign": any(country != "US" for country in said.countries),
        "benefit": bool(said.benefits),
        "metric": any(link.score > 0.5 for link in question.links.of("metric")),
        "group": bool(question.links.of("group")),
        "sees_no_figures": "aggregate" not in question.caller.data_classes,
        "plain": not question.unplaced,
        "brief": len(question.unplaced) <= BRIEF,
        "direct": not any(clause.unplaced for clause in focus.request),
        "clear": sum(clause.unplaced for clause in focus.request) <= BRIEF,
        f"after_{before.intent}": True,
    }
    asked = {f"asks_{cue}" for clause in focus.request for cue in clause.cues}
    return question.cues | asked | {fact for fact, holds in derived.items() if holds}
