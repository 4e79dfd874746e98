//! Why a move or a note was not read, and the words for it.

use shakmaty::{Chess, Position, san::San};

use super::notation::MoveError;
use crate::{
    base::text,
    chess::{
        game::ply::{MAX_NESTING, MAX_PLIES, MoveNumber},
        language::Language,
        numbering::PlyNumber,
    },
};

pub(super) struct ReadError {
    pub(super) ply: PlyNumber,
    /// The index of the token at fault.
    pub(super) token: usize,
    pub(super) cause: Cause,
}

pub(super) enum Cause {
    Illegal,
    AfterCheckmate,
    UnknownLetter,
    NoPromotion,
    Ambiguous(San, San),
    /// It is a different move in each.
    TwoLanguages(Language, Language),
    NullMove,
    NotAMove,
    Unclosed,
    TooLong,
    TooMuchText,
    TooDeep,
}

impl Cause {
    pub(super) fn of_move(error: &MoveError, position: &Chess) -> Self {
        match *error {
            MoveError::UnknownLetter => Self::UnknownLetter,
            MoveError::Illegal if position.is_checkmate() => Self::AfterCheckmate,
            MoveError::Illegal => Self::Illegal,
            MoveError::NoPromotion => Self::NoPromotion,
            MoveError::Ambiguous(one, other) => Self::Ambiguous(
                San::from_move(position, one),
                San::from_move(position, other),
            ),
        }
    }

    /// `written` is the text at fault.
    pub(super) fn message(&self, game: usize, number: MoveNumber, written: &str) -> String {
        let at = text::pgn::place(game.to_string(), number.number.to_string(), number.side);
        match self {
            Self::Illegal => text::pgn::illegal(at, written),
            Self::AfterCheckmate => text::pgn::after_checkmate(at, written),
            Self::UnknownLetter => text::pgn::unknown_letter(at, written),
            Self::NoPromotion => text::pgn::no_promotion(at, written),
            Self::Ambiguous(one, other) => text::pgn::ambiguous(
                at,
                text::notation::shown(&one),
                text::notation::shown(&other),
                written,
            ),
            Self::TwoLanguages(one, other) => {
                let [one, other] = [one, other].map(|it| text::pgn::language(it.code));
                text::pgn::two_languages(at, one, other, written)
            }
            Self::NullMove => text::pgn::null_move(at, written),
            Self::NotAMove => text::pgn::not_a_move(at, written),
            Self::Unclosed => text::pgn::unclosed(at, written),
            Self::TooLong => text::pgn::too_long(at, MAX_PLIES),
            Self::TooMuchText => text::pgn::too_much_text(at),
            Self::TooDeep => text::pgn::too_deep(at, MAX_NESTING),
        }
    }
}
