"""What a test does when a program that it needs is not on the machine."""

import os

import pytest


def missing(why):
    """Skip on a contributor's machine, but never let CI pass by skipping."""
    if os.environ.get("CI"):
        pytest.fail(why)
    pytest.skip(why)
