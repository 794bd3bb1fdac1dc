//! `settings.toml`, which people may edit. Each statement is parsed by itself, so that a bad line
//! costs only that line, and their comments and unknown keys survive a save.

use std::fmt;

use toml_edit::{Array, DocumentMut, RawString, Value};

use super::own_file::Unusable;
use crate::record::text::plain_char;

const VERSION: i64 = 1;
pub const SIZE_LIMIT: u64 = 64 * 1024;
/// The most lines that are searched for the end of a value. A longer list is read item by item.
const LONGEST_VALUE: usize = 100;
/// After this many bad lines the search stops, so that a file of junk cannot stall the launch.
const MOST_VAIN_SEARCHES: usize = 32;

/// A value in the settings file. One that is written as an array is a list.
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
    Setting(&'static str, Value),
    /// The pieces of a dotted key, and the whole statement.
    Unknown(Vec<String>, String),
    /// Comments or a blank line.
    Remark(String),
}

impl SettingsFile {
    pub fn parse<S: Entries>(text: &str) -> Result<(Self, S, Vec<BadLine>), Unusable> {
        let (mut settings, mut version) = (S::default(), Version(VERSION));
        let mut reader = Reader { entries: settings.entries(), ..Reader::default() };
        reader.entries.push(("version", &mut version));
        let (file, mut bad) = reader.read(text);
        let is_ours = file.0.iter().any(|part| matches!(part, Part::Setting(..)))
            || bad.iter().any(|line| line.reset.is_some());
        if version.0 > VERSION {
            return Err(Unusable::Newer);
        } else if !is_ours && !bad.is_empty() {
            return Err(Unusable::Damaged);
        }
        for line in &mut bad {
            line.reset = line.reset.filter(|key| file.find(key).is_none());
        }
        Ok((file, settings, bad))
    }

    /// The file's text with `settings` in it.
    pub fn updated(&mut self, settings: &impl Entries) -> String {
        self.set("version", VERSION.into());
        for (key, setting) in settings.clone().entries() {
            self.set(key, setting.write());
        }
        self.0.iter().map(|part| format!("{part}\n")).collect()
    }

    fn find(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|part| matches!(part, Part::Setting(other, _) if *other == key))
    }

    /// Changes a value, and keeps the comments in and beside it.
    fn set(&mut self, key: &'static str, mut value: Value) {
        let Some(at) = self.find(key) else {
            return self.0.push(Part::Setting(key, value));
        };
        let Part::Setting(_, old) = &mut self.0[at] else { return };
        if let (Some(old), Some(new)) = (old.as_array(), value.as_array())
            && old.iter().map(Value::as_str).eq(new.iter().map(Value::as_str))
        {
            return;
        }
        *value.decor_mut() = old.decor().clone();
        let comments = old.as_array().map(comments_in).unwrap_or_default();
        *old = value;
        self.0.splice(at..at, comments);
    }

    /// Of two equal keys the later is what the person meant, so the earlier becomes a comment.
    fn push(&mut self, new: Part) {
        for old in &mut self.0 {
            let clashes = match (&*old, &new) {
                (Part::Setting(a, _), Part::Setting(b, _)) => a == b,
                (Part::Unknown(a, _), Part::Unknown(b, _)) => a.iter().zip(b).all(|(a, b)| a == b),
                _ => false,
            };
            if clashes {
                *old = comment(&old.to_string());
            }
        }
        self.0.push(new);
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Setting(key, value) => write!(f, "{key} = {}", value.to_string().trim()),
            Self::Unknown(_, text) | Self::Remark(text) => f.write_str(text),
        }
    }
}

struct Version(i64);

impl Setting for Version {
    fn write(&self) -> Value {
        self.0.into()
    }

    fn read(&mut self, text: &str) -> Option<()> {
        text.parse().ok().map(|version| self.0 = self.0.max(version))
    }
}

