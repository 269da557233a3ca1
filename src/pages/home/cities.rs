//! The lists of cities.

use alibi_view::{CityCard, Clock, Home, Message, Millis, Phase, Standing};
use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*};

use crate::{
    api::home,
    components::{Call, Icon, countdown},
    pages::parts::{PresetLook, city_path},
    text::{Narrator, say, t},
};

const TICK_MILLIS: u32 = 500;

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
                let passed = |card: &CityCard| matches!(card.standing, Standing::Running { clock, .. } if (before..now).contains(&(clock.deadline + 1000)));
                if cities.home.read_untracked().mine.iter().any(passed) {
                    refresh();
                }
            }));
            let listener = window_event_listener(ev::focus, move |_| refresh());
            on_cleanup(move || listener.remove());
        });
        cities
    }

    pub fn mine(self) -> AnyView {
        self.list("ui.home.mine", "ui.home.mine_empty", |home| &home.mine)
    }

    pub fn open(self) -> AnyView {
        self.list("ui.home.open", "ui.home.open_empty", |home| &home.open)
    }

    fn list(self, title: &'static str, empty: &'static str, pick: fn(&Home) -> &Vec<CityCard>) -> AnyView {
        let cards = Memo::new(move |_| {
            let mut cards = pick(&self.home.read()).clone();
            // The nearest deadline comes first. The rest keep the server's order.
            cards.sort_by_key(|card| match card.standing {
                Standing::Running { clock, .. } => clock.deadline,
                Standing::Lobby | Standing::Over { .. } => Millis::MAX,
            });
            cards
        });
        let list = move || match cards.get() {
            cards if cards.is_empty() => {
                view! { <p class="empty vacant"><Icon name="building" /> {t(empty)}</p> }.into_any()
            }
            cards => view! { <ul class="tiles">{cards.into_iter().map(|card| self.card(card)).collect_view()}</ul> }
                .into_any(),
        };
        view! { <section class="section" aria-label=t(title)><h2>{t(title)}</h2> {list}</section> }.into_any()
    }

    fn card(self, card: CityCard) -> AnyView {
        let narrator = Narrator::plain();
        let CityCard { id, name, host, preset, residents, standing } = card;
        let look = PresetLook::from(preset);
        let people = Message::new("ui.home.people").with("count", residents).with("host", host);
        let icon = match standing {
            Standing::Lobby => "users",
            Standing::Running { clock: Clock { phase: Phase::Day, .. }, .. } => "sun",
            Standing::Running { .. } => "moon",
            Standing::Over { .. } => "trophy",
        };
        let state = move || match standing {
            Standing::Lobby => narrator.t("ui.home.gathering"),
            Standing::Running { clock, .. } => {
                let key = if clock.phase == Phase::Day { "ui.home.day" } else { "ui.home.night" };
                let left = countdown(clock.deadline, self.now.get());
                say(&Message::new(key).with("number", clock.turn.number()).with("time", left))
            }
            Standing::Over { winner } => narrator.t(&format!("team.{}.wins", winner.as_str())),
        };
        let to_act = matches!(standing, Standing::Running { to_act: true, .. });
        view! {
            <li>
                <a class="card city-card" href=city_path(&id)>
                    <span class="row spread">
                        <span class="eyebrow">{t(look.name)}</span>
                        {to_act.then(|| view! { <span class="chip accent">{t("ui.home.to_act")}</span> })}
                    </span>
                    <h3 dir="auto">{name}</h3>
                    <span class="note">{say(&people)}</span>
                    <span class="city-state numerals"><Icon name=icon /> {state}</span>
                </a>
            </li>
        }
        .into_any()
    }
}
