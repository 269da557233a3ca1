//! What the game asks of the phone itself. Each of these may be missing, and then does nothing.

mod awake;
mod chime;
mod page;
mod preference;

use js_sys::{Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub use self::{
    awake::keep_awake,
    chime::{Chime, Senses},
    page::{focus_soon, is_typing, listen, use_in_sight},
    preference::Preference,
};

/// Calls a method that not every browser has.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    Reflect::get(object, &method.into()).ok()?.dyn_into::<Function>().ok()?.call1(object, argument).ok()
}
