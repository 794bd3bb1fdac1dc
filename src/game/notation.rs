//! Move strings such as `h8i9j10`, and positions such as `h8i8/h9i9/w`.

use super::{Board, BoardSize, IllegalMove, Point, Position, Rule, Stone};

/// Text that names no point, size, rule or position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    #[error("{0:?} is not a point such as h8")]
    NotAPoint(String),
    #[error("{0:?} is not a board size from 5 to 22")]
    NotASize(String),
    #[error("{0:?} is not a rule: use freestyle, standard, renju, caro or caro-vn")]
    NotARule(String),
    #[error("a position is black stones, white stones and b or w to move, as in h8i8/h9i9/w")]
    NotAPosition,
    #[error("move {number}: {cause}")]
    Illegal { number: usize, cause: IllegalMove },
}

/// Reads points in either case, run together or set apart by spaces or commas.
pub fn parse_points(text: &str) -> Result<Vec<Point>, NotationError> {
    let mut points = Vec::new();
    for mut word in text.split(|c: char| c.is_whitespace() || c == ',') {
        while !word.is_empty() {
            let digits = word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len());
            let end = word[digits..]
                .find(|c: char| !c.is_ascii_digit())
                .map_or(word.len(), |at| digits + at);
            points.push(word[..end].parse()?);
            word = &word[end..];
        }
    }
    Ok(points)
}

impl Position {
    /// Reads moves (`h8i9j10`), or black stones, white stones and the side to move (`h8i8/h9i9/w`).
    ///
    /// A foul counts as unclaimed. A move after a five is an error.
    pub fn parse(text: &str, rule: Rule, size: BoardSize) -> Result<Self, NotationError> {
        match text.split('/').collect::<Vec<_>>()[..] {
            [moves] => Self::from_moves(&parse_points(moves)?, rule, size),
            [black, white, to_move] => {
                let to_move = match to_move.trim() {
                    "b" | "B" => Stone::Black,
                    "w" | "W" => Stone::White,
                    _ => return Err(NotationError::NotAPosition),
                };
                let black = parse_points(black)?.into_iter().map(|point| (point, Stone::Black));
                let white = parse_points(white)?.into_iter().map(|point| (point, Stone::White));
                Ok(Self::from_board(rule, set_up(black.chain(white), size)?, to_move))
            }
            _ => Err(NotationError::NotAPosition),
        }
    }

    /// The stones and the side to move, as [`Position::parse`] reads them: `h8i8/h9i9/w`.
    pub fn notation(&self) -> String {
        let [black, white] = Stone::BOTH.map(|side| {
            self.board()
                .stones()
                .filter(|&(_, stone)| stone == side)
                .map(|(point, _)| point.to_string())
                .collect::<String>()
        });
        format!("{black}/{white}/{}", if self.to_move() == Stone::Black { 'b' } else { 'w' })
    }

    /// The position after `points` are played in turn, judged as in [`Position::parse`].
    pub fn from_moves(
        points: &[Point],
        rule: Rule,
        size: BoardSize,
    ) -> Result<Self, NotationError> {
        let (mut board, mut stone, mut is_won) = (Board::new(size), Stone::Black, false);
        for (number, &point) in (1..).zip(points) {
            let checked =
                if is_won { Err(IllegalMove::GameOver) } else { check_free(&board, point) };
            checked.map_err(|cause| NotationError::Illegal { number, cause })?;
            board.set(point, Some(stone));
            (is_won, stone) = (rule.five(&board, point, stone).is_some(), stone.opponent());
        }
        Ok(Self::from_board(rule, board, stone))
    }
}

/// A position in a stored file.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Written {
    rule: Rule,
    size: BoardSize,
    stones: String,
}

impl From<Position> for Written {
    fn from(position: Position) -> Self {
        Self { rule: position.rule(), size: position.size(), stones: position.notation() }
    }
}

impl TryFrom<Written> for Position {
    type Error = NotationError;

    fn try_from(written: Written) -> Result<Self, NotationError> {
        Self::parse(&written.stones, written.rule, written.size)
    }
}

fn set_up(
    stones: impl Iterator<Item = (Point, Stone)>,
    size: BoardSize,
) -> Result<Board, NotationError> {
    let mut board = Board::new(size);
    for (number, (point, stone)) in (1..).zip(stones) {
        check_free(&board, point).map_err(|cause| NotationError::Illegal { number, cause })?;
        board.set(point, Some(stone));
    }
    Ok(board)
}

fn check_free(board: &Board, point: Point) -> Result<(), IllegalMove> {
    match board.get(point) {
        None if board.size().contains(point) => Ok(()),
        None => Err(IllegalMove::OffBoard(point)),
        Some(_) => Err(IllegalMove::Occupied(point)),
    }
}
