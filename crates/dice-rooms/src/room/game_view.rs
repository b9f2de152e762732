//! A game as one browser may see it.

use std::time::Duration;

use dice_core::{Audience, Choice, DiceSource, Line, Players, Scene, Seat, Sheet};

use super::Room;
use super::play::Play;
use crate::device::Device;

/// How many lines of the game so far are shown beside it.
const LOG: usize = 12;

pub(crate) struct GameView<'a> {
    pub(crate) players: Cast<'a>,
    pub(crate) turn: Option<Seat>,
    /// Changes with each move, and unlike the moment not with a change of seats.
    pub(crate) position: usize,
    /// Once the game is over: who has won, and every seat with its place, the winner first.
    pub(crate) verdict: String,
    pub(crate) ranking: Vec<(usize, Seat)>,
    pub(crate) stage: Stage<'a>,
    /// What the last move brought about.
    pub(crate) news: &'a [Line],
    /// Public events, newest first.
    pub(crate) log: Vec<Line>,
    /// Everybody's scorecards, if the whole game was asked for.
    pub(crate) sheets: Vec<Sheet>,
    /// The moves that this browser is offered.
    pub(crate) turns: Vec<Turn>,
    /// The seat whose secrets are on show.
    pub(crate) looking: Option<Seat>,
    /// Whether nobody at this browser is in the game.
    pub(crate) is_watching: bool,
    /// On a shared device: whether it waits to be told whose dice to show, or shows someone's.
    pub(crate) is_covered: bool,
    pub(crate) may_cover: bool,
    /// Whether a reveal waits for this browser to go on.
    pub(crate) may_continue: bool,
    /// When a watcher's reveal gives way to the moves that have been made since.
    pub(crate) reveal_ends_in: Option<Duration>,
    pub(crate) may_undo: bool,
    pub(crate) is_playing_out: bool,
    /// Whether the server was given a seed or rolls. Which, and what, stays there.
    pub(crate) has_fixed_dice: bool,
    /// How many dice have been rolled, and whether the last move rolled any.
    pub(crate) rolled: (usize, bool),
}

/// The players of a game, each with the colour that they keep all evening.
#[derive(Clone, Copy)]
pub(crate) struct Cast<'a> {
    pub(crate) players: &'a Players,
    pub(crate) colours: &'a [usize],
}

impl<'a> Cast<'a> {
    pub(crate) fn name(self, seat: Seat) -> &'a str {
        self.players.name(seat)
    }

    pub(crate) fn colour(self, seat: Seat) -> usize {
        self.colours.get(seat.index()).copied().unwrap_or(seat.index())
    }
}

/// What fills the middle of the table.
pub(crate) enum Stage<'a> {
    Scene(Scene),
    Reveal(&'a [Line]),
}

/// What one seat may do now.
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) choices: Vec<Choice>,
}

impl GameView<'_> {
    /// The scorecard on the table, in a game that has them.
    pub(crate) fn sheet(&self) -> Option<&Sheet> {
        if let Stage::Scene(scene) = &self.stage { scene.sheet.as_ref() } else { None }
    }

    /// Whether a choice needs a button, having no cell on the scorecard.
    pub(crate) fn needs_button(&self, choice: &Choice) -> bool {
        self.sheet().is_none_or(|sheet| !sheet.offers(choice))
    }

    pub(super) fn viewer(&self) -> Audience {
        audience(self.looking)
    }
}

fn audience(seat: Option<Seat>) -> Audience {
    seat.map_or(Audience::Everyone, Audience::Only)
}

impl Room {
    pub(super) fn game_view<'a>(
        &self,
        play: &'a Play,
        device: Device,
        is_whole: bool,
    ) -> GameView<'a> {
        let (table, own) = (play.table(), self.seating.seats_of(device));
        let (turn, is_shared) = (table.turn(), play.shared.contains(&device));
        let looking = match is_shared {
            true => play.looking.get(&device).copied(),
            false => turn.filter(|turn| own.contains(turn)).or(own.first().copied()),
        };

        // Players go on from a reveal when they are ready. Those who watch go on with the next
        // move, once they have had time to read.
        let is_watching = !play.is_played_from(device, &self.seating);
        let may_continue = play.at_reveal.contains(&device);
        let reveal_ends_in =
            play.reading_time_left(self.house.config.computer_pause, self.house.now());
        let reveal_ends_in = reveal_ends_in.filter(|_| is_watching && turn.is_some());
        let stage = if may_continue
            || reveal_ends_in.is_some()
            || is_watching && play.has_just_revealed()
        {
            Stage::Reveal(table.showdown())
        } else {
            Stage::Scene(table.scene(audience(looking)))
        };

        // While a shared device is covered, all but the player on turn may call from it.
        let is_offered = |&seat: &Seat| looking.map_or(turn != Some(seat), |shown| shown == seat);
        let turns = own.iter().copied().filter(is_offered);
        let turns = turns.map(|seat| Turn { seat, choices: table.choices(seat) });
        let you = own.first().copied().filter(|_| own.len() == 1);
        GameView {
            players: Cast { players: table.players(), colours: &play.colours },
            turn,
            position: play.moved_step,
            verdict: table.verdict(audience(you)).unwrap_or_default(),
            ranking: if turn.is_none() { table.places() } else { Vec::new() },
            stage,
            news: if table.step() == play.moved_step { table.latest() } else { &[] },
            log: match is_whole {
                true => table.whole_log().into_iter().rev().collect(),
                false => table.log().rev().take(LOG).cloned().collect(),
            },
            sheets: Seat::all(if is_whole { table.players().count() } else { 0 })
                .filter_map(|seat| table.sheet(audience(looking), seat))
                .collect(),
            turns: turns.filter(|turn| !turn.choices.is_empty()).collect(),
            looking,
            is_watching,
            is_covered: is_shared && looking.is_none(),
            may_cover: is_shared && looking.is_some() && turn.is_some(),
            may_continue,
            reveal_ends_in,
            may_undo: table.undoable().is_ok_and(|seat| own.contains(&seat))
                && !self.has_lost_a_player(),
            is_playing_out: play.session.is_playing_out(),
            has_fixed_dice: *table.record().dice() != DiceSource::Random,
            rolled: play.rolled,
        }
    }
}
