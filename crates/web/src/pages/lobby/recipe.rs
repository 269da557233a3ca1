//! The deal as the host edits it. Changing a suggested or a named one turns it into the host's own.

use alibi_protocol::{CustomRole, Deal, Draw, Params, Recipe, RoleCard, RoleId, Slot};
use leptos::prelude::*;

use super::{draft::SettingsDraft, model::LobbyModel};

#[derive(Clone, Copy)]
pub struct RecipeEditor {
    pub model: LobbyModel,
    pub draft: SettingsDraft,
    pub recipe: Memo<Recipe>,
    /// The roles that can be dealt: the set-up's own first, and no Citizen.
    pub cards: Memo<Vec<RoleCard>>,
    /// Whose seats it edits: those of one of the lists, or else the certain ones.
    pub list: Option<usize>,
    /// The custom role that was removed last, and the deal from before that.
    pub removed: RwSignal<Option<(CustomRole, Deal)>>,
}

impl RecipeEditor {
    pub fn new(model: LobbyModel, draft: SettingsDraft, built_in: Vec<RoleCard>) -> Self {
        let recipe = Memo::new(move |_| match draft.setup(|setup| setup.deal.clone()) {
            Deal::List(slots) => Recipe { slots, ..Recipe::default() },
            Deal::Drawn(recipe) => recipe,
            Deal::Suggested | Deal::Automatic(_) | Deal::Named(_) => {
                let lobby = model.lobby.read();
                Recipe { slots: lobby.mix.slots.clone(), lists: lobby.mix.lists.clone(), draws: lobby.draws.clone() }
            }
        });
        let custom = Memo::new(move |_| model.lobby.read().custom.clone());
        let cards = Memo::new(move |_| {
            let cards = custom.get().into_iter().chain(built_in.iter().cloned());
            cards.filter(|card| card.dealt && card.id != RoleId::CITIZEN).collect::<Vec<_>>()
        });
        Self { model, draft, recipe, cards, list: None, removed: RwSignal::new(None) }
    }

    /// The deal that gives the seats on show.
    pub fn own_deal(self) -> Deal {
        deal_of(self.recipe.get_untracked())
    }

    pub fn is_own(self) -> bool {
        self.draft.setup(|setup| matches!(setup.deal, Deal::List(_) | Deal::Drawn(_)))
    }

    pub fn edit(self, change: impl FnOnce(&mut Recipe)) {
        let mut recipe = self.recipe.get_untracked();
        change(&mut recipe);
        self.removed.set(None);
        self.draft.edit(|settings| settings.setup.deal = deal_of(recipe));
    }

    pub fn edit_slots(self, change: impl FnOnce(&mut Vec<Slot>)) {
        self.edit(|recipe| match self.list {
            Some(list) => _ = recipe.lists.get_mut(list).map(change),
            None => change(&mut recipe.slots),
        });
    }

    /// The parameters of each seat with this role.
    pub fn seats(self, role: RoleId) -> Vec<Params> {
        let recipe = self.recipe.read();
        let slots = self.list.map_or(Some(&recipe.slots), |list| recipe.lists.get(list));
        slots.into_iter().flatten().filter(|slot| slot.role == role).map(|slot| slot.params.clone()).collect()
    }

    pub fn edit_seat(self, role: RoleId, nth: usize, change: &dyn Fn(&mut Params)) {
        self.edit_slots(|slots| {
            if let Some(slot) = slots.iter_mut().filter(|slot| slot.role == role).nth(nth) {
                change(&mut slot.params);
            }
        });
    }

    /// Takes a custom role out of the set-up, and out of every seat, list and draw.
    pub fn remove_custom(self, role: RoleId) {
        let setup = untrack(|| self.draft.setup(Clone::clone));
        let mut recipe = self.recipe.get_untracked();
        for slots in recipe.lists.iter_mut().chain([&mut recipe.slots]) {
            slots.retain(|slot| slot.role != role);
        }
        recipe.draws.retain_mut(|draw| match draw {
            Draw::Roles(roles) => {
                roles.retain(|&other| other != role);
                !roles.is_empty()
            }
            Draw::Any { .. } => true,
        });
        let deal = if untrack(|| self.is_own()) { deal_of(recipe) } else { setup.deal.clone() };
        self.removed.set(setup.custom.into_iter().find(|own| own.id == role).map(|own| (own, setup.deal)));
        self.draft.edit(|settings| {
            settings.setup.custom.retain(|own| own.id != role);
            settings.setup.deal = deal;
        });
    }

    pub fn restore_custom(self) {
        let Some((role, deal)) = self.removed.write().take() else { return };
        self.draft.edit(|settings| {
            settings.setup.custom.retain(|own| own.id != role.id);
            settings.setup.custom.push(role);
            settings.setup.deal = deal;
        });
    }

    pub fn workshop_path(self) -> String {
        format!("/workshop?city={}", self.model.header.read_untracked().id)
    }
}

fn deal_of(recipe: Recipe) -> Deal {
    if recipe.lists.is_empty() && recipe.draws.is_empty() { Deal::List(recipe.slots) } else { Deal::Drawn(recipe) }
}
