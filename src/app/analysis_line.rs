//! The moves tried on the analysis board.

use shakmaty::{CastlingMode, Chess, Color, Move, Position};

use crate::{
    base::route::{Route, Tool},
    chess::{
        game::{
            Game,
            ending::Ending,
            fen::{self, FenError},
        },
        numbering::{PlyNumber, PositionIndex},
        pgn,
    },
    review::engine::uci,
};

/// One line of play, and the place in it that is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnalysisLine {
    game: Game,
    index: PositionIndex,
}

impl Default for AnalysisLine {
    fn default() -> Self {
        Self::new(Chess::new(), [])
    }
}

impl AnalysisLine {
    /// At the last of the moves.
    pub(crate) fn new(start: Chess, moves: impl IntoIterator<Item = Move>) -> Self {
        let game = Game::new(start, moves);
        let index = game.end();
        Self { game, index }
    }

    /// Takes `moves` up to the first that is not legal.
    pub(crate) fn from_route(route: &Route) -> Result<Self, FenError> {
        let mode = (route.get("chess960") == Some("1")).then_some(CastlingMode::Chess960);
        let start = match route.get("fen").filter(|text| !text.trim().is_empty()) {
            Some(text) => fen::read_as(text, mode)?,
            None => Chess::new(),
        };
        let written = route.get("moves").unwrap_or_default().replace('_', " ");
        let moves = uci::legal_moves(&start, &written);
        let mut tried = Self::new(start, moves);
        if let Some(index) = route.get("ply").and_then(|ply| ply.parse().ok()) {
            tried.go_to(index);
        }
        Ok(tried)
    }

    /// `side` is at the bottom of the board, which by default is the side that starts.
    pub(crate) fn route(&self, side: Color) -> Route {
        let game = &self.game;
        let moves: Vec<_> = game.moves().map(|played| game.uci(played)).collect();
        let params = [
            ("fen", self.start_fen()),
            ("chess960", game.is_chess960().then(|| "1".to_owned())),
            ("moves", (!moves.is_empty()).then(|| moves.join("_"))),
            ("ply", self.can_step(1).then(|| self.index.to_string())),
            (
                "side",
                (side != game.start().turn()).then(|| side.to_string()),
            ),
        ];
        let mut route = Route::to(Tool::Analysis);
        for (name, value) in params {
            value.inspect(|value| route.set(name, value));
        }
        route
    }

    fn start_fen(&self) -> Option<String> {
        let is_needed = self.game.is_set_up() || self.game.is_chess960();
        is_needed.then(|| fen::write(self.game.start()))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Of the position on the board.
    pub(crate) fn index(&self) -> PositionIndex {
        self.index
    }

    pub(crate) fn position(&self) -> Chess {
        self.game.position(self.index)
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.game.ply_to(self.index).map(|ply| ply.played)
    }

    /// How the game stands in the position on the board.
    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(self.game.positions().get(..=self.index.get())?)
    }

    pub(crate) fn go_to(&mut self, index: PositionIndex) {
        self.index = index.min(self.game.end());
    }

    pub(crate) fn step(&mut self, by: isize) {
        self.go_to(self.index.stepped(by));
    }

    pub(crate) fn can_step(&self, by: isize) -> bool {
        let stepped = self.index.stepped(by);
        stepped.min(self.game.end()) != self.index
    }

    /// Any move but the line's own next one replaces the rest of the line.
    pub(crate) fn play(&mut self, played: Move) {
        if self.game.ply(self.index.next_ply()).map(|next| next.played) == Some(played) {
            self.step(1);
        } else if self.position().is_legal(played) {
            let moves = self.game.moves().take(self.index.get()).chain([played]);
            *self = Self::new(self.game.start().clone(), moves);
        }
    }

    /// Plays moves as a scoresheet has them, all or none. Says whether it could.
    pub(crate) fn play_written(&mut self, text: &str) -> bool {
        let here = Self::new(self.position(), []);
        let (games, problems) = pgn::read(&format!("{}\n{text}", here.tags()));
        let [game] = &games[..] else { return false };
        let is_sound = problems.is_empty() && !game.plies().is_empty();
        let is_sound = is_sound && game.start() == here.game.start();
        if is_sound {
            game.moves().for_each(|played| self.play(played));
        }
        is_sound
    }

    /// Removes the move on the board, and those after it.
    pub(crate) fn take_back(&mut self) {
        if let Some(kept) = self.index.previous() {
            *self = Self::new(
                self.game.start().clone(),
                self.game.moves().take(kept.get()),
            );
        }
    }

    fn tags(&self) -> String {
        let variant = self
            .game
            .is_chess960()
            .then_some("[Variant \"Chess960\"]\n");
        let set_up = |fen| format!("[SetUp \"1\"]\n[FEN \"{fen}\"]\n");
        let set_up = self.start_fen().map(set_up).unwrap_or_default();
        format!("{}{set_up}", variant.unwrap_or_default())
    }

    /// The whole line, for the review page.
    pub(crate) fn pgn(&self) -> String {
        let mut text = self.tags() + "\n";
        for (ply, san) in PlyNumber::all().zip(self.game.sans()) {
            let number = self.game.move_number(ply);
            if ply == PlyNumber::FIRST || number.side.is_white() {
                text += &format!("{} ", number.to_pgn());
            }
            text += &format!("{san} ");
        }
        text + self.game.position(self.game.end()).outcome().as_str()
    }
}
