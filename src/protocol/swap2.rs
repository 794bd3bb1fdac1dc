//! The answer to `SWAP2BOARD`.

use super::Xy;
use super::reply::Reply;
use crate::engine::{Limits, Opener};
use crate::game::{Action, BoardSize, Move, Opening, OpeningRule, Position, Rule, Stone};

/// A Swap2 opening as the engine is shown it.
pub struct Swap2 {
    opening: Opening,
    pub position: Position,
    /// The stones that the engine adds.
    laid: Vec<Xy>,
}

impl Swap2 {
    /// Replays the stones so far: none, three or five.
    pub fn new(rule: Rule, size: BoardSize, stones: &[Xy]) -> Result<Self, String> {
        if !matches!(stones.len(), 0 | 3 | 5) {
            return Err("SWAP2BOARD takes no stones, three or five".into());
        }
        let mut swap2 = Self {
            opening: Opening::new(OpeningRule::Swap2, size),
            position: Position::new(rule, size),
            laid: Vec::new(),
        };
        for (index, at) in stones.iter().enumerate() {
            if index == 3 {
                swap2.take(Action::Alternative);
            }
            let point = at.point(size).filter(|&point| swap2.position.board().get(point).is_none());
            swap2.take(Action::Place(
                point.ok_or_else(|| format!("{at} is occupied or off the board"))?,
            ));
        }
        swap2.laid.clear();
        Ok(swap2)
    }

    /// Plays the engine's steps. `None` means that it takes White, and so answers with a normal move.
    pub fn answer(&mut self, limits: &Limits, seed: u64) -> Option<Reply> {
        let (mut opener, own) = (Opener::new(limits, seed), self.opening.actor(&self.position));
        while self.opening.actor(&self.position) == own
            && let Some(action) = opener.choose(&self.opening, &self.position)
        {
            self.take(action);
            if self.opening.is_finished() {
                let takes_black = (own == Some(Stone::Black)) == (action == Action::Keep);
                return takes_black.then(|| Reply::Text("SWAP".into()));
            }
        }
        Some(Reply::Text(self.laid.iter().map(Xy::to_string).collect::<Vec<_>>().join(" ")))
    }

    fn take(&mut self, action: Action) {
        if self.opening.play(&self.position, action).is_ok() {
            self.position.apply(Move { stone: self.position.to_move(), action });
            self.laid.extend(action.point().map(|point| Xy::of(point, self.position.size())));
        }
    }
}
