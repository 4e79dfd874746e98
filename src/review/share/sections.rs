//! The bytes inside a link: numbered sections, each with its length.

use shakmaty::{CastlingMode, Chess, Color, KnownOutcome, Outcome};

use super::{
    bytes::{ByteReader, ByteWriter, unzigzag, zigzag},
    content::{SharedReview, Solutions, View},
    error::LinkError,
};
use crate::{
    base::score::{eval::Eval, scale::Scale},
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, MAX_PLIES, fen, ply::Ply, time::Time},
        numbering::{PlyNumber, PositionIndex},
    },
};

// A reader skips an odd section that it does not know, and refuses an even one.
const START: u64 = 2;
const MOVES: u64 = 4;
const TAGS: u64 = 6;
const SCORES: u64 = 8;
const LINES: u64 = 10;
const CLOCKS: u64 = 12;
const MOVE_TIMES: u64 = 14;
const COMMENTS: u64 = 16;
const VIEW: u64 = 18;
const SOLUTIONS: u64 = 20;

const LONGEST_LINE: usize = 64;

const SCALES: [Scale; 3] = [Scale::Lichess, Scale::Plain, Scale::Chesscom];

const RESULTS: [Outcome; 4] = [
    Outcome::Unknown,
    Outcome::Known(KnownOutcome::Decisive {
        winner: Color::White,
    }),
    Outcome::Known(KnownOutcome::Decisive {
        winner: Color::Black,
    }),
    Outcome::Known(KnownOutcome::Draw),
];

pub(super) fn write(shared: &SharedReview) -> Vec<u8> {
    let SharedReview {
        game,
        analysis,
        view,
        solutions,
    } = shared;
    let positions = game.positions();
    let mut all = ByteWriter::default();
    let mut section = |number, fill: &dyn Fn(&mut ByteWriter)| {
        let mut sink = ByteWriter::default();
        fill(&mut sink);
        if !sink.0.is_empty() {
            all.number(number);
            all.bytes(&sink.0);
        }
    };
    section(START, &|sink| {
        if game.is_set_up() || game.is_chess960() {
            sink.count(game.is_chess960().into());
            sink.text(&fen::write(game.start()));
        }
    });
    section(MOVES, &|sink| {
        sink.line(game.start(), &game.moves().collect::<Vec<_>>());
        sink.count(
            RESULTS
                .iter()
                .position(|&it| it == game.result)
                .unwrap_or(0),
        );
    });
    section(TAGS, &|sink| {
        for text in game.tags.iter().flat_map(<[&str; 2]>::from) {
            sink.text(text);
        }
    });
    section(SCORES, &|sink| {
        let mut last = 0;
        for position in game.position_indices() {
            sink.score(
                analysis.at(position).map(|known| known.best.eval),
                &mut last,
            );
        }
    });
    section(LINES, &|sink| {
        for (known, position) in analysis.positions.iter().zip(&positions) {
            if let Some(known) = known {
                sink.lines(known, position);
            }
        }
    });
    section(CLOCKS, &|sink| sink.times(game, |ply| ply.clock));
    section(MOVE_TIMES, &|sink| sink.times(game, |ply| ply.emt));
    section(COMMENTS, &|sink| {
        for position in game.position_indices() {
            let comments = &game.notes(position).comments;
            if !comments.is_empty() {
                sink.count(position.get());
                sink.texts(comments);
            }
        }
    });
    section(VIEW, &|sink| {
        sink.count(view.position.get());
        sink.count(view.orientation.is_black().into());
        sink.count(SCALES.iter().position(|&it| it == view.scale).unwrap_or(0));
    });
    section(SOLUTIONS, &|sink| {
        for puzzle in solutions {
            let before = game.position(puzzle.ply.before());
            sink.count(puzzle.ply.get());
            sink.count(puzzle.moves.len());
            for &m in &puzzle.moves {
                sink.one_move(&before, m);
            }
        }
    });
    all.0
}

pub(super) fn read(bytes: &[u8]) -> Result<SharedReview, LinkError> {
    let mut source = ByteReader(bytes);
    let mut sections = [&[][..]; SOLUTIONS as usize + 1];
    while !source.is_empty() {
        let (number, body) = source
            .number()
            .zip(source.bytes())
            .ok_or(LinkError::Damaged)?;
        match number {
            _ if number % 2 == 1 => {}
            ..=SOLUTIONS => sections[number as usize] = body,
            _ => return Err(LinkError::Newer),
        }
    }
    assemble(|number| ByteReader(sections[number as usize])).ok_or(LinkError::Damaged)
}

