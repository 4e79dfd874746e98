//! A player's mistakes as exercises: the same one counts once, and the best to learn from is first.

use std::{cmp::Reverse, fmt};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    base::order::Order,
    chess::numbering::PlyNumber,
    training::{
        day::Day,
        insights::focus::Focus,
        library::{filter::OwnGame, id::GameId, summary::MistakeSummary},
        schedule::PracticeStatus,
    },
};

/// Games are taken so many at a time, from the newest back, lest old blunders crowd out new ones.
const GAMES_AT_A_TIME: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct ExerciseId {
    pub(crate) game: GameId,
    pub(crate) ply: PlyNumber,
}

impl ExerciseId {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (game, ply) = text.split_once('/')?;
        Some(Self {
            game: GameId::read(game)?,
            ply: ply.parse().ok()?,
        })
    }
}

/// As it is stored, and as addresses have it: `675a875db18e44db/6`.
impl fmt::Display for ExerciseId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.game, self.ply)
    }
}

impl From<ExerciseId> for String {
    fn from(id: ExerciseId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for ExerciseId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::read(&text).ok_or(text)
    }
}

/// One mistake, in all the games that have it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lesson<'a> {
    /// The game whose exercise stands for them all: the one tried last, or else the oldest.
    pub(crate) own: OwnGame<'a>,
    pub(crate) mistake: &'a MistakeSummary,
    pub(crate) times: usize,
    pub(crate) practice: PracticeStatus,
    /// How many games have been played since the last of them.
    age: usize,
}

impl<'a> Lesson<'a> {
    /// Those that are worth learning or have been tried. `games` come the oldest first.
    pub(crate) fn all(games: &[OwnGame<'a>], focus: Option<&Focus>) -> Vec<Self> {
        let (mut lessons, mut places) = (Vec::<(Self, bool)>::new(), FxHashMap::default());
        for (age, own) in games.iter().rev().enumerate().rev() {
            for (own, mistake) in own.mistakes() {
                let new = Self {
                    own,
                    mistake,
                    times: 0,
                    practice: mistake.practice,
                    age,
                };
                let place = *places.entry(mistake.key).or_insert(lessons.len());
                if place == lessons.len() {
                    lessons.push((new, false));
                }
                let (lesson, is_wanted) = &mut lessons[place];
                if new.standing() > lesson.standing() {
                    *lesson = Self {
                        times: lesson.times,
                        ..new
                    };
                }
                (lesson.times, lesson.age) = (lesson.times + 1, age);
                *is_wanted |= focus.is_none_or(|focus| focus.covers(own, mistake));
                // Making it again shows that it has been forgotten.
                if let PracticeStatus::Scheduled { last, due, .. } = &mut lesson.practice
                    && lesson.times > 1
                    && Day::at(own.game.time) > *last
                {
                    *due = Day::at(own.game.time).min(*due);
                }
            }
        }
        let wanted = lessons
            .into_iter()
            .filter_map(|(it, is_wanted)| is_wanted.then_some(it));
        let mut lessons = Vec::from_iter(wanted.filter(|it| match it.practice {
            PracticeStatus::New => it.mistake.worth.is_enough(it.times),
            PracticeStatus::Dropped => false,
            PracticeStatus::Scheduled { .. } => true,
        }));
        lessons.order_by_key(|it| {
            let cost = Reverse(it.mistake.points as u32);
            (
                Reverse(it.times),
                it.age / GAMES_AT_A_TIME,
                !it.mistake.is_tactical,
                cost,
                it.age,
            )
        });
        lessons
    }

    pub(crate) fn id(&self) -> ExerciseId {
        ExerciseId {
            game: self.own.game.id,
            ply: self.mistake.ply,
        }
    }

    fn standing(&self) -> (Option<Day>, bool) {
        match self.practice {
            PracticeStatus::Scheduled { last, .. } => (Some(last), true),
            other => (None, other == PracticeStatus::Dropped),
        }
    }
}
