//! Made-up lists of a group's members, and made-up lovers.

use alibi_engine::{
    catalogue::{Ability, Nights, Reaction, Role, RoleChange, RoleSet, Uses},
    clues::Clue,
    deal::draw_lots,
    history::{Checkpoint, When},
    random::Stream,
};
use alibi_protocol::{Channel, KillNeeds, RoleId, Seat, Slot, Turn};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use super::assumptions::Assumptions;
use crate::imagine::{Effort, ImaginedDeal, SeatConstraint, weight};

const LYNCHED_MEMBER: f64 = 0.02;
const MURDERED_CONVERT: f64 = 0.06;
/// Only those who are not on a list already can pass for an ally, so they do so somewhat more often than allies are dealt.
const ALLY_ODDS: f64 = 1.25;
/// How often a night gains a group a member: by a conversion that could have been tried, by one that the team gave
/// up its kill for, and by an idol's death.
const CONVERTED: f64 = 0.52;
const RECRUITED: f64 = 0.8;
const BEREAVED: f64 = 0.22;
/// An ally's list grows less: with the ally, a team that grows has soon won.
const AS_AN_ALLY: f64 = 0.8;
/// How often the lovers are matched at all.
const MATCHED: f64 = 0.9;

impl Assumptions<'_, '_> {
    /// A city lynches members more often than chance would, so a list that nobody has seen may take the lynched in.
    pub fn team_list_in_hindsight(&self, list: &[Seat], dusk: &Checkpoint) -> Vec<Seat> {
        let rng = &mut self.fresh_rng(RoleId::CITIZEN, Stream::Hindsight);
        let lynched = dusk.died.first().filter(|it| !list.contains(it) && self.facts.published(**it).is_none());
        let is_free = |seat: Seat| seat != self.seat && self.facts.history.first_death(seat).is_none();
        let others: Vec<Seat> = list.iter().copied().filter(|&seat| is_free(seat)).collect();
        match lynched.zip(others.choose(rng)).filter(|_| rng.random_bool(LYNCHED_MEMBER)) {
            Some((&lynched, &other)) => {
                let mut list: Vec<Seat> = list.iter().map(|&seat| if seat == other { lynched } else { seat }).collect();
                list.sort();
                self.list_of(Role::is_in_team, RoleId::CITIZEN, Channel::Team, &list)
            }
            None => list.to_vec(),
        }
    }

    /// A list of the group, as the seat would have it under `role`, that fits the news. It keeps every name of `list` that it can.
    pub fn list(&self, role: &Role, group: Channel, list: &[Seat]) -> Vec<Seat> {
        match role.is_in_team() {
            true => self.list_of(Role::is_in_team, RoleId::CITIZEN, group, list),
            false => self.list_of(|own| own.id == role.id, role.id, group, list),
        }
    }

    /// A list that nobody has seen is drawn anew, so that its members have fared as true ones would have.
    pub fn unseen_list(&self, role: &Role, group: Channel, list: &[Seat]) -> Vec<Seat> {
        let new = self.list(role, group, &[]);
        if new.len() >= list.len() { new } else { self.list(role, group, list) }
    }

    /// That those on a list belong to the group. Nobody has joined a list that is no longer than the group was dealt.
    pub(super) fn membership(
        &self,
        group: Channel,
        list: &[Seat],
        weight: f32,
        source: Option<usize>,
    ) -> Vec<SeatConstraint> {
        let is_member = |role: &Role| role.groups.contains(&group);
        let (roles, when) = (self.facts.catalogue.those(is_member), When::default());
        let has_joiners = self.facts.config.rulebook.mix.has_lots() || list.len() > self.dealt_members(is_member);
        let member = |&seat: &Seat| self.facts.constraint(Clue { seat, roles, when, doubt: 0.0 }, weight, source);
        let mut constraints: Vec<SeatConstraint> = list.iter().filter_map(member).collect();
        constraints.iter_mut().filter(|_| !has_joiners).for_each(SeatConstraint::deny_change);
        constraints
    }

    fn dealt_members(&self, is_member: impl Fn(&Role) -> bool) -> usize {
        self.dealt_with(&is_member).into_iter().filter(|role| is_member(role)).count()
    }

