//! An archive that unpacks to far more than the limit is refused within a bounded heap.

use std::io::{Cursor, Write};

use blunderscope::Report;
use flate2::{Compression, write::GzEncoder};
use peak_alloc::PeakAlloc;
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MAX_HEAP_MB: f32 = 200.0;
const MEGABYTE: usize = 1 << 20;

/// Blocks of one repeated byte, with a window of 8 MB.
fn zstandard_of(megabytes: usize) -> Vec<u8> {
    let block = |is_last| [2 + u8::from(is_last), 0x00, 0x10, b' '];
    let blocks = block(false).repeat(8 * megabytes);
    [
        &[0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x68][..],
        &blocks,
        &block(true),
    ]
    .concat()
}

fn gzip_of(megabytes: usize) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&vec![b' '; MEGABYTE]).unwrap();
    encoder.finish().unwrap().repeat(megabytes)
}

fn zip_of(megabytes: usize) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    writer.start_file("a.pgn", options).unwrap();
    writer.write_all(&vec![b' '; MEGABYTE]).unwrap();
    let mut one = ZipArchive::new(writer.finish().unwrap()).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for nth in 0..megabytes {
        let file = one.by_index(0).unwrap();
        writer
            .raw_copy_file_rename(file, format!("{nth}.pgn"))
            .unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn two_gigabytes_in_an_archive_are_refused() {
    for make in [zstandard_of, gzip_of, zip_of] {
        let archive = make(2000);
        HEAP.reset_peak_usage();
        let report = Report::read(&archive[..]).unwrap();
        let (problems, peak) = (report.problems(), HEAP.peak_usage_as_mb());
        assert!(
            matches!(problems, [only] if only.starts_with("Unpacked, this archive")),
            "{problems:?}"
        );
        assert!(peak < MAX_HEAP_MB, "{peak} MB");
    }
}
