//! A role's abilities, passives and modifiers: three lists, each with a dialog that adds to it.

use alibi_protocol::{
    AbilityId, Arg, Category, CustomRole, Faction, Message, ParamSpec, Trait, Unit, limits, modifiers,
};
use leptos::prelude::*;

use super::draft::RoleDraft;
use crate::{
    components::{Dialog, Icon, each},
    pages::lobby::number::NumberField,
    text::{Narrator, say, t},
};

/// One thing that a role can be given.
#[derive(Clone, Copy)]
enum Power {
    Ability(AbilityId),
    Passive(Trait),
    Modifier(ParamSpec),
}

impl Power {
    /// Where its text is in the packs.
    fn key(self) -> String {
        match self {
            Self::Ability(id) => format!("ability.{id}"),
            Self::Passive(own) => format!("trait.{}", own.as_str()),
            Self::Modifier(spec) => format!("param.{}", spec.id),
        }
    }

    fn icon(self) -> String {
        match self {
            Self::Ability(id) => format!("ability-{id}"),
            Self::Passive(_) => "shooting-star".to_owned(),
            Self::Modifier(_) => "settings".to_owned(),
        }
    }

    fn name(self) -> String {
        Narrator::plain().t(&format!("{}.name", self.key()))
    }

    /// A modifier is told as `role` has it, or as it would be when added.
    fn about(self, role: &CustomRole) -> String {
        let (narrator, key) = (Narrator::plain(), format!("{}.about", self.key()));
        let Self::Modifier(spec) = self else { return narrator.t(&key) };
        let value = role.modifiers.get(&spec.id).copied().flatten().unwrap_or(first_value(&spec));
        let faction = narrator.speak(|translator| translator.faction_at(value)).unwrap_or_default();
        let message = Message::new(&key).with("count", value).with("faction", faction);
        if narrator.has(&key) { narrator.say(&message) } else { String::new() }
    }

    /// How a flaw names it.
    fn arg(self) -> Arg {
        match self {
            Self::Ability(id) => id.into(),
            Self::Passive(own) => own.into(),
            Self::Modifier(spec) => spec.id.into(),
        }
    }

    fn is_in(self, role: &CustomRole) -> bool {
        match self {
            Self::Ability(id) => role.abilities.contains(&id),
            Self::Passive(own) => role.passives.contains(&own),
            Self::Modifier(spec) => role.modifiers.contains_key(&spec.id),
        }
    }

    fn add_to(self, role: &mut CustomRole) {
        match self {
            Self::Ability(id) => role.abilities.push(id),
            Self::Passive(own) => role.passives.push(own),
            Self::Modifier(spec) => _ = role.modifiers.insert(spec.id, Some(first_value(&spec))),
        }
    }

    fn take_from(self, role: &mut CustomRole) {
        match self {
            Self::Ability(id) => role.abilities.retain(|&other| other != id),
            Self::Passive(own) => role.passives.retain(|&other| other != own),
            Self::Modifier(spec) => _ = role.modifiers.remove(&spec.id),
        }
    }
}

fn first_value(spec: &ParamSpec) -> u32 {
    // From the first night on would change nothing.
    if spec.id == modifiers::FROM_NIGHT { 2 } else { spec.default.unwrap_or(1).max(1) }
}

/// What a dialog offers, under headings that may be empty.
type Offer = Vec<(String, Vec<Power>)>;

/// One of the three lists. Its words are keys.
#[derive(Clone, Copy)]
struct List {
    title: &'static str,
    about: &'static str,
    add: &'static str,
    most: usize,
    held: fn(RoleDraft) -> Vec<Power>,
    offer: fn(RoleDraft) -> Offer,
}

const LISTS: [List; 3] = [
    List {
        title: "ui.workshop.abilities.title",
        about: "ui.workshop.abilities.about",
        add: "ui.workshop.abilities.add",
        most: limits::CUSTOM_ABILITIES,
        held: |draft| draft.role.read().abilities.iter().copied().map(Power::Ability).collect(),
        offer: abilities_by_category,
    },
    List {
        title: "ui.workshop.passives.title",
        about: "ui.workshop.passives.about",
        add: "ui.workshop.passives.add",
        most: Trait::ALL.len(),
        held: |draft| draft.role.read().passives.iter().copied().map(Power::Passive).collect(),
        offer: |_| vec![(String::new(), Trait::ALL.iter().copied().map(Power::Passive).collect())],
    },
    List {
        title: "ui.workshop.modifiers.title",
        about: "ui.workshop.modifiers.about",
        add: "ui.workshop.modifiers.add",
        most: usize::MAX,
        held: held_modifiers,
        offer: useful_modifiers,
    },
];

fn abilities_by_category(draft: RoleDraft) -> Offer {
    let start = draft.start.read_value();
    let group = |category: Category| {
        let name = serde_json::to_string(&category).unwrap_or_default();
        let own = start.abilities.iter().filter(|it| it.1 == category).map(|it| Power::Ability(it.0));
        (Narrator::plain().t(&format!("category.{}.name", name.trim_matches('"'))), own.collect())
    };
    Category::ALL.into_iter().map(group).collect()
}

