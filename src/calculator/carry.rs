//! Taking a move from one calculator to the other: impact takes the mover's view, and the label White's.
//!
//! Each keeps in its inputs what only the other asks for: the side, and the stage.

use shakmaty::Color;

use super::{
    classify::{self, Played},
    impact, typed,
};
use crate::base::{
    route::{Route, Tool},
    score::impact::Stage,
};

/// White, where the impact calculator has not been told.
pub(crate) fn mover(inputs: &Route) -> Color {
    classify::side(inputs).unwrap_or(Color::White)
}

/// The calculator that a move of this one can go to.
pub(crate) fn other(tool: Tool) -> Tool {
    match tool {
        Tool::Impact => Tool::Classify,
        _ => Tool::Impact,
    }
}

/// The label calculator's inputs for a move that the engine has scored.
pub(crate) fn scored(played: Played, stage: Stage) -> Route {
    played
        .route()
        .with("stage", &impact::stage_field(stage.get()))
}

/// `onto`, with the move of `from` in it. `None` while an evaluation cannot be read.
pub(crate) fn carried(from: &Route, onto: Route) -> Option<Route> {
    let side = mover(from);
    let view = if from.tool == onto.tool {
        Color::White
    } else {
        side
    };
    let mut onto = onto.with("side", &side.to_string()).without("top");
    for name in ["before", "after"] {
        let eval = typed::eval(from.text(name)).ok()?;
        onto.set(name, &eval.seen_by(view).to_field());
    }
    for name in ["stage", "top"] {
        if let Some(value) = from
            .get(name)
            .filter(|_| name != "top" || onto.tool == Tool::Classify)
        {
            onto.set(name, value);
        }
    }
    Some(onto)
}
