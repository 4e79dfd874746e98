//! What a game's tags and clocks say about its time.

use shakmaty::{Color, Position};

use super::{
    Game,
    time::Time,
    time_control::{self, Speed, TimeControl},
};

impl Game {
    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        let first_clock = self.plies.iter().take(2).filter_map(|ply| ply.clock).max();
        TimeControl::read(self.tags.known("TimeControl")?, first_clock)
    }

    /// How long each ply took: the file's own figure, or else what the clocks imply.
    pub(crate) fn time_spent(&self) -> Vec<Option<Time>> {
        let mut spent: Vec<_> = self.plies.iter().map(|ply| ply.emt).collect();
        if self.plies.iter().all(|ply| ply.clock.is_none()) {
            return spent;
        }
        let control = self.time_control();
        let clocks = |first| self.plies.iter().skip(first).step_by(2).map(|p| p.clock);
        for first in 0..2 {
            let times = time_control::implied_by(clocks(first), control.as_ref(), self.is_set_up());
            for (spent, time) in spent.iter_mut().skip(first).step_by(2).zip(times) {
                *spent = spent.or(time);
            }
        }
        spent
    }

    fn says(&self, tag: &str, words: &str) -> bool {
        self.tags
            .get(tag)
            .is_some_and(|it| it.to_ascii_lowercase().contains(words))
    }

    /// By the rule of the site that it was played on.
    pub(crate) fn speed(&self) -> Option<Speed> {
        match self.time_control() {
            Some(control) if self.says("Site", "chess.com") => Some(control.speed_on_chesscom()),
            Some(control) => Some(control.speed()),
            None => self.says("Event", "correspondence").then_some(Speed::Daily),
        }
    }

    /// What `side` had before the first move.
    pub(crate) fn start_clock(&self, side: Color) -> Option<Time> {
        let first = self.plies.get(usize::from(self.start.turn() != side));
        let first = first.filter(|_| self.says("Site", "lichess") || self.says("Event", "arena"));
        Some(
            self.time_control()?
                .start_for(first.and_then(|ply| ply.clock)),
        )
    }

    /// In a finished daily game, Chess.com's `%clk` is a tenth of the time that the move took. Such
    /// clocks never pass a tenth of the days a move, where true ones start near all of it.
    pub(crate) fn read_daily_clocks(&mut self) {
        let per_move = self
            .tags
            .get("TimeControl")
            .filter(|it| it.starts_with("1/"));
        let control = per_move.and_then(|_| self.time_control());
        let Some(control) = control.filter(|it| it.speed() == Speed::Daily) else {
            return;
        };
        let mut clocks = self.plies.iter().filter_map(|ply| ply.clock);
        if clocks.all(|it| it.millis() <= control.base().millis() / 10) {
            for ply in &mut self.plies {
                let spent = ply
                    .clock
                    .take()
                    .map(|it| Time::from_millis(it.millis() * 10));
                ply.emt = ply.emt.or(spent);
            }
        }
    }
}
