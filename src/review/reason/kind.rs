//! Reasons without their details, for counting and grouping.

use shakmaty::Role;

use super::{
    Means, MistakeKind, Motif, Reason, mate_pattern::MatePattern, piece::defenders, tactic::Tactic,
    weakness::Weakness,
};
use crate::{base::text, chess::material};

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
    AllowsDeflection "allows-deflection" allows_deflection,
    MissesDeflection "misses-deflection" misses_deflection,
    AllowsAttraction "allows-attraction" allows_attraction,
    MissesAttraction "misses-attraction" misses_attraction,
    AllowsCapturedDefender "allows-capturing-defender" allows_capturing_defender,
    MissesCapturedDefender "misses-capturing-defender" misses_capturing_defender,
    AllowsInBetween "allows-in-between-move" allows_in_between_move,
    MissesInBetween "misses-in-between-move" misses_in_between_move,
    AllowsInterference "allows-interference" allows_interference,
    MissesInterference "misses-interference" misses_interference,
    AllowsDoubleCheck "allows-double-check" allows_double_check,
    MissesDoubleCheck "misses-double-check" misses_double_check,
    AllowsClearance "allows-clearance" allows_clearance,
    MissesClearance "misses-clearance" misses_clearance,
    AllowsXRay "allows-x-ray" allows_x_ray,
    MissesXRay "misses-x-ray" misses_x_ray,
    AllowsZugzwang "allows-zugzwang" allows_zugzwang,
    MissesZugzwang "misses-zugzwang" misses_zugzwang,
    AllowsAttack "allows-attack" allows_attack,
    WeakensKing "weakens-king" weakens_king,
    LosesCastling "loses-castling" loses_castling,
    MissesAttack "misses-attack" misses_attack,
    AllowsPassedPawn "allows-passed-pawn" allows_passed_pawn,
    MissesPassedPawn "misses-passed-pawn" misses_passed_pawn,
    AllowsSeventhRank "allows-seventh-rank" allows_seventh_rank,
    MissesSeventhRank "misses-seventh-rank" misses_seventh_rank,
    AllowsInvasion "allows-invasion" allows_invasion,
    MissesInvasion "misses-invasion" misses_invasion,
    LosesSpace "loses-space" loses_space,
    MissesSpace "misses-space" misses_space,
    ShutsIn "shuts-in-piece" shuts_in_piece,
    WrongTrade "wrong-trade" wrong_trade,
    MissesTrade "misses-trade" misses_trade,
    WeakensPawns "weakens-pawns" weakens_pawns,
    MissesWeakness "misses-weakness" misses_weakness,
    LosesTime "loses-time" loses_time,
    MissesDevelopment "misses-development" misses_development,
    LosesOpposition "loses-opposition" loses_opposition,
    MissesOpposition "misses-opposition" misses_opposition,
    PassiveKing "passive-king" passive_king,
    MissesActiveKing "misses-active-king" misses_active_king,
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
                pattern: Some(MatePattern::BackRank),
            } => (mistake, K::AllowsBackRankMate, K::MissesBackRankMate),
            Motif::Mate { mistake, .. } => (mistake, K::AllowsMate, K::MissesMate),
            Motif::Material { mistake, means, .. } => {
                let (allows, misses) = means.kinds();
                (mistake, allows, misses)
            }
            Motif::Weakness { mistake, weakness } => {
                let (allows, misses) = weakness.kinds();
                (mistake, allows, misses)
            }
        };
        match mistake {
            MistakeKind::Allows => allows,
            MistakeKind::Misses => misses,
        }
    }

    /// What its line shows, by the names of Lichess's puzzle themes. The main one is first.
    pub(crate) fn themes(&self) -> Vec<&'static str> {
        let (main, last) = match self.motif {
            Motif::Mate { pattern, .. } => (pattern.map(MatePattern::theme), Some("mate")),
            Motif::Material {
                means: Means::Tactic(tactic, _),
                ..
            } => (tactic.theme(), None),
            Motif::Material {
                means: Means::Promotion,
                ..
            } => (Some("promotion"), None),
            Motif::Material {
                means: Means::Line, ..
            } => (None, None),
            Motif::Material { .. } => (self.hanging_piece(), None),
            _ => return Vec::new(),
        };
        let mut own_moves = self
            .proof
            .moves()
            .iter()
            .skip(self.is_refutation().into())
            .step_by(2);
        let promotion = own_moves.any(|m| m.is_promotion()).then_some("promotion");
        let tactics = self.tactics.iter().map(|it| it.0.theme());
        let mut themes = Vec::new();
        for theme in [main]
            .into_iter()
            .chain(tactics)
            .chain([self.hanging_piece(), promotion, last])
            .flatten()
        {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        themes
    }

    /// The line starts by taking a piece that has no defender, and has not just taken as much.
    fn hanging_piece(&self) -> Option<&'static str> {
        let first = usize::from(self.is_refutation());
        let m = *self.proof.moves().get(first)?;
        let last = self.proof.moves()[..first]
            .last()
            .copied()
            .or(self.previous);
        let owed = last
            .filter(|it| it.to() == m.to())
            .map_or(0, material::taken);
        let is_hanging = m
            .capture()
            .is_some_and(|role| role != Role::Pawn && material::value(role) > owed)
            && defenders(&self.proof.positions()[first + 1], m.to()).is_empty();
        is_hanging.then_some("hangingPiece")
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
            Self::Tactic(Tactic::Deflection(..), _) => (K::AllowsDeflection, K::MissesDeflection),
            Self::Tactic(Tactic::Attraction(..), _) => (K::AllowsAttraction, K::MissesAttraction),
            Self::Tactic(Tactic::CapturedDefender(..), _) => {
                (K::AllowsCapturedDefender, K::MissesCapturedDefender)
            }
            Self::Tactic(Tactic::InBetween(..), _) => (K::AllowsInBetween, K::MissesInBetween),
            Self::Tactic(Tactic::Interference(..), _) => {
                (K::AllowsInterference, K::MissesInterference)
            }
            Self::Tactic(Tactic::DoubleCheck, _) => (K::AllowsDoubleCheck, K::MissesDoubleCheck),
            Self::Tactic(Tactic::Clearance(..), _) => (K::AllowsClearance, K::MissesClearance),
            Self::Tactic(Tactic::XRay(..), _) => (K::AllowsXRay, K::MissesXRay),
            Self::Tactic(Tactic::Zugzwang, _) => (K::AllowsZugzwang, K::MissesZugzwang),
            Self::Promotion => (K::AllowsPromotion, K::MissesPromotion),
            Self::Line => (K::LosesMaterial, K::MissesMaterial),
        }
    }
}

