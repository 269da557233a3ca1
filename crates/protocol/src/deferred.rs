//! Parts of the protocol that only some pages use.
//!
//! The browser keeps them as JSON, so the code that reads and writes them is in those pages' bundle, and not in the
//! module that every page loads. On the wire they look the same.

#[cfg(not(target_arch = "wasm32"))]
pub type Deferred<T> = T;

#[cfg(target_arch = "wasm32")]
pub use in_browser::Deferred;

#[cfg(target_arch = "wasm32")]
mod in_browser {
    use std::marker::PhantomData;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use serde_json::Value;

    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Deferred<T>(pub Value, pub PhantomData<T>);

    impl<'de, T> Deserialize<'de> for Deferred<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Value::deserialize(deserializer).map(|json| Self(json, PhantomData))
        }
    }

    impl<T> Serialize for Deferred<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            WithoutFloats(&self.0).serialize(serializer)
        }
    }

    /// The protocol has no floats, and the code that writes them is large.
    struct WithoutFloats<'a>(&'a Value);

    impl Serialize for WithoutFloats<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match self.0 {
                Value::Null => serializer.serialize_unit(),
                Value::Bool(flag) => serializer.serialize_bool(*flag),
                Value::Number(number) => number.as_i64().serialize(serializer),
                Value::String(text) => serializer.serialize_str(text),
                Value::Array(items) => serializer.collect_seq(items.iter().map(WithoutFloats)),
                Value::Object(fields) => {
                    serializer.collect_map(fields.iter().map(|(name, value)| (name, WithoutFloats(value))))
                }
            }
        }
    }
}
