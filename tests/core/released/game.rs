//! `wuziqi::game`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Index, IndexMut, RangeInclusive};
use std::str::FromStr;
use std::time::Duration;

use clap::ValueEnum;
use wuziqi::game::{
    Action, Area, Board, BoardSize, ByStone, Direction, Foul, Game, IllegalMove, Info, Move,
    NamedOpening, NodeId, NotationError, Notes, Opening, OpeningFault, OpeningRule, Outcome, Point,
    Position, Row, Rule, Step, Stone, Symmetry, TimeControl, Winner, parse_points,
};

use super::{Serde, yields};

implements!(Action: Copy, Debug, Eq, Hash, Display);
const _: &[Action] = &[
    Action::Pass,
    Action::Resign,
    Action::AgreeDraw,
    Action::TimeOut,
    Action::Keep,
    Action::Swap,
    Action::Alternative,
];
const _: fn(Point) -> Action = Action::Place;
const _: fn(u8) -> Action = Action::Declare;
const _: fn(Point) -> Action = Action::Offer;
const _: fn(Action) -> Option<Point> = Action::point;
const _: fn(Action) -> Option<Point> = Action::target;
const _: fn(Action) -> bool = Action::is_opening_choice;
const _: fn(&str) -> Option<Action> = Action::parse;
const _: fn(Action) -> bool = Action::is_turn;
const fn _action(action: Action) {
    _ = (action.point(), action.target(), action.is_opening_choice(), action.is_turn());
}

implements!(Area: Copy, Debug, Eq);
const _: fn(i32) -> Area = Area::Within;
const _: fn(i32) -> Area = Area::Beyond;
const _: fn(Point) -> Area = Area::At;
const _: fn(Area) = |(Area::Anywhere | Area::Within(_) | Area::Beyond(_) | Area::At(_))| ();
const _: fn(Area, Point, BoardSize) -> bool = Area::contains;

implements!(Board: Clone, Debug, Eq, Hash);
const _: fn(BoardSize) -> Board = Board::new;
const _: fn(&Board) -> BoardSize = Board::size;
const _: fn(&Board, Point) -> Option<Stone> = Board::get;
const _: fn(&mut Board, Point, Option<Stone>) = Board::set;
const _: fn(&Board) = |board| yields::<(Point, Stone)>(Board::stones(board));
const _: fn(&Board) = |board| yields::<Point>(Board::empty_points(board));
const _: fn(&Board) -> bool = Board::is_full;
const _: fn(&Board, Point, Stone, Direction) -> Row = Board::row;

implements!(BoardSize: Copy, Debug, Hash, Ord, Serde, Default, Display);
implements!(BoardSize: TryFrom<i64, Error = NotationError>, FromStr<Err = NotationError>);
const _: BoardSize = BoardSize::MIN;
const _: BoardSize = BoardSize::MAX;
const _: fn() = || yields::<BoardSize>(BoardSize::all());
const _: fn(BoardSize) -> i32 = BoardSize::lines;
const _: fn(BoardSize) -> usize = BoardSize::area;
const _: fn(BoardSize, i32, i32) -> Option<Point> = BoardSize::point;
const _: fn(BoardSize, Point) -> bool = BoardSize::contains;
const _: fn(BoardSize, Point, Direction, i32) -> Option<Point> = BoardSize::walk;
const _: fn(BoardSize) = |size| yields::<Point>(BoardSize::points(size));
const _: fn(BoardSize) -> Point = BoardSize::centre;
const _: fn(BoardSize) -> Vec<Point> = BoardSize::star_points;
const _: fn(BoardSize) -> i64 = i64::from;
const fn _board_size(size: BoardSize, point: Point) {
    _ = (size.lines(), size.area(), size.contains(point), size.centre());
}

implements!(ByStone<u8>: Copy, Debug, Default, Eq, Serde);
implements!(ByStone<u8>: Index<Stone, Output = u8>, IndexMut<Stone>);
const _: fn(u8, u8) -> ByStone<u8> = |black, white| ByStone { black, white };
const _: fn(&mut dyn FnMut(Stone) -> u8) -> ByStone<u8> = |make| ByStone::from_fn(make);
const _: fn(&mut ByStone<u8>) = ByStone::<u8>::swap;

implements!(Direction: Copy, Debug, Eq);
const _: fn(Direction) =
    |(Direction::Across | Direction::Up | Direction::Rising | Direction::Falling)| ();
