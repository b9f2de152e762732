//! Who plays in a simulation or a contest. Only here does text become a command to run, and only
//! the text of their `--players`.

use dice_core::{Level, Player, Players, SetupError, words};

use crate::failure::{Failure, Result};

/// Each is a process and a thread.
pub(crate) const MOST_PROGRAMS: usize = 100;

/// One of the players, as they were given.
#[derive(Clone)]
pub(crate) struct Entrant {
    /// What the results call them: the name that they were given, or else their spelling.
    pub(crate) name: String,
    /// What `--players` reads as the same player.
    pub(super) spelling: String,
    pub(super) kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    BuiltIn(Level),
    /// An outside program, and its arguments.
    Program(Vec<String>),
}

impl Entrant {
    fn new(spelling: String, kind: Kind) -> Self {
        Self { name: spelling.clone(), spelling, kind }
    }

    fn built_in(level: Level) -> Self {
        Self::new(format!("bot:{level}"), Kind::BuiltIn(level))
    }

    pub(crate) fn level(&self) -> Option<Level> {
        if let Kind::BuiltIn(level) = self.kind { Some(level) } else { None }
    }

    pub(crate) fn is_named(&self) -> bool {
        self.name != self.spelling
    }

    /// The name in a chart.
    pub(crate) fn label(&self) -> String {
        self.level().filter(|_| !self.is_named()).map_or(self.name.clone(), |it| it.to_string())
    }
}

/// So many seats for `casual`.
pub(crate) fn counted(seats: usize) -> Vec<Entrant> {
    vec![Entrant::built_in(Level::Casual); seats]
}

/// Reads a count or a list.
pub(crate) fn read(text: &str) -> Result<Vec<Entrant>> {
    if text.trim().parse::<f64>().is_ok() {
        return Ok(counted(text.parse::<Players>()?.count()));
    }
    let (mut lineup, mut parts) = (Vec::new(), text.split(','));
    while let Some(part) = parts.next() {
        // A command may hold an equals sign too, but a name holds no colon.
        let named = part.split_once('=').filter(|(name, _)| !name.contains(':'));
        let mut entrant = read_player(named.map_or(part, |(_, player)| player), &mut parts)?;
        if let Some((name, _)) = named {
            Player::human(name)?.name().clone_into(&mut entrant.name);
        }
        lineup.push(entrant);
    }
    if lineup.iter().filter(|entrant| entrant.level().is_none()).count() > MOST_PROGRAMS {
        return Err(Failure::Usage(format!("At most {MOST_PROGRAMS} players can be programs.")));
    }
    Ok(lineup)
}

fn read_player<'a>(part: &str, parts: &mut impl Iterator<Item = &'a str>) -> Result<Entrant> {
    match part.split_once(':') {
        Some((kind, command)) if kind.trim().eq_ignore_ascii_case("exec") => {
            read_program(command.to_owned(), parts)
        }
        Some((kind, level)) if kind.trim().eq_ignore_ascii_case("bot") => read_level(level.trim()),
        _ => read_level(part.trim()),
    }
}

/// A comma within quotes belongs to the command, which so may take more of the list's parts.
fn read_program<'a>(
    mut command: String,
    parts: &mut impl Iterator<Item = &'a str>,
) -> Result<Entrant> {
    loop {
        // On Windows a backslash parts folders, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.clone() };
        let spelling = format!("exec:{}", words::printable(command.trim()));
        let problem = match shell_words::split(&escaped) {
            Ok(words) if !words.is_empty() => {
                return Ok(Entrant::new(spelling, Kind::Program(words)));
            }
            Ok(_) => "needs a command, as in \"exec:python3 mybot.py\"",
            Err(_) => match parts.next() {
                Some(part) => {
                    command = format!("{command},{part}");
                    continue;
                }
                None => "opens a quote that it doesn't close",
            },
        };
        return Err(Failure::Usage(format!("The player {spelling} {problem}.")));
    }
}

fn read_level(name: &str) -> Result<Entrant> {
    if let Ok(level) = name.to_lowercase().parse() {
        return Ok(Entrant::built_in(level));
    } else if name.is_empty() {
        return Err(SetupError::EmptyName.into());
    }
    let levels: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    let runner = if name.ends_with(".py") && !name.contains(' ') { "python3 " } else { "" };
    let as_program = words::quote(&format!("exec:{runner}{name}"));
    let mend = match words::closest(&name.to_lowercase(), levels.iter().copied()) {
        Some(level) => format!("Did you mean {level}?"),
        None if name.contains([' ', '.', '/', '\\']) => {
            format!("For a program, write {as_program}.")
        }
        None => format!(
            "The levels are {}. A program goes after exec:, and a name before =, as in Ann=casual.",
            words::series(&levels, "and")
        ),
    };
    Err(Failure::Usage(format!("{} is no level and no program. {mend}", words::quote(name))))
}
