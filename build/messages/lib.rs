//! Compiles Fluent files: English to Rust functions, and every other language to a catalog.

mod check;
#[path = "../../src/base/text/codes.rs"]
mod codes;
mod functions;
mod pseudo;
mod template;

#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, error::Error, fs};

use fluent_syntax::{ast::Entry, parser};

pub use self::check::plural_category;
use self::template::{Messages, Scope, Template};

/// It has a folder for each language, named by its code.
pub const FOLDER: &str = "src/base/text";
pub const ENGLISH: &str = "en";

/// The file whose messages any other may include.
const WORDS: &str = "words";
/// The file whose messages stand in the HTML, and not in a binary.
const PAGE: &str = "page";

type Fallible<T> = Result<T, Box<dyn Error>>;

/// A message's file, without its ending, and its id.
type Name = (String, String);

pub struct Language {
    code: String,
    messages: BTreeMap<Name, Template>,
}

/// Of every language, in order.
pub fn codes() -> Fallible<Vec<String>> {
    let mut codes = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        if entry.path().join(WORDS).with_extension("ftl").exists() {
            codes.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    codes.sort();
    Ok(codes)
}

impl Language {
    pub fn read(code: &str) -> Fallible<Self> {
        let mut sources = Vec::new();
        for entry in fs::read_dir(format!("{FOLDER}/{code}"))? {
            let entry = entry?;
            if let Some(area) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
                sources.push((area.to_owned(), fs::read_to_string(entry.path())?));
            }
        }
        Self::compile(code, &sources)
    }

    fn compile(code: &str, sources: &[(String, String)]) -> Fallible<Self> {
        let mut files = BTreeMap::new();
        for (area, source) in sources {
            let parsed = parse(source).map_err(|error| format!("{code}/{area}.ftl: {error}"))?;
            files.insert(area.as_str(), parsed);
        }
        let words = files.get(WORDS).ok_or("words.ftl is missing")?;
        let mut messages = BTreeMap::new();
        for (&area, own) in &files {
            for (&id, message) in own {
                let template = Template::of(message, Scope { area, own, words })
                    .map_err(|error| format!("{code}/{area}.ftl: {id}: {error}"))?;
                messages.insert((area.to_owned(), id.to_owned()), template);
            }
        }
        Ok(Self {
            code: code.to_owned(),
            messages,
        })
    }

    fn includes(&self, name: &Name) -> bool {
        self.messages.values().any(|it| it.included.contains(name))
    }

    /// Each template as a binary holds it: after a character that gives its place in a catalog.
    pub fn numbered(&self) -> Vec<String> {
        let numbers = codes::FIRST_NUMBER..;
        let numbered = numbers.zip(self.messages.values());
        numbered
            .map(|(number, it)| format!("{number}{}", it.code()))
            .collect()
    }

    /// Its templates, in the order of English. The error lists every fault.
    pub fn catalog(&self, english: &Self) -> Fallible<Vec<String>> {
        let faults = check::faults(self, english);
        if !faults.is_empty() {
            return Err(faults.join("\n").into());
        }
        Ok(english
            .messages
            .keys()
            .map(|name| self.messages[name].code())
            .collect())
    }

    /// The texts of `page.ftl`, by id.
    pub fn page(&self) -> BTreeMap<&str, String> {
        let messages = self.messages.iter().filter(|((area, _), _)| area == PAGE);
        messages
            .map(|((_, id), it)| (id.as_str(), it.code()))
            .collect()
    }
}

fn parse(source: &str) -> Fallible<Messages<'_>> {
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("line {line}: {}", errors[0].kind)
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            return Err("terms are not supported: include a message instead".into());
        };
        let id = message.id.name;
        let pattern = message.value.filter(|_| message.attributes.is_empty());
        let pattern = pattern.ok_or_else(|| format!("{id}: attributes are not supported"))?;
        if messages.insert(id, pattern).is_some() {
            return Err(format!("{id} is defined twice").into());
        }
    }
    Ok(messages)
}
