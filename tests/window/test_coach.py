"""Review, Try Again, live help and puzzles."""

import re

import pytest
from gomoku import BOARD, TWO_PLAYERS

from drive import wait_for

OPEN_THREE = "h8h9i8i9j8"
LOST = OPEN_THREE + "a1k8l8g8"
UNBLOCKED = re.compile("^Leaves the open three H8–J8 unblocked")
ENDING = "Black made an open three at J8, and it was not stopped."
NARROW = "window_width = 360\nwindow_height = 600\n"


def is_blue(colour):
    return colour[2] > colour[0]


def overlap(first, second):
    (x, y, width, height), (left, top, wide, high) = first.extents, second.extents
    return x < left + wide and left < x + width and y < top + high and top < y + height


def test_a_review_tells_the_ending_and_asks_for_the_last_chance(game):
    game.type_moves(LOST)
    game.prompt("Black wins")
    game.click("Review", "button")
    game.find(ENDING)
    game.shows("H8, black, part of a threat")
    game.find(re.compile("^1 of"))
    game.click("Continue", "button")
    game.find("White’s last chance")
    game.status("Find a better move for White")
    game.shows("G8, empty", "K8, empty")
    game.click_points("o1")
    game.status("Not this one. Click the board to retry")
    game.find(re.compile(r"^[A-O]\d+ · (It blocks|Open four|Five in a row)"))
    game.desktop.keys("ctrl+r")
    game.status("Find a better move for White")
    game.type_moves("g8")
    game.status("Solved!")
    game.click("Back to the Review", "button")
    game.find(re.compile("would have stopped the ringed stones"))
    game.desktop.keys("ctrl+l")
    game.find("How Black can win from here")
    game.desktop.keys("End", "Left", "Left")
    game.find("Open four: White cannot block both ends")
    game.desktop.keys("Escape")
    game.click("All Moves", "button")
    game.find(UNBLOCKED)
    game.find("White’s win rate")
    x, y, width, height = game.app.screen_rect(game.find("Win-rate graph"))
    game.desktop.click(x + width - 4, y + height / 2)
    game.status("Black wins")

    saved = game.home / ".local/share/wuziqi/games"
    wait_for(lambda: any("WZREVIEW" in f.read_text() for f in saved.glob("*.sgf")), "the review")
    game.desktop.keys("ctrl+shift+g")
    game.dialog("Learn")
    game.find("Leaving an open three · 1 time")
    game.click("Lesson: Stop an Open Three", "button")
    game.no_dialog()
    game.find(re.compile("^Do not wait for the open four"))
    game.desktop.keys("ctrl+u")
    for _ in range(3):
        game.activate("win.next-exercise")
    game.find("From One of Your Games")


@pytest.mark.parametrize("locale", ["C.UTF-8", "zh_CN.UTF-8"])
def test_the_result_and_the_review_fit_a_small_window(launch, locale):
    game = launch(*TWO_PLAYERS, settings=NARROW, env={"LANG": locale})
    game.type_moves(LOST)
    assert not overlap(game.find(None, "dialog"), game.find(BOARD, "grid"))
    game.desktop.keys("ctrl+k")
    game.find(re.compile("^1 (of|/) "))
    text = game.find(re.compile("^(An open three, |活三不论)"))
    button = game.find(re.compile("^(Continue|继续)$"), "button")
    assert text.extents[1] + text.extents[3] <= button.extents[1]
    assert game.app.windows()[0].extents[3] <= 600


def test_live_help_warns_proves_and_marks_the_game(game):
    game.type_moves(OPEN_THREE)
    game.desktop.keys("ctrl+shift+t")
    game.shows("K8, empty, makes an open four for Black")
    game.desktop.keys("ctrl+shift+t", "ctrl+shift+l")
    game.type_moves("a1")
    game.prompt("That Move Loses")
    game.shows("H8, black, part of a threat")
    game.desktop.keys("Escape")
    game.shows("A1, empty")
    game.desktop.keys("ctrl+shift+l")
    game.type_moves("a1")
    game.desktop.keys("ctrl+shift+a")
    point = game.find(re.compile("Black wins in 2 · depth")).name.split()[0]
    game.shows(f"{point}, empty, W2")
    # A proof is a square, so it reaches corners that an estimate's disc leaves bare.
    game.wait(lambda: is_blue(game.colour_at(point.lower(), (0.35, 0.35))), "a proof's square")
    game.desktop.keys("ctrl+shift+a", "ctrl+f")
    game.find("How Black can win from here")
    game.desktop.keys("ctrl+g")
    game.find(re.compile("With help"))
