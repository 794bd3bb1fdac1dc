use std::fs;
use std::path::Path;

use clap::Parser;
use fastrand::Rng;

use super::fit::{FIRST_RATE, Learner};
use super::floats::Floats;
use super::games::{self, Game};
use super::model::{Columns, Grain, Loss, Pass};
use super::play::{self, Terms};
use super::rows::{self, ROWS};
use super::samples::{self, Sample};
use super::tuner::{Trial, Tuner};
use super::{Command, weights};
use crate::engine::Limits;
use crate::engine::board::Board;
use crate::engine::cells::Cell;
use crate::engine::eval::{Evaluator, Ranked};
use crate::engine::network::head::Head;
use crate::engine::network::v1::FOR_LEVELS;
use crate::engine::network::{BUILT_IN, Network, ODDS_UNIT, PRIOR_UNIT};
use crate::engine::search::tuning::Tuning;
use crate::engine::search::{Danger, Skill};
use crate::game::{BoardSize, Position, Rule};

const GAMES: &str = include_str!("../../../tests/samples/training-games-v1.jsonl");
const ROUND: &str = include_str!("../../../tests/samples/training-round-v1.json");
const NETWORKS: [&str; 2] =
    ["tests/samples/training-network-v1.bin", "tests/samples/training-network-v2.bin"];

fn train(arguments: &str) -> Result<String, String> {
    let done = match Command::parse_from(["train"].into_iter().chain(arguments.split(' '))) {
        Command::Run(plan) => {
            let mut last = String::new();
            plan.run(|news| last = news).map(|()| last)
        }
        Command::Fit(options) => options.run(|_| {}),
        Command::Duel(options) => options.run(),
    };
    done.map_err(|error| error.to_string())
}

fn tiny_run(folder: &Path, rounds: u32) -> Result<String, String> {
    let size = "--games 6 --nodes 100 --epochs 1 --test-games 2";
    train(&format!("run {} --rounds {rounds} {size}", folder.display()))
}

fn some_games(pairs: usize) -> Vec<Game> {
    let (terms, mut random) =
        (Terms { limits: Limits::nodes(100), is_to_learn_from: true }, Rng::with_seed(1));
    (0..pairs).flat_map(|_| play::pair([Skill::BUILT_IN; 2], &terms, &mut random)).collect()
}

fn samples_of(games: &[Game]) -> Vec<Sample> {
    games.iter().flat_map(|game| samples::of(game, &mut Rng::with_seed(2))).collect()
}

#[test]
fn a_stopped_run_resumes_to_the_same_bytes() {
    let [whole, stopped] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = |folder: &tempfile::TempDir, name| fs::read(folder.path().join(name)).unwrap();
    tiny_run(whole.path(), 2).unwrap();
    tiny_run(stopped.path(), 1).unwrap();
    let games = file(&whole, "games-2.jsonl");
    fs::write(stopped.path().join("games-2.jsonl"), &games[..games.len() * 2 / 3]).unwrap();
    tiny_run(stopped.path(), 2).unwrap();
    for name in ["games-2.jsonl", "network-2.bin", "round-2.json"] {
        assert!(file(&whole, name) == file(&stopped, name), "{name} differs");
    }
    assert!(file(&whole, "network-2.bin") != file(&whole, "network-0.bin"));
}

/// The samples of each of `count` games, no two of which share an opening.
fn unrelated_games(count: usize) -> Vec<Vec<Sample>> {
    some_games(count).chunks(2).map(|pair| samples_of(&pair[..1])).collect()
}

/// The loss of each pass.
fn fit(
    learner: &mut Learner,
    samples: &mut [Sample],
    passes: usize,
    random: &mut Rng,
) -> Vec<Loss> {
    let pass = |pass: usize| {
        let (mut loss, [start, end]) =
            (Loss::default(), [pass, pass + 1].map(|it| it as f32 / passes as f32));
        random.shuffle(samples);
        learner.learn(samples, start..end, &mut loss);
        loss
    };
    (0..passes).map(pass).collect()
}

