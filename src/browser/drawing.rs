//! Putting a chart's SVG in the page.

use web_sys::Element;

use crate::base::chart::svg::elements;

/// Shapes that are the same in both stay, since laying out SVG text is most of a keystroke's cost.
pub(crate) fn replace(holder: &Element, shown: &str, svg: &str) {
    let (old, new) = (elements(shown), elements(svg));
    if old.len() != new.len() || old.first() != new.first() {
        return holder.set_inner_html(svg);
    }
    let mut next = holder
        .first_element_child()
        .and_then(|root| root.first_element_child());
    for (old, new) in old.iter().zip(new).skip(1) {
        let Some(shape) = next else { return };
        next = shape.next_element_sibling();
        if *old != new {
            shape.set_outer_html(new);
        }
    }
}
