//! What the buttons of the shell and the calculators do. One listener hears them all.

use crate::base::markup::{Element, element};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Example,
    Reset,
    FlipSign,
    Fewer,
    More,
    UseSum,
    Estimate,
    Carry,
    FromPosition,
    CopyLink,
    CopyResult,
    SaveImage,
    Embed,
    OpenGame,
    LastGame,
    Update,
    Install,
    CloseDialog,
    Reload,
    Settings,
}

impl Action {
    const ALL: [Self; 20] = [
        Self::Example,
        Self::Reset,
        Self::FlipSign,
        Self::Fewer,
        Self::More,
        Self::UseSum,
        Self::Estimate,
        Self::Carry,
        Self::FromPosition,
        Self::CopyLink,
        Self::CopyResult,
        Self::SaveImage,
        Self::Embed,
        Self::OpenGame,
        Self::LastGame,
        Self::Update,
        Self::Install,
        Self::CloseDialog,
        Self::Reload,
        Self::Settings,
    ];

    pub(crate) fn on(self, element: Element) -> Element {
        element.attr("data-action", &(self as u32).to_string())
    }

    pub(crate) fn button(self, class: &str, name: &str) -> Element {
        self.on(element("button", class).attr("type", "button"))
            .text(name)
    }

    /// What `target`, or the button that it is in, does, and to which field or example.
    pub(crate) fn of(target: &web_sys::Element) -> Option<(Self, String)> {
        let button = target.closest("[data-action]").ok()??;
        let index: u32 = button.get_attribute("data-action")?.parse().ok()?;
        let action = Self::ALL.into_iter().find(|&it| it as u32 == index)?;
        Some((
            action,
            button.get_attribute("data-subject").unwrap_or_default(),
        ))
    }
}
