//! A series of positions: one's own mistakes first, and then fresh ones of the same kinds.

mod drills;
mod fresh;
mod position;

use std::collections::{BTreeMap, VecDeque};
use std::time::SystemTime;

use dice_core::{Interrupted, Player, Players, Rng, Rulebook, Seat, Table, Workshop, words};
pub use drills::Drills;
use fresh::Kind;
pub use position::{Graded, Position};

use crate::Past;

/// How many of a person's costliest habits the fresh positions are about.
const MOST_KINDS: usize = 4;

/// The positions that one person is yet to be asked.
#[derive(Debug)]
pub struct Practice {
    learner: Player,
    /// The most pressing last.
    own: Vec<Own>,
    /// They take turns. The games as a whole stand by, in case none of the habits gives a position.
    kinds: VecDeque<Kind>,
    spare: VecDeque<Kind>,
    last_answer: String,
    rng: Rng,
}

/// A mistake that is due.
#[derive(Debug)]
struct Own {
    drill: String,
    file: String,
    step: usize,
    seat: Seat,
    /// Those that were answered poorly come first, and then the costliest.
    urgency: (bool, f64),
}

impl Practice {
    /// How many positions are asked, unless another number is wanted.
    pub const USUAL_LENGTH: u16 = 10;

    /// Practice at `games` for `learner`, whose mistakes are in those of `past` that were studied.
    pub fn new(
        learner: Player,
        games: &[Rulebook],
        past: &[Past],
        (drills, now): (&Drills, SystemTime),
        seed: u64,
    ) -> Self {
        let (mut own, mut costs) = (Vec::new(), BTreeMap::<_, (f64, usize)>::new());
        for past in past {
            let Some(game) = games.iter().position(|game| game.name() == past.name()) else {
                continue;
            };
            let is_learner = |name| words::fold(name) == words::fold(learner.name());
            for (_, study) in past.studied().filter(|&(name, _)| is_learner(name)) {
                for mistake in &study.mistakes {
                    let cost = costs.entry((game, mistake.habit.clone())).or_default();
                    *cost = (cost.0 + mistake.gravity, past.players.len());
                    let drill = format!("{}-{}", past.id, mistake.step);
                    if drills.is_due(&drill, now) {
                        let urgency = (drills.has_asked(&drill), mistake.gravity);
                        let (file, seat) = (past.file.clone(), Seat::new(study.seat));
                        own.push(Own { drill, file, step: mistake.step, seat, urgency });
                    }
                }
            }
        }
        own.sort_by(|a, b| a.urgency.0.cmp(&b.urgency.0).then(a.urgency.1.total_cmp(&b.urgency.1)));
        let mut costs: Vec<_> = costs.into_iter().collect();
        costs.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
        let kind = |((game, habit), (_, seats)): ((usize, _), _)| Kind {
            rulebook: games[game].clone(),
            seats,
            habit,
        };
        let any = |game: &Rulebook| Kind { rulebook: game.clone(), seats: 2, habit: None };
        let plain = games.iter().filter(|game| game.edition().is_none() || games.len() == 1);
        Self {
            learner,
            own,
            kinds: costs.into_iter().take(MOST_KINDS).map(kind).collect(),
            spare: plain.filter(|game| Self::suits(game)).map(any).collect(),
            last_answer: String::new(),
            rng: Rng::new(seed),
        }
    }

    /// Whether a game may have anything to practise.
    pub fn suits(game: &Rulebook) -> bool {
        !game.info().is_pure_luck && game.info().max_players > 1
    }

    /// The first person of the latest game that had one.
    pub fn last_learner(past: &[Past]) -> Player {
        let person = |past: &Past| {
            let seat = past.levels.iter().position(Option::is_none)?;
            Some((past.time, Player::human(&past.players[seat]).ok()?))
        };
        let latest = past.iter().filter_map(person).max_by_key(|&(time, _)| time);
        latest.map_or_else(
            || Player::human(&Players::default_name(Seat::FIRST)).expect("that is a name"),
            |(_, player)| player,
        )
    }

    /// Whether a finished game may hold mistakes of `learner` at one of `games`.
    pub fn draws_on(past: &Past, learner: &Player, games: &[Rulebook]) -> bool {
        past.has_player(learner.name()) && games.iter().any(|game| game.name() == past.name())
    }

    /// How a practice went, from whether each answer was good.
    pub fn verdict(answers: &[bool]) -> String {
        let good = answers.iter().filter(|&&is_good| is_good).count();
        format!("You answered {good} of {} well.", words::count(answers.len() as u64, "position"))
    }

    /// The next position; `None` if no game has any. `read` opens the file of a finished game.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    pub fn next(
        &mut self,
        read: impl Fn(&str) -> Option<Table>,
        workshop: &dyn Workshop,
    ) -> Result<Option<Position>, Interrupted> {
        while let Some(Own { drill, file, step, seat, .. }) = self.own.pop() {
            if let Some(table) = read(&file) {
                return Ok(Some(Position {
                    drill: Some(drill),
                    ..Position::before(&table, step, seat)
                }));
            }
        }
        for kinds in [&mut self.kinds, &mut self.spare] {
            while let Some(kind) = kinds.front() {
                if let Some(position) =
                    kind.find(&self.learner, &mut self.last_answer, &mut self.rng, workshop)?
                {
                    kinds.rotate_left(1);
                    return Ok(Some(position));
                }
                kinds.pop_front();
            }
        }
        Ok(None)
    }
}
