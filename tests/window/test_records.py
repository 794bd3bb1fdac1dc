"""Opening, saving and studying records, and My Games."""

import re

import pytest
from gi.repository import GLib
from gomoku import APP_ID, ROOT

from drive import wait_for

GAMES = ".local/share/wuziqi/games"
LINE = "(;GM[4]SZ[15]PB[Mei]PW[Jun];B[hh];W[ig])"
TREE = "(;GM[4]SZ[15];B[hh](;W[ig];B[jf])(;W[hg])(;C[Anything else loses]))"
TOASTS = re.compile("cut short|put away")


@pytest.fixture
def record(tmp_path):
    def write(text, name="game.sgf", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return write


def saved(path, text):
    wait_for(lambda: path.exists() and text in path.read_text("latin-1"), f"{text} in {path.name}")


def open_file(game, path):
    game.app.activate(APP_ID, "win.open-file", GLib.Variant("s", str(path)))


def choose(game, title, name):
    """Save beside the open record."""
    game.dialog(title)
    game.desktop.keys("ctrl+a")
    game.desktop.type(name)
    game.desktop.keys("Return")


def test_edits_survive_a_kill_and_reach_the_file_only_on_save(launch, record):
    path = record(LINE)
    game = launch(str(path))
    game.shows("I9, white")
    game.type_moves("j10")
    game.shows("J10, black")
    game.kill()
    again = launch(home=game.home)
    again.shows("J10, black")
    assert path.read_text() == LINE
    again.desktop.keys("ctrl+s")
    saved(path, "B[jf]")


def test_variations_are_browsed_promoted_deleted_and_brought_back(launch, record):
    path = record(TREE)
    game = launch(str(path))
    game.find("game.sgf")
    game.desktop.keys("Right", "Right", "Down")
    game.shows("H9, white")
    game.find("No move", "button")
    game.desktop.keys("ctrl+Up", "Delete")
    game.find("Moves deleted")
    game.desktop.keys("ctrl+z", "ctrl+s")
    saved(path, "(;W[hg])(;W[ig]")


def test_a_lossy_format_asks_first_and_a_picture_is_exported(launch, record, tmp_path):
    game = launch(str(record(TREE)))
    game.find("game.sgf")
    game.activate("win.save-as")
    choose(game, "Save as SGF, PSQ, LIB, POS or TXT", "line.psq")
    game.dialog("Save line.psq?")
    game.find(re.compile("• Variations"))
    assert not (tmp_path / "line.psq").exists()
    game.click("Save Anyway", "label")
    saved(tmp_path / "line.psq", "Piskvorky")
    game.no_dialog()
    game.activate("win.export-svg")
    choose(game, "Export Picture", "diagram")
    saved(tmp_path / "diagram.svg", "<svg")


def test_a_truncated_file_is_not_saved_over_unasked(launch, record):
    path = record(LINE[:-3])
    game = launch(str(path))
    game.find(re.compile("^The file is cut short"))
    game.activate("win.save")
    game.dialog("Save game.sgf?")
    game.find(re.compile("^Only part of this file"))
    assert path.read_text() == LINE[:-3]
    game.click("Cancel", "label")
    open_file(game, record(LINE, "whole.sgf"))
    game.find("whole.sgf")
    game.no_dialog()
    game.desktop.keys("Left")  # A waiting warning would show once the last toast has gone.
    game.status("Move 1 of 2 · White to move")
    wait_for(lambda: not any(TOASTS.search(w.name) for w in game.widgets()), "no toast", 4)


def test_saving_one_game_of_a_collection_keeps_the_others(launch, game, record):
    path = record(LINE + "(;GM[4]SZ[15]PB[Ada];B[aa])")
    assert launch.spawn(str(path), home=game.home).process.wait(10) == 0
    game.dialog("game.sgf")
    game.desktop.keys("a", "d", "a", "Return")
    game.no_dialog()
    game.shows("A15, black")
    game.type_moves("b14")
    game.desktop.keys("ctrl+s")
    saved(path, "W[bb]")
    assert "PB[Mei]" in path.read_text()


def test_a_foreign_file_leaves_the_game_alone_and_moves_can_be_pasted(game, record):
    game.type_moves("h8i9")
    game.shows("I9, white")
    game.desktop.keys("ctrl+c")
    open_file(game, record("GIF89a"))
    game.dialog("Cannot Open game.sgf")
    game.find("This is a picture, not a gomoku record.")
    game.click("Close", "label")
    game.no_dialog()
    game.type_moves("j10")
    game.shows("J10, black")
    game.desktop.keys("ctrl+v")
    game.shows("J10, empty", "I9, white")
    game.app.activate(APP_ID, "win.reopen", GLib.Variant("s", "big5"))
    game.find("This game was not opened from a file")


def test_a_file_reopens_in_big5(launch, record):
    game = launch(str(record(LINE.replace("Mei", "陳大文"), encoding="big5")))
    game.shows("I9, white")
    game.app.activate(APP_ID, "win.reopen", GLib.Variant("s", "big5"))
    game.find("陳大文 – Jun")


def test_my_games_deletes_brings_back_and_continues_past_a_damaged_file(game):
    game.type_moves("h8i9")
    game.shows("I9, white")
    (path,) = wait_for(lambda: list((game.home / GAMES).glob("*.sgf")), "the kept game")
    path.with_name("1-damaged.sgf").write_bytes(b"\0\1\2")
    path.with_name("0.sgf").write_bytes((ROOT / "tests/samples/kept-game-v1.sgf").read_bytes())
    game.desktop.keys("ctrl+n", "ctrl+g")
    game.dialog("My Games")
    game.find("1-damaged.sgf")
    game.find("Against level 4: 0 won, 1 lost, 0 drawn")
    game.find("Delete", "button").do_action()
    wait_for(lambda: not path.exists(), "the deletion")
    game.click("Bring Back", "label")
    wait_for(path.exists, "the game to come back")
    game.find("Continue Game", "button").do_action()
    game.no_dialog()
    game.shows("I9, white")
    game.type_moves("j10")
    saved(path, "B[jf]")


def test_a_list_opened_at_launch_is_as_tall_as_the_window(launch, record, tmp_path):
    app = launch.spawn(str(record(LINE * 2)), home=tmp_path)
    wait_for(lambda: len(app.windows()) == 2 and app.windows()[1].extents[3] > 600, "a tall list")


def test_a_huge_comment_is_shown_in_part_and_saved_whole(launch, record):
    comment = "五子棋" * 30_000
    path = record(f"(;GM[4]SZ[15]C[{comment}])")
    game = launch(str(path))
    game.type_moves("h8")
    game.shows("H8, black")
    game.desktop.keys("ctrl+s")
    saved(path, "B[hh]")
    assert comment in path.read_text()


def test_a_go_game_is_named_and_left_alone(game, record):
    open_file(game, record("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])"))
    game.find(re.compile("Go game"))
    assert game.lines() == 15
