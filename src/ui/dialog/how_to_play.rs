//! The rules in a few lines each, with diagrams.

use adw::prelude::*;

use super::frame::sheet;
use crate::game::{Position, Rule};
use crate::i18n::gettext;
use crate::settings::Palette;
use crate::ui::board::diagram;
use crate::ui::paint::{Look, Mark, Scene};
use crate::ui::widgets::{column, paragraph, row};
use crate::ui::words;

const DIAGRAM_LINES: i64 = 7;
const DIAGRAM_PIXELS: i32 = 132;

/// A diagram's win or foul is found by the rules, so it cannot disagree with them.
struct Lesson {
    title: &'static str,
    text: &'static str,
    rule: Rule,
    stones: &'static str,
}

impl Lesson {
    fn position(&self) -> Option<Position> {
        Position::parse(self.stones, self.rule, DIAGRAM_LINES.try_into().ok()?).ok()
    }
}

fn chapters() -> [(&'static str, Vec<Lesson>); 3] {
    let lesson = |title, text, rule, stones| Lesson { title, text, rule, stones };
    let of_rule = |rule, stones| lesson(words::rule(rule), words::rule_summary(rule), rule, stones);
    let basics = vec![
        lesson(
            gettext("Five in a Row"),
            gettext(
                "Black moves first. Take turns placing a stone where lines cross. The first to make five across, down or diagonally wins. A full board is a draw.",
            ),
            Rule::Freestyle,
            "b2c3d4e5f6/c4d3e4d5/w",
        ),
        lesson(
            gettext("Open Three"),
            gettext(
                "Three with both ends free can become an open four, which cannot be stopped. Block it at once.",
            ),
            Rule::Freestyle,
            "c4d4e4/d5e3/w",
        ),
        lesson(
            gettext("Four-Three"),
            gettext(
                "Make a four and an open three with one stone. Your opponent can only block one of them.",
            ),
            Rule::Freestyle,
            "b3c3d3e3e4e5/a3c5d4d2f2/w",
        ),
    ];
    let rules = vec![
        of_rule(Rule::Freestyle, "a4b4c4d4e4f4/b5c3d5e3f5/w"),
        of_rule(Rule::Standard, "a4b4c4d4e4f4/b5c3d5e3f5/w"),
        of_rule(Rule::Caro, "b4c4d4e4f4/a4g4c5e3/w"),
        of_rule(Rule::CaroVn, "a4b4c4d4e4f4/g4c5d3e5f3/w"),
        lesson(
            words::rule(Rule::Renju),
            gettext(
                "Black needs exactly five and has three fouls. White has none, and also wins with six or more. After three moves you may pass; two passes in a row draw.",
            ),
            Rule::Renju,
            "b5c3d5e3f5c6/a4b4c4d4e4f4/b",
        ),
    ];
    let fouls = vec![
        lesson(
            gettext("Double-Three"),
            gettext(
                "One stone makes two open threes. A three counts only if Black could legally make it an open four.",
            ),
            Rule::Renju,
            "c3d3e4e5/c5d6/b",
        ),
        lesson(
            gettext("Double-Four"),
            gettext("One stone makes two fours, even on the same line."),
            Rule::Renju,
            "b3c3d3e4e5e6/a3e7c5/b",
        ),
        lesson(
            gettext("Overline"),
            gettext(
                "One stone makes six or more in a row. A move that makes exactly five always wins, whatever else it makes.",
            ),
            Rule::Renju,
            "a4b4c4e4f4/b5c3e5f3/b",
        ),
    ];
    [
        (gettext("The Game"), basics),
        (gettext("The Rules"), rules),
        (gettext("Black’s Fouls in Renju"), fouls),
    ]
}

pub fn how_to_play(parent: &gtk::Window, palette: Palette) -> gtk::Window {
    let page = adw::PreferencesPage::new();
    for (title, lessons) in chapters() {
        let group = adw::PreferencesGroup::builder().title(title).build();
        lessons
            .iter()
            .filter_map(|lesson| lesson_row(lesson, palette))
            .for_each(|row| group.add(&row));
        page.add(&group);
    }
    sheet(parent, gettext("How to Play"), &page)
}

fn lesson_row(lesson: &Lesson, palette: Palette) -> Option<adw::PreferencesRow> {
    let position = lesson.position()?;
    let mut scene = Scene::of(&position);
    scene.marks.extend(position.fouls().into_iter().map(|(point, foul)| (point, Mark::Foul(foul))));
    let picture = diagram(scene, Look { palette, ..Look::default() }, DIAGRAM_PIXELS, lesson.title);
    let text = column(
        4,
        &[
            paragraph(lesson.title, &["heading"]).upcast_ref(),
            paragraph(lesson.text, &[]).upcast_ref(),
        ],
    );
    text.set_valign(gtk::Align::Center);
    text.set_hexpand(true);
    let content = row(12, &[picture.upcast_ref(), text.upcast_ref()]);
    content.add_css_class("lesson");
    let row = adw::PreferencesRow::builder().child(&content).activatable(false).build();
    row.update_property(&[
        gtk::accessible::Property::Label(lesson.title),
        gtk::accessible::Property::Description(lesson.text),
    ]);
    Some(row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Foul;

    #[test]
    fn diagrams_show_what_their_lessons_say() {
        let [_, rules, fouls] = chapters().map(|(_, lessons)| {
            lessons.iter().map(|lesson| lesson.position().unwrap()).collect::<Vec<_>>()
        });
        assert_eq!(
            rules.iter().map(|position| position.outcome().is_some()).collect::<Vec<_>>(),
            [true, false, false, true, true]
        );
        let marked: Vec<Foul> =
            fouls.iter().flat_map(Position::fouls).map(|(_, foul)| foul).collect();
        assert_eq!(marked, [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline]);
    }
}
