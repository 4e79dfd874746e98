//! The app on this device: ready offline, installing, and updating.

use crate::{
    base::{
        markup::{Element, element},
        text,
    },
    browser::{install::InstallMethod, offline::Readiness},
    ui::widgets::action::Action,
};

pub(super) const STEPS: &str = "install-steps";

#[derive(Clone, Copy, Default)]
pub(super) struct DeviceStatus {
    pub(super) readiness: Readiness,
    pub(super) has_update: bool,
    pub(super) install: Option<InstallMethod>,
}

impl DeviceStatus {
    /// In the header's own space, so that an offer neither covers nor moves anything.
    pub(super) fn draw(self) -> Element {
        let status = match (self.has_update, self.readiness) {
            (true, _) => text::shell::update_ready(),
            (false, Readiness::Ready) => text::shell::ready_offline(),
            (false, Readiness::Interrupted) => text::shell::offline_interrupted(),
            (false, Readiness::NotYet) => "",
        };
        let settings = text::settings::title();
        element("div", "device")
            .child(element("p", "").attr("role", "status").text(status))
            .child(
                Action::Update
                    .button("button primary", text::shell::update())
                    .flag("hidden", !self.has_update),
            )
            .child(
                Action::Install
                    .button("button", text::shell::install())
                    .flag("hidden", self.install.is_none()),
            )
            .child(
                Action::Settings
                    .button("button settings-button", "")
                    .attr("aria-label", settings)
                    .attr("title", settings),
            )
            .maybe((self.install == Some(InstallMethod::Ios)).then(ios_steps))
    }
}

pub(super) fn dialog(id: &str, title: &str, content: Element) -> Element {
    let head = element("div", "dialog-head")
        .child(element("h2", "").text(title))
        .child(Action::CloseDialog.button("button", text::shell::close_dialog()));
    element("dialog", "dialog")
        .attr("id", id)
        .attr("aria-label", title)
        .child(head)
        .child(content)
}

fn ios_steps() -> Element {
    let mut steps = element("ol", "");
    for step in [
        text::shell::ios_share(),
        text::shell::ios_add(),
        text::shell::ios_open(),
    ] {
        steps = steps.child(element("li", "").text(step));
    }
    dialog(STEPS, text::shell::install_on_ios(), steps)
}
