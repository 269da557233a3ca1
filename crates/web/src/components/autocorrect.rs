//! Switching off autocorrect.

use leptos::attr::custom::{CustomAttr, custom_attribute};

/// To spread into a field for a name, a code or an address, which an iPhone would otherwise correct.
pub fn no_autocorrect() -> CustomAttr<&'static str, &'static str> {
    custom_attribute("autocorrect", "off")
}
