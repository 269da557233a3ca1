//! Playing a scenario.

use std::fmt::Write;

use alibi_covers::{Game, Input};
use alibi_engine::{
    millis,
    results::{Audience, ResultKind, feed_order},
};
use alibi_i18n::{StringTable, Translator};
use alibi_protocol::{Choice, Command, Entry, Forgery, Half, Message, Millis, Phase, Refusal, RoleId, Seat, Votes};
use serde_json::{Map, Value as Json, json};

use super::{
    cast::Complaint,
    file::Scenario,
    step::{Move, Step},
};

/// One scenario, played with one seed.
pub struct Run<'a> {
    scenario: &'a Scenario,
    game: Game,
    now: Millis,
    /// Steps are counted from 1.
    refused: Vec<(usize, Refusal)>,
    /// The expectations that did not hold, each as `line: step N: what was found`.
    pub failures: Vec<String>,
    /// The steps that were refused though the file does not say that they would be.
    pub unexpected_refusals: Vec<usize>,
}

impl Scenario {
    pub fn run(&self, seed: u64) -> Run<'_> {
        let mut game = Game::seated(self.config.clone(), self.seats.clone(), seed.into(), 0);
        game.watch_every_role();
        if let Some(immune) = &self.immune {
            game.script(|state| state.immune.clone_from(immune));
        }
        let mut run =
            Run { scenario: self, game, now: 0, refused: vec![], failures: vec![], unexpected_refusals: vec![] };
        for (index, (line, step)) in self.steps.iter().enumerate() {
            if let Err(complaint) = run.take(index + 1, step) {
                run.failures.push(format!("{line}: step {}: {complaint}", index + 1));
            }
        }
        if let (Err(complaint), Some((line, _))) = (run.all_lots_fell(), self.steps.last()) {
            run.failures.push(format!("{line}: at the end: {complaint}"));
        }
        run
    }
}

