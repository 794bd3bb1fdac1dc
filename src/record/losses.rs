//! What a format other than SGF leaves out.

use std::collections::HashSet;

use super::Format;
use crate::game::{Action, BoardSize, Game, Info, NodeId, Notes, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum Loss {
    #[error("all games but the first")]
    OtherGames,
    #[error("variations")]
    Variations,
    #[error("comments")]
    Comments,
    #[error("labels")]
    Labels,
    #[error("set-up stones")]
    Setup,
    #[error("the moves from the first pass on")]
    Passes,
    #[error("the board size")]
    Size,
    /// Players, date, result, rule, or further properties.
    #[error("game details")]
    Details,
}

pub(super) fn of(games: &[Game], format: Format) -> Vec<Loss> {
    let written = match format {
        Format::Sgf => return Vec::new(),
        Format::Moves => games,
        _ => &games[..1],
    };
    let mut losses: Vec<Loss> = written.iter().flat_map(|game| of_game(game, format)).collect();
    losses.extend((written.len() < games.len()).then_some(Loss::OtherGames));
    losses.sort();
    losses.dedup();
    losses
}

/// A tree format has no node for a set-up or a resignation.
fn loses_comment(game: &Game, node: NodeId, is_tree: bool) -> bool {
    let is_written =
        node == NodeId::ROOT || game.played(node).is_some_and(|played| played.action.is_turn());
    game.notes(node).is_some_and(|notes| !notes.comment.is_empty()) && !(is_tree && is_written)
}

/// A tree format labels only the next moves.
fn loses_label(game: &Game, node: NodeId, is_tree: bool) -> bool {
    if game.labels(node).next().is_none() {
        return false;
    }
    let next: HashSet<_> =
        game.children(node).filter_map(|child| game.played(child)?.action.point()).collect();
    !is_tree || game.labels(node).any(|(point, _)| !next.contains(&point))
}

fn of_game(game: &Game, format: Format) -> Vec<Loss> {
    let any_notes =
        |has: fn(&Notes) -> bool| game.nodes().filter_map(|node| game.notes(node)).any(has);
    let is_tree = format == Format::Lib;
    let names = if format == Format::Psq { game.info.names.clone() } else { Default::default() };
    // We make these two up ourselves, from what other formats imply.
    let has_properties = any_notes(|notes| {
        let implied = [super::renlib::MARKED, super::laid::PROPERTY];
        notes.properties.iter().any(|(name, _)| !implied.contains(&name.as_str()))
    });
    [
        (
            Loss::Variations,
            !is_tree && game.nodes().any(|node| game.children(node).nth(1).is_some()),
        ),
        (Loss::Comments, game.nodes().any(|node| loses_comment(game, node, is_tree))),
        (Loss::Labels, game.nodes().any(|node| loses_label(game, node, is_tree))),
        (Loss::Setup, any_notes(Notes::sets_up)),
        (
            Loss::Passes,
            format == Format::Psq && super::line::alternating(game).contains(&Action::Pass),
        ),
        (Loss::Size, format == Format::Moves && game.size() != BoardSize::default()),
        (
            Loss::Details,
            game.info != Info { names, ..Info::default() }
                // RenLib knows no rule but Renju, so a library implies that.
                || game.stated_rule().is_some_and(|rule| !(is_tree && rule == Rule::Renju))
                || has_properties,
        ),
    ]
    .into_iter()
    .filter_map(|(loss, applies)| applies.then_some(loss))
    .collect()
}
