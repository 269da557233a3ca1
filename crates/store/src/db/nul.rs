//! PostgreSQL refuses text with a NUL in it, which anybody can send. So on its way to either database it becomes U+FFFD.

use sqlx::any::{AnyArguments, AnyStatement, AnyTypeInfoKind, AnyValue};
use sqlx::error::BoxDynError;
use sqlx::{Any, Arguments, Execute, SqlStr, Value};

pub(crate) struct WithoutNul<Query>(pub Query);

impl<'q, Query: Execute<'q, Any>> Execute<'q, Any> for WithoutNul<Query> {
    fn take_arguments(&mut self) -> Result<Option<AnyArguments>, BoxDynError> {
        let Some(mut arguments) = self.0.take_arguments()? else { return Ok(None) };
        for place in 0..arguments.len() {
            let value = AnyValue { kind: arguments.values.0[place].clone() };
            if value.type_info().kind() == AnyTypeInfoKind::Text
                && let Ok(text) = value.try_decode::<&str>()
                && text.contains('\0')
            {
                arguments.add(text.replace('\0', "\u{fffd}"))?;
                arguments.values.0.swap_remove(place);
            }
        }
        Ok(Some(arguments))
    }

    fn sql(self) -> SqlStr {
        self.0.sql()
    }

    fn statement(&self) -> Option<&AnyStatement> {
        self.0.statement()
    }

    fn persistent(&self) -> bool {
        self.0.persistent()
    }
}
