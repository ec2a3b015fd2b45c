"""Following review.yml while the bot runs."""

import logging
import threading
from pathlib import Path

from ..dialogue import Model
from ..errors import FirstlineError
from .applying import Reviewed
from .file import REVIEW_FILE
from .making import Review
from .names import ScenarioFinder

logger = logging.getLogger(__name__)


class CurrentModel:
    """A fault in the file is an error at the start. Later, the last good decisions stay in force."""

    def __init__(self, mined: Model, folder: Path) -> None:
        self._file = folder / REVIEW_FILE
        self.review = Review(mined, folder)
        """For making decisions, which this then follows."""
        self.find_scenario = ScenarioFinder(mined.record.scenarios).find
        # The console reads from threads, and nobody may get the old model while another loads the new.
        self._lock = threading.Lock()
        self._seen = self._stamp()
        self._reviewed = self._load()

    def get(self) -> Model:
        return self.reviewed().model

    @property
    def is_on(self) -> bool:
        """False if the whole bot is off or only suggests. It must then hand every chat off."""
        return self.reviewed().decisions.mode == "on"

    def reviewed(self) -> Reviewed:
        with self._lock:
            if (stamp := self._stamp()) != self._seen:
                self._seen = stamp
                try:
                    reviewed = self._load()
                    # Editors delete or truncate a file on the way to saving it.
                    if stamp is None:
                        raise FirstlineError(f"{self._file} is gone.")
                    if self._stamp() == stamp:
                        self._reviewed = reviewed
                except (FirstlineError, OSError) as error:
                    logger.error("%s\nThe earlier decisions stay in force.", error)
            return self._reviewed

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            status = self._file.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _load(self) -> Reviewed:
        reviewed = self.review.current()
        if notes := reviewed.notes:
            logger.warning(
                "%s has decisions without effect (%d). `firstline review --list` names them.",
                REVIEW_FILE,
                len(notes),
            )
        return reviewed
