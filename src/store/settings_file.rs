//! `settings.toml`, which people may edit: one bad line costs only that line, and their
//! comments and unknown keys survive a save.

use toml_edit::{DocumentMut, Item, Value};

use super::Settings;
use super::files::Unusable;
use crate::record::text::plain_char;

const VERSION: i64 = 1;
pub const SIZE_LIMIT: u64 = 64 * 1024;
/// A file with more broken lines than this is not a settings file.
const MOST_REPAIRS: usize = 64;

#[derive(Default)]
pub struct SettingsFile {
    document: DocumentMut,
    /// The keys of lines that could not be read, and are now comments.
    dropped: Vec<String>,
}

impl SettingsFile {
    pub fn parse(text: &str) -> Result<Self, Unusable> {
        let file = Self::repaired(text).ok_or(Unusable::Damaged)?;
        let knows_a_key =
            Settings::default().entries().iter().any(|(key, _)| file.document.contains_key(key));
        match file.document.get("version").map(|version| spelling(version)?.parse::<i64>().ok()) {
            Some(Some(version)) if version > VERSION => Err(Unusable::Newer),
            Some(None) => Err(Unusable::Damaged),
            None if !knows_a_key && !file.dropped.is_empty() => Err(Unusable::Damaged),
            _ => Ok(file),
        }
    }

    /// The settings, and the keys whose values were bad.
    pub fn settings(&self) -> (Settings, Vec<String>) {
        let (mut settings, mut reset) = (Settings::default(), Vec::new());
        for (key, setting) in settings.entries() {
            let is_good = match self.document.get(key) {
                Some(item) => item
                    .as_value()
                    .and_then(|value| setting.read_exactly(value))
                    .or_else(|| setting.read(&spelling(item)?))
                    .is_some(),
                None => !self.dropped.iter().any(|dropped| dropped == key),
            };
            reset.extend((!is_good).then(|| key.to_owned()));
        }
        (settings, reset)
    }

    /// The file's text with `settings` in it.
    pub fn updated(&mut self, settings: &Settings) -> String {
        self.set("version", VERSION.into());
        for (key, setting) in settings.clone().entries() {
            self.set(key, setting.write());
        }
        self.document.to_string()
    }

    fn set(&mut self, key: &str, mut value: Value) {
        if let Some(old) = self.document.get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        self.document[key] = Item::Value(value);
    }

    /// Mends each line that TOML refuses, or else makes it a comment.
    fn repaired(text: &str) -> Option<Self> {
        let mut lines: Vec<String> =
            text.lines().map(|line| tidy_key(&line.replace(char::is_control, " "))).collect();
        let mut dropped = Vec::new();
        for _ in 0..MOST_REPAIRS {
            let text = lines.iter().map(|line| format!("{line}\n")).collect::<String>();
            let fault = match text.parse() {
                Ok(document) => return Some(Self { document, dropped }),
                Err(error) => error.span()?.start,
            };
            let blamed =
                text.bytes().take(fault).filter(|&byte| byte == b'\n').count().min(lines.len() - 1);
            // An unclosed bracket is only noticed on a later line.
            let faulty = lines[..blamed].iter().position(|line| !is_toml(line)).unwrap_or(blamed);
            // TOML blames the second of two equal keys, but the later one is what the person meant.
            let key = key_of(&lines[faulty]);
            let index = lines[..faulty]
                .iter()
                .position(|line| key.is_some() && key_of(line) == key)
                .unwrap_or(faulty);
            lines[index] = mended(&lines[index]).unwrap_or_else(|| {
                dropped.push(key.unwrap_or_default());
                format!("# {}", lines[index])
            });
        }
        None
    }
}

/// A value as trimmed, lower-case text, whatever its TOML type.
fn spelling(item: &Item) -> Option<String> {
    let text = match item.as_value()? {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(truth) => truth.value().to_string(),
        _ => return None,
    };
    Some(text.chars().map(plain_char).collect::<String>().trim().to_lowercase())
}

/// The key and value of a line as a person might type it: `Board-Color ＝ #fff`.
fn split(line: &str) -> Option<(String, String)> {
    let line: String = line.chars().map(plain_char).collect();
    let (key, value) = line.split_once(['=', ':'])?;
    let key = key.trim().to_ascii_lowercase().replace('-', "_").replace("colour", "color");
    let is_word = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_word.then(|| (key, value.trim().to_owned()))
}

fn is_toml(line: &str) -> bool {
    line.parse::<DocumentMut>().is_ok()
}

fn key_of(line: &str) -> Option<String> {
    split(line).map(|(key, _)| key)
}

fn tidy_key(line: &str) -> String {
    match (key_of(line), line.split_once('=')) {
        (Some(key), Some((typed, value))) if !typed.contains(':') => format!("{key} ={value}"),
        _ => line.to_owned(),
    }
}

/// A line that is not TOML, with its value properly quoted.
fn mended(line: &str) -> Option<String> {
    let (key, value) = split(line).filter(|_| !is_toml(line))?;
    let (value, comment) = value.find(" #").map_or((value.as_str(), ""), |at| value.split_at(at));
    Some(format!(
        "{key} = {}{comment}",
        Value::from(value.trim_matches(['"', '\'', ',', ';', ' ']))
    ))
}
