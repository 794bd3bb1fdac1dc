//! Records as real programs and people write them.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;
use wuziqi::game::*;
use wuziqi::record::*;

use crate::support::{read, *};

const NAMES: [(&Encoding, &str, &str); 7] = [
    (WINDOWS_1252, "ISO-8859-1", "René"),
    (WINDOWS_1251, "Windows-1251", "Петров"),
    (BIG5, "Big5", "許功蓋"),
    (SHIFT_JIS, "Shift_JIS", "佐藤表"),
    (GBK, "GB2312", "谢强"),
    (GBK, "gb2312", "叶平"),
    (GBK, "GBK", "小明"),
];

fn named(declared: &str, name: &str) -> String {
    format!("(;GM[4]CA[{declared}]SZ[15]PB[{name}]PW[Jun];B[hh]C[{name}];W[ig];B[gg])")
}

fn comment_at(game: &Game, depth: usize) -> &str {
    &game.notes(game.line_from(NodeId::ROOT).nth(depth).unwrap()).unwrap().comment
}

#[test]
fn a_declared_encoding_is_used_unless_an_editor_converted_the_file() {
    for (encoding, declared, name) in NAMES {
        let text = named(declared, name);
        for bytes in [&encoding.encode(&text).0[..], text.as_bytes()] {
            let game = &read(bytes).games[0];
            assert_eq!((game.info.names.black.as_str(), comment_at(game, 1)), (name, name));
            assert_eq!((game.info.names.white.as_str(), moves(game).as_str()), ("Jun", "h8 i9 g9"));
        }
    }
}

#[test]
fn one_bad_byte_spoils_one_character() {
    let games = "<database><game black='1'><move>h8</move><info>";
    let players = "</info></game><player id='1' name='小明'/></database>";
    let record = read([games.as_bytes(), b"\xE9", players.as_bytes()].concat());
    assert_eq!(record.games[0].info.names.black, "小明");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_wrong_encoding_never_spoils_a_move(
        (encoding, _, name) in prop::sample::select(&NAMES[..]),
        length in 1..5_usize,
        declared in prop::sample::select(&["", "UTF-8", "GBK", "Big5", "Shift_JIS", "ISO-8859-1"][..]),
    ) {
        let name: String = name.chars().take(length).collect();
        let game = &read(encoding.encode(&named(declared, &name)).0).games[0];
        prop_assert_eq!((moves(game), game.info.names.white.as_str()), ("h8 i9 g9".into(), "Jun"));
    }
}

#[test]
fn an_unescaped_bracket_is_read_with_a_warning() {
    let record = read("(;SZ[15]PB[Mei [3k]]PW[Jun]\n;B[hh]C[Mei [3k]: hi];W[ig]C[a] b];B[jf])");
    let game = &record.games[0];
    assert_eq!((moves(game).as_str(), game.info.names.black.as_str()), ("h8 i9 j10", "Mei [3k]"));
    assert_eq!([1, 2].map(|depth| comment_at(game, depth)), ["Mei [3k]: hi", "a] b"]);
    assert_eq!(record.warnings, [Warning::Irregular(1)]);
}

#[test]
fn go_is_told_from_gomoku_that_has_its_number() {
    for go in [
        "(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])",
        "(;SZ[19]HA[2]AB[dd][pp];W[dp])",
        "(;GM[1]SZ[9];B[ba];W[aa];B[ab];W[ee];B[aa])",
    ] {
        assert_eq!(error(go), "line 1: this is a Go game, not a gomoku record");
    }
    for gomoku in [
        "(;GM[1]SZ[15]KM[0];B[hh];W[ig])",
        "(;GM[1]SZ[15]KM[6.5]RU[Renju];B[hh];W[ig])",
        "(;GM[1]SZ[19]RE[B+1];B[hh];W[ig])",
        "(;GM[1]SZ[15]KM[6.5];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])",
    ] {
        assert_eq!(read(gomoku).games.len(), 1);
    }
}

#[test]
fn rules_are_known_by_the_names_that_programs_give_them() {
    for (name, rule) in [
        ("Free Renju", Rule::Renju),
        ("Standard Renju", Rule::Renju),
        ("Standard Gomoku", Rule::Standard),
        ("Free-style", Rule::Freestyle),
        ("无禁手（长连不胜）", Rule::Standard),
        ("Caro", Rule::Caro),
        ("Caro-VN", Rule::CaroVn),
        ("8", Rule::CaroVn),
    ] {
        assert_eq!(read(format!("(;RU[{name}];B[hh])")).games[0].stated_rule(), Some(rule));
    }
}

