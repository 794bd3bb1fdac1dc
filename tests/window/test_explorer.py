"""The explorer, stored analysis and the drill."""

import re

import pytest

HEAD = "(;GM[4]SZ[15]RU[Renju]"
GAMES = (
    f"{HEAD}PB[Ando]PW[曹冬]DT[2001]RE[B+];B[hh];W[hg];B[ig];W[ii])"
    f"{HEAD}PB[曹冬]PW[Qi]DT[2019]RE[W+];B[hh];W[gh];B[gg];W[ff])"
    f"{HEAD}PB[Qi]PW[Ando]DT[2020]RE[0];B[hh];W[hi];B[hj])"
)
LIBRARY = f"{HEAD};B[hh](;W[hg];B[ig]C[花月])(;W[ig];B[ii]))"


@pytest.fixture
def files(tmp_path):
    for name, text in {"club.sgf": GAMES, "lines.sgf": LIBRARY, "bad.lib": "\x00\x01"}.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def exploring(launch, files, *sources):
    listed = ", ".join(f'"{files / name}"' for name in sources)
    game = launch(str(files / "lines.sgf"), settings=f"sources = [{listed}]")
    game.desktop.keys("Home", "Right", "Right", "ctrl+4")
    return game


def test_games_are_counted_filtered_and_opened_at_the_position(launch, files):
    game = exploring(launch, files, "club.sgf", "bad.lib")
    game.find(re.compile("^I9: 2 games: Black won 1, White 1"), "button")
    game.find("Not read whole: bad.lib. Sources says why.")
    game.click("Filter")
    game.desktop.type("ando")
    game.desktop.keys("Escape")
    game.click(re.compile("^I9: 1 game"), "button")
    # The last position's games stay until this one's have come.
    game.find(re.compile("^I7: 1 game"), "button")
    game.find(re.compile("^Ando – 曹冬"), "button").do_action()
    game.status("Move 3 of 4 · White to move")


def test_a_folder_is_added_and_followed(launch, files):
    game = exploring(launch, files)
    game.find("Values are from our book.")
    (folder := game.home / "club").mkdir()
    (folder / "a.sgf").write_text(GAMES)
    game.click("Add Your Records…", "button")
    game.dialog("Sources")
    game.click("Add a Folder…", "button")
    game.dialog("Add a Folder to the Explorer")
    game.desktop.keys("alt+Home")
    game.find(game.home.name, "label")
    game.find(re.compile("^Add( Add)?$"), "button").do_action()
    game.find("3 games")
    game.dialog("Sources")
    game.desktop.keys("Escape")
    game.no_dialog()
    (folder / "b.sgf").write_text(GAMES)
    game.activate("win.back")
    game.find(re.compile("^H9: 6 games"), "button")


def test_a_note_and_the_analysis_outlast_a_kill(launch, files):
    game = exploring(launch, files)
    game.type_moves("a1")
    game.find("Nothing is known of this position yet.")
    game.click("Your note on this position")
    game.desktop.type("Too far\n")
    game.activate("win.deepen")
    game.find(re.compile(r"^Deepening: [1-9]"))
    game.kill()
    game = launch(home=game.home)
    game.desktop.keys("ctrl+4")
    game.find(re.compile("your analysis$"), "button")
    assert game.find("Your note on this position").text == "Too far"


def test_a_drill_corrects_a_wrong_move(launch, files):
    game = launch(str(files / "lines.sgf"))
    game.desktop.keys("Home", "F5")
    game.status("Find the record’s move for Black")
    game.click_points("h8a1")
    game.status("A1 is not in the record")
    game.shows("I9, empty, Hint")
    game.type_moves("i9")
    game.status("The line ends here")
    game.find("1 right, 1 wrong")
    game.desktop.keys("Escape")
    game.status(re.compile("^Move 0 of"))
