//! For testing a game: [`check`] tests what every game must do, and a [`Script`] its own rules.

mod near_misses;
mod script;
mod witness;

use std::collections::BTreeSet;

use near_misses::NearMisses;
pub use script::Script;
use witness::{Rolls, Witness};

use crate::{
    Appraisal, Audience, Bot, Bots, Choice, Describe, Level, Rng, Seat, Setup, Unattended,
};

/// How many games are played, and after how many moves one is taken to be endless.
const GAMES: u64 = 12;
const LONGEST_GAME: usize = 100_000;

/// In so many games, every move's offers and appraisals are checked. In the rest, those of the
/// opening are.
const WHOLE_GAMES: u64 = 4;
const OPENING: usize = 20;

/// Plays seeded games with every level of computer player, and checks that:
///
/// - the moves offered to a seat are exactly the moves accepted from it, of all that were ever
///   offered, their near misses, and the words that dice games commonly use;
/// - a refused move changes nothing, rolls nothing and tells nothing;
/// - moves survive the trip to text and back;
/// - games end, and `start` leaves no trace of the last one;
/// - until that player's dice are shown, dice told to one player change nobody else's view or events;
/// - computer players make only legal moves, and the expert can explain its own;
/// - an appraisal weighs the move that it was asked about, and only legal ones;
/// - the expert's own move is one that its appraisal doesn't fault.
///
/// [`Game`](crate::Game) shows the call.
///
/// # Panics
/// With the rule that the game broke.
pub fn check<G: Describe + Bots + Clone>(rules: &G::Rules, setup: &Setup) {
    let new = || G::new(rules, setup).expect("the setup should make a game");
    let bot = |&level| Bot::<G>::of_level(level, rules, setup.seats(), &Unattended);
    let bots: Vec<_> = Level::ALL.iter().flat_map(bot).collect();
    let canonical = |text: &str| text.parse::<G::Move>().ok().map(|mv| mv.to_string());
    let mut suite = Suite { seats: setup.seats(), known_moves: NearMisses::new(canonical) };
    let mut game = new();
    for seed in 0..GAMES {
        let mut fresh = new();
        fresh.start(&mut Witness::<G>::new(seed));
        let mut witness = Witness::<G>::new(seed);
        game.start(&mut witness);
        assert_eq!(suite.views(&game), suite.views(&fresh), "start must reset the whole game");
        let twins = suite.twins(&witness, |host| {
            let mut twin = new();
            twin.start(host);
            twin
        });
        suite.play(&mut game, twins, &bots, seed);
    }
}

struct Suite {
    seats: usize,
    known_moves: NearMisses,
}

/// A game that differs from the real one only in the secret dice of `owner`.
struct Twin<G> {
    game: G,
    owner: Seat,
}

impl Suite {
    fn play<G: Describe + Bots + Clone>(
        &mut self,
        game: &mut G,
        mut twins: Vec<Twin<G>>,
        bots: &[Bot<G>],
        seed: u64,
    ) {
        let mut rng = Rng::new(seed);
        for step in 0..LONGEST_GAME {
            let is_watched = seed < WHOLE_GAMES || step < OPENING;
            if is_watched || game.turn().is_none() {
                Seat::all(self.seats).for_each(|seat| self.check_offers(game, seat));
            }
            twins.iter().for_each(|twin| self.check_secrecy(game, twin));
            let Some(turn) = game.turn() else { return };

            let bot_at = |seat: Seat| &bots[(seat.index() + seed as usize) % bots.len()];
            let (seat, mv) = (turn.others(self.seats))
                .find_map(|seat| Some((seat, bot_at(seat).interject(game, seat, &mut rng)?)))
                .unwrap_or_else(|| (turn, bot_at(turn).choose(game, turn, &mut rng)));
            assert!(!bot_at(seat).explain(game, seat, Some(mv)).is_empty(), "a hint needs words");
            if is_watched {
                bots.iter().for_each(|bot| check_advice(bot, game, (seat, mv), turn, seed));
            }

            let make = |game: &mut G, host: &mut Witness<G>| {
                let made = game.apply(seat, mv, host);
                made.unwrap_or_else(|refusal| panic!("a computer player chose {mv}: {refusal}"));
            };
            let (before, mut witness) = (game.clone(), Witness::new(rng.below(u32::MAX).into()));
            make(game, &mut witness);
            twins.retain_mut(|twin| {
                let mut other = Witness::new(witness.seed);
                // A twin's owner may lack a move that depends on their dice.
                let made = twin.game.apply(seat, mv, &mut other);
                assert!(
                    made.is_ok() || seat == twin.owner,
                    "{mv} must not depend on another's dice"
                );
                made.is_ok() && witness.keeps_secret(&other, twin.owner)
            });
            twins.extend(self.twins(&witness, |host| {
                let mut twin = before.clone();
                make(&mut twin, host);
                twin
            }));
        }
        panic!("the game must end, but went on for {LONGEST_GAME} moves");
    }

