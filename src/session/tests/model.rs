//! What a player is owed, in plain terms. A game is known by its date, and is a set of facts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::rig::*;
use crate::document::Document;
use crate::game::{Game, TimeControl};
use crate::record::{self, Hints, own};

/// Every move by its path, every set-up stone and every comment of one version of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub game: String,
    facts: BTreeSet<String>,
}

impl Version {
    pub fn of(game: &Game) -> Self {
        let (mut facts, mut nodes) = (BTreeSet::new(), vec![(NodeId::ROOT, String::new())]);
        while let Some((node, path)) = nodes.pop() {
            let notes = game.notes(node).cloned().unwrap_or_default();
            facts.extend(notes.setup.iter().map(|stone| format!("{path} {stone:?}")));
            facts
                .extend((!notes.comment.is_empty()).then(|| format!("{path} “{}”", notes.comment)));
            let step =
                |child| game.played(child).map_or("-".into(), |played| played.action.to_string());
            nodes.extend(
                game.children(node).map(|child| (child, format!("{path} {}", step(child)))),
            );
            facts.extend((node != NodeId::ROOT).then_some(path));
        }
        Self { game: game.info.date.clone(), facts }
    }

    pub fn all_in(bytes: &[u8]) -> Vec<Self> {
        record::read(bytes, &Hints::default()).unwrap().games.iter().map(Self::of).collect()
    }

