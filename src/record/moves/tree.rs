//! The rows of one game, made into its tree.

use super::row::{Item, Row};
use crate::game::{Action, BoardSize, ByStone, Game, Move, NodeId, Stone};
use crate::record::reader::Reader;
use crate::record::text::comment;
use crate::record::{Doubt, ReadError};

/// An item, and the row to blame for it.
type Entry<'a> = (&'a Item, &'a Row);

/// A point in a line of play.
#[derive(Clone, Copy)]
struct Tip {
    node: NodeId,
    to_move: Stone,
    /// The moves that lead here.
    plies: usize,
}

/// The main line, or a variation whose bracket is open.
struct Branch<'a> {
    /// Where each of its moves was played from, and last its end.
    tips: Vec<Tip>,
    /// Its numbers, each with the plies before the first move of that number.
    numbers: Vec<(u32, usize)>,
    /// The row of a variation without a number, which needs a move after it to be one.
    unanchored: Option<&'a Row>,
}

impl Branch<'_> {
    fn from(tip: Tip) -> Self {
        Self { tips: vec![tip], numbers: Vec::new(), unanchored: None }
    }

    fn tip(&mut self) -> &mut Tip {
        let last = self.tips.len() - 1;
        &mut self.tips[last]
    }

    /// Where a variation leaves this line: at the move with its number, or else at the last one.
    fn fork(&self, first: Option<&Item>) -> Option<Tip> {
        let Some(&Item::Number { number, is_reply }) = first else {
            return self.tips.iter().rev().nth(1).copied();
        };
        let found = self.numbers.binary_search_by_key(&number, |numbered| numbered.0).ok()?;
        let plies = self.numbers[found].1 + usize::from(is_reply);
        self.tips.get(plies.checked_sub(self.tips[0].plies)?).copied()
    }

    /// Whether one number stands for two moves, once two numbers have shown it.
    fn is_paired(&self) -> Option<bool> {
        let [(first, before), (second, after), ..] = self.numbers[..] else { return None };
        Some(after - before > (second - first) as usize)
    }

    /// Takes a number that fits the moves. One that does not hints at a lost move, or another line.
    fn number(&mut self, number: u32, is_reply: bool) -> Option<()> {
        let plies = self.tip().plies.checked_sub(is_reply.into())?;
        // A list may start at any number, but not go on at any.
        let unnumbered = if self.tips.len() == 1 { (number, plies) } else { (1, 0) };
        let (last, before) = self.numbers.last().copied().unwrap_or(unnumbered);
        let (step, moves) = (number.checked_sub(last)? as usize, plies.checked_sub(before)?);
        let as_pairs = moves == 2 * step || step == 0 && moves == 1;
        let fits = match self.is_paired() {
            Some(true) => as_pairs,
            Some(false) => moves == step,
            None => as_pairs || moves == step,
        };
        if step > 0 || self.numbers.is_empty() {
            self.numbers.push((number, plies));
        }
        fits.then_some(())
    }

    /// `4. h9 5. g7/g8`: every move had a number, and the last number has several.
    fn ends_in_a_choice(&self) -> bool {
        let end = self.tips[self.tips.len() - 1].plies;
        self.numbers.windows(2).all(|pair| pair[1].1 - pair[0].1 == 1)
            && matches!(self.numbers[..], [_, .., (_, plies)] if end > plies + 1)
    }
}

struct Builder<'a> {
    game: Game,
    branch: Branch<'a>,
    /// The lines that the open brackets interrupted.
    outer: Vec<(Branch<'a>, &'a Row)>,
}

pub fn build(rows: &[Row], size: BoardSize, reader: &mut Reader) -> Result<Game, ReadError> {
    check_labels(rows)?;
    let entries = in_playing_order(
        rows.iter().flat_map(|row| row.items.iter().map(move |item| (item, row))).collect(),
    )?;
    let mut builder = Builder {
        game: Game::new(None, size),
        branch: Branch::from(Tip { node: NodeId::ROOT, to_move: Stone::Black, plies: 0 }),
        outer: Vec::new(),
    };
    reader.count(entries.iter().filter(|(item, _)| item.is_move()).count())?;
    for (at, &(item, row)) in entries.iter().enumerate() {
        builder
            .take(item, entries.get(at + 1).map(|next| next.0), row)
            .map_err(|doubt| row.doubt(doubt))?;
    }
    if let Some(row) = rows.iter().rfind(|row| row.moves > 0)
        && builder.branch.ends_in_a_choice()
    {
        return Err(row.doubt(Doubt::Number));
    }
    match builder.outer.last().map(|open| open.1).or(builder.branch.unanchored) {
        Some(row) => Err(row.doubt(Doubt::Variation)),
        None => Ok(builder.game),
    }
}

