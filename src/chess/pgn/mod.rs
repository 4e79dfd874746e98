//! Reads games from text as people really save and paste it.
//!
//! `encoding` makes text of bytes, `lexer` tokens of text, `section` finds each game's tokens, and
//! `main_line` plays them. `write` goes the other way.

pub(crate) mod archive;
mod bracket;
mod cause;
mod comment;
pub(crate) mod derived;
mod encoding;
mod excerpt;
mod format;
mod lexer;
mod main_line;
mod movetext;
mod notation;
pub(super) mod scoresheet;
mod section;
mod start;
mod tag;
mod token;
pub(crate) mod typed;
mod unmarked;
pub(super) mod unread;
pub(crate) mod v1_sentences;
mod variation;
mod word;
pub(crate) mod write;

#[cfg(test)]
mod tests;

use shakmaty::{Chess, Outcome, Position};

pub(crate) use self::{
    archive::MAX_BYTES,
    format::{archive_problem, check_format},
};
use self::{excerpt::excerpt, main_line::MainLine, section::Finder};
use crate::{
    base::text,
    chess::game::{Game, problem::Problem, tags::MAX_TAGS},
};

/// Refuses a file by its size alone, so that it need not be loaded first.
pub(crate) fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Problem::of_file(text::pgn::too_large()))
}

/// Every game of a short text, and its problems. A page reads a long one with [`Reader`].
pub(crate) fn read(text: &str) -> (Vec<Game>, Vec<Problem>) {
    let mut reader = Reader::new(text.to_owned());
    (reader.by_ref().collect(), reader.problems)
}

/// The games of a text, one at a time. A broken game keeps its place and its legal moves.
pub(crate) struct Reader {
    text: String,
    finder: Finder,
    games: usize,
    problems: Vec<Problem>,
}

#[expect(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub(crate) enum ReadStep {
    Game(Game),
    Nothing,
    End,
}

impl Reader {
    pub(crate) fn new(text: String) -> Self {
        Self::of(check_size(text.len() as u64).map(|()| text))
    }

    /// Not for a page, whose download it would swell: that has `browser::files::texts`.
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Self {
        let checked = check_size(bytes.len() as u64).and_then(|()| check_format(&bytes));
        let members = checked.and_then(|()| match archive::is_archive(&bytes) {
            true => archive::unpack(&bytes).map_err(|error| archive_problem(error.key())),
            false => Ok(vec![(String::new(), Ok(bytes))]),
        });
        let mut reader = Self::new(String::new());
        for (name, bytes) in members
            .map_err(|it| reader.problems.push(it))
            .unwrap_or_default()
        {
            match bytes.map(encoding::text) {
                Ok(text) if reader.text.is_empty() => reader.text = text,
                Ok(text) => reader.text.extend(["\n\n", &text]),
                Err(error) => reader
                    .problems
                    .push(archive_problem(error.key()).in_file(&name)),
            }
        }
        reader
    }

    /// Something that is wrong with the file around the games.
    pub(crate) fn with_problems(mut self, problems: impl IntoIterator<Item = Problem>) -> Self {
        self.problems.extend(problems);
        self
    }

    pub(crate) fn of(text: Result<String, Problem>) -> Self {
        let (text, problems) = match text {
            Ok(text) => (text, Vec::new()),
            Err(problem) => (String::new(), vec![problem]),
        };
        Self {
            text,
            finder: Finder::default(),
            games: 0,
            problems,
        }
    }

    /// The share of the text that has been read, from 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        match self.text.len() {
            0 => 1.0,
            length => self.finder.at as f64 / length as f64,
        }
    }

    /// Those of the games read so far; complete once the iterator has ended.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Reads a game, or a short part of a long text. A page uses this in place of `next`, which
    /// does not return until it has a game, however much else is in the way.
    pub(crate) fn step(&mut self) -> ReadStep {
        if self.finder.at < self.text.len() {
            return self.read_on().map_or(ReadStep::Nothing, ReadStep::Game);
        }
        if self.games == 0 && self.problems.is_empty() {
            self.problems.push(Problem::of_file(text::pgn::no_game()));
        }
        ReadStep::End
    }

    fn read_on(&mut self) -> Option<Game> {
        let section = self.finder.step(&self.text)?;
        self.games += 1;
        let (line, start, refusal) = match start::of(&section) {
            Ok(start) => (MainLine::read(&section, &start), start, None),
            Err(refusal) => {
                let line = refusal.standard_line(&section);
                (
                    line.unwrap_or_else(MainLine::empty),
                    Chess::new(),
                    Some(refusal),
                )
            }
        };
        let unread_from = match &line.error {
            Some(error) => Some(error.token),
            None => (refusal.is_some() && line.plies.is_empty()).then_some(0),
        };
        let written_result = section.result();
        let mut game = Game {
            result: written_result.unwrap_or(Outcome::Unknown),
            unread: unread_from.map(|token| section.text_from(token).into()),
            source: section.source.into(),
            tags: section.tags,
            start_eval: line.intro.eval,
            intro: line.intro.notes,
            start,
            plies: line.plies,
            false_signs: line.false_signs,
        };
        if written_result.is_none() && !game.plies.is_empty() && !game.is_cut_short() {
            game.result = game.position(game.end()).outcome();
        }
        derived::remove(&mut game);
        game.read_daily_clocks();
        let number = self.games;
        let of_game = refusal.map(|error| (None, error.message(number, !game.plies.is_empty())));
        let of_plies = line.omission.into_iter().chain(line.error).map(|error| {
            let token = section.tokens.get(error.token);
            let written = excerpt(token.map_or("", |token| &section.text[token.span.clone()]));
            let message = error
                .cause
                .message(number, game.move_number(error.ply), &written);
            (Some(error.ply), message)
        });
        let of_tags = (section.has_too_many_tags)
            .then(|| (None, text::pgn::too_many_tags(MAX_TAGS, number.to_string())));
        let problems = of_game.into_iter().chain(of_tags).chain(of_plies);
        self.problems.extend(problems.map(|(ply, message)| Problem {
            game: Some(number),
            ply,
            message,
        }));
        Some(game)
    }
}

impl Iterator for Reader {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        loop {
            match self.step() {
                ReadStep::Game(game) => return Some(game),
                ReadStep::Nothing => {}
                ReadStep::End => return None,
            }
        }
    }
}
