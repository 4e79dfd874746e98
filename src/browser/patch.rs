//! Bringing the page from one markup to the next. What is the same in both is not touched, so a
//! field keeps its focus, also in the page that the build drew.

use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};

use super::drawing;
use crate::base::markup::{Element, Node};

/// `target` shows `old`.
pub(crate) fn patch(target: &web_sys::Element, old: &Element, new: &Element) {
    if old.tag != new.tag || old.attribute("id") != new.attribute("id") {
        return target.set_outer_html(&new.html());
    }
    for (name, _) in &old.attributes {
        if new.attribute(name).is_none() {
            _ = target.remove_attribute(name);
        }
    }
    for (name, value) in &new.attributes {
        if old.attribute(name) != Some(value) {
            _ = target.set_attribute(name, value);
        }
    }
    let pairs = || old.children.iter().zip(&new.children);
    let is_alike = |(old, new)| std::mem::discriminant::<Node>(old) == std::mem::discriminant(new);
    if old.children.len() != new.children.len() || !pairs().all(is_alike) {
        return target.set_inner_html(&new.inner_html());
    }
    let mut next = target.first_child();
    for pair in pairs() {
        // A page translator may have replaced the nodes.
        let Some(node) = next else {
            return target.set_inner_html(&new.inner_html());
        };
        next = node.next_sibling();
        match (pair, node.dyn_ref()) {
            ((old, new), _) if old == new => {}
            ((Node::Element(old), Node::Element(new)), Some(node)) => patch(node, old, new),
            ((Node::Drawing(old), Node::Drawing(new)), _) => drawing::replace(target, old, new),
            ((_, Node::Text(text)), _) => node.set_text_content(Some(text)),
            _ => return target.set_inner_html(&new.inner_html()),
        }
    }
}

/// A control that has been used no longer follows its attributes by itself.
pub(crate) fn show_values(root: &web_sys::Element, selector: &str) -> Option<()> {
    let controls = root.query_selector_all(selector).ok()?;
    for index in 0..controls.length() {
        let control: web_sys::Element = controls.get(index)?.unchecked_into();
        let (value, is_checked) = (
            control.get_attribute("value")?,
            control.has_attribute("checked"),
        );
        for (name, value) in [
            ("value", JsValue::from(value)),
            ("checked", is_checked.into()),
        ] {
            if property(&control, name) != value {
                _ = Reflect::set(&control, &name.into(), &value);
            }
        }
    }
    Some(())
}

/// Smaller to download than web-sys's getter for each type.
pub(crate) fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}
