//! Keeping a move on one line. A browser breaks after an ellipsis or a hyphen, and no style
//! forbids just that. A word joiner would, but it would be copied and searched with the text.

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Run<'a> {
    Free(&'a str),
    Unbroken(&'a str),
}

/// Longer words are no moves, and may have to break to fit.
const LONGEST_MOVE: usize = 24;

pub(crate) fn runs(text: &str) -> Vec<Run<'_>> {
    let mut runs = Vec::new();
    let (mut free_from, mut at) = (0, 0);
    for word in text.split(' ') {
        if word.len() <= LONGEST_MOVE && (word.contains('…') || word.contains("O-O")) {
            runs.extend([Run::Free(&text[free_from..at]), Run::Unbroken(word)]);
            free_from = at + word.len();
        }
        at += word.len() + 1;
    }
    runs.push(Run::Free(&text[free_from..]));
    runs
}

#[cfg(test)]
mod tests {
    use super::{
        Run::{Free, Unbroken},
        runs,
    };

    #[test]
    fn blacks_numbered_moves_and_castling_are_unbroken() {
        assert_eq!(
            runs("After 2…Qxd5 3.Nc3 O-O-O, all is well."),
            [
                Free("After "),
                Unbroken("2…Qxd5"),
                Free(" 3.Nc3 "),
                Unbroken("O-O-O,"),
                Free(" all is well.")
            ]
        );
        assert_eq!(runs("9…b5"), [Free(""), Unbroken("9…b5"), Free("")]);
    }
}
