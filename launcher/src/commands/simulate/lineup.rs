//! Who plays in a simulation. Only here does text become a command to run, and only the text of
//! `simulate --players`.

use dice_core::{Info, Level, Player, Players, words};

use crate::failure::{Failure, Result};
use crate::terminal;

/// Each is a process and a thread.
const MOST_PROGRAMS: usize = 100;

/// One of the players, as they were given.
#[derive(Clone)]
pub(super) struct Entrant {
    /// What the results call them. `--players` reads it as the same player.
    pub(super) name: String,
    pub(super) kind: Kind,
}

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    BuiltIn(Level),
    /// An outside program, and its arguments.
    Program(Vec<String>),
}

impl Entrant {
    fn built_in(level: Level) -> Self {
        Self { name: format!("bot:{level}"), kind: Kind::BuiltIn(level) }
    }

    pub(super) fn level(&self) -> Option<Level> {
        if let Kind::BuiltIn(level) = self.kind { Some(level) } else { None }
    }

    /// The name in a chart, which says who really played.
    pub(super) fn label(&self) -> String {
        match self.level() {
            Some(level) if self.name.starts_with("bot:") => level.to_string(),
            Some(level) => format!("{level} as {}", self.name),
            None => self.name.clone(),
        }
    }
}

/// Reads a count, whose seats go to `casual`, or a list.
pub(super) fn read(info: &Info, text: Option<&str>) -> Result<Vec<Entrant>> {
    let counted = |seats| vec![Entrant::built_in(Level::Casual); seats];
    let lineup = match text {
        None => counted(info.usual_players()),
        Some(text) if text.trim().parse::<f64>().is_ok() => {
            counted(text.parse::<Players>()?.count())
        }
        Some(text) => read_list(text)?,
    };
    info.admit(lineup.len())?;
    if lineup.iter().filter(|entrant| entrant.level().is_none()).count() > MOST_PROGRAMS {
        return Err(Failure::Usage(format!("At most {MOST_PROGRAMS} players can be programs.")));
    }
    Ok(lineup)
}

fn read_list(text: &str) -> Result<Vec<Entrant>> {
    let (mut lineup, mut parts) = (Vec::new(), text.split(','));
    while let Some(part) = parts.next() {
        lineup.push(match part.split_once(':') {
            Some((kind, command)) if kind.trim().eq_ignore_ascii_case("exec") => {
                read_program(command.to_owned(), &mut parts)?
            }
            Some((kind, _)) if kind.trim().eq_ignore_ascii_case("bot") => {
                Entrant::built_in(part.parse::<Player>()?.level().unwrap_or(Level::Casual))
            }
            _ => read_name(part.trim())?,
        });
    }
    Ok(lineup)
}

/// A comma within quotes belongs to the command, which so may take more of the list's parts.
fn read_program<'a>(
    mut command: String,
    parts: &mut impl Iterator<Item = &'a str>,
) -> Result<Entrant> {
    loop {
        // On Windows a backslash parts folders, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.clone() };
        let name = format!("exec:{}", words::printable(command.trim()));
        let problem = match shell_words::split(&escaped) {
            Ok(words) if !words.is_empty() => {
                return Ok(Entrant { name, kind: Kind::Program(words) });
            }
            Ok(_) => "needs a command, as in 'exec:python3 mybot.py'",
            Err(_) => match parts.next() {
                Some(part) => {
                    command = format!("{command},{part}");
                    continue;
                }
                None => "opens a quote that it doesn't close",
            },
        };
        return Err(Failure::Usage(format!("The player {name} {problem}.")));
    }
}

fn read_name(name: &str) -> Result<Entrant> {
    if let Ok(level) = name.to_lowercase().parse() {
        return Ok(Entrant::built_in(level));
    } else if name.is_empty() {
        return Err(dice_core::SetupError::EmptyName.into());
    }
    let name = words::printable(name);
    terminal::warn(&format!(
        "\"{name}\" is no level, so casual plays that seat. If it is a program, write \
         exec:{name}"
    ));
    Ok(Entrant { name, kind: Kind::BuiltIn(Level::Casual) })
}
