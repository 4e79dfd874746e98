### A file that cannot be made into text.

unreadable = That file could not be read.
decoder-not-downloaded =
    This file is not in UTF-8, and the part of Blunderscope that reads other encodings could not be downloaded.
    Check your connection and choose the file again.
not-text =
    { $format ->
        [zip] No game was found: this file is a ZIP archive or a word processor’s file. Unpack it, or save the games as plain text.
        [gzip] No game was found: this file is compressed with gzip. Unpack it first.
        [zstandard] No game was found: this file is compressed with Zstandard. Unpack it first.
        [bzip2] No game was found: this file is compressed with bzip2. Unpack it first.
        [seven-zip] No game was found: this file is a 7-Zip archive. Unpack it first.
        [pdf] No game was found: this file is a PDF. Save the games as plain text.
        [rtf] No game was found: this file is rich text. Save the games as plain text.
       *[image] No game was found: this file is an image. Give the games as plain text.
    }
