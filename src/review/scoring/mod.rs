//! What a game's scores say about its moves. `docs/review-scoring.md` has the rules.

mod accuracy;
pub(crate) mod file;
pub(crate) mod game_facts;
pub(crate) mod json;
mod key_moments;
pub(crate) mod moment;
pub(crate) mod phases;
mod reasons;
pub(crate) mod side;
pub(crate) mod special;
pub(crate) mod standing;
pub(crate) mod story;

#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use shakmaty::{ByColor, Color, Position};

use self::{
    accuracy::Curve,
    game_facts::{Choice, GameFacts},
    phases::Phases,
    side::SideReview,
};
use crate::{
    base::score::{
        eval::Eval,
        impact::Stage,
        label::{Label, Special},
        scale::{Scale, Threshold},
        win::Swing,
    },
    chess::{
        analysis::Analysis,
        game::{Game, ending::Ending, null_move::is_null, ply::Ply, time::Time},
        numbering::{PlyNumber, PositionIndex},
        opening::Theory,
    },
    review::reason::{Reason, Turn, playout::Playout},
};

/// What Lichess gives the standard start position.
const START_SCORE: Eval = Eval::Cp(15);

/// A pure function of a game, its raw scores and a scale.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    pub(crate) scale: Scale,
    /// The score that the labels use for each position, from White's view. Checkmate has none.
    pub(crate) scores: Vec<Option<Eval>>,
    /// One for each ply.
    pub(crate) moves: Vec<MoveReview>,
    pub(crate) sides: ByColor<SideReview>,
    pub(crate) phases: Phases,
    pub(crate) ending: Option<Ending>,
    pub(crate) theory: Theory,
    reasons: Vec<(PlyNumber, Reason)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MoveReview {
    pub(crate) mover: Color,
    pub(crate) label: Option<Label>,
    /// Shown in place of the label. Never on the plain scale.
    pub(crate) special: Option<Special>,
    /// `None` where a score is missing, and for checkmate.
    pub(crate) swing: Option<Swing>,
    pub(crate) is_top_move: bool,
    pub(crate) is_only_move: bool,
    /// A null move, which gets no label.
    pub(crate) is_null: bool,
    /// Of the position before the move.
    pub(crate) stage: Stage,
    pub(crate) spent: Option<Time>,
    scale: Scale,
}

impl MoveReview {
    pub(crate) fn points_lost(&self) -> Option<f64> {
        self.swing.map(Swing::points_lost)
    }

    /// The threshold that the loss lies within a point of.
    pub(crate) fn borderline(&self) -> Option<Threshold> {
        let swing = self.swing.filter(|_| !self.is_only_move)?;
        self.scale.borderline(swing, self.is_top_move)
    }

    /// Whether it is an Inaccuracy, a Mistake or a Blunder.
    pub(crate) fn is_mark(&self) -> bool {
        self.label.is_some_and(Label::is_mark)
    }
}

/// A game's positions, made only once an engine's line has to be held against them.
struct LazyLine<'a> {
    game: &'a Game,
    playout: OnceCell<Playout>,
}

impl<'a> LazyLine<'a> {
    fn of(game: &'a Game) -> Self {
        let playout = OnceCell::new();
        Self { game, playout }
    }

    fn turn(&self, ply: PlyNumber) -> Option<Turn<'_>> {
        Turn::new(
            self.playout.get_or_init(|| Playout::of_game(self.game)),
            ply,
        )
    }
}

impl Review {
    pub(crate) fn new(game: &Game, analysis: &Analysis, scale: Scale) -> Self {
        let line = LazyLine::of(game);
        let mut review = Self::labelled(&line, analysis, scale);
        review.find_reasons(&line, analysis);
        review
    }

    /// Finding the reasons is most of a review's time.
    pub(crate) fn without_reasons(game: &Game, analysis: &Analysis, scale: Scale) -> Self {
        Self::labelled(&LazyLine::of(game), analysis, scale)
    }

