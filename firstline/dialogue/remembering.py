"""What a training takes from earlier ones. All of it depends on one text alone, so the model is the same."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from ..encoders import Encoder
from ..encoders.training import NumberCache
from ..language import Language
from ..screening import Concern, Screen
from ..screening.concern import CONCERNS

PACKAGE = Path(__file__).parent.parent
VERDICTS = (None, *CONCERNS)


def folder_digest(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*")):
        if file.is_file() and "__pycache__" not in file.parts:
            digest.update(bytes(file.relative_to(folder)))
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.digest()


def maker_of(language: Language, encoder: Encoder) -> str:
    """Names what is kept, so that another language file, encoder or version of Firstline starts afresh."""
    inputs = json.dumps([language.to_json(), encoder.fingerprint]).encode()
    return hashlib.sha256(inputs + folder_digest(PACKAGE)).hexdigest()[:16]


class TrainingScreen(Screen):
    def __init__(self, language: Language, encoder: Encoder, cache: NumberCache) -> None:
        super().__init__(language, encoder)
        self._cache = cache

    def judge(self, sentences: Sequence[str], leeway: float = 0.0) -> list[Concern | None]:
        judge = super().judge
        numbers = self._cache.get(
            f"verdict {float(leeway)}",
            sentences,
            lambda places: map(VERDICTS.index, judge([sentences[at] for at in places], leeway)),
        )
        return [VERDICTS[int(number)] for number in numbers]

    def are_instructions(self, sentences: Sequence[str]) -> list[bool]:
        numbers = self._cache.get(
            "instruction", sentences, lambda places: [self.is_instruction(sentences[at]) for at in places]
        )
        return list(map(bool, numbers))
