//! What is known of one file that should follow a changing value.

use std::io::ErrorKind;

/// One write is under way at a time, and a value that failed waits for a retry.
#[derive(Clone, Debug)]
pub struct Slot<T> {
    written: Option<T>,
    tried: Option<T>,
    is_busy: bool,
    fault: Option<ErrorKind>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self { written: None, tried: None, is_busy: false, fault: None }
    }
}

impl<T: Clone + PartialEq> Slot<T> {
    pub fn holding(value: T) -> Self {
        Self { written: Some(value.clone()), tried: Some(value), ..Self::default() }
    }

    pub fn written(&self) -> Option<&T> {
        self.written.as_ref()
    }

    /// Whether the file has `value`, and will keep it.
    pub fn holds(&self, value: &T) -> bool {
        !self.is_busy && self.written() == Some(value)
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Whether it is still open if `value` will reach the file.
    pub fn awaits(&self, value: &T) -> bool {
        self.is_busy || self.tried.as_ref() != Some(value)
    }

    /// Why the last write failed.
    pub fn fault(&self) -> Option<ErrorKind> {
        self.fault
    }

    /// Says whether a write of `value` is due, and if so expects its [`Slot::end`].
    pub fn begin(&mut self, value: &T) -> bool {
        let is_due = !self.is_busy && self.awaits(value);
        if is_due {
            (self.tried, self.is_busy) = (Some(value.clone()), true);
        }
        is_due
    }

    pub fn end(&mut self, result: Result<(), ErrorKind>) {
        (self.is_busy, self.fault) = (false, result.err());
        if result.is_ok() {
            self.written.clone_from(&self.tried);
        }
    }

    pub fn retry(&mut self) {
        if self.fault.is_some() && !self.is_busy {
            self.tried = None;
        }
    }
}
