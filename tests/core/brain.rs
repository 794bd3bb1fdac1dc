use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::*;

const FOUR: &str = "BOARD\n0,0,2\n7,7,1\n1,0,2\n7,9,1\n2,0,2\n9,7,1\n3,0,2\nDONE\n";

/// The replies to a script, without messages.
fn talk(script: &str) -> Vec<String> {
    let output = run(BRAIN, &[], &format!("INFO max_node 500\n{script}"));
    assert_eq!((output.status, output.err.as_str()), (0, ""));
    output.out.lines().filter(|line| !line.starts_with("MESSAGE")).map(String::from).collect()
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
