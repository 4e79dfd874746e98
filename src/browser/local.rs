//! Text that stays on this device, where the browser allows it.

use leptos::prelude::window;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn recall(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// `None` removes it. Gives whether that could be done.
pub(crate) fn keep(key: &str, text: Option<&str>) -> bool {
    storage().is_some_and(|it| {
        text.map_or_else(|| it.remove_item(key), |text| it.set_item(key, text))
            .is_ok()
    })
}
