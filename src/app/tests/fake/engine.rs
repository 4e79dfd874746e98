//! An engine that sees mate in one and the material after one move. Its scores vary a little with
//! the nodes that it is given, so that two efforts can be told apart.

use std::{cell::Cell, rc::Rc};

use futures::{FutureExt, future::LocalBoxFuture};
use shakmaty::{Chess, Move, Position, Role};

use super::clock::Clock;
use crate::{
    app::platform::{
        engine::{Answer, Engine},
        engine_error::EngineError,
    },
    base::score::eval::Eval,
    chess::{analysis::Pv, material},
    review::engine::{build::Build, query::Query},
};

#[derive(Default)]
pub(crate) struct FakeEngine {
    pub(crate) clock: Rc<Clock>,
    pub(crate) searches: Cell<usize>,
    pub(crate) error: Cell<Option<EngineError>>,
}

fn after(position: &Chess, played: Move) -> Chess {
    position.clone().play(played).unwrap()
}

/// The score of `played` for the side that plays it, and the reply that it fears.
fn judge(position: &Chess, played: Move) -> (i32, Option<Move>) {
    let next = after(position, played);
    if next.is_checkmate() {
        return (MATE, None);
    }
    let gain = |it: Move| it.capture().map_or(0, material::value);
    let threat = |&reply: &Move| match after(&next, reply).is_checkmate() {
        true => MATE,
        false => 100 * material::exchange(&next, reply).max(0),
    };
    let reply = next.legal_moves().into_iter().max_by_key(threat);
    let count = |role| {
        let pieces = position.board().by_role(role);
        let lead =
            (pieces & position.us()).count() as i32 - (pieces & position.them()).count() as i32;
        lead * material::value(role)
    };
    let balance: i32 = Role::ALL.into_iter().map(count).sum();
    (
        100 * (balance + gain(played)) - reply.as_ref().map_or(0, threat),
        reply,
    )
}

const MATE: i32 = 100_000;

fn lines(query: &Query) -> Vec<Pv> {
    let ([_, go], position) = (query.commands(), query.position());
    let only = go.split_once("searchmoves").map(|(_, moves)| moves);
    let uci = |it: &Move| it.to_uci(position.castles().mode()).to_string();
    let moves = position.legal_moves().into_iter();
    let moves = moves.filter(|it| only.is_none_or(|only| only.contains(&uci(it))));
    let mut judged: Vec<_> = moves.map(|it| (judge(position, it), it)).collect();
    judged.sort_by_key(|((score, _), _)| -score);
    let nodes: i32 = go.split(' ').nth(2).unwrap().parse().unwrap();
    let line = |((score, reply), played): ((i32, Option<Move>), Move)| {
        let eval = match score {
            MATE => Eval::mate(1).unwrap(),
            _ if score < -MATE / 2 => Eval::mate(-1).unwrap(),
            _ => Eval::Cp(score + nodes / 1000 % 9),
        };
        Pv {
            eval: eval.seen_by(position.turn()),
            moves: [played].into_iter().chain(reply).collect(),
        }
    };
    judged
        .into_iter()
        .take(query.line_count())
        .map(line)
        .collect()
}

impl FakeEngine {
    fn answer<'a>(&'a self, work: impl FnOnce() -> Vec<Pv> + 'a) -> Answer<'a> {
        let answer = self.clock.next_tick().map(|()| {
            self.searches.update(|count| count + 1);
            self.error.get().map_or_else(|| Ok(work()), Err)
        });
        answer.boxed_local()
    }
}

impl Engine for FakeEngine {
    fn workers(&self) -> usize {
        2
    }

    fn search_batch(&self, _: Build, queries: Vec<Query>) -> Answer<'_> {
        self.answer(move || queries.iter().flat_map(lines).collect())
    }

    fn search<'a>(&'a self, query: &'a Query) -> Answer<'a> {
        self.answer(|| lines(query))
    }

    fn deepen<'a>(
        &'a self,
        query: &'a Query,
        deepened: &'a mut dyn FnMut(u32, Vec<Pv>),
    ) -> Answer<'a> {
        deepened(10, lines(query));
        self.search(query)
    }

    fn warm_up(&self, _: Build) -> LocalBoxFuture<'_, ()> {
        async {}.boxed_local()
    }

    fn rest(&self) {}

    fn rest_when_idle(&self) {}
}
