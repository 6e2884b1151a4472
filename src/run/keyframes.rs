//! Evenly spaced snapshots of a run, within a memory bound that all runs on a thread share.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use crate::progress::Depths;
use crate::run::solver::Snapshot;

const BUDGET_BYTES: usize = 12 << 20;

thread_local! {
    pub(super) static BUDGET: Cell<usize> = const { Cell::new(BUDGET_BYTES) };
    static LIVE: RefCell<Vec<Weak<RefCell<Keyframes>>>> = const { RefCell::new(Vec::new()) };
    static BYTES_HELD: Cell<usize> = const { Cell::new(0) };
}

pub(crate) struct Keyframe {
    pub snapshot: Snapshot,
    /// Over the positions from this keyframe to the next, or as far as has been scanned.
    pub depths: Depths,
}

impl Keyframe {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.snapshot.heap_bytes()
    }
}

/// Frame n is at position n × `spacing`.
pub(crate) struct Keyframes {
    pub spacing: u64,
    pub frames: Vec<Keyframe>,
    pub bytes: usize,
}

impl Keyframes {
    pub fn shared(spacing: u64) -> Rc<RefCell<Self>> {
        let keyframes = Rc::new(RefCell::new(Self {
            spacing,
            frames: Vec::new(),
            bytes: 0,
        }));
        LIVE.with_borrow_mut(|live| {
            live.retain(|other| other.strong_count() > 0);
            live.push(Rc::downgrade(&keyframes));
        });
        keyframes
    }

    /// The index of the last frame at or before the position.
    pub fn index_at(&self, position: u64) -> usize {
        (position / self.spacing).min(self.frames.len() as u64 - 1) as usize
    }

    pub fn push(&mut self, keyframe: Keyframe) {
        self.hold(self.bytes + keyframe.bytes());
        self.frames.push(keyframe);
    }

    /// Drops every second frame. The one before it takes over its depths.
    fn thin(&mut self) {
        let mut kept: Vec<Keyframe> = Vec::with_capacity(self.frames.len().div_ceil(2));
        for (index, frame) in self.frames.drain(..).enumerate() {
            match kept.get_mut(index / 2) {
                Some(before) => before.depths.include(frame.depths),
                None => kept.push(frame),
            }
        }
        self.hold(kept.iter().map(Keyframe::bytes).sum());
        self.frames = kept;
        self.spacing *= 2;
    }

    fn hold(&mut self, bytes: usize) {
        BYTES_HELD.set(BYTES_HELD.get() - self.bytes + bytes);
        self.bytes = bytes;
    }
}

impl Drop for Keyframes {
    fn drop(&mut self) {
        self.hold(0);
    }
}

/// Thins whichever run holds the most, until all of them fit. None may be borrowed.
pub(super) fn keep_within_budget() {
    while BYTES_HELD.get() > BUDGET.get() {
        let largest = LIVE.with_borrow(|live| {
            let thinnable = |run: &Rc<RefCell<Keyframes>>| run.borrow().frames.len() > 2;
            let runs = live.iter().filter_map(Weak::upgrade).filter(thinnable);
            runs.max_by_key(|run| run.borrow().bytes)
        });
        let Some(largest) = largest else { return };
        largest.borrow_mut().thin();
    }
}
