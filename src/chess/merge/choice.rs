//! The two ways that copies are joined: one value is chosen, or two lists are united.

use std::cmp::Ordering;

/// Whether `other` takes the place of `own`. A value that `includes` the other wins; then
/// `precedence` decides, and last the higher `rank`, which must tell any two values apart.
pub(super) fn is_replaced<T: ?Sized, R: Ord>(
    own: &T,
    other: &T,
    precedence: Ordering,
    includes: impl Fn(&T, &T) -> bool,
    rank: impl Fn(&T) -> R,
) -> bool {
    let loses = || precedence.then_with(|| rank(own).cmp(&rank(other))).is_lt();
    !includes(own, other) && (includes(other, own) || loses())
}

/// Adds the items that none of `own` includes, each in place of those that it includes.
pub(super) fn unite<T: Clone + PartialEq>(
    own: &mut Vec<T>,
    others: &[T],
    includes: impl Fn(&T, &T) -> bool,
) {
    if own == others {
        return;
    }
    for other in others {
        if !own.iter().any(|it| includes(it, other)) {
            let place = own.iter().position(|it| includes(other, it));
            own.retain(|it| !includes(other, it));
            own.insert(place.unwrap_or(own.len()), other.clone());
        }
    }
}

/// The longer text is the greater.
pub(super) fn by_text(a: &str, b: &str) -> Ordering {
    (a.len(), a).cmp(&(b.len(), b))
}
