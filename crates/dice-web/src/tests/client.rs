//! A browser without a script, which keeps every byte that it is sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};

use super::TIMEOUT;

#[derive(Clone)]
pub(super) struct Browser {
    pub(super) port: u16,
    pub(super) cookie: String,
    /// The path of the table that it is at.
    pub(super) table: String,
}

/// A response, head and all, or one event.
#[derive(Debug)]
pub(super) struct Page(pub(super) String);

pub(super) struct Events(BufReader<TcpStream>);

impl Browser {
    pub(super) fn new(port: u16) -> Self {
        let mut browser = Self { port, cookie: String::new(), table: String::new() };
        browser.cookie = browser.get("/").between("set-cookie: ", ";").to_owned();
        browser
    }

    pub(super) fn connect(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub(super) fn raw(&self, request: &str) -> Page {
        let mut response = String::new();
        self.connect(request).read_to_string(&mut response).unwrap();
        Page(response)
    }

    /// The start of a request, to which headers may be added.
    pub(super) fn head(&self, method: &str, path: &str) -> String {
        let Self { port, cookie, .. } = self;
        format!(
            "{method} {path} HTTP/1.1\r\nHost: localhost:{port}\r\nCookie: {cookie}\r\n\
             Connection: close\r\n"
        )
    }

    pub(super) fn get(&self, path: &str) -> Page {
        self.raw(&(self.head("GET", path) + "\r\n"))
    }

    pub(super) fn post_with(&self, headers: &str, path: &str, form: &str) -> Page {
        let head = self.head("POST", path);
        self.raw(&format!("{head}{headers}Content-Length: {}\r\n\r\n{form}", form.len()))
    }

    pub(super) fn post(&self, path: &str, form: &str) -> Page {
        self.post_with(&format!("Origin: http://localhost:{}\r\n", self.port), path, form)
    }

    /// Sets up a game, and goes to its table.
    #[track_caller]
    pub(super) fn create(&mut self, game: &str, form: &str) {
        let answer = self.post(&format!("/games/{game}"), form);
        self.table = answer.is(303).between("location: ", "\r").to_owned();
    }

    pub(super) fn look(&self) -> Page {
        self.get(&self.table)
    }

    /// The table's page with a panel open.
    pub(super) fn open(&self, query: &str) -> Page {
        self.get(&format!("{}?{query}", self.table))
    }

    /// Sends a form from a page that was loaded earlier.
    pub(super) fn send_from(&self, page: &Page, form: &str) -> Page {
        self.post(&self.table, &format!("{form}&at={}", page.moment()))
    }

    /// Sends a form from a fresh page.
    pub(super) fn tries(&self, form: &str) -> Page {
        self.send_from(&self.look(), form)
    }

    /// Sends a form that must be accepted, and gives the page that it leads to.
    #[track_caller]
    pub(super) fn does(&self, form: &str) -> Page {
        self.tries(form).is(303);
        self.look()
    }

    #[track_caller]
    pub(super) fn plays(&self, seat: usize, mv: &str) -> Page {
        self.does(&format!("do=move&seat={seat}&move={mv}"))
    }

    pub(super) fn listen(&self) -> Events {
        let request = self.head("GET", &format!("{}/events", self.table)) + "\r\n";
        Events(BufReader::new(self.connect(&request)))
    }
}

impl Events {
    /// All that arrives up to the end of the next update.
    pub(super) fn next(&mut self) -> Page {
        let mut text = String::new();
        while !text.ends_with("</main>\n") {
            assert_ne!(self.0.read_line(&mut text).unwrap(), 0, "the stream ended: {text}");
        }
        Page(text)
    }

    pub(super) fn until(&mut self, wanted: &str) -> Page {
        std::iter::repeat_with(|| self.next()).find(|page| page.has(wanted)).unwrap()
    }
}

impl Page {
    pub(super) fn status(&self) -> u16 {
        self.between(" ", " ").parse().unwrap()
    }

    pub(super) fn moment(&self) -> &str {
        self.between("data-at=\"", "\"")
    }

    #[track_caller]
    pub(super) fn between(&self, before: &str, after: &str) -> &str {
        let found = self.0.split_once(before).and_then(|(_, rest)| rest.split_once(after));
        found.unwrap_or_else(|| panic!("no {before:?} in {}", self.0)).0
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    #[track_caller]
    pub(super) fn is(&self, status: u16) -> &Self {
        assert_eq!(self.status(), status, "{}", self.0);
        self
    }

    #[track_caller]
    pub(super) fn shows(&self, text: &str) -> &Self {
        assert!(self.has(text), "no {text:?} in {}", self.0);
        self
    }

    #[track_caller]
    pub(super) fn lacks(&self, text: &str) -> &Self {
        assert!(!self.has(text), "{text:?} in {}", self.0);
        self
    }
}