#[test]
fn every_node_of_a_played_game_has_a_move_for_renlib() {
    let played =
        "(;SZ[15];B[hh];W[hg];B[hf];WZACT[W:swap];W[ii];WZACT[B:declare 2];B[];WZACT[W:resign])";
    let games = read(played).games;
    let saved = sgf(&games);
    assert!(
        saved.split(';').skip(2).all(|node| node.starts_with(['B', 'W']) && &node[1..2] == "[")
    );
    assert!(saved.contains("B[tt]"));
    assert_eq!(moves(&read(saved).games[0]), moves(&games[0]));
}

#[test]
fn a_tournament_game_keeps_its_round_and_its_opening() {
    let rif = "<database><rule id='3' name='Taraguchi-10' category='1'/>\
        <game rule='3' round='7' swap='+-' alt='j9,g7'><move>h8 h9 h10 i8 i9</move></game></database>";
    let saved = sgf(&read(rif).games);
    for property in
        ["RU[Renju]", "WZOPENED[Taraguchi-10]", "RO[7]", "SW[+-]", "5A[jg][gi]", "LB[jg:A][gi:B]"]
    {
        assert!(saved.contains(property), "{property} in {saved}");
    }
    assert_eq!(sgf(&read(&saved).games), saved);
}

#[test]
fn a_library_is_saved_without_a_false_warning() {
    let library = write(&read("h8 i9").games, Format::Lib).unwrap().bytes;
    assert_eq!(write(&read(library).games, Format::Lib).unwrap().losses, []);
}

#[test]
fn any_name_comes_back_from_psq() {
    for name in ["007", "1,2,3", "-1", "?", "?1,2", "why?", ""] {
        let mut games = read("(;PW[Jun];B[hh])").games;
        games[0].info.names.black = name.into();
        let again = read(write(&games, Format::Psq).unwrap().bytes);
        assert_eq!(again.games[0].info.names, games[0].info.names);
    }
}

#[test]
fn playok_has_passes_and_one_odd_game_costs_no_other() {
    let game =
        |kind, moves| format!("[Black \"a\"]\n[White \"b\"]\n[GameType \"{kind}\"]\n{moves}\n");
    let record = read(
        game("60,15", "1. h8 g8 1-0")
            + &game("7", "1. h8")
            + &game("61,15", "1. h8 i6 2. i3 white 3. -- g6 4. h9 g7 5. h10 -- 6. h11 1-0"),
    );
    let second = &record.games[1];
    assert_eq!(moves(second), "h8 i6 i3 g6 h9 g7 h10 pass h11");
    assert_eq!(second.info.winner(), Some(Winner::Side(Stone::Black)));
    assert!(record.games.iter().all(|game| game.stated_rule() == Some(Rule::Standard)));
    assert!(matches!(record.warnings[..], [Warning::SkippedGame(_)]));
}

#[test]
fn typed_lists_have_remarks_colours_and_variations() {
    let remarks = &read("1. h8 天元\n2. i9 a calm reply\n3. j10").games[0];
    assert_eq!((moves(remarks).as_str(), comment_at(remarks, 1)), ("h8 i9 j10", "天元"));
    for text in
        ["Black: h8 j10\nWhite: i9 h9", "白：i9 h9\n黑：h8 j10", "黑(H8) 白(I9) 黑(J10) 白(H9)"]
    {
        assert_eq!(moves(&read(text).games[0]), "h8 i9 j10 h9", "{text}");
    }
    for text in [
        "1. h8 i9 2. j10 (2. g7 f6) h9",
        "1. h8 i9 2. j10 [2. g7 f6] h9",
        "1. h8 i9 2. j10 {2. g7 f6} h9",
        "[Black \"Mei\"]\n1. h8 i9 2. j10 (2. g7 f6) h9",
    ] {
        let tree = sgf(&read(text).games).replace('\n', "");
        assert!(tree.contains(";B[hh];W[ig](;B[jf];W[hg])(;B[gi];W[fj])"), "{text}");
    }
}

