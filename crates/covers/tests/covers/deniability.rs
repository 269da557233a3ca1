use alibi_covers::{Game, Input};
use alibi_protocol::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use crate::{
    fixture::seated,
    random::{GameRng, one},
    random_city::{RandomCity, busy_phase},
    random_inputs::{self, seeded, truth},
};

/// One of two games that are to look alike to one seat.
struct Twin {
    game: Game,
    rng: GameRng,
}

impl Twin {
    /// Everybody but `me` does secret things of this twin's own, then the true holders bring about the public `death`.
    fn play_phase(&mut self, me: Seat, death: Option<Seat>) {
        let clock = self.game.clock();
        for seat in self.game.state().seats().filter(|&seat| seat != me) {
            let role = self.game.state().known_role(seat).id;
            let mut send = |command| _ = self.game.apply(&Input::Resident(seat, command), clock.began);
            let public = if clock.phase == Phase::Day { "vote" } else { "kill" };
            let choice = death.map_or(Choice::Abstain, Choice::from);
            send(Command::Act { turn: clock.turn, role, ability: AbilityId::new(public), choice });
            let roles: Vec<RoleCard> = self.game.rulebook().covers().cloned().collect();
            for role in [role, one(&mut self.rng, &roles).id] {
                let view = self.game.view_under(seat, role);
                let is_public = |ability| self.game.catalogue().ability(ability).unwrap().is_public();
                let secret = match random_inputs::action(&mut self.rng, &view) {
                    Some(
                        Command::Act { ability, .. }
                        | Command::ActSealed { ability, .. }
                        | Command::Cancel { ability, .. },
                    ) if is_public(ability) => None,
                    other => other,
                };
                let secret = secret.unwrap_or_else(|| random_inputs::phone_command(&mut self.rng, &view));
                _ = self.game.apply(&Input::Resident(seat, secret), clock.began);
            }
        }
    }
}