    /// `is_own` tells the roles that the seat may have. `stream` keeps the random numbers of several lists apart.
    fn list_of(&self, is_own: impl Fn(&Role) -> bool, stream: RoleId, group: Channel, list: &[Seat]) -> Vec<Seat> {
        let (facts, catalogue) = (self.facts, self.facts.catalogue);
        let is_member = |role: &Role| role.groups.contains(&group);
        let (members, own) = (catalogue.those(is_member), catalogue.those(&is_own));
        // The holder of a role that is never dealt joins a group that is whole without them.
        let me = own.meets(members).then_some(self.seat);
        let joins_later = catalogue.members(own).all(|role| role.never_dealt);
        let size = self.dealt_members(is_member) + usize::from(me.is_some() && joins_later);
        if size == 0 {
            return Vec::from_iter(me);
        }
        let mut constraints = self.constraints(is_own, When::default());
        // A revived resident is on every list, however they were dealt.
        let risen: Vec<Seat> = facts.history.returned().filter(|_| catalogue.risen().is_some_and(is_member)).collect();
        let listed: Vec<Seat> = list.iter().copied().filter(|seat| !risen.contains(seat)).collect();
        constraints.on_seats.extend(self.membership(group, &listed, weight::RESULT, Some(0)));
        // A true holder would have another role by now, if the group were gone.
        let outlives = |role: &Role| role.changes.iter().any(|it| matches!(it, RoleChange::WhenTeamIsGone(_)));
        if catalogue.members(own).all(outlives) && listed.iter().all(|&it| !facts.history.alive_at(it, When::END)) {
            constraints.on_counts.extend(facts.one_lives(members, weight::OWN_ROLE, Some(0)));
        }
        let shown = self.shown_members(members, own, list);
        let rng = &mut self.fresh_rng(stream, Stream::TeamList);
        let mut list = list.to_vec();
        if list.is_empty()
            || shown.iter().any(|seat| !list.contains(seat))
            || !ImaginedDeal::draw(facts, &constraints, Effort::Check, rng).broken.is_empty()
        {
            let deal = ImaginedDeal::draw(facts, &constraints, Effort::Thorough, rng);
            let fits =
                |seat: &Seat| catalogue.changes_sides() && deal.broken.iter().all(|&(_, other)| other != Some(*seat));
            let mut kept: Vec<Seat> = listed.iter().copied().filter(fits).collect();
            kept.shuffle(rng);
            let dealt = facts.config.seats().filter(|seat| members.contains(deal.roles[seat.index()]));
            let mut candidates: Vec<Seat> = shown.iter().copied().chain(kept).chain(dealt).collect();
            // The imagined lots may lack the group, as when the seat would have joined it later.
            if facts.config.rulebook.mix.has_lots() {
                let mut spare: Vec<Seat> = facts.config.seats().filter(|&it| facts.published(it).is_none()).collect();
                spare.shuffle(rng);
                candidates.extend(spare);
            }
            // Where the news leaves the seat no place in the group, it takes another's, so that the size stays right.
            let wanted = if catalogue.changes_sides() { size.max(listed.len()) } else { size };
            list = Vec::from_iter(me);
            for seat in candidates.into_iter().filter(|&seat| seat != self.seat) {
                if !list.contains(&seat) && (list.len() < wanted || shown.contains(&seat)) {
                    list.push(seat);
                }
            }
        }
        list.extend(risen);
        list.sort();
        list.dedup();
        list
    }

