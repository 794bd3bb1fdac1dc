//! The two player cards: stone, name and running score.

use gtk::prelude::*;

use super::seat_editor::SeatEditor;
use crate::game::{ByStone, Stone};
use crate::i18n::{fill, gettext, ngettext};
use crate::session::{LOW_TIME, Match};
use crate::settings::{Palette, Player};
use crate::ui::board::StoneIcon;
use crate::ui::layout::BoardLayout;
use crate::ui::message::{Message, Outbox};
use crate::ui::widgets::{self, caption, column, row};
use crate::ui::words;

pub struct Players {
    pub widget: gtk::Box,
    cards: ByStone<Card>,
}

impl Players {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let cards = ByStone::from_fn(|stone| Card::new(stone, outbox, layout));
        let widget = column(8, &[cards.black.button.upcast_ref(), cards.white.button.upcast_ref()]);
        widget.set_homogeneous(true);
        let orientation = |_: &glib::Binding, is_narrow| {
            Some(if is_narrow { gtk::Orientation::Horizontal } else { gtk::Orientation::Vertical })
        };
        layout
            .bind_property("narrow", &widget, "orientation")
            .transform_to(orientation)
            .sync_create()
            .build();
        Self { widget, cards }
    }

    pub fn show(&self, game: &Match, palette: Palette) {
        Stone::BOTH.into_iter().for_each(|stone| self.cards[stone].show(stone, game, palette));
    }
}

/// The whole card is a button that opens the seat's editor.
struct Card {
    button: gtk::MenuButton,
    icon: StoneIcon,
    name: gtk::Label,
    detail: gtk::Label,
    score: gtk::Label,
    clock: gtk::Label,
    pencil: gtk::Image,
    editor: SeatEditor,
    layout: BoardLayout,
}

impl Card {
    fn new(stone: Stone, outbox: &Outbox, layout: &BoardLayout) -> Self {
        let icon = StoneIcon::new(stone, 30, Palette::default());
        let (name, detail) = (caption(&["heading"]), caption(&["caption", "dim-label"]));
        let pencil = gtk::Image::builder()
            .icon_name("document-edit-symbolic")
            .pixel_size(12)
            .css_classes(["pencil"])
            .build();
        layout.show_when_wide(&pencil);
        let text = column(
            0,
            &[row(6, &[name.upcast_ref(), pencil.upcast_ref()]).upcast_ref(), detail.upcast_ref()],
        );
        text.set_hexpand(true);
        text.set_valign(gtk::Align::Center);
        let score = gtk::Label::builder().css_classes(["score", "numeric"]).build();
        let clock = gtk::Label::new(None);
        // A narrow card has no room for both the stone and a clock, and its text names the colour.
        gtk::ClosureExpression::with_callback(
            [layout.property_expression("narrow"), clock.property_expression("visible")],
            |values| values[1..].iter().any(|value| matches!(value.get::<bool>(), Ok(false))),
        )
        .bind(&icon.widget, "visible", gtk::Widget::NONE);
        let content = row(
            0,
            &[icon.widget.upcast_ref(), text.upcast_ref(), score.upcast_ref(), clock.upcast_ref()],
        );

        content.add_css_class("face");

        let editor = SeatEditor::new(stone, outbox);
        let button = gtk::MenuButton::builder()
            .child(&content)
            .popover(&editor.popover)
            .focus_on_click(false)
            .css_classes(["player"])
            .build();
        // Like every other button here, it leaves the keyboard to the board.
        editor.popover.connect_closed(glib::clone!(
            #[strong]
            outbox,
            move |_| outbox.send(Message::FocusBoard)
        ));
        // The button would centre its content.
        content.parent().inspect(|holder| holder.set_halign(gtk::Align::Fill));
        Self { button, icon, name, detail, score, clock, pencil, editor, layout: layout.clone() }
    }

    fn show(&self, stone: Stone, game: &Match, palette: Palette) {
        let (line, wins) = (game.line(), game.scored_seats()[game.holder(stone)].wins);
        let (name, detail) = words::seat(game, stone);
        self.icon.set_palette(palette);
        self.name.set_label(&name);
        self.score.set_label(&wins.to_string());
        self.editor.show(game, stone);
        let has_turn = line.position().outcome().is_none() && line.actor() == Some(stone);
        let left = game.time_left(stone);
        // A narrow card has room for the colour or the strength, and its stone shows the colour.
        let strength = words::strength(&game.seat(stone).player);
        let brief = strength.filter(|_| self.layout.narrow() && left.is_none());
        self.detail.set_label(brief.as_ref().unwrap_or(&detail));
        self.clock.set_visible(left.is_some());
        self.clock.set_label(&left.map(words::clock).unwrap_or_default());
        let urgency = if left.is_some_and(|left| left < LOW_TIME) {
            "error"
        } else if game.colour_to_act() == Some(stone) {
            "running"
        } else {
            "dim-label"
        };
        self.clock.set_css_classes(&["score", "numeric", urgency]);
        // Beside a clock the score steps back, and shows only once there is one.
        self.score.set_visible(left.is_none() || wins > 0);
        self.score.set_css_classes(if left.is_none() {
            &["score", "numeric"]
        } else {
            &["dim-label", "numeric"]
        });
        self.button.set_css_classes(if has_turn { &["player", "to-move"] } else { &["player"] });
        let spoken = ngettext(
            "{name}, {detail}, {count} win",
            "{name}, {detail}, {count} wins",
            wins as usize,
        );
        widgets::name(
            &self.button,
            &fill(spoken, &[("name", &name), ("detail", &detail), ("count", &wins)]),
        );

        let change = match game.seat(stone).player {
            Player::Human => Some(gettext("Change Name")),
            Player::Computer(_) => Some(gettext("Change Level")),
            Player::Friend => None,
        };
        widgets::set_tip(&self.button, change);
        // A friend's card has nothing to edit, but must not look dimmed.
        self.button.set_can_target(change.is_some());
        self.button.set_can_focus(change.is_some());
        self.pencil.set_opacity(if change.is_some() { 1.0 } else { 0.0 });
    }
}
