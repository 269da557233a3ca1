//! Making up results for the covers. This is the only place where the true role decides which roles on a phone get
//! them.

use alibi_engine::{
    PendingAction, Resolved,
    catalogue::{Ability, Nights, Role},
    history::{Checkpoint, PublicHistory, When},
    random::Stream,
};
use alibi_protocol::{Ballots, Choice, Entry, RoleId, Seat, Trigger, Turn};

use super::lists;
use crate::{
    game::Game,
    imagine::PublicFacts,
    phone::Phone,
    pretend::{Assumptions, Pretender, SeatActivity, would_attend},
};

impl Game {
    /// `true_roles` is by seat. `to_play` is the dusk or dawn that the covers have yet to play.
    pub(super) fn repair_covers(&mut self, true_roles: &[RoleId], to_play: Option<When>) {
        if self.is_over() {
            return;
        }
        let (state, config) = (&self.state, self.state.config());
        let history = PublicHistory::read(config.players, state.news());
        let facts = PublicFacts::new(config, &history);
        for (seat, phone) in state.seats().zip(&mut self.phones) {
            let assumptions = Assumptions::new(&facts, state.seed(), seat);
            lists::repair(state, &assumptions, phone);
            let team = &phone.team.clone();
            for role in config
                .catalogue
                .roles()
                .iter()
                .filter(|role| role.id != true_roles[seat.index()] && role.dealt_as.is_none())
            {
                Pretender { assumptions: &assumptions, role, persona: phone.persona_mut(role.id), team }
                    .repair(to_play);
            }
        }
    }

    /// Every role but the true one plays the trigger, as the seat chose or else by itself.
    pub(crate) fn play_covers(&mut self, resolved: &Resolved) {
        let history = PublicHistory::read(self.phones.len(), self.state.news());
        let trigger = resolved.ended.and_then(|_| history.trigger(resolved.when.turn));
        self.spend_cover_uses(resolved, trigger.and_then(|it| it.rescued));
        let Some(trigger) = trigger else { return };
        let (state, config) = (&self.state, self.state.config());
        let (facts, vote) = (PublicFacts::new(config, &history), config.catalogue.vote().id);
        let is_open = config.options().ballots == Ballots::Open;
        let cast = resolved
            .actions
            .iter()
            .filter(|(seat, it)| it.ability == vote && history.alive_before(*seat, resolved.when));
        let open_ballots: Option<Vec<_>> =
            is_open.then(|| cast.map(|(seat, it)| (*seat, it.choice.first_name())).collect());

        let mut seen = Vec::new();
        for (seat, phone) in state.seats().zip(&mut self.phones) {
            if history.alive_at(seat, resolved.when) {
                let own = resolved.actions.iter().filter(|(by, _)| *by == seat).map(|(_, action)| action).collect();
                let true_role = config.catalogue.role(resolved.roles[seat.index()]);
                let (assumptions, has_true_team) =
                    (Assumptions::new(&facts, state.seed(), seat), lists::has_true_team(state, seat));
                if trigger.dawn {
                    lists::grow(state, &assumptions, phone, trigger);
                }
                let night = Turn(resolved.when.turn.0.saturating_sub(1));
                let picked = config.options().one_room.then(|| self.picks.took_part(seat, night));
                let mut seat_at_trigger = SeatAtTrigger { assumptions, phone, true_role, has_true_team, own, picked };
                seen.extend(
                    seat_at_trigger.play(trigger, open_ballots.as_deref()).into_iter().map(|result| (seat, result)),
                );
            }
        }
        seen.iter().for_each(|(seat, (role, entry))| self.record_result(*seat, Some(*role), entry, true));
    }

    /// An action under a cover costs a use there, as it would if the role were true. Under the true role, a void action
    /// costs only a forged use.
    fn spend_cover_uses(&mut self, resolved: &Resolved, rescued: Option<Seat>) {
        for (seat, action) in resolved.actions.iter().filter(|(_, action)| !action.genuine && !action.disarmed) {
            let role = self.state.catalogue().role(action.role);
            let ability = role.ability(action.ability);
            // A true rescue that was not needed costs nothing, and one that was is in the news.
            let is_idle = |it: &Ability| match it.rescues() {
                true => rescued.is_none_or(|rescued| rescued == *seat),
                false => it.only_asks() && !self.state.publicly_alive(*seat),
            };
            if let Some(ability) = ability.filter(|ability| !is_idle(ability)) {
                let persona = self.phones[seat.index()].persona_mut(action.role);
                match action.role == resolved.roles[seat.index()] {
                    true => persona.spend_forged(action.ability),
                    false => {
                        persona.spend(action.ability);
                        persona.note_use(role, ability, Turn(resolved.when.turn.0.saturating_sub(1)), &action.choice);
                    }
                }
            }
        }
    }
}

