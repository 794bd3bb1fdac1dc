//! The programs' commands, flags and the names that flags take.

use crate::support::{BRAIN, CLI, run};

const RULES: &str = "freestyle standard renju caro Renju";
const LEVELS: &str = "level:1 level:2 level:3 level:4 level:5 level:6 level:7 level:8";
const OPENING_RULES: &str =
    "free swap swap2 pro long-pro rif yamaguchi soosorv-8 taraguchi-10 balanced D1 D13 I1 I13";
const COMMON: &str = "--rule renju --size 9 --time 100 --threads 2 --json";
const COMMANDS: [&str; 8] = [
    "info game.sgf --encoding big5",
    "convert game.sgf game.psq --encoding big5",
    "solve h8 --mode vcf --shortest",
    "analyze h8 --lines 2 --depth 3 --nodes 100",
    "review game.sgf --encoding big5 --game 2",
    "match level:1 ./engine --games 2 --sprt -5,20 --openings openings.txt --seed 3",
    "bench --depth 3",
    "completions bash wuziqi",
];

/// A last `--help` has all before it parsed, and nothing done.
fn accepts(program: &str, arguments: &str) -> bool {
    let arguments: Vec<&str> = arguments.split(' ').chain(["--help"]).collect();
    run(program, &arguments, "").status == 0
}

fn assert_accepts(program: &str, start: &str, endings: &str) {
    for arguments in endings.split(' ').map(|ending| format!("{start} {ending}")) {
        assert!(accepts(program, &arguments), "{program} refuses {arguments}");
    }
}

fn assert_describes_itself(program: &str, name: &str) {
    for flag in ["-h", "--help", "-V", "--version"] {
        let output = run(program, &[flag], "");
        assert!(output.status == 0 && output.out.contains(name), "{name} {flag}: {}", output.err);
    }
}

#[test]
fn asking_for_help_does_not_hide_a_wrong_command_flag_or_value() {
    for arguments in ["nothing", "bench --nothing", "solve --mode nothing", "completions nothing"] {
        assert!(!accepts(CLI, arguments), "{arguments}");
    }
}

#[test]
fn each_command_keeps_its_flags_and_takes_the_common_ones_on_either_side() {
    assert_describes_itself(CLI, "wuziqi-cli");
    for command in COMMANDS {
        assert!(accepts(CLI, &format!("{command} {COMMON}")), "{command}");
        assert!(accepts(CLI, &format!("{COMMON} {command}")), "{command}");
    }
}

#[test]
fn the_commands_keep_their_values() {
    assert_accepts(CLI, "bench --rule", RULES);
    assert_accepts(CLI, "bench --size", "5 22");
    assert_accepts(CLI, "solve - --mode", "vcf vct VCT");
    assert_accepts(CLI, "info game.sgf --encoding", "utf-8 gbk big5 shift_jis windows-1251");
    assert_accepts(CLI, "match level:1", LEVELS);
    assert_accepts(CLI, "match level:1 level:1 --opening-rule", OPENING_RULES);
    assert_accepts(CLI, "completions", "bash elvish fish powershell zsh");
    assert_accepts(CLI, "completions bash", "wuziqi wuziqi-cli pbrain-wuziqi");
}

#[test]
fn the_engine_keeps_its_flags() {
    assert_describes_itself(BRAIN, "pbrain-wuziqi");
}

#[cfg(feature = "gui")]
#[test]
fn the_window_keeps_its_flags() {
    let program = env!("CARGO_BIN_EXE_wuziqi");
    assert_describes_itself(program, "wuziqi");
    assert_accepts(program, "game.sgf --rule", RULES);
    assert_accepts(program, "game.sgf --size", "5 22");
    for side in ["game.sgf --black", "game.sgf --white"] {
        assert_accepts(program, side, &format!("human {LEVELS}"));
    }
    assert!(accepts(program, "--install-launcher"));
}
