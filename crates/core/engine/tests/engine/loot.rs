use engine::Seed;
use engine::content::{ContentError, Source, parse};
use engine::loot::{BadLootTable, LootTable};

fn read(text: &str) -> Result<LootTable<char>, ContentError> {
    parse(Source {
        folder: "toy",
        name: "loot.ron",
        text,
    })
}

#[test]
fn chance_amount_and_weights_come_out_as_written() {
    let text = "(chance: 50, amount: (1, 3), weights: [('a', 3), ('b', 1)])";
    let table = read(text).unwrap();
    let mut stream = Seed(1).stream("loot", 0);
    let rolls: Vec<_> = (0..6000).map(|_| table.roll(&mut stream)).collect();
    for (draws, expected) in [3000, 1000, 1000, 1000].into_iter().enumerate() {
        let count = rolls.iter().filter(|roll| roll.len() == draws).count();
        assert!(count.abs_diff(expected) < 120, "{count} rolls of {draws}");
    }
    let drops = rolls.concat();
    let percent = drops.iter().filter(|drop| ***drop == 'a').count() * 100 / drops.len();
    assert!((73..=76).contains(&percent), "{percent}");
}

#[test]
fn a_table_drops_once_unless_it_says_otherwise() {
    let table = read("(weights: [('7', 5)])").unwrap();
    let digits = table
        .resolve(|letter| letter.to_digit(10).ok_or(()))
        .unwrap();
    assert_eq!(digits.roll(&mut Seed(0).stream("loot", 0)), [&7]);
    assert_eq!(
        table.resolve(|letter| letter.to_digit(2).ok_or(*letter)),
        Err('7')
    );
}

#[test]
fn tables_that_could_not_work_are_refused() {
    let fault = |chance, amount, weights: &[u32]| {
        let entries = weights.iter().map(|weight| ((), *weight)).collect();
        LootTable::new(chance, amount, entries).unwrap_err()
    };
    assert_eq!(fault(100, (1, 1), &[]), BadLootTable::Empty);
    assert_eq!(fault(100, (1, 1), &[1, 0]), BadLootTable::ZeroWeight);
    assert_eq!(fault(100, (1, 1), &[u32::MAX, 1]), BadLootTable::TooHeavy);
    assert_eq!(fault(0, (1, 1), &[1]), BadLootTable::Chance(0));
    assert_eq!(fault(101, (1, 1), &[1]), BadLootTable::Chance(101));
    assert_eq!(fault(100, (2, 1), &[1]), BadLootTable::Amount(2, 1));
    assert_eq!(fault(100, (0, 0), &[1]), BadLootTable::Amount(0, 0));
}

#[test]
fn a_bad_table_names_its_file_and_line() {
    let error = read("(chanse: 5, weights: [('a', 1)])").unwrap_err();
    assert!(error.to_string().starts_with("toy/loot.ron:1:"), "{error}");
}