/// One living seat at a dusk or a dawn.
struct SeatAtTrigger<'o, 'a> {
    assumptions: Assumptions<'o, 'a>,
    phone: &'o mut Phone,
    true_role: &'a Role,
    has_true_team: bool,
    /// What it submitted, under any role.
    own: Vec<&'o PendingAction>,
    /// In one room, whether it made a pick that was not blank.
    picked: Option<bool>,
}

impl SeatAtTrigger<'_, '_> {
    /// Returns the made-up results that the player asked for, or has on show.
    fn play(&mut self, trigger: &Checkpoint, open_ballots: Option<&[(Seat, Choice)]>) -> Vec<(RoleId, Entry)> {
        let (config, turn, mut seen) = (self.assumptions.facts.config, trigger.when.turn, Vec::new());
        let ballots = || self.own.iter().filter(|action| action.ability == config.catalogue.vote().id);
        if trigger.dusk {
            let count =
                if ballots().next().is_some() { &mut self.phone.ballots_cast } else { &mut self.phone.ballots_missed };
            *count += 1;
        }
        if trigger.dusk && !self.phone.team_seen && !self.has_true_team {
            self.phone.team = self.assumptions.team_list_in_hindsight(&self.phone.team, trigger);
        }
        let attended = trigger.dusk || self.attended(trigger);
        self.phone.persona_mut(self.phone.assumed).mark_seen(turn);
        let team = &self.phone.team.clone();
        for role in
            config.catalogue.roles().iter().filter(|role| role.id != self.true_role.id && role.dealt_as.is_none())
        {
            let (on_show, persona) = (self.phone.assumed == role.id, self.phone.persona_mut(role.id));
            // A game of format 1 may have results for this turn already.
            if persona.told.iter().any(|entry| entry.turn == turn) || Some(trigger.when) <= persona.true_until {
                continue;
            }
            let ballot = ballots().find(|it| config.shares_ballot() || it.role == role.id).map(|it| &it.choice);
            let by_hand: Vec<_> =
                self.own.iter().filter(|it| it.role == role.id).map(|it| (it.ability, &it.choice)).collect();
            let mut pretender = Pretender { assumptions: &self.assumptions, role, persona, team };
            let results = pretender.play(&SeatActivity { trigger, attended, on_show, ballot, open_ballots }, &by_hand);
            pretender.take_office(trigger.when);
            if trigger.dusk {
                pretender.use_hindsight(trigger, ballot.and_then(Choice::target));
            }
            seen.extend(results.into_iter().filter(|_| on_show || !by_hand.is_empty()).map(|entry| (role.id, entry)));
        }
        seen
    }

    /// Whether the seat took part in this night. Every role skips the nights that the true one skipped, so that gaps
    /// point to no role.
    fn attended(&self, dawn: &Checkpoint) -> bool {
        let is_unlimited = |it: &Ability| !self.phone.persona(self.true_role.id).uses.contains_key(&it.id);
        let (config, night) = (self.assumptions.facts.config, Turn(dawn.when.turn.0.saturating_sub(1)));
        let is_open = |it: &Ability| match it.is_ballot() {
            true => it.is_team_kill() && config.allows_kill(night),
            false => {
                !it.replaces_kill
                    && self.phone.terms(config, self.true_role, it.id).modifiers.allow_night(night.number())
            }
        };
        let is_first = self.assumptions.facts.history.dawns().next().is_some_and(|first| first.when == dawn.when);
        let is_due = |it: &Ability| match it.nights {
            Nights::Any => is_unlimited(it),
            Nights::First => is_first,
            Nights::NotRunning => {
                is_unlimited(it) && self.phone.terms(config, self.true_role, it.id).allow(it, night).is_ok()
            }
            Nights::AfterLoss => false,
        };
        if self.true_role.can(|it| it.trigger == Trigger::Dawn && !it.automatic && is_open(it) && is_due(it)) {
            return self
                .own
                .iter()
                .any(|action| action.role == self.true_role.id && self.true_role.ability(action.ability).is_some());
        }
        let rng = |occasion| self.assumptions.rng(RoleId::CITIZEN, Stream::Attendance, occasion);
        let Phone { ballots_cast, ballots_missed, .. } = *self.phone;
        let by_hand = |it: &&PendingAction| {
            let ability = config.catalogue.role(it.role).ability(it.ability);
            !ability.is_some_and(|ability| self.phone.persona(it.role).is_automatic(ability))
        };
        self.own.iter().any(by_hand)
            || self.picked.unwrap_or_else(|| {
                would_attend(
                    config.options(),
                    (ballots_cast, ballots_missed),
                    rng(0),
                    &mut rng(dawn.when.turn.0.into()),
                )
            })
    }
}
