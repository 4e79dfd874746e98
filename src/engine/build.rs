//! The two builds of Stockfish that the site carries.

use crate::score::eval::Eval;

/// The default build's centipawns against Lichess's: this share up to the knee, and less beyond.
const NEAR_PERCENT: i64 = 97;
const FAR_PERCENT: i64 = 80;
const KNEE_CP: i64 = 250;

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
    pub(crate) fn rescale(self, eval: Eval) -> Eval {
        let (Self::Default, Eval::Cp(cp)) = (self, eval) else {
            return eval;
        };
        let size = i64::from(cp).abs();
        let hundredths = size.min(KNEE_CP) * NEAR_PERCENT + (size - KNEE_CP).max(0) * FAR_PERCENT;
        Eval::Cp(cp.signum() * ((hundredths + 50) / 100) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rescales_both_sides_alike() {
        for (raw, scaled) in [(0, 0), (1, 1), (100, 97), (250, 243), (750, 643)] {
            assert_eq!(Build::Default.rescale(Eval::Cp(raw)), Eval::Cp(scaled));
            assert_eq!(Build::Default.rescale(Eval::Cp(-raw)), Eval::Cp(-scaled));
        }
    }

    #[test]
    fn leaves_mates_and_the_reference_alone() {
        let mate = Eval::mate(-3).unwrap();
        assert_eq!(Build::Default.rescale(mate), mate);
        assert_eq!(Build::Reference.rescale(Eval::Cp(750)), Eval::Cp(750));
    }
}
