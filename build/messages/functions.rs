//! Writes a Rust module for each Fluent file, with a function for each message.

use crate::{
    Language, PAGE,
    template::{Template, Usage},
};

impl Language {
    /// A module for each file whose name `is_wanted`, but for the page's own.
    pub fn functions(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let all: Vec<_> = self.messages.iter().zip(self.numbered()).collect();
        let mut code = String::new();
        for file in all.chunk_by(|((one, _), _), ((next, _), _)| one.0 == next.0) {
            let (((area, _), _), _) = file[0];
            if area == PAGE || !is_wanted(area) {
                continue;
            }
            code += &format!("pub(crate) mod {} {{\n", identifier(area));
            for ((name, template), numbered) in file {
                if self.includes(name) {
                    code += "#[allow(dead_code, reason = \"another message includes it\")]\n";
                }
                code += &function(&name.1, template, numbered);
            }
            code += "}\n";
        }
        code
    }
}

fn function(id: &str, template: &Template, numbered: &str) -> String {
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for (name, variable) in &template.variables {
        let name = identifier(name);
        let (bound, argument) = match variable.usage {
            Usage::Key => ("Key", format!("super::Argument::Text({name}.key())")),
            Usage::Shown => ("Value", format!("{name}.argument()")),
            Usage::Number => ("Number", format!("{name}.argument()")),
        };
        parameters += &format!("{name}: impl super::{bound}, ");
        arguments += &format!("{argument}, ");
    }
    let code = format!("\"{}\"", numbered.escape_default());
    let (result, body) = match (template.tags.is_empty(), arguments.is_empty()) {
        (false, _) => (
            "super::Rich",
            format!("super::rich({code}, &[{arguments}])"),
        ),
        (true, false) => ("String", format!("super::plain({code}, &[{arguments}])")),
        (true, true) => ("&'static str", format!("super::translated({code})")),
    };
    let name = identifier(id);
    format!("pub(crate) fn {name}({parameters}) -> {result} {{ {body} }}\n")
}

/// Raw, because `move` and `type` are natural names.
fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}
