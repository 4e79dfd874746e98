//! The coach's side of homework: making a set, and taking in a result.

pub(crate) mod builder;
pub(crate) mod inbox;
