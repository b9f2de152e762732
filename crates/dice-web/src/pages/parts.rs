//! What a table's page is made from, and the parts that its lobby and its game share.

use dice_core::{Hint, Seat};
use maud::{Markup, html};

use super::dice;
use super::field::Entry;
use crate::room::{SeatView, View};

/// All that a table's page is made from.
pub(crate) struct TablePage<'a> {
    pub(crate) view: View<'a>,
    /// Lets the script drop a page that was overtaken on its way.
    pub(crate) version: u64,
    pub(crate) reach: &'a Reach,
    pub(crate) usual_name: &'a str,
    pub(crate) reply: Option<Reply>,
}

/// Who can open an invitation, and the start of its address.
pub(crate) enum Reach {
    Network(String),
    ThisComputer(String),
}

/// The answer to a form, for the one who sent it.
pub(crate) enum Reply {
    Hint(Hint),
    Denied(String),
    BadName(Entry),
}

/// Where a hint or a denial appears.
pub(super) fn reply(page: &TablePage<'_>) -> Markup {
    html! {
        @match &page.reply {
            Some(Reply::Hint(hint)) => p #hint .notice role="status" data-reply { (hint.reason) }
            Some(Reply::Denied(why)) => p #denied .notice.bad role="alert" data-reply { (why) }
            Some(Reply::BadName(_)) | None => {}
        }
    }
}

/// A form that acts on the table as it stands now, for `seat` if there is one.
pub(super) fn form(view: &View<'_>, seat: Option<Seat>, content: Markup) -> Markup {
    html! {
        form method="post" action=(view.code.path()) {
            input type="hidden" name="at" value=(view.moment);
            @if let Some(seat) = seat { input type="hidden" name="seat" value=(seat.index() + 1); }
            (content)
        }
    }
}

/// A player's badge and name, and what they are at this table.
pub(super) fn who(view: &View<'_>, place: &SeatView) -> Markup {
    let is_shared = view.own_seats().nth(1).is_some();
    let role = match place {
        SeatView { level: Some(_), .. } => Some("bot"),
        SeatView { is_own: true, .. } if is_shared => Some("here"),
        SeatView { is_own: true, .. } => Some("you"),
        SeatView { is_host: true, .. } => Some("host"),
        _ => None,
    };
    let initial = place.name.chars().take(1).flat_map(char::to_uppercase);
    html! {
        span.badge.(dice::colour_of(place.seat)) aria-hidden="true" { (initial.collect::<String>()) }
        span.who { bdi { (place.name) } @if let Some(role) = role { " " small { (role) } } }
    }
}
