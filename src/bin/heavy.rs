//! Every page that needs the rules of chess. The shell fetches it on first use.
//!
//! A release's build moves what only a marked function leads to into a file of its own. They stand
//! here because every binary would export them from the library.

#[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
fn main() {
    use blunderscope::{Dialogs, LibraryPages};
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    #[wasm_split(library, fallible)]
    fn library_pages() -> Result<LibraryPages, SplitLoaderError> {
        Ok(LibraryPages::linked())
    }

    #[wasm_split(dialogs, fallible)]
    fn dialogs() -> Result<Dialogs, SplitLoaderError> {
        Ok(Dialogs::linked())
    }

    blunderscope::start_heavy(
        || Box::pin(async { library_pages().await.ok() }),
        || Box::pin(async { dialogs().await.ok() }),
    );
}

#[cfg(not(all(target_arch = "wasm32", not(debug_assertions))))]
fn main() {
    #[cfg(target_arch = "wasm32")]
    blunderscope::start_heavy(
        || Box::pin(async { Some(blunderscope::LibraryPages::linked()) }),
        || Box::pin(async { Some(blunderscope::Dialogs::linked()) }),
    );
}
