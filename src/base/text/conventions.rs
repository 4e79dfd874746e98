//! How the language writes numbers and moves: the messages of `language.ftl`.

use super::catalog::translated;

include!(concat!(env!("OUT_DIR"), "/conventions.rs"));
