//! Everything known about one position, turned to match its board.

use std::collections::BTreeMap;
use std::io;

use super::filter::Filter;
use super::findings::Findings;
use super::merge::add_comment;
use super::sample::{Sample, sample};
use super::volume::{Entry, Finish, NO_MOVE, Played, REMARK, Remark, Volume, unpack};
use crate::engine::{Score, book};
use crate::game::{ByStone, Keys, Point, Position, Stone};

pub const GAMES_ON_A_PAGE: usize = 10;
const MOST_REMARKS: usize = 1_000;
/// Trouble is looked for in this many first moves.
const OPENING_PLIES: u16 = 14;
const MOST_TROUBLES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// With those that have no result.
    pub games: u32,
    pub wins: ByStone<u32>,
    pub draws: u32,
    /// Of the user's own games.
    pub won: u32,
    pub lost: u32,
}

impl Tally {
    fn add(&mut self, game: &Played) {
        self.games += 1;
        match game.finish {
            Finish::Won(stone) => {
                self.wins[stone] += 1;
                self.won += u32::from(game.mine() == Some(stone));
                self.lost += u32::from(game.mine() == Some(stone.opponent()));
            }
            Finish::Drawn => self.draws += 1,
            Finish::Unknown => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Analysis,
    Book,
    /// Another program's, whose wins are no proofs of ours.
    Database,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    /// For the side that makes the move.
    pub score: Score,
    pub depth: u32,
    pub origin: Origin,
}

impl Value {
    pub fn is_proof(self) -> bool {
        self.score.is_proved() && self.origin != Origin::Database
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NextMove {
    pub point: Point,
    pub tally: Tally,
    pub label: String,
    pub comment: String,
    pub value: Option<Value>,
}

impl NextMove {
    /// A proof beats a claim, and that an estimate. Of estimates, the deepest stays.
    fn consider(&mut self, score: Score, depth: u32, origin: Origin) {
        let (new, rank) = (Value { score, depth, origin }, |it: Value| {
            (it.is_proof(), it.score.is_proved(), it.depth)
        });
        self.value = self.value.filter(|&old| rank(old) >= rank(new)).or(Some(new));
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    pub tally: Tally,
    /// The most played first, and then the best.
    pub moves: Vec<NextMove>,
    /// A page of the games, the latest first.
    pub samples: Vec<Sample>,
    /// With Mine: the user's opening moves, from any position, that have cost the most.
    pub troubles: Vec<(Sample, Tally)>,
}

/// A survey that is being gathered.
pub struct Surveyor<'a> {
    position: &'a Position,
    keys: Keys,
    filter: &'a Filter,
    survey: Survey,
    /// By their points in the key's orientation.
    moves: BTreeMap<Point, NextMove>,
}

impl Survey {
    pub fn of<'a>(position: &'a Position, filter: &'a Filter) -> Surveyor<'a> {
        Surveyor {
            position,
            keys: Keys::of(position),
            filter,
            survey: Self::default(),
            moves: BTreeMap::new(),
        }
    }
}

impl Surveyor<'_> {
    fn next(&mut self, inner: Point) -> &mut NextMove {
        let point = self.keys.outward(inner);
        let new = || NextMove {
            point,
            tally: Tally::default(),
            label: String::new(),
            comment: String::new(),
            value: None,
        };
        self.moves.entry(inner).or_insert_with(new)
    }

    pub fn add_volume(&mut self, volume: &Volume) -> io::Result<()> {
        let entries = volume.find(self.keys.key())?;
        let (games, remarks) =
            entries.split_at(entries.partition_point(|it| it.item & REMARK == 0));
        self.add_games(volume, games)?;
        if self.filter.is_mine {
            return self.add_troubles(volume);
        }
        for entry in remarks.iter().take(MOST_REMARKS) {
            if let Some(inner) = unpack(entry.next, self.position.size()) {
                self.add_remark(inner, volume.text(entry.item)?);
            }
        }
        let points = self.position.board().empty_points().filter(|_| volume.contents.has_positions);
        for point in points.collect::<Vec<_>>() {
            let own = volume.find(self.keys.after_stone(point).key())?.into_iter();
            for entry in own.filter(|it| it.next == NO_MOVE && it.item & REMARK != 0) {
                self.add_remark(self.keys.inward(point), volume.text(entry.item)?);
            }
        }
        Ok(())
    }

    fn add_games(&mut self, volume: &Volume, entries: &[Entry]) -> io::Result<()> {
        let (takes, size) = (self.filter.sieve(volume, self.position.rule()), self.position.size());
        let (mut tallies, mut latest) = (vec![Tally::default(); 32 * 32], Vec::new());
        for entry in entries {
            let Some(game) = volume.contents.games.get(entry.item as usize).filter(|it| takes(it))
            else {
                continue;
            };
            self.survey.tally.add(game);
            tallies.get_mut(usize::from(entry.next)).into_iter().for_each(|tally| tally.add(game));
            latest.push((std::cmp::Reverse((game.date, entry.item)), entry.ply));
        }
        for (next, tally) in (0..).zip(tallies).filter(|(_, tally)| tally.games > 0) {
            let Some(sum) = unpack(next, size).map(|inner| &mut self.next(inner).tally) else {
                continue;
            };
            *sum = Tally {
                games: sum.games + tally.games,
                wins: ByStone::from_fn(|stone| sum.wins[stone] + tally.wins[stone]),
                draws: sum.draws + tally.draws,
                won: sum.won + tally.won,
                lost: sum.lost + tally.lost,
            };
        }
        let wanted = (self.filter.page + 1) * GAMES_ON_A_PAGE;
        if latest.len() > wanted {
            latest.select_nth_unstable(wanted);
            latest.truncate(wanted);
        }
        latest.sort_unstable();
        for (std::cmp::Reverse((_, item)), ply) in latest {
            self.survey.samples.push(sample(volume, item, ply)?);
        }
        Ok(())
    }

    fn add_remark(&mut self, inner: Point, Remark { rule, label, comment, value }: Remark) {
        let board = self.position.rule();
        if !self.filter.takes_rule(rule, board) {
            return;
        }
        let next = self.next(inner);
        if next.label.is_empty() {
            next.label = label;
        }
        add_comment(&mut next.comment, &comment);
        if let Some((score, depth)) = value.filter(|_| rule == Some(board)) {
            // A database's win often has no length.
            let score =
                if score == Score::LossIn(0) { Score::WinIn(0) } else { score.before_the_move() };
            next.consider(score, depth, Origin::Database);
        }
    }

    /// Of moves that cost the same, the later is nearer to the cause. Each game stands for one trouble.
    fn add_troubles(&mut self, volume: &Volume) -> io::Result<()> {
        let games = &volume.contents.games;
        if games.iter().all(|game| game.mine().is_none()) {
            return Ok(());
        }
        let (takes, mut spots) =
            (self.filter.sieve(volume, self.position.rule()), BTreeMap::<_, (Tally, Entry)>::new());
        for entry in
            volume.all()?.into_iter().filter(|it| it.ply < OPENING_PLIES && it.next != NO_MOVE)
        {
            let is_own_move = |game: &&Played| {
                game.mine() == Some(Stone::BOTH[usize::from(entry.ply % 2)]) && takes(game)
            };
            let Some(game) = games.get(entry.item as usize).filter(is_own_move) else { continue };
            let (tally, lost) =
                spots.entry((entry.key, entry.next)).or_insert((Tally::default(), entry));
            tally.add(game);
            if game.mine().map(|it| Finish::Won(it.opponent())) == Some(game.finish) {
                *lost = entry;
            }
        }
        let mut worst: Vec<_> = spots
            .into_values()
            .filter(|(it, entry)| entry.ply > 0 && it.lost >= 2 && it.lost > it.won)
            .collect();
        worst.sort_by_key(|(it, entry)| std::cmp::Reverse((it.lost - it.won, entry.ply)));
        let mut seen = std::collections::HashSet::new();
        for (tally, entry) in
            worst.into_iter().filter(|(_, it)| seen.insert(it.item)).take(MOST_TROUBLES)
        {
            self.survey.troubles.push((sample(volume, entry.item, entry.ply + 1)?, tally));
        }
        Ok(())
    }

    /// Among one's own games, values are given only for the moves that were played.
    fn add_value(&mut self, point: Point, score: Score, depth: u32, origin: Origin) {
        let inner = self.keys.inward(point);
        if !self.filter.is_mine || self.moves.contains_key(&inner) {
            self.next(inner).consider(score, depth, origin);
        }
    }

    pub fn add_findings(&mut self, findings: &Findings) -> rusqlite::Result<()> {
        for (line, depth) in findings.lines(self.position)? {
            self.add_value(line.moves[0], line.score, depth, Origin::Analysis);
        }
        Ok(())
    }

    pub fn add_book(&mut self) {
        for (point, score, depth) in book::moves(self.position) {
            self.add_value(point, score, depth, Origin::Book);
        }
    }

    pub fn finish(self) -> Survey {
        let Self { mut survey, moves, position, filter, .. } = self;
        survey.moves =
            moves.into_values().filter(|it| position.board().get(it.point).is_none()).collect();
        survey.moves.sort_by_key(|it| it.point.distance(position.size().centre()));
        let rate = |it: &NextMove| it.value.map_or(-1.0, |value| value.score.win_rate());
        survey
            .moves
            .sort_by(|a, b| b.tally.games.cmp(&a.tally.games).then(rate(b).total_cmp(&rate(a))));
        survey.samples.sort_by_key(|sample| std::cmp::Reverse(sample.date));
        survey.samples = survey
            .samples
            .into_iter()
            .skip(filter.page * GAMES_ON_A_PAGE)
            .take(GAMES_ON_A_PAGE)
            .collect();
        survey
    }
}
