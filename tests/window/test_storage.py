"""What the next launch finds."""

import re

from gomoku import SETTINGS, TWO_PLAYERS

from drive import wait_for


def is_blue(game):
    red, _, blue = game.colour_at("b2", (0.5, 0.5))
    return blue > red


def test_colours_apply_at_once_and_after_a_relaunch(launch, game):
    assert not is_blue(game)
    game.desktop.keys("ctrl+comma")
    game.dialog("Preferences")
    game.click("Pale Blue", "label")
    wait_for(lambda: "board_color" in game.settings(), "the saved colour")
    game.desktop.keys("Escape")
    game.no_dialog()
    wait_for(lambda: is_blue(game), "a blue board")
    game.quit()
    again = launch(home=game.home)
    wait_for(lambda: is_blue(again), "a blue board")


def test_every_move_shown_survives_a_kill(launch, game):
    game.type_moves("h8i9j10")
    game.shows("J10, black")
    game.kill()
    again = launch(home=game.home)
    assert again.stones() == ["H8, black", "I9, white", "J10, black"]
    again.status("White’s turn")


def test_a_bad_setting_resets_only_itself(launch):
    game = launch(settings='size = 9\nboard_color = "plaid"\n')
    game.find("A setting had a bad value and was reset: board_color (line 2)")
    assert game.lines() == 9
    wait_for(lambda: '# board_color = "plaid"' in game.settings(), "the mended file")


def test_a_line_that_is_not_understood_is_named_and_costs_nothing(launch):
    game = launch(*TWO_PLAYERS, settings="[game]\nsize = 9\n")
    game.find("Line 1 of settings.toml was not understood")
    assert game.lines() == 9
    wait_for(lambda: game.settings().startswith("# [game]\nsize = 9\n"), "the mended file")


def test_read_only_settings_give_a_notice_and_the_game_goes_on(launch, tmp_path):
    path = tmp_path / SETTINGS
    path.parent.mkdir(parents=True)
    path.write_text("sound = false\n")
    path.chmod(0o444)
    game = launch(*TWO_PLAYERS, "--size", "9", home=tmp_path)
    game.find(re.compile("^Cannot save .*settings.toml: permission denied"))
    game.type_moves("e5")
    game.shows("E5, black")
    assert game.settings() == "sound = false\n"