    fn labelled(line: &LazyLine, analysis: &Analysis, scale: Scale) -> Self {
        let game = line.game;
        let GameFacts {
            choices,
            phases,
            theory,
            ending,
        } = GameFacts::of(game);
        let is_mate = ending == Some(Ending::Checkmate);
        let last = game.end();
        let given = |position| analysis.at(position).map(|known| known.best.eval);

        let mut scores: Vec<_> = game.position_indices().map(given).collect();
        let start = (!game.is_set_up()).then_some(START_SCORE);
        if scores.iter().any(Option::is_some) {
            scores[0] = scores[0].or(start);
        }
        if let Some(ending) = ending {
            scores[last.get()] = ending.is_draw().then_some(Eval::DRAW);
        }

        // The accuracies follow Lichess, which has its own ideas about the first and last score.
        let counted = |position| match position {
            PositionIndex::START => start.or(scores[0]),
            _ => given(position).or(scores[position.get()]),
        };
        let scored = PositionIndex::through(if is_mate { last.stepped(-1) } else { last });
        let follows_null = |position| game.ply_to(position).is_some_and(|it| is_null(it.played));
        let scored = scored.map(|position| (counted(position), follows_null(position)));
        let curve = Curve::new(game.start().turn(), scored);
        let mut sides = ByColor::new_with(|side| curve.figures(side, phases));

        let plies = game.plies().iter().zip(choices).zip(game.time_spent());
        let judge = |(number, ((ply, choice), spent)): (PlyNumber, ((&Ply, Choice), _))| {
            let (mover, before, after) = (game.mover(number), number.before(), number.after());
            let swing = scores[before.get()].zip(scores[after.get()]);
            let is_null = is_null(ply.played);
            let swing = swing.filter(|_| !is_null);
            let swing = swing.map(|(before, after)| Swing::of(mover, before, after));
            let is_only_move = choice.is_only_move && !is_null;
            let is_top_move = analysis.at(before).and_then(|at| at.top_move()) == Some(ply.played);
            let label = match swing {
                None => (is_mate && after == last).then_some(Label::Best),
                Some(_) if is_only_move => Some(Label::Best),
                Some(swing) => Some(scale.review_label(swing, is_top_move)),
            };
            if let Some(label) = label {
                sides[mover].counts[label] += 1;
            }
            MoveReview {
                mover,
                label,
                special: (is_only_move && scale != Scale::Plain).then_some(Special::Forced),
                swing,
                is_top_move,
                is_only_move,
                is_null,
                stage: choice.stage,
                spent,
                scale,
            }
        };
        let moves = game.ply_numbers().zip(plies).map(judge).collect();
        let mut review = Self {
            scale,
            scores,
            moves,
            sides,
            phases,
            ending,
            theory,
            reasons: Vec::new(),
        };
        review.award_specials(line, analysis);
        review
    }

    pub(crate) fn ply(&self, ply: PlyNumber) -> Option<&MoveReview> {
        self.moves.get(ply.index())
    }

    /// Of the move that leads to `position`.
    pub(crate) fn ply_to(&self, position: PositionIndex) -> Option<&MoveReview> {
        self.ply(position.last_ply()?)
    }

    pub(crate) fn numbered(&self) -> impl Iterator<Item = (PlyNumber, &MoveReview)> {
        PlyNumber::all().zip(&self.moves)
    }

    /// The last position.
    pub(crate) fn end(&self) -> PositionIndex {
        PositionIndex::after_plies(self.moves.len())
    }

    pub(crate) fn score(&self, position: PositionIndex) -> Option<Eval> {
        self.scores.get(position.get()).copied().flatten()
    }

    /// Whether any move has a score on both sides.
    pub(crate) fn has_scores(&self) -> bool {
        self.moves.iter().any(|judged| judged.swing.is_some())
    }

    /// How many moves lack the label that they could have.
    pub(crate) fn unlabelled(&self) -> usize {
        let is_unlabelled = |judged: &&MoveReview| judged.label.is_none() && !judged.is_null;
        self.moves.iter().filter(is_unlabelled).count()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.unlabelled() == 0
    }
}
