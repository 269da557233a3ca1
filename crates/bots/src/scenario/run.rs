//! Playing a scenario.

use std::fmt::Write;

use alibi_covers::{Game, Input};
use alibi_engine::{
    State, millis,
    results::{Audience, ResultKind, feed_order},
};
use alibi_i18n::{StringTable, Translator};
use alibi_protocol::{
    Choice, Command, Entry, Forgery, Half, Message, Millis, Phase, Refusal, RoleId, Seat, Trigger, Votes,
};
use serde_json::{Map, Value as Json, json};

use super::{
    file::Scenario,
    step::{ScenarioStep, SeatStep},
    values::ErrorText,
};

/// One scenario, played with one seed.
pub struct Run<'a> {
    scenario: &'a Scenario,
    game: Game,
    now: Millis,
    /// The time to aim does not run out by itself.
    is_held: bool,
    /// Steps are counted from 1.
    refused: Vec<(usize, Refusal)>,
    /// The expectations that did not hold, each as `line: step N: what was found`.
    pub failures: Vec<String>,
    /// The steps that were refused though the file does not say that they would be.
    pub unexpected_refusals: Vec<usize>,
}

impl Scenario {
    pub fn run(&self, seed: u64) -> Run<'_> {
        let mut state = State::new(self.config.clone(), self.seats.clone(), seed.into(), 0);
        self.quarries.iter().for_each(|&(seat, quarry)| state.fix_quarry(seat, quarry));
        let mut game = Game::of_state(state);
        game.mark_all_seen();
        if let Some(immune) = &self.immune {
            game.edit_state(|state| state.immune.clone_from(immune));
        }
        let mut run = Run {
            scenario: self,
            game,
            now: 0,
            is_held: false,
            refused: Vec::new(),
            failures: Vec::new(),
            unexpected_refusals: Vec::new(),
        };
        for (index, (line, step)) in self.steps.iter().enumerate() {
            if let Err(error) = run.take(index + 1, step) {
                run.failures.push(format!("{line}: step {}: {error}", index + 1));
            }
        }
        run.let_aim_run_out();
        if let (Err(error), Some((line, _))) = (run.check_fixed_draws_used(), self.steps.last()) {
            run.failures.push(format!("{line}: at the end: {error}"));
        }
        run
    }
}

