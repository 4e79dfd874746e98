//! A position that is being set up, which need not be a possible one yet.

mod impossible;
#[cfg(test)]
mod tests;

use shakmaty::{
    Bitboard, Board, Castles, CastlingMode, CastlingSide, Chess, Color, EnPassantMode, File, Piece,
    Position, Rank, Setup, Square,
    fen::{Fen, LossyFenError},
};

pub(crate) use self::impossible::Impossible;
use super::game::fen::{self, FenError};
use crate::base::text;

/// One of the four ways to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Castling {
    side: Color,
    wing: CastlingSide,
    /// Outlasts the king or the rook being away, so that putting it back restores the right.
    is_wanted: bool,
    /// The king's and the rook's squares, if the right came with a position.
    came_with: Option<(Square, Square)>,
}

impl Castling {
    fn standard_squares(self) -> (Square, Square) {
        let corner = if self.wing.is_king_side() {
            File::H
        } else {
            File::A
        };
        let on = |file| Square::from_coords(file, self.side.backrank());
        (on(File::E), on(corner))
    }

    /// The king's and the rook's squares, if both stand where they can castle from.
    fn squares(self, board: &Board) -> Option<(Square, Square)> {
        let mut choices = self.came_with.into_iter().chain([self.standard_squares()]);
        choices.find(|&(king, rook)| {
            board.piece_at(king) == Some(self.side.king())
                && board.piece_at(rook) == Some(self.side.rook())
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Editor {
    /// Its castling rights are unused, and its en passant square counts only while it can be taken.
    setup: Setup,
    castling: Vec<Castling>,
}

impl Editor {
    pub(crate) fn of(position: &Chess) -> Self {
        Self::of_setup(
            position.to_setup(EnPassantMode::Legal),
            position.castles().mode(),
        )
    }

    fn of_setup(setup: Setup, mode: CastlingMode) -> Self {
        let castles = Castles::from_setup(&setup, mode).unwrap_or_else(|allowed| allowed);
        let ways = Color::ALL
            .into_iter()
            .flat_map(|side| CastlingSide::ALL.map(|wing| (side, wing)));
        let castling = ways.map(|(side, wing)| {
            let came_with = setup.board.king_of(side).zip(castles.rook(side, wing));
            Castling {
                side,
                wing,
                is_wanted: came_with.is_some(),
                came_with,
            }
        });
        Self {
            castling: castling.collect(),
            setup,
        }
    }

    /// Takes an impossible position too, so that it can be mended.
    pub(crate) fn read_fen(&mut self, text: &str) -> Result<(), FenError> {
        let (setup, mode) = fen::read_setup(text, None)?;
        // `K` alone does not say Chess960, but the position that it was written from does.
        let is_same_board = setup.board == self.setup.board;
        let is_chess960 = mode.is_chess960() || (is_same_board && self.mode().is_chess960());
        *self = Self::of_setup(setup, CastlingMode::from_chess960(is_chess960));
        Ok(())
    }

    pub(crate) fn fen(&self) -> String {
        let fen = Fen::try_from_setup(self.setup_with(self.en_passant()));
        fen.unwrap_or_else(LossyFenError::ignore).to_string()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.setup.board
    }

    pub(crate) fn put(&mut self, square: Square, piece: Option<Piece>) {
        if self.board().piece_at(square) != piece {
            self.setup.halfmoves = 0;
        }
        match piece {
            Some(piece) => self.setup.board.set_piece_at(square, piece),
            None => self.setup.board.discard_piece_at(square),
        }
    }

    /// Putting a piece on its like takes it off.
    pub(crate) fn toggle(&mut self, square: Square, piece: Option<Piece>) {
        self.put(
            square,
            piece.filter(|_| self.board().piece_at(square) != piece),
        );
    }

    pub(crate) fn move_piece(&mut self, from: Square, to: Square) {
        if let Some(piece) = self.setup.board.remove_piece_at(from) {
            self.put(to, Some(piece));
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::of(&Chess::default());
        self.setup.board = Board::empty();
    }

    pub(crate) fn turn(&self) -> Color {
        self.setup.turn
    }

    pub(crate) fn set_turn(&mut self, side: Color) {
        self.setup.turn = side;
    }

    /// Whether the side may castle there. `None` where the board rules it out.
    pub(crate) fn castling(&self, side: Color, wing: CastlingSide) -> Option<bool> {
        let way = self
            .castling
            .iter()
            .find(|it| (it.side, it.wing) == (side, wing))?;
        way.squares(self.board()).map(|_| way.is_wanted)
    }

    pub(crate) fn set_castling(&mut self, side: Color, wing: CastlingSide, is_wanted: bool) {
        if let Some(way) = self
            .castling
            .iter_mut()
            .find(|it| (it.side, it.wing) == (side, wing))
        {
            way.is_wanted = is_wanted;
        }
    }

    /// Where a pawn could take en passant, had the last move been the right one.
    pub(crate) fn en_passant_choices(&self) -> Bitboard {
        let rank = Bitboard::from(self.turn().relative_rank(Rank::Sixth));
        rank.into_iter()
            .filter(|&square| self.can_take_on(square))
            .collect()
    }

    pub(crate) fn en_passant(&self) -> Option<Square> {
        self.setup
            .ep_square
            .filter(|&square| self.can_take_on(square))
    }

    pub(crate) fn set_en_passant(&mut self, square: Option<Square>) {
        self.setup.ep_square = square;
        self.setup.halfmoves = 0;
    }

    pub(crate) fn position(&self) -> Result<Chess, Impossible> {
        let position = self.setup_with(self.en_passant()).position(self.mode());
        position.map_err(|_| Impossible::of(self.board(), self.turn()))
    }

    /// Why the position is impossible, or else how play stands.
    pub(crate) fn status(&self) -> String {
        match self.position() {
            Err(impossible) => impossible.message(),
            Ok(it) if it.is_checkmate() => text::editor::checkmated(it.turn()),
            Ok(it) if it.is_stalemate() => text::editor::stalemated(it.turn()),
            Ok(it) => text::editor::legal(it.turn()),
        }
    }

    fn can_take_on(&self, square: Square) -> bool {
        let position = self.setup_with(Some(square)).position::<Chess>(self.mode());
        position.is_ok_and(|position| position.legal_ep_square().is_some())
    }

    fn rights(&self) -> impl Iterator<Item = (Castling, (Square, Square))> {
        let wanted = self.castling.iter().filter(|way| way.is_wanted);
        wanted.filter_map(|&way| Some((way, way.squares(self.board())?)))
    }

    fn mode(&self) -> CastlingMode {
        CastlingMode::from_chess960(
            self.rights()
                .any(|(way, squares)| squares != way.standard_squares()),
        )
    }

    fn setup_with(&self, ep_square: Option<Square>) -> Setup {
        Setup {
            castling_rights: self.rights().map(|(_, (_, rook))| rook).collect(),
            ep_square,
            ..self.setup.clone()
        }
    }
}
