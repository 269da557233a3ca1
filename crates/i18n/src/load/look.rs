//! The lines under `look`: the frame of a theme's cards, and the pictures that it swaps. They are names, not text.

use crate::Lines;

const FRAMES: [&str; 3] = ["deco", "forest", "hull"];
const PICTURES: &str = include_str!("../../../../artwork/pictures.txt");

/// Why a line under `look` cannot be used.
pub(super) fn fault(key: &str, variants: &[String]) -> Option<String> {
    let part = key.strip_prefix("look.")?;
    let [name] = variants else { return Some("it takes one name, so it is passed over".to_owned()) };
    if part == "frame" {
        return (!FRAMES.contains(&name.as_str())).then(|| format!("it must be one of {}", FRAMES.join(", ")));
    }
    let is_shipped = PICTURES.lines().any(|line| line == name && !line.starts_with('#'));
    (!is_shipped).then(|| format!("Alibi has no picture `{name}`, so it is passed over"))
}

/// A translation looks like its original, except where its `own` lines say otherwise.
pub(super) fn inherit(lines: &mut Lines, own: &Lines, original: &Lines) {
    let taken = original.iter().filter(|(key, _)| key.starts_with("look."));
    let taken = taken.filter(|(key, _)| own.get(*key).is_none_or(|variants| fault(key, variants).is_some()));
    lines.extend(taken.map(|(key, name)| (key.clone(), name.clone())));
}
