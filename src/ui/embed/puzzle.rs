//! A mistake as a puzzle: the reader looks for a better move.

use std::sync::Arc;

use leptos::prelude::*;
use shakmaty::{Color, Move, Position};

use crate::{
    base::text,
    chess::{
        board::{arrow::Arrow, dests::Dests, diagram::Diagram},
        game::Game,
    },
    review::{
        reason::playout::{Playout, numbered},
        share::puzzle::{Puzzle, PuzzleVerdict},
        view::heading,
    },
    ui::widgets::{board::Board, game::reason::play_through},
};

#[derive(Clone, Copy, PartialEq)]
enum PuzzleStep {
    /// With the last wrong try.
    Asking(Option<Move>),
    /// With the reader's move, unless they gave up.
    Answered(Option<Move>),
}

#[component]
pub(super) fn PuzzleEmbed(
    puzzle: Puzzle,
    game: Arc<Game>,
    orientation: Color,
    caption: Option<String>,
) -> impl IntoView {
    let mover = puzzle.position.turn();
    let task = text::puzzle::task(game.move_text(puzzle.ply), mover);
    let last_move = game.ply_to(puzzle.ply.before()).map(|ply| ply.played);
    let puzzle = StoredValue::new(puzzle);
    let step = RwSignal::new(PuzzleStep::Asking(None));
    // The run of text::puzzle::show_me() that is on the board, and how many moves it has played.
    let shown = RwSignal::new(None::<(u32, usize)>);
    let is_answered = Memo::new(move |_| matches!(step.get(), PuzzleStep::Answered(_)));

    let diagram = Signal::derive(move || {
        let plies = shown.get().map(|(_, plies)| plies);
        diagram(&puzzle.read_value(), last_move, step.get(), plies)
    });
    let dests = Signal::derive(move || match is_answered.get() {
        true => Dests::default(),
        false => Dests::of(&puzzle.read_value().position),
    });
    let on_move = Callback::new(move |tried| {
        let solves = puzzle.read_value().judge(tried).solves();
        step.set(if solves {
            PuzzleStep::Answered(Some(tried))
        } else {
            PuzzleStep::Asking(Some(tried))
        });
    });
    let show = move || {
        let run = shown
            .get_untracked()
            .map_or(0, |(run, _)| run.wrapping_add(1));
        shown.set(Some((run, 0)));
        play_through(0, move |plies| {
            let is_ours = shown.try_get_untracked()? == Some((run, plies));
            (is_ours && plies < puzzle.read_value().reason.line().moves().len()).then(|| {
                shown.set(Some((run, plies + 1)));
                plies + 1
            })
        });
    };
    let restart = move |_| {
        shown.set(None);
        step.set(PuzzleStep::Asking(None));
    };
    // One button serves both steps, so that it keeps the focus.
    let advance = move |_| {
        if is_answered.get_untracked() {
            show()
        } else {
            step.set(PuzzleStep::Answered(None))
        }
    };

    view! {
        <header class="shared-heading">
            <h1>{caption.unwrap_or_else(|| text::puzzle::to_move(mover))}</h1>
            <p class="muted">{heading::title(&game)}</p>
        </header>
        <div class="shared-puzzle">
            <Board diagram orientation dests on_move />
            <div class="puzzle-side">
                <div role="status">{move || feedback(&puzzle.read_value(), step.get(), &task)}</div>
                <div class="actions">
                    <button type="button" class="button" class:primary=is_answered on:click=advance>
                        {move || if is_answered.get() { text::puzzle::show_me() } else { text::puzzle::show_the_answer() }}
                    </button>
                    <button type="button" class="button" hidden=move || !is_answered.get() on:click=restart>
                        {text::puzzle::try_again()}
                    </button>
                </div>
            </div>
        </div>
    }
}

fn diagram(
    puzzle: &Puzzle,
    last_move: Option<Move>,
    step: PuzzleStep,
    in_line: Option<usize>,
) -> Diagram {
    let along = |line: &Playout, plies: usize| {
        let line = line.until(plies);
        Diagram::of(line.end(), line.moves().last().copied().or(last_move))
    };
    let start = Diagram::of(&puzzle.position, last_move);
    let mistake = Arrow::along(puzzle.played, Arrow::threat());
    match (in_line, step) {
        (Some(plies), _) => {
            along(puzzle.reason.line(), plies).with_arrows(puzzle.reason.arrows_in_line(plies))
        }
        (None, PuzzleStep::Asking(_)) => start.with_arrows(mistake),
        (None, PuzzleStep::Answered(None)) => start
            .with_arrows(mistake)
            .with_arrows(Arrow::along(puzzle.best, Arrow::advice())),
        (None, PuzzleStep::Answered(Some(found))) => {
            along(&Playout::new(&puzzle.position, [found]), 1)
        }
    }
}

fn feedback(puzzle: &Puzzle, step: PuzzleStep, task: &str) -> AnyView {
    let name = |m| numbered(&puzzle.position, m);
    let (PuzzleStep::Asking(tried) | PuzzleStep::Answered(tried)) = step;
    let verdict = tried.map(|m| match puzzle.judge(m) {
        PuzzleVerdict::Best => text::puzzle::is_best(name(m)),
        PuzzleVerdict::AsGood => text::puzzle::is_as_good(name(m)),
        PuzzleVerdict::Played => text::puzzle::was_played(name(m)),
        PuzzleVerdict::Worse => text::puzzle::is_worse(name(m)),
        PuzzleVerdict::Unknown => text::puzzle::is_unknown(name(m)),
    });
    if let PuzzleStep::Asking(_) = step {
        let verdict = verdict.map(|text| view! { <p class="notice problem">{text}</p> });
        return view! { <p class="puzzle-task">{task.to_owned()}</p>{verdict} }.into_any();
    }
    let others = [puzzle.best].into_iter().chain(puzzle.alternatives());
    let others = others.filter(|&m| m != tried.unwrap_or(puzzle.best));
    let others: Vec<_> = others.map(name).collect();
    let others =
        (!others.is_empty()).then(|| format!(" {}", text::puzzle::also_good(others.join(", "))));
    view! {
        <p class="notice">
            <strong>{verdict.unwrap_or_else(|| text::puzzle::answer(name(puzzle.best)))}</strong>
            {others}
        </p>
        <p>{text::puzzle::game_went(name(puzzle.played))}" "{puzzle.reason.text()}</p>
    }
    .into_any()
}
