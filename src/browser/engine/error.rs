//! Why the engine gave no answer.

use std::fmt;

/// The pool reports one only after it has restarted the engine and tried again, if that can help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EngineError {
    Download,
    Crash,
    Hang,
    /// The browser lacks WebAssembly SIMD.
    Unsupported,
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Download => "The engine could not be downloaded. Check your connection.",
            Self::Crash => "The engine keeps crashing. Closing other tabs may free some memory.",
            Self::Hang => "The engine has stopped answering.",
            Self::Unsupported => {
                "This browser is too old to run the engine, which needs WebAssembly SIMD. \
                 Update it: on an iPhone or iPad, to iOS 16.4 or later."
            }
        })
    }
}
