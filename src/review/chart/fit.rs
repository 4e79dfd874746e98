//! Fitting text into a width. Charts are laid out with no font at hand, so widths are those of
//! DejaVu Sans, the widest common system font, rounded up.

use crate::base::chart::surface::Font;

pub(super) fn width(text: &str, font: Font) -> f64 {
    let weight = if font.is_bold { 1.0 } else { 0.89 };
    text.chars().map(bold_ems).sum::<f64>() * font.size * weight
}

fn bold_ems(letter: char) -> f64 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | '’' | ':' | '·' => 0.38,
        'f' | 'r' | 't' | '(' | ')' | '-' | '–' => 0.5,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '…' => 1.11,
        'ж' | 'ш' | 'щ' | 'ю' | 'ф' | 'ы' | 'м' => 1.11,
        'Ж' | 'Ш' | 'Щ' | 'Ю' | 'Ф' | 'Ы' | 'М' | '\u{1100}'.. => 1.3,
        _ if letter.is_uppercase() => 0.85,
        _ => 0.7,
    }
}

/// The text, or as much of it as fits with an ellipsis.
pub(super) fn shortened(text: &str, font: Font, room: f64) -> String {
    if width(text, font) <= room {
        return text.to_owned();
    }
    let mut left = room - width("…", font);
    let fits = |letter: &char| {
        left -= width(letter.encode_utf8(&mut [0; 4]), font);
        left >= 0.0
    };
    let kept: String = text.chars().take_while(fits).collect();
    format!("{}…", kept.trim_end())
}

/// Breaks at spaces. A word that is too long for a line is shortened.
pub(super) fn lines(text: &str, font: Font, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), font) <= room => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(shortened(word, font, room)),
        }
    }
    lines
}
