//! JSON Schemas for types that serialise by hand.

/// Gives the first type the schema of the second, which is what it is written as.
#[macro_export]
macro_rules! schema_as {
    ($type:ty, $written:ty) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$written as schemars::JsonSchema>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                generator.subschema_for::<$written>()
            }
        }
    };
}
