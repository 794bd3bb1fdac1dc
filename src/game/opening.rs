//! Opening rules. Each is a sequence of a few shared steps, and one piece of code runs them all.
//!
//! A step belongs to whoever holds a colour just then. Stones still go black, white, black.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::symmetry::shape_of;
use super::{Action, BoardSize, Game, NamedOpening, NodeId, Point, Position, Rule, Stone};

/// The property of a game's root that names its opening rule.
const PROPERTY: &str = "WZOPENING";

/// How a game's first stones come onto the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpeningRule {
    #[default]
    Free,
    Swap,
    Swap2,
    Pro,
    LongPro,
    Rif,
    Yamaguchi,
    Soosorv8,
    Taraguchi10,
    /// The program lays four random stones that favour neither side.
    Balanced,
    /// The program lays these three.
    Named(NamedOpening),
}

/// Where a stone may go, by its distance from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Anywhere,
    Within(i32),
    Beyond(i32),
    At(Point),
}

impl Area {
    pub fn contains(self, point: Point, size: BoardSize) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Within(lines) => point.distance(size.centre()) <= lines,
            Self::Beyond(lines) => point.distance(size.centre()) > lines,
            Self::At(only) => point == only,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// With nobody named, the program places the stone.
    Place { by: Option<Stone>, area: Area },
    /// Swap colours or keep them; or, if there is an `alternative`, go on with those steps instead.
    MaySwap { by: Stone, alternative: Vec<Step> },
    /// Says how many fifth moves Black must offer.
    Declare { by: Stone, counts: RangeInclusive<u8> },
    /// Black offers this many fifth moves, or as many as were declared.
    Offer(Option<u8>),
    /// White keeps one of them.
    Choose,
}

impl OpeningRule {
    const NAMES: [(Self, &str); 10] = [
        (Self::Free, "free"),
        (Self::Swap, "swap"),
        (Self::Swap2, "swap2"),
        (Self::Pro, "pro"),
        (Self::LongPro, "long-pro"),
        (Self::Rif, "rif"),
        (Self::Yamaguchi, "yamaguchi"),
        (Self::Soosorv8, "soosorv-8"),
        (Self::Taraguchi10, "taraguchi-10"),
        (Self::Balanced, "balanced"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.into_iter().map(|(rule, _)| rule).chain(NamedOpening::all().map(Self::Named))
    }

    pub fn fits(self, rule: Rule, size: BoardSize) -> bool {
        let (is_renju, lines) = (rule == Rule::Renju, size.lines());
        match self {
            Self::Free => true,
            Self::Balanced => lines >= 9,
            Self::Swap | Self::Swap2 => !is_renju && lines >= 9,
            Self::Pro | Self::LongPro => !is_renju && lines >= 11 && lines % 2 == 1,
            Self::Rif | Self::Yamaguchi | Self::Soosorv8 | Self::Taraguchi10 => {
                is_renju && lines == 15
            }
            Self::Named(_) => lines == 15,
        }
    }

    pub fn of(game: &Game) -> Self {
        let named = game
            .notes(NodeId::ROOT)
            .and_then(|notes| notes.property(PROPERTY)?.parse::<Self>().ok());
        named.filter(|named| named.fits(game.rule(), game.size())).unwrap_or_default()
    }

    pub fn record_in(self, game: &mut Game) {
        game.notes_mut(NodeId::ROOT)
            .set_property(PROPERTY, (self != Self::Free).then(|| self.to_string()));
    }

    fn steps(self, size: BoardSize) -> Vec<Step> {
        use Area::*;
        use Stone::{Black, White};
        let place = |by, area| Step::Place { by: Some(by), area };
        let swap = |by| Step::MaySwap { by, alternative: Vec::new() };
        let named = |then: Vec<Step>| {
            [0, 1, 2].map(|lines| place(Black, Within(lines))).into_iter().chain(then).collect()
        };
        let pro = |lines| {
            vec![place(Black, Within(0)), place(White, Anywhere), place(Black, Beyond(lines))]
        };
        let (fourth, declared) = (place(White, Anywhere), Step::Offer(None));
        match self {
            Self::Free => Vec::new(),
            Self::Swap => vec![place(Black, Anywhere), swap(White)],
            Self::Swap2 => {
                let alternative = vec![fourth.clone(), fourth, swap(Black)];
                [vec![place(Black, Anywhere); 3], vec![Step::MaySwap { by: White, alternative }]]
                    .concat()
            }
            Self::Pro => pro(2),
            Self::LongPro => pro(3),
            Self::Rif => named(vec![swap(White), fourth, Step::Offer(Some(2)), Step::Choose]),
            // The rule sets no upper limit. More than twelve would leave Black only losing moves.
            Self::Yamaguchi => named(vec![
                Step::Declare { by: Black, counts: 1..=12 },
                swap(White),
                fourth,
                declared,
                Step::Choose,
            ]),
            Self::Soosorv8 => named(vec![
                swap(White),
                fourth,
                Step::Declare { by: White, counts: 1..=8 },
                swap(Black),
                declared,
                Step::Choose,
            ]),
            Self::Taraguchi10 => vec![
                place(Black, Within(0)),
                swap(White),
                place(White, Within(1)),
                swap(Black),
                place(Black, Within(2)),
                swap(White),
                place(White, Within(3)),
                Step::MaySwap { by: Black, alternative: vec![Step::Offer(Some(10)), Step::Choose] },
                place(Black, Within(4)),
                swap(White),
            ],
            Self::Balanced => vec![Step::Place { by: None, area: Anywhere }; 4],
            Self::Named(opening) => {
                opening.moves(size).map(|point| Step::Place { by: None, area: At(point) }).into()
            }
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(opening) => opening.fmt(f),
            _ => f.write_str(
                Self::NAMES.iter().find(|(rule, _)| rule == self).map_or("", |(_, name)| name),
            ),
        }
    }
}

impl FromStr for OpeningRule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = || {
            format!(
                "{text:?} is not an opening rule: use {}, or D1 to I13",
                Self::NAMES.map(|(_, name)| name).join(", ")
            )
        };
        Self::all().find(|rule| rule.to_string().eq_ignore_ascii_case(text)).ok_or_else(known)
    }
}

