//! The coach's findings in the player's language.

use super::{Grade, Judgement, Reason, Tactic, Theme, Win};
use crate::game::{Foul, Point};
use crate::i18n::{fill, gettext};

fn name(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

impl Grade {
    pub fn words(self) -> &'static str {
        match self {
            Self::Best => gettext("Best"),
            Self::Good => gettext("Good"),
            Self::Forced => gettext("Forced"),
            Self::Inaccuracy => gettext("Inaccuracy"),
            Self::Mistake => gettext("Mistake"),
            Self::Blunder => gettext("Blunder"),
        }
    }

    /// The usual sign for a bad move.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
            Self::Best | Self::Good | Self::Forced => "",
        }
    }
}

impl Win {
    /// Said of the move that let this win through.
    pub fn as_allowed(&self) -> String {
        self.fill(match self.tactic {
            Tactic::Five => gettext("Leaves a four unblocked: five follows at {point}."),
            Tactic::OpenThree(..) => gettext("Leaves the open three {first}–{last} unblocked."),
            Tactic::DoubleFour => gettext("Allows a double-four at {point}."),
            Tactic::FourThree => gettext("Allows a four-three at {point}."),
            Tactic::DoubleThree => gettext("Allows a double-three at {point}."),
            Tactic::FoulTrap(_) => gettext("Lets White force a foul at {foul}."),
            Tactic::Vcf(_) => {
                gettext("Allows a win by continuous fours in {count}, starting at {point}.")
            }
            Tactic::Vct(_) => {
                gettext("Allows a win by threes and fours in {count}, starting at {point}.")
            }
            Tactic::Deep(_) => gettext("Allows a forced win in {count}, starting at {point}."),
        })
    }

    /// Said of a move that passed this win by.
    pub fn as_missed(&self) -> String {
        self.fill(match self.tactic {
            Tactic::Five => gettext("Misses five at {point}."),
            Tactic::OpenThree(..) => gettext("Misses an open four at {point}."),
            Tactic::DoubleFour => gettext("Misses a double-four at {point}."),
            Tactic::FourThree => gettext("Misses a four-three at {point}."),
            Tactic::DoubleThree => gettext("Misses a double-three at {point}."),
            Tactic::FoulTrap(_) => gettext("Misses a chance to force a foul at {foul}."),
            Tactic::Vcf(_) => {
                gettext("Misses a win by continuous fours in {count}, starting at {point}.")
            }
            Tactic::Vct(_) => {
                gettext("Misses a win by threes and fours in {count}, starting at {point}.")
            }
            Tactic::Deep(_) => gettext("Misses a forced win in {count}, starting at {point}."),
        })
    }

    fn fill(&self, text: &str) -> String {
        let point = self.line[0];
        let [first, last] = match self.tactic {
            Tactic::OpenThree(first, last) => [first, last],
            Tactic::FoulTrap(foul) => [foul, foul],
            _ => [point, point],
        }
        .map(name);
        fill(
            text,
            &[
                ("point", &name(point)),
                ("first", &first),
                ("last", &last),
                ("foul", &first),
                ("count", &self.moves()),
            ],
        )
    }
}

impl Judgement {
    /// Why the move was bad, and what was better.
    pub fn words(&self) -> Option<String> {
        let cause = match self.reason.as_ref()? {
            Reason::Misses(win) => return Some(win.as_missed()),
            Reason::Allows(win) => win.as_allowed(),
            Reason::Foul(Foul::DoubleThree) => gettext("A double-three is a foul.").into(),
            Reason::Foul(Foul::DoubleFour) => gettext("A double-four is a foul.").into(),
            Reason::Foul(Foul::Overline) => gettext("An overline is a foul.").into(),
            Reason::Positional(_) => {
                let [before, after] = [self.best_score, self.played_score]
                    .map(|score| (score.win_rate() * 100.0).round());
                fill(
                    gettext(
                        "No forced win was found, but the estimated win rate falls from {before}% to {after}%.",
                    ),
                    &[("before", &before), ("after", &after)],
                )
            }
        };
        Some(fill(
            gettext("{cause} {point} was better."),
            &[("cause", &cause), ("point", &name(self.best?))],
        ))
    }
}

impl Theme {
    /// The idea in a sentence, for a lesson or a first hint.
    pub fn words(self) -> &'static str {
        match self {
            Self::Five => gettext("Five in a row wins: finish your four."),
            Self::FiveInGap => gettext("A four can have a gap, and filling it makes five."),
            Self::BlockFour => gettext("A four wins on the next move, so it must be blocked now."),
            Self::BlockSplitFour => {
                gettext("A four with a gap is easy to overlook, and just as deadly.")
            }
            Self::FiveFirst => gettext("Before you block, look for a five of your own."),
            Self::OpenFour => gettext("Four in a row with both ends open cannot be stopped."),
            Self::OpenFourInGap => {
                gettext("Fill the gap in a split three, and it becomes an open four.")
            }
            Self::StopThree => gettext(
                "An open three is about to become an open four: block it, on the side that leaves no follow-up.",
            ),
            Self::StopSplitThree => {
                gettext("A split three is an open three too: block its gap or one of its ends.")
            }
            Self::DoubleFour => {
                gettext("One stone can make two fours, and only one can be blocked.")
            }
            Self::FourThree => gettext(
                "Make a four and an open three at once: while the four is blocked, the three goes on to win.",
            ),
            Self::DoubleThree => gettext("Two open threes at once are one too many to block."),
            Self::StopFork => gettext(
                "Your opponent is about to make a four-three: spoil one of its lines first.",
            ),
            Self::Vcf => {
                gettext("Every four forces the reply, so a chain of fours can lead to a win (VCF).")
            }
            Self::VcfRace => gettext(
                "Fours are faster than threes: ignore the open three, and keep making fours.",
            ),
            Self::LongVcf => {
                gettext("In a long chain of fours, each stone prepares the next four.")
            }
            Self::Vct => {
                gettext("Open threes force replies too: mix them with fours to win (VCT).")
            }
            Self::RenjuFourThree => gettext(
                "In Renju, Black may not make two threes or two fours, so Black wins by a four-three.",
            ),
            Self::FoulTrap => {
                gettext("In Renju, White wins with a four whose only block is a foul for Black.")
            }
            Self::LongFoulTrap => gettext("Use fours to lead Black to a block that is a foul."),
            Self::OnlyDefence => {
                gettext("Only one point stops every forced win: find where the threats meet.")
            }
            Self::LongVct => gettext("Keep the initiative: every move must be a three or a four."),
        }
    }
}
