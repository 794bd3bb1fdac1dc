//! The course: its text from `data/lessons.toml`, and its positions from `data/lessons.tsv`.

mod answer;
mod mine;
mod need;

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Exercise, Explanation, Goal, Theme, Topic};
use crate::game::{Point, Position, Rule, parse_points};
use crate::i18n::translated;
pub use answer::Answer;
pub use mine::mine_lessons;
use need::Need;

#[derive(Deserialize)]
struct Course {
    chapter: Vec<Chapter>,
}

#[derive(Deserialize)]
struct Chapter {
    title: String,
    lesson: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is stored under it.
    pub id: String,
    title: String,
    text: String,
    ask: String,
    miss: String,
    /// The puzzles, and the mistakes, that it is about.
    pub theme: Option<Theme>,
    pub answer: Answer,
    #[serde(default)]
    rule: Rule,
    #[serde(default)]
    needs: Vec<Need>,
    /// Positions that were composed and not mined, each after its board's size.
    #[serde(default)]
    given: Vec<String>,
    /// The words that no earlier lesson may use.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code))]
    pub(super) teaches: Vec<String>,
    #[serde(skip)]
    chapter: String,
    /// The example, and then the positions to try.
    #[serde(skip)]
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub position: Position,
    /// The first moves that the lesson's text describes. Never empty.
    pub accepted: Vec<Point>,
    /// How it goes, from one of them.
    pub line: Vec<Point>,
}

impl Lesson {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let course: Course =
                toml_edit::de::from_str(include_str!("../../../data/lessons.toml"))
                    .expect("a test reads the course");
            let placed =
                |Chapter { title, lesson }| lesson.into_iter().map(move |it| it.placed(&title));
            course.chapter.into_iter().flat_map(placed).collect()
        });
        &ALL
    }

    /// The index of the lesson that teaches a theme.
    pub fn on(theme: Theme) -> Option<usize> {
        Self::all().iter().position(|lesson| lesson.theme == Some(theme))
    }

    fn placed(self, chapter: &str) -> Self {
        let rows = include_str!("../../../data/lessons.tsv").lines();
        let own = rows.filter_map(|row| row.strip_prefix(&self.id)?.strip_prefix('\t'));
        Self {
            chapter: chapter.into(),
            parts: own.filter_map(|row| self.part(row)).collect(),
            ..self
        }
    }

    fn part(&self, row: &str) -> Option<Part> {
        let [position, accepted, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Part {
            position: self.position(position)?,
            accepted: parse_points(accepted).ok()?,
            line: parse_points(line).ok()?,
        })
    }

    fn position(&self, text: &str) -> Option<Position> {
        let (size, stones) = text.split_once(' ')?;
        Position::parse(stones, self.rule, size.parse().ok()?).ok()
    }

    pub fn chapter(&'static self) -> &'static str {
        translated(&self.chapter)
    }

    pub fn title(&'static self) -> &'static str {
        translated(&self.title)
    }

    pub fn text(&'static self) -> &'static str {
        translated(&self.text)
    }

    pub fn ask(&'static self) -> &'static str {
        translated(&self.ask)
    }

    /// What is said of a first move that the text does not describe.
    pub fn miss(&'static self) -> &'static str {
        translated(&self.miss)
    }

    pub fn exercise(&self, part: &Part) -> Exercise {
        Exercise {
            position: part.position.clone(),
            goal: self.answer.goal(),
            solution: if self.answer.goal() == Goal::Point {
                part.accepted[0]
            } else {
                part.line[0]
            },
            theme: self.theme,
        }
    }
}

impl Part {
    pub fn example(&self) -> Explanation {
        Explanation { topic: Topic::Example, from: self.position.clone(), line: self.line.clone() }
    }
}
