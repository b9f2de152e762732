//! Asking who plays: in one question, or on the screen one step at a time. Esc goes back a step.

use dice_core::{Info, Level, Player, Players, Seat, SetupError};

use super::form::{Form, Offer};
use super::names::{MOST_NAMED, Names};
use crate::failure::Result;
use crate::ui::{Item, Menu, Style};

/// The levels that are offered as rivals.
const RIVALS: [(Level, &str); 3] = [
    (Level::Casual, "casual: plays by rule of thumb"),
    (Level::Skilled, "skilled: plays well, but slips"),
    (Level::Expert, "expert: plays to win"),
];

/// Reads a count or a list of players, and checks that the game is for so many.
pub(super) fn read(info: &Info, text: &str) -> Result<Players, SetupError> {
    let players: Players = text.parse()?;
    info.admit(players.count()).map(|()| players)
}

/// The players that were `given`, or else those that are asked for. `None` if the user went back.
pub(super) fn settle(form: &mut Form<'_>, given: Option<Players>) -> Result<Option<Players>> {
    let players = match given {
        None if form.ui.style() == Style::Keys => ask_step_by_step(form)?,
        None => ask_at_once(form)?,
        given => given,
    };
    let Some(players) = players else { return Ok(None) };
    let players = check_for_levels(form, players)?;
    if let Some(players) = players.as_ref().filter(|_| form.ui.is_attended()) {
        Names::remember(form.app, players);
    }
    Ok(players)
}

/// A person called `expert` was probably meant to be `bot:expert`.
fn check_for_levels(form: &mut Form<'_>, mut players: Players) -> Result<Option<Players>> {
    for &level in Level::ALL.iter() {
        let is_person = |&seat: &Seat| players.level(seat).is_none();
        let Some(seat) = players.find(level.name()).filter(is_person) else { continue };
        let name = players.name(seat);
        if !form.ui.is_attended() {
            form.ui.warn(&format!("{name} is seated as a person. Did you mean bot:{level}?"));
            continue;
        }
        let items = [
            Item::new("yes", "Yes", "the computer plays that seat"),
            Item::new("no", "No", format!("{name} is a person")),
        ];
        match form.ui.pick(&Menu::new(format!("By {name}, did you mean bot:{level}?"), items))? {
            None => return Ok(None),
            Some(0) => {
                let mut list: Vec<_> = players.iter().cloned().collect();
                list[seat.index()] = Player::computer(level);
                players = Players::new(list)?;
            }
            Some(_) => {}
        }
    }
    Ok(Some(players))
}

/// The question is answered as `--players` is. A game for one has nothing to ask.
fn ask_at_once(form: &mut Form<'_>) -> Result<Option<Players>> {
    let usual = form.rulebook.info().usual_players().to_string();
    if form.rulebook.info().max_players == 1 {
        return Ok(Some(usual.parse()?));
    }
    let prompt =
        format!("How many players, or who? (Such as 2, or Ann,bot:expert. Enter: {usual})");
    form.ask(
        "players",
        Offer::Extras,
        |_| (prompt.clone(), usual.clone()),
        |rulebook, text| read(rulebook.info(), if text.is_empty() { &usual } else { text }),
    )
}

fn ask_step_by_step(form: &mut Form<'_>) -> Result<Option<Players>> {
    let (info, names) = (*form.rulebook.info(), Names::load(form.app));
    if info.max_players == 1 {
        return seat_one(form, &names, Offer::Extras, Vec::new());
    }
    let people = if info.min_players == 1 { "Alone or with friends" } else { "With friends" };
    // Where there is nothing to decide, every level plays alike.
    let rivals = if info.is_pure_luck { &[(Level::Casual, "")] } else { &RIVALS[..] };
    let (mixed, mut cursor) = (rivals.len() + 1, 0);
    loop {
        let items = [Item::new("", people, "at this keyboard")]
            .into_iter()
            .chain(rivals.iter().map(|&(_, detail)| Item::new("", "Against the computer", detail)))
            .chain([Item::new("", "A mixed table", "choose each seat")])
            .chain(form.extras());
        let title = format!("{}: who plays?", info.title);
        let menu = Menu { default: cursor, ..Menu::new(title, items) };
        let Some(picked) = form.ui.pick(&menu)? else { return Ok(None) };
        cursor = picked;
        let players = if picked > mixed {
            form.change(&menu.items[picked]).map(|()| None)?
        } else if picked == 0 || picked == mixed {
            count_and_seat(form, &names, picked == mixed)?
        } else {
            let rivals = vec![Player::computer(rivals[picked - 1].0); info.usual_players() - 1];
            seat_one(form, &names, Offer::Nothing, rivals)?
        };
        if players.is_some() {
            return Ok(players);
        }
    }
}

/// Seats the only person, before any computer players.
fn seat_one(
    form: &mut Form<'_>,
    names: &Names,
    offer: Offer,
    rivals: Vec<Player>,
) -> Result<Option<Players>> {
    let seat = |name: &str| Players::new([vec![name.parse()?], rivals.clone()].concat());
    form.ask("name", offer, |_| ("What is your name?".into(), names.alone()), |_, name| seat(name))
}

fn count_and_seat(form: &mut Form<'_>, names: &Names, is_mixed: bool) -> Result<Option<Players>> {
    let info = *form.rulebook.info();
    if info.min_players == info.max_players {
        return seat_each(form, names, info.min_players, is_mixed);
    }
    let wording = |_: &_| ("How many players?".into(), info.usual_players().to_string());
    while let Some(given) = form.ask("players", Offer::Nothing, wording, |_, t| read(&info, t))? {
        let is_named = given.name(Seat::FIRST) != Players::default_name(Seat::FIRST);
        let players = match given.count() {
            count if is_named || count > MOST_NAMED => Some(given),
            1 if !is_mixed => seat_one(form, names, Offer::Nothing, Vec::new())?,
            count => seat_each(form, names, count, is_mixed)?,
        };
        if players.is_some() {
            return Ok(players);
        }
    }
    Ok(None)
}

fn seat_each(
    form: &mut Form<'_>,
    names: &Names,
    seats: usize,
    is_mixed: bool,
) -> Result<Option<Players>> {
    let mut seated = Vec::new();
    while seated.len() < seats {
        match seat_next(form, names, &seated, is_mixed)? {
            Some(player) => seated.push(player),
            None if seated.pop().is_none() => return Ok(None),
            None => {}
        }
    }
    Ok(Some(Players::new(seated)?))
}

fn seat_next(
    form: &mut Form<'_>,
    names: &Names,
    seated: &[Player],
    is_mixed: bool,
) -> Result<Option<Player>> {
    let (title, number) = (form.rulebook.info().title, seated.len() + 1);
    if is_mixed {
        let computer = |level: &Level| Item::new("", format!("Computer: {level}"), "");
        let items =
            [Item::new("", "A person", "")].into_iter().chain(Level::ALL.iter().map(computer));
        match form.ui.pick(&Menu::new(format!("{title}: seat {number}"), items))? {
            None => return Ok(None),
            Some(0) => {}
            Some(level) => return Ok(Some(Player::computer(Level::ALL[level - 1]))),
        }
    }
    let wording = |_: &_| (format!("What is player {number} called?"), names.among_friends(seated));
    form.ask("name", Offer::Nothing, wording, |_, name| {
        let player: Player = name.parse()?;
        Players::new([seated, std::slice::from_ref(&player)].concat()).map(|_| player)
    })
}
