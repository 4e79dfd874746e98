//! The notes that Lichess's own analysis writes into a game. They are kept, but are not shown as
//! the author's: they would stand beside the review's verdict, and often against it.

use shakmaty::{Chess, san::SanPlus};

use super::ply::{Notes, Variation};

/// Each verdict, with the mark that goes with it where that is always the same.
const VERDICTS: [(&str, &[u8]); 6] = [
    ("Inaccuracy.", &[6]),
    ("Mistake.", &[2]),
    ("Blunder.", &[4]),
    ("Checkmate is now unavoidable.", &[6, 2, 4]),
    ("Lost forced checkmate sequence.", &[6, 2, 4]),
    ("Not the best checkmate sequence.", &[6]),
];

/// The marks and the better move of `(0.99 → 0.31) Inaccuracy. Ne5 was best.`
fn read(comment: &str) -> Option<(&'static [u8], SanPlus)> {
    let scores = comment.strip_prefix('(').and_then(|it| it.split_once(") "));
    let scores = scores.filter(|(scores, _)| scores.contains('→'));
    let sentences = scores.map_or(comment, |(_, rest)| rest);
    VERDICTS.iter().find_map(|&(verdict, marks)| {
        let advice = sentences.strip_prefix(verdict)?.trim_start();
        let older = || advice.strip_prefix("Best move was ")?.strip_suffix('.');
        let better = advice.strip_suffix(" was best.").or_else(older)?;
        Some((marks, better.parse().ok()?))
    })
}

pub(super) fn is_generated(comment: &str) -> bool {
    read(comment).is_some()
}

impl Notes {
    fn generated(&self) -> Option<(&'static [u8], SanPlus)> {
        self.comments.iter().find_map(|comment| read(comment))
    }

    /// The author's own comments, as one text.
    pub(crate) fn prose(&self) -> String {
        let own = self.comments.iter().filter(|it| !is_generated(it));
        own.map(String::as_str).collect::<Vec<_>>().join(" ")
    }

    /// The author's own marks.
    pub(crate) fn glyphs(&self) -> Vec<u8> {
        let generated = self.generated().map_or(&[][..], |(marks, _)| marks);
        let own = self.nags.iter().filter(|nag| !generated.contains(nag));
        own.copied().collect()
    }

    /// Which of the move's variations is the generated line, while nobody has written in it.
    /// `before` is the position that the move is played in.
    pub(crate) fn generated_variation(&self, before: &Chess) -> Option<usize> {
        let better = self.generated()?.1.san.to_move(before).ok()?;
        let is_it = |line: &Variation| line.first_move() == better && line.is_bare();
        self.variations.iter().position(is_it)
    }
}
