//! What the light and the heavy binary tell each other about a calculator.

use js_sys::Reflect;
use leptos::prelude::window;
use web_sys::Event;

use super::{listen::listen, patch::property};
use crate::base::route::Route;

/// Each is an event on the window, and carries a calculator's inputs.
#[derive(Clone, Copy)]
pub(crate) enum Notice {
    SaveImage,
    Embed,
    ScoreMove,
    /// The answer to that, as the inputs of the calculator that asked.
    MoveScored,
}

impl Notice {
    fn name(self) -> &'static str {
        match self {
            Self::SaveImage => "saveimage",
            Self::Embed => "embedcalculator",
            Self::ScoreMove => "scoremove",
            Self::MoveScored => "movescored",
        }
    }

    pub(crate) fn send(self, inputs: &Route) {
        if let Ok(event) = Event::new(self.name()) {
            _ = Reflect::set(&event, &"inputs".into(), &inputs.href().into());
            _ = window().dispatch_event(&event);
        }
    }

    pub(crate) fn hear(self, take: Box<dyn Fn(Route)>) {
        listen(&window(), self.name(), move |event| {
            take(Route::parse(
                &property(&event, "inputs").as_string().unwrap_or_default(),
            ));
        });
    }
}
