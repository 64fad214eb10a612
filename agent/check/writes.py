"""Rejects claims that something was booked, sent or approved, since a model cannot carry out a write."""

import re
from collections.abc import Iterator

from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault

_DONE = "book|submit|confirm|approv|sen[td]|open|fil|cancel|declin|creat|log|rais|updat|delet|schedul|grant|notif"
_CLAIMS_A_WRITE = re.compile(
    r"\b(?:i|we(?='ve| have|'ll| \w+ed\b))(?:'ve| have|'ll| will|'m| am)?(?: (?:just|now|already|also|(?:gone"
    r"|went) ahead and))*"
    rf" (?!confirm(?:ed)? that)(?P<ours>{_DONE}|record|e-?mail|chang|add|put|forward|report|escalat|reserv|block|pass"
    r"|let|told"
    r"|flag|enter|enrol|mark|mov|set|made|inform|alert|contact|messag|sign|regist|request|process|appl)"
    rf"|\b(?:ha(?:s|ve)(?: now| already)? been|(?:is|are|was|were|'s)(?: now| already| all)) (?P<theirs>{_DONE}|report"
    r"|record|forward|add|inform|reserv|escalat|enter|process|block|deduct|switch|chang|mov|enrol|remov|issu|credit"
    r"|waiv|accept|pass)"
    r"|\b(?:manager|head|director|hr|team)(?: already| just)? (?:approved|signed off|confirmed|agreed|okayed|waived)\b"
    r"|\b(?:has|have)(?: now| already)? (?:approved|signed off|confirmed)\b|\bnow on (?:file|the calendar|record)\b"
    r"|^(?:your|the|those|these|that|it)(?: [\w-]+){0,4}(?: is| are| was| were|'s) (?:booked|submitted|confirmed|sent"
    r"|filed|opened|scheduled|logged|recorded|arranged|on (?:the|your) calendar|in)(?:[.!]| and)"
    r"|\b(?:request|claim|ticket|it)(?: is|'s)(?: now)? (?P<waits>pending|awaiting|on its way|in \w+(?:'s)? queue)"
    r"|^(?:all )?(?:done|booked|confirmed|submitted|sent|approved)\b ?[.!,:—-]|\b(?:you're|you are) (?:now )?booked"
)
_SUPPOSED = re.compile(r"\b(?:if|once|until|after|when|before|unless|whether|nothing|no|none)\b[^,;]*$")
# Stems of read-only verbs. "I <verb>ed" with any other verb counts as claiming a write.
_READS = (
    "check|search|look|review|read|us|assum|infer|count|calculat|comput|estimat|work|compar|includ|exclud|list|round"
    "|group|filter|measur|treat|defin|bas|tri|mention|quot|cit|not(?=ed)|ignor|miss|misunderst|deriv|divid|summ|pull|need"
    "|want|retriev|locat|queri|match|interpret|limit|spot|notic|approximat|join|restrict|sort|rank|combin|averag"
    "|select|identifi|consider|examin|scan|reli|focus|subtract|multipli|convert|omit|skip|annuali[sz]|analy[sz]|verifi"
)
_DID_SOMETHING = re.compile(
    r"\bi(?:'ve| have)?(?: (?:just|now|already|also|(?:gone|went) ahead and))*"
    rf" (?!(?:{_READS})[nprt]?ed\b)\w\w+[^e\W]ed\b"
)


def write_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    """Yield a fault if the sentence claims that something was done, since a tool only ever previews a write.

    It may report an earlier write if the results use the same verb.
    """
    text = claim.statement.plain
    if re.search(claim.language.writes, text) or _DID_SOMETHING.search(text):
        yield Fault("write", claim.statement.text)
    rulings = {id(result) for result in evidence.findings if result.verdict}  # verdicts are not records of writes
    records = [fact for fact in evidence.facts if fact.group not in rulings]
    for match in _CLAIMS_A_WRITE.finditer(text):
        word = match["theirs"] or (match["waits"] and "pending")
        reported = word and any(re.search(rf"\b{word}(?:\w*ed)?\b", fact.plain) for fact in records)
        if match["ours"] or not (reported or _SUPPOSED.search(text[: match.start()])):
            yield Fault("write", claim.statement.text)
