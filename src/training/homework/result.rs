//! How a pupil did, as a link for the coach. Every link ever made must keep opening.

use super::set::{Homework, HomeworkId, MAX_EXERCISES};
use crate::{
    base::{
        route::{Route, Tool},
        text,
    },
    review::share::{
        bytes::{ByteReader, ByteWriter},
        envelope::Envelope,
        error::LinkError,
    },
    training::{
        exercise::{Attempt, Grade},
        practice::progress::{End, Progress},
    },
};

const ENVELOPE: Envelope = Envelope {
    letter: 'r',
    version: 1,
};

/// Added to a time zone's minutes, so that none is negative.
const ZONE_OFFSET: i32 = 1440;

/// The first go at one exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    /// Seconds since 1970 at which its grade was settled.
    pub(crate) at: u32,
    /// Minutes that the pupil's clock was ahead of UTC.
    pub(crate) zone: i32,
    pub(crate) progress: Progress,
}

impl Answer {
    pub(crate) fn attempt(&self) -> Option<Attempt> {
        Some(Attempt {
            at: i64::from(self.at) * 1000,
            zone: self.zone,
            result: self.progress.grade()?,
        })
    }

    pub(crate) fn outcome(&self) -> String {
        let wrong_try = self
            .progress
            .wrong_try
            .as_ref()
            .map(|it| text::notation::shown(it));
        match (&wrong_try, self.progress.grade()) {
            (Some(tried), _) => match (
                tried.rsplit_once(' '),
                self.progress.end == Some(End::Solved),
            ) {
                (None, true) => text::homework::solved_after(tried),
                (None, false) => text::homework::unsolved_after(tried),
                (Some((found, last)), true) => text::homework::solved_after_line(found, last),
                (Some((found, last)), false) => text::homework::unsolved_after_line(found, last),
            },
            (None, Some(Grade::Solved)) => text::homework::solved().to_owned(),
            (None, Some(Grade::Hinted)) => text::homework::solved_with_hint().to_owned(),
            (None, Some(Grade::Failed)) => text::homework::gave_up().to_owned(),
            (None, None) => text::homework::not_answered().to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HomeworkResult {
    pub(crate) homework: HomeworkId,
    pub(crate) title: String,
    /// What the pupil calls themself.
    pub(crate) pupil: String,
    /// One for each exercise.
    pub(crate) answers: Vec<Answer>,
}

impl HomeworkResult {
    pub(crate) fn blank(homework: &Homework) -> Self {
        Self {
            homework: homework.id,
            title: homework.title.clone(),
            pupil: homework.pupil.clone(),
            answers: vec![Answer::default(); homework.exercises.len()],
        }
    }

    /// `now` is in milliseconds. A go after the first changes nothing.
    pub(crate) fn note(&mut self, place: usize, progress: &Progress, (now, zone): (i64, i32)) {
        let Some(answer) = self
            .answers
            .get_mut(place)
            .filter(|it| it.progress.end.is_none())
        else {
            return;
        };
        if answer.progress.grade().is_none() && progress.grade().is_some() {
            (answer.at, answer.zone) = ((now / 1000).try_into().unwrap_or_default(), zone);
        }
        // Another tab may have had a hint or a wrong try.
        let earlier = std::mem::replace(&mut answer.progress, progress.clone());
        answer.progress.had_hint |= earlier.had_hint;
        answer.progress.wrong_try = earlier.wrong_try.or(answer.progress.wrong_try.take());
    }

    /// Takes in another result of the same pupil's. At each exercise the first go stands.
    pub(crate) fn merge(&mut self, other: Self) {
        let rank = |Answer { at, progress, .. }: &Answer| {
            let settled = progress.grade().map_or(u32::MAX, |_| *at);
            (settled, progress.end.is_none(), !progress.had_hint)
        };
        for (own, other) in self.answers.iter_mut().zip(other.answers) {
            if rank(&other) < rank(own) {
                *own = other;
            }
        }
    }

    pub(crate) fn count(&self, grade: Option<Grade>) -> usize {
        self.answers
            .iter()
            .filter(|it| it.progress.grade() == grade)
            .count()
    }

    /// `2 of 5 solved without help.`, and how many are left.
    pub(crate) fn score(&self) -> String {
        text::homework::score(
            self.count(None),
            self.count(Some(Grade::Solved)),
            self.answers.len(),
        )
    }

    pub(crate) fn route(&self) -> Route {
        Route::to(Tool::Players).with_fragment(&self.write())
    }

    /// The fragment, without its `#`.
    pub(crate) fn write(&self) -> String {
        let mut bytes = ByteWriter::default();
        bytes.number(self.homework.0);
        bytes.text(&self.title);
        bytes.text(self.pupil.trim());
        bytes.count(self.answers.len());
        for Answer { at, zone, progress } in &self.answers {
            let end = progress.end.map_or(0, |it| 1 + it as usize);
            bytes.count(2 * end + usize::from(progress.had_hint));
            bytes.text(progress.wrong_try.as_deref().unwrap_or_default());
            bytes.number((*at).into());
            bytes.number(
                zone.saturating_add(ZONE_OFFSET)
                    .try_into()
                    .unwrap_or_default(),
            );
        }
        ENVELOPE.seal(&bytes.0)
    }

    pub(crate) fn read(fragment: &str) -> Result<Self, LinkError> {
        let bytes = ENVELOPE.unseal(fragment)?;
        Self::from_bytes(&mut ByteReader(&bytes)).ok_or(LinkError::Damaged)
    }

    fn from_bytes(bytes: &mut ByteReader) -> Option<Self> {
        let homework = HomeworkId(bytes.number()?);
        let [title, pupil] = [bytes.text()?, bytes.text()?].map(str::to_owned);
        let count = bytes
            .count()
            .filter(|it| (1..=MAX_EXERCISES).contains(it))?;
        let answer = |_| {
            let (flags, wrong_try) = (bytes.count()?, bytes.text()?);
            let progress = Progress {
                had_hint: flags % 2 == 1,
                wrong_try: (!wrong_try.is_empty()).then(|| wrong_try.to_owned()),
                end: *[None, Some(End::Solved), Some(End::Shown)].get(flags / 2)?,
            };
            let at = bytes.number()?.try_into().ok()?;
            let zone = i32::from(i16::try_from(bytes.number()?).ok()?) - ZONE_OFFSET;
            Some(Answer { at, zone, progress })
        };
        let answers = (0..count).map(answer).collect::<Option<_>>()?;
        bytes.is_empty().then_some(Self {
            homework,
            title,
            pupil,
            answers,
        })
    }
}
