use alibi_protocol::Seat;
use alibi_web::game::with_seat;

#[test]
fn a_list_stays_in_seat_order_with_each_seat_once() {
    let pairs = [(Seat(1), 4), (Seat(5), 2)];
    assert_eq!(with_seat(&pairs, Seat(3), Some(1)), [(Seat(1), 4), (Seat(3), 1), (Seat(5), 2)]);
    assert_eq!(with_seat(&pairs, Seat(1), Some(9)), [(Seat(1), 9), (Seat(5), 2)]);
    assert_eq!(with_seat(&pairs, Seat(5), None), [(Seat(1), 4)]);
}
