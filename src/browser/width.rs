//! Following an element's width.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::ResizeObserver;

/// In CSS pixels: `guess` until the element is laid out, and the last width while it is hidden.
pub(crate) fn width_of(element: NodeRef<Div>, guess: f64) -> Memo<f64> {
    let width = RwSignal::new(guess);
    let measure = Closure::<dyn Fn()>::new(move || {
        let measured = element
            .try_get_untracked()
            .flatten()
            .map(|it| it.client_width());
        if let Some(pixels @ 1..) = measured {
            width.try_set(pixels.into());
        }
    });
    let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok();
    let watch = StoredValue::new_local(observer.map(|observer| Watch(observer, measure)));
    Effect::new(move || {
        if let (Some(element), Some(Watch(observer, _keeps_listening))) =
            (element.get(), &*watch.read_value())
        {
            observer.observe(&element);
        }
    });
    Memo::new(move |_| width.get())
}

struct Watch(ResizeObserver, Closure<dyn Fn()>);

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}
