"""What must be the same on every device is the same in Pyodide as in CPython."""

import json
import subprocess

from tests.formats.samples import fixture
from wette.site import node

RUN = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS(pyodide.FS.cwd(), process.cwd());
console.log(pyodide.runPython(process.argv[1] + "json.dumps([day_again, par_games])"));
"""
# Throws the dice of the fixture's day again, and plays the par's game against each rival.
PROGRAM = f"""
import datetime, json, wette
from wette.engine.moves import Throw
from wette.formats.daily import daily_throw
from wette.strategy.par import par_game
from wette.strategy.slicing import finish

week = [datetime.date(2026, 12, day) for day in range(21, 28)]
record = wette.loads({fixture("game-1-daily.json")!r})
game = wette.Game(record.table)
for move in record.moves:
    game = game.play(daily_throw(week[0], game.view(None)) if isinstance(move, Throw) else move)
day_again = [str(move) for move in game.moves]
par_games = [wette.dumps(finish(par_game(day))) for day in week]
"""


def test_pyodide_throws_the_days_fixture_and_plays_the_same_games_for_the_par():
    node.install_packages()
    command = ["node", "--input-type=module", "--eval", RUN, PROGRAM]
    day_again, par_games = json.loads(subprocess.check_output(command, cwd=node.ROOT))
    assert day_again == json.loads(fixture("game-1-daily.json"))["moves"]
    exec(PROGRAM, in_cpython := {})
    assert par_games == in_cpython["par_games"]
