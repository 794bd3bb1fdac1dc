//! What a session's games and puzzles add to the player's progress.

use super::state::Session;

impl Session {
    pub(super) fn note_progress(&mut self, has_game_ended: bool) {
        let progress = &mut self.progress;
        let is_solving = self.mode.practice().is_some_and(|it| it.first_try.is_some());
        if is_solving && progress.tried > 0 && progress.skills.latest() != Some(progress.skill) {
            progress.skills.add((self.stamp)().date, progress.skill);
        }
        let game = self.mode.play().map(|play| &play.game).filter(|_| has_game_ended);
        let new = game.filter(|game| game.document.name != progress.standing.last_game);
        if let Some((game, (opponent, has_won))) =
            new.and_then(|game| Some((game, game.rated_result()?)))
        {
            progress.standing.count(opponent, has_won, (self.stamp)().date);
            progress.standing.last_game.clone_from(&game.document.name);
        }
    }

    /// The player's rating, if the game on the board is the one that set it.
    pub fn new_rating(&self) -> Option<i32> {
        let (standing, game) = (&self.progress.standing, &self.mode.play()?.game);
        let is_counted = standing.last_game == game.document.name && game.rated_result().is_some();
        standing.games.latest().filter(|_| is_counted)
    }
}
