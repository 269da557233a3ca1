//! Bot games over all roles and options, each checked from its deal to its end. The tests play the first few hundred.

use std::collections::{BTreeMap, BTreeSet};

use alibi_bots::{
    Remark, Saying,
    simulation::{BotLevel, Simulation, SimulationEvent},
};
use alibi_covers::{Game, Input};
use alibi_engine::{
    Catalogue, GameConfig, State,
    catalogue::Role,
    results::{MAFIA, ROLE, TARGET, VISITED},
};
use alibi_protocol::*;
use rand::{RngExt, SeedableRng};

use crate::{
    catalogues::any_catalogue,
    options::any_options,
    random::{GameRng, one},
};

/// One game in so many has roles that were drawn at random.
const INVENTED: u64 = 5;

fn setup(rng: &mut GameRng, catalogue: &Catalogue) -> (Setup, usize) {
    let covers = rng.random();
    let mut setup = Setup::from(Preset::Mafia);
    (setup.day_seconds, setup.night_seconds) = (one(rng, &[20, 300, 40_000]), one(rng, &[20, 120, 40_000]));
    setup.options = any_options(rng, covers);
    setup.options.night_talk = rng.random();
    let players = if rng.random_ratio(1, 200) { rng.random_range(15..=50) } else { rng.random_range(3..=14) };
    let roles: Vec<&Role> =
        catalogue.roles().iter().filter(|role| !role.never_dealt && (covers || !role.needs_covers())).collect();
    let hostile = rng.random_range(1..=players / 3);
    let slot = |seat, rng: &mut GameRng| {
        if seat >= hostile && rng.random_bool(0.4) {
            return RoleId::CITIZEN.into();
        }
        let role = one(rng, &roles.iter().filter(|role| role.is_hostile() == (seat < hostile)).collect::<Vec<_>>());
        let set = |spec: &ParamSpec| {
            let value = Some(spec.least + rng.random_range(0..3)).filter(|_| !spec.may_be_unlimited || rng.random());
            rng.random_bool(0.4).then_some((spec.id, value))
        };
        Slot { role: role.id, params: role.params.iter().filter_map(set).collect() }
    };
    setup.deal = match rng.random_range(0..10) {
        0 => Deal::Suggested,
        1 => Deal::Automatic(roles.iter().filter(|role| role.odds.is_some() && rng.random()).map(|it| it.id).collect()),
        _ => Deal::List((0..players).map(|seat| slot(seat, rng)).collect()),
    };
    (setup, players)
}

/// What one game went through.
#[derive(Default)]
pub struct Coverage {
    /// The built-in abilities that took effect.
    pub abilities: BTreeSet<AbilityId>,
    /// How games with the built-in roles ended.
    pub winners: BTreeSet<Winner>,
    /// The kinds of result that bots forged.
    pub forged: BTreeSet<KindId>,
}

impl Coverage {
    pub fn plus(mut self, other: Self) -> Self {
        self.abilities.extend(other.abilities);
        self.winners.extend(other.winners);
        self.forged.extend(other.forged);
        self
    }
}

/// Plays the game with this number and panics at whatever is amiss.
pub fn check(number: u64) -> Coverage {
    let rng = &mut GameRng::seed_from_u64(number);
    let invented = (number % INVENTED == INVENTED - 1).then(|| any_catalogue(rng));
    let catalogue = invented.as_ref().unwrap_or(Catalogue::built_in());
    let (setup, players) = setup(rng, catalogue);
    let config = GameConfig::new(catalogue, &setup, players).unwrap();
    let mut simulation = Simulation::of(config.clone(), BotLevel::Smart, number);
    let levels = [[BotLevel::Smart; 4].as_slice(), &[BotLevel::PerSeat, BotLevel::Random]].concat();
    (simulation.town, simulation.mafia) = (one(rng, &levels), one(rng, &levels));

    let mut replayed = Game::dealt(config, simulation.seed_of(0), 0);
    let (mut public, mut covered, mut claims) = (replayed.view(None), Coverage::default(), BTreeMap::new());
    let played = simulation.play_in_full(0, |game, event| match event {
        SimulationEvent::Applied(input, now, outcome) => {
            assert_eq!(outcome, Ok(()), "game {number}: {input:?} was refused");
            match input {
                Input::Tick => claims.iter().for_each(|(&seat, claim)| check_cover(number, &replayed, seat, claim)),
                Input::Resident(seat, Command::Forge { role, forgery }) => {
                    assert_ne!(*role, game.state().role(*seat).id, "game {number}: a bot forged under its true role");
                    if let Forgery::Add(new) | Forgery::Edit { new, .. } = forgery {
                        covered.forged.insert(new.kind);
                    }
                }
                _ => {}
            }
            if replayed.apply(input, now).unwrap().needs_snapshot || *input == Input::Tick {
                check_step(number, &std::mem::replace(&mut public, game.view(None)), &public);
            }
        }
        SimulationEvent::Said(Remark { seat, saying, .. }) => {
            assert!(public.alive[seat.index()], "game {number}: the dead said {saying:?}");
            match saying {
                Saying::Plan(_) | Saying::Agree(_) => panic!("game {number}: a plan was said aloud"),
                Saying::Claim(role) => _ = claims.insert(seat, Claim { role, lies: Vec::new() }),
                Saying::Found(..) | Saying::Followed(..) => {
                    let claim =
                        claims.get_mut(&seat).unwrap_or_else(|| panic!("game {number}: a result with no claim"));
                    claim.lies.extend((claim.role != game.state().role(seat).id).then_some(saying));
                }
                _ => {}
            }
        }
        SimulationEvent::SaidToTeam(Remark { seat, .. }) => {
            assert!(game.state().role(seat).is_in_team(), "game {number}: a stranger wrote in the team's chat");
        }
    });
    let game = played.game;
    let winner = game.winner().unwrap_or_else(|| panic!("game {number} did not end"));
    assert!(game == replayed, "game {number}: its journal replays to another state");
    let stored: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert!(game == stored, "game {number}: its snapshot restores another state");
    let fast = simulation.play_each([0]).next().unwrap().game;
    assert_eq!(fast.state().news(), game.state().news(), "game {number}: a simulation plays it otherwise");

    let ending = game.story().unwrap().ending;
    check_winner(number, game.state(), &ending);
    assert!(ending.deeds.iter().all(|action| action.class != Class::Malformed), "game {number}: a malformed action");
    if invented.is_none() {
        covered
            .abilities
            .extend(ending.deeds.iter().filter(|action| action.class == Class::Valid).map(|action| action.ability));
        covered.winners.insert(winner);
    }
    covered
}

