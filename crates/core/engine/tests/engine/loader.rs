use engine::content::{
    ContentError, Files, Handle, HandleSet, Loader, Ruleset, Source, Table, load,
};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Beast {
    id: String,
    health: u32,
    eats: Option<Handle<Beast>>,
}

engine::entry!(Beast, "beast");

struct Zoo {
    star: Handle<Beast>,
    beasts: Table<Beast>,
}

impl Ruleset for Zoo {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let star = loader.value("star.ron")?;
        let beasts: Table<Beast> = loader.table("beasts/")?;
        if let Some(dead) = beasts.iter().find(|beast| beast.health == 0) {
            return Err(loader.fault("beasts/", &dead.id, "health", "it must be 1 or more"));
        }
        Ok(Self { star, beasts })
    }
}

const BEASTS: &str = r#"[
    (id: "cat", health: 9, eats: "rat"),
    (
        id: "rat",
        health: 2,
        eats: "cat",
    ),
]"#;

fn zoo(more: &[(&str, &str)]) -> Result<&'static Zoo, ContentError> {
    let usual = [("star.ron", r#""rat""#), ("beasts/land.ron", BEASTS)];
    let source = |&(name, text)| Source {
        folder: "zoo",
        name,
        text,
    };
    let sources: Vec<_> = usual.iter().chain(more).map(source).collect();
    load(&Files::default().with(&sources))
}

fn error(more: &[(&str, &str)]) -> String {
    zoo(more).err().unwrap().to_string()
}

#[test]
fn handles_refer_forwards_across_files_and_in_circles() {
    let zoo = zoo(&[("beasts/sea.ron", r#"[(id: "eel", health: 4)]"#)]).unwrap();
    assert_eq!(zoo.beasts.ids(), ["cat", "rat", "eel"]);
    let cat = zoo.star.eats.unwrap();
    assert_eq!((cat.health, cat.index()), (9, 0));
    assert_eq!(cat.eats, Some(zoo.star));
    assert_eq!(zoo.beasts.named("rat"), Some(zoo.star));
    assert_eq!(serde_json::to_string(&cat).unwrap(), r#""cat""#);
}

#[test]
fn namesakes_in_two_rulesets_are_different_entries() {
    let weak = zoo(&[]).unwrap();
    let strong = zoo(&[("beasts/land.ron", &BEASTS.replace('2', "7"))]).unwrap();
    assert_eq!((weak.star.health, strong.star.health), (2, 7));
    assert_ne!(weak.star, strong.star);
    assert!(serde_json::from_str::<Handle<Beast>>(r#""rat""#).is_err());
}

#[test]
fn errors_name_the_file_the_line_and_the_field() {
    for (old, new, start) in [
        ("2", "\"two\"", "5: `rat.health`: expected a whole number"),
        (
            "health: 2",
            "helth: 2",
            "5: `rat.helth`: unknown field `helth`",
        ),
        ("health: 9,", "", "2: `cat`: it needs the field `health`"),
        (
            "eats: \"cat\"",
            "eats: \"dog\"",
            "6: `rat.eats`: there is no beast `dog`",
        ),
        (
            "id: \"rat\"",
            "id: \"cat\"",
            "4: `cat.id`: it is defined twice",
        ),
        ("2", "0", "5: `rat.health`: it must be 1 or more"),
        ("]", "]]", "8: expected the end of the file"),
    ] {
        let error = error(&[("beasts/land.ron", &BEASTS.replace(old, new))]);
        let start = format!("zoo/beasts/land.ron:{start}");
        assert!(error.starts_with(&start), "{error}");
    }
}

#[test]
fn a_missing_or_stray_file_is_named() {
    let missing = load::<Zoo>(&Files::default()).err().unwrap();
    assert_eq!(missing.to_string(), "star.ron: there is no such file");
    assert_eq!(
        error(&[("stars.ron", "")]),
        "zoo/stars.ron: the game has no table of this name; choose from: star.ron, beasts/land.ron"
    );
}

#[test]
fn a_set_holds_entries_of_a_long_table_in_its_order() {
    let rows: Vec<_> = (0..70)
        .map(|number| format!("(id: \"fish{number}\", health: 1)"))
        .collect();
    let zoo = zoo(&[("beasts/sea.ron", &format!("[{}]", rows.join(",")))]).unwrap();
    let mut set = HandleSet::default();
    for id in ["fish69", "rat", "fish69"] {
        set.insert(zoo.beasts.named(id).unwrap());
    }
    let ids: Vec<_> = set.codex_ids(&zoo.beasts).collect();
    assert_eq!(ids, ["beast.rat", "beast.fish69"]);
    assert_eq!(set.len(), 2);
}
