//! One table of four, playing Liar's Dice again and again.

use std::time::Duration;

use anyhow::{Context, Result};
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::{Instant, sleep_until, timeout};

use super::client::Client;

pub(super) const SEATS: usize = 4;

/// The bids before each call. They are 1 to 20 of a face, as the table has 20 dice.
const BIDS: u32 = 20;

/// An update that hasn't come after this long counts as lost.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Table {
    path: String,
    moment: String,
    players: Vec<Client>,
    /// For each seat, the moments that reached it and when.
    updates: Vec<UnboundedReceiver<(String, Instant)>>,
}

#[derive(Default)]
pub(super) struct Tally {
    /// For each move, from when it was due to be sent until the last seat had it.
    pub(super) delays: Vec<Duration>,
    /// Moves that some seat never got.
    pub(super) lost: usize,
    /// The bids and calls, which the saved games must hold. The other moves were rematches.
    pub(super) recorded: usize,
}

impl Table {
    pub(super) async fn open(port: u16) -> Result<Self> {
        let (mut players, mut path, mut moment) = (Vec::new(), String::new(), String::new());
        for seat in 0..SEATS {
            let mut player = Client::connect(port).await?;
            player.get("/").await?;
            (path, moment) = match seat {
                0 => player.post("/games/liars-dice", "name=Host&with=friends").await?,
                _ => player.post(&path, &format!("do=join&name=Guest{seat}")).await?,
            };
            players.push(player);
        }
        moment = players[0].post(&path, &format!("do=start&at={moment}")).await?.1;

        let mut updates = Vec::new();
        for player in &players {
            let (mut stream, (sender, receiver)) =
                (player.fork().await?, mpsc::unbounded_channel());
            stream.listen(&path).await?;
            stream.next_update().await?;
            tokio::spawn(async move {
                while let Ok(moment) = stream.next_update().await
                    && sender.send((moment, Instant::now())).is_ok()
                {}
            });
            updates.push(receiver);
        }
        Ok(Self { path, moment, players, updates })
    }

    /// Moves once a second from `start`. Delays count from when a move was due, so a slow answer
    /// can't hide by putting the next move off.
    pub(super) async fn play(mut self, start: Instant, seconds: u32) -> Result<Tally> {
        // The server closes connections that idle, as these may have while other tables opened.
        sleep_until(start - Duration::from_secs(1)).await;
        for player in &mut self.players {
            *player = player.fork().await?;
        }
        let mut tally = Tally::default();
        for second in 0..seconds {
            let turn = second % (BIDS + 2);
            let seat = if turn > BIDS { 0 } else { turn as usize % SEATS };
            let action = match turn {
                0..BIDS => format!("do=move&move=bid+{}+4", turn + 1),
                BIDS => "do=move&move=liar".to_owned(),
                _ => "do=start".to_owned(),
            };
            let form = format!("{action}&seat={}&at={}", seat + 1, self.moment);
            let due = start + Duration::from_secs(second.into());
            sleep_until(due).await;
            let answer = timeout(PATIENCE, self.players[seat].post(&self.path, &form)).await;
            self.moment = answer.context("a move got no answer")??.1;
            tally.recorded += usize::from(turn <= BIDS);
            match timeout(PATIENCE, self.last_arrival()).await {
                Ok(Some(arrival)) => tally.delays.push(arrival - due),
                _ => tally.lost += 1,
            }
        }
        Ok(tally)
    }

    /// When the last seat got the present moment.
    async fn last_arrival(&mut self) -> Option<Instant> {
        let mut last = None;
        for updates in &mut self.updates {
            let arrival = loop {
                let (moment, arrival) = updates.recv().await?;
                if moment == self.moment {
                    break arrival;
                }
            };
            last = last.max(Some(arrival));
        }
        last
    }
}
