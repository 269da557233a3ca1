//! Finding, founding and playing in cities.

use alibi_protocol::{
    CityId, CityView, Command, Forgery, Founding, Home, LineReport, Message, Millis, PackCard, Request, RoleCard,
    RoleId, Utterance,
};

calls! {
    CityCalls {
        /// The lists of cities, and the server's time.
        fn home() -> (Home, Millis) = "home";
        fn packs() -> Vec<PackCard> = "packs";
        fn role_cards() -> Vec<RoleCard> = "role_cards";
        fn found_city(founding: Founding) -> CityId = "found_city";
        fn find_city(code: String) -> CityId = "find_city";
        /// The city as the requester may see it, and the server's time.
        fn city_view(id: CityId) -> (CityView, Millis) = "city_view";
        /// Public facts only, even for a resident, since it goes on a screen that everybody sees.
        fn table_view(id: CityId) -> (CityView, Millis) = "table_view";
        fn request(id: CityId, request: Request) -> () = "request";
        fn command(id: CityId, command: Command) -> () = "command";
        /// Returns the private reply to a chat command, and nothing for a line.
        fn speak(id: CityId, utterance: Utterance) -> Vec<Message> = "speak";
        fn report_line(id: CityId, complaint: LineReport) -> () = "report_line";
        /// What a forgery would contradict.
        fn hints(id: CityId, role: RoleId, forgery: Forgery) -> Vec<Message> = "hints";
    }
}
