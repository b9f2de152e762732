//! `dice odds`.

use std::time::Instant;

use dice_core::{OddsError, OddsQuery};

use crate::app::App;
use crate::cli::OddsArgs;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::setup;

pub(crate) fn run(app: &App, args: &OddsArgs) -> Result<()> {
    let rulebook = app.rulebook(app.games.find(&args.game)?)?;
    let info = rulebook.info();
    let seats = match &app.options.players {
        Some(text) => setup::read_players(info, text)?.count(),
        None => info.usual_players(),
    };
    let mut query = OddsQuery::new(setup::from_flags(app, &rulebook, seats)?);
    query.exploitability = args.exploitability;

    let started = Instant::now();
    let report = rulebook.odds(&query, &app.progress("Solving"));
    let mut report = report.map_err(|error| match error {
        OddsError::Setup(error) => error.into(),
        OddsError::Interrupted(_) => Failure::Interrupted,
        _ => Failure::Failed(format!("{error} To measure it instead: dice simulate {}", info.id)),
    })?;
    report.figures.insert("game".into(), info.id.into());
    report.figures.insert("seconds".into(), started.elapsed().as_secs_f64().into());

    let changes = rulebook.changes().into_iter().map(|change| format!("House rule: {change}."));
    let title = format!("The odds of {}", info.title);
    let page = Page::new("odds", title, changes.collect::<Vec<_>>().join("\n"));
    app.print(&Page { charts: report.charts, ..page }, &report.figures)
}
