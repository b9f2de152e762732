//! What every command starts from: the options, the user's folders, and the rules in force.

use std::cell::{Cell, OnceCell, RefCell, RefMut};
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use dice_core::{DiceSource, Question, Rulebook, Setup, words};
use dice_session::Evening;
use dice_store::Store;

use crate::cli::Options;
use crate::draw::{Look, Page};
use crate::failure::{Failure, Result};
use crate::games::Games;
use crate::progress::Progress;
use crate::rules_files::{Folders, Offered};
use crate::terminal;
use crate::ui::{Json, Lines, Screen, Ui};

pub(crate) struct App {
    /// What the program is called, in advice and as its folders' name.
    pub(crate) program: &'static str,
    pub(crate) games: Games,
    pub(crate) options: Options,
    pub(crate) store: Store,
    pub(crate) look: Look,
    evening: OnceCell<RefCell<Evening>>,
    evening_warning: Cell<Option<String>>,
    /// The file of `--save`. It holds one game, so only the first to take it gets it.
    pub(crate) save_file: Cell<Option<PathBuf>>,
}

impl App {
    pub(crate) fn new(program: &'static str, games: Games, options: Options) -> Self {
        let data = folder_from("DICE_DATA_DIR").or_else(|| Some(dirs::data_dir()?.join(program)));
        let colour = io::stdout().is_terminal()
            && !(options.plain || options.json || terminal::is_dumb())
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        console::set_colors_enabled(colour);
        let look = Look { ascii: options.ascii || options.json, has_art: !options.no_art };
        let store = Store::new(data.unwrap_or_else(|| ".dice".into()));
        let (evening, save_file) = (OnceCell::new(), Cell::new(options.save.clone()));
        Self {
            program,
            games,
            options,
            store,
            look,
            evening,
            evening_warning: Cell::new(None),
            save_file,
        }
    }

