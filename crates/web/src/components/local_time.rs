//! A moment in the reader's own time zone.

use std::cell::RefCell;

use alibi_protocol::{Arg, Message, Millis};
use js_sys::{Array, Date, Intl::DateTimeFormat, JSON, Object, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

const DAY_AND_TIME: &str =
    r#"{"weekday":"short","day":"numeric","month":"short","hour":"numeric","minute":"2-digit","timeZoneName":"short"}"#;
const DATE_AND_TIME: &str =
    r#"{"year":"numeric","month":"short","day":"numeric","hour":"numeric","minute":"2-digit","timeZoneName":"short"}"#;

thread_local!(static CHOSEN_ZONE: RefCell<Option<String>> = const { RefCell::new(None) });

/// The server cannot know the reader's zone, so it writes UTC and the browser corrects it.
#[component]
pub fn LocalTime(at: Millis, #[prop(optional)] dated: bool) -> impl IntoView {
    #[cfg(feature = "ssr")]
    let first = jiff::Timestamp::from_millisecond(at).unwrap_or_default().strftime("%Y-%m-%d %H:%M UTC").to_string();
    #[cfg(not(feature = "ssr"))]
    let first = "\u{a0}".to_owned();
    let text = RwSignal::new(first);
    Effect::new(move || text.set(local(at, if dated { DATE_AND_TIME } else { DAY_AND_TIME })));
    view! { <time>{text}</time> }
}

/// A message that has the moment `at` gets its `time` as [`LocalTime`] shows it. In the browser only.
pub fn in_own_time(mut message: Message) -> Message {
    if let [(_, time), (name, Arg::Number(at))] = &mut message.args[..]
        && name == "at"
    {
        *time = Arg::Text(local(*at, DAY_AND_TIME));
    }
    message
}

/// In the browser only. `options` are those of `Intl.DateTimeFormat`, as JSON.
pub fn local(at: Millis, options: &str) -> String {
    let page = document().document_element().and_then(|html| html.get_attribute("lang")).unwrap_or_default();
    let page = Some(page).filter(|page| page.len() == 2).unwrap_or_else(|| "en".to_owned());
    // The device knows the region, and so the order of day and month.
    let locale = window().navigator().language().filter(|own| own.starts_with(&page)).unwrap_or(page);
    let options = JSON::parse(options).unwrap_or_default();
    if let Some(zone) = CHOSEN_ZONE.with_borrow(Clone::clone)
        && Reflect::has(&options, &"timeZone".into()) == Ok(false)
    {
        _ = Reflect::set(&options, &"timeZone".into(), &zone.into());
    }
    // Fields for a time have the device's style of clock, whatever the page's language.
    _ = Reflect::set(&options, &"hourCycle".into(), &device_setting("hourCycle"));
    Date::new(&(at as f64).into()).to_locale_string(&locale, &options).into()
}

/// Times are shown in this zone from now on, unless the browser does not know it. In the browser only.
pub fn choose_zone(zone: Option<String>) {
    let is_known = |zone: &String| {
        let (format, options) = (DateTimeFormat::new(&Array::new(), &Object::new()), Object::new());
        _ = Reflect::set(&options, &"timeZone".into(), &zone.into());
        Reflect::construct(&format.constructor(), &Array::of2(&"en".into(), &options)).is_ok()
    };
    CHOSEN_ZONE.set(zone.filter(is_known));
}

/// The IANA name of the reader's zone. In the browser only.
pub fn own_zone() -> String {
    CHOSEN_ZONE.with_borrow(Clone::clone).unwrap_or_else(device_zone)
}

pub fn device_zone() -> String {
    device_setting("timeZone").as_string().unwrap_or_else(|| "UTC".to_owned())
}

fn device_setting(name: &str) -> JsValue {
    let asked = JSON::parse(r#"{"hour":"numeric"}"#).unwrap_or_default();
    let options = DateTimeFormat::new(&Array::new(), asked.unchecked_ref()).resolved_options();
    Reflect::get(&options, &name.into()).unwrap_or_default()
}
