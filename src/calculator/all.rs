//! The list of the calculators.

use super::{Calculator, accuracy, classify, impact};
use crate::base::route::Tool;

impl Calculator {
    pub(crate) const ALL: [&Self; 3] = [
        &impact::CALCULATOR,
        &accuracy::CALCULATOR,
        &classify::CALCULATOR,
    ];

    pub(crate) fn of(tool: Tool) -> Option<&'static Self> {
        Self::ALL
            .into_iter()
            .find(|calculator| calculator.tool == tool)
    }
}
