//! The phones follow what has truly happened. Here, and nowhere else, the truth says which roles are to be made up.

use alibi_engine::{
    Event, Resolved,
    catalogue::{Ability, ChosenBy, Role},
    chance::Purpose,
    history::{PublicHistory, When},
    results::file,
};
use alibi_view::{Ballots, Choice, Entry, Half, RoleId, Seat, Slot, Trigger, Turn, Votes, Whisper};

use crate::{
    game::Game,
    imagine::PublicFacts,
    phone::{Envelopes, Persona, Phone},
    pretend::{Pretender, Story, Turnout, would_attend},
};

impl Game {
    pub(super) fn follow_state(&mut self) {
        let events = self.state.take_events();
        let mut has_news = false;
        let mut to_come = events.iter().filter(|event| matches!(event, Event::Published(_))).count();
        for event in events {
            match event {
                Event::Published(entry) => {
                    (has_news, to_come) = (self.has_covers(), to_come - 1);
                    self.phones.iter_mut().flat_map(|phone| &mut phone.news).for_each(|news| file(news, entry.clone()));
                }
                Event::Told { seat, role, entry } => {
                    self.note_whisper(seat, Some(role), &entry, false);
                    self.phone_mut(seat).persona_mut(role).receive(entry);
                }
                Event::Confided { seat, entry } => {
                    self.note_whisper(seat, None, &entry, false);
                    let phone = &mut self.phones[seat.index()];
                    phone.confided.push(entry.clone());
                    let news = self.state.news();
                    file(phone.own_news(&news[..news.len() - to_come]), entry);
                }
                Event::Spent { seat, role, ability } => self.phone_mut(seat).persona_mut(role).spend(ability),
                Event::Resolved(resolved) => {
                    if std::mem::take(&mut has_news) {
                        self.mend_covers(&resolved.roles);
                    }
                    self.play_covers(&resolved);
                }
                Event::Died(seat) => self.phones.iter_mut().for_each(|phone| _ = phone.marks.remove(&seat)),
                Event::Returned(seat) => {
                    let joins = self.state.team().contains(&seat);
                    for phone in &mut self.phones {
                        phone.marks.remove(&seat);
                        joins.then(|| phone.add_member(seat));
                    }
                }
                Event::Changed { seat, from, to, when } => self.change_role(seat, from, &to, when),
            }
        }
        if has_news {
            self.mend_covers(&self.state.seats().map(|seat| self.state.role(seat).id).collect::<Vec<_>>());
        }
    }

    fn note_whisper(&mut self, seat: Seat, role: Option<RoleId>, entry: &Entry, made_up: bool) {
        if !self.state.config().simulated {
            let turn = Turn(entry.turn.0.saturating_sub(1));
            self.record.whispers.push(Whisper { turn, seat, role, entry: entry.clone(), made_up });
        }
    }

    /// The new role has fresh uses, and keeps its history as it was made up.
    fn change_role(&mut self, seat: Seat, from: RoleId, to: &Slot, when: When) {
        let (covers, role) = (self.has_covers(), self.state.catalogue().role(to.role));
        let phone = &mut self.phones[seat.index()];
        let earlier = phone.personas.remove(if covers { &to.role } else { &from }).unwrap_or_default();
        let (told, forged) = (earlier.told, earlier.forged);
        phone.personas.insert(to.role, Persona { told, forged, since: Some(when), ..Persona::new(role, &to.params) });
        if covers {
            // A second true envelope would be a proof on demand, so the news lies behind the word.
            phone.envelopes.update(to.role);
            phone.persona_mut(from).true_until = Some(when);
        } else {
            phone.assumed = to.role;
            // Whoever has spent a power knows it, and an envelope at dawn would mark the Witch across a room.
            if role.is_office() {
                phone.envelopes = Envelopes::with_true(to.role);
            }
        }
    }

    /// `true_roles` is by seat.
    pub(crate) fn mend_covers(&mut self, true_roles: &[RoleId]) {
        if self.is_over() {
            return;
        }
        let (state, config) = (&self.state, self.state.config());
        let history = PublicHistory::read(config.players, state.news());
        let facts = PublicFacts::new(config, &history);
        for (seat, phone) in state.seats().zip(&mut self.phones) {
            let story = Story::new(&facts, state.seed(), seat);
            if !config.catalogue.role(state.resident(seat).dealt).is_in_team() {
                phone.team = story.team_list(&phone.team);
            }
            for role in config.catalogue.roles().iter().filter(|role| role.id != true_roles[seat.index()]) {
                Pretender { story: &story, role, persona: phone.persona_mut(role.id) }.mend();
            }
        }
    }