const _: [Direction; 4] = Direction::ALL;
const _: fn(Direction) -> (i32, i32) = Direction::step;
const fn _direction(direction: Direction) {
    _ = direction.step();
}

implements!(Foul: Copy, Debug, Eq, Hash, Serde, Display);
const _: fn(Foul) = |(Foul::DoubleThree | Foul::DoubleFour | Foul::Overline)| ();

implements!(Game: Clone, Debug, Eq);
const _: fn(Game) -> Info = |game| game.info;
const _: fn(Rule, BoardSize) -> Game = Game::new;
const _: fn(Option<Rule>, BoardSize) -> Game = Game::new;
const _: fn(&Game) -> Rule = Game::rule;
const _: fn(&Game) -> Option<Rule> = Game::stated_rule;
const _: fn(&mut Game, Option<Rule>) = Game::set_rule;
const _: fn(&Game) -> usize = Game::move_count;
const _: fn(&Game) = |game| yields::<Move>(Game::main_line(game));
const _: fn(&Game) -> BoardSize = Game::size;
const _: fn(&Game, NodeId) -> bool = Game::contains;
const _: fn(&Game, NodeId) -> Option<Move> = Game::played;
const _: fn(&Game, NodeId) -> Option<NodeId> = Game::parent;
const _: fn(&Game, NodeId) = |game, node| yields::<NodeId>(Game::children(game, node));
const _: fn(&Game, NodeId) -> Option<&Notes> = Game::notes;
const _: fn(&mut Game, NodeId) -> &mut Notes = Game::notes_mut;
const _: fn(&Game, NodeId) = |game, node| yields::<(Point, &str)>(Game::labels(game, node));
const _: fn(&mut Game, NodeId, Point, &str) = Game::set_label;
const _: fn(&mut Game, NodeId) = Game::remove;
const _: fn(&mut Game, Symmetry) = Game::transform;
const _: fn(&mut Game, NodeId, Move) -> NodeId = Game::play;
const _: fn(&mut Game, NodeId, Option<Move>) -> NodeId = Game::add;
const _: fn(&mut Game, NodeId) = Game::promote;
const _: fn(&Game, NodeId) -> Vec<NodeId> = Game::path;
const _: fn(&Game, NodeId) = |game, node| yields::<NodeId>(Game::line_from(game, node));
const _: fn(&Game, NodeId) -> NodeId = Game::line_end;
const _: fn(&Game) = |game| yields::<NodeId>(Game::nodes(game));
const _: fn(&Game, NodeId) -> Position = Game::position;
const _: fn(&Game, &mut Position, NodeId) = Game::advance;

implements!(IllegalMove: Copy, Eq, Error);
const _: &[IllegalMove] = &[IllegalMove::GameOver, IllegalMove::NoPass];
const _: fn(Point) -> IllegalMove = IllegalMove::OffBoard;
const _: fn(Point) -> IllegalMove = IllegalMove::Occupied;
const _: fn(Point, Foul) -> IllegalMove = IllegalMove::Forbidden;

implements!(Info: Clone, Debug, Default, Eq);
const _: fn(Info) -> ByStone<String> = |info| info.names;
const _: fn(Info) -> String = |info| info.event;
const _: fn(Info) -> String = |info| info.date;
const _: fn(Info) -> String = |info| info.result;
const _: fn(&Info) -> Option<Winner> = Info::winner;

implements!(Move: Copy, Debug, Eq, Hash);
const _: fn(Stone, Action) -> Move = |stone, action| Move { stone, action };

implements!(NamedOpening: Copy, Debug, Eq, Display);
const _: fn() = || yields::<NamedOpening>(NamedOpening::all());
const _: fn(&[Point], BoardSize) -> Option<NamedOpening> = NamedOpening::of;
const _: fn(NamedOpening) -> usize = NamedOpening::index;
const _: fn(NamedOpening, BoardSize) -> [Point; 3] = NamedOpening::moves;
const fn _named_opening(opening: NamedOpening) {
    _ = opening.index();
}

implements!(NodeId: Copy, Debug, Hash, Ord);
const _: NodeId = NodeId::ROOT;

implements!(NotationError: Clone, Eq, Error);
const _: &[NotationError] = &[NotationError::NotAPosition];
const _: fn(String) -> NotationError = NotationError::NotAPoint;
const _: fn(String) -> NotationError = NotationError::NotASize;
const _: fn(String) -> NotationError = NotationError::NotARule;
const _: fn(usize, IllegalMove) -> NotationError =
    |number, cause| NotationError::Illegal { number, cause };

