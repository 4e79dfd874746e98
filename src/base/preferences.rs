//! What the user has chosen in the settings dialog. `src/js/boot.js` reads it too.

use super::route::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Theme,
    Notation,
    Scale,
    Effort,
    Board,
    Pieces,
    Coordinates,
    Animation,
    Sounds,
}

impl Setting {
    pub(crate) const ALL: [Self; 10] = [
        Self::Language,
        Self::Notation,
        Self::Theme,
        Self::Board,
        Self::Pieces,
        Self::Scale,
        Self::Effort,
        Self::Coordinates,
        Self::Animation,
        Self::Sounds,
    ];

    /// Also the parameter that outranks it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Language => "lang",
            Self::Theme => "theme",
            Self::Notation => "notation",
            Self::Scale => "scale",
            Self::Effort => "effort",
            Self::Board => "board",
            Self::Pieces => "pieces",
            Self::Coordinates => "coordinates",
            Self::Animation => "animation",
            Self::Sounds => "sounds",
        }
    }

    /// Whether the binaries read it only as they start.
    pub(crate) fn needs_reload(self) -> bool {
        matches!(
            self,
            Self::Language | Self::Notation | Self::Scale | Self::Effort
        )
    }
}

/// Version 1: the choices as an address's parameters, `lang=es&board=green`. Unknown ones are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences(Route);

impl Preferences {
    pub(crate) fn read(text: &str) -> Self {
        Self(Route::default().with_query(text))
    }

    pub(crate) fn write(&self) -> String {
        self.0.suffix().trim_start_matches('?').to_owned()
    }

    /// Empty where nothing was chosen.
    pub(crate) fn get(&self, setting: Setting) -> &str {
        self.0.text(setting.key())
    }

    pub(crate) fn set(&mut self, setting: Setting, value: &str) {
        self.0.set(setting.key(), value);
    }

    /// Takes from `other` what has not been chosen here.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (name, value) in other.0.params() {
            if self.0.get(name).is_none() {
                self.0.set(name, value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_whole_and_a_choice_made_here_stands() {
        let frozen = include_str!("../../tests/fixtures/preferences-v1.txt");
        let mut own = Preferences::read("board=grey&later=1");
        own.merge(&Preferences::read(frozen));
        assert_eq!(
            Setting::ALL.map(|it| own.get(it)).join(" "),
            "de figurines dark grey celtic chesscom quick 0 0 1"
        );
        assert!(own.write().starts_with("board=grey&later=1&lang=de"));
        assert_eq!(Preferences::read(frozen).write(), frozen);
    }
}
