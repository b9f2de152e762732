// Pig: roll as often as you dare, then hold to bank the points. A one loses them.
use dice_core::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PigRules {
    goal: u32,
}

impl Default for PigRules {
    fn default() -> Self {
        Self { goal: 100 }
    }
}

impl Rules for PigRules {
    const KEYS: &[Rule] =
        &[Rule::number("goal", 1..=10_000, "The total that wins.", "First to {}")];
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Move {
    Roll,
    Hold,
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if *self == Self::Roll { "roll" } else { "hold" })
    }
}

impl std::str::FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "roll" => Ok(Self::Roll),
            "hold" => Ok(Self::Hold),
            _ => Err(Refusal::unreadable(text)),
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    Rolled { seat: Seat, face: Face },
    Banked { seat: Seat, points: u64 },
}

#[derive(Clone, Debug)]
pub(crate) struct Pig {
    goal: u64,
    totals: Vec<u64>,
    seat: Seat,
    pub(crate) at_stake: u64,
}

impl Game for Pig {
    const INFO: Info = Info::new("pig", "Pig", "Roll on, but never a one").at_least(2);
    type Rules = PigRules;
    type Move = Move;
    type Event = Event;
    type View<'a> = &'a Self;

    fn new(rules: &PigRules, setup: &Setup) -> Result<Self, SetupError> {
        setup.check::<Self>(rules)?;
        let totals = vec![0; setup.seats()];
        Ok(Self { goal: rules.goal.into(), totals, seat: Seat::FIRST, at_stake: 0 })
    }

    fn start(&mut self, _: &mut impl Host<Event>) {
        self.totals.fill(0);
        (self.seat, self.at_stake) = (Seat::FIRST, 0);
    }

    fn apply(&mut self, seat: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        seat.must_have(self.turn())?;
        if mv == Move::Roll {
            let face = host.roll();
            host.announce(|| Event::Rolled { seat, face });
            if face != Face::ONE {
                self.at_stake += u64::from(face.pips());
                return Ok(());
            }
        } else {
            self.totals[seat.index()] += self.at_stake;
            host.announce(|| Event::Banked { seat, points: self.at_stake });
        }
        (self.seat, self.at_stake) = (seat.next(self.totals.len()), 0);
        Ok(())
    }

    fn turn(&self) -> Option<Seat> {
        (self.score(self.seat.previous(self.totals.len())) < self.goal).then_some(self.seat)
    }

    fn score(&self, seat: Seat) -> u64 {
        self.totals[seat.index()]
    }

    fn view(&self, _: Audience) -> &Self {
        self
    }

    fn choices(game: &Self, seat: Seat) -> Vec<Choice> {
        let both = vec![Choice::new(Move::Roll, "Roll"), Choice::new(Move::Hold, "Hold")];
        if game.turn() == Some(seat) { both } else { Vec::new() }
    }
}

impl Describe for Pig {
    fn scene(game: &Self) -> Scene {
        Scene::new(format!("First to {}", game.goal)).note(format!("At stake: {}", game.at_stake))
    }

    fn standing(game: &Self, seat: Seat) -> Line {
        words::count(game.score(seat), "point").into()
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Rolled { seat, face } => say![seat, " rolls ", Die::new(face)],
            Event::Banked { seat, points } => say![seat, format!(" banks {points}.")],
        }
    }
}

impl Bots for Pig {}
impl Odds for Pig {}
