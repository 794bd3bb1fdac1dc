//! A number that follows recent evidence, and stays within bounds however much comes.

/// What it tends to while all evidence points one way.
const FULL: i32 = 4096;

#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub struct Drift(i16);

impl Drift {
    pub const LARGEST_PUSH: i32 = FULL / 4;

    pub fn push(&mut self, by: i32) {
        self.0 += (by - i32::from(self.0) * by.abs() / FULL) as i16;
    }

    /// Between minus `most` and `most`.
    #[inline(always)]
    pub fn scaled(self, most: i32) -> i32 {
        i32::from(self.0) * most / FULL
    }
}
