//! Tests of the public library and the terminal programs. One binary keeps linking quick.

mod brain;
mod cli;
mod engine;
mod layers;
mod outside;
mod real_records;
mod records;
mod released;
mod rules;
mod support;
mod tournament;
mod translations;
mod tree;
