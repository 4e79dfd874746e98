//! Compiles a Fluent message to the compact template that `src/base/text/template.rs` fills in.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    unicode::unescape_unicode_to_string,
};

use crate::{
    Name, WORDS,
    codes::{BODY, END, SELECT, STYLE, TAGS, VALUE, VARIANT},
};

/// One file's messages, by id.
pub(crate) type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Where an included message is looked for: in its own file, then among the shared words.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) area: &'a str,
    pub(crate) own: &'a Messages<'a>,
    pub(crate) words: &'a Messages<'a>,
}

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with a variable. Of several, the last in this list decides its type.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Usage {
    #[default]
    Key,
    Shown,
    Number,
}

#[derive(Clone, Default)]
pub(crate) struct Variable {
    pub(crate) usage: Usage,
    pub(crate) is_shown: bool,
    /// The names that it is selected by.
    pub(crate) keys: BTreeSet<String>,
    /// For each selector on its plural form, the forms that it names.
    pub(crate) plurals: Vec<BTreeSet<String>>,
}

#[derive(Clone)]
pub(crate) enum Part {
    Text(String),
    Code(String),
    Variable(String),
}

#[derive(Clone, Default)]
pub(crate) struct Template {
    /// In alphabetical order, which is the order of the arguments.
    pub(crate) variables: BTreeMap<String, Variable>,
    pub(crate) tags: BTreeSet<&'static str>,
    pub(crate) included: BTreeSet<Name>,
    pub(crate) parts: Vec<Part>,
    /// The messages being included, outermost first.
    open: Vec<Name>,
}

impl Template {
    pub(crate) fn of(message: &Pattern<&str>, scope: Scope) -> Result<Self, String> {
        let mut template = Self::default();
        template.pattern(message, scope)?;
        Ok(template)
    }

    pub(crate) fn code(&self) -> String {
        let code = |part: &Part| match part {
            Part::Text(code) | Part::Code(code) => code.clone(),
            Part::Variable(name) => {
                index(self.variables.keys().filter(|it| *it < name).count()).into()
            }
        };
        self.parts.iter().map(code).collect()
    }

    fn include(&mut self, id: &str, mut scope: Scope) -> Result<(), String> {
        if !scope.own.contains_key(id) {
            (scope.area, scope.own) = (WORDS, scope.words);
        }
        let message = scope.own.get(id);
        let message = message.ok_or_else(|| format!("there is no message {id}"))?;
        let name = (scope.area.to_owned(), id.to_owned());
        if self.open.contains(&name) {
            return Err(format!("{id} includes itself"));
        }
        self.included.insert(name.clone());
        self.open.push(name);
        self.pattern(message, scope)?;
        self.open.pop();
        Ok(())
    }

    fn pattern(&mut self, pattern: &Pattern<&str>, scope: Scope) -> Result<(), String> {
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
            self.tags
                .extend(code.contains(&format!("<{tag}>")).then_some(tag));
            code = code.replace(&format!("<{tag}>"), &format!("{STYLE}{}", index(number)));
            code = code.replace(&format!("</{tag}>"), &format!("{STYLE}{}", index(0)));
        }
        self.parts.push(Part::Text(code));
    }

    fn placeable(&mut self, expression: &Expression<&str>, scope: Scope) -> Result<(), String> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => {
                self.push(unescape_unicode_to_string(value));
            }
            Expression::Inline(VariableReference { id }) => {
                self.variable(VALUE, id.name, Usage::Shown).is_shown = true;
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
        name: &str,
        variants: &[Variant<&str>],
        scope: Scope,
    ) -> Result<(), String> {
        let numeric = |variant: &Variant<&str>| match variant.key {
            VariantKey::Identifier { name } => PLURAL_CATEGORIES.contains(&name),
            VariantKey::NumberLiteral { .. } => true,
        };
        let usage = match variants.iter().all(numeric) {
            true => Usage::Number,
            false => Usage::Key,
        };
        let variable = self.variable(SELECT, name, usage);
        let names = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } if name != "other" => Some(name.to_owned()),
            _ => None,
        });
        match (usage, BTreeSet::from_iter(names)) {
            (Usage::Key, names) => variable.keys.extend(names),
            (_, names) if names.is_empty() => {}
            (_, names) => variable.plurals.push(names),
        }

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

    fn variable(&mut self, code: char, name: &str, usage: Usage) -> &mut Variable {
        self.push(code);
        self.parts.push(Part::Variable(name.to_owned()));
        let known = self.variables.entry(name.to_owned()).or_default();
        known.usage = usage.max(known.usage);
        known
    }

    fn push(&mut self, code: impl Into<String>) {
        self.parts.push(Part::Code(code.into()));
    }
}

fn index(number: usize) -> char {
    char::from(b'0' + number as u8)
}
