//! `dice serve`.

use dice_web::{BindError, Builder, PublicUrl, Server};

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::{draw, terminal};

pub(crate) fn run(app: &App, port: u16, lan: bool, public_url: Option<PublicUrl>) -> Result<()> {
    app.check_for_many()?;
    let options = &app.options;
    let mut builder = Builder::new(app.store.clone()).port(port).lan(lan).dice(app.dice());
    let offered = app.offered();
    offered.broken.iter().for_each(|problem| terminal::warn(problem));
    for game in offered.games {
        builder = match app.rulebook_among_many(&game) {
            Ok(rulebook) => {
                app.warnings(&rulebook).iter().for_each(|warning| terminal::warn(warning));
                builder.game(rulebook)
            }
            Err(failure) => {
                terminal::warn(&failure.to_string());
                builder.broken_game(game, failure.to_string())
            }
        };
    }
    if let Some(url) = &public_url {
        builder = builder.public_url(url.clone());
    }
    let server = builder.bind().map_err(|error| match error {
        BindError::PortInUse(_) | BindError::PortReserved(_) => {
            let program = app.program;
            Failure::Failed(format!("{error} \"{program} serve --port 0\" takes any that is free."))
        }
        _ => Failure::Failed(error.to_string()),
    })?;
    server.warnings().iter().for_each(|warning| terminal::warn(warning));
    if options.json {
        let (url, lan_urls) = (server.url(), server.lan_urls());
        let mut event = serde_json::json!({ "event": "serving", "url": url, "lan_urls": lan_urls });
        if let Some(url) = &public_url {
            event["public_url"] = url.to_string().into();
        }
        terminal::print(&[event.to_string()])?;
    } else {
        terminal::print(&welcome(app, &server, lan, public_url.as_ref()))?;
    }
    server.run()
}

fn welcome(app: &App, server: &Server, lan: bool, public_url: Option<&PublicUrl>) -> Vec<String> {
    let say = |text: &str| draw::wrap(text, app.look.width());
    let mut rows = vec![format!("The table is open at {}", server.url())];
    rows.extend(server.lan_urls().iter().map(|url| format!("On your network:     {url}")));
    rows.extend(public_url.map(|url| format!("For your friends:    {url}")));
    match server.qr_code() {
        Some(code) => rows.extend(draw_qr(&code, app.options.ascii)),
        None if lan => {
            rows.extend(say("This computer is on no network, so nobody else can join yet."))
        }
        None => {}
    }
    rows.extend(say(if lan {
        "Use --lan only on a network that you trust. Anyone on it can open tables here, and \
         nothing is encrypted."
    } else if public_url.is_some() {
        "Point your proxy or tunnel at the first address. Anyone who reaches it can open tables."
    } else {
        "Only this computer can reach it. With --lan, friends' phones can too."
    }));
    rows.extend(say("Ctrl-C stops the server. Games are saved, and go on when it is back."));
    rows
}

/// Ink stands for the light squares, as most terminals are dark. With colour, that is made sure of.
fn draw_qr(code: &[Vec<bool>], ascii: bool) -> Vec<String> {
    // A character is twice as tall as it is wide: it holds two squares, or half of one.
    let rows: Vec<String> = if ascii {
        let draw =
            |row: &Vec<bool>| row.iter().map(|&dark| if dark { "  " } else { "##" }).collect();
        code.iter().map(draw).collect()
    } else {
        let draw = |pair: &[Vec<bool>]| {
            let lower = |x: usize| pair.get(1).is_none_or(|row| row[x]);
            let square = |(x, &upper): (usize, &bool)| match (upper, lower(x)) {
                (false, false) => '█',
                (false, true) => '▀',
                (true, false) => '▄',
                (true, true) => ' ',
            };
            pair[0].iter().enumerate().map(square).collect()
        };
        code.chunks(2).map(draw).collect()
    };
    rows.into_iter()
        .map(|row| console::style(row).white().bright().on_black().to_string())
        .collect()
}

#[cfg(test)]
mod tests;
