//! A practice session, in a form that a view's closures can copy.

use std::rc::Rc;

use leptos::prelude::*;

use crate::{
    app::practice::session::{PracticeSession, SessionStep},
    training::practice::state::ExerciseState,
};

#[derive(Clone, Copy)]
pub(super) struct SessionSignals {
    session: StoredValue<Rc<PracticeSession>, LocalStorage>,
    pub(super) step: Memo<SessionStep>,
    pub(super) state: Memo<Option<ExerciseState>>,
}

impl SessionSignals {
    pub(super) fn new(session: Rc<PracticeSession>) -> Self {
        let session = StoredValue::new_local(session);
        Self {
            session,
            step: Memo::new(move |_| session.read_value().step.get()),
            state: Memo::new(move |_| session.read_value().state.get()),
        }
    }

    pub(super) fn get(self) -> Rc<PracticeSession> {
        self.session.get_value()
    }
}
