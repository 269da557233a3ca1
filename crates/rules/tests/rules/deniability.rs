use alibi_rules::{Game, Input};
use alibi_view::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use crate::{
    play::{self, Dice, seeded, team_of, truth},
    table::under,
};

/// One of two games that are to look alike to one seat.
struct Twin {
    game: Game,
    dice: Dice,
}

impl Twin {
    /// Everybody but `me` does secret things of this twin's own, then the true holders bring about the public `death`.
    fn play_phase(&mut self, me: Seat, death: Option<Seat>) {
        let clock = self.game.clock();
        for (seat, (role, _)) in Seat::all(200).zip(truth(&self.game)).filter(|&(seat, _)| seat != me) {
            let mut send = |command| _ = self.game.apply(&Input::Resident(seat, command), clock.began);
            let public = if clock.phase == Phase::Day { "vote" } else { "kill" };
            let choice = death.map_or(Choice::Abstain, Choice::from);
            send(Command::Act { turn: clock.turn, role, ability: AbilityId::new(public), choice });
            let roles = self.game.view(None).rulebook.roles.clone();
            for role in [role, play::one(&mut self.dice, &roles).id] {
                let view = under(&self.game, seat, role);
                let secret = match play::action(&mut self.dice, &view) {
                    Some(Command::Act { ability, .. } | Command::Cancel { ability, .. })
                        if !["investigate", "observe", "see", "inspect", "count", "protect"]
                            .contains(&ability.as_str()) =>
                    {
                        play::trick(&mut self.dice, &view)
                    }
                    other => other.unwrap(),
                };
                _ = self.game.apply(&Input::Resident(seat, secret), clock.began);
            }
        }
    }
}

/// Returns how many phases the two cities stayed publicly alike, and so were compared.
fn compare_twins(seed: u64) -> usize {
    let dice = &mut Dice::seed_from_u64(seed);
    let (setup, seats) = play::city(dice, true);
    let me = Seat(dice.random_range(0..seats.len() as u16));
    // A mafioso knows the team, so there only roles within each team change hands.
    let side = |slot: &Slot| team_of(seats[me.index()].role) == Team::Mafia && team_of(slot.role) == Team::Mafia;
    let mut swapped = seats.clone();
    for group in [true, false] {
        let places: Vec<usize> = (0..seats.len()).filter(|&at| at != me.index() && side(&seats[at]) == group).collect();
        let mut shuffled = places.clone();
        shuffled.shuffle(dice);
        places.iter().zip(shuffled).for_each(|(&to, from)| swapped[to] = seats[from].clone());
    }
    let mut twins = [(seats.clone(), 1), (swapped, 2)].map(|(seats, own)| Twin {
        game: Game::stacked(&setup, seats, seed.into(), 0).unwrap(),
        dice: Dice::seed_from_u64(seed ^ own),
    });
    let roles: Vec<RoleId> = twins[0].game.view(None).rulebook.roles.iter().map(|card| card.id).collect();
    let mut held = vec![seats[me.index()].role];

    for phase in 0..12 {
        let [one, other] = [&twins[0].game, &twins[1].game];
        let mine = [one, other].map(|game| truth(game)[me.index()]);
        if one.view(None) != other.view(None) || one.winner().is_some() || mine[0] != mine[1] {
            return phase;
        }
        held.push(mine[0].0);
        let covers: Vec<RoleId> = roles.iter().copied().filter(|role| !held.contains(role)).collect();
        for &role in &covers {
            assert_eq!(under(one, me, role), under(other, me, role), "seed {seed}, as {role}");
        }

        let living: Vec<Seat> = Seat::all(seats.len()).filter(|seat| one.view(None).alive[seat.index()]).collect();
        let death = dice.random_bool(0.7).then(|| play::one(dice, &living));
        let mut commands = Vec::new();
        for &role in &covers {
            let view = under(one, me, role);
            commands.extend(play::action(dice, &view));
            commands.extend(dice.random_bool(0.2).then(|| play::trick(dice, &view)));
        }
        let now = one.clock().began;
        for command in commands {
            if let Command::Forge { role, forgery } = &command {
                assert_eq!(twins[0].game.hints(me, *role, forgery), twins[1].game.hints(me, *role, forgery));
            }
            let replies = twins.each_mut().map(|twin| twin.game.apply(&Input::Resident(me, command.clone()), now));
            assert_eq!(replies[0], replies[1], "seed {seed}: {command:?}");
        }
        for twin in &mut twins {
            twin.play_phase(me, death);
            _ = twin.game.apply(&Input::Tick, twin.game.clock().deadline);
        }
    }
    12
}

#[test]
fn what_a_seat_is_sent_under_a_cover_does_not_depend_on_anybody_elses_secrets() {
    let compared: usize = (0..150).map(compare_twins).sum();
    assert!(compared > 500, "only {compared} phases were compared");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_forgery_changes_another_seats_view_or_the_outcome(seed: u64) {
        let dice = &mut Dice::seed_from_u64(seed);
        let (setup, seats) = play::city(dice, true);
        let forger = Seat(dice.random_range(0..seats.len() as u16));
        let mut honest = Game::stacked(&setup, seats.clone(), seed.into(), 0).unwrap();
        let (mut forged, mut now) = (honest.clone(), 0);
        let true_list = |game: &Game| under(game, forger, seats[forger.index()].role).hand.unwrap().team;

        for _ in 0..300 {
            if honest.winner().is_some() {
                break;
            }
            if dice.random_bool(0.3) {
                let trick = play::trick(dice, &forged.view(Some(forger)));
                // A resealed envelope would change which role the forger goes on to play.
                if !matches!(trick, Command::Seal { .. }) {
                    _ = forged.apply(&Input::Resident(forger, trick), now);
                }
            }
            let input;
            (input, now) = play::input(dice, &honest, &seats, now, false);
            // The team-list rule aside: the true list is put back before anything is handed in.
            if let (Input::Resident(seat, Command::Act { role, .. }), Some(list)) = (&input, true_list(&honest)) && *seat == forger {
                forged.apply(&Input::Resident(forger, Command::Forge { role: *role, forgery: Forgery::Team(list) }), now).unwrap();
            }
            prop_assert_eq!(honest.apply(&input, now).is_ok(), forged.apply(&input, now).is_ok());
            for other in Seat::all(seats.len()).filter(|&seat| seat != forger).map(Some).chain([None]) {
                let [a, b] = [&honest, &forged].map(|game| {
                    let mut view = game.view(other);
                    view.ending.iter_mut().for_each(|ending| ending.forgeries.clear());
                    view
                });
                prop_assert_eq!(a, b);
            }
        }
        prop_assert_eq!(truth(&honest), truth(&forged));
    }
}
