"""The one error whose text may be shown to a user, and what is shown in place of any other."""

UNEXPECTED_FAILURE = "Something went wrong on my side. The log says what."


class UserError(Exception):
    """Bad input or a missing part. The message names the cause and, where there is one, the fix."""
