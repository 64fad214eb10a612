"""What was done and said on a request or a ticket, in order. Nothing in a thread is ever overwritten."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any, Literal

from sqlalchemy import Connection, func, select

from core.markdown import escape
from core.wording import day
from mcp_server.call import Call
from mcp_server.early_exits import Refusal
from state.tables.actions import thread_entries as entries
from state.tables.base import now

MOST_MESSAGES = 100

About = Literal["request", "ticket"]
Entry = dict[str, Any]


def add(
    call: Call,
    connection: Connection,
    about: About,
    number: int,
    words: str,
    text: str | None = None,
    needs: str | None = None,
    withdrawn: dict[str, Any] | None = None,
) -> None:
    """Append an entry to a thread. `words` follow the author's name, as in "declined it".

    `needs` is the data class required to read `text`, if any.
    """
    author = {"visitor": call.visitor, "at": now(), "author": call.caller.key, "author_name": call.caller.name}
    said = {"words": words, "text": text, "needs": needs, "withdrawn": withdrawn}
    connection.execute(entries.insert().values(about=about, number=number, **author, **said))


def require_room(call: Call, about: About, number: int) -> None:
    query = select(func.count()).where(entries.c.about == about, entries.c.number == number)
    with call.company.state.read() as connection:
        if connection.execute(query.where(entries.c.author == call.caller.key)).scalar_one() >= MOST_MESSAGES:
            raise Refusal(f"You have added {MOST_MESSAGES} times to {about} {number}, which is the most.")


def read(
    call: Call, about: About, numbers: Collection[int], may_read: Callable[[int, str], bool] = lambda *_: False
) -> dict[int, list[Entry]]:
    """The thread of each request or ticket, by number.

    A restricted entry's text is left out unless `may_read(number, data_class)` is true.
    """
    query = select(entries).where(entries.c.visitor == call.visitor, entries.c.about == about)
    found = defaultdict[int, list[Entry]](list)
    with call.company.state.read() as connection:
        for row in connection.execute(query.where(entries.c.number.in_(numbers)).order_by(entries.c.id)):
            text = row.text if row.needs is None or may_read(row.number, row.needs) else None
            author = {"on": day(row.at.date()), "author": row.author, "by": row.author_name}
            found[row.number].append(author | {"did": row.words, "text": text})
    return found


def line(entry: Entry) -> str:
    """One thread entry as plain text, not escaped for Markdown."""
    return f"{entry['by']} {entry['did']}" + (f": “{entry['text']}”" if entry["text"] else ".")


def as_markdown(title: str, thread: list[Entry]) -> str:
    return "\n".join([f"**{escape(title)}**\n", *(f"- {entry['on']}: {escape(line(entry))}" for entry in thread)])
