use super::*;
use crate::{base::route::Tool, calculator::carry::carried};

#[test]
fn a_move_of_blacks_changes_its_signs_and_comes_back_the_same() {
    let label = open("?tool=classify&before=-0.8&after=M4&side=black&stage=0.3");
    let impact = carried(&label, open("?tool=impact&minutes=2&rating=900")).unwrap();
    assert_eq!(
        impact.suffix(),
        "?tool=impact&before=0.8&after=%23-4&stage=0.3&minutes=2&rating=900&side=black"
    );
    let back = carried(&impact, Route::to(Tool::Classify)).unwrap();
    assert_eq!(classify::read(&back), classify::read(&label));
    assert_eq!(back.get("stage"), Some("0.3"));
}

#[test]
fn a_move_without_a_side_is_whites_and_is_not_the_top_move() {
    let label = carried(
        &open("?tool=impact"),
        open("?tool=classify&side=black&top=1"),
    )
    .unwrap();
    assert_eq!(
        ["before", "after", "side", "top"].map(|it| label.get(it)),
        [Some("2"), Some("-1"), Some("white"), None]
    );
}

#[test]
fn an_unreadable_evaluation_is_not_carried() {
    assert_eq!(
        carried(&open("?tool=impact&after=x"), Route::to(Tool::Classify)),
        None
    );
}
