//! Other engines, as shell scripts that behave as real ones do.

use std::os::unix::fs::PermissionsExt;

use crate::support::*;

/// Plays a match against a script, which loses every game. Returns the complaint and all that the script heard.
fn play(prelude: &str, cases: &str, games: u64) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("引擎 AI's/pbrain x");
    std::fs::create_dir(program.parent().unwrap()).unwrap();
    let script = format!(
        "#!/bin/sh\necho $$ > pid\n{prelude}\nwhile read -r line; do echo \"$line\" >> heard\n\
         case $line in START*) printf 'OK\\r\\n';; {cases};; esac; done\n"
    );
    // Another thread's child could inherit an open file, which would then be busy. So a child writes it.
    run("sh", &["-c", "cat > \"$0\"", program.to_str().unwrap()], &script);
    std::fs::set_permissions(&program, std::fs::Permissions::from_mode(0o755)).unwrap();
    let options = format!("level:4 --games {games} --time 0 --opening-rule I13 --json");
    let arguments = ["match", program.to_str().unwrap()].into_iter().chain(options.split(' '));
    let output = run(CLI, &arguments.collect::<Vec<_>>(), "");
    assert_eq!(output.json()["losses"], games);
    let [pid, heard] =
        ["pid", "heard"].map(|name| std::fs::read_to_string(program.with_file_name(name)).unwrap());
    assert!(!std::path::Path::new("/proc").join(pid.trim()).exists());
    let complaint = output.err.split("pbrain x ").nth(1).unwrap_or_default().trim().to_owned();
    (complaint, heard.lines().map(|line| line.trim().to_owned()).collect())
}

/// Plays one game against a script that does `on_move` when asked for one. Returns the complaint.
fn against_mock(prelude: &str, on_move: &str) -> String {
    play(prelude, &format!("DONE*|TURN*|BEGIN*) {on_move}"), 1).0
}

/// What an engine that answers `RESTART` so hears about the start and the end of two games.
fn between_games(on_restart: &str) -> Vec<String> {
    let moves = "DONE*|TURN*|BEGIN*) echo $((x % 14)),$((x / 14 * 14)); x=$((x + 2))";
    let (complaint, heard) =
        play("x=0", &format!("RESTART*) {on_restart};; END*) exit;; {moves}"), 2);
    assert_eq!(complaint, "");
    heard.into_iter().filter(|line| line.contains("START") || line == "END").collect()
}

#[test]
fn a_second_game_starts_with_restart_and_the_last_ends_with_end() {
    assert_eq!(between_games("x=0; echo OK"), ["START 15", "RESTART", "END"]);
}

#[test]
fn an_engine_that_cannot_restart_is_started_again() {
    assert_eq!(between_games("echo UNKNOWN"), ["START 15", "RESTART", "END", "START 15", "END"]);
}

#[test]
fn an_engine_with_a_banner_crlf_and_an_odd_path_plays() {
    assert_eq!(
        against_mock(
            "echo 'Mock 1.0, by nobody'; x=0",
            r#"printf 'MESSAGE hm\r\n\r\n%s,0\r\n' $x; x=$((x + 2))"#
        ),
        ""
    );
}

#[test]
fn an_engine_that_crashes_or_cheats_loses() {
    assert_eq!(against_mock("", "kill -9 $$"), "stopped unexpectedly");
    assert_eq!(against_mock("", "echo 7,7"), "played 7,7, which is taken or off the board");
    assert_eq!(against_mock("", "echo ERROR no weights"), "refused: no weights");
}

#[test]
fn an_engine_that_hangs_is_ended() {
    assert_eq!(against_mock("", "exec sleep 600"), "did not answer in time");
}

#[test]
fn an_engine_that_floods_is_ended() {
    assert_eq!(against_mock("", "exec yes MESSAGE flood"), "did not answer in time");
}
