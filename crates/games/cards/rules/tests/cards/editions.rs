//! A later edition beside the two, and the stash that all share.

use cards::{Action, BadEdit, Card, Cards, Collection, DECK_LIMIT, Edit, Ruleset, Stash, Tile};
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{AnyGame, Edition, Game, Move, Options, Progress, Run, Seed};

use crate::{FIRST, SECOND, ruleset};

const FIRST_HEADING: &str = "// Plain blows";
const SABRE: &str = r#"(id: "sabre", name: "Sabre", suit: Strike, rarity: Rare, worth: 12, aim: Enemy, range: [2],
    effects: [Damage([9, 13, 18, 25])], text: "New."),
    // Plain blows"#;

/// The hero has more health, chests hold sabres, and Rope has levels.
fn third() -> &'static Edition<Cards> {
    next_edition(&[
        ("tuning.ron", "health: 50", "health: 54"),
        ("tuning.ron", r#"("key", "#, r#"("sabre", 400), ("key", "#),
        ("cards.ron", FIRST_HEADING, SABRE),
        ("cards.ron", "[Escape]", "[Escape, Heal([1, 2, 3, 4])]"),
    ])
}

fn small() -> Options {
    Options::from_iter([("difficulty", "easy"), ("size", "small")])
}

fn stash_of(ruleset: &Ruleset, deck: &str, spare: &str) -> Stash {
    let [deck, spare] = [deck, spare].map(|text| ruleset.read_deck(text).unwrap());
    Stash::holding(&Collection::new(deck, spare))
}

fn written(stash: &Stash, ruleset: &Ruleset) -> [String; 2] {
    let cards = stash.cards(ruleset);
    [cards.deck(), cards.spare()].map(Card::write_deck)
}

fn begin(stash: &Stash, edition: &Edition<Cards>) -> Run<Cards> {
    let mut options = small();
    stash.begin(edition.ruleset(), &mut options);
    Run::under(edition, Seed(1), &options).unwrap()
}

fn give_up(stash: &mut Stash, mut run: Run<Cards>) {
    run.act(0, Move::GiveUp).unwrap();
    stash.settle(run.game(), run.outcome().unwrap());
    assert_eq!(stash.expeditions(), 1);
}

#[test]
fn editions_play_side_by_side_in_one_process() {
    let third = third();
    assert_eq!(third.check_content(), Ok(Vec::new()));
    assert_editions_stand_apart(third, "card.sabre", &small());
    let health = |edition: &Edition<Cards>| {
        let run = Run::under(edition, Seed(1), &small()).unwrap();
        run.game().view().hero.health
    };
    assert_eq!([FIRST, SECOND, third].map(health), [30, 50, 54]);
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    for (file, old, new, fault) in [
        (
            "enemies.ron",
            r#"splits_into: "drip""#,
            r#"splits_into: "drop""#,
            "test/enemies.ron:5: `tallow.splits_into`: there is no enemy `drop`",
        ),
        (
            "decks.ron",
            "knife*",
            "pike*",
            "test/decks.ron:4: `juggler.cards`: there is no card `pike`",
        ),
        (
            "decks.ron",
            "knife*",
            "rope2*",
            "test/decks.ron:4: `juggler.cards`: `rope2` is not a level that this card has",
        ),
    ] {
        let broken = next_edition::<Cards>(&[(file, old, new)]);
        assert_eq!(broken.load().unwrap_err().to_string(), fault);
    }
}

