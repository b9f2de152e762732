//! `dice contest`.

mod report;

use std::collections::HashSet;

use dice_contest::{Format, Standings};
use dice_core::{Rulebook, words};
use report::Report;

use crate::app::App;
use crate::cli::ContestArgs;
use crate::failure::{Failure, Result};
use crate::series::Plan;
use crate::series::lineup::{self, Entrant, MOST_PROGRAMS};
use crate::terminal;

/// About how many games each entrant plays, unless `--games` says.
const GAMES_EACH: usize = 500;

pub(crate) fn run(app: &App, args: &ContestArgs) -> Result<()> {
    let rulebook = &app.load(&args.game)?;
    let seats = args.seats.map_or(rulebook.info().min_players.max(2), usize::from);
    let lineup = &entrants(app.options.players.as_deref(), rulebook, seats)?;
    let plan = &Plan::new(app, &args.series, rulebook, (lineup, seats))?;
    let games = args.games.unwrap_or((GAMES_EACH * lineup.len() / seats) as u64);
    let mut standings = Standings::new(lineup.len());
    let ending =
        plan.play(Format::Contest { seats }, games, &mut |played| standings.add(played))?;
    let report = Report { plan, standings, ending };
    match app.options.json {
        true => terminal::print(&[report.object().to_string()])?,
        false => terminal::print(&report.rows(app.look))?,
    }
    report.ending.trouble
}

/// Reads the entrants, and gives each a name of their own.
fn entrants(list: Option<&str>, rulebook: &Rulebook, seats: usize) -> Result<Vec<Entrant>> {
    let refuse = |problem: String| Err(Failure::Usage(problem));
    if rulebook.info().max_players == 1 {
        return refuse(format!(
            "{} is played alone, so it has no contest. Simulate it.",
            rulebook.title()
        ));
    }
    let Some(list) = list else {
        return refuse(
            r#"Name the entrants, as in --players "Ann=exec:python3 ann.py,expert"."#.into(),
        );
    };
    let mut lineup = lineup::read(list)?;
    if !(seats..=MOST_PROGRAMS).contains(&lineup.len()) {
        let given = lineup.len();
        return refuse(format!(
            "Tables of {seats} need {seats} to {MOST_PROGRAMS} entrants, and not {given}."
        ));
    }
    let mut taken = HashSet::new();
    if let Some(twin) =
        lineup.iter().find(|it| it.is_named() && !taken.insert(words::fold(&it.name)))
    {
        return refuse(format!(
            "Two entrants are called {}. Rename one.",
            words::quote(&twin.name)
        ));
    }
    for entrant in lineup.iter_mut().filter(|entrant| !entrant.is_named()) {
        let label = entrant.label();
        let mut names =
            [label.clone()].into_iter().chain((2..).map(|number| format!("{label} {number}")));
        entrant.name = names.find(|name| taken.insert(words::fold(name))).unwrap_or_default();
    }
    Ok(lineup)
}
