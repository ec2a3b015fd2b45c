import shutil
from pathlib import Path

import pytest


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty user cache."""
    monkeypatch.setenv("FIRSTLINE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def tiny_model(tmp_path, cache):
    """A copy of a very small sentence-transformers model. See make_references.py."""
    return shutil.copytree(Path(__file__).parent / "tiny_xlmr", tmp_path / "tiny")
