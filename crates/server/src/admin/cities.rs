//! What an admin can see and change of any city.

use std::sync::Arc;

use alibi_protocol::{CityId, ClockControl, Message, Permission, Problem, ProblemKind};
use alibi_store::{AuditEntry, CityRow, ListQuery, Paged, Person, Store, Write};

use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::games::{Authority, CityDetails, CityEdit, CityRegistry, LoadedCity, clock, hosting, oversight};
use crate::input::text;
use crate::limits::{ADMIN_NOTE_CHARS, REASON_CHARS};
use crate::site::SiteState;
use crate::time::Time;

/// The list of cities, and what an admin may do to one.
pub struct AdminCities {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) cities: Arc<CityRegistry>,
    pub(crate) site: Arc<SiteState>,
}

impl AdminCities {
    /// The filters are `stage` (`lobby`, `running`, `over`, `overdue` or `damaged`), `door`, and `person`, which
    /// matches the host and the residents.
    pub async fn all_cities(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<CityRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.all_cities(list_query, self.site.overdue_before()).await?)
    }

    /// This does not count as a visit, so a game that has stopped for lack of visits stays stopped.
    pub async fn city_details(&self, caller: &Caller, id: &CityId) -> Outcome<CityDetails> {
        let admin = caller.allowed(Permission::ReadAdmin)?.id.clone();
        self.cities.run(id, move |city| Ok(oversight::city_details(city, &admin))).await
    }

    /// Opens a running city's secrets to this admin for a while. The audit log and the players are told first.
    pub async fn open_secrets(&self, caller: &Caller, id: &CityId, reason: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        let reason = text::at_most(reason, ADMIN_NOTE_CHARS, "problem.remark_too_long");
        let reason = reason.map_err(|why| Problem::at("reason", why))?;
        if reason.chars().filter(|letter| letter.is_alphanumeric()).count() < REASON_CHARS {
            return Err(Problem::at("reason", Message::new("problem.admin.needs_reason")));
        }
        let entry = AuditEntry::new(admin, self.time.now(), "ui.deed.secrets_opened").detail(reason.as_str());
        self.run_audited(admin, id, entry, move |city, admin| oversight::show_secrets(city, admin, &reason)).await
    }

    pub async fn control_clock(&self, caller: &Caller, id: &CityId, control: ClockControl) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let key = match control {
            ClockControl::Pause => "ui.deed.city_paused",
            ClockControl::Resume => "ui.deed.city_resumed",
            ClockControl::Stop => "ui.deed.city_stopped",
            ClockControl::EndPhase { .. } => "ui.deed.phase_forced",
            _ => return Err(ProblemKind::NotAllowed.into()),
        };
        let entry = AuditEntry::new(admin, self.time.now(), key);
        self.run_audited(admin, id, entry, |city, admin| clock::steer(city, &admin.id, Authority::Admin, control)).await
    }

    pub async fn edit_city(&self, caller: &Caller, id: &CityId, mut edit: CityEdit) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        (edit.name, edit.description) = (text::city_name(&edit.name)?, text::description(&edit.description)?);
        let entry = AuditEntry::new(admin, self.time.now(), "ui.deed.city_edited").detail(edit.name.as_str());
        self.run_audited(admin, id, entry, |city, _| oversight::edit(city, edit)).await
    }

    /// The admin must confirm by typing the city's name.
    pub async fn delete_any_city(&self, caller: &Caller, id: &CityId, name: &str) -> Outcome<()> {
        let (admin, name) = (caller.allowed(Permission::WriteAdmin)?, name.to_owned());
        let entry = AuditEntry::new(admin, self.time.now(), "ui.deed.city_deleted");
        if let Some((true_name, is_lobby)) = self.store.damaged_city_row(id).await? {
            text::confirms(&name, &true_name, "problem.admin.not_the_name")?;
            let mut write = Write::default();
            if is_lobby {
                write.return_credit(id);
            }
            write.delete_city(id);
            write.audit(entry.on_city(id, &true_name));
            return Ok(self.store.commit(write).await?);
        }
        self.run_audited(admin, id, entry, move |city, _| {
            text::confirms(&name, &city.settings.name, "problem.admin.not_the_name")?;
            hosting::mark_deleted(city)
        })
        .await
    }

    /// Returns the city's name if it has been set aside as damaged.
    pub async fn damaged_city(&self, caller: &Caller, id: &CityId) -> Outcome<Option<String>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.damaged_city_row(id).await?.map(|(name, _)| name))
    }

    /// Loads a damaged city again. It goes on where it stopped, or is set aside once more.
    pub async fn retry_city(&self, caller: &Caller, id: &CityId) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let entry = AuditEntry::new(admin, self.time.now(), "ui.deed.city_retried");
        let Some((name, _)) = self.store.damaged_city_row(id).await? else {
            return self.run_audited(admin, id, entry, |_, _| Ok(())).await;
        };
        self.site.ensure_heartbeat().await?;
        let mut write = Write::default();
        write.clear_set_aside(id, self.time.now());
        write.audit(entry.on_city(id, &name));
        self.store.commit(write).await?;
        self.cities.run_unasked(id, |city| city.correct_due_time(0)).await.or_else(|problem| match problem.kind {
            ProblemKind::CityDamaged => refuse("problem.still_damaged"),
            _ => Err(problem),
        })
    }

    /// `entry` is committed together with what `work` does, and not at all if that is refused.
    async fn run_audited(
        &self,
        admin: &Person,
        id: &CityId,
        entry: AuditEntry,
        work: impl FnOnce(&mut LoadedCity, &Person) -> Outcome<()> + Clone + Send + 'static,
    ) -> Outcome<()> {
        let admin = admin.clone();
        self.cities
            .run(id, move |city| {
                let name = city.settings.name.clone();
                work(city, &admin)?;
                city.stage(|write, id| write.audit(entry.on_city(id, &name)));
                Ok(())
            })
            .await
    }
}
