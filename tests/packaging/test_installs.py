"""What Meson and `--install-launcher` install, using the binaries that are already built."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ.get("WUZIQI_BIN", ROOT / "target/debug/wuziqi")).resolve().parent
PROGRAMS = ["wuziqi", "wuziqi-cli", "pbrain-wuziqi"]
PLACES = [
    "man/man6/{}.6",
    "bash-completion/completions/{}.bash",
    "zsh/site-functions/_{}",
    "fish/vendor_completions.d/{}.fish",
]
CARGO = '#!/bin/sh\nmkdir -p "$CARGO_TARGET_DIR"\nln -sfn "$BUILT" "$CARGO_TARGET_DIR/release"\n'


def output(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def assert_has_terminal_files(share):
    for program in PROGRAMS:
        for place in PLACES:
            assert program in (share / place.format(program)).read_text().replace("\\-", "-")


def test_meson_installs_every_program(tmp_path):
    (tmp_path / "cargo").write_text(CARGO)
    (tmp_path / "cargo").chmod(0o755)
    env = os.environ | {
        "PATH": f"{tmp_path}:{os.environ['PATH']}",
        "CARGO_TARGET_DIR": str(tmp_path / "target"),
        "BUILT": str(BUILT),
    }
    output("meson", "setup", "--prefix", tmp_path / "usr", tmp_path / "build", ROOT, env=env)
    output("meson", "install", "-C", tmp_path / "build", env=env)
    assert sorted(os.listdir(tmp_path / "usr/bin")) == sorted(PROGRAMS)
    assert_has_terminal_files(tmp_path / "usr/share")


def test_the_launcher_installs_quietly_into_a_closed_pipe(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([BUILT / "wuziqi", "--install-launcher"], env=env, stdout=writer, check=True)
    os.close(writer)
    assert_has_terminal_files(tmp_path)


def test_bash_completes_a_subcommands_options():
    script = output(BUILT / "wuziqi-cli", "completions", "bash")
    script += """
        COMP_WORDS=(wuziqi-cli solve --sh) COMP_CWORD=2
        $(complete -p wuziqi-cli | sed 's/.*-F \\([^ ]*\\).*/\\1/') wuziqi-cli --sh solve
        echo "${COMPREPLY[@]}"
    """
    assert output("bash", input=script) == "--shortest\n"


@pytest.mark.parametrize(
    "command",
    [*PROGRAMS, *(f"wuziqi-cli {name}" for name in ["solve", "analyze", "match", "bench"])],
)
def test_the_man_page_has_every_option(command):
    program, *words = command.split()
    page = (ROOT / f"data/man/{program}.6").read_text().replace("\\-", "-")
    options = re.findall(r"--[a-z-]+", output(BUILT / program, *words, "--help"))
    assert [option for option in options if option not in page] == []
