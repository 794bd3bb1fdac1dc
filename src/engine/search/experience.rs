//! What one search leaves to the next, besides the table.

use super::correction::Corrections;
use super::recall::Recall;
use crate::game::Position;

#[derive(Default)]
pub struct Experience {
    pub recall: Recall,
    pub corrections: Corrections,
    /// Where the last search began.
    root: Option<Position>,
}

impl Experience {
    /// Corrections hold only among the stones that they were learned with.
    pub fn go_to(&mut self, position: &Position) {
        if self.root.replace(position.clone()).is_some_and(|last| !follows(position, &last)) {
            self.corrections = Corrections::default();
        }
    }
}

fn follows(later: &Position, earlier: &Position) -> bool {
    (later.rule(), later.size()) == (earlier.rule(), earlier.size())
        && earlier.board().stones().all(|(point, stone)| later.board().get(point) == Some(stone))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Board;
    use crate::engine::search::tuning::{PLY, Tuning};
    use crate::game::{BoardSize, Rule};

    #[test]
    fn corrections_last_as_long_as_the_game_goes_on() {
        let position = |moves, rule| Position::parse(moves, rule, BoardSize::default()).unwrap();
        let start = position("h8i9", Rule::Renju);
        for (moves, rule, are_kept) in [
            ("h8i9", Rule::Renju, true),
            ("h8i9j9g8", Rule::Renju, true),
            ("h8", Rule::Renju, false),
            ("i9h8j9g8", Rule::Renju, false),
            ("h8i9j9g8", Rule::Freestyle, false),
        ] {
            let (mut experience, board) = (Experience::default(), Board::new(&start));
            experience.go_to(&start);
            experience.corrections.record(&board, 200, 4 * PLY);
            experience.go_to(&position(moves, rule));
            let correction = experience.corrections.of(&board, &Tuning::BUILT_IN);
            assert_eq!(correction > 0, are_kept, "{moves} under {rule}");
        }
    }
}
