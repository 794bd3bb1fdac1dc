//! Holds the imports to the order in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn imports_point_down_and_no_widget_knows_the_controller() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| `"))
        .map_while(|row| row.split('`').nth(1));
    let modules: Vec<&str> = rows.collect();
    assert_eq!((modules[0], modules[modules.len() - 1]), ("ui", "game"));
    for (depth, module) in modules.iter().enumerate() {
        let is_product =
            |path: &PathBuf| !path.strip_prefix(root).unwrap().to_string_lossy().contains("tests");
        for path in sources(&root.join("src").join(module)).into_iter().filter(is_product) {
            let text = fs::read_to_string(&path).unwrap();
            let above =
                modules[..depth].iter().find(|other| text.contains(&format!("crate::{other}::")));
            assert_eq!(above, None, "{path:?}");
            assert!(path.ends_with("ui/mod.rs") || !text.contains("controller::"), "{path:?}");
        }
    }
}