#[test]
fn a_table_that_no_run_could_use_does_not_load() {
    let odd_id = SABRE.replace("sabre", "sabre2");
    for (file, old, new, field) in [
        ("cards.ron", FIRST_HEADING, odd_id.as_str(), "sabre2.id"),
        ("cards.ron", "aim: Spot", "aim: Enemy", "snare.fate"),
        (
            "enemies.ron",
            "mind: Plodder",
            "mind: Script([])",
            "tallow.mind",
        ),
        (
            "enemies.ron",
            r#"Curse("dross")"#,
            r#"Curse("comet")"#,
            "toad.mind",
        ),
        (
            "enemies.ron",
            r#"into: "drip""#,
            r#"into: "tallow""#,
            "tallow.splits_into",
        ),
        ("enemies.ron", "cost: 12", "cost: 0", "tallow.spawn"),
        ("floors.ron", "kinds: 4", "kinds: 8", "cellars.kinds"),
        ("floors.ron", r#""matron""#, r#""toad""#, "cellars.bosses"),
        ("floors.ron", r#""toad""#, r#""matron""#, "cellars.enemies"),
        ("tuning.ron", "health: 50", "health: 0", "health"),
        ("tuning.ron", "regroups: true", "regroups: false", "drafts"),
        ("tuning.ron", r#""usual", 25"#, r#""usual", 24"#, "sizes"),
        ("stage.ron", "picks: 2", "picks: 1", "rooms"),
        ("stage.ron", "(5, 7), ", "(3, 7), ", "shapes"),
        ("stage.ron", r#""bell""#, r#""toad""#, "bosses"),
        (
            "stage.ron",
            r#"Power("mail")"#,
            r#"Power("knife")"#,
            "twists",
        ),
        (
            "tuning.ron",
            "hoard: (",
            "hoard: (amount: (0, 3), ",
            "hoard",
        ),
        (
            "tuning.ron",
            r#"id: "easy""#,
            r#"id: "easy", boss_level: 0"#,
            "easy.boss_level",
        ),
    ] {
        let broken = next_edition::<Cards>(&[(file, old, new)]);
        assert_eq!(broken.load().unwrap_err().field, field);
    }
}

#[test]
fn an_option_must_agree_with_its_table() {
    let renamed = next_edition::<Cards>(&[("tuning.ron", r#""vast""#, r#""huge""#)]);
    assert_eq!(
        renamed.check_content().unwrap(),
        ["option `size` must list: small, usual, huge"]
    );
}

#[test]
fn cards_that_an_edition_does_not_know_outlast_its_edits_and_its_runs() {
    let later = third().ruleset();
    let stored = serde_json::to_value(stash_of(later, "sabre2 slash! knife", "sabre rope2 bolt"));
    let mut stash: Stash = serde_json::from_value(stored.unwrap()).unwrap();
    assert_eq!(written(&stash, ruleset()), ["slash!,knife", "bolt"]);

    let add_sabre = Edit::Add("sabre".parse().unwrap());
    assert_eq!(stash.edit(ruleset(), add_sabre), Err(BadEdit::Missing));
    stash.edit(ruleset(), Edit::BestDeck).unwrap();
    let run = begin(&stash, FIRST);
    assert_eq!(run.options().get("deck"), "slash!,knife,bolt");
    let cost = stash.cost_of_giving_up(run.game()).unwrap();
    assert!(cost.ends_with("carry: Knife and Bolt."), "{cost}");
    give_up(&mut stash, run);
    assert_eq!(written(&stash, later), ["sabre2,slash!", "sabre,rope2"]);
}

#[test]
fn an_unknown_card_makes_way_for_a_full_deck() {
    let later = third().ruleset();
    let mut stash = stash_of(later, "sabre knife*19", "slash");
    stash.edit(ruleset(), Edit::BestDeck).unwrap();
    assert_eq!(stash.cards(ruleset()).deck().len(), DECK_LIMIT);
    assert_eq!(written(&stash, later), ["slash,knife*19", "sabre"]);
}

#[test]
fn a_run_is_settled_though_another_edition_merged_its_cards_meanwhile() {
    let later = third().ruleset();
    let mut stash = stash_of(later, "slash! rope", "rope*2 sabre*3");
    let run = begin(&stash, FIRST);
    stash.edit(later, Edit::MergeAll).unwrap();
    give_up(&mut stash, run);
    assert_eq!(written(&stash, later), ["slash!", "sabre2,rope*2"]);
}

#[test]
fn a_bonfire_refuses_a_card_of_another_edition() {
    let mut run = Run::under(FIRST, Seed(1), &small().with_debug()).unwrap();
    let (id, argument) = ("go".to_owned(), "bonfire".to_owned());
    run.act(0, Move::Cheat { id, argument }).unwrap();
    let view = run.game().view();
    let fire = view.route(|at| view.tile(at) == Tile::Bonfire);
    run.play(0, Action::Move(fire.unwrap().first)).unwrap();
    let refusal = run.play(0, Action::Edit(Edit::Remove("sabre".parse().unwrap())));
    assert_eq!(refusal.unwrap_err().to_string(), "You have no such card.");
}
