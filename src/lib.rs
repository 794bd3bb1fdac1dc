//! Gomoku (五子棋): the rules and the program's entry points.
//!
//! `docs/architecture.md` maps the modules.

#![deny(unsafe_code)]
// Without the window, the layers that only it calls are still built and tested.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod game;
mod i18n;
mod record;
mod session;
mod store;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod ui;

#[cfg(feature = "gui")]
pub use ui::run as run_window;
