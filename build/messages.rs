//! Writes a Rust module for each Fluent file, with a function for each message.

use std::{collections::BTreeMap, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};

use crate::template::{Messages, Template, Usage};

type Fallible<T> = Result<T, Box<dyn Error>>;

pub(crate) fn modules(folder: &str) -> Fallible<String> {
    let mut modules = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "ftl") {
            let code = module(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            modules.insert(path, code);
        }
    }
    Ok(modules.into_values().collect())
}

fn module(path: &Path) -> Fallible<String> {
    let source = fs::read_to_string(path)?;
    let mut templates = Vec::new();
    let messages = parse(&source)?;
    for id in messages.keys() {
        let template = Template::of(id, &messages).map_err(|error| format!("{id}: {error}"))?;
        templates.push((id, template));
    }

    let area = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut code = format!("pub(crate) mod {} {{\n", identifier(&area));
    for (id, template) in &templates {
        if templates.iter().any(|(_, other)| other.includes(id)) {
            code += "#[allow(dead_code, reason = \"another message includes it\")]\n";
        }
        writeln!(code, "{}", function(id, template))?;
    }
    Ok(code + "}\n")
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
