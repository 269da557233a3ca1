//! The one editor for every kind of result, driven by its shape.

use alibi_protocol::{Command, Entry, Forgery, Half, KindId, Moment, Shape, Turn};
use leptos::{ev::SubmitEvent, prelude::*};

use super::{
    controls::{foot, select},
    values::{editor, starting_value},
};
use crate::{
    components::{Call, Icon},
    game::{draw::keyed, model::GameModel, result::result},
    text::t,
};

#[derive(Clone, Copy, Default)]
pub struct ForgeryEditor {
    /// Whether the feed shows its tools for forging.
    pub at_hand: RwSignal<bool>,
    pub open: RwSignal<bool>,
    pub old: RwSignal<Option<Entry>>,
}

impl ForgeryEditor {
    /// Edits `old`, or adds a result.
    pub fn open(self, old: Option<Entry>) {
        self.old.set(old);
        self.open.set(true);
    }
}

/// A new result, dated to the last turn in which a real one could have come.
fn fresh(model: GameModel, shape: &Shape) -> Entry {
    let fits = |&turn: &Turn| match shape.moment {
        Moment::Dawn => turn.0 > 0 && model.half(turn) == Half::Day,
        Moment::Dusk => turn.0 > 0 && model.half(turn) == Half::Night,
        Moment::Meanwhile => true,
    };
    Entry {
        turn: model.turn().so_far().rfind(fits).unwrap_or(model.turn()),
        kind: shape.kind,
        fields: shape.fields.iter().map(|field| (field.name, starting_value(model, field))).collect(),
    }
}

/// The role's own kinds come first, since those are what one usually forges.
fn forgeable(model: GameModel) -> Vec<Shape> {
    let kinds = model.hand.get_untracked().map(|hand| hand.forgeable).unwrap_or_default();
    let rulebook = model.rulebook();
    let mut shapes: Vec<_> = kinds.into_iter().filter_map(|kind| rulebook.shape(kind).cloned()).collect();
    // Until the first turn has ended there has been no dawn or dusk.
    shapes.retain(|shape| model.turn().0 > 0 || shape.moment == Moment::Meanwhile);
    shapes.sort_by_cached_key(|shape| usize::from(shape.public));
    shapes
}

/// Named as in the feed's headings.
fn dates(model: GameModel, draft: RwSignal<Entry>, now: Turn) -> AnyView {
    let heading = |turn| model.turn_name(model.rulebook().told_in(&Entry { turn, ..draft.get_untracked() }));
    let mut options: Vec<_> = now.so_far().rev().map(|turn| (turn, heading(turn))).collect();
    // No dawn or dusk opens the first turn, so such a result reads as one that ended it.
    options.dedup_by(|one, other| one.1 == other.1);
    let earliest = options.last().map_or(now, |option| option.0);
    if draft.read_untracked().turn < earliest {
        draft.write().turn = earliest;
    }
    select(t("ui.forge.when"), options, move || draft.read().turn, move |turn| draft.write().turn = turn)
}

pub fn entry_form(model: GameModel, forger: ForgeryEditor) -> Option<AnyView> {
    let (old, shapes) = (forger.old.get_untracked(), forgeable(model));
    let draft = RwSignal::new(old.clone().or_else(|| Some(fresh(model, shapes.first()?)))?);
    let call = Call::new();
    let forge = move |forgery| {
        let Some(role) = model.role.get() else { return };
        call.run_once(model.command(Command::Forge { role, forgery }), move |()| forger.open.set(false));
    };
    let forgery = move || match forger.old.get() {
        Some(old) => Forgery::Edit { old, new: draft.get() },
        None => Forgery::Add(draft.get()),
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        model.forged.set_value(model.narrator.entry_text(&draft.get()));
        // The ending would list an edit that changed nothing as a forgery.
        if forger.old.get() == Some(draft.get()) { forger.open.set(false) } else { forge(forgery()) }
    };

    let kinds = old.is_none().then(|| {
        let name = |kind: KindId| (kind, model.narrator.t(&format!("result.{kind}.name")));
        let options = shapes.iter().map(|shape| name(shape.kind)).collect();
        let change = move |kind| _ = model.rulebook().shape(kind).map(|shape| draft.set(fresh(model, shape)));
        select(t("ui.forge.kind"), options, move || draft.read().kind, change)
    });
    let dated = Memo::new(move |_| Some((model.clock.get().turn, draft.read().kind)));
    let turns = keyed(dated, move |(now, _)| dates(model, draft, now));
    let fields = keyed(Memo::new(move |_| Some(draft.read().kind)), move |kind| {
        let rulebook = model.rulebook();
        let fields = rulebook.shape(kind).into_iter().flat_map(|shape| &shape.fields);
        fields.map(|field| editor(model, draft, field)).collect_view().into_any()
    });
    let delete = old.map(|old| {
        view! {
            <button type="button" class="button danger" on:click=move |_| forge(Forgery::Delete(old.clone()))>
                <Icon name="trash" />
                {t("ui.forge.delete")}
            </button>
        }
        .into_any()
    });
    let form = view! {
        <form class="stack" on:submit=save>
            <div class="result preview" role="group" aria-label=t("ui.forge.preview")>
                {move || result(model, &draft.get(), true)}
            </div>
            <div class="choices">{kinds} {turns}</div>
            {fields}
            {foot(model, Memo::new(move |_| vec![forgery()]), call, delete)}
        </form>
    };
    Some(form.into_any())
}
