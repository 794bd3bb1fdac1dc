use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::engine::{Analysis, Cancel, Engine, Limits, Line, Score};
use crate::game::{
    Action, BoardSize, Game, Move, NodeId, Point, Position, Rule, Stone, Symmetry, parse_points,
};
use crate::record;
use crate::store::FileSystem;

struct Shelf(TempDir);

impl Shelf {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn try_index(&self, source: &Path, cancel: &Cancel) -> std::io::Result<Arc<Volume>> {
        Indexing { cache: &self.0.path().join(".cache"), cancel, report: &|_| {} }
            .volume(source, None)
    }

    fn index(&self, source: &Path) -> Arc<Volume> {
        self.try_index(source, &Cancel::default()).unwrap()
    }

    fn merged(&self, texts: &[&str], name: &str) -> PathBuf {
        let sources: Vec<_> =
            (0..).zip(texts).map(|(n, text)| self.put(&format!("{n}.sgf"), text)).collect();
        self.put(name, merge(&sources, name.as_ref()).unwrap().bytes)
    }
}

fn renju(moves: &str) -> Position {
    Position::from_moves(&parse_points(moves).unwrap(), Rule::Renju, BoardSize::default()).unwrap()
}

fn path(moves: &str) -> Vec<Position> {
    let after = |position: &mut Position, point| {
        *position = position.after(point);
        Some(position.clone())
    };
    [renju("")]
        .into_iter()
        .chain(parse_points(moves).unwrap().into_iter().scan(renju(""), after))
        .collect()
}

fn survey(volume: &Volume, position: &Position, filter: &Filter) -> Survey {
    let mut survey = Survey::of(position, filter);
    survey.add_volume(volume).unwrap();
    survey.finish()
}

fn remarks(volume: &Volume, moves: &str) -> Vec<String> {
    let moves = survey(volume, &renju(moves), &Filter::default()).moves;
    moves.iter().map(|it| format!("{} {}:{}", it.point, it.label, it.comment)).collect()
}

fn sgf(head: &str, moves: &str) -> String {
    let mut game = Game::new(Rule::Renju, BoardSize::default());
    add_moves(&mut game, &parse_points(moves).unwrap());
    record::to_sgf(&game).replacen("GM[4]", &format!("GM[4]{head}"), 1)
}

fn add_moves(game: &mut Game, points: &[Point]) {
    let moves = points.iter().zip(Stone::BOTH.into_iter().cycle());
    moves.fold(NodeId::ROOT, |node, (&point, stone)| {
        game.add(node, Some(Move { stone, action: Action::Place(point) }))
    });
}

/// Black's and White's stones as sets, under the symmetry that makes them least. It uses no hash.
fn shape(points: &[Point], size: BoardSize) -> [Vec<Point>; 2] {
    let turned = |turn: Symmetry| {
        [0, 1].map(|colour| {
            let mut own: Vec<_> =
                points.iter().skip(colour).step_by(2).map(|&it| turn.apply(it, size)).collect();
            own.sort();
            own
        })
    };
    Symmetry::all().map(turned).min().unwrap()
}

