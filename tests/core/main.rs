//! Tests of the public library and the terminal programs. One binary keeps linking quick.

mod brain;
mod cli;
mod engine;
mod layers;
mod records;
mod released;
mod rules;
mod support;
mod tournament;
mod translations;
mod tree;
