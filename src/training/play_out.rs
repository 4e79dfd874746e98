//! Playing a position out against the engine.

use shakmaty::{Color, KnownOutcome, Move, Outcome, Position};

use super::exercise::Grade;
use crate::{
    base::text,
    chess::{
        analysis::Pv,
        game::{Game, ending::Ending},
    },
    review::engine::query::{Limit, Query},
};

/// The `Event` tag of such a game.
pub(crate) const EVENT: &str = "Blunderscope play-out";

/// How well the engine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Strength {
    Beginner,
    Casual,
    #[default]
    Club,
    Strong,
    Full,
}

impl Strength {
    pub(crate) const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Casual,
        Self::Club,
        Self::Strong,
        Self::Full,
    ];

    pub(crate) fn key(self) -> &'static str {
        ["beginner", "casual", "club", "strong", "full"][self as usize]
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.key() == key)
    }

    pub(crate) fn name(self) -> String {
        text::play::strength(self.key())
    }

    /// How far it looks, at how many moves, and the centipawns by which a move is worse if it is
    /// played a third as often.
    fn terms(self) -> (Limit, usize, f64) {
        match self {
            Self::Beginner => (Limit::Depth(1), 16, 200.0),
            Self::Casual => (Limit::Depth(3), 10, 90.0),
            Self::Club => (Limit::Depth(6), 6, 40.0),
            Self::Strong => (Limit::Depth(10), 3, 15.0),
            Self::Full => (Limit::Nodes(400_000), 1, 1.0),
        }
    }

    /// Of the engine's `lines`, the best first. `chance` is from 0 to 1.
    fn choose(self, lines: &[Pv], mover: Color, chance: f64) -> Option<Move> {
        let best = lines.first()?;
        let cp = |line: &Pv| f64::from(line.eval.seen_by(mover).limited_cp());
        // At the limit all moves look alike, and only the best makes progress.
        let is_decided = best.eval.limited() != best.eval;
        let lines = if is_decided { &lines[..1] } else { lines };
        let weight = |line: &Pv| ((cp(line) - cp(best)) / self.terms().2).exp();
        let mut left = chance * lines.iter().map(weight).sum::<f64>();
        let chosen = lines.iter().find(|line| {
            left -= weight(line);
            left < 0.0
        });
        chosen.unwrap_or(best).moves.first().copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayEnd {
    OnBoard(Ending),
    FiftyMoves,
    Resigned,
}

impl PlayEnd {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OnBoard(ending) => ending.name(),
            Self::FiftyMoves => text::play::fifty_moves(),
            Self::Resigned => text::play::resigned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayOut {
    pub(crate) line: Game,
    /// The user's.
    pub(crate) side: Color,
    pub(crate) strength: Strength,
    pub(crate) has_taken_back: bool,
    pub(crate) has_resigned: bool,
}

impl PlayOut {
    pub(crate) fn new(line: Game, side: Color, strength: Strength) -> Self {
        Self {
            line,
            side,
            strength,
            has_taken_back: false,
            has_resigned: false,
        }
    }

    pub(crate) fn position(&self) -> shakmaty::Chess {
        self.line.position(self.line.end())
    }

    pub(crate) fn end(&self) -> Option<PlayEnd> {
        let on_board = Ending::of(&self.line.positions()).map(PlayEnd::OnBoard);
        let fifty_moves = (self.position().halfmoves() >= 100).then_some(PlayEnd::FiftyMoves);
        on_board
            .or(fifty_moves)
            .or(self.has_resigned.then_some(PlayEnd::Resigned))
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let won_by = |winner| Outcome::Known(KnownOutcome::Decisive { winner });
        match self.end() {
            None => Outcome::Unknown,
            Some(PlayEnd::OnBoard(Ending::Checkmate)) => won_by(!self.position().turn()),
            Some(PlayEnd::Resigned) => won_by(!self.side),
            Some(_) => Outcome::Known(KnownOutcome::Draw),
        }
    }

    /// `None` once it is over.
    pub(crate) fn turn(&self) -> Option<Color> {
        self.end().is_none().then(|| self.position().turn())
    }

    /// As an attempt at a won position.
    pub(crate) fn grade(&self) -> Option<Grade> {
        self.end()
            .map(|_| match self.outcome().winner() == Some(self.side) {
                true if self.has_taken_back => Grade::Hinted,
                true => Grade::Solved,
                false => Grade::Failed,
            })
    }

    /// A move that is not legal changes nothing.
    pub(crate) fn play(&mut self, played: Move) {
        self.line = Game::new(self.line.start().clone(), self.line.moves().chain([played]));
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.has_resigned
            || self
                .line
                .ply_numbers()
                .any(|ply| self.line.mover(ply) == self.side)
    }

    /// The resignation, or else the user's last move and the answer to it.
    pub(crate) fn take_back(&mut self) {
        let own = self
            .line
            .ply_numbers()
            .filter(|&ply| self.line.mover(ply) == self.side);
        if let (false, Some(ply)) = (std::mem::take(&mut self.has_resigned), own.last()) {
            self.line = Game::new(
                self.line.start().clone(),
                self.line.moves().take(ply.index()),
            );
            self.has_taken_back = true;
        }
    }

    /// Starting over before the end is as much help as taking back.
    pub(crate) fn restart(&mut self) {
        self.has_taken_back = self.end().is_none() && (self.has_taken_back || self.can_take_back());
        self.has_resigned = false;
        self.line = Game::from_position(self.line.start().clone());
    }

    /// `None` unless the engine is to move. Give [`Self::answer`] its lines.
    pub(crate) fn query(&self) -> Option<Query> {
        let (limit, lines, _) = self.strength.terms();
        let query = || {
            Query::at(&self.line, self.line.end())
                .limit(limit)
                .lines(lines)
        };
        (self.turn() == Some(!self.side)).then(query)
    }

    /// `chance` is from 0 to 1.
    pub(crate) fn answer(&mut self, lines: &[Pv], chance: f64) {
        if let Some(chosen) = self.strength.choose(lines, !self.side, chance) {
            self.play(chosen);
        }
    }

    /// To be reviewed. It bears no name of the user's, so it stays out of their insights.
    pub(crate) fn game(&self) -> Game {
        let mut game = self.line.clone();
        let tag = |side: Color| side.fold_wb("White", "Black");
        game.tags.push("Event", EVENT);
        text::in_english(|| {
            game.tags.push(tag(self.side), text::play::you());
            game.tags
                .push(tag(!self.side), &text::play::engine(self.strength.name()));
        });
        game.result = self.outcome();
        game
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Chess;

    use super::*;
    use crate::{base::score::eval::Eval, chess::game::fen};

    #[test]
    fn a_weaker_engine_plays_a_worse_move_more_often() {
        let moves = Chess::new().legal_moves();
        let line = |(cp, &first)| Pv {
            eval: Eval::Cp(cp),
            moves: vec![first],
        };
        let mut lines = Vec::from_iter([30, -70].into_iter().zip(&moves).map(line));
        let slips = |lines: &[Pv], strength: Strength| {
            let chosen =
                (0..100).map(|nth| strength.choose(lines, Color::White, f64::from(nth) / 100.0));
            chosen.filter(|&it| it != Some(moves[0])).count()
        };
        assert_eq!(Strength::ALL.map(|it| slips(&lines, it)), [37, 24, 7, 0, 0]);
        (lines[0].eval, lines[1].eval) = (Eval::mate(2).unwrap(), Eval::Cp(2000));
        assert_eq!(slips(&lines, Strength::Beginner), 0);
    }

    #[test]
    fn fifty_moves_end_it_unless_the_last_one_mates() {
        let end = |text| {
            let line = Game::from_position(fen::read(text).unwrap());
            let game = PlayOut::new(line, Color::White, Strength::Club);
            (game.end(), game.grade())
        };
        assert_eq!(end("7k/8/5K2/8/8/8/8/6Q1 b - - 99 80"), (None, None));
        assert_eq!(
            end("7k/8/5K2/8/8/8/8/6Q1 b - - 100 80"),
            (Some(PlayEnd::FiftyMoves), Some(Grade::Failed))
        );
        assert_eq!(
            end("7k/6Q1/5K2/8/8/8/8/8 b - - 100 80").1,
            Some(Grade::Solved)
        );
    }
}
