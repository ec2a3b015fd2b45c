"""Work in the background that takes together all the texts that wait."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field


@dataclass
class _Batch:
    texts: list[str] = field(default_factory=list)
    done: Future[None] = field(default_factory=Future)


class Batcher:
    """It never waits for a batch to fill. A batch starts once one of its texts is needed."""

    def __init__(self, work: Callable[[list[str]], object], name: str) -> None:
        self._work = work
        self._thread = ThreadPoolExecutor(1, name)
        self._lock = threading.Lock()
        self._next = _Batch()
        self._unfinished: dict[str, _Batch] = {}

    def add(self, text: str, is_needed: bool) -> Future[None]:
        """The future is its whole batch's, so it cannot be cancelled once that is needed."""
        with self._lock:
            if text not in self._unfinished:
                self._next.texts.append(text)
                self._unfinished[text] = self._next
            done = self._unfinished[text].done
        return self._start(done) if is_needed else done

    def wait_for(self, texts: Iterable[str]) -> None:
        """Until those of them that were added have been worked on, with or without success."""
        with self._lock:
            batches = {self._unfinished[text].done for text in texts if text in self._unfinished}
        for done in batches:
            self._start(done).exception()

    def _start(self, done: Future[None]) -> Future[None]:
        with self._lock:
            starts = not (done.running() or done.done()) and done.set_running_or_notify_cancel()
        if starts:
            self._thread.submit(self._run)
        return done

    def _run(self) -> None:
        with self._lock:
            batch, self._next = self._next, _Batch()
        try:
            self._work(batch.texts)
            batch.done.set_result(None)
        except Exception as error:
            batch.done.set_exception(error)
        with self._lock:
            for text in batch.texts:
                del self._unfinished[text]
