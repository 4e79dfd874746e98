//! The roots of the light and the heavy binary, and what surrounds every page.

pub(crate) mod heavy;
pub(crate) mod light;
pub(crate) mod start;

mod device;
mod dialogs;
mod frame;
mod settings;
