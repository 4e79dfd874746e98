//! Reasons without their details, for counting and grouping.

use shakmaty::Role;

use super::{Means, MistakeKind, Motif, Reason, tactic::Tactic};
use crate::base::text;

macro_rules! kinds {
    ($($kind:ident $key:literal $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) enum ReasonKind {
            $($kind,)*
        }

        impl ReasonKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$kind,)*];

            /// Its name in JSON, addresses and storage. It never changes.
            pub(crate) fn key(self) -> &'static str {
                match self { $(Self::$kind => $key,)* }
            }

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$kind => text::motif::$name(),)* }
            }

            /// What to practise, to follow "work on".
            pub(crate) fn advice(self) -> String {
                text::motif::topic(self.key())
            }
        }
    };
}

kinds! {
    AllowsMate "allows-mate" allows_mate,
    AllowsBackRankMate "allows-back-rank-mate" allows_back_rank_mate,
    MissesMate "misses-mate" misses_mate,
    MissesBackRankMate "misses-back-rank-mate" misses_back_rank_mate,
    HangsPiece "hangs-piece" hangs_piece,
    HangsPawn "hangs-pawn" hangs_pawn,
    LosesExchange "loses-by-exchange" loses_by_exchange,
    LosesMaterial "loses-material" loses_material,
    MissesFreeMaterial "misses-free-material" misses_free_material,
    MissesMaterial "misses-material" misses_material,
    AllowsFork "allows-fork" allows_fork,
    MissesFork "misses-fork" misses_fork,
    AllowsPin "allows-pin" allows_pin,
    MissesPin "misses-pin" misses_pin,
    AllowsSkewer "allows-skewer" allows_skewer,
    MissesSkewer "misses-skewer" misses_skewer,
    AllowsDiscovery "allows-discovered-attack" allows_discovered_attack,
    MissesDiscovery "misses-discovered-attack" misses_discovered_attack,
    AllowsTrap "allows-trapped-piece" allows_trapped_piece,
    MissesTrap "misses-trapped-piece" misses_trapped_piece,
    AllowsMateThreat "allows-mate-threat" allows_mate_threat,
    MissesMateThreat "misses-mate-threat" misses_mate_threat,
    AllowsPromotion "allows-promotion" allows_promotion,
    MissesPromotion "misses-promotion" misses_promotion,
    AllowsPawnEnding "allows-lost-pawn-ending" allows_lost_pawn_ending,
    MissesPawnEnding "misses-won-pawn-ending" misses_won_pawn_ending,
    Stalemate "stalemate" stalemate,
    Repetition "repetition" repetition,
    Unexplained "unexplained" unexplained,
}

impl ReasonKind {
    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.key() == key)
    }

    /// Whether it says what went wrong, and not only which move was better.
    pub(crate) fn is_concrete(self) -> bool {
        self != Self::Unexplained
    }
}

impl Reason {
    pub(crate) fn kind(&self) -> ReasonKind {
        use ReasonKind as K;
        let (mistake, allows, misses) = match self.motif {
            Motif::Stalemate => return K::Stalemate,
            Motif::Repetition => return K::Repetition,
            Motif::Unexplained => return K::Unexplained,
            Motif::PawnEnding(mistake) => (mistake, K::AllowsPawnEnding, K::MissesPawnEnding),
            Motif::Mate {
                mistake,
                back_rank: true,
            } => (mistake, K::AllowsBackRankMate, K::MissesBackRankMate),
            Motif::Mate { mistake, .. } => (mistake, K::AllowsMate, K::MissesMate),
            Motif::Material { mistake, means, .. } => {
                let (allows, misses) = means.kinds();
                (mistake, allows, misses)
            }
        };
        match mistake {
            MistakeKind::Allows => allows,
            MistakeKind::Misses => misses,
        }
    }
}

impl Means {
    /// Its kind when it is allowed, and when it is missed.
    fn kinds(self) -> (ReasonKind, ReasonKind) {
        use ReasonKind as K;
        match self {
            Self::Undefended(piece) | Self::Untenable(piece) if piece.role == Role::Pawn => {
                (K::HangsPawn, K::MissesFreeMaterial)
            }
            Self::Undefended(_)
            | Self::Untenable(_)
            | Self::CheaperAttacker(_)
            | Self::Recapture(_) => (K::HangsPiece, K::MissesFreeMaterial),
            Self::Outnumbered(_) | Self::BadTrade(_) => (K::LosesExchange, K::MissesFreeMaterial),
            Self::Tactic(Tactic::Fork { .. }, _) => (K::AllowsFork, K::MissesFork),
            Self::Tactic(Tactic::Pin(_), _) => (K::AllowsPin, K::MissesPin),
            Self::Tactic(Tactic::Skewer(_), _) => (K::AllowsSkewer, K::MissesSkewer),
            Self::Tactic(Tactic::Discovery { .. }, _) => (K::AllowsDiscovery, K::MissesDiscovery),
            Self::Tactic(Tactic::Trap(_), _) => (K::AllowsTrap, K::MissesTrap),
            Self::Tactic(Tactic::MateThreat(_), _) => (K::AllowsMateThreat, K::MissesMateThreat),
            Self::Promotion => (K::AllowsPromotion, K::MissesPromotion),
            Self::Line => (K::LosesMaterial, K::MissesMaterial),
        }
    }
}
