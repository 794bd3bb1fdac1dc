"""Opening rules, clocks and outside engines."""

from drive import wait_for


def test_swap2_with_two_more_stones(launch):
    game = launch.two_players(settings='opening = "swap2"\n')
    game.click_points("h8h9j10")
    game.click("Add Two", "button")
    game.find("White: place stone 4 (White) anywhere.")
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
    game.dialog("Black wins")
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
