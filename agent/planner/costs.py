"""What was bought, and for how much."""

from dataclasses import dataclass, replace

from agent.planner.focus import Focus
from core.links import Link
from core.text.grammar import comes_before
from core.text.quantities import Money

_KINDS = ("hotel", "meals", "other_expense")


@dataclass(frozen=True)
class Cost:
    category: str | None
    money: Money | None


def read_costs(focus: Focus) -> list[Cost]:
    """One cost for each thing that is claimed. The meals of one day share a cap, so they are one cost."""
    sums = focus.standing(focus.question.money) or focus.question.money
    kinds = _kinds(focus)
    if not sums:
        return [Cost(_category(kinds[0]), None)] if kinds else []
    if len(sums) == 2 and sums[0].each != sums[1].each and len({link.value for link in kinds}) < 2:
        sums = [money for money in sums if money.each]  # a nightly rate, and what it came to
    costs = [Cost(_nearest(focus, money, kinds, len(sums)), money) for money in sums]
    one_day = len(focus.question.periods()) < 2 and not focus.question.lengths
    distinct = len({link.text.lower() for link in kinds}) >= len(sums)
    if one_day and distinct and {(cost.category, sums[0].currency) for cost in costs} == {("meals", sums[-1].currency)}:
        return [Cost("meals", replace(sums[0], amount=round(sum(money.amount for money in sums), 2)))]
    return costs


def _kinds(focus: Focus) -> list[Link]:
    """ "A taxi to the hotel" and "dinner last night" are no hotel bills."""
    kinds = [link for link in focus.question.links.of("cue") if link.value in _KINDS]
    plain = [link for link in kinds if not link.text.lower().startswith(("night", "nite", "stayed"))] or kinds
    bought = [link for link in plain if not comes_before("leads_to_a_venue", focus.question.plain, link.start)]
    return sorted(bought or plain, key=lambda link: link.start)


def _nearest(focus: Focus, money: Money, kinds: list[Link], sums: int) -> str | None:
    if sums > 1 and len(kinds) == sums:
        return _category(kinds[sum(other.start < money.start for other in focus.standing(focus.question.money))])

    def distance(kind: Link) -> tuple[bool, int]:
        return focus.clause_of(kind) != focus.clause_of(money), max(kind.start - money.end, money.start - kind.end)

    return _category(min(kinds, key=distance)) if kinds else None


def _category(kind: Link) -> str:
    return kind.text.lower() if kind.value == "other_expense" else kind.value
