from pathlib import Path

import pytest

from firstline.dialogue import Settings, train
from firstline.transcripts import read_folder


@pytest.fixture(scope="session")
def mined_demo():
    return train(read_folder(Path(__file__).parents[2] / "data" / "transcripts"), Settings())
