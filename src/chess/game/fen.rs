//! Positions as FEN text.

use shakmaty::{
    Bitboard, Castles, CastlingMode, Chess, Color, EnPassantMode, PositionError,
    PositionErrorKinds, Setup, Square,
    fen::{Fen, ParseFenError},
};

use crate::base::text;

/// Why a FEN was refused, as a key of the message `fen-cause`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FenError(&'static str);

impl FenError {
    pub(in crate::chess) fn key(self) -> &'static str {
        self.0
    }

    /// A whole sentence.
    pub(crate) fn message(self) -> String {
        text::pgn::bad_position(self.0)
    }
}

/// As X-FEN, which for standard chess is plain FEN.
pub(crate) fn write(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// Reads FEN, X-FEN, Shredder-FEN or EPD; the fields after the board may be missing.
///
/// Castling and en passant rights that the board rules out are dropped. The position is Chess960
/// if its castling rights make sense only there.
pub(crate) fn read(text: &str) -> Result<Chess, FenError> {
    read_as(text, None)
}

/// As [`read`], where the caller may know whether the game is Chess960.
pub(crate) fn read_as(text: &str, mode: Option<CastlingMode>) -> Result<Chess, FenError> {
    let (setup, mode) = read_setup(text, mode)?;
    setup
        .position(mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .map_err(|error| impossible(error.kinds()))
}

/// What the text says, whether or not a game could reach it.
pub(in crate::chess) fn read_setup(
    text: &str,
    mode: Option<CastlingMode>,
) -> Result<(Setup, CastlingMode), FenError> {
    let fields = fields(text);
    let fen = Fen::from_ascii(fields.join(" ").as_bytes()).map_err(unreadable)?;
    let mut setup = fen.into_setup();
    if setup.pockets.is_some() || setup.remaining_checks.is_some() {
        return Err(FenError("variant"));
    }
    setup.promoted = Bitboard::EMPTY;
    let castling = fields.get(2);
    if castling.is_none() {
        // With no field to say otherwise, a king and a rook at home may castle.
        setup.castling_rights = Bitboard::CORNERS;
    }
    let names_files = castling.is_some_and(|field| field.contains(|c| !"KQkq-".contains(c)));
    let mode = mode.unwrap_or_else(|| {
        let is_meant = castling.is_some() && (names_files || is_shuffled(&setup));
        let as_960 = Castles::from_setup(&setup, CastlingMode::Chess960);
        let as_standard = Castles::from_setup(&setup, CastlingMode::Standard);
        CastlingMode::from_chess960(is_meant && as_960.is_ok() && as_standard.is_err())
    });
    Ok((setup, mode))
}

/// The FEN's own fields, without the operations that follow them in EPD.
fn fields(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '_' | '"' | ';' | '\u{200b}');
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let is_field = |(index, word): &(usize, &str)| {
        *index < 4 || word.starts_with(|c: char| c.is_ascii_digit() || c == '+')
    };
    let tidy = |(index, word): (usize, &str)| match index {
        0 => word.trim_end_matches('/').to_owned(),
        1 => word.to_ascii_lowercase(),
        _ => word.replace(['–', '—', '−', '‑'], "-"),
    };
    words
        .enumerate()
        .take_while(is_field)
        .take(8)
        .map(tidy)
        .collect()
}

/// Whether `KQkq` is likelier to mean Chess960 than to be left over from a position editor: each
/// right has its rook, on its own side of the king, and the two sides mirror each other.
fn is_shuffled(setup: &Setup) -> bool {
    let [white, black] = Color::ALL.map(|side| {
        let rooks = (setup.castling_rights & side.backrank())
            .into_iter()
            .map(Square::file);
        (
            setup.board.king_of(side).map(Square::file),
            rooks.collect::<Vec<_>>(),
        )
    });
    let has_both = white.1.len() == 2;
    has_both && white == black
}

fn unreadable(error: ParseFenError) -> FenError {
    FenError(match error {
        ParseFenError::InvalidTurn => "turn",
        ParseFenError::InvalidCastling => "castling",
        ParseFenError::InvalidEpSquare => "en-passant",
        ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => "counters",
        _ => "fields",
    })
}

fn impossible(kinds: PositionErrorKinds) -> FenError {
    use PositionErrorKinds as Kind;
    let kings = Kind::EMPTY_BOARD | Kind::MISSING_KING | Kind::TOO_MANY_KINGS;
    let causes = [
        (kings, "kings"),
        (Kind::PAWNS_ON_BACKRANK, "pawn"),
        (Kind::OPPOSITE_CHECK, "opposite-check"),
        (Kind::IMPOSSIBLE_CHECK, "impossible-check"),
        (Kind::TOO_MUCH_MATERIAL, "material"),
    ];
    let cause = causes.into_iter().find(|(kind, _)| kinds.intersects(*kind));
    FenError(cause.map_or("impossible", |(_, cause)| cause))
}
