//! A game whose expert takes as long to build as the test likes.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use dice_core::*;
use dice_rooms::OfferedGame;
use magic13::Magic13;

use super::{Site, eventually};

static SOLVER: Mutex<()> = Mutex::new(());
static IS_SOLVING: AtomicBool = AtomicBool::new(false);

struct Slow(Magic13);

impl Bots for Slow {
    fn expert(_: &Self::Rules, _: usize, _: &dyn Workshop) -> Result<Bot<Self>, Interrupted> {
        IS_SOLVING.store(true, SeqCst);
        drop(SOLVER.lock());
        Ok(Bot::RANDOM)
    }
}

#[test]
fn a_solving_expert_holds_up_neither_its_table_nor_any_other() {
    let rulebook = Rulebook::of::<Slow>();
    let site = Site::new(|config| config.rooms.games.push(OfferedGame { rulebook, fault: None }));
    let unsolved = SOLVER.lock().unwrap();
    let mut ann = site.browser();
    ann.create("slow", "name=Ann&with=computer&level=expert");
    eventually(|| IS_SOLVING.load(SeqCst).then_some(()));

    ann.plays(1, "roll 1");
    ann.plays(1, "stop").shows("Expert's turn");
    site.game::<2>("farkle")[0].plays(1, "roll");

    drop(unsolved);
    ann.listen().until("Totals");
}

impl Odds for Slow {}

impl Game for Slow {
    const INFO: Info = Info::new("slow", "Slow", "Magic13 with a slow expert");
    type Rules = <Magic13 as Game>::Rules;
    type Move = <Magic13 as Game>::Move;
    type Event = <Magic13 as Game>::Event;
    type View<'a> = <Magic13 as Game>::View<'a>;

    fn new(rules: &Self::Rules, setup: &Setup) -> Result<Self, SetupError> {
        Magic13::new(rules, setup).map(Self)
    }

    fn start(&mut self, host: &mut impl Host<Self::Event>) {
        self.0.start(host);
    }

    fn apply(
        &mut self,
        by: Seat,
        mv: Self::Move,
        host: &mut impl Host<Self::Event>,
    ) -> Result<(), Refusal> {
        self.0.apply(by, mv, host)
    }

    fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    fn score(&self, seat: Seat) -> u64 {
        self.0.score(seat)
    }

    fn view(&self, viewer: Audience) -> Self::View<'_> {
        self.0.view(viewer)
    }

    fn choices(view: Self::View<'_>, seat: Seat) -> Vec<Choice> {
        Magic13::choices(view, seat)
    }
}

impl Describe for Slow {
    fn scene(view: Self::View<'_>) -> Scene {
        Magic13::scene(view)
    }

    fn standing(view: Self::View<'_>, seat: Seat) -> Line {
        Magic13::standing(view, seat)
    }

    fn narrate(event: &Self::Event) -> Line {
        Magic13::narrate(event)
    }
}
