//! Doors, saved set-ups, the list of cities, and deleting one.

use alibi_protocol::{AccessStatus, CityId, Directory, JoinPolicy, Millis, PublicPreview, SavedSetup, Search};

calls! {
    HostingCalls {
        /// One page of cities, and the server's time.
        fn directory(search: Search) -> (Directory, Millis) = "directory";
        fn doorstep(id: CityId) -> PublicPreview = "doorstep";
        fn knock(id: CityId, password: String, wants_seat: bool) -> AccessStatus = "knock";
        fn withdraw_knock(id: CityId) -> () = "withdraw_knock";
        fn set_door(id: CityId, door: JoinPolicy, password: String) -> () = "set_door";
        fn delete_city(id: CityId, name: String) -> () = "delete_city";
        fn saved_setups() -> Vec<SavedSetup> = "saved_setups";
        fn save_setup(id: CityId, name: String) -> Vec<SavedSetup> = "save_setup";
        fn forget_setup(name: String) -> Vec<SavedSetup> = "forget_setup";
    }
}
