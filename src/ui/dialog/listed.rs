//! The rows of a list of games, and searching them.

use std::sync::{Arc, OnceLock};

use crate::document::{Kept, Opened};
use crate::game::Game;
use crate::i18n::{fill, ngettext};
use crate::ui::words;

pub enum Listed {
    /// A file of My Games.
    Kept { kept: Kept, continues: bool },
    /// A game of a collection or a database.
    Member(Opened),
}

impl Listed {
    pub fn kept(&self) -> Option<&Kept> {
        match self {
            Self::Kept { kept, .. } => Some(kept),
            Self::Member(_) => None,
        }
    }

    pub fn game(&self) -> Option<&Arc<Game>> {
        match self {
            Self::Kept { kept, .. } => kept.games.as_ref().ok()?.first(),
            Self::Member(opened) => Some(opened.tree.game()),
        }
    }

    pub fn lines(&self) -> [String; 2] {
        let of_game = |game: &Game| [words::players(game), words::summary(game)];
        match self {
            Self::Member(opened) => of_game(opened.tree.game()),
            Self::Kept { kept, .. } => match kept.games.as_deref() {
                Ok([game]) => of_game(game),
                Ok(games) => {
                    let text = ngettext("{count} game", "{count} games", games.len());
                    [kept.name.clone(), fill(text, &[("count", &games.len())])]
                }
                Err(error) => [kept.name.clone(), words::read_error(error)],
            },
        }
    }
}

pub struct Catalogue {
    pub rows: Vec<Listed>,
    /// What a search looks through, in lower case.
    texts: OnceLock<Vec<String>>,
}

impl Catalogue {
    /// A whole database's texts are slow to make, so another thread starts on them at once.
    pub fn of(rows: Vec<Listed>) -> Arc<Self> {
        let catalogue = Arc::new(Self { rows, texts: OnceLock::new() });
        let shared = catalogue.clone();
        std::thread::spawn(move || _ = shared.texts());
        catalogue
    }

    fn texts(&self) -> &[String] {
        let text = |row: &Listed| row.lines().join(" ").to_lowercase();
        self.texts.get_or_init(|| self.rows.iter().map(text).collect())
    }

    /// The rows that have every word of `query`.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let matches =
            |&row: &usize| query.split_whitespace().all(|word| self.texts()[row].contains(word));
        (0..self.rows.len()).filter(matches).collect()
    }
}
