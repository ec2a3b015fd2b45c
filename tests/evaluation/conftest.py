import pytest

from firstline.dialogue import Settings, train
from firstline.transcripts import read_transcripts


@pytest.fixture(scope="session")
def tidy_transcripts(export):
    return read_transcripts(export)


@pytest.fixture(scope="session")
def tidy_model(tidy_transcripts):
    return train(tidy_transcripts, Settings())
