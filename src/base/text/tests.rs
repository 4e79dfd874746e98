use shakmaty::Square;

use super::{
    template::{plain, rich},
    value::Value,
    words,
};
use crate::base::score::{
    label::{Label, Special},
    rounded::Rounded,
};

fn shown(value: impl Value) -> String {
    plain("\x010", &[value.argument()])
}

#[test]
fn counts_have_thousands_separators() {
    let counts = [0, 999, 1000, 1_234_567, -100, -123_456].map(shown);
    assert_eq!(
        counts,
        ["0", "999", "1,000", "1,234,567", "-100", "-123,456"]
    );
    assert_eq!(shown(Rounded::tenths(1234.56)), "1234.6");
}

#[test]
fn squares_have_their_names() {
    for square in Square::ALL {
        assert_eq!(shown(square), square.to_string());
    }
}

#[test]
fn selectors_nest() {
    assert_eq!(words::counted_moves(1, "best"), "1 best move");
    assert_eq!(words::counted_moves(0, "inaccuracy"), "0 inaccuracies");
    assert_eq!(words::counted_moves(1, "blunder"), "1 blunder");
    assert_eq!(words::counted_moves(1204, "blunder"), "1,204 blunders");
}

#[test]
fn a_number_selects_by_itself_or_by_its_plural_category() {
    let template = "(\x020\x030\x04none\x03one\x04single\x03\x04several\x05)";
    let chosen = |number: Rounded| plain(template, &[number.argument()]);
    assert_eq!(chosen(Rounded::whole(0.0)), "(none)");
    assert_eq!(chosen(Rounded::whole(1.0)), "(single)");
    assert_eq!(chosen(Rounded::tenths(1.0)), "(several)");
}

#[test]
fn a_value_is_never_markup() {
    let name = "<a>\x061\x010</a>";
    let spans = rich("\x010 is \x061here\x060.", &[name.argument()]).0;
    let spans: Vec<_> = spans.iter().map(|span| (span.tag, &*span.text)).collect();
    let start = format!("{name} is ");
    assert_eq!(spans, [(None, &*start), (Some("a"), "here"), (None, ".")]);
}

#[test]
fn a_sentence_names_each_label_as_its_badge_does() {
    use Special::{Book, Brilliant, Forced, Great, Miss};
    let specials = [Book, Forced, Brilliant, Great, Miss].map(Special::style);
    for style in Label::ALL.map(Label::style).into_iter().chain(specials) {
        assert_eq!(words::label(style.key), style.name);
    }
}
