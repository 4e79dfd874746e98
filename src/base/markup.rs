//! Part of a page as a value, so that the build can write it as HTML and the live page can tell
//! what has changed. Text in it stays text.

use std::rc::Rc;

use super::chart::{
    Chart,
    svg::{escaped, svg},
};

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Node {
    /// Never empty, nor beside another: the parsed HTML must have the same nodes.
    Text(String),
    /// Shared, so that one that has not been drawn again is compared at once.
    Element(Rc<Element>),
    /// A chart's SVG, as its parent's only child.
    Drawing(String),
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Element {
    pub(crate) tag: &'static str,
    pub(crate) attributes: Vec<(&'static str, String)>,
    pub(crate) children: Vec<Node>,
}

/// `class` may be empty.
pub(crate) fn element(tag: &'static str, class: &str) -> Element {
    let element = Element {
        tag,
        attributes: Vec::new(),
        children: Vec::new(),
    };
    element.attr_if(!class.is_empty(), "class", class)
}

pub(crate) fn chart(chart: &dyn Chart) -> Element {
    let mut holder = element("div", "chart").attr("role", "img");
    holder.children.push(Node::Drawing(svg(chart)));
    holder.attr("aria-label", &chart.description())
}

impl Element {
    pub(crate) fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.to_owned()));
        self
    }

    pub(crate) fn attr_if(self, is_due: bool, name: &'static str, value: &str) -> Self {
        if is_due { self.attr(name, value) } else { self }
    }

    pub(crate) fn flag(self, name: &'static str, is_set: bool) -> Self {
        self.attr_if(is_set, name, "")
    }

    pub(crate) fn text(mut self, text: &str) -> Self {
        match self.children.last_mut() {
            Some(Node::Text(last)) => last.push_str(text),
            _ if text.is_empty() => {}
            _ => self.children.push(Node::Text(text.to_owned())),
        }
        self
    }

    pub(crate) fn child(self, child: Self) -> Self {
        self.shared(Rc::new(child))
    }

    pub(crate) fn maybe(self, child: Option<Self>) -> Self {
        child.into_iter().fold(self, Self::child)
    }

    pub(crate) fn shared(mut self, child: Rc<Self>) -> Self {
        self.children.push(Node::Element(child));
        self
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|it| it.0 == name);
        found.map(|it| it.1.as_str())
    }

    pub(crate) fn html(&self) -> String {
        let mut html = format!("<{}", self.tag);
        for (name, value) in &self.attributes {
            html += &format!(" {name}=\"{}\"", escaped(value));
        }
        match self.tag {
            "input" | "img" => html + ">",
            tag => format!("{html}>{}</{tag}>", self.inner_html()),
        }
    }

    pub(crate) fn inner_html(&self) -> String {
        let mut html = String::new();
        for child in &self.children {
            html += &match child {
                Node::Text(text) => escaped(text),
                Node::Element(element) => element.html(),
                Node::Drawing(svg) => svg.clone(),
            };
        }
        html
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let input = element("input", "")
            .attr("value", "\"><b>")
            .flag("hidden", true);
        let label = element("label", "field")
            .text("a<")
            .text("&b")
            .child(input)
            .text("");
        assert_eq!(label.children.len(), 2);
        assert_eq!(
            label.html(),
            r#"<label class="field">a&lt;&amp;b<input value="&quot;&gt;&lt;b&gt;" hidden=""></label>"#
        );
    }
}
