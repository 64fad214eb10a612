"""The one error whose text may be shown to a user."""


class UserError(Exception):
    """Bad input or a missing part. The message names the cause and, where there is one, the fix."""
