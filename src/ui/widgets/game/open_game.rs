//! What every part of the page derives from the game that is being viewed.

use std::{rc::Rc, sync::Arc};

use leptos::{prelude::*, reactive::graph::Observer};
use shakmaty::{Chess, Color};

use crate::{
    app::review::viewer::{Preview, Viewer},
    base::score::scale::Scale,
    chess::{
        analysis::Analysis,
        board::{advantage::Advantage, diagram::Diagram},
        game::{Game, cursor::Cursor, path::Path, ply::Ply},
        numbering::{PlyNumber, PositionIndex},
    },
    review::{
        scoring::{MoveReview, Review},
        view::{
            line::Line,
            seek::{Direction, seek},
            verdict::Verdict,
        },
    },
};

/// Each game gets one of its own, which is disposed of when another is opened.
#[derive(Clone, Copy)]
pub(crate) struct OpenGame {
    viewer: StoredValue<Rc<Viewer>, LocalStorage>,
    pub(crate) scale: Signal<Scale>,
    pub(crate) orientation: Signal<Color>,
    /// What is on the board.
    pub(crate) cursor: Signal<Cursor>,
    pub(crate) preview: Memo<Option<Preview>>,
    /// The move under review. A preview leaves it as it is.
    pub(crate) subject: Memo<Cursor>,
    /// Changes with the main line, the tags and the result, but not with notes and variations.
    record: Memo<Arc<Game>>,
    /// Of the main line.
    pub(crate) analysis: Signal<Analysis>,
    pub(crate) review: Memo<Review>,
    /// The subject's line, where that leaves the main line.
    pub(super) line: Memo<Option<Line>>,
    pub(super) line_review: Memo<Option<(Analysis, Review)>>,
    /// The last position of the main line on the way to the subject.
    pub(crate) index: Memo<PositionIndex>,
    /// The move under review, if it is one of the main line.
    pub(crate) ply: Memo<Option<PlyNumber>>,
    /// On the move under review, in any line.
    pub(crate) verdict: Memo<Option<Verdict>>,
    /// Whether the review's labels, words and arrows are shown.
    pub(crate) has_verdicts: bool,
}

fn is_same_record(a: &Game, b: &Game) -> bool {
    let facts = |ply: &Ply| (ply.played, ply.clock, ply.emt);
    (&a.tags, a.result) == (&b.tags, b.result)
        && a.plies().iter().map(facts).eq(b.plies().iter().map(facts))
}

impl OpenGame {
    pub(crate) fn new(viewer: Rc<Viewer>, scale: Signal<Scale>) -> Self {
        let viewer = StoredValue::new_local(viewer);
        let subject = Memo::new(move |_| viewer.read_value().subject());
        let record = Memo::new_with_compare(
            move |_| subject.read().tree().clone(),
            |a: Option<&Arc<Game>>, b| a.zip(b).is_none_or(|(a, b)| !is_same_record(a, b)),
        );
        let analysis = Signal::derive(move || viewer.read_value().analysis.get());
        let review = Memo::new(move |_| {
            let viewer = viewer.read_value();
            Review::new(&record.get(), &viewer.analysis.read(), scale.get())
        });
        let line = Memo::new(move |_| {
            let subject = subject.read();
            (!subject.path().is_main()).then(|| Line::of(&subject))?
        });
        let line_review = Memo::new(move |_| {
            let (line, viewer) = (line.read(), viewer.read_value());
            let line = line.as_ref()?;
            let analysis = line.analysis(&viewer.analysis.read(), &viewer.evals.read());
            let review = Review::new(&line.game, &analysis, scale.get());
            Some((analysis, review))
        });
        let index = Memo::new(move |_| {
            let here = subject.read().path().index();
            line.read()
                .as_ref()
                .map_or(here, |line| line.shared.min(here))
        });
        let place = Memo::new(move |_| subject.read().path().index());
        let ply = Memo::new(move |_| {
            place
                .get()
                .last_ply()
                .filter(|_| place.get() == index.get())
        });
        let verdict = Memo::new(move |_| match ply.get() {
            Some(ply) => {
                let viewer = viewer.read_value();
                Verdict::of(&record.get(), &viewer.analysis.read(), &review.read(), ply)
            }
            None => {
                let (ply, line, reviewed) =
                    (place.get().last_ply()?, line.read(), line_review.read());
                let (analysis, review) = reviewed.as_ref()?;
                Verdict::of(&line.as_ref()?.game, analysis, review, ply)
            }
        });
        Self {
            viewer,
            scale,
            orientation: Signal::derive(move || viewer.read_value().orientation.get()),
            cursor: Signal::derive(move || viewer.read_value().cursor.get()),
            preview: Memo::new(move |_| viewer.read_value().preview.get()),
            subject,
            record,
            analysis,
            review,
            line,
            line_review,
            index,
            ply,
            verdict,
            has_verdicts: true,
        }
    }

