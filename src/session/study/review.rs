//! The review of the line on the board. Judgements are kept in the game itself.

use std::sync::Arc;

use crate::coach::{Exercise, Judgement, Progress, Step, Summary};
use crate::document::{Edit, Line};
use crate::game::{ByStone, NodeId, Stone};
use crate::record::own::{self, Role};

#[derive(Debug)]
pub struct Review {
    pub steps: Arc<[Step]>,
    judgements: Vec<Option<Judgement>>,
    /// The colours that people played here.
    is_human: ByStone<bool>,
    /// Where the review was opened. Someone who has not moved from there is led to the turning point.
    opened_at: NodeId,
}

impl Review {
    pub(super) fn of(line: &Line) -> Self {
        let (game, roles) = (line.game(), own::roles(line.game()));
        let steps: Arc<[Step]> = Step::all(game, line.tip()).into();
        Self {
            judgements: steps.iter().map(|step| Judgement::load(game, step)).collect(),
            steps,
            is_human: ByStone::from_fn(|stone| roles.is_some_and(|all| all[stone] == Role::Human)),
            opened_at: line.cursor(),
        }
    }

    pub fn judged(&self) -> usize {
        self.judgements.iter().flatten().filter(|judgement| judgement.is_by_our_network()).count()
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

    /// The judged move that leads to `node`, and its index.
    pub fn at(&self, node: NodeId) -> Option<(usize, &Step, &Judgement)> {
        let index = self.index_of(node)?;
        self.get(index).map(|(step, judgement)| (index, step, judgement))
    }

    pub fn summary(&self) -> Option<Summary> {
        let moves: Option<Vec<_>> = (0..self.steps.len()).map(|index| self.get(index)).collect();
        moves.filter(|_| self.is_done()).map(|moves| Summary::of(&moves))
    }

    /// The person's mistakes, or both sides' where no one side is theirs.
    fn mistakes(&self) -> impl Iterator<Item = usize> {
        let is_own = |stone: Stone| self.is_human[stone] || !self.is_human[stone.opponent()];
        (0..self.steps.len()).filter(move |&index| {
            self.get(index).is_some_and(|(step, judgement)| {
                judgement.grade.is_mistake() && is_own(step.played.stone)
            })
        })
    }

    /// The mistakes from the one after `node`, going once round.
    fn mistakes_after(&self, node: NodeId) -> Vec<usize> {
        let (mut mistakes, index): (Vec<_>, _) = (self.mistakes().collect(), self.index_of(node));
        mistakes.sort_by_key(|&other| Some(other) <= index);
        mistakes
    }

    pub(super) fn next_mistake(&self, node: NodeId) -> Option<NodeId> {
        self.mistakes_after(node).first().map(|&index| self.steps[index].node)
    }

    /// A second go at the move that leads to `node`, and then at each other mistake.
    pub(in crate::session) fn exercises_from(
        &self,
        node: NodeId,
    ) -> Option<Vec<(usize, Exercise)>> {
        let (first, ..) = self.at(node)?;
        let exercise = |index| {
            let (step, judgement) = self.get(index)?;
            Some((index, Exercise::from_mistake(step, judgement)?))
        };
        let others = self.mistakes_after(node).into_iter().filter(|&index| index != first);
        Some([exercise(first)?].into_iter().chain(others.filter_map(exercise)).collect())
    }

    /// With the last judgement, the review goes into the game, and people's mistakes among the puzzles.
    pub(super) fn judge(
        &mut self,
        index: usize,
        judgement: Judgement,
        line: &mut Line,
        progress: &mut Progress,
    ) {
        self.judgements[index] = Some(judgement);
        if !self.is_done() {
            return;
        }
        for (step, judgement) in (0..self.steps.len()).filter_map(|index| self.get(index)) {
            line.annotate(step.node, Edit::Own(judgement.stored()));
            let is_own_mistake = judgement.grade.is_mistake() && self.is_human[step.played.stone];
            if let Some(exercise) =
                Exercise::from_mistake(step, judgement).filter(|_| is_own_mistake)
            {
                progress.add_mistake(exercise);
            }
        }
    }

    /// Where to lead someone who is at `cursor`.
    pub(super) fn turning_point(&self, cursor: NodeId) -> Option<NodeId> {
        let index = self.summary().filter(|_| cursor == self.opened_at)?.turning_point?;
        Some(self.steps[index].node)
    }
}
