"""Who a request is from, and where the app may listen."""

from fastapi import FastAPI
from starlette.requests import HTTPConnection

from core.errors import UserError
from core.identity import ACCOUNT_PREFIX, Identity
from core.network import is_loopback
from core.wording import listed
from core.workspace import Workspace
from web.desk import Desk
from web.signin.account import add_account_routes
from web.signin.first_account import add_first_account_routes
from web.signin.guard import NotSignedInError, guard_of, has_sign_in
from web.signin.oauth.routes import add_oauth_routes
from web.signin.routes import SIGN_OUT_PATH, add_sign_in_routes
from web.signin.settings import provider_settings, public_url
from web.signin.visitors import VisitorCookie

__all__ = ["NotSignedInError", "access_notice", "add_identity", "check_may_listen", "identify", "sign_out_path"]


async def identify(desk: Desk, request: HTTPConnection, persona: str | None = None) -> Identity:
    """The caller's identity, for every page handler, route and download. `persona` is used only on the demo."""
    if not desk.workspace.is_demo:
        return await guard_of(desk).identify(request)
    personas = list(desk.workspace.section("personas"))
    who = (persona or personas[0]).strip()
    could_be_an_employee = who.isprintable() and any(sign == "@" or sign.isdigit() for sign in who)
    if who.lower() in personas:
        who = who.lower()
    elif not could_be_an_employee or who.startswith(ACCOUNT_PREFIX):
        raise UserError(f"The demo's personas are {listed(personas)}. An employee's id or e-mail address works too.")
    return Identity(who=who, visitor=request.state.visit.visitor)


def add_identity(app: FastAPI, desk: Desk) -> None:
    """Install what `identify` relies on."""
    if desk.workspace.is_demo:
        app.add_middleware(VisitorCookie)
    else:
        add_sign_in_routes(app, guard_of(desk))
        add_account_routes(app, guard_of(desk))
        add_first_account_routes(app, guard_of(desk))
        add_oauth_routes(app, guard_of(desk))


def check_may_listen(workspace: Workspace, host: str) -> None:
    public = public_url()
    outside = [name for name in (host, public and public.hostname) if name is not None and not is_loopback(name)]
    if workspace.is_demo or not outside:
        return
    if not has_sign_in(workspace):
        raise UserError(
            f"This workspace has no sign-in, so anyone who reached {outside[0]} would see what HR sees. "
            f'Add an account with `hrdesk user add NAME --role admin --workspace "{workspace.root}"`, or set up '
            "OpenID Connect (docs/sign-in.md). Until then it serves 127.0.0.1 only."
        )
    if provider_settings() and public is None:
        raise UserError("OpenID Connect needs HRDESK_PUBLIC_URL: the address at which people open HR Desk.")


def access_notice(desk: Desk) -> str | None:
    """What `serve` prints, and the pages show, when nobody has to sign in to a company's workspace."""
    if desk.workspace.is_demo or guard_of(desk).is_closed:
        return None
    return "No sign-in is set up: this machine only, with HR's rights."


def sign_out_path(desk: Desk) -> str | None:
    """Where the pages' "Sign out" button posts to; None shows no button."""
    return None if desk.workspace.is_demo or not guard_of(desk).is_closed else SIGN_OUT_PATH
