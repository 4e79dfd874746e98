//! Opening the review that the address carries.

use leptos::prelude::*;

use super::{desk::Desk, share::shared::Linked};
use crate::{base::route::Route, browser::history, chess::game::problem::Problem};

pub(super) fn follow(desk: Desk, route: RwSignal<Route>) {
    // The link that is open, and its serial. Back finds that review as it was left.
    let opened = StoredValue::new(None::<(String, u32)>);
    let open = move |route: &Route| {
        let is_open = opened
            .read_value()
            .as_ref()
            .is_some_and(|(fragment, serial)| {
                *fragment == route.fragment && desk.is_showing(*serial)
            });
        if !route.is_shared_review() || is_open {
            return;
        }
        match Linked::read(route) {
            Ok(linked) => {
                desk.scale.set(linked.scale);
                desk.open(linked.showing);
                let serial = desk.opened.read_untracked().as_ref().map(|it| it.serial);
                opened.set_value(serial.map(|serial| (route.fragment.clone(), serial)));
            }
            Err(error) => {
                desk.refuse(Problem::of_file(error.to_string()));
                // After an update, the link must still be there to open.
                history::replace(route);
            }
        }
    };
    open(&route.get_untracked());
    Effect::watch(
        move || route.get(),
        move |route, _, _| untrack(|| open(route)),
        false,
    );
}
