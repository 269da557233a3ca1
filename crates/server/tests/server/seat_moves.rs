//! A guest's seat follows them to another browser.

use alibi_protocol::*;
use alibi_server::Outcome;

use crate::support::*;

impl Town {
    pub async fn seat_request(&self, who: &str, request: SeatRequest) -> Outcome<()> {
        self.site.services.seats.seat_request(&self.people[who], &self.id, request).await.map(drop)
    }

    pub async fn seat_options(&self, who: &str) -> SeatOptions {
        self.site.services.seats.seat_options(&self.people[who], &self.id).await.unwrap()
    }

    /// From a browser with no cookie, which is then known as `browser`.
    async fn arrive(&mut self, browser: &'static str, request: SeatRequest) -> Outcome<()> {
        let token = self.site.services.seats.seat_request(&self.site.stranger().await, &self.id, request).await?;
        self.people.insert(browser, self.site.holder(&token.unwrap()).await);
        Ok(())
    }

    async fn code(&self, who: &str) -> String {
        self.site.services.seats.move_code(&self.people[who], &self.id).await.unwrap().code
    }

    async fn move_to(&mut self, from: &str, browser: &'static str) {
        self.arrive(browser, SeatRequest::UseCode(self.code(from).await)).await.unwrap();
    }

    async fn answer(&self, who: &str, claimant: &str, confirm: bool) -> Outcome<()> {
        let letters = self.seat_options(claimant).await.own_claim.unwrap().letters;
        self.seat_request(who, SeatRequest::Answer { letters, confirm }).await
    }

    /// Asks again, as a waiting page does. Returns whether the seat has come.
    async fn collects(&self, claimant: &str, name: &str) -> bool {
        self.seat_request(claimant, claim(name)).await.unwrap();
        self.seat_options(claimant).await.member
    }

    async fn notice(&self, who: &str) -> Option<String> {
        self.view(who).await.header.seat_notice.as_ref().map(say)
    }
}

fn claim(name: &str) -> SeatRequest {
    SeatRequest::Claim(name.to_owned())
}

#[tokio::test]
async fn a_code_moves_a_seat_once_with_its_word_and_notes_and_the_old_browser_can_take_it_back() {
    let mut town = Town::mafia(Half::Night).await;
    town.take_envelope("Bob", "plum").await;
    town.site.services.games.keep_notes(&town.people["Bob"], &town.id, "Watch Di").await.unwrap();
    town.request("Ann", Request::Mute { name: "Bob".to_owned(), muted: true }).await.unwrap();
    let (before, mut old, mut ann) = (town.game_of("Bob").await, town.open("Bob").await, town.open("Ann").await);
    old.give("plum").await.unwrap();
    let code = town.code("Bob").await;
    assert_eq!(ann.frames().await, []);
    let typed = format!(" {}-{} ", &code[..5], &code[5..]).to_lowercase();
    town.arrive("Safari", SeatRequest::UseCode(typed)).await.unwrap();
    assert_eq!(town.last_said().await, "Bob has moved to another browser.");
    let left = old.latest().await;
    assert_eq!((&left.game.as_ref().unwrap().hand, &left.word, left.header.your_seat), (&None, &None, None));
    assert_eq!(left.header.seat_notice.as_ref().unwrap().key, "ui.moves.lost.moved");
    assert_eq!(refused(town.arrive("Thief", SeatRequest::UseCode(code)).await), "problem.moves.no_such_code");

    town.site.crash(0).await;
    assert_eq!(refused(town.command("Bob", Command::Resign).await), "problem.not_a_resident");
    assert_eq!(town.game_of("Safari").await, before);
    assert!(town.view("Safari").await.residents[1].muted);
    let mut new = town.open("Safari").await;
    new.give("plum").await;
    assert_eq!(new.behind().await.role, RoleId::new("mafia"));
    assert_eq!(town.site.services.games.notes(&town.people["Safari"], &town.id).await.unwrap(), "Watch Di");
    assert_eq!(town.site.services.directory.home(&town.people["Safari"]).await.unwrap().mine.len(), 1);

    town.seat_request("Bob", SeatRequest::TakeBack).await.unwrap();
    assert_eq!(town.game_of("Bob").await, before);
    assert_eq!(town.site.services.games.notes(&town.people["Bob"], &town.id).await.unwrap(), "Watch Di");
    assert_eq!(new.latest().await.word, None);
}

