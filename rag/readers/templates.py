"""The tags of static site generators (Liquid, Jinja, Nunjucks, Hugo), which a reader of the site never sees."""

import re

# No pattern reads past the next opening of its own kind, so tags that are never closed cost no time.
_COMMENT = re.compile(
    r"\{%-?\s*comment\s*-?%\}(?:(?!\{%-?\s*comment).)*?\{%-?\s*endcomment\s*-?%\}|\{# (?:(?!\{#).)*? #\}", re.DOTALL
)
_TAG = re.compile(r"\{%-?((?:(?!\{%).){0,2000}?)-?%\}|\{\{[<%]((?:(?!\{\{).){0,2000}?)[>%]\}\}", re.DOTALL)
_VARIABLE = re.compile(r"\{\{-?([^{}]{0,500}?)-?\}\}")
_ATTRIBUTES = re.compile(r"\{:[^{}\n]{0,200}\}|(?<= )\{#[\w-]+\}(?= *$)", re.MULTILINE)
_QUOTED = re.compile(r"""(\w+\s*[=:]\s*)?(?:"([^"]*)"|'([^']*)')""")
_NO_WORDS = re.compile(r"if|elsif|elif|unless|case|when|for|assign|set|capture|include|render|extends|import|highlight")
_PICTURE = re.compile(r"image|img|figure|icon|video|youtube|asset")
_VISIBLE_ARGUMENT = re.compile(r"(?:text|title|label|heading|content|body)\b")


def without_template_tags(text: str, variables: dict[str, str] | None = None) -> str:
    text = _ATTRIBUTES.sub("", _COMMENT.sub("", text))
    text = _TAG.sub(lambda match: _visible_words(match[1] or match[2] or ""), text)
    return _VARIABLE.sub(lambda match: _value(match[1], variables or {}), text)


def _visible_words(tag: str) -> str:
    """The words that a tag such as `{% channel "benefits" %}` puts on the page."""
    name = next(iter(tag.split()), "")
    arguments = [(key, double or single) for key, double, single in _QUOTED.findall(tag)]
    if _PICTURE.search(name):
        return ""
    if shown := [value for key, value in arguments if _VISIBLE_ARGUMENT.match(key)]:
        return " ".join(shown)
    words: list[str] = [
        value for key, value in arguments if not key and not re.fullmatch(r"\S*/\S*|\S+\.(?:md|html)", value)
    ]
    if not words or _NO_WORDS.fullmatch(name):
        return ""
    if len(words) == 1 and re.search("slack|channel", name):
        return "#" + words[0].lstrip("#")
    is_style = len(words) == 1 and re.fullmatch(r"info|note|warning|tip|danger|error|success", words[0])
    return "" if is_style else words[-1]


def _value(expression: str, variables: dict[str, str]) -> str:
    name = expression.split("|")[0].strip()
    return variables.get(name.removeprefix("page."), "")
