//! A puzzle: the reader looks for a move, then sees what the author wrote and how the line goes on.

use leptos::prelude::*;
use shakmaty::{Color, Move, Position};

use crate::{
    base::text::puzzle as text,
    chess::{
        board::{arrow::Arrow, dests::Dests, diagram::Diagram},
        game::cursor::Cursor,
    },
    review::{
        reason::playout::numbered,
        share::puzzle::{Puzzle, PuzzleVerdict},
        view::{heading, notation},
    },
    ui::widgets::{board::Board, game::preview::play_through, live},
};

/// The rest of a whole game is no part of an answer.
const MAX_PLAYED_PLIES: usize = 16;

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
    orientation: Color,
    caption: Option<String>,
) -> impl IntoView {
    let heading = caption.unwrap_or_else(|| text::to_move(puzzle.position().turn()));
    let players = heading::title(puzzle.start.tree());
    let step = RwSignal::new(PuzzleStep::Asking(None));
    let cursor = RwSignal::new(puzzle.start.clone());
    let puzzle = StoredValue::new(puzzle);
    let is_answered = Memo::new(move |_| matches!(step.get(), PuzzleStep::Answered(_)));

    let diagram = Signal::derive(move || diagram(&puzzle.read_value(), step.get(), &cursor.read()));
    let dests = Signal::derive(move || match is_answered.get() {
        true => Dests::default(),
        false => Dests::of(&puzzle.read_value().position()),
    });
    let on_move = Callback::new(move |tried| {
        let puzzle = puzzle.read_value();
        if !puzzle.judge(tried).solves() {
            return step.set(PuzzleStep::Asking(Some(tried)));
        }
        cursor.set(puzzle.after(tried));
        step.set(PuzzleStep::Answered(Some(tried)));
    });
    let play_from = move |first: Cursor| {
        cursor.set(first.clone());
        // It stops as soon as anything else moves the board.
        play_through((first, 1), move |(left_at, plies)| {
            let is_ours = cursor.try_get_untracked()? == left_at;
            (is_ours && plies < MAX_PLAYED_PLIES && left_at.can_step(1)).then(|| {
                cursor.set(left_at.stepped(1));
                (left_at.stepped(1), plies + 1)
            })
        });
    };
    let restart = move |_| {
        cursor.set(puzzle.read_value().start.clone());
        step.set(PuzzleStep::Asking(None));
    };
    // One button serves both steps, so that it keeps the focus.
    let advance = move |_| match is_answered.get_untracked() {
        true => play_from(puzzle.with_value(|it| it.after(it.answer))),
        false => step.set(PuzzleStep::Answered(None)),
    };
    let refute = puzzle.with_value(|it| it.refutation().zip(it.mistake()));
    let refute = refute.map(|(first, mistake)| {
        let label = text::show_why(numbered(&puzzle.read_value().position(), mistake));
        view! {
            <button type="button" class="button" hidden=move || !is_answered.get() on:click=move |_| play_from(first.clone())>
                {label}
            </button>
        }
    });
    // Each stays, since a move's time is too short to read it in.
    let later_notes = move || {
        let (puzzle, at) = (puzzle.read_value(), cursor.get());
        let in_feedback = [Some(puzzle.after(puzzle.answer)), puzzle.played.clone()];
        let plies = at
            .path()
            .index()
            .get()
            .saturating_sub(puzzle.start.path().index().get());
        let passed = (0..plies).rev().map(|back| at.stepped(-back.cast_signed()));
        let unsaid = passed.filter(|it| !in_feedback.iter().flatten().any(|said| said == it));
        unsaid.filter_map(|it| note(&it)).collect_view()
    };

    view! {
        <header class="shared-heading">
            <h1>{heading}</h1>
            <p class="muted">{players}</p>
        </header>
        <div class="shared-puzzle">
            <Board diagram orientation dests on_move />
            <div class="puzzle-side">
                <div role="status">{live::part(move || feedback(&puzzle.read_value(), step.get()))}</div>
                <div class="actions">
                    <button type="button" class="button" class:primary=is_answered on:click=advance>
                        {live::part(move || if is_answered.get() { text::play_the_answer() } else { text::show_the_answer() })}
                    </button>
                    {refute}
                    <button type="button" class="button" hidden=move || !is_answered.get() on:click=restart>
                        {text::try_again()}
                    </button>
                </div>
                <div aria-live="polite">{live::part(later_notes)}</div>
            </div>
        </div>
    }
}

