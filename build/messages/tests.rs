use crate::{Language, pseudo::disguised};

const ENGLISH: &str = "
wins = { $side ->
    [white] White wins <a>{ $count }</a>
   *[black] Black wins <a>{ $count }</a>
}
title = Games
";

fn faults(russian: &str) -> String {
    let compile =
        |code, text: &str| Language::compile(code, &[("words".into(), text.into())]).unwrap();
    let catalog = compile("ru", russian).catalog(&compile("en", ENGLISH));
    catalog.err().map(|it| it.to_string()).unwrap_or_default()
}

#[test]
fn a_language_may_add_messages_that_it_includes() {
    assert_eq!(
        faults(&format!(
            "{}games = Партии",
            ENGLISH.replace("Games", "{ games }")
        )),
        ""
    );
}

#[test]
fn every_kind_of_difference_is_a_fault() {
    let plural = "{ $count ->\n [one] a\n *[other] b\n }";
    for (old, new, fault) in [
        ("title = Games", "", "title is missing"),
        ("Games", "Games\nextra = Ещё", "extra is not used"),
        ("Games", "{ $name }", "title ($name) is not given it"),
        ("{ $count }", "1", "wins ($count) lacks it"),
        ("{ $count }", plural, "wins ($count) does not show it"),
        (
            "White",
            plural,
            r#"wins ($count) has one variant for the forms ["few", "many"]"#,
        ),
        (
            "White",
            "{ $side }",
            "wins ($side) must only select on it, by name",
        ),
        ("[white]", "[weiss]", "wins ($side) has no [white]"),
        (
            "[white]",
            "[red] x\n [white]",
            "wins ($side) is never [red]",
        ),
        ("a>", "em>", r#"wins has the tags {"em"}, not {"a"}"#),
    ] {
        assert_eq!(
            faults(&ENGLISH.replace(old, new)),
            format!("ru/words.ftl: {fault}")
        );
    }
}

#[test]
fn the_pseudo_language_is_longer_and_has_no_english_letter() {
    let text = disguised("Find a better move now, Black!");
    assert_eq!(text.chars().count(), 42);
    assert!(!text.contains(|it: char| it.is_ascii_alphabetic()));
}
