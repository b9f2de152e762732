//! The buttons under the felt.

use dice_core::{Choice, Die, Face, Seat};
use maud::{Markup, html};

use super::dice;
use super::field::{Entry, Field, Kind};
use super::parts::{TablePage, form, reply};
use crate::room::{GameView, Stage, Turn, View};

/// With more quantities than this to choose from, the number is typed.
const MOST_CHIPS: u32 = 100;

pub(super) fn moves(page: &TablePage<'_>, game: &GameView<'_>) -> Markup {
    let view = &page.view;
    html! {
        section #moves tabindex="-1" aria-label="Your moves" {
            @match game.turn {
                None => (afterwards(view)),
                Some(_) if !view.is_seated() => p.waiting { "You are watching." }
                Some(_) if matches!(game.stage, Stage::Reveal(_)) => (form(view, None, html! {
                    button.primary name="do" value="continue" { "Next round" }
                })),
                Some(_) if game.is_playing_out => (form(view, None, html! {
                    button name="do" value="pause" { "Stop playing it out" }
                })),
                Some(turn) => (during(view, game, turn)),
            }
            (reply(page))
        }
    }
}

fn afterwards(view: &View<'_>) -> Markup {
    html! {
        @if view.is_host {
            (form(view, None, html! {
                button.primary name="do" value="start" { "Play again" }
                @if view.rulebook.info().max_players > 1 {
                    button name="do" value="reseat" { "Change players" }
                }
                a.button href="/" { "All games" }
            }))
        } @else {
            p.waiting { "Stay here for a rematch: the host can start one." }
        }
    }
}

fn during(view: &View<'_>, game: &GameView<'_>, turn: Seat) -> Markup {
    let is_shared = view.own_seats().nth(1).is_some();
    let on_show = game.turns.iter().find(|offer| Some(offer.seat) == game.looking);
    html! {
        @if game.takes_turns_to_look && game.looking.is_none() { (hand_over(view, game, turn)) }
        @for offer in &game.turns {
            @let owner = (is_shared && offer.seat != turn).then(|| game.players.name(offer.seat));
            (choices(view, offer, owner))
        }
        @if game.turns.is_empty() && !view.owns(turn) {
            p.waiting { "Waiting for " bdi { (game.players.name(turn)) } "…" }
        }
        div #aids {
            @if view.rulebook.info().is_pure_luck {
                (form(view, None, html! { button.slight name="do" value="play-out" { "Play it out" } }))
            } @else if let Some(offer) = on_show {
                (form(view, Some(offer.seat), html! { button.slight name="do" value="hint" { "Hint" } }))
            }
            @if game.takes_turns_to_look && game.looking.is_some() {
                (form(view, None, html! { button.slight name="do" value="cover" { "Hide my dice" } }))
            }
        }
    }
}

/// On a shared device, dice stay covered until their owner has it in hand. While someone elsewhere
/// is on turn, anyone here may take a look.
fn hand_over(view: &View<'_>, game: &GameView<'_>, turn: Seat) -> Markup {
    let is_here = view.owns(turn);
    html! {
        @if is_here {
            p.waiting.urgent { "Pass the device to " bdi { (game.players.name(turn)) } ". No peeking!" }
        }
        @for place in view.own_seats().filter(|place| place.seat == turn || !is_here) {
            (form(view, Some(place.seat), html! {
                button.primary[is_here] name="do" value="look" {
                    "I'm " bdi { (place.name) } ": show my dice"
                }
            }))
        }
    }
}

/// One seat's moves, named after their `owner` where it could be another's.
fn choices(view: &View<'_>, Turn { seat, choices }: &Turn, owner: Option<&str>) -> Markup {
    let (families, singles): (Vec<_>, Vec<_>) = choices.iter().partition(|it| it.is_family());
    html! {
        @for choice in &families {
            // A new id has the script start a fresh form for each moment.
            div.family id={ "family-" (view.moment) "-" (seat.index()) "-" (choice.text) } {
                (form(view, Some(*seat), family(choice)))
            }
        }
        @if !singles.is_empty() {
            (form(view, Some(*seat), html! {
                input type="hidden" name="do" value="move";
                @for (index, choice) in singles.iter().enumerate() {
                    // What a player would shout gets the loud button.
                    @let is_call = choice.label.ends_with('!');
                    @let is_usual = index == 0 && families.is_empty() && !is_call;
                    button.call[is_call].primary[is_usual] name="move" value=(choice.text) {
                        @if let Some(owner) = owner { bdi { (owner) } ": " }
                        (choice.label)
                    }
                }
            }))
        }
    }
}

/// A face, a quantity and a button. The quantity starts at the least that suits every face, so
/// the smallest raise takes two taps and any other three.
fn family(choice: &Choice) -> Markup {
    let ranges = || choice.ranges.iter();
    let least = ranges().map(|range| range.min).min().unwrap_or(1);
    let usual = ranges().map(|range| range.min).max().unwrap_or(1);
    let most = ranges().map(|range| range.max).max().unwrap_or(1);
    html! {
        input type="hidden" name="do" value="move";
        input type="hidden" name="family" value=(choice.text);
        fieldset.faces {
            legend { "Which face?" }
            div {
                @for face in Face::ALL {
                    @let range = ranges().find(|range| range.face == face);
                    label {
                        input type="radio" name="face" value=(face) aria-label=(face.plural())
                            disabled[range.is_none()] checked[range.is_some() && choice.ranges.len() == 1]
                            data-min=[range.map(|it| it.min)];
                        (dice::die(Die::new(face)))
                    }
                }
            }
        }
        @if most.saturating_sub(least) < MOST_CHIPS {
            fieldset.quantities {
                legend { "How many?" }
                div {
                    @for quantity in least..=most {
                        label {
                            input type="radio" name="quantity" value=(quantity) checked[quantity == usual];
                            span { (quantity) }
                        }
                    }
                }
            }
        } @else {
            @let (label, entry) = (format!("How many? ({least} to {most})"), Entry::valid(&usual.to_string()));
            (Field { name: "quantity", label: &label, kind: Kind::Number, entry: &entry }.with(html! {}))
        }
        button.primary { (choice.label) span.picked {} }
    }
}
