//! Reasons without their details, for counting and grouping.

use shakmaty::Role;

use super::{Means, MistakeKind, Motif, Reason, tactic::Tactic};

macro_rules! kinds {
    ($($kind:ident $key:literal $name:literal $advice:literal,)*) => {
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
                match self { $(Self::$kind => $name,)* }
            }

            /// What to practise, to follow "work on".
            pub(crate) fn advice(self) -> &'static str {
                match self { $(Self::$kind => $advice,)* }
            }
        }
    };
}

kinds! {
    AllowsMate "allows-mate" "Allows mate" "looking at every check the opponent has",
    AllowsBackRankMate "allows-back-rank-mate" "Allows a back-rank mate" "guarding the back rank",
    MissesMate "misses-mate" "Misses mate" "finding forced mates",
    MissesBackRankMate "misses-back-rank-mate" "Misses a back-rank mate" "spotting a weak back rank",
    HangsPiece "hangs-piece" "Hangs a piece" "checking that every piece is safe before moving",
    HangsPawn "hangs-pawn" "Hangs a pawn" "keeping pawns defended",
    LosesExchange "loses-by-exchange" "Loses material by an exchange" "counting attackers and defenders",
    LosesMaterial "loses-material" "Loses material" "calculating the opponent’s forcing moves",
    MissesFreeMaterial "misses-free-material" "Misses free material" "looking at every capture",
    MissesMaterial "misses-material" "Misses a win of material" "calculating checks, captures and threats",
    AllowsFork "allows-fork" "Allows a fork" "seeing forks coming",
    MissesFork "misses-fork" "Misses a fork" "finding forks",
    AllowsPin "allows-pin" "Allows a pin" "keeping pieces out of pins",
    MissesPin "misses-pin" "Misses a pin" "using pins",
    AllowsSkewer "allows-skewer" "Allows a skewer" "seeing skewers coming",
    MissesSkewer "misses-skewer" "Misses a skewer" "finding skewers",
    AllowsDiscovery "allows-discovered-attack" "Allows a discovered attack" "seeing discovered attacks coming",
    MissesDiscovery "misses-discovered-attack" "Misses a discovered attack" "finding discovered attacks",
    AllowsTrap "allows-trapped-piece" "Gets a piece trapped" "leaving pieces a way back",
    MissesTrap "misses-trapped-piece" "Misses trapping a piece" "noticing pieces that are short of squares",
    AllowsMateThreat "allows-mate-threat" "Allows a threat of mate" "keeping the king safe",
    MissesMateThreat "misses-mate-threat" "Misses a threat of mate" "attacking the king",
    AllowsPromotion "allows-promotion" "Allows a promotion" "stopping passed pawns",
    MissesPromotion "misses-promotion" "Misses a promotion" "pushing passed pawns",
    AllowsPawnEnding "allows-lost-pawn-ending" "Trades into a lost pawn ending" "counting out pawn endings before trading",
    MissesPawnEnding "misses-won-pawn-ending" "Misses a won pawn ending" "trading down into won pawn endings",
    Stalemate "stalemate" "Stalemate from a won position" "leaving a lost king a move",
    Repetition "repetition" "Repetition from a won position" "avoiding repetitions when ahead",
    Unexplained "unexplained" "No simple tactic" "comparing two or three candidate moves",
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
        let (fault, allows, misses) = match self.motif {
            Motif::Stalemate => return K::Stalemate,
            Motif::Repetition => return K::Repetition,
            Motif::Unexplained => return K::Unexplained,
            Motif::PawnEnding(fault) => (fault, K::AllowsPawnEnding, K::MissesPawnEnding),
            Motif::Mate {
                fault,
                back_rank: true,
            } => (fault, K::AllowsBackRankMate, K::MissesBackRankMate),
            Motif::Mate { fault, .. } => (fault, K::AllowsMate, K::MissesMate),
            Motif::Material { fault, means, .. } => {
                let (allows, misses) = means.kinds();
                (fault, allows, misses)
            }
        };
        match fault {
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
