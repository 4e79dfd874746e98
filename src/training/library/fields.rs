//! A stored JSON object. A reader takes the fields that it knows, and the rest are written back
//! as they were, so that a release never drops what another has added.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// Each name, with its value as JSON text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fields(BTreeMap<String, String>);

impl Fields {
    pub(super) fn read(json: &str) -> Option<Self> {
        let raw: BTreeMap<String, &RawValue> = serde_json::from_str(json).ok()?;
        let owned = |(name, value): (_, &RawValue)| (name, value.get().to_owned());
        Some(Self(raw.into_iter().map(owned).collect()))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// `None` if it is missing or of another type.
    pub(super) fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.get(name)?).ok()
    }

    /// As [`Self::get`], and the field is no longer among the rest.
    pub(super) fn take<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        serde_json::from_str(&self.0.remove(name)?).ok()
    }

    pub(super) fn set(&mut self, name: &str, value: &impl Serialize) {
        let json = serde_json::to_string(value).unwrap_or_default();
        self.0.insert(name.to_owned(), json);
    }

    /// Their meaning is not known here, so of two values the same one stands in either order.
    pub(super) fn merge(&mut self, other: Self) {
        for (name, value) in other.0 {
            let known = self.0.entry(name).or_default();
            *known = value.max(std::mem::take(known));
        }
    }

    pub(super) fn write(&self) -> String {
        let field = |(name, value)| {
            let name = serde_json::to_string::<String>(name).unwrap_or_default();
            format!("{name}:{value}")
        };
        let fields: Vec<_> = self.0.iter().map(field).collect();
        format!("{{{}}}", fields.join(","))
    }
}
