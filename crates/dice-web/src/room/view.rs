//! A table as one browser may see it.
//!
//! Pages are made from a [`View`] and can't reach the table itself, so this file alone decides what
//! leaves the server.

use dice_core::{Audience, Choice, DiceSource, Level, Line, Players, Rulebook, Scene, Seat};

use super::play::Play;
use super::{Moment, Room, Warning};
use crate::code::Code;
use crate::device::Device;

/// How many lines of the game so far are shown.
const LOG: usize = 12;

pub(crate) struct View<'a> {
    pub(crate) code: Code,
    pub(crate) moment: Moment,
    pub(crate) rulebook: &'a Rulebook,
    pub(crate) seats: Vec<SeatView>,
    pub(crate) is_host: bool,
    pub(crate) has_free_seat: bool,
    pub(crate) warning: Option<&'a Warning>,
    /// `None` while people take their seats.
    pub(crate) game: Option<GameView<'a>>,
}

/// A seat, and who is in it.
pub(crate) struct SeatView {
    pub(crate) seat: Seat,
    pub(crate) name: String,
    pub(crate) level: Option<Level>,
    /// Whether it is played from this browser.
    pub(crate) is_own: bool,
    pub(crate) is_host: bool,
    pub(crate) standing: Line,
}

pub(crate) struct GameView<'a> {
    pub(crate) players: &'a Players,
    pub(crate) turn: Option<Seat>,
    pub(crate) winners: Vec<Seat>,
    pub(crate) stage: Stage<'a>,
    /// What the last move brought about.
    pub(crate) news: Vec<&'a Line>,
    /// Public events, newest first.
    pub(crate) log: Vec<&'a Line>,
    /// The moves that this browser is offered.
    pub(crate) turns: Vec<Turn>,
    /// Whether several people share this browser and keep their dice from each other.
    pub(crate) takes_turns_to_look: bool,
    /// The seat whose secrets are on show.
    pub(crate) looking: Option<Seat>,
    pub(crate) is_playing_out: bool,
    /// Whether the server was given a seed or rolls. Which, and what, stays there.
    pub(crate) has_fixed_dice: bool,
    /// How many dice have been rolled, and whether the last move rolled any.
    pub(crate) rolled: (usize, bool),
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

impl View<'_> {
    pub(crate) fn own_seats(&self) -> impl Iterator<Item = &SeatView> {
        self.seats.iter().filter(|place| place.is_own)
    }

    pub(crate) fn is_seated(&self) -> bool {
        self.own_seats().next().is_some()
    }

    pub(crate) fn owns(&self, seat: Seat) -> bool {
        self.own_seats().any(|place| place.seat == seat)
    }
}

impl Room {
    pub(crate) fn view(&self, device: Device) -> View<'_> {
        let game = self.play.as_ref().map(|play| self.game_view(play, device));
        let viewer = audience(game.as_ref().and_then(|game| game.looking));
        let table = self.play.as_ref().map(|play| &play.table);
        let waiting = table.is_none().then(|| self.seating.players().ok()).flatten();
        let players = table.map(|table| table.players()).or(waiting.as_ref());
        let hosts_seat = self.seating.seats_of(self.seating.host).first().copied();
        let players = players.into_iter().flat_map(Players::iter).enumerate();
        let seats = players.map(|(index, player)| {
            let seat = Seat::new(index);
            SeatView {
                seat,
                name: player.name().to_owned(),
                level: player.level(),
                is_own: self.seating.device_at(seat) == Some(device),
                is_host: hosts_seat == Some(seat),
                standing: table.map(|table| table.standing(viewer, seat)).unwrap_or_default(),
            }
        });
        View {
            code: self.code,
            moment: self.moment(),
            rulebook: table.map_or(&self.rulebook, |table| table.rulebook()),
            seats: seats.collect(),
            is_host: device == self.seating.host,
            has_free_seat: self.seating.seats.len() < self.most_seats(),
            warning: self.play.iter().flat_map(|play| &play.warning).chain(&self.warning).next(),
            game,
        }
    }

    fn game_view<'a>(&self, play: &'a Play, device: Device) -> GameView<'a> {
        let (table, own) = (&play.table, self.seating.seats_of(device));
        let takes_turns_to_look = own.len() > 1 && table.rulebook().info().has_secrets;
        let looking = if takes_turns_to_look {
            play.looking.get(&device).copied()
        } else {
            table.turn().filter(|turn| own.contains(turn)).or(own.first().copied())
        };
        let viewer = audience(looking);

        // Players go on from a reveal when they are ready; those who watch, with the next move.
        let is_at_reveal = play.at_reveal.contains(&device)
            || play.has_just_revealed() && (own.is_empty() || table.turn().is_none());
        let stage = match is_at_reveal {
            true => Stage::Reveal(table.showdown()),
            false => Stage::Scene(table.scene(viewer)),
        };

        // On a shared device the player on turn looks first, while the others may call at any time.
        let is_offered = |&seat: &Seat| looking == Some(seat) || table.turn() != Some(seat);
        let turns = own.into_iter().filter(is_offered);
        let turns = turns.map(|seat| Turn { seat, choices: table.choices(seat) });
        let news = table.news().iter().filter(|it| [Audience::Everyone, viewer].contains(&it.to));
        GameView {
            players: table.players(),
            turn: table.turn(),
            winners: table.winners(),
            stage,
            news: news.map(|report| &report.line).collect(),
            log: table.log().rev().take(LOG).collect(),
            turns: turns.filter(|turn| !turn.choices.is_empty()).collect(),
            takes_turns_to_look,
            looking,
            is_playing_out: play.is_playing_out,
            has_fixed_dice: *table.record().dice() != DiceSource::Random,
            rolled: play.rolled,
        }
    }
}

fn audience(looking: Option<Seat>) -> Audience {
    looking.map_or(Audience::Everyone, Audience::Only)
}
