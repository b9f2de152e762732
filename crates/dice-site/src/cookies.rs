//! What the rooms ask a browser to remember. A page on disk has no real cookies, so they are a file.

use dice_rooms::{Request, Response};

use crate::files::Files;

const FILE: &str = "cookies.json";

/// Sends a request with the cookies, and keeps those that come back.
pub(crate) fn exchange(
    files: &Files,
    mut request: Request,
    send: impl FnOnce(&Request) -> Response,
) -> Response {
    request.cookies = files.read_json(FILE).unwrap_or_default();
    let response = send(&request);
    let given = response.cookies.iter().map(|(name, value)| ((*name).to_owned(), value.clone()));
    request.cookies.extend(given);
    files.write_json(FILE, &request.cookies);
    response
}
