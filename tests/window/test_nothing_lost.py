"""Moves and edits survive other programs, failing disks and every change of mode."""

import itertools
import re

import pytest
from gi.repository import GLib
from gomoku import APP_ID, Gomoku

from drive import wait_for

DATA = ".local/share/wuziqi"
LINE = "(;GM[4]SZ[15];B[hh];W[ig])"
LONGER = "(;GM[4]SZ[15];B[hh];W[ig];B[aa])"
CLOCK = re.compile(r"^\d+:\d\d$")
NOT_SAVED = re.compile("^Not saved: permission denied")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.sgf").write_text(LINE)
    return tmp_path / "game.sgf"


def my_games(game):
    return sorted((game.home / DATA / "games").glob("*.sgf"))


def kept(game, *texts):
    """Wait until My Games is one file with each of these texts."""

    def is_so():
        files = [file.read_text() for file in my_games(game)]
        return len(files) == len(texts) and all(any(t in file for file in files) for t in texts)

    wait_for(is_so, f"My Games to hold {texts}")


def play(game, moves, last):
    game.type_moves(moves)
    game.shows(last)


def seconds(game):
    """Black's clock and White's."""
    clocks = (w.name for w in game.widgets() if w.role == "label" and CLOCK.search(w.name))
    return [60 * int(clock[:-3]) + int(clock[-2:]) for clock in clocks]


def engine(folder):
    """It answers START only once `go` exists, and then plays down the first column."""
    program = folder / "pbrain-mock"
    program.write_text(
        "#!/bin/sh\ntouch started\nwhile read -r line; do case $line in\n"
        "START*|RESTART*) until [ -e go ]; do sleep 0.02; done; echo OK;;\n"
        "DONE*|TURN*) echo >> turns; echo 0,$(wc -l < turns);;\nesac; done\n"
    )
    program.chmod(0o755)
    return f'engines = ["{program}"]\ncomputer = "engine:{program}"\n'


def test_a_file_without_edits_follows_another_program(launch, path):
    game = launch(str(path))
    game.shows("I9, white")
    path.write_text(LONGER)
    game.shows("A15, black")
    game.quit()
    path.write_text(LONGER.replace(")", ";W[bb])"))
    launch(home=game.home).shows("B14, white")


def test_my_version_is_saved_only_once_theirs_is_kept(launch, path):
    game = launch(str(path))
    game.shows("I9, white")
    play(game, "j10", "J10, black")
    game.quit()
    path.write_text(LONGER)
    game = Gomoku(launch.spawn(home=game.home))
    game.dialog("game.sgf Has Changed")
    game.click("Not Now", "label")
    game.no_dialog()
    game.desktop.keys("ctrl+s")
    game.dialog("game.sgf Has Changed")
    assert path.read_text() == LONGER
    game.click("Save Mine", "label")
    wait_for(lambda: "B[jf]" in path.read_text(), "our move")
    assert path.with_name("game.kept-1.sgf").read_text() == LONGER


def test_their_version_opens_and_mine_goes_to_my_games(launch, path):
    game = launch(str(path))
    game.shows("I9, white")
    play(game, "j10", "J10, black")
    path.write_text(LONGER)
    game.dialog("game.sgf Has Changed")
    game.click("Open Theirs", "label")
    game.shows("A15, black", "J10, empty")
    kept(game, "B[jf]")


def test_the_running_game_follows_its_file(game):
    play(game, "h8i9", "I9, white")
    (file,) = wait_for(lambda: my_games(game), "the kept game")
    wait_for(lambda: "W[ig]" in file.read_text(), "the second move")
    file.write_text(file.read_text().replace(";W[ig]", ";W[ig];B[aa]"))
    game.shows("A15, black")
    play(game, "b14", "B14, white")
    kept(game, ";B[aa];W[bb]")


def test_a_collection_in_my_games_keeps_its_other_games(game):
    (folder := game.home / DATA / "games").mkdir(parents=True, exist_ok=True)
    (folder / "two.sgf").write_text(LINE + "(;GM[4]SZ[15]PB[Ada];B[aa])")
    game.desktop.keys("ctrl+g")
    game.dialog("My Games")
    game.find("2 games")
    game.desktop.keys("Return")
    game.dialog("two.sgf")
    game.desktop.keys("Return")
    game.no_dialog()
    play(game, "j10", "J10, black")
    game.desktop.keys("ctrl+s")
    kept(game, "B[jf]")
    assert "PB[Ada]" in (folder / "two.sgf").read_text()


def test_continuing_the_game_on_the_board_loses_no_move(launch):
    game = launch("--black", "level:1", "--white", "level:1", "--size", "22")
    (file,) = wait_for(lambda: my_games(game), "the kept game")

    def moves():
        return len(re.findall(r";[BW]\[", file.read_text()))

    game.desktop.keys("ctrl+g")
    game.dialog("My Games")
    listed = moves()
    wait_for(lambda: moves() >= listed + 3, "three more moves")
    game.activate("win.pause")
    game.find("Play On", "button")
    played = set(game.stones())
    game.find("Continue Game", "button").do_action()
    game.no_dialog()
    assert set(game.stones()) >= played and moves() >= len(played)


