"""One fact of a list, from the subject that was learnt and the words around it."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from core.links import Link
from core.text.dates.periods import Period
from core.text.dates.reporting import BEGINNING
from mcp_server.early_exits import NotCovered, Refusal
from mcp_server.lists.facts.declared import FACTS
from mcp_server.lists.query import BOUNDS, MOST_ROWS, Asked, Order
from mcp_server.understanding.figures.positions import touches
from mcp_server.understanding.lists.timing import periods_of, widened
from mcp_server.understanding.lists.wording import WORDS, ListWording, negated
from mcp_server.understanding.thread import Days, Thread

USUAL_TOP = 10
_LOOK_BACK = ("started", "left", "taken", "trips")
_OF_USE = ("days_abroad", "taken", "trips")
_EVENTS = ("started", "left")
_AT_YEAR_END = ("lost_at_year_end", "carried_over")
_SHOW_EVERYONE = (
    "balance",
    "taken",
    "allowance",
    "days_abroad",
    "days_abroad_left",
    "service",
    "weekly_hours",
    "reports",
)
_EVERYONE_HAS = ("service", "weekly_hours")
_ORDERS = ("newest", "oldest", "highest", "lowest", "much", "little")
_NEARBY = 14  # characters
_DAYS_IN = {"days": 1, "weeks": 7, "months": 30.44, "years": 365.25}


@dataclass
class StatedFact:
    """Each variant is a list of its own: "dental or vision", "in October and in December"."""

    variants: list[Asked]
    order: Order | None = None
    limit: int | None = None
    unused: list[str] = field(default_factory=list)


def read_fact(words: ListWording, subject: str | None, earlier: Asked | None, thread: Thread) -> StatedFact:
    """With no subject, the words only change the `earlier` fact."""
    given: dict[str, Any] = dict(WORDS["subjects"].get(subject, {"fact": subject})) if subject else {}
    if earlier and given.get("fact") in (None, earlier.fact):
        kept = {"fact", "start", "end", "of", "country"} if subject else None
        given = earlier.model_dump(exclude_defaults=True, include=kept) | given
    elif earlier and {earlier.fact, given["fact"]} == {*_EVENTS}:  # "who joined in July?", "and who left?"
        given |= {"start": earlier.start, "end": earlier.end}
    elif earlier and earlier.of and {earlier.fact, given["fact"]} == {"eligible", "becomes_eligible"}:
        given["of"] = earlier.of
    periods = list(words.place(_periods(words, given["fact"])))
    periods = [_beside(words, period, earlier) for period in periods]
    things = _things(words, given)
    said = StatedFact([])
    ranks = [cue for cue in words.cues(*_ORDERS[:4]) if cue.value == "newest" or touches(cue, words.cues("ranked"))]
    said.limit = _limit(words)
    _threshold(words, given, periods)
    said.order, is_ranking = _order(words, given, periods, ranks)
    said.limit = said.limit or (USUAL_TOP if said.order and not is_ranking else None)
    _polarity(words, given, subject)
    if given["fact"] == "left":
        if words.cues("dismissed"):
            raise Refusal("A list never tells why people left. I can list everyone who left, or count them by reason.")
        said.unused += [cue.text for cue in words.take("resigned")]
    dates = [_dates(words, given, period) for period in periods] or [_usual_dates(words, given, thread)]
    said.variants = [Asked.model_validate(given | days | thing) for days in dates for thing in things]
    return said


def _periods(words: ListWording, fact: str) -> list[Period]:
    if not FACTS[fact].takes & {"day", "period"}:
        return []
    is_past = words.cues("past") and fact not in ("balance", "days_abroad_left", "service", *_AT_YEAR_END)
    looks = "ahead" if words.cues("future") else "back" if is_past else "near" if fact in _LOOK_BACK else "ahead"
    found = periods_of(words.roles.message, looks)
    if "period" in FACTS[fact].takes:
        found = [widened(period, words.roles.message) for period in found]
    # "The offsite is on the 22nd. Who is away?"
    is_told = fact in ("away", "overlap") and len(found) == 1 and not words.cues("now") and not words.start
    if is_told and found[0].shape == "day" and any("week" in cue.text for cue in words.cues("then")):
        monday = found[0].first - timedelta(found[0].first.weekday())
        return [replace(found[0], first=monday, last=monday + timedelta(4))]
    return words.asked(words.roles.standing(found)) or found * is_told


def _beside(words: ListWording, period: Period, earlier: Asked | None) -> Period:
    """The period, with a follow-up's "the Monday after" or "the 19th" counted from the days listed before."""
    if not (period.leaves_open and earlier and earlier.end):
        return period
    before = Days(first=earlier.start or earlier.end, last=earlier.end, shape="range")
    days = Days.model_validate(period, from_attributes=True).beside(before)
    if words.roles.message.plain.startswith(" after", period.end) and days.first <= before.last:
        days = days.moved(timedelta(7))
    return replace(period, first=days.first, last=days.last)


