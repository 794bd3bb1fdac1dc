use proptest::prelude::*;
use wuziqi::game::*;
use wuziqi::record::{self, *};

use crate::support::{read, *};

/// Every node's depth, move, comment and labels.
fn outline(game: &Game) -> Vec<String> {
    let line = |node| {
        let mut labels: Vec<_> = game.labels(node).collect();
        labels.sort();
        let comment = game.notes(node).map_or("", |notes| &notes.comment);
        format!("{} {:?} {comment:?} {labels:?}", game.path(node).len(), game.played(node))
    };
    game.nodes().map(line).collect()
}

const TEXT_SAMPLES: [(Format, &str); 8] = [
    (Format::Sgf, "(;GM[4]SZ[15]PB[小明]PW[Ann]RE[W+R]\n;B[hh]C[乚表\\]]\n;W[hg]\n;B[jf])\n"),
    (Format::Psq, "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,7,12\n10,6,3\n小明\nAnn\n-1\n"),
    (Format::Rec, "小明\nAnn\n7,12,0\n7,11,5\n9,10,5\n"),
    (Format::Sav, "15\n15\n3\n7 7\n6 7\n5 9\n"),
    (Format::C5, "{[C5][小明][Ann][后手胜][2024.01.02 北京][赛];B(H,8)MARK[1];\nW(H,9);B(J,10)}\n"),
    (
        Format::PlayOk,
        "[Black \"小明\"]\n[White \"Ann\"]\n[GameType \"61,15\"]\n\n1. h8 h9 2. j10 0-1\n",
    ),
    (Format::Moves, "1. h8 h9\n2. j10\n"),
    (
        Format::Rif,
        "<database>\n<games><game black=\"1\" white=\"2\" rule=\"7\" bresult=\"0\"><move>h8 h9\nj10</move></game></games>\n<rules><rule id=\"7\" category=\"1\"/></rules>\n\
         <players><player id=\"1\" name=\"小明\"/><player id=\"2\" name=\"Ann\"/></players></database>\n",
    ),
];

#[test]
fn every_text_format_reads_however_it_was_saved() {
    for (format, text) in TEXT_SAMPLES {
        let clean = read(text);
        assert_eq!(
            (clean.format, moves(&clean.games[0]).as_str(), &clean.warnings[..]),
            (format, "h8 h9 j10", &[][..])
        );
        assert_eq!(
            clean.games[0].info.names.black,
            if matches!(format, Format::Sav | Format::Moves) { "" } else { "小明" }
        );
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::GBK.encode(text).0.into_owned(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\n\n{}", text.replace('\n', "\n\n")).into_bytes(),
            text.trim_end().into(),
        ] {
            let saved = read(&bytes);
            assert_eq!(
                (sgf(&saved.games), saved.warnings),
                (sgf(&clean.games), vec![]),
                "{format:?}"
            );
        }
        assert_eq!(
            moves(&read(format!("My game (round 3)\n{text}")).games[0]),
            "h8 h9 j10",
            "{format:?}"
        );
    }
}

#[test]
fn a_file_cut_anywhere_reads_in_part_or_is_refused() {
    for (format, text) in TEXT_SAMPLES
        .into_iter()
        .filter(|(format, _)| !matches!(format, Format::Moves | Format::Rec))
    {
        for end in 0..text.len() - 1 {
            if let Ok(part) = record::read(&text.as_bytes()[..end], &Hints::default()) {
                assert!(
                    part.is_partial()
                        || moves(&part.games[0]) != "h8 h9"
                        || format == Format::PlayOk,
                    "{format:?} cut at {end}"
                );
            }
        }
    }
    let cut = read("(;SZ[15];B[hh];W[hg];B[j");
    assert_eq!((moves(&cut.games[0]).as_str(), cut.warnings), ("h8 h9", vec![Warning::Truncated]));
}

