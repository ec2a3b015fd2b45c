import json

import pytest

from firstline.importing import Options, read_unredacted


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def read():
    """The chats as lists of "c: text" and "a: text", before redaction."""

    def read(*paths, **options):
        transcripts, _ = read_unredacted(paths, Options(**options))
        return [[f"{message.role[0]}: {message.text}" for message in chat.messages] for chat in transcripts]

    return read
