//! Names in little room.

use maud::{Markup, html};

/// Names that share fewer letters than this can be told apart however they are cut.
const ALIKE: usize = 3;

/// There is room everywhere for so many letters.
const ALWAYS_WHOLE: usize = 8;

/// A name that may be cut short. If another starts alike, the shared start gives way first.
pub(super) fn shortened<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> Markup {
    let (start, rest) = name.split_at(shared_start(name, others));
    html! {
        @if start.is_empty() {
            bdi { (name) }
        } @else {
            bdi.alike { span { (start) } span { (rest) } }
        }
    }
}

/// How many bytes at the start of `name` don't tell it from every other.
fn shared_start<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> usize {
    let shared = |other: &str| name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let letters = others.filter(|&other| other != name).map(shared).max().unwrap_or_default();
    if letters < ALIKE || name.chars().count() <= ALWAYS_WHOLE {
        return 0;
    }
    // A name that is all the start of another is known by its end. An accent stays with its letter.
    let starts = name.char_indices().take(letters + 1).filter(|(_, it)| it.is_alphanumeric());
    starts.last().map_or(0, |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::shared_start;

    #[test]
    fn a_name_is_split_where_it_differs_from_the_one_most_like_it() {
        let names = [
            "Maximiliana Fox",
            "Maximiliana Fry",
            "Maximilian",
            "Max",
            "Mia",
            "Åsa-Maj Li",
            "Åsa-Maj Mi",
        ];
        let rest = |name: &'static str| &name[shared_start(name, names.into_iter())..];
        assert_eq!(names.map(rest), ["ox", "ry", "n", "Max", "Mia", "Li", "Mi"]);
    }
}
