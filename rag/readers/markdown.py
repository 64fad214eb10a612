"""Markdown, with front matter, template tags and embedded HTML."""

import re
import tomllib
from collections import Counter

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.encoding import decode_text
from rag.readers import html
from rag.readers.blocks import Content
from rag.readers.marks import EMPTY_BOX, TICKED_BOX
from rag.readers.templates import without_template_tags

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_FIELD = re.compile(r"^([\w -]+?) *[:=] *(.*)$", re.MULTILINE)
_ELEMENTS = frozenset(
    [
        "a",
        "abbr",
        "b",
        "big",
        "blockquote",
        "br",
        "button",
        "caption",
        "center",
        "cite",
        "code",
        "col",
        "colgroup",
        "dd",
        "del",
        "details",
        "div",
        "dl",
        "dt",
        "em",
        "figcaption",
        "figure",
        "font",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "hr",
        "i",
        "iframe",
        "img",
        "input",
        "ins",
        "kbd",
        "li",
        "mark",
        "nav",
        "ol",
        "p",
        "picture",
        "pre",
        "q",
        "s",
        "script",
        "section",
        "small",
        "source",
        "span",
        "strike",
        "strong",
        "style",
        "sub",
        "summary",
        "sup",
        "svg",
        "table",
        "tbody",
        "td",
        "tfoot",
        "th",
        "thead",
        "time",
        "tr",
        "u",
        "ul",
        "video",
    ]
)
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"^(#{2,6}(?=[^\s#])|#(?=[A-Z][^.\n]{2,80}$))", r"\1 "),  # a heading typed without its space
        (r"^(#{1,6})\xa0", r"\1 "),
        (r"^[ \t\xa0]+$|(?<=[^\\])\\$(?=\n\s*(?:$|[-*+] |\d+\. ))", ""),
        (r"^\[\[?_?(?:TOC|toc)_?\]\]? *$|^:::+ *\w* *$|(?<=^> )\[![A-Z]+\]", ""),
        (r'^(?:!!!|\?\?\?\+?) \w+(?: "(.*)")? *$', r"\1\n"),
        (r"^\[\^([\w-]+)\]: *", r"Note \1: "),
        (r"\[\^[\w-]+\]", ""),
        (r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\](?!\()", r"\1"),  # a wiki link
        (r"^( *[-*+] )\[ \] ", rf"\1{EMPTY_BOX} "),
        (r"^( *[-*+] )\[[xX]\] ", rf"\1{TICKED_BOX} "),
        (r"(?<=\]\()[^()\n\" ]* [^()\n\"]*(?=\))", "link"),  # an address with spaces in it
    )
]
# Emphasis that CommonMark leaves as marks, such as "**Note: **text".
_LOOSE_BOLD = re.compile(r"\*\*([^*<>\n]+?)\*\*")
_LOOSE_ITALIC = re.compile(r"(?<![\w*])\*([^\W\d][^*<>\n]*[.:] )\*")
_OWN_LINE = re.compile(r"\d+(?:\.\d+)+\.?\s+[A-Z]|\([a-z]{1,3}\)\s|[QA][:.]\s|[•◦▪●]")


def read(data: bytes) -> Content:
    whole = decode_text(data)
    stated, text = _split_front_matter(whole)
    keys = Counter(key for key, _ in _FIELD.findall(whole.removesuffix(text)) if key in stated)
    twice = [f"Its front matter states `{key}` twice, and the last is used." for key in keys if keys[key] > 1]
    text = without_template_tags(text, stated)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    # Handbooks indent prose, not code.
    # The parser drops what lies below its own limit without a word, so ours must be met first.
    parser = (
        MarkdownIt("commonmark", {"maxNesting": html.MAX_DEPTH + 10}).enable(["table", "strikethrough"]).disable("code")
    )
    tokens = parser.parse(text)
    for token in tokens:
        _mend_inline(token.children or [])
    page = _LOOSE_BOLD.sub(r"<b>\1</b>", parser.renderer.render(tokens, parser.options, {}))
    return Content(html.blocks_of(html.parse(_LOOSE_ITALIC.sub(r"\1", page))), stated, warnings=twice)


def _mend_inline(tokens: list[Token]) -> None:
    for index, token in enumerate(tokens):
        if token.type == "html_inline":
            name = re.match(r"</?([\w-]+)", token.content)
            if name and name[1].lower() not in _ELEMENTS and "=" not in token.content and token.content[1] != "/":
                token.type = "text"  # a blank to fill in, such as <your name>
        elif token.type == "softbreak" and _ends_line(tokens, index):
            token.type = "hardbreak"


def _ends_line(tokens: list[Token], index: int) -> bool:
    """Whether a line end was meant, as before the next numbered clause or after a bold label."""
    before = [token for token in tokens[max(0, index - 3) : index] if token.type != "text" or token.content]
    after = [token for token in tokens[index + 1 : index + 4] if token.type != "text" or token.content]
    if not before or not after:
        return False
    following = "".join(token.content for token in after)
    if before[-1].type == "strong_close" or before[-1].content.endswith("?"):
        return not following[:1].islower()
    return bool(_OWN_LINE.match(following) or re.match(r"[A-Z][\w ]{1,20}:", following))


def _split_front_matter(text: str) -> tuple[dict[str, str], str]:
    match = _FRONT_MATTER.match(text)
    if not match or (match[2].strip() and not _FIELD.match(re.sub(r"(?m)^#.*$", "", match[2]).strip())):
        return {}, text
    try:
        # BaseLoader keeps every value as written: version 1.10 is not 1.1.
        fields = tomllib.loads(match[2]) if match[1] == "+++" else yaml.load(match[2], yaml.BaseLoader)
    except (yaml.YAMLError, tomllib.TOMLDecodeError, RecursionError):
        fields = {key: value.strip("\"' ") for key, value in _FIELD.findall(match[2])}
    items = fields.items() if isinstance(fields, dict) else ()
    return {str(key): _flat(value) for key, value in items}, text[match.end() :]


def _flat(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(item for item in value if isinstance(item, str))
    return "" if isinstance(value, dict) else str(value)
