//! `settings.toml`, which people may edit. TOML parses each statement by itself, so that a bad line
//! costs only that line, and comments and unknown keys survive a save.

use toml_edit::{DocumentMut, Item, Value};

use super::own_file::Unusable;
use crate::record::text::{decode, plain_char};

const VERSION: i64 = 1;
pub const SIZE_LIMIT: u64 = 64 * 1024;
/// These two keep a file of junk from stalling the launch.
const LONGEST_VALUE: usize = 200;
const MOST_BAD_LINES: usize = 256;

/// A value in the settings file.
pub trait Setting {
    fn write(&self) -> Value;

    /// Takes the value that trimmed, lower-case `text` spells, if it spells one.
    fn read(&mut self, text: &str) -> Option<()>;

    /// Takes a value exactly as it was written, for those that hold paths.
    fn read_exactly(&mut self, _value: &Value) -> Option<()> {
        None
    }
}

/// All that the settings file holds.
pub trait Entries: Clone + Default {
    /// Every setting with its key. The keys are a stored format: add to them, never rename.
    fn entries(&mut self) -> Vec<(&'static str, &mut dyn Setting)>;
}

/// A line that was not understood. The next save makes it a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadLine {
    /// Counted from 1.
    pub number: usize,
    /// The setting that it leaves at its default, if any.
    pub reset: Option<&'static str>,
}

#[derive(Default)]
pub struct SettingsFile(Vec<Part>);

enum Part {
    /// A key, and the statement that gives it a value.
    Statement(String, Box<DocumentMut>),
    Remark(String),
}

impl SettingsFile {
    pub fn read<S: Entries>(bytes: &[u8]) -> Result<(Self, S, Vec<BadLine>), Unusable> {
        Self::parse(&decode(bytes))
    }

    pub fn parse<S: Entries>(text: &str) -> Result<(Self, S, Vec<BadLine>), Unusable> {
        let (mut file, mut settings, mut bad) = (Self::default(), S::default(), Vec::new());
        let (mut entries, lines) = (settings.entries(), text.lines().collect::<Vec<_>>());
        let mut at = 0;
        while at < lines.len() {
            if bad.len() > MOST_BAD_LINES {
                return Err(Unusable::Damaged);
            }
            let key = split(lines[at]).map(|(key, _)| key);
            let entry = entries.iter_mut().find(|(own, _)| Some(*own) == key.as_deref());
            let (reset, setting) = entry.map(|(key, setting)| (*key, &mut **setting)).unzip();
            at += file.take(&lines[at..], setting).unwrap_or_else(|| {
                file.0.push(Part::Remark(commented(lines[at])));
                bad.push(BadLine { number: at + 1, reset });
                1
            });
        }
        let is_ours = entries.iter().any(|(key, _)| file.value(key).is_some())
            || bad.iter().any(|line| line.reset.is_some());
        bad.iter_mut()
            .for_each(|line| line.reset = line.reset.filter(|key| file.value(key).is_none()));
        match file.value("version").and_then(|version| spelling(version)?.parse::<i64>().ok()) {
            Some(version) if version > VERSION => Err(Unusable::Newer),
            None if !is_ours && !bad.is_empty() => Err(Unusable::Damaged),
            _ => Ok((file, settings, bad)),
        }
    }

    /// The file's text with `settings` in it.
    pub fn updated(&mut self, settings: &impl Entries) -> String {
        self.set("version", VERSION.into());
        for (key, setting) in settings.clone().entries() {
            self.set(key, setting.write());
        }
        let text = |part: &Part| match part {
            Part::Statement(_, statement) => statement.to_string(),
            Part::Remark(text) => format!("{text}\n"),
        };
        self.0.iter().map(text).collect()
    }

