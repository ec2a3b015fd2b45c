"""Gets a user's error through Rasa's graph."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa.shared.exceptions import InvalidConfigException, RasaException

from firstline.errors import FirstlineError


@contextmanager
def as_config_error() -> Iterator[None]:
    """`rasa` prints this one kind of error as a message. Any other becomes a long traceback."""
    try:
        yield
    except FirstlineError as error:
        raise InvalidConfigException(str(error)) from error


def user_error(error: BaseException | None) -> Exception | None:
    """The error, among this one and its causes, that was written for users."""
    while error and not isinstance(error, FirstlineError | RasaException):
        error = error.__cause__
    return error if isinstance(error, Exception) else None


def explain(error: Exception) -> str:
    return str(user_error(error) or error.__cause__ or error).strip()
