//! The HTML that puts a page of the app into someone else's.

use super::Route;
use crate::base::chart::svg::escaped;
use crate::base::text;

/// The width that a plain frame is given at most, so that its fixed height keeps fitting.
const FRAME_WIDTH: u32 = 480;

/// What a frame needs, for hosts that insist on a sandbox.
const SANDBOX: &str = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox";

fn attribute(name: &str, value: &str) -> String {
    format!(" {name}=\"{}\"", escaped(value))
}

fn credit(route: &Route) -> String {
    escaped(&text::snippet::credit(route.tool.title()))
}

/// For feeds and blocked scripts. It also tells a copy of `embed.js` where the app is.
fn link(base: &str, route: &Route) -> String {
    let mut route = route.clone();
    // The full review would give a puzzle's answer away.
    if route.get("puzzle").is_some() {
        route.set("embed", "1");
    }
    let address = attribute("href", &format!("{base}{}", route.suffix()));
    format!("<a{address}>{}</a>", credit(&route))
}

/// `<blunder-scope>` and its script. `base` is the app's address, ending in a slash.
pub(crate) fn element(base: &str, route: &Route) -> String {
    // It stands in an attribute of its tool's name.
    let fragment = route
        .tool
        .key()
        .zip(Some(route.fragment.as_str()).filter(|it| !it.is_empty()));
    let attributes: String = route
        .pairs()
        .chain(fragment)
        .map(|(name, value)| attribute(name, value))
        .collect();
    let source = attribute("src", &format!("{base}embed.js"));
    let link = link(base, route);
    format!("<script{source} async></script>\n<blunder-scope{attributes}>{link}</blunder-scope>")
}

/// A plain frame, for hosts that allow no scripts.
pub(crate) fn frame(base: &str, route: &Route, height: u32) -> String {
    let source = attribute(
        "src",
        &format!("{base}{}", route.clone().with("embed", "1").suffix()),
    );
    // Other languages take more lines.
    let height = if matches!(route.text("lang"), "" | "en") {
        height
    } else {
        height * 6 / 5
    };
    let (title, link) = (credit(route), link(base, route));
    format!(
        "<iframe{source} title=\"{title}\" width=\"{FRAME_WIDTH}\" height=\"{height}\" \
         style=\"max-width:100%;border:0\" loading=\"lazy\" sandbox=\"{SANDBOX}\"></iframe>\n\
         <p>{link}</p>"
    )
}

/// Relative to the page.
pub(crate) const PLUGIN: &str = "blunderscope-wordpress.zip";

/// For that plugin. An address has no quotes or brackets.
pub(crate) fn shortcode(base: &str, route: &Route) -> String {
    format!("[blunderscope url=\"{base}{}\"]", route.suffix())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::route::Tool;

    #[test]
    fn values_stay_inside_their_attributes() {
        let route = Route::to(Tool::Impact).with("before", "\"><b>&");
        assert_eq!(
            element("https://a.example/", &route),
            "<script src=\"https://a.example/embed.js\" async></script>\n\
             <blunder-scope tool=\"impact\" before=\"&quot;&gt;&lt;b&gt;&amp;\">\
             <a href=\"https://a.example/?tool=impact&amp;before=%22%3E%3Cb%3E%26\">\
             Blunder impact, by Blunderscope</a></blunder-scope>"
        );
        let source = "<iframe src=\"https://a.example/?tool=impact&amp;before=%22%3E%3Cb%3E%26&amp;embed=1\" ";
        assert!(frame("https://a.example/", &route, 900).starts_with(source));
    }

    #[test]
    fn a_fragment_becomes_the_review_attribute() {
        let route = Route::parse("?tool=review&puzzle=7#abc");
        assert!(element("/", &route).contains("tool=\"review\" puzzle=\"7\" review=\"abc\">"));
    }

    #[test]
    fn a_puzzle_links_to_the_puzzle_and_not_to_its_answer() {
        let route = Route::parse("?tool=review&puzzle=7#abc");
        for snippet in [element("/", &route), frame("/", &route, 900)] {
            assert!(snippet.contains("<a href=\"/?tool=review&amp;puzzle=7&amp;embed=1#abc\">"));
        }
    }
}
