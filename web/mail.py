"""Delivering the outbox's notices by SMTP. [mail] in workspace.toml turns it on."""

import logging
import os
import smtplib
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC
from email.errors import MessageError
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from core.errors import UserError
from core.workspace import SETTINGS_FILE, Workspace
from state import outbox
from state.database import State
from state.outbox import ChannelDownError, NotNowError, OutboxNotice, UndeliverableError

CHANNEL = "mail"
PASSWORD = "HRDESK_SMTP_SECRET"
TIMEOUT_SECONDS = 20
LOOK_SECONDS = 5
AFTER_A_FAULT_SECONDS = 60
_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_SEVEN_BIT = SMTP.clone(cte_type="7bit")  # not every server accepts 8-bit mail

log = logging.getLogger(__name__)


class MailSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    host: str = Field(min_length=1)
    port: int | None = Field(default=None, ge=1, le=65535)
    security: Literal["starttls", "tls", "none"] = "starttls"
    user: str | None = None
    sender: str = Field(alias="from")
    link: str | None = Field(default=None, pattern=r"^https?://\S+$")

    @field_validator("sender")
    @classmethod
    def _is_an_address(cls, sender: str) -> str:
        return _address(sender).addr_spec


def mail_settings(workspace: Workspace) -> MailSettings | None:
    if CHANNEL not in outbox.channels_of(workspace):
        return None
    place, link = f"In {SETTINGS_FILE}, [mail]", os.environ.get("HRDESK_PUBLIC_URL") or None
    try:
        settings = MailSettings.model_validate({"link": link} | workspace.current_section(CHANNEL))
    except ValidationError as error:
        fault = error.errors()[0]
        advice = f" It goes in the variable {PASSWORD}." * (fault["loc"] == ("password",))
        cause = fault["msg"].removeprefix("Value error, ")
        raise UserError(f"{place}: `{fault['loc'][0]}`: {cause}.{advice}") from error
    if settings.user and settings.security == "none":
        raise UserError(f'{place} has a `user` and `security = "none"`, which would send the password in the clear.')
    return settings


@contextmanager
def sending_mail(workspace: Workspace, state: State) -> Iterator[None]:
    """Sends in the background for as long as the block lasts. The settings are read afresh each time."""
    stopped = threading.Event()

    def keep_sending() -> None:
        pause = 0
        while not stopped.wait(pause):
            pause = AFTER_A_FAULT_SECONDS
            try:
                send_due(workspace, state, lambda: not stopped.is_set())
                pause = LOOK_SECONDS
            except UserError as error:
                log.warning("No mail is being sent: %s", error)
            except Exception:
                log.exception("Sending mail failed")

    sender = threading.Thread(target=keep_sending, name="mail", daemon=True)
    sender.start()
    try:
        yield
    finally:
        stopped.set()
        sender.join(LOOK_SECONDS)  # a notice that is cut off is sent again later


def send_due(workspace: Workspace, state: State, go_on: Callable[[], bool] = lambda: True) -> int:
    settings = mail_settings(workspace)
    return outbox.deliver(state, CHANNEL, lambda notice: send(settings, notice), go_on) if settings else 0


def send(settings: MailSettings, notice: OutboxNotice) -> None:
    message = _message(settings, notice)
    with closing(_connect(settings)) as server:
        try:
            server.send_message(message)
        except smtplib.SMTPRecipientsRefused as error:
            raise _refusal(notice, *next(iter(error.recipients.values()))) from error
        except smtplib.SMTPDataError as error:
            raise _refusal(notice, error.smtp_code, error.smtp_error) from error
        except smtplib.SMTPNotSupportedError as error:
            raise UndeliverableError(f"{notice.address}: the server takes only ASCII addresses") from error
        except OSError as error:
            raise ChannelDownError(f"{settings.host}: {error}") from error
        with suppress(OSError):  # it has been accepted, whatever happens now
            server.quit()


def _connect(settings: MailSettings) -> smtplib.SMTP:
    host, port = settings.host, settings.port or _PORTS[settings.security]
    server: smtplib.SMTP | None = None
    try:
        if settings.security == "tls":
            server = smtplib.SMTP_SSL(host, port, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context())
        else:
            server = smtplib.SMTP(host, port, timeout=TIMEOUT_SECONDS)
        if settings.security == "starttls":
            server.starttls(context=ssl.create_default_context())
        if settings.user:
            server.login(settings.user, os.environ.get(PASSWORD, ""))
    except (OSError, UnicodeError) as error:  # smtplib's own errors are OSErrors too
        if server:
            server.close()
        raise ChannelDownError(f"{host}:{port}: {error}") from error
    return server


def _refusal(notice: OutboxNotice, code: int, words: bytes | str) -> Exception:
    """The exception for an SMTP error reply: 4xx is temporary and 5xx is permanent (RFC 5321)."""
    said = words.decode(errors="replace") if isinstance(words, bytes) else words
    return (UndeliverableError if code >= 500 else NotNowError)(f"{notice.address}: {code} {said}")


def _message(settings: MailSettings, notice: OutboxNotice) -> EmailMessage:
    message, sender = EmailMessage(policy=_SEVEN_BIT), _address(settings.sender, "HR Desk")
    try:
        message["To"] = _address(notice.address)
    except ValueError as error:
        raise UndeliverableError(str(error)) from error
    message["From"] = sender
    message["Subject"] = " ".join(notice.subject.split()).replace("=?", "= ?")  # "=?" starts an RFC 2047 word
    message["Date"] = format_datetime(notice.created_at.replace(tzinfo=UTC))
    message["Message-ID"] = f"<{notice.id}@{sender.domain}>"
    message["Auto-Submitted"] = "auto-generated"  # RFC 3834: no out-of-office replies
    page = f"{settings.link.rstrip('/')}/#Requests" if settings.link else "the Requests page of HR Desk"
    closing_words = f"{'Decide it' if notice.to_decide else 'See it'} on {page}\nReplies to this e-mail are not read."
    message.set_content(f"{notice.body}\n\n{closing_words}\n")
    return message


def _address(text: str, name: str = "") -> Address:
    try:
        return Address(name, addr_spec=text)
    except (ValueError, IndexError, MessageError) as error:
        raise ValueError(f"“{text}” is not an e-mail address") from error
