//! What the onlooker has: the public facts, and one phone under every role.

use std::collections::BTreeMap;

use alibi_protocol::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{GameRng, city::City};

#[derive(Clone, Copy, PartialEq)]
pub enum Treatment {
    Untouched,
    /// Every cover has coin tosses for answers. The onlooker must win here.
    Naive,
    /// Untouched, and shown to a resident who also knows their own role and visits.
    Informed,
}

impl Treatment {
    pub const ALL: [Self; 3] = [Self::Untouched, Self::Naive, Self::Informed];
}

pub struct Phone {
    pub screens: BTreeMap<RoleId, Screen>,
}

pub struct Screen {
    pub hand: Hand,
    /// The private results.
    pub results: Vec<Entry>,
}

impl Phone {
    pub fn take(city: &City, seat: Seat, treatment: Treatment, rng: &mut GameRng) -> Self {
        let rulebook = city.game.rulebook();
        let screen = |card: &RoleCard| {
            let GameView { hand, mut feed, alive, .. } = city.game.view_under(seat, card.id);
            feed.retain(|it| it.kind.as_str() != "rescuer" && rulebook.shape(it.kind).is_some_and(|it| !it.public));
            let mut screen = Screen { hand: hand.expect("a resident has a hand"), results: feed };
            let true_role = rulebook.role(city.players[seat.index()].role).expect("a role of the city");
            if treatment == Treatment::Naive && card.id != true_role.id {
                let is_member = |card: &RoleCard| card.groups.contains(&Channel::Team);
                screen.toss_coins(rulebook, alive.len(), is_member(true_role) && is_member(card), rng);
            }
            (card.id, screen)
        };
        Self { screens: rulebook.covers().map(screen).collect() }
    }
}

impl Screen {
    fn toss_coins(&mut self, rulebook: &Rulebook, players: usize, list_is_true: bool, rng: &mut GameRng) {
        let seats: Vec<Seat> = Seat::all(players).collect();
        let role = |rng: &mut GameRng| rulebook.roles.choose(rng).map_or(RoleId::CITIZEN, |card| card.id);
        for value in self.results.iter_mut().flat_map(|entry| entry.fields.values_mut()) {
            match value {
                Value::Flag(flag) => *flag = rng.random(),
                Value::Role(seen) => *seen = Some(role(rng)),
                Value::Roles(roles) => roles.iter_mut().for_each(|(_, seen)| *seen = role(rng)),
                Value::Counts(counts) => *counts = seats.sample(rng, 3).map(|&s| (s, rng.random_range(1..4))).collect(),
                Value::Seats(visited) => {
                    *visited = seats.choose(rng).copied().filter(|_| rng.random()).into_iter().collect()
                }
                Value::Seat(_) | Value::Team(_) => {}
            }
        }
        if let Some(team) = self.hand.team.as_mut().filter(|_| !list_is_true) {
            let others: Vec<Seat> = seats.iter().copied().filter(|&seat| seat != self.hand.seat).collect();
            *team = {
                let own = Some(self.hand.seat).filter(|own| team.contains(own));
                others.sample(rng, team.len() - usize::from(own.is_some())).copied().chain(own).collect()
            };
        }
    }
}

pub fn field(name: &str) -> FieldId {
    FieldId::new(name)
}

pub struct PublicResults {
    pub view: GameView,
    /// When each resident died, as the turn of the first trigger that found them dead.
    gone: BTreeMap<Seat, Turn>,
    pub published: BTreeMap<Seat, RoleId>,
    /// Whether they were mafia, of those whose role or team was published.
    pub sides: BTreeMap<Seat, bool>,
    shooters: Vec<Seat>,
    pub murdered: BTreeMap<Seat, Turn>,
    pub lynched: BTreeMap<Turn, Option<Seat>>,
    pub dawns: Vec<Turn>,
    pub zombies: Vec<Seat>,
    /// The turns that opened with one.
    pub revivals: Vec<Turn>,
    /// How many mafia were dealt.
    pub mafia: usize,
}

