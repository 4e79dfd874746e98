//! What surrounds every page: the header, the heavy pages' place and the footer.

use super::device::DeviceStatus;
use crate::{
    base::{
        markup::{Element, element},
        route::{Route, Tool},
        text,
    },
    browser::{boot::HEAVY_ROOT, language},
    ui::widgets::action::Action,
};

pub(super) const ROOT: &str = "app";

/// Of the heavy binary.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Download {
    NotAsked,
    Running,
    Failed,
    Done,
}

fn link(href: &str, name: &str) -> Element {
    element("a", "").attr("href", href).text(name)
}

pub(super) fn frame(
    route: &Route,
    page: Element,
    download: Download,
    device: DeviceStatus,
) -> Element {
    let is_embed = route.is_embed();
    let main = element("main", "")
        .attr("tabindex", "-1")
        // The page around an embed has a main landmark too.
        .attr_if(
            is_embed,
            "aria-label",
            &text::shell::embed_landmark(route.tool.title()),
        )
        .child(page)
        .child(heavy_slot(route, download));
    let root = element("div", if is_embed { "embed" } else { "app" }).attr("id", ROOT);
    if is_embed {
        return root.child(main);
    }
    let links = element("p", "")
        .child(link("blog-example.html", text::shell::blog_example()))
        .text(" · ")
        .child(link("licenses.txt", text::shell::licences()));
    let footer = element("footer", "colophon")
        .child(element("p", "").text(text::shell::privacy()))
        .child(links)
        .child(languages());
    root.child(header(route).child(device.draw()))
        .child(main)
        .child(footer)
}

/// To each language's drawn page.
fn languages() -> Element {
    let mut links = element("p", "languages");
    for (code, name) in language::all() {
        let href = if code == "en" {
            "./?lang=en".to_owned()
        } else {
            format!("{code}.html")
        };
        links = links.child(
            link(&href, &name)
                .attr("lang", &code)
                .attr("hreflang", &code),
        );
    }
    links
}

fn header(route: &Route) -> Element {
    let section = route.tool.section();
    let mut menu = element("nav", "").attr("aria-label", text::shell::menu());
    for to in Tool::MENU {
        menu = menu.child(link(&Route::to(to).href(), to.menu_name()).attr_if(
            to == section,
            "aria-current",
            "page",
        ));
    }
    let icon = element("img", "")
        .attr("src", "icons/icon.svg")
        .attr("alt", "")
        // Or an embed, which drops the drawn page, would fetch it.
        .attr("loading", "lazy")
        .attr("width", "28")
        .attr("height", "28");
    let brand = element("a", "brand")
        .attr("href", "./")
        .child(icon)
        .text("Blunderscope");
    element("header", "masthead").child(brand).child(menu)
}

/// The heavy pages stay in it under a calculator, so Back finds them as they were.
fn heavy_slot(route: &Route, download: Download) -> Element {
    let notice = match download {
        Download::NotAsked | Download::Done => element("div", ""),
        Download::Running => element("p", "splash")
            .attr("role", "status")
            .text(text::shell::loading()),
        // Browsers remember a module that failed, so only a reload tries it again.
        Download::Failed => element("div", "splash")
            .child(
                element("p", "")
                    .attr("role", "alert")
                    .text(text::shell::not_downloaded()),
            )
            .child(Action::Reload.button("button", text::shell::try_again())),
    };
    element("div", "")
        .flag("hidden", !route.tool.is_heavy())
        .child(notice)
        .child(element("div", "").attr("id", HEAVY_ROOT))
}
