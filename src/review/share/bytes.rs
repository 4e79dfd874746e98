//! The numbers and texts that a link is written in.

use integer_encoding::VarInt;

/// A longer number is damage, and adding to it could overflow.
const LONGEST_NUMBER: usize = 8;

/// Bytes, as they are written.
#[derive(Default)]
pub(crate) struct ByteWriter(pub(crate) Vec<u8>);

impl ByteWriter {
    pub(crate) fn number(&mut self, number: u64) {
        self.0.extend(number.encode_var_vec());
    }

    pub(crate) fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.0.extend_from_slice(bytes);
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    pub(super) fn texts(&mut self, texts: &[String]) {
        self.count(texts.len());
        for text in texts {
            self.text(text);
        }
    }
}

/// Bytes, as they are read. Each method gives `None` where they do not hold what it asks for.
pub(crate) struct ByteReader<'a>(pub(crate) &'a [u8]);

impl<'a> ByteReader<'a> {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub(crate) fn number(&mut self) -> Option<u64> {
        let (number, length) = u64::decode_var(self.0).filter(|it| it.1 <= LONGEST_NUMBER)?;
        self.0.split_off(..length).map(|_| number)
    }

    pub(crate) fn count(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    pub(super) fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = self.count()?;
        self.0.split_off(..length)
    }

    pub(crate) fn text(&mut self) -> Option<&'a str> {
        str::from_utf8(self.bytes()?).ok()
    }

    pub(super) fn texts(&mut self) -> Option<Vec<String>> {
        (0..self.count()?)
            .map(|_| self.text().map(str::to_owned))
            .collect()
    }
}

/// 0, −1, 1, −2 … become 0, 1, 2, 3 …, so that small changes make small numbers.
pub(super) fn zigzag(signed: i64) -> u64 {
    recode(signed)
}

pub(super) fn unzigzag(number: u64) -> i64 {
    recode(number)
}

/// The library zigzags only on the way to bytes, and links add to the number before that.
fn recode<T: VarInt + Default>(number: impl VarInt) -> T {
    T::decode_var(&number.encode_var_vec())
        .unwrap_or_default()
        .0
}
