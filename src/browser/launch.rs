//! Files that the system opens with the installed app.

use std::rc::Rc;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    type LaunchParams;
    type FileHandle;

    #[wasm_bindgen(catch, js_namespace = launchQueue, js_name = setConsumer)]
    fn set_consumer(consumer: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(method, getter)]
    fn files(this: &LaunchParams) -> Array;
    #[wasm_bindgen(method, js_name = getFile)]
    fn file(this: &FileHandle) -> Promise;
}

/// Does nothing in a browser that has no launch queue.
pub(crate) fn on_files(open: impl Fn(Vec<File>) + 'static) {
    let open = Rc::new(open);
    let consumer = Closure::<dyn Fn(LaunchParams)>::new(move |launch: LaunchParams| {
        let open = Rc::clone(&open);
        spawn_local(async move {
            let mut files = Vec::new();
            for handle in launch.files().to_vec() {
                let file = JsFuture::from(handle.unchecked_ref::<FileHandle>().file()).await;
                files.extend(file.ok().map(File::unchecked_from_js));
            }
            if !files.is_empty() {
                open(files);
            }
        });
    });
    _ = set_consumer(&consumer.into_js_value());
}
