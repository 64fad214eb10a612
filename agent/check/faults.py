"""What the check can find wrong."""

from dataclasses import dataclass

_ADVICE = {
    "figure": "“{}” is not in the results or the cited clause; if you worked it out, state the figures that it is from",
    "misplaced_figure": "in the results, “{}” belongs to something else",
    "date": "the date “{}” is not in the results",
    "name": "“{}” is not in the results",
    "citation": "“{}” cites a clause that is not in the results",
    "quote": "“{}” is not word for word in the results",
    "uncited": "“{}” needs the [id] of the clause that says so",
    "unsupported": "the cited clause does not say “{}”",
    "reversed": "“{}” says the opposite of its clause",
    "unverified": "“{}” does not follow from the results",
    "verdict": "“{}” contradicts the verdict",
    "comparison": "the figures do not bear out “{}”",
    "write": "“{}”: nothing has been done, and only the user can confirm",
    "markup": "write plain sentences, with no links, HTML, code or tables",
    "length": "it is too long",
    "no_tool": "call a tool before you state anything",
}


@dataclass(frozen=True)
class Fault:
    kind: str  # may go into the trace
    words: str = ""  # unchecked model text: sent back to the model, never shown or traced

    @property
    def advice(self) -> str:
        return _ADVICE[self.kind].format(self.words[:100])
