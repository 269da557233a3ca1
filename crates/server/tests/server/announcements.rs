use alibi_protocol::*;

use crate::support::*;

/// What Mafia's narrator may put before or after the facts that these tests expect.
const REMARKS: [&str; 19] = [
    "It was all over by supper.",
    "The jury is out for four minutes.",
    "Nobody saw a thing.",
    "Plenty of talk, and nothing that sticks.",
    "The undertaker goes home early.",
    "The wreath is enormous, and has no card.",
    "For once, justice had the right address.",
    "Somewhere, a telephone rings and rings.",
    "Rain on the docks, and chalk on the pavement.",
    "The milk is still on the doorstep.",
    "The neighbours heard nothing, and heard it clearly.",
    "One shot, in broad daylight.",
    "The pigeons leave the square.",
    "No forwarding address.",
    "Even the rain lets up.",
    "The coffee is bitter, and so is everybody.",
    "Get your stories straight.",
    "Stay away from the windows.",
    "A car idles outside, with its lights off.",
];

/// From the game's first phase on, and without the remarks.
async fn told(town: &Town) -> Vec<String> {
    let fact = |line: String| {
        let fact = REMARKS.iter().find_map(|remark| line.strip_prefix(remark).or(line.strip_suffix(remark)));
        fact.unwrap_or(&line).trim().to_owned()
    };
    let lines = town.narration().await.into_iter();
    lines.skip_while(|line| !line.starts_with("The roles are dealt")).skip(2).map(fact).collect()
}

async fn cancel_vote(town: &Town, who: &str) {
    town.speak(who, Channel::City, "!cancel vote").await.unwrap();
}

#[tokio::test]
async fn the_chat_tells_a_withdrawn_vote_a_lynch_a_departure_and_the_victory() {
    let town = Town::werewolf(Half::Day).await;
    town.act("Ann", "vote", "Flo").await.unwrap();
    cancel_vote(&town, "Ann").await;
    town.command("Gus", Command::Resign).await.unwrap();
    town.act("Ann", "vote", "Bob").await.unwrap();
    town.end_phase().await;
    assert_eq!(
        told(&town).await,
        [
            "Ann votes for Flo.",
            "Ann takes back their vote.",
            "Gus has left the city for good.",
            "Ann votes for Bob.",
            "The city lynched Bob, who was mafia.",
            "The enemies of the town are beaten. The town wins.",
        ]
    );
}

#[tokio::test]
async fn the_chat_tells_a_shot_and_takes_no_vote_for_withdrawn_that_the_shot_dropped() {
    let town = Town::werewolf(Half::Day).await;
    town.act("Ed", "vote", "Bob").await.unwrap();
    town.act("Ed", "shoot", "Gus").await.unwrap();
    assert_eq!(told(&town).await, ["Ed votes for Bob.", "Ed shot Gus dead. Their role: Citizen.", "Night 1 falls."]);
}

#[tokio::test]
async fn the_chat_names_the_nights_dead_once_and_says_nothing_of_a_secret_ballot() {
    let town = Town::mafia(Half::Day).await;
    town.act("Ann", "vote", "Flo").await.unwrap();
    cancel_vote(&town, "Ann").await;
    town.end_phase().await;
    for mafioso in ["Bob", "Cy"] {
        town.act_sealed(mafioso, "mafia", "kill", "Gus").await.unwrap();
    }
    town.end_phase().await;
    assert_eq!(told(&town).await, ["Nobody was lynched.", "Night 1 falls.", "Gus was found dead.", "Day 2 begins."]);

    let town = Town::werewolf(Half::Night).await;
    town.act("Bob", "kill", "Gus").await.unwrap();
    town.end_phase().await;
    town.end_phase().await;
    assert_eq!(told(&town).await, ["Day 1 begins without Gus."]);
}

#[tokio::test]
async fn a_phones_own_chat_tells_what_its_owner_has_forged_in_place_of_the_news() {
    let town = Town::mafia(Half::Day).await;
    town.act("Ann", "vote", "Flo").await.unwrap();
    town.end_phase().await;
    let forge = async |forgery| town.command("Ann", Command::Forge { role: RoleId::CITIZEN, forgery }).await.unwrap();
    let naming = |field, seat| [(FieldId::new(field), Value::Seat(Some(Seat(seat))))].into_iter().collect();
    let (old, others) = (town.game_of("Ann").await.feed.remove(0), town.view("Bob").await);

    let new = Entry { fields: naming("victim", 6), ..old.clone() };
    forge(Forgery::Edit { old, new: new.clone() }).await;
    assert_eq!(told(&town).await, ["The city lynched Gus.", "Night 1 falls."]);
    forge(Forgery::Add(Entry { turn: Turn(1), kind: KindId::new("departure"), fields: naming("seat", 4) })).await;
    assert_eq!(told(&town).await, ["The city lynched Gus.", "Night 1 falls.", "Ed has left the city for good."]);
    forge(Forgery::Delete(new)).await;
    assert_eq!(told(&town).await, ["Night 1 falls.", "Ed has left the city for good."]);
    assert_eq!(town.view("Bob").await, others);
}
