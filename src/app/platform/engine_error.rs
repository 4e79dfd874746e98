//! Why the engine gave no answer.

use std::fmt;

use crate::base::text;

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
            Self::Download => text::session::engine_download(),
            Self::Crash => text::session::engine_crash(),
            Self::Hang => text::session::engine_hang(),
            Self::Unsupported => text::session::engine_unsupported(),
        })
    }
}