    /// The people, the next game and the tally. At a terminal they go on from the last run.
    pub(crate) fn evening(&self) -> RefMut<'_, Evening> {
        let load = || {
            let stored = terminal::is_typed().then(|| self.store.evening(&self.offered().games));
            let stored = stored.unwrap_or(Ok(None)).unwrap_or_else(|error| {
                self.evening_warning.set(Some(format!("The tally starts afresh. {error}")));
                None
            });
            RefCell::new(stored.unwrap_or_else(|| Evening::new(self.games.all()[0].clone())))
        };
        self.evening.get_or_init(load).borrow_mut()
    }

    /// Keeps the evening for the next run, if a person plays it at a terminal. Gives a warning if
    /// that fails, or if the last one couldn't be read.
    pub(crate) fn keep_evening(&self) -> Option<String> {
        let evening = self.evening();
        let has_people = evening.people().any(|person| person.player().level().is_none());
        let kept = (terminal::is_typed() && has_people).then(|| self.store.keep_evening(&evening));
        let unsaved = |error| format!("The evening's tally can't be saved. {error}");
        self.evening_warning.take().or(kept.and_then(Result::err).map(unsaved))
    }

    /// The front end that the options and the streams call for.
    pub(crate) fn ui(&self) -> Result<Box<dyn Ui>> {
        Ok(if self.options.json {
            Box::new(Json)
        } else if !self.options.plain && terminal::is_capable() {
            Box::new(Screen::open(self.look)?)
        } else {
            Box::new(Lines { look: self.look })
        })
    }

    /// Prints the result of a command that isn't a game: as a page, or as its JSON object.
    pub(crate) fn print(&self, page: &Page, json: &impl serde::Serialize) -> Result<()> {
        if self.options.json {
            terminal::print(&[serde_json::to_string(json).map_err(io::Error::from)?])
        } else {
            terminal::print(&page.rows(self.look))
        }
    }

    /// A progress bar for long work, with the user's cache of solved games behind it.
    pub(crate) fn progress(&self, label: &'static str) -> Progress {
        Progress::new(label, self.store.cache(), self.look, self.options.plain)
    }

    pub(crate) fn dice(&self) -> DiceSource {
        match (&self.options.rolls, self.options.seed) {
            (Some(rolls), _) => DiceSource::Rolls(rolls.0.clone()),
            (None, Some(seed)) => DiceSource::Seed(seed),
            (None, None) => DiceSource::Random,
        }
    }

    pub(crate) fn folders(&self) -> Result<Folders<'_>> {
        let (flag, variable) = (self.options.rules_dir.clone(), folder_from("DICE_RULES_DIR"));
        Folders::new(self.program, &self.games, flag, variable)
    }

    /// The games and their editions, as the files are now.
    pub(crate) fn offered(&self) -> Offered {
        self.folders().unwrap_or_else(|_| Folders::none(&self.games)).offered()
    }

    /// The game or edition that is called this. One of `commands` may have been meant instead.
    pub(crate) fn find(&self, typed: &str, commands: &[String]) -> Result<Rulebook> {
        match self.games.all().iter().find(|game| game.is_called(typed)) {
            Some(game) => Ok(game.clone()),
            None => self.folders()?.offered().find(typed, commands),
        }
    }

    /// The game that the command line named, under its files and every `--set`.
    pub(crate) fn rulebook(&self, game: &Rulebook) -> Result<Rulebook> {
        self.under(game, |_| true)
    }

    /// The same for a command that has no screen on which to warn.
    pub(crate) fn load(&self, name: &str) -> Result<Rulebook> {
        let rulebook = self.rulebook(&self.find(name, &[])?)?;
        self.warnings(&rulebook).iter().for_each(|warning| terminal::warn(warning));
        Ok(rulebook)
    }

    /// One game among many, under its files and each `--set` that is meant for it.
    pub(crate) fn rulebook_among_many(&self, game: &Rulebook) -> Result<Rulebook> {
        self.under(game, |setting| is_for(game, setting))
    }

    fn under(&self, game: &Rulebook, applies: impl Fn(&str) -> bool) -> Result<Rulebook> {
        let house = self.folders()?.house_rules(game)?;
        let settings = self.options.settings.iter().filter(|setting| applies(setting));
        Ok(game.under(&settings.fold(house, |house, setting| house.set(within(game, setting))))?)
    }

    /// What the user should hear about these rules, and about files that were passed over for them.
    pub(crate) fn warnings(&self, rulebook: &Rulebook) -> Vec<String> {
        let unread = self.folders().map(|folders| folders.unread(rulebook));
        [unread.unwrap_or_default(), rulebook.warnings()].concat()
    }

    /// The setup that the flags give for `seats`, for commands that ask nothing.
    pub(crate) fn setup(&self, rulebook: &Rulebook, seats: usize) -> Result<Setup> {
        rulebook.questions().iter().try_fold(Setup::new(seats), |setup, question| {
            let Some(text) = self.options.answer(question.key) else { return Ok(setup) };
            // The range is the game's to check: its odds may reach further than its play.
            let answer = text.trim().parse().or_else(|_| question.read(text))?;
            Ok(setup.with(question.key, answer))
        })
    }

    /// Refuses a flag's answer to any question but these, which are those of `asker`.
    pub(crate) fn check_answers(&self, asker: &str, questions: &[Question]) -> Result<()> {
        let asked: Vec<_> = questions.iter().map(|question| question.key).collect();
        let problem = match self.options.answers().find(|(key, _)| !asked.contains(key)) {
            None => return Ok(()),
            Some(("dice", _)) => "doesn't ask how many dice".into(),
            Some((key, _)) => format!("has no question {}", words::quote(key)),
        };
        Err(Failure::Usage(match asked.is_empty() {
            true => format!("{asker} {problem}. Change its rules with --set."),
            false => format!("{asker} {problem}, only {}.", words::series(&asked, "and")),
        }))
    }

    /// Before many games are offered, checks what would be wrong whichever is picked.
    pub(crate) fn check_for_many(&self) -> Result<()> {
        self.folders()?;
        let games = self.offered().games;
        let questions: Vec<_> = games.iter().flat_map(Rulebook::questions).collect();
        self.check_answers("The menu", &questions)?;
        for setting in &self.options.settings {
            // A game whose own files are broken says so when it is picked.
            let files_are_sound = |game: &Rulebook| self.under(game, |_| false).is_ok();
            let problems = games
                .iter()
                .filter(|game| is_for(game, setting))
                .map(|game| self.rulebook_among_many(game).err().filter(|_| files_are_sound(game)));
            if let Some(problems) = problems.collect::<Option<Vec<_>>>() {
                let unknown = format!("--set {}: no game has that rule.", words::quote(setting));
                return Err(problems.into_iter().next().unwrap_or(Failure::Usage(unknown)));
            }
        }
        Ok(())
    }

    /// Every game and edition, to open saved games with. They bring their own rules and take only
    /// the text from today's files, so a broken file gives way to the built-in one.
    pub(crate) fn games_for_saves(&self) -> Vec<Rulebook> {
        let with_text = |game: Rulebook| {
            let under = |folders: Folders<'_>| game.under(&folders.text_only(&game).ok()?).ok();
            let todays = self.folders().ok().and_then(under);
            todays.or_else(|| under(Folders::none(&self.games))).unwrap_or(game)
        };
        self.offered().games.into_iter().map(with_text).collect()
    }
}

fn folder_from(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn is_for(game: &Rulebook, setting: &str) -> bool {
    let own = within(game, setting);
    own != setting || own.split('=').next().is_some_and(|key| game.has_rule(key))
}

/// A setting without the name of `game` before it: `farkle.goal=2000` is for Farkle and its
/// editions alone.
fn within<'a>(game: &Rulebook, setting: &'a str) -> &'a str {
    let is_its =
        |name| game.is_called(name) || words::letters(name) == words::letters(game.info().id);
    let named = setting.split_once('.').filter(|(name, _)| is_its(name));
    named.map_or(setting, |(_, rest)| rest)
}
