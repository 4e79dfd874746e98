//! A few sentences on the game: its opening, its turning point, and what each side should work on.

use shakmaty::Color;

use super::{Review, phases::Phase};
use crate::{
    base::{
        score::{label::Label, rounded::Rounded, win::win_percent},
        text::{self, Rich},
    },
    chess::{game::Game, numbering::PlyNumber},
    review::reason::{clock::ClockNote, kind::ReasonKind},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sentence {
    /// Where it names its move, that is a link.
    pub(crate) text: Rich,
    /// The move that it is about.
    pub(crate) ply: Option<PlyNumber>,
}

impl Review {
    /// Only what the scores bear out: with some missing, only the opening.
    pub(crate) fn story(&self, game: &Game) -> Vec<Sentence> {
        let mut story = Vec::from_iter(self.opening_sentence(game));
        if self.has_scores() && self.is_complete() {
            story.push(self.turning_point(game));
            story.extend(
                [Color::White, Color::Black]
                    .map(|side| self.lesson(side))
                    .into_iter()
                    .flatten(),
            );
        }
        story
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

    /// The costliest mistake, or failing that inaccuracy. The loser's come before the winner's.
    fn turning_point(&self, game: &Game) -> Sentence {
        let is_losers = |ply| Some(!game.mover(ply)) == game.result.winner();
        let moments = self.moments(game).into_iter();
        let point = moments.min_by_key(|it| (it.label < Label::Mistake, !is_losers(it.ply)));
        let point = point.and_then(|it| Some((it.ply, self.ply(it.ply)?.swing?)));
        let Some((ply, swing)) = point else {
            let text = text::story::no_turning_point().to_owned().into();
            return Sentence { text, ply: None };
        };
        let [before, after] =
            [swing.before, swing.after].map(|eval| Rounded::whole(win_percent(eval)));
        let text = text::story::turning_point(before, game.move_text(ply), game.mover(ply), after);
        Sentence {
            text,
            ply: Some(ply),
        }
    }

    /// The theme under which the side lost the most points, with its costliest move.
    fn lesson(&self, side: Color) -> Option<Sentence> {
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
        let (moves, points) = (under(theme).count(), Rounded::whole(cost(theme)));
        let text = text::story::lesson(moves, points, side, theme.advice()).into();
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
    use crate::{base::score::scale::Scale, chess::pgn, review::scoring::Review};

    fn story(text: &str) -> Vec<String> {
        let game = pgn::read(text).0.remove(0);
        let review = Review::new(&game, &game.analysis(), Scale::Lichess);
        review
            .story(&game)
            .into_iter()
            .map(|it| it.text.to_string())
            .collect()
    }

    #[test]
    fn it_names_the_opening_the_turning_point_and_a_theme_for_each_side() {
        assert_eq!(
            story(include_str!("../../../tests/fixtures/link-v1.pgn")),
            [
                "The opening was Italian Game: Blackburne-Kostić Gambit (C50); 4.Nxe5 left the book.",
                "The turning point was 5.Nxf7, which took White’s winning chances from 44% to 11%.",
                "White should work on calculating the opponent’s forcing moves: 2 moves cost 46 \
                 points of winning chances.",
                "Black should work on the opening: one move cost 6 points of winning chances.",
            ]
        );
    }

    #[test]
    fn a_game_lost_by_inaccuracies_turns_on_the_losers() {
        let told = story("1. a3 { [%eval -0.8] } h6 { [%eval -0.1] } 1-0");
        assert!(
            told[1].starts_with("The turning point was 1…h6,"),
            "{told:?}"
        );
    }

    #[test]
    fn it_judges_nothing_without_every_score() {
        assert_eq!(
            story("1. e4 { [%eval 0.2] } c5 *"),
            ["The opening was Sicilian Defense (B20)."]
        );
    }
}
