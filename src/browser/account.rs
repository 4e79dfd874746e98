//! The account whose games were last listed, as `lichess/Name` or `chesscom/Name`. It is in local
//! storage, since the home page cannot read the library.

use leptos::prelude::window;

const KEY: &str = "blunderscope.account.v1";

pub(crate) fn recall() -> Option<String> {
    window().local_storage().ok()??.get_item(KEY).ok()?
}

pub(super) fn keep(account: Option<&str>) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = account.map_or_else(|| storage.remove_item(KEY), |it| storage.set_item(KEY, it));
    }
}
