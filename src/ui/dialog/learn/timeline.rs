//! A figure over time, as a line between its first and last dates.

use gtk::prelude::*;

use crate::coach::Timeline;
use crate::i18n::{fill, gettext};
use crate::ui::paint::{Drawn, disc};
use crate::ui::widgets::{caption, column, row};
use crate::ui::words;

const INSET: f64 = 5.0;
/// The ends of the scale are multiples of this.
const ROUND: i32 = 100;

pub fn timeline(Timeline(entries): &Timeline) -> gtk::Box {
    let values: Vec<i32> = entries.iter().map(|entry| entry.1.clamp(0, 9_000)).collect();
    let low = values.iter().min().map_or(0, |it| it / ROUND * ROUND);
    let high = values.iter().max().map_or(0, |it| it / ROUND * ROUND) + ROUND;
    let [first, last] = [entries.first(), entries.last()].map(|it| it.cloned().unwrap_or_default());
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Img)
        .css_classes(["timeline"])
        .hexpand(true)
        .build();
    let [from, to] = [&first.0, &last.0].map(|date| words::plain(date));
    let spoken = fill(
        gettext("From {first} on {from} to {last} on {to}"),
        &[("first", &first.1), ("from", &from), ("last", &last.1), ("to", &to)],
    );
    area.update_property(&[gtk::accessible::Property::Label(&spoken)]);
    let shares: Vec<f64> =
        values.iter().map(|it| f64::from(it - low) / f64::from(high - low)).collect();
    area.set_draw_func(move |area, cr, width, height| {
        _ = draw(cr, &shares, area.style_context().color(), (width.into(), height.into()));
    });
    let scale = ends(column(0, &[]), [high.to_string(), low.to_string()]);
    let plot = column(2, &[area.upcast_ref(), ends(row(0, &[]), [from, to]).upcast_ref()]);
    scale.set_margin_bottom(14);
    let both = row(6, &[scale.upcast_ref(), plot.upcast_ref()]);
    both.set_vexpand(false);
    both
}

/// Two captions, at the two ends of `axis`.
fn ends(axis: gtk::Box, texts: [String; 2]) -> gtk::Box {
    let is_across = axis.orientation() == gtk::Orientation::Horizontal;
    for (text, end) in texts.iter().zip([gtk::Align::Start, gtk::Align::End]) {
        let label = caption(&["caption", "dim-label", "numeric"]);
        label.set_label(text);
        match is_across {
            true => label.set_properties(&[("hexpand", &true), ("halign", &end)]),
            false => label.set_properties(&[("vexpand", &true), ("valign", &end)]),
        }
        axis.append(&label);
    }
    axis
}

fn draw(
    cr: &cairo::Context,
    shares: &[f64],
    colour: gtk::gdk::RGBA,
    (width, height): (f64, f64),
) -> Drawn {
    let paint = |alpha| {
        cr.set_source_rgba(colour.red().into(), colour.green().into(), colour.blue().into(), alpha)
    };
    let step = (width - 2.0 * INSET) / (shares.len().max(2) - 1) as f64;
    let place = |(index, share): (usize, &f64)| {
        (
            width - INSET - step * (shares.len() - 1 - index) as f64,
            INSET + (height - 2.0 * INSET) * (1.0 - share),
        )
    };
    paint(0.08);
    cr.paint()?;
    shares.iter().enumerate().map(place).for_each(|(x, y)| cr.line_to(x, y));
    paint(1.0);
    cr.set_line_join(cairo::LineJoin::Round);
    cr.stroke()?;
    shares
        .iter()
        .enumerate()
        .next_back()
        .map(place)
        .into_iter()
        .for_each(|(x, y)| disc(cr, x, y, 4.0));
    cr.fill()
}
