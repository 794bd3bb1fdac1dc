//! What is saved of a session: the game in progress, and its file in My Games.

use std::sync::Arc;

use super::{Session, Table};
use crate::game::{ByStone, Game, NodeId, Outcome, Stone, Winner};
use crate::store::{self, Home, Phase, Player, SavedGame};

/// The moment at which a game is first kept.
pub struct Stamp {
    /// As SGF writes it: `2026-12-25`.
    pub date: String,
    /// A file name that no other game has, and that sorts by time.
    pub name: String,
}

impl Session {
    /// What the next launch should find. The set-up does not give up the game before it.
    pub fn to_saved(&self, is_quitting: bool) -> SavedGame {
        let table = self
            .put_away
            .as_ref()
            .filter(|_| self.table.phase == Phase::SetUp)
            .unwrap_or(&self.table);
        let is_over =
            is_quitting && table.phase == Phase::Play && table.position().outcome().is_some();
        // A large file that is unchanged opens quicker from where it is.
        if is_over || table.is_large() && !table.is_modified {
            return Table::new(
                Game::new(table.game().rule(), table.game().size()),
                Phase::SetUp,
                table.scored_seats(),
            )
            .to_saved();
        }
        table.to_saved()
    }

    /// The game for My Games and its file name, if it belongs there. A game that is played gets
    /// its place with a person's first move.
    pub fn keep(&mut self, stamp: impl FnOnce() -> Stamp) -> Option<(String, Arc<Game>)> {
        let table = &mut self.table;
        let is_worth_it = |table: &Table| {
            table.previous().is_some_and(|before| {
                !table.has_human() || table.awaits_a_person(before) || table.result().is_some()
            })
        };
        if table.phase == Phase::Play && table.home == Home::Nowhere && is_worth_it(table) {
            let Stamp { date, name } = stamp();
            table.home = Home::Library(name);
            table.edit(|game, cursor| {
                game.info.date = date;
                cursor
            });
        }
        let Home::Library(name) = table.home.clone() else { return None };
        if table.phase == Phase::Play {
            table.write_details();
        }
        Some((name, table.game().clone()))
    }
}

impl Table {
    /// Puts the players and the result into the record.
    fn write_details(&mut self) {
        let (seats, control) = (self.seats_at(self.game().line_end(NodeId::ROOT)), self.control);
        self.edit(|game, cursor| {
            store::set_players(game, &ByStone::from_fn(|stone| seats[stone].player.clone()));
            store::set_clocks(game, control, ByStone::from_fn(|stone| seats[stone].time_left));
            for stone in Stone::BOTH {
                game.info.names[stone] = match &seats[stone].player {
                    Player::Human => seats[stone].name.clone(),
                    Player::Level(level) => format!("Wuziqi level {}", level.number()),
                    Player::Outside(program) => {
                        program.file_name().unwrap_or_default().to_string_lossy().into()
                    }
                };
            }
            game.info.result = game
                .position(game.line_end(NodeId::ROOT))
                .outcome()
                .map(result)
                .unwrap_or_default();
            cursor
        });
    }
}

fn result(outcome: Outcome) -> String {
    let how = match outcome {
        Outcome::Resignation { .. } => "R",
        Outcome::Foul { .. } => "F",
        Outcome::Time { .. } => "T",
        _ => "",
    };
    format!("{}{how}", Winner::from(outcome.winner()).code())
}