#[tokio::test]
async fn the_first_browser_has_the_last_word_and_whoever_has_held_a_seat_gets_no_other() {
    let mut town = Town::mafia(Half::Day).await;
    town.move_to("Bob", "Thief").await;
    town.move_to("Thief", "Fence").await;
    town.seat_request("Bob", SeatRequest::TakeBack).await.unwrap();
    for browser in ["Thief", "Fence"] {
        assert_eq!(refused(town.seat_request(browser, SeatRequest::TakeBack).await), "problem.moves.not_yours");
        assert_eq!(town.notice(browser).await.unwrap(), "The browser that had this seat before has taken it back.");
    }
    let code = SeatRequest::UseCode(town.code("Di").await);
    assert_eq!(refused(town.seat_request("Thief", code.clone()).await), "problem.absence.has_played");
    assert_eq!(refused(town.seat_request("Cy", code).await), "problem.moves.seated_here");
}

#[tokio::test]
async fn a_code_expires_gives_way_to_a_newer_one_and_is_for_guests() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    assert_eq!(
        refused(town.site.services.seats.move_code(&town.people["Ann"], &town.id).await),
        "problem.moves.own_account"
    );
    let (first, second) = (town.code("Bob").await, town.code("Bob").await);
    assert_eq!(refused(town.arrive("New", SeatRequest::UseCode(first)).await), "problem.moves.no_such_code");
    town.site.advance(3600).await;
    assert_eq!(refused(town.arrive("New", SeatRequest::UseCode(second)).await), "problem.moves.no_such_code");
}

#[tokio::test]
async fn the_dead_and_the_host_move_too_and_a_result_goes_along() {
    let mut town = Town::mafia(Half::Day).await;
    town.site.services.lobbies.set_join_policy(&town.people["Ann"], &town.id, JoinPolicy::Request, "").await.unwrap();
    town.request("Ann", Request::HandOver { name: "Gus".to_owned() }).await.unwrap();
    town.command("Gus", Command::Resign).await.unwrap();
    let mut old = town.open("Gus").await;
    town.move_to("Gus", "Phone").await;
    assert_eq!(old.farewell().await, "problem.private_city");
    let header = town.view("Phone").await.header;
    assert_eq!((header.you_host, header.your_seat, header.host.as_str()), (true, Some(Seat(6)), "Gus"));
    assert!(town.seat_options("Gus").await.may_take_back);

    for mafioso in ["Bob", "Cy"] {
        town.command(mafioso, Command::Resign).await.unwrap();
    }
    town.people.insert("Account", town.site.user("Gustav").await);
    town.seat_request("Account", SeatRequest::UseCode(town.code("Phone").await)).await.unwrap();
    let results = "SELECT results.role FROM results JOIN people ON id = person WHERE name = 'Gustav'";
    assert_eq!(town.site.sql(results).await, ["citizen"]);
    town.request("Account", Request::PlayAgain).await.unwrap();
}

#[tokio::test]
async fn in_a_lobby_the_host_or_the_old_browser_confirms_a_claim() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    assert_eq!(refused(town.arrive("X", claim("Ann")).await), "problem.moves.has_account");
    assert_eq!(refused(town.arrive("X", claim("Zed")).await), "problem.moves.no_such_player");
    for (browser, name, confirmer) in [("Safari", "bob", "Ann"), ("Chrome", "Cy", "Cy")] {
        town.arrive(browser, claim(name)).await.unwrap();
        assert!(town.notice(confirmer).await.unwrap().starts_with("Another browser asks for"));
        assert!(!town.collects(browser, name).await);
        town.answer(confirmer, browser, true).await.unwrap();
        assert!(town.collects(browser, name).await);
    }
    assert_eq!(town.last_said().await, "Cy has moved to another browser, confirmed by Cy.");
    assert_eq!((town.names().await, town.notice("Ann").await), (["Ann", "Bob", "Cy"].map(String::from).into(), None));
}

