//! Turning people's files into text.

pub(crate) mod text;
