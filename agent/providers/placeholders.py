"""Stand-ins for people's names, ids and e-mail addresses, so that these stay on this machine."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from agent.providers.shortlist import TOOLS
from core.envelope import PersonRef
from core.links import Link

_TOKEN = re.compile(r"(?<![^\W_])(?:PERSON|EMAIL)\\?[_ ]\d+(?:\\?_(?:ID|EMAIL|PART\d))?(?![^\W_])", re.I)
_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_SHORTEST_BARE_ID = 4  # digits; a shorter number is hidden only in a context such as "(12)" or "id 12"


class Placeholders:
    """The tokens that stand in for people during one question.

    Each form of a name has a token of its own, so that restoring loses nothing.
    """

    def __init__(self) -> None:
        self._real: dict[str, str] = {}  # by token
        self._tokens: dict[str, str] = {}  # by form, in lower case
        self._patterns: dict[str, str] = {}  # by form
        self._people: dict[str, str] = {}  # the first token of each person, by id

    def learn(self, people: Iterable[PersonRef], links: Iterable[Link] = ()) -> None:
        for person in people:
            token = self._token_for(person.id)
            self._add(f"{token}_ID", person.id, _id_pattern(person.id))
            self._add(token, person.name)
            self._add(f"{token}_EMAIL", person.email or "")
            for number, part in enumerate(re.findall(r"[^\W\d_][\w'’-]+", person.name)[:9], 1):
                # Case-sensitive and not beside a number, so the names Will and May do not hide "will" or "5 May".
                self._add(f"{token}_PART{number}", part, rf"(?<!\d )(?-i:{re.escape(part)})(?! \d{{4}})")
        for link in links:  # as typed: in lower case, misspelt, shared by several people, or nobody's
            if link.kind == "person":
                self._add(self._token_for(link.value), link.text, replace=True)

    def hide(self, text: str) -> str:
        # Addresses first, or a name inside one would leave the rest of it in view.
        text = _EMAIL.sub(self._hide_address, text)
        forms = sorted(self._patterns, key=len, reverse=True)
        if not forms:
            return text

        def token(match: re.Match[str]) -> str:
            # The regex equates letters that lower() keeps apart, such as the Turkish I's. The empty group after each
            # pattern then tells which form matched.
            return self._tokens.get(_key(match[0])) or self._tokens[forms[match.groups().index("")]]

        known = "|".join(f"(?:{self._patterns[form]})()" for form in forms)
        return re.sub(rf"(?<![^\W_])(?:{known})(?![^\W_])", token, text, flags=re.I)

    def restore(self, text: str) -> str:
        """Put the real names back. An unknown token is left as it is, and the answer check then rejects it."""
        return _TOKEN.sub(lambda match: self._real.get(_canonical(match[0]), match[0]), text)

    def hide_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        def hidden(name: str, value: Any) -> Any:
            if isinstance(value, list):
                return [hidden(name, each) for each in value]
            is_a_person = name in TOOLS["people"] and isinstance(value, str) and value in self._people
            return self._people[value] if is_a_person else _each_text(value, self.hide)

        return {name: hidden(name, value) for name, value in arguments.items()}

    def restore_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Restore a call's arguments. Person arguments get the id, not the name, since two people may share a name."""
        ids = {token: person_id for person_id, token in self._people.items()}

        def restored(name: str, value: Any) -> Any:
            if isinstance(value, list):
                return [restored(name, each) for each in value]
            if name in TOOLS["people"] and isinstance(value, str) and (token := _TOKEN.match(value.strip())):
                return ids.get("_".join(_canonical(token[0]).split("_")[:2])) or self.restore(value)
            return _each_text(value, self.restore)

        return {name: restored(name, value) for name, value in arguments.items()}

    def knows(self, reference: str) -> bool:
        return reference in self._people or _key(reference) in self._tokens

    def _token_for(self, person_id: str) -> str:
        return self._people.setdefault(person_id, f"PERSON_{len(self._people) + 1}")

    def _add(self, token: str, form: str, pattern: str | None = None, replace: bool = False) -> None:
        if not (key := _key(form)):
            return
        self._real.setdefault(token, form)
        if replace or key not in self._tokens:
            self._tokens[key] = token
            self._patterns[key] = pattern or r"\s+".join(map(re.escape, form.split()))

    def _hide_address(self, match: re.Match[str]) -> str:
        if _key(match[0]) not in self._tokens:
            self._add(f"EMAIL_{sum(token.startswith('EMAIL') for token in self._real) + 1}", match[0])
        return self._tokens[_key(match[0])]


def _key(form: str) -> str:
    return " ".join(form.lower().split())


def _canonical(token: str) -> str:
    return token.upper().replace("\\", "").replace(" ", "_")


def _id_pattern(person_id: str) -> str:
    written = re.escape(person_id)
    if not person_id.isdigit():
        return written
    if len(person_id) >= _SHORTEST_BARE_ID and not re.fullmatch(r"(?:19|20)\d\d", person_id):
        return rf"(?<![.,$]){written}(?![.,]\d)"
    return rf"(?<=\(){written}(?=\))|(?<=\bid ){written}|(?<=\bemployee ){written}|(?<=[^\W\d] \| ){written}(?= \|)"


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _each_text(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [_each_text(each, change) for each in value]
    return change(value) if isinstance(value, str) else value
