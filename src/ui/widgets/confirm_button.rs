//! A button for something that cannot be undone.

use leptos::prelude::*;

use super::dialog::Dialog;

#[component]
pub(crate) fn ConfirmButton(
    label: &'static str,
    warning: String,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (is_open, warning) = (RwSignal::new(false), StoredValue::new(warning));
    let confirm = move |_| {
        is_open.set(false);
        on_confirm.run(());
    };
    view! {
        <button type="button" class="button" on:click=move |_| is_open.set(true)>{label}</button>
        <Dialog title=label is_open>
            <div class="stack confirmation">
                <p>{warning.get_value()}</p>
                <button type="button" class="button primary" on:click=confirm>{label}</button>
            </div>
        </Dialog>
    }
}
