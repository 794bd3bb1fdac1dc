//! Details of a tournament game that have no field of their own, and live in its root's properties.

use super::{letters, point};
use crate::game::{Game, NodeId, parse_points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Further {
    Round,
    OpeningRule,
    Swaps,
    /// The fifth moves that were offered and not kept.
    FifthMoves,
}

impl Further {
    const ALL: [Self; 4] = [Self::Round, Self::OpeningRule, Self::Swaps, Self::FifthMoves];

    /// `SW` and `5A` are as the ORC server writes them. `RU` stays plain, for strict readers.
    fn property(self) -> &'static str {
        match self {
            Self::Round => "RO",
            Self::OpeningRule => "WZOPENED",
            Self::Swaps => "SW",
            Self::FifthMoves => "5A",
        }
    }

    /// Records `text`, unless it says nothing. The game must have its moves.
    pub fn put(self, text: &str, game: &mut Game) {
        let values = match self {
            _ if text.is_empty() || text == "-" => return,

            Self::FifthMoves => fifth_moves(text, game).unwrap_or_else(|| vec![text.into()]),
            _ => vec![text.into()],
        };
        let named = values.into_iter().map(|value| (self.property().into(), value));
        game.notes_mut(NodeId::ROOT).properties.extend(named);
    }

    pub fn of(self, game: &Game) -> Option<String> {
        let properties = &game.notes(NodeId::ROOT)?.properties;
        let spelled = |value: &String| match point(value, game.size()) {
            Some(point) if self == Self::FifthMoves => point.to_string().to_ascii_uppercase(),
            _ => value.clone(),
        };
        let values = properties.iter().filter(|(name, _)| name == self.property());
        let text = values.map(|(_, value)| spelled(value)).collect::<Vec<_>>().join(" ");
        Some(text).filter(|text| !text.is_empty())
    }
}

/// Those that `game` has.
pub fn further(game: &Game) -> impl Iterator<Item = (Further, String)> {
    Further::ALL.into_iter().filter_map(|detail| Some((detail, detail.of(game)?)))
}

/// The points in SGF's letters. Each is also labelled, in the position after the fourth move.
fn fifth_moves(text: &str, game: &mut Game) -> Option<Vec<String>> {
    let size = game.size();
    let points = parse_points(&text.replace(';', ",")).ok();
    let points = points.filter(|points| points.iter().all(|&point| size.contains(point)))?;
    let fourth = game.line_from(NodeId::ROOT).nth(4);
    if let Some(fourth) = fourth {
        let labels = points.iter().zip('A'..='Z').map(|(&point, letter)| (point, letter.into()));
        game.notes_mut(fourth).labels.extend(labels);
    }
    Some(points.into_iter().map(|point| letters(point, size)).collect())
}