    fn check_offers<G: Describe + Clone>(&mut self, game: &G, seat: Seat) {
        let choices = G::choices(game.view(Audience::Only(seat)), seat);
        let offered = moves(&choices);
        let on_turn = game.turn() == Some(seat);
        assert_eq!(on_turn || game.may_interject(seat), !offered.is_empty(), "who may move");
        self.known_moves.learn(&choices);

        let (mut trial, views) = (game.clone(), self.views(game));
        for text in self.known_moves.iter() {
            let mut witness = Witness::<G>::new(0);
            let made = text.parse::<G::Move>().and_then(|mv| {
                assert_eq!(&mv.to_string(), text, "a move must survive the trip to text and back");
                if offered.contains(text) {
                    game.clone().apply(seat, mv, &mut witness)
                } else {
                    trial.apply(seat, mv, &mut witness)
                }
            });
            assert_eq!(
                made.is_ok(),
                offered.contains(text),
                "is {text} legal for {seat:?}? {made:?}"
            );
            let untouched = witness.rolled == 0 && witness.told.is_empty();
            assert!(made.is_ok() || untouched, "refusing {text} must roll and tell nothing");
        }
        assert_eq!(self.views(&trial), views, "a refusal must change nothing");
    }

    /// For each player who was just told of dice in secret, the same step with other dice.
    fn twins<G: Describe>(
        &self,
        witness: &Witness<G>,
        redo: impl Fn(&mut Witness<G>) -> G,
    ) -> Vec<Twin<G>> {
        let twin = |(owner, dice): &(Seat, Rolls)| {
            let mut other = Witness::new(witness.seed);
            other.altered = dice.clone();
            let game = redo(&mut other);
            witness.keeps_secret(&other, *owner).then_some(Twin { game, owner: *owner })
        };
        assert!(G::INFO.has_secrets || witness.secrets.is_empty(), "Info must own up to secrets");
        witness.secrets.iter().filter_map(twin).collect()
    }

    fn check_secrecy<G: Describe>(&self, game: &G, twin: &Twin<G>) {
        let (mut ours, mut theirs) = (self.views(game), self.views(&twin.game));
        ours.remove(twin.owner.index());
        theirs.remove(twin.owner.index());
        assert_eq!(ours, theirs, "the dice of {:?} must not change another's view", twin.owner);
    }

    /// All that each seat can see, and last all that is public.
    fn views<G: Describe>(&self, game: &G) -> Vec<String> {
        let describe = |viewer| {
            let view = game.view(viewer);
            let row = |seat| format!("{:?} {}", G::standing(view, seat), game.score(seat));
            let rows: Vec<_> = Seat::all(self.seats).map(row).collect();
            format!("{view:?} {:?} {rows:?} {:?}", G::scene(view), game.turn())
        };
        Seat::all(self.seats)
            .map(Audience::Only)
            .chain([Audience::Everyone])
            .map(describe)
            .collect()
    }
}

fn moves(choices: &[Choice]) -> BTreeSet<String> {
    choices.iter().flat_map(Choice::moves).collect()
}

/// Has `bot` appraise the move that is about to be made, and its own move for the seat on `turn`.
fn check_advice<G: Bots>(bot: &Bot<G>, game: &G, made: (Seat, G::Move), turn: Seat, seed: u64) {
    let (seat, mv) = made;
    let view = game.view(Audience::Only(seat));
    if let Some(appraisal) = bot.appraise(view, seat, Some(mv)) {
        check_appraisal(&appraisal, &G::choices(view, seat), &mv.to_string());
    }
    let own = bot.choose(game, turn, &mut Rng::new(seed));
    if let Some(appraisal) = bot.appraise(game.view(Audience::Only(turn)), turn, Some(own)) {
        check_one_voice(&appraisal, &own.to_string());
    }
}

fn check_appraisal(appraisal: &Appraisal, choices: &[Choice], mv: &str) {
    let weighed: BTreeSet<_> = appraisal.options.iter().map(|it| it.mv.clone()).collect();
    assert!(weighed.is_subset(&moves(choices)), "only legal moves may be weighed: {weighed:?}");
    assert!(weighed.is_empty() || weighed.contains(mv), "{mv} must be weighed");
    let mut worths = appraisal.options.iter().map(|it| it.worth).chain([appraisal.worth]);
    assert!(worths.all(f64::is_finite), "a worth must be a number: {appraisal:?}");
}

fn check_one_voice(appraisal: &Appraisal, mv: &str) {
    let is_faulted = appraisal.judge(mv, true).is_some_and(|it| it.is_fault());
    // A solver's rounding leaves shares that are too small to count, and that are still drawn.
    let has_share = appraisal.options.iter().any(|it| it.mv == mv && it.share > Some(0.0));
    assert!(!is_faulted || has_share, "the expert must not fault its own move {mv}: {appraisal:?}");
}