    /// The dead whom a list has to hold. A deal could explain any of them as a convert, or as an ally who is not in the
    /// group, but true lists seldom need that.
    fn shown_members(&self, members: RoleSet, own: RoleSet, list: &[Seat]) -> Vec<Seat> {
        let (facts, catalogue) = (self.facts, self.facts.catalogue);
        let is_akin =
            |role: &Role| role.is_hostile() && catalogue.members(members).any(|it| it.faction == role.faction);
        let allies = catalogue.those(is_akin).without(members);
        if !catalogue.changes_sides() && allies.is_empty() {
            return Vec::new();
        }
        let dealt = self.dealt_with(|role| members.contains(role));
        let count = |roles: RoleSet| dealt.iter().filter(|role| roles.contains(role)).count();
        let mut spare = count(allies).saturating_sub(own.is_within(allies).into());
        let share = (ALLY_ODDS * spare as f64 / (spare + count(members)).max(1) as f64).min(1.0);
        let mut is_member = |seat: Seat| match facts.published(seat) {
            Some(roles) if roles.meets(members) && roles.is_within(members | allies) => {
                let is_ally = spare > 0
                    && roles.meets(allies)
                    && !list.contains(&seat)
                    && self.rng(RoleId::CITIZEN, Stream::TeamList, u32::from(seat.0) << 16).random_bool(share);
                spare -= usize::from(is_ally);
                !is_ally
            }
            _ => false,
        };
        let dead = facts.history.checkpoints.iter().flat_map(|it| it.died.iter().copied());
        dead.filter(|&seat| seat != self.seat && is_member(seat)).collect()
    }

    /// Converts are of the town, and so are murdered more often than chance would have it. A list that nobody has seen
    /// may take the night's victim in.
    pub fn converts_in_hindsight(&self, role: &Role, list: &[Seat], dawn: &Checkpoint) -> Vec<Seat> {
        let rng = &mut self.rng(role.id, Stream::Hindsight, u32::from(dawn.when.turn.0) << 16);
        let victim = dawn.died.iter().find(|it| !list.contains(it) && self.facts.published(**it).is_none());
        let convert = self.others_alive(dawn.when).filter(|seat| list.contains(seat)).choose(rng);
        let is_taken_in = role.can(|it| it.converts_to().is_some()) && rng.random_bool(MURDERED_CONVERT);
        let mut list = list.to_vec();
        if let Some((&victim, convert)) = victim.zip(convert).filter(|_| is_taken_in) {
            list.retain(|&seat| seat != convert);
            list.push(victim);
            list.sort();
        }
        list
    }

    /// The same list, which now and then has gained a member in that night.
    pub fn list_after_night(&self, role: &Role, group: Channel, list: &[Seat], dawn: &Checkpoint) -> Vec<Seat> {
        let (facts, catalogue) = (self.facts, self.facts.catalogue);
        let is_member = |role: &Role| role.groups.contains(&group);
        let leads_in = |next: Option<RoleId>| next.is_some_and(|next| is_member(catalogue.role(next)));
        let dealt = self.dealt_with(is_member);
        let mut room = dealt.iter().filter(|role| is_member(role)).count() + usize::from(role.never_dealt);
        let (mut rate, nights) = (0.0_f64, facts.history.dawns().filter(|it| it.when < dawn.when).count());
        for holder in dealt.iter() {
            for ability in holder.abilities().filter(|it: &&Ability| leads_in(it.converts_to())) {
                room += if ability.uses == Uses::Once { 1 } else { facts.config.players };
                rate = rate.max(match ability.nights {
                    _ if ability.replaces_kill => RECRUITED * f64::from(self.team_gave_up_kill(dawn)),
                    // The first convert was the seat itself.
                    _ if role.never_dealt && nights < 2 => 0.0,
                    Nights::NotRunning if nights % 2 == 1 => CONVERTED / 4.0,
                    _ => CONVERTED,
                });
            }
            for change in holder.changes.iter().filter(|change| leads_in(change.brings())) {
                room += usize::from(!matches!(change, RoleChange::WhenTeamIsGone(_)));
                rate = rate.max(match change {
                    RoleChange::WhenKilledByTeam(_) if dawn.died.is_empty() => {
                        // A team that needs no majority seldom lets a night pass.
                        if facts.config.options().kill_needs == KillNeeds::Majority {
                            CONVERTED * 0.6
                        } else {
                            CONVERTED * 1.4
                        }
                    }
                    RoleChange::WhenIdolDies(_) => BEREAVED,
                    _ => 0.0,
                });
            }
        }
        if !is_member(role) {
            rate *= AS_AN_ALLY;
        }
        let rng = &mut self.rng(role.id, Stream::Joiners, dawn.when.turn.0.into());
        let outsiders: Vec<Seat> = self.others_alive(dawn.when).filter(|seat| !list.contains(seat)).collect();
        let mut list = list.to_vec();
        // With one more the group might have won.
        let on_its_side =
            list.iter().filter(|&&it| facts.history.alive_at(it, dawn.when)).count() + usize::from(!is_member(role));
        let has_room =
            list.len() < room && 2 * on_its_side + 2 < facts.history.living_before(dawn.when).len() - dawn.died.len();
        list.extend(outsiders.choose(rng).filter(|_| has_room && rng.random_bool(rate)));
        list.sort();
        list
    }

