"""Games against the computer."""

import pytest

from drive import wait_for

LONG_THOUGHT = "thinking_seconds = 600\n"
# Of processor time: more than a search needs to build its tables.
SEARCH_SECONDS = 0.5


def test_one_click_starts_a_game_against_a_gentle_opponent(launch):
    game = launch()
    game.click_points("h8")
    game.find("Computer, White · Rating 700, 0 wins")
    wait_for(lambda: len(game.stones()) == 2, "the reply")
    game.status("Your turn (Black)")
    game.click("Undo", "button")
    wait_for(lambda: not game.stones(), "both moves to go")


def test_a_hint_is_marked_on_the_board_and_says_why(game):
    game.type_moves("h8h9i8a1j8a3k8g8a15")
    game.click("Hint", "button")
    game.status("This is lost, but L8 holds out best")
    game.find("It blocks the four")
    game.shows("L8, empty, Hint")


@pytest.mark.parametrize("action", ["win.restart", "win.undo", "app.quit"])
def test_a_search_is_given_up_at_once(launch, action):
    game = launch("--white", "level:8", settings=LONG_THOUGHT)
    game.type_moves("h8")
    game.status("White is thinking…")
    under_way = game.app.seconds_worked() + SEARCH_SECONDS
    game.wait(lambda: game.app.seconds_worked() > under_way, "the search")
    if action == "app.quit":
        game.quit()
        return
    game.activate(action)
    wait_for(lambda: not game.app.is_working(), "the search to stop")
    game.status("Your turn (Black)")
    # The hint runs on the same thread, so any stray answer would have come before it.
    game.activate("win.hint")
    game.status("Hint: H8")
    assert game.stones() == []


def test_two_computers_play_to_the_end(launch):
    game = launch("--black", "level:3", "--white", "level:1", "--size", "5")
    game.click("Pause", "button")
    game.click("Play On", "button")
    wait_for(lambda: any(it.role == "dialog" for it in game.widgets()), "the result", timeout=60)


def test_sides_swap_in_mid_game(launch):
    game = launch("--black", "human", "--white", "level:1")
    game.activate("win.swap-sides")
    game.shows("H8, black")
    game.status("Your turn (White)")


def test_a_rated_computer_is_named_as_one_in_the_study(launch):
    game = launch("--black", "human", "--white", "rating:700")
    game.type_moves("h8")
    wait_for(lambda: len(game.stones()) == 2, "the reply")
    game.click("Resign", "button")
    game.prompt("You lose")
    game.click("Study")
    game.find("You – Computer 700")


def test_two_losses_suggest_an_easier_level(launch):
    game = launch("--white", "level:3")
    for answer in ["Play Again", "Play Level 2"]:
        game.status("Your turn (Black)")
        game.type_moves("h8")
        wait_for(lambda: len(game.stones()) == 2, "the reply")
        game.click("Resign", "button")
        game.prompt("You lose")
        game.click(answer, "button")
    game.find("Computer, White · Level 2, 0 wins")


def test_one_win_suggests_the_next_level(launch, tmp_path):
    (tmp_path / "game.txt").write_text("h8a1i8a3j8a5k8a7")
    game = launch(str(tmp_path / "game.txt"), settings='computer = "level:1"\n')
    game.click("Play from Here", "button")
    game.status("Your turn (Black)")
    game.type_moves("l8")
    game.prompt("You win")
    game.desktop.keys("Return")
    game.find("Computer, White · Level 2, 0 wins")


def test_move_now_ends_a_long_thought_and_a_click_can_move_for_the_computer(launch):
    game = launch("--white", "level:8", settings=LONG_THOUGHT)
    game.type_moves("h8")
    game.click("Move Now", "button")
    wait_for(lambda: len(game.stones()) == 2, "the reply")
    game.desktop.keys("alt+Left")
    game.status("Move for White, or press Play On")
    game.click_points("a1")
    game.shows("A1, white")
    game.status("Your turn (Black)")
