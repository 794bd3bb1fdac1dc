//! The network between floating point, integers and its file.

use std::io;
use std::path::Path;

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::about;
use super::floats::Floats;
use super::rows::{KNEE, Purpose, ROWS, layer_input};
use crate::engine::network::Network;
use crate::engine::network::lanes::WIDTH;
use crate::engine::network::v1::NetworkV1;

const SIGNATURE_V1: &[u8] = b"wuziqi network 1\n";

/// Where the numbers of a row lie among those of the file, which pairs up a layer's inputs.
fn places(row: usize) -> impl Iterator<Item = usize> {
    let input = match Purpose::of(row) {
        Purpose::Head { row, .. } => layer_input(row),
        _ => None,
    };
    (0..WIDTH).map(move |lane| match input.map(|input| input % 2) {
        Some(second) => (row - second) * WIDTH + 2 * lane + second,
        None => row * WIDTH + lane,
    })
}

/// Networks are few and an engine borrows its own for good, so they are never freed.
pub fn quantise(rows: &[Floats]) -> &'static Network {
    let network = Box::leak(Network::blank());
    let numbers: &mut [i16] = cast_slice_mut(std::slice::from_mut(network));
    for (row, floats) in rows.iter().enumerate().skip(KNEE) {
        let scaled = *floats * Purpose::of(row).scale();
        places(row).zip(scaled.0).for_each(|(place, float)| numbers[place] = float.round() as i16);
    }
    network
}

pub fn floats(network: &Network) -> Vec<Floats> {
    let numbers: &[i16] = cast_slice(std::slice::from_ref(network));
    let floats = |row: usize| {
        let mut floats = Floats::ZERO;
        places(row).zip(&mut floats.0).for_each(|(place, float)| *float = numbers[place].into());
        floats * Purpose::of(row).scale().recip()
    };
    (0..ROWS).map(floats).collect()
}

pub fn load(path: &Path) -> io::Result<&'static Network> {
    let bytes = std::fs::read(path).map_err(about(path))?;
    let old = || parse(&bytes, SIGNATURE_V1).map(|old: Box<NetworkV1>| old.migrated());
    let unknown = || about(path)(io::Error::other("this is not a network of this version"));
    Ok(Box::leak(parse(&bytes, Network::SIGNATURE).or_else(old).ok_or_else(unknown)?))
}

fn parse<T: Pod>(bytes: &[u8], signature: &[u8]) -> Option<Box<T>> {
    (bytes.len() == size_of::<T>() && bytes.starts_with(signature)).then(|| {
        let mut parsed = bytemuck::zeroed_box();
        bytemuck::bytes_of_mut(&mut *parsed).copy_from_slice(bytes);
        parsed
    })
}
