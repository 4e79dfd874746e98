//! The paths that a source file names, in `use` items, in expressions and inside macros alike.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names from the crate's root down: `chess/pgn/mod.rs` is `["chess", "pgn"]`.
pub type Module = Vec<String>;

#[derive(Default)]
pub struct Imports {
    /// Each path as written, after the module in which it stands.
    pub paths: Vec<(Module, Vec<String>)>,
    /// Those declared under `#[cfg(test)]`. Nothing in them is listed.
    pub test_modules: Vec<Module>,
}

impl Imports {
    pub fn of(module: &[String], source: &str) -> Self {
        let mut imports = Self::default();
        imports.read(module, source.parse().expect("Rust source"));
        imports
    }

    fn read(&mut self, module: &[String], stream: TokenStream) {
        use TokenTree::{Group, Ident, Punct};

        let tokens: Vec<_> = stream.into_iter().collect();
        let (mut rest, mut is_test) = (&tokens[..], false);
        loop {
            rest = match rest {
                [] => return,
                [Punct(hash), Group(attribute), rest @ ..]
                    if hash.as_char() == '#' && attribute.to_string() == "[cfg (test)]" =>
                {
                    is_test = true;
                    rest
                }
                // `pub(in crate::ui)` imports nothing.
                [Ident(word), Group(scope), rest @ ..]
                    if word == "pub" && scope.delimiter() == Delimiter::Parenthesis =>
                {
                    rest
                }
                [Ident(word), rest @ ..] if word == "pub" => rest,
                [Ident(word), Ident(name), body, rest @ ..] if word == "mod" => {
                    let inner = [module, &[name.to_string()]].concat();
                    if std::mem::take(&mut is_test) {
                        self.test_modules.push(inner);
                    } else if let Group(body) = body {
                        self.read(&inner, body.stream());
                    }
                    rest
                }
                [Ident(word), rest @ ..] if word == "use" => {
                    let (paths, rest) = read_tree(rest);
                    if !std::mem::take(&mut is_test) {
                        self.add(module, paths);
                    }
                    rest
                }
                [Ident(_), ..] => {
                    is_test = false;
                    let (mut paths, rest) = read_tree(rest);
                    // A name alone is a variable, a type or a keyword.
                    paths.retain(|path| path.len() > 1);
                    self.add(module, paths);
                    rest
                }
                [Group(group), rest @ ..] => {
                    self.read(module, group.stream());
                    rest
                }
                [_, rest @ ..] => rest,
            }
        }
    }

    fn add(&mut self, module: &[String], paths: Vec<Vec<String>>) {
        let placed = paths.into_iter().map(|path| (module.to_vec(), path));
        self.paths.extend(placed);
    }
}

/// Reads `a::b` or `a::{b, c::{d, e}}`, and gives its paths and the tokens after it.
fn read_tree(tokens: &[TokenTree]) -> (Vec<Vec<String>>, &[TokenTree]) {
    let is =
        |token: &TokenTree, sign| matches!(token, TokenTree::Punct(it) if it.as_char() == sign);
    match tokens {
        [TokenTree::Ident(name), first, second, rest @ ..] if is(first, ':') && is(second, ':') => {
            let (mut paths, rest) = read_tree(rest);
            for path in &mut paths {
                path.insert(0, name.to_string());
            }
            (paths, rest)
        }
        [TokenTree::Ident(name), rest @ ..] => (vec![vec![name.to_string()]], rest),
        [TokenTree::Group(list), rest @ ..] if list.delimiter() == Delimiter::Brace => {
            let list: Vec<_> = list.stream().into_iter().collect();
            let trees = list.split(|token| is(token, ','));
            let paths = trees.filter(|tree| !tree.is_empty());
            (paths.flat_map(|tree| read_tree(tree).0).collect(), rest)
        }
        // A glob, or the `<` of generic arguments.
        _ => (vec![vec!["*".to_owned()]], tokens),
    }
}
