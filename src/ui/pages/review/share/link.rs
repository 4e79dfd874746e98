//! Copying the whole link, and offering a short one where it is long.

use super::snapshot::{route_to, snapshot};
use crate::{
    base::text::share as text,
    browser::history,
    review::share::short::PORTABLE_CHARACTERS,
    ui::widgets::{
        game::open_game::OpenGame,
        share_outcome::{Message, Outcome, ShortLinkOffer},
    },
};

/// `message` is what to say of a link that is short enough.
pub(crate) fn copy(open: OpenGame, outcome: Outcome, mut message: Message) {
    let shared = snapshot(open);
    let address = |fragment| history::absolute(&route_to(fragment));
    let offer = || {
        let link = shared.short_link(address(String::new()).len() + "#".len())?;
        let parts: Vec<_> = link.omitted.iter().rev().map(|it| it.name()).collect();
        Some(ShortLinkOffer {
            address: address(link.fragment),
            warning: text::short_link_omits(parts.join(", ")),
        })
    };
    match shared.write().map(address) {
        Ok(whole) => {
            if whole.len() > PORTABLE_CHARACTERS {
                (message.warnings).push(text::link_is_long(whole.len(), PORTABLE_CHARACTERS));
                message.short_link = offer();
            }
            outcome.copy(whole, message);
        }
        Err(error) => outcome.show(Message {
            done: String::new(),
            warnings: vec![error.to_string()],
            short_link: offer(),
        }),
    }
}
