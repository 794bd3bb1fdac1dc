//! Which games count.

use std::ops::RangeInclusive;

use super::volume::{Played, Volume};
use crate::game::{Rule, Stone};

pub const LAST_YEAR: u32 = 9999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// The board's, and records that name none.
    #[default]
    Board,
    Any,
    Only(Rule),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Only the games that the user played here, against a computer or a friend online.
    pub is_mine: bool,
    /// A part of a player's name, in any case.
    pub player: String,
    /// That player's colour, or the user's.
    pub colour: Option<Stone>,
    pub years: RangeInclusive<u32>,
    pub rules: Rules,
    /// Of the list of games, counted from the latest.
    pub page: usize,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            is_mine: false,
            player: String::new(),
            colour: None,
            years: 0..=LAST_YEAR,
            rules: Rules::Board,
            page: 0,
        }
    }
}

impl Filter {
    pub fn change(&mut self, sift: Sift) {
        self.page = 0;
        match sift {
            Sift::Mine(is_mine) => self.is_mine = is_mine,
            Sift::Player(player) => self.player = player,
            Sift::Colour(colour) => self.colour = colour,
            Sift::Since(year) => self.years = year.unwrap_or(0)..=*self.years.end(),
            Sift::Until(year) => self.years = *self.years.start()..=year.unwrap_or(LAST_YEAR),
            Sift::Rules(rules) => self.rules = rules,
            Sift::Page(page) => self.page = page,
            Sift::Reset => *self = Self { is_mine: self.is_mine, ..Self::default() },
        }
    }

    pub fn leaves_games_out(&self) -> bool {
        *self != Self { is_mine: self.is_mine, page: self.page, ..Self::default() }
    }

    pub(super) fn takes_rule(&self, rule: Option<Rule>, board: Rule) -> bool {
        match self.rules {
            Rules::Board => rule.is_none_or(|rule| rule == board),
            Rules::Any => true,
            Rules::Only(only) => rule == Some(only),
        }
    }

    pub(super) fn sieve(&self, volume: &Volume, board: Rule) -> impl Fn(&Played) -> bool + use<'_> {
        let player = self.player.trim().to_lowercase();
        let names = volume.lower_names.iter().filter(|_| !player.is_empty());
        let is_named: Vec<bool> = names.map(|name| name.contains(&player)).collect();
        move |game| {
            let has = |stone: Stone| {
                player.is_empty() || is_named.get(game.players[stone] as usize) == Some(&true)
            };
            let fits = |stone: Stone| self.colour.is_none_or(|it| it == stone);
            let is_played = match self.is_mine {
                true => game.mine().is_some_and(fits) && Stone::BOTH.into_iter().any(has),
                false => Stone::BOTH.into_iter().any(|stone| has(stone) && fits(stone)),
            };
            is_played
                && self.years.contains(&(game.date / 10_000))
                && self.takes_rule(game.rule, board)
        }
    }
}

/// One choice of the user's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sift {
    Mine(bool),
    Player(String),
    Colour(Option<Stone>),
    Since(Option<u32>),
    Until(Option<u32>),
    Rules(Rules),
    Page(usize),
    Reset,
}
