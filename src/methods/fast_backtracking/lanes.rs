//! Eight sets of digits side by side in a vector, one from each of eight boards.

use bytemuck::cast;
use wide::{CmpGt, i8x16, i16x8};

pub(super) const LANES: usize = 8;

/// In each lane, digit d is bit d - 1.
pub(super) type Lanes = i16x8;

/// All ones in the lanes that hold a digit, which as a number is -1.
pub(super) fn occupied(digits: Lanes) -> Lanes {
    digits.cmp_gt(Lanes::ZERO)
}

pub(super) fn any(digits: Lanes) -> bool {
    occupied(digits).any()
}

pub(super) fn lowest(digits: Lanes) -> Lanes {
    digits & -digits
}

/// Moves some of the lanes to the front.
#[derive(Clone, Copy)]
pub(super) struct Packer(i8x16);

impl Packer {
    /// Keeps lane n if `kept` has bit n.
    pub fn new(kept: usize) -> Self {
        let mut sources = [0; 2 * LANES];
        let bytes = (0..2 * LANES as i8).filter(|byte| kept >> (byte / 2) & 1 == 1);
        for (source, byte) in sources.iter_mut().zip(bytes) {
            *source = byte;
        }
        Self(i8x16::new(sources))
    }

    pub fn pack(self, digits: Lanes) -> [i16; LANES] {
        cast(cast::<_, i8x16>(digits).swizzle_relaxed(self.0))
    }
}
