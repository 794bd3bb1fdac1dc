//! Fuzzes the reader that `READER` names. What it reads must write, and survive a trip through SGF.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{Corpus, fuzz_target};
use wuziqi::game::Game;
use wuziqi::record::{self, Format, Hints};

/// Each reader's name, and the mark that steers an input to it.
const READERS: [(&str, Format, &[u8]); 10] = [
    ("sgf", Format::Sgf, b"(;"),
    ("psq", Format::Psq, b"Piskvorky "),
    ("rec", Format::Rec, b"Ann\n"),
    ("lib", Format::Lib, b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"),
    ("pos", Format::Pos, b""),
    ("sav", Format::Sav, b""),
    ("rif", Format::Rif, b"<database>"),
    ("playok", Format::PlayOk, b"[Site \"PlayOK\"]\n"),
    ("c5", Format::C5, b"{[C5]"),
    ("moves", Format::Moves, b""),
];

static READER: LazyLock<(&str, Format, &[u8])> = LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    READERS.into_iter().find(|reader| reader.0 == name).expect("READER must name a folder of seeds")
});

fuzz_target!(|data: &[u8]| -> Corpus {
    let (name, format, mark) = *READER;
    let mut hints = Hints::default();
    hints.name = format!("game.{name}").into();
    let Ok(read) = record::read(&[mark, data].concat(), &hints) else { return Corpus::Keep };
    check_writers(&read.games);
    check_sgf(&read.games);
    if read.format == format { Corpus::Keep } else { Corpus::Reject }
});

fn check_writers(games: &[Game]) {
    for format in [Format::Psq, Format::Lib, Format::Pos, Format::Moves] {
        if let Ok(written) = record::write(games, format) {
            _ = record::read(&written.bytes, &Hints::default());
        }
    }
}

fn check_sgf(games: &[Game]) {
    let sgf = record::write(games, Format::Sgf).expect("SGF holds any game").bytes;
    let again = record::read(&sgf, &Hints::default()).expect("our own SGF reads");
    assert!(!again.is_partial());
    assert_eq!(games.len(), again.games.len());
    for (game, again) in games.iter().zip(&again.games) {
        assert_eq!((game.size(), game.stated_rule()), (again.size(), again.stated_rule()));
        assert_eq!(game.info, again.info);
        assert_eq!(outline(game), outline(again));
    }
    assert!(
        sgf == record::write(&again.games, Format::Sgf).unwrap().bytes,
        "a second save differs"
    );
}

/// Every node's move, number of children, comment and labels, depth first.
fn outline(game: &Game) -> Vec<impl PartialEq + std::fmt::Debug> {
    let describe = |node| {
        let comment = game.notes(node).map_or("", |notes| &notes.comment);
        let labels: Vec<_> = game.labels(node).collect();
        (game.played(node), game.children(node).count(), comment, labels)
    };
    game.nodes().map(describe).collect()
}
