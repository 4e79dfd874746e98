//! Plays a game's tokens, in whichever language they turn out to be.

use shakmaty::{Chess, Position};

use super::{
    cause::{Cause, ReadError},
    comment::{self, Intro, Subject, Units},
    notation::{Dialect, PieceMove, WrittenMove},
    section::{Finder, Section},
    token::{Token, TokenKind},
    variation::{self, VariationReader},
};
use crate::chess::{
    game::{MAX_PLIES, null_move, ply::Ply, signs::FalseSign, time::Time},
    language::Language,
    numbering::{PlyNumber, PositionIndex},
};

/// Letters that are English too are read as another language's only if that explains this many
/// more plies, and the whole game: a typo must not pass for French.
const PROOF_PLIES: usize = 3;

pub(super) struct MainLine {
    pub(super) intro: Intro,
    pub(super) plies: Vec<Ply>,
    pub(super) false_signs: Vec<FalseSign>,
    pub(super) dialect: Dialect,
    /// What stopped the reading.
    pub(super) error: Option<ReadError>,
    /// What was left out without stopping it.
    pub(super) omission: Option<ReadError>,
}

impl MainLine {
    pub(super) fn empty() -> Self {
        Self {
            intro: Intro::default(),
            plies: Vec::new(),
            false_signs: Vec::new(),
            dialect: Dialect {
                language: Language::ENGLISH,
                is_caseless: false,
            },
            error: None,
            omission: None,
        }
    }

    pub(super) fn read(section: &Section, start: &Chess) -> Self {
        let (mut is_caseless, mut has_bishop, mut has_p) = (false, false, false);
        for step in steps(section) {
            is_caseless |= step.is_caseless;
            has_bishop |= step.piece == Some(b'B') && !step.is_caseless;
            has_p |= step.piece == Some(b'P');
        }
        let is_caseless = is_caseless && !has_bishop;
        let read_in = |language| {
            Self::play(
                section,
                start,
                Dialect {
                    language,
                    is_caseless,
                },
            )
        };
        let english = read_in(Language::ENGLISH);
        // `Pf3` and a Cyrillic `Кd2` can be legal in English, and yet mean a knight.
        let is_doubtful = has_p || (!section.source.is_ascii() && has_cyrillic_ka(section));
        if english.error.is_none() && !is_doubtful {
            return english;
        }

        let letters = || {
            steps(section)
                .flat_map(|step| [step.piece, step.promotion])
                .flatten()
        };
        let names_pawns = steps(section).all(|step| step.piece.is_some());
        let coverage = |language: Language| {
            let is_piece = |role| names_pawns || role != shakmaty::Role::Pawn;
            letters()
                .filter(|letter| language.role(*letter).is_some_and(is_piece))
                .count()
        };
        let in_english = letters()
            .filter(|letter| Language::ENGLISH.role(*letter).is_some())
            .count();
        let most = Language::OTHERS
            .into_iter()
            .map(coverage)
            .max()
            .unwrap_or(0);
        if most < in_english.max(1) {
            return english;
        }
        let others = Language::OTHERS
            .into_iter()
            .filter(|language| coverage(*language) == most);
        let mut readings: Vec<_> = others.map(read_in).collect();
        if most == in_english {
            let needed = english.plies.len() + if is_doubtful { 0 } else { PROOF_PLIES };
            readings.retain(|reading| reading.error.is_none() && reading.plies.len() >= needed);
            readings.insert(0, english);
        }
        Self::longest(readings, section)
    }

    /// The reading that gets furthest. Where two do and they differ, only what they agree on.
    fn longest(mut readings: Vec<Self>, section: &Section) -> Self {
        let reach = readings.iter().map(|reading| reading.plies.len()).max();
        readings.retain(|reading| Some(reading.plies.len()) == reach);
        let mut readings = readings.into_iter();
        let mut chosen = readings.next().unwrap_or_else(Self::empty);
        for other in readings {
            let mut pairs = chosen.plies.iter().zip(&other.plies);
            let Some(agreed) = pairs.position(|(one, other)| one.played != other.played) else {
                continue;
            };
            let mut moves = (0..section.tokens.len()).filter(|at| section.tokens[*at].is_move());
            chosen.plies.truncate(agreed);
            chosen.error = Some(ReadError {
                ply: PositionIndex::after_plies(agreed).next_ply(),
                token: moves.nth(agreed).unwrap_or_default(),
                cause: Cause::TwoLanguages(chosen.dialect.language, other.dialect.language),
            });
        }
        chosen
    }

    fn play(section: &Section, start: &Chess, dialect: Dialect) -> Self {
        let mut units = Units::default();
        let line = Self::play_with(section, start, dialect, &mut units);
        match units.corrected() {
            Some(mut units) => Self::play_with(section, start, dialect, &mut units),
            None => line,
        }
    }

