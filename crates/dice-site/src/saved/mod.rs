//! Saved games, in and out.

mod export;
mod import;
mod list;

use dice_rooms::{Request, Response, Storage};
pub(crate) use import::Imported;

use crate::Site;

/// Answers a request for `/saved`, whose form opens one game at a table.
pub(crate) fn route(site: &mut Site, request: &Request) -> Option<Response> {
    let shows_all = match &*request.address {
        "/saved" => false,
        "/saved?all" => true,
        _ => return None,
    };
    Some(match form_urlencoded::parse(&request.form).find(|(field, _)| field == "open") {
        Some((_, game)) => match site.files.table_of(&game) {
            Some(code) => Response::redirect(format!("#/t/{code}")),
            None => match site.files.resume_game(&game, &site.games) {
                Ok(Some((session, _))) => site.rooms.open_saved(request, session),
                _ => Response::redirect("#/saved".into()),
            },
        },
        None => {
            let imported = std::mem::take(&mut site.imported);
            site.rooms.page("Saved games", list::page(site, &imported, shows_all))
        }
    })
}
