//! The time that a review still needs, judged by its pace so far.

use crate::base::text;

/// Before this much of either, an estimate would be mostly noise.
const MIN_SHARE: f64 = 0.03;
const MIN_SECONDS: f64 = 0.3;

/// `from` and `to` are the fractions of the work that were done `seconds` ago and now.
pub(crate) fn seconds_left(from: f64, to: f64, seconds: f64) -> Option<f64> {
    let done = to - from;
    (done >= MIN_SHARE && seconds >= MIN_SECONDS).then(|| seconds * (1.0 - to) / done)
}

/// Rounded up, and more coarsely the longer it is, so that it does not flicker.
pub(crate) fn time_left(seconds: f64) -> String {
    let up_to = |step: f64| (seconds / step).ceil().max(1.0) as u32;
    match seconds {
        ..=15.0 => text::effort::seconds_left(up_to(1.0)),
        ..=90.0 => text::effort::seconds_left(up_to(5.0) * 5),
        _ => text::effort::minutes_left(up_to(60.0)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_review_is_judged_by_its_new_work_alone() {
        assert_eq!(seconds_left(0.5, 0.75, 2.0), Some(2.0));
        assert_eq!(seconds_left(0.5, 0.5, 2.0), None);
    }

    #[test]
    fn rounds_up() {
        let shown = [0.0, 2.1, 16.0, 91.0].map(time_left);
        assert_eq!(shown, ["1 s left", "3 s left", "20 s left", "2 min left"]);
    }
}
