//! The review of the game on the board. Judgements are kept in the game itself.

use std::sync::Arc;

use super::{Event, Session, Source};
use crate::coach::{Exercise, Judgement, Step, Summary};
use crate::game::{NodeId, Stone};
use crate::store::{self, Phase};

pub struct Review {
    pub steps: Arc<[Step]>,
    pub judgements: Vec<Option<Judgement>>,
    /// The person's colour, in a game against the computer.
    own: Option<Stone>,
    /// Where the review was opened. Someone who has not moved from there is led to the turning point.
    opened_at: NodeId,
}

impl Review {
    pub fn judged(&self) -> usize {
        self.judgements.iter().flatten().count()
    }

    pub fn is_done(&self) -> bool {
        self.judged() == self.steps.len()
    }

    pub fn get(&self, index: usize) -> Option<(&Step, &Judgement)> {
        Some((self.steps.get(index)?, self.judgements[index].as_ref()?))
    }

    pub fn index_of(&self, node: NodeId) -> Option<usize> {
        self.steps.iter().position(|step| step.node == node)
    }

    pub fn summary(&self) -> Option<Summary> {
        (0..self.steps.len())
            .map(|index| self.get(index))
            .collect::<Option<Vec<_>>>()
            .map(|moves| Summary::of(&moves))
    }

    /// The person's mistakes, or both sides' where no one side is theirs.
    fn mistakes(&self) -> impl Iterator<Item = usize> {
        let is_own = |step: &Step| self.own.is_none_or(|own| own == step.played.stone);
        (0..self.steps.len()).filter(move |&index| {
            self.get(index)
                .is_some_and(|(step, judgement)| judgement.grade.is_mistake() && is_own(step))
        })
    }
}

impl Session {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The reviewed move that is on the board, and its index.
    pub fn reviewed_move(&self) -> Option<(usize, &Step, &Judgement)> {
        let review = self.review.as_ref().filter(|_| self.practice.is_none())?;
        let index = review.index_of(self.table.cursor())?;
        review.get(index).map(|(step, judgement)| (index, step, judgement))
    }

    /// The next mistake from the cursor, going round to the first.
    pub fn next_mistake(&self) -> Option<NodeId> {
        let review = self.review.as_ref()?;
        let next = review.index_of(self.table.cursor()).and_then(|index| self.mistake_after(index));
        next.or_else(|| review.mistakes().next()).map(|index| review.steps[index].node)
    }

    pub fn mistake_after(&self, index: usize) -> Option<usize> {
        self.review.as_ref()?.mistakes().find(|&other| other > index)
    }

    /// Goes once round from the move on the board, since a review opens at the last mistake.
    pub(super) fn mistake_to_retry_after(&self, index: usize) -> Option<usize> {
        let review = self.review.as_ref()?;
        let first = review.index_of(self.table.cursor())?;
        let turn = |index: usize| (index < first, index);
        review
            .mistakes()
            .filter(|&other| turn(other) > turn(index))
            .min_by_key(|&other| turn(other))
    }

    pub(super) fn mistake_exercise(&self, index: usize) -> Option<(Source, Exercise)> {
        let (step, judgement) = self.review.as_ref()?.get(index)?;
        Some((Source::Review(index), Exercise::from_mistake(step, judgement)?))
    }

    pub(super) fn show_me(&mut self) {
        if let Some(explanation) =
            self.reviewed_move().and_then(|(_, step, judgement)| judgement.explanation(step))
        {
            self.demonstrate(explanation);
        }
    }

    pub(super) fn open_review(&mut self) -> Vec<Event> {
        let mut events =
            if self.table.phase == Phase::Study { vec![Event::Moved] } else { self.study() };
        let game = self.table.game();
        let steps: Arc<[Step]> = Step::all(game, self.table.tip()).into();
        let judgements = steps.iter().map(|step| Judgement::load(game, step)).collect();
        let own = store::players_of(game).and_then(|players| {
            Stone::BOTH
                .into_iter()
                .find(|&stone| players[stone].is_human() && !players[stone.opponent()].is_human())
        });
        (self.review, self.editor.tool) =
            (Some(Review { steps, judgements, own, opened_at: self.table.cursor() }), None);
        events.extend(self.lead_to_turning_point());
        events
    }

    pub(super) fn judged(&mut self, index: usize, judgement: Judgement) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        review.judgements[index] = Some(judgement);
        if !review.is_done() {
            return Vec::new();
        }
        self.table.edit(|game, cursor| {
            (0..review.steps.len())
                .filter_map(|index| review.get(index))
                .for_each(|(step, judgement)| judgement.store(game, step.node));
            cursor
        });
        let players = store::players_of(self.table.game());
        let own_mistakes =
            review.mistakes().filter_map(|index| review.get(index)).filter(|(step, _)| {
                players.as_ref().is_some_and(|players| players[step.played.stone].is_human())
            });
        own_mistakes
            .filter_map(|(step, judgement)| Exercise::from_mistake(step, judgement))
            .for_each(|exercise| self.progress.add_mistake(exercise));
        [Event::Reviewed, Event::Progressed]
            .into_iter()
            .chain(self.lead_to_turning_point())
            .collect()
    }

    fn lead_to_turning_point(&mut self) -> Vec<Event> {
        let review = self.review.as_ref().filter(|review| review.opened_at == self.table.cursor());
        self.go_to(
            review.and_then(|review| Some(review.steps[review.summary()?.turning_point?].node)),
        )
    }
}
