//! A reviewed game as standard PGN, which reads back as the same review.

use crate::{
    base::{
        score::label::{Label, Special},
        text::in_english,
    },
    chess::{
        analysis::{Analysis, PositionEval},
        game::Game,
        numbering::PlyNumber,
        pgn::{derived::DerivedNotes, write::with_review},
    },
    review::{
        reason::{Reason, evidence},
        scoring::{MoveReview, Review},
    },
};

const BETTER_LINE_PLIES: usize = 8;

/// One game, ending in a blank line, so that several can be joined into a file.
pub(crate) fn write(game: &Game, analysis: &Analysis, review: &Review) -> String {
    let derived = |ply: PlyNumber| {
        let reason = review.reason(ply);
        let better = reason
            .and_then(Reason::better_move)
            .and(analysis.at(ply.before()));
        let line = better.iter().flat_map(|known| &known.best.moves);
        DerivedNotes {
            mark: review.ply(ply).and_then(nag),
            comment: reason.map(reason_comment),
            line: line.copied().take(BETTER_LINE_PLIES).collect(),
        }
    };
    let positions = analysis
        .positions
        .iter()
        .map(|known| known.clone().map(shortened));
    let analysis = Analysis {
        positions: positions.collect(),
    };
    with_review(game, &analysis, derived)
}

/// With as much of its lines as a label or a reason can rest on.
fn shortened(mut known: PositionEval) -> PositionEval {
    known.best.moves.truncate(evidence(&known.best).len());
    if let Some(second) = &mut known.second {
        second.moves.truncate(1);
    }
    known
}

/// In English and in ASCII, which older programs expect.
fn reason_comment(reason: &Reason) -> String {
    in_english(|| reason.text_with_clock())
        .replace('…', "...")
        .replace('’', "'")
}

fn nag(judged: &MoveReview) -> Option<u8> {
    match (judged.special, judged.label?) {
        (Some(Special::Great), _) => Some(1),
        (Some(Special::Brilliant), _) => Some(3),
        (_, Label::Mistake) => Some(2),
        (_, Label::Blunder) => Some(4),
        (_, Label::Inaccuracy) => Some(6),
        _ => None,
    }
}
