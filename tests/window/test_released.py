"""What version 0.1.0 promised: its action names, and the home folders that it wrote."""

import re
import shutil

import pytest
from gomoku import ROOT

from drive import wait_for

HOMES = ROOT / "tests/samples/homes-0.1.0"
APP_ACTIONS = "about add-engine engine-log how-to-play preferences quit shortcuts"
WINDOW_ACTIONS = """
    back cancel-opening close-review continue copy delete-variation details export-pdf export-png
    export-svg find-win first forward hint label last mirror my-games next-exercise next-mistake
    next-variation offer-draw open pass paste pause play-from-here previous-variation promote
    puzzles redo redo-edit resign restart restore retry review rotate save save-as set-up-position
    show-me start stop-practice study swap-colors swap-sides try-again undo undo-edit
"""
# The types of each action's parameter and state.
ACTIONS = {
    **{f"app.{name}": ("", type(None)) for name in APP_ACTIONS.split()},
    **{f"win.{name}": ("", type(None)) for name in WINDOW_ACTIONS.split()},
    **{f"win.{name}": ("s", type(None)) for name in ["open-file", "reopen"]},
    **{f"win.{name}": ("", bool) for name in ["analysis", "learning-mode", "threats"]},
}


@pytest.fixture
def reopen(launch, tmp_path):
    def launch_copy(name):
        home = shutil.copytree(HOMES / name, tmp_path / name)
        for path in home.rglob("*.json"):
            path.write_text(path.read_text().replace("@HOME@", str(home)))
        return launch(home=home)

    return launch_copy


def clock(game, card):
    labels = (node.name for _, node in game.find(card, "button").walk())
    return next(label for label in labels if re.fullmatch(r"\d+:\d\d", label))


def listed_games(game):
    """Opens My Games, and gives each game's summary."""
    game.activate("win.my-games")
    game.dialog("My Games")
    summary = re.compile(r" · \d+ moves")
    game.find(summary)
    return [node.name for _, node in game.app.windows()[-1].walk() if summary.search(node.name)]


def test_every_action_keeps_its_name_parameter_and_state(game):
    found = {name: (it.parameter, type(it.state)) for name, it in game.actions().items()}
    assert {name: found.get(name) for name in ACTIONS} == ACTIONS


def test_a_match_goes_on_with_its_names_score_clocks_and_swap(reopen):
    game = reopen("match")
    jun, mei = "Jun, Black, 0 wins", "Mei, White, 1 win"
    game.status("Paused. Click the board to play on")
    assert (clock(game, jun), clock(game, mei)) == ("9:44", "10:05")
    game.click("Play On", "button")
    game.status("White’s turn")
    assert game.stones() == ["G7, white", "H8, black", "H9, white", "J10, black", "K6, black"]
    game.type_moves("a1")
    game.shows("A1, white")
    for _ in range(4):
        game.activate("win.undo")
    game.find("Take Black", "button")
    game.find("Mei, Black, 1 win")


def test_my_games_keeps_its_results_help_and_review(reopen, tmp_path):
    game = reopen("match")
    assert listed_games(game) == [
        "No result · 5 moves · Standard · 2026-12-26",
        "Black wins · 9 moves · Standard · 2026-12-26",
        "White wins · With help · 2 moves · Freestyle · 2026-12-26",
    ]
    game.find("Against level 2: 0 won, 1 lost, 0 drawn (1 with help)")
    game.click("Mei – Jun", "label")
    game.no_dialog()
    game.shows("G8, black")
    game.activate("win.review")
    game.activate("win.all-moves")
    game.find("The game turned on move 6, White’s A1")
    # The release named no network, so this is the review made again.
    saved = tmp_path / "match/.local/share/wuziqi/games/2026-12-26-162207-6b2a.sgf"
    wait_for(lambda: saved.read_text().count('"network"') == 9, "the new review")
    # Networks put White's last chance on either side of the 5% that makes losing it a blunder.
    sixth = saved.read_text().split(";W[ao]")[1]
    chance = float(re.findall(r'"best_score":{"estimate":([\d.]+)', sixth)[0])
    game.find(f"Move 6: White A1 {'Blunder' if chance > 0.05 else 'Mistake'}")


def test_puzzles_go_on_and_bring_back_a_mistake_and_a_skipped_lesson(reopen):
    game = reopen("match")
    game.activate("win.puzzles")
    game.find(re.compile(r"^1 of \d+ solved$"))
    game.find("Skill 805")
    kinds = ["Puzzle"] * 3 + ["From One of Your Games", "Puzzle"]
    for kind in kinds:
        game.find(re.compile(f"^{kind}( ·|$)"))
        game.activate("win.next-exercise")
    game.find("Another Go at This One")
    game.shows("G6, black", "G5, white", "G7, empty")


def test_settings_are_as_they_were_left(reopen):
    game = reopen("match")
    game.activate("win.start")
    for choice in ["A Friend", "Standard", "Swap2 · 10 min + 5 s"]:
        game.find(choice, "label")
    game.activate("app.preferences")
    game.dialog("Preferences")
    game.find("Red 74%, Green 84%, Blue 91%")
    assert "checked" in game.find("Move Numbers", "switch").states
    assert "checked" not in game.find("Stone Sound", "switch").states


def test_unsaved_edits_are_there_and_save_writes_them_to_their_file(reopen):
    game = reopen("study")
    path = game.home / "lesson.sgf"
    game.find("• lesson.sgf")
    game.shows("H8, black", "I9, white", "G9, black")
    game.find("J10", "button")
    assert game.find("Comment", "text box").text == "Calmer"
    assert path.read_bytes() == (HOMES / "study/lesson.sgf").read_bytes()
    game.activate("win.save")
    game.find("lesson.sgf")
    assert ";B[hh];W[ig](;B[jf])(;B[gg]C[Calmer])" in path.read_text().replace("\n", "")


def test_a_studied_game_of_my_games_is_continued_in_its_place(reopen):
    game = reopen("continued")
    game.status("Move 4 of 4 · Black to move")
    game.click("Continue Game", "button")
    game.find("Computer, White · Level 3, 0 wins")
    assert game.stones() == ["C3, black", "H10, white", "H8, black", "I11, white"]
    game.type_moves("m3")
    wait_for(lambda: len(game.stones()) == 6, "the reply")
    (summary,) = listed_games(game)
    assert "6 moves" in summary
