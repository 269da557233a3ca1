//! Giving a word on an open page.

use super::guide;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::subscribers::SubscriberId;
use crate::games::views::GivenWord;

/// Opens what lies behind a word for one page, or closes it. `word` is an error if it has been refused already.
pub(crate) fn give_word(city: &mut LoadedCity, page: SubscriberId, word: Option<Outcome<String>>) -> Outcome<()> {
    let seat = city.seat_on_page(page).filter(|_| city.has_covers());
    let given = seat.zip(word).and_then(|(seat, word)| {
        let digest = word.and_then(|word| city.try_word(seat, Some(&word))).transpose()?;
        Some(GivenWord { seat, digest: digest.map_err(|problem| problem.message) })
    });
    if let Some(GivenWord { seat, digest: Ok(digest) }) = &given {
        guide::follow_opened_word(city, *seat, digest)?;
    }
    city.set_word(page, given);
    Ok(())
}
