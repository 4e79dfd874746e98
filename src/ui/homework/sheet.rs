//! The pupil's work, kept in step with the address and with this device. An embed keeps none of it.

use js_sys::Date;
use leptos::prelude::*;

use crate::{
    base::route::Route,
    browser::{history, local},
    training::{
        homework::{set::Homework, solver::Solver},
        practice::state::ExerciseState,
    },
};

/// The parameter with the number of the exercise on the board.
const AT: &str = "at";

#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub(super) solver: RwSignal<Solver>,
    pub(super) is_embed: bool,
    /// The browser has refused to store it.
    pub(super) is_unkept: RwSignal<bool>,
}

impl Sheet {
    pub(super) fn new(homework: Homework) -> Self {
        let route = history::current();
        let is_puzzle = homework.exercises.len() == 1 && homework.notes.is_empty();
        let sheet = Self {
            solver: RwSignal::new(Solver::new(homework)),
            is_embed: route.is_embed(),
            is_unkept: RwSignal::new(false),
        };
        let place = |route: &Route| route.text(AT).parse::<usize>().ok()?.checked_sub(1);
        sheet.change(&|it| {
            let first = it.next().filter(|_| is_puzzle);
            it.show(place(&route).or(first));
        });
        history::watch(move |to| sheet.change(&|it| it.show(place(&to))));
        sheet
    }

    pub(super) fn change(self, edit: &dyn Fn(&mut Solver)) {
        let mut solver = self.solver.write();
        if self.is_embed {
            return edit(&mut solver);
        }
        let key = format!("blunderscope.homework.{}", solver.homework.id);
        local::recall(&key).inspect(|kept| solver.recall(kept));
        let before = solver.result.clone();
        edit(&mut solver);
        if solver.result != before {
            self.is_unkept
                .set(!local::keep(&key, Some(&solver.result.write())));
        }
    }

    pub(super) fn act(self, action: &dyn Fn(&mut ExerciseState)) {
        let clock = (
            Date::now() as i64,
            -Date::new_0().get_timezone_offset() as i32,
        );
        self.change(&|it| it.act(clock, action));
    }

    /// `None` is the overview, to which Back leads from any exercise.
    pub(super) fn show(self, place: Option<usize>) {
        let route = history::current()
            .without(AT)
            .with_given([(AT, place.map(|it| (it + 1).to_string()))]);
        if !self.is_embed && self.solver.read_untracked().open.is_none() {
            return history::push(&route);
        }
        history::replace(&route);
        self.change(&|it| it.show(place));
    }
}
