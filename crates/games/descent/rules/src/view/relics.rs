//! Relics and kits, as the player sees them.

use engine::content::Handle;
use engine::lean;
use engine::{KitPiece, Target, Verb};
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Badge, Badged, CREED_SIZE, Kind, Relic, RelicClass};
use crate::rules::Descent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RelicView {
    /// Its text is flavour; the rules are below.
    pub badge: Badge,
    pub class: RelicClass,
    /// All that it does, in one sentence. If that is empty, see `always`, `when` and `effects`.
    #[serde(skip_serializing_if = "lean::omits")]
    pub rule: &'static str,
    /// The words of `rule` that relics share, such as "ward", explained for any game, unless an older relic
    /// has explained them; may be empty.
    #[serde(skip_serializing_if = "lean::omits")]
    pub gloss: String,
    /// The games in which it acts.
    #[serde(skip_serializing_if = "lean::omits")]
    pub games: Vec<Kind>,
    /// Its creed and how many of that are held, as in "Flame creed 2/3".
    #[serde(skip_serializing_if = "lean::omits")]
    pub creed: Option<String>,
    /// What completing that creed gives, once one of it is held; may be empty.
    #[serde(skip_serializing_if = "lean::omits")]
    pub creed_rule: &'static str,
    /// What it does between stages; may be empty.
    #[serde(skip_serializing_if = "lean::omits")]
    pub always: &'static str,
    /// The condition on `effects`, as in "If you go in with 50 gold:"; may be empty.
    #[serde(skip_serializing_if = "lean::omits")]
    pub when: &'static str,
    /// How it bends each game in which it does.
    #[serde(skip_serializing_if = "lean::omits")]
    pub effects: Vec<(Kind, &'static str)>,
    /// In a stage, what it does there; otherwise empty.
    #[serde(skip_serializing_if = "lean::omits")]
    pub here: &'static str,
    /// False in a stage in which it does nothing, or nothing more.
    pub active: bool,
    /// How far it has counted towards its next firing, and how far it must.
    pub count: Option<(u32, u32)>,
    /// It has fired, and waits for something to act on, or for the stage's end.
    pub waiting: bool,
    pub by_hand: bool,
    /// Only while it is held.
    pub hand: Option<HandView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct HandView {
    pub slot: u8,
    pub verb: Verb,
    /// Those left in this stage.
    pub uses: u32,
    /// In gold, for each use.
    pub price: u32,
    /// Empty exactly when there is a refusal.
    pub targets: Vec<Target>,
    #[serde(skip_serializing_if = "lean::omits")]
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct KitView {
    pub game: Kind,
    /// Each with how many of it there are.
    pub pieces: Vec<(Badge, u32)>,
}

impl RelicView {
    pub(super) fn of(run: &Descent, handle: Handle<Relic>) -> Self {
        let (relic, stage) = (handle.get(), run.playing());
        let creed = relic.creed.map(|creed| {
            let held = run.hero.of_creed(creed);
            format!("{} creed {held}/{CREED_SIZE}", creed.name)
        });
        let begun_creed = relic.creed.filter(|creed| run.hero.of_creed(*creed) > 0);
        let effects = relic.does.iter().map(|(kind, does)| (*kind, does.as_str()));
        let here = stage.and_then(|stage| relic.here.get(&stage.trial.kind));
        let games = Kind::ALL.into_iter();
        let every = relic.trigger.as_ref().map_or(1, |trigger| trigger.every);
        let counted = run.hero.counts.get(&handle).copied().unwrap_or(0);
        Self {
            badge: handle.badge(),
            class: relic.class,
            rule: &relic.rule,
            gloss: lean::spare(|| gloss(run, handle)),
            games: games.filter(|game| relic.here.contains_key(game)).collect(),
            creed,
            creed_rule: begun_creed.map_or("", |creed| &creed.get().rule),
            always: &relic.always,
            when: &relic.condition,
            effects: effects.collect(),
            here: here.map_or("", String::as_str),
            active: stage.is_none_or(|stage| run.is_active(handle, stage)),
            count: (every > 1).then_some((counted, every)),
            waiting: run.is_waiting(handle),
            by_hand: relic.hand.is_some(),
            hand: HandView::of(run, handle),
        }
    }
}

fn gloss(run: &Descent, relic: Handle<Relic>) -> String {
    let older = run.hero.dealt().take_while(|held| *held != relic);
    let known: Vec<&String> = older.flat_map(|held| &held.get().gloss).collect();
    let new = relic
        .gloss
        .iter()
        .filter(|sentence| !known.contains(sentence));
    new.map(String::as_str).collect::<Vec<_>>().join(" ")
}

impl HandView {
    fn of(run: &Descent, relic: Handle<Relic>) -> Option<Self> {
        let hand = relic.hand.as_ref()?;
        let slot = run.hero.by_hand().position(|held| held == relic)? as u8;
        let targets = run.targets(slot);
        Some(Self {
            slot,
            verb: hand.verb,
            uses: run.uses_left(relic),
            price: hand.price,
            refusal: targets.as_ref().err().map(ToString::to_string),
            targets: targets.unwrap_or_default(),
        })
    }
}

impl KitView {
    pub(super) fn of(run: &Descent, game: Kind, kit: &[KitPiece]) -> Self {
        let badges = kit
            .iter()
            .filter_map(|piece| run.ruleset.guests.badge(game, &piece.id));
        let mut pieces: Vec<(Badge, u32)> = Vec::new();
        for badge in badges {
            match pieces.iter_mut().find(|(known, _)| known.id == badge.id) {
                Some((_, count)) => *count += 1,
                None => pieces.push((badge, 1)),
            }
        }
        Self { game, pieces }
    }
}
