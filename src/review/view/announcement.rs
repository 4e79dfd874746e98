//! What a screen reader is told on reaching a position.

use super::{branch, move_list::folded, notation, verdict::Verdict};
use crate::{
    base::text,
    chess::{
        board::{
            advantage::Advantage,
            speech::{spoken_move, spoken_shapes},
        },
        game::{cursor::Cursor, glyph, null_move},
    },
};

/// `Move 9, Black: b5`.
fn spoken_ply(cursor: &Cursor) -> Option<String> {
    let (number, san) = notation::last_move(cursor)?;
    let spoken = match cursor.last_move().is_some_and(null_move::is_null) {
        true => text::verdict::spoken_null().to_owned(),
        false => spoken_move(san),
    };
    let count = number.number.to_string();
    Some(text::verdict::spoken_move(spoken, count, number.side))
}

/// `line` names the engine's line that is being played, if one is.
pub(crate) fn announcement(
    cursor: &Cursor,
    line: Option<&str>,
    verdict: Option<&Verdict>,
    advantage: Option<Advantage>,
) -> String {
    let (path, notes) = (cursor.path(), cursor.notes());
    let variation = cursor.tree().variation_at(path);
    let place = match (line, variation) {
        (Some(line), _) => Some(line.to_owned()),
        (None, Some(_)) => Some(text::verdict::variation_starts(path.nesting())),
        (None, None) => (!path.is_main()).then(|| text::game::variation().to_owned()),
    };
    let moved = spoken_ply(cursor).unwrap_or_else(|| text::game::start_position().to_owned());
    let style = verdict.and_then(Verdict::style);
    let is_borderline = verdict.is_some_and(|it| it.judged.borderline().is_some());
    let phrases = [
        place,
        Some(moved),
        style.map(|style| style.name.to_owned()),
        is_borderline.then(|| text::game::borderline().to_owned()),
        advantage
            .filter(|_| path.parent().is_some())
            .map(Advantage::spoken),
    ];
    let marks: Vec<_> = notes.glyphs().into_iter().map(glyph::name).collect();
    let others = branch::alternatives(cursor).into_iter();
    let others = others.filter_map(|it| Some(spoken_move(notation::last_move(&cursor.at(&it))?.1)));
    let others: Vec<_> = others.filter(|_| line.is_none()).collect();
    let sentences = [
        verdict.and_then(|it| Some(it.reason.as_ref()?.text_with_clock())),
        (!marks.is_empty()).then(|| text::verdict::authors_marks(marks.join(", "))),
        variation.map(|it| folded(it.intro.prose())),
        Some(folded(notes.prose())),
        spoken_shapes(&notes.shapes),
        (!others.is_empty()).then(|| text::verdict::alternatives(others.join("; "))),
        (!path.is_main() && !cursor.can_step(1))
            .then(|| text::verdict::variation_ends().to_owned()),
    ];
    let phrases = phrases.into_iter().flatten().map(|phrase| phrase + ".");
    let all = phrases.chain(sentences.into_iter().flatten());
    all.filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