fn diagram(puzzle: &Puzzle, step: PuzzleStep, cursor: &Cursor) -> Diagram {
    let diagram = Diagram::of(&cursor.position(), cursor.last_move());
    let shapes = &cursor.notes().shapes;
    if *cursor != puzzle.start {
        return diagram
            .with_shapes(shapes)
            .with_arrows(puzzle.arrows_at(cursor));
    }
    let mistake = puzzle
        .mistake()
        .and_then(|it| Arrow::along(it, Arrow::threat()));
    match step {
        // What the author drew could give the answer away.
        PuzzleStep::Asking(_) => diagram.with_arrows(mistake),
        PuzzleStep::Answered(_) => diagram
            .with_shapes(shapes)
            .with_arrows(mistake)
            .with_arrows(Arrow::along(puzzle.answer, Arrow::advice())),
    }
}

/// What the author wrote about the move that leads to the cursor.
fn note(at: &Cursor) -> Option<AnyView> {
    let before = at.tree().variation_at(at.path()).map(|it| it.intro.prose());
    let (before, after) = (before.unwrap_or_default(), at.notes().prose());
    (!before.is_empty() || !after.is_empty()).then(|| {
        view! { <p class="puzzle-note">{before}" "<strong>{notation::annotated(at)}</strong>" "{after}</p> }
            .into_any()
    })
}

fn feedback(puzzle: &Puzzle, step: PuzzleStep) -> AnyView {
    let position = puzzle.position();
    let (name, is_authors) = (|m| numbered(&position, m), puzzle.asks_for_played());
    let (PuzzleStep::Asking(tried) | PuzzleStep::Answered(tried)) = step;
    let verdict = tried.map(|m| match (puzzle.judge(m), is_authors) {
        (PuzzleVerdict::Answer, false) => text::is_best(name(m)),
        (PuzzleVerdict::Answer, true) => text::is_answer(name(m)),
        (PuzzleVerdict::AsGood, false) => text::is_as_good(name(m)),
        (PuzzleVerdict::AsGood, true) => text::is_good_too(name(puzzle.answer), name(m)),
        (PuzzleVerdict::Played, _) => text::was_played(name(m)),
        (PuzzleVerdict::Worse, false) => text::is_worse(name(m)),
        (PuzzleVerdict::Unknown, false) => text::is_unknown(name(m)),
        (PuzzleVerdict::Worse | PuzzleVerdict::Unknown, true) => text::is_not_answer(name(m)),
    });
    if let PuzzleStep::Asking(_) = step {
        let task = match puzzle.mistake() {
            Some(played) => text::task(name(played), position.turn()),
            None if is_authors => text::find_the_move(position.turn()),
            None => text::find_the_best(position.turn()),
        };
        let verdict = verdict.map(|text| view! { <p class="notice problem">{text}</p> });
        return view! { <p class="puzzle-task">{task}</p>{verdict} }.into_any();
    }
    let verdict = verdict.unwrap_or_else(|| match is_authors {
        true => text::answer(name(puzzle.answer)),
        false => text::best(name(puzzle.answer)),
    });
    let best = Some(puzzle.answer).filter(|_| !is_authors && tried.is_some());
    let others = best.into_iter().chain(puzzle.alternatives.iter().copied());
    let others: Vec<_> = others.filter(|&m| Some(m) != tried).map(name).collect();
    let others = (!others.is_empty()).then(|| text::also_good(others.join(", ")));
    let reason = puzzle.reason.as_ref().map(|it| it.text());
    let played = puzzle.played.as_ref().filter(|_| !is_authors);
    view! {
        <p class="notice"><strong>{verdict}</strong>" "{others}</p>
        {note(&puzzle.after(puzzle.answer))}
        {reason.map(|reason| view! { <p>{puzzle.mistake().map(|it| text::game_went(name(it)))}" "{reason}</p> })}
        {played.and_then(note)}
    }
    .into_any()
}
