//! A move as it is written, and the legal move that it means.

use shakmaty::{
    Bitboard, CastlingSide, Chess, File, Move, MoveList, Position, Rank, Role, Square, san::San,
};

use crate::chess::{
    fold::{self, KR},
    game::legal,
    language::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrittenMove {
    Castle(CastlingSide),
    Step(PieceMove),
}

/// Short or long algebraic, or UCI. Letters are folded and in upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PieceMove {
    pub(super) piece: Option<u8>,
    pub(super) promotion: Option<u8>,
    /// Whether the writer ignored case, so that a `b` could be a bishop too.
    pub(super) is_caseless: bool,
    from_file: Option<File>,
    from_rank: Option<Rank>,
    captures: bool,
    to_file: File,
    /// Absent in a pawn capture such as `ed`.
    to_rank: Option<Rank>,
}

/// How one game writes its moves.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub(super) language: Language,
    pub(super) is_caseless: bool,
}

/// Why a written move cannot be played.
pub(super) enum MoveError {
    UnknownLetter,
    Illegal,
    NoPromotion,
    Ambiguous(Move, Move),
}

/// Where a written move is not true of a legal one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::chess) struct Difference {
    pub(in crate::chess) piece: bool,
    /// The written one and the true one.
    pub(in crate::chess) file: Option<(File, File)>,
    pub(in crate::chess) rank: Option<(Rank, Rank)>,
    /// The square that it leaves, the piece that a pawn becomes, or the side of a castling.
    pub(in crate::chess) detail: bool,
}

impl WrittenMove {
    /// `None` where only one of them is castling.
    pub(super) fn difference(self, played: Move, language: Language) -> Option<Difference> {
        let step = match (self, played.castling_side()) {
            (Self::Castle(written), Some(side)) => {
                let detail = written != side;
                return Some(Difference {
                    detail,
                    ..Difference::default()
                });
            }
            (Self::Step(step), None) => step,
            _ => return None,
        };
        let (from, to) = (played.from()?, played.to());
        let piece = match step.piece {
            Some(letter) => language.role(letter) != Some(played.role()),
            None => step.from_rank.is_none() && played.role() != Role::Pawn,
        };
        let is_pawn_capture = played.role() == Role::Pawn && played.is_capture();
        let has_origin = match step.from_file {
            Some(file) => file == from.file(),
            None => !is_pawn_capture,
        } && step.from_rank.is_none_or(|rank| rank == from.rank());
        let promotion = step.promotion.and_then(|letter| language.role(letter));
        Some(Difference {
            piece,
            file: Some((step.to_file, to.file())).filter(|it| it.0 != it.1),
            rank: step.to_rank.zip(Some(to.rank())).filter(|it| it.0 != it.1),
            detail: !piece && (!has_origin || promotion != played.promotion()),
        })
    }

    pub(super) fn says_capture(self) -> bool {
        matches!(self, Self::Step(step) if step.captures)
    }

    /// The move that folded `bytes` start with, and its length.
    #[inline(always)]
    pub(super) fn parse(bytes: &[u8]) -> Option<(Self, usize)> {
        if let Some(castle) = castle(bytes) {
            return Some(castle);
        }
        let (piece, skip) = match *bytes {
            [b'K', b'p', ..] => (Some(KR), 2),
            // Copying from a web page puts a space after a figurine.
            [first, b' ', ..] if fold::figurine(first).is_some() => (Some(first), 2),
            [b'b', b'a'..=b'h', b'a'..=b'h', b'1'..=b'8', ..] => (Some(b'B'), 1),
            [b'a'..=b'h' | b'x', ..] => (None, 0),
            [first, ..] if first.is_ascii_lowercase() || fold::is_piece_letter(first) => {
                (Some(first.to_ascii_uppercase()), 1)
            }
            _ => return None,
        };
        let (mut step, length) = PieceMove::parse(piece, &bytes[skip..])?;
        step.is_caseless = piece.is_some() && bytes[0].is_ascii_lowercase();
        Some((Self::Step(step), skip + length))
    }

