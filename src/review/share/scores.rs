//! Scores, the engine's lines and clocks, as bytes.

use shakmaty::Chess;

use super::bytes::{ByteReader, ByteWriter, unzigzag, zigzag};
use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::{PositionEval, Pv},
        game::{Game, ply::Ply, time::Time},
    },
};

impl ByteWriter {
    /// 0 is no score, 1 a mate, and the rest a change from the `last` centipawns.
    pub(super) fn score(&mut self, eval: Option<Eval>, last: &mut i32) {
        match eval {
            None => self.number(0),
            Some(Eval::Mate(moves)) => {
                self.number(1);
                self.number(zigzag(moves.get().into()));
            }
            Some(Eval::Cp(cp)) => {
                self.number(2 + zigzag(i64::from(cp) - i64::from(*last)));
                *last = cp;
            }
        }
    }

    pub(super) fn lines(&mut self, known: &PositionEval, position: &Chess) {
        self.count(usize::from(known.second.is_some()) | usize::from(known.is_line_added) << 1);
        self.line(position, &known.best.moves);
        if let Some(second) = &known.second {
            self.pv(second, position);
        }
    }

    pub(crate) fn pv(&mut self, pv: &Pv, position: &Chess) {
        self.score(Some(pv.eval), &mut 0);
        self.line(position, &pv.moves);
    }

    /// A unit in milliseconds, then for each ply 0, or a change from that side's last time.
    pub(super) fn times(&mut self, game: &Game, time: impl Fn(&Ply) -> Option<Time>) {
        let times = || game.plies().iter().map(|ply| time(ply).map(Time::millis));
        if times().all(|millis| millis.is_none()) {
            return;
        }
        let divides = |&unit: &u32| times().flatten().all(|millis| millis % unit == 0);
        let unit = [1000, 100, 10].into_iter().find(divides).unwrap_or(1);
        self.number(unit.into());
        let mut last = [0; 2];
        for (index, millis) in times().enumerate() {
            self.number(millis.map_or(0, |millis| {
                let units = i64::from(millis / unit);
                1 + zigzag(units - std::mem::replace(&mut last[index % 2], units))
            }));
        }
    }
}

impl ByteReader<'_> {
    pub(super) fn score(&mut self, last: &mut i32) -> Option<Option<Eval>> {
        Some(match self.number()? {
            0 => None,
            1 => Some(Eval::mate(unzigzag(self.number()?).try_into().ok()?)?),
            change => {
                *last = (i64::from(*last) + unzigzag(change - 2)).try_into().ok()?;
                Some(Eval::Cp(*last))
            }
        })
    }

    pub(super) fn lines(&mut self, eval: Eval, position: &Chess) -> Option<PositionEval> {
        let flags = self.byte().filter(|&flags| flags < 4)?;
        let moves = self.line(position)?;
        let second = match flags & 1 {
            0 => None,
            _ => Some(self.pv(position)?),
        };
        Some(PositionEval {
            best: Pv { eval, moves },
            second,
            is_line_added: flags & 2 != 0,
        })
    }

    pub(crate) fn pv(&mut self, position: &Chess) -> Option<Pv> {
        Some(Pv {
            eval: self.score(&mut 0)??,
            moves: self.line(position)?,
        })
    }

    pub(super) fn times(
        &mut self,
        plies: &mut [Ply],
        field: fn(&mut Ply) -> &mut Option<Time>,
    ) -> Option<()> {
        if self.is_empty() {
            return Some(());
        }
        let unit = u32::try_from(self.number()?).ok()?;
        let mut last = [0u32; 2];
        for (index, ply) in plies.iter_mut().enumerate() {
            if let Some(change) = self.number()?.checked_sub(1) {
                let units = &mut last[index % 2];
                *units = (i64::from(*units) + unzigzag(change)).try_into().ok()?;
                *field(ply) = Some(Time::from_millis(units.checked_mul(unit)?));
            }
        }
        Some(())
    }
}