/// `Mei: h8 j10` above `Bob: i9 h9` is not in playing order, unless each has a line for each move.
fn check_labels(rows: &[Row]) -> Result<(), ReadError> {
    let lists = || rows.iter().filter(|row| row.moves > 0);
    let doubtful = lists().skip(1).find(|row| row.is_labelled && row.number().is_none());
    match doubtful {
        Some(row) if lists().any(|row| row.moves > 1) => Err(row.doubt(Doubt::Label)),
        _ => Ok(()),
    }
}

impl<'a> Builder<'a> {
    fn take(&mut self, item: &Item, next: Option<&Item>, row: &'a Row) -> Result<(), Doubt> {
        match *item {
            Item::Move(action) => self.play(action),
            Item::Number { number, is_reply } => {
                self.branch.number(number, is_reply).ok_or(Doubt::Number)?
            }
            Item::Colour(stone) => self.branch.tip().to_move = stone,
            Item::Result(winner) if self.outer.is_empty() => {
                self.game.info.result = winner.code().into()
            }
            Item::Result(_) => {}
            Item::Open => {
                let variation = Branch::from(self.branch.fork(next).ok_or(Doubt::Variation)?);
                self.branch.unanchored =
                    (!matches!(next, Some(Item::Number { .. }))).then_some(row);
                self.outer.push((std::mem::replace(&mut self.branch, variation), row));
            }
            // `1) h8` closes nothing.
            Item::Close => self.outer.pop().into_iter().for_each(|(outer, _)| self.branch = outer),
            Item::Remark(ref text) => {
                let notes = &mut self.game.notes_mut(self.branch.tip().node).comment;
                notes.extend((!notes.is_empty()).then_some('\n'));
                *notes += &comment(text);
            }
        }
        Ok(())
    }

    fn play(&mut self, action: Action) {
        let Tip { node, to_move, plies } = *self.branch.tip();
        let node = self.game.add(node, Some(Move { stone: to_move, action }));
        self.branch.tips.push(Tip { node, to_move: to_move.opponent(), plies: plies + 1 });
        self.branch.unanchored = None;
    }
}

/// `Black: h8 j10` above `White: i9 h9` takes turns.
fn in_playing_order(entries: Vec<Entry>) -> Result<Vec<Entry>, ReadError> {
    let is_colour = |entry: &Entry| matches!(entry.0, Item::Colour(_));
    let lists: Vec<&[Entry]> = entries.chunk_by(|_, next| !is_colour(next)).collect();
    let moves = |list: &[Entry]| list.iter().filter(|entry| entry.0.is_move()).count();
    let of = |stone| lists.iter().filter(move |list| *list[0].0 == Item::Colour(stone));
    let counts = ByStone::from_fn(|stone| of(stone).map(|list| moves(list)).sum::<usize>());
    let is_by_colour = counts.black.min(counts.white) > 0
        && counts.black + counts.white == moves(&entries)
        && lists.iter().any(|list| moves(list) > 1);
    if !is_by_colour {
        return Ok(entries);
    }
    let has_variation = entries.iter().any(|entry| *entry.0 == Item::Open);
    if has_variation || !(counts.white..=counts.white + 1).contains(&counts.black) {
        return Err(entries[0].1.doubt(Doubt::Colours));
    }
    let mut turns = Vec::new();
    for stone in Stone::BOTH {
        let mut turn = 0;
        for &entry in of(stone).flat_map(|list| list.iter()) {
            turn += usize::from(entry.0.is_move());
            turns.extend(
                (!matches!(entry.0, Item::Colour(_) | Item::Number { .. }))
                    .then_some((turn, entry)),
            );
        }
    }
    turns.sort_by_key(|&(turn, _)| turn);
    Ok(turns.into_iter().map(|(_, entry)| entry).collect())
}
