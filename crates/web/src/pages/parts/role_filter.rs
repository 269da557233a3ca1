//! Finding a role among many: by its words in the reader's language, its faction, its category and its proof.

use alibi_protocol::{Category, Faction, Message, Proof, RoleCard, RoleId};
use js_sys::JsString;
use leptos::{html, prelude::*};

use crate::{
    components::{Icon, factions, no_autocorrect},
    text::{Narrator, say, t, use_narrator},
};

const PROOFS: [(&str, &[Proof]); 4] = [
    ("ui.filter.hidden", &[Proof::Never]),
    ("ui.filter.hard_to_fake", &[Proof::HardToFake]),
    ("ui.filter.checkable", &[Proof::Checkable]),
    ("ui.filter.provable", &[Proof::ByEffect, Proof::ByExposingTeam]),
];

#[derive(Clone, Copy)]
pub struct RoleFilter {
    typed: RwSignal<String>,
    /// The faction, the category and the proof, each as a place in its list.
    picked: [RwSignal<Option<usize>>; 3],
    cards: StoredValue<Vec<RoleCard>>,
    /// The cards that pass.
    found: Memo<Vec<RoleId>>,
}

impl RoleFilter {
    pub fn new(cards: &[RoleCard]) -> Self {
        let (typed, picked) = (RwSignal::new(String::new()), [(); 3].map(|()| RwSignal::new(None::<usize>)));
        let (narrator, teams, cards) = (use_narrator(), factions(cards), StoredValue::new(cards.to_vec()));
        let found = Memo::new(move |_| {
            let (words, [faction, category, proof]) = (folded(typed.read().trim()), picked.map(|it| it.get()));
            let passes = |card: &&RoleCard| {
                faction.is_none_or(|place| teams[place] == card.team)
                    && category.is_none_or(|place| Category::ALL[place] == card.category)
                    && proof.is_none_or(|place| PROOFS[place].1.contains(&card.proof))
                    && (words.is_empty() || has_words(narrator, card, &words))
            };
            cards.read_value().iter().filter(passes).map(|card| card.id).collect::<Vec<_>>()
        });
        Self { typed, picked, cards, found }
    }

    pub fn passes(self, role: RoleId) -> bool {
        self.found.read().contains(&role)
    }

    pub fn passes_any(self, team: Faction) -> bool {
        self.cards.read_value().iter().any(|card| card.team == team && self.passes(card.id))
    }

    /// The search box and the three lists. `id` is the box's.
    pub fn controls(self, id: &'static str) -> AnyView {
        let (narrator, input) = (use_narrator(), NodeRef::<html::Input>::new());
        // Something may have been typed before hydration.
        Effect::new(move || _ = input.get().map(|input| self.typed.set(input.value())));
        let teams = factions(&self.cards.read_value()).into_iter().map(|team| narrator.team(team)).collect();
        let categories = Category::ALL.map(|category| category_name(narrator, category)).into();
        let is_set = move || !self.typed.read().is_empty() || self.picked.iter().any(|it| it.read().is_some());
        let clear = move |_| {
            self.picked.iter().for_each(|picked| picked.set(None));
            self.typed.set(String::new());
            if let Some(input) = input.get_untracked() {
                input.set_value("");
                _ = input.focus();
            }
        };
        let count = move || match self.found.read().len() {
            0 => t("ui.filter.none"),
            count => say(&Message::new("ui.filter.found").with("count", count)),
        };
        view! {
            <div class="role-filter" role="search" aria-label=t("ui.filter.search")>
                <input
                    id=id
                    type="search"
                    node_ref=input
                    dir="auto"
                    {..no_autocorrect()}
                    autocomplete="off"
                    aria-label=t("ui.filter.search")
                    placeholder=t("ui.filter.search")
                    on:input=move |event| self.typed.set(event_target_value(&event))
                />
                {list("ui.filter.faction", teams, self.picked[0])}
                {list("ui.filter.category", categories, self.picked[1])}
                {list("ui.filter.proof", PROOFS.map(|(key, _)| t(key)).into(), self.picked[2])}
                <div class="row spread">
                    <p class="note" role="status">{count}</p>
                    <button type="button" class="button quiet" hidden=move || !is_set() on:click=clear>
                        <Icon name="x" /> {t("ui.filter.clear")}
                    </button>
                </div>
            </div>
        }
        .into_any()
    }
}

fn list(label: &'static str, names: Vec<String>, picked: RwSignal<Option<usize>>) -> AnyView {
    let option = |(place, name): (usize, String)| view! { <option value=place>{name}</option> };
    view! {
        <label>
            <span class="note" aria-hidden="true">{t(label)}</span>
            <select
                aria-label=t(label)
                prop:value=move || picked.get().map(|place| place.to_string()).unwrap_or_default()
                on:change=move |event| picked.set(event_target_value(&event).parse().ok())
            >
                <option value="">{t("ui.filter.all")}</option>
                {names.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

pub fn category_name(narrator: Narrator, category: Category) -> String {
    let id = match category {
        Category::Plain => "plain",
        Category::Investigator => "investigator",
        Category::Protector => "protector",
        Category::Killer => "killer",
        Category::Meddler => "meddler",
        Category::Support => "support",
    };
    narrator.t(&format!("category.{id}.name"))
}

/// The names that a role has outside the city's theme, and in other games, find it too.
fn has_words(narrator: Narrator, card: &RoleCard, words: &str) -> bool {
    let names = [narrator.role(card.id), Narrator::plain().role(card.id), category_name(narrator, card.category)];
    let key = format!("ui.filter.other_names.{}", card.id);
    let others = if Narrator::plain().has(&key) { t(&key) } else { String::new() };
    let text = folded(&format!("{} {others} {}", names.join(" "), narrator.about(card.id)));
    words.split(' ').all(|word| text.contains(word))
}

/// Without capitals and accents. The browser has the tables for it, and the server only ever sees an empty search.
fn folded(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let plain = String::from(JsString::from(text).to_lower_case().normalize("NFD"));
    plain.chars().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).collect()
}
