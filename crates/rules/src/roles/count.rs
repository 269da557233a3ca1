//! The Teller's tally of the day's votes.

use alibi_view::{Choice, Entry, FieldId, Message, Moment, Seat, Trigger, Value};
use icondata_lu::LuTally5;

use super::vote::{LYNCH, VICTIM};
use crate::{
    ability::{Ability, Act, Stage, Target, Trait, uses},
    chronicle::{Chronicle, When},
    count::Count,
    covers::{Pretender, election},
    game::Resolution,
    kind::{Audience, Field, Kind},
    news::names_the_dead,
};

const VOTES: FieldId = FieldId::new("votes");

pub(crate) static COUNT: Ability = Ability {
    traits: &[Trait::AutomaticWhenUnlimited, Trait::AlwaysRetold],
    params: &[uses(None)],
    results: &[&TALLY],
    stage: Stage::Answer,
    resolve,
    make_up: Some(make_up),
    ..Ability::new("count", LuTally5, Trigger::Dusk, Target::Nobody)
};

static TALLY: Kind =
    Kind { objection, ..Kind::new("tally", LuTally5, Audience::Role, Moment::Dusk, &[Field::counts(VOTES)]) };

fn resolve(dusk: &mut Resolution<'_>, acts: &[Act]) {
    for act in acts {
        dusk.game.tell(act, TALLY.entry(dusk.turn, [Value::Counts(dusk.ballots.by_seat())]));
    }
}

fn make_up(pretender: &mut Pretender<'_>, _: &Choice) -> Option<Entry> {
    let lynched = pretender.chronicle.find(&LYNCH, pretender.turn)?.seat(VICTIM);
    Some(TALLY.entry(pretender.turn, [Value::Counts(election::imagine(pretender, lynched).by_seat())]))
}

/// With no lynch any tally will do, since abstentions are not in it and may have led.
fn objection(entry: &Entry, chronicle: &Chronicle, owner: Seat) -> Option<Message> {
    let count = Count { votes: entry.counts(VOTES).iter().copied().collect(), abstentions: 0 };
    let voters = chronicle.living_before(When::of(entry)).len();
    let votes = count.votes.values().map(|&votes| usize::from(votes));
    let needed = if chronicle.many_votes { votes.max() } else { Some(votes.sum()) };
    let lynched = chronicle.find(&LYNCH, entry.turn).and_then(|lynch| lynch.seat(VICTIM));
    if let Some(lynched) = lynched.filter(|lynched| !count.condemned(chronicle.ties).contains(lynched)) {
        Some(Message::new("hint.tally_disagrees").with("target", lynched))
    } else if needed.unwrap_or(0) > voters {
        Some(Message::new("hint.too_many_votes").with("most", voters))
    } else {
        names_the_dead(entry, chronicle, owner)
    }
}
