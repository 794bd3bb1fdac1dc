//! The engine's steps in Swap2 and Soosõrv-8, for managers that show it only the stones.

use super::Xy;
use super::yixin::Soosorv;
use crate::engine::Opener;
use crate::game::{Action, BoardSize, Move, Opening, OpeningRule, Point, Position, Rule, Stone};

const MOST_OFFERS: u8 = 8;

/// What the engine does with its turn in Swap2.
pub enum Swap2 {
    Takes(Stone),
    Lays(Vec<Xy>),
}

/// An opening, replayed up to the engine's turn.
#[derive(Clone)]
pub struct Replay {
    opening: Opening,
    pub position: Position,
}

impl Replay {
    pub fn new(opening: OpeningRule, rule: Rule, size: BoardSize) -> Self {
        Self { opening: Opening::new(opening, size), position: Position::new(rule, size) }
    }

    /// Plays the engine's steps after no stones, three or five.
    pub fn swap2(&mut self, stones: &[Xy], opener: &mut Opener) -> Result<Swap2, String> {
        if !matches!(stones.len(), 0 | 3 | 5) {
            return Err("Swap2 takes no stones, three or five".into());
        }
        for (index, &at) in stones.iter().enumerate() {
            if index == 3 {
                self.take(Action::Alternative)?;
            }
            self.take(Action::Place(self.point(at)?))?;
        }
        let (own, mut laid) = (self.opening.actor(&self.position), Vec::new());
        while self.opening.actor(&self.position) == own {
            let action = self.choose(opener)?;
            if let Some(own) = own.filter(|_| self.opening.is_finished()) {
                return Ok(Swap2::Takes(if action == Action::Keep { own } else { own.opponent() }));
            }
            laid.extend(self.target(action));
        }
        Ok(Swap2::Lays(laid))
    }

    /// Plays one of the engine's steps, and gives the messages that say how.
    pub fn soosorv(
        &mut self,
        step: Soosorv,
        stones: &[Xy],
        opener: &mut Opener,
    ) -> Result<Vec<String>, String> {
        self.replay_soosorv(step, stones)?;
        let count = match step {
            Soosorv::Open => 3,
            Soosorv::FourthMove => 2,
            Soosorv::Offer(count) => count,
            Soosorv::FirstSwap | Soosorv::SecondSwap(_) | Soosorv::Choose => 1,
        };
        let actions: Vec<_> = (0..count).map(|_| self.choose(opener)).collect::<Result<_, _>>()?;
        let points: Vec<_> = actions.iter().filter_map(|&action| self.target(action)).collect();
        let swaps = if actions.contains(&Action::Swap) { "YES" } else { "NO" };
        let named = |name: &str, Xy(x, y): Xy| format!("{name} {x} {y}");
        Ok(match step {
            Soosorv::Open => numbered_moves(1, &points),
            Soosorv::FirstSwap => vec![format!("SWAP1 {swaps}")],
            Soosorv::FourthMove => {
                vec![format!(
                    "{} {}",
                    named("MOVE4", points[0]),
                    self.opening.offer_count().unwrap_or(1)
                )]
            }
            Soosorv::SecondSwap(_) => vec![format!("SWAP2 {swaps}")],
            Soosorv::Offer(_) => {
                let offers = points.iter().map(|&at| named("MOVE5", at));
                ["MOVE5 REFRESH".into()]
                    .into_iter()
                    .chain(offers)
                    .chain(["MOVE5 DONE".into()])
                    .collect()
            }
            Soosorv::Choose => vec![named("MOVE5C", points[0])],
        })
    }

    /// Who swapped makes no difference to the stones, so nobody did.
    fn replay_soosorv(&mut self, step: Soosorv, stones: &[Xy]) -> Result<(), String> {
        let points: Vec<_> = stones.iter().map(|&at| self.point(at)).collect::<Result<_, _>>()?;
        let (keep, place) = (Action::Keep, Action::Place);
        let three = points.iter().take(3).copied().map(place);
        let later = match (step, &points[..]) {
            (Soosorv::Open, []) | (Soosorv::FirstSwap, [_, _, _]) => vec![],
            (Soosorv::FourthMove, [_, _, _]) => vec![keep],
            (Soosorv::SecondSwap(count), &[_, _, _, fourth]) => {
                vec![keep, place(fourth), Action::Declare(count)]
            }
            (Soosorv::Offer(count), &[_, _, _, fourth]) => {
                vec![keep, place(fourth), Action::Declare(count), keep]
            }
            (Soosorv::Choose, &[_, _, _, fourth, _, ..]) => vec![keep, place(fourth)],
            _ => {
                return Err(format!(
                    "this step of Soosorv-8 cannot follow {} stones",
                    points.len()
                ));
            }
        };
        three.chain(later).try_for_each(|action| self.take(action))?;
        if step == Soosorv::Choose { self.replay_offers(&points[4..]) } else { Ok(()) }
    }

    /// The manager lets a player offer moves that are equivalent. One of them will do.
    fn replay_offers(&mut self, offers: &[Point]) -> Result<(), String> {
        let mut trial = self.clone();
        [Action::Declare(MOST_OFFERS), Action::Keep]
            .into_iter()
            .try_for_each(|action| trial.take(action))?;
        let offers = offers.iter().copied().map(Action::Offer);
        let distinct: Vec<_> = offers.filter(|&offer| trial.take(offer).is_ok()).collect();
        let declared = [Action::Declare(distinct.len() as u8), Action::Keep];
        declared.into_iter().chain(distinct).try_for_each(|action| self.take(action))
    }

    fn choose(&mut self, opener: &mut Opener) -> Result<Action, String> {
        let action =
            opener.choose(&self.opening, &self.position).ok_or("the opening has no move left")?;
        self.take(action).map(|()| action)
    }

    fn take(&mut self, action: Action) -> Result<(), String> {
        if let Some(point) =
            action.target().filter(|&point| self.position.board().get(point).is_some())
        {
            return Err(format!("{} is occupied", Xy::of(point, self.position.size())));
        }
        self.opening.play(&self.position, action).map_err(|fault| fault.to_string())?;
        self.position.apply(Move { stone: self.position.to_move(), action });
        Ok(())
    }

    fn point(&self, at: Xy) -> Result<Point, String> {
        at.point(self.position.size()).ok_or_else(|| format!("{at} is off the board"))
    }

    fn target(&self, action: Action) -> Option<Xy> {
        action.target().map(|point| Xy::of(point, self.position.size()))
    }
}

/// Yixin-Board's words for stones that the engine lays, from move number `first` on.
pub fn numbered_moves(first: usize, stones: &[Xy]) -> Vec<String> {
    (first..).zip(stones).map(|(number, Xy(x, y))| format!("MOVE{number} {x} {y}")).collect()
}
