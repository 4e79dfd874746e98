//! Opening the review that an address carries.

use std::sync::Arc;

use crate::{
    base::{route::Route, score::scale::Scale},
    review::{
        share::{
            content::{SharedReview, Solutions},
            error::LinkError,
        },
        view::origin::Origin,
    },
    ui::widgets::game::open_game::Showing,
};

pub(crate) struct Linked {
    pub(crate) showing: Showing,
    pub(crate) scale: Scale,
    pub(crate) solutions: Vec<Solutions>,
}

impl Linked {
    /// The parameters `ply`, `orientation` and `scale` outrank what the fragment says.
    pub(crate) fn read(route: &Route) -> Result<Self, LinkError> {
        let SharedReview {
            game,
            analysis,
            view,
            solutions,
        } = SharedReview::read(&route.fragment)?;
        let scale = Scale::ALL
            .into_iter()
            .find(|it| route.get("scale") == Some(it.key()));
        let showing = Showing {
            ply: route
                .get("ply")
                .and_then(|it| it.parse().ok())
                .unwrap_or(view.ply),
            orientation: route
                .get("orientation")
                .and_then(|it| it.parse().ok())
                .unwrap_or(view.orientation),
            origin: Origin::Shared,
            ..Showing::of(Arc::new(game), analysis)
        };
        Ok(Self {
            showing,
            scale: scale.unwrap_or(view.scale),
            solutions,
        })
    }
}
