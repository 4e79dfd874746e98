//! A move in the making, whether by drag, tap or key.

use leptos::prelude::*;
use shakmaty::{Bitboard, Move, Square};

use crate::chess::board::dests::Dests;

/// The board's properties of the same names.
#[derive(Clone, Copy)]
pub(super) struct Callbacks {
    pub(super) on_move: Option<Callback<Move>>,
    pub(super) on_pick: Option<Callback<Square>>,
    pub(super) on_drop_off: Option<Callback<Square>>,
}

#[derive(Clone, Copy)]
pub(super) struct MoveInput {
    dests: Memo<Dests>,
    callbacks: Callbacks,
    pub(super) held: RwSignal<Option<Square>>,
    /// Where the held piece is being dragged, in squares from the top left.
    pub(super) dragged_to: RwSignal<Option<(f64, f64)>>,
    /// The promotions to choose from.
    pub(super) offered: RwSignal<Vec<Move>>,
    /// Where a piece was just let go. It is there already, so it should not slide in.
    pub(super) dropped_on: StoredValue<Option<Square>>,
    pub(super) origins: Memo<Bitboard>,
    pub(super) destinations: Memo<Bitboard>,
}

impl MoveInput {
    pub(super) fn new(dests: Memo<Dests>, callbacks: Callbacks) -> Self {
        let held = RwSignal::new(None);
        let destinations = move |from| dests.read().destinations(from);
        let input = Self {
            dests,
            callbacks,
            held,
            dragged_to: RwSignal::new(None),
            offered: RwSignal::new(Vec::new()),
            dropped_on: StoredValue::new(None),
            origins: Memo::new(move |_| dests.read().origins()),
            destinations: Memo::new(move |_| held.get().map(destinations).unwrap_or_default()),
        };
        Effect::watch(move || dests.track(), move |(), _, _| input.let_go(), false);
        input
    }

    pub(super) fn can_move(self) -> bool {
        self.callbacks.on_move.is_some()
    }

    pub(super) fn let_go(self) {
        self.held.set(None);
        self.dragged_to.set(None);
        self.offered.set(Vec::new());
    }

    /// A tap or a key on a square: moves the held piece there, picks up another, or lets go.
    pub(super) fn touch(self, square: Square) {
        let held = self.held.get_untracked();
        if self.destinations.get_untracked().contains(square) {
            self.move_to(square);
        } else if self.origins.get_untracked().contains(square) {
            self.held.set((held != Some(square)).then_some(square));
        } else {
            self.held.set(None);
            if let Some(on_pick) = self.callbacks.on_pick {
                on_pick.run(square);
            }
        }
    }

    /// The end of a drag. A piece put back on its square stays held.
    pub(super) fn drop_on(self, square: Option<Square>) {
        self.dragged_to.set(None);
        let held = self.held.get_untracked();
        match square {
            Some(to) if self.destinations.get_untracked().contains(to) => {
                self.dropped_on.set_value(Some(to));
                self.move_to(to);
            }
            _ if square == held => {}
            Some(_) => self.let_go(),
            None => {
                self.let_go();
                if let Some((on_drop_off, from)) = self.callbacks.on_drop_off.zip(held) {
                    on_drop_off.run(from);
                }
            }
        }
    }

    pub(super) fn play(self, played: Move) {
        self.let_go();
        if let Some(on_move) = self.callbacks.on_move {
            on_move.run(played);
        }
    }

    fn move_to(self, to: Square) {
        let Some(from) = self.held.get_untracked() else {
            return;
        };
        let moves = self.dests.read_untracked().between(from, to);
        match moves[..] {
            [only] => self.play(only),
            _ => self.offered.set(moves),
        }
    }
}
