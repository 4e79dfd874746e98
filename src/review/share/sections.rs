//! The bytes inside a link: numbered sections, each with its length.

use shakmaty::{CastlingMode, Chess, Color, KnownOutcome, Outcome};

use super::{
    bytes::{ByteReader, ByteWriter},
    content::{Part, SharedReview, Solutions, View},
    error::LinkError,
};
use crate::{
    base::score::scale::Scale,
    chess::{
        analysis::{Analysis, PositionEval},
        game::{Game, MAX_PLIES, fen, path::Path, ply::Notes, tags},
        numbering::PositionIndex,
        pgn::v1_sentences,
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
const V1_COMMENTS: u64 = 16;
const VIEW: u64 = 18;
const V1_SOLUTIONS: u64 = 20;
const NOTES: u64 = 22;
const UNREAD: u64 = 24;
const VIEW_PATH: u64 = 26;
const SOLUTIONS: u64 = 28;

/// The app writes one. Each costs the reader a walk through the game.
const MAX_PUZZLES: usize = 64;

/// The tags that a review shows or uses, which even the shortest link keeps.
const MAIN_TAGS: [&str; 12] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "WhiteElo",
    "BlackElo",
    "WhiteRating",
    "BlackRating",
    "TimeControl",
    "Termination",
];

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

pub(super) fn write(shared: &SharedReview, omitted: &[Part]) -> Vec<u8> {
    let SharedReview {
        game,
        analysis,
        view,
        solutions,
    } = shared;
    let positions = game.positions();
    let keeps = |part| !omitted.contains(&part);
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
        sink.plies(game.start(), game.plies());
        sink.count(
            RESULTS
                .iter()
                .position(|&it| it == game.result)
                .unwrap_or(0),
        );
    });
    section(TAGS, &|sink| {
        let is_kept = |tag: &(_, _)| keeps(Part::MinorTags) || tags::is_among(tag.0, &MAIN_TAGS);
        for text in game.tags.iter().filter(is_kept).flat_map(<[&str; 2]>::from) {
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
    if keeps(Part::Clocks) {
        section(CLOCKS, &|sink| sink.times(game, |ply| ply.clock));
        section(MOVE_TIMES, &|sink| sink.times(game, |ply| ply.emt));
    }
    section(VIEW, &|sink| {
        sink.count(view.path.last_of_main().get());
        sink.count(view.orientation.is_black().into());
        sink.count(SCALES.iter().position(|&it| it == view.scale).unwrap_or(0));
    });
    section(NOTES, &|sink| sink.tree(game, omitted));
    if let Some(unread) = game.unread().filter(|_| keeps(Part::Unread)) {
        section(UNREAD, &|sink| sink.text(unread));
    }
    if !view.path.is_main() && keeps(Part::Variations) {
        section(VIEW_PATH, &|sink| sink.text(&view.path.to_string()));
    }
    section(SOLUTIONS, &|sink| {
        for puzzle in solutions {
            let before = game.position_at(&puzzle.path.parent().unwrap_or_default());
            sink.text(&puzzle.path.to_string());
            sink.choices(&before, &puzzle.moves);
            sink.line(&before, &puzzle.line);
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
    let mut game = read_game(&section)?;
    let positions = game.positions();

    let (mut scores, mut lines, mut last) = (section(SCORES), section(LINES), 0);
    let position_eval = |position| match scores.score(&mut last)? {
        Some(eval) => lines.lines(eval, position).map(Some),
        None => Some(None),
    };
    let analysis = Analysis {
        positions: positions.iter().map(position_eval).collect::<Option<_>>()?,
    };

    if !section(V1_COMMENTS).is_empty() {
        drop_v1_reasons(&mut game, &analysis);
    }

    let (mut source, mut in_variation) = (section(VIEW), section(VIEW_PATH));
    let mut path = source.main_path()?;
    if !in_variation.is_empty() {
        path = in_variation.path()?;
    }
    let view = View {
        path: Some(path).filter(|it| game.nearest(it) == *it)?,
        orientation: *[Color::White, Color::Black].get(source.count()?)?,
        scale: *SCALES.get(source.count()?)?,
    };

    let mut solutions = Vec::new();
    for number in [V1_SOLUTIONS, SOLUTIONS] {
        let mut source = section(number);
        while !source.is_empty() && solutions.len() < MAX_PUZZLES {
            solutions.push(source.solutions(&game, number == V1_SOLUTIONS)?);
        }
    }
    Some(SharedReview {
        game,
        analysis,
        view,
        solutions,
    })
}

/// Version 1 took the reasons of an earlier export for comments, and put them in its links.
fn drop_v1_reasons(game: &mut Game, analysis: &Analysis) {
    for ply in game.ply_numbers() {
        let top_move = analysis.at(ply.before()).and_then(PositionEval::first_move);
        if top_move.is_some() && !game.notes(ply.after()).comments.is_empty() {
            v1_sentences::take(&mut game.notes_mut(ply.after()).comments);
        }
    }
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
    let mut plies = source.plies(&start, MAX_PLIES)?;
    let result = *RESULTS.get(source.count()?)?;
    section(CLOCKS).times(&mut plies, |ply| &mut ply.clock)?;
    section(MOVE_TIMES).times(&mut plies, |ply| &mut ply.emt)?;

    let (mut source, mut intro) = (section(V1_COMMENTS), Notes::default());
    while !source.is_empty() {
        let comments = match PositionIndex::after_plies(source.count()?).last_ply() {
            Some(ply) => &mut plies.get_mut(ply.index())?.notes_mut().comments,
            None => &mut intro.comments,
        };
        *comments = source.texts()?;
    }
    section(NOTES).tree(&start, &mut intro, &mut plies)?;

    let mut source = section(UNREAD);
    let unread = match source.is_empty() {
        true => None,
        false => Some(source.text()?.into()),
    };
    let mut game = Game::new(start, plies).with_unread(unread);
    (game.result, game.intro) = (result, intro);
    let mut source = section(TAGS);
    while !source.is_empty() {
        game.tags.push(source.text()?, source.text()?);
    }
    game.read_daily_clocks();
    Some(game)
}

impl ByteReader<'_> {
    fn main_path(&mut self) -> Option<Path> {
        let plies = self.count().filter(|&it| it <= MAX_PLIES)?;
        Some(Path::main(PositionIndex::after_plies(plies)))
    }

    fn path(&mut self) -> Option<Path> {
        self.text()?.parse().ok()
    }

    fn solutions(&mut self, game: &Game, is_v1: bool) -> Option<Solutions> {
        let path = if is_v1 { self.main_path() } else { self.path() }?;
        let before = game.position_at(&path.parent().filter(|it| game.nearest(it) == *it)?);
        let moves = self.choices(&before)?;
        let line = if is_v1 {
            Vec::new()
        } else {
            self.line(&before)?
        };
        Some(Solutions { path, moves, line })
    }
}
