//! What a table's page is made from, and the parts that its lobby, game and panels share.

use std::time::Duration;

use dice_core::{Hint, Seat};
use maud::{Markup, html};

use super::field::Entry;
use super::panel::Panel;
use super::{dice, names};
use crate::room::{SeatView, View};

/// All that a table's page is made from.
pub(crate) struct TablePage<'a> {
    pub(crate) view: View<'a>,
    /// Lets the script drop a page that was overtaken on its way.
    pub(crate) version: u64,
    pub(crate) reach: &'a Reach,
    pub(crate) usual_name: &'a str,
    pub(crate) panel: Option<Panel>,
    pub(crate) reply: Option<Reply>,
}

/// Who can open an invitation, and the start of its address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Other devices can, at this scheme and host.
    Network(String),
    /// Only browsers on the server's own computer can.
    ThisComputer(String),
    /// Nobody can, as there is no server.
    Nowhere,
}

/// The answer to a form, for the one who sent it.
pub(crate) enum Reply {
    Hint {
        hint: Hint,
        seat: Seat,
    },
    /// The tutor's doubts about a move, which was not made.
    Tutor {
        warning: String,
        seat: Seat,
        typed: String,
    },
    Denied(String),
    /// The name that was typed, and what is wrong with it.
    BadName {
        typed: String,
        why: String,
    },
}

/// What a field for a name holds: the name that was just refused, or else `usual`.
pub(super) fn name_entry(page: &TablePage<'_>, usual: &str) -> Entry {
    match &page.reply {
        Some(Reply::BadName { typed, why }) => Entry::new(typed, Some(why)),
        _ => Entry::valid(usual),
    }
}

/// The fields that tie a form to the table as it stands now, and to `seat` if there is one.
pub(super) fn moment_fields(view: &View<'_>, seat: Option<Seat>) -> Markup {
    html! {
        input type="hidden" name="at" value=(view.moment);
        @if let Some(seat) = seat { input type="hidden" name="seat" value=(seat.index() + 1); }
    }
}

/// A form that acts on the table.
pub(super) fn form(view: &View<'_>, seat: Option<Seat>, content: Markup) -> Markup {
    html! { form method="post" action=(view.path()) { (moment_fields(view, seat)) (content) } }
}

/// A form whose only control is a button, of this class, that does `action`.
pub(super) fn button(view: &View<'_>, class: &str, action: &str, label: &str) -> Markup {
    form(view, None, html! { button class=(class) name="do" value=(action) { (label) } })
}

/// The address of one of the table's panels.
pub(super) fn link(view: &View<'_>, panel: &Panel) -> String {
    format!("{}{panel}", view.path())
}

/// A wait in minutes and seconds. The script counts it down, and renews the page at its end.
pub(super) fn countdown(left: Duration) -> Markup {
    let seconds = left.as_millis().div_ceil(1000);
    html! { span data-seconds=(seconds) { (format!("{}:{:02}", seconds / 60, seconds % 60)) } }
}

/// A player's badge and name, and what they are at this table.
pub(super) fn who(view: &View<'_>, place: &SeatView) -> Markup {
    let role = match place {
        SeatView { is_away: true, .. } => Some("away"),
        SeatView { is_computer: true, .. } => Some("bot"),
        SeatView { is_own: true, .. } if view.is_shared() => {
            view.seats.iter().any(|other| !other.is_own && !other.is_computer).then_some("here")
        }
        SeatView { is_own: true, .. } => Some("you"),
        SeatView { is_host: true, .. } => Some("host"),
        _ => None,
    };
    let initial = place.name.chars().take(1).flat_map(char::to_uppercase);
    html! {
        span.badge.(dice::colour_of(place.colour)) aria-hidden="true" { (initial.collect::<String>()) }
        span.who {
            (names::shortened(&place.name, view.seats.iter().map(|other| other.name.as_str())))
            @if let Some(role) = role { " " small.bot[place.is_computer] { (role) } }
        }
    }
}
