use wuziqi::game::*;

use crate::support::*;

fn play_line(game: &mut Game, moves: &str) -> NodeId {
    let moves = parse_points(moves).unwrap().into_iter().zip(Stone::BOTH.into_iter().cycle());
    moves.fold(NodeId::ROOT, |node, (point, stone)| {
        game.play(node, Move { stone, action: Action::Place(point) })
    })
}

fn names(game: &Game, nodes: impl Iterator<Item = NodeId>) -> String {
    nodes.filter_map(|node| game.played(node)).map(|played| played.action.to_string()).collect()
}

#[test]
fn a_different_move_makes_a_variation_that_can_be_promoted() {
    let mut game = Game::new(Rule::Freestyle, size(15));
    play_line(&mut game, "h8i9j10");
    play_line(&mut game, "h8g7");
    let last = play_line(&mut game, "h8h9h10");
    assert_eq!(names(&game, game.nodes()), "h8i9j10g7h9h10");
    game.promote(last);
    assert_eq!(names(&game, game.nodes()), "h8h9h10i9j10g7");
    assert_eq!(game.position(game.line_end(NodeId::ROOT)), position("h8h9h10", Rule::Freestyle));
}

#[test]
fn set_up_stones_make_the_position() {
    let mut game = Game::new(Rule::Renju, size(15));
    let notes = game.notes_mut(NodeId::ROOT);
    notes.setup = vec![(point("h8"), Some(Stone::Black)), (point("h9"), Some(Stone::White))];
    notes.to_move = Some(Stone::White);
    assert_eq!(game.position(NodeId::ROOT), position("h8/h9/w", Rule::Renju));
}

#[test]
fn a_very_deep_tree_needs_no_stack() {
    let mut game = Game::new(Rule::Freestyle, size(15));
    let tip = (0..500_000).fold(NodeId::ROOT, |node, _| game.add(node, None));
    assert_eq!(game.nodes().count(), 500_001);
    assert_eq!(game.path(tip).len(), 500_001);
}
