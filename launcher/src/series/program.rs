//! An outside program in a seat: what it is told, what it may answer, and what to say when it fails.

use std::collections::VecDeque;

use dice_contest::{Answer, Fault, Guest, Halt, Played};
use dice_core::{PlayError, Seat, Table, words};
use serde_json::Value;

use super::process::{LONGEST_LINE, Process, Stall, TIME_TO_EXIT};
use crate::{events, terminal};

/// How many of the events last sent are shown when a program fails.
const REMEMBERED: usize = 8;

/// A game with a program in it is given up as endless after so many moves.
const LONGEST_GAME: usize = 100_000;

const ONE_LINE: &str = "It must write one line for each turn, and anything else to standard error.";

pub(super) struct Program {
    name: String,
    command: Vec<String>,
    move_time: f64,
    /// It is started for its first game, and again after each fault.
    process: Option<Process>,
    /// The events since it was last written to. One write for them all saves waking it for each.
    unsent: String,
    latest: VecDeque<String>,
    /// What went wrong when it was told of a game's end.
    between_games: Option<Halt>,
}

impl Guest for Program {
    fn begin(&mut self, table: &Table, seat: Seat) -> Result<(), Halt> {
        self.between_games.take().map_or(Ok(()), Err)?;
        if self.process.is_none() {
            let started = Process::start(&self.name, &self.command, self.move_time);
            self.process = Some(started.map_err(|error| {
                self.fault(format!(
                    "can't be started: {error}. It is run without a shell, and a script needs its \
                     interpreter before it, as in \"exec:python3 mybot.py\"."
                ))
            })?);
        }
        self.tell(&events::start_for(table, seat));
        Ok(())
    }

    fn hear(&mut self, table: &Table, seat: Seat) {
        events::news(table, |to| to == seat).for_each(|event| self.tell(&event));
    }

    fn play(&mut self, table: &mut Table, seat: Seat) -> Result<Answer, Halt> {
        self.tell(&events::turn(table, seat));
        self.flush()?;
        let line = self.read()?;
        let (answer, quoted) = (String::from_utf8_lossy(&line), || quote(&line));
        if table.step() > LONGEST_GAME {
            let (answer, moves) = (quoted(), words::digits(LONGEST_GAME as u64));
            let deed = format!(
                "still answered {answer} after {moves} moves, in a game that may never end."
            );
            return Err(self.fault(deed));
        } else if table.turn() != Some(seat) && answer.trim().eq_ignore_ascii_case("wait") {
            return Ok(Answer::Waited);
        }
        let mv = table.by_number(seat, answer.trim()).map_err(PlayError::Refused);
        mv.and_then(|mv| table.play(seat, &mv)).map(|()| Answer::Moved).map_err(|error| {
            let reason = match error {
                PlayError::Refused(refusal) => refusal.reason().text(table.players()),
                error => error.to_string(),
            };
            self.fault(format!("answered {}, which is no legal move: {reason}", quoted()))
        })
    }

    fn end(&mut self, table: &Table, played: &Played) {
        if self.process.is_some() {
            self.tell(&events::game_over(table, played.winners(), played.forfeit));
            self.between_games = self.flush().err();
        }
    }
}

impl Program {
    pub(super) fn new(name: &str, command: &[String], move_time: f64) -> Self {
        let (name, command) = (name.to_owned(), command.to_vec());
        let (process, unsent, latest, between_games) = Default::default();
        Self { name, command, move_time, process, unsent, latest, between_games }
    }

    pub(super) fn end_input(&mut self) {
        self.process.iter_mut().for_each(Process::end_input);
    }

    /// Waits for it to exit, and gives any fault that only that brings to light.
    pub(super) fn see_out(mut self) -> Option<Fault> {
        if let Some(Halt::Fault(fault)) = self.between_games.take() {
            return Some(fault);
        }
        let (status, unread) = self.process.take()?.see_out(false);
        let cause = match status {
            // It may have been answering a turn.
            _ if terminal::was_signalled() => return None,
            _ if !unread.trim_ascii().is_empty() => {
                format!("wrote {} without being asked. {ONE_LINE}", quote(unread.trim_ascii()))
            }
            None => {
                let minutes = TIME_TO_EXIT.as_secs() / 60;
                format!("was stopped, as it hadn't exited {minutes} minutes after its input ended.")
            }
            Some(status) if status.success() => return None,
            Some(status) => {
                terminal::warn(&format!(
                    "{} ended badly after the last game ({status}).",
                    self.name
                ));
                return None;
            }
        };
        Some(Fault { cause, evidence: self.latest.into() })
    }

    fn tell(&mut self, event: &Value) {
        let line = serde_json::to_string(event).unwrap_or_default();
        self.unsent.extend([&line[..], "\n"]);
        if self.latest.len() == REMEMBERED {
            self.latest.pop_front();
        }
        self.latest.push_back(line);
    }

    /// Sends all that it has been told.
    fn flush(&mut self) -> Result<(), Halt> {
        let unsent = std::mem::take(&mut self.unsent);
        let written = self.process.as_mut().map_or(Err(Stall::Closed), |it| it.write(&unsent));
        let advice = "It must read all its input, and write only its answers.";
        written.map_err(|stall| self.stalled(stall, advice))
    }

    /// Its answer, which must be one line of a sane length.
    fn read(&mut self) -> Result<Vec<u8>, Halt> {
        let advice = "It must answer each turn with a line and flush its output; --move-time gives \
                      it longer.";
        let line = self.process.as_mut().map_or(Err(Stall::Closed), Process::read);
        let line = line.map_err(|stall| self.stalled(stall, advice))?;
        let deed = match self.process.as_ref().map_or(&[][..], Process::surplus) {
            _ if line.len() == LONGEST_LINE => format!("a line of {LONGEST_LINE} bytes or more."),
            [] => return Ok(line),
            more => format!("and then wrote {} without being asked. {ONE_LINE}", quote(more)),
        };
        Err(self.fault(format!("answered {}, {deed}", quote(&line))))
    }

    fn stalled(&mut self, stall: Stall, advice: &str) -> Halt {
        let cause = match stall {
            Stall::Interrupted => return Halt::Interrupted,
            Stall::TimedOut => format!("gave no answer within {} s. {advice}", self.move_time),
            Stall::Closed => {
                let (status, unread) =
                    self.process.take().map(|it| it.see_out(true)).unwrap_or_default();
                let ending = status.map(|status| format!("exited ({status})"));
                let ending = ending.unwrap_or("closed its input or its output".into());
                match &unread[..] {
                    [] => format!("{ending} without an answer."),
                    unread => format!("wrote {} and {ending}.", quote(unread)),
                }
            }
        };
        self.fault(cause)
    }

    /// Ends the process, which can't be trusted to be in step any more.
    fn fault(&mut self, cause: String) -> Halt {
        drop(self.process.take().map(|process| process.see_out(true)));
        self.unsent.clear();
        Halt::Fault(Fault { cause, evidence: std::mem::take(&mut self.latest).into() })
    }
}

/// The first line of a program's output, for a message.
fn quote(output: &[u8]) -> String {
    words::quote(String::from_utf8_lossy(output).lines().next().unwrap_or_default())
}
