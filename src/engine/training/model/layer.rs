//! A square of weights, forward and backward.

use crate::engine::network::lanes::WIDTH;
use crate::engine::training::floats::Floats;
use crate::engine::training::rows::{FIRST_HEAD, HEAD_ROWS, squares};

/// The heads with each square of weights transposed, which is how slopes go back through it.
pub struct Columns(Vec<Floats>);

impl Columns {
    pub fn of(rows: &[Floats]) -> Self {
        let mut columns = rows[FIRST_HEAD..].to_vec();
        for (head, columns) in
            rows[FIRST_HEAD..].chunks(HEAD_ROWS).zip(columns.chunks_mut(HEAD_ROWS))
        {
            for (start, lane) in
                squares().flat_map(|start| (0..WIDTH).map(move |lane| (start, lane)))
            {
                columns[start + lane] = Floats::from_fn(|input| head[start + input].0[lane]);
            }
        }
        Self(columns)
    }
}

/// One head, on the way back.
pub struct Back<'a> {
    pub rows: &'a [Floats],
    columns: &'a [Floats],
    pub slopes: &'a mut [Floats],
}

impl<'a> Back<'a> {
    pub fn new(
        start: usize,
        rows: &'a [Floats],
        columns: &'a Columns,
        slopes: &'a mut [Floats],
    ) -> Self {
        Self {
            rows: &rows[start..],
            columns: &columns.0[start - FIRST_HEAD..],
            slopes: &mut slopes[start..],
        }
    }

    /// Adds a square's slopes, from those of its `output`, and gives those of its input.
    pub fn through_square(&mut self, start: usize, input: &Floats, output: Floats) -> Floats {
        input.spread(output, &mut self.slopes[start..]);
        output.weigh(&self.columns[start..])
    }

    /// The same with a bias.
    pub fn through_layer(&mut self, start: usize, input: &Floats, output: Floats) -> Floats {
        self.slopes[start + WIDTH] += output;
        self.through_square(start, input, output)
    }
}

pub fn apply(layer: &[Floats], input: &Floats) -> Floats {
    input.weigh(layer) + layer[WIDTH]
}
