use alibi_protocol::{CityId, Preference, Problem, Profile, PushSubscription, Reminders};
use alibi_web::{api::ProfileCalls, text::interface_pack};
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl ProfileCalls for Requester {
    async fn profile(&self) -> Result<Profile, Problem> {
        self.services.profiles.profile(&self.caller).await
    }

    async fn rename(&self, name: String) -> Result<String, Problem> {
        self.services.accounts.rename(&self.caller, &name).await
    }

    async fn change_password(&self, current: String, new: String) -> Result<(), Problem> {
        self.services.accounts.change_password(&self.caller, &current, &new).await
    }

    async fn revoke_device(&self, id: Option<String>) -> Result<(), Problem> {
        self.services.accounts.revoke_device(&self.caller, id.as_deref()).await
    }

    async fn delete_account(&self, password: String) -> Result<(), Problem> {
        self.services.deletion.delete_account(&self.caller, &password).await?;
        self.change_session(None);
        Ok(())
    }

    async fn reminders(&self) -> Result<Reminders, Problem> {
        self.services.profiles.reminders(&self.caller).await
    }

    async fn prefer(&self, preference: Preference) -> Result<(), Problem> {
        self.services.profiles.prefer(&self.caller, preference).await
    }

    async fn take_pushes(&self, subscription: Option<PushSubscription>) -> Result<(), Problem> {
        self.services.pusher.take_pushes(&self.caller, subscription).await
    }

    async fn try_push(&self) -> Result<(), Problem> {
        let language = interface_pack();
        self.services.pusher.try_push(&self.caller, &language).await
    }

    async fn follows_host(&self, id: CityId) -> Result<Option<bool>, Problem> {
        self.services.profiles.follows_host(&self.caller, &id).await
    }

    async fn follow_host(&self, id: CityId, wanted: bool) -> Result<(), Problem> {
        self.services.profiles.follow_host(&self.caller, &id, wanted).await
    }

    async fn unfollow(&self, name: String) -> Result<(), Problem> {
        self.services.profiles.unfollow(&self.caller, &name).await
    }
}
