//! Prepares the environment before GTK starts.
//!
//! GTK's own texts and the choice of Chinese glyphs follow `LANGUAGE`, and a running process cannot
//! safely change its environment. Where that has to change, the process replaces itself.

use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::i18n::Language;

/// This very binary, even after an upgrade has replaced its file.
pub const THIS_PROGRAM: &str = "/proc/self/exe";
/// The `LANGUAGE` that the user started us with, once we have overridden it.
const SYSTEM_LANGUAGE: &str = "WUZIQI_SYSTEM_LANGUAGE";

/// Adopts the `chosen` language, or else the system's.
pub fn adopt_language(chosen: Option<Language>) {
    let of_system = glib::language_names()
        .iter()
        .find_map(|name| Language::for_locale(name))
        .unwrap_or_default();
    let language = chosen.unwrap_or(of_system);
    let needs_change = language != of_system || needless_gl().is_some();
    if needs_change && env::var_os(SYSTEM_LANGUAGE).is_none() {
        // If this fails, only GTK's own few texts stay in the system's language.
        replace_process(chosen, env::args_os().skip(1));
    }
    language.adopt();
}

/// Starts again in `language`, where `None` is the system's. Returns only if that fails.
pub fn replace_process(
    language: Option<Language>,
    arguments: impl IntoIterator<Item = OsString>,
) -> std::io::Error {
    let of_system =
        env::var_os(SYSTEM_LANGUAGE).or_else(|| env::var_os("LANGUAGE")).unwrap_or_default();
    // The real path keeps the process's name.
    let program =
        env::current_exe().ok().filter(|path| path.exists()).unwrap_or(THIS_PROGRAM.into());
    Command::new(program)
        .args(arguments)
        .env("LANGUAGE", language.map_or(of_system.clone(), |language| language.code().into()))
        .env(SYSTEM_LANGUAGE, of_system)
        .envs(needless_gl())
        .exec()
}

/// The variable that keeps GTK from loading OpenGL when it was told to draw without it.
/// With a software driver, loading costs a third of the start-up and half of the memory.
fn needless_gl() -> Option<(&'static str, &'static str)> {
    let switch =
        if gtk::minor_version() < 16 { ("GDK_DEBUG", "gl-disable") } else { ("GDK_DISABLE", "gl") };
    (env::var_os("GSK_RENDERER")? == "cairo" && env::var_os(switch.0).is_none()).then_some(switch)
}
