//! Who sits where from one game to the next, and how they have fared.

use super::Table;
use crate::engine::Level;
use crate::game::{ByStone, NodeId, Outcome, Stone};
use crate::store::{Phase, Player, Seat};

/// Wins in a row after which another level is suggested.
const STREAK: u32 = 3;

impl Table {
    /// The seats with this game's result counted.
    pub fn scored_seats(&self) -> ByStone<Seat> {
        let at_tip = self.turned(ByStone::from_fn(|stone| stone), self.tip());
        let winner = self
            .result()
            .filter(|_| self.phase == Phase::Play)
            .map(|outcome| Outcome::winner(outcome).map(|stone| at_tip[stone]));
        ByStone::from_fn(|stone| {
            let Seat { wins, streak, .. } = self.seats[stone];
            let (wins, streak) = match winner {
                Some(winner) if winner == Some(stone) => {
                    (wins.saturating_add(1), streak.saturating_add(1))
                }
                Some(_) => (wins, 0),
                None => (wins, streak),
            };
            Seat { wins, streak, ..self.seats[stone].clone() }
        })
    }

    /// The scored seats as they were before any swap in the opening.
    pub fn starting_seats(&self) -> ByStone<Seat> {
        self.turned(self.scored_seats(), NodeId::ROOT)
    }

    /// The seats for `players`. Names follow the people; the score goes on only between the same two players.
    pub fn seats_for(&self, players: ByStone<Player>) -> ByStone<Seat> {
        let mut seats = self.scored_seats();
        let has_same_people = |seats: &ByStone<Seat>| {
            Stone::BOTH
                .iter()
                .all(|&stone| seats[stone].player.is_human() == players[stone].is_human())
        };
        if !has_same_people(&seats)
            && self.lone_human().is_some_and(|stone| !players[stone].is_human())
        {
            seats.swap();
        }
        if Stone::BOTH.iter().all(|&stone| seats[stone].player == players[stone]) {
            return seats;
        }
        ByStone::from_fn(|stone| Seat {
            player: players[stone].clone(),
            name: seats[stone].name.clone(),
            ..Seat::default()
        })
    }

    pub fn players(&self) -> ByStone<Player> {
        ByStone::from_fn(|stone| self.seats[stone].player.clone())
    }

    pub fn is_human(&self, stone: Stone) -> bool {
        self.seats[stone].player.is_human()
    }

    pub fn has_human(&self) -> bool {
        Stone::BOTH.into_iter().any(|stone| self.is_human(stone))
    }

    /// The person's colour in a game against the computer.
    pub fn lone_human(&self) -> Option<Stone> {
        Stone::BOTH
            .into_iter()
            .find(|&stone| self.is_human(stone) && !self.is_human(stone.opponent()))
    }

    /// The level to try next, after a run of wins or losses.
    pub fn suggested_level(&self) -> Option<Level> {
        let (human, seats) = (self.lone_human()?, self.scored_seats());
        let Player::Level(level) = seats[human.opponent()].player else { return None };
        match (seats[human].streak, seats[human.opponent()].streak) {
            (STREAK.., _) => Level::new(level.number() + 1),
            (_, STREAK..) => Level::new(level.number() - 1),
            _ => None,
        }
    }
}
