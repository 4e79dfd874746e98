//! The notes and variations of a game, as bytes. Each position has a number whose bits say which
//! fields follow, in the order of the bits.

use shakmaty::{Chess, Square};

use super::{
    bytes::{ByteReader, ByteWriter},
    content::Part,
};
use crate::chess::game::{
    Game, null_move,
    ply::{MAX_NESTING, MAX_PLIES, MAX_VARIATION_PLIES, Notes, Ply, Variation},
    shape::{Brush, Shape},
    time::Time,
};

const COMMENTS: u64 = 1;
const MARKS: u64 = 1 << 1;
const SHAPES: u64 = 1 << 2;
const COMMANDS: u64 = 1 << 3;
const BEST: u64 = 1 << 4;
const SECOND: u64 = 1 << 5;
const IS_LINE_ADDED: u64 = 1 << 6;
/// What may stand before a line's first move.
const OF_NOTES: u64 = (1 << 7) - 1;
const SCORE: u64 = 1 << 7;
const CLOCK: u64 = 1 << 8;
const MOVE_TIME: u64 = 1 << 9;
const VARIATIONS: u64 = 1 << 10;
const OF_PLY: u64 = (1 << 11) - 1;

const TIMES: u64 = CLOCK | MOVE_TIME;

fn fields_of(part: Part) -> u64 {
    match part {
        Part::Commands => COMMANDS,
        Part::Clocks => TIMES,
        Part::Variations => VARIATIONS,
        Part::Comments => COMMENTS,
        Part::Shapes => SHAPES,
        Part::Marks => MARKS,
        Part::MinorTags | Part::Unread => 0,
    }
}

fn fields_in(notes: &Notes, ply: Option<&Ply>) -> u64 {
    let of_ply = |has: fn(&Ply) -> bool| ply.is_some_and(has);
    let fields = [
        (COMMENTS, !notes.comments.is_empty()),
        (MARKS, !notes.nags.is_empty()),
        (SHAPES, !notes.shapes.is_empty()),
        (COMMANDS, !notes.commands.is_empty()),
        (BEST, !notes.best.is_empty()),
        (SECOND, notes.second.is_some()),
        (IS_LINE_ADDED, notes.is_line_added),
        (SCORE, of_ply(|it| it.eval.is_some())),
        (CLOCK, of_ply(|it| it.clock.is_some())),
        (MOVE_TIME, of_ply(|it| it.emt.is_some())),
        (VARIATIONS, of_ply(|it| !it.variations().is_empty())),
    ];
    fields.iter().filter(|it| it.1).map(|it| it.0).sum()
}

impl ByteWriter {
    /// Nothing, for a game with no notes.
    pub(super) fn tree(&mut self, game: &Game, omitted: &[Part]) {
        let kept = (omitted.iter()).fold(OF_PLY, |kept, &part| kept & !fields_of(part));
        // The main line's times have sections of their own, which are shorter.
        self.line_notes(
            game.start(),
            &game.intro,
            game.plies(),
            [kept & !TIMES, kept],
        );
        if self.0.iter().all(|&byte| byte == 0) {
            self.0.clear();
        }
    }

    /// `kept` are the fields to write: in this line, and in its variations.
    fn line_notes(&mut self, start: &Chess, intro: &Notes, plies: &[Ply], kept: [u64; 2]) {
        let [kept_here, kept_below] = kept;
        self.notes(intro, start, fields_in(intro, None) & kept_here);
        let mut position = start.clone();
        for ply in plies {
            let (before, fields) = (
                position.clone(),
                fields_in(ply.notes(), Some(ply)) & kept_here,
            );
            null_move::play(&mut position, ply.played);
            self.notes(ply.notes(), &position, fields);
            if fields & SCORE != 0 {
                self.score(ply.eval, &mut 0);
            }
            for (field, time) in [(CLOCK, ply.clock), (MOVE_TIME, ply.emt)] {
                if let Some(time) = time.filter(|_| fields & field != 0) {
                    self.number(time.millis().into());
                }
            }
            if fields & VARIATIONS != 0 {
                self.count(ply.variations().len());
                for line in ply.variations() {
                    self.plies(&before, line.plies());
                    self.line_notes(&before, &line.intro, line.plies(), [kept_below; 2]);
                }
            }
        }
    }

