//! RenjuNet's database: one XML file whose games refer to players and tournaments by id.
//!
//! Only XML's five own entities and character references are resolved. Declared ones never are.

use std::borrow::Cow;
use std::collections::HashMap;

use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use super::error::excerpt;
use super::line::Line;
use super::reader::Reader;
use super::text::{comment, line_at, shared_name};
use super::{Cause, Further, ReadError, Warning};
use crate::game::{BoardSize, ByStone, NodeId, Rule, Stone, Winner};

/// The ids that a game refers to. They are looked up at the end, since the lists come in any order.
struct References {
    players: ByStone<String>,
    tournament: String,
    rule: String,
    further: [(Further, String); 3],
}

#[derive(Default)]
struct Database {
    players: HashMap<String, String>,
    /// Name and date.
    tournaments: HashMap<String, (String, String)>,
    /// With the name of the opening rule.
    rules: HashMap<String, (Rule, String)>,
    /// For each game that the reader has been given.
    references: Vec<References>,
    /// The game being read, and the text of the element being read.
    open: Option<(Line, References)>,
    text: String,
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.as_ref() == name.as_bytes());
    let Some(found) = found else { return String::new() };
    let raw = String::from_utf8_lossy(&found.value);
    let text = unescape(&raw).unwrap_or(Cow::Borrowed(&raw));
    text.replace('\r', " ")
}

impl Database {
    fn start(&mut self, element: &BytesStart) {
        let get = |name| attribute(element, name);
        self.text.clear();
        match element.name().as_ref() {
            b"player" => {
                _ = self
                    .players
                    .insert(get("id"), shared_name(&format!("{} {}", get("name"), get("surname"))))
            }
            b"tournament" => {
                let date = Some(get("start"))
                    .filter(|start| !start.is_empty())
                    .unwrap_or_else(|| get("year"));
                self.tournaments.insert(get("id"), (shared_name(&get("name")), shared_name(&date)));
            }
            b"rule" => {
                let rule = if get("category") == "2" { Rule::Standard } else { Rule::Renju };
                self.rules.insert(get("id"), (rule, shared_name(&get("name"))));
            }
            b"game" => {
                let players = ByStone { black: get("black"), white: get("white") };
                let further = [
                    (Further::Round, "round"),
                    (Further::Swaps, "swap"),
                    (Further::FifthMoves, "alt"),
                ]
                .map(|(detail, name)| (detail, shared_name(&get(name))));
                self.open = Some((
                    new_game(element),
                    References {
                        players,
                        tournament: get("tournament"),
                        rule: get("rule"),
                        further,
                    },
                ));
            }
            _ => {}
        }
    }

    fn end(&mut self, name: &[u8], reader: &mut Reader) -> Result<(), Cause> {
        match (name, &mut self.open) {
            (b"move", Some((line, _))) => self
                .text
                .split_whitespace()
                .try_for_each(|word| line.place(word.parse().ok(), word, reader))?,
            (b"info", Some((line, _))) => {
                line.game.notes_mut(NodeId::ROOT).comment = comment(self.text.trim())
            }
            (b"game", open) => {
                if let Some((line, references)) = open.take() {
                    reader.add(line.game)?;
                    self.references.push(references);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(self, reader: &mut Reader) {
        for (game, references) in reader.games_mut().iter_mut().zip(self.references) {
            game.info.names = ByStone::from_fn(|stone| {
                self.players.get(&references.players[stone]).cloned().unwrap_or_default()
            });
            (game.info.event, game.info.date) =
                self.tournaments.get(&references.tournament).cloned().unwrap_or_default();
            if let Some((rule, name)) = self.rules.get(&references.rule) {
                game.set_rule(Some(*rule));
                Further::OpeningRule.put(name, game);
            }
            references.further.iter().for_each(|(detail, text)| detail.put(text, game));
        }
    }
}

fn new_game(element: &BytesStart) -> Line {
    let mut line = Line::new(BoardSize::default());
    let winner = match attribute(element, "bresult").as_str() {
        "1" => Some(Winner::Side(Stone::Black)),
        "0" => Some(Winner::Side(Stone::White)),
        "0.5" => Some(Winner::Nobody),
        _ => None,
    };
    line.game.info.result = winner.map_or("", Winner::code).into();
    line
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    let (mut xml, mut database, mut has_skipped) =
        (quick_xml::Reader::from_str(text), Database::default(), false);
    xml.config_mut().expand_empty_elements = true;
    xml.config_mut().allow_dangling_amp = true;
    loop {
        let start = xml.buffer_position() as usize;
        match xml.read_event() {
            Ok(Event::Start(element)) => database.start(&element),
            Ok(Event::Text(part)) => database.text += &String::from_utf8_lossy(&part),
            Ok(Event::CData(part)) => database.text += &String::from_utf8_lossy(&part),
            Ok(Event::GeneralRef(reference)) => database.text += &resolved(&reference),
            Ok(Event::End(element)) if element.name().as_ref() == b"database" => {
                // Files that were joined hold several.
                if !text.get(start..).is_some_and(|rest| rest.contains("<database")) {
                    break;
                }
            }
            Ok(Event::End(element)) => match database.end(element.name().as_ref(), reader) {
                Err(Cause::TooManyMoves) => return Err(Cause::TooManyMoves.into()),
                // One bad game must not cost a hundred thousand good ones.
                Err(cause) => {
                    database.open = None;
                    if !std::mem::replace(&mut has_skipped, true) {
                        reader.warn(Warning::SkippedGame(cause.on_line(line_at(text, start))));
                    }
                }
                Ok(()) => {}
            },
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_))
                if xml.buffer_position() as usize >= text.trim_end().len() =>
            {
                reader.warn(Warning::Truncated);
                break;
            }
            Ok(Event::Eof) | Err(_) => {
                return Err(Cause::Unexpected(excerpt(text.get(start..).unwrap_or_default()))
                    .on_line(line_at(text, start)));
            }
            Ok(_) => {}
        }
    }
    database.finish(reader);
    Ok(())
}

fn resolved(reference: &quick_xml::events::BytesRef) -> String {
    let name = String::from_utf8_lossy(reference);
    let character = reference.resolve_char_ref().ok().flatten().map(String::from);
    character
        .or_else(|| resolve_xml_entity(&name).map(String::from))
        .unwrap_or_else(|| format!("&{name};"))
}
