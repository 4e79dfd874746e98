//! When an exercise comes back, by FSRS.

use rs_fsrs::{Card, FSRS, Parameters, Rating};
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::training::{
    day::Day,
    exercise::{Attempt, Exercise, Grade, Severity},
};

/// Where a mistake stands in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PracticeStatus {
    New,
    /// The deeper search did not bear it out.
    Dropped,
    Scheduled {
        first: Day,
        last: Day,
        due: Day,
    },
}

impl PracticeStatus {
    pub(crate) fn due(self) -> Option<Day> {
        match self {
            Self::Scheduled { due, .. } => Some(due),
            Self::New | Self::Dropped => None,
        }
    }

    pub(crate) fn of(exercise: Option<&Exercise>, mover: Color, severity: Severity) -> Self {
        match exercise {
            Some(exercise) if exercise.holds(mover, severity) => Self::after(&exercise.attempts),
            Some(_) => Self::Dropped,
            None => Self::New,
        }
    }

    /// Only a day's first attempt counts: the answer is still fresh at the others.
    pub(crate) fn after<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Self {
        let fsrs = FSRS::new(Parameters {
            enable_short_term: false,
            ..Parameters::default()
        });
        let (mut card, mut days) = (Card::default(), None);
        for attempt in attempts {
            let day = attempt.day();
            if days.is_some_and(|(_, last)| day <= last) {
                continue;
            }
            let rating = match attempt.result {
                Grade::Solved => Rating::Good,
                Grade::Hinted => Rating::Hard,
                Grade::Failed => Rating::Again,
            };
            card = fsrs.next(card, day.start(), rating).card;
            days = Some((days.map_or(day, |(first, _)| first), day));
        }
        let due = Day::at(card.due.timestamp_millis());
        days.map_or(Self::New, |(first, last)| Self::Scheduled {
            first,
            last,
            due,
        })
    }
}