/// A seat's latest claim, and the results that it has invented for it.
struct Claim {
    role: RoleId,
    lies: Vec<Saying>,
}

/// As a phase ends, a living bot's phone shows the role that it claims, with every lie and nothing against one.
fn check_cover(number: u64, game: &Game, seat: Seat, Claim { role, lies }: &Claim) {
    let state = game.state();
    if !state.options().covers || !state.resident(seat).alive {
        return;
    }
    assert_eq!(game.assumed(seat), *role, "game {number}: {seat:?} shows another role than it claims");
    let feed = game.feed(seat, *role);
    for &lie in lies {
        let about = || feed.iter().filter(|entry| entry.seat(TARGET) == lie.reports_on());
        let verdicts = about().filter(|entry| !state.news().contains(entry)).filter_map(|entry| {
            let by_role = entry.role(ROLE).map(|role| state.catalogue().role(role).is_hostile());
            Some((entry.kind, by_role.or(entry.fields.contains_key(&MAFIA).then(|| entry.flag(MAFIA)))?))
        });
        let shown = match lie {
            Saying::Followed(_, victim) => about().any(|entry| entry.seats(VISITED).contains(&victim)),
            _ => {
                let guilty = !matches!(lie, Saying::Found(_, Faction::TOWN));
                let (agreeing, against): (Vec<_>, Vec<_>) = verdicts.partition(|&(_, found)| found == guilty);
                agreeing.iter().any(|(kind, _)| against.iter().all(|(other, _)| other != kind))
            }
        };
        assert!(shown, "game {number}: {seat:?} said {lie:?} as {role}, and shows {feed:?}");
    }
}

fn check_winner(number: u64, state: &State, ending: &Ending) {
    let winner = ending.winner.unwrap();
    let living: Vec<Seat> = state.seats().filter(|&seat| state.resident(seat).alive).collect();
    let is_loner = |seat: Seat| state.role(seat).goal == Goal::LastStanding;
    let wins = |&seat: &Seat| match is_loner(seat) {
        true => living.contains(&seat) && winner == state.role(seat).id.into(),
        false => winner == state.role(seat).faction.into(),
    };
    let (own, others): (Vec<Seat>, Vec<Seat>) = living.iter().partition(|seat| wins(seat));
    let rivals = others.iter().filter(|&&seat| state.role(seat).is_hostile()).count();
    let short = usize::from(state.options().mafia_wins == MafiaWins::OneShort);
    let earned = match winner {
        Winner::DRAW => living.is_empty() || (living.len(), rivals) == (2, 2),
        Winner::TOWN => rivals == 0 && !own.is_empty(),
        _ if own.iter().any(|&seat| is_loner(seat)) => rivals == 0 && own.len() == 1 && others.len() <= 1,
        _ => rivals == 0 && own.len() + short >= others.len(),
    };
    assert!(earned, "game {number}: {winner} won with {own:?} against {others:?}");
    assert_eq!(ending.winners, Vec::from_iter(state.seats().filter(wins)), "game {number}: wrong winners");
    assert!(state.seats().all(|seat| ending.fates[seat.index()].won == wins(&seat)), "game {number}: wrong fates");
}

/// Time runs forwards, news only grows and holds nothing private, and nobody dies or returns unannounced.
fn check_step(number: u64, before: &GameView, after: &GameView) {
    assert!(after.clock.turn >= before.clock.turn && after.clock.began >= before.clock.began, "game {number}: time");
    assert!(after.feed.starts_with(&before.feed), "game {number}: the news was rewritten");
    let news = &after.feed[before.feed.len()..];
    assert!(news.iter().all(|entry| after.rulebook.shape(entry.kind).unwrap().public), "game {number}: a leak");
    for seat in Seat::all(after.alive.len()).filter(|seat| before.alive[seat.index()] != after.alive[seat.index()]) {
        let named = news.iter().flat_map(|entry| entry.fields.values()).any(|value| value.seats().contains(&seat));
        assert!(named, "game {number}: {seat:?} died or returned unannounced");
    }
}
