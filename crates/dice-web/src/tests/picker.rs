//! Farkle by touch.

use super::*;

/// What the page shows while exactly these of its first five dice are ticked.
fn outcome(page: &Page, ticked: &[usize]) -> Page {
    let class = |die| format!(" with{}-{die}", if ticked.contains(&die) { "" } else { "out" });
    let start = format!("\"outcome{}\">", (0..5).map(class).collect::<String>());
    let rest = page.between(&start, "</form>");
    Page(rest.split("\"outcome").next().unwrap().to_owned())
}

#[test]
fn every_set_of_dice_has_its_score_and_the_moves_that_keep_it() {
    let site = Site::rolling("1,1,1,5,5,6,2,3,4,6");
    let [ann, bob] = site.game("farkle");
    let page = ann.plays(1, "roll");
    page.shows("aria-label=\"Keep the 6\" disabled");
    bob.look().lacks("checkbox");
    outcome(&page, &[]).shows("Tap the dice").lacks("<button");
    // Either five will do, and 150 is too little to open with.
    for five in [3, 4] {
        outcome(&page, &[1, five]).shows("for 150").shows("\"keep 1 5 roll\"").lacks("Bank");
    }
    outcome(&page, &[0, 1, 2, 3, 4]).shows("for 400").shows("Roll 1 die");
    ann.plays(1, "keep 1 5 roll").shows("Farkle!");
}

#[test]
fn only_dice_that_all_score_are_kept_and_only_enough_is_banked() {
    let site = Site::rolling("4,4,4,5,5,6");
    let [ann, _] = site.game("farkle");
    let page = ann.plays(1, "roll");
    outcome(&page, &[0, 1, 3]).shows("all score").lacks("<button");
    outcome(&page, &[0, 1, 2]).shows("for 400").lacks("Bank");
    outcome(&page, &[0, 1, 2, 3, 4]).shows("Bank 500").shows("\"keep 4 4 4 5 5 bank\"");
}

#[test]
fn a_tutor_for_one_warns_with_the_dice_ticked_and_the_move_named() {
    let site = Site::rolling("1,1,1,1,5,3");
    let mut ann = site.browser();
    ann.create("farkle", "name=Ann&with=nobody&tutor=on");
    ann.plays(1, "roll").lacks(" checked");
    let page = ann.tries("do=move&seat=1&move=keep 1 5 roll");
    page.is(200).shows("Keep 1 5 for 150 · Roll 4 dice").shows("data-picks=\"die-0 die-5\"");
    page.shows("checked data-pick=\"die-0\"").shows("checked data-pick=\"die-5\"");
    assert_eq!(page.0.matches(" checked").count(), 2);
}
