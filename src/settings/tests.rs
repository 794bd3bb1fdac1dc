use std::path::PathBuf;

use proptest::prelude::*;

use super::{Rgb, Settings};
use crate::store::SettingsFile;

const SAMPLE: &str = include_str!("../../tests/samples/settings-v1.toml");
const LIST: &str = "engines = [\n  \"/opt/a\", # fast\n  # slow\n  '/opt/B （2）',\n]";

/// The number of each bad line, and the key that it reset.
type Faults = Vec<(usize, Option<&'static str>)>;

fn open(text: &str) -> (SettingsFile, Settings, Faults) {
    let (file, settings, bad) = SettingsFile::parse(text).unwrap();
    (file, settings, bad.iter().map(|line| (line.number, line.reset)).collect())
}

/// Also checks the save that follows: it is TOML, reads the same, and keeps each bad line.
fn read(text: &str) -> (Settings, Faults) {
    let (mut file, settings, faults) = open(text);
    let saved = file.updated(&settings);
    assert!(saved.parse::<toml_edit::DocumentMut>().is_ok(), "{saved}");
    let (mut file, again, faults_again) = open(&saved);
    assert_eq!((&again, faults_again), (&settings, vec![]), "{saved}");
    assert_eq!(file.updated(&again), saved);
    for (number, _) in &faults {
        let line = text.lines().nth(number - 1).unwrap().replace(char::is_control, " ");
        assert!(saved.contains(&format!("# {line}\n")), "{line} in {saved}");
    }
    (settings, faults)
}

fn with_engines() -> Settings {
    Settings {
        engines: ["/opt/a", "/opt/B （2）"].map(PathBuf::from).into(),
        ..Settings::default()
    }
}

#[test]
fn one_bad_value_resets_only_itself() {
    let mut expected = read(SAMPLE).0;
    expected.setup.size = Settings::default().setup.size;
    for bad in ["99", "\"big", "[19]", "", "nineteen", "[", "{", "\"\"\"", "{ a = 1 }"] {
        let text = SAMPLE.replace("size = 19", &format!("size = {bad}"));
        assert_eq!(read(&text), (expected.clone(), vec![(13, Some("size"))]), "{bad}");
    }
}

#[test]
fn settings_read_as_people_type_them() {
    for (clean, typed) in [
        ("size = 19", "Size ＝ １９"),
        ("size = 19", "size = \"19\""),
        ("size = 19", "\"size\" = 19,"),
        ("size = 19", "size = 15\nsize = 19"),
        ("rule = \"renju\"", "rule = “Renju”"),
        ("rule = \"renju\"", "rule: renju  # mine"),
        ("rule = \"renju\"", "rule = \"\"\"\nrenju\"\"\""),
        ("sound = false", "\tsound = No"),
        ("board_color = \"#F9D65B\"", "board-colour = #f9d65b"),
        ("\"engine:/opt/引擎/pbrain-X\"", "engine:/opt/引擎/pbrain-X"),
        ("[\"/opt/引擎/pbrain-X\"]", "［“/opt/引擎/pbrain-X”］"),
    ] {
        assert_eq!(read(&SAMPLE.replace(clean, typed)), read(SAMPLE), "{typed}");
    }
}

#[test]
fn a_list_over_several_lines_outlives_a_repair_below_it() {
    let (settings, faults) = read(&format!("{LIST}\nrule = renju\n"));
    assert_eq!((settings.engines, faults), (with_engines().engines, vec![]));
    assert_eq!(settings.setup.rule, crate::game::Rule::Renju);
}

#[test]
fn a_line_that_is_not_understood_is_named_and_costs_nothing() {
    for stray in ["[game]", "[[game]]", "[size]", "My settings", "size = 99", "size.x = 1", "x = ["]
    {
        for at in [0, 14] {
            let mut lines: Vec<&str> = SAMPLE.lines().collect();
            lines.insert(at, stray);
            assert_eq!(read(&lines.join("\n")), (read(SAMPLE).0, vec![(at + 1, None)]), "{stray}");
        }
    }
}

#[test]
fn a_broken_list_is_named_stays_as_comments_and_costs_no_other_setting() {
    for (list, count) in
        [("[\n'/opt/a'\n'/opt/b'\n]", 4), ("[\n'/opt/a',", 2), ("['/opt/a', 'relative']", 1)]
    {
        let (settings, faults) = read(&format!("engines = {list}\nsound = false\nfuture = [1]"));
        assert_eq!(settings, Settings { sound: false, ..Settings::default() }, "{list}");
        assert_eq!((faults[0], faults.len()), ((1, Some("engines")), count), "{list}");
    }
}

#[test]
fn a_file_of_junk_is_set_aside() {
    let parsed = SettingsFile::parse::<Settings>(&("a = [[]\n".repeat(8000) + LIST));
    assert_eq!(parsed.err(), Some(crate::store::Unusable::Damaged));
}

#[test]
fn comments_and_unknown_keys_survive_a_save() {
    let unknown = "Future-Key = 3\nb = 1\nc = [\n  2,\n]\nnote = '''\nsize = 9\n'''";
    let text = format!("# mine\nsound = true # quiet\n\n{unknown}\n{LIST}\n");
    assert_eq!(read(&text), (with_engines(), vec![]));
    let mut file = open(&text).0;
    let saved = file.updated(&Settings { sound: false, ..with_engines() });
    assert!(saved.starts_with(&text.replace("true", "false")), "{saved}");
    let saved = file.updated(&Settings::default());
    assert!(saved.contains("\nengines = []\n"), "{saved}");
}

#[test]
fn unknown_keys_that_clash_stay_as_comments() {
    let text = "sound = true\n[a]\nx = 1\n[b]\nx = 2\n";
    let saved = open(text).0.updated(&read(text).0);
    assert!(saved.starts_with("sound = true\n# [a]\n# x = 1\n# [b]\nx = 2\n"), "{saved}");
}

/// Puts `stray` at line `at` of a file with lists over several lines and an unquoted value.
fn check_stray(stray: &str, at: usize) {
    let text = format!("{LIST}\nfuture = [\n  1,\n]\n")
        + &SAMPLE.replace("engines =", "# engines =").replace("\"renju\"", "renju");
    let expected = Settings { engines: with_engines().engines, ..open(SAMPLE).1 };
    let mut lines: Vec<&str> = text.lines().collect();
    lines.insert(at, stray);
    let (mut settings, faults) = read(&lines.join("\n"));
    // Inside the list, it is part of that one value, which is then named.
    if (1..5).contains(&at) && (faults.contains(&(1, Some("engines"))) || stray.contains(']')) {
        settings.engines.clone_from(&expected.engines);
    }
    assert_eq!(settings, expected, "{stray:?} at {at}");
}

#[test]
fn no_single_character_costs_a_setting() {
    for stray in ' '..='~' {
        (0..10).for_each(|at| check_stray(&stray.to_string(), at));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(512))]

    #[test]
    fn a_stray_line_never_costs_another_setting(
        stray in r#"[ -~]{0,20}|\PC{0,20}|(x = )?([\[\]{}"'#=,.\\ a]|"""|'''){1,5}"#,
        at in prop_oneof![0..9_usize, 0..=36_usize],
    ) {
        check_stray(&stray, at);
    }

    #[test]
    fn ink_is_readable_on_any_colour(ground: [u8; 3], wanted: [u8; 3]) {
        prop_assert!(Rgb(wanted).readable_on(Rgb(ground), 4.5).contrast(Rgb(ground)) >= 4.5);
    }
}
