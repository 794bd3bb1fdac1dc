use std::fs;
use std::sync::mpsc;

use proptest::prelude::*;

use super::*;
use crate::game::{Position, Rule};
use crate::i18n::Language;

const SETTINGS: &str = include_str!("../../tests/samples/settings-v1.toml");
const GAME: &str = include_str!("../../tests/samples/current-game-v1.json");

fn home(settings: impl AsRef<[u8]>, game: &str) -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { config: home.path().into(), data: home.path().into() };
    fs::write(folders.settings(), settings).unwrap();
    fs::write(folders.game(), game).unwrap();
    (home, folders)
}

#[test]
fn version_1_files_open_whole_and_save_back_the_same() {
    let (_home, folders) = home(SETTINGS, GAME);
    let (mut store, Loaded { settings, game, notices }) = Store::open(folders.clone());
    assert_eq!(notices, []);
    assert_eq!(
        (settings.language, settings.palette),
        (Some(Language::Traditional), Preset::Golden.palette())
    );
    let saved = game.unwrap();
    assert_eq!(
        saved.game.position(saved.cursor),
        Position::parse("h8h9i9", Rule::Renju, saved.game.size()).unwrap()
    );
    assert_eq!(saved.sitting.seats.black.name, "小明");

    store.save_settings(&settings, |notice| assert_eq!(notice, None));
    store.save_game(saved.clone(), |notice| assert_eq!(notice, None));
    store.flush();
    assert!(fs::read_to_string(folders.settings()).unwrap().starts_with(SETTINGS));
    assert_eq!(SavedGame::parse(&fs::read_to_string(folders.game()).unwrap()), Ok(saved));
}

#[test]
fn unreadable_and_newer_files_are_set_aside() {
    let newer = [
        SETTINGS.replace("version = 1", "version = 2"),
        GAME.replace("\"version\":1", "\"version\":2"),
    ];
    let damaged = ["\u{1}\u{2} not settings".to_owned(), GAME[..100].to_owned()];
    for (texts, is_newer) in [(newer, true), (damaged, false)] {
        let (home, folders) = home(&texts[0], &texts[1]);
        fs::write(home.path().join("settings.toml.kept-1"), "earlier").unwrap();
        let loaded = Store::open(folders).1;
        let kept =
            ["settings.toml.kept-2", "current-game.json.kept-1"].map(|name| home.path().join(name));
        assert_eq!(loaded.notices, kept.clone().map(|path| Notice::SetAside { path, is_newer }));
        assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), texts);
        assert_eq!(loaded.settings, Settings::default());
    }
}

#[test]
fn a_disk_that_cannot_be_written_gives_one_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder = file.path().join("below-a-file");
    let (mut store, loaded) = Store::open(Folders { config: folder.clone(), data: folder });
    let (sender, notices) = mpsc::channel();
    for sender in [sender.clone(), sender] {
        store.save_settings(&loaded.settings, move |notice| sender.send(notice).unwrap());
    }
    assert_eq!(loaded.notices.len() + notices.iter().flatten().count(), 1);
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn ink_is_readable_on_any_colour(ground: [u8; 3], wanted: [u8; 3]) {
        prop_assert!(Rgb(wanted).readable_on(Rgb(ground), 4.5).contrast(Rgb(ground)) >= 4.5);
    }
}

#[test]
fn my_games_lists_damaged_files_too_and_deleting_can_be_undone() {
    let (_home, folders) = home(SETTINGS, GAME);
    let library = Store::open(folders).0.library();
    fs::create_dir(&library.0).unwrap();
    fs::write(library.path("1.sgf"), include_str!("../../tests/samples/kept-game-v1.sgf")).unwrap();
    fs::write(library.path("2.sgf"), "(;B[?").unwrap();
    fs::write(library.path("3.sgf"), "garbage").unwrap();
    library.delete("1.sgf").unwrap();
    library.undelete("1.sgf").unwrap();
    library.delete("2.sgf").unwrap();
    let kept = library.list();
    assert_eq!(
        kept.iter().map(|kept| (kept.name.as_str(), kept.game.is_ok())).collect::<Vec<_>>(),
        [("3.sgf", false), ("1.sgf", true)]
    );
    let results = results_by_level(kept.iter().filter_map(|kept| kept.game.as_deref().ok()));
    assert_eq!(results[&"level:4".parse().unwrap()], Results { lost: 1, ..Results::default() });
}

#[test]
fn saving_asks_before_it_loses_anything_and_keeps_a_collection() {
    use crate::record::{Format, Hints, Loss, read, read_file};
    let folder = tempfile::tempdir().unwrap();
    let [sgf, pos] = ["a.sgf", "a.pos"].map(|name| folder.path().join(name));
    fs::write(&sgf, "(;B[aa])(;B[bb])(;B[").unwrap();
    let game = read(b"(;B[hh]C[x])", &Hints::default()).unwrap().games.remove(0);
    let origin = Origin {
        path: sgf.clone(),
        format: Format::Sgf,
        encoding: None,
        member: Some(fingerprint(&read(b"(;B[bb])", &Hints::default()).unwrap().games[0])),
        is_partial: true,
    };
    assert_eq!(
        save_file(&game, Some(&origin), &pos, false),
        Err(Unsaved::WouldLose(vec![Loss::Comments]))
    );
    assert_eq!(save_file(&game, Some(&origin), &sgf, false), Err(Unsaved::WouldReplacePartial));
    assert!(!pos.exists());
    fs::write(&sgf, "(;B[cc])(;B[aa])(;B[bb])").unwrap();
    save_file(&game, Some(&origin), &sgf, true).unwrap();
    let firsts: Vec<String> = read_file(&sgf, &Hints::default())
        .unwrap()
        .games
        .iter()
        .flat_map(Game::main_line)
        .map(|played| played.action.to_string())
        .collect();
    assert_eq!(firsts, ["c13", "a15", "h8"]);
}