/// Few points near the centre, so that games meet often.
fn lines() -> impl Strategy<Value = Vec<Point>> {
    let points = parse_points("h8h9i9i8g7g8h7").unwrap();
    (Just(points).prop_shuffle(), 1..=6_usize).prop_map(|(points, count)| points[..count].to_vec())
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn every_count_equals_a_plain_scan_however_the_board_is_turned_or_reached(
        games in prop::collection::vec((lines(), 0..8_usize, 0..4_usize), 1..60),
        (stones, turn, shift) in (0..5_usize, 0..8_usize, 0..3_usize),
        lines in prop::sample::select(vec![14, 15]),
    ) {
        let (shelf, size) = (Shelf::new(), BoardSize::try_from(lines).unwrap());
        let turned = |points: &[Point], turn| points.iter().map(|&it| Symmetry::all().nth(turn).unwrap().apply(it, size)).collect::<Vec<_>>();
        let text = |(points, turn, result): &(Vec<Point>, usize, usize)| {
            let mut game = Game::new(Rule::Freestyle, size);
            add_moves(&mut game, &turned(points, *turn));
            game.info.result = ["B+", "0", "W+", ""][*result].into();
            record::to_sgf(&game)
        };
        let volume = shelf.index(&shelf.put("all.sgf", games.iter().map(text).collect::<String>()));
        let mut asked = turned(&games[0].0[..stones.min(games[0].0.len())], turn);
        if asked.len() > shift + 2 {
            asked.swap(shift, shift + 2);
        }
        let (count, mut scanned) = (asked.len(), BTreeMap::<_, [u32; 4]>::new());
        let came = games.iter().filter(|(it, ..)| it.len() >= count && shape(&it[..count], size) == shape(&asked, size));
        for (points, _, result) in came.clone().filter(|(it, ..)| it.len() > count) {
            // The move is told apart from the stones before it, so that two that only transpose stay two.
            let with_move = |turn| {
                let all = turned(&points[..=count], turn);
                (sets(&all[..count]) == sets(&asked)).then_some(all[count])
            };
            scanned.entry((0..8).filter_map(with_move).min().unwrap()).or_default()[*result] += 1;
        }
        let found = survey(&volume, &Position::from_moves(&asked, Rule::Freestyle, size).unwrap(), &Filter::default());
        prop_assert_eq!(found.tally.games as usize, came.count());
        let counted = found.moves.iter().map(|NextMove { point, tally: it, .. }| {
            let twins = (0..8).filter(|&turn| sets(&turned(&asked, turn)) == sets(&asked)).map(|turn| turned(&[*point], turn)[0]);
            (twins.min().unwrap(), [it.wins.black, it.draws, it.wins.white, it.games - it.wins.black - it.draws - it.wins.white])
        });
        prop_assert_eq!(found.moves.len(), scanned.len());
        prop_assert_eq!(counted.collect::<BTreeMap<_, _>>(), scanned);
    }

    #[test]
    fn a_damaged_database_or_index_never_panics(place in any::<prop::sample::Index>(), byte: u8) {
        let shelf = Shelf::new();
        let source = shelf.merged(&[LIBRARY], "a.db");
        shelf.index(&source);
        let index = fs::read_dir(shelf.0.path().join(".cache")).unwrap().next().unwrap().unwrap().path();
        for file in [&index, &source] {
            let mut bytes = fs::read(file).unwrap();
            *place.get_mut(&mut bytes) = byte;
            fs::write(file, bytes).unwrap();
            let (position, filter) = (renju("h8"), Filter::default());
            let mut survey = Survey::of(&position, &filter);
            let is_read = survey.add_volume(&shelf.index(&source)).is_ok();
            prop_assert!(is_read || *file == index);
        }
    }
}

fn sets(points: &[Point]) -> [std::collections::BTreeSet<Point>; 2] {
    [0, 1].map(|colour| points.iter().skip(colour).step_by(2).copied().collect())
}

const LIBRARY: &str =
    "(;GM[4]SZ[15]RU[Renju];B[hh]LB[hg:a](;W[hg]C[直止];B[ig]C[花月];W[ii];B[jf]C[Wins])(;W[ig]))";
/// The first line mirrored, with Black's later stones in the other order.
const MIRRORED: &str = "(;GM[4]SZ[15]RU[Renju];B[hh](;W[hg]C[Direct];B[ff];W[gi];B[gg]C[Also wins];W[ee]C[Holds out])(;W[jf]))";

#[test]
fn the_filter_takes_players_colours_years_and_rules() {
    let games = [
        sgf("PB[Ando]PW[Cao Dong]DT[2001-05-06]RE[B+]", "h8h9"),
        sgf("PB[Cao Dong]PW[Ando]DT[2019]RE[W+]", "h8i9"),
        sgf("PB[Qi]PW[Ando]DT[2022-01-02]RE[0]", "h8i9").replace("Renju", "Freestyle"),
    ];
    let shelf = Shelf::new();
    let volume = shelf.index(&shelf.put("a.sgf", games.concat()));
    let years = |sifts: &[Sift]| {
        let mut filter = Filter::default();
        sifts.iter().for_each(|sift| filter.change(sift.clone()));
        survey(&volume, &renju("h8"), &filter)
            .samples
            .iter()
            .map(|it| it.date / 10_000)
            .collect::<Vec<_>>()
    };
    assert_eq!(years(&[]), [2019, 2001]);
    assert_eq!(years(&[Sift::Rules(Rules::Any)]), [2022, 2019, 2001]);
    assert_eq!(years(&[Sift::Rules(Rules::Only(Rule::Freestyle))]), [2022]);
    assert_eq!(years(&[Sift::Player(" cao".into()), Sift::Colour(Some(Stone::White))]), [2001]);
    assert_eq!(years(&[Sift::Since(Some(2002))]), [2019]);
    assert_eq!(years(&[Sift::Until(Some(2002))]), [2001]);
}

