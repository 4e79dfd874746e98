//! What people ask about each calculator.

use crate::base::text::question;

/// A question and its answer.
pub(crate) type Question = (fn() -> &'static str, fn() -> &'static str);

pub(super) const IMPACT: &[Question] = &[
    (question::impact_inputs, question::impact_inputs_answer),
    (question::impact_clock, question::impact_clock_answer),
    (question::impact_trust, question::impact_trust_answer),
    (question::blunder_less, question::blunder_less_answer),
    (question::fix_first, question::fix_first_answer),
];

pub(super) const ACCURACY: &[Question] = &[
    (question::accuracy_counts, question::accuracy_counts_answer),
    (question::good_accuracy, question::good_accuracy_answer),
    (question::perfect, question::perfect_answer),
    (
        question::accuracy_factors,
        question::accuracy_factors_answer,
    ),
    (question::acpl, question::acpl_answer),
    (question::accuracy_sites, question::accuracy_sites_answer),
];

pub(super) const CLASSIFY: &[Question] = &[
    (question::label_inputs, question::label_inputs_answer),
    (question::blunder_size, question::blunder_size_answer),
    (question::blunder_loses, question::blunder_loses_answer),
    (question::label_sites, question::label_sites_answer),
    (question::move_accuracy, question::move_accuracy_answer),
];
