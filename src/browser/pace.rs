//! Long work in short slices, so that the page goes on answering.

use js_sys::{Date, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const SLICE_MS: f64 = 12.0;

#[wasm_bindgen]
extern "C" {
    type MessageChannel;
    type MessagePort;

    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &MessagePort, listener: &Function);
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &MessagePort, message: u8);
    #[wasm_bindgen(method)]
    fn close(this: &MessagePort);
}

pub(crate) struct Pace {
    slice_ends_ms: f64,
}

impl Pace {
    pub(crate) fn new() -> Self {
        Self {
            slice_ends_ms: Date::now() + SLICE_MS,
        }
    }

    pub(crate) fn needs_rest(&self) -> bool {
        Date::now() >= self.slice_ends_ms
    }

    /// Lets the browser draw and take input. A timer would be held to one a second in a hidden tab.
    pub(crate) async fn rest(&mut self) {
        let channel = MessageChannel::new();
        let delivered = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(&resolve));
        channel.port2().post_message(0);
        _ = JsFuture::from(delivered).await;
        channel.port1().close();
        *self = Self::new();
    }
}
