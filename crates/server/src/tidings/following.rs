//! Following a host, to be told when they open a lobby.

use alibi_protocol::{CityId, Message};

use crate::accounts::PersonId;
use crate::limits::HOSTS_FOLLOWED;
use crate::store::Write;
use crate::{Caller, Hall, Outcome, refuse};

impl Hall {
    /// Whether the caller follows this city's host. `None` when they cannot.
    pub async fn follows_host(&self, caller: &Caller, city: &CityId) -> Outcome<Option<bool>> {
        let Some(person) = caller.person() else { return Ok(None) };
        let Some(host) = self.host_to_follow(&person.id, city).await? else { return Ok(None) };
        Ok(Some(self.0.store.followed_by(&person.id).await?.iter().any(|(followed, _)| *followed == host)))
    }

    pub async fn follow_host(&self, caller: &Caller, city: &CityId, wanted: bool) -> Outcome<()> {
        let person = caller.signed_in()?;
        self.0.throttles.acts.admit(&person.id)?;
        let Some(host) = self.host_to_follow(&person.id, city).await? else { return refuse("problem.cannot_follow") };
        let others = self.0.store.followed_by(&person.id).await?.into_iter().filter(|(other, _)| *other != host);
        if wanted && others.count() >= HOSTS_FOLLOWED {
            return Err(Message::new("problem.following_too_many").with("most", HOSTS_FOLLOWED).into());
        }
        let mut write = Write::default();
        write.follow(&person.id, &host, wanted);
        Ok(self.0.store.commit(write).await?)
    }

    pub async fn unfollow(&self, caller: &Caller, name: &str) -> Outcome<()> {
        let person = caller.signed_in()?;
        self.0.throttles.acts.admit(&person.id)?;
        let mut write = Write::default();
        for (host, _) in self.0.store.followed_by(&person.id).await?.iter().filter(|(_, host)| host == name) {
            write.follow(&person.id, host, false);
        }
        Ok(self.0.store.commit(write).await?)
    }

    /// Neither oneself, nor a guest, whose name says nothing of who they are.
    async fn host_to_follow(&self, follower: &PersonId, city: &CityId) -> Outcome<Option<PersonId>> {
        let asker = follower.clone();
        let host = self.ask(city, move |desk| desk.check_inside(Some(&asker)).map(|()| desk.host().clone())).await?;
        Ok((host != *follower && self.0.store.is_account(&host).await?).then_some(host))
    }
}
