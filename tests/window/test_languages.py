"""Chinese from the system and by choice. None of these locales needs to be generated."""

import pytest
from gomoku import TWO_PLAYERS


@pytest.mark.parametrize(
    ("locale", "start", "result"),
    [("zh_CN.UTF-8", "开始", "黑胜"), ("zh_HK.UTF-8", "開始", "黑勝")],
)
def test_the_system_language_is_followed(launch, locale, start, result):
    game = launch(*TWO_PLAYERS, env={"LANG": locale})
    game.find(start, "button")
    game.type_moves("a1b1a2b2a3b3a4b4a5")
    game.prompt(result)


def test_a_chosen_language_keeps_the_game_and_is_remembered(launch, game):
    game.type_moves("h8")
    game.shows("H8, black")
    game.desktop.keys("ctrl+comma")
    game.dialog("Preferences")
    game.click("Language", "label")
    game.find("简体中文", "label")
    game.desktop.keys("Down", "Down", "Return")
    game.dialog("设置")
    game.find("开始", "button")
    game.shows("H8, 黑子")
    game.quit()
    launch(home=game.home).find("开始", "button")
