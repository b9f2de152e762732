//! Tables that leave memory, and come back from their files.

use std::time::SystemTime;

use dice_core::Seat;
use dice_store::Save;

use super::*;

#[test]
fn a_restart_returns_each_player_to_their_seat() {
    let mut site = Site::rolling(HANDS);
    let [ann, bob, _] = site.game("liars-dice");
    let (stale, before) = (bob.look(), ann.plays(1, "bid 2 3"));
    site.restart(|_| {});
    let (ann, bob) = (site.resumed(ann), site.resumed(bob));
    bob.look().shows("Your turn").shows("1, 1, 4, 5, 6").shows("two threes");
    bob.send_from(&stale, "do=move&seat=2&move=liar").is(409);
    bob.send_from(&before, "do=move&seat=2&move=liar").is(303);
    site.restart(|_| {});
    site.resumed(ann).look().shows("You win!").shows("Play again");
}

#[test]
fn a_restart_keeps_a_lobby_and_wakes_the_computer() {
    let mut site = Site::standard();
    let [ann, _] = site.lobby("lcr");
    ann.does("do=add-computer&level=expert");
    site.restart(|config| config.rooms.computer_pause = Duration::from_hours(1));
    let ann = site.resumed(ann);
    ann.does("do=remove&seat=1").shows("Bob").shows("Expert");
    ann.does("do=start");
    ann.does("do=hand-over&seat=1");
    site.restart(|_| {});
    site.resumed(ann).listen().until("felt over");
}

#[test]
fn an_idle_table_lets_go_of_its_game_and_takes_it_up_again() {
    let mut site = Site::standard();
    let [ann, _] = site.game("magic13");
    let file = site.file_in("unfinished");
    assert!(Save::resume(&file, &games()).is_err(), "a game in play is locked");
    site.restart(|config| config.rooms.limits.idle_in_play = Duration::from_millis(20));
    let ann = site.resumed(ann);
    ann.plays(1, "roll 1");

    let (mut save, mut game) = eventually(|| Save::resume(&file, &games()).ok());
    ann.look().is(409).shows("open in another program");
    game.table.play(Seat::FIRST, "stop").unwrap();
    save.update(&game.table).unwrap();
    drop(save);
    ann.look().shows("Bob's turn");
}

#[test]
fn a_damaged_game_costs_the_game_but_not_the_seats() {
    let mut site = Site::standard();
    let [ann, _] = site.game("dudo");
    site.stop();
    fs::write(site.file_in("unfinished"), "dice record 1\nnonsense\nmore\n").unwrap();
    site.restart(|_| {});
    let ann = site.resumed(ann);
    ann.look().shows("missing or damaged").shows("Bob").lacks("nonsense");
    ann.does("do=start").shows("Your turn").lacks("missing or damaged");
}

#[test]
fn a_table_file_that_is_damaged_or_newer_is_refused() {
    let mut site = Site::standard();
    let [ann] = site.lobby("dudo");
    site.restart(|_| {});
    let (ann, file) = (site.resumed(ann), site.file_in("tables"));
    let sound = fs::read_to_string(&file).unwrap();
    for text in [&sound[..40], &sound.replace("\"version\": 3", "\"version\": 4")] {
        fs::write(&file, text).unwrap();
        ann.look().is(500).shows("Start a new table");
    }
}

#[test]
fn a_table_that_cannot_be_saved_plays_on_and_catches_up() {
    let mut site = Site::standard();
    let obstacle = site.folder.path().join("unfinished");
    fs::write(&obstacle, "").unwrap();
    let [ann, bob] = site.game("magic13");
    ann.plays(1, "roll 1").shows("can't be saved");
    fs::remove_file(obstacle).unwrap();
    ann.plays(1, "stop").lacks("can't be saved");
    site.restart(|_| {});
    site.resumed(bob).look().shows("Your turn");
}

#[test]
fn seats_that_nobody_has_used_for_long_are_cleared_out_but_games_stay() {
    let mut site = Site::standard();
    site.game::<2>("magic13");
    let (stored, save) = (site.file_in("tables"), site.file_in("unfinished"));
    site.stop();
    for (aged, is_kept) in [(&stored, true), (&save, false)] {
        let file = fs::File::options().write(true).open(aged).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        TableFiles::new(site.store(), u64::MAX).delete_old(Duration::from_hours(1));
        assert_eq!((stored.exists(), save.exists()), (is_kept, true));
    }
}
