//! The knock of a piece on the board. It is synthesised, so there is nothing to download.

use std::cell::{Cell, OnceCell};

use wasm_bindgen::prelude::*;

use super::look;

const SECONDS: f64 = 0.09;

// Only what is used: web-sys's own bindings bring many features with them.
#[wasm_bindgen]
extern "C" {
    type AudioContext;
    type AudioNode;
    type AudioParam;

    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method)]
    fn resume(this: &AudioContext);
    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn now(this: &AudioContext) -> f64;
    #[wasm_bindgen(method, getter)]
    fn destination(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createOscillator)]
    fn oscillator(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createGain)]
    fn amplifier(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method)]
    fn connect(this: &AudioNode, to: &AudioNode) -> AudioNode;
    #[wasm_bindgen(method)]
    fn start(this: &AudioNode, at: f64);
    #[wasm_bindgen(method)]
    fn stop(this: &AudioNode, at: f64);
    #[wasm_bindgen(method, getter)]
    fn frequency(this: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method, getter)]
    fn gain(this: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method, js_name = setValueAtTime)]
    fn set(this: &AudioParam, value: f64, at: f64) -> AudioParam;
    #[wasm_bindgen(method, js_name = exponentialRampToValueAtTime)]
    fn ramp(this: &AudioParam, value: f64, at: f64);
}

thread_local! {
    /// Unset in an embedded review, which is silent and so downloads none of this.
    static PLAY: Cell<Option<fn(bool)>> = const { Cell::new(None) };
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub(crate) fn allow() {
    PLAY.set(Some(play));
}

pub(crate) fn of_move(is_capture: bool) {
    PLAY.get().inspect(|play| play(is_capture));
}

fn play(is_capture: bool) {
    if look::noted("data-sounds") != "1" {
        return;
    }
    let knocks: &[_] = if is_capture {
        &[(0.0, 620.0), (0.05, 380.0)]
    } else {
        &[(0.0, 420.0)]
    };
    CONTEXT.with(|context| {
        let Some(context) = context.get_or_init(|| AudioContext::new().ok()) else {
            return;
        };
        context.resume();
        for (delay, pitch) in knocks {
            let (start, tone, volume) = (
                context.now() + delay,
                context.oscillator(),
                context.amplifier(),
            );
            tone.frequency()
                .set(*pitch, start)
                .ramp(pitch / 3.0, start + SECONDS);
            volume.gain().set(0.4, start).ramp(0.001, start + SECONDS);
            tone.connect(&volume).connect(&context.destination());
            tone.start(start);
            tone.stop(start + SECONDS);
        }
    });
}
