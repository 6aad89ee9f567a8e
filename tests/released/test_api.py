"""The two public surfaces, and the alias table that only old programs use."""

import ast
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from relance_compat.table import MOVED, RENAMED

ROOT = Path(__file__).parents[2]


def run(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_examples_of_the_manual_run(tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    assert len(examples) == 2
    run("\n".join(examples), tmp_path)


def test_an_old_program_imports_in_every_way_and_gets_the_same_objects(tmp_path):
    run(
        "import engine.sumnium.pool, engine.reading.draft as draft\n"
        "from engine.dice import *\n"
        "from bot.services import rolling, health\n"
        "from bot.services.values import Card\n"
        "from bot import api\n"
        "import engine\n"
        "assert rolling.roll_test is api.roll_test and SystemDice is engine.SystemDice\n"
        "assert engine.sumnium.pool.SIDES == 6 and draft.Draft and callable(health.damage)",
        tmp_path,
    )


def test_setting_a_released_name_sets_it_where_it_lives(monkeypatch):
    monkeypatch.setattr(import_module("bot.services.sheets"), "MAX_PER_PLAYER", 3)
    assert import_module("bot.services.characters.sheets").MAX_PER_PLAYER == 3


def test_no_code_of_ours_goes_through_the_table():
    def defined_in(module):
        path = ROOT.joinpath(*module.split("."))
        return path.with_suffix(".py").exists() or (path / "__init__.py").exists()

    for file in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith(("bot", "engine")):
                assert defined_in(node.module), file
                for name in (f"{node.module}.{alias.name}" for alias in node.names):
                    assert name not in RENAMED and (name not in MOVED or defined_in(name)), (file, name)
