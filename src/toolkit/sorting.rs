//! One sort for everything.
//!
//! The standard sort is compiled again for each type and each key, and those copies were a twentieth
//! of the web page. Here it only ever sorts places, and so is compiled once.

use std::cmp::Ordering;

/// Equal items keep their order. Each key is worked out once.
pub(crate) fn sort_by_key<T, Key: Ord>(items: &mut Vec<T>, key_of: impl FnMut(&T) -> Key) {
    let keys = Vec::from_iter(items.iter().map(key_of));
    let order = sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    for place in order {
        items.extend(unsorted[place].take());
    }
}

/// In order, and each once.
pub(crate) fn distinct<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    sort_by_key(&mut items, T::clone);
    items.dedup();
    items
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&a, &b| compare(a, b));
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::Random;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut random = Random::new(1);
        for count in 0..200 {
            let mut ours = Vec::from_iter((0..count).map(|place| (random.below(9), place)));
            let mut standard = ours.clone();
            sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