#[derive(Default)]
struct Reader<'a> {
    entries: Vec<(&'static str, &'a mut dyn Setting)>,
    file: SettingsFile,
    bad: Vec<BadLine>,
    /// The entry of the list that loose items belong to.
    list: Option<usize>,
    /// That list still lacks its `]`.
    is_open: bool,
}

impl Reader<'_> {
    fn read(mut self, text: &str) -> (SettingsFile, Vec<BadLine>) {
        let text = text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ");
        let lines: Vec<&str> = text.lines().collect();
        let mut at = 0;
        while at < lines.len() {
            let end = if self.bad.len() < MOST_VAIN_SEARCHES { lines.len() } else { at + 1 };
            at += self.statement(&lines[at..end]).unwrap_or_else(|reset| {
                self.file.0.push(comment(lines[at]));
                self.bad.push(BadLine { number: at + 1, reset });
                1
            });
        }
        (self.file, self.bad)
    }

    /// Takes the statement that `lines` start with, and counts its lines.
    /// An error holds the key that the first line was for.
    fn statement(&mut self, lines: &[&str]) -> Result<usize, Option<&'static str>> {
        let line = lines[0].trim_start_matches(is_space);
        if line.is_empty() || line.starts_with(is(&['#'])) {
            let text = line.strip_prefix('＃').map_or(line.into(), |rest| format!("#{rest}"));
            self.file.0.push(Part::Remark(text));
            return Ok(1);
        }
        let pair = split(line);
        if pair.is_some() && !self.is_open {
            self.list = None;
        }
        let index = |key| self.entries.iter().position(|entry| entry.0 == key);
        match pair.and_then(|(key, value)| Some((index(key)?, value))) {
            Some((index, value)) => {
                self.setting(index, value, lines).ok_or(Some(self.entries[index].0))
            }
            None => self.unknown(lines).or_else(|| self.loose_items(line)).ok_or(None),
        }
    }

    fn setting(&mut self, index: usize, typed: &str, lines: &[&str]) -> Option<usize> {
        let (key, setting) = &mut self.entries[index];
        let is_list = setting.write().is_array();
        self.list = is_list.then_some(index).or(self.list);
        self.is_open = false;
        let parsed = parse_statement(&format!("{key} = {typed}"), &lines[1..])
            .and_then(|(document, count)| Some((document.get(key)?.as_value()?.clone(), count)));
        let (value, count) = parsed.unwrap_or_else(|| (quoted(typed), 1));
        if setting.read_exactly(&value).or_else(|| setting.read(&spelling(&value)?)).is_some() {
            self.file.push(Part::Setting(key, value));
            return Some(count);
        }
        self.is_open = is_list && typed.starts_with(is(&['[']));
        is_list.then(|| self.items(index, typed))?
    }

    fn unknown(&mut self, lines: &[&str]) -> Option<usize> {
        // Within a list, the lines below are that list's.
        let below = if self.is_open { &[] } else { &lines[1..] };
        let (document, count) = parse_statement(lines[0], below)?;
        // A table's header has no value.
        let (keys, _) = document.get_values().pop()?;
        let keys: Vec<String> = keys.iter().map(|key| key.get().into()).collect();
        if self.entries.iter().any(|entry| entry.0 == keys[0]) {
            return None;
        }
        self.file.push(Part::Unknown(keys, lines[..count].join("\n")));
        Some(count)
    }

    /// Once a list has ended, only what is plainly an item or its end still joins it.
    fn loose_items(&mut self, line: &str) -> Option<usize> {
        let belongs = self.is_open || line.starts_with(is(&['"', '\'', ']']));
        self.items(self.list.filter(|_| belongs)?, line)
    }

    /// Adds the good items on one line of a broken list. `None` if some were bad.
    fn items(&mut self, index: usize, typed: &str) -> Option<usize> {
        let (items, remark) = split_comment(typed);
        let items = items.strip_prefix(is(&['['])).unwrap_or(items);
        let closed = items.strip_suffix(is(&[']']));
        let (key, setting) = &mut self.entries[index];
        let mut is_good = true;
        for item in split_items(closed.unwrap_or(items))? {
            let mut longer = setting.write();
            longer.as_array_mut()?.push(item);
            match setting.read_exactly(&longer) {
                Some(()) => self.file.set(key, setting.write()),
                None => is_good = false,
            }
        }
        self.is_open &= !(is_good && closed.is_some());
        if is_good && !remark.is_empty() {
            self.file.0.push(Part::Remark(format!("#{remark}")));
        }
        is_good.then_some(1)
    }
}

