//! Who is absent, taking over their seat, and moving one's own to another browser.

use alibi_protocol::{Attendee, CityId, MoveCode, SeatOptions, SeatRequest, Vacancy};

calls! {
    SubstituteCalls {
        fn attendance(id: CityId) -> Vec<Attendee> = "attendance";
        fn vacancy(id: CityId, token: String) -> Vacancy = "vacancy";
        fn take_seat(id: CityId, token: String) -> () = "take_seat";
        fn seat_options(id: CityId) -> SeatOptions = "seat_options";
        fn move_code(id: CityId) -> MoveCode = "move_code";
        /// A visitor who asks for a seat becomes a guest.
        fn seat_request(id: CityId, request: SeatRequest) -> () = "seat_request";
    }
}
