//! Compiles a Fluent message to the compact template that `src/base/text/template.rs` fills in.

#[path = "../src/base/text/codes.rs"]
mod codes;

use std::{collections::BTreeMap, ptr};

use codes::{BODY, END, SELECT, STYLE, TAGS, VALUE, VARIANT};
use fluent_syntax::{
    ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    unicode::unescape_unicode_to_string,
};

/// One file's messages, by id.
pub(crate) type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Where an included message is looked for: in its own file, then among the shared words.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) own: &'a Messages<'a>,
    pub(crate) words: &'a Messages<'a>,
}

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with a variable. Of several, the last in this list decides its type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Usage {
    Key,
    Shown,
    Number,
}

enum Part<'a> {
    Code(String),
    Variable(&'a str),
}

#[derive(Default)]
pub(crate) struct Template<'a> {
    /// In alphabetical order, which is the order of the arguments.
    pub(crate) variables: BTreeMap<&'a str, Usage>,
    pub(crate) has_markup: bool,
    included: Vec<&'a Pattern<&'a str>>,
    /// The messages being compiled, outermost first.
    open: Vec<&'a Pattern<&'a str>>,
    parts: Vec<Part<'a>>,
}

impl<'a> Template<'a> {
    pub(crate) fn of(message: &'a Pattern<&'a str>, scope: Scope<'a>) -> Result<Self, String> {
        let mut template = Self::default();
        template.pattern(message, scope)?;
        Ok(template)
    }

    pub(crate) fn includes(&self, message: &Pattern<&str>) -> bool {
        self.included.iter().any(|&other| ptr::eq(other, message))
    }

    pub(crate) fn code(&self) -> String {
        let code = |part: &Part<'_>| match part {
            Part::Code(code) => code.clone(),
            Part::Variable(name) => index(self.variables.range(..*name).count()).into(),
        };
        self.parts.iter().map(code).collect()
    }

    fn include(&mut self, id: &str, mut scope: Scope<'a>) -> Result<(), String> {
        if !scope.own.contains_key(id) {
            scope.own = scope.words;
        }
        let message = scope.own.get(id);
        let message = message.ok_or_else(|| format!("there is no message {id}"))?;
        if self.open.iter().any(|&other| ptr::eq(other, message)) {
            return Err(format!("{id} includes itself"));
        }
        self.included.push(message);
        self.open.push(message);
        self.pattern(message, scope)?;
        self.open.pop();
        Ok(())
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>, scope: Scope<'a>) -> Result<(), String> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text(value),
                PatternElement::Placeable { expression } => self.placeable(expression, scope)?,
            }
        }
        Ok(())
    }

    /// A line break in the file is a space, so that long messages can be wrapped.
    fn text(&mut self, text: &str) {
        let mut code = text.replace('\n', " ");
        for (number, tag) in (1..).zip(TAGS) {
            code = code.replace(&format!("<{tag}>"), &format!("{STYLE}{}", index(number)));
            code = code.replace(&format!("</{tag}>"), &format!("{STYLE}{}", index(0)));
        }
        self.has_markup |= code.contains(STYLE);
        self.push(code);
    }

    fn placeable(
        &mut self,
        expression: &Expression<&'a str>,
        scope: Scope<'a>,
    ) -> Result<(), String> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => {
                self.push(unescape_unicode_to_string(value));
            }
            Expression::Inline(VariableReference { id }) => {
                self.variable(VALUE, id.name, Usage::Shown);
            }
            Expression::Inline(MessageReference {
                id,
                attribute: None,
            }) => self.include(id.name, scope)?,
            Expression::Select {
                selector: VariableReference { id },
                variants,
            } => self.select(id.name, variants, scope)?,
            _ => {
                return Err("only variables, strings, messages and selectors are supported".into());
            }
        }
        Ok(())
    }

    /// The default variant goes last, without its key.
    fn select(
        &mut self,
        name: &'a str,
        variants: &[Variant<&'a str>],
        scope: Scope<'a>,
    ) -> Result<(), String> {
        let numeric = |variant: &Variant<&str>| match variant.key {
            VariantKey::Identifier { name } => PLURAL_CATEGORIES.contains(&name),
            VariantKey::NumberLiteral { .. } => true,
        };
        let usage = match variants.iter().all(numeric) {
            true => Usage::Number,
            false => Usage::Key,
        };
        self.variable(SELECT, name, usage);

        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| variant.default);
        for variant in variants {
            let key = match variant.key {
                _ if variant.default => "",
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key
                }
            };
            self.push(format!("{VARIANT}{key}{BODY}"));
            self.pattern(&variant.value, scope)?;
        }
        self.push(END);
        Ok(())
    }

    fn variable(&mut self, code: char, name: &'a str, usage: Usage) {
        let known = self.variables.entry(name).or_insert(usage);
        *known = usage.max(*known);
        self.push(code);
        self.parts.push(Part::Variable(name));
    }

    fn push(&mut self, code: impl Into<String>) {
        self.parts.push(Part::Code(code.into()));
    }
}

fn index(number: usize) -> char {
    char::from(b'0' + number as u8)
}
