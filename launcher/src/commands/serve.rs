//! `dice serve`.

use crate::app::App;
use crate::failure::{Failure, Result};

pub(crate) fn run(app: &App, _port: u16, _lan: bool) -> Result<()> {
    app.check_for_many()?;
    Err(Failure::Failed("This build has no browser table.".into()))
}
