//! Composing a role.

use alibi_protocol::{CityId, CustomRole, RoleBalance, RoleId, RoleReview, WorkshopStart};

calls! {
    WorkshopCalls {
        /// `code` is that of a role's link, and `role` the id of one of the city's.
        fn open_workshop(code: Option<String>, city: Option<CityId>, role: Option<String>) -> WorkshopStart
            = "open_workshop";
        fn review_role(role: CustomRole) -> RoleReview = "review_role";
        fn role_balance(role: CustomRole) -> RoleBalance = "role_balance";
        fn read_role_file(name: String, bytes: Vec<u8>) -> Vec<CustomRole> = "read_role_file";
        fn practise_role(role: CustomRole, as_cover: bool) -> CityId = "practise_role";
        /// The lobbies that the requester hosts, each with its name.
        fn hosted_lobbies() -> Vec<(CityId, String)> = "hosted_lobbies";
        fn save_role(id: CityId, role: CustomRole, replacing: Option<RoleId>) -> () = "save_role";
    }
}
