//! Stockfish in Web Workers. `docs/engine.md` describes the pool and its faults.

mod download;
mod error;
mod job;
mod pool;
mod review;
mod support;
mod ticker;
mod worker;

pub(crate) use self::{error::EngineError, job::Job, pool::Pool};
