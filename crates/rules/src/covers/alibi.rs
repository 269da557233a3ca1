//! Build my alibi: every role on a phone gets a history that fits the public facts, and looks in use.
//!
//! It treats the true role like the others, because it does not know which that is.

use alibi_view::{AbilityId, Choice, Entry, Forgery, Refusal, RoleId, Seat, Team, Trick, Turn};
use rand::{RngExt, seq::IndexedRandom};

use super::{Pretender, draft::Draft, hints::Screen, phone::Persona, world::World};
use crate::{
    ability::{Ability, MakeUp, Target, Trait},
    chance::{Dice, Purpose},
    chronicle::{Chronicle, Clue, Identity, When},
    game::{Effect, Game},
    instinct::{Instinct, Lean},
    kind::{Audience, Kind, TARGET},
    news::NIGHT,
    role::Role,
    roles::vote::{LYNCH, VICTIM},
};

impl Game {
    pub(crate) fn build_alibi(&mut self, seat: Seat) -> Result<Effect, Refusal> {
        self.cover(RoleId::CITIZEN)?;
        let (chronicle, today) = (self.chronicle(), self.clock().turn);
        // Fresh dice at each tap: if a deleted history came back the same, it would have been made up.
        let phone = &mut self.phones[seat.index()];
        phone.alibis = phone.alibis.wrapping_add(1);
        let (tap, shown) = (phone.alibis, phone.team.clone());
        let roles: Vec<&Role> = self.charter.roles().collect();

        if let Some(role) = roles.iter().find(|role| role.knows_team()) {
            let dice = &mut self.own_dice(seat, RoleId::CITIZEN, Purpose::TeamList, tap);
            let list = World::team_list(&self.charter, &chronicle, seat, &shown, dice);
            if list != shown {
                self.rewrite(seat, role.id, Forgery::Team(list));
            }
        }
        for role in roles {
            let pending = self.resident(seat).pending.iter().filter(|action| action.role == role.id);
            let mut author = Author {
                screen: Screen { charter: &self.charter, seat, role },
                chronicle: &chronicle,
                persona: self.phones[seat.index()].persona(role.id),
                pending: pending.map(|action| action.ability).collect(),
                dice: self.own_dice(seat, role.id, Purpose::Alibi, tap),
                habits: self.own_dice(seat, role.id, Purpose::Habits, 0),
            };
            let forgeries = author.write();
            let mut dice = author.dice;
            forgeries.into_iter().for_each(|forgery| self.rewrite(seat, role.id, forgery));
            self.phones[seat.index()].persona_mut(role.id).last_alibi = today;
            self.add_decoys(seat, role, &chronicle, &mut dice);
        }
        Ok(Effect { milestone: true, ..Effect::private(seat) })
    }

    fn rewrite(&mut self, seat: Seat, role: RoleId, forgery: Forgery) {
        self.tamper(seat, role, &forgery);
        self.note_trick(seat, role, Trick::ByAlibi(forgery));
    }
}

/// Writes one role's story from the public facts and what that role's screen shows. It never sees the game.
struct Author<'a> {
    screen: Screen<'a>,
    chronicle: &'a Chronicle,
    persona: &'a Persona,
    /// The abilities that show a choice.
    pending: Vec<AbilityId>,
    dice: Dice,
    habits: Dice,
}

