//! Which exercises come next.

use std::collections::BTreeMap;

use shakmaty::Color;

use crate::{
    base::order::Order,
    chess::numbering::PlyNumber,
    review::reason::kind::ReasonKind,
    training::{
        day::Day,
        insights::focus::Focus,
        library::{
            entry::Entry,
            filter::OwnGame,
            id::GameId,
            summary::{MistakeSummary, Summary},
        },
        schedule::PracticeStatus,
    },
};

const NEW_A_DAY: usize = 20;
const DRILL_LENGTH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExerciseId {
    pub(crate) game: GameId,
    pub(crate) ply: PlyNumber,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Agenda {
    /// Those that have come round again, the longest overdue first.
    pub(crate) due: Vec<ExerciseId>,
    /// As many as today still allows, from the newest games.
    pub(crate) new: Vec<ExerciseId>,
    /// Every exercise that has not been dropped, tried or not.
    pub(crate) all: usize,
    pub(crate) tried: usize,
    /// The next day on which any come back, and how many.
    pub(crate) next: Option<(Day, usize)>,
    /// How many exercises each motif has, the commonest first.
    pub(crate) motifs: Vec<(ReasonKind, usize)>,
}

/// From the newest game back. `games` come the oldest first.
fn exercises<'a>(
    games: &'a [OwnGame<'a>],
) -> impl Iterator<Item = (OwnGame<'a>, &'a MistakeSummary)> {
    let mistakes = |&own: &OwnGame<'a>| {
        own.side()
            .mistakes
            .iter()
            .map(move |mistake| (own, mistake))
    };
    let all = games.iter().rev().flat_map(mistakes);
    all.filter(|(_, mistake)| mistake.practice != PracticeStatus::Dropped)
}

impl ExerciseId {
    fn of(own: OwnGame<'_>, mistake: &MistakeSummary) -> Self {
        let (game, ply) = (own.game.id, mistake.ply);
        Self { game, ply }
    }
}

impl Agenda {
    pub(crate) fn of(games: &[OwnGame<'_>], today: Day) -> Self {
        let mut agenda = Self::default();
        let (mut overdue, mut started_today) = (Vec::new(), 0);
        let (mut later, mut motifs) = (BTreeMap::new(), BTreeMap::new());
        for (own, mistake) in exercises(games) {
            agenda.all += 1;
            if let Some(kind) = mistake.reason {
                *motifs.entry(kind).or_default() += 1;
            }
            let PracticeStatus::Scheduled { first, due, .. } = mistake.practice else {
                agenda.new.push(ExerciseId::of(own, mistake));
                continue;
            };
            agenda.tried += 1;
            started_today += usize::from(first == today);
            if due <= today {
                overdue.push((due, ExerciseId::of(own, mistake)));
            } else {
                *later.entry(due).or_default() += 1;
            }
        }
        overdue.order_by_key(|&(due, _)| due);
        agenda.due = overdue.into_iter().map(|(_, task)| task).collect();
        agenda.new.truncate(NEW_A_DAY.saturating_sub(started_today));
        agenda.next = later.pop_first();
        agenda.motifs = motifs.into_iter().collect();
        agenda
            .motifs
            .order_by_key(|&(kind, count)| (!kind.is_concrete(), std::cmp::Reverse(count)));
        agenda
    }

    pub(crate) fn today(&self) -> Vec<ExerciseId> {
        [&self.due[..], &self.new].concat()
    }
}

/// One session, due or not: first what is due, then what is new, then what was seen longest ago.
pub(crate) fn drill(games: &[OwnGame<'_>], focus: Option<&Focus>, today: Day) -> Vec<ExerciseId> {
    let is_wanted = |&(own, mistake): &_| focus.is_none_or(|focus| focus.covers(own, mistake));
    let mut found: Vec<_> = exercises(games).filter(is_wanted).collect();
    found.order_by_key(|(_, mistake)| match mistake.practice {
        PracticeStatus::Scheduled { due, .. } if due <= today => (0, due),
        PracticeStatus::Scheduled { last, .. } => (2, last),
        PracticeStatus::New | PracticeStatus::Dropped => (1, today),
    });
    let first = found.into_iter().take(DRILL_LENGTH);
    first
        .map(|(own, mistake)| ExerciseId::of(own, mistake))
        .collect()
}

/// One side's mistakes in one game, in the order that they were made.
pub(crate) fn retry(entry: &Entry, side: Color) -> Vec<ExerciseId> {
    let game = Summary::of(entry);
    let games = [OwnGame {
        game: &game,
        colour: side,
    }];
    exercises(&games)
        .map(|(own, mistake)| ExerciseId::of(own, mistake))
        .collect()
}
