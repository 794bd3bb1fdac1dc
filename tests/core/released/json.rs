//! The name and type of every field that `--json` prints.

use serde_json::{Value, json};

use crate::support::cli;

/// Whether `found` has every field of `example`, with the same type. Each item of an example's
/// array must be like some item that was found, and a fraction stands for any number.
fn is_like(found: &Value, example: &Value) -> bool {
    match (found, example) {
        (Value::Object(found), Value::Object(example)) => example
            .iter()
            .all(|(name, example)| found.get(name).is_some_and(|found| is_like(found, example))),
        (Value::Array(found), Value::Array(example)) => {
            example.iter().all(|example| found.iter().any(|found| is_like(found, example)))
        }
        (Value::Number(found), Value::Number(example)) => example.is_f64() || !found.is_f64(),
        _ => std::mem::discriminant(found) == std::mem::discriminant(example),
    }
}

#[track_caller]
fn assert_prints(command: &str, example: Value) {
    let found = cli(&format!("{command} --json")).json();
    assert!(is_like(&found, &example), "{command} printed\n{found}\nwhich is not like\n{example}");
}

#[track_caller]
fn assert_prints_for_record(command: &str, sgf: &str, example: Value) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    std::fs::write(&path, sgf).unwrap();
    assert_prints(&format!("{command} {}", path.display()), example);
}

#[test]
fn only_additions_keep_the_likeness() {
    let example = json!({"list": [{"count": 1, "name": null}]});
    assert!(is_like(&json!({"list": [{"count": 2, "name": null, "new": 1}], "new": 1}), &example));
    for list in [
        json!([]),
        json!([{"count": 1}]),
        json!([{"count": 1.0, "name": null}]),
        json!([{"count": "1", "name": null}]),
    ] {
        assert!(!is_like(&json!({"list": list}), &example), "{list}");
    }
}

#[test]
fn info() {
    let known = json!({
        "size": 15, "rule": "renju", "black": "Mei", "white": "Jun", "result": "B+",
        "date": "2026-01-02", "event": "Club", "moves": ["h8"], "nodes": 1,
    });
    let unknown = json!({
        "rule": null, "black": null, "white": null, "result": null, "date": null, "event": null,
    });
    let sgf = "(;GM[4]RU[Renju]PB[Mei]PW[Jun]RE[B+]DT[2026-01-02]EV[Club];B[hh])(;GM[4];B[hh])";
    assert_prints_for_record("info", sgf, json!({"format": "sgf", "games": [known, unknown]}));
}

#[test]
fn solve() {
    let report = |result, line| json!({"result": result, "line": line, "nodes": 1, "ms": 0.5});
    assert_prints("solve h8i8j8/h9/b", report("win", json!(["g8"])));
    assert_prints("solve --mode vcf h8", report("none", json!([])));
}

#[test]
fn analyze() {
    for (moves, win_in, loss_in) in
        [("h8", None, None), ("h8i8j8/h9/b", Some(2), None), ("h8i8j8k8/h9/w", None, Some(1))]
    {
        let line = json!({"moves": ["g8"], "win_rate": 0.5, "win_in": win_in, "loss_in": loss_in});
        let report = json!({"lines": [line], "depth": 1, "nodes": 1, "ms": 1});
        assert_prints(&format!("analyze --nodes 500 {moves}"), report);
    }
}

#[test]
fn review() {
    let graded = |reason: Option<&str>| {
        json!({
            "number": 1, "move": "a1", "grade": "blunder", "best": "k8", "black_win_rate": 0.5,
            "reason": reason,
        })
    };
    let report = json!({
        "moves": [graded(None), graded(Some("Leaves the open three"))],
        "turning_point": 1,
        "accuracy": {"black": 0.5, "white": 0.5},
    });
    let lost = "(;GM[4];B[hh];W[hg];B[ih];W[ig];B[jh];W[ao];B[kh];W[lh];B[gh])";
    assert_prints_for_record("review", lost, report);

    let blank =
        json!({"moves": [], "turning_point": null, "accuracy": {"black": null, "white": null}});
    assert_prints_for_record("review", "(;GM[4])", blank);
}

#[test]
fn r#match() {
    let command = "match level:1 level:1 --games 2 --size 7";
    let report =
        json!({"wins": 1, "losses": 1, "draws": 1, "opener_wins": 1, "elo": 1, "elo_error": 1});
    assert_prints(command, report);
    assert_prints(&format!("{command} --sprt 0,20"), json!({"sprt": "undecided"}));
}

#[test]
fn bench() {
    assert_prints("bench --depth 1", json!({"nodes": 1, "nodes_per_second": 1}));
}
