//! Inputs to try with one click.

use crate::base::text;

pub(crate) struct Example {
    pub(crate) name: fn() -> &'static str,
    pub(crate) query: &'static str,
    /// The FEN before the move, where it comes from a real game.
    pub(crate) position: Option<&'static str>,
}

const fn example(name: fn() -> &'static str, query: &'static str) -> Example {
    Example {
        name,
        query,
        position: None,
    }
}

const fn classic(
    name: fn() -> &'static str,
    query: &'static str,
    position: &'static str,
) -> Example {
    Example {
        name,
        query,
        position: Some(position),
    }
}

pub(super) const IMPACT: &[Example] = &[
    example(
        text::example::a_lead_thrown_away,
        "before=2&after=-1&stage=0.7&minutes=5&rating=1500",
    ),
    example(
        text::example::on_move_one,
        "before=2&after=-1&stage=0&minutes=5&rating=1500",
    ),
    example(
        text::example::still_winning,
        "before=12&after=8&stage=1&minutes=1&rating=1500",
    ),
    example(
        text::example::into_mate,
        "before=1.5&after=%23-3&stage=0.9&minutes=0:30&rating=1200",
    ),
    example(
        text::example::short_of_time,
        "before=0.5&after=-2.25&stage=0.35&minutes=1:30&rating=1837",
    ),
    example(
        text::example::an_hour_left,
        "before=0&after=-9&stage=0.5&minutes=60&rating=1500",
    ),
];

pub(super) const ACCURACY: &[Example] = &[
    example(
        text::example::near_perfect,
        "best=35&excellent=5&good=0&inaccuracy=0&mistake=0&blunder=0",
    ),
    example(
        text::example::a_rough_game,
        "best=12&excellent=6&good=0&inaccuracy=8&mistake=3&blunder=1",
    ),
    example(
        text::example::no_errors,
        "best=25&excellent=15&good=0&inaccuracy=0&mistake=0&blunder=0",
    ),
    example(
        text::example::two_blunders,
        "best=16&excellent=8&good=10&inaccuracy=4&mistake=0&blunder=2",
    ),
];

pub(super) const CLASSIFY: &[Example] = &[
    classic(
        text::example::opera_nf6,
        "before=1.17&after=2.11&side=black",
        "rn1qkbnr/ppp2ppp/8/4p3/2B1P3/5Q2/PPP2PPP/RNB1K2R b KQkq - 1 6",
    ),
    classic(
        text::example::opera_b5,
        "before=1.43&after=2.96&side=black",
        "rn2kb1r/pp2qppp/2p2n2/4p1B1/2B1P3/1QN5/PPP2PPP/R3K2R b KQkq - 1 9",
    ),
    classic(
        text::example::immortal,
        "before=1.57&after=%233&side=black",
        "rnb1k1nr/p2p1ppp/3B4/1p1NPN1P/6P1/3P1Q2/P1P1K3/q5b1 b kq - 1 20",
    ),
    classic(
        text::example::evergreen,
        "before=3.68&after=0.77&side=white",
        "1r2k2r/pbppnppp/1bn5/4P2q/Q3N3/B1PB1N2/P4PPP/R3R1K1 w k - 1 17",
    ),
    example(
        text::example::scales_disagree,
        "before=-0.8&after=1.35&side=black",
    ),
    example(
        text::example::a_close_call,
        "before=0&after=-0.54&side=white",
    ),
];