impl PublicResults {
    pub fn read(view: GameView) -> Self {
        let mut facts = Self {
            view: view.clone(),
            gone: BTreeMap::new(),
            published: BTreeMap::new(),
            sides: BTreeMap::new(),
            shooters: Vec::new(),
            murdered: BTreeMap::new(),
            lynched: BTreeMap::new(),
            dawns: Vec::new(),
            zombies: Vec::new(),
            revivals: Vec::new(),
            mafia: 0,
        };
        facts.mafia = view.rulebook.mix.slots.iter().filter(|slot| facts.is_mafia(slot.role)).count();
        for entry in &view.feed {
            let shot = entry.seat(field("target")).filter(|_| entry.role(field("role")).is_some());
            let shown = entry.seat(field("victim")).or(shot);
            let victims: Vec<Seat> = entry.seats(field("victims")).into_iter().chain(shown).collect();
            facts.shooters.extend(entry.seat(field("shooter")));
            facts.sides.extend(shown.zip(entry.team(field("team")).map(|team| team == Faction::MAFIA)));
            facts.gone.extend(victims.iter().map(|&victim| (victim, entry.turn.next())));
            let shown = shown.zip(entry.role(field("role")));
            facts.published.extend(shown.iter().chain(entry.roles(field("roles"))).copied());
            match entry.kind.as_str() {
                "night" => {
                    facts.dawns.push(entry.turn);
                    facts.murdered.extend(victims.iter().map(|&victim| (victim, entry.turn)));
                }
                "lynch" => _ = facts.lynched.insert(entry.turn, victims.first().copied()),
                "unmasking" | "spared" => {
                    facts.published.extend(entry.seat(field("seat")).zip(entry.role(field("role"))))
                }
                "revival" => facts.revivals.push(entry.turn),
                "zombie" => facts.zombies.extend(entry.seat(field("seat"))),
                _ => {}
            }
        }
        let by_role: Vec<_> = facts.published.iter().map(|(&seat, &role)| (seat, facts.is_mafia(role))).collect();
        facts.sides.extend(by_role);
        facts
    }

    pub fn is_mafia(&self, role: RoleId) -> bool {
        self.view.rulebook.role(role).is_some_and(|card| card.team == Faction::MAFIA)
    }

    /// Whether everybody knows this resident to be a Zombie.
    pub fn exposed(&self, seat: Seat) -> bool {
        self.zombies.contains(&seat)
    }

    /// Whether the news leaves it open that a resident has this role: they are alive, or for a Zombie, were dead when
    /// somebody rose.
    pub fn could_hold(&self, seat: Seat, card: &RoleCard) -> bool {
        let could_have_risen = self.revivals.last().zip(self.gone.get(&seat)).is_some_and(|(rose, gone)| gone <= rose);
        let fits = if card.rises {
            could_have_risen
        } else {
            self.view.alive[seat.index()] && !self.published.contains_key(&seat)
        };
        fits && !self.exposed(seat) && !self.shooters.contains(&seat)
    }

    /// Whether a resident may have been alive as that turn's trigger began. A Zombie gets the benefit of the doubt.
    pub fn alive_for(&self, seat: Seat, turn: Turn) -> bool {
        self.exposed(seat) || self.gone.get(&seat).is_none_or(|&gone| turn < gone)
    }

    pub fn living_for(&self, turn: Turn) -> usize {
        Seat::all(self.view.alive.len()).filter(|&seat| self.alive_for(seat, turn)).count()
    }

    pub fn quiet(&self, turn: Turn) -> bool {
        !self.murdered.values().any(|&at| at == turn)
    }

    /// Who a screen says is, or is not, mafia. Zombies are left out, since they change sides.
    pub fn claims(&self, screen: &Screen) -> Vec<(Seat, bool)> {
        let mut claims = Vec::new();
        for entry in &screen.results {
            let seen = entry.role(field("role")).map(|role| self.is_mafia(role));
            let found = entry.fields.get(&field("mafia")).map(|flag| *flag == Value::Flag(true));
            claims.extend(
                entry.seat(field("target")).zip(seen.or(found).or((entry.kind.as_str() == "quarry").then_some(false))),
            );
            claims.extend(
                entry.seats(field("targets")).into_iter().filter(|_| found == Some(false)).map(|seat| (seat, false)),
            );
            claims.extend(entry.roles(field("roles")).iter().map(|&(seat, role)| (seat, self.is_mafia(role))));
        }
        match &screen.hand.team {
            Some(team) if self.is_mafia(screen.hand.role) => {
                claims.extend(
                    Seat::all(self.view.alive.len())
                        .map(|seat| (seat, seat == screen.hand.seat || team.contains(&seat))),
                );
            }
            list => claims.extend(list.iter().flatten().map(|&seat| (seat, false))),
        }
        claims.sort();
        claims.dedup();
        claims.retain(|&(seat, _)| !self.exposed(seat));
        claims
    }
}
