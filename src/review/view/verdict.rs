//! What is said about one move.

use crate::{
    base::{
        score::{
            eval::Eval,
            label::{Label, LabelStyle, Special},
            rounded::Rounded,
            scale::shown_loss,
            win::win_percent,
        },
        text,
    },
    chess::{
        analysis::{Analysis, Pv},
        board::arrow::Arrow,
        game::{Game, ending::Ending},
        numbering::PlyNumber,
    },
    review::{
        reason::{Reason, effect::Effect, playout::numbered},
        scoring::{MoveReview, Review},
    },
};

/// All that a review says of one move, whether of the game or of a variation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) judged: MoveReview,
    pub(crate) reason: Option<Reason>,
    /// What the engine would have played in place of a marked move, from the position before it.
    pub(crate) better: Option<Pv>,
    pub(crate) before: Option<Eval>,
    pub(crate) after: Option<Eval>,
    /// What there is to say of the move as chess.
    pub(crate) sentence: Option<String>,
}

impl Verdict {
    pub(crate) fn of(
        game: &Game,
        analysis: &Analysis,
        review: &Review,
        ply: PlyNumber,
    ) -> Option<Self> {
        let (judged, played) = (*review.ply(ply)?, game.ply(ply)?.played);
        let reason = review.reason(ply).cloned();
        let best = analysis.at(ply.before()).map(|it| &it.best);
        let other = best.filter(|it| it.moves.first().is_some_and(|&top| top != played));
        let ending = review.ending.filter(|_| ply.after() == game.end());
        let remark = || match (judged.special, other) {
            _ if judged.is_null => Some(text::verdict::null_move(judged.mover)),
            (Some(Special::Brilliant | Special::Great), _) => review.praise(game, analysis, ply),
            (Some(Special::Book), _) => Some(text::verdict::book().to_owned()),
            _ if ending == Some(Ending::Checkmate) => None,
            _ if judged.is_only_move => Some(text::verdict::forced().to_owned()),
            _ if judged.label == Some(Label::Best) => Some(text::verdict::top_move().to_owned()),
            (_, Some(other)) => {
                let top = numbered(&game.position(ply.before()), other.moves[0]);
                judged.label.map(|_| text::verdict::prefers(top))
            }
            _ => None,
        };
        let is_good =
            judged.label.is_some() && !judged.is_mark() && !judged.is_only_move && ending.is_none();
        let previous = game.ply_to(ply.before()).map(|it| it.played);
        let sentences = [
            ending.map(|ending| format!("{}.", ending.name())),
            is_good
                .then(|| {
                    Effect::of(&game.position(ply.before()), played, previous).map(Effect::sentence)
                })
                .flatten(),
            reason.as_ref().map(Reason::text).or_else(remark),
        ];
        let sentences: Vec<_> = sentences.into_iter().flatten().collect();
        Some(Self {
            judged,
            better: other.filter(|_| judged.is_mark()).cloned(),
            before: review.score(ply.before()),
            after: review.score(ply.after()),
            sentence: Some(sentences.join(" ")).filter(|it| !it.is_empty()),
            reason,
        })
    }

    pub(crate) fn style(&self) -> Option<LabelStyle> {
        style(&self.judged)
    }

    /// For the position after the move: what punishes it, and what was better.
    pub(crate) fn arrows(&self) -> Vec<Arrow> {
        let better = self.better.as_ref().and_then(|it| it.moves.first());
        let advice = better.and_then(|&better| Arrow::along(better, Arrow::advice()));
        let reason = self.reason.iter().flat_map(Reason::arrows);
        reason.chain(advice).collect()
    }
}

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
    } else if judged.label == Some(Label::Best) && after.value() < before.value() {
        // The best move loses nothing: the later search has only seen further.
        text::verdict::chances_are(after, mover)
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
