//! A person's own account, preferences and reminders.

use alibi_view::{CityId, Preference, Profile, PushSubscription, Reminders};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = ProfileCall, endpoint = "profile", protocol = Post)]
pub async fn profile() -> Result<Profile, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.profile(caller).await?)
}

#[server(name = RenameCall, endpoint = "rename", protocol = Post)]
pub async fn rename(name: String) -> Result<String, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.rename(caller, &name).await?)
}

#[server(name = ChangePasswordCall, endpoint = "change_password", protocol = Post)]
pub async fn change_password(current: String, new: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.change_password(caller, &current, &new).await?)
}

/// With no `id`, every device but this one.
#[server(name = RevokeDeviceCall, endpoint = "revoke_device", protocol = Post)]
pub async fn revoke_device(id: Option<String>) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.revoke_device(caller, id.as_deref()).await?)
}

#[server(name = DeleteAccountCall, endpoint = "delete_account", protocol = Post)]
pub async fn delete_account(password: String) -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.hall.delete_account(&asker.caller, &password).await?;
    asker.change_session(None);
    Ok(())
}

#[server(name = RemindersCall, endpoint = "reminders", protocol = Post)]
pub async fn reminders() -> Result<Reminders, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.reminders(caller).await?)
}

#[server(name = PreferCall, endpoint = "prefer", protocol = Post)]
pub async fn prefer(preference: Preference) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.prefer(caller, preference).await?)
}

#[server(name = TakePushesCall, endpoint = "take_pushes", protocol = Post)]
pub async fn take_pushes(subscription: Option<PushSubscription>) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.take_pushes(caller, subscription).await?)
}

#[server(name = TryPushCall, endpoint = "try_push", protocol = Post)]
pub async fn try_push() -> Result<(), ApiError> {
    let language = crate::text::interface_pack();
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.try_push(caller, &language).await?)
}

#[server(name = FollowsHostCall, endpoint = "follows_host", protocol = Post)]
pub async fn follows_host(id: CityId) -> Result<Option<bool>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.follows_host(caller, &id).await?)
}

#[server(name = FollowHostCall, endpoint = "follow_host", protocol = Post)]
pub async fn follow_host(id: CityId, wanted: bool) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.follow_host(caller, &id, wanted).await?)
}

#[server(name = UnfollowCall, endpoint = "unfollow", protocol = Post)]
pub async fn unfollow(name: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.unfollow(caller, &name).await?)
}
