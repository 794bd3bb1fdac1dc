"""Opening rules, clocks and outside engines."""

import re
from pathlib import Path

from gomoku import BINARY

from drive import wait_for


def test_swap2_with_two_more_stones(launch):
    game = launch.two_players(settings='opening = "swap2"\n')
    game.click_points("h8h9j10")
    game.click("Add Two", "button")
    game.find("White: Place stone 4 (White) anywhere.")
    game.click_points("g7k6")
    game.click("Take White", "button")
    game.find("White, First player, 0 wins")
    game.click_points("a1")
    game.shows("G7, white", "K6, black", "A1, white")


def test_taraguchi_10_with_ten_offers(launch):
    game = launch.two_players("--rule", "renju", settings='opening = "taraguchi-10"\n')
    game.click_points("a1")
    game.find("A1 is outside the shaded area")
    for point, answer in [("h8", "Stay White"), ("h9", "Stay Black"), ("h10", "Take Black")]:
        game.click_points(point)
        game.click(answer, "button")
    game.click_points("h7")
    game.click("Offer Ten", "button")
    game.click_points("i9g9")
    game.find("G9 makes the same shape as I9, only turned or mirrored")
    game.click_points("i8i7i6i10i11j7j8j9j10")
    game.shows("J10, empty, offer 10, shaded")
    game.click_points("j8e5")
    game.shows("J8, black", "E5, white", "I9, empty")


def test_a_paused_clock_hides_the_board_and_time_runs_out(launch):
    game = launch.two_players(settings='clock = "move:4"\n')
    game.type_moves("h8")
    game.shows("H8, black")
    game.activate("win.pause")
    game.shows("H8, empty")
    game.click("Play On", "button")
    game.prompt("Black wins")
    game.find("White ran out of time.")


def test_a_crashing_engine_is_replaced_by_ours(launch, tmp_path):
    engine = tmp_path / "引擎 AI's" / "pbrain x"
    engine.parent.mkdir()
    engine.write_text("#!/bin/sh\necho OK\nread -r line\n")
    engine.chmod(0o755)
    game = launch(settings=f'engines = ["{engine}"]\ncomputer = "engine:{engine}"\n')
    game.click_points("h8")
    game.dialog("pbrain x Failed")
    game.desktop.keys("Return")
    wait_for(lambda: len(game.stones()) == 2, "our engine's move")


def test_arrows_reach_all_twelve_numbers_in_a_small_window(launch):
    settings = 'opening = "yamaguchi"\nwindow_width = 360\nwindow_height = 600\n'
    game = launch.two_players("--rule", "renju", settings=settings)
    game.click_points("h8h9h10")
    _, top, _, height = game.find("12", "button").extents
    assert top + height < game.find("Undo", "button").extents[1]
    wait_for(lambda: "focused" in game.find("1", "button").states, "the focus")
    game.desktop.keys("Right", "Down", "Return")
    game.find("White: Choose a colour. Fifth moves to offer: 8.")


def mock_engine(folder, on_analysis):
    """An engine that plays A15, and leaves its process id beside itself."""
    engine = folder / "pbrain-mock"
    engine.write_text(
        "#!/bin/sh\necho $$ > pid\nwhile read -r line; do case $line in\n"
        "START*) echo OK;; BOARD*) echo 0,0;;\n"
        f"YXNBEST*) echo {on_analysis}; touch asked;;\nesac; done\n"
    )
    engine.chmod(0o755)
    return engine


def process_of(engine):
    return Path("/proc", engine.with_name("pid").read_text().strip())


def test_an_engine_ends_with_its_game_and_its_log_is_in_preferences(launch, tmp_path):
    engine = mock_engine(tmp_path, "UNKNOWN")
    game = launch(settings=f'engines = ["{engine}"]\ncomputer = "engine:{engine}"\n')
    game.click_points("h8")
    game.shows("A15, white")
    assert process_of(engine).exists()
    game.activate("win.start")
    wait_for(lambda: not process_of(engine).exists(), "the engine to end")
    game.activate("app.preferences")
    game.find("Log", "button").do_action()
    game.dialog("Engine Log")
    assert len(game.app.windows()) == 3


def test_an_analyst_may_answer_a_plain_position_with_only_a_move(launch, tmp_path):
    engine = mock_engine(tmp_path, "7,7")
    game = launch.two_players(settings=analysed_by(engine))
    wait_for((tmp_path / "asked").exists, "the question")
    game.click_points("h8")
    game.shows("H8, black")
    assert process_of(engine).exists()
    game.activate("win.analysis")
    wait_for(lambda: not process_of(engine).exists(), "the engine to end")


def test_an_analyst_that_fails_is_not_asked_again(launch, tmp_path):
    game = launch(settings=analysed_by(mock_engine(tmp_path, "UNKNOWN")))
    game.click("Start", "button")
    game.dialog("mock Failed")
    wait_for(lambda: "analysis = false" in game.settings(), "the analysis to stop")


def analysed_by(engine):
    return f'engines = ["{engine}"]\nanalysis_engine = "engine:{engine}"\nanalysis = true\n'


def test_a_swap_by_the_computer_is_announced(launch):
    game = launch(settings='opening = "swap"\n')
    game.click_points("h8")
    game.find("The computer swapped. You are now White")


def test_our_own_engine_serves_as_an_outside_analyst(launch):
    game = launch.two_players(settings=analysed_by(BINARY.with_name("pbrain-wuziqi")))
    game.click_points("h8i9")
    game.find(re.compile(r"\d+%"))
    game.no_dialog()
    assert "analysis = true" in game.settings()
