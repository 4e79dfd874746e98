//! Reading and scoring, against bare pgn-reader playing the same moves, and at two file sizes.

use std::{env, fs, hint::black_box, ops::ControlFlow, process::ExitCode, time::Instant};

use blunderscope::read_and_score;
use peak_alloc::PeakAlloc;
use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const ROUNDS: usize = 9;
const MOST_TIMES_BARE: f64 = 3.0;
/// Ten times the games may cost "about ten times" as much.
const MOST_GROWTH: f64 = 12.0;

const CLASSICS: [&str; 3] = [
    include_str!("../src/chess/classics/opera-depth18.pgn"),
    include_str!("../src/chess/classics/immortal-depth18.pgn"),
    include_str!("../src/chess/classics/evergreen-depth18.pgn"),
];

/// Plays the main line, and looks at nothing else.
struct Bare;

impl Visitor for Bare {
    type Tags = ();
    type Movetext = (Chess, usize);
    type Output = usize;

    fn begin_tags(&mut self) -> ControlFlow<usize> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<usize, Self::Movetext> {
        ControlFlow::Continue((Chess::new(), 0))
    }

    fn san(&mut self, (position, plies): &mut Self::Movetext, san: SanPlus) -> ControlFlow<usize> {
        position.play_unchecked(san.san.to_move(position).expect("a legal move"));
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (position, plies): Self::Movetext) -> usize {
        black_box(position);
        plies
    }
}

fn games() -> Vec<String> {
    let Some(path) = env::var_os("LICHESS_GAMES") else {
        println!("Skipped the Lichess games, as LICHESS_GAMES is not set: using the classics.");
        return CLASSICS.map(str::to_owned).into();
    };
    let pgn = |line| {
        let game: serde_json::Value = serde_json::from_str(line).expect("JSON");
        game["pgn"].as_str().expect("a PGN").to_owned()
    };
    fs::read_to_string(path)
        .expect("LICHESS_GAMES")
        .lines()
        .map(pgn)
        .collect()
}

/// Milliseconds for each reader, neither keeping a game, and our peak heap when the file and every
/// game are kept, as on the page.
#[derive(Clone, Copy)]
struct Cost {
    bare: f64,
    ours: f64,
    megabytes: f64,
}

fn measure(file: &str) -> Cost {
    let started = Instant::now();
    let (mut reader, mut bare_plies) = (Reader::new(file.as_bytes()), 0);
    while let Some(plies) = reader.read_game(&mut Bare).expect("a readable game") {
        bare_plies += plies;
    }
    let bare = started.elapsed().as_secs_f64() * 1000.0;

    let bytes = file.as_bytes().to_vec();
    let started = Instant::now();
    let plies: usize = read_and_score(bytes).map(|(_, plies)| plies).sum();
    let ours = started.elapsed().as_secs_f64() * 1000.0;
    assert_eq!(plies, bare_plies, "both must play the same moves");

    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    black_box(read_and_score(file.into()).collect::<Vec<_>>());
    let megabytes = (HEAP.peak_usage() - before) as f64 / 1e6;
    Cost {
        bare,
        ours,
        megabytes,
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() -> ExitCode {
    let games = games();
    let small: String = games
        .iter()
        .cycle()
        .take(1000)
        .flat_map(|game| [game, "\n"])
        .collect();
    let files = [(1000, small.clone()), (10_000, small.repeat(10))];
    // Both sizes in each round, so that a busy moment of the machine weighs on both.
    let round = |_| files.each_ref().map(|(_, file)| measure(file));
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    let typical = |figure: &dyn Fn(&[Cost; 2]) -> f64| median(rounds.iter().map(figure));

    println!("Reading and scoring, median of {ROUNDS} rounds");
    for (size, (games, file)) in files.iter().enumerate() {
        println!(
            "{games:>6} games, {:4.1} MB: bare {:5.1} ms, ours {:5.1} ms, peak heap {:4.1} MB",
            file.len() as f64 / 1e6,
            typical(&|round| round[size].bare),
            typical(&|round| round[size].ours),
            typical(&|round| round[size].megabytes),
        );
    }
    let ratios = [
        (
            "Time, ours over bare",
            typical(&|[_, large]| large.ours / large.bare),
            MOST_TIMES_BARE,
        ),
        (
            "Time, 10,000 over 1,000",
            typical(&|[small, large]| large.ours / small.ours),
            MOST_GROWTH,
        ),
        (
            "Heap, 10,000 over 1,000",
            typical(&|[small, large]| large.megabytes / small.megabytes),
            MOST_GROWTH,
        ),
    ];
    let mut code = ExitCode::SUCCESS;
    for (name, ratio, most) in ratios {
        println!("{name}: {ratio:.2} (at most {most})");
        if ratio > most {
            code = ExitCode::FAILURE;
        }
    }
    code
}
