//! A whole theme from any background and accent, with all its text readable.

use super::Look;
use crate::base::{
    chart::surface::Paint,
    score::label::{Label, Rgb},
};

const WHITE: Rgb = Rgb::hex(0xffffff);
const BLACK: Rgb = Rgb::hex(0x000000);
/// The dark theme's own.
const DARK_SURFACE: Rgb = Rgb::hex(0x1e2228);

/// WCAG's least contrasts, for text and for a control's outline.
const TEXT: f64 = 4.6;
const OUTLINE: f64 = 3.0;
/// A background must allow this much, since charts draw their notes in faded text.
const BODY_TEXT: f64 = 10.0;
/// The share of a colour in the ground that it tints.
const TINT: f64 = 0.1;

impl Look {
    pub(super) fn palette(self) -> Vec<(&'static str, Option<Rgb>)> {
        let (ink, paper, own) = if self.is_dark {
            (WHITE, BLACK, DARK_SURFACE)
        } else {
            (BLACK, WHITE, WHITE)
        };
        let surface = self
            .background
            .unwrap_or(own)
            .readable_on(ink, BODY_TEXT, paper);
        let shade = |share| surface.mixed(ink, share);
        // No tinted ground is nearer to the text than this one.
        let readable = |colour: Rgb| colour.readable_on(shade(TINT), TEXT, ink);
        let accent = readable(self.accent.unwrap_or(Paint::ACCENT.colour));
        let danger = readable(Label::Blunder.style().colour);
        let has_background = self.background.is_some();
        let has_accent = has_background || self.accent.is_some();
        let mut properties = Vec::new();
        for (name, colour, is_changed) in [
            ("--accent", accent, has_accent),
            ("--on-accent", surface, has_accent),
            ("--accent-soft", surface.mixed(accent, TINT), has_accent),
            ("--page", surface, has_background),
            ("--surface", surface, has_background),
            ("--sunken", shade(0.05), has_background),
            ("--line", shade(0.14), has_background),
            (
                "--control-line",
                shade(0.4).readable_on(surface, OUTLINE, ink),
                has_background,
            ),
            (
                "--text",
                shade(0.88).readable_on(surface, BODY_TEXT, ink),
                has_background,
            ),
            ("--muted", readable(shade(0.62)), has_background),
            ("--danger", danger, has_background),
            ("--danger-soft", surface.mixed(danger, TINT), has_background),
        ] {
            properties.push((name, is_changed.then_some(colour)));
        }
        properties
    }
}
