//! A few sentences on the game: why it was won or lost, what to work on, and its opening.

use shakmaty::Color;

use super::{Review, phases::Phase, special::NOT_WORSE};
use crate::{
    base::{
        score::{label::Label, rounded::Rounded, win::win_percent},
        text::{self, Rich},
    },
    chess::{
        game::{Game, ending::Ending},
        numbering::PlyNumber,
    },
    review::reason::{clock::ClockNote, kind::ReasonKind},
};

/// In points. One slip that is smaller than a Mistake is nothing to work on.
const LEAST_LESSON: f64 = 10.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sentence {
    /// Where it names its move, that is a link.
    pub(crate) text: Rich,
    /// The move that it is about.
    pub(crate) ply: Option<PlyNumber>,
}

impl Review {
    /// Why the game ended as it did, and the one thing to work on: for `you`, or else for the loser.
    /// Empty while scores are missing.
    pub(crate) fn verdict(&self, game: &Game, you: Option<Color>) -> Vec<Sentence> {
        if !self.has_scores() || !self.is_complete() {
            return Vec::new();
        }
        let lesson = self.lesson(pupil(game, you), you);
        [self.outcome(game, you)]
            .into_iter()
            .chain(lesson)
            .collect()
    }

    /// What follows the verdict.
    pub(crate) fn story(&self, game: &Game, you: Option<Color>) -> Vec<Sentence> {
        let others = self
            .lesson(!pupil(game, you), you)
            .filter(|_| self.is_complete() && you.is_none());
        others
            .into_iter()
            .chain(self.opening_sentence(game))
            .collect()
    }

    fn opening_sentence(&self, game: &Game) -> Option<Sentence> {
        let opening = self.theory.opening?;

        let ply = Some(self.theory.book_end.next_ply()).filter(|&ply| self.ply(ply).is_some());
        let text = match ply {
            Some(ply) => text::story::left_book(opening.eco, game.move_text(ply), &opening.name),
            None => text::story::named_opening(opening.eco, &opening.name).into(),
        };
        Some(Sentence { text, ply })
    }

    fn outcome(&self, game: &Game, you: Option<Color>) -> Sentence {
        let loser = game.result.winner().map(|it| !it);
        let chances = |side: Color, at| self.score(at).map(|it| win_percent(it.seen_by(side)));
        let has_held = |side| {
            self.ending != Some(Ending::Checkmate) && chances(side, self.end()) >= Some(NOT_WORSE)
        };
        if let Some(loser) = loser.filter(|&it| has_held(it)) {
            let left = Rounded::whole(chances(loser, self.end()).unwrap_or_default());
            let text = text::story::lost_off_the_board(left, loser, whose(loser, you)).into();
            return Sentence { text, ply: None };
        }
        // The loser's move that they never recovered from, before any that they did.
        let recovers = |ply: PlyNumber| {
            let mut later = game.position_indices().skip(ply.after().get());
            loser.is_some_and(|loser| later.any(|at| chances(loser, at) >= Some(NOT_WORSE)))
        };
        let moments = self
            .moments(game)
            .into_iter()
            .filter(|it| loser.is_none_or(|loser| game.mover(it.ply) == loser));
        let point = moments.min_by_key(|it| (recovers(it.ply), it.label < Label::Mistake));
        let Some((point, swing)) = point.and_then(|it| Some((it, self.ply(it.ply)?.swing?))) else {
            let text = match loser {
                Some(loser) => text::story::lost_without_mark(loser, whose(loser, you)),
                None => text::story::no_turning_point().to_owned(),
            };
            return Sentence {
                text: text.into(),
                ply: None,
            };
        };
        let (ply, side) = (point.ply, game.mover(point.ply));
        let [from, to] = [swing.before, swing.after].map(|eval| Rounded::whole(win_percent(eval)));
        let kind = self
            .reason(ply)
            .map(|it| it.kind())
            .filter(|it| it.is_concrete());
        let (fault, name) = (kind.map_or("none", ReasonKind::name), game.move_text(ply));
        let how = match loser {
            None => "undecided",
            Some(_) if point.label < Label::Mistake || recovers(ply) => "slowly",
            Some(_) => "at-once",
        };
        let text = text::story::outcome(fault, from, how, name, side, to, whose(side, you));
        Sentence {
            text,
            ply: Some(ply),
        }
    }

