//! The lists of cities.

use alibi_protocol::{CityCard, CityStatus, Clock, Home, JoinPolicy, Message, Millis, Phase};
use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*};

use super::search::SearchBox;
use crate::{
    api::home,
    components::{Call, Icon, city_path, countdown},
    hosting::{join_policy_icon, join_policy_name},
    pages::parts::PresetLook,
    text::{Narrator, say, t},
};

const TICK_MILLIS: u32 = 500;
const OWN_SHOWN: usize = 6;

#[derive(Clone, Copy)]
pub struct Cities {
    home: RwSignal<Home>,
    /// The server's time.
    now: RwSignal<Millis>,
}

impl Cities {
    /// Keeps the countdowns running, and asks again when one runs out or the player comes back to the tab.
    pub fn follow(first: Home, now: Millis) -> Self {
        let cities = Self { home: RwSignal::new(first), now: RwSignal::new(now) };
        Effect::new(move || {
            let device_time = || js_sys::Date::now() as Millis;
            let (call, offset) = (Call::new(), StoredValue::new(now - device_time()));
            let refresh = move || {
                call.run_once(home(), move |(home, now)| {
                    offset.set_value(now - device_time());
                    cities.home.set(home);
                });
            };
            StoredValue::new_local(Interval::new(TICK_MILLIS, move || {
                let (before, now) = (cities.now.get_untracked(), device_time() + offset.get_value());
                cities.now.set(now);
                // A second late, so that the server has moved on.
                let passed = |card: &CityCard| matches!(card.standing, CityStatus::Running { clock, .. } if (before..now).contains(&(clock.deadline + 1000)));
                if cities.home.read_untracked().mine.iter().any(passed) {
                    refresh();
                }
            }));
            let listener = window_event_listener(ev::focus, move |_| refresh());
            on_cleanup(move || listener.remove());
        });
        cities
    }

    /// All that are not over, the nearest deadline first, and finished ones while there is room.
    pub fn mine(self) -> AnyView {
        let cards = Memo::new(move |_| {
            let mut cards = self.home.read().mine.clone();
            let unfinished = |card: &&CityCard| !matches!(card.standing, CityStatus::Over { .. } | CityStatus::Stopped);
            cards.truncate(cards.iter().filter(unfinished).count().max(OWN_SHOWN));
            cards.sort_by_key(|card| match card.standing {
                CityStatus::Running { clock, .. } => clock.deadline,
                _ => Millis::MAX,
            });
            cards
        });
        let few = move || self.home.read().mine.len() <= OWN_SHOWN;
        view! {
            <section class="section" aria-label=t("ui.home.mine")>
                <div class="row spread">
                    <h2>{t("ui.home.mine")}</h2>
                    <a class="button quiet" href="/cities?mine=1" hidden=few>{t("ui.directory.all_mine")}</a>
                </div>
                {move || self.tiles(cards.get(), t("ui.home.mine_empty"))}
            </section>
        }
        .into_any()
    }

    pub fn open(self) -> AnyView {
        let cards = Memo::new(move |_| self.home.read().open.clone());
        view! {
            <section class="section open-cities" aria-label=t("ui.home.open")>
                <div class="list-head"><h2>{t("ui.home.open")}</h2> <SearchBox /></div>
                {move || self.tiles(cards.get(), t("ui.home.open_empty"))}
                <a class="button quiet see-all" href="/cities">{t("ui.directory.all_open")} <Icon name="arrow-right" /></a>
            </section>
        }
        .into_any()
    }

    pub fn tiles(self, cards: Vec<CityCard>, empty: String) -> AnyView {
        if cards.is_empty() {
            return view! { <p class="empty vacant"><Icon name="building" /> {empty}</p> }.into_any();
        }
        view! { <ul class="tiles">{cards.into_iter().map(|card| self.card(card)).collect_view()}</ul> }.into_any()
    }

    fn card(self, card: CityCard) -> AnyView {
        let narrator = Narrator::plain();
        let CityCard { id, name, description, host, door, preset, residents, standing, custom_winner } = card;
        let look = PresetLook::from(preset);
        let people = Message::new("ui.home.people").with("count", residents).with("host", host);
        let icon = match standing {
            CityStatus::Lobby => "users",
            CityStatus::Running { clock: Clock { phase: Phase::Day, .. }, .. } => "sun",
            CityStatus::Running { clock: Clock { phase: Phase::Aim, .. }, .. } => "ability-aim",
            CityStatus::Running { .. } => "moon",
            CityStatus::Over { .. } => "trophy",
            CityStatus::Stopped | CityStatus::SetAside => "flag",
        };
        let state = move || match standing {
            CityStatus::Lobby => narrator.t("ui.home.gathering"),
            CityStatus::Stopped => narrator.verdict(None),
            CityStatus::SetAside => t("ui.calendar.set_aside"),
            CityStatus::Running { clock, .. } if clock.paused.is_some() => t("ui.calendar.paused"),
            CityStatus::Running { clock, .. } => {
                let key = match clock.phase {
                    Phase::Day => "ui.home.day",
                    Phase::Aim => "ui.home.aim",
                    Phase::Night | Phase::Window | Phase::Over => "ui.home.night",
                };
                let left = countdown(clock.deadline, self.now.get());
                say(&Message::new(key).with("number", clock.turn.number()).with("time", left))
            }
            CityStatus::Over { winner } => match &custom_winner {
                Some(role) => say(&Message::new("team.custom.wins").with("role", role.as_str())),
                None => narrator.verdict(Some(winner)),
            },
        };
        let to_act = matches!(standing, CityStatus::Running { to_act: true, .. });
        view! {
            <li>
                <a class="card city-card" href=city_path(&id)>
                    <span class="row spread">
                        <span class="eyebrow">{t(look.name)}</span>
                        {to_act.then(|| view! { <span class="chip accent">{t("ui.home.to_act")}</span> })}
                        {(door != JoinPolicy::Open && !to_act).then(|| view! { <span class="chip"><Icon name=join_policy_icon(door) /> {join_policy_name(door)}</span> })}
                    </span>
                    <h3 dir="auto">{name}</h3>
                    {(!description.is_empty()).then(|| view! { <span class="blurb" dir="auto">{description}</span> })}
                    <span class="note">{say(&people)}</span>
                    <span class="city-state numerals"><Icon name=icon /> {state}</span>
                </a>
            </li>
        }
        .into_any()
    }
}