#[test]
fn the_pages_reach_every_game_once_and_each_opens_turned_to_the_board() {
    let game = |n| {
        sgf(
            &format!("PB[P{n}]DT[{}]", 2000 + n % 3),
            if n % 2 == 0 { "h8h9i9j10" } else { "h8g8g7f6" },
        )
    };
    let shelf = Shelf::new();
    let (volume, board) =
        (shelf.index(&shelf.put("a.sgf", (0..25).map(game).collect::<String>())), renju("h8h7g7"));
    let pages = (0..4)
        .flat_map(|page| survey(&volume, &board, &Filter { page, ..Filter::default() }).samples);
    let mut names = std::collections::HashSet::new();
    for sample in pages {
        let opened = sample.open(&FileSystem, &board).unwrap().games.remove(0).tree;
        assert_eq!(opened.game().position(sample.node_in(opened.game())), board);
        assert!(names.insert(opened.game().info.names.black.clone()));
    }
    assert_eq!(names.len(), 25);
}

#[test]
fn a_folder_is_followed_as_it_changes_and_a_damaged_file_is_named() {
    let shelf = Shelf::new();
    let (first, folder) = (shelf.put("club/a.sgf", sgf("", "h8h9")), shelf.0.path().join("club"));
    assert_eq!(shelf.index(&folder).games(), 1);
    shelf.put("club/2020/b.SGF", sgf("", "h8i9"));
    shelf.put("club/bad.lib", b"\xffRenLib\xff");
    shelf.put("club/.hidden.sgf", sgf("", "h8"));
    let volume = shelf.index(&folder);
    assert!(volume.games() == 2 && matches!(volume.faults(), [only] if only.contains("bad.lib")));
    assert!(
        is_covered(&first, std::slice::from_ref(&folder))
            && !is_covered(&folder, std::slice::from_ref(&folder))
    );
    fs::remove_file(first).unwrap();
    assert_eq!(shelf.index(&folder).games(), 1);
}

#[test]
fn indexing_that_is_cancelled_leaves_nothing_behind() {
    let (shelf, cancel) = (Shelf::new(), Cancel::default());
    cancel.cancel();
    assert!(shelf.try_index(&shelf.put("a.sgf", LIBRARY), &cancel).is_err());
    assert_eq!(fs::read_dir(shelf.0.path().join(".cache")).unwrap().count(), 0);
}

#[test]
fn mine_finds_the_move_after_which_games_are_lost() {
    let game = |result, moves| {
        let mut game = Game::new(Rule::Renju, BoardSize::default());
        add_moves(&mut game, &parse_points(moves).unwrap());
        game.info.result = String::from(result);
        game.notes_mut(NodeId::ROOT).set_property("WZBLACK", Some("human".into()));
        game.notes_mut(NodeId::ROOT).set_property("WZWHITE", Some("level:3".into()));
        record::to_sgf(&game)
    };
    let games = [
        game("B+", "h8h9i9j9"),
        game("W+", "h8h9j6i9"),
        game("W+", "h8g8j6g9"),
        sgf("RE[W+]", "h8h9j6"),
    ];
    let shelf = Shelf::new();
    let volume = shelf.index(&shelf.put("a.sgf", games.concat()));
    let mine = survey(&volume, &renju(""), &Filter { is_mine: true, ..Filter::default() });
    assert_eq!((mine.tally.games, mine.tally.won, mine.tally.lost), (3, 1, 2));
    assert!(matches!(&mine.troubles[..], [(Sample { ply: 3, .. }, Tally { lost: 2, won: 0, .. })]));
    assert_eq!(
        mine.troubles[0].0.roles.map(|roles| roles.white),
        Some(record::own::Role::Level(3))
    );
}