/// Why an opening rule refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningFault {
    #[error("{0} is outside the allowed area")]
    OutsideArea(Point),
    #[error("{0} is equivalent to the offer {1}")]
    Equivalent(Point, Point),
    #[error("{0} was not offered")]
    NotOffered(Point),
    #[error("the opening calls for another kind of action")]
    WrongStep,
}

/// An opening under way, or finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// What is still to come, the current step first.
    steps: Vec<Step>,
    declared: u8,
    offers: Vec<Point>,
}

impl Opening {
    pub fn new(rule: OpeningRule, size: BoardSize) -> Self {
        Self { steps: rule.steps(size), ..Self::default() }
    }

    /// The opening of `game` as it stands at `node`. A line that breaks the rule has left it.
    pub fn at(game: &Game, node: NodeId) -> Self {
        let (mut opening, mut position) = (
            Self::new(OpeningRule::of(game), game.size()),
            Position::new(game.rule(), game.size()),
        );
        for node in game.path(node) {
            if opening.is_finished()
                || game
                    .played(node)
                    .is_some_and(|played| opening.play(&position, played.action).is_err())
            {
                return Self::default();
            }
            game.advance(&mut position, node);
        }
        opening
    }

    /// Normal play has begun.
    pub fn is_finished(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn step(&self) -> Option<&Step> {
        self.steps.first()
    }

    pub fn steps_left(&self) -> &[Step] {
        &self.steps
    }

    /// The colour whose holder acts next; `None` while the program lays stones.
    pub fn actor(&self, position: &Position) -> Option<Stone> {
        match self.step() {
            None => Some(position.to_move()),
            Some(Step::Place { by, .. }) => *by,
            Some(Step::MaySwap { by, .. } | Step::Declare { by, .. }) => Some(*by),
            Some(Step::Offer(_)) => Some(Stone::Black),
            Some(Step::Choose) => Some(Stone::White),
        }
    }

    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// How many fifth moves Black will have to offer, as far as that is known.
    pub fn offer_count(&self) -> Option<u8> {
        self.steps.iter().find_map(|step| {
            if let Step::Offer(count) = step {
                count.or((self.declared > 0).then_some(self.declared))
            } else {
                None
            }
        })
    }

    /// What a click on `point` means just now.
    pub fn action_at(&self, point: Point) -> Action {
        if matches!(self.step(), Some(Step::Offer(_))) {
            Action::Offer(point)
        } else {
            Action::Place(point)
        }
    }

    /// Everything that the current step allows.
    pub fn choices(&self, position: &Position) -> Vec<Action> {
        let decisions = [Action::Keep, Action::Swap, Action::Alternative]
            .into_iter()
            .chain((1..=u8::MAX).map(Action::Declare));
        let all =
            position.board().empty_points().map(|point| self.action_at(point)).chain(decisions);
        all.filter(|&action| self.check(position, action).is_ok()).collect()
    }

    /// Whether the opening rule allows `action`. Whether its point is free is for the position to say.
    pub fn check(&self, position: &Position, action: Action) -> Result<(), OpeningFault> {
        let fault = match (self.step(), action) {
            (Some(&Step::Place { area, .. }), Action::Place(point)) => {
                (!area.contains(point, position.size())).then_some(OpeningFault::OutsideArea(point))
            }
            (Some(Step::MaySwap { .. }), Action::Keep | Action::Swap) => None,
            (Some(Step::MaySwap { alternative, .. }), Action::Alternative)
                if !alternative.is_empty() =>
            {
                None
            }
            (Some(Step::Declare { counts, .. }), Action::Declare(count))
                if counts.contains(&count) =>
            {
                None
            }
            (Some(Step::Offer(_)), Action::Offer(point)) => self
                .offers
                .iter()
                .find(|&&other| are_equivalent(position, point, other))
                .map(|&other| OpeningFault::Equivalent(point, other)),
            (Some(Step::Choose), Action::Place(point)) => {
                (!self.offers.contains(&point)).then_some(OpeningFault::NotOffered(point))
            }
            (None, _) if !action.is_opening_choice() => None,
            _ => Some(OpeningFault::WrongStep),
        };
        fault.map_or(Ok(()), Err)
    }

    /// Takes an action in `position`, which the caller then advances too.
    pub fn play(&mut self, position: &Position, action: Action) -> Result<(), OpeningFault> {
        self.check(position, action)?;
        match (action, self.steps.first_mut()) {
            (_, None) => {}
            (Action::Alternative, Some(Step::MaySwap { alternative, .. })) => {
                self.steps = std::mem::take(alternative)
            }
            (Action::Offer(point), _) => {
                self.offers.push(point);
                if self.offer_count() == Some(self.offers.len() as u8) {
                    self.steps.remove(0);
                }
            }
            _ => {
                self.declared =
                    if let Action::Declare(count) = action { count } else { self.declared };
                self.offers.clear();
                self.steps.remove(0);
            }
        }
        Ok(())
    }
}

/// Whether two fifth moves make the same shape under rotation, reflection and translation.
fn are_equivalent(position: &Position, a: Point, b: Point) -> bool {
    let shape = |point| {
        shape_of(&position.board().stones().chain([(point, Stone::Black)]).collect::<Vec<_>>())
    };
    shape(a) == shape(b)
}
