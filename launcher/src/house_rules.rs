//! The menu in which a game's house rules are changed.

use std::path::Path;

use dice_core::{Key, Rulebook, words};

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::ui::{Ask, Item, Menu, Menus, Style};

/// Lets the user change the rules, and gives those that stand when they leave.
pub(crate) fn edit(app: &App, ui: &mut dyn Menus, rules: &Rulebook) -> Result<Rulebook> {
    let (mut rules, mut cursor) = (rules.clone(), String::from("done"));
    loop {
        let keys = rules.keys_to_offer();
        let actions = [
            Item::new("done", "Done", "Play by these rules, this time"),
            Item::new("keep", "Keep these", "Play by them from now on"),
            Item::new("name", "Keep under a name", "As a game of its own in the menu"),
            Item::new("standard", "Back to the standard", ""),
        ];
        let mut menu = Menu::new(format!("House rules of {}", rules.title()), actions);
        // A long list hides its end on the screen, and its start in line mode.
        let place = if ui.style() == Style::Keys { menu.items.len() } else { 0 };
        menu.items.splice(place..place, keys.iter().map(item));
        menu.default = menu.items.iter().position(|item| item.key == cursor).unwrap_or(0);

        let Some(picked) = ui.pick(&menu)? else { break };
        cursor = menu.items.swap_remove(picked).key;
        if let Some(key) = picked.checked_sub(place).and_then(|at| keys.get(at)) {
            rules = change(ui, &rules, key)?.unwrap_or(rules);
        } else if cursor == "standard" {
            rules = rules.standard();
        } else if cursor == "name" {
            rules = keep_as(app, ui, &rules)?.unwrap_or(rules);
        } else if cursor == "done" || keep(app, ui, &rules)? {
            break;
        }
    }
    rules.warnings().iter().for_each(|warning| ui.warn(warning));
    Ok(rules)
}

fn item(key: &Key) -> Item {
    let mark = if key.value == key.standard { "" } else { " *" };
    let label = format!("{}: {}{mark}", key.key, shown(&key.value));
    Item::new(&key.key, label, format!("{} ({})", key.help, key.allowed()))
}

fn shown(value: &str) -> String {
    value.parse::<u32>().map_or_else(|_| value.to_owned(), words::digits)
}

/// Asks for a rule's value until the game accepts one. `None` if the user went back.
fn change(ui: &mut dyn Menus, rules: &Rulebook, key: &Key) -> Result<Option<Rulebook>> {
    let amended =
        |value: &str| rules.amended(&[(&key.key, value)]).map_err(|why| format!("{why}."));
    if key.options().is_empty() {
        let range = Some(key.allowed()).filter(|range| !range.is_empty());
        let range = range.map_or(String::new(), |range| format!("{range}; "));
        let prompt = format!("{} ({range}usually {})", key.help, shown(&key.standard));
        let ask = Ask::new(&key.key, &key.key, prompt.trim(), &key.value);
        return Ask { words: &["standard"], ..ask }.read(ui, |typed| match typed {
            "" => Ok(rules.clone()),
            _ if typed.eq_ignore_ascii_case("standard") => amended(&key.standard),
            _ => amended(typed),
        });
    }
    while let Some(option) = pick(ui, key)? {
        match amended(&option) {
            Ok(changed) => return Ok(Some(changed)),
            Err(reason) => ui.refuse(&reason)?,
        }
    }
    Ok(None)
}

fn pick(ui: &mut dyn Menus, key: &Key) -> Result<Option<String>> {
    let item = |&option: &&str| {
        Item::new(option, key.phrase(option), if option == key.standard { "standard" } else { "" })
    };
    let title = if key.help.is_empty() { &key.key } else { key.help };
    let mut menu = Menu::new(title, key.options().iter().map(item));
    menu.default = key.options().iter().position(|&option| option == key.value).unwrap_or(0);
    Ok(ui.pick(&menu)?.map(|picked| key.options()[picked].to_owned()))
}

/// Writes the rules as an edition, and gives it if that worked.
fn keep_as(app: &App, ui: &mut dyn Menus, rules: &Rulebook) -> Result<Option<Rulebook>> {
    let folders = app.folders()?;
    let ask = Ask::new(rules.title(), "title", "What is this game called?", "");
    let read = |title: &str| folders.edition_exists(title).map(|exists| (title.to_owned(), exists));
    let Some((title, exists)) = ask.read(ui, read)? else { return Ok(None) };
    let question = format!("Overwrite {} with these rules?", words::quote(&title));
    if exists && !ui.confirm(rules.title(), &question)? {
        return Ok(None);
    }
    match folders.keep_as(rules, &title) {
        Ok((edition, path)) => tell_kept(ui, &path).map(|()| Some(edition)),
        Err(problem) => ui.refuse(&words::printable(&problem.to_string())).map(|()| None),
    }
}

fn tell_kept(ui: &mut dyn Menus, path: &Path) -> Result<()> {
    ui.notice(&words::printable(&format!("Kept in {}", path.display())))
}

/// Writes the user's file, and says whether that worked.
fn keep(app: &App, ui: &mut dyn Menus, rules: &Rulebook) -> Result<bool> {
    let title = rules.title();
    let question = format!("Overwrite the house rules in your file for {title} with these?");
    if !ui.confirm(&format!("House rules of {title}"), &question)? {
        return Ok(false);
    }
    match app.folders().and_then(|folders| folders.keep(rules)) {
        Ok(path) => tell_kept(ui, &path).map(|()| true),
        Err(Failure::Usage(problem)) => ui.refuse(&words::printable(&problem)).map(|()| false),
        Err(failure) => Err(failure),
    }
}
