//! The page on which a position is played out against the engine.

use leptos::prelude::*;
use shakmaty::Move;

use crate::{
    app::{
        page::{Page, PlayParams},
        practice::error::PracticeError,
    },
    base::text,
    chess::board::{dests::Dests, diagram::Diagram},
    review::reason::playout::Playout,
    training::play_out::{PlayOut, Strength},
    ui::{
        state::app,
        widgets::{
            board::Board,
            choice::choice,
            confirm_button::ConfirmButton,
            double_click::{ignore_repeat, note_press},
            move_field::MoveField,
            problem::problem,
            sentence,
        },
    },
};

#[component]
pub(crate) fn PlayPage() -> impl IntoView {
    let refusal = Memo::new(|_| match &*app().address.page.read() {
        Page::Play(Err(bad)) => Some(bad.error.message()),
        _ => None,
    });
    let body = move || match refusal.get() {
        Some(why) => Some(problem(why)),
        None => untrack(|| app().play.current()).map(|first| view! { <Table first /> }.into_any()),
    };
    view! { <div class="practice play"><h1>{text::tool::play()}</h1>{body}</div> }
}

#[component]
fn Table(first: PlayParams) -> impl IntoView {
    // It outlives its address by a moment.
    let params = Memo::new(move |last: Option<&PlayParams>| {
        app()
            .play
            .current()
            .unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let play = Memo::new(move |_| params.get().play);
    let is_exercise = move || params.read().source.is_some();
    let diagram = Signal::derive(move || {
        Diagram::of(&play.read().position(), play.read().line.moves().last())
    });
    let dests = Signal::derive(move || match play.read().turn() == Some(play.read().side) {
        true => Dests::of(&play.read().position()),
        false => Dests::default(),
    });
    let is_over = Memo::new(move |_| play.read().end().is_some());
    let strengths = Strength::ALL.map(|it| (it, text::play::engine(it.name())));
    let due = || {
        let days = app().play.due.get()?.days_since(app().host.today());
        Some(text::practice::comes_back(days.max(0)))
    };
    let error = || {
        let error = app().play.error.get()?;
        Some(view! {
            {problem(error.to_string())}
            <button type="button" class="button" hidden=!matches!(error, PracticeError::Engine(_)) on:click=|_| app().play.answer()>
                {text::widget::try_again()}
            </button>
        })
    };
    let button = move |name: &'static str,
                       is_shown: fn(&PlayParams) -> bool,
                       edit: fn(&mut PlayOut)| {
        let on_click = move |event| {
            note_press(&event);
            app().play.change(edit);
        };
        view! { <button type="button" class="button" hidden=move || !is_shown(&params.read()) on:click=on_click>{name}</button> }
    };
    let on_moves = |moves: Vec<Move>| _ = moves.first().map(|&it| app().play.play(it));
    let has_moves = |it: &PlayParams| !it.play.line.plies().is_empty();
    view! {
        <div class="exercise" on:click:capture=ignore_repeat>
            <Board diagram orientation=Signal::derive(move || play.read().side) dests on_move=|played| app().play.play(played) />
            <section class="card stack exercise-words" aria-label=text::play::game()>
                <div class="stack" aria-live="polite">{move || status(&play.read(), is_exercise())}<p class="muted">{due}</p></div>
                {error}
                <div class="actions">
                    <button
                        type="button"
                        class="button"
                        class:primary=is_over
                        hidden=move || !has_moves(&params.read())
                        on:click=|_| app().play.review()
                    >
                        {text::play::review()}
                    </button>
                    {button(text::play::take_back(), |it| it.play.can_take_back(), PlayOut::take_back)}
                    {button(text::play::switch_sides(), |it| it.source.is_none() && it.play.line.plies().is_empty(), |it| it.side = !it.side)}
                </div>
                {choice(text::play::opponent(), strengths, move || play.read().strength, |chosen| app().play.change(|it| it.strength = chosen))}
                <p class="muted" aria-label=text::play::moves() role="log" aria-live="off">
                    {move || sentence::with_moves(&Playout::of_game(&play.read().line).text_from(0))}
                </p>
                <MoveField
                    id="play-move"
                    position=move || play.read_untracked().position()
                    on_moves
                />
                <div class="actions">
                    <span hidden=move || !has_moves(&params.read())>
                        <ConfirmButton
                            label=text::play::again()
                            warning=text::play::again_warning().to_owned()
                            on_confirm=|| app().play.change(PlayOut::restart)
                        />
                    </span>
                    {button(text::play::resign(), |it| it.play.end().is_none(), |it| it.has_resigned = true)}
                </div>
            </section>
        </div>
    }
}

fn status(play: &PlayOut, is_exercise: bool) -> AnyView {
    let last = play
        .line
        .end()
        .last_ply()
        .filter(|&ply| play.line.mover(ply) != play.side);
    let answered = last.map(|ply| text::play::answered(play.line.move_text(ply)));
    let (title, detail) = match (play.end(), play.outcome().winner()) {
        (None, _) if play.turn() != Some(play.side) => (text::play::thinking().to_owned(), None),
        (None, _) => {
            let task = is_exercise.then(|| text::play::must_win().to_owned());
            (text::play::your_move(play.side), answered.or(task))
        }
        (Some(end), winner) => {
            let title = match winner {
                None => text::play::drawn(),
                Some(winner) if winner == play.side => text::play::won(),
                Some(_) => text::play::lost(),
            };
            (title.to_owned(), Some(end.name().to_owned()))
        }
    };
    view! { <h2>{title}</h2><p class="play-detail">{detail}</p> }.into_any()
}
