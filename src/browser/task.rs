//! Pausing long work, so that the page goes on answering.

use std::time::Duration;

use futures::channel::oneshot;
use js_sys::{Function, Promise};
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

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

/// Lets the browser draw and take input. A timer would be held to one a second in a hidden tab.
pub(crate) async fn yield_now() {
    let channel = MessageChannel::new();
    let delivered = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(&resolve));
    channel.port2().post_message(0);
    _ = JsFuture::from(delivered).await;
    channel.port1().close();
}

pub(crate) async fn sleep(time: Duration) {
    let (timer, over) = oneshot::channel::<()>();
    set_timeout(move || drop(timer), time);
    _ = over.await;
}