#[test]
fn merging_joins_mirrored_and_transposed_lines_and_keeps_every_comment() {
    for name in ["all.sgf", "all.lib", "all.db"] {
        let shelf = Shelf::new();
        let volume = shelf.index(&shelf.merged(&[LIBRARY, MIRRORED, LIBRARY], name));
        let mut first = remarks(&volume, "h8");
        first.sort();
        assert_eq!(first, ["h9 a:直止\nDirect", "i9 :", "j10 :"], "{name}");
        assert_eq!(remarks(&volume, "h8h9i9i7"), ["j10 :Wins\nAlso wins"], "{name}");
        assert_eq!(remarks(&volume, "h8h9i9i7j10"), ["k11 :Holds out"], "{name}");
    }
}

#[test]
fn a_merge_warns_of_another_rule_only_where_a_source_names_one() {
    let shelf = Shelf::new();
    let freestyle = shelf.put("a.sgf", "(;GM[4]RU[Freestyle];B[hh])");
    let warnings = |other| merge(&[freestyle.clone(), other], "out.sgf".as_ref()).unwrap().warnings;
    assert_eq!(warnings(shelf.merged(&["(;GM[4];B[hh];W[hg])"], "b.lib")), [""; 0]);
    assert!(warnings(shelf.put("c.sgf", LIBRARY))[0].contains("its rule is renju"));
}

#[test]
fn a_source_that_cannot_be_read_stops_a_merge() {
    let shelf = Shelf::new();
    let sources = [shelf.put("a.sgf", LIBRARY), shelf.put("bad.db", "no")];
    assert!(merge(&sources, "out.lib".as_ref()).err().unwrap().contains("bad.db"));
}

fn analysis(depth: u32, lines: &[(&str, Score)]) -> Analysis {
    let lines = lines.iter().map(|(moves, score)| Line::new(parse_points(moves).unwrap(), *score));
    Analysis { lines: lines.collect(), depth, ..Analysis::default() }
}

fn score(findings: &Findings, moves: &str) -> Option<Score> {
    findings.value(&renju(moves)).unwrap().map(|(score, ..)| score)
}

#[test]
fn analysis_comes_back_turned_and_only_a_deeper_one_replaces_it() {
    let findings = Findings::in_memory().unwrap();
    let keep = |depth, rate| {
        findings
            .keep(&path("h8h9i9"), &analysis(depth, &[("j10g7", Score::Estimate(rate))]), true)
            .unwrap()
    };
    keep(12, 0.25);
    keep(6, 0.75);
    let stored = findings.analysis(&renju("h8h9g9"), 4).unwrap().unwrap();
    assert_eq!(
        (stored.depth, stored.lines),
        (12, analysis(12, &[("f10i7", Score::Estimate(0.25))]).lines)
    );
    keep(13, 0.5);
    assert_eq!(score(&findings, "h8h9i9"), Some(Score::Estimate(0.5)));
}

#[test]
fn a_proof_flows_back_only_as_far_as_it_holds_and_no_estimate_replaces_it() {
    let findings = Findings::in_memory().unwrap();
    let moves = [("j10", Score::Estimate(0.75)), ("g7", Score::Estimate(0.25))];
    findings.keep(&path("h8h9i9"), &analysis(9, &moves), true).unwrap();
    findings.keep(&path("h8h9i9j10i8g8"), &analysis(9, &[("i7", Score::WinIn(5))]), true).unwrap();
    assert_eq!(score(&findings, "h8h9i9j10i8"), None);
    findings.keep(&path("h8h9i9j10i8"), &analysis(9, &[("g8", Score::LossIn(5))]), true).unwrap();
    findings
        .keep(&path("h8h9i9j10"), &analysis(30, &[("a1", Score::Estimate(0.5))]), true)
        .unwrap();
    assert_eq!(score(&findings, "h8h9i9j10"), Some(Score::WinIn(6)));
    assert_eq!(score(&findings, "h8h9i9"), Some(Score::Estimate(0.25)));
}

