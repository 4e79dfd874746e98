//! Reading what the engine prints during one search.

use shakmaty::{Chess, Move, Position};

use super::{build::Build, query::Query};
use crate::{
    base::score::eval::Eval,
    chess::{analysis::Pv, game::uci_line},
};

/// What a line of output means for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    Nothing,
    /// Every line has been reported at this depth.
    Depth(u32),
}

/// One `info` line with a score.
struct Info<'a> {
    depth: u32,
    /// From 1.
    rank: usize,
    /// In the view of the side to move.
    eval: Eval,
    moves: &'a str,
}

impl<'a> Info<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (fields, moves) = text.strip_prefix("info depth ")?.split_once(" pv ")?;
        let after = |name: &str| fields.split(' ').skip_while(|word| *word != name).nth(1);
        let eval = match after("cp") {
            Some(cp) => Eval::Cp(cp.parse().ok()?),
            None => Eval::mate(after("mate")?.parse().ok()?)?,
        };
        Some(Self {
            depth: fields.split(' ').next()?.parse().ok()?,
            rank: after("multipv")?.parse().ok()?,
            eval,
            moves: moves.trim_end(),
        })
    }
}

/// The latest word on each line of a search.
///
/// The iteration that the node limit cuts off counts, even where its score is only a bound: it
/// holds the newest discovery, and agrees with deeper searches better than the last full one does.
pub(crate) struct Transcript {
    query: Query,
    build: Build,
    /// By rank. The moves stay text until they are asked for, as most never are.
    latest: Vec<Option<(Eval, String)>>,
}

impl Transcript {
    pub(crate) fn new(query: &Query, build: Build) -> Self {
        Self {
            query: query.clone(),
            build,
            latest: vec![None; query.line_count()],
        }
    }

    pub(crate) fn hear(&mut self, text: &str) -> Heard {
        let Some(info) = Info::read(text) else {
            return Heard::Nothing;
        };
        let Some(latest) = self.latest.get_mut(info.rank.wrapping_sub(1)) else {
            return Heard::Nothing;
        };
        // A bound comes with a move or two only. The line before it goes on from there.
        let longer = latest.take().map(|(_, moves)| moves).filter(|moves| {
            let rest = moves.strip_prefix(info.moves);
            rest.is_some_and(|rest| rest.starts_with(' ')) && !info.eval.is_mate()
        });
        *latest = Some((info.eval, longer.unwrap_or_else(|| info.moves.to_owned())));
        if info.rank == self.latest.len() {
            Heard::Depth(info.depth)
        } else {
            Heard::Nothing
        }
    }

    /// Best first, from White's view, each with at least one move.
    pub(crate) fn lines(&self) -> Vec<Pv> {
        let position = self.query.position();
        let lines = self.latest.iter().flatten().map(|(eval, moves)| Pv {
            eval: self
                .build
                .rescale(*eval, &self.query)
                .seen_by(position.turn()),
            moves: legal_moves(position, moves),
        });
        lines.filter(|line| !line.moves.is_empty()).collect()
    }
}

/// Whether this is the last thing that a search prints.
pub(crate) fn is_end(text: &str) -> bool {
    text.starts_with("bestmove")
}

/// Moves with spaces between them, up to the first that is not legal.
pub(crate) fn legal_moves(start: &Chess, text: &str) -> Vec<Move> {
    uci_line::read(start, text)
        .map_while(|played| played)
        .collect()
}
