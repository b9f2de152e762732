//! The evening between games: the tally, and who joins, leaves or is called something else.

use dice_core::{Player, words};
use dice_session::{Evening, Person, PersonId};

use crate::app::App;
use crate::failure::Result;
use crate::ui::{Ask, Item, Menu, Menus};

const TITLE: &str = "This evening";

/// The most people who are named in a row of text.
const MOST_NAMED: usize = 6;

/// The most people who are offered in a list.
const MOST_LISTED: usize = 1000;

/// Shows how the evening stands, and lets the user change it.
pub(crate) fn show(app: &App, ui: &mut dyn Menus) -> Result<()> {
    loop {
        let mut evening = app.evening().clone();
        ui.notice(&format!("Here: {}.", names(evening.people())))?;
        score(&evening).map_or(Ok(()), |score| ui.notice(&score))?;
        let has_person = evening.people().any(|person| person.player().level().is_none());
        let items = [
            Some(Item::new("done", "Done", "")),
            Some(Item::new("join", "Someone joins", "")),
            (evening.people().count() > 1)
                .then(|| Item::new("leave", "Someone leaves", "their wins stay in the tally")),
            has_person.then(|| Item::new("rename", "Correct a name", "")),
            score(&evening)
                .map(|_| Item::new("new", "Start a new evening", "the tally goes back to 0")),
        ];
        let menu = Menu::new(TITLE, items.into_iter().flatten());
        match ui.pick(&menu)?.map_or("done", |picked| &menu.items[picked].key) {
            "join" => join(ui, &mut evening)?,
            "leave" => leave(ui, &mut evening)?,
            "rename" => rename(ui, &mut evening)?,
            "new" => start_anew(ui, &mut evening)?,
            _ => return Ok(()),
        }
        *app.evening() = evening;
        app.keep_evening().inspect(|warning| ui.warn(warning));
    }
}

/// The menu's way to [`show`], once there is a tally.
pub(crate) fn item(evening: &Evening) -> Option<Item> {
    let tally = Some(evening.tally()).filter(|tally| tally.games() > 0)?;
    Some(Item::new("evening", TITLE, format!("{}: {tally}", tally.lead())))
}

/// The tally and its leader, once a game has counted.
pub(crate) fn score(evening: &Evening) -> Option<String> {
    let tally = Some(evening.tally()).filter(|tally| tally.games() > 0)?;
    Some(format!("Wins so far: {tally}. {}.", tally.lead()))
}

pub(crate) fn names<'a>(people: impl IntoIterator<Item = &'a Person>) -> String {
    let mut names: Vec<_> = people.into_iter().map(|person| person.name().to_owned()).collect();
    if names.len() > MOST_NAMED {
        let more = names.drain(MOST_NAMED - 1..).count();
        names.push(format!("{} more", words::digits(more as u64)));
    }
    words::series(&names, "and")
}

/// Which people have no seat in the next game, as a sentence; empty if all have one.
pub(crate) fn sitting_out(evening: &Evening) -> String {
    let mut out = evening.sitting_out();
    out.retain(|person| person.player().level().is_none());
    match out.len() {
        0 => String::new(),
        1 => format!("{} sits out.", names(out)),
        _ => format!("{} sit out.", names(out)),
    }
}

/// Reads a name, or a computer player. A bare number was meant for another question.
pub(crate) fn read_player(text: &str) -> Result<Player, String> {
    match text.trim().parse::<i64>() {
        Ok(number) => Err(format!("{number} is a number. Type a name, such as Ann.")),
        Err(_) => text.parse::<Player>().map_err(|error| error.to_string()),
    }
}

fn join(ui: &mut dyn Menus, evening: &mut Evening) -> Result<()> {
    let ask = Ask::new(TITLE, "name", "Who joins? (A name, or such as bot:expert)", "");
    change(ui, &ask, evening, |evening, text| {
        evening.join(read_player(text)?).map(drop).map_err(|error| error.to_string())
    })
}

fn leave(ui: &mut dyn Menus, evening: &mut Evening) -> Result<()> {
    if let Some((id, _)) = pick_person(ui, "Who leaves?", evening.people())? {
        evening.leave(id);
    }
    Ok(())
}

fn rename(ui: &mut dyn Menus, evening: &mut Evening) -> Result<()> {
    let people = evening.people().filter(|person| person.player().level().is_none());
    let Some((id, name)) = pick_person(ui, "Whose name?", people)? else { return Ok(()) };
    let prompt = format!("What is {name} called?");
    change(ui, &Ask::new(TITLE, "name", &prompt, &name), evening, |evening, text| {
        let text = if text.is_empty() { &name } else { text };
        if read_player(text)?.level().is_some() {
            return Err("That is a computer player. Type a name, such as Ann.".into());
        }
        evening.rename(id, text).map_err(|error| error.to_string())
    })
}

fn start_anew(ui: &mut dyn Menus, evening: &mut Evening) -> Result<()> {
    let tally = evening.tally();
    if ui.confirm(TITLE, &format!("End the evening at {tally}, and start again from 0?"))? {
        evening.reset_tally();
        ui.notice(&format!("The evening ended at {tally}."))?;
    }
    Ok(())
}

/// Asks until the evening takes the answer.
fn change(
    ui: &mut dyn Menus,
    ask: &Ask<'_>,
    evening: &mut Evening,
    apply: impl Fn(&mut Evening, &str) -> Result<(), String>,
) -> Result<()> {
    let changed = ask.read(ui, |text| {
        let mut changed = evening.clone();
        apply(&mut changed, text).map(|()| changed)
    })?;
    if let Some(changed) = changed {
        *evening = changed;
    }
    Ok(())
}

fn pick_person<'a>(
    ui: &mut dyn Menus,
    title: &str,
    people: impl Iterator<Item = &'a Person>,
) -> Result<Option<(PersonId, String)>> {
    let people: Vec<_> = people.take(MOST_LISTED).collect();
    // The harmless item comes first, for the sake of a doubled Enter.
    let items = people.iter().map(|person| Item::new("", person.name(), ""));
    let picked =
        ui.pick(&Menu::new(title, [Item::new("back", "Nobody", "")].into_iter().chain(items)))?;
    let person = picked.and_then(|picked| people.get(picked.checked_sub(1)?));
    Ok(person.map(|person| (person.id(), person.name().to_owned())))
}
