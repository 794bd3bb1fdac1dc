//! `--install-launcher`: the app-menu entry that `cargo install` cannot make.

use std::fs;
use std::path::{Path, PathBuf};

use super::APP_ID;
use crate::i18n::Language;
use crate::store::write_atomically;

const ENTRY: &str = include_str!("../../data/io.github.wuziqi.Wuziqi.desktop.in");
const ICON: &str = include_str!("../../data/icons/scalable/apps/io.github.wuziqi.Wuziqi.svg");
const SYMBOLIC_ICON: &str =
    include_str!("../../data/icons/symbolic/apps/io.github.wuziqi.Wuziqi-symbolic.svg");
const LOCALES: [&str; 4] = ["zh_CN", "zh_HK", "zh_SG", "zh_TW"];

/// Writes the desktop entry and icons for this user, and lists them.
pub fn install() -> Result<String, String> {
    let program =
        std::env::current_exe().map_err(|error| format!("cannot find this program: {error}"))?;
    let files = [
        (format!("applications/{APP_ID}.desktop"), desktop_entry(&program)),
        (format!("icons/hicolor/scalable/apps/{APP_ID}.svg"), ICON.into()),
        (format!("icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"), SYMBOLIC_ICON.into()),
    ];
    let write = |(name, text): (String, String)| {
        let path: PathBuf = glib::user_data_dir().join(name);
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| write_atomically(&path, text.as_bytes()));
        written
            .map(|()| format!("wrote {}", path.display()))
            .map_err(|error| format!("{}: {error}", path.display()))
    };
    Ok(files.into_iter().map(write).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

fn desktop_entry(program: &Path) -> String {
    let mut entry = String::new();
    for line in ENTRY.lines() {
        entry += &line.replacen("Exec=wuziqi", &format!("Exec={}", quoted(program)), 1);
        entry += "\n";
        let Some((key @ ("Name" | "GenericName" | "Comment" | "Keywords"), english)) =
            line.split_once('=')
        else {
            continue;
        };
        for locale in LOCALES {
            let text =
                Language::for_locale(locale).and_then(|language| language.translate(english));
            entry += &format!("{key}[{locale}]={}\n", text.unwrap_or(english));
        }
    }
    entry
}

/// A path as the Desktop Entry Specification quotes it: once for the command, once for the file.
fn quoted(program: &Path) -> String {
    let escape = |c: char| match c {
        '\\' => r"\\\\".to_owned(),
        '"' | '`' | '$' => format!(r"\\{c}"),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        _ => c.to_string(),
    };
    format!("\"{}\"", program.to_string_lossy().chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entry_is_translated_and_runs_an_awkward_path() {
        let (file, path) = (glib::KeyFile::new(), "/home/五 子/a\"$b\\/wuziqi");
        file.load_from_data(&desktop_entry(Path::new(path)), glib::KeyFileFlags::KEEP_TRANSLATIONS)
            .unwrap();
        assert_eq!(file.locale_string("Desktop Entry", "Name", Some("zh_HK")).unwrap(), "五子棋");
        assert_eq!(
            glib::shell_parse_argv(file.string("Desktop Entry", "Exec").unwrap()).unwrap()[0],
            path
        );
    }
}
