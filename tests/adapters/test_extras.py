import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("extra", "absent"), [("pettingzoo", "pettingzoo"), ("pettingzoo", "numpy"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_is_named(extra, absent):
    code = f"import sys; sys.modules[{absent!r}] = None; import kibic.adapters.{extra}"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    last_line = result.stderr.splitlines()[-1]
    assert last_line.startswith("ModuleNotFoundError")
    assert f'pip install ".[{extra}]"' in last_line
