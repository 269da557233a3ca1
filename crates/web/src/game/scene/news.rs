//! Stages public results. It knows no kind of result, and goes by the types of their fields.

use alibi_protocol::{Entry, GameView, Message, Moment, Seat, Value, whats_new};

use super::beat::{Beat, Part, Picture, Revealed};

pub const WAS: &str = "ui.show.was";

/// In the order of the result's shape, in which a role follows the seat that it belongs to.
fn values<'a>(game: &'a GameView, entry: &'a Entry) -> impl Iterator<Item = &'a Value> {
    let fields = game.rulebook.shape(entry.kind).into_iter().flat_map(|shape| &shape.fields);
    fields.filter_map(|field| entry.fields.get(&field.name))
}

/// Those whom a result is about.
fn subjects(game: &GameView, entry: &Entry) -> Vec<Seat> {
    let named = values(game, entry).filter(|value| matches!(value, Value::Seat(_) | Value::Seats(_)));
    named.last().map(Value::seats).unwrap_or_default()
}

fn card(game: &GameView, entry: &Entry) -> Option<(Seat, Revealed)> {
    let revealed = values(game, entry).filter_map(|value| match *value {
        Value::Role(role) => role.map(Revealed::Role),
        Value::Team(team) => team.map(Revealed::Side),
        _ => None,
    });
    Some((*subjects(game, entry).first()?, revealed.last()?))
}

fn is_dead(game: &GameView, seat: Seat) -> bool {
    game.alive.get(seat.index()) == Some(&false)
}

fn moment(game: &GameView, entry: &Entry) -> Option<Moment> {
    game.rulebook.shape(entry.kind).map(|shape| shape.moment)
}

/// It names a side and nobody else.
fn is_victory(game: &GameView, entry: &Entry) -> bool {
    game.ending.is_some() && entry.fields.len() == 1 && matches!(entry.fields.values().next(), Some(Value::Team(_)))
}

pub fn prose(entry: &Entry) -> Message {
    Message::new("notice.news").with("news", entry.clone())
}

/// A result in a few words.
pub fn headline(game: &GameView, entry: &Entry) -> Message {
    let seats = subjects(game, entry);
    let died = !seats.is_empty() && seats.iter().all(|&seat| is_dead(game, seat));
    match card(game, entry) {
        Some((seat, Revealed::Role(role))) => {
            Message::new(if died { WAS } else { "ui.show.is" }).with("name", seat).with("role", role)
        }
        Some((seat, Revealed::Side(side))) => Message::new(&format!("ui.show.side.{side}")).with("name", seat),
        // Between a dawn and a dusk, somebody may also just have left.
        None if died && moment(game, entry) != Some(Moment::Meanwhile) => {
            Message::new("ui.show.dead").with("names", &seats[..]).with("count", seats.len())
        }
        None => prose(entry),
    }
}

/// By seat: the last that the city was told of each resident.
pub fn revealed(game: &GameView) -> Vec<Option<Revealed>> {
    let mut known = vec![None; game.alive.len()];
    for entry in game.feed.iter().filter(|entry| game.rulebook.is_public(entry)) {
        let listed = entry.fields.keys().flat_map(|&field| entry.roles(field));
        for (seat, revealed) in listed.map(|&(seat, role)| (seat, Revealed::Role(role))).chain(card(game, entry)) {
            if let Some(known) = known.get_mut(seat.index()) {
                *known = Some(revealed);
            }
        }
    }
    known
}

/// The public results that are new in `after` and that `wanted` lets through. A card gets three beats: the name, a pause
/// and the card. A victory comes last.
pub fn staged(before: &GameView, after: &GameView, wanted: &dyn Fn(&Entry) -> bool) -> Vec<Beat> {
    let (mut beats, mut victory) = (Vec::new(), None);
    let beat = |picture, headline, line| Beat { part: Part::News, picture, headline: Some(headline), line };
    let results = whats_new(before, after).results;
    for entry in results.into_iter().filter(|entry| after.rulebook.is_public(entry) && wanted(entry)) {
        let (title, told) = (headline(after, entry), vec![prose(entry)]);
        if let Some(ending) = after.ending.as_ref().filter(|_| is_victory(after, entry)) {
            let picture = Picture::Winners(ending.winner, ending.winners.clone());
            victory = Some(Beat { part: Part::Finale, picture, headline: None, line: told });
        } else if let Some((seat, revealed)) = card(after, entry) {
            let call = match moment(after, entry) {
                Some(Moment::Dawn) => "ui.show.call.body",
                Some(Moment::Dusk) if beats.is_empty() && before.clock.turn < entry.turn => "ui.show.call.verdict",
                _ => "ui.show.call.anybody",
            };
            let name = Message::new("ui.show.name").with("name", seat);
            beats.push(beat(Picture::Suspense(seat), name.clone(), vec![Message::new(call).with("name", seat)]));
            beats.push(beat(Picture::Suspense(seat), name, Vec::new()));
            beats.push(beat(Picture::Card(seat, revealed), title, told));
        } else {
            beats.push(beat(Picture::Faces(subjects(after, entry)), title, told));
        }
    }
    beats.extend(victory);
    beats
}
