//! Why the engine gave no answer.

use std::fmt;

/// The pool reports one only after it has restarted the engine and tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EngineError {
    Download,
    Crash,
    Hang,
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Download => "The engine could not be downloaded. Check your connection.",
            Self::Crash => "The engine keeps crashing. Closing other tabs may free some memory.",
            Self::Hang => "The engine has stopped answering.",
        })
    }
}
