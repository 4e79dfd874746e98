//! What is said about one move.

use shakmaty::san::SanPlus;

use crate::{
    base::{
        score::{
            label::{LabelStyle, Special},
            rounded::Rounded,
            scale::shown_loss,
            win::win_percent,
        },
        text,
    },
    chess::{
        board::{advantage::Advantage, speech::spoken_move},
        game::{Game, ply::MoveNumber},
        numbering::PositionIndex,
    },
    review::scoring::{MoveReview, Review},
};

/// A special label is shown in place of the ordinary one.
pub(crate) fn style(judged: &MoveReview) -> Option<LabelStyle> {
    let special = judged.special.map(Special::style);
    special.or(judged.label.map(|label| label.style()))
}

/// The style of a move that stands out, for the move list and the graph.
pub(crate) fn notable_style(judged: &MoveReview) -> Option<LabelStyle> {
    let is_remarkable = matches!(judged.special, Some(Special::Brilliant | Special::Great));
    let is_notable = is_remarkable || judged.is_mark();
    style(judged).filter(|_| is_notable)
}

/// What the move did to the mover's winning chances.
pub(crate) fn chances(judged: &MoveReview) -> Option<String> {
    let swing = judged.swing?;
    let [before, after] =
        [swing.before, swing.after].map(|eval| Rounded::tenths(win_percent(eval)));
    let mover = judged.mover;
    Some(if before == after {
        text::verdict::chances_stay(after, mover)
    } else if after.value() > before.value() {
        text::verdict::chances_rise(before, mover, after)
    } else {
        let lost = shown_loss(swing.points_lost());
        // The figures and "Next mistake" go by the label that a special one hides.
        let hidden = judged
            .label
            .filter(|label| label.is_mark() && judged.special.is_some());
        match hidden {
            Some(label) => {
                text::verdict::chances_fall_counted(1, before, label.key(), lost, mover, after)
            }
            None => text::verdict::chances_fall(before, lost, mover, after),
        }
    })
}

/// The threshold that the loss lies within a point of.
pub(crate) fn borderline(judged: &MoveReview) -> Option<String> {
    let threshold = judged.borderline()?;
    let points = Rounded::whole(threshold.points);
    Some(text::verdict::threshold(threshold.label.key(), points))
}

/// `Move 9, Black: b5`.
pub(crate) fn spoken_ply(number: MoveNumber, san: SanPlus) -> String {
    text::verdict::spoken_move(spoken_move(san), number.number.to_string(), number.side)
}

/// All that a screen reader is told on reaching `position`.
pub(crate) fn announcement(game: &Game, review: &Review, position: PositionIndex) -> String {
    let known = |ply| Some((ply, game.ply(ply)?, review.ply(ply)?));
    let Some((ply, moved, judged)) = position.last_ply().and_then(known) else {
        return text::verdict::spoken_start().to_owned();
    };
    let san = crate::chess::game::null_move::play_and_write(
        &mut game.position(ply.before()),
        moved.played,
    );
    let advantage = Advantage::of(&game.position(position), review.score(position));
    let parts = [
        Some(spoken_ply(game.move_number(ply), san)),
        style(judged).map(|style| style.name.to_owned()),
        judged
            .borderline()
            .map(|_| text::game::borderline().to_owned()),
        advantage.map(Advantage::spoken),
    ];
    let sentences = parts.into_iter().flatten().map(|part| part + ".");
    let all: Vec<_> = sentences
        .chain(review.reason(ply).map(|reason| reason.text()))
        .chain(game.notes(position).comments.iter().cloned())
        .collect();
    all.join(" ")
}
