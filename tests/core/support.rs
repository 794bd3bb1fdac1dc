use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use wuziqi::game::{BoardSize, Game, Point, Position, Rule};
use wuziqi::record::{self, Format, Hints, Record, write};

pub fn size(lines: i64) -> BoardSize {
    lines.try_into().unwrap()
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn position(text: &str, rule: Rule) -> Position {
    Position::parse(text, rule, BoardSize::default()).unwrap()
}

pub fn read(bytes: impl AsRef<[u8]>) -> Record {
    record::read(bytes.as_ref(), &Hints::default())
        .unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(bytes.as_ref())))
}

pub fn error(bytes: impl AsRef<[u8]>) -> String {
    record::read(bytes.as_ref(), &Hints::default()).unwrap_err().to_string()
}

pub fn moves(game: &Game) -> String {
    game.main_line().map(|played| played.action.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn sgf(games: &[Game]) -> String {
    String::from_utf8(write(games, Format::Sgf).unwrap().bytes).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn corpus(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("WUZIQI_CORPUS").expect("WUZIQI_CORPUS names the data folder"))
        .join(name)
}

/// The rows of a table in the corpus, without its header.
pub fn corpus_rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(corpus(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

pub struct Output {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }
}

pub const CLI: &str = env!("CARGO_BIN_EXE_wuziqi-cli");
pub const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-wuziqi");

pub fn run(program: &str, arguments: &[&str], input: &str) -> Output {
    use std::io::Write;
    use std::process::{Command, Stdio};
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { status: output.status.code().unwrap(), out, err }
}

/// Runs `wuziqi-cli` with arguments that hold no spaces.
pub fn cli(arguments: &str) -> Output {
    run(CLI, &arguments.split(' ').collect::<Vec<_>>(), "")
}
