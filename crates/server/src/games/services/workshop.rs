//! The workshop, in which anybody composes a role. It stores nothing: a draft lives in its maker's browser.

use std::sync::Arc;

use alibi_bots::scenario::{read_custom_roles, write_custom_roles};
use alibi_engine::Catalogue;
use alibi_i18n::PackLibrary;
use alibi_protocol::limits::{ROLE_FILE_BYTES, ROLE_NAME_CHARS};
use alibi_protocol::{CityId, CustomRole, Flaw, Message, Problem, RoleBalance, RoleId, RoleReview, WorkshopStart};
use alibi_store::tidy;

use super::games::Games;
use super::meter::Meter;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::lobby::custom_roles::{self, TYPICAL_PLAYERS, TypicalCity};
use crate::games::lobby::{self, sharing};
use crate::input::role_names;
use crate::links::Links;

/// As much of a file's name, and of the cause of its error, as is passed on. Both may be the uploader's text.
const FILE_NAME_CHARS: usize = 60;
const CAUSE_CHARS: usize = 800;

pub struct Workshop {
    pub(crate) library: Arc<PackLibrary>,
    pub(crate) links: Arc<Links>,
    pub(crate) games: Arc<Games>,
    pub(crate) meter: Arc<Meter>,
}

impl Workshop {
    /// Opens with the role in a link's `code`, with a `role` of a lobby that the caller hosts, or with a blank one.
    pub async fn open(
        &self,
        caller: &Caller,
        code: Option<&str>,
        city: Option<&CityId>,
        role: Option<&str>,
    ) -> Outcome<WorkshopStart> {
        let (mut first, mut city_name) = (CustomRole::default(), None);
        if let Some(code) = code {
            first = sharing::decode(code).map_err(|_| Problem::not_found("problem.bad_role_link"))?;
        }
        if let Some(id) = city {
            let settings = |city: &mut LoadedCity, host: &_| {
                city.check_host(host).and_then(|()| city.check_lobby()).map(|()| city.settings.clone())
            };
            let settings = self.games.cities.run_as(caller, id, settings).await?;
            if let Some(role) = role {
                let found = settings.setup.custom.into_iter().find(|own| own.id.as_str() == role);
                first = found.ok_or_else(|| Problem::not_found("problem.no_such_custom_role"))?;
            }
            city_name = Some(settings.name);
        }
        let catalogue = Catalogue::built_in();
        let roles = catalogue.roles();
        let has_own_picture = |at: &usize| roles[..*at].iter().all(|other| other.icon != roles[*at].icon);
        let category = |id| catalogue.draft(&CustomRole { abilities: vec![id], ..Default::default() }).0.category();
        Ok(WorkshopStart {
            templates: roles.iter().filter_map(|role| role.template()).collect(),
            pictures: (0..roles.len()).filter(has_own_picture).map(|at| roles[at].id).collect(),
            abilities: catalogue.composable().map(|ability| (ability.id, category(ability.id))).collect(),
            modifiers: catalogue.settable(),
            city: city_name,
            review: self.review(first),
        })
    }

    /// The card of a draft, and every reason why it cannot work.
    pub fn review(&self, mut role: CustomRole) -> RoleReview {
        let catalogue = Catalogue::built_in();
        role.name = tidy(&role.name.chars().take(16 * ROLE_NAME_CHARS).collect::<String>());
        role.id = catalogue.id_for(&role.name);
        drop_repeats(&mut role.abilities);
        drop_repeats(&mut role.passives);
        let (drafted, flaws) = catalogue.draft(&role);
        let (of_name, others): (Vec<_>, Vec<_>) =
            flaws.into_iter().partition(|flaw| matches!(flaw, Flaw::Name | Flaw::NameTaken));
        let told = |flaw: Flaw| Message::from(flaw).with("role", role.name.as_str());
        let name_flaw = match of_name.first() {
            _ if role.name.is_empty() => Some(Message::new("problem.role_name_empty")),
            Some(Flaw::Name) => Some(Message::new("problem.role_name").with("most", ROLE_NAME_CHARS)),
            Some(_) => Some(Message::new("problem.role_name_misleads").with("name", role.name.as_str())),
            None => role_names::misleads(&role.name, &self.library),
        };
        let code = (name_flaw.is_none() && others.is_empty()).then(|| sharing::encode(&role).ok()).flatten();
        RoleReview {
            card: drafted.card(),
            name_flaw,
            flaws: others.into_iter().map(told).collect(),
            settable: drafted.settable().collect(),
            file: write_custom_roles(std::slice::from_ref(&role)),
            link: code.map(|code| self.links.to(&format!("/workshop/{code}"))),
            role,
        }
    }

    /// The roles in a file, whether or not they can work.
    pub fn read_file(&self, name: &str, bytes: &[u8]) -> Outcome<Vec<CustomRole>> {
        if bytes.len() > ROLE_FILE_BYTES {
            return Err(Message::new("problem.role_file_too_large").with("most", ROLE_FILE_BYTES / 1024).into());
        }
        let cut = |text: &str, most| tidy(&text.chars().take(most).collect::<String>());
        read_custom_roles(&cut(name, FILE_NAME_CHARS), bytes).map_err(|error| {
            Message::new("problem.bad_role_file").with("reason", cut(&error.to_string(), CAUSE_CHARS)).into()
        })
    }

    /// The meter's readings of a typical city without the role and with it.
    pub async fn balance(&self, caller: &Caller, role: CustomRole) -> Outcome<RoleBalance> {
        // Its name and picture change no game, so they must not cost a new reading.
        let role = self.working(CustomRole { name: "#1".to_owned(), picture: RoleId::CITIZEN, ..role })?;
        let TypicalCity { without, with, seats, replaces } = TypicalCity::new(&role);
        let without = self.meter.simulate(caller, without, TYPICAL_PLAYERS).await?;
        let with = self.meter.simulate(caller, with, TYPICAL_PLAYERS).await?;
        Ok(RoleBalance { without, with, seats, replaces })
    }

    /// Starts a game among bots in which the caller holds the role, or with `as_cover` has reason to pose as it.
    /// `language` is the pack in which they read the site.
    pub async fn practise(&self, caller: &Caller, role: CustomRole, as_cover: bool, language: &str) -> Outcome<CityId> {
        caller.signed_in()?;
        let role = self.working(role)?;
        let city = TypicalCity::new(&role);
        let seats = city.deal(&role, as_cover);
        self.games.found(caller, |env, founder| lobby::found_practice(env, founder, language, city.with, seats)).await
    }

    /// Adds the role to a lobby that the caller hosts, or puts it in place of the one that is `replacing`.
    pub async fn save(&self, caller: &Caller, id: &CityId, role: CustomRole, replacing: Option<RoleId>) -> Outcome<()> {
        let role = self.working(role)?;
        self.games.cities.run_as(caller, id, move |city, host| custom_roles::save(city, host, role, replacing)).await
    }

    fn working(&self, role: CustomRole) -> Outcome<CustomRole> {
        let RoleReview { role, name_flaw, flaws, .. } = self.review(role);
        name_flaw.into_iter().chain(flaws).next().map_or(Ok(role), |flaw| Err(flaw.into()))
    }
}

fn drop_repeats<T: PartialEq>(items: &mut Vec<T>) {
    for item in std::mem::take(items) {
        if !items.contains(&item) {
            items.push(item);
        }
    }
}
