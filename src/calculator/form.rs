//! A calculator's inputs while they are being typed in.

use shakmaty::Color;

use super::{
    Calculator,
    accuracy::{self, pasted, report},
    typed::{self, FieldMessage, Tone},
};
use crate::base::route::{Route, Tool};

/// The accuracy calculator's fields that are in no address: a report's text, and whose counts to take.
pub(crate) const PASTED: &str = "pasted";
pub(crate) const PASTED_SIDE: &str = "pasted-side";

pub(crate) struct Form {
    pub(crate) calculator: &'static Calculator,
    inputs: Route,
    /// The last that gave a result. Its words keep their room while there is none.
    last_valid: Route,
    /// The field that has been typed in and not yet left.
    editing: String,
    pasted: String,
    pasted_side: Color,
    /// While only the report has been changed, so that passing an estimate in the list loses no count.
    before_report: Option<Route>,
}

impl Form {
    pub(crate) fn new(calculator: &'static Calculator, address: &Route) -> Self {
        let mut form = Self {
            calculator,
            inputs: calculator.start(),
            last_valid: calculator.start(),
            editing: String::new(),
            pasted: String::new(),
            pasted_side: Color::White,
            before_report: None,
        };
        form.set((calculator.open)(address));
        form
    }

    pub(crate) fn inputs(&self) -> &Route {
        &self.inputs
    }

    pub(crate) fn last_valid(&self) -> &Route {
        &self.last_valid
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        match name {
            PASTED => &self.pasted,
            _ => self.inputs.text(name),
        }
    }

    /// Where the pasted report has both players' counts.
    pub(crate) fn pasted_side(&self) -> Option<Color> {
        (pasted::columns(&self.pasted).len() > 1).then_some(self.pasted_side)
    }

    pub(crate) fn message(&self, name: &str) -> Option<FieldMessage> {
        let message = match name {
            PASTED => pasted::hint(&self.pasted).map(|it| FieldMessage::hint(it.to_owned())),
            _ => (self.calculator.message)(&self.inputs, name),
        };
        message.filter(|it| it.tone != Tone::Unfinished || self.editing != name)
    }

    /// In place of all that was typed.
    pub(crate) fn fill(&mut self, inputs: Route) {
        self.pasted.clear();
        self.before_report = None;
        self.set(inputs);
    }

    fn set(&mut self, inputs: Route) {
        if (self.calculator.card)(&inputs).is_some() {
            self.last_valid = inputs.clone();
        }
        self.inputs = inputs;
    }

    pub(crate) fn edit(&mut self, name: &str, text: &str) {
        let before_report = self.before_report.take().filter(|_| name == report::REPORT);
        let mut inputs = before_report.unwrap_or_else(|| self.inputs.clone());
        if name == report::REPORT {
            self.before_report = Some(inputs.clone());
        }
        match name {
            PASTED => {
                text.clone_into(&mut self.pasted);
                // It is another game's.
                inputs = inputs.without(report::TOTAL);
            }
            PASTED_SIDE => self.pasted_side = Color::from_black(text == "black"),
            _ => return self.set((self.calculator.edit)(inputs, name, text)),
        }
        let columns = pasted::columns(&self.pasted);
        if let Some(column) = columns
            .get(self.pasted_side.fold_wb(0, 1))
            .or(columns.first())
        {
            self.set(column.filled(&inputs));
        }
    }

    pub(crate) fn type_in(&mut self, name: &str, text: &str) {
        name.clone_into(&mut self.editing);
        self.edit(name, text);
    }

    pub(crate) fn leave_field(&mut self) {
        self.editing.clear();
        if self.calculator.tool == Tool::Accuracy {
            self.set(accuracy::without_empty(self.inputs.clone()));
        }
    }

    pub(crate) fn flip_sign(&mut self, name: &str) {
        self.edit(name, &typed::flip_sign(self.text(name)));
    }

    pub(crate) fn step(&mut self, name: &str, step: i32) {
        self.edit(name, &accuracy::stepped(self.text(name), step));
    }

    pub(crate) fn use_sum(&mut self) {
        self.edit(report::TOTAL, "");
        self.leave_field();
    }

    pub(crate) fn estimate(&mut self) {
        self.edit(report::REPORT, report::Report::Lichess.key());
    }
}
