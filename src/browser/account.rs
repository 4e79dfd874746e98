//! The account whose games were last listed, as `lichess/Name` or `chesscom/Name`. It is in local
//! storage, since the home page cannot read the library.

use super::local;

const KEY: &str = "blunderscope.account.v1";

pub(crate) fn recall() -> Option<String> {
    local::recall(KEY)
}

pub(super) fn keep(account: Option<&str>) {
    local::keep(KEY, account);
}
