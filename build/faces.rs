//! One sheet with every part of every face, from DiceBear's definition of Open Peeps.
//!
//! A page puts a face together with `<use>`, and colours it with CSS variables. So no request says whose face is shown,
//! or in what mood.

use std::fmt::Write as _;

use serde_json::Value;

use crate::Outcome;

/// The same as `FACE_SHEET` in `crates/protocol`.
pub const PATH: &str = "/faces/1.svg";

/// Faces are stored as places in these lists, so a list may grow only at its end.
const HAIR: &str = "bangs cornrows grayBun grayMedium mediumBangs2 grayShort short4 mohawk mohawk2 noHair3 short1 short2 \
    short3 short5 pomp shaved1 shaved2 shaved3 flatTop flatTopLong twists twists2 noHair1 noHair2 hatBeanie hatHip dreads2 \
    afro dreads1 bantuKnots buns bun bun2 cornrows2 bangs2 medium1 medium2 medium3 mediumBangs mediumBangs3 mediumStraight \
    long longBangs longCurly longAfro hijab turban bear";
const LOOKS: &str = "smile calm cute cheeky driven suspicious serious smileTeethGap smileBig eatingHappy old blank";
const BEARDS: &str = "chin full full2 full3 goatee1 goatee2 moustache1 moustache2 moustache3 moustache4 moustache5 \
    moustache6 moustache7 moustache8 moustache9 full4";
const GLASSES: &str = "glasses glasses2 glasses3 glasses4 glasses5 sunglasses sunglasses2 eyepatch";

const SWEAT: &str = r##"<path d="M318 250c-14 30-34 52-34 74a32 32 0 0 0 64 0c0-22-18-44-30-74z" fill="#bfe6fb" stroke="#000" stroke-width="9"/>"##;
const SNORE: &str = r##"<g stroke-linecap="round" stroke-linejoin="round"><path d="M574 236h58l-58 66h58M520 118h70l-70 80h70" stroke="#f6ecd4" stroke-width="40"/><path d="M574 236h58l-58 66h58M520 118h70l-70 80h70" stroke="#27306b" stroke-width="18"/></g>"##;
const LIFELESS: &str = r##"<path d="M380 332l52 52m0-52l-52 52M494 330l48 50m0-50l-48 50M486 394c26 10 16 46-22 26M438 480q36-16 70-4" stroke="#000" stroke-width="15" stroke-linecap="round"/>"##;

pub fn sheet() -> Outcome<Vec<u8>> {
    let style: Value = serde_json::from_str(dicebear_styles::OPEN_PEEPS)?;
    let canvas = list(&style["canvas"]["elements"]);
    let drawing = |component: &str, variant: &str| -> Outcome<String> {
        let place = canvas.iter().find(|element| element["name"] == component);
        let elements = list(&style["components"][component]["variants"][variant]["elements"]);
        let place = place.filter(|_| !elements.is_empty()).ok_or(format!("Open Peeps lacks {component} {variant}"))?;
        Ok(format!("<g{}>{}</g>", attributes(place)?, markup(elements)?))
    };
    let body = markup(canvas.iter().filter(|element| element["type"] == "element"))?;
    let mut parts = vec![
        ("afraid".to_owned(), drawing("expression", "hectic")? + SWEAT),
        ("asleep".to_owned(), drawing("expression", "contempt")? + SNORE),
        ("dead".to_owned(), LIFELESS.to_owned()),
    ];
    for (prefix, first, component, variants, under) in [
        ("h", 0, "head", HAIR, r##"<use href="#body"/>"##),
        ("l", 0, "expression", LOOKS, ""),
        ("b", 1, "facialHair", BEARDS, ""),
        ("g", 1, "accessories", GLASSES, ""),
    ] {
        for (variant, number) in variants.split(' ').zip(first..) {
            parts.push((format!("{prefix}{number}"), format!("{under}{}", drawing(component, variant)?)));
        }
    }
    let mut sheet = format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><defs><g id="body">{body}</g></defs>"#);
    for (id, part) in parts {
        write!(sheet, r#"<symbol id="{id}" viewBox="34 24 660 660" fill="none">{part}</symbol>"#)?;
    }
    Ok((sheet + "</svg>").into_bytes())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn markup<'a>(elements: impl IntoIterator<Item = &'a Value>) -> Outcome<String> {
    let mut text = String::new();
    for element in elements {
        let name = element["name"].as_str().ok_or("an element of Open Peeps has no name")?;
        write!(text, "<{name}{}>{}</{name}>", attributes(element)?, markup(list(&element["children"]))?)?;
    }
    Ok(text)
}

fn attributes(element: &Value) -> Outcome<String> {
    let mut text = String::new();
    for (name, value) in element["attributes"].as_object().into_iter().flatten() {
        match (value.as_str(), value["name"].as_str()) {
            (Some(value), _) => write!(text, r#" {name}="{value}""#)?,
            (_, Some("ink")) => write!(text, r##" {name}="#000""##)?,
            (_, Some("skin")) => write!(text, r#" style="{name}:var(--skin)""#)?,
            (_, Some("headContrast")) => write!(text, r#" style="{name}:var(--dye)""#)?,
            (_, Some("clothing")) => write!(text, r#" style="{name}:var(--clothes)""#)?,
            _ => return Err(format!("Open Peeps has an unknown {name}: {value}").into()),
        }
    }
    Ok(text)
}
