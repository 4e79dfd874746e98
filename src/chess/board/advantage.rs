//! Who is ahead in a position, as the evaluation bar and the graph show it.

use shakmaty::{Chess, Color, Position};

use crate::base::{
    score::{eval::Eval, rounded::Rounded, win::win_percent},
    text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advantage {
    Score(Eval),
    /// A checkmate, which has no score.
    Won(Color),
}

impl Advantage {
    pub(crate) fn of(position: &Chess, eval: Option<Eval>) -> Option<Self> {
        if position.is_checkmate() {
            Some(Self::Won(!position.turn()))
        } else {
            eval.map(Self::Score)
        }
    }

    /// White's.
    pub(crate) fn win_percent(self) -> f64 {
        match self {
            Self::Score(eval) => win_percent(eval),
            Self::Won(winner) => winner.fold_wb(100.0, 0.0),
        }
    }

    /// White, where the position is level.
    pub(crate) fn leader(self) -> Color {
        Color::from_white(self.win_percent() >= 50.0)
    }

    /// The leader's lead in a few characters: `1.2`, `14`, `#3`, `0–1`.
    pub(crate) fn lead(self) -> String {
        match self {
            Self::Score(Eval::Cp(cp)) => {
                let pawns = f64::from(cp.unsigned_abs().min(9900)) / 100.0;
                Rounded::new(pawns, u8::from(pawns < 9.95)).to_string()
            }
            Self::Score(Eval::Mate(moves)) => format!("#{}", moves.unsigned_abs()),
            Self::Won(winner) => winner.fold_wb("1–0", "0–1").to_owned(),
        }
    }

    /// `Black is ahead by 1.2`.
    pub(crate) fn spoken(self) -> String {
        let leader = self.leader();
        match self {
            Self::Score(Eval::Cp(-4..=4)) => text::board::level().to_owned(),
            Self::Score(Eval::Cp(_)) => text::board::ahead(self.lead(), leader),
            Self::Score(Eval::Mate(moves)) => {
                text::board::mates_in(moves.get().unsigned_abs(), leader)
            }
            Self::Won(_) => text::board::has_won(leader),
        }
    }
}