    fn play_with(section: &Section, start: &Chess, dialect: Dialect, units: &mut Units) -> Self {
        let mut line = Self {
            dialect,
            ..Self::empty()
        };
        line.plies.reserve_exact(section.moves.min(MAX_PLIES));
        let mut position = start.clone();
        let mut variations = VariationReader::new(dialect.language);
        // A position behind `position`, caught up only where a variation needs it.
        let (mut before, mut earlier) = (start.clone(), 0);
        for (index, token) in section.tokens.iter().enumerate() {
            let precedes_move = || section.tokens.get(index + 1).is_some_and(Token::is_move);
            let cause = match token.kind {
                TokenKind::Move(_) | TokenKind::Null if line.plies.len() == MAX_PLIES => {
                    Cause::TooLong
                }
                TokenKind::Move(notation) => match notation.resolve(&position, dialect) {
                    Ok(played) => {
                        null_move::play(&mut position, played);
                        let signs = token.signs(section.tokens.get(index + 1), section.text);
                        if let Some(untrue) = signs.untrue(played, &position) {
                            line.false_signs.push(FalseSign {
                                index: line.plies.len(),
                                played,
                                untrue,
                            });
                        }
                        line.plies.push(played.into());
                        continue;
                    }
                    Err(error) => Cause::of_move(&error, &position),
                },
                TokenKind::Number {
                    is_marked: true, ..
                }
                | TokenKind::Result(_) => continue,
                TokenKind::Number { .. } if precedes_move() => {
                    continue;
                }
                // Some programs fill White's place when Black moves first.
                TokenKind::Null if line.plies.is_empty() && start.turn().is_black() => continue,
                TokenKind::Null => match null_move::of(&position) {
                    Some(played) => {
                        null_move::play(&mut position, played);
                        line.plies.push(played.into());
                        continue;
                    }
                    None => Cause::NullMove,
                },
                TokenKind::SideLine
                    if let Some((rival, played)) = line.plies.split_last_mut()
                        && variation::has_moves(token.content(section.text)) =>
                {
                    for ply in &played[earlier..] {
                        null_move::play(&mut before, ply.played);
                    }
                    earlier = played.len();
                    variations.read(
                        token.content(section.text),
                        rival,
                        (&before, earlier),
                        units,
                    );
                    continue;
                }
                TokenKind::Number { .. } | TokenKind::Unknown => Cause::NotAMove,
                TokenKind::Unclosed => Cause::Unclosed,
                TokenKind::TooMuch => Cause::TooMuchText,
                TokenKind::TooDeep => {
                    line.omission.get_or_insert(ReadError {
                        ply: PlyNumber::new(line.plies.len()).unwrap_or(PlyNumber::FIRST),
                        token: index,
                        cause: Cause::TooDeep,
                    });
                    continue;
                }
                TokenKind::Nag(_)
                | TokenKind::Comment
                | TokenKind::BareComment
                | TokenKind::SideLine => {
                    line.annotate(token, section.text, &position, units);
                    continue;
                }
            };
            let ply = PositionIndex::after_plies(line.plies.len()).next_ply();
            line.error = Some(ReadError {
                ply,
                token: index,
                cause,
            });
            break;
        }
        line
    }

    fn annotate(&mut self, token: &Token, text: &str, position: &Chess, units: &mut Units) {
        let mut content = token.content(text);
        if let (TokenKind::Comment, Some(ply)) = (token.kind, self.plies.last_mut()) {
            content = comment::read_plain(content, ply, units);
            if content.is_empty() {
                return;
            }
        }
        if let (TokenKind::SideLine, Some(ply)) = (token.kind, self.plies.last_mut()) {
            // Chess servers print each move's time in brackets.
            if let Some(time) =
                Time::read(content).filter(|_| content.len() > 3 && content.contains(':'))
            {
                ply.emt = Some(time);
                return;
            }
        }
        let subject: &mut dyn Subject = match self.plies.last_mut() {
            Some(ply) => ply,
            None => &mut self.intro,
        };
        match token.kind {
            TokenKind::Nag(0) => {}
            TokenKind::Nag(nag) => subject.notes().nags.push(nag),
            _ => comment::read(content, subject, position, units),
        }
    }
}

/// Whether one of the `moves` has a piece letter that English lacks.
pub(super) fn has_foreign_letter(moves: &str) -> bool {
    let is_foreign = |letter| Language::ENGLISH.role(letter).is_none();
    // After a tag, even one word is a game.
    let (text, mut finder) = (format!("[Event \"?\"]\n{moves}"), Finder::default());
    while finder.at < text.len() {
        if let Some(section) = finder.step(&text) {
            return steps(&section).filter_map(|it| it.piece).any(is_foreign);
        }
    }
    false
}

fn steps<'a>(section: &Section<'a>) -> impl Iterator<Item = PieceMove> + use<'a> {
    section.tokens.iter().filter_map(|token| match token.kind {
        TokenKind::Move(WrittenMove::Step(step)) => Some(step),
        _ => None,
    })
}

fn has_cyrillic_ka(section: &Section) -> bool {
    let mut moves = section.tokens.iter().filter(|token| token.is_move());
    moves.any(|token| section.text[token.span.clone()].contains('К'))
}
