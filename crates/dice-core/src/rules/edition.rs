//! A named set of house rules, and its file.

use super::file::{Entry, File, without};
use super::{Document, RulesError};
use crate::{Rulebook, words};

/// What stands before each rule's key in an edition's file.
const RULES: &str = "rules.";

const KEYS: [&str; 4] = ["game", "title", "about", "also_called"];

/// What an edition is called. All of it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edition {
    /// The name on the command line and in addresses: `pub-liars-dice`.
    pub name: String,
    /// The name that people read: `Pub Liar's Dice`.
    pub title: String,
    /// What it is, in a few words.
    pub about: String,
    /// Other names by which people know it.
    pub also_called: Vec<String>,
}

impl Edition {
    /// The most characters in a name or a title.
    pub const LONGEST_NAME: usize = 60;

    /// The most characters in what it is [`about`](Self::about).
    const LONGEST_ABOUT: usize = 200;

    /// The name of an edition whose file or title is `text`: `Sunday's game` gives `sundays-game`.
    pub fn name_from(text: &str) -> String {
        let text = words::fold(&text.replace(['\'', '’'], ""));
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-")
    }

    /// Reads the edition in the file `STEM.toml`, which messages call `file`. It must be of one of
    /// `games`, and be called neither as one of them nor as one of `commands`.
    ///
    /// ```
    /// # #[path = "../../examples/pig/game.rs"] mod pig; use pig::Pig;
    /// # fn main() -> Result<(), dice_core::RulesError> {
    /// use dice_core::{Edition, Rulebook};
    ///
    /// let toml = "game = 'pig'\n[rules]\ngoal = 30";
    /// let piglet = Edition::read("piglet", "piglet.toml", toml, &[Rulebook::of::<Pig>()], &[])?;
    /// assert_eq!((piglet.title(), piglet.info().id), ("Piglet", "pig"));
    /// # Ok(()) }
    /// ```
    ///
    /// # Errors
    /// With every mistake in the file.
    pub fn read(
        stem: &str,
        file: &str,
        contents: &str,
        games: &[Rulebook],
        commands: &[String],
    ) -> Result<Rulebook, RulesError> {
        let document = Document::toml(file, contents);
        let file = File::parse(&document);
        let entry = |key| file.entries.iter().find(|entry| spelt(entry) == key);
        let game = match entry("game") {
            Some(entry) => named_game(entry, games),
            None => Err(document
                .line(1)
                .error(format!("an edition starts with its game; {}", offer(games)))),
        };
        let game = game.or_else(|error| {
            // The line that names the game may be one that can't be read.
            RulesError::unless_none(file.syntax_errors(RULES, None)).and(Err(error))
        })?;

        let check = |text: &str| clash(text, games, commands);
        let mut edition = Self::called(
            &Self::name_from(stem),
            &words::capital(&stem.replace(['-', '_'], " ")),
            game,
        );
        let mut errors = Vec::from_iter(
            check(stem)
                .or_else(|| check(&edition.name))
                .map(|problem| document.line(1).error(format!("{problem}; rename the file"))),
        );
        for entry in file.entries.iter().filter(|it| without(RULES, &it.key).is_none()) {
            let problem = edition.take(entry, game, check);
            errors.extend(problem.map(|problem| entry.origin.error(problem)));
        }
        let mut settings = game.settings().of_game();
        errors.extend(file.apply(RULES, &mut settings));
        RulesError::unless_none(errors)?;
        game.as_edition(edition, settings)
    }

    /// An edition of which only the name and the title are known.
    pub(crate) fn called(name: &str, title: &str, game: &Rulebook) -> Self {
        let about = format!("{} with house rules", game.info().title);
        Self { name: name.to_owned(), title: one_line(title), about, also_called: Vec::new() }
    }

    /// Takes a key from outside the `[rules]`, or says what is wrong with it.
    fn take(
        &mut self,
        entry: &Entry,
        game: &Rulebook,
        clash: impl Fn(&str) -> Option<String>,
    ) -> Option<String> {
        let (key, text) = (spelt(entry), one_line(&entry.text));
        match &key[..] {
            "game" => None,
            "title" => {
                self.title = text;
                clash(&self.title).map(|problem| format!("{problem}; choose another title"))
            }
            "about" => {
                self.about = text;
                let most = Self::LONGEST_ABOUT;
                (self.about.chars().count() > most)
                    .then(|| format!("about can't be over {most} characters; shorten it"))
            }
            "also_called" => {
                let listed = || text.split(',').map(str::to_owned).collect();
                let names = entry.items.clone().unwrap_or_else(listed);
                self.also_called = names.iter().map(|name| one_line(name)).collect();
                let problem = self.also_called.iter().find_map(|name| clash(name));
                problem.map(|problem| format!("{problem}; take it off the list"))
            }
            _ if game.has_rule(&key) => Some(match key.rsplit_once('.') {
                Some((section, _)) => {
                    format!("{key} is a rule; call its section [rules.{section}]")
                }
                None => format!("{key} is a rule; put it under a line that reads [rules]"),
            }),
            _ => {
                let mend = match words::closest(&key, KEYS) {
                    Some(meant) => format!("did you mean {meant}?"),
                    None => format!("it has {} and [rules]", KEYS.join(", ")),
                };
                Some(format!("an edition has no key {}; {mend}", words::quote(&entry.key)))
            }
        }
    }
}

fn spelt(entry: &Entry) -> String {
    entry.key.trim().to_lowercase().replace(['-', ' '], "_")
}

fn one_line(text: &str) -> String {
    words::printable(&words::single_spaced(text).collect::<String>())
}

fn named_game<'a>(entry: &Entry, games: &'a [Rulebook]) -> Result<&'a Rulebook, RulesError> {
    games.iter().find(|game| game.is_called(&entry.text)).ok_or_else(|| {
        let meant = words::closest(&entry.text, games.iter().map(Rulebook::name));
        let mend = meant.map_or_else(|| offer(games), |meant| format!("did you mean {meant}?"));
        entry.origin.error(format!("there is no game {}; {mend}", words::quote(&entry.text)))
    })
}

fn offer(games: &[Rulebook]) -> String {
    let names: Vec<_> = games.iter().map(|game| words::quote(game.name())).collect();
    format!("write game = {}", words::series(&names, "or"))
}

/// Why an edition can't be called this.
fn clash(name: &str, games: &[Rulebook], commands: &[String]) -> Option<String> {
    let (quoted, letters) = (words::quote(name), words::letters(name));
    if letters.is_empty() {
        Some(format!("{quoted} is no name, as it has no letter or digit"))
    } else if name.chars().count() > Edition::LONGEST_NAME {
        Some(format!("{quoted} is over {} characters long", Edition::LONGEST_NAME))
    } else if let Some(game) = games.iter().find(|game| game.is_called(name)) {
        Some(format!("{quoted} already means the game {}", game.title()))
    } else {
        commands.contains(&letters).then(|| format!("{quoted} is already a command"))
    }
}
