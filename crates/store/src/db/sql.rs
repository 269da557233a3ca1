//! Turning values into what a statement binds.

use sqlx::Any;
use sqlx::any::AnyArguments;

pub(crate) type Statement = sqlx::query::Query<'static, Any, AnyArguments>;

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no map whose keys JSON cannot hold")
}

/// A pattern for `LIKE $n ESCAPE '!'`.
pub(crate) fn containing(text: &str) -> String {
    format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

pub(crate) fn sql_count(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
