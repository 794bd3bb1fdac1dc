//! Values that several parts of the window share.

use std::time::Duration;

pub const APP_ID: &str = "io.github.wuziqi.Wuziqi";

/// Work that the first frame can do without waits this long, so that the two do not compete.
pub const AFTER_FIRST_FRAME: Duration = Duration::from_millis(80);
