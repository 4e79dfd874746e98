//! Making and checking the table in `base/norms`, for `examples/norms.rs`.

pub(crate) mod check;
pub(crate) mod fit;
mod played;
