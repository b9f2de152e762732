use super::*;

#[test]
fn a_qr_code_is_drawn_square_in_either_alphabet() {
    let code = [vec![false, true, false], vec![false, false, true], vec![true, false, true]];
    let draw = |ascii| console::strip_ansi_codes(&draw_qr(&code, ascii).join("|")).into_owned();
    assert_eq!(draw(false), "█▄▀| ▀ ");
    assert_eq!(draw(true), "##  ##|####  |  ##  ");
}
