//! Writes a Rust module for each Fluent file, with a function for each message.

use std::{collections::BTreeMap, error::Error, fmt::Write, fs};

use fluent_syntax::{ast::Entry, parser};

use crate::template::{Messages, Scope, Template, Usage};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The file whose messages any other may include.
const WORDS: &str = "words";

pub(crate) fn modules(folder: &str) -> Fallible<String> {
    let sources = read(folder)?;
    let mut files = BTreeMap::new();
    for (area, source) in &sources {
        let messages = parse(source).map_err(|error| format!("{area}.ftl: {error}"))?;
        files.insert(area.as_str(), messages);
    }

    let words = files.get(WORDS).ok_or("words.ftl is missing")?;
    let mut compiled = Vec::new();
    for (area, own) in &files {
        for (id, message) in own {
            let template = Template::of(message, Scope { own, words })
                .map_err(|error| format!("{area}.ftl: {id}: {error}"))?;
            compiled.push((area, id, message, template));
        }
    }

    let mut code = String::new();
    for file in compiled.chunk_by(|one, next| one.0 == next.0) {
        writeln!(code, "pub(crate) mod {} {{", identifier(file[0].0))?;
        for (_, id, message, template) in file {
            if compiled.iter().any(|(.., other)| other.includes(message)) {
                code += "#[allow(dead_code, reason = \"another message includes it\")]\n";
            }
            writeln!(code, "{}", function(id, template))?;
        }
        code += "}\n";
    }
    Ok(code)
}

/// Each Fluent file's name, without its ending, and its text.
fn read(folder: &str) -> Fallible<Vec<(String, String)>> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if let Some(area) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
            sources.push((area.to_owned(), fs::read_to_string(entry.path())?));
        }
    }
    Ok(sources)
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

fn function(id: &str, template: &Template) -> String {
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for (name, usage) in &template.variables {
        let name = identifier(name);
        let (bound, argument) = match usage {
            Usage::Key => ("Key", format!("super::Argument::Text({name}.key())")),
            Usage::Shown => ("Value", format!("{name}.argument()")),
            Usage::Number => ("Number", format!("{name}.argument()")),
        };
        parameters += &format!("{name}: impl super::{bound}, ");
        arguments += &format!("{argument}, ");
    }
    let code = format!("{:?}", template.code());
    let (result, body) = match (template.has_markup, arguments.is_empty()) {
        (true, _) => (
            "super::Rich",
            format!("super::rich({code}, &[{arguments}])"),
        ),
        (false, false) => ("String", format!("super::plain({code}, &[{arguments}])")),
        (false, true) => ("&'static str", code),
    };
    let name = identifier(id);
    format!("pub(crate) fn {name}({parameters}) -> {result} {{ {body} }}")
}

/// Raw, because `move` and `type` are natural names.
fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}