#[test]
fn typed_move_lists_read_alike() {
    for text in [
        "h8i9j10",
        "H8、I9、J10",
        "黑H8 白I9 黑J10",
        "ｈ８，ｉ９，ｊ１０",
        "1.h8 2.i9 3.j10 1-0",
        "Moves: h8, i9, j10.",
        "h8\ni9\nj10",
        "第1手 黑：H8\n第2手 白：I9\n第3手 黑：J10",
        "hhigjf",
        "棋谱：H8-I9-J10",
    ] {
        let record = read(text);
        assert_eq!(
            (record.games.len(), moves(&record.games[0]).as_str()),
            (1, "h8 i9 j10"),
            "{text}"
        );
    }
    assert_eq!(read("h8i9j10\nh8h9h10i9").games.len(), 2);
    assert_eq!(
        read("h8i8/h9/w").games[0].position(NodeId::ROOT),
        position("h8i8/h9/w", Rule::Freestyle)
    );
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, message) in [
        ("h8 i9\nj10 kk3 l4", "line 2: \"kk3\" is not a point on the board"),
        ("(;SZ[15]\n;B[hh]\n;W[zz])", "line 3: \"zz\" is not a point on the board"),
        ("(;SZ[40];B[hh])", "line 1: \"40\" is not a board size from 5 to 22"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n8;x\n9,9,0\n-1", "line 3: \"8;x\" does not belong here"),
        (
            "[Event \"?\"]\n[White \"A\"]\n[Black \"B\"]\n\n1. e4 e5 2. d4 d5 1-0",
            "this is a chess game, not a gomoku record",
        ),
        ("1. e4 e5 2. Nf3 Nc6", "this is a chess game, not a gomoku record"),
        (
            "{[C6][a][b][先手胜][][];B(J,10);W(I,9);W(K,9)}",
            "this is a Connect6 game, not a gomoku record",
        ),
        ("Dear diary,\nnothing happened.", "this is not a gomoku record"),
        ("", "there is no game in it"),
    ] {
        assert_eq!(error(text), message);
    }
    assert_eq!(error(b"\x89PNG\r\n\x1a\n"), "this is a picture, not a gomoku record");
    assert_eq!(
        error([&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10], &[0x78, 0, 0x10, 0]].concat()),
        "byte 22: \"0x10\" is not a point on the board"
    );
}

#[test]
fn damage_is_named_and_never_drops_moves_silently() {
    for (text, message) in [
        ("1. h8 ii9\n2. j10 k11", "line 1: \"ii9\" is not a point on the board"),
        ("h8 i9\nj10 k11 best: l12", "line 2: \"best\" is not a point on the board"),
        ("(;B[hh])\n;W[hg])", "line 2: \";W[hg])\" does not belong here"),
        ("{[C5];B(H,8);WH,9);B(J,10)}", "line 1: \";WH,9);B(J,10)\" does not belong here"),
        ("{[C5];B(H,8)\n{[C5];B(J,10)}", "line 2: \"{[C5]\" does not belong here"),
        (
            "<database><game><move>z9</move></game></database>",
            "line 1: \"z9\" is not a point on the board",
        ),
    ] {
        assert_eq!(error(text), message);
    }
    assert!(read("B(H,8);W(H,").is_partial());
}

#[test]
fn text_of_the_length_of_a_pos_file_is_not_one() {
    let text = format!("{:41}", "(;B[hh];W[zz])");
    assert_eq!(error(text), "line 1: \"zz\" is not a point on the board");
}

#[test]
fn text_around_a_record_is_no_part_of_it() {
    let c5 = read("[2024] final\n{[C5][a][b];B(H,8)}\n(sent by mail)");
    assert_eq!((c5.games.len(), c5.games[0].info.names.black.as_str()), (1, "a"));
    assert_eq!(read(format!("{}(;C[Piskvorky 15x15])", "\n".repeat(9))).format, Format::Sgf);
    assert_eq!(read("A1 league\nh8 i9").games[0].info.event, "A1 league");
}

#[test]
fn joined_files_keep_their_games_apart() {
    assert_eq!(read(TEXT_SAMPLES[7].1.repeat(2)).games.len(), 2);
    let games = read("[Black \"a\"]\n\n[Black \"b\"]\n1. h8").games;
    assert_eq!((games[1].info.names.black.as_str(), moves(&games[1]).as_str()), ("b", "h8"));
}

/// Each takes milliseconds, or minutes if a step is quadratic.
#[test]
fn repetitive_files_take_linear_time() {
    let many = |text: &str| text.repeat(200_000);
    let lib = [&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10], &b"\0\x0Acomment\0".repeat(200_000)];
    let start = std::time::Instant::now();
    for bytes in [
        format!("(;B[hh]){}", many("(;")).into_bytes(),
        format!("(;XY{}RU{})", many("[]"), many("[]")).into_bytes(),
        format!("(;LB{}{}(;B[aa]))", many("[aa:x]"), many("(;B[bb])")).into_bytes(),
        format!("[Black \"a\"]\n{}h8{}", many("[\n"), many("\n")).into_bytes(),
        many("pass").into_bytes(),
        format!("h8 {}", many("{")).into_bytes(),
        format!("(;C[{}];B[hh])", many("a] ")).into_bytes(),
        lib.concat(),
    ] {
        write(&read(bytes).games, Format::Lib).unwrap();
    }
    assert!(start.elapsed().as_secs() < 30);
}

#[test]
fn a_small_file_cannot_fill_the_memory() {
    let boards = format!("(;SZ[22]AB{})", "[aa:vv]".repeat(42_000));
    assert_eq!(error(boards), "line 1: the file has more than 20 million moves");
    let titled = read(format!("{}\n1. h8\n1. h8", "title ".repeat(9_000)));
    assert!(titled.games[1].info.event.len() <= 200);
}

