//! Fills in a compiled template. One interpreter serves every message, which keeps downloads small.

use std::{fmt, mem, str::Chars};

use super::{
    catalog::translated,
    codes::{BODY, END, SELECT, STYLE, TAGS, VALUE, VARIANT},
    value::Argument,
};

/// A message with links or emphasis. Only its template can mark text, never a value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rich(pub(crate) Vec<Span>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    /// `a`, `strong`, `em`, `code` or `kbd`.
    pub(crate) tag: Option<&'static str>,
    pub(crate) text: String,
}

impl Rich {
    pub(crate) fn has_link(&self) -> bool {
        self.0.iter().any(|span| span.tag == Some("a"))
    }
}

impl From<String> for Rich {
    fn from(text: String) -> Self {
        Self(vec![Span { tag: None, text }])
    }
}

/// The words alone.
impl fmt::Display for Rich {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

pub(super) fn plain(numbered: &'static str, arguments: &[Argument<'_>]) -> String {
    fill(translated(numbered), arguments, &mut |_, _| {})
}

pub(super) fn rich(numbered: &'static str, arguments: &[Argument<'_>]) -> Rich {
    let (mut spans, mut tag) = (Vec::new(), None);
    let text = fill(translated(numbered), arguments, &mut |text, style| {
        let text = mem::take(text);
        spans.push(Span { tag, text });
        tag = TAGS.get(style.wrapping_sub(1)).copied();
    });
    spans.push(Span { tag, text });
    spans.retain(|span| !span.text.is_empty());
    Rich(spans)
}

/// `restyle` is given the text so far, wherever the style changes.
fn fill(
    template: &str,
    arguments: &[Argument<'_>],
    restyle: &mut dyn FnMut(&mut String, usize),
) -> String {
    let mut text = String::new();
    let mut rest = template.chars();
    while let Some(code) = rest.next() {
        match code {
            VALUE => {
                if let Some(argument) = arguments.get(index(&mut rest)) {
                    argument.write(&mut text);
                }
            }
            SELECT => {
                let argument = arguments.get(index(&mut rest));
                while skip_variant(&mut rest) == VARIANT {
                    let key: String = rest.by_ref().take_while(|&code| code != BODY).collect();
                    if key.is_empty() || argument.is_some_and(|argument| argument.selects(&key)) {
                        break;
                    }
                }
            }
            // The chosen variant is over.
            VARIANT => while skip_variant(&mut rest) == VARIANT {},
            END => {}
            STYLE => restyle(&mut text, index(&mut rest)),
            _ => text.push(code),
        }
    }
    text
}

fn index(rest: &mut Chars<'_>) -> usize {
    let code = rest.next().unwrap_or_default();
    (code as usize).wrapping_sub('0' as usize)
}

/// Moves past this selector's next `VARIANT` or its `END`, and says which it was.
fn skip_variant(rest: &mut Chars<'_>) -> char {
    let mut depth = 0;
    for code in rest {
        match code {
            VARIANT | END if depth == 0 => return code,
            SELECT => depth += 1,
            END => depth -= 1,
            _ => {}
        }
    }
    END
}
