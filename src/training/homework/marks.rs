//! The coach's side of the results: whose each is, and what a pupil's add up to.

use std::cmp::Reverse;

use super::{
    result::HomeworkResult,
    set::{Homework, HomeworkId},
};
use crate::{
    base::order::Order,
    training::library::{players::Pupil, settings::Settings},
};

/// The set that a result answers, if it was made in this library.
pub(crate) fn answered(settings: &Settings, result: &HomeworkResult) -> Option<Homework> {
    Homework::read(&settings.homework.get(&result.homework.to_string())?.link).ok()
}

/// `None` unless that is beyond doubt: anyone can send a link.
pub(crate) fn sender(settings: &Settings, result: &HomeworkResult) -> Option<String> {
    answered(settings, result)?;
    settings.players.pupil_known_as(&result.pupil)
}

/// One for each set, the latest first.
pub(crate) fn results(pupil: &Pupil) -> Vec<HomeworkResult> {
    let mut results = Vec::<HomeworkResult>::new();
    for result in pupil
        .results
        .iter()
        .filter_map(|it| HomeworkResult::read(it).ok())
    {
        match results.iter_mut().find(|it| it.homework == result.homework) {
            Some(known) => known.merge(result),
            None => results.push(result),
        }
    }
    results.order_by_key(|it| Reverse(it.answers.iter().map(|answer| answer.at).max()));
    results
}

pub(crate) fn remove(pupil: &mut Pupil, homework: HomeworkId) {
    pupil
        .results
        .retain(|it| !HomeworkResult::read(it).is_ok_and(|it| it.homework == homework));
}
