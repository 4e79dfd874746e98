//! The one owner of the address. The address bar only follows it, or tells it of a move.

use super::{page::Page, platform::host::Host, watched::Watched};

pub(crate) struct Address {
    host: &'static dyn Host,
    pub(crate) page: Watched<Page>,
}

impl Address {
    pub(super) fn new(host: &'static dyn Host, page: Page) -> Self {
        let page = Watched::new(page);
        Self { host, page }
    }

    /// The same page with other parameters, without filling the history.
    pub(crate) fn replace(&self, page: Page) {
        if *self.page.read() != page {
            self.host.replace_address(&page.route());
            self.page.replace(page);
        }
    }

    /// The app may arrive there before this returns, so no state may be borrowed across it.
    pub(crate) fn go_to(&self, page: &Page) {
        self.host.push_address(&page.route());
    }
}
