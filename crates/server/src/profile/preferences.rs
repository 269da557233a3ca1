//! A person's profile and preferences.

use alibi_protocol::{MINUTES_A_DAY, Message, Preference, Problem, Profile, QuietHours, Reminders};
use alibi_store::Write;

use super::service::Profiles;
use crate::calendar::{zone_name, zones};
use crate::caller::Caller;
use crate::error::{Outcome, refuse};

impl Profiles {
    pub async fn profile(&self, caller: &Caller) -> Outcome<Profile> {
        let person = caller.shown_or_refused()?;
        Ok(Profile {
            preferences: self.store.preferences(&person.id).await?,
            mailbox: self.mailer.mailbox(caller).await.ok(),
            zones: zones(),
            // When each was last used would show an impersonator who has come by in the night.
            devices: if caller.impersonation.is_some() {
                Vec::new()
            } else {
                self.accounts.devices(caller, &person.id).await?
            },
            now: self.time.now(),
        })
    }

    pub async fn reminders(&self, caller: &Caller) -> Outcome<Reminders> {
        let (store, person) = (&self.store, &caller.shown_or_refused()?.id);
        let (push_endpoint, push_lapsed) = match &caller.session {
            Some(session) => {
                (store.push_endpoint(&session.digest).await?, store.has_lapsed_pushes(&session.digest).await?)
            }
            None => (None, false),
        };
        Ok(Reminders {
            preferences: store.preferences(person).await?,
            mailbox: self.mailer.mailbox(caller).await.ok(),
            cities: store.reminded_cities(person).await?,
            following: store.followed_by(person).await?.into_iter().map(|(_, name)| name).collect(),
            push_key: self.pusher.push_key().await?,
            push_endpoint,
            push_lapsed,
        })
    }

    pub async fn prefer(&self, caller: &Caller, mut preference: Preference) -> Outcome<()> {
        let person = &caller.signed_in()?.id;
        self.limits.acts.admit(person)?;
        match &mut preference {
            Preference::Language(pack) => {
                if !self.accounts.has_interface(pack) {
                    return Err(Problem::at("language", Message::new("problem.no_such_pack")));
                }
            }
            Preference::Zone(Some(typed)) => {
                *typed =
                    zone_name(typed).ok_or_else(|| Problem::at("zone", Message::new("problem.unknown_own_zone")))?;
            }
            Preference::Quiet(Some(QuietHours { from, until })) => {
                if from == until || *from >= MINUTES_A_DAY || *until >= MINUTES_A_DAY {
                    return Err(Problem::at("quiet", Message::new("problem.quiet_hours")));
                }
            }
            Preference::Hush { city, .. } => {
                let own = person.clone();
                if !self.cities.run(city, move |city| Ok(city.audience().contains(&own))).await? {
                    return refuse("problem.not_a_resident");
                }
            }
            Preference::Zone(None) | Preference::Quiet(None) | Preference::AutoJoin(_) | Preference::Tell { .. } => {}
        }
        let mut write = Write::default();
        write.prefer(person, &preference);
        if matches!(preference, Preference::Quiet(_) | Preference::Zone(_)) {
            write.wake_deliveries(person, self.time.now());
        }
        Ok(self.store.commit(write).await?)
    }
}
