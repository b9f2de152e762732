//! Runs any game, with its types erased, and keeps its record.
//!
//! This file has what can be read off a [`Table`]. `moves.rs` has what changes it, `typed.rs`
//! what a typed line means, and `standings.rs` who is winning.

mod erased;
mod host;
mod house_rules;
mod moves;
mod news;
mod position;
mod replay;
mod rulebook;
mod standings;
mod study;
mod typed;

use std::fmt;

pub use host::Report;
use host::{Detail, Told};
pub use moves::PlayError;
use moves::Throw;
use news::News;
use position::Position;
pub use replay::Replay;
pub use rulebook::Rulebook;
use serde_json::{Value, json};

use crate::bots::bystanders;
use crate::dice::Cup;
use crate::record::Action;
use crate::{
    Appraisal, Audience, Choice, Hint, Interrupted, Line, Players, Record, Role, Scene, Seat,
};
use crate::{Entropy, SetupError, Sheet, Workshop};

/// A game in play, whichever it is. [`Rulebook::open`] starts one.
///
/// A front end loops: it shows the [`latest`](Self::latest) events and the [`scene`](Self::scene),
/// offers the [`choices`](Self::choices), and passes on what was typed to [`play`](Self::play).
///
/// ```
/// # #[path = "../../examples/pig/game.rs"] mod pig; use pig::Pig;
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// use dice_core::{DiceSource, Rulebook, Unattended};
///
/// let mut table = Rulebook::of::<Pig>().open("Ann,bot:random".parse()?, &[], DiceSource::Seed(1))?;
/// while let Some(seat) = table.turn() {
///     if table.play_computer(&Unattended)?.is_none() {
///         let choices = table.choices(seat);
///         table.play(seat, &choices[table.step() % choices.len()].text)?;
///     }
///     for line in table.latest() {
///         println!("{}", line.text(table.players()));
///     }
/// }
/// assert_eq!(table.winners().len(), 1);
/// # Ok(()) }
/// ```
pub struct Table {
    rulebook: Rulebook,
    position: Position,
    cup: Cup,
    record: Record,
    /// How many of the record's steps have been taken: all of them, except in a [`Replay`].
    taken: usize,
    news: News,
    /// Whether the last move let anyone see a secret.
    has_revealed: bool,
    throw: Option<Throw>,
    /// Whether this is the replay of a finished game with secrets.
    is_face_up: bool,
}

impl Table {
    /// The table before the first step of its record.
    fn lay(rulebook: Rulebook, record: Record, entropy: Entropy) -> Result<Self, SetupError> {
        let (position, cup) = (rulebook.lay(&record)?, Cup::new(record.dice(), entropy));
        let news = News::default();
        Ok(Self {
            rulebook,
            position,
            cup,
            record,
            taken: 0,
            news,
            has_revealed: false,
            throw: None,
            is_face_up: false,
        })
    }

