//! Holds the catalogues in `po/` equal to the strings in the source.

use std::collections::BTreeSet;
use std::path::Path;

/// The first literal of every `gettext` and `ngettext` call below `folder`.
fn source_strings(folder: &Path, found: &mut BTreeSet<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            source_strings(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && !path.ends_with("i18n.rs")
        {
            for call in std::fs::read_to_string(&path).unwrap().split("gettext(").skip(1) {
                let literal = call.trim_start().strip_prefix('"');
                let text = literal
                    .unwrap_or_else(|| panic!("{path:?}: gettext needs a literal"))
                    .split('"')
                    .next()
                    .unwrap();
                assert!(!text.contains('\\'), "{path:?}: no escapes in {text}");
                found.insert(text.to_owned());
            }
        }
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap()).collect()
}

#[test]
fn every_string_is_translated_with_the_same_placeholders() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut wanted = BTreeSet::new();
    source_strings(&root.join("src"), &mut wanted);
    assert!(wanted.contains("Black wins"));
    for language in ["zh_CN", "zh_TW"] {
        let catalogue = polib::po_file::parse(&root.join(format!("po/{language}.po"))).unwrap();
        let mut translated = BTreeSet::new();
        for message in
            catalogue.messages().filter(|message| message.is_translated() && !message.is_fuzzy())
        {
            let text = message.msgstr().unwrap_or_else(|_| &message.msgstr_plural().unwrap()[0]);
            assert_eq!(placeholders(text), placeholders(message.msgid()), "{language}: {text}");
            translated.insert(message.msgid().to_owned());
        }
        assert_eq!(
            wanted.difference(&translated).collect::<Vec<_>>(),
            [""; 0],
            "missing in {language}"
        );
        assert_eq!(
            translated.difference(&wanted).collect::<Vec<_>>(),
            [""; 0],
            "unused in {language}"
        );
    }
}