impl Weakness {
    /// Its kind when the mover gets it, and when the mover fails to give it to the opponent.
    fn kinds(self) -> (ReasonKind, ReasonKind) {
        use ReasonKind as K;
        match self {
            Self::Checks => (K::AllowsAttack, K::MissesAttack),
            Self::Shelter => (K::WeakensKing, K::MissesAttack),
            Self::Uncastled => (K::LosesCastling, K::MissesAttack),
            Self::Opposition => (K::LosesOpposition, K::MissesOpposition),
            Self::PassedPawn(_) | Self::AdvancedPawn(_) => {
                (K::AllowsPassedPawn, K::MissesPassedPawn)
            }
            Self::SeventhRank(_) => (K::AllowsSeventhRank, K::MissesSeventhRank),
            Self::Invasion(_) => (K::AllowsInvasion, K::MissesInvasion),
            Self::Space(_) => (K::LosesSpace, K::MissesSpace),
            Self::ShutIn(_) => (K::ShutsIn, K::MissesWeakness),
            Self::TradeWhenBehind(_) | Self::BishopPair => (K::WrongTrade, K::MissesTrade),
            Self::IsolatedPawn(_) | Self::DoubledPawns(_) | Self::Outpost(_) => {
                (K::WeakensPawns, K::MissesWeakness)
            }
            Self::Development | Self::Tempo(_) => (K::LosesTime, K::MissesDevelopment),
            Self::PassiveKing => (K::PassiveKing, K::MissesActiveKing),
        }
    }
}
