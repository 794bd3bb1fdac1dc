"""Review, Try Again, live help and puzzles."""

import re

from drive import wait_for

OPEN_THREE = "h8h9i8i9j8"
LOST = OPEN_THREE + "a1k8l8g8"
UNBLOCKED = re.compile("^Leaves the open three H8–J8 unblocked")
TURNING_POINT = "The game turned on move 6, White’s A1"


def is_blue(colour):
    return colour[2] > colour[0]


def test_a_review_shows_the_mistake_and_lets_it_be_tried_again(game):
    game.type_moves(LOST)
    game.dialog("Black wins")
    game.click("Review", "label")
    game.no_dialog()
    game.find(UNBLOCKED)
    game.find(TURNING_POINT)
    game.shows("H8, black, part of a threat")
    corner = ("g8", (-0.4, -0.52))
    wait_for(lambda: not is_blue(game.colour_at(*corner)), "the keyboard's cursor to go")
    game.desktop.keys("ctrl+l")
    game.status("Showing the line. Click the board to return")
    game.desktop.keys("ctrl+t")
    game.status("Find a better move for White")
    game.type_moves("o1")
    game.status("Not this one. Click the board to retry")
    game.desktop.keys("Return")
    game.status("Find a better move for White")
    game.desktop.keys("ctrl+h", "ctrl+h")
    game.type_moves(game.find(re.compile("^Hint: ")).name.split()[-1].lower())
    game.status("Solved!")
    game.click("Done", "button")
    x, y, width, height = game.app.screen_rect(game.find("Win-rate graph"))
    game.desktop.click(x + width - 4, y + height / 2)
    game.status("Black wins")

    saved = game.home / ".local/share/wuziqi/games"
    wait_for(lambda: any("WZREVIEW" in f.read_text() for f in saved.glob("*.sgf")), "the review")
    game.desktop.keys("ctrl+u")
    for lesson in (1, 2, 3):
        game.find(f"Lesson {lesson} of 22")
        game.activate("win.next-exercise")
    game.find("From One of Your Games")


def test_try_again_is_in_reach_in_a_small_window(launch):
    game = launch.two_players(settings="window_width = 360\nwindow_height = 600\n")
    game.type_moves(OPEN_THREE + "a1")
    game.shows("A1, white")
    game.desktop.keys("ctrl+k")
    game.find(UNBLOCKED)
    game.find(TURNING_POINT)
    _, y, _, height = game.find("Try Again", "button").extents
    _, steps_y, _, steps_height = game.find("Next Move", "button").extents
    assert y + height <= steps_y + steps_height
    game.click("Try Again", "button")
    game.status("Find a better move for White")


def test_live_help_warns_proves_and_marks_the_game(game):
    game.type_moves(OPEN_THREE)
    game.desktop.keys("ctrl+shift+t")
    game.shows("K8, empty, makes an open four for Black")
    game.desktop.keys("ctrl+shift+t", "ctrl+shift+l")
    game.type_moves("a1")
    game.dialog("That Move Loses")
    game.desktop.keys("Return")
    game.no_dialog()
    game.shows("A1, empty")
    game.desktop.keys("ctrl+shift+l")
    game.type_moves("a1")
    game.desktop.keys("ctrl+shift+a")
    point = game.find(re.compile("Black wins in 2 · depth")).name.split()[0]
    game.shows(f"{point}, empty, W2")
    # A proof is a square, so it reaches corners that an estimate's disc leaves bare.
    game.wait(lambda: is_blue(game.colour_at(point.lower(), (0.35, 0.35))), "a proof's square")
    game.desktop.keys("ctrl+shift+a", "ctrl+f")
    game.status("Showing the line. Click the board to return")
    game.desktop.keys("ctrl+g")
    game.find(re.compile("With help"))


def test_puzzles_leave_a_paused_game_alone_and_are_remembered(launch):
    game = launch.two_players(settings='clock = "move:60"\n')
    game.type_moves("a1")
    game.desktop.keys("ctrl+p")
    game.status("Paused. Click the board to play on")
    game.desktop.keys("ctrl+u")
    game.find("Lesson 1 of 22")
    game.type_moves("e8")
    game.status("Solved!")
    game.desktop.keys("Return")
    game.click("Skip", "button")
    game.status("Black to play and defend")
    game.click("Done", "button")
    game.status("Paused. Click the board to play on")
    game.quit()

    game = launch(home=game.home)
    game.desktop.keys("ctrl+u")
    game.find("Lesson 3 of 22")
    game.find(re.compile(r"^1 of \d+ solved"))
