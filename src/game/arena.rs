//! A growing list that is cheap to clone, however long it is.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

const CHUNK: usize = 1 << 14;

/// Clones share the full chunks, and copy one only to change it. A short list is a plain vector.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arena<T> {
    full: Vec<Arc<Vec<T>>>,
    tail: Vec<T>,
}

impl<T: Clone> Arena<T> {
    pub fn with(first: T) -> Self {
        Self { full: Vec::new(), tail: vec![first] }
    }

    pub fn len(&self) -> usize {
        self.full.len() * CHUNK + self.tail.len()
    }

    pub fn push(&mut self, item: T) {
        if self.tail.len() == CHUNK {
            self.full.push(Arc::new(std::mem::replace(&mut self.tail, Vec::with_capacity(CHUNK))));
        }
        self.tail.push(item);
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.full.iter_mut().flat_map(Arc::make_mut).chain(&mut self.tail)
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        match self.full.get(index / CHUNK) {
            Some(chunk) => &chunk[index % CHUNK],
            None => &self.tail[index - self.full.len() * CHUNK],
        }
    }
}

impl<T: Clone> IndexMut<usize> for Arena<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let in_full = self.full.len() * CHUNK;
        match self.full.get_mut(index / CHUNK) {
            Some(chunk) => &mut Arc::make_mut(chunk)[index % CHUNK],
            None => &mut self.tail[index - in_full],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_copies_one_chunk_and_leaves_the_clone_alone() {
        let mut arena = Arena::with(0);
        (1..3 * CHUNK).for_each(|item| arena.push(item));
        let before = arena.clone();
        arena[CHUNK + 1] = 7;
        assert_eq!(
            (arena[CHUNK + 1], before[CHUNK + 1], arena[3 * CHUNK - 1]),
            (7, CHUNK + 1, 3 * CHUNK - 1)
        );
        assert!(Arc::ptr_eq(&arena.full[0], &before.full[0]));
    }
}
