"""The study's analysis, tree, marks and handouts."""

import re
import subprocess

import pytest
from gomoku import BINARY

from drive import wait_for

OPENING = "(;GM[4]SZ[15];B[hh];W[ig];B[ii])"
TREE = "(;GM[4]SZ[15]PB[李明];B[hh](;W[ig]C[花月开局];B[jf])(;W[hg];B[gg]C[A fine try]))"
OFFERS = (
    "(;GM[4]SZ[15]RU[Renju]WZOPENING[rif];B[hh];W[hg];B[ig]WZACT[W:swap];W[jf]"
    "WZACT[B:offer g9]WZACT[B:offer a1])"
)
REPORT = ["PV 0", "NUMPV 1", "DEPTH 20", "EVAL +M23", "WINRATE 1", "BESTLINE 0,0", "PV DONE"]
CLAIM = "\\n".join(f"INFO {line}" for line in REPORT)


@pytest.fixture
def record(tmp_path):
    def write(text):
        (tmp_path / "game.sgf").write_text(text)
        return tmp_path / "game.sgf"

    return write


def saved(game, path, pattern):
    game.activate("win.save")
    return wait_for(lambda: re.search(pattern, path.read_text().replace("\n", "")), pattern)


def candidates(game):
    names = [node.name for node in game.widgets() if node.role == "button"]
    return [name.split()[-1] for name in names if name.startswith("Rule Out ")]


def pages(path):
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True).split("\f")[:-1]


def test_a_line_is_stepped_through_and_kept(launch, record):
    game = launch(str(path := record(OPENING)))
    game.click("Analysis")
    game.click(re.compile("^Step Through"), "button")
    game.status(re.compile(r"^1 of \d+: White"))
    game.desktop.keys("Right")
    game.status(re.compile(r"^2 of \d+: Black"))
    game.click("Keep This Line", "button")
    saved(game, path, r"B\[ii\];W\[..\]C\[White’s estimated win rate is \d+% · depth \d+\];B")
    game.activate("win.undo-edit")
    saved(game, path, r"B\[ii\]\)")
    game.click(re.compile(r"^Keep [A-O]\d"), "button")
    saved(game, path, r"B\[ii\];W\[..\]C\[")


def test_a_move_is_ruled_out_and_allowed_again(launch, record):
    game = launch(str(record("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[ao];B[jh])")))
    game.desktop.keys("ctrl+3")
    game.wait(lambda: sorted(candidates(game)) == ["G8", "K8"], "the two defences")
    game.click("Rule Out G8", "button")
    game.wait(lambda: candidates(game) == ["K8"], "the other defence alone")
    game.shows("G8, empty, ruled out")
    game.click("Allow G8", "button")
    game.wait(lambda: len(candidates(game)) == 2, "both again")


def test_points_are_marked_by_mouse_and_keyboard(launch, record):
    game = launch(str(path := record("(;GM[4]SZ[15];B[hh]CR[aa]MA[ba])")))
    game.shows("A15, empty, Circle", "B15, empty, Cross")
    game.desktop.keys("F3")
    game.find("Click the Board to Mark")
    game.type_moves("c3")
    game.shows("C3, empty, A")
    game.click("Triangle")
    game.click_points("h8")
    game.shows("H8, black, Triangle")
    game.desktop.keys("Escape")
    game.find("Tree")
    saved(game, path, r"LB\[cm:A\].*TR\[hh\]")


def test_the_tree_is_clicked_and_searched_and_the_file_reopens_there(launch, record):
    game = launch(str(path := record(TREE)))
    game.click("Tree")
    x, y, _, _ = game.app.screen_rect(game.find("Tree of variations"))
    game.desktop.click(x + 2.5 * 34, y + 14 + 1.5 * 34)
    game.shows("H9, white")
    game.desktop.keys("ctrl+shift+f")
    game.wait(lambda: (it := game.app.focused()) and it.role == "search box", "the search's focus")
    game.desktop.type("FINE")
    game.find("1 found")
    game.desktop.keys("Return")
    game.shows("G9, black")
    game.activate("win.start")
    game.quit()
    launch(str(path), home=game.home).shows("G9, black")


def test_a_hidden_move_leaves_no_trace(launch, record):
    game = launch(str(record(TREE)))
    game.desktop.keys("Right")
    game.shows("I9, empty, Next Move")
    game.desktop.keys("F4")
    game.status("Problem · White to move")
    game.shows("I9, empty")
    assert not [node for node in game.widgets() if node.name.startswith("Move 2")]


def test_white_is_shown_the_fifth_move_to_keep(launch, record):
    game = launch(str(record(OFFERS)))
    game.status("After move 4 · Black offers A1")
    game.find("White swaps colours")
    game.activate("win.analysis-page")
    game.wait(lambda: candidates(game) == ["A1", "G9"], "the worst for Black first")


def test_a_proof_that_needs_no_search_shows_no_depth_or_speed(launch, record):
    four = "(;GM[4]SZ[15];B[aa];W[hh];B[ac];W[ih];B[ae];W[jh];B[ag];W[kh];B[gh])"
    game = launch(str(record(four)))
    game.desktop.keys("End")
    game.activate("win.analysis-page")
    game.find(re.compile(r"^L8: White wins[^·]*$"))