def _things(words: ListWording, given: dict[str, Any]) -> list[dict[str, str]]:
    """What the fact is of: a benefit, a way of working, a kind of leave, a country or a visa."""
    message, fact = words.roles.message, given["fact"]
    kinds = [link for link in words.asked(message.terms("leave_kind")) if link.value != "paid"]
    named: list[str] = []
    if fact in ("eligible", "becomes_eligible", "enrolled"):
        named = [link.value for link in words.place(words.asked(message.of("benefit")) or message.of("benefit"))]
        if not named and fact != "enrolled":
            named = ["parental leave" if link.value == "parental" else link.text for link in words.place(kinds)]
            named = named or [cue.value for cue in words.place(words.cues("remote", "hybrid", "work abroad")[-1:])]
    elif fact == "visa":
        named = [cue.text for cue in words.take("visa_class")]
    elif "of" in FACTS[fact].takes:
        named = [link.text + " leave" * (" " not in link.text) for link in words.place(kinds[:1])]
        statuses = words.take("long leave", "pending", "approved") if FACTS[fact].needs == "whereabouts" else []
        named = named or [cue.value for cue in statuses[:1]]
        if not named and words.asked(message.terms("leave_kind")) and fact in ("balance", "taken", "allowance"):
            given.pop("of", None)  # "I meant vacation"
    countries = [link for link in words.asked(message.of("country")) if not touches(link, message.of("group"))]
    if countries and (fact in ("trips", "days_abroad") or (fact == "eligible" and named in ([], ["work abroad"]))):
        given["fact"] = "trips" if fact == "days_abroad" else fact
        return [{"country": link.value} for link in words.place(countries)]
    return [{"of": name} for name in dict.fromkeys(named)] or [{}]


def _limit(words: ListWording) -> int | None:
    """The number of rows asked for, as in "top 5", "the five newest" and "which 3 people have the most"."""
    ranks = words.cues(*_ORDERS[:4])
    for amount in words.amounts() if ranks else ():
        is_compared = words.before(amount, [*BOUNDS, "between"]) or words.after(amount, "or_more", "or_less")
        if not amount.unit and not is_compared and 1 <= amount.count <= MOST_ROWS:
            words.place([amount] * (not touches(amount, ranks)))
            return int(amount.count)
    return None


def _threshold(words: ListWording, given: dict[str, Any], periods: list[Period]) -> None:
    fact, today = given["fact"], words.roles.message.caller.today
    words.place([amount for amount in words.amounts() if touches(amount, words.all_cues("newest"))])
    for amount in words.amounts() if fact in ("taken", "trips", "away") and not periods else ():
        if (
            words.cues("past")
            and amount.unit in ("week", "month", "year")
            and words.roles.message.plain[: amount.start].endswith((" in ", " for ", " in over ", " for over "))
        ):
            first = today - timedelta(round(amount.count * _DAYS_IN[f"{amount.unit}s"]))  # "no break in six months"
            periods += words.place([Period(first, today, amount.start, amount.end, "trailing")])
    if fact == "started" and words.amounts() and not periods:  # "joined within 90 days"
        given["fact"] = fact = "service"
    if not FACTS[fact].units:
        return
    placed = list(words.placed)
    bounds = words.bounds(takes_a_plain_amount=fact not in ("away", "overlap", "trips"))
    if fact == "anniversary" and "less_than" in bounds and "first" in words.roles.message.plain:
        bounds["exactly"] = bounds.pop("less_than")  # "who completes their first 90 days"
    if bounds.get("unit", FACTS[fact].units[0]) not in FACTS[fact].units:
        words.placed = placed  # left over, and so named
    elif bounds:
        if fact == "allowance" and "unit" not in bounds:  # people tell it in days
            bounds["unit"] = "days"
        unit, earlier = given.get("unit"), [name for name in BOUNDS if name in given]
        if len(earlier) == 1 and "exactly" in bounds and not words.all_cues("exactly"):  # "make that 50"
            bounds[earlier[0]] = bounds.pop("exactly")
        for name in (*BOUNDS, "negate", "unit"):
            given.pop(name, None)
        given |= {"unit": unit} | bounds


def _order(
    words: ListWording, given: dict[str, Any], periods: list[Period], ranks: list[Link]
) -> tuple[Order | None, bool]:
    """The sort order asked for, and whether the whole ranking is wanted.

    The words of `ranks` may have been used already, as in "last five".
    """
    is_ranking, has_bounds = bool(words.take("ranked")), bool(given.keys() & BOUNDS.keys())
    is_open = given["fact"] in _SHOW_EVERYONE and not has_bounds
    superlatives = [cue for cue in words.cues(*_ORDERS[:4]) if not touches(cue, words.all_cues("at_least", "at_most"))]
    found = {cue.value for cue in superlatives} | {cue.value for cue in ranks}
    found = found or {cue.value for cue in words.cues("much", "little") if is_open}
    nears_nothing = any(0 < low.start - top.end < 5 for top in superlatives for low in words.cues("little"))
    name = next((name for name in _ORDERS if name in found), None)
    words.place([*superlatives, *words.cues("much", "little")])
    if name is None:
        return ("highest" if is_ranking else None), is_ranking
    if given["fact"] == "started" and not periods:  # the newest of those who are still here
        given["fact"] = "service"
    if given["fact"] in _EVENTS:
        return ("lowest" if name in ("oldest", "lowest") else "highest"), is_ranking
    is_low = name in ("lowest", "little", "newest") or (name == "highest" and nears_nothing)
    return ("lowest" if is_low != (name == "much" and given["fact"] == "days_abroad_left") else "highest"), is_ranking