/// Returns how many phases the two cities stayed publicly alike, and so were compared.
fn compare_twins(seed: u64) -> usize {
    let rng = &mut GameRng::seed_from_u64(seed);
    let city = RandomCity::any(rng, true);
    let seats = city.seats.clone();
    let me = Seat(rng.random_range(0..seats.len() as u16));
    // A mafioso knows the team, so there only roles within each team change hands.
    let is_member = |slot: &Slot| city.catalogue.role(slot.role).is_in_team();
    let side = |slot: &Slot| is_member(&seats[me.index()]) && is_member(slot);
    let mut swapped = seats.clone();
    for group in [true, false] {
        let places: Vec<usize> = (0..seats.len()).filter(|&at| at != me.index() && side(&seats[at]) == group).collect();
        let mut shuffled = places.clone();
        shuffled.shuffle(rng);
        places.iter().zip(shuffled).for_each(|(&to, from)| swapped[to] = seats[from].clone());
    }
    let mut twins = [(seats.clone(), 1), (swapped, 2)].map(|(seats, own)| Twin {
        game: seated(&city.catalogue, &city.setup, seats, seed),
        rng: GameRng::seed_from_u64(seed ^ own),
    });
    let roles: Vec<RoleId> = twins[0].game.rulebook().covers().map(|card| card.id).collect();
    let mut held = Vec::new();

    for phase in 0..12 {
        let [first, other] = [&twins[0].game, &twins[1].game];
        let mine = [first, other].map(|game| truth(game)[me.index()]);
        // A member is told who joins the team, and of a second kill.
        let [one_team, other_team] = [first, other].map(|game| (game.state().team(), game.state().second_kill()));
        let is_told = first.state().team().contains(&me);
        let same_team = is_told == other_team.0.contains(&me) && (!is_told || one_team == other_team);
        if first.view(None) != other.view(None) || first.winner().is_some() || mine[0] != mine[1] || !same_team {
            return phase;
        }
        let own = first.state().known_role(me).id;
        held.push(own);
        let covers: Vec<RoleId> = roles.iter().copied().filter(|role| !held.contains(role)).collect();
        for &role in &covers {
            assert_eq!(first.view_under(me, role), other.view_under(me, role), "seed {seed}, as {role}");
        }
        assert_eq!(first.behind_word(me, "guess"), other.behind_word(me, "guess"), "seed {seed}");

        let living: Vec<Seat> = Seat::all(seats.len()).filter(|seat| first.view(None).alive[seat.index()]).collect();
        let death = rng.random_bool(0.7).then(|| one(rng, &living));
        let mut commands = Vec::new();
        for &role in &covers {
            let view = first.view_under(me, role);
            commands.extend(random_inputs::action(rng, &view));
            commands.extend(rng.random_bool(0.2).then(|| random_inputs::phone_command(rng, &view)));
        }
        // Its true role plays too, or its covers would skip every night with it.
        commands.extend(random_inputs::action(rng, &first.view_under(me, own)).filter(|it| !is_public_act(first, it)));
        let now = first.clock().began;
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

/// Whether it would show the city at once that its holder has the role.
fn is_public_act(game: &Game, command: &Command) -> bool {
    let (Command::Act { ability, .. } | Command::ActSealed { ability, .. }) = command else { return false };
    game.catalogue().ability(*ability).is_some_and(|ability| ability.is_grave())
}

/// The same game, with the same phones, in which a seat's true role is another.
fn with_true_role(game: &Game, seat: Seat, role: RoleId) -> Game {
    let mut stored = serde_json::to_value(game).unwrap();
    stored["state"]["residents"][seat.index()]["slot"] = serde_json::json!({"role": role});
    serde_json::from_value(stored).unwrap()
}

/// Anything that somebody can do with a phone in hand, short of a public act and the owner's word.
fn anything_private(rng: &mut GameRng, game: &Game, seat: Seat) -> Command {
    let (view, word) = (game.view(Some(seat)), one(rng, &["guess", "another"]).to_owned());
    let (turn, anybody) = (view.clock.turn, Seat(rng.random_range(0..view.alive.len() as u16)));
    let command = match rng.random_range(0..12) {
        0..3 => Some(Command::Assume { role: one(rng, &view.rulebook.roles).id }),
        3 => Some(Command::ActWithWord { turn, word, ability: AbilityId::new("kill"), choice: Some(anybody.into()) }),
        4 => Some(one(rng, &[Command::OpenEnvelope, Command::CloseEnvelope { play: true, word: Some(word) }])),
        5 => Some(Command::ApproveWord { word, request: WordRequest { seat: anybody, emblem: Emblem(rng.random()) } }),
        6..8 => None,
        _ => random_inputs::action(rng, &view).filter(|command| !is_public_act(game, command)),
    };
    command.unwrap_or_else(|| random_inputs::phone_command(rng, &view))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn between_triggers_nothing_is_answered_differently_under_the_true_role(seed: u64) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let mut game = RandomCity::any(rng, true).start(seed);
        let me = one(rng, &game.state().seats().collect::<Vec<_>>());
        for command in [Command::OpenEnvelope, Command::CloseEnvelope { play: true, word: Some("own".into()) }] {
            game.apply(&Input::Resident(me, command), 0).unwrap();
        }
        // The window opens with a result of its own: the victim whom a rescuer is told of.
        while !game.is_over() {
            let dealt: Vec<RoleId> = game.rulebook().roles.iter().filter(|card| card.dealt).map(|card| card.id).collect();
            let (mut first, mut other) = (game.clone(), with_true_role(&game, me, one(rng, &dealt)));
            let is_comparable = game.clock().phase != Phase::Window && dealt.contains(&game.state().role(me).id);
            for _ in 0..if is_comparable { 25 } else { 0 } {
                let command = anything_private(rng, &first, me);
                if let Command::Forge { role, forgery } = &command {
                    prop_assert_eq!(first.hints(me, *role, forgery), other.hints(me, *role, forgery));
                }
                let (input, now) = (Input::Resident(me, command), game.clock().began);
                prop_assert_eq!(first.apply(&input, now), other.apply(&input, now), "{:?}", input);
                // A vote that makes a majority brings on the trigger.
if first.clock() != game.clock() {
    break;
}
prop_assert_eq!(first.view(Some(me)), other.view(Some(me)), "{:?}", input);
                for word in ["guess", "another"] {
                    prop_assert_eq!(first.behind_word(me, word), other.behind_word(me, word));
                    prop_assert_eq!(first.channels(Some(me), Some(word)), other.channels(Some(me), Some(word)));
                }
            }
            busy_phase(rng, &mut game);
        }
    }

    #[test]
    fn no_forgery_changes_another_seats_view_or_the_outcome(seed: u64) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let city = RandomCity::any(rng, true);
        let seats = &city.seats;
        let forger = Seat(rng.random_range(0..seats.len() as u16));
        let mut honest = city.start(seed);
        let (mut forged, mut now) = (honest.clone(), 0);
        let true_list = |game: &Game| Some(game.state().team().to_vec()).filter(|_| game.state().role(forger).is_in_team());

        for _ in 0..300 {
            if honest.winner().is_some() {
                break;
            }
            if rng.random_bool(0.3) {
                let phone_command = random_inputs::phone_command(rng, &forged.view(Some(forger)));
                // A resealed envelope would change which role the forger goes on to play.
                if !matches!(phone_command, Command::Seal { .. }) {
                    _ = forged.apply(&Input::Resident(forger, phone_command), now);
                }
            }
            let input;
            (input, now) = random_inputs::input(rng, &honest, now, false);
            // The team-list rule aside: the true list is put back before anything is submitted.
            if let (Input::Resident(seat, Command::Act { role, .. } | Command::ActSealed { role, .. }), Some(list)) = (&input, true_list(&honest)) && *seat == forger {
                forged.apply(&Input::Resident(forger, Command::Forge { role: *role, forgery: Forgery::Team(list) }), now).unwrap();
            }
            prop_assert_eq!(honest.apply(&input, now).is_ok(), forged.apply(&input, now).is_ok());
            for other in Seat::all(seats.len()).filter(|&seat| seat != forger).map(Some).chain([None]) {
                let [a, b] = [&honest, &forged].map(|game| {
                    let mut view = game.view(other);
                    let unforged = |_| alibi_protocol::Ending { forgeries: Vec::new(), ..game.secrets().0 }.into();
                    view.ending = view.ending.map(unforged);
                    view
                });
                prop_assert_eq!(a, b);
            }
        }
        prop_assert_eq!(truth(&honest), truth(&forged));
    }
}
