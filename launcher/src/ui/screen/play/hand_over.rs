//! Passing one screen between people who have secret dice.

use dice_core::{Choice, Seat, Table};
use dice_session::{Command, Session};

use super::ScreenPlay;
use crate::failure::Result;
use crate::terminal::keys;
use crate::ui::menus::Menus;
use crate::ui::play::Reply;
use crate::ui::screen::prompt::{Answer, Prompt};

/// With more players than this, a name is typed and not picked.
const LONGEST_LIST: usize = 9;

impl ScreenPlay<'_> {
    /// Shows only what is public until someone takes the screen, and then lets them move. Gives
    /// `None` when the computer player on `turn` is to go on.
    pub(super) fn hand_over(&mut self, session: &Session, turn: Seat) -> Result<Option<Reply>> {
        let table = session.table();
        let (name, is_human) = (table.players().name(turn), table.players().level(turn).is_none());
        loop {
            if let Some(seat) = self.holder {
                // Keys pressed before the dice were seen can't be meant as a move.
                keys::drop_pending();
                let wait = (seat != turn).then_some("Hide my dice");
                match self.offer_moves(session, seat, wait)? {
                    Some(reply) => return Ok(Some(reply)),
                    None => self.holder = None,
                }
            }

            let calls =
                session.may_cut_in().next().map(|seat| table.choices(seat)).unwrap_or_default();
            let prompt = match is_human {
                true => Prompt::new(format!("Pass the keyboard to {name}, who presses Space."))
                    .option(format!("Show {name}'s dice"))
                    .deliberate(),
                false => Prompt::new(format!("{name} is next.")).option(format!("Let {name} play")),
            };
            let prompt = prompt.option("Someone else looks at their dice");
            let prompt = calls
                .iter()
                .fold(prompt, |p, c| p.option(format!("Someone else says {}", c.label)));

            keys::drop_pending();
            match self.ask(table, prompt.leaving(true))? {
                Answer::Option(0) if is_human => self.holder = Some(turn),
                Answer::Option(0) => return Ok(None),
                Answer::Option(index) => {
                    let call = index.checked_sub(2).map(|call| &calls[call]);
                    if let Some(reply) = self.ask_who(table, turn, call)? {
                        return Ok(Some(reply));
                    }
                }
                Answer::Text(text) if !is_human && calls.iter().any(|call| call.text == text) => {
                    self.screen.refuse(&format!("Say who you are, as in NAME: {text}"))?;
                }
                Answer::Text(text) => return Ok(Some(Reply::Line(turn, text))),
                Answer::Back => return Ok(Some(Reply::Command(turn, Command::Quit))),
            }
        }
    }

    /// Asks which of the people not on turn wants to make `call`, or else to look at their dice.
    fn ask_who(
        &mut self,
        table: &Table,
        turn: Seat,
        call: Option<&Choice>,
    ) -> Result<Option<Reply>> {
        let command = call.map_or(Command::Look, |call| Command::Move(call.text.clone()));
        let players = table.players();
        let may = |&seat: &Seat| {
            players.level(seat).is_none() && call.is_none_or(|c| table.choices(seat).contains(c))
        };
        let listed = Seat::all(players.count()).filter(|&seat| seat != turn).filter(may);
        let listed: Vec<_> =
            if players.count() <= LONGEST_LIST { listed.collect() } else { vec![] };
        let title =
            call.map_or("Who wants to look?".into(), |c| format!("{} Who says so?", c.label));
        loop {
            let prompt = Prompt::new(&title).deliberate();
            let prompt =
                listed.iter().fold(prompt, |prompt, &seat| prompt.option(players.name(seat)));
            match self.ask(table, prompt)? {
                Answer::Option(index) => return Ok(Some(Reply::Command(listed[index], command))),
                Answer::Back => return Ok(None),
                Answer::Text(name) => match players.find(&name).filter(may) {
                    Some(seat) => return Ok(Some(Reply::Command(seat, command))),
                    None if !matches!(Command::read(&name), Command::Move(_) | Command::Look) => {
                        return Ok(Some(Reply::Line(turn, name)));
                    }
                    None => {
                        self.screen.refuse("Type the name of a person who may, or press Esc.")?
                    }
                },
            }
        }
    }
}