fn mean(numbers: &[f32]) -> f32 {
    numbers.iter().sum::<f32>() / numbers.len() as f32
}

/// Fits random networks to `seen`. The `gain` of each over knowing nothing must be three standard
/// errors above zero on the `unseen` games, which luck gives about once in 400 tries. Games are
/// the unit, since one game's positions are alike.
fn assert_generalises(
    seen: &mut [Sample],
    passes: usize,
    unseen: &[Vec<Sample>],
    gain: impl Fn(&mut Pass, &Sample) -> f32,
) {
    for seed in 1..=3 {
        let (mut random, mut pass) = (Rng::with_seed(seed), Pass::default());
        let mut learner = Learner::new(None, FIRST_RATE, &mut random);
        fit(&mut learner, seen, passes, &mut random);
        let rows = weights::floats(learner.network());
        let mut gain = |sample| {
            pass.forward(&rows, sample);
            gain(&mut pass, sample)
        };
        let gains: Vec<f32> = unseen.iter().map(|game| game.iter().map(&mut gain).sum()).collect();
        let gain = mean(&gains);
        let squares: Vec<f32> = gains.iter().map(|each| (each - gain).powi(2)).collect();
        let error = (mean(&squares) / (gains.len() - 1) as f32).sqrt();
        assert!(gain > 3.0 * error, "seed {seed} gains {gain} ± {error} a game");
    }
}

#[test]
fn a_random_network_learns_the_moves_of_games_that_it_has_not_seen() {
    let mut unseen = unrelated_games(60);
    let mut seen: Vec<Sample> = unseen.drain(..30).flatten().collect();
    // Knowing nothing gives every move the same chance.
    assert_generalises(&mut seen, 3, &unseen, |pass, sample| {
        let mut loss = Loss::default();
        pass.add_loss(sample, &mut loss);
        (sample.moves().len().max(1) as f32).ln() - loss.policy as f32
    });
}

/// A few games say too little of close positions, and their moves would be learned by heart before
/// the value began to move. So this fits only values, of positions that are all but decided.
#[test]
fn a_random_network_learns_who_is_winning_games_that_it_has_not_seen() {
    let mut unseen = unrelated_games(500);
    for game in &mut unseen {
        game.retain(|sample| !(0.1..0.9).contains(&sample.win_rate));
        game.iter_mut().for_each(|sample| sample.moves_end = 0);
    }
    let mut seen: Vec<Sample> = unseen.drain(..300).flatten().collect();
    // Knowing nothing of the position, no answer is better than the unseen games' own mean.
    let rates: Vec<f32> = unseen.iter().flatten().map(|sample| sample.win_rate).collect();
    let constant = mean(&rates);
    assert_generalises(&mut seen, 8, &unseen, |pass, sample| {
        let miss = |rate: f32| (rate - sample.win_rate).powi(2);
        miss(constant) - miss(1.0 / (1.0 + (-pass.value).exp()))
    });
}

#[test]
fn a_random_network_learns_the_values_and_moves_of_a_few_games() {
    let (mut samples, mut random) = (samples_of(&some_games(3)), Rng::with_seed(3));
    let losses =
        fit(&mut Learner::new(None, FIRST_RATE, &mut random), &mut samples, 150, &mut random);
    let (before, after) = (&losses[0], &losses[149]);
    assert!(
        after.value < 0.5 * before.value && after.policy < 0.5 * before.policy,
        "{before}, then {after}"
    );
}

