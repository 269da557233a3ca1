use std::collections::BTreeSet;

use alibi_protocol::*;

use crate::support::*;

fn turban() -> Face {
    Face::parse("K034205").unwrap()
}

async fn faces(town: &Town) -> Vec<Face> {
    town.view("Ann").await.residents.iter().map(|resident| resident.face).collect()
}

async fn face_in_a_new_city(town: &Town, who: &str) -> Face {
    let (games, ann, token) = (&town.site.services.games, &town.people["Ann"], &town.people[who]);
    let founding = Founding::City { name: "Elsewhere".to_owned(), preset: Preset::Mafia, unlisted: true };
    let id = games.found_city(ann, founding, None).await.unwrap();
    games.request(token, &id, Request::Join).await.unwrap();
    games.city_view(token, &id, false).await.unwrap().residents[1].face
}

#[test]
fn a_face_is_read_only_from_a_code_whose_every_part_exists() {
    for part in FacePart::ALL {
        for option in 0..part.options() {
            let face = turban().with(part, option);
            assert_eq!(Face::parse(&face.to_string()).map(|read| (read, read.get(part))), Some((face, option)));
        }
    }
    for code in ["", "000000", "00000000", "M000000", "0800000", "0060000", "000c000", "0000h00", "0000090", "00000é"]
    {
        assert_eq!(Face::parse(code), None, "{code}");
        assert!(serde_json::from_value::<Request>(serde_json::json!({ "face": code })).is_err(), "{code}");
    }
}

#[tokio::test]
async fn residents_who_have_chosen_nothing_look_different_and_keep_their_faces_when_others_leave() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    town.request("Ann", Request::FillWithBots { residents: 20 }).await.unwrap();
    let mut before = faces(&town).await;
    assert_eq!(before[0], Face::of("Ann"));
    assert_eq!(BTreeSet::from_iter(before.iter().map(|face| face.get(FacePart::Hair))).len(), 20);
    town.request("Bob", Request::Leave).await.unwrap();
    before.remove(1);
    assert_eq!(faces(&town).await, before);
}

#[test]
fn the_largest_city_has_no_two_with_the_same_hair_skin_and_clothes() {
    let mut faces = Vec::new();
    for seat in 0..limits::SEATS {
        faces.push(Face::unlike(&format!("Guest {seat}"), &faces));
    }
    let outline = |face: &Face| [FacePart::Hair, FacePart::Skin, FacePart::Clothes].map(|part| face.get(part));
    assert_eq!(BTreeSet::from_iter(faces.iter().map(outline)).len(), limits::SEATS);
}

#[tokio::test]
async fn a_guests_face_is_seen_by_all_survives_a_crash_comes_to_the_next_city_and_goes_with_their_deletion() {
    let mut town = Town::lobby(Preset::Mafia, &[]).await;
    let token = town.site.services.accounts.enter_as_guest(&town.site.stranger().await, "Bob").await.unwrap();
    town.people.insert("Bob", town.site.holder(&token).await);
    town.request("Bob", Request::Join).await.unwrap();
    let mut page = town.open("Ann").await;
    town.request("Bob", Request::Face(turban())).await.unwrap();
    assert_eq!(page.latest().await.residents[1].face, turban());
    let bob = town.site.holder(&token).await;
    assert_eq!(town.site.services.accounts.visit(&bob).account.unwrap().face, Some(turban()));

    town.site.crash(0).await;
    assert_eq!(faces(&town).await[1], turban());
    town.people.insert("Bob", town.site.holder(&token).await);
    assert_eq!(face_in_a_new_city(&town, "Bob").await, turban());
    let (services, bob) = (&town.site.services, &town.people["Bob"]);
    let export: serde_json::Value = serde_json::from_str(&services.profiles.export(bob).await.unwrap()).unwrap();
    assert_eq!(export["face"], "K034205");

    let stored = async || town.site.sql("SELECT face FROM people WHERE face IS NOT NULL").await;
    assert_eq!(stored().await, ["K034205"]);
    services.deletion.delete_account(bob, "").await.unwrap();
    assert_eq!(stored().await, [""; 0]);
    assert_eq!(faces(&town).await, [Face::of("Ann")]);
}

#[tokio::test]
async fn only_a_resident_chooses_and_only_so_often() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    town.meet("Cy").await;
    assert_eq!(refused(town.request("Cy", Request::Face(turban())).await), "problem.not_a_resident");
    for hair in 0..10 {
        town.request("Bob", Request::Face(turban().with(FacePart::Hair, hair))).await.unwrap();
    }
    assert_eq!(refused(town.request("Bob", Request::Face(turban())).await), "problem.too_many_acts");
    assert_eq!(faces(&town).await[1], turban().with(FacePart::Hair, 9));
}

#[tokio::test]
async fn after_the_start_a_face_stays_with_its_seat_as_the_name_does() {
    let mut town = Town::mafia(Half::Day).await;
    let (before, seat) = (faces(&town).await, town.seat_of("Di").await);
    assert_eq!(refused(town.request("Di", Request::Face(turban())).await), "problem.already_started");
    town.request("Di", Request::Absence(Absence::Ask(true))).await.unwrap();
    town.request("Ann", Request::Absence(Absence::Offer(seat))).await.unwrap();
    town.meet("Zed").await;
    let seats = &town.site.services.seats;
    let link = seats.attendance(&town.people["Ann"], &town.id).await.unwrap().into_iter().find_map(|it| it.link);
    let token = link.unwrap().rsplit('/').next().unwrap().to_owned();
    seats.take_seat(&town.people["Zed"], &town.id, token).await.unwrap();
    assert_eq!(town.view("Zed").await.header.your_seat, Some(seat));
    assert_eq!(faces(&town).await, before);
}
