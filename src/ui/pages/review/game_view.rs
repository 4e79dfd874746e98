//! One game, laid out for the full page.

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use super::{
    coach::{self, Coach, MistakeSide},
    engine_lines::{EngineLines, LiveLines},
    entry::MoveEntry,
    game_header::GameHeader,
    impact_inputs::ImpactInputs,
    moments::{CalculatorLinks, Moments},
    notes::Notes,
    repair,
    report::Report,
    save_bar::SaveBar,
    search_bar::SearchBar,
    shown::Shown,
};
use crate::{
    base::text,
    chess::{
        board::dests::Dests,
        game::{edit::Edit, shape::Brush},
    },
    ui::{
        state::app,
        widgets::{
            board::{Board, brushes::BrushPicker},
            double_click::ignore_repeat,
            game::{
                author_note::AuthorNote, board_panel::BoardPanel, current_move::CurrentMove, keys,
                move_list::MoveList, open_game::OpenGame, stepper::Stepper,
            },
        },
    },
};

#[component]
pub(super) fn GameView(shown: Shown, is_shown: Memo<bool>) -> impl IntoView {
    let scale = Signal::derive(|| app().review.scale.get());
    let open = OpenGame::new(shown.read_value().viewer.clone(), scale);
    let is_board = untrack(|| shown.read_value().is_board());
    let brush = RwSignal::new(None);
    let keys = window_event_listener(ev::keydown, move |event| {
        if is_shown.get_untracked() {
            untrack(|| edit_by_key(shown, brush, &event));
            keys::handle(open, &event);
        }
    });
    on_cleanup(move || keys.remove());
    let (inputs, lines) = (ImpactInputs::new(), LiveLines::new(shown));
    let edit = move |edit| app().review.edit(&shown.get_value(), edit);
    let on_take_back = is_board.then(|| Callback::new(move |()| edit(Edit::Delete)));
    let is_typing_in_large_game = Memo::new(move |_| {
        let review = shown.get_value();
        review.history.read().is_typing() && untrack(|| review.is_large())
    });
    let stop = Memo::new(move |_| app().walk.stop_in(&shown.read_value()));
    let question = Memo::new(move |_| stop.read().as_ref()?.question.clone());
    let diagram = Signal::derive(move || match &*question.read() {
        Some(question) => coach::diagram(question),
        None => repair::drawn_on(&shown.read_value(), lines.drawn_on(open.diagram())),
    });
    let dests = Signal::derive(move || match &*question.read() {
        Some(question) if question.tried.is_some() => Dests::default(),
        _ => Dests::of(&open.position()),
    });
    let is_asking = Memo::new(move |_| question.read().is_some());
    let play = move |played| match is_asking.get_untracked() {
        true => _ = app().walk.try_move(Some(played)),
        false => app().review.enter_moves(&shown.get_value(), &[played]),
    };
    let you = Signal::derive(move || shown.read_value().own_side.get());
    let welcome = is_board.then(text::analysis::how_to_move);

    // It is drawn for one main line.
    let report = move || {
        open.game();
        view! { <Moments open inputs /><Report open /> }
    };
    let search = || {
        view! {
            <section class="card game-tools" aria-label=text::review::search_and_saving()>
                <SearchBar shown />
                <SaveBar open shown />
                <MistakeSide open />
            </section>
        }
    };
    view! {
        <div class="review-left">
            <BoardPanel open is_asking>
                <Board
                    diagram
                    orientation=open.orientation
                    dests
                    on_move=play
                    on_draw=move |shape| if !is_asking.get_untracked() { edit(Edit::Shape(shape)) }
                    on_wheel=move |by| open.viewer().step(by)
                    brush
                />
            </BoardPanel>
            <Stepper open on_take_back><BrushPicker brush /></Stepper>
        </div>
        <div
            class="review-right"
            class:is-at-start=move || !is_board && !open.subject.read().can_step(-1)
            class:is-asking=is_asking
            on:click:capture=ignore_repeat
        >
            <GameHeader open shown is_board />
            <div class="review-moves">
                <MoveList open is_paused=is_typing_in_large_game />
                <div class="review-side">
                    {(!is_board).then(|| view! { <Coach open shown stop /> })}
                    <CurrentMove open welcome you on_keep=move |()| app().review.keep_preview(&shown.get_value())>
                        <CalculatorLinks open inputs />
                        <AuthorNote open />
                    </CurrentMove>
                    <EngineLines open shown lines />
                    <Notes open shown />
                    {(!is_board).then(search)}
                    <section class="card move-entry" aria-label=text::analysis::typing()><MoveEntry shown /></section>
                </div>
            </div>
            {(!is_board).then_some(report)}
        </div>
    }
}

fn edit_by_key(shown: Shown, brush: RwSignal<Option<Brush>>, event: &KeyboardEvent) {
    let (session, review) = (app().review, shown.get_value());
    let is_command = (event.ctrl_key() || event.meta_key()) && !keys::is_for_a_field(event);
    let key = match is_command {
        true => event.key(),
        false => keys::plain_key(event).unwrap_or_default(),
    };
    // The game's own moves are deleted only by the button.
    let is_tried = || {
        let (viewer, path) = (&review.viewer, review.viewer.view_point().path);
        viewer.preview.read().is_none()
            && path.parent().is_some()
            && (review.is_board() || !path.is_main())
    };
    match (is_command, key.to_lowercase().as_str()) {
        (true, "z") if event.shift_key() => session.redo(&review),
        (true, "z") => session.undo(&review),
        (true, "y") => session.redo(&review),
        (false, "l") => app().live.toggle_lines(&review),
        (false, "x") => app().live.toggle_threat(&review),
        (false, "backspace" | "delete") if is_tried() => session.edit(&review, Edit::Delete),
        (false, "escape") if brush.get().is_some() => brush.set(None),
        _ => return,
    }
    event.prevent_default();
}
