//! The analysis board: any position, any moves, and the engine's view of them as it deepens.

pub(crate) mod eval_cache;
pub(crate) mod live_search;

use shakmaty::{Color, Position};

use self::live_search::LiveSearch;
use super::{
    address::Address,
    analysis_line::AnalysisLine,
    page::{BadFen, Page},
    platform::host::Host,
    watched::Watched,
};
use crate::chess::game::fen::{self, FenError};

/// The FEN field's text while it is not simply the position on the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypedFen {
    pub(crate) text: String,
    pub(crate) error: Option<FenError>,
}

pub(crate) struct AnalysisBoard {
    address: &'static Address,
    pub(crate) line: Watched<AnalysisLine>,
    pub(crate) orientation: Watched<Color>,
    pub(crate) typed_fen: Watched<Option<TypedFen>>,
    pub(crate) search: LiveSearch,
}

impl AnalysisBoard {
    pub(super) fn new(host: &'static dyn Host, address: &'static Address) -> Self {
        Self {
            address,
            line: Watched::default(),
            orientation: Watched::new(Color::White),
            typed_fen: Watched::default(),
            search: LiveSearch::new(host),
        }
    }

    pub(super) fn arrive(&'static self, asked: Option<Result<(AnalysisLine, Color), BadFen>>) {
        match asked {
            None => self.change(|_| {}),
            Some(Ok((line, side))) => {
                self.orientation.set(side);
                self.typed_fen.set(None);
                self.line.set(line);
            }
            Some(Err(BadFen { text, error })) => {
                let error = Some(error);
                self.typed_fen.set(Some(TypedFen { text, error }));
            }
        }
        self.search_again();
    }

    pub(crate) fn change(&'static self, edit: impl FnOnce(&mut AnalysisLine)) {
        let mut line = self.line.get();
        edit(&mut line);
        if line != *self.line.read() {
            self.line.replace(line);
            self.search_again();
        }
        self.typed_fen.set(None);
        self.write_address();
    }

    pub(crate) fn clear(&'static self) {
        self.orientation.set(Color::White);
        self.change(|line| *line = AnalysisLine::default());
    }

    pub(crate) fn type_fen(&'static self, text: String) {
        let start = fen::read(&text);
        let error = start.as_ref().err().copied();
        if let Ok(start) = start {
            self.orientation.set(start.turn());
            self.change(|line| *line = AnalysisLine::new(start, []));
        }
        self.typed_fen.set(Some(TypedFen { text, error }));
    }

    pub(crate) fn flip(&self) {
        self.orientation.update(|side| *side = !*side);
        self.write_address();
    }

    pub(crate) fn search_again(&'static self) {
        self.search.start(&self.line.read());
    }

    fn write_address(&self) {
        let shown = (self.line.get(), self.orientation.get());
        self.address.replace(Page::Analysis(Some(Ok(shown))));
    }
}
