//! What each setting offers, in the settings dialog and for an embed.

use crate::{
    base::{
        look::board::{BoardColours, PIECE_SETS},
        preferences::Setting,
        score::scale::Scale,
        text::{self, notation::Notation},
    },
    browser::language,
    review::engine::effort::Effort,
};

/// Each value, with its name. A switch has none: it is `1` or `0`.
pub(crate) fn options(setting: Setting) -> Vec<(String, String)> {
    let mut options = Vec::new();
    let mut add = |key: &str, name: &str| options.push((key.to_owned(), name.to_owned()));
    match setting {
        Setting::Language => {
            add("", text::settings::browsers_language());
            language::all()
                .iter()
                .for_each(|(code, name)| add(code, name));
        }
        Setting::Theme => ["system", "light", "dark"]
            .into_iter()
            .for_each(|it| add(it, &text::settings::theme(it))),
        Setting::Notation => Notation::ALL.into_iter().for_each(|it| {
            add(
                it.key(),
                &text::settings::notation(it.write("Nf3"), it.key()),
            )
        }),
        Setting::Scale => Scale::ALL
            .into_iter()
            .for_each(|it| add(it.key(), it.name())),
        Setting::Effort => Effort::EVERYDAY
            .into_iter()
            .for_each(|it| add(it.key(), it.name())),
        Setting::Board => BoardColours::ALL
            .into_iter()
            .for_each(|it| add(it.key, &it.name())),
        Setting::Pieces => PIECE_SETS
            .into_iter()
            .for_each(|(key, name)| add(key, name)),
        Setting::Coordinates | Setting::Animation | Setting::Sounds => {}
    }
    options
}

/// Empty where it is the first option, or a switch that is off.
pub(crate) fn default_of(setting: Setting) -> &'static str {
    match setting {
        Setting::Scale => Scale::default().key(),
        Setting::Effort => Effort::default().key(),
        Setting::Coordinates | Setting::Animation => "1",
        _ => "",
    }
}