#[test]
fn the_engines_integers_agree_with_the_trainers_floats() {
    let games = some_games(12);
    for network in [&BUILT_IN, &FOR_LEVELS] {
        let (rows, mut compared) = (weights::floats(network), 0);
        assert!(bytemuck::bytes_of(weights::quantise(&rows)) == bytemuck::bytes_of(network));
        for game in &games {
            let mut board = Board::new(&Position::new(game.rule, game.size));
            let mut evaluator = Evaluator::new(network, &board);
            for cell in game.moves().map(|point| Cell::of(point, game.size)) {
                let moves = Danger::of(&mut board).moves(&mut board);
                if moves.len() > 1 && moves.contains(cell) {
                    let sample = Sample::new(&board, cell, moves, board.last_moves(), 0.5);
                    let ranking = evaluator.ranking(&board, moves);
                    assert_agree(&rows, &sample, evaluator.value(&board), &ranking);
                    compared += 1;
                }
                board.play(cell);
            }
        }
        assert!(compared > 300, "{compared} positions make a poor test");
    }
}

fn assert_agree(rows: &[Floats], sample: &Sample, value: i32, ranking: &[Ranked]) {
    let (value, mut pass) = (value as f32 / ODDS_UNIT as f32, Pass::default());
    pass.forward(rows, sample);
    assert!((value - pass.value).abs() < 0.05, "{value} for {}", pass.value);
    for (spot, expected) in sample.moves().iter().zip(pass.priors) {
        let ranked = ranking.iter().find(|ranked| ranked.cell() == spot.cell).unwrap();
        let prior = ranked.prior() as f32 / PRIOR_UNIT as f32;
        assert!((prior - expected).abs() < 0.1, "{prior} for {expected}");
    }
}

/// A large board full of loose stones takes the layers past sixteen bits, which no game does.
#[test]
fn the_engine_knows_who_leads_on_a_board_of_scattered_stones() {
    let (rows, mut pass, mut random) =
        (weights::floats(&BUILT_IN), Pass::default(), Rng::with_seed(6));
    let mut compared = 0;
    for _ in 0..40 {
        let mut board = Board::new(&Position::new(Rule::Freestyle, BoardSize::MAX));
        let mut evaluator = Evaluator::new(&BUILT_IN, &board);
        let mut cells: Vec<Cell> = board.empty().into_iter().collect();
        random.shuffle(&mut cells);
        for &cell in &cells[1..200] {
            if !board.threat(cell, board.to_move()).is_sharp() {
                board.play(cell);
            }
        }
        pass.forward(&rows, &Sample::new(&board, cells[0], board.empty(), [None; 2], 0.5));
        if pass.value.abs() > 3.0 {
            assert_eq!(evaluator.value(&board) > 0, pass.value > 0.0, "for {}", pass.value);
            compared += 1;
        }
    }
    assert!(compared > 10, "{compared} positions make a poor test");
}

/// Each part of the network is moved a little along its slopes, and the loss must follow as they say.
#[test]
fn the_slopes_are_those_of_the_loss() {
    let (samples, mut random) = (samples_of(&some_games(2)), Rng::with_seed(5));
    // Rounded weights put many sums right on the edge of a clip, where there is no one slope.
    let jitter = |row: Floats| row + Floats::from_fn(|_| 0.004 * (random.f32() - 0.5));
    let network: Vec<Floats> = weights::floats(&BUILT_IN).into_iter().map(jitter).collect();
    let (mut pass, mut slopes, mut says) = (Pass::default(), vec![Floats::ZERO; ROWS], Vec::new());
    let columns = Columns::of(&network);
    pass.grain = Grain::SMOOTH;
    for sample in &samples {
        pass.forward(&network, sample);
        pass.add_loss(sample, &mut Loss::default());
        pass.backward(&network, &columns, sample, &mut slopes);
        says.push(f64::from(pass.value_weight()));
    }
    let mut loss_of = |network: &[Floats]| {
        let loss = |(sample, say): (&Sample, &f64)| {
            let mut loss = Loss::default();
            pass.forward(network, sample);
            pass.add_loss(sample, &mut loss);
            say * loss.value + loss.policy
        };
        samples.iter().zip(&says).map(loss).sum::<f64>()
    };
    let head = rows::head_start(samples[0].rule, samples[0].mover);
    let others = [
        rows::POOLING_BIAS,
        rows::OUTPUT,
        rows::KERNEL,
        rows::CONTEXT,
        rows::MIX_BIAS,
        rows::PRIOR_BIAS,
        rows::HEAD_ROWS,
    ];
    let in_head = rows::squares().chain(others);
    let mut starts: Vec<usize> = in_head.map(|row| head + row).chain([rows::FIRST_SHAPE]).collect();
    starts.sort_unstable();
    for part in starts.windows(2).map(|ends| ends[0]..ends[1]) {
        let length =
            slopes[part.clone()].iter().map(|&slope| (slope * slope).sum()).sum::<f32>().sqrt();
        let [lower, higher] = [-1e-3, 1e-3].map(|step| {
            let mut moved = network.clone();
            part.clone().for_each(|row| moved[row] += slopes[row] * (step / length));
            loss_of(&moved)
        });
        let rise = (higher - lower) as f32 / 2e-3;
        assert!((rise / length - 1.0).abs() < 0.03, "rows {part:?} rise by {rise}, not {length}");
    }
}

