//! Times a repaint of a large, crowded board.

use std::time::Instant;

use super::{Geometry, Look, Overlay, Painter, Scene, image};
use crate::game::{BoardSize, Position, Rule, Stone};

const SIDE: i32 = 1600;
const STONES: usize = 200;
const REPAINTS: usize = 51;

/// One line with the median time, without and with move numbers.
pub fn repaint_benchmark() -> Result<String, cairo::Error> {
    let size = BoardSize::default();
    let mut scene = Scene::of(&Position::new(Rule::Freestyle, size));
    for (index, point) in size.points().take(STONES).enumerate() {
        scene.board.set(point, Some(Stone::BOTH[index % 2]));
        scene.numbers.insert(point, index + 1);
    }
    let median = |move_numbers: bool| {
        let look = Look { coordinates: true, move_numbers, ..Look::default() };
        let (mut painter, mut times) = (Painter::default(), Vec::new());
        image(SIDE, |cr| {
            for _ in 0..REPAINTS {
                let start = Instant::now();
                painter.paint(
                    cr,
                    Geometry::new(size, SIDE, true),
                    look,
                    &scene,
                    Overlay::default(),
                )?;
                times.push(start.elapsed());
            }
            Ok(())
        })?;
        times.sort();
        Ok::<_, cairo::Error>(times[REPAINTS / 2].as_secs_f64() * 1000.0)
    };
    Ok(format!(
        "repaint at {SIDE}×{SIDE} with {STONES} stones: {:.1} ms, {:.1} ms with move numbers",
        median(false)?,
        median(true)?
    ))
}
