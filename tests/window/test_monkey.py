"""Random use must not crash or hang the game, nor draw a warning from GTK.

The monkey is seeded but the replies and the timing are not, so a failure shows its steps.
"""

import pytest
from monkey import Monkey

STEPS = 100
COMMON = "sound = false\nthinking_seconds = 1\n"
GAMES = {
    "computer": 'opponent = "computer"\nrule = "renju"\nopening = "taraguchi-10"\n',
    "person": 'opponent = "person"\nopening = "swap2"\nclock = "game:20+1"\n',
    "watch": 'opponent = "watch"\nrule = "caro"\nsize = 9\nclock = "move:5"\n',
}


@pytest.mark.parametrize(("seed", "name"), list(enumerate(GAMES)))
def test_the_game_survives_a_monkey(launch, monkeypatch, tmp_path, seed, name):
    monkeypatch.chdir(tmp_path)  # Where a file chooser would begin.
    game = launch(settings=COMMON + GAMES[name])
    monkey = Monkey(game, seed)
    try:
        for _ in range(STEPS):
            print(monkey.step())
            assert game.app.process.poll() is None
        game.quit()
    finally:
        print(game.app.log())
