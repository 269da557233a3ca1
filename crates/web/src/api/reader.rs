//! How the browser reads what the server sends.
//!
//! serde_json's own readers compile its parser, its error messages and a second, positional form into every type. This
//! one walks a parsed tree, and accepts only the form that serde_json writes.

use std::fmt;

use serde::{
    de::{
        self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::Value;

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    read(&tree(text)?)
}

pub fn tree(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok()
}

pub fn read<T: DeserializeOwned>(tree: &Value) -> Option<T> {
    T::deserialize(Reader::Value(tree)).ok()
}

#[derive(Debug)]
struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("unreadable")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Unreadable>;

#[derive(Clone, Copy)]
enum Reader<'a> {
    Value(&'a Value),
    Key(&'a str),
}

impl<'a> Reader<'a> {
    fn text(self) -> Read<&'a str> {
        match self {
            Self::Value(value) => value.as_str().ok_or(Unreadable),
            Self::Key(key) => Ok(key),
        }
    }

    fn value(self) -> Read<&'a Value> {
        match self {
            Self::Value(value) => Ok(value),
            Self::Key(_) => Err(Unreadable),
        }
    }

    fn number<N: TryFrom<i128>>(self) -> Read<N> {
        let whole = match self {
            Self::Value(value) => value.as_number().and_then(serde_json::Number::as_i128),
            Self::Key(key) => key.parse::<i64>().ok().map(i128::from),
        };
        whole.and_then(|whole| whole.try_into().ok()).ok_or(Unreadable)
    }

    fn items(self) -> Read<SeqDeserializer<impl Iterator<Item = Self>, Unreadable>> {
        Ok(SeqDeserializer::new(self.value()?.as_array().ok_or(Unreadable)?.iter().map(Self::Value)))
    }

    fn entries(self) -> Read<impl Iterator<Item = (Self, Self)>> {
        let entries = self.value()?.as_object().ok_or(Unreadable)?.iter();
        Ok(entries.map(|(key, value)| (Self::Key(key), Self::Value(value))))
    }

    fn variant(self) -> Read<Variant<'a>> {
        let (name, content) = match self.text() {
            Ok(name) => (Self::Key(name), Self::Value(&Value::Null)),
            Err(_) => self.entries()?.next().ok_or(Unreadable)?,
        };
        Ok(Variant { name, content })
    }
}

macro_rules! methods {
    ($($method:ident($($unused:ty),*)),+ => |$reader:ident, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'a>>(self, $(_: $unused,)* $visitor: V) -> Read<V::Value> {
            let $reader = self;
            $body
        }
    )+};
}

type Name = &'static str;
type Names = &'static [&'static str];

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Unreadable;

    methods!(deserialize_bool() => |reader, visitor| visitor.visit_bool(reader.value()?.as_bool().ok_or(Unreadable)?));
    methods!(deserialize_u8(), deserialize_u16(), deserialize_u32(), deserialize_u64()
        => |reader, visitor| visitor.visit_u64(reader.number()?));
    methods!(deserialize_i8(), deserialize_i16(), deserialize_i32(), deserialize_i64()
        => |reader, visitor| visitor.visit_i64(reader.number()?));
    methods!(deserialize_str(), deserialize_string(), deserialize_char(), deserialize_identifier()
        => |reader, visitor| visitor.visit_str(reader.text()?));
    methods!(deserialize_unit(), deserialize_unit_struct(Name), deserialize_ignored_any()
        => |_reader, visitor| visitor.visit_unit());
    methods!(deserialize_newtype_struct(Name) => |reader, visitor| visitor.visit_newtype_struct(reader));
    methods!(deserialize_seq(), deserialize_tuple(usize), deserialize_tuple_struct(Name, usize)
        => |reader, visitor| visitor.visit_seq(reader.items()?));
    methods!(deserialize_map(), deserialize_struct(Name, Names)
        => |reader, visitor| visitor.visit_map(MapDeserializer::new(reader.entries()?)));
    methods!(deserialize_enum(Name, Names) => |reader, visitor| visitor.visit_enum(reader.variant()?));

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if matches!(self, Self::Value(Value::Null)) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        self.value()?.deserialize_any(visitor).map_err(|_| Unreadable)
    }

    forward_to_deserialize_any! { <V: Visitor<'a>> f32 f64 bytes byte_buf }
}

impl<'a> IntoDeserializer<'a, Unreadable> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Variant<'a> {
    name: Reader<'a>,
    content: Reader<'a>,
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Unreadable;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(self.name)?, self.content))
    }
}

impl<'a> de::VariantAccess<'a> for Reader<'a> {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    methods!(tuple_variant(usize) => |reader, visitor| reader.deserialize_seq(visitor));
    methods!(struct_variant(Names) => |reader, visitor| reader.deserialize_map(visitor));
}