#[tokio::test]
async fn the_holder_or_the_host_can_reject_a_claim_and_a_claimant_cannot_confirm_it() {
    let mut town = Town::mafia(Half::Night).await;
    town.arrive("Host's", claim("Di")).await.unwrap();
    town.answer("Ann", "Host's", true).await.unwrap();
    assert_eq!(refused(town.answer("Host's", "Host's", true).await), "problem.not_a_resident");
    assert_eq!(refused(town.answer("Ed", "Host's", false).await), "problem.host_only");
    town.answer("Di", "Host's", false).await.unwrap();
    assert_eq!(refused(town.answer("Bob", "Host's", true).await), "problem.moves.claim_gone");
}

#[tokio::test]
async fn two_players_move_a_living_seat_only_by_day_and_when_its_holder_is_away() {
    for online in [false, true] {
        let mut town = Town::mafia(Half::Night).await;
        let _page = if online { Some(town.open("Di").await) } else { None };
        town.arrive("Safari", claim("Di")).await.unwrap();
        for confirmer in ["Bob", "Cy"] {
            town.answer(confirmer, "Safari", true).await.unwrap();
        }
        town.site.advance(60).await;
        assert!(!town.collects("Safari", "Di").await);
        town.end_phase().await;
        town.site.advance(120).await;
        assert_eq!(town.collects("Safari", "Di").await, !online);
        assert_eq!(town.last_said().await == "Di has moved to another browser, confirmed by Bob, Cy.", !online);
    }
}

#[tokio::test]
async fn one_of_the_dead_moves_with_two_confirmations_at_any_hour() {
    let mut town = Town::mafia(Half::Night).await;
    town.command("Di", Command::Resign).await.unwrap();
    town.arrive("Safari", claim("Di")).await.unwrap();
    for _ in 0..2 {
        town.answer("Ann", "Safari", true).await.unwrap();
    }
    town.site.advance(30).await;
    assert!(!town.collects("Safari", "Di").await);
    town.answer("Ed", "Safari", true).await.unwrap();
    assert!(town.collects("Safari", "Di").await);
}

#[tokio::test]
async fn a_stranger_cannot_flood_a_city_with_claims() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    let before = town.narration().await.len();
    town.meet("Stranger").await;
    for _ in 0..5 {
        town.seat_request("Stranger", claim("Bob")).await.unwrap();
        town.seat_request("Stranger", SeatRequest::WithdrawClaim).await.unwrap();
    }
    assert_eq!(town.narration().await.len(), before + 2);
}

#[tokio::test]
async fn the_host_alone_confirms_only_a_seat_that_they_could_give_away() {
    let mut town = Town::mafia(Half::Day).await;
    let page = town.open("Di").await;
    town.arrive("Safari", claim("Di")).await.unwrap();
    town.answer("Ann", "Safari", true).await.unwrap();
    town.site.advance(30).await;
    assert!(!town.collects("Safari", "Di").await);
    drop(page);
    town.site.advance(120).await;
    assert!(town.collects("Safari", "Di").await);
}

#[tokio::test]
async fn a_claim_tells_a_stranger_nothing_of_who_lives_in_a_private_city_and_expires() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    town.site.services.lobbies.set_join_policy(&town.people["Ann"], &town.id, JoinPolicy::Request, "").await.unwrap();
    for name in ["Ann", "Zed", "Bob"] {
        town.arrive("Stranger", claim(name)).await.unwrap();
        let options = town.seat_options("Stranger").await;
        let OwnClaim { rejected, ready, ready_at, .. } = options.own_claim.unwrap();
        assert_eq!((rejected, ready, ready_at, options.claims, options.hosting), (false, false, None, vec![], None));
    }
    assert_eq!(town.seat_options("Ann").await.claims.len(), 1);
    let mut page = town.open("Ann").await;
    town.site.advance(3 * 86_400).await;
    assert_eq!(page.latest().await.header.seat_notice, None);
}
