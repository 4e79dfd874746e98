//! The address, as a typed value.

mod percent;
pub(crate) mod snippet;
mod tool;

pub(crate) use self::tool::Tool;

/// The parameters of the manifest's share target, whose address cannot name a tool.
pub(crate) const SHARED: [&str; 2] = ["shared-text", "shared-url"];

/// The parameters that say how any page is shown.
pub(crate) const LOOK: [&str; 10] = [
    "theme",
    "lang",
    "notation",
    "accent",
    "background",
    "board",
    "pieces",
    "coordinates",
    "animation",
    "sounds",
];

/// A tool, its parameters as they were written, and the fragment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    pub(crate) tool: Tool,
    params: Vec<(String, String)>,
    /// Without its `#`.
    pub(crate) fragment: String,
}

impl Route {
    pub(crate) fn to(tool: Tool) -> Self {
        Self {
            tool,
            ..Self::default()
        }
    }

    /// Reads what follows the path of a whole or a relative address.
    pub(crate) fn parse(address: &str) -> Self {
        let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
        let query = address.split_once('?').map_or("", |(_, query)| query);
        let mut route = Self::default().with_query(query);
        let is_shared = SHARED.iter().any(|name| route.get(name).is_some());
        let unnamed = if is_shared { Tool::Library } else { Tool::Home };
        route.tool = route.get("tool").map_or(unnamed, Tool::from_key);
        route.fragment = fragment.to_owned();
        route.without("tool")
    }

    /// As [`Self::parse`], and a language's own page, such as `es.html`, stands for its `lang`.
    pub(crate) fn of_page(address: &str) -> Self {
        let mut route = Self::parse(address);
        let path = address.split(['?', '#']).next().unwrap_or_default();
        let code = path.trim_end_matches(".html").rsplit_once('/');
        if let (Some((_, code)), None) = (code.filter(|it| it.1.len() == 2), route.get("lang")) {
            route.set("lang", code);
        }
        route
    }

    /// Sets each parameter of `a=1&b=2`.
    pub(crate) fn with_query(mut self, query: &str) -> Self {
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            self.set(&percent::decode(name), &percent::decode(value));
        }
        self
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.params()
            .find(|(key, _)| *key == name)
            .map(|(_, value)| value)
    }

    /// A missing parameter reads as an empty one.
    pub(crate) fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub(crate) fn params(&self) -> impl Iterator<Item = (&str, &str)> {
        self.params
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        match self.params.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.params.push((name.to_owned(), value.to_owned())),
        }
    }

    pub(crate) fn with(mut self, name: &str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    /// Sets those that have a value.
    pub(crate) fn with_given(
        mut self,
        params: impl IntoIterator<Item = (&'static str, Option<String>)>,
    ) -> Self {
        for (name, value) in params {
            value.inspect(|value| self.set(name, value));
        }
        self
    }

    pub(crate) fn with_fragment(mut self, fragment: &str) -> Self {
        fragment.clone_into(&mut self.fragment);
        self
    }

    pub(crate) fn without(mut self, name: &str) -> Self {
        self.params.retain(|(key, _)| key != name);
        self
    }

    /// Takes over from `current` how the app is shown, unless this route says so itself.
    pub(crate) fn shown_like(mut self, current: &Self) -> Self {
        for name in LOOK.into_iter().chain(["embed"]) {
            if let (None, Some(value)) = (self.get(name), current.get(name)) {
                self.set(name, value);
            }
        }
        self
    }

    /// For the whole app, in which a blog's colours have no place.
    pub(crate) fn in_full(self) -> Self {
        self.without("embed")
            .without("background")
            .without("accent")
    }

    pub(crate) fn is_embed(&self) -> bool {
        self.get("embed") == Some("1")
    }

    /// Whether it carries a review that someone has shared.
    pub(crate) fn is_shared_review(&self) -> bool {
        self.tool == Tool::Review && !self.fragment.is_empty()
    }

    /// Whether it carries a set to solve, which has a binary of its own.
    pub(crate) fn is_homework_link(&self) -> bool {
        self.tool == Tool::Homework && !self.fragment.is_empty()
    }

    /// The parameters, with `tool` first.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let tool = self.tool.key().map(|key| ("tool", key));
        tool.into_iter().chain(self.params())
    }

    /// What follows the path: `?tool=impact&before=2`, or nothing for the home page.
    pub(crate) fn suffix(&self) -> String {
        let mut suffix = String::new();
        for (name, value) in self.pairs() {
            suffix.push(if suffix.is_empty() { '?' } else { '&' });
            percent::encode(name, &mut suffix);
            suffix.push('=');
            percent::encode(value, &mut suffix);
        }
        if !self.fragment.is_empty() {
            suffix.push('#');
            suffix.push_str(&self.fragment);
        }
        suffix
    }

    /// Relative to the page, for a link.
    pub(crate) fn href(&self) -> String {
        format!("./{}", self.suffix())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn reads_tool_parameters_and_fragment() {
        let route = Route::parse("https://a.example/b/?after=%23-3&tool=impact&fen=8/8+w&x#abc");
        assert_eq!(route.tool, Tool::Impact);
        assert_eq!(route.get("after"), Some("#-3"));
        assert_eq!(route.get("fen"), Some("8/8 w"));
        assert_eq!(route.get("x"), Some(""));
        assert_eq!(route.fragment, "abc");
    }

    #[test]
    fn an_unknown_tool_is_the_home_page() {
        assert_eq!(Route::parse("?tool=nonsense").href(), "./");
    }

    #[test]
    fn a_tool_is_read_in_any_case() {
        assert_eq!(Route::parse("?tool=Impact").tool, Tool::Impact);
        assert_eq!(Route::parse("?tool=+REVIEW+").tool, Tool::Review);
    }

    #[test]
    fn broken_escapes_stay_text() {
        let route = Route::parse("?a=100%&b=%zz&c=%ff&d=%+1");
        let values: Vec<_> = route.params().map(|(_, value)| value).collect();
        assert_eq!(values, ["100%", "%zz", "\u{fffd}", "% 1"]);
    }

    #[test]
    fn a_link_keeps_the_theme() {
        let link = Route::to(Tool::Review).shown_like(&Route::parse("?theme=dark&before=2"));
        assert_eq!(link.href(), "./?tool=review&theme=dark");
    }

    #[test]
    fn a_link_keeps_the_language_of_a_drawn_page() {
        let link = |here| {
            Route::to(Tool::Review)
                .shown_like(&Route::of_page(here))
                .href()
        };
        assert_eq!(
            link("/a/es.html?board=green"),
            "./?tool=review&lang=es&board=green"
        );
        assert_eq!(link("/a/de"), "./?tool=review&lang=de");
        assert_eq!(link("/a/index.html#/es.html"), "./?tool=review");
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_value_survives_the_address(value in any::<String>()) {
            let route = Route::to(Tool::Classify).with("before", &value);
            prop_assert_eq!(Route::parse(&route.href()), route);
        }

        #[test]
        fn reading_what_was_written_changes_nothing(address in "[?&=%#+a-f0-9é]{0,30}") {
            let route = Route::parse(&address);
            prop_assert_eq!(Route::parse(&route.href()), route);
        }
    }
}
