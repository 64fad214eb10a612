"""The schema of an evaluation case, and loading JSONL files of cases."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from core.encoding import decode_text
from core.envelope import Status, Verdict
from core.errors import UserError
from core.identity import Identity
from core.wording import listed

DEMO_CASES = Path(__file__).parents[1] / "cases"
HELD_OUT_CASES = DEMO_CASES.with_name("held_out")


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from error
    return pattern


_AS_LIST = BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
_Patterns = Annotated[list[Annotated[str, AfterValidator(_compiles)]], _AS_LIST]


class ExpectedPhrase(BaseModel):
    phrase: str = Field(pattern=r"[^\W_]")


class ExpectedCall(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tool: str
    arguments: dict[str, Any] = {}


class Calculation(BaseModel):
    """A metric for the pandas reference to calculate. A point-in-time metric, such as headcount, is taken on `end`."""

    model_config = ConfigDict(extra="forbid")

    metric: str
    start: date
    end: date
    filters: dict[str, Annotated[list[str], _AS_LIST]] = {}
    leader: str | None = None
    group_by: str | None = None


class Case(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, allow_inf_nan=False)

    id: str
    kind: str = "other"
    question: str
    who: str = Field("hr", alias="as")
    today: date | None = None
    conversation: str | None = None
    handbook: str | None = None
    export: str | None = None

    expect: Annotated[list[Status], _AS_LIST, Field(min_length=1)]
    calls: list[ExpectedCall] = []
    verdict: Verdict | None = None
    value: float | None = None
    rows: dict[str, float] = {}
    tolerance: float | None = Field(None, ge=0)
    reference: Calculation | None = None
    same_as: str | None = None
    includes: _Patterns = []
    excludes: _Patterns = []
    evidence: list[ExpectedPhrase] = []

    draft: bool = False
    note: str | None = None

    @property
    def identity(self) -> Identity:
        return Identity(who=self.who, today=self.today)


def case_files(paths: Iterable[Path]) -> list[Path]:
    return [file for path in paths for file in (sorted(path.glob("*.jsonl")) if path.is_dir() else [path])]


def load_cases(paths: Iterable[Path], warn: Callable[[str], None] = lambda _: None) -> list[Case]:
    """The cases of these files and folders, in order."""
    cases: dict[str, Case] = {}
    for file in case_files(paths):
        unknown: set[str] = set()
        for place, case in _read(file):
            if case.id in cases:
                raise UserError(f"{place}: the id {case.id!r} is used twice.")
            cases[case.id] = case
            unknown |= set(case.model_extra or ())
        if unknown:
            warn(f"{file.name}: a case has no field called {listed(sorted(unknown), 'or')}, so that is not checked.")
    return list(cases.values())


def _read(file: Path) -> Iterator[tuple[str, Case]]:
    for number, line in enumerate(decode_text(file.read_bytes()).split("\n"), 1):
        place = f"{file.name}, line {number}"
        try:
            if line.strip():
                yield place, Case.model_validate_json(line)
        except ValidationError as error:
            fault = error.errors()[0]
            raise UserError(": ".join([place, *map(str, fault["loc"][:1]), fault["msg"]])) from error


def of_kinds(cases: Sequence[Case], kinds: Sequence[str]) -> list[Case]:
    """The cases to score: all but the drafts, or only those of the named kinds."""
    ready = [case for case in cases if not case.draft]
    known = sorted({case.kind for case in ready})
    if not ready:
        raise UserError("There is no case to run." + (' Each is still marked "draft".' if cases else ""))
    if missing := [kind for kind in kinds if kind not in known]:
        raise UserError(f"No case is in the category {listed(missing, 'or')}. The categories are {listed(known)}.")
    return [case for case in ready if not kinds or case.kind in kinds]


def with_their_threads(scored: Sequence[Case], cases: Sequence[Case]) -> list[Case]:
    """The scored cases plus the other turns of their conversations, which follow-up questions depend on."""
    ids, threads = {case.id for case in scored}, {case.conversation for case in scored} - {None}
    return [case for case in cases if case.id in ids or case.conversation in threads]
