//! The games' files in a ZIP, gzip or Zstandard archive. `src/bin/decoder.rs` compiles this file alone.

use std::io::{Cursor, Read};

use flate2::read::MultiGzDecoder;
use ruzstd::decoding::StreamingDecoder;
use zip::{ZipArchive, result::ZipError};

/// The largest file that is read, and the most that an archive may hold: 50 MB.
pub(crate) const MAX_BYTES: u64 = 50 * 1024 * 1024;

const GAMES: [&str; 3] = [".pgn", ".json", ".ndjson"];
/// Read only where there is nothing else, since most are notes that come with the games.
const PLAIN_TEXT: &str = ".txt";
const ARCHIVES: [&str; 9] = [
    ".zip", ".gz", ".tgz", ".zst", ".bz2", ".7z", ".rar", ".tar", ".xz",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArchiveError {
    Damaged,
    TooLarge,
    Nested,
    /// It has a password, or a method other than Deflate.
    Unsupported,
    NoGames,
}

impl ArchiveError {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::TooLarge => "too-large",
            Self::Nested => "nested",
            Self::Unsupported => "unsupported",
            Self::NoGames => "no-games",
        }
    }
}

/// A name, which is empty in gzip and Zstandard, and the bytes.
pub(crate) type Member = (String, Result<Vec<u8>, ArchiveError>);

#[derive(Clone, Copy)]
enum Format {
    Zip,
    Gzip,
    Zstandard,
}

fn format(bytes: &[u8]) -> Option<Format> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Format::Zip),
        [0x1f, 0x8b, ..] => Some(Format::Gzip),
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Some(Format::Zstandard)
        }
        _ => None,
    }
}

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    format(bytes).is_some()
}

/// It never holds more than [`MAX_BYTES`] of unpacked text, whatever the archive claims.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Vec<Member>, ArchiveError> {
    let mut text = Vec::new();
    match format(bytes).ok_or(ArchiveError::Damaged)? {
        Format::Zip => return unzip(bytes),
        Format::Gzip => append(MultiGzDecoder::new(bytes), &mut text, MAX_BYTES)?,
        Format::Zstandard => read_frames(bytes, &mut text)?,
    }
    Ok(vec![(String::new(), Ok(unless_nested(text)?))])
}

fn append(source: impl Read, to: &mut Vec<u8>, limit: u64) -> Result<(), ArchiveError> {
    let room = limit.saturating_sub(to.len() as u64);
    match source.take(room + 1).read_to_end(to) {
        Ok(read) if read as u64 > room => Err(ArchiveError::TooLarge),
        Ok(_) => Ok(()),
        Err(_) => Err(ArchiveError::Damaged),
    }
}

fn unless_nested(bytes: Vec<u8>) -> Result<Vec<u8>, ArchiveError> {
    let is_tar = bytes.get(257..262) == Some(b"ustar");
    match is_tar || is_archive(&bytes) {
        true => Err(ArchiveError::Nested),
        false => Ok(bytes),
    }
}

/// pzstd writes many frames, each after one that is to be skipped.
fn read_frames(mut rest: &[u8], to: &mut Vec<u8>) -> Result<(), ArchiveError> {
    while !rest.is_empty() {
        if let [0x50..=0x5f, 0x2a, 0x4d, 0x18, a, b, c, d, after @ ..] = rest {
            let length = u32::from_le_bytes([*a, *b, *c, *d]) as usize;
            rest = after.get(length..).ok_or(ArchiveError::Damaged)?;
            continue;
        }
        let mut frame = StreamingDecoder::new(&mut rest).map_err(|_| ArchiveError::Damaged)?;
        append(&mut frame, to, MAX_BYTES)?;
        let stated = frame.decoder.get_checksum_from_data();
        if stated.is_some() && stated != frame.decoder.get_calculated_checksum() {
            return Err(ArchiveError::Damaged);
        }
    }
    Ok(())
}

fn unzip(bytes: &[u8]) -> Result<Vec<Member>, ArchiveError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ArchiveError::Damaged)?;
    let ends_in =
        |name: &str, endings: &[&str]| endings.iter().any(|it| name.to_lowercase().ends_with(it));
    let named = |index| Some((index, archive.name_for_index(index)?.ok()?.to_string()));
    let mut names: Vec<_> = (0..archive.len()).filter_map(named).collect();
    // macOS adds a file of its own for each of the user's.
    names.retain(|(_, name)| {
        !name
            .split('/')
            .any(|part| part.starts_with("._") || part == "__MACOSX")
    });
    let has_games = names.iter().any(|(_, name)| ends_in(name, &GAMES));
    let wanted = if has_games { &GAMES[..] } else { &[PLAIN_TEXT] };

    let (mut members, mut room) = (Vec::new(), MAX_BYTES);
    for (index, name) in names {
        if ends_in(&name, &ARCHIVES) {
            members.push((name, Err(ArchiveError::Nested)));
        } else if ends_in(&name, wanted) {
            let mut text = Vec::new();
            let read = match archive.by_index(index) {
                Ok(file) => append(file, &mut text, room),
                Err(ZipError::Io(_) | ZipError::InvalidArchive(_)) => Err(ArchiveError::Damaged),
                Err(_) => Err(ArchiveError::Unsupported),
            };
            room = (room.checked_sub(text.len() as u64)).ok_or(ArchiveError::TooLarge)?;
            members.push((name, read.and_then(|()| unless_nested(text))));
        }
    }
    (!members.is_empty())
        .then_some(members)
        .ok_or(ArchiveError::NoGames)
}
