//! Covers change neither the true state nor the true role's results.

use alibi_covers::{Game, Input};
use alibi_protocol::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    fixture::private,
    random::{GameRng, one},
    random_city::{RandomCity, busy_phase},
    random_inputs::{self, seeded, truth},
};

/// Somebody looks at another role, and may play it by hand.
fn play_a_cover(rng: &mut GameRng, game: &mut Game, now: Millis) {
    let seat = one(rng, &game.state().seats().collect::<Vec<_>>());
    let role = one(rng, &game.rulebook().covers().collect::<Vec<_>>()).id;
    _ = game.apply(&Input::Resident(seat, Command::Assume { role }), now);
    // A vote and a last aim count under any role, and so does one that was carried over from an earlier role.
    let by_hand = random_inputs::action(rng, &game.view(Some(seat))).filter(|command| match command {
        Command::Act { ability, .. } | Command::ActSealed { ability, .. } => {
            !game.catalogue().ability(*ability).unwrap().is_ballot()
        }
        _ => false,
    });
    if let Some(command) =
        by_hand.filter(|_| role != game.state().known_role(seat).id && game.clock().phase != Phase::Aim)
    {
        _ = game.apply(&Input::Resident(seat, command), now);
    }
}

fn story(game: &Game) -> String {
    let dealt: Vec<RoleId> = game.state().seats().map(|seat| game.state().resident(seat).dealt).collect();
    format!("{:?}\n{dealt:?}\n{:?}\n{:?}", game.rulebook().options, truth(game), game.state().news())
}

fn told_at_the_deal(game: &Game, seat: Seat) -> RoleId {
    let dealt = game.catalogue().role(game.state().resident(seat).dealt);
    dealt.dealt_as.unwrap_or(dealt.id)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn with_no_forging_the_true_roles_feed_is_what_it_would_be_with_covers_off(seed: u64) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let mut city = RandomCity::any(rng, false);
        city.setup.options.cover_votes = CoverVotes::Count;
// With covers on, a majority goes by the first names alone, so the two days would end at different times.
city.setup.options.day_ends = if city.setup.options.day_ends == DayEnds::Trial { DayEnds::Trial } else { DayEnds::Deadline };
        let mut plain = city.start(seed);
        city.setup.options.covers = true;
        let mut covered = city.start(seed);
        // From the turn of a change of role on, since the new role's earlier history is made up.
        let mut held_since = vec![(None, Turn(0)); city.seats.len()];

        while !plain.is_over() {
            for (input, now) in busy_phase(rng, &mut plain) {
                if rng.random_bool(0.5) {
                    play_a_cover(rng, &mut covered, now);
                }
                covered.apply(&input, now).unwrap();
            }
            prop_assert_eq!(truth(&plain), truth(&covered));
            prop_assert_eq!(plain.view(None).feed, covered.view(None).feed);
            for (seat, (held, since)) in plain.state().seats().zip(&mut held_since) {
                let (role, true_role) = (plain.state().known_role(seat).id, plain.state().role(seat).id); if held.replace(true_role).unwrap_or(city.seats[seat.index()].role) != true_role {
                    *since = plain.clock().turn;
                }
                let shown = |game: &Game| {
                    let prompts = game.view_under(seat, role).hand.unwrap().prompts.into_iter().filter(|it| it.counts_uses);
                    // With covers on, a lover is told behind the word.
let results = private(game, seat, role).into_iter().filter(|it| it.turn > *since && it.kind.as_str() != "love");
                    (results.collect::<Vec<_>>(), prompts.map(|it| (it.ability, it.uses)).collect::<Vec<_>>())
                };
                prop_assert_eq!(shown(&plain), shown(&covered), "{:?} as {}", seat, role);
            }
        }
    }

    #[test]
    fn no_true_result_draws_a_hint(seed: u64) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let city = RandomCity::any(rng, true);
        let mut game = city.start(seed);
        for _ in 0..rng.random_range(2..12) {
            let mut next = game.clone();
            busy_phase(rng, &mut next);
            if next.is_over() {
                break;
            }
            game = next;
        }
        let witness = one(rng, &game.state().seats().collect::<Vec<_>>());
        let (_, results) = game.secrets();
        let told = results.into_iter().filter(|it| !it.made_up).map(|it| (it.seat, it.role, it.entry));
        for (seat, role, entry) in told.chain(game.view(None).feed.into_iter().map(|entry| (witness, None, entry))) {
            let role = role.unwrap_or(told_at_the_deal(&game, seat));
            let hints = game.hints(seat, role, &Forgery::Edit { old: entry.clone(), new: entry.clone() });
            prop_assert!(hints.is_empty(), "{seat:?} as {role}: {entry:?} {hints:?}\n{}", story(&game));
        }
        for seat in game.state().seats() {
            let role = told_at_the_deal(&game, seat);
            let list = game.view_under(seat, role).hand.unwrap().team;
            let hints = list.map(|list| game.hints(seat, role, &Forgery::Team(list))).unwrap_or_default();
            prop_assert!(hints.iter().all(|hint| hint.key == "hint.disarms"), "{seat:?} as {role}: {hints:?}\n{}", story(&game));
        }
    }
}