impl Run<'_> {
    fn take(&mut self, number: usize, step: &ScenarioStep) -> Result<(), ErrorText> {
        let names = &self.scenario.names;
        if !self.falls_in_time_to_aim(step) {
            self.let_aim_run_out();
        }
        match step {
            ScenarioStep::Until(phase) => self.run_until(*phase),
            ScenarioStep::Next if self.game.clock().phase == Phase::Day => self.end_phase(),
            ScenarioStep::Next => return Err("only a day has stages".to_owned()),
            ScenarioStep::Hold => self.is_held = self.game.clock().phase == Phase::Aim,
            ScenarioStep::Fire if self.game.clock().phase == Phase::Aim => self.fire(),
            ScenarioStep::Fire if self.game.is_over() => {}
            ScenarioStep::Fire => return Err("nobody has time to aim".to_owned()),
            ScenarioStep::Stop => _ = self.game.apply(&Input::Stop, self.now),
            ScenarioStep::Wait(seconds) => {
                self.now += millis(*seconds);
                self.game.edit_state(|state| state.fire_fuses(self.now, self.now));
            }
            ScenarioStep::Expect(expectation) => expectation.check(&self.game, names)?,
            &ScenarioStep::Look { seat, role, ref expected } => {
                let role = role.unwrap_or(self.own_role(seat));
                if !self.roles_of(seat).contains(&role) {
                    return Err(format!("{} cannot be shown as {role}", names.name(seat)));
                }
                expected.check(&self.game, seat, role, names)?;
            }
            ScenarioStep::Lots(lots) => {
                let earlier = self.check_fixed_draws_used();
                self.game.edit_state(|state| state.fixed_draws.clone_from(lots));
                earlier?;
            }
            ScenarioStep::Move { seats, role, what, refused } => {
                for &seat in seats {
                    self.make(number, seat, role.unwrap_or(self.own_role(seat)), what, refused.as_deref())?;
                }
            }
        }
        Ok(())
    }

    fn own_role(&self, seat: Seat) -> RoleId {
        self.game.state().known_role(seat).id
    }

    fn end_phase(&mut self) {
        self.game.edit_state(|state| state.end_phase(self.now));
    }

    fn run_until(&mut self, wanted: Phase) {
        let start = self.game.clock();
        while !self.game.is_over() {
            self.end_phase();
            let clock = self.game.clock();
            // A dusk or a dawn has opened its turn by the time that its dead may aim.
            let opened = if self.game.half() == Half::Day { Phase::Day } else { Phase::Night };
            let phase = if clock.phase == Phase::Aim { opened } else { clock.phase };
            if phase == wanted && (clock.turn, phase) != (start.turn, start.phase) {
                break;
            }
        }
    }

    fn falls_in_time_to_aim(&self, step: &ScenarioStep) -> bool {
        let state = self.game.state();
        match step {
            ScenarioStep::Hold | ScenarioStep::Fire => true,
            ScenarioStep::Until(_) | ScenarioStep::Next | ScenarioStep::Wait(_) => false,
            _ if self.is_held => true,
            ScenarioStep::Move { seats, what: SeatStep::Act { ability, .. } | SeatStep::Cancel(ability), .. } => {
                state.catalogue().ability(*ability).is_some_and(|it| it.trigger == Trigger::Death)
                    && seats.iter().any(|&seat| state.is_dying(seat))
            }
            _ => false,
        }
    }

    fn fire(&mut self) {
        self.is_held = false;
        self.end_phase();
        // They have waited for it.
        self.game.edit_state(|state| state.fire_fuses(self.now, self.now));
    }

    fn let_aim_run_out(&mut self) {
        while self.game.clock().phase == Phase::Aim {
            self.fire();
        }
    }

    fn check_fixed_draws_used(&self) -> Result<(), ErrorText> {
        let left = self.game.state().fixed_draws.first().map(|&seat| self.scenario.names.name(seat));
        left.map_or(Ok(()), |name| Err(format!("no draw could pick {name}, whose lot was fixed")))
    }

    /// `expected` is the refusal that the file states.
    fn make(
        &mut self,
        number: usize,
        seat: Seat,
        role: RoleId,
        what: &SeatStep,
        expected: Option<&str>,
    ) -> Result<(), ErrorText> {
        let refusal = self.apply(seat, role, what).err();
        if self.refused.last().is_none_or(|&(step, _)| step != number) {
            self.refused.extend(refusal.map(|refusal| (number, refusal)));
        }
        let reason = refusal.map(|refusal| Message::from(refusal).key.replace("refusal.", ""));
        match (expected, reason.as_deref()) {
            (None | Some("false"), None) | (Some("true"), Some(_)) => {}
            (None, Some(_)) => self.unexpected_refusals.push(number),
            (Some(_), None) => return Err("expected a refusal, but it was accepted".to_owned()),
            (Some(expected), Some(reason)) if expected == reason => {}
            (Some(_), Some(reason)) => return Err(format!("it was refused as {reason}")),
        }
        Ok(())
    }

    /// The game as the last step left it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A word serves as its own digest here.
    fn apply(&mut self, seat: Seat, role: RoleId, what: &SeatStep) -> Result<(), Refusal> {
        if let SeatStep::Close(_) = what {
            self.game.apply(&Input::Resident(seat, Command::OpenEnvelope), self.now)?;
        }
        self.game.apply(&self.input(seat, role, what)?, self.now).map(drop)
    }

    fn input(&self, seat: Seat, role: RoleId, what: &SeatStep) -> Result<Input, Refusal> {
        let (turn, rulebook, state) = (self.game.clock().turn, self.game.rulebook(), self.game.state());
        let catalogue = state.catalogue();
        let command = match what {
            SeatStep::Removed => return Ok(Input::Remove(seat)),
            &SeatStep::Act { ability, ref targets, sealed } => {
                let adds =
                    ability == catalogue.vote().id && catalogue.find(role).is_some_and(|it| it.votes == Votes::Many);
                let earlier = state.pending(seat, role, catalogue.vote()).filter(|_| adds);
                let choice = Choice::Targets([earlier.map_or(&[][..], |it| it.choice.targets()), targets].concat());
                match sealed {
                    true => Command::ActSealed { turn, role, ability, choice },
                    false => Command::Act { turn, role, ability, choice },
                }
            }
            &SeatStep::ActWithWord { ability, ref targets, ref word } => Command::ActWithWord {
                turn,
                word: word.clone(),
                ability,
                choice: Some(Choice::Targets(targets.clone())),
            },
            SeatStep::Close(word) => Command::CloseEnvelope { play: false, word: Some(word.clone()) },
            SeatStep::Abstain(from) => {
                let usual = if state.half() == Half::Day { Some(catalogue.vote()) } else { catalogue.kill() };
                let ability = from.or(usual.map(|vote| vote.id)).ok_or(Refusal::NoSuchAbility)?;
                Command::Act { turn, role, ability, choice: Choice::Abstain }
            }
            &SeatStep::Cancel(ability) => Command::Cancel { turn, role, ability },
            SeatStep::Ready => Command::Ready { turn, ready: true },
            SeatStep::Add(pattern) => Command::Forge { role, forgery: Forgery::Add(pattern.entry(rulebook, turn)) },
            SeatStep::Delete(pattern) => {
                self.game.cover(role)?;
                let entry = self.game.feed(seat, role).into_iter().rfind(|entry| pattern.matches(entry));
                Command::Forge { role, forgery: Forgery::Delete(entry.ok_or(Refusal::NoSuchEntry)?) }
            }
            SeatStep::Forge(forgery) => Command::Forge { role, forgery: forgery.clone() },
            SeatStep::Plain(command) => command.clone(),
        };
        Ok(Input::Resident(seat, command))
    }

    fn roles_of(&self, seat: Seat) -> Vec<RoleId> {
        let roles = self.game.rulebook().covers().map(|card| card.id);
        roles.filter(|&role| self.game.state().options().covers || role == self.own_role(seat)).collect()
    }

    /// The state after the last step, as `alibi scenario --json` prints it.
    pub fn json(&self) -> Json {
        let (game, state, names) = (&self.game, self.game.state(), &self.scenario.names);
        let feed = |seat: Seat, role: RoleId| -> Json {
            let view = game.view_under(seat, role);
            let team = view.hand.and_then(|hand| hand.team);
            let team = team.map(|members| json!({"kind": "team", "day": 1, "members": names.print_seats(members)}));
            team.into_iter().chain(view.feed.iter().map(|entry| names.print(entry))).collect()
        };
        let feeds = |seat| self.roles_of(seat).into_iter().map(|role| (role.to_string(), feed(seat, role))).collect();
        let by_name = |of: &dyn Fn(Seat) -> Json| -> Map<_, _> {
            state.seats().map(|seat| (names.name(seat).to_owned(), of(seat))).collect()
        };
        json!({
            "phase": game.clock().phase,
            "winner": game.winner(),
            "winners": names.print_seats(state.outcome().winners().iter().copied()),
            "alive": names.print_seats(state.seats().filter(|&seat| state.resident(seat).alive)),
            "roles": by_name(&|seat| json!(state.role(seat).id)),
            "refused": self.refused.iter().map(|&(step, _)| step).collect::<Json>(),
            "feeds": by_name(&feeds),
        })
    }

    /// The same for people to read, in the words of a pack.
    pub fn narration(&self, words: &StringTable) -> String {
        let (game, state, names) = (&self.game, self.game.state(), &self.scenario.names);
        let custom = game.rulebook().custom_roles();
        let translator = Translator { names: &names.residents, custom: &custom, ..Translator::plain(words) };
        let mut lines = Vec::new();
        let mut told = |entry: &Entry, to: &str| {
            let half = if state.config().half(entry.turn) == Half::Day { "Day" } else { "Night" };
            lines.push((feed_order(entry), format!("{half} {}{to}: {}", entry.turn.number(), translator.entry(entry))));
        };
        state.news().iter().for_each(|entry| told(entry, ""));
        for (seat, role) in state.seats().flat_map(|seat| self.roles_of(seat).into_iter().map(move |role| (seat, role)))
        {
            let own = |entry: &_| ResultKind::of(entry).audience == Audience::Role || !state.news().contains(entry);
            for entry in game.feed(seat, role).into_iter().filter(own) {
                told(&entry, &format!(", {} as {role}", names.name(seat)));
            }
        }
        lines.sort_by_key(|&(order, _)| order);

        let mut text: String = lines.into_iter().map(|(_, line)| line + "\n").collect();
        for &(step, refusal) in &self.refused {
            _ = writeln!(text, "Step {step} was refused: {}", translator.say(&refusal.into()));
        }
        let fate = |seat| {
            let dead = if state.resident(seat).alive { "" } else { ", dead" };
            format!("{} ({}{dead})", names.name(seat), state.role(seat).id)
        };
        let phase = match game.clock().phase {
            Phase::Day => "It is day",
            Phase::Night => "It is night",
            Phase::Window => "The window is open",
            Phase::Aim => "The dying may aim",
            Phase::Over => "The game is over",
        };
        text + &format!("{phase}: {}\n", state.seats().map(fate).collect::<Vec<_>>().join(", "))
    }
}
