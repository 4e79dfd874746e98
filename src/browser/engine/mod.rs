//! Stockfish in Web Workers. `docs/engine.md` describes the pool and its errors.

mod download;
mod pool;
mod support;
mod ticker;
mod worker;

pub(super) use self::pool::Pool;