    /// The roles in play. Under a hidden mix each phone has its own idea of the lots, one in which the group exists.
    fn dealt_with(&self, is_member: impl Fn(&Role) -> bool) -> Vec<&Role> {
        let (catalogue, mix) = (self.facts.catalogue, &self.facts.config.rulebook.mix);
        if !mix.has_lots() {
            return self.facts.certain_roles.clone();
        }
        let rng = &mut self.rng(RoleId::CITIZEN, Stream::Lots, 0);
        let has_member = |roles: &[RoleId]| roles.iter().any(|&role| is_member(catalogue.role(role)));
        let mut mix = mix.clone();
        let ids = |slots: &[Slot]| slots.iter().map(|slot| slot.role).collect::<Vec<_>>();
        if !has_member(&ids(&mix.slots)) {
            if mix.lists.iter().any(|list| has_member(&ids(list))) {
                mix.lists.retain(|list| has_member(&ids(list)));
            } else if let Some(draw) = mix.draws.iter_mut().filter(|draw| has_member(draw)).choose(rng) {
                draw.retain(|&role| has_member(&[role]));
            }
        }
        draw_lots(catalogue, &mix, rng).slots.iter().map(|slot| catalogue.role(slot.role)).collect()
    }

    fn others_alive(&self, when: When) -> impl Iterator<Item = Seat> {
        self.facts.config.seats().filter(move |&seat| seat != self.seat && self.facts.history.alive_at(seat, when))
    }

    /// The last night on which a team with these members would have had a second kill.
    pub fn second_kill(&self, team: &[Seat]) -> Option<Turn> {
        let (facts, is_avenged) = (self.facts, |role: &Role| role.on_death.contains(&Reaction::SecondKill));
        let avenged = facts.catalogue.those(is_avenged);
        let dealt = self.dealt_with(Role::is_in_team);
        let share = dealt.iter().filter(|role| is_avenged(role)).count() as f64 / team.len().max(1) as f64;
        let was_avenged = |&&seat: &&Seat| match facts.published(seat) {
            Some(roles) if roles.is_within(avenged) || !roles.meets(avenged) => roles.meets(avenged),
            _ => self.rng(RoleId::CITIZEN, Stream::Succession, seat.0.into()).random::<f64>() < share,
        };
        let deaths = team
            .iter()
            .filter(|_| !avenged.is_empty())
            .filter(was_avenged)
            .filter_map(|&seat| facts.history.first_death(seat));
        deaths.max().map(|died| facts.config.coming_night(died.turn))
    }

    /// A made-up lover, as often as a resident truly gets one at that dawn.
    pub fn matched_with(&self, dawn: &Checkpoint) -> Option<Seat> {
        let is_first = self.facts.history.dawns().next().is_some_and(|first| first.when == dawn.when);
        let others: Vec<Seat> =
            self.others_alive(dawn.when).filter(|_| is_first && self.facts.config.rulebook.has_lovers).collect();
        let rng = &mut self.rng(RoleId::CITIZEN, Stream::Lover, 0);
        others.choose(rng).copied().filter(|_| rng.random_bool((2.0 * MATCHED / others.len() as f64).min(1.0)))
    }

    /// Lovers die together, so one who has not shared the seat's fate gives way to one who has.
    pub fn lover_after_news(&self, lover: Seat) -> Option<Seat> {
        let history = self.facts.history;
        let shares_fate =
            |other: &Seat| *other != self.seat && history.first_death(*other) == history.first_death(self.seat);
        let others: Vec<Seat> = history.seats().filter(shares_fate).collect();
        Some(lover)
            .filter(shares_fate)
            .or_else(|| others.choose(&mut self.fresh_rng(RoleId::CITIZEN, Stream::Lover)).copied())
    }
}
