"""Following review.yml while the bot runs."""

import logging
from pathlib import Path

from ..dialogue import Model
from ..errors import FirstlineError
from .applying import Reviewer
from .file import REVIEW_FILE, read_decisions

logger = logging.getLogger(__name__)


class CurrentModel:
    """A fault in the file is an error at the start. Later, the last good decisions stay in force."""

    def __init__(self, mined: Model, folder: Path) -> None:
        self._reviewer, self._folder = Reviewer(mined), folder
        self._seen = self._stamp()
        self._model = self._load()

    def get(self) -> Model:
        if (stamp := self._stamp()) != self._seen:
            self._seen = stamp
            try:
                model = self._load()
                # Editors delete or truncate a file on the way to saving it.
                if stamp is None:
                    raise FirstlineError(f"{self._folder / REVIEW_FILE} is gone.")
                if self._stamp() == stamp:
                    self._model = model
            except (FirstlineError, OSError) as error:
                logger.error("%s\nThe earlier decisions stay in force.", error)
        return self._model

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            status = (self._folder / REVIEW_FILE).stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _load(self) -> Model:
        reviewed = self._reviewer.apply(read_decisions(self._folder))
        if notes := reviewed.notes:
            logger.warning(
                "%s has decisions without effect (%d). `firstline review --list` names them.",
                REVIEW_FILE,
                len(notes),
            )
        return reviewed.model
