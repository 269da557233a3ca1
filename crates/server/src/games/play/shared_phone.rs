//! Opening a seat of a shared phone by its word, and replacing a word that was forgotten.

use alibi_protocol::{Message, Problem, Refusal, Seat};
use alibi_store::Person;

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::seat_keys;
use crate::games::state::{Event, PhoneWord, SharingEvent};

/// Returns the seat's key. With `first` the word is being chosen, and the seat must have none yet.
pub(crate) fn open_seat(city: &mut LoadedCity, owner: &Person, seat: Seat, word: &str, first: bool) -> Outcome<String> {
    let digest = digest_for(city, owner, seat, word)?;
    match city.sharing.words.get(&seat).cloned() {
        None => set_word(city, seat, digest, None)?,
        Some(_) if first => return refuse("problem.sharing.has_word"),
        Some(own) => {
            city.count_guess(seat, &digest)?;
            if own.digest != digest {
                return Err(Problem::at(
                    "word",
                    Message::new("problem.sharing.wrong_word").with("name", city.name(seat)),
                ));
            }
            // They have remembered it, or somebody else asked in their name.
            if own.asked.is_some() {
                set_word(city, seat, digest, None)?;
            }
        }
    }
    seat_keys::issue(city, &city.env().links, seat).ok_or_else(|| Refusal::GameOver.into())
}

pub(crate) fn ask_for_new_word(city: &mut LoadedCity, owner: &Person, seat: Seat, word: &str) -> Outcome<()> {
    let asked = digest_for(city, owner, seat, word)?;
    let own = city.sharing.words.get(&seat).ok_or(Refusal::NeedsWord)?.digest.clone();
    city.rate_limit(&city.env().limits.joins_and_leaves, &owner.id)?;
    set_word(city, seat, own, Some(asked))?;
    city.narrate(Message::new("notice.sharing.word_asked").with("name", seat));
    Ok(())
}

pub(crate) fn confirm_word(city: &mut LoadedCity, witness: &Person, seat: Seat, confirm: bool) -> Outcome<()> {
    if !city.is_member(&witness.id) {
        return refuse("problem.not_a_resident");
    }
    let word = city.sharing.words.get(&seat).filter(|_| city.running().is_some()).cloned();
    let Some(PhoneWord { digest, asked: Some(asked) }) = word else { return refuse("problem.sharing.nothing_asked") };
    if !city.may_confirm_word(&witness.id, seat) {
        return refuse("problem.sharing.other_phone");
    }
    set_word(city, seat, if confirm { asked } else { digest }, None)?;
    let key = if confirm { "notice.sharing.word_confirmed" } else { "notice.sharing.word_refused" };
    city.narrate(Message::new(key).with("name", seat).with("witness", city.member_name(&witness.id)));
    Ok(())
}

/// The digest of a word for a seat, which must be on the shared phone of `owner` in a running game.
fn digest_for(city: &LoadedCity, owner: &Person, seat: Seat, word: &str) -> Outcome<String> {
    if !city.shares_phone(&owner.id) || city.seats_on(&owner.id).all(|(other, _)| other != seat) {
        return refuse("problem.sharing.not_on_your_phone");
    }
    if city.game()?.is_over() {
        return Err(Refusal::GameOver.into());
    }
    Ok(city.digest_word(seat, Some(word))?.ok_or(Refusal::NeedsWord)?)
}

fn set_word(city: &mut LoadedCity, seat: Seat, digest: String, asked: Option<String>) -> Outcome<()> {
    city.record(Event::Sharing(SharingEvent::Word(seat, PhoneWord { digest, asked })))
}