fn assemble<'a>(section: impl Fn(u64) -> ByteReader<'a>) -> Option<SharedReview> {
    let game = read_game(&section)?;
    let positions = game.positions();

    let (mut scores, mut lines, mut last) = (section(SCORES), section(LINES), 0);
    let position_eval = |position| match scores.score(&mut last)? {
        Some(eval) => lines.lines(eval, position).map(Some),
        None => Some(None),
    };
    let analysis = Analysis {
        positions: positions.iter().map(position_eval).collect::<Option<_>>()?,
    };

    let mut source = section(VIEW);
    let view = View {
        position: source
            .count()
            .map(PositionIndex::after_plies)
            .filter(|&it| it <= game.end())?,
        orientation: *[Color::White, Color::Black].get(source.count()?)?,
        scale: *SCALES.get(source.count()?)?,
    };

    let (mut source, mut solutions) = (section(SOLUTIONS), Vec::new());
    while !source.is_empty() {
        let ply = PlyNumber::new(source.count()?)?;
        let before = game
            .ply(ply)
            .and_then(|_| positions.get(ply.before().get()))?;
        let count = source.count().filter(|&count| count <= u8::MAX.into())?;
        let moves = (0..count)
            .map(|_| source.one_move(before))
            .collect::<Option<_>>()?;
        solutions.push(Solutions { ply, moves });
    }
    Some(SharedReview {
        game,
        analysis,
        view,
        solutions,
    })
}

fn read_game<'a>(section: &impl Fn(u64) -> ByteReader<'a>) -> Option<Game> {
    let mut source = section(START);
    let start = match source.byte() {
        None => Chess::new(),
        Some(variant) => {
            let mode =
                [CastlingMode::Standard, CastlingMode::Chess960].get(usize::from(variant))?;
            fen::read_as(source.text()?, Some(*mode)).ok()?
        }
    };

    let mut source = section(MOVES);
    let moves = source.line(&start, MAX_PLIES)?;
    let result = *RESULTS.get(source.count()?)?;
    let mut plies: Vec<Ply> = moves.into_iter().map(Ply::from).collect();
    section(CLOCKS).times(&mut plies, |ply| &mut ply.clock)?;
    section(MOVE_TIMES).times(&mut plies, |ply| &mut ply.emt)?;

    let (mut source, mut intro) = (section(COMMENTS), Vec::new());
    while !source.is_empty() {
        let comments = match PositionIndex::after_plies(source.count()?).last_ply() {
            Some(ply) => &mut plies.get_mut(ply.index())?.notes_mut().comments,
            None => &mut intro,
        };
        *comments = source.texts()?;
    }

    let mut game = Game::new(start, plies);
    (game.result, game.intro.comments) = (result, intro);
    let mut source = section(TAGS);
    while !source.is_empty() {
        game.tags.push(source.text()?, source.text()?);
    }
    Some(game)
}

impl ByteWriter {
    /// 0 is no score, 1 a mate, and the rest a change from the `last` centipawns.
    fn score(&mut self, eval: Option<Eval>, last: &mut i32) {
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

    fn lines(&mut self, known: &PositionEval, position: &Chess) {
        self.count(usize::from(known.second.is_some()) | usize::from(known.is_line_added) << 1);
        self.line(position, &known.best.moves);
        if let Some(second) = &known.second {
            self.score(Some(second.eval), &mut 0);
            self.line(position, &second.moves);
        }
    }

    /// A unit in milliseconds, then for each ply 0, or a change from that side's last time.
    fn times(&mut self, game: &Game, time: impl Fn(&Ply) -> Option<Time>) {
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
    fn score(&mut self, last: &mut i32) -> Option<Option<Eval>> {
        Some(match self.number()? {
            0 => None,
            1 => Some(Eval::mate(unzigzag(self.number()?).try_into().ok()?)?),
            change => {
                *last = (i64::from(*last) + unzigzag(change - 2)).try_into().ok()?;
                Some(Eval::Cp(*last))
            }
        })
    }

    fn lines(&mut self, eval: Eval, position: &Chess) -> Option<PositionEval> {
        let flags = self.byte().filter(|&flags| flags < 4)?;
        let moves = self.line(position, LONGEST_LINE)?;
        let second = match flags & 1 {
            0 => None,
            _ => Some(Pv {
                eval: self.score(&mut 0)??,
                moves: self.line(position, LONGEST_LINE)?,
            }),
        };
        Some(PositionEval {
            best: Pv { eval, moves },
            second,
            is_line_added: flags & 2 != 0,
        })
    }

    fn times(&mut self, plies: &mut [Ply], field: fn(&mut Ply) -> &mut Option<Time>) -> Option<()> {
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
