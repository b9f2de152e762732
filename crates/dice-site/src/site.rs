//! The engine: each call from the page, carried out.

use std::collections::HashSet;
use std::sync::Arc;

use dice_core::Rulebook;
use dice_rooms::{Body, Chore, Code, Request, Response, Rooms, Storage};

use crate::files::Files;
use crate::host::Host;
use crate::learning::{self, Lesson};
use crate::saved::{self, Imported};
use crate::{Answer, Call, Message, Page, cookies, options};

/// Every game, and the tables of one browser.
pub struct Site {
    pub(crate) rooms: Rooms,
    pub(crate) games: Vec<Rulebook>,
    pub(crate) files: Files,
    pub(crate) host: Arc<Host>,
    /// What the page of saved games has yet to tell.
    pub(crate) imported: Vec<Imported>,
    pub(crate) lesson: Option<Lesson>,
    /// The tables whose experts are left to another worker.
    unready: HashSet<Code>,
}

impl Site {
    /// A site with no files yet. `query` is what follows the `?` of its address.
    pub fn new(page: Arc<dyn Page>, query: &str) -> Self {
        let (config, files) = (options::config(query), Files::new(Arc::clone(&page)));
        let games = config.games.iter().map(|offer| offer.rulebook.clone()).collect();
        let host = Arc::new(Host::new(page, files.clone()));
        let rooms = Rooms::new(config, host.clone(), Arc::new(files.clone()));
        Self {
            rooms,
            games,
            files,
            host,
            imported: Vec::new(),
            lesson: None,
            unready: HashSet::new(),
        }
    }

    /// Carries out a call. All but `Put` and `Forget` end with a [`Message::Answer`].
    pub fn call(&mut self, call: Call, bytes: &[u8]) {
        let mut download = Vec::new();
        let answer = match call {
            Call::Put { name } => return self.replace(&name, Some(bytes)),
            Call::Forget { name } => return self.replace(&name, None),
            Call::Request { address, form, solved } => self.request(address, form, solved),
            Call::Follow { address, solved } => self.follow(&address, solved),
            Call::Solve { table } => {
                self.solve(&table);
                Answer::Nothing {}
            }
            Call::Import { name, size } => {
                self.import(&name, size, bytes);
                Answer::Nothing {}
            }
            Call::Export { name } => {
                let name = self.export(name, &mut download);
                Answer::File { name }
            }
        };
        self.host.page.tell(Message::Answer(answer), &download);
    }

    fn replace(&self, name: &str, bytes: Option<&[u8]>) {
        self.files.follow(name, bytes);
        self.release(name);
    }

    /// Has any table that was read from this file read it again.
    pub(crate) fn release(&self, name: &str) {
        let tables = self.host.tables().into_iter();
        tables.filter(|&it| self.files.is_of_table(name, it)).for_each(|it| self.rooms.release(it));
    }

    fn request(&mut self, mut address: String, form: Option<String>, solved: bool) -> Answer {
        let mut request = match &form {
            Some(form) => Request::post(&address, form),
            None => Request::get(&address),
        };
        if address == "/" {
            self.rooms.tidy();
        }
        let mut redirected = false;
        loop {
            // A hint or a move that is interrupted changes nothing, so it can be asked for again.
            let table = request.lane().map(|(code, _)| code.to_string());
            let is_impatient = table.is_some() && form.is_some() && !redirected && !solved;
            let host = Arc::clone(&self.host);
            let Some(response) = host.attempt(is_impatient, || self.respond(request)) else {
                return Answer::Unready { table: table.unwrap_or_default() };
            };
            match response.body {
                Body::Page(html) => return Answer::Page { address, html, redirected },
                Body::Redirect(next) => address = next.trim_start_matches('#').to_owned(),
                _ => address = "/".to_owned(),
            }
            (request, redirected) = (Request::get(&address), true);
        }
    }

    fn respond(&mut self, request: Request) -> Response {
        let files = self.files.clone();
        cookies::exchange(&files, request, |request| {
            let own = saved::route(self, request).or_else(|| learning::route(self, request));
            own.unwrap_or_else(|| self.rooms.answer(request))
        })
    }

    fn follow(&mut self, address: &str, solved: bool) -> Answer {
        let Body::Feed(feed) = self.respond(Request::get(address)).body else {
            return Answer::Nothing {};
        };
        let code = feed.code();
        let chore = self.host.chore(code);
        let is_ready = self.prepare(code, chore.as_ref(), solved);
        let is_due = |chore: &Chore| is_ready && chore.wait().is_some_and(|wait| wait.is_zero());
        if let Some(chore) = chore.filter(is_due) {
            self.host.attempt(false, || chore.advance());
        }
        let wait = self.host.chore(code).and_then(|chore| chore.wait()).filter(|_| is_ready);
        feed.board().map_or(Answer::Nothing {}, |html| Answer::Board {
            html,
            wait: wait.map(|wait| wait.as_millis() as u64 + 1),
            unready: (!is_ready).then(|| code.to_string()),
        })
    }

    /// Builds a table's computer players, unless that would keep its people waiting.
    fn prepare(&mut self, code: Code, chore: Option<&Chore>, solved: bool) -> bool {
        let Some(chore) = chore.filter(|chore| chore.needs_preparation()) else { return true };
        let is_worth_trying = solved || !self.unready.contains(&code);
        let is_ready = is_worth_trying && self.host.attempt(!solved, || chore.prepare()).is_some();
        if is_ready {
            self.unready.remove(&code)
        } else {
            self.unready.insert(code)
        };
        is_ready
    }

    fn solve(&self, table: &str) -> Option<()> {
        let table = self.files.read_table(Code::read(table)?).ok()?;
        let (session, _) = self.files.resume_game(table.save()?, &self.games).ok()??;
        self.host.attempt(false, || session.preparation(true)(&*self.host))
    }
}
