//! Which exercises come next.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::lesson::{ExerciseId, Lesson};
use crate::{
    base::order::Order,
    review::reason::kind::ReasonKind,
    training::{
        day::Day,
        insights::focus::Focus,
        library::{entry::Entry, filter::OwnGame, summary::Summary, turning_points::WonPosition},
        schedule::PracticeStatus,
    },
};

const NEW_A_DAY: usize = 20;
const DRILL_LENGTH: usize = 20;
/// New exercises that stand ready for those that the deeper search drops.
const SPARES: usize = 60;

/// An exercise, and how often its mistake was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Planned {
    pub(crate) id: ExerciseId,
    pub(crate) times: usize,
}

/// The exercises of one session.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) exercises: Vec<Planned>,
    pub(crate) spares: Vec<Planned>,
    /// Every mistake is asked about, worth learning or not.
    pub(crate) takes_all: bool,
}

impl Plan {
    fn of(lessons: &[Lesson<'_>], length: usize) -> Self {
        let mut planned = lessons.iter().map(|it| Planned {
            id: it.id(),
            times: it.times,
        });
        Self {
            exercises: planned.by_ref().take(length).collect(),
            spares: planned.take(SPARES).collect(),
            takes_all: false,
        }
    }

    /// A spare joins the end, so that the day's share is still met.
    pub(crate) fn drop_at(&mut self, place: usize) {
        self.exercises.remove(place);
        if !self.spares.is_empty() {
            self.exercises.push(self.spares.remove(0));
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Agenda {
    /// Repeated mistakes, then those that have come round again, the longest overdue first, and then
    /// as many new ones as today still allows.
    pub(crate) today: Plan,
    /// How many of those have been tried before.
    pub(crate) due: usize,
    /// Won positions that have come round again. They are played apart from the rest.
    pub(crate) due_to_play: usize,
    /// Every exercise, tried or not.
    pub(crate) all: usize,
    pub(crate) tried: usize,
    /// The next day on which any come back, and how many.
    pub(crate) next: Option<(Day, usize)>,
    /// How many exercises each motif has, the commonest first.
    pub(crate) motifs: Vec<(ReasonKind, usize)>,
}

impl Agenda {
    pub(crate) fn of(games: &[OwnGame<'_>], today: Day) -> Self {
        let mut agenda = Self::default();
        let (mut overdue, mut new, mut started_today) = (Vec::new(), Vec::new(), 0);
        let (mut later, mut motifs) = (BTreeMap::new(), BTreeMap::new());
        for lesson in Lesson::all(games, None) {
            agenda.all += 1;
            if let Some(kind) = lesson.mistake.reason {
                *motifs.entry(kind).or_default() += 1;
            }
            let PracticeStatus::Scheduled { first, due, .. } = lesson.practice else {
                new.push(lesson);
                continue;
            };
            agenda.tried += 1;
            started_today += usize::from(first == today);
            if due <= today {
                overdue.push((due, lesson));
            } else {
                *later.entry(due).or_default() += 1;
            }
        }
        overdue.order_by_key(|&(due, _)| due);
        agenda.due = overdue.len();
        let lessons = Vec::from_iter(overdue.into_iter().map(|it| it.1).chain(new));
        agenda.today = Plan::of(
            &lessons,
            agenda.due + NEW_A_DAY.saturating_sub(started_today),
        );
        agenda.today.exercises.order_by_key(|it| Reverse(it.times));
        let is_due = |won: &WonPosition| won.practice.due().is_some_and(|due| due <= today);
        agenda.due_to_play = games
            .iter()
            .filter(|it| it.side().unconverted.as_ref().is_some_and(is_due))
            .count();
        agenda.next = later.pop_first();
        agenda.motifs = motifs.into_iter().collect();
        agenda
            .motifs
            .order_by_key(|&(kind, count)| (!kind.is_concrete(), Reverse(count)));
        agenda
    }
}

/// One session, due or not: first what is due, then what is new, then what was seen longest ago.
pub(crate) fn drill(games: &[OwnGame<'_>], focus: Option<&Focus>, today: Day) -> Plan {
    Plan::of(&by_urgency(games, focus, today), DRILL_LENGTH)
}

pub(crate) fn by_urgency<'a>(
    games: &[OwnGame<'a>],
    focus: Option<&Focus>,
    today: Day,
) -> Vec<Lesson<'a>> {
    let mut lessons = Lesson::all(games, focus);
    lessons.order_by_key(|it| urgency(it.practice, today));
    lessons
}

fn urgency(practice: PracticeStatus, today: Day) -> (u8, Day) {
    match practice {
        PracticeStatus::Scheduled { due, .. } if due <= today => (0, due),
        PracticeStatus::Scheduled { last, .. } => (2, last),
        PracticeStatus::New | PracticeStatus::Dropped => (1, today),
    }
}

/// The won positions that were not won, in the order of a drill.
pub(crate) fn won_positions<'a>(
    games: &[OwnGame<'a>],
    today: Day,
) -> Vec<(OwnGame<'a>, &'a WonPosition)> {
    let won = games
        .iter()
        .rev()
        .filter_map(|&own| Some((own, own.side().unconverted.as_ref()?)));
    let mut won = Vec::from_iter(won);
    won.order_by_key(|(_, it)| urgency(it.practice, today));
    won
}

/// One side's mistakes in one game, in the order that they were made.
pub(crate) fn retry(entry: &Entry, side: Color) -> Plan {
    let game = Summary::of(entry);
    let mistakes = game.side(side).mistakes.iter();
    let kept = mistakes.filter(|it| it.practice != PracticeStatus::Dropped);
    let planned = kept.map(|it| Planned {
        id: ExerciseId {
            game: game.id,
            ply: it.ply,
        },
        times: 1,
    });
    Plan {
        exercises: planned.collect(),
        spares: Vec::new(),
        takes_all: true,
    }
}
