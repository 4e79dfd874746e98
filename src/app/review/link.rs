//! The review that an address carries.

use std::sync::Arc;

use super::viewer::{ViewPoint, Viewer};
use crate::{
    app::page::ReviewParams,
    base::score::scale::Scale,
    review::share::{
        content::{SharedReview, Solutions},
        error::LinkError,
    },
};

pub(crate) struct Linked {
    pub(crate) viewer: Viewer,
    pub(crate) scale: Scale,
    pub(crate) solutions: Vec<Solutions>,
}

impl Linked {
    /// The parameters outrank what the fragment says.
    pub(crate) fn read(fragment: &str, params: &ReviewParams) -> Result<Self, LinkError> {
        let shared = SharedReview::read(fragment)?;
        let at = ViewPoint {
            path: params.position.clone().unwrap_or(shared.view.path),
            orientation: params.orientation.unwrap_or(shared.view.orientation),
        };
        Ok(Self {
            viewer: Viewer::new(Arc::new(shared.game), shared.analysis, at),
            scale: params.scale.unwrap_or(shared.view.scale),
            solutions: shared.solutions,
        })
    }
}
