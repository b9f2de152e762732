//! Keeping dice by tapping them.
//!
//! Each die is the label of a checkbox. The page holds what every set of ticks would come to, and
//! the styles show the one that matches, so the score follows the taps with no script.

use dice_core::{Choice, Die, Face, Hand, Role, Scene};
use maud::{Markup, html};

use super::dice;
use super::parts::{TablePage, form};
use super::reply::Warned;
use crate::room::{GameView, Stage, Turn, View};

/// As many dice as `picker.css` has rules for. With more, each choice gets a button.
const MOST_DICE: usize = 6;

pub(super) struct Picker<'a> {
    view: &'a View<'a>,
    game: &'a GameView<'a>,
    scene: &'a Scene,
    turn: &'a Turn,
    faces: Vec<Face>,
    /// The dice that start out ticked.
    held: Hand,
}

impl<'a> Picker<'a> {
    /// There is one if any move on offer keeps some of the dice on the felt.
    pub(super) fn of(page: &'a TablePage<'a>) -> Option<Self> {
        let (view, game) = (&page.view, page.view.game.as_ref()?);
        let (Stage::Scene(scene), Some(turn)) = (&game.stage, game.turns.first()) else {
            return None;
        };
        let faces: Vec<Face> = scene.dice.iter().map(|die| die.face()).collect::<Option<_>>()?;
        let fits = (1..=MOST_DICE).contains(&faces.len()) && !game.is_covered;
        let keeps = turn.choices.iter().any(|choice| choice.dice.is_some());
        let held = Warned::of(page).and_then(|warned| warned.kept).unwrap_or(scene.held);
        (fits && keeps).then_some(Self { view, game, scene, turn, faces, held })
    }

    /// The dice that start out ticked: of each face, the first so many.
    pub(super) fn ticked(&self) -> impl Iterator<Item = usize> {
        (0..self.faces.len()).filter(|&index| {
            let earlier: Hand = self.faces[..index].iter().copied().collect();
            earlier.count(self.faces[index]) < self.held.count(self.faces[index])
        })
    }

    fn may_keep(&self, index: usize) -> bool {
        let mut keeps = self.turn.choices.iter().filter_map(|choice| choice.dice);
        keeps.any(|dice| dice.count(self.faces[index]) > 0)
    }

    /// The script keeps a checkbox for as long as its id stays, so each roll starts afresh.
    fn id(&self, index: usize) -> String {
        format!("pick-{}-{index}", self.game.position)
    }

    /// The checkboxes, which must be earlier siblings of whatever holds the dice and the buttons.
    /// They are in no form, so Enter on one makes no move.
    pub(super) fn checkboxes(&self) -> Markup {
        html! {
            @for (index, face) in self.faces.iter().enumerate() {
                input.unseen.{ "pick-" (index) } id=(self.id(index)) type="checkbox" autocomplete="off"
                    aria-label={ "Keep the " (face) } disabled[!self.may_keep(index)]
                    checked[self.ticked().any(|it| it == index)] data-pick={ "die-" (index) };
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
                        None => p.waiting { (why_no_move(self.scene, kept)) }
                    }
                }
            }
        };
        let others =
            self.turn.choices.iter().filter(|it| it.dice.is_none() && self.game.needs_button(it));
        let others: Vec<_> =
            others.flat_map(|choice| choice.moves().map(move |typed| (typed, choice))).collect();
        form(
            self.view,
            Some(self.turn.seat),
            html! {
                input type="hidden" name="do" value="move";
                @if !others.is_empty() {
                    div #beside { @for (typed, choice) in &others {
                        (button(typed, if choice.is_family() { typed } else { &choice.label }, choice.role))
                    } }
                }
                div #outcomes aria-live="polite" { @for set in 0..1 << tappable.len() { (outcome(set)) } }
            },
        )
    }
}

/// The moves that follow a keep stand where they would after it.
fn buttons(keep: &Choice) -> Markup {
    html! {
        @if let Some((usual, others)) = keep.then.split_first() {
            p.score { (keep.label) }
            div.buttons {
                div.usual { (button(&keep.and(usual), &usual.label, Role::Usual)) }
                div.others { @for next in others { (button(&keep.and(next), &next.label, Role::Plain)) } }
            }
        } @else {
            div.buttons { div.usual { (button(&keep.text, &keep.label, Role::Usual)) } }
        }
    }
}

fn button(typed: &str, label: &str, role: Role) -> Markup {
    html! {
        button.primary[role == Role::Usual].call[role == Role::Challenge] name="move" value=(typed)
            data-move { (label) }
    }
}

/// What to say of picked dice that are no move.
pub(super) fn why_no_move(scene: &Scene, kept: Hand) -> &str {
    if kept.is_empty() { "Tap the dice that you want to keep." } else { &scene.pick_rule }
}
