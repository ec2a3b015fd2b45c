from pathlib import Path

import pytest

from firstline.dialogue import Settings, train
from firstline.review import with_decisions
from firstline.transcripts import read_folder


@pytest.fixture(scope="session")
def reviewed_demo():
    root = Path(__file__).parents[2]
    return with_decisions(train(read_folder(root / "data" / "transcripts"), Settings()), root)
