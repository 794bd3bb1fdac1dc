//! Windows over the main one. libadwaita later replaces these classes, so they are built only here.

mod chooser;
mod colours;
mod details;
mod engines;
mod files;
mod frame;
mod games;
mod host;
mod how_to_play;
mod listed;
mod preferences;
mod result;
mod rows;
mod shortcuts;

pub use engines::engine_failed;
pub use files::{cannot_quit, conflict, forked, not_saved};
pub use frame::notice;
pub use games::{collection, my_games};
pub use host::{Dialogs, Sheet};
pub use result::{draw_offer, result, warning};
