//! Cities, as an admin sees and steers them.

use alibi_protocol::{
    CityCard, CityId, ClockControl, Ending, GameView, Message, Millis, Permission, PrivateResult, Problem, RoleId,
    Settings,
};

use super::Named;
use crate::accounts::Person;
use crate::city::{Desk, Office};
use crate::limits::{ADMIN_NOTE_CHARS, REASON_CHARS};
use crate::store::Write;
use crate::{Browse, Caller, Deed, Hall, Outcome, Paged, refuse, typed};

/// It has neither the time of the last change nor that of the next, since both can give a hidden act away.
#[derive(Clone, Debug)]
pub struct CityRow {
    pub card: CityCard,
    pub host: Named,
    pub created: Millis,
    pub started: Option<Millis>,
    pub overdue: bool,
    pub damaged: bool,
}

#[derive(Clone, Debug)]
pub struct CityFile {
    pub card: CityCard,
    pub settings: Settings,
    pub host: Named,
    /// In seat order.
    pub residents: Vec<Sitter>,
    /// As a spectator sees it.
    pub game: Option<GameView>,
    pub clearance: Clearance,
    /// Only with a clearance that [allows](Clearance::allows) it.
    pub secrets: Option<Secrets>,
}

#[derive(Clone, Debug)]
pub struct Sitter {
    pub name: String,
    /// `None` for a bot.
    pub person: Option<String>,
    pub muted: bool,
}

/// Where one admin stands with one city's secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clearance {
    /// No game is running, so nothing is secret.
    Unneeded,
    /// They have or had a seat in it, or host it.
    Barred,
    NeedsReason,
    Until(Millis),
}

impl Clearance {
    pub fn allows(self) -> bool {
        matches!(self, Self::Unneeded | Self::Until(_))
    }
}

#[derive(Clone, Debug)]
pub struct Secrets {
    /// As it would read if the game ended now.
    pub truth: Ending,
    /// By seat.
    pub assumed: Vec<RoleId>,
    pub whispers: Vec<PrivateResult>,
}

#[derive(Clone, Debug)]
pub struct CityEdit {
    pub name: String,
    pub description: String,
    pub listed: bool,
}

impl Hall {
    /// Filters: `stage` (`lobby`, `running`, `over`, `overdue`, `damaged`), `door`, and `person`, who hosts it or has a seat.
    pub async fn all_cities(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<CityRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.all_cities(browse, self.overdue_before()).await?)
    }

    /// It is no visit, so a resting game rests on.
    pub async fn city_file(&self, caller: &Caller, id: &CityId) -> Outcome<CityFile> {
        let admin = caller.allowed(Permission::ReadAdmin)?.id.clone();
        self.ask(id, move |desk| Ok(desk.file(&admin))).await
    }

    /// Opens a running city's secrets to this admin for a while. The log and the players hear of it first.
    pub async fn open_secrets(&self, caller: &Caller, id: &CityId, reason: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        let reason = typed::at_most(reason, ADMIN_NOTE_CHARS, "problem.remark_too_long");
        let reason = reason.map_err(|why| Problem::at("reason", why))?;
        if reason.chars().filter(|letter| letter.is_alphanumeric()).count() < REASON_CHARS {
            return Err(Problem::at("reason", Message::new("problem.admin.needs_reason")));
        }
        let deed = Deed::new(admin, self.now(), "ui.deed.secrets_opened").detail(reason.as_str());
        self.on_record(admin, id, deed, move |desk, admin| desk.show_secrets(admin, &reason)).await
    }

    pub async fn steer_city(&self, caller: &Caller, id: &CityId, steer: ClockControl) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let key = match steer {
            ClockControl::Pause => "ui.deed.city_paused",
            ClockControl::Resume => "ui.deed.city_resumed",
            ClockControl::Stop => "ui.deed.city_stopped",
            ClockControl::EndPhase { .. } => "ui.deed.phase_forced",
            _ => return refuse("problem.not_allowed"),
        };
        let deed = Deed::new(admin, self.now(), key);
        self.on_record(admin, id, deed, |desk, admin| desk.steer(&admin.id, Office::Admin, steer)).await
    }

    pub async fn edit_city(&self, caller: &Caller, id: &CityId, mut edit: CityEdit) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        (edit.name, edit.description) = (typed::city_name(&edit.name)?, typed::description(&edit.description)?);
        let deed = Deed::new(admin, self.now(), "ui.deed.city_edited").detail(edit.name.as_str());
        self.on_record(admin, id, deed, |desk, _| desk.edit(edit)).await
    }

    /// It is confirmed by typing the city's name.
    pub async fn demolish_city(&self, caller: &Caller, id: &CityId, name: &str) -> Outcome<()> {
        let (admin, name) = (caller.allowed(Permission::WriteAdmin)?, name.to_owned());
        let deed = Deed::new(admin, self.now(), "ui.deed.city_deleted");
        if let Some((true_name, is_lobby)) = self.0.store.ruin(id).await? {
            typed::confirms(&name, &true_name, "problem.admin.not_the_name")?;
            let mut write = Write::default();
            if is_lobby {
                write.return_credit(id);
            }
            write.delete_city(id);
            write.audit(deed.on_city(id, &true_name));
            return Ok(self.0.store.commit(write).await?);
        }
        self.on_record(admin, id, deed, move |desk, _| {
            typed::confirms(&name, &desk.card(None).name, "problem.admin.not_the_name")?;
            desk.demolish()
        })
        .await
    }

    /// The name of a city that has been set aside as damaged.
    pub async fn damaged_city(&self, caller: &Caller, id: &CityId) -> Outcome<Option<String>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.ruin(id).await?.map(|(name, _)| name))
    }

    /// Loads a damaged city again. It goes on where it stopped, or is set aside once more.
    pub async fn retry_city(&self, caller: &Caller, id: &CityId) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let deed = Deed::new(admin, self.now(), "ui.deed.city_retried");
        let Some((name, _)) = self.0.store.ruin(id).await? else {
            return self.on_record(admin, id, deed, |_, _| Ok(())).await;
        };
        self.keep_the_beat().await?;
        let mut write = Write::default();
        write.bring_back(id, self.now());
        write.audit(deed.on_city(id, &name));
        self.0.store.commit(write).await?;
        self.see_to(id, |desk| desk.wake(0)).await.or_else(|problem| match problem.message.key.as_str() {
            "problem.city_damaged" => crate::refuse("problem.still_damaged"),
            _ => Err(problem),
        })
    }

    /// `deed` is committed together with what `work` does, and not at all if that is refused.
    async fn on_record(
        &self,
        admin: &Person,
        id: &CityId,
        deed: Deed,
        work: impl FnOnce(&mut Desk, &Person) -> Outcome<()> + Clone + Send + 'static,
    ) -> Outcome<()> {
        let admin = admin.clone();
        self.ask(id, move |desk| {
            let mut write = Write::default();
            write.audit(deed.on_city(&desk.id(), &desk.card(None).name));
            work(desk, &admin)?;
            desk.stage(write);
            Ok(())
        })
        .await
    }
}
