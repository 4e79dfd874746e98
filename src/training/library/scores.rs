//! A game's scores as they are stored.

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, uci_line},
    },
};

/// One for each position, from the start.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StoredScores(Vec<Option<StoredScore>>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredScore {
    best: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    second: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    line_added: bool,
}

impl StoredScores {
    pub(crate) fn of(game: &Game, analysis: &Analysis) -> Self {
        let score = |at| Some(StoredScore::of(game, analysis.at(at)?));
        Self(game.position_indices().map(score).collect())
    }

    /// `None` unless every line is legal in the game, whose `positions` these are.
    pub(crate) fn read(self, positions: &[Chess]) -> Option<Analysis> {
        let mut known = vec![None; positions.len()];
        for (at, score) in self.0.into_iter().enumerate() {
            if let Some(score) = score {
                *known.get_mut(at)? = Some(score.read(positions.get(at)?)?);
            }
        }
        Some(Analysis { positions: known })
    }
}

impl StoredScore {
    pub(super) fn of(game: &Game, known: &PositionEval) -> Self {
        Self {
            best: write_line(game, &known.best),
            second: known.second.as_ref().map(|line| write_line(game, line)),
            line_added: known.is_line_added,
        }
    }

    fn read(self, position: &Chess) -> Option<PositionEval> {
        Some(PositionEval {
            best: read_line(&self.best, position)?,
            second: match self.second {
                Some(text) => Some(read_line(&text, position)?),
                None => None,
            },
            is_line_added: self.line_added,
        })
    }
}

/// Centipawns or a mate from White's view, then the moves: `-35 e7e5 g1f3`, `#2 d1h5`.
pub(super) fn write_line(game: &Game, line: &Pv) -> String {
    let mut text = match line.eval {
        Eval::Cp(cp) => cp.to_string(),
        Eval::Mate(moves) => format!("#{moves}"),
    };
    for &played in &line.moves {
        text.push(' ');
        text.push_str(&game.uci(played));
    }
    text
}

pub(super) fn read_line(text: &str, position: &Chess) -> Option<Pv> {
    let (score, moves) = text.split_once(' ').unwrap_or((text, ""));
    let eval = match score.strip_prefix('#') {
        Some(moves) => Eval::mate(moves.parse().ok()?)?,
        None => Eval::Cp(score.parse().ok()?),
    };
    let moves = uci_line::read(position, moves).collect::<Option<_>>()?;
    Some(Pv { eval, moves })
}
