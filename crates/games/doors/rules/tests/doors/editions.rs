use doors::Doors;
use engine::Game;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{AnyGame, Edition, Options, Run, Seed};

#[test]
fn a_further_edition_plays_beside_the_newest() {
    let biscuit = r#"(id: "biscuit", name: "Biscuit", kind: Provision, price: 2, effects: [Fill(Food, 2)]),
        (id: "loaf""#;
    let further = next_edition::<Doors>(&[
        ("classes.ron", "Health: ", "Health: 1"),
        ("items.ron", r#"(id: "loaf""#, biscuit),
        ("loot.ron", r#"("loaf", "#, r#"("biscuit", 3), ("loaf", "#),
    ]);
    assert_eq!(further.check_content(), Ok(Vec::new()));
    assert_editions_stand_apart(further, "biscuit", &Options::default());

    let health = |edition| {
        let run = Run::<Doors>::under(edition, Seed(1), &Options::default()).unwrap();
        run.game().view().hero.health
    };
    assert_eq!(health(further), health(Edition::newest()) + 100);
}

fn faults(file: &str, old: &str, new: &str) -> Vec<String> {
    next_edition::<Doors>(&[(file, old, new)])
        .check_content()
        .unwrap()
}

fn error(file: &str, old: &str, new: &str) -> String {
    let edition = next_edition::<Doors>(&[(file, old, new)]);
    edition.load().unwrap_err().to_string()
}

#[test]
fn a_table_that_cannot_be_played_is_refused_with_its_file_line_and_field() {
    #[rustfmt::skip]
    let cases = [
        ("classes.ron", "battered_buckler", "lof", "6: `knight.kit[1]`: there is no item `lof`"),
        ("monsters/common.ron", "mimic_prize", "mimic", "3: `crate_mimic.prize`: there is no loot source `mimic`"),
        ("monsters/common.ron", "depth: 1", "depth: 0", "3: `crate_mimic.depth`: it must be from 1 to 5"),
        ("rooms/common.ron", "(4, 4)", "(4, 3)", "5: `abandoned_study.count`: the least comes first"),
        ("loot.ron", r#""battered", "#, "", "3: `gear.draws`: it needs one source for each depth"),
        ("loot.ron", r#""battered""#, r#""gear""#, "3: `gear.draws`: it leads into a circle"),
        ("loot.ron", r#"["moss", "fang", "cinder"]"#, "[]", "6: `reagents.draws`: it is empty"),
        ("artifacts.ron", r#""needle""#, r#""loaf""#, "5: `loaf.id`: it is defined twice"),
        ("materials.ron", "grade: 100", "grade: 2000000000", "3: `battered.grade`: it must be from 1 to 10000"),
        ("bases.ron", "Attack: 2", "Attack: 2000000000", "3: `sword.graded`: a stat must be from -10000 to 10000"),
        ("tuning.ron", "steps: 8", "steps: 2", "2: `steps`: it must be from 3 to 100"),
        ("tuning.ron", "candles: 3", "candles: 0", "15: `candles`: it must be 1 or more"),
    ];
    for (file, old, new, fault) in cases {
        assert_eq!(error(file, old, new), format!("test/{file}:{fault}"));
    }
}

#[test]
fn a_charm_or_a_container_that_could_go_on_for_ever_is_refused() {
    #[rustfmt::skip]
    let cases = [
        ("items.ron", "(Flight, Heal(100))", "(Flight, Redeal)", "`white_feather.on`: a trigger cannot deal or draw"),
        ("items.ron", "Streak, gives: {Attack", "Streak, gives: {Health", "`hot_coal.scales`: most health cannot come and go"),
        ("loot.ron", r#"["moss", "#, r#"["herb_pouch", "moss", "#, "`herb_pouch.effects`: a container cannot hold another"),
    ];
    for (file, old, new, fault) in cases {
        let error = error(file, old, new);
        assert!(error.ends_with(fault), "{error}");
    }
}

#[test]
fn an_item_that_the_rules_name_must_be_there() {
    assert_eq!(
        error("items.ron", r#""gold_coin""#, r#""gold""#),
        "test/items.ron: `gold_coin.id`: the rules need this item"
    );
}

#[test]
fn the_content_check_finds_what_never_drops_and_a_class_that_cannot_be_chosen() {
    assert_eq!(
        faults("loot.ron", r#" "needle","#, ""),
        ["`needle` can never appear"]
    );
    let monk = r#"[(id: "monk", name: "Monk", text: "Prays.", stats: {Health: 9}, attributes: [], kit: []),"#;
    assert_eq!(
        faults("classes.ron", "[", monk),
        ["option `class` must list: monk, knight, wizard, rogue, berserker"]
    );
}
