//! From a tree to the types of a table.
//!
//! This is compiled again for each of some hundreds of types, so whatever is not generic is kept out of line.

use std::fmt;

use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use crate::fault::{Fault, Reason, Stop};
use crate::node::{Kind, Node};
use crate::shape::Shape;

pub fn read<T: DeserializeOwned>(root: &Node) -> Result<T, Fault> {
    T::deserialize(Reader(root)).map_err(|stop| stop.into_fault(root))
}

/// Reads the id of an entry of this kind, and lets a [`Schema`](crate::Schema) know that it is one.
pub fn reference<'de, D: Deserializer<'de>>(
    deserializer: D,
    kind: &'static str,
) -> Result<String, D::Error> {
    struct Id;

    impl Visitor<'_> for Id {
        type Value = String;

        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("an id")
        }

        fn visit_str<E>(self, id: &str) -> Result<String, E> {
            Ok(id.to_owned())
        }
    }

    // No table has a unit struct, and of the calls that take a name this one says the least else.
    deserializer.deserialize_unit_struct(kind, Id)
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(pub &'a Node);

impl<'a> Reader<'a> {
    #[inline(never)]
    fn refuse(self, wanted: Shape) -> Stop {
        let found = match self.0.kind {
            Kind::Probe => return Stop::new(Reason::Probed(wanted)).within(self.0),
            Kind::Word | Kind::Text | Kind::Letter => format!("`{:.40}`", self.0.line()),
            _ => format!("`{:.40}`", self.0.shell().line()),
        };
        Stop::because(format!("expected {wanted}, and found {found}")).within(self.0)
    }

    #[inline(never)]
    fn text(self, kind: Kind, wanted: Shape) -> Result<&'a str, Stop> {
        match self.0.kind == kind {
            true => Ok(&self.0.text),
            false => Err(self.refuse(wanted)),
        }
    }

    #[inline(never)]
    fn parsed<T: std::str::FromStr>(self, kind: Kind, wanted: Shape) -> Result<T, Stop> {
        let parsed = self.text(kind, wanted)?.parse();
        parsed.map_err(|_| self.refuse(wanted))
    }

    #[inline(never)]
    fn whole(self, least: i64, most: i64) -> Result<i64, Stop> {
        let wanted = Shape::Whole { least, most };
        let number = self.parsed(Kind::Word, wanted)?;
        match (least..=most).contains(&number) {
            true => Ok(number),
            false => Err(self.refuse(wanted)),
        }
    }

    #[inline(never)]
    fn items(self, wanted: Shape) -> Result<Items<'a>, Stop> {
        let Node { kind, children, .. } = self.0;
        let fits = match wanted {
            Shape::List => *kind == Kind::List,
            Shape::Map => *kind == Kind::Map,
            Shape::Tuple(length) => {
                let is_tuple = *kind == Kind::Group && !self.0.is_record();
                (is_tuple || *kind == Kind::List) && children.len() == length
            }
            _ => self.0.is_record(),
        };
        match fits {
            true => Ok(Items(children)),
            false => Err(self.refuse(wanted)),
        }
    }

    /// The one value in its parentheses.
    #[inline(never)]
    fn inner(self) -> Result<&'a Node, Stop> {
        Ok(&self.items(Shape::Tuple(1))?.0[0])
    }

    #[inline(never)]
    fn present(self) -> Option<&'a Node> {
        match (self.0.kind, &*self.0.text, &self.0.children[..]) {
            (Kind::Word, "None", _) => None,
            (Kind::Group, "Some", [value]) => Some(value),
            _ => Some(self.0),
        }
    }

    #[inline(never)]
    fn variant(self, known: &'static [&'static str]) -> Result<Self, Stop> {
        let may_be_named = matches!(self.0.kind, Kind::Word | Kind::Group | Kind::Probe);
        match may_be_named && !self.0.text.is_empty() {
            true => Ok(self),
            false => Err(self.refuse(Shape::Choice(known))),
        }
    }
}

fn feed<'a, S: DeserializeSeed<'a>>(seed: S, node: &'a Node) -> Result<S::Value, Stop> {
    let value = seed.deserialize(Reader(node));
    value.map_err(|stop| stop.within(node))
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty;)+) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
            let most = i64::try_from(<$type>::MAX).unwrap_or(i64::MAX);
            visitor.$visit(self.whole(<$type>::MIN as i64, most)? as $type)
        }
    )+};
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Stop;

    whole_numbers! {
        deserialize_i8 visit_i8 i8;
        deserialize_i16 visit_i16 i16;
        deserialize_i32 visit_i32 i32;
        deserialize_i64 visit_i64 i64;
        deserialize_u8 visit_u8 u8;
        deserialize_u16 visit_u16 u16;
        deserialize_u32 visit_u32 u32;
        deserialize_u64 visit_u64 u64;
    }

    serde::forward_to_deserialize_any! { <W: Visitor<'a>> bytes byte_buf unit }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        match self.0.kind {
            Kind::Text => visitor.visit_str(&self.0.text),
            Kind::Word => visitor.visit_f64(self.parsed(Kind::Word, Shape::Fraction)?),
            Kind::Map => visitor.visit_map(Items(&self.0.children)),
            _ => visitor.visit_map(self.items(Shape::Any)?),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_bool(self.parsed(Kind::Word, Shape::Flag)?)
    }

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_f32(self.parsed(Kind::Word, Shape::Fraction)?)
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_f64(self.parsed(Kind::Word, Shape::Fraction)?)
    }

    fn deserialize_char<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_char(self.parsed(Kind::Letter, Shape::Letter)?)
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_str(self.text(Kind::Text, Shape::Text)?)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_str(&self.0.text)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        match self.present() {
            Some(value) => visitor.visit_some(Reader(value)),
            None => visitor.visit_none(),
        }
    }

    /// See [`reference`].
    fn deserialize_unit_struct<V: Visitor<'a>>(
        self,
        kind: &'static str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_str(self.text(Kind::Text, Shape::Reference(kind))?)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_newtype_struct(Reader(self.inner()?))
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_seq(self.items(Shape::List)?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_seq(self.items(Shape::Tuple(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_map(self.items(Shape::Map)?)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_map(self.items(Shape::Record(fields))?)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_enum(self.variant(variants)?)
    }
}

impl<'a> EnumAccess<'a> for Reader<'a> {
    type Error = Stop;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self), Stop> {
        Ok((seed.deserialize(self)?, self))
    }
}

impl<'a> VariantAccess<'a> for Reader<'a> {
    type Error = Stop;

    #[inline(never)]
    fn unit_variant(self) -> Result<(), Stop> {
        self.text(Kind::Word, Shape::Tuple(0)).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Stop> {
        feed(seed, self.inner()?)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_struct("", fields, visitor)
    }
}

/// The children that are still to be read.
struct Items<'a>(&'a [Node]);

impl<'a> Items<'a> {
    #[inline(never)]
    fn next(&mut self) -> Option<&'a Node> {
        self.0.split_off_first()
    }

    #[inline(never)]
    fn next_key(&self) -> Option<&'a Node> {
        self.0.first()?.key.as_deref()
    }
}

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        self.next().map(|item| feed(seed, item)).transpose()
    }
}

impl<'a> MapAccess<'a> for Items<'a> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Stop> {
        Items::next_key(self).map(|key| feed(seed, key)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        feed(seed, self.next().expect("a value follows its key"))
    }
}