    /// Takes the statement that `lines` start with, and counts its lines. `None` if it is not understood.
    fn take(&mut self, lines: &[&str], setting: Option<&mut (dyn Setting + '_)>) -> Option<usize> {
        let (statement, count) = match setting {
            Some(setting) => read_setting(lines, setting)?,
            None => parse_statement(lines[0], &lines[1..])?,
        };
        let Some((key, item)) = statement.iter().next() else {
            self.0.push(Part::Remark(lines[0].into()));
            return Some(1);
        };
        // A table's header would take in every setting below it.
        let key = item.is_value().then(|| key.to_owned())?;
        // Of two equal keys, the later is what the person meant.
        if let Some(earlier) = self.find(&key)
            && let Part::Statement(_, old) = &self.0[earlier]
        {
            self.0[earlier] = Part::Remark(commented(old.to_string().trim_end()));
        }
        self.0.push(Part::Statement(key, statement.into()));
        Some(count)
    }

    fn find(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|part| matches!(part, Part::Statement(own, _) if own == key))
    }

    fn value(&self, key: &str) -> Option<&Value> {
        let Part::Statement(_, statement) = &self.0[self.find(key)?] else { return None };
        statement[key].as_value()
    }

    /// A comment beside the value stays, and so do those inside a list that has not changed.
    fn set(&mut self, key: &str, mut value: Value) {
        let paths = |value: &Value| -> Vec<Option<String>> {
            let items = value.as_array().into_iter().flatten();
            items.map(|item| item.as_str().map(String::from)).collect()
        };
        match self.value(key) {
            Some(old) if old.is_array() && paths(old) == paths(&value) => return,
            Some(old) => *value.decor_mut() = old.decor().clone(),
            None => self.0.push(Part::Statement(key.into(), Box::default())),
        }
        if let Some(Part::Statement(_, statement)) = self.find(key).map(|at| &mut self.0[at]) {
            statement[key] = Item::Value(value);
        }
    }
}

/// What TOML refuses is taken as a string that lacks its quotes.
fn read_setting(lines: &[&str], setting: &mut dyn Setting) -> Option<(DocumentMut, usize)> {
    let (key, typed) = split(lines[0])?;
    let plain: String = typed.chars().map(plain_char).collect();
    let (value, comment) = plain.split_at(plain.find(" #").unwrap_or(plain.len()));
    let quoted =
        format!("{}{comment}", Value::from(value.trim_matches(['"', '\'', ',', ';', ' '])));
    let mut readings = [typed, &plain, &quoted].into_iter();
    let (statement, count) =
        readings.find_map(|value| parse_statement(&format!("{key} = {value}"), &lines[1..]))?;
    let value = statement[&key].as_value()?;
    setting.read_exactly(value).or_else(|| setting.read(&spelling(value)?))?;
    Some((statement, count))
}

/// The TOML statement that starts with `first` and may go on `below`, and its number of lines.
fn parse_statement(first: &str, below: &[&str]) -> Option<(DocumentMut, usize)> {
    // Only a list, a table or a long string can go on, and only to a line that could end it.
    let has_any = |line: &str, marks: [&str; 4]| marks.iter().any(|mark| line.contains(mark));
    let reach = if has_any(first, ["[", "{", "\"\"\"", "'''"]) { LONGEST_VALUE } else { 0 };
    let ends =
        (1..=reach).zip(below).filter(|(_, line)| has_any(line, ["]", "}", "\"\"\"", "'''"]));
    std::iter::once(0).chain(ends.map(|(more, _)| more)).find_map(|more| {
        let text = [&[first], &below[..more], &[""]].concat().join("\n");
        Some((text.parse().ok()?, more + 1))
    })
}

/// The key and value of a line as a person might type it: `Board-Colour ＝ #fff`.
fn split(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(|c| matches!(plain_char(c), '=' | ':'))?;
    let key = plain(key).trim_matches(['"', '\'']).replace('-', "_").replace("colour", "color");
    Some((key, value.trim()))
}

/// A value as plain text, whatever its TOML type.
fn spelling(value: &Value) -> Option<String> {
    Some(match value {
        Value::String(text) => plain(text.value()),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(truth) => truth.value().to_string(),
        _ => return None,
    })
}

fn plain(text: &str) -> String {
    text.chars().map(plain_char).collect::<String>().trim().to_lowercase()
}

fn commented(text: &str) -> String {
    let lines = text.split('\n').map(|line| format!("# {}", line.replace(char::is_control, " ")));
    lines.collect::<Vec<_>>().join("\n")
}