/// The TOML statement that starts with `first` and may go on `below`, and its number of lines.
fn parse_statement(first: &str, below: &[&str]) -> Option<(DocumentMut, usize)> {
    let has_any = |line: &str, marks: [&str; 4]| marks.iter().any(|mark| line.contains(mark));
    let may_go_on = first.contains('=') && has_any(first, ["[", "{", "\"\"\"", "'''"]);
    let ends = (1..).zip(below).take(if may_go_on { LONGEST_VALUE } else { 0 });
    let ends = ends.filter(|(_, line)| has_any(line, ["]", "}", "\"\"\"", "'''"]));
    std::iter::once(0).chain(ends.map(|(more, _)| more)).find_map(|more| {
        let text = [&[first], &below[..more]].concat().join("\n");
        Some((text.parse().ok()?, more + 1))
    })
}

/// The key and value of a line as a person might type it: `Board-Colour ＝ #fff`.
fn split(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(is(&['=', ':']))?;
    let key = plain(unquoted(key)).replace('-', "_").replace("colour", "color");
    let is_word = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_word.then(|| (key, value.trim_matches(is_space)))
}

/// A value, and what follows its `#`. With no space before it, a `#` starts a colour.
fn split_comment(typed: &str) -> (&str, &str) {
    let starts_comment = |at: usize| typed[..at].ends_with(is_space);
    let mark = typed.match_indices(is(&['#'])).find(|&(at, _)| starts_comment(at));
    let (value, remark) =
        mark.map_or((typed, ""), |(at, mark)| (&typed[..at], &typed[at + mark.len()..]));
    (value.trim_matches(is_space), remark)
}

/// The values between commas, unless it is unclear where one ends, or they are a `//` comment.
fn split_items(text: &str) -> Option<Vec<Value>> {
    if let Ok(Value::Array(items)) = format!("[{text}]").parse() {
        return Some(items.into_iter().collect());
    }
    let items = text.split(is(&[','])).map(unquoted).filter(|item| !item.is_empty());
    let is_clear = |item: &str| !item.starts_with("//") && !item.contains(is(&['"', '\'']));
    items.map(|item| is_clear(item).then(|| item.into())).collect()
}

/// What is not TOML, as a string.
fn quoted(typed: &str) -> Value {
    let (text, remark) = split_comment(typed);
    let suffix = if remark.is_empty() { String::new() } else { format!(" #{remark}") };
    Value::from(unquoted(text)).decorated("", suffix)
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(is(&['"', '\'', ',', ';', ' ', '\t']))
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

/// Matches `marks` in their full-width forms too.
fn is(marks: &[char]) -> impl Fn(char) -> bool {
    |c| marks.contains(&plain_char(c))
}

fn is_space(c: char) -> bool {
    plain_char(c).is_whitespace()
}

fn comment(text: &str) -> Part {
    Part::Remark(format!("# {}", text.replace('\n', "\n# ")))
}

fn comments_in(list: &Array) -> Vec<Part> {
    let around = list.iter().flat_map(|item| [item.decor().prefix(), item.decor().suffix()]);
    let gaps = around.flatten().chain([list.trailing()]).filter_map(RawString::as_str);
    let lines = gaps.flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| Part::Remark(line.into())).collect()
}
