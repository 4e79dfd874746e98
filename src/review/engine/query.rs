//! One search: a position, the moves that led to it, and how far to go.

use std::num::NonZeroU32;

use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, fen::Fen};

use crate::chess::{
    game::{Game, null_move},
    numbering::PositionIndex,
};

/// Stockfish quits on counters out of its range. From 100 half moves on, all is a draw anyway.
const MAX_HALFMOVES: u32 = 100;

/// Never a time, so that a result does not depend on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Nodes(u32),
    Depth(u8),
}

impl Limit {
    /// In nodes; roughly, for a depth.
    pub(super) fn cost(self) -> u32 {
        match self {
            Self::Nodes(nodes) => nodes,
            Self::Depth(depth) => 2_f64.powi(depth.into()) as u32,
        }
    }
}

/// Made only from a checked position and legal moves: anything else would crash the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Query {
    /// After the last capture or pawn move: nothing earlier can be repeated.
    root: Chess,
    history: Vec<Move>,
    position: Chess,
    limit: Limit,
    lines: usize,
    only: Vec<Move>,
}

impl Query {
    /// The best line, by 100,000 nodes: about a fifth of a second on a desktop.
    pub(crate) fn of(position: &Chess) -> Self {
        Self {
            root: position.clone(),
            history: Vec::new(),
            position: position.clone(),
            limit: Limit::Nodes(100_000),
            lines: 1,
            only: Vec::new(),
        }
    }

    /// As [`Self::of`], knowing the game so far, so that repetitions are seen.
    pub(crate) fn at(game: &Game, position: PositionIndex) -> Self {
        let moves = game.moves().take(position.get());
        moves.fold(Self::of(game.start()), Self::then)
    }

    /// [`Self::at`] each position of the game, from the first to the last.
    pub(crate) fn along(game: &Game) -> impl Iterator<Item = Self> {
        let mut moves = game.moves();
        let next = move |query: &Self| Some(query.clone().then(moves.next()?));
        std::iter::successors(Some(Self::of(game.start())), next)
    }

    /// The position after one more move. A move that is not legal is ignored.
    pub(crate) fn then(mut self, played: Move) -> Self {
        if null_move::is_playable(&self.position, played) {
            null_move::play(&mut self.position, played);
            self.history.push(played);
            self.only.clear();
            // The engine takes no null move, and nothing is repeated across one.
            if played.is_zeroing() || null_move::is_null(played) {
                self.root = self.position.clone();
                self.history.clear();
            }
        }
        self
    }

    pub(crate) fn nodes(self, nodes: u32) -> Self {
        // To the engine, 0 is no limit.
        self.limit(Limit::Nodes(nodes.max(1)))
    }

    pub(crate) fn limit(self, limit: Limit) -> Self {
        Self { limit, ..self }
    }

    /// Asks for the best `lines` moves (MultiPV). They share the nodes.
    pub(crate) fn lines(self, lines: usize) -> Self {
        let lines = lines.clamp(1, 256);
        Self { lines, ..self }
    }

    /// Considers only these first moves (`searchmoves`), or all if none of them is legal.
    pub(crate) fn only(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        let is_legal = |candidate: &Move| self.position.is_legal(*candidate);
        self.only = moves.into_iter().filter(is_legal).collect();
        self
    }

    /// Considers every first move but this one, if there is another.
    pub(crate) fn without(self, unwanted: Move) -> Self {
        let others = self.position.legal_moves().into_iter();
        self.only(others.filter(|other| *other != unwanted))
    }

    pub(crate) fn position(&self) -> &Chess {
        &self.position
    }

    pub(super) fn cost(&self) -> u32 {
        self.limit.cost()
    }

    /// The lines that an answer has: none where the game is over.
    pub(crate) fn line_count(&self) -> usize {
        self.lines.min(match self.only.len() {
            0 => self.position.legal_moves().len(),
            chosen => chosen,
        })
    }

    fn castling_mode(&self) -> CastlingMode {
        self.root.castles().mode()
    }

    /// The UCI options that must be set first.
    pub(crate) fn options(&self) -> [String; 2] {
        let is_chess960 = self.castling_mode().is_chess960();
        [
            format!("setoption name UCI_Chess960 value {is_chess960}"),
            format!("setoption name MultiPV value {}", self.lines),
        ]
    }

    /// The position and its history, as UCI's `position` takes them.
    pub(crate) fn subject(&self) -> String {
        let mut setup = self.root.to_setup(EnPassantMode::Legal);
        setup.halfmoves = setup.halfmoves.min(MAX_HALFMOVES);
        setup.fullmoves = NonZeroU32::MIN;
        let fen = Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore());
        format!("fen {fen}{}", self.listed("moves", &self.history))
    }

    /// The UCI commands that start the search.
    pub(crate) fn commands(&self) -> [String; 2] {
        let limit = match self.limit {
            Limit::Nodes(nodes) => format!("nodes {nodes}"),
            Limit::Depth(depth) => format!("depth {depth}"),
        };
        [
            format!("position {}", self.subject()),
            format!("go {limit}{}", self.listed("searchmoves", &self.only)),
        ]
    }

    /// All the UCI that runs them in order, a command on each line.
    pub(crate) fn script(queries: &[Self]) -> String {
        let commands = queries.iter().map(|it| [it.options(), it.commands()]);
        commands.flatten().flatten().collect::<Vec<_>>().join("\n")
    }

    fn listed(&self, keyword: &str, moves: &[Move]) -> String {
        if moves.is_empty() {
            return String::new();
        }
        let add = |text, listed: &Move| format!("{text} {}", listed.to_uci(self.castling_mode()));
        moves.iter().fold(format!(" {keyword}"), add)
    }
}
