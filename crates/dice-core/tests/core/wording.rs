use dice_core::words::{digits, number, of_face, percent, quote, read_number, series};
use dice_core::{Choice, Die, Face, FaceRange, Seat, say};

#[test]
fn numbers_are_written_and_read() {
    assert_eq!([20, 21, 1005].map(number), ["twenty", "21", "1,005"]);
    assert_eq!([999u64, 1000, 1_234_567].map(digits), ["999", "1,000", "1,234,567"]);
    assert_eq!([of_face(1, Face::SIX), of_face(2, Face::SIX)], ["one six", "two sixes"]);
    let read = ["twelve", "007", "99999999999", "+1", ""].map(read_number);
    assert_eq!(read, [Some(12), Some(7), Some(u32::MAX), None, None]);
    assert_eq!([0.0, 0.0006, 0.999].map(percent), ["0.0%", "0.1%", "99.9%"]);
}

#[test]
fn lists_and_quotations_read_well() {
    assert_eq!([series(&["a"], "or"), series(&["a", "b", "c"], "or")], ["a", "a, b or c"]);
    assert_eq!(quote("a\x07"), "\"a?\"");
    assert_eq!(quote(&"李".repeat(41)), format!("\"{}...\"", "李".repeat(40)));
}

#[test]
fn a_family_of_moves_is_described_by_its_ranges() {
    let usage = |mins: [u32; 6]| {
        let ranges =
            Face::ALL.into_iter().zip(mins).map(|(face, min)| FaceRange { face, min, max: 9 });
        Choice::family("bid", "Bid", ranges.filter(|range| range.allows(9))).usage()
    };
    assert_eq!(usage([3; 6]), "bid QUANTITY FACE (3 to 9 of any face)");
    assert_eq!(
        usage([2, 5, 5, 5, 5, 4]),
        "bid QUANTITY FACE (2 to 9 ones; 5 to 9 of faces 2-5; 4 to 9 sixes)"
    );
    assert_eq!(usage([10, 9, 10, 9, 10, 10]), "bid QUANTITY FACE (9 twos; 9 fours)");
    assert_eq!(Choice::new("liar", "Liar!").usage(), "liar");
}

#[test]
fn a_die_shows_as_many_pips_as_its_face_in_the_usual_pattern() {
    let draw = |die: Die| -> Option<String> {
        Some(die.pips()?.as_flattened().iter().map(|&pip| if pip { 'o' } else { '.' }).collect())
    };
    let patterns = ["....o....", "..o...o..", "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"];
    assert_eq!(Face::ALL.map(|face| draw(Die::new(face)).unwrap()), patterns);
    assert_eq!([Die::DOT, Die::HIDDEN].map(draw), [Some("....o....".into()), None]);
}

#[test]
fn a_line_spells_out_its_seats_and_dice() {
    let dice = vec![Die::new(Face::TWO).marked(true), Die::HIDDEN, Die::DOT, Die::lettered('L')];
    let line = say![Seat::new(1), ": ", dice.clone()];
    assert_eq!(line.to_string(), "Player 2: *2* [?] [.] [L]");
    assert_eq!((line.dice().collect::<Vec<_>>(), line.spans().len()), (dice, 3));
    assert_eq!(line.dice().map(Die::is_marked).collect::<Vec<_>>(), [true, false, false, false]);
    assert!(!line.is_strong() && line.clone().strong().is_strong());
    assert!(!line.has_pause() && line.with_pause().has_pause());
}
