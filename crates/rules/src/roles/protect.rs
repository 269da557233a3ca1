//! The Doctor's protection: it stops the night's attacks, and nothing else.

use alibi_view::{Choice, Entry, FieldId, Message, Moment, Seat, Team, Trigger, Value};
use icondata_lu::LuShieldPlus;
use rand::RngExt;

use crate::{
    ability::{Ability, Act, Stage, Target, uses},
    chronicle::{Chronicle, Fact, Identity},
    covers::Pretender,
    game::Resolution,
    instinct::Lean,
    kind::{Audience, Field, Kind, TARGET, VICTIMS},
    news::{NIGHT, names_the_dead},
};

pub(crate) const SAVED: FieldId = FieldId::new("saved");

pub(crate) static PROTECT: Ability = Ability {
    params: &[uses(None)],
    results: &[&PROTECTION],
    lean: Lean::Caring,
    stage: Stage::Protect,
    resolve,
    make_up: Some(make_up),
    ..Ability::new("protect", LuShieldPlus, Trigger::Dawn, Target::LivingOther)
};

static PROTECTION: Kind = Kind {
    facts: |entry, _| {
        let saved = entry.seat(TARGET).filter(|_| entry.flag(SAVED));
        saved.map(|target| Fact::Is(target, Identity::Team(Team::Town))).into_iter().collect()
    },
    objection,
    ..Kind::new("protection", LuShieldPlus, Audience::Role, Moment::Dawn, &[Field::seat(TARGET), Field::flag(SAVED)])
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    for (act, target) in Act::aimed(acts) {
        let saved = dawn.attacked.contains(&target);
        dawn.game.tell(act, PROTECTION.entry(dawn.turn, [Value::Seat(Some(target)), Value::Flag(saved)]));
    }
    dawn.attacked.retain(|&attacked| Act::aimed(acts).all(|(_, target)| target != attacked));
}

fn make_up(pretender: &mut Pretender<'_>, choice: &Choice) -> Option<Entry> {
    let victims = pretender.chronicle.victims(pretender.turn);
    let mut target = choice.target()?;
    if victims.contains(&target) {
        let mut others = pretender.living();
        others.retain(|seat| *seat != pretender.seat && !victims.contains(seat));
        target = pretender.pick(&others)?;
    }
    let odds = odds_of_a_save(pretender);
    let saved = victims.is_empty() && pretender.team_of(target) == Team::Town && pretender.dice.random_bool(odds);
    Some(PROTECTION.entry(pretender.turn, [Value::Seat(Some(target)), Value::Flag(saved)]))
}

/// How likely a quiet night is to be this Doctor's work rather than the mafia's failure to agree.
fn odds_of_a_save(pretender: &Pretender<'_>) -> f64 {
    let nights = pretender.chronicle.all(&NIGHT).filter(|night| night.turn < pretender.turn);
    let (all, bloody) = nights.fold((0.0, 0.0), |(all, bloody), night| {
        (all + 1.0, bloody + f64::from(u8::from(!night.seats(VICTIMS).is_empty())))
    });
    // Before there is any record, the mafia are taken to agree on six nights in seven.
    let attack = (bloody + 6.0) / (all + 7.0);
    let town = pretender.living().into_iter().filter(|&seat| pretender.team_of(seat) == Team::Town).count();
    let save = attack / town.max(1) as f64;
    save / (save + 1.0 - attack)
}

fn objection(entry: &Entry, chronicle: &Chronicle, owner: Seat) -> Option<Message> {
    let (target, victims) = (entry.seat(TARGET)?, chronicle.victims(entry.turn));
    if target == owner {
        Some(Message::new("hint.not_yourself"))
    } else if victims.contains(&target) {
        Some(Message::new("hint.protected_victim").with("target", target))
    } else if entry.flag(SAVED) && !victims.is_empty() {
        Some(Message::new("hint.save_on_a_deadly_night"))
    } else {
        names_the_dead(entry, chronicle, owner)
    }
}
