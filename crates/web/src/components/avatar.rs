//! A resident's face.

use alibi_protocol::{FACE_SHEET, Face, FacePart};
use leptos::prelude::*;

/// A colour that follows from the name alone, so that it says nothing else.
pub fn hue(name: &str) -> u32 {
    name.chars().fold(0, |hue, letter| (hue * 163 + u32::from(letter) * 61) % 360)
}

/// Such a name is set smaller, so that it fits its card unbroken.
pub fn has_long_word(name: &str) -> bool {
    name.split(' ').any(|word| word.chars().count() > 8)
}

/// Whoever looks over a shoulder sees it, so it must follow only from what the screen says anyway.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Afraid,
    Asleep,
    Dead,
}

impl Mood {
    /// Its class, and its drawing in the sheet.
    fn name(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Afraid => "afraid",
            Self::Asleep => "asleep",
            Self::Dead => "dead",
        }
    }
}

/// Without a `face`, it shows the one that follows from the name. The style sheet's `--size` sets how large it is.
#[component]
pub fn Avatar(
    #[prop(into, optional)] name: String,
    #[prop(into, optional_no_strip)] face: Option<Face>,
    #[prop(into, optional)] mood: Signal<Mood>,
    #[prop(into, optional)] dead: Signal<bool>,
) -> impl IntoView {
    let face = face.unwrap_or_else(|| Face::of(&name));
    let mood = Memo::new(move |_| if dead.get() { Mood::Dead } else { mood.get() });
    view! {
        <span
            class=move || format!("avatar {}", mood.get().name())
            aria-hidden="true"
            inner_html=move || drawing(face, mood.get())
        ></span>
    }
}

/// As markup, since a large city has hundreds. It holds only numbers, and nothing that anybody has typed.
fn drawing(face: Face, mood: Mood) -> String {
    let [hair, dye, skin, look, beard, glasses, clothes] = FacePart::ALL.map(|part| face.get(part));
    let mut svg = format!(r#"<svg class="skin-{skin} dye-{dye} clothes-{clothes}">"#);
    let mut add = |id: &str| svg.push_str(&format!(r#"<use href="{FACE_SHEET}#{id}"/>"#));
    add(&format!("h{hair}"));
    add(&if mood == Mood::Calm { format!("l{look}") } else { mood.name().to_owned() });
    if beard > 0 {
        add(&format!("b{beard}"));
    }
    // Dark glasses would hide the eyes that show the mood.
    if glasses > 0 && mood == Mood::Calm {
        add(&format!("g{glasses}"));
    }
    svg + "</svg>"
}
