//! Playing a scenario.

use std::fmt::Write;

use alibi_lang::{Table, Voice};
use alibi_view::{Choice, Command, Entry, Forgery, Half, Message, Millis, Phase, Refusal, RoleId, Seat};
use serde_json::{Map, Value as Json, json};

use super::{
    Complaint, Scenario,
    step::{Move, Step},
};
use crate::{
    Game, Input,
    ability::Target,
    charter::millis,
    kind::{Audience, Kind, place},
    role::Role,
    roles::{kill::KILL, vote::VOTE},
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
    pub surprises: Vec<usize>,
}

impl Scenario {
    pub fn run(&self, seed: u64) -> Run<'_> {
        let mut game = Game::seat(self.charter.clone(), self.seats.clone(), seed.into(), 0);
        if let Some(immune) = &self.immune {
            game.immune.clone_from(immune);
        }
        let mut run = Run { scenario: self, game, now: 0, refused: vec![], failures: vec![], surprises: vec![] };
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
                    self.game.end_phase(self.now);
                    if self.game.clock().phase == *phase {
                        break;
                    }
                }
            }
            Step::Stop => _ = self.game.apply(&Input::Stop, self.now),
            Step::Wait(seconds) => {
                self.now += millis(*seconds);
                self.game.burn(self.now, self.now);
            }
            Step::Expect(expectation) => expectation.check(&self.game, cast)?,
            &Step::Look { seat, role, ref sight } => {
                let role = role.unwrap_or(self.game.role(seat).id);
                if !self.roles_of(seat).contains(&role) {
                    return Err(format!("{} cannot be shown as {role}", cast.name(seat)));
                }
                sight.check(&self.game.view_under(Some((seat, role))), cast)?;
            }
            Step::Lots(lots) => {
                let earlier = self.all_lots_fell();
                self.game.fixed_lots.clone_from(lots);
                earlier?;
            }
            Step::Move { seats, role, what, refused } => {
                for &seat in seats {
                    self.make(number, seat, role.unwrap_or(self.game.role(seat).id), what, refused.as_deref())?;
                }
            }
        }
        Ok(())
    }

    fn all_lots_fell(&self) -> Result<(), Complaint> {
        let left = self.game.fixed_lots.first().map(|&seat| self.scenario.cast.name(seat));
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
        let refusal = self.input(seat, role, what).and_then(|input| self.game.apply(&input, self.now)).err();
        if self.refused.last().is_none_or(|&(step, _)| step != number) {
            self.refused.extend(refusal.map(|refusal| (number, refusal)));
        }
        let reason = refusal.map(|refusal| Message::from(refusal).key.replace("refusal.", ""));
        match (expected, reason.as_deref()) {
            (None | Some("false"), None) | (Some("true"), Some(_)) => {}
            (None, Some(_)) => self.surprises.push(number),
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

    fn input(&self, seat: Seat, role: RoleId, what: &Move) -> Result<Input, Refusal> {
        let (turn, rulebook) = (self.game.clock().turn, &self.game.charter.rulebook);
        let command = match what {
            Move::Removed => return Ok(Input::Remove(seat)),
            &Move::Act(ability, ref targets) => {
                let mut targets = targets.clone();
                if Role::of(role).ability(ability).is_some_and(|ability| ability.target == Target::ManyLiving) {
                    let earlier = self.game.resident(seat).pending(role, ability);
                    targets.extend(earlier.map(|action| action.choice.targets()).unwrap_or_default());
                }
                Command::Act { turn, role, ability, choice: Choice::Targets(targets) }
            }
            Move::Abstain => {
                let ability = if self.game.charter.half(turn) == Half::Day { VOTE.id } else { KILL.id };
                Command::Act { turn, role, ability, choice: Choice::Abstain }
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
        let roles = self.game.charter.roles().map(|role| role.id);
        roles.filter(|&role| self.game.options().covers || role == self.game.role(seat).id).collect()
    }

    /// The state after the last step, as `alibi scenario --json` prints it.
    pub fn json(&self) -> Json {
        let (game, cast) = (&self.game, &self.scenario.cast);
        let feed = |seat: Seat, role: RoleId| -> Json {
            let view = game.view_under(Some((seat, role)));
            let team = view.hand.and_then(|hand| hand.team);
            let team = team.map(|members| json!({"kind": "team", "day": 1, "members": cast.names(members)}));
            team.into_iter().chain(view.feed.iter().map(|entry| cast.print(entry))).collect()
        };
        let feeds = |seat| self.roles_of(seat).into_iter().map(|role| (role.to_string(), feed(seat, role))).collect();
        let by_name = |of: &dyn Fn(Seat) -> Json| -> Map<_, _> {
            game.seats().map(|seat| (cast.name(seat).to_owned(), of(seat))).collect()
        };
        json!({
            "phase": game.clock().phase,
            "winner": game.winner(),
            "alive": cast.names(game.seats().filter(|&seat| game.resident(seat).alive)),
            "roles": by_name(&|seat| json!(game.role(seat).id)),
            "refused": self.refused.iter().map(|&(step, _)| step).collect::<Json>(),
            "feeds": by_name(&feeds),
        })
    }

    /// The same for people to read, in the words of a pack.
    pub fn story(&self, words: &Table) -> String {
        let (game, cast) = (&self.game, &self.scenario.cast);
        let voice = Voice { interface: words, narration: words, names: &cast.0 };
        let mut lines = Vec::new();
        let mut told = |entry: &Entry, to: &str| {
            let half = if game.charter.half(entry.turn) == Half::Day { "Day" } else { "Night" };
            lines.push((place(entry), format!("{half} {}{to}: {}", entry.turn.number(), voice.entry(entry))));
        };
        game.news.iter().for_each(|entry| told(entry, ""));
        for (seat, role) in game.seats().flat_map(|seat| self.roles_of(seat).into_iter().map(move |role| (seat, role)))
        {
            let own = |entry: &_| Kind::of(entry).audience == Audience::Role || !game.news.contains(entry);
            for entry in game.feed(seat, role).into_iter().filter(own) {
                told(&entry, &format!(", {} as {role}", cast.name(seat)));
            }
        }
        lines.sort_by_key(|&(place, _)| place);

        let mut story: String = lines.into_iter().map(|(_, line)| line + "\n").collect();
        for &(step, refusal) in &self.refused {
            _ = writeln!(story, "Step {step} was refused: {}", voice.say(&refusal.into()));
        }
        let fate = |seat| {
            let dead = if game.resident(seat).alive { "" } else { ", dead" };
            format!("{} ({}{dead})", cast.name(seat), game.role(seat).id)
        };
        let phase = match game.clock().phase {
            Phase::Day => "It is day",
            Phase::Night => "It is night",
            Phase::Window => "The window is open",
            Phase::Over => "The game is over",
        };
        story + &format!("{phase}: {}\n", game.seats().map(fate).collect::<Vec<_>>().join(", "))
    }
}
