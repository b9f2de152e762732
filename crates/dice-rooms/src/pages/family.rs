//! Picking one of a family of moves, such as a bid.

use dice_core::{Choice, Die, Face, words};
use maud::{Markup, html};

use super::dice;
use super::field::{Entry, Field, Kind};

/// With more quantities than this to choose from, the number is typed.
const MOST_CHIPS: u32 = 100;

/// A face and a quantity. The quantity starts at the least that suits every face, so
/// the smallest raise takes two taps and any other three. Some may be `picked` already.
pub(super) fn fields(choice: &Choice, picked: Option<(u32, Face)>) -> Markup {
    let ranges = || choice.ranges.iter();
    let least = ranges().map(|range| range.min).min().unwrap_or(1);
    let usual = ranges().map(|range| range.min).max().unwrap_or(1);
    let usual = picked.map_or(usual, |(quantity, _)| quantity);
    let only_face = Some(&choice.ranges).filter(|it| it.len() == 1).map(|it| it[0].face);
    let usual_face = picked.map(|(_, face)| face).or(only_face);
    let most = ranges().map(|range| range.max).max().unwrap_or(1);
    html! {
        input type="hidden" name="do" value="move";
        input type="hidden" name="family" value=(choice.text);
        fieldset.faces {
            legend.unseen { "Which face?" }
            div {
                @for face in Face::ALL {
                    @let range = ranges().find(|range| range.face == face);
                    label {
                        input type="radio" name="face" value=(face) aria-label=(face.plural())
                            data-one=(words::number(face.pips())) data-many=(face.plural())
                            disabled[range.is_none()] checked[usual_face == Some(face)] data-pick={ "face-" (face) }
                            data-min=[range.map(|it| it.min)];
                        (dice::die(Die::new(face)))
                    }
                }
            }
        }
        @if most.saturating_sub(least) < MOST_CHIPS {
            fieldset.quantities {
                legend.unseen { "How many?" }
                div {
                    @for quantity in least..=most {
                        label.preselected[quantity == usual] {
                            input type="radio" name="quantity" value=(quantity) checked[quantity == usual]
                                data-pick={ "quantity-" (quantity) };
                            span { (quantity) }
                        }
                    }
                }
            }
        } @else {
            @let (label, entry) = (format!("How many? ({least} to {most})"), Entry::valid(&usual.to_string()));
            (Field { name: "quantity", label: &label, kind: Kind::Number, entry: &entry }.with(html! {}))
        }
    }
}
