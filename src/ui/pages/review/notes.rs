//! Writing about the move on the board, and arranging the variations.

use leptos::{html::Textarea, prelude::*};

use super::shown::Shown;
use crate::{
    app::review::{game_review::EditNotice, repairing},
    base::text,
    chess::game::{cursor::Cursor, edit::Edit, glyph, path::Path, ply::as_prose},
    ui::{
        state::app,
        widgets::{
            dialog::Dialog,
            game::open_game::OpenGame,
            icon::{Icon, IconButton},
            live,
        },
    },
};

#[component]
pub(super) fn Notes(open: OpenGame, shown: Shown) -> impl IntoView {
    let path = Memo::new(move |_| open.subject.read().path().clone());
    // Few variations have one, so its field is there only for those, until the move is left.
    let introduced = Memo::new(move |was: Option<&Option<Path>>| {
        let has_intro = !intro(&open.subject.read()).is_empty();
        Some(path.get()).filter(|path| has_intro || was.and_then(Option::as_ref) == Some(path))
    });
    let prompt = move || match path.read().parent() {
        Some(_) => text::edit::comment_prompt(),
        None => text::edit::intro_prompt(),
    };
    view! {
        <section class="card notes" aria-label=text::edit::notes()>
            <Marks open shown />
            {live::when(move || introduced.read().is_some(), move || view! {
                <Comment
                    open
                    shown
                    name="comment-before"
                    label=text::edit::comment_before()
                    read=intro
                    write=Edit::Introduce
                    attr:placeholder=text::edit::comment_before()
                />
            })}
            <Comment
                open
                shown
                name="comment"
                label=text::edit::comment()
                read=|cursor| cursor.notes().prose()
                write=Edit::Comment
                attr:placeholder=prompt
            />
            <Arranging open shown />
        </section>
    }
}

fn intro(cursor: &Cursor) -> String {
    let variation = cursor.tree().variation_at(cursor.path());
    variation.map(|it| it.intro.prose()).unwrap_or_default()
}

#[component]
fn Comment(
    open: OpenGame,
    shown: Shown,
    name: &'static str,
    label: &'static str,
    read: fn(&Cursor) -> String,
    write: fn(String) -> Edit,
) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let kept = Memo::new(move |_| {
        let subject = open.subject.read();
        (subject.path().clone(), read(&subject))
    });
    // The game holds it tidied, which must not move the caret of someone who is typing.
    Effect::new(move |was: Option<Path>| {
        let (path, text) = kept.get();
        if let Some(field) = field.get()
            && (was.as_ref() != Some(&path) || as_prose(&field.value()) != text)
        {
            field.set_value(&text);
        }
        path
    });
    view! {
        <textarea
            name=name
            aria-label=label
            rows="2"
            node_ref=field
            on:input=move |event| app().review.edit(&shown.get_value(), write(event_target_value(&event)))
            on:change=move |_| _ = shown.try_get_value().map(|it| app().review.end_typing(&it))
            on:keydown=move |event| {
                if event.key() == "Escape" {
                    _ = field.get_untracked().map(|field| field.blur());
                }
            }
        ></textarea>
    }
}

#[component]
fn Marks(open: OpenGame, shown: Shown) -> impl IntoView {
    let given = Memo::new(move |_| open.subject.read().notes().glyphs());
    let is_start = Memo::new(move |_| open.subject.read().path().parent().is_none());
    let shows_more = RwSignal::new(false);
    let mark = move |nag: u8| {
        view! {
            <button
                type="button"
                class="button mark"
                aria-label=glyph::name(nag)
                title=glyph::name(nag)
                aria-pressed=move || given.read().contains(&nag).to_string()
                disabled=is_start
                on:click=move |_| app().review.edit(&shown.get_value(), Edit::Glyph(nag))
            >
                {glyph::symbol(nag)}
            </button>
        }
    };
    // Any other mark that the move has can be taken off.
    let more = move || {
        let offered = glyph::ASSESSMENTS.into_iter().chain(glyph::REMARKS);
        let mut all: Vec<_> = offered.filter(|_| shows_more.get()).collect();
        for nag in given.get() {
            all.extend(Some(nag).filter(|nag| !glyph::is_move_mark(*nag) && !all.contains(nag)));
        }
        all
    };
    view! {
        <div class="marks" role="group" aria-label=text::edit::marks()>
            {glyph::MOVE_MARKS.map(mark)}
            <button
                type="button"
                class="button"
                aria-expanded=move || shows_more.get().to_string()
                on:click=move |_| shows_more.update(|it| *it = !*it)
            >
                {text::edit::more_marks()}
            </button>
            <For each=more key=|nag| *nag children=mark />
        </div>
    }
}

