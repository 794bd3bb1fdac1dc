//! Joins libraries. A position gets one home in the tree, however it is turned or reached.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::findings::Findings;
use super::indexing::{files_of, first_keys, keys_at, named_rule, read, read_record};
use super::notebook::Notebook;
use super::yixin::{self, Entry, Writer};
use crate::game::{Action, Game, Keys, Move, NodeId, Position, Symmetry};
use crate::record::{self, Format};

/// A new file's bytes, and what the user should be told of it.
pub struct Merged {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

pub(super) fn add_comment(all: &mut String, comment: &str) {
    let comment = comment.trim();
    // A comment that is only a part of a line of another is one of its own.
    if !comment.is_empty() && !format!("\n{all}\n").contains(&format!("\n{comment}\n")) {
        all.extend((!all.is_empty()).then_some('\n'));
        all.push_str(comment);
    }
}

/// In the format that `out` is named for. A source that cannot be read stops it, since its comments would be lost.
pub fn merge(sources: &[PathBuf], out: &Path) -> Result<Merged, String> {
    let at = |path: &Path, cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let format = Format::for_writing(out).filter(|it| matches!(it, Format::Sgf | Format::Lib));
    if format.is_none() && !yixin::is_named(out) {
        return Err(at(out, &"the name must end in .lib, .sgf or .db"));
    }
    let (mut library, mut database, mut warnings) = (None, Writer::default(), Vec::new());
    for source in sources {
        let files = files_of(source).map_err(|error| at(source, &error.kind()))?;
        for path in Some(files)
            .filter(|it| !it.is_empty())
            .ok_or_else(|| at(source, &"it has no record"))?
        {
            let told = match format {
                Some(_) => add_to_library(&path, &mut library),
                None => add_to_database(&path, &mut database),
            };
            warnings
                .extend(told.map_err(|cause| at(&path, &cause))?.iter().map(|it| at(&path, it)));
        }
    }
    let Some(format) = format else { return finish(database, warnings).map_err(|it| at(out, &it)) };
    let game = library.ok_or_else(|| at(out, &"the sources have no record"))?.finish();
    let written = record::write(&[game], format).map_err(|error| at(out, &error))?;
    warnings.extend(written.losses.iter().map(|loss| at(out, &format!("it leaves out {loss}"))));
    Ok(Merged { bytes: written.bytes, warnings })
}

/// The stored analysis and the user's notes, as a Yixin database.
pub fn export(findings: &Path, notebook: &Notebook) -> Result<Merged, String> {
    let (found, mut database) =
        (Findings::open(findings).and_then(|it| it.current()), Writer::default());
    let unread = found.as_ref().err().map(|it| format!("{} is left out: {it}", findings.display()));
    for (position, score, depth) in found.unwrap_or_default() {
        database.add(Entry { value: Some((score, depth)), ..Entry::of(position) });
    }
    for note in notebook.notes() {
        database.add(Entry { comment: note.text.clone(), ..Entry::of(note.position.clone()) });
    }
    finish(database, unread.into_iter().collect())
}

fn finish(database: Writer, mut warnings: Vec<String>) -> Result<Merged, String> {
    let count = database.left_out;
    warnings.extend(
        (count > 0).then(|| {
            format!("{count} positions are left out: a .db knows neither Caro nor passes")
        }),
    );
    Ok(Merged { bytes: database.finish().map_err(|error| error.to_string())?, warnings })
}

fn add_to_database(path: &Path, database: &mut Writer) -> Result<Vec<String>, String> {
    if yixin::is_named(path) {
        return yixin::read(&read(path)?, |entry| database.add(entry)).map(|()| Vec::new());
    }
    let record = read_record(path)?;
    for game in &record.games {
        let mut waiting = vec![(NodeId::ROOT, game.position(NodeId::ROOT))];
        while let Some((node, position)) = waiting.pop() {
            for child in game.children(node) {
                let mut after = position.clone();
                game.advance(&mut after, child);
                waiting.push((child, after));
            }
            let labels = game.labels(node).map(|(point, text)| (point, text.into())).collect();
            let comment = game.notes(node).map(|notes| notes.comment.clone()).unwrap_or_default();
            database.add(Entry { labels, comment, ..Entry::of(position) });
        }
    }
    Ok(record.warnings.iter().map(ToString::to_string).collect())
}

fn add_to_library(path: &Path, library: &mut Option<Library>) -> Result<Vec<String>, String> {
    let (games, mut warnings, format) = if yixin::is_named(path) {
        let (games, warnings) = tree_of_database(path)?;
        (games, warnings, None)
    } else {
        let record = read_record(path)?;
        let warnings = record.warnings.iter().map(ToString::to_string).collect();
        (record.games, warnings, Some(record.format))
    };
    for game in &games {
        let library = library.get_or_insert_with(|| Library::like(game));
        if library.game.size() != game.size() {
            return Err(format!(
                "its board has {} lines, and the others {}",
                game.size(),
                library.game.size()
            ));
        }
        let named = format.map_or(game.stated_rule(), |format| named_rule(game, format));
        if named.is_some_and(|rule| rule != library.game.rule()) {
            warnings.push(format!(
                "its rule is {}, but the merged file's is {}",
                game.rule(),
                library.game.rule()
            ));
        }
        if game.nodes().any(|node| !record::shapes(game, node).is_empty()) {
            warnings.push("its triangles, squares, circles and crosses are left out".into());
        }
        library.add(game);
    }
    warnings.sort();
    warnings.dedup();
    Ok(warnings)
}

/// The positions of its commonest rule and size that a line leads to from the empty board.
fn tree_of_database(path: &Path) -> Result<(Vec<Game>, Vec<String>), String> {
    let (mut entries, mut kinds) = (HashMap::new(), HashMap::new());
    yixin::read(&read(path)?, |entry| {
        let (rule, size) = (entry.position.rule(), entry.position.size());
        kinds.entry((size, rule.to_string())).or_insert((0, rule)).0 += 1;
        entries.insert(Keys::ruled(&entry.position), entry);
    })?;
    let Some(((size, _), (_, rule))) =
        kinds.into_iter().max_by_key(|(kind, (count, _))| (*count, kind.clone()))
    else {
        return Ok(Default::default());
    };
    let (mut game, empty) = (Game::new(rule, size), Position::new(rule, size));
    let root = entries.remove(&Keys::ruled(&empty));
    let mut waiting = vec![(NodeId::ROOT, empty, root)];
    while let Some((node, position, entry)) = waiting.pop() {
        let keys = Keys::of(&position);
        if let Some(entry) = entry {
            let own = Keys::of(&entry.position);
            entry
                .labels
                .iter()
                .for_each(|(at, text)| game.set_label(node, keys.outward(own.inward(*at)), text));
            game.notes_mut(node).comment = entry.comment;
        }
        for point in keys.distinct(&position) {
            if let Some(entry) = entries.remove(&keys.after_stone(point).key_under(rule)) {
                let child = game.add(
                    node,
                    Some(Move { stone: position.to_move(), action: Action::Place(point) }),
                );
                waiting.push((child, position.after(point), Some(entry)));
            }
        }
    }
    let unreached = format!("{} positions that no line leads to are left out", entries.len());
    let warnings = ["a library keeps no values".into()]
        .into_iter()
        .chain((!entries.is_empty()).then_some(unreached));
    Ok((vec![game], warnings.collect()))
}

struct Library {
    game: Game,
    /// Each position's node, and the turn from there to the key's orientation.
    homes: HashMap<u64, (NodeId, Symmetry)>,
    /// Moves' labels are kept as a few texts, as a large library needs.
    texts: Vec<Box<str>>,
    labels: HashMap<NodeId, u32>,
}

impl Library {
    fn like(first: &Game) -> Self {
        let game = Game::new(first.stated_rule(), first.size());
        let keys = first_keys(&game);
        Self {
            game,
            homes: HashMap::from([(keys.key(), (NodeId::ROOT, keys.turn()))]),
            texts: Vec::new(),
            labels: HashMap::new(),
        }
    }