#[test]
fn only_the_moves_of_a_typed_list_are_played() {
    for text in [
        "Opening: I7\nh8 i9 j10 h9\nRound: R1",
        "开局:D4\n1. h8 i9 2. j10 h9",
        "D4\nh8 i9 j10 h9",
        "h8 i9 // g7 is better\n// or g8\nj10 h9 # g7",
        "B1: h8\nW2: i9\nB3: j10\nW4: h9",
        "Mei: h8\nBob: i9\nMei: j10\nBob: h9",
        "Black stones: h8 j10\nWhite stones: i9 h9",
        "先手: h8 j10\n后手: i9 h9",
        "[[\"h8\", \"i9\"], [\"j10\", \"h9\"]]",
        "1. h8\n1... i9\n2. j10\n2... h9",
    ] {
        assert_eq!(
            read(text).games.iter().map(moves).collect::<Vec<_>>(),
            ["h8 i9 j10 h9"],
            "{text}"
        );
    }
    assert_eq!(error("h8 i9 е7"), "line 1: \"е7\" is not a point on the board");
}

#[test]
fn a_text_that_ends_like_a_move_is_reported_unless_we_wrote_it() {
    for text in ["(;B[hh]C[good :-\\];W[ig];B[jf])", "(;B[hh]C[forgot;W[ig];B[jf])"] {
        let record = read(text);
        assert_eq!(record.warnings, [Warning::SwallowedMove(1)]);
        let again = read(sgf(&record.games));
        assert_eq!(comment_at(&again.games[0], 1), comment_at(&record.games[0], 1));
        assert_eq!(again.warnings, []);
    }
}

#[test]
fn brackets_in_a_chinese_comment_stay_in_it() {
    for comment in ["黑棋VCF[见图]", "参考变化B[图一]即可"] {
        let text = format!("(;CA[GBK];B[hh]C[{}];W[ig])", comment.replace(']', "\\]"));
        assert_eq!(comment_at(&read(GBK.encode(&text).0).games[0], 1), comment);
    }
}

#[test]
fn an_ambiguous_list_is_refused_with_its_cause() {
    for (text, doubt) in [
        ("Black: h8 j10 k11 l12\nWhite: i9", Doubt::Colours),
        ("1. h8 i9 (1. g7", Doubt::Variation),
        ("1. h8 nice\n2. i9\n4. j10", Doubt::Number),
        ("b2 cup\nc3 d4", Doubt::Title),
        ("Mei: h8 j10\nBob: i9", Doubt::Label),
        ("X: h8 j10 k11\nO: i9 h9 g7", Doubt::Label),
        ("1. h8 i9 2. j10 h9\nVariation: g7 f6", Doubt::Label),
        ("1. h8 i9 2. j10 h9\nVariation: 2. g7 f6", Doubt::Number),
        ("1. h8 2. i9 4. j10", Doubt::Number),
        ("1. h8 2. i9 3. g7 3. g8", Doubt::Number),
        ("1. h8 2. i9 3. g7/g8", Doubt::Number),
        ("1. h8 i9 2. j10 -- 3. g7", Doubt::Number),
        ("1... i9 2. j10", Doubt::Number),
        ("h8 i9 10 h9", Doubt::Number),
    ] {
        let cause = wuziqi::record::read(text.as_bytes(), &Hints::default()).unwrap_err().cause;
        assert!(matches!(cause, Cause::Ambiguous(_, found) if found == doubt), "{text}: {cause}");
    }
}

#[test]
#[ignore = "needs WUZIQI_CORPUS"]
fn every_faulty_corpus_file_reads_as_its_author_meant() {
    for row in corpus_rows("faults/expected.tsv") {
        let record = read_file(&corpus("faults").join(&row[0]), &Hints::default());
        if row[1] == "refused" {
            let cause = record.unwrap_err().cause;
            let what = if row[6].contains("Go") { Foreign::Go } else { Foreign::Unknown };
            assert_eq!(cause, Cause::NotGomoku(what), "{}", row[0]);
            continue;
        }
        let Record { games, warnings, .. } = record.unwrap();
        let Info { names, result, .. } = &games[0].info;
        let rule = games[0].stated_rule().map_or("", Rule::name);
        let found = [&moves(&games[0]), rule, &names.black, &names.white, result];
        let mut pairs = found.iter().zip(&row[1..6]).filter(|(_, wanted)| !wanted.is_empty());
        assert!(pairs.all(|(found, wanted)| found == wanted), "{}: {found:?}", row[0]);
        assert_eq!(!warnings.is_empty(), row[6].contains("warn"), "{}", row[0]);
    }
}