#[test]
fn a_move_that_a_deeper_search_has_dropped_is_no_longer_the_best() {
    let findings = Findings::in_memory().unwrap();
    let keep = |depth, moves, score| {
        findings.keep(&path("h8h9i9"), &analysis(depth, &[(moves, score)]), true).unwrap()
    };
    let known = || {
        findings
            .lines(&renju("h8h9i9"))
            .unwrap()
            .iter()
            .map(|(it, _)| it.moves[0].to_string())
            .collect::<Vec<_>>()
    };
    keep(5, "j10", Score::Estimate(0.75));
    keep(6, "a1", Score::Estimate(0.125));
    keep(18, "g7", Score::Estimate(0.25));
    assert_eq!(
        (known(), score(&findings, "h8h9i9")),
        (vec!["g7".into(), "a1".into()], Some(Score::Estimate(0.25)))
    );
    assert_eq!(findings.analysis(&renju("h8h9i9"), 4).unwrap().unwrap().lines.len(), 1);
    findings.keep(&path("h8h9i9g7"), &analysis(6, &[("i8", Score::Estimate(0.5))]), true).unwrap();
    assert_eq!(score(&findings, "h8h9i9g7"), Some(Score::Estimate(0.75)));
    keep(19, "i8", Score::LossIn(9));
    assert_eq!(known(), ["i8"]);
}

#[test]
fn a_lib_counts_under_any_rule_and_mixing_rules_is_told() {
    let shelf = Shelf::new();
    let sources =
        [shelf.put("a.sgf", LIBRARY.replace("Renju", "Freestyle")), shelf.put("b.sgf", MIRRORED)];
    let merged = merge(&sources, "all.lib".as_ref()).unwrap();
    assert!(merged.warnings.iter().any(|it| it.contains("b.sgf") && it.contains("renju")));
    let board = Position::parse("h8", Rule::Freestyle, BoardSize::default()).unwrap();
    assert_eq!(
        survey(&shelf.index(&shelf.put("all.lib", merged.bytes)), &board, &Filter::default())
            .moves
            .len(),
        3
    );
}

#[test]
fn a_lib_joins_any_rule_without_a_warning_whatever_its_name() {
    let shelf = Shelf::new();
    let lib = merge(&[shelf.put("b.sgf", MIRRORED)], "b.lib".as_ref()).unwrap().bytes;
    let freestyle = shelf.put("a.sgf", LIBRARY.replace("Renju", "Freestyle"));
    for name in ["b.lib", "b.lib.old"] {
        let merged = merge(&[freestyle.clone(), shelf.put(name, &lib)], "all.sgf".as_ref());
        assert_eq!(merged.unwrap().warnings, [""; 0], "{name}");
    }
}

#[test]
fn deepening_goes_down_the_best_lines_and_goes_on_where_it_stopped() {
    let (findings, mut engine) = (Findings::in_memory().unwrap(), Engine::default());
    let mut searched = |count| {
        deepen(&findings, &path("h8i9j6"), &mut engine, &Limits::nodes(3_000), 0, |it| it < count)
            .unwrap();
        let all = findings.all().unwrap().into_iter();
        all.filter(|(it, ..)| findings.value(it).unwrap().unwrap().2.is_some()).count()
    };
    assert_eq!([searched(4), searched(3)], [4, 7]);
}

#[test]
fn stored_samples_open_and_go_into_a_database() {
    let shelf = Shelf::new();
    let stored =
        shelf.put("analysis.sqlite", include_bytes!("../../tests/samples/analysis-v1.sqlite"));
    let notebook: Notebook =
        serde_json::from_str(include_str!("../../tests/samples/notes-v1.json")).unwrap();
    assert_eq!(
        (notebook.note(&renju("h8g8g9")), notebook.misses_after(&renju("h8h9"))),
        ("花月 wins", 1)
    );
    let best = Findings::open(&stored).unwrap().lines(&renju("h8h9i9")).unwrap().remove(0);
    let volume = shelf.index(&shelf.put("out.db", export(&stored, &notebook).unwrap().bytes));
    assert_eq!(remarks(&volume, "h8h9"), ["i9 :花月 wins"]);
    let first = survey(&volume, &renju("h8h9i9"), &Filter::default()).moves.remove(0);
    let (value, rate) = (first.value.unwrap(), best.0.score.win_rate());
    assert!(first.point == best.0.moves[0] && (value.score.win_rate() - rate).abs() < 0.002);
}

#[test]
fn analysis_of_a_newer_version_is_left_alone() {
    let shelf = Shelf::new();
    let path = shelf.put("analysis.sqlite", "");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 2).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(Findings::open(&path).err().unwrap().to_string().contains("newer"));
    assert_eq!(fs::read(&path).unwrap(), before);
}
