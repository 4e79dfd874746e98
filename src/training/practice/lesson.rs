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
    /// The game whose exercise stands for them all: the one tried most, or else the oldest.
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
        let (mut groups, mut places) = (Vec::<Vec<Self>>::new(), FxHashMap::default());
        for (age, own) in games.iter().rev().enumerate().rev() {
            for (own, mistake) in own.mistakes() {
                let place = *places.entry(mistake.key).or_insert(groups.len());
                groups.resize_with(groups.len().max(place + 1), Vec::new);
                groups[place].push(Self {
                    own,
                    mistake,
                    times: 1,
                    practice: mistake.practice,
                    age,
                });
            }
        }
        let is_wanted = |it: &Self| focus.is_none_or(|focus| focus.covers(it.own, it.mistake));
        let wanted = groups.iter().filter(|copies| copies.iter().any(is_wanted));
        let mut lessons =
            Vec::from_iter(
                wanted
                    .filter_map(|it| Self::of(it))
                    .filter(|it| match it.practice {
                        PracticeStatus::New => it.mistake.worth.is_enough(it.times),
                        PracticeStatus::Dropped => false,
                        PracticeStatus::Scheduled { .. } => true,
                    }),
            );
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

    /// `copies` come the oldest first. Their attempts make one schedule.
    fn of(copies: &[Self]) -> Option<Self> {
        let standing = copies.iter().rev().max_by_key(|it| match it.practice {
            PracticeStatus::New => 0,
            PracticeStatus::Dropped => 1,
            PracticeStatus::Scheduled { .. } => 1 + it.mistake.attempts.len(),
        })?;
        let newest = copies.last()?;
        let mut lesson = Self {
            times: copies.len(),
            age: newest.age,
            ..*standing
        };
        if lesson.times > 1 && lesson.practice.due().is_some() {
            let mut attempts =
                Vec::from_iter(copies.iter().flat_map(|it| &it.mistake.attempts).copied());
            attempts.order();
            lesson.practice = PracticeStatus::after(&attempts);
            // Making it again shows that it has been forgotten.
            let (last, again) = (attempts.last()?, newest.own.game.time);
            if let PracticeStatus::Scheduled { due, .. } = &mut lesson.practice
                && again > last.at
            {
                *due = Day::local(again, last.zone).min(*due);
            }
        }
        Some(lesson)
    }
}
