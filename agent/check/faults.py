"""What the check can find wrong."""

from dataclasses import dataclass

_ADVICE = {
    "figure": "“{}” is not in the results, or not in the clause cited for it",
    "misplaced_figure": "in the results, “{}” belongs to something else",
    "date": "a date in “{}” is not in the results",
    "name": "“{}” is not in the results",
    "citation": "“{}” is not a clause in the results",
    "uncited": "“{}” needs the [id] of the clause that says so",
    "unsupported": "the results do not say “{}”",
    "reversed": "“{}” says the opposite of the results",
    "verdict": "“{}” contradicts the verdict",
    "write": "“{}”: nothing has been done, and only the user can confirm",
    "markup": "write plain sentences, with no links, HTML, code or tables",
    "length": "it is too long: use at most 4 sentences and 3 clauses",
    "no_tool": "call a tool before you state anything",
}


@dataclass(frozen=True)
class Fault:
    kind: str  # may go into the trace
    words: str = ""  # the model's own, so for the model's eyes only

    @property
    def advice(self) -> str:
        return _ADVICE[self.kind].format(self.words[:100])
