//! Small helpers for views.

use std::sync::Arc;

use leptos::prelude::*;

use crate::components::each;

/// A closure in a view makes a type of its own, and each adds to the wasm. This is one type for many.
pub type Condition = Arc<dyn Fn() -> bool + Send + Sync>;

/// Draws `view` afresh, with state of its own, each time `key` changes.
pub fn keyed<K>(key: Memo<Option<K>>, view: impl Fn(K) -> AnyView + Clone + Send + 'static) -> AnyView
where
    K: Copy + Eq + std::hash::Hash + Send + Sync + 'static,
{
    each(move || key.get(), |key| *key, view)
}

/// Draws `view` while `condition` holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    // Not generic, so that it is compiled once.
    fn erased(condition: Box<dyn Fn() -> bool + Send + Sync>, view: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        keyed(Memo::new(move |_| condition().then_some(())), move |()| view())
    }
    erased(Box::new(condition), Arc::new(view))
}

/// The value of an ARIA state, which is a word where HTML's own flags are merely present.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
