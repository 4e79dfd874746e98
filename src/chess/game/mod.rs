//! A game of chess: a main line, whose plies hold their notes and variations.

mod clocks;
pub(crate) mod cursor;
pub(crate) mod details;
pub(crate) mod edit;
pub(crate) mod ending;
pub(crate) mod fen;
mod generated;
pub(crate) mod glyph;
pub(crate) mod legal;
pub(crate) mod null_move;
pub(crate) mod path;
pub(crate) mod play;
pub(crate) mod ply;
pub(crate) mod problem;
pub(crate) mod shape;
pub(super) mod signs;
pub(crate) mod tags;
pub(crate) mod time;
pub(crate) mod time_control;
pub(crate) mod tree;
pub(crate) mod uci_line;

#[cfg(test)]
pub(crate) mod tests;

use shakmaty::{CastlingMode, Chess, Color, Move, Outcome, Position, san::SanPlus, uci::UciMove};

pub(crate) use self::ply::MAX_PLIES;
use self::{
    ply::{MoveNumber, Notes, Ply},
    signs::FalseSign,
    tags::Tags,
};
use crate::base::text::notation;
use crate::{
    base::score::{eval::Eval, impact::Rating},
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        numbering::{PlyNumber, PositionIndex},
    },
};

/// A start position and legal moves, with whatever the file said about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) tags: Tags,
    pub(crate) result: Outcome,
    /// The score written before the first move.
    pub(crate) start_eval: Option<Eval>,
    /// Everything else written before the first move.
    pub(crate) intro: Notes,
    pub(super) start: Chess,
    pub(super) plies: Vec<Ply>,
    pub(super) source: Box<str>,
    /// The rest of the source, from the error that stopped the reading.
    pub(super) unread: Option<Box<str>>,
    pub(super) false_signs: Vec<FalseSign>,
}

impl Game {
    /// A game of `moves` (or of whole [`Ply`]s), up to the first that is not legal.
    pub(crate) fn new(start: Chess, moves: impl IntoIterator<Item = impl Into<Ply>>) -> Self {
        let mut position = start.clone();
        let mut plies = Vec::new();
        for ply in moves.into_iter().take(MAX_PLIES).map(Into::<Ply>::into) {
            if !null_move::is_playable(&position, ply.played) {
                break;
            }
            null_move::play(&mut position, ply.played);
            plies.push(ply);
        }
        Self {
            tags: Tags::default(),
            result: Outcome::Unknown,
            start_eval: None,
            intro: Notes::default(),
            start,
            plies,
            source: Box::default(),
            unread: None,
            false_signs: Vec::new(),
        }
    }

    /// With no moves.
    pub(crate) fn from_position(start: Chess) -> Self {
        Self::new(start, None::<Move>)
    }

    /// The last position that both main lines reach. `None` if they start from different ones.
    pub(crate) fn last_shared_with(&self, other: &Self) -> Option<PositionIndex> {
        let start = |game: &Self| (game.start.fullmoves(), game.castling_mode());
        let is_same_start = self.start == other.start && start(self) == start(other);
        let pairs = self.moves().zip(other.moves());
        let shared = pairs.take_while(|(a, b)| a == b).count();
        is_same_start.then(|| PositionIndex::after_plies(shared))
    }

    /// Whether they differ at most in how they were written, and in tags that say nothing.
    pub(crate) fn says_the_same_as(&self, other: &Self) -> bool {
        let has_tags_of = |a: &Self, b: &Self| {
            let mut stated = b
                .tags
                .iter()
                .filter(|tag| !tags::is_among(tag.0, &tags::DERIVED));
            stated.all(|tag| !tags::is_known(tag.1) || a.tags.iter().any(|it| it == tag))
        };
        (&self.plies, &self.intro, self.result) == (&other.plies, &other.intro, other.result)
            && has_tags_of(self, other)
            && has_tags_of(other, self)
    }

