//! Stable sorting. The standard sort is compiled anew for each use, at 2 KB of download every time,
//! so this has it sort indices, once for all.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for Vec<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = in_order(self.len(), &|one, other| compare(&self[one], &self[other]));
        let mut items: Vec<_> = self.drain(..).map(Some).collect();
        self.extend(order.into_iter().filter_map(|at| items[at].take()));
    }
}

#[inline(never)]
fn in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<_> = (0..count).collect();
    indices.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    indices
}

#[cfg(test)]
#[test]
fn equal_items_keep_their_order() {
    let mut items = vec![(2, 'b'), (1, 'z'), (2, 'a'), (1, 'c')];
    items.order_by_key(|it| it.0);
    assert_eq!(items, [(1, 'z'), (1, 'c'), (2, 'b'), (2, 'a')]);
}