    /// Every role but the true one plays the trigger, as the seat chose or else by itself.
    pub(crate) fn play_covers(&mut self, resolved: &Resolved) {
        self.spend_in_pretence(resolved);
        let (state, config) = (&self.state, self.state.config());
        let Some(ended) = resolved.ended else { return };
        let history = PublicHistory::read(config.players, state.news());
        let Some(trigger) = history.trigger(resolved.when.turn) else { return };
        let (facts, vote) = (PublicFacts::new(config, &history), config.catalogue.vote().id);
        let open_ballots = config.options().ballots == Ballots::Open;
        let is_public = |seat: Seat| open_ballots && history.alive_before(seat, resolved.when);
        let cast = resolved.actions.iter().filter(|(seat, it)| it.ability == vote && is_public(*seat));
        let public_ballots: Vec<(Seat, Choice)> = cast.map(|(seat, it)| (*seat, it.choice.first_name())).collect();

        let mut kept = Vec::new();
        for (seat, phone) in state.seats().zip(&mut self.phones).filter(|(it, _)| history.alive_at(*it, resolved.when))
        {
            let own: Vec<_> = resolved.actions.iter().filter(|(by, _)| *by == seat).map(|(_, action)| action).collect();
            let (story, true_role) =
                (Story::new(&facts, state.seed(), seat), config.catalogue.role(resolved.roles[seat.index()]));
            if ended == Half::Day {
                *if own.iter().any(|it| it.ability == vote) {
                    &mut phone.ballots_cast
                } else {
                    &mut phone.ballots_missed
                } += 1;
            }
            let acted = |role: Option<RoleId>| {
                own.iter().any(|it| it.ability != vote && role.is_none_or(|role| role == it.role))
            };
            let attended = match ended {
                Half::Day => true,
                // The gaps in the true role's history are in every role's, so that they point to none.
                Half::Night if acts_nightly(phone, true_role) => acted(Some(true_role.id)),
                Half::Night => {
                    let dice = |occasion| story.dice(RoleId::CITIZEN, Purpose::Attendance, occasion);
                    acted(None)
                        || would_attend(
                            phone.ballots_cast,
                            phone.ballots_missed,
                            dice(0),
                            &mut dice(resolved.when.turn.0.into()),
                        )
                }
            };
            for role in config.catalogue.roles().iter().filter(|role| role.id != true_role.id) {
                let mut ballots = if role.can(|it| it.trigger == Trigger::Dusk && !it.is_ballot()) {
                    public_ballots.clone()
                } else {
                    Vec::new()
                };
                let ballot = own.iter().find(|it| it.ability == vote && (config.shares_ballot() || it.role == role.id));
                if role.votes == Votes::Many || !open_ballots {
                    ballots.retain(|(voter, _)| *voter != seat);
                    ballots.extend(ballot.map(|it| (seat, it.choice.clone())));
                }
                let by_hand: Vec<_> =
                    own.iter().filter(|it| it.role == role.id).map(|it| (it.ability, &it.choice)).collect();
                let on_show = phone.assumed == role.id;
                let persona = phone.persona_mut(role.id);
                // A game that began before covers kept themselves has some of its past played already.
                let has_played = |entry: &Entry| entry.turn == resolved.when.turn;
                if persona.told.iter().any(has_played) || Some(resolved.when) <= persona.true_until {
                    continue;
                }
                let turnout = Turnout { trigger, attended, ballots: &ballots, open_ballots };
                let results = Pretender { story: &story, role, persona }.play(&turnout, &by_hand).into_iter();
                kept.extend(results.filter(|&(_, asked)| asked || on_show).map(|(entry, _)| (seat, role.id, entry)));
            }
        }
        kept.iter().for_each(|(seat, role, entry)| self.note_whisper(*seat, Some(*role), entry, true));
    }

    /// What was handed in under a cover costs a use there, as it would have if true.
    fn spend_in_pretence(&mut self, resolved: &Resolved) {
        // Under the true role, what did not count costs only a forged use.
        for (seat, action) in resolved.actions.iter().filter(|(seat, it)| it.role == resolved.roles[seat.index()]) {
            if !action.genuine {
                self.phone_mut(*seat).persona_mut(action.role).spend_forged(action.ability);
            }
        }
        for (seat, action) in resolved.actions.iter().filter(|(seat, it)| it.role != resolved.roles[seat.index()]) {
            let ability = self.state.catalogue().role(action.role).ability(action.ability);
            if ability.is_some_and(|ability| !ability.only_asks() || self.state.publicly_alive(*seat)) {
                self.phone_mut(*seat).persona_mut(action.role).spend(action.ability);
            }
        }
    }
}

/// Whether the seat's true role has something to hand in on every night.
fn acts_nightly(phone: &Phone, role: &Role) -> bool {
    let is_unlimited = |ability: &Ability| !phone.persona(role.id).uses.contains_key(&ability.id);
    role.can(|it| it.trigger == Trigger::Dawn && it.chosen_by != ChosenBy::City && !it.automatic && is_unlimited(it))
}