def _polarity(words: ListWording, given: dict[str, Any], subject: str | None) -> None:
    opening = min((cue.start for cue in words.cues("asks")), default=0)
    closing = min((cue.start for cue in words.cues("unless") if cue.start > opening), default=words.end)
    closing = min(closing, len(words.roles.message.focus.text))  # what follows the question only explains it
    denials = [cue for cue in words.cues("negation") if opening <= cue.start < closing]
    if given["fact"] == "lost_at_year_end":  # what "won't carry over" is lost
        denials = [cue for cue in denials if any(0 < loss.start - cue.end < _NEARBY for loss in words.cues("loses"))]
    words.place(denials)
    if given["fact"] in _OF_USE:  # to have "used up" days is not to have used none
        denials = [cue for cue in denials if not cue.text.lower().startswith("used")]
    if given["fact"] == "away" and subject:  # "not in" is away, and "not off" is present
        if words.cues("absent"):
            given["negate"] = bool(denials) or (subject == "present" and bool(words.cues("present")))
        elif denials or words.cues("present"):
            given["negate"] = not denials
    elif denials and subject not in WORDS["subjects"]:
        bounds = {name: given.pop(name) for name in (*BOUNDS, "unit") if given.get(name) is not None}
        if not bounds and given["fact"] in _EVERYONE_HAS:
            raise NotCovered("I can't tell what that leaves out. Give me a number, such as “less than a year”.")
        is_unused = given["fact"] == "floating" and any(
            word in words.roles.message.plain for word in ("use", "take", "spen")
        )
        is_unused &= not any(cue.text.lower().startswith("used") for cue in denials)
        given |= negated(bounds) if bounds else {"negate": not (is_unused or given.get("negate"))}


def _dates(words: ListWording, given: dict[str, Any], period: Period) -> dict[str, Any]:
    fact, today = given["fact"], words.roles.message.caller.today
    if fact in _AT_YEAR_END:  # "into next year" and "on 1 January" are about the year before
        leads_in = words.roles.message.plain[: period.start].rstrip().endswith(("into", " to", " for"))
        opens_a_year = (period.first.month, period.first.day) == (1, 1) and period.first > today
        return {
            "end": period.first - timedelta(1) if opens_a_year and (leads_in or period.shape != "year") else period.last
        }
    if fact == "service" and period.last <= today and period.shape != "day" and not given.keys() & BOUNDS.keys():
        given["fact"] = fact = "started"  # "here since 2020"
    if fact in _EVENTS and period.shape == "as of" and (lead := words.before(period, ["more_than", "less_than"])):
        words.place([lead])  # "less than six months ago"
        return (
            {"start": period.first, "end": today}
            if lead.value == "less_than"
            else {"start": BEGINNING, "end": period.first}
        )
    if "period" in FACTS[fact].takes or (
        fact == "eligible" and words.roles.message.of("country") and period.shape != "month"
    ):
        return {"start": period.first, "end": period.last}
    return {"start": None, "end": period.first if fact == "eligible" and period.shape != "until" else period.last}


def _usual_dates(words: ListWording, given: dict[str, Any], thread: Thread) -> dict[str, date | None]:
    fact, message = given["fact"], words.roles.message
    today, takes = message.caller.today, FACTS[fact].takes
    if not takes & {"day", "period"}:
        return {}
    if words.cues("now") and not words.cues("then"):
        return {"start": today if "period" in takes and fact != "taken" else None, "end": today}
    first, last = given.get("start"), given.get("end")
    if (words.cues("then") or message.terms("step")) and not last:
        first, last = next(((days.first, days.last) for days in thread.last.periods), (None, None))
    if last and (steps := message.terms("step")):
        step = timedelta(7 if words.place(steps)[0].value == "later" else -7)
        first, last = first and first + step, last + step
    if last:
        return {"start": first if "period" in takes or "country" in given else None, "end": last}
    if fact in ("away", "trips") and words.cues("ahead", "future"):
        return {"start": today, "end": today + relativedelta(years=1, days=-1)}
    if fact in _EVENTS and words.cues("future"):
        return {"start": today, "end": today + relativedelta(years=1, days=-1)}
    return (
        {"start": today - relativedelta(years=1), "end": today} if fact == "left" and words.all_cues("newest") else {}
    )
