//! The first stones of a tournament game, which its players did not choose freely.

use super::sgf::Further;
use crate::game::{Game, NodeId};

pub(super) const PROPERTY: &str = "WZLAID";
/// Every opening rule of Renju ends with the fifth stone.
const RENJU_OPENING: usize = 5;
const SWAP_OPENING: usize = 3;
const RENJU_RULES: [&str; 7] = ["rif", "yamaguchi", "soos", "tarag", "sakata", "山口", "索索"];
/// A manager lays its stones in no time, and no engine thinks that fast.
const INSTANT_MS: i64 = 3;

/// How many stones were prescribed, or laid under an opening rule, as far as the record tells.
pub fn laid_stones(game: &Game) -> usize {
    let root = |name| game.notes(NodeId::ROOT)?.property(name);
    // c-gomoku-cli says so of each.
    let is_called_laid =
        |node: &NodeId| game.notes(*node).is_some_and(|notes| notes.comment == "opening move");
    let called = game.line_from(NodeId::ROOT).skip(1).take_while(is_called_laid).count();
    let rules = [root("RU").map(String::from), Further::OpeningRule.of(game)];
    let rule = rules.into_iter().flatten().collect::<String>().to_lowercase();
    let has_choices = [Further::Swaps, Further::FifthMoves].iter().any(|it| it.of(game).is_some());
    let by_rule = match rule.contains("swap") {
        true => SWAP_OPENING,
        false if has_choices || RENJU_RULES.iter().any(|name| rule.contains(name)) => RENJU_OPENING,
        false => 0,
    };
    root(PROPERTY).and_then(|count| count.parse().ok()).unwrap_or(called.max(by_rule))
}

pub(super) fn put(game: &mut Game, count: usize) {
    if count > 0 {
        game.notes_mut(NodeId::ROOT).set_property(PROPERTY, Some(count.to_string()));
    }
}

/// The leading moves that took no time, where the two after them did.
pub(super) fn by_times(milliseconds: &[i64]) -> usize {
    let count = milliseconds.iter().take_while(|&&time| time <= INSTANT_MS).count();
    let thought = milliseconds[count..].iter().take(2).filter(|&&time| time > INSTANT_MS).count();
    if thought == 2 { count } else { 0 }
}