    fn add(&mut self, source: &Game) {
        let empty = Keys::of(&Position::new(source.rule(), source.size()));
        let mut waiting = vec![(NodeId::ROOT, empty)];
        while let Some((node, before)) = waiting.pop() {
            let keys = keys_at(source, node, before);
            self.add_node(source, node, before, keys);
            let first = waiting.len();
            waiting.extend(source.children(node).map(|child| (child, keys)));
            waiting[first..].reverse();
        }
    }

    /// A move that transposes ends its line, and what follows it goes to the position's home.
    fn add_node(&mut self, source: &Game, node: NodeId, before: Keys, keys: Keys) {
        let (size, (parent, turn)) = (source.size(), self.homes[&before.key()]);
        let carry = |point| turn.inverse().apply(before.turn().apply(point, size), size);
        if source.notes(node).is_some_and(|notes| notes.sets_up()) {
            self.set_up(&source.position(node));
        } else if let Some(played) = source.played(node).filter(|it| it.action.is_turn()) {
            let at_home = |child: NodeId| self.game.played(child).and_then(|it| it.action.point());
            let inner = played.action.point().map(|it| before.inward(it));
            let is_same = |&child: &NodeId| {
                at_home(child).map(|it| {
                    before.inward(before.turn().inverse().apply(turn.apply(it, size), size))
                }) == inner
            };
            let known = self
                .game
                .children(parent)
                .filter(|&it| self.game.played(it).is_some())
                .find(is_same);
            let action = played.action.point().map_or(played.action, |it| Action::Place(carry(it)));
            let child =
                known.unwrap_or_else(|| self.game.add(parent, Some(Move { action, ..played })));
            self.homes.entry(keys.key()).or_insert_with(|| {
                // The turn from the source to the library, and on from the library to the key.
                let undo = |it: &Symmetry| {
                    size.points()
                        .take(2)
                        .all(|at| it.apply(carry(at), size) == keys.turn().apply(at, size))
                };
                let onward = Symmetry::all().find(undo).expect("the symmetries are a group");
                (child, onward)
            });
            let label = source.parent(node).and_then(|it| {
                source.labels(it).find(|&(at, _)| Some(at) == played.action.point())
            });
            label.into_iter().for_each(|(_, text)| self.label(child, text));
        }
        self.add_notes(source, node, keys);
    }

