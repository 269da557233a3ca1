//! Pairing a TV with a city. The TV shows a code, and the host enters it.

use alibi_protocol::limits::TV_CODE_CHARS;
use alibi_protocol::{CityId, HOUR, MINUTE, Message, Problem, ProblemKind, TvStatus};
use alibi_store::{Person, Write, tokens};

use super::games::Games;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::{Event, SharingEvent};
use crate::input::codes;
use crate::limits::{TV_CODE_MINUTES, TV_EVENING_HOURS, TVS};

impl Games {
    /// The city that the caller's browser is paired with, or else its code. A browser that is new to this also gets a
    /// token for its cookie.
    pub async fn tv_status(&self, caller: &Caller) -> Outcome<(TvStatus, Option<String>)> {
        let now = self.time.now();
        if let Some(tv) = &caller.tv {
            let status = match self.store.tv(tv, now).await? {
                Some(TvStatus::Paired(first)) => self.present_city(tv, first).await?.map(TvStatus::Paired),
                other => other,
            };
            if let Some(status) = status {
                return Ok((status, None));
            }
        }
        self.limits.codes.admit(&caller.network)?;
        // A new token each time, so that a pairing begins with no right left over from another.
        let (token, code, mut write) = (tokens::token(), codes::draw_for_tv(), Write::default());
        write.give_tv_code(&tokens::digest(&token), &code, now, now + TV_CODE_MINUTES * MINUTE);
        self.store.commit(write).await?;
        Ok((TvStatus::Waiting { code }, Some(token)))
    }

    /// Follows the evening's games to the last, if the TV is still paired with it and it is not over.
    async fn present_city(&self, tv: &str, mut id: CityId) -> Outcome<Option<CityId>> {
        loop {
            let tv = tv.to_owned();
            let look =
                move |city: &mut LoadedCity| Ok((city.next.clone(), city.is_paired(Some(&tv)) && !city.is_over()));
            match self.cities.run(&id, look).await {
                Ok((Some(next), _)) => id = next,
                Ok((None, is_shown)) => return Ok(is_shown.then_some(id)),
                Err(problem) if matches!(problem.kind, ProblemKind::NoSuchCity | ProblemKind::CityDamaged) => {
                    return Ok(None);
                }
                Err(problem) => return Err(problem),
            }
        }
    }

    /// The cities with which the caller could pair a TV, and their names.
    pub async fn cities_for_tv(&self, caller: &Caller) -> Outcome<Vec<(CityId, String)>> {
        match caller.person() {
            Some(host) => Ok(self.store.hosted_cities(&host.id).await?),
            None => Ok(Vec::new()),
        }
    }

    pub async fn pair_tv(&self, caller: &Caller, id: &CityId, typed: &str) -> Outcome<()> {
        self.cities.run_as(caller, id, |city, host| city.check_host(host)).await?;
        let code = codes::read(typed);
        if code.chars().count() != TV_CODE_CHARS {
            return Err(Problem::at("code", Message::new("problem.tv.code_length").with("count", TV_CODE_CHARS)));
        }
        self.limits.tv_guesses.admit(&caller.signed_in()?.id)?;
        self.limits.codes.admit(&caller.network)?;
        let Some(tv) = self.store.tv_with_code(&code, self.time.now()).await? else {
            return Err(Problem::at("code", Message::new("problem.tv.no_such_code")));
        };
        self.cities.run_as(caller, id, move |city, host| pair(city, host, tv)).await
    }

    pub async fn unpair_tvs(&self, caller: &Caller, id: &CityId) -> Outcome<()> {
        let unpair = |city: &mut LoadedCity, host: &Person| {
            city.check_host(host)?;
            if city.sharing.tvs.is_empty() { Ok(()) } else { city.record(Event::Sharing(SharingEvent::TvsUnpaired)) }
        };
        self.cities.run_as(caller, id, unpair).await
    }

    /// The address that a TV's QR code leads the host to. It does not say whether any TV shows that code.
    pub fn tv_link(&self, code: &str) -> Option<String> {
        let is_code = code.len() == TV_CODE_CHARS && code.bytes().all(|letter| letter.is_ascii_uppercase());
        is_code.then(|| self.cities.env().links.to(&format!("/tv/{code}")))
    }
}

fn pair(city: &mut LoadedCity, host: &Person, tv: String) -> Outcome<()> {
    city.check_host(host)?;
    if city.sharing.tvs.len() >= TVS {
        return Err(Message::new("problem.tv.too_many").with("most", TVS).into());
    }
    let expires = city.now() + TV_EVENING_HOURS * HOUR;
    city.stage(|write, id| write.pair_tv(&tv, id, expires));
    city.record(Event::Sharing(SharingEvent::TvPaired(tv)))?;
    city.narrate(Message::new("notice.tv_paired").with("name", city.host_name()));
    Ok(())
}
