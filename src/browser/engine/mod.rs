//! Stockfish in Web Workers. `docs/engine.md` describes the pool and its faults.

mod download;
mod fault;
mod job;
mod pool;
mod review;
mod ticker;
mod worker;

pub(crate) use self::{fault::Fault, job::Job, pool::Pool};
