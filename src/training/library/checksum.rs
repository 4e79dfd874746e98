//! 64-bit FNV-1a. Stored data depends on it, so it cannot be a hasher that may change.

#[derive(Clone, Copy, Debug)]
pub(super) struct Checksum(u64);

impl Checksum {
    pub(super) const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    /// Passes over ASCII white space, so that indenting a file or new line ends do no harm.
    pub(super) fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes.iter().filter(|byte| !byte.is_ascii_whitespace()) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub(super) fn value(self) -> u64 {
        self.0
    }
}
