//! Doors, saved set-ups, the list of cities, and deleting one.

use alibi_view::{CityId, Directory, Door, Doorstep, Millis, SavedSetup, Search, Welcome};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

/// One page of cities, and the server's time.
#[server(name = DirectoryCall, endpoint = "directory", protocol = Post)]
pub async fn directory(search: Search) -> Result<(Directory, Millis), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok((hall.directory(caller, &search).await?, hall.now()))
}

#[server(name = DoorstepCall, endpoint = "doorstep", protocol = Post)]
pub async fn doorstep(id: CityId) -> Result<Doorstep, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.doorstep(caller, &id).await?)
}

#[server(name = KnockCall, endpoint = "knock", protocol = Post)]
pub async fn knock(id: CityId, password: String, wants_seat: bool) -> Result<Welcome, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.knock(caller, &id, &password, wants_seat).await?)
}

#[server(name = WithdrawKnockCall, endpoint = "withdraw_knock", protocol = Post)]
pub async fn withdraw_knock(id: CityId) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.withdraw_knock(caller, &id).await?)
}

#[server(name = SetDoorCall, endpoint = "set_door", protocol = Post)]
pub async fn set_door(id: CityId, door: Door, password: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.set_door(caller, &id, door, &password).await?)
}

#[server(name = DeleteCityCall, endpoint = "delete_city", protocol = Post)]
pub async fn delete_city(id: CityId, name: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.delete_city(caller, &id, name).await?)
}

#[server(name = SavedSetupsCall, endpoint = "saved_setups", protocol = Post)]
pub async fn saved_setups() -> Result<Vec<SavedSetup>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.saved_setups(caller).await?)
}

#[server(name = SaveSetupCall, endpoint = "save_setup", protocol = Post)]
pub async fn save_setup(id: CityId, name: String) -> Result<Vec<SavedSetup>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.save_setup(caller, &id, &name).await?)
}

#[server(name = ForgetSetupCall, endpoint = "forget_setup", protocol = Post)]
pub async fn forget_setup(name: String) -> Result<Vec<SavedSetup>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.forget_setup(caller, &name).await?)
}
