//! A group of mistakes that can be listed and drilled.

use super::habit::Habit;
use crate::{
    base::order::Order,
    base::text,
    review::{reason::kind::ReasonKind, scoring::phases::Phase},
    training::library::{
        filter::OwnGame,
        summary::{ClockBand, MistakeSummary},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Motif(ReasonKind),
    Habit(Habit),
    Phase(Phase),
    TimeTrouble,
    Rushed,
    /// Every mistake in the games of one family of openings.
    Opening(String),
}

impl Focus {
    /// Its name in addresses.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Motif(kind) => kind.key().to_owned(),
            Self::Habit(habit) => habit.key().to_owned(),
            Self::Phase(phase) => phase.key().to_owned(),
            Self::Rushed => "rushed".to_owned(),
            Self::TimeTrouble => "time-trouble".to_owned(),
            Self::Opening(family) => format!("opening:{family}"),
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        if let Some(family) = key.strip_prefix("opening:") {
            return Some(Self::Opening(family.to_owned()));
        }
        let mut others = Phase::ALL
            .map(Self::Phase)
            .into_iter()
            .chain(Habit::ALL.map(Self::Habit))
            .chain([Self::TimeTrouble, Self::Rushed]);
        let motif = ReasonKind::from_key(key).map(Self::Motif);
        motif.or_else(|| others.find(|focus| focus.key() == key))
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Motif(kind) => kind.name().to_owned(),
            Self::Habit(habit) => habit.name(),
            Self::Rushed => text::insights::rushed_moves().to_owned(),
            Self::Phase(phase) => text::insights::phase_cost(phase.key()),
            Self::TimeTrouble => text::insights::time_trouble().to_owned(),
            Self::Opening(family) => family.clone(),
        }
    }

    pub(crate) fn covers(&self, own: OwnGame<'_>, mistake: &MistakeSummary) -> bool {
        match self {
            Self::Motif(kind) => mistake.reason == Some(*kind),
            Self::Habit(habit) => mistake.reason.and_then(Habit::of) == Some(*habit),
            Self::Rushed => mistake.is_rushed,
            Self::Phase(phase) => mistake.phase == *phase,
            Self::TimeTrouble => mistake.clock == Some(ClockBand::TimeTrouble),
            Self::Opening(family) => own.game.family.as_ref() == Some(family),
        }
    }

    /// Its mistakes, the costliest first.
    pub(crate) fn positions<'a>(
        &self,
        games: &[OwnGame<'a>],
    ) -> Vec<(OwnGame<'a>, &'a MistakeSummary)> {
        let all = games.iter().rev().flat_map(|own| own.mistakes());
        let mut found: Vec<_> = all
            .filter(|&(own, mistake)| self.covers(own, mistake))
            .collect();
        found.order_by(|(_, one), (_, other)| other.points.total_cmp(&one.points));
        found
    }
}
