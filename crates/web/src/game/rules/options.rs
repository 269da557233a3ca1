//! The options that the city plays by.

use alibi_protocol::{Composition, Goal};
use leptos::prelude::*;
use serde_json::Value;

use crate::{game::model::GameModel, text::t};

/// Whether an option says anything about this city.
fn applies(model: GameModel, option: &str) -> bool {
    match option {
        "cover_votes" => model.options.covers,
        "jester_ends" => model.rulebook().roles.iter().any(|card| card.goal == Goal::Lynched),
        "composition" => model.options.composition == Composition::Hidden,
        _ => true,
    }
}

/// Read from the options' JSON, whose names are also their keys, so that a new option shows by itself.
pub fn options(model: GameModel) -> AnyView {
    let Ok(Value::Object(options)) = serde_json::to_value(model.options) else { return ().into_any() };
    let applies = |(option, _): &(String, Value)| applies(model, option);
    let row = |(option, value): (String, Value)| {
        let value = match value {
            Value::Bool(true) => t("ui.game.rules.yes"),
            Value::Bool(false) => t("ui.game.rules.no"),
            Value::String(word) => t(&format!("option.{option}.{word}")),
            number => number.to_string(),
        };
        view! {
            <div>
                <dt>{t(&format!("option.{option}.name"))}</dt>
                <dd class="chip">{value}</dd>
                <dd class="note">{t(&format!("option.{option}.about"))}</dd>
            </div>
        }
    };
    view! { <dl class="rule-list">{options.into_iter().filter(applies).map(row).collect_view()}</dl> }.into_any()
}
