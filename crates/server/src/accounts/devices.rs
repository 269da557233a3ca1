//! Visits, and the browsers in which a person is signed in.

use alibi_protocol::{Account, Device, MINUTE, Millis, Visit};
use alibi_store::{PersonId, Write, tokens};

use super::service::Accounts;
use crate::calendar::zone_name;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};

/// A session's time of last use is saved at most this often, so that few pages cost a write.
const NOTED_EVERY: Millis = 10 * MINUTE;
/// The first match counts, since a `User-Agent` also names the browsers that its own derives from.
const BROWSERS: [(&str, &str); 8] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("Windows", "Windows"),
    ("CrOS", "ChromeOS"),
    ("Macintosh", "Mac"),
    ("Linux", "Linux"),
];

/// What a browser says of itself.
#[derive(Default)]
pub struct Browser {
    pub agent: String,
    /// The name of a language pack.
    pub language: String,
    pub zone: Option<String>,
}

impl Accounts {
    /// Returns what every page shows of the caller and the site.
    pub fn visit(&self, caller: &Caller) -> Visit {
        let account = caller.shown().map(|person| Account {
            name: person.name.clone(),
            face: person.face,
            rank: person.rank,
            credits: person.credits,
            impersonator: caller.impersonation.as_ref().map(|impersonation| impersonation.admin.name.clone()),
            language: None,
            zone: None,
        });
        Visit { account, guests_allowed: self.guests.allowed, bulletin: self.site.bulletin() }
    }

    /// Works like [`Self::visit`] for a page that a browser has opened, and also records the browser's name, language
    /// and time zone.
    pub async fn arrive(&self, caller: &Caller, browser: &Browser) -> Outcome<Visit> {
        let mut visit = self.visit(caller);
        let (Some(session), Some(account)) = (&caller.session, &mut visit.account) else { return Ok(visit) };
        let known = self.store.preferences(&session.person.id).await?;
        let zone = browser.zone.as_deref().and_then(zone_name);
        let has_moved = !known.zone_chosen && zone.is_some() && zone != known.zone;
        let is_noted =
            self.store.session_seen(&session.digest).await?.is_some_and(|at| self.time.now() - at < NOTED_EVERY);
        if !is_noted || (has_moved && self.limits.acts.admit(&session.person.id).is_ok()) {
            let mut write = Write::default();
            write.note_session(&session.digest, &describe(&browser.agent), self.time.now());
            write.note_browser(&session.person.id, &browser.language, zone.as_deref());
            // The page does not depend on this write, so a failure is ignored.
            self.store.commit(write).await.ok();
        }
        account.language = known.language.filter(|pack| known.language_chosen && self.has_interface(pack));
        account.zone = known.zone.filter(|_| known.zone_chosen);
        Ok(visit)
    }

    /// Ends one of the caller's sessions, with its sockets and its pushes. With no `id`, it ends all but the current
    /// one.
    pub async fn revoke_device(&self, caller: &Caller, id: Option<&str>) -> Outcome<()> {
        let own = caller.own_session()?;
        self.limits.acts.admit(&own.person.id)?;
        let mut write = Write::default();
        let Some(id) = id else { return self.sessions.end_sessions(&own.person.id, Some(&own.digest), write).await };
        let sessions = self.store.devices(&own.person.id, self.time.now()).await?;
        let Some(session) = sessions.iter().find(|session| device_id(&session.digest) == id) else {
            return refuse("problem.no_such_device");
        };
        write.end_session(&session.digest);
        self.store.commit(write).await?;
        self.sessions.end_signals.signal_end(&session.digest);
        Ok(())
    }

    pub(crate) async fn devices(&self, caller: &Caller, person: &PersonId) -> Outcome<Vec<Device>> {
        let sessions = self.store.devices(person, self.time.now()).await?.into_iter();
        let devices = sessions.map(|row| Device {
            id: device_id(&row.digest),
            current: caller.session.as_ref().is_some_and(|own| own.digest == row.digest),
            agent: row.agent,
            seen: row.seen,
            takes_pushes: row.endpoint.is_some(),
        });
        let mut devices: Vec<_> = devices.collect();
        devices.sort_by_key(|device| !device.current);
        Ok(devices)
    }
}

/// Reduces a `User-Agent` to the names of its browser and its system. Nothing else of it is stored.
fn describe(agent: &str) -> String {
    let find = |names: &[(&str, &'static str)]| names.iter().find(|(mark, _)| agent.contains(mark)).map(|it| it.1);
    [find(&BROWSERS), find(&SYSTEMS)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Hashes a session's digest again, so that no browser learns the key of another session.
fn device_id(session: &str) -> String {
    tokens::digest(&format!("device {session}"))
}