    /// A position that was set up hangs from the root.
    fn set_up(&mut self, position: &Position) {
        let keys = Keys::of(position);
        self.homes.entry(keys.key()).or_insert_with(|| {
            let node = self.game.add(NodeId::ROOT, None);
            let notes = self.game.notes_mut(node);
            notes.setup =
                position.board().stones().map(|(point, stone)| (point, Some(stone))).collect();
            notes.to_move = Some(position.to_move());
            (node, keys.turn())
        });
    }

    /// A second label would hide the first, and so joins the comment.
    fn label(&mut self, node: NodeId, text: &str) {
        match self.labels.get(&node).map(|&it| &*self.texts[it as usize]) {
            Some(old) if old == text => {}
            Some(_) => add_comment(&mut self.game.notes_mut(node).comment, &format!("[{text}]")),
            None => {
                let known = self.texts.iter().take(1_000).position(|it| **it == *text);
                self.texts.extend(known.is_none().then(|| text.into()));
                self.labels.insert(node, known.unwrap_or(self.texts.len() - 1) as u32);
            }
        }
    }

    fn add_notes(&mut self, source: &Game, node: NodeId, keys: Keys) {
        let (Some(notes), (home, turn), size) =
            (source.notes(node), self.homes[&keys.key()], source.size())
        else {
            return;
        };
        let is_a_move = |point| {
            source
                .children(node)
                .any(|it| source.played(it).and_then(|it| it.action.point()) == Some(point))
        };
        let own = self.game.notes_mut(home);
        add_comment(&mut own.comment, &notes.comment);
        for (point, text) in notes.labels.iter().filter(|(point, _)| !is_a_move(*point)) {
            let point = turn.inverse().apply(keys.turn().apply(*point, size), size);
            own.labels.extend(
                own.labels.iter().all(|(at, _)| *at != point).then(|| (point, text.clone())),
            );
        }
    }

    fn finish(mut self) -> Game {
        self.game.label_moves(self.texts, self.labels);
        self.game
    }
}
