//! What version 0.1.0 promised to callers and scripts. Additions pass; do not edit a line here to
//! make a change pass.
//!
//! The library is held by compiling. Functions and variants are coerced to their exact types, an
//! enum or struct that callers may exhaust is exhausted, and each `const fn _name` calls the
//! methods that are `const`.

#![allow(clippy::type_complexity, reason = "signatures are spelled out")]

/// Every released type is `Send` and `Sync` too.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: fn() = || {
            fn check<T: Send + Sync $(+ $bound)+>() {}
            check::<$type>();
        };
    };
}

mod engine;
mod flags;
mod game;
mod json;
mod record;

use std::process::ExitCode;

trait Serde: serde::Serialize + serde::de::DeserializeOwned {}
impl<T: serde::Serialize + serde::de::DeserializeOwned> Serde for T {}

/// Holds an `impl Iterator`, which a function pointer cannot name.
fn yields<T>(_: impl Iterator<Item = T>) {}

const _: fn() -> ExitCode = wuziqi::run_brain;
const _: fn() -> ExitCode = wuziqi::run_cli;
#[cfg(feature = "gui")]
const _: fn() -> ExitCode = wuziqi::run_window;