implements!(Notes: Clone, Debug, Default, Eq);
const _: fn(Notes) -> String = |notes| notes.comment;
const _: fn(Notes) -> Vec<(Point, String)> = |notes| notes.labels;
const _: fn(Notes) -> Vec<(Point, Option<Stone>)> = |notes| notes.setup;
const _: fn(Notes) -> Option<Stone> = |notes| notes.to_move;
const _: fn(Notes) -> Vec<(String, String)> = |notes| notes.properties;
const _: for<'a> fn(&'a Notes, &str) -> Option<&'a str> = Notes::property;
const _: fn(&mut Notes, &str, Option<String>) = Notes::set_property;
const _: fn(&Notes) -> bool = Notes::sets_up;

implements!(Opening: Clone, Debug, Default, Eq);
const _: fn(OpeningRule, BoardSize) -> Opening = Opening::new;
const _: fn(&Game, NodeId) -> Opening = Opening::at;
const _: fn(&Opening) -> bool = Opening::is_finished;
const _: fn(&Opening) -> Option<&Step> = Opening::step;
const _: fn(&Opening) -> &[Step] = Opening::steps_left;
const _: fn(&Opening, &Position) -> Option<Stone> = Opening::actor;
const _: fn(&Opening) -> &[Point] = Opening::offers;
const _: fn(&Opening) -> Option<u8> = Opening::offer_count;
const _: fn(&Opening, Point) -> Action = Opening::action_at;
const _: fn(&Opening, &Position) -> Vec<Action> = Opening::choices;
const _: fn(&Opening, &Position, Action) -> Result<(), OpeningFault> = Opening::check;
const _: fn(&mut Opening, &Position, Action) -> Result<(), OpeningFault> = Opening::play;

implements!(OpeningFault: Copy, Eq, Error);
const _: &[OpeningFault] = &[OpeningFault::WrongStep];
const _: fn(Point) -> OpeningFault = OpeningFault::OutsideArea;
const _: fn(Point, Point) -> OpeningFault = OpeningFault::Equivalent;
const _: fn(Point) -> OpeningFault = OpeningFault::NotOffered;

implements!(OpeningRule: Copy, Debug, Default, Eq, Display);
implements!(OpeningRule: FromStr<Err = String>);
const _: &[OpeningRule] = &[
    OpeningRule::Free,
    OpeningRule::Swap,
    OpeningRule::Swap2,
    OpeningRule::Pro,
    OpeningRule::LongPro,
    OpeningRule::Rif,
    OpeningRule::Yamaguchi,
    OpeningRule::Soosorv8,
    OpeningRule::Taraguchi10,
    OpeningRule::Balanced,
];
const _: fn(NamedOpening) -> OpeningRule = OpeningRule::Named;
const _: fn() = || yields::<OpeningRule>(OpeningRule::all());
const _: fn(OpeningRule, Rule, BoardSize) -> bool = OpeningRule::fits;
const _: fn(&Game) -> OpeningRule = OpeningRule::of;
const _: fn(OpeningRule, &mut Game) = OpeningRule::record_in;

implements!(Outcome: Copy, Debug, Eq);
const _: &[Outcome] = &[Outcome::FullBoard, Outcome::TwoPasses, Outcome::Agreement];
const _: fn(Stone, Row) -> Outcome = |winner, row| Outcome::Five { winner, row };
const _: fn(Foul, Point) -> Outcome = |foul, point| Outcome::Foul { foul, point };
const _: fn(Stone) -> Outcome = |winner| Outcome::Resignation { winner };
const _: fn(Stone) -> Outcome = |winner| Outcome::Time { winner };
const _: fn(Outcome) -> Option<Stone> = Outcome::winner;
const fn _outcome(outcome: Outcome) {
    _ = outcome.winner();
}

implements!(Point: Copy, Hash, Ord, Serde, Display, Debug);
implements!(Point: FromStr<Err = NotationError>, TryFrom<String, Error = NotationError>);
const _: fn(i32, i32) -> Option<Point> = Point::new;
const _: fn(Point) -> i32 = Point::column;
const _: fn(Point) -> i32 = Point::row;
const _: fn(Point) -> char = Point::letter;
const _: fn(Point, Point) -> i32 = Point::distance;
const _: fn(Point) -> String = String::from;
const fn _point(point: Point) {
    _ = (point.column(), point.row(), point.letter());
}

