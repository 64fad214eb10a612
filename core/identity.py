"""Who is asking. It travels beside a call, never as an argument that a model could fill in."""

from datetime import date

from pydantic import BaseModel, ConfigDict

META_KEY = "hrdesk/identity"
ACCOUNT_PREFIX = "user:"
OPERATOR_ROLES = ("hr", "analyst", "admin")


class Identity(BaseModel):
    model_config = ConfigDict(frozen=True)

    who: str  # a persona, an operator role, an employee's id or e-mail address, or "user:NAME" for a sign-in
    employee: str | None = None  # the id or e-mail address that a sign-in maps to
    roles: tuple[str, ...] = ()  # asserted by an identity provider for this sign-in
    visitor: str = ""  # on the demo, whose private copy of the state this is
    today: date | None = None
