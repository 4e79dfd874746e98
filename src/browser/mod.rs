//! Everything that touches the browser, apart from drawing the page.

pub(crate) mod account;
pub(crate) mod boot;
pub(crate) mod clipboard;
pub(crate) mod device;
pub(crate) mod download;
pub(crate) mod drawing;
pub(crate) mod engine;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod frame;
pub(crate) mod handover;
pub(crate) mod history;
pub(crate) mod host;
pub(crate) mod install;
pub(crate) mod language;
pub(crate) mod launch;
pub(crate) mod listen;
pub(crate) mod local;
pub(crate) mod look;
pub(crate) mod notice;
pub(crate) mod offline;
pub(crate) mod pasting;
pub(crate) mod patch;
pub(crate) mod picture;
pub(crate) mod preferences;
pub(crate) mod session;
pub(crate) mod sound;
pub(crate) mod task;
pub(crate) mod visit;
pub(crate) mod width;

mod database;
mod network;
