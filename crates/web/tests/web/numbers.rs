use alibi_protocol::Unit;
use alibi_web::pages::number::{read, spell};

#[test]
fn numbers_are_read_as_people_type_them() {
    assert_eq!([" 1.5 ", "1,5", "01.50"].map(|typed| read(typed, 60)), [Some(90); 3]);
    assert_eq!(["", "-1", "two", "1.5", "99999999999"].map(|typed| read(typed, 1)), [None; 5]);
}

#[test]
fn a_length_is_shown_in_its_largest_whole_unit() {
    assert_eq!(spell(7200, Unit::Seconds), ("2".to_owned(), 3600));
    assert_eq!(spell(90, Unit::Seconds), ("90".to_owned(), 1));
    assert_eq!(spell(60, Unit::Count), ("60".to_owned(), 1));
}
