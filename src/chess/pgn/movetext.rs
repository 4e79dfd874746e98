//! Moves and comments as lines of text.

use shakmaty::{Chess, Move, Position};

use crate::chess::game::{
    null_move,
    ply::{MoveNumber, as_prose, without_braces},
    signs::FalseSign,
};

const COLUMNS: usize = 80;

/// Words, wrapped.
#[derive(Default)]
pub(super) struct Movetext {
    pub(super) text: String,
    column: usize,
    /// Whether a move came last, so that Black's answer needs no number.
    follows_move: bool,
    /// They are read in any language.
    pub(super) has_figurines: bool,
}

impl Movetext {
    pub(super) fn word(&mut self, word: &str) {
        let width = word.chars().count();
        // At the start of a line, `%` hides the line and `[` may be taken for a tag.
        let may_break = !word.starts_with(['%', '[']) || word.starts_with("[%");
        if self.column > 0 {
            let breaks = may_break && self.column + 1 + width >= COLUMNS;
            self.text.push(if breaks { '\n' } else { ' ' });
            self.column = if breaks { 0 } else { self.column + 1 };
        }
        self.text += word;
        self.column += width;
    }

    pub(super) fn play(
        &mut self,
        position: &mut Chess,
        played: Move,
        false_sign: Option<FalseSign>,
    ) {
        let (number, is_black) = (MoveNumber::of(position), position.turn().is_black());
        let mut san = null_move::play_and_write(position, played).to_string();
        if let Some(false_sign) = false_sign {
            san = false_sign.added_to(&san);
        }
        if self.has_figurines {
            for (letter, figurine) in "KQRBN".chars().zip(["♔", "♕", "♖", "♗", "♘"]) {
                san = san.replace(letter, figurine);
            }
        }
        if is_black && self.follows_move {
            self.word(&san);
        } else {
            self.word(&format!("{} {san}", number.to_pgn()));
        }
        self.follows_move = true;
    }

    pub(super) fn commands(&mut self, commands: &[String]) {
        if !commands.is_empty() {
            self.word("{");
            for command in commands {
                self.word(&without_braces(command));
            }
            self.aside("}");
        }
    }

    pub(super) fn comment(&mut self, text: &str) {
        self.aside(&format!("{{ {} }}", as_prose(text)));
    }

    pub(super) fn aside(&mut self, text: &str) {
        for word in text.split_whitespace() {
            self.word(word);
        }
        self.follows_move = false;
    }
}