    fn notes(&mut self, notes: &Notes, position: &Chess, fields: u64) {
        self.number(fields);
        let has = |field| fields & field != 0;
        if has(COMMENTS) {
            self.texts(&notes.comments);
        }
        if has(MARKS) {
            // Without its comment, a mark that Lichess made would pass for the author's.
            let own = (!has(COMMENTS)).then(|| notes.glyphs());
            self.bytes(own.as_ref().unwrap_or(&notes.nags));
        }
        if has(SHAPES) {
            self.count(notes.shapes.iter().count());
            for Shape { brush, from, to } in notes.shapes.iter() {
                self.count(Brush::ALL.iter().position(|&it| it == brush).unwrap_or(0));
                self.0.extend([from, to].map(u8::from));
            }
        }
        if has(COMMANDS) {
            self.texts(&notes.commands);
        }
        if has(BEST) {
            self.line(position, &notes.best);
        }
        if let Some(second) = &notes.second {
            self.pv(second, position);
        }
    }
}

/// Where a line stands in the tree, which the limits of a game bound.
#[derive(Clone, Copy, Default)]
struct Depth {
    plies: usize,
    nesting: usize,
}

impl ByteReader<'_> {
    /// Adds the notes and variations to a main line.
    pub(super) fn tree(
        &mut self,
        start: &Chess,
        intro: &mut Notes,
        plies: &mut [Ply],
    ) -> Option<()> {
        if self.is_empty() {
            return Some(());
        }
        let mut plies_left = MAX_VARIATION_PLIES;
        self.line_notes(start, (intro, plies), Depth::default(), &mut plies_left)
    }

    fn line_notes(
        &mut self,
        start: &Chess,
        (intro, plies): (&mut Notes, &mut [Ply]),
        depth: Depth,
        plies_left: &mut usize,
    ) -> Option<()> {
        let fields = self.number().filter(|&it| it <= OF_NOTES)?;
        self.notes(intro, start, fields)?;
        let mut position = start.clone();
        for (index, ply) in plies.iter_mut().enumerate() {
            let (before, fields) = (position.clone(), self.number().filter(|&it| it <= OF_PLY)?);
            null_move::play(&mut position, ply.played);
            if fields & OF_NOTES != 0 {
                self.notes(ply.notes_mut(), &position, fields)?;
            }
            if fields & SCORE != 0 {
                ply.eval = self.score(&mut 0)?;
            }
            for (field, time) in [(CLOCK, &mut ply.clock), (MOVE_TIME, &mut ply.emt)] {
                if fields & field != 0 {
                    *time = Some(Time::from_millis(self.number()?.try_into().ok()?));
                }
            }
            if fields & VARIATIONS != 0 {
                // The alternatives to a variation's first move stand beside that variation.
                let may_branch = depth.nesting < MAX_NESTING && (index > 0 || depth.nesting == 0);
                let below = Depth {
                    plies: depth.plies + index,
                    nesting: depth.nesting + 1,
                };
                for _ in 0..self.count().filter(|_| may_branch)? {
                    ply.add_variation(self.variation(&before, below, plies_left)?);
                }
            }
        }
        Some(())
    }

    fn variation(
        &mut self,
        start: &Chess,
        depth: Depth,
        plies_left: &mut usize,
    ) -> Option<Variation> {
        let mut plies = self.plies(start, (MAX_PLIES - depth.plies).min(*plies_left))?;
        *plies_left -= plies.len();
        let mut intro = Notes::default();
        self.line_notes(start, (&mut intro, &mut plies), depth, plies_left)?;
        Variation::new(intro, plies)
    }

    fn notes(&mut self, notes: &mut Notes, position: &Chess, fields: u64) -> Option<()> {
        let has = |field| fields & field != 0;
        if has(COMMENTS) {
            notes.comments = self.texts()?;
        }
        if has(MARKS) {
            notes.nags = self.bytes()?.to_vec();
        }
        if has(SHAPES) {
            for _ in 0..self.count()? {
                notes.shapes.add(Shape {
                    brush: *Brush::ALL.get(self.count()?)?,
                    from: Square::try_from(self.byte()?).ok()?,
                    to: Square::try_from(self.byte()?).ok()?,
                });
            }
        }
        if has(COMMANDS) {
            notes.commands = self.texts()?;
        }
        if has(BEST) {
            notes.best = self.line(position)?;
        }
        if has(SECOND) {
            notes.second = Some(self.pv(position)?);
        }
        notes.is_line_added = has(IS_LINE_ADDED);
        Some(())
    }
}
