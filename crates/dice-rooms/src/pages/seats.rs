//! The panels for getting a seat back, giving one up, asking for one, or correcting a name.

use maud::{Markup, html};

use super::field::{Field, Kind};
use super::panel::Panel;
use super::parts::{Reach, TablePage, button, countdown, form, link, name_entry, who};
use super::questions::settled;
use crate::room::{PersonView, View};

pub(super) fn seats(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    html! {
        @if view.turn().is_some() && view.seats.iter().any(|place| place.hand_over_in.is_some()) {
            (leavers(view))
        }
        @if view.is_host && view.turn().is_some() {
            section { ol.roster { li {
                span.who { "Had enough?" }
                a #stop-game .button.slight href=(link(view, &Panel::StopGame)) { "Stop the game" }
            } } }
        }
        (claims(page))
        (names(view))
        @if view.may_ask_to_host {
            section {
                h2 { "Has the host left?" }
                (ask_to_host(view))
            }
        }
        @if view.may_leave() && view.is_host {
            section { a #leave .button.slight href=(link(view, &Panel::Leave)) { "Leave the table" } }
        }
    }
}

fn leavers(view: &View<'_>) -> Markup {
    html! {
        section #leavers {
            h2 { "Has someone left?" }
            p.quiet {
                "The computer can play for them until they are back."
                @if !view.is_host { " You may replace a player whose turn has lasted too long." }
            }
            ol.roster { @for place in &view.seats { @if let Some(wait) = place.hand_over_in {
                li {
                    (who(view, place))
                    @if wait.is_zero() {
                        a.button.slight href=(link(view, &Panel::HandOver(place.name.clone())))
                            aria-label={ "Let the computer play for " (place.name) } { "Replace" }
                    } @else {
                        span.quiet { "You may in " (countdown(wait)) }
                    }
                }
            } } }
        }
    }
}

fn claims(page: &TablePage<'_>) -> Markup {
    let view = &page.view;
    let others = || view.people.iter().filter(|it| !it.is_computer && (!it.is_own || it.is_away));
    if matches!(page.reach, Reach::Nowhere) && others().next().is_none() {
        return html! {};
    }
    html! {
        section #claims {
            h2 { "Lost your seat?" }
            p.quiet {
                @if others().next().is_some() {
                    "Say who you are, and someone at the table can let you in on this device."
                } @else {
                    "Whoever does can open this table in any browser, and ask for it here."
                }
            }
            div.choices { @for place in others() {
                (claim(view, place.name, html! { "I'm " bdi { (place.name) } }))
            } }
        }
    }
}

pub(super) fn claim(view: &View<'_>, name: &str, label: Markup) -> Markup {
    let fields = html! {
        input type="hidden" name="do" value="claim";
        button name="name" value=(name) { (label) }
    };
    form(view, None, fields)
}

fn may_rename(view: &View<'_>, person: &PersonView<'_>) -> bool {
    (view.is_host || person.is_own) && !person.is_computer && !person.is_playing
}

fn names(view: &View<'_>) -> Markup {
    let people: Vec<_> = view.people.iter().filter(|person| may_rename(view, person)).collect();
    html! {
        @if !people.is_empty() {
            section #names {
                h2 { "Is a name wrong?" }
                ol.roster { @for person in people {
                    li { span.who { bdi { (person.name) } } (rename_link(view, person.name)) }
                } }
            }
        }
    }
}

pub(super) fn rename_link(view: &View<'_>, name: &str) -> Markup {
    let address = link(view, &Panel::Rename(name.to_owned()));
    html! { a.button.slight href=(address) aria-label={ "Rename " (name) } { "Rename" } }
}

pub(super) fn rename(page: &TablePage<'_>, old: &str) -> Markup {
    let view = &page.view;
    if !view.people.iter().any(|person| person.name == old && may_rename(view, person)) {
        return settled();
    }
    let entry = name_entry(page, old);
    let name = Field { name: "name", label: "The right name", kind: Kind::Name, entry: &entry };
    html! {
        section #rename {
            h2 { "Rename " bdi { (old) } }
            (form(view, None, html! {
                input type="hidden" name="of" value=(old);
                (name.with(html! { button.primary name="do" value="rename" { "Rename" } }))
            }))
        }
    }
}

pub(super) fn queue(page: &TablePage<'_>) -> Markup {
    if !page.view.may_queue() {
        return settled();
    }
    let entry = name_entry(page, page.usual_name);
    let name = Field { name: "name", label: "Your name", kind: Kind::Name, entry: &entry };
    html! {
        section #queue {
            div.question.stack {
                h2 { "Play in the next game" }
                p { "If it has too few seats, everyone takes a turn at sitting out." }
            }
            (form(&page.view, None, name.with(html! {
                button.primary name="do" value="queue" { "Ask for a seat" }
            })))
        }
    }
}

pub(super) fn ask_to_host(view: &View<'_>) -> Markup {
    button(view, "slight", "ask-to-host", "Take over as host")
}
