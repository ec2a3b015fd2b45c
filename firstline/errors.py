"""The error that users see."""


class FirstlineError(Exception):
    """A problem the user can fix. The message gives the bad value, the likely cause and the fix."""