def test_an_outside_engines_win_is_its_claim_and_its_log_opens_at_the_end(launch, record, tmp_path):
    engine = tmp_path / "pbrain-mock"
    engine.write_text(
        "#!/bin/sh\nwhile read -r line; do case $line in START*) echo OK;;\n"
        f"YXNBEST*) seq -f 'MESSAGE %g' 900; seq -f 'MESSAGE {'█' * 30} %g' 60\n"
        f"printf '{CLAIM}\\n';;\nesac; done\n"
    )
    engine.chmod(0o755)
    game = launch(str(record(OPENING)), settings=f'analysis_engine = "engine:{engine}"')
    game.activate("win.analysis-page")
    game.find(re.compile(r"^A15 White wins in 12 \(claimed\)"))
    game.shows("A15, empty, W12?")
    game.activate("app.engine-log")
    game.dialog("Engine Log")
    x, y, width, height = game.app.screen_rect(game.find(None, "text box"))
    rows = range(y + height // 2, y + height // 2 + 18, 6)
    game.wait(
        lambda: any(max(game.desktop.pixel(x + width // 2, row)) < 128 for row in rows),
        "the wide lines at the log's end",
    )


def test_an_outside_engine_reviews(launch, record):
    engine = BINARY.with_name("pbrain-wuziqi")
    game = launch(str(path := record(OPENING)), settings=f'analysis_engine = "engine:{engine}"')
    game.activate("win.analysis-page")
    game.click("Review with wuziqi", "button")
    game.activate("win.all-moves")
    game.find(re.compile("Values by pbrain-wuziqi"))
    saved(game, path, '"engine":"pbrain-wuziqi"')


def test_an_export_has_the_line_that_is_on_screen(launch, record, tmp_path):
    game = launch(str(record("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[ao];B[jh];W[oa])")))
    game.activate("win.find-win")
    game.status(re.compile("^3 of 3"))
    game.activate("win.export-pdf")
    game.dialog("Export Picture")
    game.desktop.keys("Return")
    wait_for((tmp_path / "game.pdf").exists, "the picture")
    numbers = re.findall(r"\d+", pages(tmp_path / "game.pdf")[0])
    assert sorted(map(int, numbers)) == sorted([*range(1, 16), 1, 2, 3])


def test_a_game_is_printed_through_the_desktops_dialog(launch, record, tmp_path):
    (settings := tmp_path / "home/.config/gtk-4.0/settings.ini").parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-print-backends=file\n")
    (settings.parents[1] / "user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="$HOME"\n')
    game = launch(str(record(TREE)), home=tmp_path / "home")
    game.activate("win.copy-picture")
    game.find("Picture copied")
    game.desktop.keys("ctrl+p")
    game.dialog("Print and Export")
    game.click("Print…", "button")
    game.dialog("Print")
    x, y, _, _ = game.find("Print to File", "label").extents
    window = game.desktop.xdotool("getwindowfocus")
    game.desktop.xdotool("mousemove", "--window", window, x + 9, y + 9, "click", 1)
    game.wait(lambda: "sensitive" in game.find(re.compile("Print"), "button").states, "a printer")
    game.desktop.keys("alt+p")
    (printed,) = game.wait(lambda: list(game.home.rglob("output.pdf")), "the PDF")
    assert len(pages(printed)) == 1


def export(path, out, *flags):
    env = {"HOME": str(path.parent), "LANG": "C.UTF-8"}
    argv = [BINARY, path, "--export", path.with_name(out), *flags]
    return subprocess.run(argv, env=env, capture_output=True, text=True)


def test_a_game_and_a_sheet_of_problems_are_exported_with_no_display(record, tmp_path):
    assert export(record(TREE), "game.pdf", "--moves-per-diagram", "2").returncode == 0
    (page,) = pages(tmp_path / "game.pdf")
    assert re.search("李明.*Moves 1–2.*2. White I9: 花月开局.*Move 3", page, re.S)
    collection = (
        "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa]C[黑先胜])(;GM[4]SZ[15]AB[hh];W[ig]C[Close];B[jf])"
    )
    assert export(record(collection), "sheet.pdf", "--problems", "--crop").returncode == 0
    sheet, answers = pages(tmp_path / "sheet.pdf")
    assert re.search("1. Black to move +2. White to move\n *黑先胜", sheet) and "Close" not in sheet
    assert re.search(r"1. [GK]8 – .*\n+2. I9 \(Close\) – J10", answers)
    assert export(record(TREE), "paper.png", "--black-and-white", "--crop").returncode == 0
    kind = subprocess.check_output(["identify", "-format", "%[type]", tmp_path / "paper.png"])
    assert kind.startswith(b"Grayscale")


@pytest.mark.parametrize(
    ("out", "flags", "cause"),
    [
        ("x.doc", [], "must end in"),
        ("x.png", ["--problems"], "must be a .pdf"),
        ("x.pdf", ["--game", "2"], "no such game, only 1"),
    ],
)
def test_an_export_that_cannot_be_made_says_why(record, tmp_path, out, flags, cause):
    done = export(record(TREE), out, *flags)
    assert done.returncode == 1 and cause in done.stderr and not (tmp_path / out).exists()
