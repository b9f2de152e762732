//! The engine with no browser: a [`Tab`] does what the script would.

mod playing;
mod transfer;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use dice_core::Entropy;

use crate::{Answer, Call, Message, Page, Site};

#[derive(Default)]
struct Heard {
    /// The clock, which goes on by `tick` each time that it is read.
    time: Duration,
    tick: Duration,
    files: BTreeMap<String, Vec<u8>>,
    answer: Option<(Answer, Vec<u8>)>,
    progress: usize,
}

impl Page for Mutex<Heard> {
    fn now(&self) -> SystemTime {
        let heard = &mut *self.lock().unwrap();
        heard.time += heard.tick;
        SystemTime::UNIX_EPOCH + heard.time
    }

    fn entropy(&self) -> Entropy {
        Entropy::of_system()
    }

    fn tell(&self, message: Message<'_>, bytes: &[u8]) {
        let mut heard = self.lock().unwrap();
        match message {
            Message::Wrote(name) => drop(heard.files.insert(name.into(), bytes.into())),
            Message::Deleted(name) => drop(heard.files.remove(name)),
            Message::Done(_) => heard.progress += 1,
            Message::Answer(answer) => heard.answer = Some((answer, bytes.into())),
            Message::Warning(fault) | Message::Panic(fault) => panic!("{fault}"),
        }
    }
}

struct Tab {
    site: Site,
    heard: Arc<Mutex<Heard>>,
    address: String,
    html: String,
}

impl Tab {
    fn open(query: &str) -> Self {
        let heard = Arc::new(Mutex::new(Heard::default()));
        let site = Site::new(heard.clone(), query);
        Self { site, heard, address: String::new(), html: String::new() }
    }

    /// Starts a game for Ann, with more fields of the setup form.
    fn playing(query: &str, game: &str, fields: &str) -> Self {
        let mut tab = Self::open(query);
        tab.get(&format!("/games/{game}"));
        tab.post(&format!("name=Ann&{fields}"));
        tab
    }

    /// Takes in what another has written.
    fn pull(&mut self, other: &Self) {
        for (name, bytes) in other.heard.lock().unwrap().files.clone() {
            self.site.call(Call::Put { name }, &bytes);
        }
    }

    fn call(&mut self, call: Call, bytes: &[u8]) -> (Answer, Vec<u8>) {
        self.site.call(call, bytes);
        self.heard.lock().unwrap().answer.take().expect("every call is answered")
    }

    fn request(&mut self, form: Option<&str>, solved: bool) -> Answer {
        let (address, form) = (self.address.clone(), form.map(Into::into));
        let (answer, _) = self.call(Call::Request { address, form, solved }, &[]);
        if let Answer::Page { address, html, .. } = &answer {
            (self.address, self.html) = (address.clone(), html.clone());
        }
        answer
    }

    fn get(&mut self, address: &str) -> &str {
        self.address = address.into();
        self.request(None, false);
        &self.html
    }

    fn post(&mut self, form: &str) -> Answer {
        self.request(Some(form), false)
    }

    /// Sends one of the table's forms for the first seat.
    fn act(&mut self, fields: &str, solved: bool) -> Answer {
        let at = self.attribute("data-at");
        self.request(Some(&format!("at={at}&seat=1&{fields}")), solved)
    }

    fn play(&mut self, typed: &str) {
        let answer = self.act(&format!("do=move&move={typed}"), false);
        assert!(matches!(answer, Answer::Page { redirected: true, .. }), "{typed}: {answer:?}");
    }

    /// How long until the computer's move, and whether its table is unready.
    fn follow(&mut self, solved: bool) -> (Option<u64>, Option<String>) {
        let address = format!("{}/events", self.address);
        let (answer, _) = self.call(Call::Follow { address, solved }, &[]);
        let Answer::Board { html, wait, unready } = answer else { panic!("{answer:?}") };
        self.html = html;
        (wait, unready)
    }

    fn attribute(&self, name: &str) -> &str {
        let (_, rest) = self.html.split_once(&format!("{name}=\"")).expect(name);
        rest.split('"').next().unwrap()
    }

    fn games(&self) -> Vec<String> {
        let games = self.site.files.list(crate::files::GAMES);
        games.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes).into()).collect()
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.html.contains(text), "no {text:?} in {}", self.html);
    }
}