def test_a_failed_save_shows_until_the_disk_allows_and_quit_asks(launch, path):
    game = launch(str(path))
    game.shows("I9, white")
    stored = game.home / DATA / "current-game.json"
    for point, label in [("j10", "J10, black"), ("k11", "K11, white")]:
        stored.chmod(0o444)
        play(game, point, label)
        game.find(NOT_SAVED)
        game.activate("app.quit")
        game.dialog("Quit Without Saving?")
        game.click("Cancel", "label")
        game.no_dialog()
        stored.chmod(0o644)
        wait_for(
            lambda: not any(NOT_SAVED.search(w.name) and w.extents[3] for w in game.widgets()),
            "the save",
        )
    game.kill()
    launch(home=game.home).shows("J10, black", "K11, white")


def test_a_game_against_an_outside_engine_comes_back(launch, tmp_path):
    (tmp_path / "go").touch()
    game = launch(settings=engine(tmp_path))
    play(game, "h8", "A14, white")
    game.activate("win.study")
    game.click("Continue Game", "button")
    play(game, "i8", "A13, white")
    game.activate("win.restart")
    play(game, "o1", "A12, white")
    game.desktop.keys("ctrl+g")
    game.dialog("My Games")
    buttons = [w for w in game.widgets() if (w.role, w.name) == ("button", "Continue Game")]
    assert len(buttons) == 2


def test_play_from_here_leaves_its_library_open(launch, path):
    game = launch(str(path))
    game.shows("I9, white")
    game.click("Play from Here", "button")
    play(game, "j10", "J10, black")
    game.click("Study", "button")
    game.status("Move 2 of 2 · Black to move")
    game.click("Play", "button")
    game.shows("J10, black")


def test_study_refunds_no_time_and_its_mark_stays(launch):
    game = launch.two_players(settings='clock = "game:60+0"\n')
    play(game, "h8", "H8, black")
    wait_for(lambda: seconds(game)[1] <= 58, "White to use some time")
    for action in ["study", "mirror", "find-win", "undo", "continue"]:
        game.activate(f"win.{action}")
    game.status("White’s turn")
    assert seconds(game)[1] <= 58
    kept(game, "WZHELP")


def test_an_edited_study_is_in_my_games_once(launch, path):
    game = launch(str(path))
    game.shows("I9, white")
    for point, label in [("j10", "J10, black"), ("k11", "K11, white")]:
        play(game, point, label)
        game.activate("win.start")
        game.shows("H8, empty")
        game.activate("win.restore")
        game.shows(label)
    kept(game, "W[ke]")


def test_the_game_on_the_board_stays_deleted(launch, game):
    play(game, "h8i9", "I9, white")
    game.desktop.keys("ctrl+g")
    game.dialog("My Games")
    game.find("Delete", "button").do_action()
    kept(game)
    game.desktop.keys("Escape")
    game.no_dialog()
    play(game, "j10", "J10, black")
    game.quit()
    assert ["B[hh]" in file.read_text() for file in my_games(game)] == [False]


def test_looking_back_runs_the_clock_of_the_side_whose_turn_it_is(launch):
    game = launch.two_players(settings='clock = "game:60+0"\n')
    play(game, "h8i9j10", "J10, black")
    game.activate("win.back")
    game.shows("J10, empty")
    black, white = seconds(game)
    wait_for(lambda: sum(seconds(game)) <= black + white - 2, "two seconds")
    assert seconds(game)[0] == black


def test_an_outside_engine_starts_up_in_its_own_time(launch, tmp_path):
    game = launch(settings=engine(tmp_path) + 'clock = "move:1"\n')
    game.type_moves("h8")
    wait_for((tmp_path / "started").exists, "the engine to start")
    # Another game's clock shows that more time has passed than the engine has.
    with type(game.desktop)() as desktop:
        other = type(launch)(desktop).two_players(settings='clock = "move:2"\n')
        other.type_moves("h8")
        other.prompt("Black wins")
    (tmp_path / "go").touch()
    game.shows("A14, white")


def test_an_edit_to_a_large_library_survives_a_kill_and_the_loss_of_its_file(launch, tmp_path):
    points = [a + b for a in "abcdefghijklmno" for b in "abcd"]
    lines = itertools.islice(itertools.permutations(points, 3), 60_000)
    text = "".join(f"(;B[{a}];W[{b}];B[{c}])" for a, b, c in lines)
    (library := tmp_path / "large.sgf").write_text(f"(;GM[4]SZ[15];B[hh];W[ih]{text})")
    game = launch()
    game.app.activate(APP_ID, "win.open-file", GLib.Variant("s", str(library)))
    game.find("large.sgf")
    play(game, "o1", "O1, black")
    game.kill()
    library.unlink()
    assert (game.home / DATA / "current-game.json").stat().st_size < 2000
    again = launch(home=game.home)
    again.shows("O1, black")
    again.desktop.keys("Left")
    again.shows("H8, empty, Next Move")


def test_a_stray_enter_answers_no_question_about_losing_something(launch, path):
    game = launch(str(path), settings="window_width = 360\nwindow_height = 600\n")
    game.shows("I9, white")
    play(game, "j10", "J10, black")
    path.write_text(LONGER)
    game.dialog("game.sgf Has Changed")
    game.desktop.keys("Return")
    game.no_dialog()
    play(game, "k11", "K11, white")
    game.shows("J10, black")
    assert path.read_text() == LONGER