    fn is_within(&self, other: &Self) -> bool {
        self.facts.is_empty() || self.game == other.game && self.facts.is_subset(&other.facts)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Promises {
    /// Each of these must be somewhere.
    versions: Vec<Version>,
    /// By a game's name: the most seconds that its two clocks can show together.
    seconds: BTreeMap<String, u64>,
    helped: BTreeSet<String>,
    /// The names that were deleted, and their games.
    deleted: BTreeMap<String, String>,
}

impl Promises {
    fn owe(&mut self, version: Version) {
        if !self.versions.iter().any(|other| version.is_within(other)) {
            self.versions.retain(|other| !other.is_within(&version));
            self.versions.push(version);
        }
    }
}

#[derive(Default)]
pub struct Model {
    live: Promises,
    /// What must outlast a kill: all that was shown with no word of a failed save.
    durable: Promises,
    /// How many files each game may have in My Games.
    allowed: BTreeMap<String, usize>,
    /// Each of the user's own records, as it was when it was opened or last saved.
    opened: BTreeMap<String, Version>,
    /// What is on the clipboard, or was removed or replaced on purpose, need be nowhere else.
    given_up: Vec<Version>,
    /// Each file as it was last parsed.
    parsed: BTreeMap<PathBuf, (Vec<u8>, Vec<Version>)>,
}

impl Model {
    fn both(&mut self, change: impl Fn(&mut Promises)) {
        change(&mut self.live);
        change(&mut self.durable);
    }

    /// The user has removed what `after` lacks.
    pub fn removed(&mut self, before: &Version, after: &Version) {
        self.both(|promises| {
            for version in promises.versions.iter_mut().filter(|it| it.game == before.game) {
                version
                    .facts
                    .retain(|fact| !before.facts.contains(fact) || after.facts.contains(fact));
            }
        });
    }

    /// The user asks to replace the version that this record last read or wrote, and no other.
    pub fn saves(&mut self, name: &str, version: Version) {
        self.given_up.extend(self.opened.get_mut(name).map(|old| std::mem::replace(old, version)));
    }

    pub fn pasted(&mut self, text: &str) {
        self.given_up.extend(Version::all_in(text.as_bytes()));
    }

    pub fn found_on_disk(&mut self, version: Version) {
        self.both(|promises| promises.owe(version.clone()));
    }

    /// Their version may be kept beside ours, and so may their file, which is known by its `first` game.
    pub fn written_outside(&mut self, version: Version, first: &str) {
        for game in BTreeSet::from([version.game.as_str(), first]) {
            *self.allowed.entry(game.into()).or_insert(1) += 1;
        }
        self.found_on_disk(version);
    }

    pub fn removed_outside(&mut self, path: &Path, versions: &[Version]) {
        self.given_up.extend_from_slice(versions);
        self.renamed(&name_of(path));
    }

    /// Each time that a record is opened, its edits may get a file in My Games.
    fn note_openings(&mut self, rig: &Rig) {
        for document in rig.documents().filter(|it| it.origin.is_some() && !it.is_kept()) {
            if !self.opened.contains_key(&document.name) {
                self.opened.insert(document.name.clone(), Version::of(document.line.game()));
                // Only the records under /home have no file in My Games to begin with.
                let game = document.line.game().info.date.clone();
                let first =
                    usize::from(!["one", "large", "first", "second"].contains(&game.as_str()));
                *self.allowed.entry(game).or_insert(first) += 1;
            }
        }
    }

    pub fn forgive(&mut self, game: &str) {
        self.both(|promises| promises.versions.retain(|version| version.game != game));
    }

    /// From now on, the name is another version's.
    pub fn renamed(&mut self, name: &str) {
        self.both(|promises| {
            promises.seconds.remove(name);
            promises.helped.remove(name);
        });
    }

    pub fn deleted(&mut self, name: &str, game: &str) {
        self.forgive(game);
        self.live.deleted.insert(name.into(), game.into());
    }

    pub fn brought_back(&mut self, name: &str, version: Option<Version>) {
        self.both(|promises| _ = promises.deleted.remove(name));
        version.into_iter().for_each(|version| self.live.owe(version));
    }

    pub fn killed(&mut self) {
        self.live = self.durable.clone();
    }

    /// The stored game is older than My Games. If each has edits that the other lacks, both are kept.
    pub fn launched_from_behind(&mut self, rig: &Rig) {
        for document in rig.documents().filter(|it| it.is_only_here() || it.is_unfiled()) {
            *self.allowed.entry(document.line.game().info.date.clone()).or_insert(1) += 1;
        }
    }

    /// The program ended without asking, so all that it showed is owed.
    pub fn ended(&mut self) {
        self.durable.versions.clone_from(&self.live.versions);
        self.durable.deleted.clone_from(&self.live.deleted);
        self.killed();
    }

    /// Holds the session and the disk to every promise, and then notes what the window would show.
    pub fn check(&mut self, rig: &Rig, events: &[Event]) {
        self.read_disk(rig);
        self.note_openings(rig);
        self.check_clocks(rig, events);
        self.check_helped(rig);
        self.check_nothing_is_lost(rig);
        self.check_my_games(rig);
        let is_owed =
            |it: &&Document| it.is_kept() || it.is_modified() && rig.mode().study().is_some();
        if let Some(document) = rig.mode().document().filter(is_owed) {
            self.live.owe(Version::of(document.line.game()));
        }
        if !rig.is_saving() && rig.fault().is_none() {
            self.durable = self.live.clone();
        }
    }

    fn read_disk(&mut self, rig: &Rig) {
        let files = rig.disk.files.borrow();
        self.parsed.retain(|path, (bytes, _)| files.get(path) == Some(bytes));
        for (path, bytes) in
            files.iter().filter(|(path, _)| path.extension() == Some("sgf".as_ref()))
        {
            self.parsed
                .entry(path.clone())
                .or_insert_with(|| (bytes.clone(), Version::all_in(bytes)));
        }
    }

    fn check_nothing_is_lost(&self, rig: &Rig) {
        let held: Vec<_> =
            rig.documents().map(|document| Version::of(document.line.game())).collect();
        let trash = rig.snapshot().trash;
        let is_coming_back = |path: &Path| trash.get(&name_of(path)) == Some(&false);
        let files = self
            .parsed
            .iter()
            .filter(|(path, _)| !path.starts_with(kept_path(".deleted")) || is_coming_back(path));
        let all =
            || files.clone().flat_map(|(_, (_, games))| games).chain(&held).chain(&self.given_up);
        for owed in self.live.versions.iter().filter(|owed| !owed.facts.is_empty()) {
            assert!(all().any(|version| owed.is_within(version)), "lost: {owed:?}");
        }
    }

    fn check_my_games(&self, rig: &Rig) {
        let names: Vec<&String> = rig.documents().map(|document| &document.name).collect();
        assert_eq!(names.len(), BTreeSet::from_iter(&names).len(), "two owners: {names:?}");
        assert!(
            names.iter().all(|name| !self.live.deleted.contains_key(*name)),
            "deleted, but back"
        );
        let (trash, mut counts) = (rig.snapshot().trash, BTreeMap::<&String, usize>::new());
        for (path, (_, games)) in
            self.parsed.iter().filter(|(path, _)| path.parent() == Some(MY_GAMES.as_ref()))
        {
            match self.live.deleted.contains_key(&name_of(path)) {
                true => assert_eq!(trash.get(&name_of(path)), Some(&true), "deleted, but back"),
                false => *counts.entry(&games[0].game).or_default() += 1,
            }
        }
        for (game, count) in counts {
            let deleted = self.live.deleted.values().filter(|other| *other == game).count();
            let most = self.allowed.get(game).copied().unwrap_or(0).max(1);
            assert!(
                count + deleted <= most,
                "duplicated: {game} has {count} files, and {deleted} deleted"
            );
        }
    }

    fn check_helped(&mut self, rig: &Rig) {
        for document in rig.documents().filter(|document| document.is_kept()) {
            match own::is_helped(document.line.game()) {
                true => _ = self.live.helped.insert(document.name.clone()),
                false => {
                    assert!(!self.live.helped.contains(&document.name), "the helped mark has gone")
                }
            }
        }
    }

    /// A clock gains only by a move's increment, and when a loss on time is taken back.
    fn check_clocks(&mut self, rig: &Rig, events: &[Event]) {
        let Some(Play { game, .. }) = rig.mode().play() else { return };
        let TimeControl::PerGame { increment, .. } = game.control() else { return };
        let left = Stone::BOTH
            .map(|stone| game.time_left(stone).unwrap().as_millis().div_ceil(1000) as u64);
        let (name, total) = (rig.name(), left[0] + left[1]);
        let moves = events.iter().filter(|event| matches!(event, Event::Played(_))).count() as u64;
        if let Some(before) = self.live.seconds.insert(name.clone(), total) {
            assert!(
                total <= before + moves * u64::from(increment),
                "a clock has gained: {before}, {total}"
            );
        }
        self.durable.seconds.entry(name.clone()).and_modify(|most| *most = total.max(*most));
        if left.contains(&0) {
            self.both(|promises| _ = promises.seconds.remove(&name));
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into()
}
