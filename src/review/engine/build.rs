//! The two builds of Stockfish that the site carries.

use super::{calibration::calibrated, query::Query};
use crate::base::score::eval::Eval;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    Default,
    Reference,
}

impl Build {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Default => "Stockfish 19 Lite",
            Self::Reference => "Stockfish 17.1 Lite",
        }
    }

    /// Its address within the site, less `.js` or `.wasm`. `build/engines.js` puts it there.
    pub(crate) fn stem(self) -> &'static str {
        match self {
            Self::Default => "engine/stockfish-19-lite-single",
            Self::Reference => "engine/stockfish-17.1-lite-single-03e3232",
        }
    }

    pub(crate) fn hash_megabytes(self) -> u32 {
        match self {
            Self::Default => 16,
            Self::Reference => 64,
        }
    }

    /// Brings a score onto Lichess's scale. The reference stays raw.
    pub(crate) fn rescale(self, eval: Eval, query: &Query) -> Eval {
        match (self, eval) {
            (Self::Default, Eval::Cp(cp)) => {
                Eval::Cp(calibrated(cp, query.position(), query.cost()))
            }
            _ => eval,
        }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Chess;

    use super::*;

    #[test]
    fn leaves_mates_and_the_reference_alone() {
        let mate = Eval::mate(-3).unwrap();
        let (lead, start) = (Eval::Cp(800), &Query::of(&Chess::new()).nodes(4_000));
        assert_eq!(Build::Default.rescale(mate, start), mate);
        assert_eq!(Build::Default.rescale(lead, start), Eval::Cp(622));
        assert_eq!(Build::Reference.rescale(lead, start), lead);
    }
}