implements!(Position: Clone, Debug, Eq, Serde);
const _: fn(&str, Rule, BoardSize) -> Result<Position, NotationError> = Position::parse;
const _: fn(&Position) -> String = Position::notation;
const _: fn(&[Point], Rule, BoardSize) -> Result<Position, NotationError> = Position::from_moves;
const _: fn(Rule, BoardSize) -> Position = Position::new;
const _: fn(Rule, Board, Stone) -> Position = Position::from_board;
const _: fn(&Position) -> Rule = Position::rule;
const _: fn(&Position) -> &Board = Position::board;
const _: fn(&Position) -> BoardSize = Position::size;
const _: fn(&Position) -> Stone = Position::to_move;
const _: fn(&Position) -> Option<Outcome> = Position::outcome;
const _: fn(&Position) -> Vec<(Point, Foul)> = Position::fouls;
const _: fn(&Position, Action) -> Result<(), IllegalMove> = Position::check;
const _: fn(&mut Position, Action) -> Result<(), IllegalMove> = Position::play;
const _: fn(&mut Position, Move) = Position::apply;

implements!(Row: Copy, Debug, Eq);
const _: fn(Point, Point, Direction) -> Row =
    |first, last, direction| Row { first, last, direction };
const _: fn(Row) -> i32 = Row::length;
const _: fn(Row) = |row| yields::<Point>(Row::points(row));
const _: fn(Row, BoardSize) -> [Option<Point>; 2] = Row::ends;

implements!(Rule: Copy, Debug, Default, Eq, Hash, Serde, ValueEnum, Display);
implements!(Rule: FromStr<Err = NotationError>);
const _: &[Rule] = &[Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
const _: &[Rule] = Rule::ALL;
const _: fn(Rule) -> &'static str = Rule::name;
const _: fn(Rule) -> bool = Rule::has_passes;
const _: fn(Rule, Stone) -> bool = Rule::has_fouls_for;
const _: fn(Rule, &Board, Point, Stone) -> Option<Row> = Rule::five;
const _: fn(Rule, &Board, Point, Stone) -> Option<Foul> = Rule::foul;
const fn _rule(rule: Rule, stone: Stone) {
    _ = (rule.name(), rule.has_passes(), rule.has_fouls_for(stone));
}

implements!(Step: Clone, Debug, Eq);
const _: &[Step] = &[Step::Choose];
const _: fn(Option<Stone>, Area) -> Step = |by, area| Step::Place { by, area };
const _: fn(Stone, Vec<Step>) -> Step = |by, alternative| Step::MaySwap { by, alternative };
const _: fn(Stone, RangeInclusive<u8>) -> Step = |by, counts| Step::Declare { by, counts };
const _: fn(Option<u8>) -> Step = Step::Offer;

implements!(Stone: Copy, Debug, Hash, Ord, Serde, Display);
const _: fn(Stone) = |(Stone::Black | Stone::White)| ();
const _: [Stone; 2] = Stone::BOTH;
const _: fn(Stone) -> Stone = Stone::opponent;
const fn _stone(stone: Stone) {
    _ = stone.opponent();
}

implements!(Symmetry: Copy, Debug, Eq);
const _: Symmetry = Symmetry::ROTATE;
const _: Symmetry = Symmetry::MIRROR;
const _: fn() = || yields::<Symmetry>(Symmetry::all());
const _: fn(Symmetry, Point, BoardSize) -> Point = Symmetry::apply;

implements!(TimeControl: Copy, Debug, Default, Eq, Serde, Display);
implements!(TimeControl: FromStr<Err = String>, TryFrom<String, Error = String>);
const _: &[TimeControl] = &[TimeControl::None];
const _: fn(u32) -> TimeControl = |seconds| TimeControl::PerMove { seconds };
const _: fn(u32, u32) -> TimeControl =
    |seconds, increment| TimeControl::PerGame { seconds, increment };
const _: fn(TimeControl) -> Option<Duration> = TimeControl::initial;
const _: fn(TimeControl, Duration) -> Duration = TimeControl::after_turn;
const _: fn(TimeControl) -> String = String::from;

implements!(Winner: Copy, Debug, Eq);
implements!(Winner: From<Option<Stone>>);
const _: fn(Stone) -> Winner = Winner::Side;
const _: fn(Winner) = |(Winner::Side(_) | Winner::Nobody)| ();
const _: fn(Winner) -> &'static str = Winner::code;
const fn _winner(winner: Winner) {
    _ = winner.code();
}

const _: fn(&str) -> Result<Vec<Point>, NotationError> = parse_points;
