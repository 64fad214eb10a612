"""What `hrdesk user` does. Each action returns what to print."""

import getpass
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from core.encoding import decode_text
from core.errors import UserError
from core.identity import ACCOUNT_PREFIX, OPERATOR_ROLES
from core.progress import progress
from core.wording import count, listed
from mcp_server.access.accounts import department_named, employee_of, is_an_employees
from mcp_server.company import Company
from state.accounts import tokens, users
from state.accounts.grants import StoredGrant, add_grants, grants_by_holder, remove_grants
from state.accounts.marker import mark_accounts


def add(company: Company, options: Namespace) -> str:
    name, roles = users.local_name(options.name), _grants(company, options)
    employee = _employee_for(company, name, options.employee)
    if employee is None and not set(options.roles) <= set(OPERATOR_ROLES):
        progress("The rights of an employee or a manager come from the HR export, and need --employee ID.")
    is_first = not users.any_account(company.state)
    users.add_account(company.state, name, _password(options), employee, roles)
    mark_accounts(company.workspace, True)
    if company.workspace.is_demo:
        progress("The demo's pages and HTTP API have no sign-in: this account counts only for `hrdesk mcp --http`.")
    elif is_first:
        progress("From now on the pages and the HTTP API ask everyone to sign in.")
    parts = [f"employee {employee}" if employee else "no employee record", *(f"role {role}" for role in roles)]
    return f"Added {name}: {', '.join(parts)}."


def remove(company: Company, options: Namespace) -> str:
    account = users.find_account(company.state, options.name)
    users.remove_account(company.state, account)
    mark_accounts(company.workspace, users.any_account(company.state))
    if not account.is_local:
        progress("They can sign in again for as long as the identity provider lets them.")
    elif not users.any_account(company.state):
        progress(
            "That was the last account. A running server stays closed. Started again without OpenID Connect, "
            "it serves this machine only, with HR's rights."
        )
    return f"Removed {account.name}, with its roles, tokens and conversations."


def show(company: Company, _options: Namespace) -> str:
    held = {holder: list(map(str, grants)) for holder, grants in grants_by_holder(company.state).items()}
    for row in company.workspace.settings.get("grants", []):
        grant = StoredGrant(row.get("role", ""), row.get("department"), row.get("valid_from"), row.get("valid_to"))
        held.setdefault(row.get("holder", ""), []).append(f"{grant} (workspace.toml)")
    accounts = [
        [
            account.name,
            "password" if account.is_local else "provider",
            account.employee or "-",
            ", ".join(held.get(account.holder, []) + held.get(account.employee or "", [])) or "-",
        ]
        for account in users.list_accounts(company.state)
    ]
    employees = [[holder, ", ".join(roles)] for holder, roles in held.items() if not holder.startswith(ACCOUNT_PREFIX)]
    issued = [[t.id, t.account or "(service)", _expiry(t), t.label] for t in tokens.list_tokens(company.state)]
    tables = [
        _columns(["ACCOUNT", "SIGN-IN", "EMPLOYEE", "ROLES"], accounts) or "There are no accounts.",
        _columns(["EMPLOYEE", "ROLES"], employees),
        _columns(["TOKEN", "ACCOUNT", "EXPIRES", "LABEL"], issued),
    ]
    return "\n\n".join(filter(None, tables))


def change_password(company: Company, options: Namespace) -> str:
    account = users.find_account(company.state, options.name)
    users.set_password(company.state, account, _password(options))
    return f"Changed the password of {account.name}, and signed it out. Its tokens still work."


def grant(company: Company, options: Namespace) -> str:
    if options.employee and company.people_if_any() is None:
        raise UserError("No people have been imported yet, so give the role to an account.")
    holder, roles = _holder(company, options), _grants(company, options)
    add_grants(company.state, holder, roles)
    return f"{holder.removeprefix(ACCOUNT_PREFIX)} now holds {listed(list(map(str, roles)))}."


def revoke(company: Company, options: Namespace) -> str:
    # Someone who is no longer in the export can still lose a role.
    holder = options.employee if options.employee in grants_by_holder(company.state) else _holder(company, options)
    removed = remove_grants(company.state, holder, options.roles, _department(company, options.department))
    name = holder.removeprefix(ACCOUNT_PREFIX)
    if not removed:
        raise UserError(
            f"{name} was given no such role by this command. `hrdesk user list` shows whether it is held by "
            "their employee id (use --employee) or written in workspace.toml."
        )
    return f"Took {count(removed, 'role')} from {name}."


def make_token(company: Company, options: Namespace) -> str:
    account = None if options.service else users.find_account(company.state, options.name)
    usual_days = tokens.DEFAULT_DAYS if account else None
    days = usual_days if options.days is None else options.days or None
    token, secret = tokens.issue_token(company.state, account, options.label, days)
    progress(f"Token {token.id} (expires: {_expiry(token)}). It is shown only this once.")
    return secret


def revoke_token(company: Company, options: Namespace) -> str:
    tokens.revoke_token(company.state, options.id)
    return f"Revoked the token {options.id}."


ACTIONS: dict[str, Callable[[Company, Namespace], str]] = {
    "add": add,
    "remove": remove,
    "list": show,
    "password": change_password,
    "grant": grant,
    "revoke": revoke,
    "token": make_token,
    "revoke-token": revoke_token,
}


def _password(options: Namespace) -> str:
    if options.password_stdin:
        return decode_text(sys.stdin.buffer.read(64 * 1024)).partition("\n")[0].removesuffix("\r")
    if not sys.stdin.isatty():
        raise UserError("There is no terminal to ask for the password in. Pipe it in, with --password-stdin.")
    try:
        password, again = getpass.getpass("Password: "), getpass.getpass("Again: ")
    except EOFError:
        raise UserError("No password was typed.") from None
    if password != again:
        raise UserError("The two passwords differ.")
    return password


def _holder(company: Company, options: Namespace) -> str:
    if options.employee:
        return _employee_id(company, options.employee)
    return users.find_account(company.state, options.name).holder


def _employee_for(company: Company, name: str, reference: str | None) -> str | None:
    reference = reference or (name if is_an_employees(company, name) else None)
    return _employee_id(company, reference) if reference else None


def _employee_id(company: Company, reference: str) -> str:
    person, today = employee_of(company, reference), company.workspace.today()
    if person is None:
        progress(f"No people have been imported yet, so “{reference}” could not be checked.")
        return reference.strip()
    if not person.employed_on(today):
        progress(f"{person.name} is not employed today, and has no access until they are.")
    return person.id


def _grants(company: Company, options: Namespace) -> list[StoredGrant]:
    roles = [role for role in dict.fromkeys(options.roles) if role in OPERATOR_ROLES]
    if not roles and (options.department or options.valid_from or options.valid_to):
        raise UserError(f"--department, --from and --until limit a role: add --role {listed(OPERATOR_ROLES, 'or')}.")
    department = _department(company, options.department)
    return [StoredGrant(role, department, options.valid_from, options.valid_to) for role in roles]


def _department(company: Company, typed: str | None) -> str | None:
    if typed is not None and not typed.strip():
        raise UserError("--department is empty. Leave it out to cover the whole company.")
    return None if typed is None else department_named(company, typed)


def _expiry(token: tokens.BearerToken) -> str:
    return "expired" if token.has_expired else f"{token.expires_at:%Y-%m-%d}" if token.expires_at else "never"


def _columns(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in [heads, *rows]]
    return "\n".join(lines) if rows else ""
