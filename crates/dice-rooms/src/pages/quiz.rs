//! A position to think about, and the grade of the answer. The answer travels in the address, as it
//! changes nothing.

use dice_coach::{Graded, Position};
use dice_core::{
    Audience, Choice, Die, Face, Hand, PlayError, Refusal, Role, Scene, Seat, Workshop,
};
use maud::{Markup, html};

use super::{dice, family, rules, sheet};
use crate::room::Cast;

/// A position as a form, and what came of sending it.
#[derive(Debug)]
pub struct Quiz<'a> {
    position: &'a Position,
    choices: Vec<Choice>,
    answer: Option<Result<Graded, PlayError>>,
}

impl<'a> Quiz<'a> {
    /// The position, with any answer that is among the fields of `query` graded.
    pub fn new(position: &'a Position, query: &str, workshop: &dyn Workshop) -> Self {
        let choices = position.table.choices(position.seat);
        let typed = read(&choices, &position.table.scene(Audience::Only(position.seat)), query);
        let answer = typed.map(|typed| position.grade(&typed?, workshop));
        Self { position, choices, answer }
    }

    /// The grade, once a move has been made.
    pub fn graded(&self) -> Option<&Graded> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// The form goes to `action` with `fields` beside its own. After a grade, `onward` is shown.
    pub fn markup(&self, action: &str, fields: &[(&str, String)], onward: Markup) -> Markup {
        let Position { table, seat, .. } = self.position;
        let (viewer, players) =
            (Audience::Only(*seat), Cast { players: table.players(), colours: &[] });
        let (scene, is_open) = (table.scene(viewer), self.graded().is_none());
        let picks = is_open && self.choices.iter().any(|choice| choice.dice.is_some());
        let family = self.choices.iter().find(|choice| choice.is_family()).filter(|_| is_open);
        html! {
            form #quiz .stack.family[family.is_some()] action=(action) {
                @for (name, value) in fields { input type="hidden" name=(name) value=(value); }
                @match &self.answer {
                    Some(Ok(graded)) => section #graded .card role="status" {
                        @for line in graded.text.lines() { p { (line) } }
                        (onward)
                    }
                    Some(Err(PlayError::Refused(why))) => p.notice.bad role="alert" { (why.reason().text(table.players())) }
                    Some(Err(why)) => p.notice.bad role="alert" { (why) }
                    None => {}
                }
                @if let Some(card) = &scene.sheet {
                    (sheet::card(players, card, &|text| is_open && self.choices.iter().any(|it| it.text == text)))
                }
                section #position .felt {
                    p.heading { (scene.heading) }
                    div.tray { @if picks { (pickable(&scene)) } @else if !scene.dice.is_empty() { (dice::row(&scene.dice)) } }
                    @for line in &scene.notes { p { (dice::line(line, players)) } }
                    ol #hands { @for seat in Seat::all(table.players().count()) {
                        li { bdi { (players.name(seat)) } span { (dice::line(&table.standing(viewer, seat), players)) } }
                    } }
                }
                @if let Some(choice) = family { (family::fields(choice, None)) }
                @if is_open { div.choices { (self.buttons(&scene)) } }
                (rules::changes(table.rulebook()))
            }
        }
    }

    fn buttons(&self, scene: &Scene) -> Markup {
        let (keeps, others): (Vec<_>, Vec<_>) =
            self.choices.iter().partition(|it| it.dice.is_some());
        let mut sequels: Vec<_> =
            keeps.iter().flat_map(|keep| &keep.then).map(|it| &it.text[..]).collect();
        sequels.sort_unstable_by(|a, b| b.cmp(a));
        sequels.dedup();
        let on_card = |choice| scene.sheet.as_ref().is_some_and(|card| card.offers(choice));
        html! {
            @if !keeps.is_empty() && sequels.is_empty() { button.primary name="keep" value="" { "Keep the ticked dice" } }
            @for sequel in sequels { button name="keep" value=(sequel) { "Keep and " (sequel) } }
            @for choice in others.into_iter().filter(|choice| !on_card(choice)) {
                @if choice.is_family() {
                    button.primary { (choice.label) span.picked {} }
                } @else {
                    button.call[choice.role == Role::Challenge] name="move" value=(choice.text) { (choice.label) }
                }
            }
        }
    }
}

fn pickable(scene: &Scene) -> Markup {
    html! {
        span.dice { @for face in scene.dice.iter().filter_map(|die| die.face()) {
            label {
                input.unseen type="checkbox" name="die" value=(face) aria-label={ "Keep the " (face) };
                (dice::die(Die::new(face)))
            }
        } }
    }
}

/// The move that a sent form stands for, if one was sent.
fn read(choices: &[Choice], scene: &Scene, query: &str) -> Option<Result<String, PlayError>> {
    let fields = || form_urlencoded::parse(query.as_bytes());
    let field = |name| fields().find(|field| field.0 == name).map(|field| field.1.into_owned());
    let refused = |reason: &str| Refusal::new(reason).into();
    if let Some(sequel) = field("keep") {
        let faces = fields().filter(|field| field.0 == "die").take(scene.dice.len());
        let kept: Hand = faces.filter_map(|field| field.1.parse::<Face>().ok()).collect();
        let keep = choices.iter().find(|choice| choice.dice == Some(kept));
        let why = super::picker::why_no_move(scene, kept);
        return Some(
            keep.map(|keep| format!("{} {sequel}", keep.text)).ok_or_else(|| refused(why)),
        );
    }
    field("move").map(Ok).or_else(|| {
        let (verb, member) = (field("family")?, field("quantity").zip(field("face")));
        let typed = member.map(|(quantity, face)| format!("{verb} {quantity} {face}"));
        Some(typed.ok_or_else(|| refused("Pick a face and a quantity.")))
    })
}
