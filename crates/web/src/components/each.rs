//! A keyed list.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::prelude::*;

type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// As Leptos's `For`, which would add ten kilobytes of wasm for every list.
pub fn each<T: Send + 'static, Items: IntoIterator<Item = T>, Key: Hash, View: IntoView + 'static>(
    items: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&T) -> Key + Send + 'static,
    view: impl Fn(T) -> View + Clone + Send + 'static,
) -> AnyView {
    let row = move |item| -> Row {
        let view = view.clone();
        (BuildHasherDefault::<DefaultHasher>::default().hash_one(key(&item)), Box::new(move || view(item).into_any()))
    };
    rows(Box::new(move || items().into_iter().map(&row).collect()))
}

fn rows(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each=rows key=|row| row.0 children=|(_, draw): Row| draw() /> }.into_any()
}
