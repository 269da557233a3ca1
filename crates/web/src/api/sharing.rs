//! Paired TVs, shared phones and the storyteller.

use alibi_protocol::{CityId, Seat, SharingRequest, TvStatus};

calls! {
    SharingCalls {
        /// The city that this browser is paired with, or else the code for pairing it.
        fn tv_status() -> TvStatus = "tv_status";
        /// The requester's own unfinished cities, and their names.
        fn cities_for_tv() -> Vec<(CityId, String)> = "cities_for_tv";
        fn pair_tv(id: CityId, code: String) -> () = "pair_tv";
        fn unpair_tvs(id: CityId) -> () = "unpair_tvs";
        fn share(id: CityId, request: SharingRequest) -> () = "share";
        /// Returns the key of a seat on the requester's phone. With `first`, the seat takes `word` as its own.
        fn open_seat(id: CityId, seat: Seat, word: String, first: bool) -> String = "open_seat";
    }
}
