//! Holds a language against English.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{
    Language,
    template::{Template, Usage, Variable},
};

/// Enough to meet every form that a count of games or moves takes.
const COUNTS: u32 = 200;

/// CLDR's name for the form that `number` takes: `one`, `few`, `many`, `other`.
pub fn plural_category(code: &str, number: f64) -> Option<String> {
    let language: LanguageIdentifier = code.parse().ok()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    Some(format!("{:?}", rules.select(number).ok()?).to_lowercase())
}

pub(crate) fn faults(language: &Language, english: &Language) -> Vec<String> {
    let code = &language.code;
    let forms: BTreeSet<_> = (0..COUNTS)
        .filter_map(|it| plural_category(code, it.into()))
        .collect();
    let mut faults = Vec::new();
    for name in BTreeSet::from_iter(english.messages.keys().chain(language.messages.keys())) {
        let found = match (language.messages.get(name), english.messages.get(name)) {
            (None, _) => vec!["is missing".to_owned()],
            (Some(_), None) if language.includes(name) => Vec::new(),
            (Some(_), None) => vec!["is not used".to_owned()],
            (Some(own), Some(original)) => differences(own, original, english, &forms),
        };
        faults.extend(
            found
                .iter()
                .map(|it| format!("{code}/{}.ftl: {} {it}", name.0, name.1)),
        );
    }
    faults
}

fn differences(
    own: &Template,
    original: &Template,
    english: &Language,
    forms: &BTreeSet<String>,
) -> Vec<String> {
    let mut faults = Vec::new();
    if own.tags != original.tags {
        faults.push(format!(
            "has the tags {:?}, not {:?}",
            own.tags, original.tags
        ));
    }
    for name in BTreeSet::from_iter(own.variables.keys().chain(original.variables.keys())) {
        let is_key = |key: &str| {
            let mut alike = english
                .messages
                .values()
                .filter_map(|it| it.variables.get(name));
            alike.any(|it| it.keys.contains(key))
        };
        let fault = match (own.variables.get(name), original.variables.get(name)) {
            (None, _) => Some("lacks it".to_owned()),
            (_, None) => Some("is not given it".to_owned()),
            (Some(own), Some(original)) => misuse(own, original, &is_key, forms),
        };
        faults.extend(fault.map(|it| format!("(${name}) {it}")));
    }
    faults
}

fn misuse(
    own: &Variable,
    original: &Variable,
    is_key: &dyn Fn(&str) -> bool,
    forms: &BTreeSet<String>,
) -> Option<String> {
    if original.usage == Usage::Key && own.usage != Usage::Key {
        return Some("must only select on it, by name".to_owned());
    }
    if original.is_shown && !own.is_shown {
        return Some("does not show it".to_owned());
    }
    if let Some(key) = original.keys.difference(&own.keys).next() {
        return Some(format!("has no [{key}]"));
    }
    if let Some(key) = own
        .keys
        .iter()
        .find(|it| original.keys.is_empty() || !is_key(it))
    {
        return Some(format!("is never [{key}]"));
    }
    // The default variant may stand for one form.
    let lacking = own
        .plurals
        .iter()
        .map(|named| Vec::from_iter(forms.difference(named)));
    let lacking = lacking.into_iter().find(|it| it.len() > 1)?;
    Some(format!("has one variant for the forms {lacking:?}"))
}