    /// The game and its rules.
    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.position.players
    }

    /// Who played at the start, before any seat was handed to the computer.
    pub fn first_players(&self) -> &Players {
        &self.record.header.players
    }

    /// Notes in the record whether the game has a tutor, so that it has one when it is resumed.
    pub fn set_tutor(&mut self, on: bool) {
        self.record.set_tutor(on);
    }

    /// Whether the computer plays a seat at which a person began.
    pub fn is_stand_in(&self, seat: Seat) -> bool {
        self.players().level(seat).is_some() && self.record.header.players.level(seat).is_none()
    }

    /// All that it takes to play the game again, secrets included.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A number that grows with every change, by which a stale move can be told. It is 0 while a
    /// game of real dice waits for its opening throw.
    pub fn step(&self) -> usize {
        if self.taken == 0 { 0 } else { self.taken + 2 * self.record.undone }
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        if self.taken == 0 { Some(Seat::FIRST) } else { self.position.game.turn() }
    }

    /// Whether a simulation [stops here](crate::Bots::trial_is_over), though play could go on.
    pub fn trial_is_over(&self) -> bool {
        self.position.game.trial_is_over()
    }

    /// Whether `seat` may move now although it isn't on turn.
    pub fn may_interject(&self, seat: Seat) -> bool {
        self.has(seat) && self.position.game.may_interject(seat)
    }

    /// Those of the dozen seats after the one on turn that may move out of turn now.
    pub fn interjectors(&self) -> impl Iterator<Item = Seat> {
        let seats = self.turn().map(|turn| bystanders(turn, self.players().count()));
        seats.into_iter().flatten().filter(|&seat| self.may_interject(seat))
    }

    /// What `seat` may do now, the usual move first.
    pub fn choices(&self, seat: Seat) -> Vec<Choice> {
        let is_playing = self.has(seat) && self.taken > 0;
        let mut choices = if is_playing { self.position.game.choices(seat) } else { Vec::new() };
        if let Some(first) = choices.first_mut().filter(|first| first.role == Role::Plain) {
            first.role = Role::Usual;
        }
        choices
    }

    /// The middle of the table.
    pub fn scene(&self, viewer: Audience) -> Scene {
        if self.taken == 0 {
            Scene::default()
        } else {
            self.shown().game.scene(self.seated(viewer))
        }
    }

    /// The game as it looks: while real dice are in the air, what led to their throw has happened.
    fn shown(&self) -> &Position {
        self.throw.as_ref().map_or(&self.position, |throw| &throw.meanwhile)
    }

    /// One seat's row of the scoreboard, without the name.
    pub fn standing(&self, viewer: Audience, seat: Seat) -> Line {
        match self.is_face_up.then(|| self.scene(Audience::Only(seat)).dice) {
            _ if !self.has(seat) || self.taken == 0 => Line::default(),
            Some(hand) if !hand.is_empty() => hand.into(),
            _ => self.shown().game.standing(self.seated(viewer), seat),
        }
    }

    /// One seat's scorecard, in a game that has them.
    pub fn sheet(&self, viewer: Audience, seat: Seat) -> Option<Sheet> {
        let is_playing = self.has(seat) && self.taken > 0;
        is_playing.then(|| self.position.game.sheet(self.seated(viewer), seat)).flatten()
    }

    /// All that `seat` knows, as a JSON object: the game's [`data`](crate::Describe::data) or else
    /// its scene, with `seat` and `scores`.
    pub fn view(&self, seat: Seat) -> Value {
        let viewer = self.seated(Audience::Only(seat));
        let mut view = self.position.game.data(viewer);
        if !view.is_object() {
            let Scene { heading, dice, notes, .. } = self.scene(viewer);
            let dice: Vec<_> = dice.iter().map(|die| die.symbol()).collect();
            let notes: Vec<_> = notes.iter().map(|note| note.text(self.players())).collect();
            view = json!({"heading": heading, "dice": dice, "notes": notes});
        }
        (view["seat"], view["scores"]) = (seat.index().into(), self.scores().into());
        view
    }

    /// The expert's advice to `seat`, from that seat's view alone.
    ///
    /// # Errors
    /// If the seat has no move now, or `workshop` interrupts.
    pub fn hint(&self, seat: Seat, workshop: &dyn Workshop) -> Result<Hint, PlayError> {
        self.must_have_begun()?;
        let choices = self.choices(seat);
        if choices.is_empty() {
            seat.must_have(self.turn())?;
        }
        let mut hint = self.position.game.hint(seat, self.cup.rng_at(self.taken), workshop)?;
        let advised = choices.iter().find(|choice| hint.mv.as_ref() == Some(&choice.text));
        if let Some(first) = advised.filter(|choice| !choice.then.is_empty()) {
            let (ahead, _) = self.try_out(&[Action::Move(seat, first.text.clone())]);
            hint.then = ahead.game.hint(seat, self.cup.rng_at(self.taken + 1), workshop)?.mv;
        }
        Ok(hint)
    }

    /// How `seat` stands in the expert's eyes. `asked` must be legal.
    pub(crate) fn appraise(
        &self,
        viewer: Audience,
        seat: Seat,
        asked: Option<&str>,
        workshop: &dyn Workshop,
    ) -> Result<Option<Appraisal>, Interrupted> {
        self.position.game.appraise(viewer, seat, asked, workshop)
    }

    /// The public events of the latest move.
    pub fn latest(&self) -> &[Line] {
        &self.news.latest
    }

    /// All that the latest move brought about, in words and as data. Mind each report's audience.
    pub fn news(&self) -> &[Report] {
        self.news.reports(|| {
            let (_, told) = self.retrace(self.news.first_step, Detail::Everything);
            told.into_iter().flat_map(|told| told.reports).flatten().collect()
        })
    }

    /// The last few dozen public events, oldest first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.news.log.iter()
    }

    /// Every public event of the game, oldest first. It costs a replay.
    pub fn whole_log(&self) -> Vec<Line> {
        self.retrace(0, Detail::PublicLines).1.into_iter().flat_map(|told| told.lines).collect()
    }

    /// The public events of the latest showdown, from the move that called it to the line
    /// [with a pause](Line::with_pause). Empty if there has been none lately.
    pub fn showdown(&self) -> &[Line] {
        self.news.showdown()
    }

    /// Plays the game afresh up to the present. Gives that copy, and what each step from `first` on
    /// told.
    fn retrace(&self, first: usize, detail: Detail) -> (Position, Vec<Told>) {
        const SOUND: &str = "a record plays as it did before";
        let (mut position, mut told) = (self.rulebook.lay(&self.record).expect(SOUND), Vec::new());
        for (index, step) in self.record.steps[..self.taken].iter().enumerate() {
            let detail = if index < first { Detail::Nothing } else { detail };
            let news = position.retake(step, detail).expect(SOUND);
            told.extend((index >= first).then_some(news));
        }
        (position, told)
    }

    /// Notes that `steps` more steps were taken, and what they told.
    fn note(&mut self, steps: usize, told: Told) {
        if self.record.steps[self.taken].action.is_play() {
            let shows_dice = || told.lines.iter().flat_map(Line::dice).any(|die| !die.is_hidden());
            self.has_revealed = self.rulebook.info().has_secrets
                && (told.has_secret || shows_dice() || self.position.game.turn().is_none());
        }
        self.news.add(told, self.taken);
        self.taken += steps;
    }

    fn has(&self, seat: Seat) -> bool {
        seat.index() < self.players().count()
    }

    fn seated(&self, viewer: Audience) -> Audience {
        viewer.seat().filter(|&seat| self.has(seat)).map_or(Audience::Everyone, Audience::Only)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("Table");
        table.field("rulebook", &self.rulebook).field("step", &self.step()).finish_non_exhaustive()
    }
}