    /// The game's own part of its file, which reads as this game again. Empty for a game that
    /// was made or edited here.
    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    /// Whether reading stopped at an error.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.unread.is_some()
    }

    /// The text after the error.
    pub(crate) fn unread(&self) -> Option<&str> {
        self.unread.as_deref()
    }

    pub(crate) fn with_unread(self, unread: Option<Box<str>>) -> Self {
        Self { unread, ..self }
    }

    /// Those whose moves it still has.
    pub(super) fn false_signs(&self) -> impl Iterator<Item = FalseSign> {
        let is_there = |it: &FalseSign| {
            self.plies
                .get(it.index)
                .is_some_and(|ply| ply.played == it.played)
        };
        self.false_signs.iter().copied().filter(is_there)
    }

    /// Makes it a game with no error, whose last comment is the text that could not be read.
    pub(crate) fn keep_unread_as_comment(&mut self) {
        if let Some(unread) = self.unread.take().filter(|text| !text.is_empty()) {
            self.notes_mut(self.end())
                .comments
                .push(ply::as_prose(&unread));
        }
    }

    /// What is written after the move that leads to `position`, or before the first move.
    pub(crate) fn notes(&self, position: PositionIndex) -> &Notes {
        self.ply_to(position).map_or(&self.intro, Ply::notes)
    }

    pub(crate) fn notes_mut(&mut self, position: PositionIndex) -> &mut Notes {
        let found = position
            .last_ply()
            .and_then(|ply| self.plies.get_mut(ply.index()));
        found.map_or(&mut self.intro, Ply::notes_mut)
    }

    /// The file's own score for a position.
    pub(super) fn eval_mut(&mut self, position: PositionIndex) -> &mut Option<Eval> {
        let found = position
            .last_ply()
            .and_then(|ply| self.plies.get_mut(ply.index()));
        found.map_or(&mut self.start_eval, |ply| &mut ply.eval)
    }

    /// `?` where the file names nobody.
    pub(crate) fn player(&self, side: Color) -> &str {
        self.tags
            .known(side.fold_wb("White", "Black"))
            .unwrap_or("?")
    }

    pub(crate) fn rating(&self, side: Color) -> Option<Rating> {
        let names = side.fold_wb(["WhiteElo", "WhiteRating"], ["BlackElo", "BlackRating"]);
        Rating::from_tag(names.iter().find_map(|name| self.tags.known(name))?)
    }

    pub(crate) fn start(&self) -> &Chess {
        &self.start
    }

    /// Whether the game starts anywhere but at move 1 of the standard position.
    pub(crate) fn is_set_up(&self) -> bool {
        let (start, standard) = (&self.start, Chess::new());
        start.board() != standard.board()
            || start.turn() != standard.turn()
            || start.fullmoves() != standard.fullmoves()
            || start.castles().castling_rights() != standard.castles().castling_rights()
    }

    /// `None` for the standard start.
    pub(crate) fn start_fen(&self) -> Option<String> {
        self.is_set_up().then(|| fen::write(&self.start))
    }

    pub(crate) fn castling_mode(&self) -> CastlingMode {
        self.start.castles().mode()
    }

    pub(crate) fn is_chess960(&self) -> bool {
        self.castling_mode().is_chess960()
    }

    pub(crate) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub(crate) fn ply(&self, ply: PlyNumber) -> Option<&Ply> {
        self.plies.get(ply.index())
    }

    /// The ply that leads to `position`.
    pub(crate) fn ply_to(&self, position: PositionIndex) -> Option<&Ply> {
        self.ply(position.last_ply()?)
    }

    pub(crate) fn ply_numbers(&self) -> impl Iterator<Item = PlyNumber> + use<> {
        PlyNumber::all().take(self.plies.len())
    }

    pub(crate) fn position_indices(&self) -> impl Iterator<Item = PositionIndex> + use<> {
        PositionIndex::through(self.end())
    }

    /// The last position.
    pub(crate) fn end(&self) -> PositionIndex {
        PositionIndex::after_plies(self.plies.len())
    }

    /// What its last position says, whatever its result is.
    pub(crate) fn outcome_on_board(&self) -> Outcome {
        self.position(self.end()).outcome()
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().map(|ply| ply.played)
    }

    /// Every position, from the start to the last: one more than there are plies.
    pub(crate) fn positions(&self) -> Vec<Chess> {
        let mut position = self.start.clone();
        let mut positions = Vec::with_capacity(self.plies.len() + 1);
        for played in self.moves() {
            positions.push(position.clone());
            null_move::play(&mut position, played);
        }
        positions.push(position);
        positions
    }

    /// The last position, if the game is too short for `index`.
    pub(crate) fn position(&self, index: PositionIndex) -> Chess {
        let mut position = self.start.clone();
        for played in self.moves().take(index.get()) {
            null_move::play(&mut position, played);
        }
        position
    }

    /// Each ply in standard notation, with its check sign.
    pub(crate) fn sans(&self) -> Vec<SanPlus> {
        let mut position = self.start.clone();
        self.moves()
            .map(|played| null_move::play_and_write(&mut position, played))
            .collect()
    }

    /// Castling is `e1g1`, and king takes rook in Chess960. A null move is `0000`.
    pub(crate) fn uci(&self, played: Move) -> String {
        match null_move::is_null(played) {
            true => UciMove::Null.to_string(),
            false => played.to_uci(self.castling_mode()).to_string(),
        }
    }

    pub(crate) fn move_number(&self, ply: PlyNumber) -> MoveNumber {
        MoveNumber::of(&self.start).after(ply.index())
    }

    pub(crate) fn mover(&self, ply: PlyNumber) -> Color {
        self.move_number(ply).side
    }

    /// `9…b5` or `10.Nxb5`; empty for a ply that the game lacks.
    pub(crate) fn move_text(&self, ply: PlyNumber) -> String {
        self.ply(ply).map_or_else(String::new, |found| {
            let san = null_move::play_and_write(&mut self.position(ply.before()), found.played);
            format!("{}{}", self.move_number(ply), notation::shown(&san))
        })
    }

    /// The scores and top lines that the file itself holds.
    pub(crate) fn analysis(&self) -> Analysis {
        let start = (self.start_eval, &self.intro);
        let later = self.plies.iter().map(|ply| (ply.eval, ply.notes()));
        let position_eval = |(eval, notes): (Option<Eval>, &Notes)| {
            Some(PositionEval {
                best: Pv {
                    eval: eval?,
                    moves: notes.best.clone(),
                },
                second: notes.second.clone(),
                is_line_added: notes.is_line_added,
            })
        };
        Analysis {
            positions: [start]
                .into_iter()
                .chain(later)
                .map(position_eval)
                .collect(),
        }
    }
}
