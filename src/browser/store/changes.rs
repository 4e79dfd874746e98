//! Tells every tab, this one included, what has changed in the database.

use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::NAME;
use crate::{browser::listen::listen, training::library::id::GameId};

thread_local! {
    static SENDER: Option<BroadcastChannel> = BroadcastChannel::new(NAME).ok();
}

/// The settings may have changed with any announcement.
pub(super) fn announce(games: &[GameId]) {
    let ids: Vec<_> = games.iter().map(GameId::to_string).collect();
    SENDER.with(|sender| {
        _ = sender
            .as_ref()
            .map(|it| it.post_message(&ids.join(" ").into()))
    });
}

/// For as long as the page lasts.
pub(crate) fn watch(mut changed: impl FnMut(Vec<GameId>) + 'static) {
    if let Ok(channel) = BroadcastChannel::new(NAME) {
        listen(&channel, "message", move |event| {
            let ids = event.unchecked_ref::<MessageEvent>().data().as_string();
            changed(
                ids.unwrap_or_default()
                    .split(' ')
                    .filter_map(GameId::read)
                    .collect(),
            );
        });
    }
}
