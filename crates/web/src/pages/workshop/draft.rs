//! The role as it is being composed, and the server's latest review of it.

use alibi_protocol::{Arg, CustomRole, Message, RoleReview, WorkshopStart};
use gloo_timers::future::TimeoutFuture;
use leptos::{html, prelude::*};

use super::storage;
use crate::{
    api::review_role,
    components::Call,
    text::{Narrator, t},
};

/// Between reviews, so that typing sends a few requests and not one for each letter.
const PAUSE_MILLIS: u32 = 200;

#[derive(Clone, Copy)]
pub struct RoleDraft {
    pub start: StoredValue<WorkshopStart>,
    pub role: RwSignal<CustomRole>,
    /// It may be a moment behind the role.
    pub review: RwSignal<RoleReview>,
    pub reviewing: Call,
    /// Until the role is first put to use, an empty name is no fault.
    pub was_refused: RwSignal<bool>,
    /// What the role was before it was last replaced whole, until the next edit.
    pub replaced: RwSignal<Option<CustomRole>>,
    /// The card with its flaws.
    pub outcome: NodeRef<html::Section>,
}

impl RoleDraft {
    pub fn new(start: WorkshopStart) -> Self {
        let draft = Self {
            role: RwSignal::new(start.review.role.clone()),
            review: RwSignal::new(start.review.clone()),
            start: StoredValue::new(start),
            reviewing: Call::new(),
            was_refused: RwSignal::new(false),
            replaced: RwSignal::new(None),
            outcome: NodeRef::new(),
        };
        Effect::new(move || {
            if let Some(stored) = storage::read(&draft.start.read_value().review.role) {
                draft.role.set(stored);
                draft.ask();
            }
        });
        draft
    }

    pub fn edit(self, change: impl FnOnce(&mut CustomRole)) {
        self.role.update(change);
        self.replaced.set(None);
        storage::keep(&self.start.read_value().review.role, &self.role.read_untracked());
        self.ask();
    }

    /// It can be undone.
    pub fn replace(self, role: CustomRole) {
        let old = self.role.get_untracked();
        self.edit(|own| *own = role);
        self.was_refused.set(false);
        self.replaced.set(Some(old));
    }

    /// For a role that is now kept elsewhere.
    pub fn forget(self) {
        let start = self.start.read_value();
        storage::keep(&start.review.role, &start.review.role);
    }

    /// Sends the draft until the server has answered for the newest one.
    pub fn ask(self) {
        let review = async move {
            while let Some(sent) = self.role.try_get_untracked() {
                self.review.try_set(review_role(sent.clone()).await?);
                if self.role.try_with_untracked(|newest| *newest == sent) != Some(false) {
                    break;
                }
                TimeoutFuture::new(PAUSE_MILLIS).await;
            }
            Ok(())
        };
        self.reviewing.run_once(review, drop);
    }

    /// Goes on with a fresh review if the role can work, and otherwise shows why it cannot.
    pub fn when_working(self, call: Call, then: impl FnOnce(RoleReview) + 'static) {
        call.run_once(review_role(self.role.get_untracked()), move |review| {
            if review.link.is_some() {
                return then(review);
            }
            self.review.set(review);
            self.was_refused.set(true);
            self.show_outcome();
        });
    }

    pub fn show_outcome(self) {
        if let Some(outcome) = self.outcome.get_untracked() {
            _ = outcome.focus();
            outcome.scroll_into_view();
        }
    }

    /// The name that sentences about it use.
    pub fn name(self) -> String {
        let name = self.review.read().role.name.clone();
        if name.is_empty() { t("ui.workshop.unnamed") } else { name }
    }

    pub fn name_flaw(self) -> Option<String> {
        let review = self.review.read();
        let is_due = self.was_refused.get() || !review.role.name.is_empty();
        review.name_flaw.as_ref().filter(|_| is_due).map(|flaw| self.tell(flaw))
    }

    /// The other flaws: all of them, or those that are `about` one ability, passive or modifier.
    pub fn flaws(self, about: Option<&Arg>) -> Vec<String> {
        let is_meant = |flaw: &&Message| about.is_none_or(|about| flaw.args.iter().any(|(_, arg)| arg == about));
        self.review.get().flaws.iter().filter(is_meant).map(|flaw| self.tell(flaw)).collect()
    }

    fn tell(self, flaw: &Message) -> String {
        let mut flaw = flaw.clone();
        flaw.args.retain(|(name, _)| name != "role");
        Narrator::plain().say(&flaw.with("role", self.name()))
    }
}
