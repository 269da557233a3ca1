//! Language, zone, auto-join, and what a person wants to be told.

use alibi_protocol::{MINUTES_A_DAY, Message, Preference, Problem, QuietHours, Reminders};
use jiff::tz;

use crate::store::Write;
use crate::{Caller, Hall, Outcome, calendar, refuse};

/// The zones that are named for a place, in order.
pub(super) fn zones() -> Vec<String> {
    let names = tz::db().available().map(|name| name.as_str().to_owned());
    let mut names: Vec<_> = names.filter(|name| name.contains('/') && !name.starts_with("Etc/")).collect();
    names.sort();
    names.push("UTC".to_owned());
    names
}

/// Its proper name, whatever the case in which it was typed.
pub(super) fn zone(typed: &str) -> Option<String> {
    Some(calendar::zone(typed).ok()?.iana_name()?.to_owned())
}

impl Hall {
    pub(super) fn has_interface(&self, pack: &str) -> bool {
        self.packs().iter().any(|card| card.name == pack && card.interface.is_some())
    }

    pub async fn prefer(&self, caller: &Caller, mut preference: Preference) -> Outcome<()> {
        let person = &caller.signed_in()?.id;
        self.0.throttles.acts.admit(person)?;
        match &mut preference {
            Preference::Language(pack) => {
                if !self.has_interface(pack) {
                    return Err(Problem::at("language", Message::new("problem.no_such_pack")));
                }
            }
            Preference::Zone(Some(typed)) => {
                *typed = zone(typed).ok_or_else(|| Problem::at("zone", Message::new("problem.unknown_own_zone")))?;
            }
            Preference::Quiet(Some(QuietHours { from, until })) => {
                if from == until || *from >= MINUTES_A_DAY || *until >= MINUTES_A_DAY {
                    return Err(Problem::at("quiet", Message::new("problem.quiet_hours")));
                }
            }
            Preference::Hush { city, .. } => {
                let own = person.clone();
                if !self.ask(city, move |desk| Ok(desk.audience().contains(&own))).await? {
                    return refuse("problem.not_a_resident");
                }
            }
            Preference::Zone(None) | Preference::Quiet(None) | Preference::AutoJoin(_) | Preference::Tell { .. } => {}
        }
        let mut write = Write::default();
        write.prefer(person, &preference);
        if matches!(preference, Preference::Quiet(_) | Preference::Zone(_)) {
            write.wake_deliveries(person, self.now());
        }
        Ok(self.0.store.commit(write).await?)
    }

    pub async fn reminders(&self, caller: &Caller) -> Outcome<Reminders> {
        let (store, person) = (&self.0.store, &caller.shown_or_refused()?.id);
        let (push_endpoint, push_lapsed) = match &caller.session {
            Some(session) => {
                (store.push_endpoint(&session.digest).await?, store.has_lapsed_pushes(&session.digest).await?)
            }
            None => (None, false),
        };
        Ok(Reminders {
            preferences: store.preferences(person).await?,
            mailbox: self.mailbox(caller).await.ok(),
            cities: store.reminded_cities(person).await?,
            following: store.followed_by(person).await?.into_iter().map(|(_, name)| name).collect(),
            push_key: self.push_key().await?,
            push_endpoint,
            push_lapsed,
        })
    }
}
