//! A page's data with its type erased, so that all pages share one kind of `Resource`, which is compiled once.

use std::{any::Any, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned, ser::Error};
use serde_json::Value;

use crate::api::reader;

#[derive(Clone)]
pub enum PageData {
    Fetched(Arc<dyn AnyData>),
    /// As the server wrote it into the page.
    Written(Arc<Value>),
}

pub trait AnyData: Any + Send + Sync {
    #[cfg(feature = "ssr")]
    fn json(&self) -> serde_json::Result<Box<serde_json::value::RawValue>>;
}

impl<T: Loadable> AnyData for T {
    #[cfg(feature = "ssr")]
    fn json(&self) -> serde_json::Result<Box<serde_json::value::RawValue>> {
        serde_json::value::to_raw_value(self)
    }
}

impl PageData {
    pub fn of<T: Loadable>(content: T) -> Self {
        Self::Fetched(Arc::new(content))
    }

    pub fn open<T: Loadable>(&self) -> Option<T> {
        match self {
            Self::Fetched(content) => (&**content as &dyn Any).downcast_ref().cloned(),
            Self::Written(tree) => reader::read(tree),
        }
    }
}

impl Serialize for PageData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            #[cfg(feature = "ssr")]
            Self::Fetched(content) => content.json().map_err(S::Error::custom)?.serialize(serializer),
            #[cfg(not(feature = "ssr"))]
            Self::Fetched(_) => Err(S::Error::custom("only the server writes pages")),
            Self::Written(tree) => tree.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for PageData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Arc::deserialize(deserializer).map(Self::Written)
    }
}

/// What a page is drawn from.
pub trait Loadable: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> Loadable for T {}
