//! The address of the analysis board: one line of play, and the place in it.

use shakmaty::{CastlingMode, Chess, Color, Position};

use crate::{
    base::route::{Route, Tool},
    chess::{
        game::{
            Game,
            cursor::Cursor,
            fen::{self, FenError},
            uci_line,
        },
        numbering::PositionIndex,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardAddress {
    pub(super) line: Game,
    pub(super) index: PositionIndex,
    /// At the bottom of the board. By default it is the side that starts.
    pub(super) side: Color,
}

impl BoardAddress {
    pub(super) fn at_start(start: Chess) -> Self {
        Self {
            side: start.turn(),
            line: Game::from_position(start),
            index: PositionIndex::START,
        }
    }

    pub(super) fn at_end(line: Game, side: Color) -> Self {
        let index = line.end();
        Self { line, index, side }
    }

    /// Of the line that the cursor is in.
    pub(super) fn of(cursor: &Cursor, side: Color) -> Self {
        let (tree, path) = (cursor.tree(), cursor.path());
        Self {
            line: tree.line_to(&tree.line_end(path)),
            index: path.index(),
            side,
        }
    }

    /// Takes `moves` up to the first that is not legal.
    pub(super) fn read(route: &Route) -> Result<Self, FenError> {
        let mode = (route.get("chess960") == Some("1")).then_some(CastlingMode::Chess960);
        let start = match route.get("fen").filter(|text| !text.trim().is_empty()) {
            Some(text) => fen::read_as(text, mode)?,
            None => Chess::new(),
        };
        let written = route.text("moves").replace('_', " ");
        let moves = uci_line::read_played(&start, &written).map_while(|played| played);
        let line = Game::new(start.clone(), moves);
        Ok(Self {
            index: (route.text("ply").parse()).map_or(line.end(), |it| line.end().min(it)),
            side: route.text("side").parse().unwrap_or(start.turn()),
            line,
        })
    }

    pub(super) fn route(&self) -> Route {
        self.route_to(Tool::Analysis)
    }

    /// Other pages with a board write their line in the same way.
    pub(super) fn route_to(&self, tool: Tool) -> Route {
        let Self { line, index, side } = self;
        let moves: Vec<_> = line.moves().map(|played| line.uci(played)).collect();
        let has_fen = line.is_set_up() || line.is_chess960();
        let params = [
            ("fen", has_fen.then(|| fen::write(line.start()))),
            ("chess960", line.is_chess960().then(|| "1".to_owned())),
            ("moves", (!moves.is_empty()).then(|| moves.join("_"))),
            ("ply", (*index < line.end()).then(|| index.to_string())),
            (
                "side",
                (*side != line.start().turn()).then(|| side.to_string()),
            ),
        ];
        Route::to(tool).with_given(params)
    }
}
