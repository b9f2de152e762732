//! The answer to a form, for the one who sent it: a hint, the tutor's warning, or a refusal.

use dice_core::{Choice, Face, Hand, Hint, Seat, words};
use maud::{Markup, html};

use super::parts::{Reply, TablePage, form};
use super::picker::Picker;

/// Where a reply appears. In the lobby, a bad name is told beside its field instead.
pub(super) fn reply(page: &TablePage<'_>) -> Markup {
    // Advice gives a hand away, and may have been asked for before the dice were covered. So what
    // decides is the view that this very page is made from.
    let looking = page.view.game.as_ref().and_then(|game| game.looking);
    html! {
        div #reply {
            @match &page.reply {
                Some(Reply::Hint { hint: advice, seat }) if looking == Some(*seat) => (hint(page, advice)),
                Some(Reply::Hint { .. }) => (refusal(page, "A hint is shown only beside its player's dice.")),
                Some(Reply::Tutor { warning, seat, typed }) => {
                    @let untold = "The tutor says why only beside your dice.";
                    (tutor(page, if looking == Some(*seat) { warning } else { untold }, *seat, typed))
                }
                Some(Reply::BadName { .. }) if page.view.game.is_none() => {}
                Some(Reply::Denied(why) | Reply::BadName { why, .. }) => (refusal(page, why)),
                None => {}
            }
        }
    }
}

fn hint(page: &TablePage<'_>, hint: &Hint) -> Markup {
    html! {
        div #hint .notice role="status" data-reply data-secret {
            (close(page))
            @if hint.details.is_empty() {
                (hint.reason)
            } @else {
                details {
                    summary { (hint.reason) " " span.more { "More" } }
                    @for detail in &hint.details { p { (detail) } }
                }
            }
        }
    }
}

fn tutor(page: &TablePage<'_>, warning: &str, seat: Seat, typed: &str) -> Markup {
    let warned = Warned::of(page);
    let anyway = html! {
        input type="hidden" name="do" value="move";
        input type="hidden" name="again" value="on";
        button name="move" value=(typed) data-move {
            "Play it anyway" span.what { ": " (warned.as_ref().map_or(typed, |it| &it.label)) }
        }
    };
    html! {
        div #tutor .notice role="alert" data-reply data-secret data-picks=[warned.and_then(|it| it.picks(page))] {
            (close(page))
            p { b { "Think again? " } (warning) }
            (form(&page.view, Some(seat), anyway))
        }
    }
}

fn refusal(page: &TablePage<'_>, why: &str) -> Markup {
    html! { div #denied .notice.bad role="alert" data-reply { (close(page)) (why) } }
}

fn close(page: &TablePage<'_>) -> Markup {
    html! { a.close href=(page.view.path()) aria-label="Close" {} }
}

/// The move that the tutor has warned of. Its page comes with that move picked, and the warning goes
/// once anything else is, so "Play it anyway" always plays what the screen shows.
pub(super) struct Warned {
    label: String,
    pub(super) kept: Option<Hand>,
    pub(super) member: Option<(u32, Face)>,
}

impl Warned {
    pub(super) fn of(page: &TablePage<'_>) -> Option<Self> {
        let Some(Reply::Tutor { seat, typed, .. }) = &page.reply else { return None };
        let turn = page.view.game.as_ref()?.turns.iter().find(|turn| turn.seat == *seat)?;
        turn.choices.iter().find_map(|choice| Self::among(choice, typed))
    }

    fn among(choice: &Choice, typed: &str) -> Option<Self> {
        let rest = typed.strip_prefix(&choice.text)?;
        let mut warned = Self { label: choice.label.clone(), kept: choice.dice, member: None };
        if choice.is_family() {
            let (quantity, face) = rest.trim().split_once(' ')?;
            let (quantity, face): (u32, Face) = (quantity.parse().ok()?, face.parse().ok()?);
            let faces =
                if quantity == 1 { words::number(face.pips()) } else { face.plural().into() };
            warned.label = format!("{} {quantity} {faces}", choice.label);
            warned.member = Some((quantity, face));
        } else if !rest.is_empty() {
            let next = choice.then.iter().find(|next| choice.and(next) == typed)?;
            warned.label = format!("{} · {}", choice.label, next.label);
        }
        Some(warned)
    }

    /// The `data-pick` of each box that is ticked for the move, if it is made by picking.
    fn picks(&self, page: &TablePage<'_>) -> Option<String> {
        if let Some((quantity, face)) = self.member {
            return Some(format!("quantity-{quantity} face-{face}"));
        }
        let picker = Picker::of(page).filter(|_| self.kept.is_some())?;
        Some(picker.ticked().map(|index| format!("die-{index}")).collect::<Vec<_>>().join(" "))
    }
}
