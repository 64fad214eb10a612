"""A document's audience in plain words."""

from core.audience import Audience
from core.wording import listed

READER_NAMES = {"hr": "HR", "manager": "managers", "analyst": "analysts", "admin": "administrators"}


def applies_to(audience: Audience | None) -> str | None:
    """The audience's limits as words to follow "for", such as "part-time staff in Ireland"; None if it has none."""
    if audience is None or not audience.limits:
        return None
    from mcp_server.rules.countries import country_name

    parts = [
        audience.types and f"{listed(audience.types)} staff",
        audience.departments and listed(audience.departments),
        audience.offices and f"the {listed(audience.offices)} office{'s' * (len(audience.offices) > 1)}",
        audience.countries and listed([country_name(code) for code in audience.countries]),
    ]
    return " in ".join(part for part in parts if part)


def read_by(audience: Audience | None) -> str | None:
    if audience is None or audience.readers is None:
        return None
    return listed([READER_NAMES[role] for role in audience.readers]) if audience.readers else "nobody"


def remark_on(audience: Audience | None) -> str:
    """The words to put after a document's name, such as ", for Ireland"; empty if it has no limits."""
    whom, readers = applies_to(audience), read_by(audience)
    return (f", for {whom}" if whom else "") + (f", open only to {readers}" if readers else "")
