//! The least of HTTP that stands in for a browser, so that the load costs little to make.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// One connection, and the seat cookie that goes with it.
pub(super) struct Client {
    stream: BufReader<TcpStream>,
    port: u16,
    cookie: String,
}

#[derive(Default)]
struct Head {
    length: usize,
    location: Option<String>,
}

impl Client {
    pub(super) async fn connect(port: u16) -> Result<Self> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream: BufReader::new(stream), port, cookie: String::new() })
    }

    /// A second connection of the same browser.
    pub(super) async fn fork(&self) -> Result<Self> {
        Ok(Self { cookie: self.cookie.clone(), ..Self::connect(self.port).await? })
    }

    async fn send(&mut self, method: &str, path: &str, form: &str) -> Result<Head> {
        let (port, cookie, length) = (self.port, &self.cookie, form.len());
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nCookie: {cookie}\r\n\
             Content-Length: {length}\r\n\r\n{form}"
        );
        self.stream.write_all(request.as_bytes()).await?;
        let status = self.line().await?;
        ensure!(status.contains(" 200 ") || status.contains(" 303 "), "{path} {form}: {status}");
        let mut head = Head::default();
        while let Some((name, value)) = self.line().await?.trim_end().split_once(": ") {
            match name {
                "content-length" => head.length = value.parse()?,
                "location" => head.location = Some(value.to_owned()),
                "set-cookie" if value.starts_with("dice-seat=") => {
                    self.cookie = value.split(';').next().unwrap_or_default().to_owned();
                }
                _ => {}
            }
        }
        Ok(head)
    }

    async fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(self.stream.read_line(&mut line).await? > 0, "the server hung up");
        Ok(line)
    }

    pub(super) async fn get(&mut self, path: &str) -> Result<String> {
        let mut page = vec![0; self.send("GET", path, "").await?.length];
        self.stream.read_exact(&mut page).await?;
        Ok(String::from_utf8(page)?)
    }

    /// Sends a form and fetches the page that it leads to, as a browser does. Gives that page's
    /// path and the moment that it shows.
    pub(super) async fn post(&mut self, path: &str, form: &str) -> Result<(String, String)> {
        let path = self.send("POST", path, form).await?.location.context("no redirect")?;
        let page = self.get(&path).await?;
        Ok((path, moment_in(&page).context("no table on the page")?))
    }

    /// Turns the connection into a table's stream of events.
    pub(super) async fn listen(&mut self, table: &str) -> Result<()> {
        self.send("GET", &format!("{table}/events"), "").await.map(drop)
    }

    /// The moment that the next update shows, once all of it has arrived.
    pub(super) async fn next_update(&mut self) -> Result<String> {
        loop {
            if let Some(moment) = moment_in(&self.line().await?) {
                return Ok(moment);
            }
        }
    }
}

fn moment_in(html: &str) -> Option<String> {
    Some(html.split_once("data-at=\"")?.1.split_once('"')?.0.to_owned())
}
