use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use tables::patch::{self, Change};
use tables::{Node, Schema, Shape, from_str, parse};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Beast {
    id: String,
    health: u8,
    bite: Option<Bite>,
    #[serde(default)]
    wards: BTreeMap<Element, i32>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Bite {
    Gentle,
    Twice(Element, Box<Bite>),
    Calls {
        #[serde(deserialize_with = "beast")]
        whom: String,
        #[serde(default)]
        loudly: bool,
    },
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
enum Element {
    Fire,
    Ice,
}

fn beast<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    tables::reference(deserializer, "beast")
}

const ZOO: &str = r#"#![enable(implicit_some)]
[ // one, (two
    (id: "a \" [, b", health: 9, bite: Some(Gentle)), /* ], */
    (
        id: "rat", health: 2, wards: {Ice: -1},
        bite: Twice(Fire, Calls(whom: "rat")),
    ),
]"#;

fn tree(text: &str) -> Node {
    parse(text).unwrap()
}

#[test]
fn a_table_reads_into_its_types_however_its_lines_end() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}{}\u{1a}", ZOO.replace('\n', ending));
        let zoo: Vec<Beast> = from_str(&text).unwrap();
        assert_eq!(zoo[0].id, "a \" [, b");
        assert_eq!(zoo[0].bite, Some(Bite::Gentle));
        assert_eq!(zoo[1].wards, BTreeMap::from([(Element::Ice, -1)]));
        let fault = from_str::<Vec<Beast>>(&text.replace("Fire", "Mud")).unwrap_err();
        assert_eq!((fault.place.line, fault.place.column), (6, 21));
    }
}

#[test]
fn a_fault_names_its_line_its_field_and_its_cause() {
    #[rustfmt::skip]
    let cases = [
        ("2,", "256,", 5, "rat.health", "expected a whole number from 0 to 255, and found `256`"),
        ("health: 2", "helth: 2", 5, "rat.helth", "unknown field `helth`; choose from: id, health, bite, wards"),
        ("health: 2,", "", 4, "rat", "it needs the field `health`"),
        ("whom: \"rat\"", "whom: rat", 6, "rat.bite.Twice.Calls.whom", "expected the beast's id, in \"quotes\", and found `rat`"),
        ("Fire, ", "", 6, "rat.bite", "expected 2 values in (parentheses), and found `Twice()`"),
        ("health: 2,", "health: 2", 5, "", "expected `,` or `)`, and found `w`"),
        ("\"rat\",", "“rat”,", 5, "", "expected a value, and found a curly quote: type straight ones"),
        ("whom: \"rat\"", "whom: \"rat", 6, "", "the quote is never closed"),
    ];
    for (old, new, line, field, cause) in cases {
        let fault = from_str::<Vec<Beast>>(&ZOO.replace(old, new)).unwrap_err();
        assert_eq!(
            (fault.place.line, &*fault.field, &*fault.cause),
            (line, field, cause)
        );
    }
}

#[test]
fn deep_and_long_files_are_refused() {
    let cause = |text: String| parse(&text).unwrap_err().cause;
    assert!(cause("[".repeat(100_000)).contains("32 nested brackets"));
    assert!(cause(format!("[{}]", "0,".repeat(200_000))).contains("200000 values"));
}

#[test]
fn a_tree_reads_back_from_each_form_that_it_is_written_in() {
    let long = "long ".repeat(30);
    let mut root = tree(&format!(
        "(a: '\\'', b: \"{long}\\\\\", map: \"\r\n  .#\r\n\t#. \r\n\", c: [X(1), ()])"
    ));
    root.tidy();
    assert_eq!(root.field("map").unwrap().text, ".#\n#.");
    for text in [root.compact(), root.line(), root.to_string()] {
        let mut again = tree(&text);
        again.tidy();
        assert_eq!(again, root, "{text}");
    }
}

#[test]
fn a_patch_merges_fields_and_replaces_entries_whole() {
    let table = tree(
        r#"(a: (b: 1, c: 2), d: {X: 1, Y: 2}, e: [1, 2], f: [(id: "p", n: 1), (id: "q"), (id: "r")])"#,
    );
    let laid =
        tree(r#"(a: (c: 3), d: {X: Remove}, e: [5], f: [Remove("q"), (id: "p"), (id: "s")])"#);
    let mut edited = table.clone();
    let changes = patch::apply(&mut edited, &laid).unwrap();
    assert_eq!(
        edited.line(),
        r#"(a: (b: 1, c: 3), d: {Y: 2}, e: [5], f: [(id: "p"), (id: "r"), (id: "s")])"#
    );
    let of_entries = [
        Change::Removed("q".into()),
        Change::Replaced("p".into()),
        Change::Added("s".into()),
    ];
    assert_eq!(changes[0], Change::Replaced("a.c".into()));
    assert_eq!(changes[3..], of_entries);
    assert_eq!(patch::between(&table, &edited), Some(laid));
    assert_eq!(patch::between(&table, &table), None);
}

#[test]
fn a_patch_may_empty_a_list_but_not_remove_or_repeat_at_random() {
    let table = tree(r#"[(id: "p"), (id: "q")]"#);
    let apply = |laid| patch::apply(&mut table.clone(), &tree(laid)).map_err(|fault| fault.cause);
    assert_eq!(apply(r#"[RemoveAll, (id: "p")]"#).unwrap().len(), 3);
    assert_eq!(
        apply(r#"[Remove("z")]"#).unwrap_err(),
        "there is no entry `z` to remove"
    );
    assert_eq!(
        apply(r#"[(id: "z"), (id: "z")]"#).unwrap_err(),
        "it is given twice"
    );
}

#[test]
fn a_list_without_ids_can_be_added_to() {
    let mut table = tree("[1, 2]");
    patch::apply(&mut table, &tree("[0, Ours, 3]")).unwrap();
    assert_eq!(table.line(), "[0, 1, 2, 3]");
}

#[test]
fn a_schema_tells_what_belongs_at_each_place() {
    let (schema, zoo) = (Schema::of::<Vec<Beast>>(), tree(ZOO));
    assert_eq!(
        schema.shape(&zoo, &[1]),
        Shape::Record(&["id", "health", "bite", "wards"])
    );
    assert_eq!(
        schema.shape(&zoo, &[1, 1]),
        Shape::Whole {
            least: 0,
            most: 255
        }
    );
    assert_eq!(
        schema.key_shape(&zoo, &[1, 2]),
        Shape::Choice(&["Fire", "Ice"])
    );
    assert_eq!(schema.payload(&zoo, &[1, 3], "Twice"), Shape::Tuple(2));
    assert_eq!(schema.shape(&zoo, &[1, 3, 1, 0]), Shape::Reference("beast"));
    assert!(schema.needs(&zoo, &[1], "health") && !schema.needs(&zoo, &[1], "bite"));
}

#[test]
fn a_blank_value_has_all_that_its_type_needs() {
    let (schema, mut zoo) = (Schema::of::<Vec<Beast>>(), tree(ZOO));
    let first_id = |kind: &str| format!("first {kind}");
    for (path, name, blank) in [
        (&[0][..], "", r#"(id: "", health: 1)"#),
        (&[1, 3], "Calls", r#"Calls(whom: "first beast")"#),
        (&[1, 3], "Twice", "Twice(Fire, Gentle)"),
    ] {
        schema.make_blank(&mut zoo, path, name, &first_id);
        assert_eq!(zoo.at(path).unwrap().line(), blank);
        assert_eq!(schema.check(&zoo), Ok(()));
    }
}
