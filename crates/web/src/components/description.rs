//! What a host says of their city.

use leptos::prelude::*;

/// Nothing for an empty one. Web addresses become links, since hosts point to a call or a chat elsewhere.
pub fn description(text: &str) -> Option<AnyView> {
    let piece = |word: &str| {
        let start = word.find("https://").or_else(|| word.find("http://"));
        let Some((before, rest)) = start.map(|at| word.split_at(at)) else { return word.to_owned().into_any() };
        let address = rest.trim_end_matches(|c: char| c.is_whitespace() || ".,;:!?)>\"'".contains(c));
        let (before, after, address) = (before.to_owned(), rest[address.len()..].to_owned(), address.to_owned());
        view! { {before} <a href=address.clone() target="_blank" rel="external noreferrer nofollow ugc">{address.clone()}</a> {after} }
            .into_any()
    };
    let pieces: Vec<_> = text.split_inclusive(char::is_whitespace).map(piece).collect();
    (!pieces.is_empty()).then(|| view! { <p class="description" dir="auto">{pieces}</p> }.into_any())
}
