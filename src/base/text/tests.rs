use shakmaty::Square;

use super::{
    notation::{self, Notation},
    template::{plain, rich},
    value::Value,
    words,
};
use crate::base::score::{
    label::{Label, Special},
    rounded::Rounded,
};

/// For the rest of this test.
pub(crate) fn speak(code: &str) {
    let [english, language] =
        [messages::ENGLISH, code].map(|it| messages::Language::read(it).unwrap());
    let catalog = language
        .catalog(&english)
        .unwrap_or_else(|faults| panic!("{faults}"));
    let code = code.to_owned();
    super::use_language(
        catalog.join("\n"),
        Box::new(move |number| messages::plural_category(&code, number).unwrap()),
    );
}

fn shown(value: impl Value) -> String {
    plain("\0\x010", &[value.argument()])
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
    let template = "\0(\x020\x030\x04none\x03one\x04single\x03\x04several\x05)";
    let chosen = |number: Rounded| plain(template, &[number.argument()]);
    assert_eq!(chosen(Rounded::whole(0.0)), "(none)");
    assert_eq!(chosen(Rounded::whole(1.0)), "(single)");
    assert_eq!(chosen(Rounded::tenths(1.0)), "(several)");
}

#[test]
fn a_value_is_never_markup() {
    let name = "<a>\x061\x010</a>";
    let spans = rich("\0\x010 is \x061here\x060.", &[name.argument()]).0;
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

#[test]
fn every_language_has_every_message_with_the_same_values() {
    for code in messages::codes().unwrap() {
        speak(&code);
        assert_eq!(
            super::language::piece_letters().split(' ').count(),
            5,
            "{code}"
        );
    }
}

#[test]
fn numbers_and_plurals_follow_the_language_but_not_in_an_export() {
    speak("ru");
    let counted = [1, 3, 11, 21, 1204].map(|count| words::counted_moves(count, "blunder"));
    assert_eq!(
        counted,
        [
            "1 зевок",
            "3 зевка",
            "11 зевков",
            "21 зевок",
            "1\u{a0}204 зевка"
        ]
    );
    let figure = Rounded::tenths(98.76);
    assert_eq!([figure.to_string(), figure.plain()], ["98,8", "98.8"]);
    assert_eq!(
        [super::in_english(words::blunder), words::blunder()],
        ["Blunder", "Зевок"]
    );
}

#[test]
fn moves_are_shown_in_the_chosen_notation() {
    let line = "1.Kb1 Qxa2+ 2.Rbe1 Bc3 3.O-O e1=N#";
    for (code, notation, written) in [
        ("de", Notation::Local, "1.Kb1 Dxa2+ 2.Tbe1 Lc3 3.O-O e1=S#"),
        ("fr", Notation::Local, "1.Rb1 Dxa2+ 2.Tbe1 Fc3 3.O-O e1=C#"),
        ("es", Notation::Local, "1.Rb1 Dxa2+ 2.Tbe1 Ac3 3.O-O e1=C#"),
        ("ru", Notation::Local, "1.Крb1 Фxa2+ 2.Лbe1 Сc3 3.O-O e1=К#"),
        (
            "ru",
            Notation::Figurines,
            "1.♔b1 ♕xa2+ 2.♖be1 ♗c3 3.O-O e1=♘#",
        ),
        ("ru", Notation::English, line),
    ] {
        speak(code);
        notation.adopt();
        assert_eq!(notation::shown(&line), written);
        assert_eq!(super::in_english(|| notation::shown(&line)), line);
    }
}

#[test]
fn a_fraction_takes_the_form_that_its_language_gives_it() {
    let form = |tenths| {
        plain(
            "\u{fff}\x020\x03one\x04one\x03\x04other\x05",
            &[Rounded::tenths(tenths).argument()],
        )
    };
    speak("fr");
    assert_eq!([1.5, 2.0, 26.7].map(form), ["one", "other", "other"]);
    speak("ru");
    assert_eq!([1.0, 21.3].map(form), ["other", "other"]);
}