#[test]
fn a_fit_gives_its_loss_on_the_games_held_out_and_replaces_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let [games, network] = ["games.jsonl", "new.bin"].map(|name| folder.path().join(name));
    fs::write(&games, GAMES).unwrap();
    let flags = format!("--held-out {} --from {} --epochs 20", games.display(), NETWORKS[0]);
    let fit =
        |out: &Path| train(&format!("fit {} --out {} {flags}", games.display(), out.display()));
    assert!(fit(&games).unwrap_err().ends_with("this is not a network of this version"));
    let report = fit(&network).unwrap();
    let games = games::gather([&games]).unwrap();
    let [before, after] =
        [&**FOR_LEVELS, weights::load(&network).unwrap()].map(|it| super::fit::loss(it, &games));
    assert_eq!(report, format!("held out, before: {before}\nheld out, after: {after}"));
    assert!(after.value < before.value && after.policy < before.policy, "{report}");
}

#[test]
fn a_fit_takes_the_steps_that_it_is_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let [games, out] = ["games", "out"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&games, GAMES).unwrap();
    let fit = |rate| format!("fit {games} --held-out {games} --out {out}{rate}");
    let [usual, same, small] =
        ["", " --rate 0.003", " --rate 0.0001"].map(|rate| train(&fit(rate)).unwrap());
    assert_eq!(usual, same);
    assert_ne!(usual, small);
    for rate in [" --rate 0", " --rate NaN", " --rate 2"] {
        assert!(
            Command::try_parse_from(["train"].into_iter().chain(fit(rate).split(' '))).is_err()
        );
    }
}

#[test]
fn a_run_with_a_network_of_version_1_resumes_and_grows_what_that_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::copy(NETWORKS[0], path("network-0.bin")).unwrap();
    fs::write(path("round-0.json"), ROUND).unwrap();
    fs::write(path("games-1.jsonl"), GAMES).unwrap();
    tiny_run(folder.path(), 1).unwrap();
    assert!(fs::read_to_string(path("games-1.jsonl")).unwrap().starts_with(GAMES));
    let [old, new] =
        ["network-0.bin", "network-1.bin"].map(|name| weights::load(&path(name)).unwrap());
    assert!(bytemuck::bytes_of(old) == bytemuck::bytes_of(&**FOR_LEVELS));
    let is_blank = |bytes: &[u8]| bytes.iter().all(|&byte| byte == 0);
    let later_parts = |network: &'static Network| {
        let Head { trunk, policy, .. } = &network.heads[0];
        let segments = bytemuck::cast_slice(&network.embedding.segments);
        [segments, bytemuck::bytes_of(&trunk.pooling), bytemuck::bytes_of(&policy.kernel)]
    };
    assert!(later_parts(old).into_iter().all(is_blank));
    assert!(!later_parts(new).into_iter().any(is_blank));
    assert_eq!(new.knee, old.knee);
}

