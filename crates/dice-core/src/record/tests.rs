use super::*;

#[test]
fn a_record_grows_to_its_limit_and_no_further() {
    let mut record = Record::new(Header {
        game: "pig".into(),
        edition: None,
        started: SystemTime::UNIX_EPOCH,
        dice: DiceSource::Random,
        rules: Vec::new(),
        players: "2".parse().unwrap(),
        setup: Setup::new(2),
    });
    let room = "move 1 roll  #01234567\n".len();
    record.text.all = " ".repeat(Record::LIMIT - room);
    let step = |mv: &str| Step::new(Action::Move(Seat::FIRST, mv.into()), Vec::new());
    assert!(!record.push(vec![step("rolls")]));
    assert!(!record.push(vec![step("roll"), step("hold")]));
    assert!(record.push(vec![step("roll")]));
    assert_eq!((record.as_str().len(), record.steps.len()), (Record::LIMIT, 1));
}
