use alibi_protocol::Message;
use alibi_web::components::{countdown, length};

#[test]
fn a_countdown_rounds_up_and_stops_at_zero() {
    assert_eq!(countdown(245_000, 1), "4:05");
    assert_eq!(countdown(1, 0), "0:01");
    assert_eq!(countdown(0, 5000), "0:00");
}

#[test]
fn a_length_names_its_two_largest_units() {
    assert_eq!(length(300), Message::new("ui.time.minutes").with("minutes", 5_u32));
    assert_eq!(length(90_061), Message::new("ui.time.days_hours").with("days", 1_u32).with("hours", 1_u32));
}
