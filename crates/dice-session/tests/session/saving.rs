use std::fs;
use std::path::Path;

use dice_core::Rulebook;
use dice_session::{Saved, Session};
use dice_store::{Autosave, Store};
use magic13::Magic13;
use tempfile::tempdir;

use crate::{play, rolls};

const WHOLE_GAME: &str = "roll 1; stop; roll 1; stop";

fn start() -> Session {
    crate::start::<Magic13>("Ann,Bob", "goal=1", rolls("6 2"))
}

fn start_in(store: &Store) -> Session {
    start().saved_in(Box::new(Autosave::in_store(store)))
}

fn start_at(path: &Path) -> Session {
    let session = start();
    let file = Autosave::at(path, session.table()).unwrap();
    session.saved_in(Box::new(file))
}

#[track_caller]
fn assert_saved_at(session: &mut Session, path: &Path) {
    assert!(matches!(session.saved(), Saved::At(at) if at == path), "{:?}", session.saved());
    assert_eq!(fs::read_to_string(path).unwrap(), session.table().record().as_str());
}

#[test]
fn a_game_that_couldnt_be_saved_at_first_is_saved_on_leaving() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "").unwrap();
    let mut session = start_in(&Store::new(&obstacle));
    play(&mut session, "roll 1; stop");
    assert!(matches!(session.save(), Saved::Behind(_)));
    assert_eq!(session.take_notices().len(), 1, "trouble is told once");

    fs::remove_file(&obstacle).unwrap();
    session.save();
    let file = session.file().unwrap().to_owned();
    assert_saved_at(&mut session, &file);
    assert_eq!(session.take_notices(), ["Saving has caught up."]);
}

#[test]
fn saving_follows_a_file_that_is_replaced_cut_short_or_deleted() {
    let replace = |path: &Path| {
        let (copy, time) = (path.with_extension("copy"), path.metadata().unwrap().modified());
        fs::copy(path, &copy).unwrap();
        fs::File::options().write(true).open(&copy).unwrap().set_modified(time.unwrap()).unwrap();
        fs::remove_file(path).and_then(|()| fs::rename(copy, path)).unwrap();
    };
    let cut_short = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        fs::remove_file(path).and_then(|()| fs::write(path, &text[..text.len() - 30])).unwrap();
    };
    let delete = |path: &Path| fs::remove_dir_all(path.parent().unwrap()).unwrap();
    // Windows doesn't let the name of an open file be used again.
    for mishap in [replace, cut_short, delete].iter().filter(|_| cfg!(unix)) {
        let folder = tempdir().unwrap();
        let path = folder.path().join("game.dice");
        let mut session = start_at(&path);
        play(&mut session, "roll 1");
        mishap(&path);
        play(&mut session, "stop");
        assert_saved_at(&mut session, &path);
        assert!(
            Autosave::resume(&path, &[Rulebook::of::<Magic13>()]).is_err(),
            "it is locked again"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_has_come_to_hold_something_else_is_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.dice");
    let mut session = start_at(&path);
    fs::write(&path, "Dear diary").unwrap();
    play(&mut session, "roll 1");
    assert_eq!(fs::read_to_string(&path).unwrap(), "Dear diary");
    assert_saved_at(&mut session, &folder.path().join("game-2.dice"));
    assert!(session.take_notices()[0].ends_with("game-2.dice."));
}

#[test]
fn a_file_that_the_user_named_stays_put() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("unfinished").join("g.dice");
    fs::create_dir(path.parent().unwrap()).unwrap();
    play(&mut start_at(&path), "roll 1; stop");
    let mut session = Autosave::resume(&path, &[Rulebook::of::<Magic13>()]).unwrap();
    play(&mut session, "roll 1; stop");
    assert_saved_at(&mut session, &path);
    assert!(Autosave::at(&path, start().table()).is_err());
}

#[test]
fn a_stores_file_follows_its_game_to_the_end_and_back() {
    let folder = tempdir().unwrap();
    let mut session = start_in(&Store::new(folder.path()));
    let unfinished = session.file().unwrap().to_owned();
    play(&mut session, WHOLE_GAME);
    assert_saved_at(
        &mut session,
        &folder.path().join("finished").join(unfinished.file_name().unwrap()),
    );
    session.undo().unwrap();
    assert_saved_at(&mut session, &unfinished);
}