impl Author<'_> {
    /// The forgeries that make the story.
    fn write(&mut self) -> Vec<Forgery> {
        let Screen { charter, seat, role } = self.screen;
        let mut forgeries = Vec::new();
        let mut draft = Draft::around(charter, self.chronicle, seat, Identity::Role(role.id));
        draft.blame_the_mafia(charter, self.chronicle);

        // If the city knows who held this office before, the seat cannot have used it until then.
        let took_office = draft.succeeded(seat).unwrap_or_default();
        let before_office = |clue: &Clue| self.chronicle.dead_since(clue.seat, took_office).is_some();

        // Each result stays, is told anew, or goes.
        let (mut kept, mut stale): (Vec<Entry>, Vec<&Entry>) = Default::default();
        for entry in &self.persona.feed {
            let Some(ability) = self.source_of(entry) else { continue };
            let earlier: Vec<&Entry> =
                kept.iter().chain(stale.iter().copied()).filter(|e| e.kind == entry.kind).collect();
            let has_uses = self.room(ability, earlier.len()) > 0;
            let timely = self.turns(ability).contains(&entry.turn)
                && When::of(entry) > took_office
                && self.screen.untimely(entry, self.chronicle).is_none();
            if !has_uses || !timely || earlier.iter().any(|other| other.turn == entry.turn) {
                forgeries.push(Forgery::Delete(entry.clone()));
            } else if !self.too_real(ability, entry)
                && !self.chronicle.clues_of(entry).iter().any(before_office)
                && (Kind::of(entry).objection)(entry, self.chronicle, seat).is_none()
                && draft.accept(&self.chronicle.clues_of(entry))
            {
                kept.push(entry.clone());
            } else {
                stale.push(entry);
            }
        }
        // What can stay of a result that is told anew does.
        draft.accept_any(&stale.iter().flat_map(|entry| self.chronicle.clues_of(entry)).collect::<Vec<_>>());

        draft.clear_the_murdered(self.chronicle);

        let blank = kept.is_empty() && stale.is_empty();
        if blank && role.abilities.iter().any(|ability| ability.lean == Lean::Curious) {
            self.credit_the_city(&mut draft);
        }
        let reports: Vec<&Entry> = kept.iter().collect();
        let ever = When::during(Turn(u16::MAX));
        let since = if blank || !kept.is_empty() {
            draft.took_office(self.chronicle, seat, role, &reports, ever, &mut self.dice)
        } else {
            took_office
        };
        let world = World::new(draft, self.chronicle, since, &mut self.dice);
        for ability in role.abilities {
            if let Some(make_up) = ability.make_up {
                forgeries.extend(self.history(ability, make_up, &world, &mut kept, &stale));
            }
            let uses = ability.uses(&self.persona.params).map(|uses| uses.saturating_sub(self.spent(ability, &kept)));
            if uses != self.persona.uses.get(&ability.id).copied() {
                forgeries.push(Forgery::Uses { ability: ability.id, uses });
            }
        }
        forgeries
    }

    /// How many more results the role's uses allow after those `told`. A pending choice keeps a use for itself.
    fn room(&self, ability: &Ability, told: usize) -> usize {
        let taken = told + usize::from(self.pending.contains(&ability.id));
        ability.uses(&self.persona.params).map_or(usize::MAX, |uses| (uses as usize).saturating_sub(taken))
    }

    /// From after the last alibi, and of a kind whose very shape could show that it is true.
    fn too_real(&self, ability: &Ability, entry: &Entry) -> bool {
        ability.is(Trait::AlwaysRetold) && entry.turn > self.persona.last_alibi
    }

    fn source_of(&self, entry: &Entry) -> Option<&'static Ability> {
        let gives_it = |ability: &&Ability| ability.results.iter().any(|kind| kind.id == entry.kind);
        self.screen.role.abilities.iter().copied().filter(|ability| ability.make_up.is_some()).find(gives_it)
    }

    /// The turns that opened with this ability's trigger.
    fn turns(&self, ability: &Ability) -> Vec<Turn> {
        let opened = |entry: &&Entry| [NIGHT.id, LYNCH.id].contains(&entry.kind);
        let turns = self.chronicle.entries.iter().filter(opened).map(|entry| entry.turn);
        turns.filter(|turn| ability.fires_after(self.screen.charter.half(Turn(turn.0 - 1)))).collect()
    }

    /// Tells stale results anew and fills empty turns, for as long as the seat lived and had uses.
    fn history(
        &mut self,
        ability: &Ability,
        make_up: MakeUp,
        world: &World,
        story: &mut Vec<Entry>,
        stale: &[&Entry],
    ) -> Vec<Forgery> {
        let (seat, chronicle) = (self.screen.seat, self.chronicle);
        let own = |entry: &Entry| ability.results.iter().any(|kind| kind.id == entry.kind);
        let taken = story.iter().chain(stale.iter().copied()).filter(|entry| own(entry)).count();
        let mut room = self.room(ability, taken);
        let mut forgeries = Vec::new();
        for turn in self.turns(ability) {
            let (when, old) = (When::opening(turn), stale.iter().find(|entry| own(entry) && entry.turn == turn));
            let could_act = room > 0 && when > world.in_office_since && chronicle.alive_before(seat, when);
            if story.iter().any(|entry| own(entry) && entry.turn == turn) || (old.is_none() && !could_act) {
                continue;
            }
            let living = chronicle.living_before(when);
            let instinct = Instinct::new(seat, None, story.iter().filter(|entry| entry.turn < turn), chronicle);
            let fits = |target: &Seat| ability.target == Target::Anyone || (*target != seat && living.contains(target));
            let target = old.and_then(|old| old.seat(TARGET)).filter(fits);
            let target = target.or_else(|| {
                // A question handed in by day may be about somebody who was lynched before its answer.
                let early = ability.target == Target::Anyone && self.screen.charter.options().early_actions;
                let among = chronicle.living_before(if early { When::opening(Turn(turn.0 - 1)) } else { when });
                let shortlist = instinct.shortlist(ability.lean, &among, &mut self.dice);
                let weight = |&seat: &Seat| {
                    if ability.lean == Lean::Curious { hindsight(chronicle, world, seat, turn) } else { 1.0 }
                };
                shortlist.choose_weighted(&mut self.dice, weight).ok().copied()
            });
            let choice = Choice::Targets(target.filter(|_| ability.target != Target::Nobody).into_iter().collect());
            let vote = living.choose(&mut self.dice).copied().map(Choice::from);

            let (options, habits) = (self.screen.charter.options(), self.habits.clone());
            let (vote, dice) = (vote.as_ref(), &mut self.dice);
            let new = make_up(&mut Pretender { seat, turn, options, chronicle, world, vote, dice, habits }, &choice);
            let new = new.filter(|new| self.screen.untimely(new, chronicle).is_none());
            room -= usize::from(old.is_none() && new.is_some());
            story.extend(new.clone());
            forgeries.extend(match (old.copied().cloned(), new) {
                (Some(old), Some(new)) => (old != new).then_some(Forgery::Edit { old, new }),
                (Some(old), None) => Some(Forgery::Delete(old)),
                (None, new) => new.map(Forgery::Add),
            });
        }
        forgeries
    }

    /// The uses that the story, or the city's own news, shows to have been spent.
    fn spent(&self, ability: &Ability, story: &[Entry]) -> u32 {
        let Some(kind) = ability.results.first() else { return 0 };
        let feed = if kind.audience == Audience::Role { story } else { &self.chronicle.entries };
        feed.iter().filter(|entry| entry.kind == kind.id).count().try_into().unwrap_or(u32::MAX)
    }

    /// A city lynches mafia more often than chance would.
    fn credit_the_city(&mut self, draft: &mut Draft<'_>) {
        for lynch in self.chronicle.all(&LYNCH).filter(|_| self.dice.random_bool(0.15)) {
            let guilty = |seat| Clue { seat, identity: Identity::Team(Team::Mafia), when: When::of(lynch) };
            draft.accept(lynch.seat(VICTIM).map(guilty).as_slice());
        }
    }
}

/// How much a story should favour having asked about a resident on the night before `turn`.
/// Whoever finds a mafioso tends to get them lynched, so a history in which that never happens gives itself away.
fn hindsight(chronicle: &Chronicle, world: &World, seat: Seat, turn: Turn) -> f64 {
    let since: Vec<Option<Seat>> =
        chronicle.all(&LYNCH).filter(|lynch| lynch.turn > turn).map(|lynch| lynch.seat(VICTIM)).collect();
    let guilty = Role::of(world.role_of(chronicle, seat, When::opening(turn))).team == Team::Mafia;
    match since.iter().position(|&lynched| lynched == Some(seat)) {
        _ if !chronicle.alive_before(seat, When::opening(turn)) => 1.7,
        _ if !guilty || since.is_empty() => 1.0,
        Some(0) => 6.0,
        Some(_) => 3.0,
        None => 0.7,
    }
}
