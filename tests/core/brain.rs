use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::*;

const FOUR: &str = "BOARD\n0,0,2\n7,7,1\n1,0,2\n7,9,1\n2,0,2\n9,7,1\n3,0,2\nDONE\n";

fn replies(script: &str) -> Vec<String> {
    let output = run(BRAIN, &[], &format!("INFO max_node 500\n{script}"));
    assert_eq!((output.status, output.err.as_str()), (0, ""));
    output.out.lines().map(String::from).collect()
}

/// The replies to a script, without messages.
fn talk(script: &str) -> Vec<String> {
    replies(script).into_iter().filter(|line| !line.starts_with("MESSAGE")).collect()
}

/// The word after `MESSAGE` and the opening's name, in each reply that has one.
fn steps(script: &str) -> Vec<String> {
    let lines = replies(&format!("START 15\nINFO timeout_turn 100\n{script}"));
    lines[1..].iter().map(|line| line.split(' ').nth(2).unwrap().to_owned()).collect()
}

fn first_words(script: &str) -> Vec<String> {
    talk(script).iter().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn any_case_and_line_ending_will_do() {
    let script = format!("START 15\n\n{FOUR}END\n");
    for script in [
        script.to_lowercase(),
        script.replace('\n', "\r\n"),
        script.replace('\n', "\r"),
        script.replace(',', " , "),
    ] {
        assert_eq!(talk(&script), ["OK", "4,0"]);
    }
}

#[test]
fn it_opens_in_the_centre_and_restarts() {
    assert_eq!(
        talk("START 20\nBEGIN\nRESTART\nBEGIN\nTAKEBACK 10,10\nBEGIN"),
        ["OK", "10,10", "OK", "10,10", "OK", "10,10"]
    );
    assert!(talk("ABOUT")[0].starts_with("name=\"Wuziqi\", version="));
}

#[test]
fn bad_requests_leave_the_position_alone() {
    let bad = "TURN 0,0\nTURN 15,3\nTURN 1\nTURN 0,-2147483648\nTAKEBACK 5,5\nSTART 4\nRECTSTART 10,12\nBOARD\n1,1,1\n1,1,2\nDONE\nBOARD\nx\nDONE\nHELLO\n";
    let script = format!("START 15\n{}{bad}YXNBEST 1\n", FOUR.replace("BOARD", "YXBOARD"));
    assert_eq!(first_words(&script), [&["OK"][..], &["ERROR"; 9], &["UNKNOWN", "4,0"]].concat());
    assert_eq!(first_words("BEGIN\nSTART 15\nINFO rule 77\nBEGIN"), ["ERROR", "OK", "ERROR"]);
}

#[test]
fn it_lists_forbidden_points() {
    let board = "START 15\nYXBOARD\n5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,6,1\n0,4,2\n7,5,1\n0,6,2\nDONE\nYXSHOWFORBID\n";
    assert_eq!(
        talk(&format!("{board}INFO rule 4\nYXSHOWFORBID")),
        ["OK", "FORBID .", "FORBID 0707."]
    );
}

#[test]
fn yxstop_ends_an_endless_search() {
    let mut brain =
        Command::new(BRAIN).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = brain.stdin.take().unwrap();
    write!(input, "START 15\nINFO timeout_turn 999999999\nINFO thread_num 2\nTURN 7,7\nYXSTOP\n")
        .unwrap();
    let mut replies = BufReader::new(brain.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| !line.starts_with("MESSAGE"));
    assert!(replies.nth(1).unwrap().contains(','));
    drop(input);
    assert!(brain.wait().unwrap().success());
}

#[test]
fn rule_8_wins_with_an_overline_and_rule_9_does_not() {
    let board = "BOARD\n3,7,1\n2,7,2\n4,7,1\n9,7,2\n5,7,1\n0,0,2\n7,7,1\n0,2,2\n8,7,1\n0,4,2\nDONE";
    let answer = |rule| talk(&format!("START 15\nINFO rule {rule}\n{board}")).remove(1);
    assert_eq!(answer(8), "6,7");
    assert_ne!(answer(9), "6,7");
    for rule in [3, 6, 12] {
        assert!(answer(rule).starts_with("ERROR"), "rule {rule}");
    }
}

#[test]
fn it_is_white_after_a_pass_though_the_stones_are_even() {
    // Only White wins with the overline at 6,7. Black would have to block at 0,4.
    let stones =
        "0,0,2\n3,7,1\n0,1,2\n4,7,1\n0,2,2\n5,7,1\n0,3,2\n7,7,1\n14,14,2\n8,7,1\n-1,-1,2\n";
    assert_eq!(talk(&format!("START 15\nINFO rule 4\nBOARD\n{stones}DONE")), ["OK", "6,7"]);
}

#[test]
fn what_yixin_board_asks_of_a_database_is_ignored_quietly() {
    let asked = "yxquerydatabaseallt\n7,7\n8,8\ndone\nyxsetdatabase\nmy games.db\nyxsavedatabase\n\
                 info usedatabase 1\nyxblockpathreset\nyxdraw\n";
    assert_eq!(talk(&format!("START 15\n{asked}{FOUR}")), ["OK", "4,0"]);
}

#[test]
fn a_blocked_move_is_not_played_until_it_is_freed() {
    let answers = talk(&format!("yxblock\n4,0\ndone\nSTART 15\n{FOUR}yxblockreset\n{FOUR}"));
    assert!(answers[1] != "4,0" && answers[1].contains(','), "{answers:?}");
    assert_eq!(answers[2], "4,0");
}

#[test]
fn it_shows_its_thinking_in_blocks() {
    let lines = talk("START 15\nINFO show_detail 2\nYXBOARD\n7,7,1\n8,8,2\nDONE\nYXNBEST 2");
    let (best, block) = lines.split_last().unwrap();
    let first = &block[block.iter().rposition(|line| line == "INFO PV 0").unwrap()..];
    assert_eq!(first[1], "INFO NUMPV 2");
    assert!(first[9].starts_with(&format!("INFO BESTLINE {best}")), "{first:?}");
    assert_eq!(first[10..12], ["INFO PV DONE", "INFO PV 1"]);
}

#[test]
fn it_takes_yixin_boards_opening_steps() {
    let three = "7,7\n7,6\n7,5\n";
    assert_eq!(steps("yxswap2step1"), ["MOVE1", "MOVE2", "MOVE3"]);
    assert_eq!(steps("yxboard\n7,7,2\n0,0,1\n8,7,2\ndone\nyxswap2step2"), ["SWAP1"]);
    let renju = |step: &str| steps(&format!("INFO rule 2\nyxsoosorvstep{step}"));
    assert_eq!(renju("1"), ["MOVE1", "MOVE2", "MOVE3"]);
    assert_eq!(renju(&format!("2\n{three}done")), ["SWAP1"]);
    assert_eq!(renju(&format!("3\n{three}done")), ["MOVE4"]);
    assert_eq!(renju(&format!("4 2\n{three}8,8\ndone")), ["SWAP2"]);
    assert_eq!(renju(&format!("5 2\n{three}8,8\ndone")), ["MOVE5"; 4]);
    assert_eq!(renju(&format!("6\n{three}8,8\n6,6\n9,9\ndone")), ["MOVE5C"]);
}
