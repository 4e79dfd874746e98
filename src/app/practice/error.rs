//! What can go wrong while exercises are made or answered.

use std::fmt;

use crate::{
    app::{
        platform::{database::StoreError, engine_error::EngineError},
        store::games::LoadError,
    },
    base::text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PracticeError {
    Engine(EngineError),
    Store(StoreError),
    AttemptNotSaved(LoadError),
}

impl fmt::Display for PracticeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(error) => error.fmt(f),
            Self::Store(error) => error.fmt(f),
            Self::AttemptNotSaved(LoadError::Missing) => {
                f.write_str(text::session::attempt_without_game())
            }
            Self::AttemptNotSaved(error) => {
                f.write_str(&text::session::attempt_not_saved(error.to_string()))
            }
        }
    }
}
