//! How a player's figures stand among those of real games.

use shakmaty::Color;

use super::side::SideReview;
use crate::{
    base::{
        norms::{self, Peers},
        score::impact::Rating,
        text,
    },
    chess::game::{Game, time_control::Speed},
};

/// Bullet goes with blitz, and any other speed with rapid.
pub(crate) fn peers(rating: Rating, speed: Option<Speed>) -> Peers {
    Peers::new(rating, matches!(speed, Some(Speed::Bullet | Speed::Blitz)))
}

impl Game {
    pub(crate) fn peers(&self, side: Color) -> Option<Peers> {
        Some(peers(self.rating(side)?, self.speed()))
    }
}

impl SideReview {
    /// Of its accuracy.
    pub(crate) fn percentile(&self, peers: Option<Peers>) -> Option<u32> {
        Some(peers?.accuracy().percentile(self.accuracy?.into()))
    }

    pub(crate) fn standing(&self, side: Color, peers: Option<Peers>) -> Option<String> {
        let Some(known) = peers else {
            let range = norms::ratings_for_accuracy(self.accuracy?);
            return Some(text::norms::side_range(
                range.start().to_string(),
                range.end().to_string(),
                side,
            ));
        };
        Some(text::norms::side_standing(
            self.percentile(peers)?,
            known.acpl_percentile(self.acpl?),
            known.is_blitz(),
            known.rating().to_string(),
            side,
        ))
    }
}