    /// Where it goes, which is the same in every language: `f3`, `d` for `ed`, or `O-O`.
    pub(super) fn target(self) -> String {
        match self {
            Self::Castle(side) => San::Castle(side).to_string(),
            Self::Step(step) => {
                let rank = step.to_rank.map(Rank::char);
                [step.to_file.char()].into_iter().chain(rank).collect()
            }
        }
    }

    #[inline]
    pub(super) fn resolve(self, position: &Chess, dialect: Dialect) -> Result<Move, MoveError> {
        match self {
            Self::Step(step) if let Some(played) = step.plain(position, dialect) => Ok(played),
            Self::Castle(side) => only(position.castling_moves(side).iter().copied()),
            Self::Step(step) => step.resolve(position, dialect),
        }
    }
}

fn castle(bytes: &[u8]) -> Option<(WrittenMove, usize)> {
    let is_o = |at: usize| matches!(bytes.get(at), Some(b'O' | b'0' | b'o'));
    if !is_o(0) {
        return None;
    }
    let stride = if bytes.get(1) == Some(&b'-') { 2 } else { 1 };
    let is_long = is_o(2 * stride) && (stride == 1 || bytes[3] == b'-');
    let side = CastlingSide::from_queen_side(is_long);
    is_o(stride).then_some((
        WrittenMove::Castle(side),
        stride * (1 + usize::from(is_long)) + 1,
    ))
}

impl PieceMove {
    #[inline(always)]
    fn parse(piece: Option<u8>, bytes: &[u8]) -> Option<(Self, usize)> {
        let coordinates = |at: usize| {
            let file = bytes
                .get(at)
                .and_then(|byte| File::from_char(char::from(*byte)));
            let at = at + usize::from(file.is_some());
            let rank = bytes
                .get(at)
                .and_then(|byte| Rank::from_char(char::from(*byte)));
            (file, rank, at + usize::from(rank.is_some()))
        };
        let (file, rank, first_end) = coordinates(0);
        let link = bytes
            .get(first_end)
            .filter(|byte| matches!(byte, b'x' | b':' | b'-' | b'X'));
        let (from_file, from_rank, to_file, to_rank, end) =
            match coordinates(first_end + usize::from(link.is_some())) {
                (Some(to_file), Some(to_rank), end) => (file, rank, to_file, Some(to_rank), end),
                (Some(to_file), None, end) if rank.is_none() && piece.is_none() => {
                    let from_file = file.filter(|file| file.distance(to_file) == 1)?;
                    (Some(from_file), None, to_file, None, end)
                }
                _ => (None, None, file?, Some(rank?), first_end),
            };
        let can_promote = matches!(to_rank, None | Some(Rank::First | Rank::Eighth));
        let promoted = can_promote.then(|| promotion(&bytes[end..])).flatten();
        let step = Self {
            piece,
            promotion: promoted.map(|(letter, _)| letter),
            is_caseless: false,
            from_file,
            from_rank,
            captures: end > first_end && link.is_some_and(|link| *link != b'-'),
            to_file,
            to_rank,
        };
        Some((step, end + promoted.map_or(0, |(_, length)| length)))
    }

    /// The common case, which [`Self::resolve`] would answer in the same way.
    #[inline]
    fn plain(self, position: &Chess, dialect: Dialect) -> Option<Move> {
        if self.promotion.is_some() || self.from_rank.is_some() || dialect.is_caseless {
            return None;
        }
        let (role, file) = match self.piece {
            Some(letter) => (
                dialect
                    .language
                    .role(letter)
                    .filter(|role| *role != Role::Pawn)?,
                self.from_file,
            ),
            None if self.captures == self.from_file.is_some() => {
                (Role::Pawn, self.from_file.or(Some(self.to_file)))
            }
            None => return None,
        };
        let to = Square::from_coords(self.to_file, self.to_rank?);
        legal::plain_move(
            position,
            role,
            file.map_or(Bitboard::FULL, Bitboard::from),
            to,
        )
    }

