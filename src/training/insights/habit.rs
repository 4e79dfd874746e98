//! Motifs that come from one habit, and are mended together.

use crate::{base::text, review::reason::kind::ReasonKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Habit {
    LoosePieces,
    OpponentsTactics,
    KingSafety,
    MissedChances,
    Endings,
    Strategy,
}

impl Habit {
    pub(crate) const ALL: [Self; 6] = [
        Self::LoosePieces,
        Self::OpponentsTactics,
        Self::KingSafety,
        Self::MissedChances,
        Self::Endings,
        Self::Strategy,
    ];

    /// Its name in addresses.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::LoosePieces => "loose-pieces",
            Self::OpponentsTactics => "opponents-tactics",
            Self::KingSafety => "king-safety",
            Self::MissedChances => "missed-chances",
            Self::Endings => "endgame-technique",
            Self::Strategy => "strategy",
        }
    }

    pub(crate) fn name(self) -> String {
        text::insights::habit(self.key())
    }

    pub(crate) fn of(kind: ReasonKind) -> Option<Self> {
        use ReasonKind as K;
        Some(match kind {
            K::HangsPiece | K::HangsPawn | K::LosesExchange | K::LosesMaterial => Self::LoosePieces,
            K::AllowsFork
            | K::AllowsPin
            | K::AllowsSkewer
            | K::AllowsDiscovery
            | K::AllowsTrap
            | K::AllowsDeflection
            | K::AllowsAttraction
            | K::AllowsCapturedDefender
            | K::AllowsInBetween
            | K::AllowsInterference
            | K::AllowsDoubleCheck
            | K::AllowsClearance
            | K::AllowsXRay => Self::OpponentsTactics,
            K::AllowsMate
            | K::AllowsBackRankMate
            | K::AllowsMateThreat
            | K::AllowsAttack
            | K::WeakensKing
            | K::LosesCastling => Self::KingSafety,
            K::MissesMate
            | K::MissesBackRankMate
            | K::MissesFreeMaterial
            | K::MissesMaterial
            | K::MissesFork
            | K::MissesPin
            | K::MissesSkewer
            | K::MissesDiscovery
            | K::MissesTrap
            | K::MissesMateThreat
            | K::MissesDeflection
            | K::MissesAttraction
            | K::MissesCapturedDefender
            | K::MissesInBetween
            | K::MissesInterference
            | K::MissesDoubleCheck
            | K::MissesClearance
            | K::MissesXRay
            | K::MissesAttack => Self::MissedChances,
            K::AllowsPromotion
            | K::MissesPromotion
            | K::AllowsPawnEnding
            | K::MissesPawnEnding
            | K::AllowsZugzwang
            | K::MissesZugzwang
            | K::AllowsPassedPawn
            | K::MissesPassedPawn
            | K::LosesOpposition
            | K::MissesOpposition
            | K::PassiveKing
            | K::MissesActiveKing
            | K::Stalemate
            | K::Repetition => Self::Endings,
            K::AllowsSeventhRank
            | K::MissesSeventhRank
            | K::AllowsInvasion
            | K::MissesInvasion
            | K::LosesSpace
            | K::MissesSpace
            | K::ShutsIn
            | K::WrongTrade
            | K::MissesTrade
            | K::WeakensPawns
            | K::MissesWeakness
            | K::LosesTime
            | K::MissesDevelopment => Self::Strategy,
            K::Unexplained => return None,
        })
    }
}