/// Read by any other layout, its weights would be noise.
#[test]
fn the_network_of_version_2_knows_more_than_that_of_version_1() {
    let games = some_games(20);
    let [old, new] =
        NETWORKS.map(|path| super::fit::loss(weights::load(path.as_ref()).unwrap(), &games));
    assert!(new.value < old.value && new.policy < old.policy, "{new}, and before {old}");
}

#[test]
fn the_tuner_follows_the_winner() {
    let (mut tuner, mut random) = (Tuner::built_in(), Rng::with_seed(4));
    let best = Tuning::BUILT_IN.razor_base + 200;
    for _ in 0..4000 {
        let trial = Trial::new(&mut random);
        let [first, second] = tuner.rivals(&trial).map(|tuning| tuning.razor_base.abs_diff(best));
        tuner.learn(&trial, if first < second { 4 } else { 0 });
    }
    assert!(tuner.tuning().razor_base.abs_diff(best) < 10);
}

#[test]
fn a_duel_fails_a_narrow_search_and_names_a_wrong_change() {
    let result = train("duel breadth_base=-99 --nodes 200 --sprt 0,100").unwrap();
    assert!(result.ends_with("in 64 games: failed"), "{result}");
    assert_eq!(train("duel razor=1").unwrap_err(), "there is no knob \"razor\"");
    assert_eq!(train("duel razor_base=x").unwrap_err(), "\"x\" is not a whole number within ±4000");
    assert_eq!(
        train("duel Cargo.toml").unwrap_err(),
        "Cargo.toml: this is not a network of this version"
    );
}

#[test]
fn files_of_version_1_are_read_however_they_were_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (path, resaved) = (folder.path().join("games-1.jsonl"), |text: &str| {
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))
    });
    let read = |text: &str| fs::write(&path, text).and_then(|()| games::resume(&path));
    let pairs = read(GAMES).unwrap();
    assert!(pairs.len() == 1 && pairs[0][0].turns.len() > 5);
    assert_eq!(
        (read(&resaved(GAMES)).unwrap(), read(GAMES.trim_end()).unwrap()),
        (pairs.clone(), pairs)
    );

    fs::write(folder.path().join("round-0.json"), resaved(ROUND)).unwrap();
    assert!(tiny_run(folder.path(), 0).unwrap().contains("razor_base=250"));
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games-1.jsonl");
    for (text, cause) in [
        (GAMES.replace("\"version\":1", "\"version\":2"), "line 1: version 2 is not known"),
        (
            GAMES.replace("\"opening\":[", "\"opening\":[\"a1\",\"a1\","),
            "line 1: a1 is not an empty point",
        ),
        (
            GAMES.replace("\"turns\":[", "\"turns\":[[[\"a1\",1001],null],"),
            "line 1: a win rate of 1001 is above 1000",
        ),
    ] {
        fs::write(&path, &text).unwrap();
        assert_eq!(tiny_run(folder.path(), 1), Err(format!("{}, {cause}", path.display())));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_finished_round_must_keep_its_games_and_a_run_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games-1.jsonl");
    tiny_run(folder.path(), 1).unwrap();
    let reseeded = train(&format!("run {} --seed 9", folder.path().display())).unwrap_err();
    assert!(reseeded.ends_with("this run began with --seed 1 and without --fresh"), "{reseeded}");

    fs::write(&path, "oops").unwrap();
    assert!(tiny_run(folder.path(), 2).unwrap_err().contains("games-1.jsonl, line 1: "));
    assert_eq!(fs::read_to_string(&path).unwrap(), "oops");
    fs::remove_file(&path).unwrap();
    assert!(tiny_run(folder.path(), 2).unwrap_err().ends_with("games-1.jsonl: entity not found"));
}