    fn resolve(self, position: &Chess, dialect: Dialect) -> Result<Move, MoveError> {
        let role = |letter| {
            dialect
                .language
                .role(letter)
                .ok_or(MoveError::UnknownLetter)
        };
        let promotion = self.promotion.map(role).transpose()?;
        let from = self.from_file.zip(self.from_rank);
        let from = from.map(|(file, rank)| Square::from_coords(file, rank));
        let role = match (self.piece, from) {
            (Some(letter), _) => role(letter)?,
            (None, Some(from)) => position.board().role_at(from).ok_or(MoveError::Illegal)?,
            (None, None) => Role::Pawn,
        };
        let Some(to_rank) = self.to_rank else {
            return self.choose(&position.legal_moves(), role, promotion);
        };
        let to = Square::from_coords(self.to_file, to_rank);
        let chosen = self.choose(&position.san_candidates(role, to), role, promotion);

        if let (Role::King, Some(from), Err(_)) = (role, from, &chosen) {
            return only(castlings(position, from, to));
        }
        let could_be_pawn = self.to_file.distance(File::B) == 1;
        let could_be_bishop = (self.piece, self.from_file, from) == (None, Some(File::B), None)
            && dialect.language.role(b'B') == Some(Role::Bishop)
            && (dialect.is_caseless || !could_be_pawn);
        if could_be_bishop && promotion.is_none() {
            let bishops = position.san_candidates(Role::Bishop, to);
            if !bishops.is_empty() {
                return only(chosen.into_iter().chain(bishops));
            }
        }
        chosen
    }

    fn choose(
        self,
        moves: &MoveList,
        role: Role,
        promotion: Option<Role>,
    ) -> Result<Move, MoveError> {
        let fits = |candidate: &Move| {
            let Some(from) = candidate.from() else {
                return false;
            };
            let has_file = match self.from_file {
                Some(file) => file == from.file(),
                // `d5` is no capture, and `Pxd5` is one.
                None => role != Role::Pawn || self.captures == candidate.is_capture(),
            };
            has_file
                && self.from_rank.is_none_or(|rank| rank == from.rank())
                && (candidate.role(), candidate.to().file()) == (role, self.to_file)
        };
        let fitting = || moves.iter().copied().filter(fits);
        match only(fitting().filter(|candidate| candidate.promotion() == promotion)) {
            Err(_) if promotion.is_none() && fitting().any(Move::is_promotion) => {
                Err(MoveError::NoPromotion)
            }
            chosen => chosen,
        }
    }
}

/// `=Q`, `Q`, `q`, `/Q` or `(Q)`: the letter, and the length of it all.
fn promotion(bytes: &[u8]) -> Option<(u8, usize)> {
    let (letter, length) = match *bytes {
        [b'=', b'(', letter, b')', ..] => (letter, 4),
        [b'(', letter, b')', ..] => (letter, 3),
        [b'=' | b'/', letter, ..] => (letter, 2),
        [letter, ..] if letter != b'x' => (letter, 1),
        _ => return None,
    };
    let letter = letter.to_ascii_uppercase();
    let ends = bytes
        .get(length)
        .is_none_or(|next| !fold::is_in_word(*next));
    (fold::is_piece_letter(letter) && ends).then_some((letter, length))
}

/// Castling written as the king's move: to its rook, or two or more squares to where it lands.
fn castlings(position: &Chess, from: Square, to: Square) -> impl Iterator<Item = Move> {
    CastlingSide::ALL.into_iter().filter_map(move |side| {
        let castling = *position.castling_moves(side).first()?;
        let lands = side.king_to(position.turn()) == to && from.distance(to) > 1;
        (castling.from() == Some(from) && (castling.to() == to || lands)).then_some(castling)
    })
}

fn only(mut moves: impl Iterator<Item = Move>) -> Result<Move, MoveError> {
    match (moves.next(), moves.next()) {
        (Some(only), None) => Ok(only),
        (Some(one), Some(other)) => Err(MoveError::Ambiguous(one, other)),
        (None, _) => Err(MoveError::Illegal),
    }
}
