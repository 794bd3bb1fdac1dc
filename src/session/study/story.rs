//! A review as a short story: how the game was won, and then its key moments.

use std::collections::BTreeSet;

use super::review::Review;
use crate::coach::{Explanation, Moment, Theme, Topic, threats};
use crate::game::{NodeId, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// With the index of the move that made the winning threat.
    Ending(usize),
    Moment(Moment),
}

impl Stop {
    pub fn index(self) -> usize {
        match self {
            Self::Ending(index) | Self::Moment(Moment { index, .. }) => index,
        }
    }
}

/// How far the reader has come.
#[derive(Debug)]
pub(super) struct Story {
    /// Someone who has not moved from here is led to the first stop, once there is one.
    opened_at: NodeId,
    visited: Option<usize>,
    /// The moves whose answers have been asked for.
    revealed: BTreeSet<usize>,
    shows_all_moves: bool,
}

impl Story {
    pub fn opened_at(node: NodeId) -> Self {
        Self { opened_at: node, visited: None, revealed: BTreeSet::new(), shows_all_moves: false }
    }
}

impl Review {
    pub fn stops(&self) -> Vec<Stop> {
        // The last chance is judged early, and need not wait for the rest.
        let is_chance =
            |&index: &usize| self.get(index).is_some_and(|(_, it)| it.defence.is_some());
        let early = (0..self.steps.len()).filter(is_chance).map(|index| Moment {
            index,
            repeats: 0,
            is_deep: false,
        });
        let moments =
            self.summary.as_ref().map_or_else(|| early.collect(), |it| it.moments.clone());
        let ending = self.ending.iter().map(|ending| Stop::Ending(ending.index));
        ending.chain(moments.into_iter().map(Stop::Moment)).collect()
    }

    pub fn shows_all_moves(&self) -> bool {
        self.story.shows_all_moves
    }

    /// The stop that the board shows, and its place among them. Two can be about one move.
    pub fn stop_at(&self, cursor: NodeId) -> Option<(usize, Stop)> {
        let stops = self.stops().into_iter().enumerate().filter(|_| !self.shows_all_moves());
        let here = stops.filter(|(_, stop)| self.steps[stop.index()].node == cursor);
        here.min_by_key(|&(place, _)| Some(place) != self.story.visited)
    }

    /// The place of the stop that is on the board, or was last.
    pub fn place_in_story(&self, cursor: NodeId) -> Option<usize> {
        self.stop_at(cursor).map(|(place, _)| place).or(self.story.visited)
    }

    /// Whether the story puts the move on the board as a question, and keeps the answer back.
    pub fn asks(&self, cursor: NodeId) -> bool {
        let is_open = |index| !self.story.revealed.contains(&index) && !self.shows_all_moves();
        !matches!(self.stop_at(cursor), Some((_, Stop::Ending(_))))
            && self.at(cursor).is_some_and(|(index, step, judgement)| {
                judgement.reason.is_some() && self.is_own(step.played.stone) && is_open(index)
            })
    }

    /// The stones that the card on the move on the board is about.
    pub fn stones_in_question(&self, cursor: NodeId) -> Vec<Point> {
        let stop = self.stop_at(cursor).map(|(_, stop)| stop);
        match (stop, &self.ending, self.at(cursor)) {
            (Some(Stop::Ending(_)), Some(ending), _) => ending.stones.clone(),
            (Some(_), Some(ending), Some((index, step, it))) if it.defence_to_learn().is_some() => {
                let standing =
                    threats(&step.before).into_iter().filter(|it| it.stone == ending.winner);
                let standing: Vec<Point> = standing.flat_map(|threat| threat.stones).collect();
                if ending.is_far_from(index) && !standing.is_empty() {
                    standing
                } else {
                    ending.stones.clone()
                }
            }
            (.., Some((.., it))) => it
                .missed()
                .into_iter()
                .chain(it.allowed())
                .flat_map(|win| win.stones.clone())
                .collect(),
            (.., None) => Vec::new(),
        }
    }

    /// What there is to learn from the card on show, or failing that, from the student's first mistake.
    pub fn theme(&self, cursor: NodeId) -> Option<Theme> {
        let of_moment = |stop: Stop| {
            self.get(stop.index()).filter(|_| matches!(stop, Stop::Moment(_)))?.1.theme()
        };
        let shown = self.stop_at(cursor).and_then(|(_, stop)| of_moment(stop));
        shown.or_else(|| self.stops().into_iter().find_map(of_moment))
    }

    pub(super) fn explanation(&self, cursor: NodeId) -> Option<Explanation> {
        let Some((_, Stop::Ending(index))) = self.stop_at(cursor) else {
            return self.at(cursor).and_then(|(_, step, judgement)| judgement.explanation(step));
        };
        let (steps, first) = (&self.steps[index..], self.steps[index].played.stone);
        let turns = steps.iter().zip([first, first.opponent()].into_iter().cycle());
        let line = turns.map_while(|(step, stone)| {
            step.played.action.point().filter(|_| step.played.stone == stone)
        });
        Some(Explanation {
            topic: Topic::Ending,
            from: steps[0].before.clone(),
            line: line.collect(),
        })
    }

    /// The stop after the one that was seen last, going round.
    pub(super) fn next_stop(&self, cursor: NodeId) -> Option<usize> {
        let (next, count) =
            (self.place_in_story(cursor).map_or(0, |place| place + 1), self.stops().len());
        next.checked_rem(count).filter(|_| next < count || self.is_done())
    }

    /// The node to show for the stop at this place.
    pub(super) fn visit(&mut self, place: usize) -> Option<NodeId> {
        let stop = *self.stops().get(place)?;
        (self.story.visited, self.story.shows_all_moves) = (Some(place), false);
        Some(self.steps[stop.index()].node)
    }

    pub(super) fn awaits_first_stop(&self, cursor: NodeId) -> bool {
        self.story.visited.is_none() && cursor == self.story.opened_at && !self.shows_all_moves()
    }

    pub(super) fn reveal(&mut self, cursor: NodeId) {
        let index = self.index_of(cursor).filter(|_| self.asks(cursor));
        self.story.revealed.extend(index);
    }

    pub(super) fn toggle_all_moves(&mut self) {
        self.story.shows_all_moves ^= true;
    }
}
