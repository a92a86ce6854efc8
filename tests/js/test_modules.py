"""Runs each *.test.js of this folder with Node's test runner."""

from pathlib import Path

import pytest
from support.node import node


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.rglob("*.test.js")), ids=lambda file: file.name)
def test_module(file):
    assert "\nok 1 " in node("--test-reporter=tap", file), "the file holds no test"
