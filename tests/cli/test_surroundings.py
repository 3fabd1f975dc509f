"""Tests every command with a limited terminal, a full disk, a closed pipe and Ctrl-C."""

import json
import os
import pkgutil
import pty
import signal
import subprocess
import sys
import termios
from importlib import metadata
from pathlib import Path

import pytest

from tests.formats.samples import FIXTURES
from wette.cli import commands
from wette.cli.main import main

ROOT = Path(__file__).parents[2]
GAME, DECK = FIXTURES / "game-1.json", FIXTURES / "deck-1.json"
COMMANDS = {
    "--help": [],
    "--version": [],
    "arena": ["random", "random", "--games", "2", "--jobs", "2"],
    "deck": [DECK],
    "export": ["Würfel 🎲"],
    "odds": ["23455", "--deck", DECK],
    "play": ["Pip", "--deck", DECK],
    "replay": [GAME],
    "review": [GAME],
    "serve": ["--port", "0", "--no-browser"],
}
# Runs `wette` with an empty site, since the real one is slow to build and is not tested here.
WETTE = """
import sys, wette.site.load
wette.site.load.load_site = lambda *_, **__: {"index.html": b""}
from wette.cli.main import main
sys.exit(main())
"""
STUCK = """
import os, time

def player(view):
    os.write(2, b"thinking\\n")
    time.sleep(600)

def quitter(view):
    os._exit(0)

def killed(view):
    os.kill(os.getpid(), 9)
"""
NOISY = """
import atexit, os

os.write(1, b"imported\\n")
atexit.register(print, "leaving")

def player(view):
    print("printed")
    os.write(1, b"written\\n")
    os.system("echo echoed")
    return view.legal_moves()[0]
"""


@pytest.fixture
def start(tmp_path):
    """Returns a function that starts a command in its own process group, as a shell does."""
    (tmp_path / "stuck.py").write_text(STUCK)
    (tmp_path / "noisy.py").write_text(NOISY)
    (tmp_path / "gone.py").write_text("import os; os._exit(0)")
    started = []

    def run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **environment):
        process = subprocess.Popen(
            [sys.executable, "-c", WETTE, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""} | environment,
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        started.append(process)
        return process

    yield run
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)


def wait_for(process):
    """Waits for a command and its workers, which share its pipes. Returns its status and errors.

    A command that asks for input gets a call for help, bytes that are no text, and "quit".
    """
    _, errors = process.communicate(b"?\n\x81\xff\nquit\n", timeout=60)
    return process.returncode, errors.decode()


def test_no_command_is_left_out():
    assert {module.name for module in pkgutil.iter_modules(commands.__path__)} <= set(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_ends_it_in_silence(start, command):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(command, *COMMANDS[command], stdout=writer)
    os.close(writer)
    assert wait_for(process) == (141, "")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_gets_one_sentence(start, command):
    with Path("/dev/full").open("wb") as full:
        status, errors = wait_for(start(command, *COMMANDS[command], stdout=full))
    assert (status, errors.count("\n")) == (1, 1) and "No space left on device" in errors


@pytest.mark.parametrize("command", [name for name in COMMANDS if name != "serve"])
def test_a_terminal_with_few_letters_will_do(start, command):
    assert wait_for(start(command, *COMMANDS[command], PYTHONIOENCODING="cp1252")) == (0, "")


@pytest.mark.parametrize(
    "command",
    ["arena random random --records", "odds 23455 --deck", "deck", "export", "replay", "review"],
)
def test_a_name_too_long_for_the_system_gets_one_sentence(start, command):
    status, errors = wait_for(start(*command.split(), "n" * 5000))
    assert (status, errors.count("\n")) == (1, 1) and "too long" in errors


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_the_arena_and_its_workers_while_they_think(start, jobs):
    process = start("arena", "stuck:player", "random", "--jobs", jobs)
    assert process.stderr.readline() == b"thinking\n"
    os.killpg(process.pid, signal.SIGINT)
    status, errors = wait_for(process)
    assert (status, errors.replace("thinking\n", "")) == (130, "")


def test_the_workers_end_when_the_arena_is_killed(start):
    process = start("arena", "stuck:player", "random", "--jobs", "2")
    assert process.stderr.readline() == b"thinking\n"
    process.kill()
    assert wait_for(process)[1].replace("thinking\n", "") == ""


def test_the_arena_shows_its_progress_on_a_terminal(start):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = start("arena", *COMMANDS["arena"], stderr=terminal)
    output, _ = process.communicate(timeout=60)
    assert b" 0/2 " in os.read(screen, 4096) and output.startswith(b"Games: 2")
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("player", "how"),
    [("stuck:quitter", "status 0"), ("gone:player", "status 0"), ("stuck:killed", "signal 9")],
)
def test_a_player_that_ends_its_process_is_reported(start, player, how, jobs):
    assert wait_for(start("arena", player, "random", "--jobs", jobs, "--seed", "7")) == (
        1,
        f"wette: in game 1, a player ended its process with {how}; the seed was 7\n",
    )


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_nothing_that_a_player_writes_mixes_with_the_results(start, jobs):
    process = start("arena", "noisy:player", "random", "--games", "2", "--jobs", jobs, "--json")
    output, errors = process.communicate(timeout=60)
    assert json.loads(output)["games"] == 2
    assert all(word in errors for word in (b"imported", b"printed", b"written", b"echoed"))


def test_ctrl_c_ends_a_game_at_its_question_and_keeps_the_record(start, tmp_path):
    process = start("play", "Pip", "--record", "game.json")
    assert any(line.startswith(b"Which card") for line in process.stdout)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.wait(timeout=60), process.stderr.read()) == (130, b"")
    assert len(json.loads((tmp_path / "game.json").read_text())["moves"]) == 1


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"wette {metadata.version('wette')}\n"
