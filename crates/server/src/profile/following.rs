//! Following a host, to be told when they open a lobby.

use alibi_protocol::{CityId, Message};
use alibi_store::{PersonId, Write};

use super::service::Profiles;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::limits::HOSTS_FOLLOWED;

impl Profiles {
    /// Says whether the caller follows this city's host. Returns `None` if they cannot follow that host.
    pub async fn follows_host(&self, caller: &Caller, city: &CityId) -> Outcome<Option<bool>> {
        let Some(person) = caller.person() else { return Ok(None) };
        let Some(host) = self.host_to_follow(&person.id, city).await? else { return Ok(None) };
        Ok(Some(self.store.followed_by(&person.id).await?.iter().any(|(followed, _)| *followed == host)))
    }

    pub async fn follow_host(&self, caller: &Caller, city: &CityId, wanted: bool) -> Outcome<()> {
        let person = caller.signed_in()?;
        self.limits.acts.admit(&person.id)?;
        let Some(host) = self.host_to_follow(&person.id, city).await? else { return refuse("problem.cannot_follow") };
        let others = self.store.followed_by(&person.id).await?.into_iter().filter(|(other, _)| *other != host);
        if wanted && others.count() >= HOSTS_FOLLOWED {
            return Err(Message::new("problem.following_too_many").with("most", HOSTS_FOLLOWED).into());
        }
        let mut write = Write::default();
        write.follow(&person.id, &host, wanted);
        Ok(self.store.commit(write).await?)
    }

    pub async fn unfollow(&self, caller: &Caller, name: &str) -> Outcome<()> {
        let person = caller.signed_in()?;
        self.limits.acts.admit(&person.id)?;
        let mut write = Write::default();
        for (host, _) in self.store.followed_by(&person.id).await?.iter().filter(|(_, host)| host == name) {
            write.follow(&person.id, host, false);
        }
        Ok(self.store.commit(write).await?)
    }

    /// Returns the city's host, unless that is the follower or a guest, whose name says nothing of who they are.
    async fn host_to_follow(&self, follower: &PersonId, city: &CityId) -> Outcome<Option<PersonId>> {
        let asker = follower.clone();
        let host =
            self.cities.run(city, move |city| city.check_inside(Some(&asker)).map(|()| city.host.clone())).await?;
        Ok((host != *follower && self.store.is_account(&host).await?).then_some(host))
    }
}
