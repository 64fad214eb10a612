"""The reading's own words: small talk, "I can't", and questions back. They state no company fact."""

from core.envelope import Envelope
from core.links import CallerInfo
from core.markdown import escape
from core.wording import listed
from mcp_server.understanding.catalog import Intent, intents, is_open_to


def own_reply(intent: Intent, caller: CallerInfo) -> Envelope:
    assert intent.reply
    if intent.refusal and not caller.sees_others:
        return Envelope(status="refused", summary=intent.refusal)
    offers = [each.offer for each in intents().values() if each.offer and is_open_to(each, caller)]
    first_name = f", {escape(caller.name.split()[0])}" if caller.person_id else ""
    summary = intent.reply.format(
        name=first_name, company=escape(caller.company), offers="\n".join(f"- {offer}" for offer in offers)
    )
    return Envelope(status=intent.status, summary=summary, suggestions=caller.examples * ("{offers}" in intent.reply))


def which_reading(labels: list[str]) -> Envelope:
    options = listed([label[0].lower() + label[1:] for label in labels], "or")
    summary = f"I'm not sure what you mean. Shall I {options}?"
    return Envelope(
        status="clarify", summary=summary + " If not, please put it another way." * (len(labels) < 2), choices=labels
    )


def nothing_changed() -> Envelope:
    summary = "I can't tell what that changes in your last question. Please ask it again in full."
    return Envelope(status="clarify", summary=summary)


def not_by_typing(button: str) -> Envelope:
    summary = f"Nothing has been done yet. A typed reply can't confirm it: press **{escape(button)}** on the preview."
    return Envelope(status="clarify", summary=summary)


def left_unconfirmed() -> Envelope:
    return Envelope(status="answered", summary="All right. Nothing was sent or changed, since you did not confirm it.")
