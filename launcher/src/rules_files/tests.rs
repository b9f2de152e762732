use std::fs;

use tempfile::TempDir;

use super::*;

/// Runs `test` with an empty rules folder.
fn in_folder(test: impl FnOnce(&Folders<'_>, &std::path::Path)) {
    let (folder, mut games) = (TempDir::new().unwrap(), Games::default());
    games.add_standard();
    let users = vec![folder.path().to_owned()];
    test(&Folders { games: &games, users, beside_program: None }, folder.path());
}

fn load(folders: &Folders<'_>, name: &str) -> Rulebook {
    let game = folders.offered().find(name, &[]).unwrap();
    game.under(&folders.house_rules(&game).unwrap()).unwrap()
}

#[test]
fn keeping_leaves_an_edit_that_was_made_meanwhile() {
    in_folder(|folders, folder| {
        fs::write(folder.join("farkle.toml"), "goal = 5000\nopening = 300\n").unwrap();
        let chosen = load(folders, "farkle").amended(&[("opening", "350")]).unwrap();
        fs::write(folder.join("farkle.toml"), "goal = 6000\nopening = 300\nmin_bank = 50").unwrap();
        let kept = fs::read_to_string(folders.keep(&chosen).unwrap()).unwrap();
        assert_eq!(kept, "goal = 6000\nopening = 350\nmin_bank = 50");
    });
}

#[test]
fn lines_that_are_not_changed_keep_their_bytes() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let forms: [&dyn Fn(u32) -> Vec<u8>; 4] = [
        // A comment in Windows-1251, with mixed line endings.
        &|goal| {
            [b"# \xcf\xf0\xe0\xe2\x98\x81\r\n", format!("goal = {goal}\r\n\n").as_bytes()].concat()
        },
        &|goal| utf16(&format!("\u{feff}# Правила\r\ngoal = {goal}\r\n")),
        &|goal| format!("\u{feff}Opening\u{a0}= \"1,000\"\ngoal = {goal}\n").into_bytes(),
        &|goal| format!("# Ours\rgoal = {goal}\r").into_bytes(),
    ];
    in_folder(|folders, folder| {
        for form in forms {
            fs::write(folder.join("farkle.toml"), form(5000)).unwrap();
            let chosen = load(folders, "farkle").amended(&[("goal", "4000")]).unwrap();
            assert_eq!(fs::read(folders.keep(&chosen).unwrap()).unwrap(), form(4000));
        }
    });
}

#[test]
fn an_editions_rules_are_kept_in_its_own_file() {
    in_folder(|folders, folder| {
        let chosen =
            load(folders, "zilch").amended(&[("goal", "5000"), ("score.three_ones", "300")]);
        let chosen = chosen.unwrap();
        assert_eq!(folders.keep(&chosen).unwrap(), folder.join("editions/ten-thousand.toml"));
        assert_eq!(load(folders, "zilch"), chosen);
        assert_eq!(load(folders, "farkle").changes(), []);
    });
}

#[test]
fn house_rules_are_kept_under_a_title_that_is_free() {
    in_folder(|folders, folder| {
        let chosen = load(folders, "zilch").amended(&[("goal", "5000")]).unwrap();
        let title = "../Gran's \"way\"";
        assert!(!folders.edition_exists(title).unwrap());
        let (edition, path) = folders.keep_as(&chosen, title).unwrap();
        assert_eq!(path, folder.join("editions/grans-way.toml"));
        assert_eq!((edition.title(), edition.text()), (title, chosen.text()));
        assert_eq!(load(folders, "grans way"), edition);
        assert!(folders.edition_exists("Grans Way").unwrap());
        for taken in ["Farkle", "history", "zilch", "?", &"long".repeat(20)] {
            assert!(folders.edition_exists(taken).is_err(), "{taken}");
        }
    });
}