#[test]
fn text_is_the_same_after_a_trip_through_sgf() {
    for bytes in [
        &b"<database><game tournament='1'><info>a&#13;b&#8;c</info></game><tournament id='1' name=' a&#13;b '/></database>"[..],
        b"[Black \" a \"]\n1. h8",
        b"{[C5];B(H,8)MARK[\x08]}",
        b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x78\x60a\r\nb\x80\0",
    ] {
        let saved = sgf(&read(bytes).games);
        assert_eq!(sgf(&read(&saved).games), saved);
    }
}

#[test]
fn zeros_in_a_comment_do_not_make_a_file_utf16() {
    let mut game = Game::new(None, size(15));
    game.notes_mut(NodeId::ROOT).comment = "\0".repeat(200);
    assert_eq!(outline(&read(sgf(std::slice::from_ref(&game))).games[0]), outline(&game));
}

#[test]
fn illegal_games_load_and_a_repeated_point_is_named() {
    assert_eq!(read("h8a1i8a2j8a3k8a4l8a5b1").games[0].move_count(), 11);
    assert_eq!(
        read("(;SZ[15];B[hh](;W[hg])(;W[hg];B[hh]))").warnings,
        [Warning::RepeatedPoint { game: 1, number: 3, point: point("h8") }]
    );
}

#[test]
fn sgf_oddities_read_and_unknown_properties_survive() {
    let record = read("(\n;GM[5]RU[Soosyrv-8]XY[a][b]QPR[hh,hg,jf];W[ii]5A[aa][bb]B[tt];)\n---");
    assert_eq!(
        (moves(&record.games[0]).as_str(), record.games[0].stated_rule()),
        ("h8 h9 j10 i7 pass", Some(Rule::Renju))
    );
    let saved = sgf(&record.games);
    assert!(
        ["RU[Soosyrv-8]", "XY[a][b]", "5A[aa][bb]"].iter().all(|property| saved.contains(property)),
        "{saved}"
    );
}

#[test]
fn playok_seats_follow_a_swap() {
    let info = &read(
        "[Black \"a\"]\n[White \"b\"]\n[GameType \"61,15\"]\n1. d11 e13 2. e14 black 3. d10 c9 1-0",
    )
    .games[0]
        .info;
    assert_eq!((info.names.black.as_str(), info.winner()), ("b", Some(Winner::Side(Stone::White))));
}

#[test]
fn another_encoding_can_be_chosen() {
    let mut hints = Hints::default();
    hints.encoding = Some("big5".parse().unwrap());
    let bytes = encoding_rs::BIG5.encode("(;PB[許功蓋];B[hh])").0;
    assert_eq!(record::read(&bytes, &hints).unwrap().games[0].info.names.black, "許功蓋");
}

#[test]
fn xml_entities_stay_as_written() {
    let xml = "<!DOCTYPE d [<!ENTITY a \"boom\">]><database><game><move>h8</move><info>&a; &amp; &#x4E94;</info></game></database>";
    assert_eq!(read(xml).games[0].notes(NodeId::ROOT).unwrap().comment, "&a; & 五");
}

