//! The network between floating point, integers and its file.

use std::io;
use std::path::Path;

use bytemuck::{cast_slice, cast_slice_mut};

use super::about;
use super::model::{Floats, HEAD_ROWS, LAYER_ROWS, ROWS, SHAPE_ROWS, VALUE};
use crate::engine::network::lanes::{Row, WIDTH};
use crate::engine::network::{Network, SIGNAL_BITS, VIEW_BITS, WEIGHT_BITS};

const SIGNATURE: &[u8] = b"wuziqi network 1\n";

/// What one stands for in a row.
pub fn scale(row: usize) -> f32 {
    let bits = match row.checked_sub(SHAPE_ROWS).map(|row| row % HEAD_ROWS) {
        None => VIEW_BITS,
        Some(row) if row == VALUE || is_weights(row) => WEIGHT_BITS,
        Some(_) => SIGNAL_BITS,
    };
    (1 << bits) as f32
}

/// Whether a row of a head holds the weights for one input of a layer.
pub fn is_weights(row: usize) -> bool {
    row < VALUE && row % LAYER_ROWS < WIDTH
}

/// Where a number of the model lies among those of the file, which pairs up a layer's inputs.
fn place(row: usize, lane: usize) -> usize {
    let in_head = row.checked_sub(SHAPE_ROWS).map(|row| row % HEAD_ROWS);
    let after_signature =
        match in_head.filter(|&row| is_weights(row)).map(|row| row % LAYER_ROWS % 2) {
            Some(second) => (row - second) * WIDTH + 2 * lane + second,
            None => row * WIDTH + lane,
        };
    WIDTH + after_signature
}

/// Networks are few and an engine borrows its own for good, so they are never freed.
fn blank() -> &'static mut Network {
    Box::leak(bytemuck::zeroed_box())
}

pub fn quantise(rows: &[Floats]) -> &'static Network {
    let network = blank();
    bytemuck::bytes_of_mut(network)[..SIGNATURE.len()].copy_from_slice(SIGNATURE);
    let numbers: &mut [i16] = cast_slice_mut(std::slice::from_mut(network));
    for (row, floats) in rows.iter().enumerate() {
        for (lane, float) in floats.iter().enumerate() {
            numbers[place(row, lane)] = (float * scale(row)).round() as i16;
        }
    }
    network
}

pub fn floats(network: &Network) -> Vec<Floats> {
    const { assert!(size_of::<Network>() == (ROWS + 1) * size_of::<Row>()) };
    let numbers: &[i16] = cast_slice(std::slice::from_ref(network));
    let float = |row, lane| f32::from(numbers[place(row, lane)]) / scale(row);
    (0..ROWS).map(|row| std::array::from_fn(|lane| float(row, lane))).collect()
}

pub fn load(path: &Path) -> io::Result<&'static Network> {
    let bytes = std::fs::read(path).map_err(about(path))?;
    if bytes.len() != size_of::<Network>() || !bytes.starts_with(SIGNATURE) {
        return Err(about(path)(io::Error::other("this is not a network of this version")));
    }
    let network = blank();
    bytemuck::bytes_of_mut(network).copy_from_slice(&bytes);
    Ok(network)
}