fn held_modifiers(draft: RoleDraft) -> Vec<Power> {
    let known = &draft.start.read_value().modifiers;
    // One that came in a link may be unknown, and can only be removed.
    let spec = |&id| known.iter().copied().find(|spec| spec.id == id).unwrap_or(ParamSpec { id, ..modifiers::ALL[0] });
    draft.role.read().modifiers.keys().map(spec).map(Power::Modifier).collect()
}

fn useful_modifiers(draft: RoleDraft) -> Offer {
    // These two are offered among the passives.
    let is_new = |spec: &ParamSpec| ![modifiers::UNSEEN, modifiers::UNSTOPPABLE].contains(&spec.id);
    vec![(String::new(), draft.review.read().settable.iter().copied().filter(is_new).map(Power::Modifier).collect())]
}

#[component]
pub fn Powers(draft: RoleDraft) -> impl IntoView {
    LISTS.map(|list| section(draft, list))
}

fn section(draft: RoleDraft, list: List) -> AnyView {
    let choosing = RwSignal::new(false);
    let option = move |power: Power| {
        option_button(power.icon(), power.name(), power.about(&draft.role.read_untracked()), move || {
            draft.edit(|role| power.add_to(role));
            choosing.set(false);
        })
    };
    let group = move |(heading, powers): (String, Vec<Power>)| {
        let is_new = |power: &Power| !power.is_in(&draft.role.read_untracked());
        let options: Vec<_> = powers.into_iter().filter(is_new).map(option).collect();
        let heading = (!heading.is_empty()).then(|| view! { <h3 class="eyebrow">{heading}</h3> });
        (!options.is_empty()).then(|| view! { {heading} <ul class="workshop-options">{options}</ul> })
    };
    let about = move || say(&Message::new(list.about).with("most", limits::CUSTOM_ABILITIES));
    let is_full = move || (list.held)(draft).len() >= list.most;
    view! {
        <section class="card workshop-list" aria-label=t(list.title)>
            <h2>{t(list.title)}</h2>
            <p class="note">{about()}</p>
            <ul>{each(move || (list.held)(draft), |power| power.key(), move |power| row(draft, power))}</ul>
            <button
                type="button"
                class="button"
                aria-haspopup="dialog"
                aria-disabled=move || is_full().then_some("true")
                on:click=move |_| choosing.set(!is_full())
            >
                <Icon name="plus" /> {t(list.add)}
            </button>
            <Dialog open=choosing title=t(list.add)>
                <p class="note">{about()}</p>
                {move || (list.offer)(draft).into_iter().filter_map(group).collect_view()}
            </Dialog>
        </section>
    }
    .into_any()
}

fn row(draft: RoleDraft, power: Power) -> AnyView {
    let flaws = move || {
        let line = |flaw| view! { <p class="problem"><Icon name="alert" /> <span>{flaw}</span></p> };
        draft.flaws(Some(&power.arg())).into_iter().map(line).collect_view()
    };
    view! {
        <li>
            <Icon name=power.icon() />
            <div class="grow">
                <p class="label">{power.name()}</p>
                <p class="note">{move || power.about(&draft.role.read())}</p>
                {if let Power::Modifier(spec) = power { Some(value_field(draft, spec)) } else { None }}
                {flaws}
            </div>
            <button
                type="button"
                class="button icon-only"
                aria-label=say(&Message::new("ui.workshop.remove").with("name", power.name()))
                on:click=move |_| draft.edit(|role| power.take_from(role))
            >
                <Icon name="x" />
            </button>
        </li>
    }
    .into_any()
}

fn value_field(draft: RoleDraft, spec: ParamSpec) -> AnyView {
    let held = move || draft.role.read().modifiers.get(&spec.id).copied().flatten();
    let set = move |value| draft.edit(|role| _ = role.modifiers.insert(spec.id, value));
    let label = Power::Modifier(spec).name();
    match spec.unit {
        Unit::Flag => ().into_any(),
        Unit::Faction => {
            let option = |(place, faction): (u32, Faction)| {
                let is_held = move || held() == Some(place);
                view! { <option value=place prop:selected=is_held>{Narrator::plain().team(faction)}</option> }
            };
            view! {
                <select aria-label=label on:change=move |event| set(event_target_value(&event).parse().ok())>
                    {(1..).zip(Faction::ALL).map(option).collect_view()}
                </select>
            }
            .into_any()
        }
        Unit::Count | Unit::Seconds => {
            let value = Signal::derive(move || held().unwrap_or(first_value(&spec)));
            let limit = move |event| set((!event_target_checked(&event)).then_some(first_value(&spec)));
            let range = spec.least..=spec.most;
            view! {
                <div class="row">
                    <div hidden=move || held().is_none()>
                        <NumberField label unit=spec.unit range value set=move |value: u32| set(Some(value)) />
                    </div>
                    <label class="tick" hidden=move || !spec.may_be_unlimited && held().is_some()>
                        <input type="checkbox" prop:checked=move || held().is_none() on:change=limit />
                        {t("ui.roles.unlimited")}
                    </label>
                </div>
            }
            .into_any()
        }
    }
}

/// A row of a dialog's list, which explains what it offers before it is chosen.
pub fn option_button(icon: String, name: String, about: String, choose: impl Fn() + 'static) -> AnyView {
    view! {
        <li>
            <button type="button" on:click=move |_| choose()>
                <Icon name=icon />
                <bdi class="label">{name}</bdi>
                <span class="note">{about}</span>
            </button>
        </li>
    }
    .into_any()
}