    /// For an author who wants their own words to stand alone.
    pub(crate) fn without_verdicts(self) -> Self {
        let has_verdicts = false;
        Self {
            has_verdicts,
            ..self
        }
    }

    pub(crate) fn viewer(self) -> Rc<Viewer> {
        self.viewer.get_value()
    }

    /// As it is now. A view that reads it follows its main line, tags and result.
    pub(crate) fn game(self) -> Arc<Game> {
        if Observer::get().is_some() {
            drop(self.record.read());
        }
        self.subject.read_untracked().tree().clone()
    }

    /// The position on the board.
    pub(crate) fn position(self) -> Chess {
        self.cursor.get().position()
    }

    pub(crate) fn is_in_line(self) -> bool {
        !self.cursor.get().path().is_main()
    }

    pub(crate) fn shown_verdict(self) -> Option<Verdict> {
        self.has_verdicts.then(|| self.verdict.get())?
    }

    pub(crate) fn diagram(self) -> Diagram {
        let (cursor, verdict) = (self.cursor.get(), self.shown_verdict());
        let diagram = Diagram::of(&cursor.position(), cursor.last_move());
        let diagram = diagram.with_shapes(&cursor.notes().shapes);
        match (verdict, &*self.preview.read()) {
            (None, _) => diagram,
            (Some(verdict), None) => diagram
                .with_badge(verdict.style())
                .with_arrows(verdict.arrows()),
            (Some(verdict), Some(Preview { kind, first, .. })) => {
                let plies = (cursor.path().index().get() + 1).saturating_sub(first.index().get());
                diagram.with_arrows(kind.arrows(&verdict, plies))
            }
        }
    }

    pub(crate) fn advantage(self) -> Option<Advantage> {
        let eval = match (&*self.verdict.read(), &*self.preview.read()) {
            (None, _) => self.review.read().score(PositionIndex::START),
            (Some(verdict), None) => verdict.after,
            (Some(verdict), Some(preview)) => preview.kind.score(verdict),
        };
        Advantage::of(&self.position(), eval).filter(|_| self.has_verdicts)
    }

    /// To a position of the main line.
    pub(crate) fn go_to(self, position: PositionIndex) {
        self.viewer().go_to(&Path::main(position));
    }

    /// Whether "Next mistake" stops at it.
    pub(crate) fn is_sought(self, judged: &MoveReview) -> bool {
        let side = self.viewer().mistakes_of.get();
        judged.is_mark() && side.is_none_or(|it| it == judged.mover)
    }

    pub(crate) fn seek_mistake(self, direction: Direction) {
        self.seek(direction, |it| untrack(|| self.is_sought(it)));
    }

    /// Goes to the nearest wanted move, if the game has one.
    pub(crate) fn seek(self, direction: Direction, is_wanted: impl Fn(&MoveReview) -> bool) {
        let from = self.index.get_untracked();
        let found = seek(&self.review.read_untracked(), from, direction, is_wanted);
        if let Some(ply) = found {
            self.go_to(ply.after());
        }
    }
}
