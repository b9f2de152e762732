//! Friends who aren't in the room: the table behind a real Caddy, with TLS on loopback.

use std::fs;
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::steps::bid;
use super::{ENTER, Scenario, Stage};
use crate::browser::engine::program;
use crate::browser::webdriver::patiently;
use crate::served::{Running, free_port};

pub(super) const ALL: &[Scenario] =
    &[Scenario::new("caddy", "a game over https, by way of Caddy", caddy)
        .serving(&["--rolls", "2,3,5,5,6,1,1,4,5,6"])];

/// Starts Caddy with the site block of `docs/hosting.md`. The rest keeps it to loopback and to a
/// folder of its own, and has it call nobody.
fn start_caddy(port: u16, dice_port: u16) -> Result<(Running, TempDir)> {
    let folder = tempfile::tempdir()?;
    let caddyfile = format!(
        "{{
            admin off
            auto_https disable_redirects
            skip_install_trust
            ocsp_stapling off
            servers {{
                protocols h1 h2
            }}
        }}
        https://localhost:{port} {{
            bind 127.0.0.1
            tls internal
            reverse_proxy 127.0.0.1:{dice_port}
        }}"
    );
    fs::write(folder.path().join("Caddyfile"), caddyfile)?;
    let mut caddy = Command::new(program(&["caddy"])?);
    caddy.arg("run").current_dir(folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        caddy.env(variable, folder.path());
    }
    let caddy = Running(caddy.spawn()?);
    patiently(|| Ok(TcpStream::connect((Ipv4Addr::LOCALHOST, port))?))?;
    Ok((caddy, folder))
}

fn caddy(stage: &mut Stage) -> Result<()> {
    let port = free_port()?;
    let site = format!("https://localhost:{port}");
    stage.server.restart_with(&["--public-url", &site])?;
    let _caddy = start_caddy(port, stage.server.port)?;
    let (ann, bob) = (&stage.phone()?, &stage.phone()?);

    // Caddy listens a moment before it has made its certificate.
    patiently(|| {
        ann.open(&format!("{site}/games/liars-dice"))?;
        ensure!(ann.has("#name")?, "Caddy doesn't answer");
        Ok(())
    })?;
    ann.fill("#name", "Ann")?;
    ann.click("[value=friends]")?;
    let link = ann.attribute(".invitation a", "href")?;
    ensure!(link.starts_with(&format!("{site}/t/")), "the invitation is {link}");
    ann.wait_for(".invitation .qr")?;
    let cookies = ann.cookies()?;
    let are_secure = !cookies.is_empty() && cookies.iter().all(|cookie| cookie["secure"] == true);
    ensure!(are_secure, "not every cookie is Secure: {cookies:?}");

    // Neither page is ever reloaded, so what each sees of the other came as a live update.
    bob.open(&format!("{link}/"))?;
    bob.fill("#name", &format!("Bob{ENTER}"))?;
    ann.sees(".roster", "Bob")?;
    ann.press("[value=start]")?;
    bid(ann, Some(2), 5)?;
    bob.sees("#notes", "two fives")?;
    stage.server.restart()?;
    bob.press(".call")?;
    ann.sees("#banner", "You win!")?;

    // Caddy names its guests, so their wrong codes bar them and not the server's own computer.
    for letter in 'A'..='K' {
        bob.open(&format!("{site}/t/AAAA{letter}"))?;
    }
    bob.sees("#problem", "Too many wrong codes")?;
    bob.open(&format!("{}/t/AAAAZ", stage.url()))?;
    bob.sees("#problem", "No table has the code")
}
