//! Saved games and cached results, on a real disk.

use std::fs;
use std::path::Path;

use dice_core::{DiceSource, HouseRules, Record, Rulebook, Table, Unattended, Workshop};
use dice_store::{Fault, Save, SavedGame, Store};
use tempfile::tempdir;

fn games() -> [Rulebook; 1] {
    [Rulebook::of::<magic13::Magic13>().under(&HouseRules::default().set("goal=5")).unwrap()]
}

fn table_after(moves: usize) -> Table {
    let players = "bot:casual,bot:casual".parse().unwrap();
    let mut table = games()[0].open(players, &[], DiceSource::Seed(1)).unwrap();
    play(&mut table, moves);
    table
}

fn play(table: &mut Table, moves: usize) {
    for _ in 0..moves {
        table.play_computer(&Unattended).unwrap();
    }
}

fn fault_of(path: &Path) -> Fault {
    Save::resume(path, &games()).unwrap_err().fault
}

#[test]
fn a_file_has_one_writer_and_is_never_overwritten() {
    let folder = tempdir().unwrap();
    let (path, table) = (folder.path().join("game"), table_after(2));
    let save = Save::create(&path, &table).unwrap();
    assert!(matches!(fault_of(&path), Fault::InUse));
    assert!(matches!(Save::discard(&path).unwrap_err().fault, Fault::InUse));
    drop(save);
    assert!(matches!(Save::create(&path, &table_after(0)).unwrap_err().fault, Fault::Occupied));
    assert_eq!(fs::read_to_string(&path).unwrap(), table.record().as_str());
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_a_game_even_in_a_file_that_was_there() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let empty = folder.path().join("empty");
    fs::write(&empty, "").unwrap();
    let saves =
        [Save::create(&empty, &table_after(0)), Store::new(folder.path()).create(&table_after(0))];
    for save in saves {
        assert_eq!(fs::metadata(save.unwrap().path()).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn however_a_file_ends_play_goes_on_in_it_cleanly() {
    let folder = tempdir().unwrap();
    let (path, text) = (folder.path().join("game"), table_after(3).record().as_str().to_owned());
    let long_tear = format!("{text}move 1 {}", "x".repeat(300));
    for (contents, torn, steps) in [
        (&text[..text.len() - 5], true, 3),
        (&long_tear, true, 4),
        (text.trim_end(), false, 4),
        (&text.replace('\n', "\r\n"), false, 4),
    ] {
        fs::write(&path, contents).unwrap();
        let (mut save, mut game) = Save::resume(&path, &games()).unwrap();
        assert_eq!((game.torn, game.table.step()), (torn, steps));
        play(&mut game.table, 1);
        save.update(&game.table).unwrap();
        drop(save);
        let again = SavedGame::read(&path, &games()).unwrap();
        assert_eq!(
            (again.torn, again.table.record().as_str()),
            (false, game.table.record().as_str())
        );
    }
}

#[test]
fn a_file_that_cant_be_used_says_why_and_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game");
    let edited = table_after(3).record().as_str().replace("goal = 5", "goal = 6");
    fs::write(&path, &edited).unwrap();
    let message = Save::resume(&path, &games()).unwrap_err().to_string();
    assert!(message.starts_with(&format!("{}, line 7: this line was damaged", path.display())));
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);

    fs::write(&path, table_after(0).record().as_str()).unwrap();
    assert!(matches!(SavedGame::read(&path, &[]).unwrap_err().fault, Fault::UnknownGame(_)));
    fs::File::create(&path).unwrap().set_len(Record::LIMIT as u64 + 1).unwrap();
    assert!(matches!(fault_of(&path), Fault::TooLarge));
    assert!(matches!(fault_of(folder.path()), Fault::NotAFile));
}

#[test]
fn a_store_lists_unfinished_games_past_a_damaged_one_and_shelves_finished_ones() {
    let folder = tempdir().unwrap();
    let (store, mut table) = (Store::new(folder.path().join("new")), table_after(1));
    assert!(!store.has_unfinished());
    let (mut save, twin) = (store.create(&table).unwrap(), store.create(&table).unwrap());
    assert_ne!(save.path(), twin.path());
    fs::write(twin.path().with_file_name("damaged.dice"), "hello").unwrap();
    fs::write(twin.path().with_file_name("stillborn.dice"), "").unwrap();

    play(&mut table, 1000);
    save.update(&table).unwrap();
    let last_path = [save, twin].map(|save| save.path().to_owned())[0].clone();
    assert!(last_path.starts_with(folder.path().join("new").join("finished")));
    let mut readable: Vec<_> = store.unfinished(&games()).map(|game| game.is_ok()).collect();
    readable.sort();
    assert_eq!(readable, [false, true]);
    let over = store.survey(&games(), |game| game.table.turn().is_none());
    assert_eq!((over.len(), over.iter().flatten().filter(|&&over| over).count()), (3, 1));
}

#[test]
fn a_damaged_cache_counts_as_missing() {
    let folder = tempdir().unwrap();
    let (cache, file) = (Store::new(folder.path()).cache(), folder.path().join("cache/solved"));
    assert_eq!(cache.load("solved"), None);
    cache.store("solved", b"strategy");
    assert_eq!(cache.load("solved").as_deref(), Some(&b"strategy"[..]));

    let whole = fs::read(&file).unwrap();
    fs::write(file.with_file_name("other"), &whole).unwrap();
    assert_eq!(cache.load("other"), None);
    for damaged in [&whole[1..], &whole[..2], &[]] {
        fs::write(&file, damaged).unwrap();
        assert_eq!(cache.load("solved"), None);
    }
}