    /// The theme under which the side lost the most points, with its costliest move.
    fn lesson(&self, side: Color, you: Option<Color>) -> Option<Sentence> {
        let marks = self
            .numbered()
            .filter(|(_, it)| it.mover == side && it.is_mark());
        let marks: Vec<_> = marks
            .map(|(ply, it)| (ply, self.theme(ply), it.points_lost().unwrap_or(0.0)))
            .collect();
        let under = |theme| marks.iter().filter(move |mark| mark.1 == theme);
        let cost = |theme| under(theme).map(|mark| mark.2).sum::<f64>();
        let weight =
            |&(_, theme, points): &(PlyNumber, Theme, f64)| (cost(theme) * theme.weight(), points);
        let &(ply, theme, _) = marks
            .iter()
            .reduce(|a, b| if weight(b) > weight(a) { b } else { a })?;
        if cost(theme) < LEAST_LESSON {
            return None;
        }
        let (moves, points) = (under(theme).count(), Rounded::whole(cost(theme)));
        let text =
            text::story::lesson(moves, points, side, theme.advice(), whose(side, you)).into();
        Some(Sentence {
            text,
            ply: Some(ply),
        })
    }

    fn theme(&self, ply: PlyNumber) -> Theme {
        match self
            .reason(ply)
            .map(|reason| (reason.kind(), reason.clock()))
        {
            Some((_, Some(ClockNote::TimeTrouble { .. }))) => Theme::TimeTrouble,
            Some((kind, _)) if kind.is_concrete() => Theme::Motif(kind),
            _ => Theme::Phase(self.phases.of_ply(ply)),
        }
    }
}

fn pupil(game: &Game, you: Option<Color>) -> Color {
    you.unwrap_or_else(|| !game.result.winner().unwrap_or(Color::Black))
}

/// Who `side` is to the reader, as the messages select on it.
fn whose(side: Color, you: Option<Color>) -> &'static str {
    match you {
        Some(you) if you == side => "you",
        Some(_) => "opponent",
        None => "side",
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Motif(ReasonKind),
    TimeTrouble,
    Phase(Phase),
}

impl Theme {
    /// A phase gathers every move that has no motif, and is the vaguest advice.
    fn weight(self) -> f64 {
        if matches!(self, Self::Phase(_)) {
            0.5
        } else {
            1.0
        }
    }

    fn advice(self) -> String {
        text::motif::topic(match self {
            Self::Motif(kind) => kind.key(),
            Self::TimeTrouble => "time-trouble",
            Self::Phase(phase) => phase.key(),
        })
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Color;

    use crate::{base::score::scale::Scale, chess::pgn, review::scoring::Review};

    fn told(text: &str, you: Option<Color>) -> Vec<String> {
        let game = pgn::read(text).0.remove(0);
        let review = Review::new(&game, &game.analysis(), Scale::Lichess);
        let all = [review.verdict(&game, you), review.story(&game, you)].concat();
        all.into_iter().map(|it| it.text.to_string()).collect()
    }

    #[test]
    fn it_says_why_the_game_was_lost_and_what_to_work_on() {
        let game = include_str!("../../../tests/fixtures/link-v1.pgn");
        let [anyone, white, black] =
            [None, Some(Color::White), Some(Color::Black)].map(|you| told(game, you));
        assert!(
            anyone[0].starts_with("White lost through 5.Nxf7 ("),
            "{anyone:?}"
        );
        assert!(anyone[1].starts_with("White should work on"));
        assert_eq!(
            anyone[2],
            "The opening was Italian Game: Blackburne-Kostić Gambit (C50); 4.Nxe5 left the book."
        );
        assert!(
            white[0].starts_with("You lost through")
                && white[0].ends_with("your chances from 44% to 11%.")
        );
        assert!(black[0].starts_with("You won through") && white[1].starts_with("Work on"));
    }

    #[test]
    fn the_move_that_lost_is_the_one_that_was_not_made_up_for() {
        let moves = "1. a3 {[%eval -6]} h6 {[%eval 0]} 2. h3 {[%eval -2.5]} a6 {[%eval -2.5]}";
        assert!(told(&format!("{moves} 0-1"), None)[0].starts_with("White lost through 2.h3,"));
        assert!(
            told(&format!("{moves} 1/2-1/2"), None)[0].starts_with("The turning point was 1.a3,")
        );
        assert!(
            told(&format!("{moves} 1-0"), None)[0].starts_with("Black lost, but not on the board")
        );
    }

    #[test]
    fn a_game_lost_by_inaccuracies_is_lost_little_by_little() {
        let said = told("1. a3 {[%eval -0.8]} h6 {[%eval -0.8]} 0-1", None);
        assert!(said[0].starts_with("White lost little by little"));
    }

    #[test]
    fn without_every_score_there_is_only_the_opening() {
        assert_eq!(
            told("1. e4 {[%eval 0.2]} e5 2. Ke2 {[%eval -3]} *", None).len(),
            1
        );
    }
}