#[test]
fn depth_needs_no_stack_and_size_has_a_limit() {
    let deep = read(format!("(;SZ[15]{}{}", "(;B[]".repeat(200_000), ")".repeat(200_001)));
    for format in [Format::Sgf, Format::Lib] {
        assert!(read(write(&deep.games, format).unwrap().bytes).games[0].move_count() >= 200_000);
    }
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(MAX_BYTES + 1).unwrap();
    assert_eq!(read_file(huge.path(), &Hints::default()).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn writers_say_what_they_leave_out() {
    let games = read("(;PB[a];B[hh]C[x](;W[hg])(;W[]))").games;
    let losses = |format| write(&games, format).unwrap().losses;
    assert_eq!((losses(Format::Sgf), losses(Format::Lib)), (vec![], vec![Loss::Details]));
    let set_up = read("(;B[hh];PL[B]C[x])").games;
    assert_eq!(write(&set_up, Format::Lib).unwrap().losses, [Loss::Comments, Loss::Setup]);
    assert_eq!(losses(Format::Psq), [Loss::Variations, Loss::Comments]);
    assert_eq!(
        write(&read("(;SZ[19];B[hh])").games, Format::Pos).unwrap_err(),
        WriteError::NeedsSize15
    );
}

#[test]
fn named_openings_match_under_every_symmetry() {
    for (moves, name) in [("h8h9i9", "D4"), ("h8h9j6", "D13"), ("h8i9i7", "I7"), ("h8i9f6", "I13")]
    {
        for symmetry in Symmetry::all() {
            let turned: Vec<Point> = parse_points(moves)
                .unwrap()
                .into_iter()
                .map(|point| symmetry.apply(point, size(15)))
                .collect();
            assert_eq!(NamedOpening::of(&turned, size(15)).unwrap().to_string(), name);
        }
    }
    assert!(
        NamedOpening::all()
            .all(|opening| NamedOpening::of(&opening.moves(size(15)), size(15)) == Some(opening))
    );
}

#[test]
fn info_and_convert_work_from_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let [from, to] =
        ["棋谱.PSQ", "out.pos"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&from, TEXT_SAMPLES[0].1).unwrap();
    let game = &cli(&format!("info --json {from}")).json()["games"][0];
    assert_eq!(
        (game["result"].as_str(), game["rule"].is_null(), game["nodes"].as_u64()),
        (Some("W+"), true, Some(3))
    );
    assert_eq!(
        cli(&format!("convert {from} {to}")).err,
        format!("wuziqi-cli: {to}: left out: comments, game details\n")
    );
    assert_eq!(std::fs::read(&to).unwrap(), [3, 112, 97, 84]);
    assert_eq!(
        (cli("info /no/such").status, cli("info /no/such").err.as_str()),
        (1, "wuziqi-cli: /no/such: no such file\n")
    );
}

/// A tree whose colours alternate, with comments, and labels on its moves.
fn any_game(lines: i64) -> impl Strategy<Value = Game> {
    let text = "([a-z五表\\]\\\\:;()]{1,5}(\n[a-zé]{1,3})?)?";
    prop::collection::vec(
        (any::<prop::sample::Index>(), 0..=lines as i32, 0..lines as i32, text, "[A-C胜]{0,2}"),
        1..40,
    )
    .prop_map(move |nodes| {
        let (mut game, mut ids) = (Game::new(None, size(lines)), vec![NodeId::ROOT]);
        for (parent, column, row, comment, label) in nodes {
            let parent = ids[ids.len() - 1 - parent.index(ids.len()) / 8];
            let stone = game.played(parent).map_or(Stone::Black, |played| played.stone.opponent());
            let point = size(lines).point(column, row);
            ids.push(
                game.play(
                    parent,
                    Move { stone, action: point.map_or(Action::Pass, Action::Place) },
                ),
            );
            game.notes_mut(ids[ids.len() - 1]).comment = comment;
            point.into_iter().for_each(|point| game.set_label(parent, point, &label));
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sgf_keeps_everything(mut game in (5..=22_i64).prop_flat_map(any_game), name in "[a-z\\]\\\\棋]{0,6}", rule in prop::sample::select(Rule::ALL)) {
        game.info.names.white = name;
        game.set_rule(Some(rule));
        let end = game.add(game.line_end(NodeId::ROOT), None);
        (game.notes_mut(end).setup, game.notes_mut(end).to_move) = (vec![(point("a1"), Some(Stone::White)), (point("b2"), None)], Some(Stone::White));
        game.add(end, Some(Move { stone: Stone::White, action: Action::Resign }));
        let again = &read(sgf(std::slice::from_ref(&game))).games[0];
        prop_assert_eq!((outline(again), &again.info), (outline(&game), &game.info));
        prop_assert_eq!(again.position(again.line_end(NodeId::ROOT)), game.position(game.line_end(NodeId::ROOT)));
    }

    #[test]
    fn lib_keeps_the_tree(game in any_game(15)) {
        let written = write(std::slice::from_ref(&game), Format::Lib).unwrap();
        prop_assert_eq!((outline(&read(written.bytes).games[0]), written.losses), (outline(&game), vec![]));
    }

    #[test]
    fn line_formats_keep_the_main_line(game in any_game(15)) {
        for format in [Format::Pos, Format::Moves, Format::Psq] {
            let (again, whole) = (read(write(std::slice::from_ref(&game), format).unwrap().bytes), moves(&game));
            let expected = if format == Format::Psq { whole.split("pass").next().unwrap().trim() } else { &whole };
            prop_assert_eq!((again.format, moves(&again.games[0])), (format, expected.to_owned()));
        }
    }
}

#[test]
#[ignore = "needs WUZIQI_CORPUS"]
fn every_corpus_file_reads_right_and_again_after_sgf() {
    for row in corpus_rows("records/expected.tsv") {
        let first = read_file(&corpus("records").join(&row[0]), &Hints::default())
            .unwrap_or_else(|error| panic!("{}: {error}", row[0]));
        assert!(!first.is_partial(), "{}", row[0]);
        let second = read(sgf(&first.games));
        assert_eq!(sgf(&second.games), sgf(&first.games), "{}", row[0]);
        for Record { games, .. } in [first, second] {
            let found = [
                games[0].size().to_string(),
                games.len().to_string(),
                games[0].move_count().to_string(),
                moves(&games[0]),
            ];
            assert_eq!(found, row[1..], "{}", row[0]);
        }
    }
}