impl Run<'_> {
    fn take(&mut self, number: usize, step: &Step) -> Result<(), Complaint> {
        let cast = &self.scenario.cast;
        match step {
            Step::Until(phase) => {
                while !self.game.is_over() {
                    self.game.script(|state| state.end_phase(self.now));
                    if self.game.clock().phase == *phase {
                        break;
                    }
                }
            }
            Step::Stop => _ = self.game.apply(&Input::Stop, self.now),
            Step::Wait(seconds) => {
                self.now += millis(*seconds);
                self.game.script(|state| state.burn(self.now, self.now));
            }
            Step::Expect(expectation) => expectation.check(&self.game, cast)?,
            &Step::Look { seat, role, ref showing } => {
                let role = role.unwrap_or(self.game.state().role(seat).id);
                if !self.roles_of(seat).contains(&role) {
                    return Err(format!("{} cannot be shown as {role}", cast.name(seat)));
                }
                showing.check(&self.game, seat, role, cast)?;
            }
            Step::Lots(lots) => {
                let earlier = self.all_lots_fell();
                self.game.script(|state| state.fixed_lots.clone_from(lots));
                earlier?;
            }
            Step::Move { seats, role, what, refused } => {
                for &seat in seats {
                    self.make(number, seat, role.unwrap_or(self.game.state().role(seat).id), what, refused.as_deref())?;
                }
            }
        }
        Ok(())
    }

    fn all_lots_fell(&self) -> Result<(), Complaint> {
        let left = self.game.state().fixed_lots.first().map(|&seat| self.scenario.cast.name(seat));
        left.map_or(Ok(()), |name| Err(format!("no draw could pick {name}, whose lot was fixed")))
    }

    /// `expected` is the refusal that the file states.
    fn make(
        &mut self,
        number: usize,
        seat: Seat,
        role: RoleId,
        what: &Move,
        expected: Option<&str>,
    ) -> Result<(), Complaint> {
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
    fn apply(&mut self, seat: Seat, role: RoleId, what: &Move) -> Result<(), Refusal> {
        if let Move::Close(_) = what {
            self.game.apply(&Input::Resident(seat, Command::OpenEnvelope), self.now)?;
        }
        self.game.apply(&self.input(seat, role, what)?, self.now).map(drop)
    }

    fn input(&self, seat: Seat, role: RoleId, what: &Move) -> Result<Input, Refusal> {
        let (turn, rulebook, state) = (self.game.clock().turn, self.game.rulebook(), self.game.state());
        let catalogue = state.catalogue();
        let command = match what {
            Move::Removed => return Ok(Input::Remove(seat)),
            &Move::Act { ability, ref targets, sealed } => {
                let adds =
                    ability == catalogue.vote().id && catalogue.find(role).is_some_and(|it| it.votes == Votes::Many);
                let earlier = state.pending(seat, role, catalogue.vote()).filter(|_| adds);
                let choice = Choice::Targets([earlier.map_or(&[][..], |it| it.choice.targets()), targets].concat());
                match sealed {
                    true => Command::ActSealed { turn, role, ability, choice },
                    false => Command::Act { turn, role, ability, choice },
                }
            }
            &Move::ActWithWord { ability, ref targets, ref word } => Command::ActWithWord {
                turn,
                word: word.clone(),
                ability,
                choice: Some(Choice::Targets(targets.clone())),
            },
            Move::Close(word) => Command::CloseEnvelope { play: false, word: Some(word.clone()) },
            Move::Abstain => {
                let ability = if state.half() == Half::Day { Some(catalogue.vote()) } else { catalogue.kill() };
                Command::Act { turn, role, ability: ability.ok_or(Refusal::NoSuchAbility)?.id, choice: Choice::Abstain }
            }
            &Move::Cancel(ability) => Command::Cancel { turn, role, ability },
            Move::Ready => Command::Ready { turn, ready: true },
            Move::Add(sketch) => Command::Forge { role, forgery: Forgery::Add(sketch.entry(rulebook, turn)) },
            Move::Delete(sketch) => {
                self.game.cover(role)?;
                let entry = self.game.feed(seat, role).into_iter().rfind(|entry| sketch.matches(entry));
                Command::Forge { role, forgery: Forgery::Delete(entry.ok_or(Refusal::NoSuchEntry)?) }
            }
            Move::Forge(forgery) => Command::Forge { role, forgery: forgery.clone() },
            Move::Plain(command) => command.clone(),
        };
        Ok(Input::Resident(seat, command))
    }

    fn roles_of(&self, seat: Seat) -> Vec<RoleId> {
        let roles = self.game.catalogue().roles().iter().map(|role| role.id);
        roles.filter(|&role| self.game.state().options().covers || role == self.game.state().role(seat).id).collect()
    }

    /// The state after the last step, as `alibi scenario --json` prints it.
    pub fn json(&self) -> Json {
        let (game, state, cast) = (&self.game, self.game.state(), &self.scenario.cast);
        let feed = |seat: Seat, role: RoleId| -> Json {
            let view = game.view_under(seat, role);
            let team = view.hand.and_then(|hand| hand.team);
            let team = team.map(|members| json!({"kind": "team", "day": 1, "members": cast.names(members)}));
            team.into_iter().chain(view.feed.iter().map(|entry| cast.print(entry))).collect()
        };
        let feeds = |seat| self.roles_of(seat).into_iter().map(|role| (role.to_string(), feed(seat, role))).collect();
        let by_name = |of: &dyn Fn(Seat) -> Json| -> Map<_, _> {
            state.seats().map(|seat| (cast.name(seat).to_owned(), of(seat))).collect()
        };
        json!({
            "phase": game.clock().phase,
            "winner": game.winner(),
            "winners": cast.names(state.outcome().winners().iter().copied()),
            "alive": cast.names(state.seats().filter(|&seat| state.resident(seat).alive)),
            "roles": by_name(&|seat| json!(state.role(seat).id)),
            "refused": self.refused.iter().map(|&(step, _)| step).collect::<Json>(),
            "feeds": by_name(&feeds),
        })
    }

    /// The same for people to read, in the words of a pack.
    pub fn narration(&self, words: &StringTable) -> String {
        let (game, state, cast) = (&self.game, self.game.state(), &self.scenario.cast);
        let translator = Translator { interface: words, narration: words, names: &cast.0 };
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
                told(&entry, &format!(", {} as {role}", cast.name(seat)));
            }
        }
        lines.sort_by_key(|&(order, _)| order);

        let mut story: String = lines.into_iter().map(|(_, line)| line + "\n").collect();
        for &(step, refusal) in &self.refused {
            _ = writeln!(story, "Step {step} was refused: {}", translator.say(&refusal.into()));
        }
        let fate = |seat| {
            let dead = if state.resident(seat).alive { "" } else { ", dead" };
            format!("{} ({}{dead})", cast.name(seat), state.role(seat).id)
        };
        let phase = match game.clock().phase {
            Phase::Day => "It is day",
            Phase::Night => "It is night",
            Phase::Window => "The window is open",
            Phase::Over => "The game is over",
        };
        story + &format!("{phase}: {}\n", state.seats().map(fate).collect::<Vec<_>>().join(", "))
    }
}