#[component]
fn Arranging(open: OpenGame, shown: Shown) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let delete = move |_| {
        is_asking.set(false);
        app().review.edit(&shown.get_value(), Edit::Delete);
    };
    // Inactive, and not hidden, so that the focus stays and a double tap finds no other button.
    let action = move |name: &'static str, edit: Edit, applies: fn(&Cursor) -> bool| {
        let applies =
            Memo::new(move |_| open.preview.read().is_none() && applies(&open.subject.read()));
        let act = move |event: web_sys::MouseEvent| {
            let review = shown.get_value();
            let is_played = !review.is_board() && open.subject.read_untracked().path().is_main();
            match applies.get_untracked() && event.detail() < 2 {
                true if edit == Edit::Delete && is_played => is_asking.set(true),
                true => app().review.edit(&review, edit.clone()),
                false => {}
            }
        };
        view! {
            <button type="button" class="button" aria-disabled=move || (!applies.get()).then_some("true") on:click=act>
                {name}
            </button>
        }
    };
    let can_replace = Memo::new(move |_| {
        open.preview.read().is_none() && repairing::can_replace(&open.subject.read())
    });
    let replace = move |event: web_sys::MouseEvent| {
        if can_replace.get_untracked() && event.detail() < 2 {
            app().review.replace_move(&shown.get_value());
            // Its prompt and the board are there.
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    let notice = move || {
        shown.read_value().notice.get().map(|notice| match notice {
            EditNotice::Deleted(count) => text::edit::deleted(count),
            EditNotice::Refused(error) => error.to_string(),
        })
    };
    let cannot_undo = Signal::derive(move || !shown.read_value().history.read().can_undo());
    let cannot_redo = Signal::derive(move || !shown.read_value().history.read().can_redo());
    let has_shapes = move || !open.subject.read().notes().shapes.is_empty();
    view! {
        <div class="actions">
            {action(text::edit::promote(), Edit::Promote, |it| !it.path().is_main())}
            {action(text::edit::make_main_line(), Edit::MakeMainLine, |it| !it.path().is_main())}
            {action(text::edit::delete(), Edit::Delete, |it| it.can_step(-1))}
            <button type="button" class="button" aria-disabled=move || (!can_replace.get()).then_some("true") on:click=replace>
                {text::repair::replace()}
            </button>
            <span class="history">
                <IconButton icon=Icon::Undo label=text::edit::undo() inactive=cannot_undo on:click=move |_| app().review.undo(&shown.get_value()) />
                <IconButton icon=Icon::Redo label=text::edit::redo() inactive=cannot_redo on:click=move |_| app().review.redo(&shown.get_value()) />
            </span>
            <span hidden=move || !has_shapes()>
                {action(text::edit::clear_shapes(), Edit::ClearShapes, |_| true)}
            </span>
        </div>
        <Dialog title=text::edit::delete_played() is_open=is_asking>
            <p>{text::edit::delete_played_effect()}</p>
            <button type="button" class="button primary" on:click=delete>{text::edit::delete_from_here()}</button>
        </Dialog>
        <p class="edit-notice" role="status">{live::part(notice)}</p>
    }
}
