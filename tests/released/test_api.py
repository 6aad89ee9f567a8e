"""The two public Python surfaces."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_examples_of_the_manual_run(tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    assert len(examples) == 2
    run("\n".join(examples), tmp_path)


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("api-*.txt")), ids=lambda file: file.stem)
def test_a_releases_examples_still_run_and_its_names_still_import(file, tmp_path):
    run(file.read_text("utf-8"), tmp_path)
