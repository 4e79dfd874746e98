### A file that cannot be made into text.

unreadable = That file could not be read.
decoder-not-downloaded =
    The part of Blunderscope that reads archives, and encodings other than UTF-8, could not be downloaded.
    Check your connection and choose the file again.
not-text =
    { $format ->
        [rar] No game was found: this file is a RAR archive. Unpack it first.
        [bzip2] No game was found: this file is compressed with bzip2. Unpack it first.
        [seven-zip] No game was found: this file is a 7-Zip archive. Unpack it first.
        [pdf] No game was found: this file is a PDF. Save the games as plain text.
        [rtf] No game was found: this file is rich text. Save the games as plain text.
       *[image] No game was found: this file is an image. Give the games as plain text.
    }
archive =
    { $error ->
        [too-large] Unpacked, this archive is larger than the limit of 50 MB. Unpack it, and split its games into smaller files.
        [nested] This is an archive inside an archive. Unpack the outer one first.
        [unsupported] This ZIP archive has a password, or a compression other than Deflate. Unpack it first.
        [no-games] No game was found: this is a word processor’s file, or a ZIP archive with no PGN file. Save the games as plain text.
       *[damaged] This archive is damaged or incomplete. Download it again.
    }
in-file = { $name }: { $problem }
too-much = Together the files pass the limit of 50 MB, so this one was not opened.
unknown-json = No game was found: this JSON is neither Lichess’s export nor Chess.com’s.
cut-json = This JSON is damaged or incomplete, so its later games could not be read.
