use proptest::prelude::*;

use super::*;
use crate::calculator::form::{Form, PASTED};

const TYPING: &str = "[-−+#M.,:0-9 e]{0,6}|[0-9]{1,4}|[01]?\\.[0-9]{1,30}|-?[0-9]{1,17}|\\PC{0,4}";

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn a_filled_in_calculator_reads_back(cp in -99_999..99_999, moves in 1..99, tenths in 0..400_000, rating in 100..=4000u16) {
        let swing = Swing { before: Eval::Cp(cp), after: -Eval::mate(moves).unwrap() };
        let minutes = f64::from(tenths) / 600.0;
        let read = impact::read(&impact::route(swing, Stage::from_pieces(7), Minutes::new(minutes), Rating::new(rating))).unwrap();
        prop_assert_eq!((read.swing, read.stage.get(), read.rating.get()), (swing, 0.7, rating));
        prop_assert!((read.minutes.get() - minutes).abs() < 1e-9);
        prop_assert_eq!(typed::eval(&swing.before.to_string()), Ok(swing.before));
    }

    #[test]
    fn nothing_on_the_way_to_a_value_is_called_wrong(
        eval in "[-+]?([0-9]{1,2}[.,][0-9]{2}|[#M][1-9][0-9])", clock in "[0-9]{1,2}(:[0-5][0-9]){1,2}", rating in 100..=4000u16,
    ) {
        let is_never_wrong = |text: &str, refusal: fn(&str) -> Option<FieldMessage>| {
            (0..=text.len()).all(|end| refusal(&text[..end]).is_none_or(|message| message.tone != Tone::Wrong))
        };
        prop_assert!(is_never_wrong(&eval, typed::eval_message));
        prop_assert!(is_never_wrong(&clock, |text| typed::minutes(text).err()));
        prop_assert!(is_never_wrong(&rating.to_string(), |text| typed::rating(text).err()));
    }

    #[test]
    fn a_pasted_report_gives_counts_or_changes_nothing(text in "((best|miss|blunders?|good|moves|acpl|x|[0-9]{1,8}%?)[ :\n]{1,2}){0,12}") {
        let mut form = Form::new(&accuracy::CALCULATOR, &Route::default());
        form.type_in(PASTED, &text);
        let is_unchanged = *form.inputs() == accuracy::CALCULATOR.start();
        prop_assert!(is_unchanged || !accuracy::pasted::columns(&text).is_empty());
        prop_assert!(accuracy::report::sum(form.inputs()).is_some());
    }

    #[test]
    fn any_text_gives_a_refusal_or_a_finite_result(calculator in 0..3usize, field in 0..6usize, text in TYPING) {
        let calculator = Calculator::ALL[calculator];
        let start = calculator.start();
        let (name, _) = start.params().nth(field % start.params().count()).unwrap();
        let inputs = start.clone().with(name, &text);
        let is_refused = (calculator.message)(&inputs, name).is_some_and(|message| message.tone != Tone::Hint);
        let card = (calculator.card)(&inputs);
        prop_assert_eq!(card.is_none(), is_refused);
        if let Some(card) = card {
            let shown = svg(&card) + &card.description();
            prop_assert!(!shown.contains("NaN") && !shown.contains("inf"));
        }
    }
}
