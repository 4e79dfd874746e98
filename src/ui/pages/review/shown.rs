//! The game on the page, in a form that a view's closures can copy.

use std::rc::Rc;

use leptos::prelude::{LocalStorage, StoredValue};

use crate::app::review::game_review::GameReview;

pub(super) type Shown = StoredValue<Rc<GameReview>, LocalStorage>;
