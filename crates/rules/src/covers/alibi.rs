//! Build my alibi: every role on a phone gets a history that fits the public facts, and looks in use.
//!
//! It treats the true role like the others, because it does not know which that is.

use alibi_view::{Aim, Choice, Entry, Forgery, Refusal, RoleId, Seat, Trick, Trigger, Turn};
use rand::{RngExt, seq::IndexedRandom};

use super::{Pretender, draft::Draft, hints::Screen, phone::Persona, world::World};
use crate::{
    ability::{Ability, MakeUp, Target},
    chance::{Dice, Purpose},
    chronicle::{Chronicle, Clue, Identity, When},
    game::{Action, Effect, Game, Standing},
    instinct::Instinct,
    kind::{Audience, Kind, TARGET},
    news::NIGHT,
    role::{Role, Tag},
    roles::vote::LYNCH,
};

impl Game {
    pub(crate) fn build_alibi(&mut self, seat: Seat) -> Result<Effect, Refusal> {
        self.cover(RoleId::CITIZEN)?;
        let chronicle = self.chronicle();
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
            let mut author = Author {
                screen: Screen { charter: &self.charter, seat, role },
                chronicle: &chronicle,
                persona: self.phones[seat.index()].persona(role.id),
                dice: self.own_dice(seat, role.id, Purpose::Alibi, tap),
                habits: self.own_dice(seat, role.id, Purpose::Habits, 0),
            };
            let (forgeries, since) = author.write();
            let mut dice = author.dice;
            forgeries.into_iter().for_each(|forgery| self.rewrite(seat, role.id, forgery));
            let persona = self.phones[seat.index()].persona_mut(role.id);
            (persona.told, persona.in_office_since) = (persona.feed.clone(), since);
            self.add_decoys(seat, role, &chronicle, &mut dice);
        }
        Ok(Effect { milestone: true, ..Effect::private(seat) })
    }

    fn rewrite(&mut self, seat: Seat, role: RoleId, forgery: Forgery) {
        self.tamper(seat, role, &forgery);
        self.note_trick(seat, role, Trick::ByAlibi(forgery));
    }

    /// Fuses and shots get none: they would be seen to come to nothing.
    fn add_decoys(&mut self, seat: Seat, role: &Role, chronicle: &Chronicle, dice: &mut Dice) {
        let phone = &self.phones[seat.index()];
        let team = role.knows_team().then_some(phone.team.as_slice());
        let instinct = Instinct::new(seat, team, &phone.persona(role.id).feed, chronicle);
        let alive = chronicle.alive();
        let waits = |ability: &&&Ability| matches!(ability.trigger, Trigger::Dusk | Trigger::Dawn | Trigger::Both);
        for ability in role.abilities.iter().filter(waits) {
            let mut prompt = self.prompt(seat, role, ability, &alive);
            if prompt.pending.is_some() || prompt.closed.is_some() || prompt.uses == Some(0) {
                continue;
            }
            prompt.targets.retain(|target| alive[target.index()]);
            let picks = match prompt.aim {
                Aim::Automatic => continue,
                Aim::Button => 0,
                Aim::One => 1,
                Aim::Many => dice.random_range(1..=3),
            };
            let mut targets: Vec<Seat> =
                (0..picks).filter_map(|_| instinct.pick(ability.lean, &prompt.targets, dice)).collect();
            if targets.is_empty() && picks > 0 {
                continue;
            }
            targets.sort();
            targets.dedup();
            let (role, ability, choice) = (role.id, ability.id, Choice::Targets(targets));
            self.note_trick(seat, role, Trick::Decoy { ability, choice: choice.clone() });
            let decoy = Action { role, ability, choice, standing: Standing::Decoy, fuse: None };
            self.resident_mut(seat).pending.push(decoy);
        }
    }
}

/// Writes one role's story from the public facts and what that role's screen shows. It never sees the game.
struct Author<'a> {
    screen: Screen<'a>,
    chronicle: &'a Chronicle,
    persona: &'a Persona,
    dice: Dice,
    habits: Dice,
}

impl Author<'_> {
    /// The forgeries that make the story, and when it has the seat take office.
    fn write(&mut self) -> (Vec<Forgery>, When) {
        let Screen { charter, seat, role } = self.screen;
        let mut forgeries = Vec::new();
        let mut draft = Draft::around(charter, self.chronicle, seat, Identity::Role(role.id));
        draft.clear_the_murdered(self.chronicle);

        // Each result stays, is told anew, or goes.
        let (mut kept, mut stale): (Vec<Entry>, Vec<&Entry>) = Default::default();
        for entry in &self.persona.feed {
            let Some(ability) = self.source_of(entry) else { continue };
            let earlier: Vec<&Entry> =
                kept.iter().chain(stale.iter().copied()).filter(|e| e.kind == entry.kind).collect();
            let has_uses = ability.uses(&self.persona.params).is_none_or(|uses| earlier.len() < uses as usize);
            let timely =
                self.turns(ability).contains(&entry.turn) && self.screen.untimely(entry, self.chronicle).is_none();
            if !has_uses || !timely || earlier.iter().any(|other| other.turn == entry.turn) {
                forgeries.push(Forgery::Delete(entry.clone()));
            } else if (Kind::of(entry).objection)(entry, self.chronicle, seat).is_none()
                && draft.accept(&self.chronicle.clues_of(entry))
            {
                kept.push(entry.clone());
            } else {
                stale.push(entry);
            }
        }
        // What can stay of a result that is told anew does.
        draft.accept_any(&stale.iter().flat_map(|entry| self.chronicle.clues_of(entry)).collect::<Vec<_>>());

        let since =
            if self.persona.feed.is_empty() { self.succession(&mut draft) } else { self.persona.in_office_since };
        let world = World::new(draft, self.chronicle, seat, since, &mut self.dice);
        for ability in role.abilities {
            if let Some(make_up) = ability.make_up {
                forgeries.extend(self.history(ability, make_up, &world, &mut kept, &stale));
            }
            let uses = ability.uses(&self.persona.params).map(|uses| uses.saturating_sub(self.spent(ability, &kept)));
            if uses != self.persona.uses.get(&ability.id).copied() {
                forgeries.push(Forgery::Uses { ability: ability.id, uses });
            }
        }
        (forgeries, world.in_office_since)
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
        let mut room =
            ability.uses(&self.persona.params).map_or(usize::MAX, |uses| (uses as usize).saturating_sub(taken));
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
            let target = target.or_else(|| instinct.pick(ability.lean, &living, &mut self.dice));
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

    /// Real holders of an office sometimes came to it by a death, so imagined ones do too, as often.
    fn succession(&mut self, draft: &mut Draft<'_>) -> When {
        let (Screen { seat, role, .. }, chronicle) = (&self.screen, self.chronicle);
        let deaths = chronicle.checkpoints.iter().flat_map(|at| at.died.iter().map(|&dead| (dead, at.when)));
        let deaths = deaths.filter(|&(_, when)| role.has(Tag::Office) && chronicle.alive_at(*seat, when));
        let odds = |when| 1.0 / chronicle.living_before(when).len() as f64;
        let stories: Vec<_> =
            deaths.map(|(dead, when)| (Some((dead, when)), odds(when))).chain([(None, 1.0)]).collect();
        let story = stories.choose_weighted(&mut self.dice, |&(_, odds)| odds).ok().and_then(|&(story, _)| story);
        let held = |&(dead, when): &(Seat, When)| {
            draft.accept(&[Clue { seat: dead, identity: Identity::Role(role.id), when }])
        };
        story.filter(held).map_or(When::default(), |(_, when)| when)
    }
}
