//! An outside program in a seat: what it is told, what it may answer, and what to say when it fails.

use std::collections::VecDeque;
use std::io;

use dice_core::{PlayError, Seat, Table, words};
use serde_json::Value;

use super::process::{LONGEST_LINE, Process, Stall};
use crate::failure::{Failure, Result};
use crate::{events, terminal};

/// How many of the events last sent are shown when a program fails.
const REMEMBERED: usize = 8;

/// A game with a program in it is given up as endless after so many moves.
const LONGEST_GAME: usize = 100_000;

pub(super) struct Program {
    name: String,
    process: Process,
    move_time: f64,
    /// The events since it was last written to. One write for them all saves waking it for each.
    unsent: String,
    latest: VecDeque<String>,
}

impl Program {
    pub(super) fn start(name: &str, command: &[String], move_time: f64) -> io::Result<Self> {
        let process = Process::start(&command[0], &command[1..], move_time)?;
        let (name, unsent, latest) = (name.to_owned(), String::new(), VecDeque::new());
        Ok(Self { name, process, move_time, unsent, latest })
    }

    pub(super) fn tell(&mut self, event: &Value) {
        let line = serde_json::to_string(event).unwrap_or_default();
        self.unsent.extend([&line[..], "\n"]);
        if self.latest.len() == REMEMBERED {
            self.latest.pop_front();
        }
        self.latest.push_back(line);
    }

    /// Sends all that it has been told.
    pub(super) fn flush(&mut self) -> Result<()> {
        let written = self.process.write(&std::mem::take(&mut self.unsent));
        let advice = "It must read all its input, and write only its answers";
        written.map_err(|stall| self.stalled(stall, advice))
    }

    /// Asks for the move of `seat`, and makes it. False if the program may wait, and does.
    pub(super) fn play(&mut self, table: &mut Table, seat: Seat) -> Result<bool> {
        self.tell(&events::turn(table, seat));
        self.flush()?;
        let advice = "It must answer each turn with a line and flush its output; --move-time gives \
                      it longer";
        let line = self.process.read().map_err(|stall| self.stalled(stall, advice))?;
        let answer = String::from_utf8_lossy(&line);
        let answer = answer.trim();
        if line.len() == LONGEST_LINE {
            let deed = format!("answered {}, a line of {LONGEST_LINE} bytes or more", quote(&line));
            return Err(self.fault(&deed));
        } else if !self.process.surplus().is_empty() {
            return Err(self.fault(&format!(
                "answered {}, and then wrote {} without being asked. It must write one line for \
                 each turn, and anything else to standard error",
                quote(&line),
                quote(self.process.surplus())
            )));
        } else if table.step() > LONGEST_GAME {
            let (answer, moves) = (quote(&line), words::digits(LONGEST_GAME as u64));
            return Err(self.fault(&format!(
                "still answered {answer} after {moves} moves, in a game that may never end"
            )));
        } else if table.turn() != Some(seat) && answer.eq_ignore_ascii_case("wait") {
            return Ok(false);
        }
        let mv = table.by_number(seat, answer).map_err(PlayError::Refused);
        match mv.and_then(|mv| table.play(seat, &mv)) {
            Err(PlayError::Refused(refusal)) => {
                let reason = refusal.reason().text(table.players());
                let (answer, reason) = (quote(&line), reason.trim_end_matches('.'));
                Err(self.fault(&format!("answered {answer}, which is no legal move: {reason}")))
            }
            made => Ok(made.map(|()| true)?),
        }
    }

    /// Ends its input, which tells it to exit.
    pub(super) fn finish(mut self) {
        let problem = match self.process.close() {
            Some(status) if status.success() => return,
            Some(status) => format!("ended badly after the last game ({status})"),
            None => "didn't exit at the end of its input, and was stopped".into(),
        };
        terminal::warn(&format!("{} {problem}.", self.name));
    }

    fn stalled(&mut self, stall: Stall, advice: &str) -> Failure {
        let deed = match stall {
            Stall::Interrupted => return Failure::Interrupted,
            Stall::TimedOut => format!("gave no answer within {} s. {advice}", self.move_time),
            Stall::Closed => {
                let ending = match self.process.close() {
                    Some(status) => format!("exited ({status})"),
                    None => "closed its input or its output".into(),
                };
                match self.process.read() {
                    Ok(line) => format!("wrote {} and {ending}", quote(&line)),
                    Err(_) => format!("{ending} without an answer"),
                }
            }
        };
        self.fault(&deed)
    }

    fn fault(&self, deed: &str) -> Failure {
        terminal::complain(&format!("The last events for {}:", self.name));
        self.latest.iter().for_each(|line| terminal::complain(&format!("  {line:.2000}")));
        Failure::Failed(format!("{} {deed}.", self.name))
    }
}

/// The first line of a program's output, for a message.
fn quote(output: &[u8]) -> String {
    words::quote(String::from_utf8_lossy(output).lines().next().unwrap_or_default())
}
