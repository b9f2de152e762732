//! Keeping dice by tapping them.
//!
//! Each die is the label of a checkbox. The page holds what every set of ticks would come to, and
//! the styles show the one that matches, so the score follows the taps with no script.

use dice_core::{Choice, Die, Face, Hand, Role};
use maud::{Markup, html};

use super::dice;
use super::parts::form;
use crate::room::{GameView, Stage, Turn, View};

/// As many dice as `picker.css` has rules for. With more, each choice gets a button.
const MOST_DICE: usize = 6;

pub(super) struct Picker<'a> {
    view: &'a View<'a>,
    turn: &'a Turn,
    faces: Vec<Face>,
}

impl<'a> Picker<'a> {
    /// There is one if every move on offer keeps some of the dice on the felt.
    pub(super) fn of(view: &'a View<'a>, game: &'a GameView<'a>) -> Option<Self> {
        let (Stage::Scene(scene), Some(turn)) = (&game.stage, game.turns.first()) else {
            return None;
        };
        let faces: Vec<Face> = scene.dice.iter().map(|die| die.face()).collect::<Option<_>>()?;
        let fits = (1..=MOST_DICE).contains(&faces.len()) && !game.is_covered;
        let keeps = turn.choices.iter().all(|choice| choice.dice.is_some());
        (fits && keeps).then_some(Self { view, turn, faces })
    }

    fn may_keep(&self, index: usize) -> bool {
        let mut keeps = self.turn.choices.iter().filter_map(|choice| choice.dice);
        keeps.any(|dice| dice.count(self.faces[index]) > 0)
    }

    /// The script keeps a checkbox for as long as its id stays, so each roll starts unticked.
    fn id(&self, index: usize) -> String {
        format!("pick-{}-{index}", self.view.moment)
    }

    /// The checkboxes, which must be earlier siblings of whatever holds the dice and the buttons.
    /// They are in no form, so Enter on one makes no move.
    pub(super) fn checkboxes(&self) -> Markup {
        html! {
            @for (index, face) in self.faces.iter().enumerate() {
                input.unseen.{ "pick-" (index) } id=(self.id(index)) type="checkbox" autocomplete="off"
                    aria-label={ "Keep the " (face) } disabled[!self.may_keep(index)];
            }
        }
    }

    pub(super) fn dice(&self) -> Markup {
        html! {
            span #picker .dice {
                @for (index, &face) in self.faces.iter().enumerate() {
                    label.{ "die-" (index) }.idle[!self.may_keep(index)] for=(self.id(index)) {
                        (dice::die(Die::new(face)))
                        span.kept.{ "with-" (index) } {}
                    }
                }
            }
        }
    }

    /// For each set of dice that can be ticked, what it scores and the moves that keep it.
    pub(super) fn outcomes(&self) -> Markup {
        let tappable: Vec<_> =
            (0..self.faces.len()).filter(|&index| self.may_keep(index)).collect();
        let outcome = |set: usize| {
            let ticks =
                || tappable.iter().enumerate().map(|(bit, &index)| (index, set >> bit & 1 == 1));
            let class =
                |(index, is_ticked)| format!(" with{}-{index}", if is_ticked { "" } else { "out" });
            let kept: Hand = ticks().filter(|tick| tick.1).map(|tick| self.faces[tick.0]).collect();
            html! {
                div class={ "outcome" (ticks().map(class).collect::<String>()) } {
                    @match self.turn.choices.iter().find(|choice| choice.dice == Some(kept)) {
                        Some(choice) => (buttons(choice)),
                        None if kept.is_empty() => p.waiting { "Tap the dice that you want to keep." }
                        None => p.waiting { "Those dice don't all score. Tap more, or fewer." }
                    }
                }
            }
        };
        form(
            self.view,
            Some(self.turn.seat),
            html! {
                input type="hidden" name="do" value="move";
                div #outcomes aria-live="polite" { @for set in 0..1 << tappable.len() { (outcome(set)) } }
            },
        )
    }
}

/// The moves that follow a keep stand where they would after it.
fn buttons(keep: &Choice) -> Markup {
    let button = |typed: &str, choice: &Choice, is_usual: bool| {
        html! {
            button.primary[is_usual].call[choice.role == Role::Challenge] name="move" value=(typed)
                data-move { (choice.label) }
        }
    };
    html! {
        @if let Some((usual, others)) = keep.then.split_first() {
            p.score { (keep.label) }
            div.buttons {
                div.usual { (button(&keep.and(usual), usual, true)) }
                div.others { @for next in others { (button(&keep.and(next), next, false)) } }
            }
        } @else {
            div.buttons { div.usual { (button(&keep.text, keep, true)) } }
        }
    }
}
