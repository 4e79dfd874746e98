//! A made-up language for the tests: English in other letters, and longer.

use crate::{Language, template::Part};

const LONGER_BY: f64 = 0.4;
const SMALL: &str = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/// The file that holds signs and not words.
const LANGUAGE: &str = "language";

impl Language {
    pub fn pseudo_catalog(&self) -> Vec<String> {
        let templates = self.messages.iter().map(|((area, _), template)| {
            let mut template = template.clone();
            for part in &mut template.parts {
                if let (Part::Text(text), false) = (part, area == LANGUAGE) {
                    *text = disguised(text);
                }
            }
            template.code()
        });
        templates.collect()
    }
}

/// Each word grows, so that lines break as they would in a language of longer words.
pub(crate) fn disguised(text: &str) -> String {
    let (mut result, mut owed) = (String::new(), 0.5);
    for letter in text.chars() {
        let alphabet = if letter.is_uppercase() {
            CAPITAL
        } else {
            SMALL
        };
        let place = letter.to_digit(36).and_then(|it| it.checked_sub(10));
        let other = place.and_then(|it| alphabet.chars().nth(it as usize));
        result.push(other.unwrap_or(letter));
        owed += LONGER_BY;
        while other.is_some() && owed >= 1.0 {
            result.push('é');
            owed -= 1.0;
        }
    }
    result
}
