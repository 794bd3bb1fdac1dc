//! The empty board: shadow, wood, lines, star points and coordinates.

use std::f64::consts::{FRAC_PI_2, PI};

use cairo::Context;

use super::glyph::{disc, text};
use super::{Drawn, Geometry, Look, set_colour, wood};
use crate::settings::Rgb;

const SHADOW_LAYERS: u32 = 5;
/// The least contrast of the grid, so that no choice of colours hides it.
const FAINTEST_LINES: f64 = 1.5;
/// Below this many pixels a cell, a line of one pixel is too heavy.
const SMALL_CELL: i32 = 9;

pub fn draw(cr: &Context, geometry: Geometry, look: Look) -> Drawn {
    slab(cr, geometry, look.palette.board)?;
    let lines = look.palette.lines.readable_on(look.palette.board, FAINTEST_LINES);
    set_colour(cr, lines, grid_opacity(geometry));
    grid(cr, geometry)?;
    // In a thumbnail, star points would pass for stones.
    for star in geometry.size.star_points().into_iter().filter(|_| geometry.cell >= SMALL_CELL) {
        let (x, y) = geometry.centre(star);
        disc(cr, x, y, (f64::from(geometry.cell) * 0.095).max(2.0));
    }
    cr.fill()?;
    if look.coordinates {
        set_colour(
            cr,
            look.palette.lines.mix(look.palette.board, 0.2).readable_on(look.palette.board, 4.5),
            1.0,
        );
        coordinates(cr, geometry)?;
    }
    Ok(())
}

fn grid_opacity(geometry: Geometry) -> f64 {
    if geometry.cell < SMALL_CELL { f64::from(geometry.cell) * 0.06 } else { 1.0 }
}

fn slab(cr: &Context, geometry: Geometry, colour: Rgb) -> Drawn {
    let inset = geometry.inset();
    let (side, radius) = (f64::from(geometry.side) - 2.0 * inset, inset * 1.6);
    // Each layer is only a frame, since the wood covers the middle.
    set_colour(cr, Rgb::BLACK, 0.045);
    for layer in 1..=SHADOW_LAYERS {
        let spread = inset * 0.65 * f64::from(layer) / f64::from(SHADOW_LAYERS);
        rounded_square(cr, inset, inset * 1.35, side, radius);
        cr.set_line_width(2.0 * spread);
        cr.stroke()?;
    }
    rounded_square(cr, inset, inset, side, radius);
    cr.set_source_surface(wood::texture(geometry.side, colour)?, 0.0, 0.0)?;
    cr.fill()?;
    rounded_square(cr, inset + 0.5, inset + 0.5, side - 1.0, radius);
    set_colour(cr, colour.ink(), 0.14);
    cr.set_line_width(1.0);
    cr.stroke()
}

fn rounded_square(cr: &Context, x: f64, y: f64, side: f64, radius: f64) {
    let (near, far) = (radius, side - radius);
    cr.new_sub_path();
    for (quarter, (dx, dy)) in
        [(near, near), (far, near), (far, far), (near, far)].into_iter().enumerate()
    {
        let start = PI + FRAC_PI_2 * quarter as f64;
        cr.arc(x + dx, y + dy, radius, start, start + FRAC_PI_2);
    }
    cr.close_path();
}

fn grid(cr: &Context, geometry: Geometry) -> Drawn {
    let (width, lines) = (geometry.line_width(), geometry.size.lines());
    let start = f64::from(geometry.origin) - (width / 2.0).floor();
    let length = f64::from(geometry.cell * (lines - 1)) + width;
    for line in 0..lines {
        let at = start + f64::from(line * geometry.cell);
        cr.rectangle(at, start, width, length);
        cr.rectangle(start, at, length, width);
    }
    cr.fill()?;
    // The outer line grows outwards, so that the outer cells stay square.
    cr.rectangle(start - width / 2.0, start - width / 2.0, length + width, length + width);
    cr.set_line_width(width);
    cr.stroke()
}

fn coordinates(cr: &Context, geometry: Geometry) -> Drawn {
    let cell = f64::from(geometry.cell);
    let height = (cell * 0.32).max(9.0).min(cell * 0.56).min(f64::from(geometry.side) / 36.0);
    // Midway between the edge of the wood and a stone on the outer line.
    let away = (f64::from(geometry.origin) - geometry.inset() + cell * 0.46) / 2.0;
    for point in geometry.size.points() {
        let (x, y) = geometry.centre(point);
        if point.row() == 0 {
            text(cr, x, y + away, &point.letter().to_ascii_uppercase().to_string(), height, false)?;
        }
        if point.column() == 0 {
            text(cr, x - away, y, &(point.row() + 1).to_string(), height, false)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::BoardSize;

    #[test]
    fn only_a_thumbnails_grid_is_faint() {
        assert!(grid_opacity(Geometry::new(BoardSize::default(), 64, false)) < 0.3);
        assert!(BoardSize::all().all(|size| grid_opacity(Geometry::new(size, 260, true)) == 1.0));
    }
}
